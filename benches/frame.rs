//! The game's own work, short of the graphics driver's: a frame, the title, and a reload.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use careen::game::app::App;
use careen::game::campaign::Campaign;
use careen::game::store::Store;
use careen::game::{Launch, Project};
use careen::level::Vector;
use criterion::{Criterion, criterion_group, criterion_main};
use tempfile::TempDir;

fn open(launch: Launch, folder: &TempDir) -> App {
    App::new(launch, Store::at(folder.path()), Vector::new(1920.0, 1080.0)).unwrap()
}

fn vertices(app: &App) -> usize {
    app.frame_at(0.5).batches.iter().map(|batch| batch.vertices.len()).sum()
}

/// Builds a frame, and decodes the textures that are new in it.
fn draw(app: &App) -> usize {
    let textures = app.frame().batches.into_iter().filter_map(|batch| batch.texture);
    textures.filter_map(|texture| texture.take_pixels()).count()
}

/// Stacked galleries of tiles, with a step every few tiles.
fn galleries(columns: usize, rows: usize, title: u32) -> String {
    let tileset = Path::new(env!("CARGO_MANIFEST_DIR")).join("maps/tilesets/valley.png");
    let (tileset, unit) = (tileset.display(), 64.0);
    let cell = |i: usize| match (i % columns, i / columns % 10) {
        (_, 7..) => "1",
        (column, 6) if column % 12 > 7 => "2",
        _ => "0",
    };
    let cells: Vec<&str> = (0..columns * rows).map(cell).collect();
    format!(
        r#"<map orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="{unit}" tileheight="{unit}">
<properties><property name="title" value="{title}"/></properties>
<tileset firstgid="1" name="t" tilewidth="{unit}" tileheight="{unit}"><image source="{tileset}"/></tileset>
<layer name="ground" width="{columns}" height="{rows}"><data encoding="csv">{}</data></layer>
<objectgroup><object type="Spawn" x="{}" y="{}"><point/></object></objectgroup></map>"#,
        cells.join(","),
        50.0 * unit,
        57.0 * unit,
    )
}

fn watched(path: &Path) -> Launch {
    Launch::Map(Box::new(Project::watching(path).unwrap()))
}

fn frames(criterion: &mut Criterion) {
    let folder = TempDir::new().unwrap();
    let campaign = Campaign::shipped();
    let watch = |level: usize| {
        let entry = &campaign.levels[level];
        open(
            Launch::Replay(Box::new(entry.proof().unwrap()), entry.load().ok().map(Box::new)),
            &folder,
        )
    };
    let mut busiest = (0, 0, 0);
    for level in 0..campaign.levels.len() {
        let mut app = watch(level);
        while app.session().playback().is_some_and(|playback| !playback.at_end()) {
            (0..10).for_each(|_| app.skip_tick());
            busiest = busiest.max((vertices(&app), level, app.session().world().tick()));
        }
    }
    let (count, level, tick) = busiest;
    println!(
        "The busiest frame has {count} vertices: {} at tick {tick}",
        campaign.levels[level].id
    );
    let mut app = watch(level);
    (0..tick).for_each(|_| app.skip_tick());
    criterion.bench_function("frame/busiest in the campaign", |b| b.iter(|| app.frame_at(0.5)));

    for side in [100, 1000] {
        let path = folder.path().join("galleries.tmx");
        fs::write(&path, galleries(side, side, 0)).unwrap();
        let app = open(watched(&path), &folder);
        let name = format!("frame/{} cells", side * side);
        criterion.bench_function(&name, |b| b.iter(|| app.frame_at(0.5)));
    }
}

fn waits(criterion: &mut Criterion) {
    let folder = TempDir::new().unwrap();
    let mut group = criterion.benchmark_group("wait");
    group.sample_size(10);
    let path = folder.path().join("galleries.tmx");
    let versions = [0, 1].map(|title| galleries(1000, 100, title));
    fs::write(&path, &versions[0]).unwrap();
    let (mut app, opened, mut version) = (open(watched(&path), &folder), Instant::now(), 0);
    group.bench_function("from a save to its frame, 1000 by 100", |b| {
        b.iter(|| {
            version = 1 - version;
            fs::write(&path, &versions[version]).unwrap();
            while !app.caption().starts_with(&version.to_string()) {
                std::thread::sleep(Duration::from_secs(1) / 60);
                app.advance(opened.elapsed());
            }
            draw(&app)
        })
    });
    group.bench_function("from nothing to the title's frame", |b| {
        b.iter(|| draw(&open(Launch::Title(Campaign::shipped()), &folder)))
    });
}

criterion_group!(benches, frames, waits);
criterion_main!(benches);

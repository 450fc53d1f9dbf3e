//! What Tiled shows is what is played. On generated maps whose art is their collision shape, both
//! the outlines and the scenery must match the picture that Tiled's `tmxrasterizer` draws.
//!
//! Its pictures are kept in `rasters/`, so the test needs no Tiled. `CAREEN_BLESS=1` has it draw
//! them again, and `CAREEN_RASTER_SEEDS=N` compares N more maps of each kind with it directly.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use careen::level::{Bounds, Vector};
use careen::map::scenery::Viewpoint;
use careen::map::{self, Map, Options};
use fastrand::Rng;
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, PixmapPaint, Transform};

use crate::support::{blessing, plays, repository};

const CELL: u32 = 32;
const CELLS: u32 = 16;
/// Pixels by which an edge may differ: welding's sixteenth of a tile.
const SLACK: i32 = 2;
/// No two of its eight flips are alike.
const SHAPE: [[f32; 2]; 6] =
    [[0.0, 0.0], [0.7, 0.0], [0.35, 0.4], [0.35, 0.65], [1.0, 1.0], [0.0, 1.0]];
const ALIGNMENTS: [&str; 10] = [
    "unspecified",
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];
const KINDS: [&str; 7] =
    ["flips", "large", "collection", "offsets", "chunks", "objects", "templates"];

fn fill(pixmap: &mut Pixmap, loops: impl Iterator<Item = Vec<[f32; 2]>>) {
    let mut path = PathBuilder::new();
    for points in loops {
        path.move_to(points[0][0], points[0][1]);
        points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
        path.close();
    }
    pixmap.fill_path(
        &path.finish().unwrap(),
        &Paint::default(),
        FillRule::Winding,
        Transform::identity(),
        None,
    );
}

/// Writes `NAME.tsx` and its picture. In a sheet the shape is tile 3, beyond a margin and a gap.
fn write_tileset(
    folder: &Path,
    name: &str,
    [width, height]: [u32; 2],
    is_sheet: bool,
    attributes: &str,
    inside: &str,
) {
    let shape = SHAPE.map(|[x, y]| [x * width as f32, y * height as f32]);
    let [left, top] = if is_sheet { [width + 5, height + 5] } else { [0, 0] };
    let mut picture = Pixmap::new(left + width, top + height).unwrap();
    fill(&mut picture, [shape.map(|[x, y]| [x + left as f32, y + top as f32]).into()].into_iter());
    picture.save_png(folder.join(format!("{name}.png"))).unwrap();
    let image = format!(
        r#"<image source="{name}.png" width="{}" height="{}"/>"#,
        left + width,
        top + height
    );
    let (sheet, own, layout) = match is_sheet {
        true => (&*image, "", r#"margin="2" spacing="3" tilecount="4" columns="2""#),
        false => ("", &*image, r#"tilecount="1" columns="0""#),
    };
    // The shape is drawn turned, as a collision shape can be.
    let points = shape.map(|[x, y]| format!("{},{}", y, width as f32 - x)).join(" ");
    let tileset = format!(
        r#"<tileset name="{name}" tilewidth="{width}" tileheight="{height}" {layout} {attributes}>{inside}{sheet}
        <tile id="3">{own}<objectgroup><object id="1" x="{width}" y="0" rotation="90"><polygon points="{points}"/></object></objectgroup></tile></tileset>"#
    );
    fs::write(folder.join(format!("{name}.tsx")), tileset).unwrap();
}

/// Eight cells, one for each flip, of a 16 by 16 layer.
fn cells(random: &mut Rng, spread: u32) -> String {
    let mut cells = vec![0; (CELLS * CELLS) as usize];
    for flips in 0..8 {
        let (column, row) = (3 + flips % 3 * spread, 4 + flips / 3 * spread);
        cells[((row + random.u32(0..2)) * CELLS + column) as usize] = flips << 29 | 4;
    }
    cells.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

/// Writes a map, and gives the map's pixel at the top left of its picture.
fn generate(folder: &Path, kind: &str, random: &mut Rng) -> [f64; 2] {
    let size = if kind == "flips" { [CELL; 2] } else { [random.u32(40..90), random.u32(24..60)] };
    let offset =
        format!(r#"<tileoffset x="{}" y="{}"/>"#, random.i32(-14..14), random.i32(-14..14));
    let offset = if ["flips", "large"].contains(&kind) { "" } else { &offset };
    let mut tilesets = String::new();
    for (index, alignment) in ALIGNMENTS.iter().enumerate() {
        let is_sheet = kind != "collection" && index % 2 == 0;
        write_tileset(
            folder,
            alignment,
            size,
            is_sheet,
            &format!(r#"objectalignment="{alignment}""#),
            offset,
        );
        tilesets += &format!(r#"<tileset firstgid="{}" source="{alignment}.tsx"/>"#, 1 + index * 4);
    }
    let layer = |attributes: &str, data: String| {
        format!(
            r#"<layer name="ground" width="{CELLS}" height="{CELLS}" {attributes}><data encoding="csv">{data}</data></layer>"#
        )
    };
    let shift = |random: &mut Rng| {
        format!(r#"offsetx="{}" offsety="{}""#, random.u32(0..24), random.u32(0..24))
    };
    let object = |index: usize, random: &mut Rng| {
        let gid = random.u32(0..4) << 30 | (4 + index as u32 * 4);
        let (x, y) = (90 + index % 4 * 110, 100 + index / 4 * 150);
        let (width, height, rotation) =
            (random.u32(30..100), random.u32(30..100), random.i32(-180..180));
        if kind == "objects" {
            return format!(
                r#"<object x="{x}" y="{y}" gid="{gid}" width="{width}" height="{height}" rotation="{rotation}"/>"#
            );
        }
        let (source, gid) = (ALIGNMENTS[index], gid & 0xc000_0000 | 4);
        let template = format!(
            r#"<template><tileset firstgid="1" source="{source}.tsx"/><object gid="{gid}" width="{width}" height="{height}" rotation="{rotation}"/></template>"#
        );
        fs::write(folder.join(format!("{index}.tx")), template).unwrap();
        let own = ["", r#"rotation="45""#, r#"width="70" height="35""#][index % 3];
        format!(r#"<object x="{x}" y="{y}" template="{index}.tx" {own}/>"#)
    };
    let layers = match kind {
        "flips" => layer("", cells(random, 2)),
        "offsets" => format!(
            "<group {}><group {}>{}</group></group>",
            shift(random),
            shift(random),
            layer(&shift(random), cells(random, 4))
        ),
        "chunks" => {
            let chunk = |(x, y)| {
                format!(
                    r#"<chunk x="{x}" y="{y}" width="16" height="16">{}</chunk>"#,
                    cells(random, 4)
                )
            };
            layer("", [(-16, -32), (0, -16)].map(chunk).concat())
        }
        "objects" | "templates" => {
            let objects: String =
                (0..ALIGNMENTS.len()).map(|index| object(index, random)).collect();
            format!(r#"<objectgroup name="ground" {}>{objects}</objectgroup>"#, shift(random))
        }
        _ => layer("", cells(random, 4)),
    };
    let infinite = u8::from(kind == "chunks");
    let map = format!(
        r#"<map version="1.8" orientation="orthogonal" width="{CELLS}" height="{CELLS}" tilewidth="{CELL}" tileheight="{CELL}" infinite="{infinite}">{tilesets}{layers}</map>"#
    );
    fs::write(folder.join("map.tmx"), map).unwrap();
    if kind == "chunks" { [-16.0, -32.0] } else { [0.0, 0.0] }
}

fn rasterize(map: &Path, picture: &Path) {
    let run = |command: &mut Command| {
        let output = command.env("QT_QPA_PLATFORM", "offscreen").output();
        assert!(output.expect("Tiled is not installed").status.success());
    };
    // The rasterizer of Tiled 1.8 reads no templates, so the editor resolves them first.
    let detached = map.with_file_name("detached.tmx");
    run(Command::new("tiled")
        .args(["--detach-templates", "--export-map", "tmx"])
        .args([map, &detached]));
    run(Command::new("tmxrasterizer").args([&detached, picture]));
}

/// The terrain, and the scenery, each drawn as Tiled's picture is framed.
fn our_pictures(map: &Map, like: &Pixmap, corner: [f64; 2]) -> [Pixmap; 2] {
    let corner = map.level.frame.point_from_map(corner);
    let scale = Vector::new(1.0, -1.0) * CELL as f32;
    let pixel = |point: &Vector| ((point - corner) * scale).to_array();
    let [mut terrain, mut art] =
        [(); 2].map(|()| Pixmap::new(like.width(), like.height()).unwrap());
    fill(
        &mut terrain,
        map.level.terrain.iter().map(|outline| outline.points.iter().map(pixel).collect()),
    );

    let view = Bounds::at(corner)
        .including(corner + Vector::new(like.width() as f32, like.height() as f32) / scale);
    for layer in &map.scenery.layers {
        map.scenery.draw(layer, Viewpoint { view, seconds: 0.0, pose_of: &|_| None }, |quad| {
            let sheet =
                Pixmap::decode_png(map.scenery.images[quad.image].bytes.as_ref().unwrap()).unwrap();
            let [x, y, width, height] = quad.source;
            let tile = sheet.clone_rect(
                tiny_skia::IntRect::from_xywh(x as i32, y as i32, width, height).unwrap(),
            );
            let (across, down) = (
                quad.placement.across * scale / width as f32,
                quad.placement.down * scale / height as f32,
            );
            let [x, y] = pixel(&quad.placement.corner);
            let transform = Transform::from_row(across.x, across.y, down.x, down.y, x, y);
            art.draw_pixmap(0, 0, tile.unwrap().as_ref(), &PixmapPaint::default(), transform, None);
        });
    }
    [terrain, art]
}

/// Pixels where two pictures differ, and one of them has no edge nearby.
fn differences(ours: &Pixmap, theirs: &Pixmap) -> usize {
    let filled = |picture: &Pixmap, x: i32, y: i32| {
        let (x, y) =
            (x.clamp(0, picture.width() as i32 - 1), y.clamp(0, picture.height() as i32 - 1));
        picture.pixel(x as u32, y as u32).unwrap().alpha() > 127
    };
    let is_plain = |picture: &Pixmap, x: i32, y: i32| {
        let mut around =
            (-SLACK..=SLACK).flat_map(|dx| (-SLACK..=SLACK).map(move |dy| (x + dx, y + dy)));
        around.all(|(near_x, near_y)| filled(picture, near_x, near_y) == filled(picture, x, y))
    };
    let pixels =
        (0..ours.height() as i32).flat_map(|y| (0..ours.width() as i32).map(move |x| (x, y)));
    let differing = pixels.filter(|&(x, y)| filled(ours, x, y) != filled(theirs, x, y));
    differing.filter(|&(x, y)| is_plain(ours, x, y) || is_plain(theirs, x, y)).count()
}

#[test]
fn outlines_and_scenery_match_tileds_picture() {
    let more_seeds = env::var("CAREEN_RASTER_SEEDS").map_or(0, |seeds| seeds.parse().unwrap());
    let mut failures = Vec::new();
    for (kind, seed) in
        KINDS.into_iter().flat_map(|kind| (0..=more_seeds).map(move |seed| (kind, seed)))
    {
        let folder = tempfile::tempdir().unwrap();
        let corner =
            generate(folder.path(), kind, &mut Rng::with_seed(seed * 100 + kind.len() as u64));
        let path = folder.path().join("map.tmx");
        let kept = repository("tests/map/rasters").join(kind).with_extension("png");
        let picture = if seed == 0 { kept } else { folder.path().join("picture.png") };
        if seed > 0 || blessing() {
            rasterize(&path, &picture);
        }
        let theirs = Pixmap::load_png(&picture).unwrap();
        assert!(
            theirs.pixels().iter().filter(|pixel| pixel.is_opaque()).count() > 3000,
            "{kind} is blank"
        );
        let map = plays(map::load(&path, &Options::default()));
        let wrong = our_pictures(&map, &theirs, corner).map(|ours| differences(&ours, &theirs));
        // The tip of a sharp corner is a few pixels that either may draw.
        if wrong.iter().any(|&pixels| pixels > 25) {
            failures.push((kind, seed, wrong));
        }
    }
    assert_eq!(failures, [], "kind, seed, and the wrong pixels in the terrain and the art");
}

//! What a camera sees of a map's art. `rasterizer.rs` checks where each tile goes.

use careen::level::{Bounds, Vector};
use careen::map::scenery::{Quad, Viewpoint};
use careen::map::{self, Map, Options};
use rapier2d::math::Pose;

use crate::support::*;

fn quads_at(
    map: &Map,
    view: [[f64; 2]; 2],
    seconds: f64,
    pose_of: &dyn Fn(usize) -> Option<Pose>,
) -> Vec<Quad> {
    let [a, b] = view.map(|corner| map.level.frame.point_from_map(corner));
    let viewpoint = Viewpoint { view: Bounds::at(a).including(b), seconds, pose_of };
    let mut quads = Vec::new();
    for layer in &map.scenery.layers {
        map.scenery.draw(layer, viewpoint, |quad| quads.push(quad));
    }
    quads
}

const AROUND: [[f64; 2]; 2] = [[-20.0; 2], [20.0; 2]];

fn corners_of(map: &Map, quads: &[Quad]) -> Vec<[f64; 2]> {
    quads.iter().map(|quad| map.level.frame.point_to_map(quad.placement.corner)).collect()
}

#[test]
fn only_the_cells_in_view_are_drawn() {
    let row = "#".repeat(300);
    let map = plays(load(&ground(&[&*row; 300])));
    let quads = quads_at(&map, [[100.5, 200.5], [102.5, 201.5]], 0.0, &|_| None);
    let expected =
        [[100., 200.], [101., 200.], [102., 200.], [100., 201.], [101., 201.], [102., 201.]];
    assert_eq!(corners_of(&map, &quads), expected);
}

#[test]
fn an_animation_shows_each_frame_for_its_time() {
    let map = plays(load(&ground(&["a"])));
    let shown = [0.05, 0.15, 0.39, 0.45]
        .map(|seconds| quads_at(&map, AROUND, seconds, &|_| None)[0].source);
    assert_eq!(shown, [[0, 0, 16, 16], [16, 16, 16, 16], [16, 16, 16, 16], [0, 0, 16, 16]]);
}

#[test]
fn art_moves_and_vanishes_with_its_object() {
    let raft = tiles("raft", "", "spin=5", &["#.o"]);
    let map = plays(load(&raft));
    assert_eq!(map.scenery.has_art, [true, true]);
    let moved = |index: usize| {
        Some(Pose::from_translation(Vector::new(3.0, 0.0)) * map.level.objects[index].pose())
    };
    assert_eq!(corners_of(&map, &quads_at(&map, AROUND, 0.0, &moved)), [[3.0, 0.0], [5.0, 0.0]]);
    let without_gem =
        |index: usize| moved(index).filter(|_| map.level.objects[index].kind.can_move());
    assert_eq!(corners_of(&map, &quads_at(&map, AROUND, 0.0, &without_gem)), [[3.0, 0.0]]);
}

#[test]
fn a_backdrop_repeats_and_lags_behind_the_camera() {
    let sky = r#"<imagelayer parallaxx="0.5" repeatx="1" offsety="16"><image source="set.png"/></imagelayer>"#;
    let map = plays(load(&format!("{sky}{}", ground(&["#"]))));
    let quads = quads_at(&map, [[98.0, 0.0], [104.0, 9.0]], 0.0, &|_| None);
    assert_eq!(corners_of(&map, &quads), [[94.5, 1.0], [98.5, 1.0], [102.5, 1.0]]);
}

#[test]
fn groups_multiply_tints_and_a_colour_key_is_transparent() {
    let scenery = plays(map::load(&fixture("everything.tmx"), &Options::default())).scenery;
    assert_eq!(scenery.background, Some([0x20, 0x30, 0x40, 255]));
    assert_eq!(scenery.layers[1].tint, [1.0, 128.0 / 255.0, 128.0 / 255.0, 0.5]);
    let sky = &scenery.images[scenery.tiles[scenery.layers[0].sprites[0].tile].image];
    assert_eq!([0, 63].map(|at| sky.pixels().get_pixel(at, at)[3]), [255, 0]);
}

#[test]
fn only_a_foreground_above_the_ground_goes_in_front_of_the_runner() {
    let names = ["foreground", "ground", "flowers", "foreground", "mist"];
    let scenery = plays(load(&names.map(|name| tiles(name, "", "", &["#"])).concat())).scenery;
    assert_eq!((scenery.behind_runner, scenery.layers.len()), (3, 5));
}

#[test]
fn ground_is_bare_unless_some_art_shows_it() {
    let bare = |inside: &str| area(&plays(load(inside)).scenery.bare_terrain);
    let shape = object(1, "Solid", [0.0, 0.0, 32.0, 16.0], "");
    assert_eq!(bare(&ground(&["###"])), 0.0);
    assert_eq!(bare(&(ground(&["###"]) + &objects("o", &shape))), 2.0);
    assert_eq!(bare(&objects("collision", &shape)), 2.0);
    assert_eq!(bare(&(tiles("art", "", "", &["##"]) + &objects("collision", &shape))), 0.0);
}

#[test]
fn a_missing_image_is_drawn_as_a_placeholder() {
    let map =
        plays(map::load(&repository("tests/map/cases/missing_image.tmx"), &Options::default()));
    let quads = quads_at(&map, AROUND, 0.0, &|_| None);
    let image = &map.scenery.images[quads[0].image];
    assert_eq!(
        (quads.len(), image.bytes.is_none(), image.pixels().dimensions()),
        (4, true, (16, 16))
    );
}

#[test]
fn every_shipped_sky_can_take_the_place_of_any_other() {
    let tilesets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("maps/tilesets");
    let within =
        |folder: std::path::PathBuf| folder.read_dir().unwrap().map(|it| it.unwrap().path());
    let sizes = |sky| -> std::collections::BTreeMap<_, _> {
        let size = |path| image::image_dimensions(path).unwrap();
        within(sky).map(|path| (path.file_name().unwrap().to_owned(), size(path))).collect()
    };
    let model = sizes(tilesets.join("valley/backdrop"));
    for chapter in careen::map::CHAPTERS {
        let skies: Vec<_> = within(tilesets.join(chapter)).filter(|path| path.is_dir()).collect();
        assert_eq!(skies.len(), 4, "{chapter}");
        for sky in skies {
            assert_eq!(sizes(sky.clone()), model, "{}", sky.display());
        }
    }
}

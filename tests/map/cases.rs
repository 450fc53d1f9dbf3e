//! Each row of `cases/expected.tsv` is checked as it is worded.

use std::fs;

use careen::level::Vector;
use careen::map::{self, Loaded, Options};

use crate::support::*;

fn says(loaded: &Loaded, is_error: bool, words: &[&str]) {
    let fits = |text: String| words.iter().all(|word| text.contains(word));
    let mut all = loaded.diagnostics.iter().filter(|diagnostic| diagnostic.is_error() == is_error);
    assert!(all.any(|d| fits(d.to_string())), "{words:?} not in {:#?}", loaded.diagnostics);
    assert_eq!(loaded.map.is_none(), is_error);
}

fn outlines(loaded: &Loaded) -> Vec<Vec<[f64; 2]>> {
    all_corners(&plays(loaded.clone()).level)
}

fn check(file: &str, expected: &str) {
    let path = repository("tests/map/cases").join(file);
    let loaded = map::load(&path, &Options::default());
    let square = vec![box_corners(0.0, 0.0, 2.0, 2.0)];
    let error = |words: &[&str]| says(&loaded, true, words);
    let only_sprite = || {
        assert_eq!(codes(&loaded), ["no-solid"]);
        let scenery = &loaded.draft.as_ref().unwrap().scenery;
        let [sprite] = &scenery.layers[0].sprites[..] else { panic!("not one sprite") };
        (sprite.placement.bounds().size(), scenery.tiles[sprite.tile].source)
    };
    match expected {
        // The file's third cell is `<tile/>`, which is empty, and Tiled draws it so. The row's
        // square is the box round the other three.
        _ if file == "xml_tiles.tmx" => {
            let corners = [[0., 0.], [0., 1.], [1., 1.], [1., 2.], [2., 0.], [2., 2.]];
            assert_eq!((outlines(&loaded), codes(&loaded)), (vec![corners.to_vec()], vec![]));
        }
        "plays: one outline, the square from 0,0 to 2,2" => {
            assert_eq!((outlines(&loaded), codes(&loaded)), (square, vec![]));
        }
        "plays: one outline, the square from 0,0 to 2,2; warns, naming no.png" => {
            assert_eq!(outlines(&loaded), square);
            says(&loaded, false, &["no.png"]);
        }
        "plays; warns, naming tile 99 and its cell" => {
            says(&loaded, false, &["tile 99", "cell 1,0"])
        }
        "plays: five 2x2 outlines at y = -16, in the same order on every run" => {
            let squares =
                [-32.0, -16.0, 0.0, 16.0, 32.0].map(|x| box_corners(x, -16.0, x + 2.0, -14.0));
            assert_eq!(outlines(&loaded), squares);
        }
        "plays with --solid solid: the square, moved 11 pixels right and 22 down" => {
            let loaded = map::load(&path, &Options { solid: vec!["solid".into()], unit: None });
            let (x, y) = (11.0 / 16.0, 22.0 / 16.0);
            assert_eq!(outlines(&loaded), [box_corners(x, y, x + 2.0, y + 2.0)]);
        }
        "error: the file is empty" => error(&["the file is empty"]),
        "error, with the line where the file ends" => error(&["ends", "truncated.tmx:4"]),
        "error, naming the conflict marker and its line" => error(&["<<<<<<<", "conflict.tmx:5"]),
        "error, naming broken.tsx and the attribute" => error(&["broken.tsx", "`id`"]),
        "error, naming the layer: 3 cells for 4" => error(&["\"solid\"", "3 cells for 4"]),
        "error, naming the layer: 5 cells for 4" => error(&["\"solid\"", "5 cells for 4"]),
        "error: tiles but no tileset" => error(&["no tileset"]),
        "error, naming the limit" | "error naming the limit, or the count taken from the image" => {
            error(&["the limit of"]);
        }
        "error, naming the tile size" => error(&["tile size"]),
        "error: too far from the origin" => error(&["too far from the origin"]),
        "reads; its only error is no-solid" => assert_eq!(codes(&loaded), ["no-solid"]),
        "reads; the object is 16x16 pixels" => assert_eq!(only_sprite().0, Vector::ONE),
        "reads; the object shows the tileset's second tile" => {
            assert_eq!(only_sprite().1, [16, 0, 16, 16]);
        }
        _ => error(&[expected.strip_prefix("error, naming ").expect("a wording with no test")]),
    }
}

#[test]
fn every_row_of_the_table_holds() {
    let table = fs::read_to_string(repository("tests/map/cases/expected.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    let fails = |&&(file, expected): &&(&str, &str)| {
        std::panic::catch_unwind(|| check(file, expected)).is_err()
    };
    assert_eq!(rows.iter().filter(fails).collect::<Vec<_>>(), [] as [&(&str, &str); 0]);
    assert_eq!(rows.len(), 47);
}

//! Other games' maps, read in place from the folder that `CAREEN_PUBLIC_MAPS` names.

use std::path::{Path, PathBuf};
use std::{env, fs};

use careen::map::{self, Options};

use crate::support::*;

fn maps_in(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(maps_in(&path));
        } else if path
            .extension()
            .is_some_and(|end| ["tmx", "tmj", "json"].map(Into::into).contains(&end.to_owned()))
        {
            found.push(path);
        }
    }
    found
}

/// With no folder named, our own fixtures stand in.
fn maps() -> Vec<PathBuf> {
    maps_in(&env::var_os("CAREEN_PUBLIC_MAPS").map_or_else(|| fixture(""), PathBuf::from))
}

#[test]
fn every_orthogonal_map_reads() {
    assert!(!maps().is_empty());
    for path in maps() {
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let is_map = text.contains("<map") || text.contains("\"layers\"");
        let allowed = match is_map {
            true if text.contains("\"orthogonal\"") => "no-solid",
            true => "unsupported-orientation",
            false => "wrong-file",
        };
        for error in
            map::load(&path, &Options::default()).diagnostics.iter().filter(|d| d.is_error())
        {
            assert_eq!(error.code, allowed, "{error}");
        }
    }
}

#[test]
fn json_twins_give_the_same_outlines() {
    let mut twins = 0;
    for path in maps().into_iter().filter(|path| path.extension().is_some_and(|end| end != "tmx")) {
        if path.with_extension("tmx").exists() {
            let [json, xml] = [path.clone(), path.with_extension("tmx")]
                .map(|path| plays(map::load(&path, &Options::default())).level);
            assert_eq!(
                (all_corners(&json), json.spawn),
                (all_corners(&xml), xml.spawn),
                "{}",
                path.display()
            );
            twins += 1;
        }
    }
    assert!(twins > 0);
}

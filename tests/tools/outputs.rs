//! No command's output replaces an input, or a file of another kind.

use crate::support::{Folder, flat};

/// A level whose tileset has a picture, with a replay of it.
fn project() -> Folder {
    let tileset = r#"<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image source="tiles.png" width="16" height="16"/></tileset><objectgroup"#;
    let tile = r#"<object id="99" gid="1" x="0" y="16" width="16" height="16"/></objectgroup>"#;
    let map = flat().replace("</objectgroup>", tile).replacen("<objectgroup", tileset, 1);
    let folder = Folder::with(&[("a.tmx", &map), ("Makefile", "all:"), ("notes.png", "text")]);
    image::RgbaImage::new(16, 16).save(folder.path("tiles.png")).unwrap();
    folder.careen("run a.tmx --ticks 5 --record run").json(0);
    folder
}

#[test]
fn a_picture_replaces_no_input_and_no_file_of_another_kind() {
    let folder = project();
    let mut commands = vec!["check a.tmx --image", "solve a.tmx --first --image"];
    if cfg!(feature = "game") {
        commands.extend([
            "--levels . --screenshot",
            "play a.tmx --screenshot",
            "replay run --screenshot",
            "bench a.tmx --view --screenshot",
        ]);
    }
    for command in commands {
        for (file, cause) in [
            ("tiles.png", "one of this command's inputs"),
            ("./tiles.png", "one of this command's inputs"),
            ("Makefile", "not a PNG picture"),
            ("notes.png", "not a PNG picture"),
            ("run", "run: it is"),
        ] {
            let before = folder.read(file);
            folder.careen(&format!("{command} {file}")).fails(1, cause);
            assert_eq!(folder.read(file), before, "{command} {file}");
        }
    }
}

#[test]
fn a_replay_replaces_no_picture() {
    let folder = project();
    folder.write("photo.png", folder.read("tiles.png"));
    for command in ["run a.tmx --ticks 5 --record", "solve a.tmx --first --out"] {
        folder.careen(&format!("{command} photo.png")).fails(1, "not a Careen replay");
    }
}

#[test]
fn a_picture_replaces_an_earlier_picture() {
    let folder = project();
    folder.write("old.png", folder.read("tiles.png"));
    folder.careen("check a.tmx --image old.png").says("plays");
    assert_ne!(folder.read("old.png"), folder.read("tiles.png"));
}

#[cfg(feature = "game")]
#[test]
fn each_picture_of_a_series_and_each_pair_of_outputs_is_checked() {
    let folder = project();
    folder.write("shot-00004.png", "text");
    folder.careen("replay run --screenshot shot.png --every 2").fails(1, "shot-00004.png");
    folder.careen("play a.tmx --record both --screenshot ./both").fails(1, "the same file");
}

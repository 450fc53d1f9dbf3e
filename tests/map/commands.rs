//! `careen check` and `careen new`, as a designer's script would use them.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::*;

/// The exit code, standard output and standard error.
fn careen(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_careen"));
    command.args(arguments).current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn two_maps() -> tempfile::TempDir {
    let folder = folder();
    fs::write(folder.path().join("a.tmx"), tmx(&(ground(&["#i", "##"]) + &objects("o", SPAWN))))
        .unwrap();
    fs::write(folder.path().join("b.tmx"), tmx(&objects("o", GOAL))).unwrap();
    folder
}

#[test]
fn check_reports_on_every_map_and_fails_if_any_has_an_error() {
    let folder = two_maps();
    let (code, out, messages) = careen(folder.path(), &["check", "a.tmx"]);
    assert!(
        code == 0 && out.contains("a.tmx: plays, 1 warning") && out.contains("rule 2"),
        "{out}"
    );
    assert!(messages.starts_with("warning[no-goal]"), "{messages}");
    let (code, out, messages) = careen(folder.path(), &["check", "b.tmx", "gone.tmx", "a.tmx"]);
    assert!(
        code == 1 && out.contains("b.tmx: does not play") && out.contains("a.tmx: plays"),
        "{out}"
    );
    assert!(messages.contains("error[no-solid]") && messages.contains("error[unreadable]"));
    assert_eq!(careen(folder.path(), &["check"]).0, 2);
}

#[test]
fn check_prints_one_line_of_json_for_each_map() {
    let (code, out, messages) = careen(two_maps().path(), &["check", "--json", "a.tmx", "b.tmx"]);
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((code, lines.len(), &*messages), (1, 2, ""));
    let outline = json!({
        "closed": true,
        "one_way": false,
        "points": [[0., 0.], [1., 0.], [2., 0.], [2., 1.], [2., 2.], [0., 2.]],
        "materials": ["stone", "ice", "ice", "stone", "stone", "stone"],
    });
    let (good, bad) = (&lines[0], &lines[1]);
    assert_eq!(
        json!([good["map"], good["ok"], good["spawn"], good["outlines"]]),
        json!(["a.tmx", true, [0.5, -2.0], [outline]])
    );
    let problem = &bad["diagnostics"][0];
    assert_eq!(
        json!([bad["ok"], problem["severity"], problem["code"], problem["file"]]),
        json!([false, "error", "no-solid", "b.tmx"])
    );
}

#[test]
fn check_draws_a_map_with_no_display_even_if_it_has_errors() {
    let folder = two_maps();
    let count = |map: &str, code: i32, colour: [u8; 4]| {
        assert_eq!(careen(folder.path(), &["check", map, "--image", "out.png"]).0, code);
        let picture = image::open(folder.path().join("out.png")).unwrap().into_rgba8();
        picture.pixels().filter(|pixel| pixel.0 == colour).count()
    };
    let (solid, error) = ([206, 209, 214, 255], [220, 20, 30, 255]);
    assert!((1900..2400).contains(&count("a.tmx", 0, solid)), "four tiles of 24 pixels a side");
    assert!(count("b.tmx", 1, error) > 0);
    assert_eq!(careen(folder.path(), &["check", "a.tmx", "b.tmx", "--image", "out.png"]).0, 2);
    assert_eq!(careen(folder.path(), &["check", "a.tmx", "--image", "set.png"]).0, 1);
    assert_eq!(
        fs::read(folder.path().join("set.png")).unwrap(),
        fs::read(fixture("set.png")).unwrap()
    );
}

#[test]
fn new_makes_a_project_whose_level_can_be_finished_and_whose_f5_runs_this_program() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(careen(folder.path(), &["new", "my levels/one"]).0, 0);
    let project = folder.path().join("my levels/one");
    let (code, _, messages) = careen(&project, &["check", "level.tmx"]);
    assert_eq!((code, &*messages), (0, ""));
    assert!(fs::read_to_string(project.join("tilesets/valley.tsx")).unwrap().contains("<wangset"));
    let settings: Value =
        serde_json::from_slice(&fs::read(project.join("careen.tiled-project")).unwrap()).unwrap();
    let play = &settings["commands"][0];
    assert_eq!(
        json!([play["shortcut"], play["arguments"]]),
        json!(["F5", "play --reuse %mapfile"])
    );
    assert!(Path::new(play["command"].as_str().unwrap()).is_file());
    assert_eq!(careen(&project, &["solve", "level.tmx", "--ticks", "100000"]).0, 0);
    assert!(project.join(settings["objectTypesFile"].as_str().unwrap()).is_file());
}

#[test]
fn a_further_level_has_its_chapters_sky_and_the_kit_has_a_template_for_every_type() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &[&str]| careen(folder.path(), words);
    assert_eq!(run(&["new", "."]).0, 0);
    let load = |name: &str| careen::map::load(&folder.path().join(name), &Default::default());
    for chapter in careen::map::CHAPTERS {
        let name = format!("Été & '{chapter}'");
        assert_eq!(run(&["new", ".", "--level", &name, "--chapter", chapter]).0, 0);
        assert_eq!(run(&["new", ".", "--level", &name]).0, 1);
        let loaded = load(&format!("{name}.tmx"));
        assert_eq!(loaded.diagnostics, []);
        let map = plays(loaded);
        assert_eq!(map.level.info.title, Some(name));
        assert!(
            map.scenery.images.iter().any(|image| image
                .name
                .replace('\\', "/")
                .contains(&format!("{chapter}/backdrop")))
        );
    }
    assert_eq!(run(&["new", ".", "--level", "--like", "Été & 'glacier'.tmx"]).0, 0);
    assert_eq!(plays(load("level-2.tmx")).level.info.chapter.as_deref(), Some("glacier"));

    // An icon is no art, and its object is the rectangle that it covers.
    for name in careen::map::project::object_types().split("<objecttype name=\"").skip(1) {
        let name = name.split('"').next().unwrap();
        let with = |object: String| {
            let floor = r#"<object type="Solid" y="640" width="640" height="64"/>"#;
            let map = format!(
                r#"<map tilewidth="64" tileheight="64">{}</map>"#,
                objects("o", &(object + floor))
            );
            fs::write(folder.path().join("t.tmx"), map).unwrap();
            let loaded = load("t.tmx");
            loaded.map.or(loaded.draft).unwrap()
        };
        let dragged =
            with(format!(r#"<object template="kit/{name}.tx" y="128" width="128" height="64"/>"#));
        let drawn = with(match name {
            "Rope" => {
                r#"<object type="Rope" y="128"><polyline points="0,0 0,384"/></object>"#.into()
            }
            "Bridge" => {
                r#"<object type="Bridge" y="128"><polyline points="0,0 768,0"/></object>"#.into()
            }
            _ => format!(r#"<object type="{name}" y="64" width="128" height="64"/>"#),
        });
        assert!(dragged.level == drawn.level && dragged.scenery.layers.is_empty(), "{name}");
    }
}

#[test]
fn new_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("level.tmx"), "mine").unwrap();
    let (code, _, message) = careen(folder.path(), &["new", "."]);
    assert!(code == 1 && message.contains("level.tmx already exists"), "{message}");
    assert_eq!(fs::read_to_string(folder.path().join("level.tmx")).unwrap(), "mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn an_output_goes_through_a_link_and_never_replaces_a_pipe() {
    let folder = two_maps();
    let [real, link, pipe] = ["real.png", "link.png", "pipe.png"].map(|n| folder.path().join(n));
    fs::write(&real, "").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    assert_eq!(careen(folder.path(), &["check", "a.tmx", "--image", "link.png"]).0, 0);
    assert!(link.is_symlink() && image::open(&real).is_ok());

    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let (code, _, message) = careen(folder.path(), &["check", "a.tmx", "--image", "pipe.png"]);
    assert!(code == 1 && message.contains("not a regular file"), "{message}");
    assert!(careen::files::write_atomically(&pipe, b"new").is_err() && !pipe.is_file());
}

#[test]
fn objects_that_would_cover_the_picture_hundreds_of_times_become_dots() {
    let folder = folder();
    let lake = object(1, "Water", [0.0, -1600.0, 1600.0, 1600.0], "");
    let last = object(2, "Gem", [-40.0, -800.0, 16.0, 16.0], "");
    let inside = ground(&["####"]) + &objects("o", &(lake.repeat(500) + &last + SPAWN));
    fs::write(folder.path().join("a.tmx"), tmx(&inside)).unwrap();
    assert_eq!(careen(folder.path(), &["check", "a.tmx", "--image", "out.png"]).0, 0);
    let picture = image::open(folder.path().join("out.png")).unwrap().into_rgba8();
    // The margins, then 3.5 and 53.5 tiles of 24 pixels.
    assert_eq!(picture.get_pixel(64 + 84, 20 + 1284).0, [40, 44, 52, 255]);
}

//! Reading the tuning file, and its reference page.

use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

use careen::tuning::{PARAMETERS, Tuning};
use careen::world::{Physics, World};

use crate::rig::*;
use crate::rooms::{self, Masher};

fn problem(text: &str) -> String {
    Tuning::from_toml(text).unwrap_err().to_string()
}

#[test]
fn a_figure_from_the_file_changes_play() {
    let tuning = Tuning::from_toml("jump_height = 5\nrun_speed = 14.5").unwrap();
    for mut rig in tuned_rigs(flat(), tuning) {
        near(rig.rise("jump"), 5.0, 0.05);
        near(rig.hold(60, "right").vx(), 14.5, 0.01);
    }
}

#[test]
fn keys_and_numbers_are_read_as_people_type_them() {
    let typed = "# mine\r\n\r\n[jumping]\r\nJump-Height = \"4\"\r\n\"air jumps\" = 2.0\r\n";
    let expected = Tuning { jump_height: 4.0, air_jumps: 2, ..Tuning::default() };
    for typed in [typed, &typed.replace('\n', ""), &typed.replace(" =", "\u{a0}=")] {
        assert_eq!(Tuning::from_toml(typed).unwrap(), expected);
    }
    assert_eq!(Tuning::from_toml(&expected.to_toml()).unwrap(), expected);
}

#[test]
fn every_problem_is_named() {
    assert_eq!(
        problem("jump_hieght = 3"),
        "unknown key `jump_hieght`: did you mean `jump_height`?"
    );
    assert_eq!(problem("gravity = nan"), "`gravity` must be a number from 1 to 300, not nan");
    assert!(problem("air_jumps = 1.5").starts_with("`air_jumps` must be a whole number"));
    assert_eq!(problem("gravity = 9\nGravity = 9"), "`gravity` is set twice");
    assert!(problem("jump_height = 1").contains("`tap_jump_height`"));
    assert!(problem("\ngravity = 5,5").contains("line 2"));
    assert_eq!(problem("run_speed = -1\ncolour = 3").lines().count(), 2);
    let other: String = (0..500).map(|key| format!("k{key} = 1\n")).collect();
    assert!(problem(&other).ends_with("and 480 more problems"));
}

#[test]
fn each_figure_at_each_of_its_limits_is_stored_whole_and_breaks_no_promise() {
    let level = Arc::new(rooms::generate(1));
    for parameter in PARAMETERS {
        for value in [parameter.min, parameter.max] {
            // The two jump heights limit each other.
            let Ok(tuning) = Tuning::from_toml(&format!("{} = {value}", parameter.name)) else {
                assert!(parameter.name.ends_with("jump_height"));
                continue;
            };
            assert_eq!(Tuning::from_toml(&tuning.to_toml()).unwrap(), tuning);
            let mut world = World::new(level.clone(), Arc::new(tuning), Physics::default());
            let mut masher = Masher::new(0);
            for _ in 0..200 {
                world.step(masher.input());
                assert_eq!(world.breach(), None, "{} = {value}", parameter.name);
            }
        }
    }
}

/// `CAREEN_BLESS=1` rewrites the table.
#[test]
fn the_reference_page_lists_every_figure() {
    let mut table = String::from("| Key | Default | Range | Meaning |\n|---|---:|---|---|\n");
    for parameter in PARAMETERS {
        let (name, default) = (parameter.name, parameter.value(&Tuning::default()));
        writeln!(
            table,
            "| `{name}` | {default} | {} to {} | {} |",
            parameter.min, parameter.max, parameter.meaning
        )
        .unwrap();
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/tuning.md");
    let page = std::fs::read_to_string(&path).unwrap().replace('\r', "");
    let renewed = page[..page.find("| Key |").unwrap()].to_owned() + &table;
    if std::env::var_os("CAREEN_BLESS").is_some() {
        std::fs::write(path, renewed).unwrap();
    } else {
        assert_eq!(page, renewed, "run this test with CAREEN_BLESS=1");
    }
}

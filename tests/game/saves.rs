//! No failure costs a player their records, or stops the game from starting.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use careen::game::controls::{Action, Control, KeyCode, Pad};
use careen::game::store::{Assists, GhostChoice, Record, RecordKey, Records, Run, Settings, Store};

use crate::rig::Home;

pub const SETTINGS: &str = include_str!("fixtures/settings-1.json");
pub const PROGRESS: &str = include_str!("fixtures/progress-1.json");

fn add_record(store: &Store, level: u64, ticks: u32) -> anyhow::Result<()> {
    let record = Record::new(RecordKey::new(level, Default::default()), "")
        .with_run(Run { ticks, ..Run::default() }, false);
    store.save(&mut Records { records: vec![record] })
}

#[test]
fn files_of_version_1_open_whole_however_an_editor_saved_them() {
    for resave in [str::to_owned, |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let home = Home::new();
        home.write("home/settings.json", &resave(SETTINGS));
        home.write("home/progress.json", &resave(PROGRESS));
        let (settings, problems) = home.store().load::<Settings>();
        assert_eq!(problems, [""; 0]);
        let assists = Assists { speed: 70, no_damage: true, extra_air_jumps: 2, rewind: true };
        let (bindings, ghost) = (settings.bindings.clone(), GhostChoice::Par);
        assert_eq!(
            bindings.controls(Action::Jump),
            [Control::Key(KeyCode::KeyJ), Control::Pad(Pad::RightTrigger)]
        );
        assert_eq!(bindings.controls(Action::Left)[0], Control::Key(KeyCode::ArrowLeft));
        let (full_screen, shake, flashes) = (true, false, false);
        assert_eq!(
            settings,
            Settings {
                music: 30,
                effects: 100,
                full_screen,
                shake,
                flashes,
                ghost,
                assists,
                bindings,
                ..Settings::default()
            }
        );

        let best = Some(Run { ticks: 50, splits: vec![(1, 20)], replay: Some("pack+2-50".into()) });
        let best_assisted = Some(Run { ticks: 40, ..Run::default() });
        let record = Record {
            best,
            best_assisted,
            gems: 1,
            places: ["pack+2".into()].into(),
            ..Record::default()
        };
        assert_eq!(home.store().load::<Records>().0.records, [record]);
    }
}

#[test]
fn figures_out_of_range_are_brought_into_it() {
    let home = Home::new();
    home.write("home/settings.json", r#"{"version": 1, "music": 900, "assists": {"speed": 0}}"#);
    let settings = home.store().load::<Settings>().0;
    assert_eq!((settings.music, settings.assists.speed), (100, 50));
}

#[test]
fn a_damaged_or_newer_file_is_reported_kept_and_costs_no_record() {
    let newer = r#"{"version": 99, "levels": 7}"#;
    for (text, cause) in
        [("", "damaged"), (&PROGRESS[..90], "damaged"), ("\0\0", "damaged"), (newer, "newer")]
    {
        let home = Home::new();
        add_record(&home.store(), home.fingerprint(2), 50).unwrap();
        let files = ["home/progress.json", "home/settings.json"].map(|name| home.write(name, text));
        let mut game = home.title();
        assert_eq!(game.reports().matches(cause).count(), 2);
        game.taps(&[KeyCode::F11, KeyCode::Enter]);
        let ticks = game.finish();
        assert_eq!([home.best(1, false), home.best(2, false)], [Some(ticks), Some(50)]);
        assert!(home.title().app.settings().full_screen);
        assert_eq!(files.map(|file| fs::read_to_string(file).unwrap()), [text; 2]);
    }
}

#[test]
fn a_damaged_ghost_is_reported_and_never_overwritten() {
    let home = Home::new();
    let ticks = home.race().finish();
    let ghost = home.write(&format!("home/replays/pack+1-{ticks}.replay"), "damaged");
    assert!(home.race().reports().contains("left as it is"));
    for file in ["home/progress.json", "home/progress-2.json"] {
        fs::remove_file(home.path(file)).unwrap();
    }
    assert_eq!(home.race().finish(), ticks);
    assert_eq!(fs::read_to_string(ghost).unwrap(), "damaged");
    assert!(home.race().app.session().ghosts.len() == 1);
}

#[test]
fn a_record_that_cannot_be_written_is_reported_and_saved_once_it_can_be() {
    let home = Home::new();
    // Unlike permissions, a file in the folder's place also stops root.
    let obstacle = home.write("home", "");
    let mut game = home.race();
    let ticks = game.finish();
    assert!(game.reports().contains("cannot save progress"));
    game.taps(&[KeyCode::KeyR]);
    assert!(game.app.session().ghosts.len() == 1);
    fs::remove_file(obstacle).unwrap();
    game.app.close().unwrap();
    assert_eq!(home.best(1, false), Some(ticks));
    assert!(home.race().app.session().ghosts.len() == 1);
}

#[test]
fn two_games_at_once_keep_each_others_records() {
    let home = Home::new();
    let (mut first, mut second) = (home.race(), home.race());
    let fast = first.finish();
    second.hold(KeyCode::ArrowUp, 30);
    second.finish();
    second.taps(&[KeyCode::Enter]);
    let other = second.finish();
    assert_eq!([home.best(1, false), home.best(2, false)], [Some(fast), Some(other)]);

    let store = home.store();
    std::thread::scope(|scope| {
        for writer in 0..3 {
            let store = &store;
            scope.spawn(move || {
                for level in 0..8 {
                    while add_record(store, writer * 10 + level, 1).is_err() {}
                }
            });
        }
    });
    assert_eq!(store.load::<Records>().0.records.len(), 2 + 3 * 8);
}

/// Set in a copy of this test program that is to save, and be killed or run out of room.
const SAVER: &str = "CAREEN_TEST_SAVER";
const SAVED_LEVEL: &str = "CAREEN_TEST_SAVED_LEVEL";

#[test]
fn a_save_that_is_killed_or_finds_the_disk_full_leaves_the_records() {
    if let Some(home) = std::env::var_os(SAVER) {
        let (store, level) =
            (Store::at(Path::new(&home)), std::env::var(SAVED_LEVEL).unwrap().parse().unwrap());
        let failure = (1..100_000).rev().find_map(|ticks| add_record(&store, level, ticks).err());
        return assert!(format!("{:#}", failure.unwrap()).contains("cannot save progress"));
    }
    let home = Home::new();
    add_record(&home.store(), home.fingerprint(2), 50).unwrap();
    let saver = |command: &mut Command| {
        command
            .arg("finds_the_disk_full")
            .env(SAVER, home.path("home"))
            .env(SAVED_LEVEL, home.fingerprint(1).to_string())
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    let this = std::env::current_exe().unwrap();
    if cfg!(unix) {
        // With no bytes allowed to any file, writes fail as they do on a full disk.
        let limited = ["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@""#];
        assert!(saver(Command::new("sh").args(limited).arg(&this)).wait().unwrap().success());
        assert_eq!(home.best(1, false), None);
    }
    for _ in 0..8 {
        let (before, mut child) = (home.best(1, false), saver(&mut Command::new(&this)));
        while home.best(1, false) == before {
            assert_eq!(child.try_wait().unwrap(), None);
        }
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(home.store().load::<Records>().1, [""; 0]);
        assert_eq!(home.best(2, false), Some(50));
    }
}

#[test]
fn a_setting_is_on_disk_within_a_second_with_no_need_to_quit() {
    let home = Home::new();
    let mut game = home.race();
    game.taps(&[KeyCode::F11]);
    game.wait(60);
    assert!(home.store().load::<Settings>().0.full_screen);
}

#[test]
fn two_games_at_once_keep_each_others_settings() {
    let home = Home::new();
    let (mut first, mut second) = (home.title(), home.race());
    first.taps(&[KeyCode::ArrowUp, KeyCode::ArrowUp, KeyCode::Enter, KeyCode::ArrowLeft]);
    first.app.close().unwrap();
    for full_screen in [true, false] {
        second.taps(&[KeyCode::F11]);
        second.wait(60);
        let stored = home.store().load::<Settings>().0;
        assert_eq!((stored.music, stored.full_screen), (60, full_screen));
    }
}

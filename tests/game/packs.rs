//! Packs in the menus, and files dropped on the window.

use std::process::Command;

use careen::game::Launch;
use careen::game::campaign::Campaign;
use careen::game::ui::Screen;

use crate::rig::{Home, sprint};

#[test]
fn a_dropped_pack_is_installed_listed_after_a_restart_and_played_with_its_tuning() {
    let home = Home::new();
    home.write("pack/pack.toml", "title = 'Été'\n[tuning]\nrun_speed = 7");
    let (folder, zip) = (home.path("pack"), home.path("gift.careen"));
    let mut pack = Command::new(env!("CARGO_BIN_EXE_careen"));
    assert!(pack.arg("pack").arg(folder).arg("--out").arg(&zip).output().unwrap().status.success());

    let mut game = home.launch(Launch::Title(Campaign::shipped()));
    game.app.open_file(&zip);
    assert!(game.app.notices().any(|notice| notice.contains("Été is now among your packs")));
    std::fs::remove_file(zip).unwrap();

    let mut game = home.launch(Launch::Title(Campaign::shipped()));
    game.choose(&["Packs", "Été", "Play"]);
    assert_eq!((game.app.screen(), game.world().tuning().run_speed), (None, 7.0));
    assert_eq!(game.world().level().fingerprint(), home.fingerprint(1));
}

#[test]
fn a_dropped_map_is_played_and_a_broken_file_changes_nothing() {
    let home = Home::new();
    let mut game = home.title();
    for (name, text) in [("junk.zip", "PK junk"), ("junk.tmx", "<map")] {
        game.app.open_file(&home.write(name, text));
        assert!(
            game.app.screen() == Some(Screen::Title)
                && game.app.notices().any(|n| n.contains(name))
        );
    }
    game.app.open_file(&home.write("dropped.tmx", &sprint()));
    assert_eq!((game.app.screen(), &*game.app.caption()), (None, "dropped - Careen"));
}

#[test]
fn a_replay_finds_its_level_in_an_installed_pack_in_the_game_and_on_the_command_line() {
    let (friend, home) = (Home::new(), Home::new());
    let map = sprint().replace(r#"x="320""#, r#"x="400""#);
    friend.write("pack/1.tmx", &map);
    let (ticks, file) = (friend.race().finish(), home.path("ada.replay"));
    std::fs::copy(friend.store().replay_path(&format!("pack+1-{ticks}")), &file).unwrap();
    drop(friend);
    let verify = || {
        let mut careen = Command::new(env!("CARGO_BIN_EXE_careen"));
        careen.env("CAREEN_HOME", home.path("home")).args(["replay", "--verify"]).arg(&file);
        String::from_utf8(careen.output().unwrap().stdout).unwrap()
    };
    assert_eq!(verify(), "");

    home.write("home/packs/gift/renamed.tmx", &map);
    assert!(verify().contains("renamed.tmx; it is clean"), "{}", verify());
    let mut game = home.title();
    game.app.race_file(&file).unwrap();
    assert!(game.app.caption().starts_with("renamed, against a ghost"), "{}", game.app.caption());
}

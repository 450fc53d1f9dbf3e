//! The real binary, on a display of its own, with real key presses.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use careen::replay::Replay;

use crate::rig::{Home, load, map_of, object};

/// A process that ends with the test, whether or not that passes.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    home: Home,
    _server: Running,
}

impl Display {
    fn new() -> Display {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "640x480x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let spawned = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(spawned.expect("Xvfb is needed; scripts/test installs it"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Display { name: format!(":{number}"), home: Home::new(), _server: server }
    }

    fn careen(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_careen"));
        command.args(args.split_whitespace()).current_dir(self.home.path(""));
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").env("CAREEN_HOME", "home");
        command
    }

    fn xdotool(&self, args: &str) -> String {
        let output =
            Command::new("xdotool").args(args.split(' ')).env("DISPLAY", &self.name).output();
        String::from_utf8(output.expect("xdotool is needed; scripts/test installs it").stdout)
            .unwrap()
    }

    /// Starts the game, and gives it the keyboard.
    fn open(&self, args: &str, caption: &str) -> Running {
        let game = Running(
            self.careen(args).args(["--size", "320x180"]).stderr(Stdio::null()).spawn().unwrap(),
        );
        self.wait_for_caption(caption);
        self.xdotool("search --name Careen windowfocus --sync");
        game
    }

    fn wait_for_caption(&self, part: &str) -> String {
        wait_for(part, || {
            Some(self.xdotool("search --name Careen getwindowname"))
                .filter(|name| name.contains(part))
        })
    }
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let tries = (0..2400).find_map(|_| {
        std::thread::sleep(Duration::from_millis(50));
        look()
    });
    tries.unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

fn assert_exits_cleanly(mut game: Running) {
    assert!(wait_for("the game to quit", || game.0.try_wait().unwrap()).success());
}

#[test]
fn keys_go_from_the_title_to_the_results_and_the_next_game_has_the_record_and_its_ghost() {
    let display = Display::new();
    let game = display.open("--levels pack", "Title");
    display.xdotool("key Return keydown Right");
    display.wait_for_caption("Results");
    display.xdotool("keyup Right key Left Return");
    display.wait_for_caption("Title");
    display.xdotool("key Up Return");
    assert_exits_cleanly(game);

    let best = careen::game::ui::clock_face(display.home.best(1, false).unwrap());
    let _game = display.open("--levels pack", "Title");
    display.xdotool("key Down Return Return");
    assert!(display.wait_for_caption("ghost").contains(&best));
}

#[test]
fn real_taps_and_holds_move_the_runner_and_are_recorded() {
    let display = Display::new();
    let game = display.open("play pack/1.tmx --record run.replay", "1 ");
    display.xdotool("key --delay 0 space space space keydown Right");
    display.wait_for_caption("Results");
    display.xdotool("keyup Right key Left Return");
    assert_exits_cleanly(game);

    let replay = Replay::load(&display.home.path("run.replay")).unwrap();
    assert!(replay.finished());
    assert_eq!(replay.verify(replay.world(load(&display.home.path("pack/1.tmx")).level)), Ok(()));
    let jump = |input: careen::input::Input| input.holds(careen::input::Button::Jump);
    let held: Vec<bool> = [false].into_iter().chain(replay.script().inputs().map(jump)).collect();
    assert_eq!(held.windows(2).filter(|pair| pair == &[false, true]).count(), 3);
}

#[test]
fn a_screenshot_shows_the_tick_asked_for_with_tiles_that_leave_no_seam() {
    let display = Display::new();
    let home = &display.home;
    // A green tile between two red ones, which would bleed into it.
    let color = |x: u32, _| image::Rgb(if x / 64 == 1 { [20, 160, 60] } else { [255, 0, 0] });
    image::RgbImage::from_fn(192, 64, color).save(home.path("tiles.png")).unwrap();
    let cells = [["0"; 1200], ["2"; 1200]].concat().join(",");
    let tiles = format!(
        r#"<tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="3" columns="3">
<image source="tiles.png" width="192" height="64"/></tileset>
<layer name="ground" width="60" height="40"><data encoding="csv">{cells}</data></layer>"#
    );
    let map = format!(
        r#"<map orientation="orthogonal" width="60" height="40" tilewidth="64" tileheight="64">{tiles}</map>"#
    );
    home.write("tiles.tmx", &map);
    home.write("run.txt", "40 right");
    let shoot = |args: &str| {
        let args =
            format!("play tiles.tmx --size 333x201 --start 20.3,20 --screenshot a.png {args}");
        assert!(display.careen(&args).output().unwrap().status.success());
        image::open(home.path("a.png")).unwrap().into_rgb8()
    };
    let moved = shoot("--inputs run.txt --ticks 31");
    assert_eq!(moved.dimensions(), (333, 201));
    assert!((140..201).all(|y| (0..333).all(|x| moved[(x, y)].0 == [20, 160, 60])));
    assert_eq!(moved, shoot("--inputs run.txt --ticks 31"));
    assert_ne!(moved, shoot("--ticks 31"));
}

#[test]
fn on_wayland_a_script_plays_to_the_goal_and_a_screenshot_is_saved() {
    let home = Home::new();
    let mut weston = Command::new("weston");
    weston.args([
        "--backend=headless-backend.so",
        "--use-pixman",
        "--socket=display",
        "--no-config",
    ]);
    weston.env("XDG_RUNTIME_DIR", home.path("")).stdout(Stdio::null()).stderr(Stdio::null());
    let _server = Running(weston.spawn().expect("weston is needed; scripts/test installs it"));
    wait_for("the compositor", || home.path("display").exists().then_some(()));
    let careen = |args: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_careen"));
        command.args(args.split(' ')).args(["--size", "320x180"]).current_dir(home.path(""));
        command.env("WAYLAND_DISPLAY", home.path("display")).env_remove("DISPLAY");
        command.env("XDG_RUNTIME_DIR", home.path("")).env("CAREEN_HOME", "home");
        Running(command.spawn().unwrap())
    };
    home.write("run.txt", "600 right");
    let _game = careen("play pack/1.tmx --inputs run.txt --record run.replay");
    assert!(wait_for("the goal", || Replay::load(&home.path("run.replay")).ok()).finished());
    assert_exits_cleanly(careen("replay run.replay --screenshot a.png --every 20 --ticks 40"));
    assert_eq!(image::open(home.path("a-00040.png")).unwrap().width(), 320);
}

#[test]
fn what_stops_a_window_from_opening_gets_one_clear_message() {
    let display = Display::new();
    display.home.write("broken.txt", "ten right");
    display.home.write("empty.tmx", &map_of(&[object("Gem", [0.0, 0.0, 1.0, 1.0])]));
    let no_driver = [("VK_DRIVER_FILES", "none.json"), ("VK_ICD_FILENAMES", "none.json")];
    for (args, environment, cause) in [
        ("", &[("DISPLAY", "")][..], "no display"),
        ("play pack/1.tmx", &no_driver, "Vulkan"),
        ("play missing.tmx", &[], "missing.tmx"),
        ("play empty.tmx", &[], "no-solid"),
        ("play pack/1.tmx --inputs broken.txt", &[], "line 1"),
        ("play pack/1.tmx --screenshot nowhere/a.png", &[], "folder does not exist"),
        ("play pack/1.tmx --screenshot a.png --every 2 --from 9", &[], "after the last tick"),
        ("play pack/1.tmx --record pack/1.tmx", &[], "one of this command's inputs"),
    ] {
        let output = display.careen(args).envs(environment.iter().copied()).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause) && !message.contains("panicked"), "{args}: {message}");
        assert_eq!(output.status.code(), Some(1), "{args}");
    }
}

#[test]
fn browsing_every_chapter_leaves_little_more_memory_in_use() {
    let display = Display::new();
    let game = display.open("", "Title");
    let own_megabytes = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap() / 1024
    };
    // The caption changes before its frame is drawn, so each level is waited for twice.
    let visit = |keys: &str, level: &str| {
        display.xdotool(keys);
        display.wait_for_caption(level);
        display.xdotool("key Escape");
        display.wait_for_caption("Pause");
        own_megabytes()
    };
    let campaign = careen::game::campaign::Campaign::shipped();
    let firsts = campaign.chapters().into_iter().map(|levels| &campaign.levels[levels.start]);
    let titles: Vec<&str> = firsts.map(|entry| &*entry.summary().title).collect();
    let first = visit("key Return", titles[0]);
    for title in &titles[1..] {
        visit("key Up Up Up Return Right Return", title);
    }
    visit(&format!("key Up Up Up Return {}Return", "Left ".repeat(titles.len())), titles[0]);
    let last = own_megabytes();
    assert!(last < first + 20, "from {first} MiB to {last}");
}

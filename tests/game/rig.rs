//! A game with no window, on a fake clock, and the small maps that it plays.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use careen::game::app::{App, Event, Output};
use careen::game::campaign::Campaign;
use careen::game::controls::{Control, KeyCode};
use careen::game::store::{Record, RecordKey, Records, Settings, Store};
use careen::game::ui::Screen;
use careen::game::{Launch, Project};
use careen::level::Vector;
use careen::map::{self, Map, Options};
use careen::replay::MapSource;
use careen::world::World;
use tempfile::TempDir;

pub const WINDOW: Vector = Vector::new(1280.0, 720.0);
const TICK: Duration = Duration::from_nanos(16_666_666);

/// A Tiled object: its type, and its left, top, width and height in tiles.
pub fn object(kind: &str, area: [f32; 4]) -> String {
    let [x, y, width, height] = area.map(|tiles| tiles * 16.0);
    format!(r#"<object type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
}

/// A map with its spawn at 3,20 and a par of 3 seconds.
pub fn map_of(objects: &[String]) -> String {
    format!(
        r#"<map orientation="orthogonal" width="10" height="10" tilewidth="16" tileheight="16">
<properties><property name="par" type="float" value="3"/></properties>
<objectgroup name="objects">{}
{}</objectgroup></map>"#,
        object("Spawn", [2.5, 19.0, 1.0, 1.0]),
        objects.join("\n")
    )
}

/// A flat run past a gem and a checkpoint to the goal.
pub fn sprint() -> String {
    map_of(&[
        object("Solid", [-20.0, 20.0, 80.0, 10.0]),
        object("Gem", [8.0, 19.0, 1.0, 1.0]),
        object("Checkpoint", [12.0, 10.0, 1.0, 10.0]),
        object("Goal", [20.0, 10.0, 2.0, 10.0]),
    ])
}

/// The same, with its goal a tile further on.
pub fn longer_sprint() -> String {
    sprint().replace(r#"x="320""#, r#"x="336""#)
}

pub fn load(path: &Path) -> Map {
    map::load(path, &Options::default()).into_map().unwrap()
}

/// A player's home folder, beside a folder of two levels.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Home {
        let home = Home(TempDir::new().unwrap());
        home.write("pack/1.tmx", &sprint());
        home.write("pack/2.tmx", &longer_sprint());
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    pub fn store(&self) -> Store {
        Store::at(&self.path("home"))
    }

    pub fn configure(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::default();
        change(&mut settings);
        self.store().save(&mut settings).unwrap();
    }

    /// The stored best time of the pack's level, in ticks.
    pub fn best(&self, level: u32, assisted: bool) -> Option<u32> {
        self.record(level)?.run(assisted).map(|run| run.ticks)
    }

    /// The stored record of the pack's level, as that is now.
    pub fn record(&self, level: u32) -> Option<Record> {
        self.store()
            .load::<Records>()
            .0
            .current(RecordKey::new(self.fingerprint(level), Default::default()))
            .cloned()
    }

    pub fn fingerprint(&self, level: u32) -> u64 {
        load(&self.path(&format!("pack/{level}.tmx"))).level.fingerprint()
    }

    pub fn launch(&self, launch: Launch) -> Game {
        Game { app: App::new(launch, self.store(), WINDOW).unwrap(), now: Duration::ZERO }
    }

    pub fn title(&self) -> Game {
        self.launch(Launch::Title(Campaign::from_folder(&self.path("pack")).unwrap()))
    }

    /// The pack's first level, waiting for the first press.
    pub fn race(&self) -> Game {
        let mut game = self.title();
        game.taps(&[KeyCode::ArrowDown, KeyCode::Enter, KeyCode::Enter]);
        assert_eq!(game.app.screen(), None);
        game
    }

    /// As `careen play` would, short of watching the file.
    pub fn play(&self, map: &str) -> Game {
        let path = self.write("played.tmx", map);
        self.launch(Launch::Map(Box::new(Project::new(load(&path), MapSource::new(&path)))))
    }
}

pub struct Game {
    pub app: App,
    pub now: Duration,
}

impl Game {
    pub fn world(&self) -> &World {
        self.app.session().world()
    }

    /// The runner's feet, in users' coordinates.
    pub fn feet(&self) -> [f64; 2] {
        self.world().level().frame.point_to_map(self.world().player().feet)
    }

    pub fn send(&mut self, event: Event) {
        self.app.handle(event, self.now);
    }

    pub fn press(&mut self, key: KeyCode) {
        self.send(Event::Press(Control::Key(key)));
    }

    pub fn release(&mut self, key: KeyCode) {
        self.send(Event::Release(Control::Key(key)));
    }

    pub fn tap(&mut self, control: Control) {
        self.send(Event::Press(control));
        self.send(Event::Release(control));
        self.wait(2);
    }

    pub fn taps(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.tap(Control::Key(key)));
    }

    /// The words of the rows of the menu in front.
    pub fn rows(&self) -> Vec<String> {
        self.app.menu_rows().0
    }

    /// Moves the cursor, by keys, to the row that begins with `label`.
    #[track_caller]
    pub fn point_at(&mut self, label: &str) {
        let key = if self.app.screen() == Some(Screen::Results) {
            KeyCode::ArrowRight
        } else {
            KeyCode::ArrowDown
        };
        let (rows, cursor) = self.app.menu_rows();
        let row = rows.iter().position(|row| row.starts_with(label));
        let row = row.unwrap_or_else(|| panic!("{label} is not among {rows:?}"));
        self.taps(&[key].repeat((row + rows.len() - cursor) % rows.len()));
    }

    /// Chooses each row in turn, from the pause menu if none is open.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        if self.app.screen().is_none() {
            self.taps(&[KeyCode::Escape]);
        }
        for label in labels {
            self.point_at(label);
            self.hold(KeyCode::Enter, 0);
        }
    }

    /// How many rows the cursor goes to as the mouse sweeps the window.
    pub fn rows_under_the_mouse(&mut self) -> usize {
        let mut reached = BTreeSet::new();
        for (x, y) in (0..32).flat_map(|x| (0..36).map(move |y| (x, y))) {
            self.send(Event::PointerMoved(Vector::new(x as f32 * 40.0, y as f32 * 20.0)));
            reached.insert(self.app.menu_rows().1);
        }
        reached.len()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.app.notices().any(|notice| notice.contains(words))
    }

    pub fn ghost_names(&self) -> Vec<&str> {
        self.app.session().ghosts.iter().map(|ghost| &*ghost.name).collect()
    }

    pub fn hold(&mut self, key: KeyCode, frames: u32) {
        self.press(key);
        self.wait(frames);
        self.release(key);
    }

    /// Lets sixtieths of a second pass.
    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.now += TICK;
            self.app.advance(self.now);
        }
    }

    /// Lets real time pass too, for other threads, until `done`.
    pub fn wait_for(&mut self, what: &str, mut done: impl FnMut(&mut Game) -> bool) {
        for _ in 0..60_000 {
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(2));
            self.wait(1);
        }
        panic!("gave up waiting for {what}");
    }

    /// Holds right until the feet pass `x`.
    pub fn run_to(&mut self, x: f64) {
        self.press(KeyCode::ArrowRight);
        let arrived = (0..1000).any(|_| {
            self.wait(1);
            self.feet()[0] > x
        });
        assert!(arrived);
        self.release(KeyCode::ArrowRight);
    }

    /// Holds right until the results show, and gives the time in ticks.
    pub fn finish(&mut self) -> u32 {
        self.hold(KeyCode::ArrowRight, 400);
        assert_eq!(self.app.screen(), Some(Screen::Results));
        self.app.results().unwrap().ticks
    }

    /// The names of the player's events since the outputs were last taken.
    pub fn events(&mut self) -> Vec<&'static str> {
        let names = |output| match output {
            Output::Tick(happenings, _) => happenings.iter().map(|h| h.event.name()).collect(),
            _ => Vec::new(),
        };
        self.app.take_outputs().into_iter().flat_map(names).collect()
    }

    /// The messages for the terminal since the outputs were last taken.
    pub fn reports(&mut self) -> String {
        let report =
            |output| if let Output::Message(text) = output { Some(text + "\n") } else { None };
        self.app.take_outputs().into_iter().filter_map(report).collect()
    }
}

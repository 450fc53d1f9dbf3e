//! Plays a sketch both ways round, from several offsets, and far from the origin.
//!
//! A test is written once, facing right, near the origin. A [`Rig`] mirrors and moves the level and
//! the inputs, and turns all that it reports back.

use std::fmt::Debug;
use std::ops::RangeBounds;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use careen::input::{Button, Input};
pub use careen::level::{Kind, Material, Motion, Surface, Vector};
use careen::level::{Level, Outline, Shape};
pub use careen::map::Sketch;
pub use careen::runner::State;
use careen::tuning::Tuning;
use careen::world::{ObjectView, Physics, RunnerView, World};

pub const GRAVITY: f32 = 56.0;
pub const RUN: f32 = 11.0;

/// Which way round, how far along x the level is moved, and how far the start is nudged.
const VARIANTS: [(f32, f32, f32); 6] = [
    (1.0, 0.0, 0.0),
    (-1.0, 0.0, 0.0),
    (1.0, 0.25, 0.137),
    (-1.0, -7.5, 0.411),
    (1.0, 4000.0, 0.29),
    (-1.0, -4000.0, 0.07),
];

pub struct Rig {
    pub world: World,
    side: f32,
    shift: f32,
    /// A different small offset for each variant, from 0 to 0.5.
    pub nudge: f32,
    /// The names of the player's events so far.
    pub events: Vec<&'static str>,
    pub airborne_ticks: u32,
    pub wall_ticks: u32,
    pub highest: f32,
    pub lowest: f32,
}

/// Every variant, starting exactly at the spawn.
pub fn rigs(sketch: Sketch) -> impl Iterator<Item = Rig> {
    tuned_rigs(sketch, Tuning::default())
}

/// Every variant, each starting a little further back than the spawn, at `speed` to the right.
pub fn rigs_at_speed(sketch: Sketch, speed: f32) -> impl Iterator<Item = Rig> {
    rigs(sketch).map(move |mut rig| {
        rig.place([rig.x() - rig.nudge, rig.y()], [speed, 0.0]);
        rig
    })
}

pub fn tuned_rigs(sketch: Sketch, tuning: Tuning) -> impl Iterator<Item = Rig> {
    level_rigs(sketch.build(), tuning)
}

fn fault_file(name: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/movement/faults/{name}.{extension}"))
}

/// Every variant of a map in `faults`.
pub fn fault_rigs(name: &str) -> impl Iterator<Item = Rig> {
    let map = careen::map::load(&fault_file(name, "tmx"), &Default::default()).into_map().unwrap();
    level_rigs((*map.level).clone(), Tuning::default())
}

/// The lines of that map's script, as ticks and buttons.
pub fn fault_script(name: &str) -> Vec<(u32, String)> {
    let script = std::fs::read_to_string(fault_file(name, "txt")).unwrap();
    let lines = script
        .lines()
        .filter(|line| !line.is_empty())
        .map(|line| line.split_once(' ').unwrap_or((line, "")));
    lines.map(|(ticks, buttons)| (ticks.parse().unwrap(), buttons.to_owned())).collect()
}

pub fn level_rigs(level: Level, tuning: Tuning) -> impl Iterator<Item = Rig> {
    let tuning = Arc::new(tuning);
    VARIANTS.into_iter().map(move |(side, shift, nudge)| {
        println!("side {side}, shift {shift}, nudge {nudge}");
        let world =
            World::new(Arc::new(moved(&level, side, shift)), tuning.clone(), Physics::default());
        let (events, height) = (Vec::new(), level.spawn.y);
        Rig {
            world,
            side,
            shift,
            nudge,
            events,
            airborne_ticks: 0,
            wall_ticks: 0,
            highest: height,
            lowest: height,
        }
    })
}

fn moved(level: &Level, side: f32, shift: f32) -> Level {
    let flip = Vector::new(side, 1.0);
    let place = |point: Vector| point * flip + Vector::X * shift;
    let mirror = |outline: &mut Outline, by: &dyn Fn(Vector) -> Vector| {
        outline.points.iter_mut().for_each(|point| *point = by(*point));
        outline.surfaces.iter_mut().for_each(|surface| surface.conveyor *= side);
        if side < 0.0 {
            outline.points.reverse();
            outline.surfaces.reverse();
            outline.surfaces.rotate_left(usize::from(outline.closed));
        }
    };
    let mut level = level.clone();
    level.spawn = place(level.spawn);
    level.terrain.iter_mut().for_each(|outline| mirror(outline, &place));
    for object in &mut level.objects {
        (object.position, object.angle) = (place(object.position), object.angle * side);
        if let Shape::Outlines(outlines) = &mut object.shape {
            outlines.iter_mut().for_each(|outline| mirror(outline, &|point| point * flip));
            if side < 0.0 && matches!(object.kind, Kind::Rope { .. } | Kind::Bridge) {
                outlines[0].points.reverse();
            }
        }
        match &mut object.kind {
            Kind::Mover(motion) | Kind::Hazard { motion: Some(motion), .. } => {
                motion.path.iter_mut().for_each(|point| *point *= flip);
                motion.spin *= side;
            }
            Kind::Crate { hang: Some(hook), .. } => *hook = place(*hook),
            Kind::Pin { motor, .. } => *motor *= side,
            Kind::Rival { range, .. } => *range *= side,
            _ => {}
        }
    }
    level
}

impl Rig {
    fn back(&self, point: Vector) -> Vector {
        Vector::new((point.x - self.shift) * self.side, point.y)
    }

    fn input(&self, buttons: &str) -> Input {
        let button = |word: &str| {
            let word = match (self.side < 0.0, word.contains("left")) {
                (false, _) => word.to_owned(),
                (true, true) => word.replace("left", "right"),
                (true, false) => word.replace("right", "left"),
            };
            Button::ALL.into_iter().find(|button| button.name() == word).expect("a button's name")
        };
        buttons.split_whitespace().map(button).collect()
    }

    /// Moves the runner, and starts the counts again.
    pub fn place(&mut self, [x, y]: [f32; 2], [vx, vy]: [f32; 2]) {
        let feet = Vector::new(x * self.side + self.shift, y);
        self.world.place_player(feet, Vector::new(vx * self.side, vy));
        self.forget();
    }

    /// Starts the counts again.
    pub fn forget(&mut self) {
        self.events.clear();
        (self.airborne_ticks, self.wall_ticks) = (0, 0);
        (self.highest, self.lowest) = (self.y(), self.y());
    }

    /// Holds `buttons`, named as in an input script.
    pub fn hold(&mut self, ticks: u32, buttons: &str) -> &mut Rig {
        let input = self.input(buttons);
        for _ in 0..ticks {
            self.world.step(input);
            let (runner, first_event) = (self.runner(), self.events.len());
            let events = self.world.events().iter().filter(|happening| happening.rival.is_none());
            self.events.extend(events.map(|happening| happening.event.name()));
            self.airborne_ticks += u32::from(runner.floor.is_none());
            self.wall_ticks += u32::from(runner.wall != 0);
            (self.highest, self.lowest) = (self.highest.max(self.y()), self.lowest.min(self.y()));
            if std::env::var_os("CAREEN_TRACE").is_some() {
                let RunnerView { feet, velocity, state, health, .. } = runner;
                let (tick, events) = (self.world.tick(), &self.events[first_event..]);
                println!(
                    "{tick} [{buttons}] {feet:.3} {velocity:.2} {state:?} {health:.0} {events:?}"
                );
            }
            assert_eq!(self.world.breach(), None);
        }
        self
    }

    /// Plays the script of a map in `faults`.
    pub fn play(&mut self, name: &str) -> &mut Rig {
        fault_script(name).iter().fold(self, |rig, (ticks, buttons)| rig.hold(*ticks, buttons))
    }

    pub fn named(&self, name: &str) -> ObjectView {
        let objects = &self.world.level().objects;
        self.object(objects.iter().position(|object| object.name == name).unwrap())
    }

    /// Holds `buttons` until `done`, and returns how many ticks that took.
    #[track_caller]
    pub fn until(&mut self, buttons: &str, done: impl Fn(&Rig) -> bool) -> u32 {
        let ticks = (1..=3000).find(|_| done(self.hold(1, buttons)));
        ticks.unwrap_or_else(|| panic!("it never happened; the runner is {:?}", self.runner()))
    }

    /// Holds `buttons` until the rise ends, and returns how high it went.
    pub fn rise(&mut self, buttons: &str) -> f32 {
        let start = self.y();
        self.highest = start;
        self.until(buttons, |rig| rig.vy() <= 0.0);
        self.highest - start
    }

    pub fn runner(&self) -> RunnerView {
        let view = self.world.player();
        RunnerView {
            feet: self.back(view.feet),
            centre: self.back(view.centre),
            velocity: view.velocity * Vector::new(self.side, 1.0),
            wall: view.wall * self.side as i8,
            ..view
        }
    }

    pub fn object(&self, index: usize) -> ObjectView {
        let view = self.world.object(index);
        let velocity = view.velocity * Vector::new(self.side, 1.0);
        ObjectView {
            position: self.back(view.position),
            angle: view.angle * self.side,
            velocity,
            ..view
        }
    }

    pub fn x(&self) -> f32 {
        self.runner().feet.x
    }

    pub fn y(&self) -> f32 {
        self.runner().feet.y
    }

    pub fn vx(&self) -> f32 {
        self.runner().velocity.x
    }

    pub fn vy(&self) -> f32 {
        self.runner().velocity.y
    }

    pub fn speed(&self) -> f32 {
        self.runner().velocity.length()
    }

    pub fn state(&self) -> State {
        self.runner().state
    }

    pub fn health(&self) -> f32 {
        self.runner().health
    }

    pub fn grounded(&self) -> bool {
        self.runner().floor.is_some()
    }

    pub fn count(&self, event: &str) -> usize {
        self.events.iter().filter(|&&name| name == event).count()
    }

    pub fn saw(&self, event: &str) -> bool {
        self.count(event) > 0
    }
}

#[track_caller]
pub fn within<T: PartialOrd + Debug>(value: T, range: impl RangeBounds<T> + Debug) {
    assert!(range.contains(&value), "{value:?} is not in {range:?}");
}

#[track_caller]
pub fn near(value: f32, expected: f32, tolerance: f32) {
    within(value, expected - tolerance..=expected + tolerance);
}

pub fn tan(degrees: f32) -> f32 {
    degrees.to_radians().tan()
}

/// A long floor whose top is at height 0.
pub fn flat() -> Sketch {
    Sketch::new().block([-60.0, -2.0, 260.0, 0.0])
}

/// A slope through the origin that rises to the right, with the runner on it there.
pub fn slope(degrees: f32) -> Sketch {
    let rise = 60.0 * tan(degrees);
    let resting_height = 0.375 / degrees.to_radians().cos() - 0.375;
    Sketch::new().ground(&[[-60.0, -rise], [60.0, rise]]).spawn(0.0, resting_height)
}

/// A valley with its tip at the origin.
pub fn vee(degrees: f32) -> Sketch {
    let rise = 6.0 * tan(degrees);
    Sketch::new().ground(&[[-6.0, rise], [0.0, 0.0], [6.0, rise]]).spawn(0.0, 1.0)
}

pub fn crate_of(mass: f32) -> Kind {
    Kind::Crate { mass, hang: None }
}

pub fn hazard(damage: f32) -> Kind {
    Kind::Hazard { damage, motion: None }
}

pub fn parked() -> Kind {
    Kind::Mover(Motion::default())
}

pub fn belt(conveyor: f32) -> Surface {
    Surface { conveyor, ..Surface::default() }
}

/// Makes the last object one-way.
pub fn one_way(sketch: Sketch) -> Sketch {
    sketch.with(|object| {
        if let Shape::Outlines(outlines) = &mut object.shape {
            outlines.iter_mut().for_each(|outline| outline.one_way = true);
        }
    })
}

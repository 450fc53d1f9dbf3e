//! Every feel figure, declared once and in a designer's units.
//!
//! The table below makes the struct, its defaults, the limits of the tuning file and
//! `docs/tuning.md`.

mod file;

pub use file::TuningError;

use crate::level::{Material, StableHasher};

/// The simulation's one rate.
pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest whole number of ticks.
pub fn ticks_in(seconds: f32) -> u32 {
    (seconds / TICK).round() as u32
}

/// One key of the tuning file.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Its key.
    pub name: &'static str,
    /// Its line in the manual.
    pub meaning: &'static str,
    /// The least that it may be.
    pub min: f64,
    /// The most that it may be.
    pub max: f64,
    /// A count, which takes no fraction.
    pub whole: bool,
    get: fn(&Tuning) -> f32,
    set: fn(&mut Tuning, f64),
}

impl Parameter {
    /// Its figure in `tuning`.
    pub fn value(&self, tuning: &Tuning) -> f32 {
        (self.get)(tuning)
    }
}

macro_rules! parameters {
    ($(#[doc = $meaning:literal] $name:ident: $type:ident = $default:literal in $min:literal..=$max:literal,)*) => {
        /// Lengths are in tiles, speeds in tiles a second, and masses in runners.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Tuning {
            $(#[doc = $meaning] pub $name: $type,)*
        }

        impl Default for Tuning {
            fn default() -> Tuning {
                Tuning { $($name: $default,)* }
            }
        }

        /// Every key of the tuning file, in order.
        pub const PARAMETERS: &[Parameter] = &[$(Parameter {
            name: stringify!($name),
            meaning: $meaning.trim_ascii(),
            min: $min as f64,
            max: $max as f64,
            whole: matches!(stringify!($type).as_bytes(), b"u32"),
            get: |tuning| tuning.$name as f32,
            set: |tuning, value| tuning.$name = value as $type,
        },)*];
    };
}

parameters! {
    /// Tiles a second, each second.
    gravity: f32 = 56.0 in 1..=300,
    /// Gravity does not speed a fall past this.
    fall_speed: f32 = 30.0 in 1..=90,
    /// The cap on the length of any body's velocity.
    max_speed: f32 = 60.0 in 5..=90,

    /// The speed that running reaches, relative to the floor.
    run_speed: f32 = 11.0 in 1..=60,
    /// Ticks from rest to 95% of run speed, on stone.
    run_up_ticks: u32 = 6 in 2..=120,
    /// Ticks from rest to 95% of run speed, in the air.
    air_run_up_ticks: u32 = 13 in 2..=240,
    /// Speed lost each second in the air with no direction held.
    air_brake: f32 = 18.0 in 0..=300,
    /// The share of gravity that speeds a run downhill.
    downhill_gain: f32 = 0.333 in 0..=1,
    /// The runner follows outward bends up to this many times run speed, and launches above it.
    follow_bends: f32 = 1.5 in 0..=10,
    /// A faster runner stays on a wall or a ceiling that a curve turns it onto.
    track_speed: f32 = 13.0 in 0..=100,
    /// The tallest step that is run over.
    step_height: f32 = 0.25 in 0..=0.5,

    /// Friction on a floor with no direction held.
    idle_friction: f32 = 2.5 in 0..=10,
    /// Friction on a floor in a slide.
    slide_friction: f32 = 0.005 in 0..=10,
    /// Friction on a floor while stunned.
    stunned_friction: f32 = 0.4 in 0..=10,
    /// The friction of crates and seesaws.
    prop_friction: f32 = 0.45 in 0..=10,
    /// What grass multiplies friction by.
    grass_grip: f32 = 1.0 in 0..=4,
    /// What wood multiplies friction by.
    wood_grip: f32 = 1.0 in 0..=4,
    /// What metal multiplies friction by.
    metal_grip: f32 = 0.9 in 0..=4,
    /// What ice multiplies friction by. Running on it is slower to start, too.
    ice_grip: f32 = 0.08 in 0.001..=4,

    /// The peak of a held jump.
    jump_height: f32 = 3.3 in 0.1..=30,
    /// The peak of a one-tick tap. It also sets the speed of every floor jump.
    tap_jump_height: f32 = 1.2 in 0.1..=30,
    /// The rise of a double jump from rest.
    double_jump_height: f32 = 2.3 in 0.1..=30,
    /// Jumps in the air between landings.
    air_jumps: u32 = 1 in 0..=1000,
    /// A double jump zeroes a horizontal speed under this.
    double_jump_settle_speed: f32 = 2.0 in 0..=60,
    /// Ticks after leaving a floor in which a jump still fires.
    coyote_ticks: u32 = 6 in 0..=60,
    /// Ticks for which a press that can do nothing yet is kept.
    buffer_ticks: u32 = 6 in 0..=60,
    /// A press this many ticks before a landing waits for it.
    landing_wait_ticks: u32 = 4 in 0..=10,
    /// Ticks after a mover stops in which a jump still gets its velocity.
    lift_grace_ticks: u32 = 10 in 0..=60,
    /// A floor that rises faster than this throws its rider when it slows.
    throw_off_speed: f32 = 12.0 in 0..=90,
    /// A head that clips a corner by up to this slips round it.
    corner_slip: f32 = 0.3 in 0..=0.37,

    /// Speed when crawling.
    crawl_speed: f32 = 3.0 in 0.5..=30,
    /// Speed lost each second in a slide with the opposite direction held.
    slide_brake: f32 = 30.0 in 0..=300,

    /// The speed of a fall while pressing into a wall.
    wall_slide_speed: f32 = 6.0 in 0..=90,
    /// How far from a wall its jump reaches: the width of the wall sensors.
    wall_reach: f32 = 0.25 in 0.05..=0.7,
    /// Ticks after leaving a wall in which its jump still fires.
    wall_coyote_ticks: u32 = 5 in 0..=60,
    /// The rise of a wall jump from rest.
    wall_jump_height: f32 = 2.2 in 0.1..=30,
    /// The speed of a wall jump along the wall's normal.
    wall_jump_speed: f32 = 11.0 in 0..=60,
    /// The share of upward speed that a wall jump keeps.
    wall_jump_keep: f32 = 0.35 in 0..=1,
    /// Ticks after a wall jump or a spring in which steering cannot cancel it.
    launch_ticks: u32 = 9 in 0..=60,
    /// Feet this close under the top of a wall slip up and over.
    ledge_slip: f32 = 0.5 in 0..=0.7,
    /// The height of the hands, which grab a ledge.
    hand_height: f32 = 1.15 in 0.75..=1.5,

    /// The downward speed of a dive.
    dive_speed: f32 = 40.0 in 1..=90,
    /// The share of what a dive is worth that a slope turns into a slide.
    dive_keep: f32 = 1.0 in 0..=1,
    /// The least slope that turns a dive, in degrees.
    dive_slope: f32 = 20.0 in 1..=50,
    /// How far a dive's impact throws light props from.
    dive_blast_radius: f32 = 3.0 in 0..=10,
    /// The speed at which it throws them.
    dive_blast_speed: f32 = 15.0 in 0..=60,

    /// The least speed of a dodge.
    dodge_speed: f32 = 20.0 in 1..=90,
    /// The length of a dodge, in ticks.
    dodge_ticks: u32 = 10 in 1..=60,
    /// Ticks after a dodge before the next, unless a landing has a drop to take.
    dodge_cooldown_ticks: u32 = 38 in 0..=600,
    /// Ticks after a landing in which a dodge takes over what it is worth.
    landing_dodge_ticks: u32 = 10 in 0..=60,
    /// A smaller drop adds nothing to what a landing is worth.
    least_drop: f32 = 2.0 in 0..=100,

    /// The heaviest crate that can be picked up, or thrown by a dive.
    carry_mass: f32 = 2.0 in 0..=100,
    /// How far from the body a crate can be grabbed.
    grab_reach: f32 = 0.6 in 0.1..=1,
    /// The forward speed of a throw.
    throw_speed: f32 = 14.0 in 0..=60,
    /// The upward speed of a throw.
    throw_lift: f32 = 8.0 in 0..=60,

    /// What all damage is multiplied by.
    damage_taken: f32 = 1.0 in 0..=100,
    /// The load that starts to crush, in body weights.
    crush_load: f32 = 8.0 in 1..=1000,
    /// Damage a second for each body weight over that load.
    crush_damage: f32 = 3.6 in 0..=1000,
    /// Points of crush damage that are forgiven. They drain in a third of a second.
    crush_grace: f32 = 3.0 in 0..=100,
    /// The speed at which a hit throws the runner back.
    knockback_speed: f32 = 12.0 in 0..=60,
    /// Ticks of immunity after a hit.
    immune_ticks: u32 = 45 in 0..=600,
    /// Ticks without control after a hit.
    stun_ticks: u32 = 20 in 0..=600,
    /// Ticks that the runner stays damp after leaving water.
    damp_ticks: u32 = 240 in 1..=3600,
    /// Ticks that frost holds a dry runner. It cannot freeze again for as long.
    frozen_ticks: u32 = 90 in 1..=3600,
    /// Ticks from death to the checkpoint.
    respawn_ticks: u32 = 24 in 1..=600,

    /// The mass of a tile of water. A runner floats with 1 over this submerged.
    water_density: f32 = 1.5 in 0..=10,
    /// The share of its speed that a submerged body loses each second.
    water_drag: f32 = 3.0 in 0..=30,
}

impl Tuning {
    /// What a material multiplies friction by.
    pub fn grip(&self, material: Material) -> f32 {
        match material {
            Material::Stone => 1.0,
            Material::Grass => self.grass_grip,
            Material::Wood => self.wood_grip,
            Material::Metal => self.metal_grip,
            Material::Ice => self.ice_grip,
        }
    }

    /// The speed which, held for one tick and then left to gravity, peaks at `height`.
    pub fn launch_speed(&self, height: f32) -> f32 {
        let half_step = self.gravity * TICK / 2.0;
        (half_step * half_step + 2.0 * self.gravity * height).sqrt() - half_step
    }

    /// The inverse of [`Tuning::launch_speed`].
    pub fn launch_height(&self, speed: f32) -> f32 {
        speed * (speed / self.gravity + TICK) / 2.0
    }

    /// A hash of the figures, the same in every process and build.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = StableHasher::default();
        for parameter in PARAMETERS {
            hasher.numbers(&[parameter.value(self)]);
        }
        hasher.finish()
    }
}

//! How good the contacts are: small trials, each through `World::step`.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::input::{Button, Input};
use crate::level::{Kind, Vector};
use crate::map::Sketch;
use crate::tuning::{TICKS_PER_SECOND, Tuning};
use crate::world::{Physics, World};

const RIGHT: Input = Input::NONE.with(Button::Right);
/// Each trial that depends on where a tick falls is run from this many offsets.
const OFFSETS: u32 = 16;
const FULL_SPEED: f32 = 60.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Quality {
    pub physics: Physics,
    /// Ticks in which the runner or a frictionless crate is knocked off a level path, in 200 flat
    /// tiles at each of four speeds.
    pub runner_bumps: u32,
    pub crate_bumps: u32,
    /// The least share of speed kept from the flat into a 45° ramp, at 20 to 60, allowing for height.
    pub bend_speed_kept: f32,
    /// Tiles, after a minute on a mover at 10 with instant reversals.
    pub mover_drift: f32,
    /// Tiles, in landings at 60 on the flat and in a V.
    pub deepest_penetration: f32,
    /// Throws at 60 that pass a wall 0.1 thick or an oncoming mover 0.25 thick, of `tunnel_trials`.
    pub tunnelled: u32,
    pub tunnel_trials: u32,
    /// The measured load under a resting crate of 20, less 20, as a share of 20.
    pub crush_load_error: f32,
}

struct Trials {
    tuning: Arc<Tuning>,
    physics: Physics,
}

impl Quality {
    pub fn measure(tuning: &Arc<Tuning>, physics: Physics) -> Quality {
        let trials = Trials { tuning: tuning.clone(), physics };
        let speeds = [11.0, 25.0, 40.0, FULL_SPEED];
        Quality {
            physics,
            runner_bumps: speeds.iter().map(|&speed| trials.runner_bumps(speed)).sum(),
            crate_bumps: speeds.iter().map(|&speed| trials.crate_bumps(speed)).sum(),
            bend_speed_kept: trials.bend_speed_kept(),
            mover_drift: trials.mover_drift(),
            deepest_penetration: trials.deepest_penetration(),
            tunnelled: trials.tunnelled(),
            tunnel_trials: 2 * OFFSETS,
            crush_load_error: trials.crush_load_error(),
        }
    }
}

fn flat() -> Sketch {
    Sketch::new().block([-10.0, -2.0, 220.0, 0.0])
}

/// The ticks, of those that 200 tiles take at `speed`, in which `velocity` jumps.
fn bumps(mut world: World, speed: f32, input: Input, velocity: impl Fn(&World) -> Vector) -> u32 {
    world.step(input);
    let ticks = (200.0 / speed * TICKS_PER_SECOND as f32) as u32;
    let is_bump = |_: &u32| {
        let before = velocity(&world);
        world.step(input);
        velocity(&world).y.abs() > 0.1 || velocity(&world).x < before.x - 0.1
    };
    (0..ticks).filter(is_bump).count() as u32
}

impl Trials {
    fn world(&self, sketch: Sketch) -> World {
        World::new(Arc::new(sketch.build()), self.tuning.clone(), self.physics)
    }

    /// The runner at `velocity`, from `feet` and from places up to a tile behind it.
    fn throws(
        &self,
        sketch: Sketch,
        feet: [f32; 2],
        velocity: Vector,
    ) -> impl Iterator<Item = World> {
        let fresh = self.world(sketch);
        (0..OFFSETS).map(move |offset| {
            let mut world = fresh.clone();
            let behind = velocity.normalize() * offset as f32 / OFFSETS as f32;
            world.place_player(Vector::from(feet) - behind, velocity);
            world
        })
    }

    fn runner_bumps(&self, speed: f32) -> u32 {
        let mut world = self.world(flat());
        world.place_player(Vector::ZERO, Vector::X * speed);
        bumps(world, speed, RIGHT, |world| world.player().velocity)
    }

    fn crate_bumps(&self, speed: f32) -> u32 {
        let sketch = flat()
            .spawn(-5.0, 0.0)
            .object(Kind::Crate { mass: 1.0, hang: None }, [0.0, 0.0, 1.0, 1.0])
            .object(Kind::Spring { power: speed }, [0.0, 0.4, 0.1, 0.5])
            .with(|spring| spring.angle = -FRAC_PI_2);
        let tuning = Arc::new(Tuning { prop_friction: 0.0, ..(*self.tuning).clone() });
        let world = Trials { tuning, physics: self.physics }.world(sketch);
        bumps(world, speed, Input::NONE, |world| world.object(0).velocity)
    }

    fn bend_speed_kept(&self) -> f32 {
        let ramp = Sketch::new().ground(&[[-9.0, 0.0], [5.0, 0.0], [45.0, 40.0]]);
        let kept = |speed: f32| {
            self.throws(ramp.clone(), [0.0, 0.0], Vector::X * speed).map(move |mut world| {
                for _ in 0..TICKS_PER_SECOND {
                    if world.player().feet.y < 0.5 {
                        world.step(RIGHT);
                    }
                }
                let runner = world.player();
                (runner.velocity.length_squared() + 2.0 * self.tuning.gravity * runner.feet.y)
                    .sqrt()
                    / speed
            })
        };
        [20.0, 40.0, FULL_SPEED].into_iter().flat_map(kept).fold(f32::INFINITY, f32::min)
    }

    fn mover_drift(&self) -> f32 {
        let mut world = self.world(Sketch::new().mover([-3.0, -0.5, 3.0, 0.0], [5.0, 3.3], 10.0));
        let seat = |world: &World| world.player().feet - world.object(0).position;
        let start = seat(&world);
        (0..60 * TICKS_PER_SECOND).for_each(|_| world.step(Input::NONE));
        seat(&world).distance(start)
    }

    fn deepest_penetration(&self) -> f32 {
        let vee = Sketch::new().ground(&[[-4.0, 8.0], [0.0, 0.0], [4.0, 8.0]]);
        // The feet's height at rest, and how much of a fall below it is depth in a face.
        let vee_cosine = 1.0 / 5f32.sqrt();
        let grounds = [
            (flat(), 0.0, 1.0),
            (vee, crate::runner::RADIUS * (1.0 / vee_cosine - 1.0), vee_cosine),
        ];
        let mut deepest: f32 = 0.0;
        for (ground, rest, cosine) in grounds {
            for mut world in self.throws(ground, [0.0, 5.0], Vector::NEG_Y * FULL_SPEED) {
                for _ in 0..12 {
                    world.step(Input::NONE);
                    deepest = deepest.max((rest - world.player().feet.y) * cosine);
                }
            }
        }
        deepest
    }

    fn tunnelled(&self) -> u32 {
        let wall = flat().block([8.0, 0.0, 8.1, 30.0]);
        let mover = flat().mover([8.0, 0.0, 8.25, 30.0], [-50.0, 0.0], 20.0);
        let throws =
            [wall, mover].map(|sketch| self.throws(sketch, [0.0, 9.0], Vector::X * FULL_SPEED));
        let passes = |mut world: World| {
            (0..15).for_each(|_| world.step(Input::NONE));
            let wall =
                if world.level().objects.is_empty() { 8.0 } else { world.object(0).position.x };
            world.deaths() > 0 || world.player().centre.x > wall
        };
        throws.into_iter().flatten().map(passes).filter(|&passed| passed).count() as u32
    }

    fn crush_load_error(&self) -> f32 {
        const MASS: f32 = 20.0;
        let shaft = flat().block([-2.0, 0.0, -0.52, 4.0]).block([0.52, 0.0, 2.0, 4.0]);
        let mut world =
            self.world(shaft.object(Kind::Crate { mass: MASS, hang: None }, [-0.5, 1.5, 0.5, 2.5]));
        (0..TICKS_PER_SECOND).for_each(|_| world.step(Input::NONE));
        world.player().crush_load / MASS - 1.0
    }
}

//! The trials of quality. Each knows only [`Contender`], and gives None if that offers too little.

use std::sync::Arc;

use super::scenes::{crate_of, stack_pyramid};
use super::{BodyState, Contender, Engine, Play, Scene, Setup};
use crate::input::{Button, Input};
use crate::level::Vector;
use crate::map::Sketch;
use crate::runner::RADIUS;
use crate::tuning::{TICK, TICKS_PER_SECOND, Tuning};

const RIGHT: Input = Input::NONE.with(Button::Right);
/// Each trial that depends on where a tick falls is run from this many offsets.
const OFFSETS: u32 = 16;
pub(super) const TUNNEL_THROWS: u32 = 2 * OFFSETS;
const FULL_SPEED: f32 = 60.0;
const SPEEDS: [f32; 4] = [11.0, 25.0, 40.0, FULL_SPEED];
/// A larger jump in velocity is a bump, in tiles a second.
const BUMP: f32 = 0.1;
/// Nothing is counted while a body finds its floor and its resting height.
const GRACE_TICKS: u32 = 10;
/// A stack that is still awake after this long is given up on.
const MOST_TICKS_AWAKE: u32 = 600;

/// One engine, set up for trials.
pub(super) struct Trials<'a> {
    pub engine: &'a Engine,
    pub setup: Setup,
}

fn flat() -> Sketch {
    Sketch::new().block([-10.0, -2.0, 220.0, 0.0])
}

/// The same, with the player out of the way.
fn bare_floor() -> Sketch {
    flat().spawn(-8.0, 0.0)
}

fn scene(sketch: Sketch, input: Input) -> Scene {
    Scene::new("trial", sketch.build(), Play::Hold(input))
}

/// The ticks in which a body is knocked off a level path, until it has gone `length` tiles or has
/// had the time to at `speed`. It goes by positions, since a controller may report any velocity.
fn bumps(
    contender: &mut dyn Contender,
    [length, speed]: [f32; 2],
    body: impl Fn(&dyn Contender) -> Option<BodyState>,
) -> Option<f32> {
    let start = body(contender)?.position;
    let (mut position, mut velocity, mut bumps) = (start, Vector::ZERO, 0.0);
    for tick in 0..(length / speed / TICK) as u32 {
        contender.play(1);
        let now = body(contender)?.position;
        let before = std::mem::replace(&mut velocity, (now - position) / TICK);
        position = now;
        if position.x - start.x > length {
            break;
        }
        if tick >= GRACE_TICKS && (velocity.y.abs() > BUMP || velocity.x < before.x - BUMP) {
            bumps += 1.0;
        }
    }
    Some(bumps)
}

fn greatest(mut values: impl Iterator<Item = Option<f32>>) -> Option<f32> {
    values.try_fold(0.0, |most: f32, value| Some(most.max(value?)))
}

impl Trials<'_> {
    fn start(&self, scene: &Scene) -> Box<dyn Contender> {
        (self.engine.start)(scene, &self.setup)
    }

    /// The player at `velocity`, from `feet` and from places up to a tile behind it.
    fn throws(
        &self,
        scene: Scene,
        feet: [f32; 2],
        velocity: Vector,
    ) -> impl Iterator<Item = Box<dyn Contender>> {
        (0..OFFSETS).map(move |offset| {
            let behind = velocity.normalize() * offset as f32 / OFFSETS as f32;
            let start = Some((Vector::from(feet) - behind, velocity));
            self.start(&Scene { start, ..scene.clone() })
        })
    }

    fn runner_bumps_on(&self, ground: Sketch, length: f32) -> Option<f32> {
        let scene = scene(ground, RIGHT);
        let run = |speed: f32| {
            let start = Some((Vector::ZERO, Vector::X * speed));
            let mut contender = self.start(&Scene { start, ..scene.clone() });
            bumps(&mut *contender, [length, speed], |contender| contender.player())
        };
        SPEEDS.into_iter().map(run).sum()
    }

    fn crate_bumps_on(&self, ground: Sketch, length: f32) -> Option<f32> {
        let with_crate = ground.spawn(-8.0, 0.0).object(crate_of(1.0), [0.0, 0.0, 1.0, 1.0]);
        let scene = scene(with_crate, Input::NONE);
        let index = scene.level.objects.len() - 1;
        let tuning = Arc::new(Tuning { prop_friction: 0.0, ..(*self.setup.tuning).clone() });
        let slippery = Setup { tuning, ..self.setup };
        let slide = |speed: f32| {
            let thrown = Scene { throws: vec![(index, Vector::X * speed)], ..scene.clone() };
            let mut contender = (self.engine.start)(&thrown, &slippery);
            bumps(&mut *contender, [length, speed], |contender| contender.object(index))
        };
        SPEEDS.into_iter().map(slide).sum()
    }

    pub fn runner_bumps(&self) -> Option<f32> {
        self.runner_bumps_on(flat(), 200.0)
    }

    pub fn crate_bumps(&self) -> Option<f32> {
        self.crate_bumps_on(flat(), 200.0)
    }

    /// Ten parked movers, flush with the ground between them.
    fn seams() -> Sketch {
        let ends = Sketch::new().block([-10.0, -2.0, 12.0, 0.0]).block([90.0, -2.0, 120.0, 0.0]);
        (0..10).fold(ends, |sketch, index| {
            let x = 12.0 + 7.8 * index as f32;
            let mover = sketch.mover([x, -1.0, x + 3.5, 0.0], [0.0, 0.0], 0.0);
            mover.block([x + 3.5, -2.0, x + 7.8, 0.0])
        })
    }

    pub fn runner_seam_bumps(&self) -> Option<f32> {
        self.runner_bumps_on(Trials::seams(), 100.0)
    }

    pub fn crate_seam_bumps(&self) -> Option<f32> {
        self.crate_bumps_on(Trials::seams(), 100.0)
    }

    pub fn bend_speed_kept(&self) -> Option<f32> {
        let ramp = scene(Sketch::new().ground(&[[-9.0, 0.0], [5.0, 0.0], [45.0, 40.0]]), RIGHT);
        let kept = |speed: f32| {
            self.throws(ramp.clone(), [0.0, 0.0], Vector::X * speed).map(move |mut contender| {
                for _ in 0..TICKS_PER_SECOND {
                    if contender.player()?.position.y < 0.5 {
                        contender.play(1);
                    }
                }
                let BodyState { position, velocity, .. } = contender.player()?;
                let lift = 2.0 * self.setup.tuning.gravity * position.y;
                Some((velocity.length_squared() + lift).max(0.0).sqrt() / speed)
            })
        };
        let mut shares = [20.0, 40.0, FULL_SPEED].into_iter().flat_map(kept);
        shares.try_fold(f32::INFINITY, |least, share| Some(least.min(share?)))
    }

    pub fn mover_drift(&self) -> Option<f32> {
        /// The mover's half width: a rider that has drifted further has fallen off.
        const OFF: f32 = 3.0;
        let mover = Sketch::new().mover([-OFF, -0.5, OFF, 0.0], [5.0, 3.3], 10.0);
        let mut contender = self.start(&scene(mover, Input::NONE));
        let seat = |c: &dyn Contender| Some(c.player()?.position - c.object(0)?.position);
        contender.play(GRACE_TICKS);
        let (start, mut drift) = (seat(&*contender)?, 0.0);
        for _ in 0..60 * TICKS_PER_SECOND {
            contender.play(1);
            drift = seat(&*contender).map_or(OFF, |seat| seat.distance(start));
            if drift >= OFF {
                return Some(OFF);
            }
        }
        Some(drift)
    }

    pub fn deepest_penetration(&self) -> Option<f32> {
        let vee = Sketch::new().ground(&[[-4.0, 8.0], [0.0, 0.0], [4.0, 8.0]]);
        // The feet's height at rest, and how much of a fall below it is depth in a face.
        let vee_cosine = 1.0 / 5f32.sqrt();
        let grounds = [(flat(), 0.0, 1.0), (vee, RADIUS * (1.0 / vee_cosine - 1.0), vee_cosine)];
        greatest(grounds.into_iter().flat_map(|(ground, rest, cosine)| {
            let falls =
                self.throws(scene(ground, Input::NONE), [0.0, 5.0], Vector::NEG_Y * FULL_SPEED);
            falls.map(move |mut contender| {
                greatest((0..12).map(|_| {
                    contender.play(1);
                    Some((rest - contender.player()?.position.y) * cosine)
                }))
            })
        }))
    }

    pub fn tunnelled(&self) -> Option<f32> {
        let wall = flat().block([8.0, 0.0, 8.1, 30.0]);
        let mover = flat().mover([8.0, 0.0, 8.25, 30.0], [-50.0, 0.0], 20.0);
        let mut passed = 0.0;
        for (sketch, moves) in [(wall, false), (mover, true)] {
            let scene = scene(sketch, Input::NONE);
            for mut contender in self.throws(scene, [0.0, 9.0], Vector::X * FULL_SPEED) {
                contender.play(15);
                let wall = if moves { contender.object(0)?.position.x } else { 8.0 };
                passed += f32::from(contender.player().is_none_or(|p| p.position.x > wall));
            }
        }
        Some(passed)
    }

    pub fn crush_load_error(&self) -> Option<f32> {
        const MASS: f32 = 20.0;
        let shaft = flat().block([-2.0, 0.0, -0.52, 4.0]).block([0.52, 0.0, 2.0, 4.0]);
        let pressed = shaft.object(crate_of(MASS), [-0.5, 1.5, 0.5, 2.5]);
        let mut contender = self.start(&scene(pressed, Input::NONE));
        contender.play(TICKS_PER_SECOND);
        Some(contender.load()? / MASS - 1.0)
    }

    /// Crates of these masses on top of each other, from the floor up.
    fn tower(ground: Sketch, masses: &[f32]) -> Scene {
        let stacked = (0..).zip(masses).fold(ground, |sketch, (row, &mass)| {
            sketch.object(crate_of(mass), [0.0, row as f32, 1.0, row as f32 + 1.0])
        });
        scene(stacked, Input::NONE)
    }

    /// How far the top of such a tower has come down after five seconds.
    fn sag(&self, masses: &[f32]) -> Option<f32> {
        let mut contender = self.start(&Trials::tower(bare_floor(), masses));
        let start = contender.object(masses.len() - 1)?.position;
        contender.play(5 * TICKS_PER_SECOND);
        Some(start.y - contender.object(masses.len() - 1)?.position.y)
    }

    pub fn mass_ratio_sag(&self) -> Option<f32> {
        self.sag(&[1.0, 100.0])
    }

    pub fn stack_sag(&self) -> Option<f32> {
        self.sag(&[1.0; 10])
    }

    /// On a lift, since a stack that sleeps shows nothing.
    pub fn jitter(&self) -> Option<f32> {
        let ledge = Sketch::new().block([-10.0, -2.0, -6.0, 0.0]).spawn(-8.0, 0.0);
        let lift = ledge.mover([-2.0, -1.0, 12.0, 0.0], [0.0, 20.0], 1.0);
        let scene = scene(stack_pyramid(lift, [0.0, 0.0], 10), Input::NONE);
        let (mut contender, top) = (self.start(&scene), scene.level.objects.len() - 1);
        contender.play(3 * TICKS_PER_SECOND);
        let squares = (0..TICKS_PER_SECOND).map(|_| {
            contender.play(1);
            Some(contender.object(top)?.velocity.distance_squared(contender.object(0)?.velocity))
        });
        Some((squares.sum::<Option<f32>>()? * TICK).sqrt())
    }

    pub fn joint_gap(&self) -> Option<f32> {
        const LINKS: usize = 10;
        let height = 20.0;
        let links = (0..LINKS).fold(bare_floor(), |sketch, link| {
            let (x, mass) = (link as f32, if link + 1 == LINKS { 20.0 } else { 1.0 });
            sketch.object(crate_of(mass), [x - 0.1, height - 0.1, x + 1.1, height + 0.1])
        });
        let chain = (0..LINKS).fold(links, |sketch, link| sketch.pin([link as f32, height], 0.0));
        let mut contender = self.start(&scene(chain, Input::NONE));
        greatest((0..3 * TICKS_PER_SECOND).map(|_| {
            contender.play(1);
            let end = |link: usize, side: f32| {
                let body = contender.object(link)?;
                Some(body.position + Vector::from_angle(body.angle) * side / 2.0)
            };
            greatest((1..LINKS).map(|link| Some(end(link - 1, 1.0)?.distance(end(link, -1.0)?))))
        }))
    }

    pub fn ticks_to_sleep(&self) -> Option<f32> {
        let dropped = stack_pyramid(bare_floor(), [0.0, 0.5], 6);
        let mut contender = self.start(&scene(dropped, Input::NONE));
        let mut ticks = 0;
        while ticks < MOST_TICKS_AWAKE && !contender.object(0)?.asleep {
            contender.play(1);
            ticks += 1;
        }
        Some(ticks as f32)
    }
}

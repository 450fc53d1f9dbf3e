//! The animated avatar that stands for the player, a rival or a ghost.

mod pose;
mod scarf;
mod skeleton;

use std::f32::consts::TAU;

pub use pose::cadence;
pub use skeleton::{Outfit, Skeleton};

use super::palette::Palette;
use crate::game::paint::{Color, Painter, Transform, v};
use crate::geometry::wrapped;
use crate::level::Vector;
use crate::runner::{Event, HEIGHT, State, WIDTH};
use crate::tuning::TICK;
use crate::world::RunnerView;
use pose::{Doing, Pose};
use scarf::Scarf;

const RADIUS: f32 = WIDTH / 2.0;
/// A move of more tiles than this in one tick is a respawn, a click or a seek.
const TELEPORT: f32 = 2.5;
const SOMERSAULT_SECONDS: f32 = 0.36;

/// The avatar at one tick.
#[derive(Clone, Copy, Debug, Default)]
struct Still {
    skeleton: Skeleton,
    scarf: Scarf,
    centre: Vector,
}

#[derive(Clone, Debug, Default)]
pub struct Avatar {
    runner: RunnerView,
    before: Still,
    now: Still,
    pose: Pose,
    /// The pose that was asked for last tick. `pose` closes on it after each change of move.
    aim: Pose,
    /// -1 to 1, passing through the middle as it turns.
    facing: f32,
    /// How far the whole figure is turned to keep its feet on a wall or a ceiling, in radians.
    roll: f32,
    stride: f32,
    acceleration: f32,
    time: f32,
    /// The share by which it is taller than at rest.
    stretch: f32,
    /// Each runs from 1 to 0.
    somersault: f32,
    throw: f32,
    /// While it lasts the avatar looks away from the wall, whichever way is held.
    kick: f32,
}

impl Avatar {
    pub fn new(runner: &RunnerView) -> Avatar {
        let mut avatar = Avatar { runner: *runner, facing: runner.facing, ..Avatar::default() };
        avatar.pose = Pose::of(avatar.doing(runner));
        avatar.aim = avatar.pose;
        let skeleton = Skeleton::new(&avatar.pose, avatar.placement(runner));
        let scarf = Scarf::new(skeleton.neck, runner);
        avatar.now = Still { skeleton, scarf, centre: runner.centre };
        avatar.before = avatar.now;
        avatar
    }

    pub fn runner(&self) -> &RunnerView {
        &self.runner
    }

    pub fn skeleton(&self) -> Skeleton {
        self.now.skeleton
    }

    pub fn centre(&self, blend: f32) -> Vector {
        self.before.centre.lerp(self.now.centre, blend)
    }

    /// Enlarges it about the point at which it stands.
    pub fn grown(&self, growth: f32, blend: f32) -> Transform {
        let up = self.runner.floor.map_or(Vector::Y, |floor| floor.normal);
        let pivot = self.centre(blend) - up * self.runner.centre.distance(self.runner.feet);
        Transform::at(pivot * (1.0 - growth)).scaled(growth, growth)
    }

    /// Whether `runner` is too far away to have moved there.
    pub fn is_left_behind(&self, runner: &RunnerView) -> bool {
        self.runner.feet.distance(runner.feet) > TELEPORT
    }

    pub fn react(&mut self, event: Event) {
        match event {
            Event::Jump | Event::Dive => self.stretch = 0.24,
            Event::WallJump => (self.stretch, self.kick) = (0.24, 1.0),
            Event::DoubleJump => self.somersault = 1.0,
            Event::Land { speed, .. } => self.stretch = -(speed / 60.0).clamp(0.08, 0.38),
            Event::Throw { .. } => self.throw = 1.0,
            _ => {}
        }
    }

    /// Moves on by a tick. `grip` is the centre of what it carries.
    pub fn follow(&mut self, runner: &RunnerView, grip: Option<Vector>) {
        if self.is_left_behind(runner) {
            *self = Avatar::new(runner);
            return;
        }
        self.kick = (self.kick - TICK / 0.2).max(0.0);
        let facing = if self.kick > 0.0 { runner.velocity.x.signum() } else { runner.facing };
        let runner = &RunnerView { facing, ..*runner };
        let gain = (runner.velocity.x - self.runner.velocity.x) / TICK;
        self.acceleration += (gain - self.acceleration) * 0.25;
        self.time += TICK;
        self.facing += (heading(runner) - self.facing).clamp(-0.55, 0.55);
        self.stretch *= 0.83;
        let (upright, haste) = match runner.floor {
            Some(floor) if runner.is_on_track() => (incline(floor.normal), 0.85),
            Some(_) => (0.0, 0.3),
            None => (0.0, 0.15),
        };
        self.roll = wrapped(self.roll + wrapped(upright - self.roll, TAU) * haste, TAU);
        self.throw = (self.throw - TICK / 0.25).max(0.0);
        let spinning = runner.state == State::Air && grip.is_none();
        let spun = if spinning { TICK / SOMERSAULT_SECONDS } else { 1.0 };
        self.somersault = (self.somersault - spun).max(0.0);

        let doing = self.doing(runner);
        self.stride = (self.stride + pose::cadence(doing.velocity.length()) * TICK).fract();
        let tucked = (self.somersault * 3.0).min(1.0);
        let mut aim = Pose::of(doing).toward(pose::TUCK, tucked);
        aim.hands = aim.toward(pose::THROW, self.throw * 2.0).hands;
        if matches!(runner.state, State::Idle | State::Run) {
            aim.hands = aim.toward(pose::BRACE, runner.strain * 4.0).hands;
        }
        if let Some(grip) = grip {
            let toward =
                ((grip - self.now.skeleton.neck) * v(heading(runner), 1.0)).clamp_length_max(0.45);
            aim.hands = [toward + toward.perp() * 0.3, toward - toward.perp() * 0.3];
        }
        // Within one move the pose keeps exact step, so feet do not slip. Between moves it eases.
        if runner.state == self.runner.state && runner.state == State::Run {
            self.pose = self.pose.shifted(self.aim, aim, 1.0);
            self.pose.tilt -= aim.tilt - self.aim.tilt;
        }
        (self.pose, self.aim) = (self.pose.toward(aim, 0.36), aim);

        self.before = self.now;
        self.now.skeleton = Skeleton::new(&self.pose, self.placement(runner));
        self.now.scarf.follow(self.now.skeleton.neck, runner);
        (self.now.centre, self.runner) = (runner.centre, *runner);
    }

    /// `halo` outlines it, for backdrops that may be as dark as it is.
    pub fn draw(&self, painter: &mut Painter, blend: f32, outfit: &Outfit, halo: Option<Color>) {
        let skeleton = self.before.skeleton.toward(&self.now.skeleton, blend);
        if let Some(color) = halo {
            skeleton.draw(painter, &Outfit::plain(color), (1.3 * painter.pixel()).max(0.04));
        }
        self.before.scarf.toward(&self.now.scarf, blend).draw(painter, outfit.scarf);
        skeleton.draw(painter, outfit, 0.0);
    }

    /// Stars when it is stunned, ice when it is frozen, and marks of strain under a load.
    pub fn draw_condition(&self, painter: &mut Painter, blend: f32, palette: &Palette) {
        let (runner, centre) = (&self.runner, self.centre(blend));
        if runner.state == State::Frozen {
            painter.within(Transform::at(centre).turned(runner.angle), |painter| {
                let block = [(-0.3, -0.8), (0.34, -0.78), (0.52, -0.3), (0.46, 0.6), (0.1, 0.88)];
                let block =
                    block.into_iter().chain([(-0.42, 0.7), (-0.52, -0.2)]).map(Vector::from);
                painter.fill(block.clone(), palette.frost.mix(palette.water, 0.35).faded(0.9));
                painter.outline(block, 0.05, palette.frost);
                painter.line([v(-0.33, 0.2), v(-0.28, 0.58)], 0.06, Color::WHITE);
            });
        }
        if runner.state == State::Stunned {
            let above = self.before.skeleton.head.lerp(self.now.skeleton.head, blend) + v(0.0, 0.4);
            for star in 0..3 {
                let orbit = Vector::from_angle(self.time * 9.0 + star as f32 * TAU / 3.0);
                super::objects::sparkle(painter, above + orbit * v(0.38, 0.1), 0.15, palette.gem);
            }
        }
        if runner.strain > 0.0 && runner.state != State::Dead {
            let color = palette.gem.mix(palette.hazard, runner.strain).faded(runner.strain * 3.0);
            let throb = 0.05 * (self.time * 40.0).sin();
            for ray in [(-1.0, 0.5), (-1.0, 0.0), (-1.0, -0.5), (1.0, 0.5), (1.0, 0.0), (1.0, -0.5)]
            {
                let ends = [0.65, 0.8 + 0.35 * runner.strain].map(|length| length + throb);
                painter.taper(ends.map(|l| centre + Vector::from(ray) * l), [0.04, 0.11], color);
            }
        }
    }

    fn doing(&self, runner: &RunnerView) -> Doing {
        let forward = heading(runner);
        let floor_velocity = runner.floor.map_or(Vector::ZERO, |floor| floor.velocity);
        let tumbling = matches!(runner.state, State::Frozen | State::Dead);
        let floor = runner.floor.filter(|_| !tumbling);
        Doing {
            // The capsule stays low in the air where there is no room to stand.
            state: if runner.crouched && runner.state == State::Air {
                State::Slide
            } else {
                runner.state
            },
            velocity: Vector::from_angle(-self.roll).rotate(runner.velocity - floor_velocity)
                * v(forward, 1.0),
            acceleration: if runner.is_on_track() { 0.0 } else { self.acceleration * forward },
            slope: floor.map(|floor| wrapped(incline(floor.normal) - self.roll, TAU) * forward),
            pushing: runner.state == State::Run
                && !runner.is_on_track()
                && f32::from(runner.wall) == forward,
            stride: self.stride,
            time: self.time,
        }
    }

    /// From the pose's coordinates to the level's.
    fn placement(&self, runner: &RunnerView) -> Transform {
        let about = |height: f32, angle: f32| {
            Transform::at(v(0.0, height)).turned(angle).of(Transform::at(v(0.0, -height)))
        };
        let tumbling = runner.angle != 0.0 && !runner.crouched;
        let feet = if tumbling { runner.centre - v(0.0, HEIGHT / 2.0) } else { runner.feet };
        let tremble = runner.strain * 0.03 * (self.time * 70.0).sin();
        let height = 1.0 + self.stretch;
        let spin = TAU * self.somersault.powf(1.4);
        // The capsule stays upright, so the feet go to the point of it that touches the track.
        let (up, half_spine) =
            (Vector::from_angle(self.roll).perp(), runner.centre.y - runner.feet.y - RADIUS);
        let rolled = v(0.0, RADIUS + half_spine) - up * (RADIUS + half_spine * up.y.abs());
        Transform::at(feet + rolled + v(tremble, 0.0))
            .turned(self.roll)
            .of(about(HEIGHT / 2.0, runner.angle))
            .scaled(self.facing / height.sqrt(), 1.0)
            .of(about(RADIUS, self.pose.tilt))
            .scaled(1.0, height)
            .of(about(HEIGHT / 2.0, spin))
    }
}

/// The angle of a floor, counter-clockwise from level.
fn incline(normal: Vector) -> f32 {
    (-normal.x).atan2(normal.y)
}

/// The way the avatar looks: toward a wall that it holds, and along a slide.
fn heading(runner: &RunnerView) -> f32 {
    let along = runner.velocity.x - runner.floor.map_or(0.0, |floor| floor.velocity.x);
    match runner.state {
        _ if runner.is_on_track() => 1.0_f32.copysign(runner.facing),
        State::WallSlide | State::Hang if runner.wall != 0 => f32::from(runner.wall),
        State::Slide | State::Dodge if along.abs() > 2.0 => along.signum(),
        _ => 1.0_f32.copysign(runner.facing),
    }
}

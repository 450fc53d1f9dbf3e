//! A pose for each thing that a runner does.
//!
//! Poses face right, with the origin between the feet. Pairs list the far limb first.

use std::f32::consts::TAU;

use crate::game::paint::v;
use crate::level::Vector;
use crate::runner::State;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    pub hip: Vector,
    /// Radians forward, of the back from upright.
    pub lean: f32,
    /// Radians forward, of the head from upright.
    pub nod: f32,
    /// Radians backward, of the whole avatar.
    pub tilt: f32,
    pub feet: [Vector; 2],
    /// From the shoulder.
    pub hands: [Vector; 2],
}

/// What a pose depends on, mirrored so that forward is to the right.
#[derive(Clone, Copy, Debug)]
pub struct Doing {
    pub state: State,
    /// Relative to the floor, if there is one.
    pub velocity: Vector,
    /// Tiles a second, each second, forward.
    pub acceleration: f32,
    /// Radians uphill.
    pub slope: Option<f32>,
    pub pushing: bool,
    /// The share of the stride that is done.
    pub stride: f32,
    /// Seconds.
    pub time: f32,
}

impl Pose {
    /// `self + (to - from) * share`, part by part.
    pub fn shifted(self, from: Pose, to: Pose, share: f32) -> Pose {
        let pair = |own: [Vector; 2], from: [Vector; 2], to: [Vector; 2]| {
            [0, 1].map(|i| own[i] + (to[i] - from[i]) * share)
        };
        Pose {
            hip: self.hip + (to.hip - from.hip) * share,
            lean: self.lean + (to.lean - from.lean) * share,
            nod: self.nod + (to.nod - from.nod) * share,
            tilt: self.tilt + (to.tilt - from.tilt) * share,
            feet: pair(self.feet, from.feet, to.feet),
            hands: pair(self.hands, from.hands, to.hands),
        }
    }

    pub fn toward(self, other: Pose, share: f32) -> Pose {
        self.shifted(self, other, share.clamp(0.0, 1.0))
    }

    pub fn of(doing: Doing) -> Pose {
        let pose = match doing.state {
            State::Idle | State::Run if doing.pushing => push(doing),
            State::Idle | State::Run => on_foot(doing),
            State::Crouch => crouch(doing),
            State::Slide => Pose { tilt: doing.slope.unwrap_or(0.0), ..SLIDE },
            State::Air => airborne(doing),
            State::WallSlide => WALL_SLIDE,
            State::Hang => HANG.toward(HANG_SWAYED, 0.5 + 0.5 * (doing.time * 2.6).sin()),
            State::Swing => swing(doing),
            State::Climb => CLIMB,
            State::Dive => {
                Pose { tilt: doing.velocity.x.atan2(-doing.velocity.y).clamp(-0.7, 0.7), ..DIVE }
            }
            State::Dodge => DODGE,
            State::Stunned => STUNNED.toward(SPRAWL, 0.3 + 0.3 * (doing.time * 22.0).sin()),
            State::Frozen => FROZEN,
            State::Dead => SPRAWL,
        };
        doing.slope.map_or(pose, |slope| pose.on_slope(slope))
    }

    /// Puts the feet on a floor that the capsule touches from the side.
    fn on_slope(mut self, slope: f32) -> Pose {
        let left_over = (slope - self.tilt).clamp(-0.9, 0.9);
        let gap = super::RADIUS * (1.0 / left_over.cos() - 1.0);
        self.hip.y -= gap + 0.08 * left_over.abs();
        for foot in &mut self.feet {
            foot.x *= left_over.cos();
            foot.y += foot.x * left_over.tan() - gap;
        }
        self
    }
}

/// The legs trail on the way down, and are thrown forward on the way up.
fn swing(doing: Doing) -> Pose {
    let (ahead, rise) = (doing.velocity.x, doing.velocity.y);
    let arc = (rise / ahead.abs().max(4.0)).atan() * (ahead / 6.0).clamp(-1.0, 1.0);
    let mut pose = SWING.toward(SWING_KICK, 0.3 + arc + ahead / 40.0);
    // The avatar tilts about its feet, and a swing is about the hands.
    pose.tilt = 0.6 * arc;
    let shift = v(0.8 * pose.tilt.tan(), 0.0);
    pose.hip += shift;
    pose.feet = pose.feet.map(|foot| foot + shift);
    pose
}

/// Strides a second, at a speed in tiles a second.
pub fn cadence(speed: f32) -> f32 {
    (1.3 + speed * 0.15).min(4.4)
}

const fn pose(hip: Vector, lean: f32, nod: f32, feet: [Vector; 2], hands: [Vector; 2]) -> Pose {
    Pose { hip, lean, nod, tilt: 0.0, feet, hands }
}

const STAND: Pose = pose(
    v(-0.02, 0.65),
    0.05,
    0.0,
    [v(0.15, 0.0), v(-0.15, 0.0)],
    [v(0.14, -0.42), v(-0.1, -0.43)],
);
const SKID: Pose =
    pose(v(-0.1, 0.5), -0.3, 0.0, [v(0.42, 0.0), v(0.02, 0.0)], [v(0.36, -0.05), v(-0.38, -0.12)]);
const CROUCH: Pose =
    pose(v(-0.2, 0.27), 1.05, 0.25, [v(0.14, 0.0), v(-0.14, 0.0)], [v(0.22, -0.38), v(0.05, -0.4)]);
const SLIDE: Pose = pose(
    v(0.04, 0.24),
    -0.95,
    -0.2,
    [v(0.42, 0.03), v(0.68, 0.04)],
    [v(0.42, 0.2), v(-0.32, -0.3)],
);
const RISE: Pose =
    pose(v(0.0, 0.68), 0.08, -0.15, [v(0.2, 0.36), v(-0.16, 0.0)], [v(-0.3, -0.3), v(0.33, 0.2)]);
const LEAP: Pose =
    pose(v(0.0, 0.68), 0.3, 0.05, [v(0.42, 0.3), v(-0.56, 0.3)], [v(-0.42, -0.08), v(0.36, 0.0)]);
const FALL: Pose =
    pose(v(0.0, 0.68), 0.06, 0.3, [v(0.2, 0.03), v(-0.2, 0.2)], [v(0.38, 0.18), v(-0.38, 0.22)]);
pub const TUCK: Pose =
    pose(v(-0.14, 0.6), 0.75, 1.2, [v(0.06, 0.38), v(0.0, 0.34)], [v(0.08, -0.33), v(0.02, -0.36)]);
pub const THROW: Pose =
    pose(v(0.04, 0.6), 0.45, 0.1, [v(0.3, 0.0), v(-0.36, 0.04)], [v(0.45, 0.2), v(0.47, 0.08)]);
pub const BRACE: Pose = Pose { hands: [v(0.27, 0.42), v(-0.25, 0.42)], ..STAND };
const WALL_SLIDE: Pose = pose(
    v(-0.06, 0.62),
    0.06,
    -0.25,
    [v(0.27, 0.42), v(0.26, 0.05)],
    [v(0.35, 0.32), v(-0.3, -0.25)],
);
const HANG: Pose =
    pose(v(0.02, 0.54), 0.1, -0.3, [v(0.27, 0.16), v(0.08, -0.14)], [v(0.42, 0.26), v(0.36, 0.24)]);
const HANG_SWAYED: Pose = Pose { feet: [v(0.27, 0.16), v(-0.04, -0.13)], ..HANG };
const SWING: Pose =
    pose(v(-0.12, 0.55), 0.05, -0.25, [v(-0.02, 0.08), v(-0.3, 0.1)], [v(0.1, 0.42), v(0.1, 0.22)]);
const SWING_KICK: Pose =
    pose(v(0.06, 0.58), -0.35, -0.2, [v(0.62, 0.4), v(0.5, 0.16)], [v(0.1, 0.42), v(0.1, 0.22)]);
const CLIMB: Pose =
    pose(v(-0.02, 0.62), 0.75, 0.2, [v(0.3, 0.4), v(-0.14, 0.0)], [v(0.2, -0.42), v(0.1, -0.45)]);
const DIVE: Pose =
    pose(v(0.0, 0.68), 0.12, 0.55, [v(0.05, 0.36), v(0.0, -0.04)], [v(0.16, 0.46), v(-0.26, 0.4)]);
const DODGE: Pose =
    pose(v(-0.08, 0.62), 1.1, 0.4, [v(0.0, 0.26), v(-0.74, 0.4)], [v(-0.44, 0.14), v(-0.47, 0.0)]);
const STUNNED: Pose =
    pose(v(0.05, 0.58), -0.45, -0.6, [v(0.36, 0.1), v(0.08, 0.0)], [v(0.42, 0.14), v(0.3, -0.2)]);
const FROZEN: Pose =
    pose(v(0.0, 0.66), -0.05, -0.2, [v(0.16, 0.1), v(-0.16, 0.03)], [v(0.26, 0.1), v(-0.24, -0.3)]);
const SPRAWL: Pose =
    pose(v(0.0, 0.64), -0.3, -0.7, [v(0.36, 0.12), v(-0.28, 0.05)], [v(0.4, 0.25), v(-0.42, 0.12)]);

fn on_foot(doing: Doing) -> Pose {
    let breath = (doing.time * 2.4).sin();
    let standing = Pose { hip: STAND.hip + v(0.0, 0.012 * breath), nod: 0.04 * breath, ..STAND };
    let speed = doing.velocity.length();
    let coasting = doing.state == State::Idle;
    if coasting || doing.velocity.x < -1.0 {
        // Stopping, or on ice and turning round.
        let skid = if coasting { SKID } else { run(doing, 9.0) };
        return standing.toward(skid, speed / 4.0);
    }
    standing.toward(run(doing, speed), speed / 2.0)
}

fn run(doing: Doing, speed: f32) -> Pose {
    let effort = (speed / 11.0).clamp(0.25, 1.0);
    let sprint = ((speed - 13.0) / 14.0).clamp(0.0, 1.0);
    // A planted foot moves back exactly as fast as the floor does.
    let reach = 0.35 + 0.45 * effort;
    let planted = (reach * cadence(speed) / speed.max(0.1)).clamp(0.1, 0.55);
    let foot = |phase: f32| {
        let (touch, leave) = (v(0.45 * reach, 0.0), v(-0.55 * reach, 0.0));
        if phase < planted {
            return touch.lerp(leave, phase / planted);
        }
        let swing = [v(-0.95, 0.5), v(-0.35, 0.75), v(0.95, 0.38)].map(|point| point * effort);
        bezier([leave, swing[0], swing[1], swing[2], touch], (phase - planted) / (1.0 - planted))
    };
    let phases = [doing.stride, (doing.stride + 0.5).fract()];
    let hand = |phase: f32| {
        let swing = -((phase + 0.08) * TAU).cos() * effort;
        let pumping = v(0.03 + 0.33 * swing, -0.27 + 0.1 * swing + 0.1 * swing * swing);
        pumping.lerp(v(-0.45, -0.06 + 0.05 * swing), sprint)
    };
    let bounce = -((doing.stride - planted / 2.0) * 2.0 * TAU).cos() * 0.04 * effort;
    let surge = (doing.acceleration / 220.0).clamp(-0.3, 0.3);
    let lean = 0.1 + 0.26 * effort + 0.42 * sprint + surge;
    Pose {
        hip: v(0.02, 0.62 - 0.05 * sprint + bounce),
        lean,
        nod: lean * 0.3,
        tilt: doing.slope.unwrap_or(0.0) * (0.3 + 0.6 * sprint),
        feet: phases.map(foot),
        hands: phases.map(hand),
    }
}

fn push(doing: Doing) -> Pose {
    let walking = run(doing, 4.0);
    let feet = walking.feet.map(|foot| foot - v(0.25, 0.0));
    pose(v(-0.16, 0.58), 0.5, 0.3, feet, [v(0.3, 0.05), v(0.3, -0.08)])
}

fn crouch(doing: Doing) -> Pose {
    let step = Vector::from_angle(-doing.stride * TAU) * doing.velocity.length().min(2.0) * 0.07;
    let (far, near) = (step.with_y(step.y.max(0.0)), -step.with_y(step.y.min(0.0)));
    let Pose { feet, hands, .. } = CROUCH;
    Pose {
        tilt: doing.slope.unwrap_or(0.0) * 0.7,
        feet: [feet[0] + far, feet[1] + near],
        hands: [hands[0] + near, hands[1] + far],
        ..CROUCH
    }
}

fn airborne(doing: Doing) -> Pose {
    let Vector { x: forward, y: upward } = doing.velocity;
    let rising = RISE.toward(LEAP, forward / 12.0);
    let mut pose = rising.toward(FALL, (2.0 - upward) / (14.0 + forward.abs() * 0.5));
    let flail = (doing.time * 17.0).sin() * 0.06 * (-upward / 30.0).clamp(0.0, 1.0);
    pose.hands = [pose.hands[0] + v(0.0, flail), pose.hands[1] - v(0.0, flail)];
    pose.lean += (forward / 90.0).clamp(-0.2, 0.4);
    pose
}

fn bezier(mut points: [Vector; 5], share: f32) -> Vector {
    for count in (1..points.len()).rev() {
        for i in 0..count {
            points[i] = points[i].lerp(points[i + 1], share);
        }
    }
    points[0]
}

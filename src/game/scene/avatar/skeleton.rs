//! A pose worked out joint by joint, and dressed as a courier.

use super::pose::Pose;
use crate::game::paint::{Color, Painter, Transform, arc, rounded, v};
use crate::game::scene::palette::Palette;
use crate::level::{Bounds, Vector};

const LEG: f32 = 0.325;
const ARM: f32 = 0.24;
const BACK: f32 = 0.42;
const HEAD: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Outfit {
    pub body: Color,
    /// The limbs on the far side.
    pub shade: Color,
    pub face: Color,
    pub bag: Color,
    pub scarf: Color,
    /// A rival's helmet has spikes, so that colour alone does not tell it from the player.
    pub spiked: bool,
}

impl Outfit {
    pub fn courier(palette: &Palette) -> Outfit {
        let (body, face) = (palette.runner, palette.runner_light);
        let (shade, bag) = (body.mix(palette.distance, 0.3), face.mix(palette.gem, 0.45));
        Outfit { body, shade, face, bag, scarf: palette.accent, spiked: false }
    }

    pub fn rival(palette: &Palette) -> Outfit {
        let (body, shade) = (palette.hazard.darker(0.25), palette.hazard.darker(0.5));
        let (face, scarf) = (palette.runner, palette.runner);
        Outfit { body, shade, face, bag: palette.runner, scarf, spiked: true }
    }

    pub fn plain(color: Color) -> Outfit {
        Outfit { body: color, shade: color, face: color, bag: color, scarf: color, spiked: false }
    }
}

/// Joints in the level's coordinates. Pairs list the far limb first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Skeleton {
    pub hip: Vector,
    pub neck: Vector,
    pub head: Vector,
    /// Where the face points. It is short in the middle of a turn.
    gaze: Vector,
    crown: Vector,
    /// Knee, ankle and toe.
    legs: [[Vector; 3]; 2],
    /// Elbow and hand.
    arms: [[Vector; 2]; 2],
}

impl Skeleton {
    /// `place` takes the pose's coordinates to the level's.
    pub fn new(pose: &Pose, place: Transform) -> Skeleton {
        let spine = Vector::from_angle(-pose.lean).perp();
        let (neck, gaze) = (pose.hip + spine * BACK, Vector::from_angle(-pose.nod));
        let shoulder = neck - spine * 0.07;
        let leg = |foot: Vector| {
            let [knee, ankle] = reach(pose.hip, foot + v(0.0, 0.055), LEG, 1.0);
            // A planted foot lies flat, and a lifted one hangs square to its shin.
            let hanging = (ankle - knee).normalize_or_zero().perp();
            let toe = Vector::X.lerp(hanging, (foot.y * 6.0).clamp(0.0, 1.0)) * 0.12;
            [knee, ankle, ankle + toe].map(|joint| place.apply(joint))
        };
        let arm =
            |hand: Vector| reach(shoulder, shoulder + hand, ARM, -1.0).map(|j| place.apply(j));
        let direction = |local: Vector| place.apply(local) - place.origin;
        Skeleton {
            hip: place.apply(pose.hip),
            neck: place.apply(neck),
            head: place
                .apply(neck + (spine + gaze.perp()).normalize_or_zero() * 0.21 + gaze * 0.02),
            gaze: direction(gaze),
            crown: direction(gaze.perp()).normalize_or_zero(),
            legs: pose.feet.map(leg),
            arms: pose.hands.map(arm),
        }
    }

    pub fn toward(&self, other: &Skeleton, share: f32) -> Skeleton {
        fn limbs<const N: usize>(
            a: [[Vector; N]; 2],
            b: [[Vector; N]; 2],
            t: f32,
        ) -> [[Vector; N]; 2] {
            [0, 1].map(|limb| std::array::from_fn(|joint| a[limb][joint].lerp(b[limb][joint], t)))
        }
        Skeleton {
            hip: self.hip.lerp(other.hip, share),
            neck: self.neck.lerp(other.neck, share),
            head: self.head.lerp(other.head, share),
            gaze: self.gaze.lerp(other.gaze, share),
            crown: self.crown.lerp(other.crown, share),
            legs: limbs(self.legs, other.legs, share),
            arms: limbs(self.arms, other.arms, share),
        }
    }

    /// `swell` thickens every part, to draw an outline behind the avatar.
    pub fn draw(&self, painter: &mut Painter, outfit: &Outfit, swell: f32) {
        let spine = (self.neck - self.hip).normalize_or_zero();
        let shoulder = self.neck - spine * 0.07;
        let limb = |painter: &mut Painter, ends: [Vector; 2], widths: [f32; 2], color: Color| {
            painter.taper(ends, widths.map(|width| width + 2.0 * swell), color);
        };
        let leg = |painter: &mut Painter, [knee, ankle, toe]: [Vector; 3], color: Color| {
            limb(painter, [self.hip, knee], [0.2, 0.15], color);
            limb(painter, [knee, ankle], [0.15, 0.1], color);
            limb(painter, [ankle, toe], [0.12, 0.1], color);
        };
        let arm = |painter: &mut Painter, [elbow, hand]: [Vector; 2], color: Color| {
            limb(painter, [shoulder, elbow], [0.135, 0.11], color);
            limb(painter, [elbow, hand], [0.11, 0.09], color);
            painter.circle(hand, 0.055 + swell, outfit.face);
        };
        arm(painter, self.arms[0], outfit.shade);
        leg(painter, self.legs[0], outfit.shade);
        let forward = -spine.perp() * self.gaze.perp_dot(self.crown);
        painter.within(Transform { x: forward, y: spine, origin: self.hip }, |painter| {
            let bag = Bounds { min: v(-0.33, 0.03), max: v(-0.05, 0.37) };
            painter.fill(rounded(bag.grown(swell), 0.07), outfit.bag);
            painter.line([v(-0.3, 0.25), v(-0.1, 0.25)], 0.035, outfit.bag.mix(outfit.body, 0.45));
        });
        leg(painter, self.legs[1], outfit.body);
        limb(painter, [self.hip + spine * 0.03, shoulder - spine * 0.03], [0.25, 0.3], outfit.body);
        self.draw_head(painter, outfit, swell);
        let collar = [self.neck - forward * 0.09 + spine * 0.02, self.neck + forward * 0.09];
        limb(painter, collar, [0.15, 0.14], outfit.scarf);
        arm(painter, self.arms[1], outfit.body);
    }

    fn draw_head(&self, painter: &mut Painter, outfit: &Outfit, swell: f32) {
        painter.circle(self.head, HEAD + swell, outfit.body);
        let at = |x: f32, y: f32| self.head + self.gaze * x + self.crown * y;
        let face = arc(v(0.035, -0.015), HEAD - 0.035, [-2.3, 0.3], 9).chain([v(-0.03, 0.04)]);
        painter.fill(face.map(|point| at(point.x, point.y)), outfit.face);
        let eye = if outfit.spiked { Color::WHITE } else { outfit.body };
        painter.line([at(0.12, -0.01), at(0.12, -0.04)], 0.045, eye);
        if outfit.spiked {
            for angle in [1.1, 1.85, 2.6] {
                let spike = [(-0.4, 0.17), (0.15, 0.42), (0.4, 0.17)]
                    .map(|(turn, length)| Vector::from_angle(angle + turn) * length);
                painter.fill(spike.map(|point| at(point.x, point.y)), outfit.body);
            }
        } else {
            let widths = [0.09, 0.05].map(|width| width + 2.0 * swell);
            painter.taper([at(0.05, 0.085), at(0.33, 0.06)], widths, outfit.body);
        }
    }
}

/// The middle joint and the end of a limb of two equal bones, reaching for `target`.
fn reach(root: Vector, target: Vector, bone: f32, bend: f32) -> [Vector; 2] {
    let span = (target - root).clamp_length_max(2.0 * bone);
    let bulge = (bone * bone - span.length_squared() / 4.0).max(0.0).sqrt();
    [root + span / 2.0 + span.normalize_or_zero().perp() * bulge * bend, root + span]
}

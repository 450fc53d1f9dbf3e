//! Hashes that are the same on every platform and in every release, for stored replays.

use super::{Fittings, Kind, Level, Motion, Outline, Shape, Surface, Vector, Wire};

/// FNV-1a over 64-bit words, with a fold so that high bits reach low ones.
#[derive(Clone, Copy, Debug)]
pub struct StableHasher(u64);

impl Default for StableHasher {
    fn default() -> StableHasher {
        StableHasher(0xcbf2_9ce4_8422_2325)
    }
}

impl StableHasher {
    /// Adds a whole number.
    pub fn word(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x0100_0000_01b3);
        self.0 ^= self.0 >> 32;
    }

    /// Adds each number.
    pub fn numbers(&mut self, numbers: &[f32]) {
        for number in numbers {
            // Adding zero makes -0 and 0 hash alike.
            self.word(u64::from((number + 0.0).to_bits()));
        }
    }

    /// Adds a list of points, with its length.
    pub fn points(&mut self, points: &[Vector]) {
        self.word(points.len() as u64);
        for point in points {
            self.numbers(&point.to_array());
        }
    }

    /// The hash of all that was added.
    pub fn finish(self) -> u64 {
        self.0
    }

    fn surface(&mut self, surface: Surface) {
        self.word(surface.material as u64);
        self.numbers(&[surface.conveyor]);
    }

    fn outlines(&mut self, outlines: &[Outline]) {
        self.word(outlines.len() as u64);
        for outline in outlines {
            self.points(&outline.points);
            self.word(u64::from(outline.closed) * 2 + u64::from(outline.one_way));
            outline.surfaces.iter().for_each(|&s| self.surface(s));
        }
    }

    fn motion(&mut self, motion: &Motion) {
        self.points(&motion.path);
        self.word(u64::from(motion.looped) * 2 + u64::from(motion.ease));
        self.numbers(&[motion.speed, motion.wait, motion.phase, motion.spin]);
    }

    fn index(&mut self, index: Option<usize>) {
        self.word(index.map_or(u64::MAX, |index| index as u64));
    }

    fn fittings(&mut self, fittings: &Fittings, number: &impl Fn(usize) -> usize) {
        let Fittings {
            ref wire,
            parent,
            strength,
            hold,
            key,
            gems,
            bounce,
            friction,
            hides_rail: _,
        } = *fittings;
        if let Some(wire) = wire {
            wire.switches.iter().for_each(|&switch| self.word(number(switch) as u64));
            self.word(u64::from(wire.any) * 2 + u64::from(wire.invert));
        }
        self.index(parent.map(number));
        self.index(key.map(number));
        self.numbers(&[or_unset(strength), hold, gems as f32, bounce, or_unset(friction)]);
    }
}

/// None of the figures that may be unset is ever negative.
fn or_unset(figure: Option<f32>) -> f32 {
    figure.unwrap_or(-1.0)
}

impl Level {
    /// Changes whenever play could. Names, signs, waypoints and [`super::Info`] are left out.
    pub fn fingerprint(&self) -> u64 {
        let is_hint = |&index: &usize| self.objects[index].kind.is_hint();
        let hints: Vec<usize> = (0..self.objects.len()).filter(is_hint).collect();
        self.fingerprint_with(&|index| index - hints.partition_point(|&hint| hint < index))
    }

    /// As replays of format 1 hold it. There a sign changes the numbers of the objects after it.
    pub(crate) fn format_1_fingerprint(&self) -> u64 {
        self.fingerprint_with(&|index| index)
    }

    /// `number` gives the number by which one object refers to another.
    fn fingerprint_with(&self, number: &impl Fn(usize) -> usize) -> u64 {
        let mut hasher = StableHasher::default();
        hasher.points(&[self.spawn]);
        hasher.outlines(&self.terrain);
        for object in &self.objects {
            let (tag, figures) = match object.kind {
                Kind::Sign { .. } | Kind::Waypoint { .. } => continue,
                Kind::Goal => (0, [0.0; 2]),
                Kind::Checkpoint => (1, [0.0; 2]),
                Kind::Gem => (2, [0.0; 2]),
                Kind::Hazard { damage, .. } => (3, [damage, 0.0]),
                Kind::Mover(_) => (4, [0.0; 2]),
                Kind::Seesaw { mass, limit } => (5, [mass, limit]),
                Kind::Crate { mass, hang } => {
                    hasher.points(hang.as_slice());
                    (6, [mass, 0.0])
                }
                Kind::Spring { power } => (7, [power, 0.0]),
                Kind::Switch { mass, latch } => (8, [mass, f32::from(latch)]),
                Kind::Water => (9, [0.0; 2]),
                Kind::Frost => (10, [0.0; 2]),
                Kind::Loop => (40, [0.0; 2]),
                Kind::Rival { range, damage } => (11, [range, damage]),
                Kind::Pin { limit, motor } => (20, [or_unset(limit), motor]),
                Kind::Rope { stretch } => (21, [stretch, 0.0]),
                Kind::Bridge => (22, [0.0; 2]),
                Kind::Breakable { strength, crumble, regrow } => {
                    hasher.numbers(&[strength]);
                    (23, [crumble, regrow].map(or_unset))
                }
                Kind::Wind { force } => (24, [force, 0.0]),
                Kind::Trigger { latch } => (25, [f32::from(latch), 0.0]),
            };
            hasher.word(tag);
            hasher.numbers(&figures);
            hasher.numbers(&[object.position.x, object.position.y, object.angle]);
            hasher.outlines(object.shape.outlines());
            if let Shape::Circle { radius, surface } = object.shape {
                hasher.numbers(&[radius]);
                hasher.surface(surface);
            }
            // Stored replays hold fingerprints in which a mover's one switch is a single word, and
            // in which no fittings are nothing at all.
            let mut plain =
                Fittings { hides_rail: object.fittings.hides_rail, ..Fittings::default() };
            if let Some(motion) = object.kind.motion() {
                let switch = object.fittings.switches().first().copied();
                hasher.motion(motion);
                hasher.index(switch.map(number));
                plain.wire = switch.map(Wire::to);
            }
            if object.fittings != plain {
                hasher.fittings(&object.fittings, number);
            }
        }
        hasher.finish()
    }
}

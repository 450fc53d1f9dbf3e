//! Where a mover is at any tick. Since that is a function, a mover with nothing near need not be stepped.

use std::f64::consts::{PI, TAU};

use crate::level::{Motion, Object, Vector};
use crate::tuning::TICKS_PER_SECOND;

/// Where a mover is at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Of its origin.
    pub position: Vector,
    /// From -π to π.
    pub angle: f32,
}

/// What a switch last told its mover.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drive {
    /// Its wire is on.
    pub pressed: bool,
    /// It has been pressed, and is not now.
    pub released: bool,
    /// The tick at which it did.
    pub since: u32,
    /// How far the mover had got by then, in seconds of travel.
    pub travelled: f64,
}

/// The timetable of a mover or a moving hazard.
pub struct Schedule {
    start: Placement,
    motion: Motion,
    is_driven: bool,
    /// Each point of one pass along the path, with the distance to it.
    stops: Vec<(f64, Vector)>,
    /// Seconds for one pass. Zero if it stays where it is.
    pass: f64,
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

impl Schedule {
    /// For `object`, which follows `motion`.
    pub fn new(object: &Object, motion: &Motion) -> Schedule {
        let home = motion.path.first().filter(|_| motion.looped);
        let mut stops = vec![(0.0, Vector::ZERO)];
        for &point in motion.path.iter().chain(home) {
            let (distance, last) = stops[stops.len() - 1];
            if point != last {
                stops.push((distance + point.as_dvec2().distance(last.as_dvec2()), point));
            }
        }
        let length = stops[stops.len() - 1].0;
        Schedule {
            start: Placement { position: object.position, angle: object.angle },
            pass: if motion.speed > 0.0 { length / f64::from(motion.speed) } else { 0.0 },
            motion: Motion { path: Vec::new(), ..*motion },
            is_driven: object.fittings.wire.is_some(),
            stops,
        }
    }

    /// Whether a wire drives it, in place of the clock.
    pub fn is_driven(&self) -> bool {
        self.is_driven
    }

    /// Whether it turns.
    pub fn spins(&self) -> bool {
        self.motion.spin != 0.0
    }

    /// Seconds of travel at `clock`, for a mover with a switch. With no path it only ever turns on.
    pub fn travelled(&self, drive: Drive, clock: u32) -> f64 {
        let elapsed = seconds(clock.saturating_sub(drive.since));
        // Once released, it goes on for its `wait` as if it were not.
        let wait = if drive.released { f64::from(self.motion.wait) } else { 0.0 };
        let onward = if drive.pressed { elapsed } else { elapsed.min(wait) };
        match self.pass > 0.0 {
            true => ((drive.travelled + onward).min(self.pass) - (elapsed - onward)).max(0.0),
            false => drive.travelled + onward,
        }
    }

    /// `drive` counts only for a mover with a switch.
    pub fn at(&self, clock: u32, drive: Drive) -> Placement {
        let (spin, phase) = (f64::from(self.motion.spin), f64::from(self.motion.phase));
        let now = seconds(clock);
        let along = if self.is_driven() { self.travelled(drive, clock) } else { self.cycled(now) };
        let turned = match (self.pass > 0.0, self.is_driven()) {
            (true, _) => spin * now,
            (false, true) => spin * along,
            // With no path, the cycle is one turn.
            (false, false) => spin * now + spin.signum() * phase * TAU,
        };
        let mut angle = self.start.angle;
        if self.spins() {
            angle = ((f64::from(angle) + turned + PI).rem_euclid(TAU) - PI) as f32;
        }
        Placement { position: self.start.position + self.shift(along), angle }
    }

    /// Ticks for which it has been waiting at an end of its path, by its timetable.
    pub fn ticks_waited(&self, clock: u32) -> u32 {
        if self.pass == 0.0 || self.is_driven() {
            return 0;
        }
        let (time, leg) = self.time_in_cycle(seconds(clock));
        ((time % leg - self.pass) * f64::from(TICKS_PER_SECOND)) as u32
    }

    /// Seconds into the cycle, `now` seconds into the level; and those of one pass with its wait.
    fn time_in_cycle(&self, now: f64) -> (f64, f64) {
        let leg = self.pass + f64::from(self.motion.wait);
        let cycle = if self.motion.looped { leg } else { 2.0 * leg };
        let turns = now / cycle + f64::from(self.motion.phase);
        ((turns - (turns as i64) as f64) * cycle, leg)
    }

    /// Seconds along the path, `now` seconds into the level.
    fn cycled(&self, now: f64) -> f64 {
        if self.pass == 0.0 {
            return 0.0;
        }
        let (time, leg) = self.time_in_cycle(now);
        if time < leg { time.min(self.pass) } else { (self.pass - (time - leg)).max(0.0) }
    }

    fn shift(&self, along: f64) -> Vector {
        if self.pass == 0.0 {
            return Vector::ZERO;
        }
        let mut share = along / self.pass;
        if self.motion.ease {
            share = (3.0 - 2.0 * share) * share * share;
        }
        let distance = share * self.stops[self.stops.len() - 1].0;
        let next =
            self.stops.partition_point(|stop| stop.0 < distance).clamp(1, self.stops.len() - 1);
        let ((from_distance, from), (to_distance, to)) = (self.stops[next - 1], self.stops[next]);
        let between = (distance - from_distance) / (to_distance - from_distance);
        from.as_dvec2().lerp(to.as_dvec2(), between).as_vec2()
    }
}

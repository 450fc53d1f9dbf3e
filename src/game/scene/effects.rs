//! Dust, sparks, streaks and shake: what the world's events look like.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;

use super::avatar::{Avatar, Outfit, Skeleton};
use super::ground::Ground;
use super::objects::{sparkle, stone_color};
use super::palette::Palette;
use crate::game::paint::{Color, Painter, v};
use crate::level::{Material, Object, Vector};
use crate::runner::{Event, State};
use crate::tuning::TICK;
use crate::world::{Happening, RunnerView};

const MOST_PARTICLES: usize = 300;
/// Tiles a second from which the air streaks.
const STREAK_SPEED: f32 = 19.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum ParticleKind {
    /// Drifts up, swells and shrinks away.
    Puff,
    /// Falls, drawn along its velocity.
    Chip,
    Star,
    /// Spreads to its size.
    Ring,
    /// Stays put, and lies along this vector.
    Streak(Vector),
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    kind: ParticleKind,
    position: Vector,
    velocity: Vector,
    size: f32,
    color: Color,
    /// Seconds.
    age: f32,
    life: f32,
}

/// A handful of particles thrown out from one place.
#[derive(Clone, Copy)]
struct Spray {
    kind: ParticleKind,
    count: u32,
    /// The fastest one's.
    velocity: Vector,
    /// Radians to either side.
    spread: f32,
    size: f32,
    color: Color,
}

impl Spray {
    fn all_round(kind: ParticleKind, count: u32, speed: f32, size: f32, color: Color) -> Spray {
        Spray { kind, count, velocity: v(0.0, speed), spread: PI, size, color }
    }

    fn toward(self, direction: Vector, spread: f32) -> Spray {
        Spray { velocity: direction.normalize_or_zero() * self.velocity.length(), spread, ..self }
    }
}

pub struct Effects {
    palette: &'static Palette,
    particles: Vec<Particle>,
    /// Where a dodging runner was, each with the share of its life that is left.
    echoes: Vec<(Skeleton, f32)>,
    /// Seeded, so that a screenshot of a tick is always the same.
    random: Rng,
    /// Each runs down from at most 1.
    pub shake: f32,
    pub hurt: f32,
}

impl Effects {
    pub fn new(palette: &'static Palette) -> Effects {
        let (particles, echoes) = Default::default();
        Effects { palette, particles, echoes, random: Rng::with_seed(1), shake: 0.0, hurt: 0.0 }
    }

    pub fn age(&mut self) {
        self.particles.retain_mut(|particle| {
            particle.velocity = match particle.kind {
                ParticleKind::Chip => particle.velocity * 0.98 - v(0.0, 30.0 * TICK),
                ParticleKind::Puff => particle.velocity * 0.88 + v(0.0, 5.0 * TICK),
                _ => particle.velocity * 0.9,
            };
            particle.position += particle.velocity * TICK;
            particle.age += TICK;
            particle.age < particle.life
        });
        self.echoes.retain_mut(|(_, left)| {
            *left -= 0.09;
            *left > 0.0
        });
        self.shake = (self.shake - 3.0 * TICK).max(0.0);
        self.hurt = (self.hurt - 2.5 * TICK).max(0.0);
    }

    /// `runner` is the one that it happened to.
    pub fn react(&mut self, happening: &Happening, runner: &RunnerView) {
        use ParticleKind::{Chip, Puff, Star};
        let (palette, place, round) = (self.palette, happening.position, Spray::all_round);
        let (feet, centre, air) = (runner.feet, runner.centre, palette.text);
        let mut shake = 0.0;
        match happening.event {
            Event::Jump | Event::DropThrough => self.spray(feet, round(Puff, 5, 3.0, 0.17, air)),
            Event::DoubleJump => {
                self.ring(feet, 0.8, air);
                self.spray(feet, round(Puff, 6, 6.0, 0.15, air).toward(Vector::NEG_Y, 1.3));
            }
            Event::WallJump => {
                let wall = feet + v(-0.35_f32.copysign(runner.velocity.x), 0.3);
                self.spray(wall, round(Puff, 6, 4.0, 0.17, air));
            }
            Event::Dive | Event::Dodge => {
                self.spray(centre, round(Puff, 6, 8.0, 0.15, air).toward(-runner.velocity, 0.7));
            }
            Event::Land { speed, material } => {
                let normal = runner.floor.map_or(Vector::Y, |floor| floor.normal);
                for side in [normal.perp(), -normal.perp()] {
                    let velocity = (side + normal * 0.25) * (2.0 + speed * 0.22);
                    self.dust(feet, material, velocity, 1 + (speed / 7.0) as u32);
                }
                shake = (speed - 30.0) / 30.0;
            }
            Event::KeptLanding { speed } => {
                self.ring(centre, 1.2 + speed * 0.04, palette.gem);
                self.spray(centre, round(Star, 7, 12.0, 0.22, palette.gem));
            }
            Event::Bump { speed } | Event::Impact { speed, .. } => {
                self.spray(place, round(Puff, (speed / 5.0) as u32, speed * 0.25, 0.17, air));
            }
            Event::LedgeGrab | Event::LedgeClimb | Event::Grab { .. } | Event::Throw { .. } => {
                self.spray(centre + v(runner.facing, 1.0) * 0.4, round(Puff, 3, 2.5, 0.1, air));
            }
            Event::Hurt { damage } => {
                let count = (damage / 4.0).clamp(1.0, 10.0) as u32;
                self.spray(centre, round(Chip, count, 11.0, 0.1, palette.hazard));
                shake = 0.3 + damage / 100.0;
                self.hurt = if happening.rival.is_none() { 1.0 } else { self.hurt };
            }
            Event::Died | Event::RivalCrushed { .. } => {
                self.ring(place, 2.2, air);
                self.spray(place, round(Chip, 16, 15.0, 0.13, palette.accent));
                self.spray(place, round(Puff, 10, 9.0, 0.3, air));
                shake = 0.8;
            }
            Event::Splash { speed } => {
                let drops = round(Chip, 14, 5.0 + speed * 0.3, 0.11, palette.water.lighter(0.6));
                self.spray(place, drops.toward(Vector::Y, 0.7));
            }
            Event::Freeze | Event::Thaw => {
                self.spray(centre, round(Chip, 12, 9.0, 0.12, palette.frost))
            }
            Event::Respawn | Event::CrateReturned { .. } => self.ring(place, 1.6, air),
            Event::Gem { .. } => {
                self.ring(place, 0.9, palette.gem.lighter(0.5));
                self.spray(place, round(Star, 6, 8.0, 0.2, palette.gem.lighter(0.4)));
            }
            Event::Checkpoint { .. } => self.spray(place, round(Star, 10, 11.0, 0.24, air)),
            Event::Goal => {
                self.ring(centre, 4.0, air);
                for color in [palette.accent, palette.gem, air] {
                    self.spray(centre, round(Chip, 16, 22.0, 0.15, color).toward(Vector::Y, 0.9));
                }
            }
            Event::Spring { .. } | Event::Switch { .. } | Event::Loop { .. } => {
                self.ring(place, 1.1, air)
            }

            Event::RopeGrab { .. } | Event::RopeJump { .. } => {
                self.spray(centre + v(0.0, 0.4), round(Puff, 3, 2.5, 0.1, air));
            }
            Event::Bounce { .. } => {
                self.ring(feet, 1.0, air);
                self.spray(feet, round(Star, 5, 7.0, 0.2, palette.gem));
            }
            Event::Snap { .. } => {
                self.spray(place, round(Chip, 7, 9.0, 0.1, palette.wood.lighter(0.3)))
            }
            Event::Crack { .. } => {
                self.spray(place, round(Chip, 4, 3.0, 0.08, palette.terrain.lighter(0.3)))
            }
            Event::Break { .. } => {
                self.spray(place, round(Puff, 6, 7.0, 0.35, air.faded(0.6)));
                shake = 0.5 * (runner.velocity.length() / 30.0).min(1.0)
                    / (1.0 + 0.1 * place.distance(centre));
            }
            Event::Regrow { .. } => self.spray(place, round(Puff, 4, 3.0, 0.15, air)),
            Event::Crouch
            | Event::Slide
            | Event::SetDown { .. }
            | Event::Strain
            | Event::Motor { .. }
            | Event::Retry { .. } => {}
        }
        if happening.rival.is_none() {
            self.shake = self.shake.max(shake.min(1.0));
        }
    }

    /// The pieces of a breakable, carried along by what broke it.
    pub fn shatter(&mut self, object: &Object, velocity: Vector) {
        let (bounds, surfaces) =
            (object.bounds(), object.shape.outlines().iter().flat_map(|o| &o.surfaces));
        let material = surfaces.map(|surface| surface.material).next().unwrap_or_default();
        let color = stone_color(self.palette, material);
        for _ in 0..(bounds.size().element_product() * 5.0).clamp(4.0, 60.0) as u32 {
            let place = bounds.min + bounds.size() * v(self.random.f32(), self.random.f32());
            let (size, color) =
                (0.2 + 0.25 * self.random.f32(), color.darker(0.3 * self.random.f32()));
            let spread = if velocity.length() > 15.0 { 0.8 } else { PI };
            let chip =
                Spray::all_round(ParticleKind::Chip, 1, 4.0 + 0.6 * velocity.length(), size, color);
            self.spray(place, chip.toward(velocity + Vector::Y, spread));
        }
    }

    /// What a runner leaves behind it from tick to tick.
    pub fn trail(&mut self, avatar: &Avatar, terrain: &Ground) {
        let runner = avatar.runner();
        if let Some(floor) = runner.floor {
            let slip = runner.velocity - floor.velocity;
            let rate = match runner.state {
                State::Slide | State::Idle => 0.035,
                State::Run => 0.009,
                _ => 0.0,
            };
            if self.random.f32() < slip.length() * rate {
                let kick = floor.velocity + slip * 0.1 + floor.normal * (1.5 + slip.length() * 0.1);
                self.dust(runner.feet, floor.material, kick, 1);
            }
        }
        if runner.state == State::WallSlide && self.random.f32() < 0.35 {
            let hand = runner.centre + v(f32::from(runner.wall) * 0.35, 0.5);
            self.spray(hand, Spray::all_round(ParticleKind::Puff, 1, 1.0, 0.1, self.palette.text));
        }
        if runner.status.damp > 0 && self.random.f32() < 0.25 {
            let drip = Spray::all_round(
                ParticleKind::Chip,
                1,
                2.5,
                0.08,
                self.palette.water.lighter(0.35),
            );
            self.spray(runner.centre, drip);
        }
        if matches!(runner.state, State::Dodge | State::Dive)
            && self.echoes.last().is_none_or(|(_, left)| *left < 0.75)
        {
            self.echoes.push((avatar.skeleton(), 1.0));
        }
        let speed = runner.velocity.length();
        if self.random.f32() < (speed - STREAK_SPEED) / 22.0 {
            let aside = runner.velocity.perp() / speed * (self.random.f32() - 0.5) * 7.0;
            let place = runner.centre + aside + runner.velocity * self.random.f32() * 0.2;
            let (along, color) = (runner.velocity * 0.08, self.palette.text.faded(0.55));
            if [place - along, place].iter().all(|&end| terrain.cast(runner.centre, end).is_none())
            {
                self.spray(
                    place,
                    Spray::all_round(ParticleKind::Streak(along), 1, 0.0, 0.06, color),
                );
            }
        }
        self.shake = self.shake.max(runner.strain * 0.35);
    }

    pub fn draw(&self, painter: &mut Painter, blend: f32) {
        for (skeleton, left) in &self.echoes {
            let color = self.palette.accent.lighter(0.65 - 0.4 * left).faded(left * 3.0);
            skeleton.draw(painter, &Outfit::plain(color), (left - 1.0) * 0.04);
        }
        for &Particle { kind, position, velocity, size, color, age, life } in &self.particles {
            let position = position - velocity * TICK * (1.0 - blend);
            let spent = ((age + TICK * blend) / life).min(1.0);
            let left = 1.0 - spent;
            match kind {
                ParticleKind::Puff => {
                    let radius = size * (0.5 + spent * 4.0).min(1.0) * (1.0 - spent * spent);
                    painter.circle(position, radius, color.faded(0.75));
                }
                ParticleKind::Chip => {
                    let ends = [position, position - velocity.clamp_length_max(10.0) * 0.018];
                    painter.line(ends, size * left.sqrt(), color);
                }
                ParticleKind::Star => sparkle(painter, position, size * left.sqrt(), color),
                ParticleKind::Ring => {
                    painter.ring(position, size * (1.0 - left.powi(3)), 0.16 * left * left, color)
                }
                ParticleKind::Streak(along) => {
                    let ends = [position - along * left, position + along * spent * 0.3];
                    painter.taper(ends, [0.0, size], color.faded((spent * PI).sin()));
                }
            }
        }
    }

    /// The camera's offset, in tiles.
    pub fn shake_offset(&self, time: f32) -> Vector {
        v((time * TAU * 13.0).sin(), (time * TAU * 17.0).cos()) * self.shake * self.shake * 0.28
    }

    fn dust(&mut self, place: Vector, material: Material, velocity: Vector, count: u32) {
        let rim = self.palette.rim(material);
        let color = rim.mix(self.palette.text, 0.6);
        let puffs =
            Spray { kind: ParticleKind::Puff, count, velocity, spread: 0.35, size: 0.17, color };
        self.spray(place, puffs);
        let chips = match material {
            Material::Grass | Material::Ice => rim,
            Material::Metal => self.palette.gem,
            Material::Stone | Material::Wood => return,
        };
        let velocity = velocity + v(0.0, 4.0);
        self.spray(
            place,
            Spray { kind: ParticleKind::Chip, velocity, size: 0.07, color: chips, ..puffs },
        );
    }

    fn ring(&mut self, place: Vector, radius: f32, color: Color) {
        self.spray(place, Spray::all_round(ParticleKind::Ring, 1, 0.0, radius, color));
    }

    fn spray(&mut self, position: Vector, spray: Spray) {
        let Spray { kind, count, velocity, spread, size, color } = spray;
        for _ in 0..(count as usize).min(MOST_PARTICLES - self.particles.len()) {
            let mut vary = |low: f32, high: f32| low + (high - low) * self.random.f32();
            let velocity =
                Vector::from_angle(vary(-spread, spread)).rotate(velocity) * vary(0.4, 1.0);
            let (size, life) = match kind {
                ParticleKind::Ring => (size, 0.4),
                _ => (size * vary(0.6, 1.2), vary(0.3, 0.6)),
            };
            self.particles.push(Particle { kind, position, velocity, size, color, age: 0.0, life });
        }
    }
}

//! What is heard in a tick: events, footsteps, and the sounds that go on.

use super::cues::Cue;
use crate::game::scene::cadence;
use crate::level::{Material, Vector};
use crate::runner::{Event, State};
use crate::tuning::TICK;
use crate::world::{Happening, RunnerView};

/// Gems taken in quick succession climb this scale, in semitones from the clip's D.
const GEM_SCALE: [f32; 9] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0];
const GEM_RUN_TICKS: u32 = 75;
/// A cue quieter than this is not worth a voice.
const AUDIBLE: f32 = 0.02;

/// The clips that loop, in the order that [`drones`] gives them.
pub const DRONE_CLIPS: [&str; 3] = ["wind", "slide", "strain"];

/// How a looping clip is to sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drone {
    pub gain: f32,
    pub pitch: f32,
}

impl Default for Drone {
    fn default() -> Drone {
        Drone { gain: 0.0, pitch: 1.0 }
    }
}

pub struct Foley {
    /// The share of a step that is done.
    step: f32,
    right_foot: bool,
    gems_in_run: usize,
    ticks_since_gem: u32,
    random: fastrand::Rng,
}

impl Default for Foley {
    fn default() -> Foley {
        let random = fastrand::Rng::with_seed(1);
        Foley { step: 0.0, right_foot: false, gems_in_run: 0, ticks_since_gem: 0, random }
    }
}

impl Foley {
    pub fn tick(&mut self, events: &[Happening], player: &RunnerView) -> Vec<Cue> {
        self.ticks_since_gem = self.ticks_since_gem.saturating_add(1);
        let mut cues: Vec<Cue> = events.iter().map(|event| self.cue(event, player)).collect();
        cues.extend(self.footstep(player));
        cues.retain(|cue| cue.gain > AUDIBLE);
        // A pile of crates lands as one: the same clip many times over would only be louder.
        cues.sort_by(|a, b| a.clip.cmp(b.clip).then(b.gain.total_cmp(&a.gain)));
        cues.dedup_by_key(|cue| cue.clip);
        cues
    }

    fn cue(&mut self, happening: &Happening, player: &RunnerView) -> Cue {
        let cue = Cue::of_event(happening.event);
        let placed = cue.at(happening.position - player.centre);
        match happening.event {
            _ if happening.rival.is_some() => {
                self.varied(Cue { gain: placed.gain * 0.6, ..placed })
            }
            Event::Gem { .. } => Cue { pitch: self.next_gem_pitch(), ..cue },
            // These are in tune with the music.
            Event::Checkpoint { .. } | Event::Goal | Event::Respawn | Event::KeptLanding { .. } => {
                cue
            }
            Event::Died => cue,
            _ => self.varied(placed),
        }
    }

    /// So that a sound that repeats does not drill.
    fn varied(&mut self, cue: Cue) -> Cue {
        Cue { pitch: cue.pitch * (0.95 + 0.1 * self.random.f32()), ..cue }
    }

    fn next_gem_pitch(&mut self) -> f32 {
        if std::mem::take(&mut self.ticks_since_gem) > GEM_RUN_TICKS {
            self.gems_in_run = 0;
        }
        self.gems_in_run += 1;
        (GEM_SCALE[self.gems_in_run.min(GEM_SCALE.len()) - 1] / 12.0).exp2()
    }

    fn footstep(&mut self, player: &RunnerView) -> Option<Cue> {
        let speed = speed_over_floor(player);
        let walking = matches!(player.state, State::Run | State::Crouch) && speed > 0.5;
        let Some(floor) = player.floor.filter(|_| walking) else {
            self.step = 0.5;
            return None;
        };
        self.step += 2.0 * cadence(speed) * TICK;
        if self.step < 1.0 {
            return None;
        }
        self.step -= 1.0;
        self.right_foot = !self.right_foot;
        Some(self.varied(Cue::of_step(floor.material, self.right_foot, speed)))
    }
}

pub fn drones(player: &RunnerView) -> [Drone; 3] {
    if player.state == State::Dead {
        return Default::default();
    }
    // Nothing at a run, and a gale at the speed cap.
    let rush = ((player.velocity.length() - 13.0) / 40.0)
        .max(player.wind.length() / 160.0)
        .clamp(0.0, 1.0);
    let wind = Drone { gain: rush.powf(0.8), pitch: 0.7 + rush * 1.1 };

    let scraping = match player.state {
        State::Slide | State::WallSlide => true,
        State::Idle | State::Frozen | State::Stunned => player.floor.is_some(),
        _ => false,
    };
    let scrape = if scraping { (speed_over_floor(player) / 24.0).min(1.0) } else { 0.0 };
    let grain = match player.floor.map(|floor| floor.material).unwrap_or_default() {
        Material::Wood => 0.6,
        Material::Stone => 0.8,
        Material::Grass => 1.1,
        Material::Metal => 1.4,
        Material::Ice => 2.0,
    };
    let slide = Drone { gain: scrape, pitch: grain * (0.8 + scrape * 0.4) };

    [wind, slide, Drone { gain: player.strain, pitch: 0.8 + player.strain * 0.7 }]
}

fn speed_over_floor(player: &RunnerView) -> f32 {
    (player.velocity - player.floor.map_or(Vector::ZERO, |floor| floor.velocity)).length()
}

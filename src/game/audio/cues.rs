//! Which clip each event plays, and how hard.

use super::MenuSound;
use crate::level::{Material, Vector};
use crate::runner::Event;

/// Tiles from the player: full loudness within the first, and silence beyond the second.
const EARSHOT: [f32; 2] = [6.0, 28.0];

/// One playing of a clip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub clip: &'static str,
    pub gain: f32,
    /// 2 is an octave up.
    pub pitch: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

impl Cue {
    pub const fn new(clip: &'static str, gain: f32, pitch: f32) -> Cue {
        Cue { clip, gain, pitch, pan: 0.0 }
    }

    pub fn of_event(event: Event) -> Cue {
        let plain = |clip| Cue::new(clip, 1.0, 1.0);
        match event {
            Event::Jump => plain("jump"),
            Event::DoubleJump => plain("double-jump"),
            Event::WallJump => plain("wall-jump"),
            Event::Dive => plain("dive"),
            Event::Dodge => plain("dodge"),
            Event::Crouch => plain("rustle"),
            Event::Slide => plain("scuff"),
            Event::DropThrough => Cue::new("rustle", 1.4, 0.75),
            Event::LedgeGrab => plain("grip"),
            Event::LedgeClimb => Cue::new("scuff", 0.8, 1.4),
            Event::Land { speed, material } => Cue::of_blow(floor_clips(material)[2], speed),
            Event::KeptLanding { speed } => Cue::new("kept-landing", 0.5 + force(speed) / 2.0, 1.0),
            Event::Loop { .. } => Cue::new("kept-landing", 1.0, 1.5),
            Event::Bump { speed } => Cue::of_blow("bump", speed),
            Event::Grab { .. } => Cue::new("grip", 1.0, 1.25),
            Event::Throw { .. } => plain("throw"),
            Event::SetDown { .. } => Cue::new("impact", 0.35, 1.2),
            Event::Hurt { .. } => plain("hurt"),
            Event::Strain => plain("creak"),
            Event::Splash { speed } => Cue::of_blow("splash", speed + 8.0),
            Event::Freeze => plain("freeze"),
            Event::Thaw => plain("thaw"),
            Event::Died => plain("died"),
            Event::Respawn => plain("respawn"),
            Event::Retry { .. } => Cue::new("rustle", 1.0, 1.5),
            Event::Checkpoint { .. } => plain("checkpoint"),
            Event::Gem { .. } => plain("gem"),
            Event::Goal => plain("goal"),
            Event::Spring { .. } => plain("spring"),
            Event::Switch { pressed: true, .. } => plain("switch"),
            Event::Switch { pressed: false, .. } => Cue::new("switch", 0.7, 0.8),
            Event::Impact { speed, .. } => Cue::of_blow("impact", speed * 1.5),
            Event::CrateReturned { .. } => plain("pop"),
            Event::RivalCrushed { .. } => plain("crunch"),
            Event::RopeGrab { .. } => plain("rope"),
            Event::RopeJump { .. } => plain("jump"),
            Event::Bounce { .. } => plain("bounce"),
            Event::Snap { .. } => plain("snap"),
            Event::Motor { running, .. } => Cue::new("motor", 1.0, if running { 1.0 } else { 0.7 }),
            Event::Crack { .. } => plain("crack"),
            Event::Break { .. } => plain("shatter"),
            Event::Regrow { .. } => Cue::new("pop", 0.6, 1.2),
        }
    }

    pub fn of_menu(sound: MenuSound) -> Cue {
        let clip = match sound {
            MenuSound::Move => "menu-move",
            MenuSound::Confirm => "menu-confirm",
            MenuSound::Back => "menu-back",
            MenuSound::Medal => "medal",
        };
        Cue::new(clip, 1.0, 1.0)
    }

    pub fn of_step(material: Material, right_foot: bool, speed: f32) -> Cue {
        let clip = floor_clips(material)[usize::from(right_foot)];
        Cue::new(clip, (0.3 + speed * 0.05).min(1.1), 1.0)
    }

    /// A harder blow is louder and deeper.
    fn of_blow(clip: &'static str, speed: f32) -> Cue {
        Cue::new(clip, force(speed), 1.15 - 0.3 * force(speed))
    }

    /// As it is heard when it happens `offset` tiles from the player.
    pub fn at(self, offset: Vector) -> Cue {
        let [near, far] = EARSHOT;
        let nearness = ((far - offset.length()) / (far - near)).clamp(0.0, 1.0);
        Cue {
            gain: self.gain * nearness * nearness,
            pan: (offset.x / 16.0).clamp(-0.8, 0.8),
            ..self
        }
    }
}

/// From 0 to 1, which is the speed of a dive.
fn force(speed: f32) -> f32 {
    (speed / 40.0).clamp(0.0, 1.0)
}

/// The left foot, the right foot and a landing.
fn floor_clips(material: Material) -> [&'static str; 3] {
    match material {
        Material::Stone => ["left-foot-stone", "right-foot-stone", "land-stone"],
        Material::Grass => ["left-foot-grass", "right-foot-grass", "land-grass"],
        Material::Wood => ["left-foot-wood", "right-foot-wood", "land-wood"],
        Material::Metal => ["left-foot-metal", "right-foot-metal", "land-metal"],
        Material::Ice => ["left-foot-ice", "right-foot-ice", "land-ice"],
    }
}

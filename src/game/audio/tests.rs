//! These listen at the output of kira's renderer, which needs no device.

use std::collections::BTreeSet;

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::Decoder;

use super::clips::{CLIPS, MUSIC};
use super::cues::Cue;
use super::decoder::MusicDecoder;
use super::device::Speaker;
use super::foley::{DRONE_CLIPS, Foley};
use super::mixer::{self, Mixer, RATE, SharedRenderer};
use super::{Audio, MenuSound};
use crate::level::{Material, Vector};
use crate::map;
use crate::replay::{Script, Start};
use crate::runner::{Event, State};
use crate::world::{FloorView, Happening, RunnerView};

const SAMPLES_A_TICK: usize = 2 * RATE as usize / 60;
const MENU_SOUNDS: [MenuSound; 4] =
    [MenuSound::Move, MenuSound::Confirm, MenuSound::Back, MenuSound::Medal];

struct Rig {
    audio: Audio,
    renderer: SharedRenderer,
}

impl Rig {
    fn new() -> Rig {
        let (renderer, device) = (SharedRenderer::default(), Speaker::default());
        device.is_open.store(true, Ordering::Relaxed);
        let mixer = Mixer::new(renderer.clone());
        Rig { audio: Audio { mixer, device, foley: Foley::default() }, renderer }
    }

    fn listen(&mut self, ticks: usize) -> Vec<f32> {
        let mut samples = vec![0.0; ticks * SAMPLES_A_TICK];
        mixer::render(&self.renderer, &mut samples, 2);
        samples
    }

    /// Whether the music swells. It is decoded on another thread, which this waits for.
    fn hears_music(&mut self) -> bool {
        (0..2000).any(|_| {
            std::thread::sleep(Duration::from_millis(2));
            peak(&self.listen(1)) > 0.05
        })
    }

    /// The last sixth of a second, after `player` has held for a second.
    fn settled(&mut self, player: &RunnerView) -> Vec<f32> {
        self.audio.tick(&[], player);
        self.listen(50);
        self.listen(10)
    }
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn at(x: f32, event: Event) -> Happening {
    Happening { event, position: Vector::new(x, 0.0), rival: None }
}

fn heard(happening: Happening) -> Vec<f32> {
    let mut rig = Rig::new();
    rig.audio.tick(&[happening], &RunnerView::default());
    rig.listen(20)
}

fn moving(state: State, speed: f32, material: Option<Material>) -> RunnerView {
    let floor =
        |material| FloorView { normal: Vector::Y, velocity: Vector::ZERO, material, object: None };
    RunnerView {
        state,
        velocity: Vector::X * speed,
        floor: material.map(floor),
        ..Default::default()
    }
}

fn every_event() -> Vec<Event> {
    use Event::*;
    let (speed, object) = (40.0, 0);
    let mut events = vec![Jump, DoubleJump, WallJump, Dive, Dodge, Crouch, Slide, DropThrough];
    events.extend([LedgeGrab, LedgeClimb, Strain, Freeze, Thaw, Died, Respawn, Goal]);
    events.extend([KeptLanding { speed }, Bump { speed }, Splash { speed }, Hurt { damage: 34.0 }]);
    events.extend([Grab { object }, Throw { object }, SetDown { object }, Spring { object }]);
    events.extend([Checkpoint { object }, Gem { object }, Impact { object, speed }]);
    events.extend([CrateReturned { object }, RivalCrushed { object }]);
    events.extend([RopeGrab { object }, RopeJump { object }, Bounce { object }, Snap { object }]);
    events.extend([
        Crack { object },
        Break { object },
        Regrow { object },
        Motor { object, running: true },
    ]);
    events.extend([true, false].map(|pressed| Switch { object, pressed }));
    events.extend(Material::ALL.map(|material| Land { speed, material }));
    events
}

/// The sharpest kink in a wave. A click is a kink far sharper than those near it.
fn sharpest_kink(wave: &[f32]) -> f32 {
    peak(&wave.windows(3).map(|w| w[0] - 2.0 * w[1] + w[2]).collect::<Vec<_>>())
}

fn assert_seamless(name: &str, before: &[f32], after: &[f32]) {
    const NEAR: usize = RATE as usize / 100;
    let (before, after) = (&before[before.len() - NEAR..], &after[..NEAR]);
    let seam = sharpest_kink(&[&before[NEAR - 2..], &after[..2]].concat());
    let usual = sharpest_kink(before).max(sharpest_kink(after));
    assert!(seam < 1.5 * usual, "{name} has a kink of {seam} at its seam, and {usual} near it");
    let softest = before.windows(64).chain(after.windows(64)).map(peak).fold(1.0, f32::min);
    assert!(softest > 0.002, "{name} has a gap at its seam");
}

#[test]
fn playing_a_level_makes_sound_that_does_not_clip() {
    let level = map::load_shipped("playground.tmx", &map::Options::default());
    let mut world = Start::default().world(level.into_map().unwrap().level, Arc::default());
    let script: Script =
        "30\n40 right\n20 right jump\n60 right\n20 right dodge-right".parse().unwrap();
    let (mut rig, mut ticks) = (Rig::new(), Vec::new());
    for input in script.inputs() {
        world.step(input);
        rig.audio.tick(world.events(), &world.player());
        ticks.push(peak(&rig.listen(1)));
    }
    assert!(peak(&ticks[25..30]) < 0.01, "standing still is silent");
    assert!(peak(&ticks[30..70]) > 0.05, "footsteps");
    assert!(peak(&ticks[70..75]) > 0.15, "the jump");
    assert!(peak(&ticks) < 1.0);
}

#[test]
fn every_event_and_menu_is_heard() {
    for event in every_event() {
        assert!(peak(&heard(at(0.0, event))) > 0.05, "{event:?}");
    }
    for sound in MENU_SOUNDS {
        let mut rig = Rig::new();
        rig.audio.menu(sound);
        assert!(peak(&rig.listen(20)) > 0.05, "{sound:?}");
    }
}

#[test]
fn every_clip_has_a_use_and_every_use_a_clip() {
    let steps = Material::ALL.map(|m| [false, true].map(|foot| Cue::of_step(m, foot, 5.0)));
    let cues = every_event().into_iter().map(Cue::of_event).chain(MENU_SOUNDS.map(Cue::of_menu));
    let used = cues.chain(steps.concat()).map(|cue| cue.clip).chain(DRONE_CLIPS);
    assert_eq!(used.collect::<BTreeSet<_>>(), CLIPS.keys().copied().collect());
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut rig = Rig::new();
    rig.audio.play_music("foundry");
    let events: Vec<_> = every_event().into_iter().map(|event| at(0.0, event)).collect();
    let player = RunnerView { strain: 1.0, ..moving(State::Slide, 60.0, Some(Material::Ice)) };
    let mut samples = Vec::new();
    for _ in 0..60 {
        rig.audio.tick(&events, &player);
        samples.extend(rig.listen(1));
    }
    assert!((0.8..1.0).contains(&peak(&samples)));
    let flattened = samples.iter().filter(|sample| sample.abs() > 0.94).count();
    assert!(flattened < samples.len() / 100, "{flattened} samples are at the ceiling");
}

fn left_side(sound: &StaticSoundData) -> Vec<f32> {
    sound.frames.iter().map(|frame| frame.left).collect()
}

#[test]
fn music_loops_with_no_click_or_gap() {
    for piece in MUSIC.files() {
        let (name, mut music) = (
            piece.path().display().to_string(),
            MusicDecoder::open(super::Piece::Embedded(piece)).unwrap(),
        );
        let length = music.num_frames();
        let mut from_the_start = |frames: usize| {
            assert_eq!(music.seek(0), Ok(0));
            let packets = std::iter::repeat_with(|| music.decode().unwrap());
            packets.flatten().take(frames).map(|frame| frame.left).collect::<Vec<_>>()
        };
        let (first, again) = (from_the_start(length), from_the_start(4096));
        assert!(again == first[..4096] && peak(&first) < 0.95, "{name}");
        assert_seamless(&name, &first, &again);
    }
}

#[test]
fn drones_loop_with_no_click_and_other_clips_end_in_silence() {
    for (name, samples) in CLIPS.iter().map(|(name, sound)| (name, left_side(sound))) {
        if DRONE_CLIPS.contains(name) {
            assert_seamless(name, &samples, &samples);
        } else {
            assert!(peak(&samples[samples.len() - 16..]) < 0.003, "{name}");
        }
    }
}

#[test]
fn a_piece_is_found_however_its_name_is_written_and_asking_again_does_not_restart_it() {
    let file = |name| super::clips::piece(name).path().to_str().unwrap();
    assert_eq!([" Glacier", "no such piece"].map(file), ["glacier.ogg", "valley.ogg"]);
    let mut rig = Rig::new();
    // A piece that began again at each call would never finish fading in.
    let swells = (0..2000).any(|_| {
        rig.audio.play_music("valley");
        std::thread::sleep(Duration::from_millis(2));
        peak(&rig.listen(1)) > 0.05
    });
    assert!(swells);
}

#[test]
fn each_volume_silences_its_own_sounds() {
    let rig_at = |music: f32, effects: f32| {
        let mut rig = Rig::new();
        rig.audio.set_volumes(music, effects);
        rig.listen(30);
        rig
    };
    for (effects, is_heard) in [(0.0, false), (1.0, true)] {
        let mut rig = rig_at(1.0 - effects, effects);
        rig.audio.menu(MenuSound::Medal);
        assert_eq!(peak(&rig.listen(45)) > 0.0, is_heard);
    }
    for silence in [0.0, f32::NAN] {
        let mut rig = rig_at(1.0, 0.0);
        rig.audio.play_music("title");
        assert!(rig.hears_music());
        rig.audio.set_volumes(silence, 1.0);
        rig.listen(5);
        assert_eq!(peak(&rig.listen(5)), 0.0);
    }
}

#[test]
fn what_happened_with_no_device_is_not_heard_from_the_next() {
    let mut rig = Rig::new();
    rig.audio.device.is_open.store(false, Ordering::Relaxed);
    rig.audio.menu(MenuSound::Medal);
    rig.audio.play_music("title");
    rig.audio.device.is_open.store(true, Ordering::Relaxed);
    assert_eq!(peak(&rig.listen(20)), 0.0);
    rig.audio.play_music("title");
    assert!(rig.hears_music());
}

#[test]
fn a_harder_landing_is_louder() {
    let land = |speed| peak(&heard(at(0.0, Event::Land { speed, material: Material::Wood })));
    assert!(land(40.0) > 1.5 * land(20.0) && land(20.0) > 1.5 * land(8.0));
}

#[test]
fn a_prop_is_heard_from_its_side_and_not_from_afar() {
    let spring = |x| heard(at(x, Event::Spring { object: 0 }));
    let side = |side| peak(&spring(10.0).into_iter().skip(side).step_by(2).collect::<Vec<_>>());
    assert!(side(1) > 2.0 * side(0));
    assert_eq!(peak(&spring(40.0)), 0.0);
}

#[test]
fn footsteps_follow_the_material_and_the_pace_over_the_floor() {
    let steps = |player: RunnerView| {
        let mut foley = Foley::default();
        (0..600).flat_map(|_| foley.tick(&[], &player)).collect::<Vec<_>>()
    };
    let run = |speed| moving(State::Run, speed, Some(Material::Metal));
    assert!(steps(run(11.0)).iter().all(|cue| cue.clip.ends_with("foot-metal")));
    assert!(steps(run(20.0)).len() > steps(run(11.0)).len() + 10);
    let mut carried = run(8.0);
    carried.floor.as_mut().unwrap().velocity = carried.velocity;
    assert_eq!(steps(carried), []);
}

#[test]
fn a_run_of_gems_climbs_and_a_pause_starts_it_again() {
    let (mut foley, player) = (Foley::default(), RunnerView::default());
    let pitches = [0, 10, 10, 200].map(|wait| {
        (0..wait).for_each(|_| drop(foley.tick(&[], &player)));
        foley.tick(&[at(0.0, Event::Gem { object: 0 })], &player)[0].pitch
    });
    assert!(pitches[0] < pitches[1] && pitches[1] < pitches[2] && pitches[3] == pitches[0]);
}

#[test]
fn wind_slide_and_strain_go_on_until_they_are_hushed() {
    let mut rig = Rig::new();
    let wind = [11.0, 25.0, 55.0].map(|speed| peak(&rig.settled(&moving(State::Air, speed, None))));
    assert!(wind[0] == 0.0 && wind[1] > 0.02 && wind[2] > 1.5 * wind[1]);
    assert!(peak(&rig.settled(&moving(State::Slide, 11.0, Some(Material::Grass)))) > 0.05);
    assert!(peak(&rig.settled(&RunnerView { strain: 0.8, ..Default::default() })) > 0.1);
    rig.audio.hush();
    rig.listen(30);
    assert_eq!(peak(&rig.listen(10)), 0.0);
}

#[test]
fn a_maps_own_music_is_played_and_a_broken_file_gives_way_to_the_chapters() {
    let tone =
        (0..8000_u32).flat_map(|n| (if n / 10 % 2 == 0 { 9000_i16 } else { -9000 }).to_le_bytes());
    let header = b"RIFF\xa4\x3e\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x80\x3e\0\0";
    let wave: Arc<[u8]> = header.iter().copied().chain(tone).collect();
    assert!(super::clips::looped(super::Piece::Own(wave.clone())).is_some());
    for file in [wave, Arc::from(*b"OggS")] {
        let mut rig = Rig::new();
        assert!((0..2000).any(|_| {
            rig.audio.play_music_file(&file, "valley");
            std::thread::sleep(Duration::from_millis(2));
            peak(&rig.listen(1)) > 0.05
        }));
    }
}

//! What the modes that are played share: a tick with its assists, saving a replay, and the goal.

use super::{Context, Output};
use crate::game::audio::MenuSound;
use crate::game::controls::{Action, Device};
use crate::game::session::{Attempt, Session};
use crate::game::ui::{Command, Results, Screen};
use crate::input::Input;
use crate::replay::Assist;
use crate::runner::Event;

/// Ticks from the goal to whatever follows it.
pub const CELEBRATION: u32 = 55;
/// Time runs backward this many times as fast as forward.
const REWIND_SPEED: usize = 2;

/// Plays a tick and sounds it, and says whether it reached the goal.
pub fn play(session: &mut Session, input: Input, context: &mut Context) -> bool {
    let (was_finished, speed) = (session.world().finished(), context.settings().assists.speed);
    if speed < 100 {
        session.mark(Assist::Speed(speed));
    }
    if context.frozen {
        session.mark(Assist::Freeze);
    }
    if !session.step(input) {
        context.outputs.push(Output::Hush);
        return false;
    }
    context.outputs.push(Output::Tick(session.events().to_vec(), *session.visuals.runner()));
    let own = || session.events().iter().filter(|it| it.rival.is_none()).map(|it| it.event);
    if own().any(|event| event == Event::Retry { further: true }) {
        context.notify("One checkpoint further back");
    }
    let in_hand = context.controls.device == Device::Gamepad && session.attempt().is_some();
    let jolt = own().map(jolt).fold(session.visuals.runner().strain * 0.5, f32::max);
    if in_hand && context.settings().rumble && jolt > 0.0 {
        context.outputs.push(Output::Rumble(jolt.min(1.0)));
    }
    session.world().finished() && !was_finished
}

/// How hard an event shakes the gamepad.
fn jolt(event: Event) -> f32 {
    match event {
        Event::Died => 1.0,
        Event::Hurt { .. } | Event::Goal => 0.7,
        Event::Land { speed, .. } | Event::Bump { speed } | Event::Splash { speed } => {
            (speed - 22.0) / 30.0
        }
        Event::Spring { .. } | Event::KeptLanding { .. } => 0.35,
        _ => 0.0,
    }
}

/// Turns time back in place of a tick if the key is held, and says whether it did.
pub fn rewind(session: &mut Session, context: &mut Context) -> bool {
    let is_held = context.controls.holds(Action::Rewind, &context.settings().bindings);
    session.rewinding = is_held && !session.world().finished();
    if session.rewinding {
        session.alter_attempt(|attempt| attempt.rewind(REWIND_SPEED));
        context.outputs.push(Output::Hush);
    }
    session.rewinding
}

/// Lets a tick pass before the first press, which is what starts the clock.
pub fn wait(session: &mut Session, context: &mut Context) {
    session.idle();
    context.outputs.push(Output::Hush);
}

/// Keeps the run so far among the stored replays.
pub fn save_replay(session: &Session, name: &str, context: &mut Context) {
    let Some(replay) = session.attempt().and_then(Attempt::replay) else {
        return context.notify(
            "A reload or a click moved the runner. {restart} starts a run that can be saved.",
        );
    };
    let store = &context.profile.store;
    let name = store.free_replay_name(&format!("{name}-saved"));
    let message = match store.save_replay(&name, &replay) {
        Ok(()) => format!("Saved {}", store.replay_path(&name).display()),
        Err(error) => format!("{error:#}"),
    };
    context.warn(message);
}

/// The results of the session's run, short of any record to compare it with.
pub fn results(session: &Session, title: String) -> Results {
    let world = session.attempt().map_or(session.world(), Attempt::outcome);
    let info = &session.art().level.info;
    Results {
        title,
        thanks: info.thanks.clone().map(|words| (info.recipient.clone(), words)),
        ticks: world.tick(),
        gems: [session.gems, session.art().gems.len() as u32],
        deaths: world.deaths(),
        assisted: session.attempt().is_some_and(Attempt::is_assisted),
        ..Results::default()
    }
}

/// A finished run, whose results show after a moment.
pub struct Finish {
    pub results: Results,
    wait: u32,
}

impl Finish {
    pub fn new(results: Results) -> Finish {
        Finish { results, wait: CELEBRATION }
    }

    /// Asks for the results once, when they are due.
    pub fn tick(&mut self, context: &mut Context) -> Option<Command> {
        self.wait = self.wait.checked_sub(1)?;
        (self.wait == 0).then(|| {
            context.outputs.extend(self.results.medal().map(|_| Output::Menu(MenuSound::Medal)));
            Command::Open(Screen::Results)
        })
    }
}

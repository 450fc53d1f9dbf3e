//! The pause menu, which differs from mode to mode.

use crate::game::controls::Action;
use crate::game::paint::Painter;
use crate::game::store::Record;
use crate::game::ui::list::Sheet;
use crate::game::ui::menu::{Row, Value};
use crate::game::ui::{Command, Place, Screen, Situation};

pub fn rows(situation: &Situation) -> Vec<Row> {
    let retry = Row::new("Last checkpoint", Command::Retry).on(Action::Retry);
    let restart = |label| Row::new(label, Command::Restart).on(Action::Restart);
    let moves = Row::opening(Screen::Moves);
    let own = match situation.place {
        Place::Race(level) | Place::Title(level) => vec![
            retry,
            restart("Restart"),
            Row::new("Practise", Command::Practise { level, from: situation.last_checkpoint }),
            Row::new("Ghosts and replays", Command::ListReplays(Some(level))),
            moves,
            Row::opening(Screen::Levels),
        ],
        Place::Practice { level, from } => vec![
            starting_point(from, situation.campaign.levels[level].record(situation.records)),
            restart("Again"),
            Row::new("Save this moment", Command::Act(Action::SaveMoment)).on(Action::SaveMoment),
            Row::new("Load the moment", Command::Act(Action::LoadMoment)).on(Action::LoadMoment),
            Row::new("Timed run", Command::Play(level)),
            moves,
            Row::opening(Screen::Levels),
        ],
        Place::LongRun { course, .. } => {
            vec![
                retry,
                restart("Restart the level"),
                Row::new("Restart the run", Command::LongRun(course)),
                moves,
            ]
        }
        Place::Map { .. } => vec![retry, restart("Restart"), moves],
        Place::Replay { .. } => {
            vec![restart("Restart"), Row::new("Race this run", Command::RaceWatched)]
        }
    };
    let resume = Row::new("Resume", Command::Back).on(Action::Pause);
    [resume]
        .into_iter()
        .chain(own)
        .chain([Row::opening(Screen::Settings), way_out(situation.place)])
        .collect()
}

pub fn way_out(place: Place) -> Row {
    match place {
        Place::Map { from_menu: false } | Place::Replay { from_menu: false } => {
            Row::new("Quit", Command::Quit)
        }
        Place::Replay { .. } => Row::new("Stop watching", Command::LeaveReplay),
        _ => Row::new("Title", Command::ToTitle),
    }
}

/// Goes round the start and each checkpoint that has been reached.
fn starting_point(from: Option<usize>, record: Option<&Record>) -> Row {
    let reached = record.map(Record::checkpoints).unwrap_or_default();
    let points: Vec<_> = [None].into_iter().chain(reached.into_iter().map(Some)).collect();
    let place = points.iter().position(|&point| point == from).unwrap_or(0);
    let step = |by: usize| Some(Command::StartFrom(points[(place + by) % points.len()]));
    let name = if place == 0 { "The start".into() } else { format!("Checkpoint {place}") };
    let row = Row::new("From", Command::Back).showing(Value::Choice(name));
    Row { sideways: [step(points.len() - 1), step(1)], ..row }
}

pub fn draw(painter: &mut Painter, sheet: &Sheet) {
    if let Some(level) = sheet.situation.place.level() {
        sheet.draw_note(painter, &sheet.situation.campaign.levels[level].summary().title, -246.0);
    }
}

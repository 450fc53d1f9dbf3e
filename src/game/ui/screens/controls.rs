//! The lists of keys and buttons: the player's, and the level designer's.

use crate::game::controls::{Action, Device};
use crate::game::paint::{Painter, Style, v};
use crate::game::store::Settings;
use crate::game::ui::list::{CONTROL_COLUMNS, Sheet};
use crate::game::ui::menu::{Row, Value};
use crate::game::ui::widgets::muted;
use crate::game::ui::{Command, Screen};

pub fn rows(for_designers: bool, settings: &Settings) -> Vec<Row> {
    let binding = |action: Action| {
        let names = |device| {
            settings.bindings.on(action, device).map(|it| it.label(&settings.key_names)).collect()
        };
        let row = Row::new(action.label(), Command::Rebind { action, adding: false });
        let row = row.showing(Value::Controls([Device::Keyboard, Device::Gamepad].map(names)));
        Row { sideways: [None, Some(Command::Rebind { action, adding: true })], ..row }
    };
    let actions = Action::all().filter(|action| action.is_for_designers() == for_designers);
    let more = [Row::opening(Screen::DesignerKeys), Row::new("Reset all", Command::ResetBindings)];
    actions
        .map(binding)
        .chain(more.into_iter().filter(|_| !for_designers))
        .chain([Row::back()])
        .collect()
}

pub fn draw_columns(painter: &mut Painter, sheet: &Sheet) {
    let corner = sheet.areas()[0].1.min;
    for (name, x) in ["KEYBOARD", "GAMEPAD"].into_iter().zip(CONTROL_COLUMNS) {
        painter.text(name, corner + v(x + 6.0, -14.0), Style::caption(10.0, muted(sheet.palette)));
    }
}

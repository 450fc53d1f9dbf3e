//! The list of packs.

use crate::game::paint::Painter;
use crate::game::ui::list::Sheet;
use crate::game::ui::menu::{Row, Value};
use crate::game::ui::{Command, Situation};
use crate::pack::{Pack, PackError};

pub fn rows(situation: &Situation) -> Vec<Row> {
    let row = |(index, pack): (usize, &Result<Pack, PackError>)| {
        let (label, note) = match pack {
            Ok(Pack { title, levels, .. }) => (
                title.clone(),
                format!("{} level{}", levels.len(), if levels.len() == 1 { "" } else { "s" }),
            ),
            Err(error) => (error.file_name(), "Cannot be opened".into()),
        };
        Row::new(&label, Command::OpenPack(index)).showing(Value::Text(note))
    };
    situation.packs.iter().enumerate().map(row).chain([Row::back()]).collect()
}

pub fn draw_note(painter: &mut Painter, sheet: &Sheet) {
    sheet.draw_note(painter, "Drop a pack on the window to add it.", -246.0);
}

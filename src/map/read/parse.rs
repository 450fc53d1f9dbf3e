//! Tells XML from JSON, and both from a file that is neither.

use super::tree::{Element, Lines, RESTORE, TreeBudget, on_line};
use super::{json, json_to_tmx, xml};
use crate::map::diagnostic::{Diagnostic, Refusal};

/// Reads a file as TMX's elements, by what it holds and not by its name.
pub fn parse<'a>(text: &'a str, budget: &mut TreeBudget) -> Result<Element<'a>, Refusal> {
    let at_line_start = |&(at, _): &(usize, &str)| at == 0 || text.as_bytes()[at - 1] == b'\n';
    for marker in ["<<<<<<<", ">>>>>>> "] {
        if let Some((at, _)) = text.match_indices(marker).find(at_line_start) {
            let message = format!("a merge conflict marker, {}, is in the file", marker.trim());
            let conflict = Diagnostic::error("merge-conflict", message)
                .fix("keep one side of the conflict, and delete the marker lines");
            return Err(on_line(conflict, Lines::new(text).at(at)));
        }
    }
    match text.trim_start().chars().next() {
        Some('<') => xml::parse(text, budget),
        Some('{') => json::parse(text, budget).map(json_to_tmx::convert),
        Some(_) => Err(Diagnostic::error("wrong-file", "the file is neither XML nor JSON")
            .fix("give a file that Tiled saved as TMX or JSON")
            .into()),
        None => Err(Diagnostic::error("empty-file", "the file is empty").fix(RESTORE).into()),
    }
}

//! XML to a tree, with no recursion.

use std::borrow::Cow;

use quick_xml::errors::IllFormedError;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;
use quick_xml::{Error, Reader};

use super::tree::{self, Element, Lines, TreeBudget};
use crate::map::diagnostic::{Diagnostic, Refusal, quoted};
use crate::map::limits;

/// Room for the deepest groups, and for what a layer holds.
const MAX_DEPTH: usize = limits::GROUP_DEPTH.most * 2;

pub fn parse<'a>(text: &'a str, budget: &mut TreeBudget) -> Result<Element<'a>, Refusal> {
    let mut reader = Reader::from_str(text);
    let mut lines = Lines::new(text);
    let mut open: Vec<Element> = Vec::new();
    // The reader gives a run of text in pieces, parted at each entity. This is where the run began.
    let mut run_start = 0;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        if matches!(event, Ok(Event::Text(_) | Event::GeneralRef(_))) {
            continue;
        }
        let end = reader.buffer_position() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        let line = lines.at(start);
        let here = |diagnostic: Diagnostic| tree::on_line(diagnostic, line);
        let run = unescape(text.get(run_start..start).unwrap_or_default());
        append_text(&mut open, run.map_err(|error| here(tree::broken(error.to_string())))?);
        run_start = end;
        let closes = match event {
            Ok(Event::Start(ref tag) | Event::Empty(ref tag)) => {
                let name_length = tag.name().0.len();
                let inside = raw.strip_prefix('<').unwrap_or(raw).get(..tag.len());
                let element = start_tag(inside.unwrap_or_default(), name_length, line, budget);
                open.push(element.map_err(|refusal| here(*refusal))?);
                if open.len() > MAX_DEPTH {
                    return Err(here(*limits::GROUP_DEPTH.refusal()));
                }
                matches!(event, Ok(Event::Empty(_)))
            }
            Ok(Event::End(_)) => true,
            Ok(Event::CData(content)) => {
                append_text(&mut open, content.into_inner());
                false
            }
            Ok(Event::Eof) => return Err(tree::truncated(text)),
            Ok(_) => false,
            Err(_) if !text.get(start..).unwrap_or_default().contains('>') => {
                return Err(tree::truncated(text));
            }
            Err(Error::IllFormed(IllFormedError::MismatchedEndTag { expected, found })) => {
                let (expected, found) = (quoted(&expected), quoted(&found));
                return Err(here(tree::broken(format!("{found} ends while {expected} is open"))));
            }
            Err(error) => return Err(here(tree::broken(error.to_string()))),
        };
        if closes && let Some(mut element) = open.pop() {
            element.children.shrink_to_fit();
            match open.last_mut() {
                Some(parent) => adopt(parent, element, budget).map_err(|r| here(*r))?,
                None => return Ok(element),
            }
        }
    }
}

/// `inside` is what lies between the angle brackets.
fn start_tag<'a>(
    inside: &'a str,
    name_length: usize,
    line: u32,
    budget: &mut TreeBudget,
) -> Result<Element<'a>, Refusal> {
    let mut element = Element::new(inside.get(..name_length).unwrap_or_default(), line);
    let broken = |error: &dyn std::error::Error| {
        let cause = error.to_string();
        let cause = cause.split_once(": ").map_or(&*cause, |(_position, cause)| cause);
        tree::broken(format!("the {} element is malformed: {cause:.200}", quoted(&element.name)))
    };
    // The check for repeated names is quadratic, and the first of them serves.
    for attribute in Attributes::new(inside, name_length).with_checks(false) {
        let attribute = attribute.map_err(|error| broken(&error))?;
        let Cow::Borrowed(value) = attribute.value else { continue };
        let key = attribute.key.0;
        element.attributes.push((key.into(), unescape(value).map_err(|error| broken(&error))?));
        if !(element.name == "tile" && key == "gid" && element.attributes.len() == 1) {
            budget.attributes.spend(1)?;
        }
    }
    Ok(element)
}

fn append_text<'a>(open: &mut [Element<'a>], content: Cow<'a, str>) {
    match open.last_mut() {
        Some(_) if content.trim_start().is_empty() => {}
        Some(element) if element.text.is_empty() => element.text = content,
        Some(element) => element.text.to_mut().push_str(&content),
        None => {}
    }
}

/// Cells written as `<tile>` elements are kept as numbers, as there can be millions.
fn adopt<'a>(
    parent: &mut Element<'a>,
    mut child: Element<'a>,
    budget: &mut TreeBudget,
) -> Result<(), Refusal> {
    if child.name == "tile" && matches!(&*parent.name, "data" | "chunk") {
        let gid = child.get("gid").unwrap_or("0");
        let number = gid.trim().parse();
        let wrong = |_| tree::broken(format!("the `gid` {} is not a tile's number", quoted(gid)));
        parent.cells.push(number.map_err(wrong)?);
    } else {
        budget.elements.spend(1)?;
        child.attributes.shrink_to_fit();
        parent.children.push(child);
    }
    Ok(())
}

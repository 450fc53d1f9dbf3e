//! One tree for XML and JSON files alike.

use std::borrow::Cow;

use crate::map::diagnostic::{Diagnostic, Refusal};
use crate::map::limits::{self, Allowance};

#[derive(Debug, Default)]
pub struct Element<'a> {
    pub name: Cow<'a, str>,
    pub line: u32,
    pub attributes: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub children: Vec<Element<'a>>,
    pub text: Cow<'a, str>,
    /// A layer's cells, where they came as `<tile>` elements or as a JSON array.
    pub cells: Vec<u32>,
}

impl<'a> Element<'a> {
    pub fn new(name: impl Into<Cow<'a, str>>, line: u32) -> Element<'a> {
        Element { name: name.into(), line, ..Element::default() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| &**value)
    }

    pub fn take(&mut self, name: &str) -> Option<Cow<'a, str>> {
        let index = self.attributes.iter().position(|(key, _)| key == name)?;
        Some(self.attributes.remove(index).1)
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<Cow<'a, str>>) {
        self.attributes.retain(|(key, _)| key != name);
        self.attributes.push((name.into(), value.into()));
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Cow<'a, str>>) -> Element<'a> {
        self.set(name, value);
        self
    }

    pub fn child(&self, name: &str) -> Option<&Element<'a>> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn take_child(&mut self, name: &str) -> Option<Element<'a>> {
        let index = self.children.iter().position(|child| child.name == name)?;
        Some(self.children.remove(index))
    }
}

/// What all the files of a load may spend on their trees.
pub struct TreeBudget {
    pub elements: Allowance,
    pub attributes: Allowance,
}

impl Default for TreeBudget {
    fn default() -> TreeBudget {
        TreeBudget {
            elements: Allowance::of(&limits::ELEMENTS),
            attributes: Allowance::of(&limits::ATTRIBUTES),
        }
    }
}

/// Turns byte offsets, which must not go back, into line numbers.
pub struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: u32,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Lines<'a> {
        Lines { text, offset: 0, line: 1 }
    }

    pub fn at(&mut self, offset: usize) -> u32 {
        if let Some(passed) = self.text.as_bytes().get(self.offset..offset) {
            self.line += passed.iter().filter(|&&byte| byte == b'\n').count() as u32;
            self.offset = offset;
        }
        self.line
    }

    /// The line of a slice of the text.
    pub fn of(&mut self, slice: &str) -> u32 {
        self.at(slice.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr()))
    }
}

pub const RESTORE: &str = "save it again from Tiled, or restore it from a backup";

pub fn on_line(diagnostic: Diagnostic, line: u32) -> Refusal {
    Box::new(Diagnostic { line: Some(line), ..diagnostic })
}

pub fn broken(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error("syntax", message).fix("correct that line, or restore the file from a backup")
}

pub fn truncated(text: &str) -> Refusal {
    let diagnostic = Diagnostic::error("truncated", "the file ends too soon: it is truncated");
    on_line(diagnostic.fix(RESTORE), Lines::new(text).at(text.trim_end().len()))
}

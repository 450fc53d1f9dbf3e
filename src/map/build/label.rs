//! What a tile, object or layer says that it is: its type and its properties.

use std::collections::{BTreeMap, BTreeSet};

use super::properties::Properties;
use crate::map::diagnostic::{Diagnostic, Report, Site, quoted};
use crate::map::names;
use crate::map::types::{self, TYPES, Type};

/// Other games' names for the spawn, the likeliest first.
pub const SPAWN_NAMES: [&str; 9] = [
    "player",
    "player spawn",
    "spawn point",
    "main player",
    "hero",
    "start",
    "startpos",
    "main",
    "spawn",
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Class {
    #[default]
    Untyped,
    Ours(Type),
    /// Solid, and one-way if it is an open line.
    Platform,
    /// An index into [`SPAWN_NAMES`].
    MaybeSpawn(usize),
    Foreign,
}

#[derive(Clone, Debug, Default)]
pub struct Label {
    pub class: Class,
    pub properties: Properties,
}

impl Label {
    /// This label, and what it inherits.
    pub fn over(&self, inherited: &Label) -> Label {
        let class = if self.class == Class::Untyped { inherited.class } else { self.class };
        Label { class, properties: self.properties.over(&inherited.properties) }
    }

    pub fn ours(&self) -> Option<Type> {
        match self.class {
            Class::Ours(kind) => Some(kind),
            _ => None,
        }
    }
}

/// Reads labels, and keeps the list of other games' types.
pub struct Labeller<'a> {
    pub report: &'a mut Report,
    /// Each type's class, and our type that it is a near miss of.
    classes: BTreeMap<String, (Class, Option<&'static str>)>,
    foreign: BTreeSet<String>,
}

impl<'a> Labeller<'a> {
    pub fn new(report: &'a mut Report) -> Labeller<'a> {
        Labeller { report, classes: BTreeMap::new(), foreign: BTreeSet::new() }
    }

    /// `inherited` is the type that holds if none is written.
    pub fn label(
        &mut self,
        type_name: &str,
        written: &tiled::Properties,
        inherited: Option<Type>,
        site: &Site,
    ) -> Label {
        let class = self.class(type_name, site);
        let own = Label { class, ..Label::default() }.ours();
        let kind = own.or(inherited.filter(|_| class == Class::Untyped));
        let expected = kind.map_or(&[][..], |kind| kind.declaration().properties);
        let expected = expected.iter().chain(types::OF_GROUND);
        let properties = Properties::read(written, expected, site, self.report);
        kind.into_iter().for_each(|kind| properties.check_use(kind, site, self.report));
        Label { class, properties }
    }

    fn class(&mut self, name: &str, site: &Site) -> Class {
        if !self.classes.contains_key(name) {
            let class = classify(name);
            let known = TYPES.iter().map(|declared| declared.name);
            let meant = names::near_miss(name, known).filter(|_| class == Class::Foreign);
            if class == Class::Foreign && meant.is_none() {
                self.foreign.insert(quoted(name));
            }
            self.classes.insert(name.to_owned(), (class, meant));
        }
        let (class, meant) = self.classes[name];
        if let Some(meant) = meant {
            let message = format!("the type {} is not one of ours", quoted(name));
            let hint = Diagnostic::warning("near-miss", message);
            self.report.add(hint.fix(format!("did you mean `{meant}`?")).on(site));
        }
        class
    }

    /// Lists other games' types, once.
    pub fn finish(self) {
        if !self.foreign.is_empty() {
            let message = format!("these types mean nothing here: {}", listed(self.foreign));
            let fix = "leave them if they are another game's, or give them one of our types";
            self.report.add(Diagnostic::warning("unknown-type", message).fix(fix));
        }
    }
}

fn classify(name: &str) -> Class {
    // Some games use `spawn` for enemies, so only our exact spelling is sure.
    let maybe_spawn = names::position(name, &SPAWN_NAMES).filter(|_| name != Type::Spawn.name());
    match (maybe_spawn, Type::named(name)) {
        (Some(rank), _) => Class::MaybeSpawn(rank),
        (_, Some(kind)) => Class::Ours(kind),
        _ if names::same(name, "platform") => Class::Platform,
        _ if names::same(name, "ground") => Class::Ours(Type::Solid),
        _ if name.trim().is_empty() => Class::Untyped,
        _ => Class::Foreign,
    }
}

/// With commas between, and cut short if there are very many.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let shown = items.by_ref().take(20).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

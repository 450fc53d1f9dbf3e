//! What a tile, object or layer says that it is: its type and its properties.

use std::collections::{BTreeMap, BTreeSet};

use tiled::PropertyValue;

use super::properties::Properties;
use crate::map::diagnostic::{Diagnostic, Diagnostics, Site, listed, quoted};
use crate::map::names;
use crate::map::read::{Classes, TYPE_KEY};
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

/// What a set of properties is written on.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Map,
    Layer,
    /// A tile, object or collision shape, with its type if that is one of ours.
    Thing(Option<Type>),
}

/// Reads labels, and keeps the lists of types and properties that mean nothing here.
pub struct Labeller<'a> {
    pub report: &'a mut Diagnostics,
    project: &'a Classes,
    /// Each type's class, and our type that it is a near miss of.
    classes: BTreeMap<String, (Class, Option<&'static str>)>,
    foreign: BTreeSet<String>,
    /// By a property's name and its owner's: where it first stands, and how often in all.
    unused: BTreeMap<(String, &'static str), (Site, usize)>,
}

impl<'a> Labeller<'a> {
    pub fn new(project: &'a Classes, report: &'a mut Diagnostics) -> Labeller<'a> {
        let (classes, foreign, unused) = Default::default();
        Labeller { report, project, classes, foreign, unused }
    }

    /// Of a tile, object or collision shape. `inherited` is the type that holds if none is
    /// written, and `tile` what an object's tile sets, which comes before its class's defaults.
    pub fn label(
        &mut self,
        type_name: &str,
        written: &tiled::Properties,
        (inherited, tile): (Option<Type>, &Properties),
        site: &Site,
    ) -> Label {
        let settings = settings(self.project, type_name, written, tile);
        let lent = settings.iter().find(|(name, _)| *name == TYPE_KEY).map(|&(_, kind)| kind);
        let type_name = lent.filter(|_| Type::named(type_name).is_none()).unwrap_or(type_name);
        let class = self.class(type_name, site);
        let own = Label { class, ..Label::default() }.ours();
        let kind = own.or(inherited.filter(|_| class == Class::Untyped));
        Label { class, properties: self.read(settings, Owner::Thing(kind), site) }
    }

    /// Of the map or a layer, whose class is `type_name`.
    pub fn properties(
        &mut self,
        type_name: &str,
        written: &tiled::Properties,
        owner: Owner,
        site: &Site,
    ) -> Properties {
        self.read(settings(self.project, type_name, written, &Properties::default()), owner, site)
    }

    /// Keeps ours, warns of near misses, and notes what has no effect on something of ours.
    fn read(&mut self, settings: Vec<(&str, &str)>, owner: Owner, site: &Site) -> Properties {
        let expected = match owner {
            Owner::Map => types::OF_MAP,
            Owner::Layer => Type::Mover.declaration().properties,
            Owner::Thing(kind) => kind.map_or(&[][..], |kind| kind.declaration().properties),
        };
        let mut properties = Properties::default();
        for (name, value) in settings.into_iter().filter(|(name, _)| *name != TYPE_KEY) {
            let ours = types::property_named(name);
            ours.into_iter().for_each(|name| properties.set(name, value));
            let known = expected.iter().chain(types::OF_GROUND).map(|property| property.name);
            let meant = || names::near_miss(name, known.chain(types::SOLID_ALIASES));
            if let Some(meant) = ours.is_none().then(meant).flatten() {
                let message = format!("the property {} is not one of ours", quoted(name));
                let hint = Diagnostic::warning("near-miss", message);
                self.report.add(hint.fix(format!("did you mean `{meant}`?")).on(site));
                continue;
            }
            let unused_on = match owner {
                Owner::Map if expected.iter().all(|property| property.name != name) => "map",
                Owner::Thing(Some(kind)) if !kind.uses(name) => kind.name(),
                _ => continue,
            };
            // Tiled writes an unset reference as 0.
            if !value.is_empty() && (ours.is_none() || value != "0") {
                let key = (quoted(name), unused_on);
                self.unused.entry(key).or_insert_with(|| (site.clone(), 0)).1 += 1;
            }
        }
        properties
    }

    fn class(&mut self, name: &str, site: &Site) -> Class {
        if !self.classes.contains_key(name) {
            let class = classify(name);
            let known = TYPES.iter().map(|declared| declared.name);
            let meant = names::near_miss(name, known).filter(|_| class == Class::Foreign);
            let mut defaults = self.project.defaults(name).iter();
            let has_effect =
                defaults.any(|(name, _)| types::OF_GROUND.iter().any(|p| p.name == name));
            if class == Class::Foreign && meant.is_none() && !has_effect {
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

    /// Names each type and property that means nothing here, once.
    pub fn finish(self) {
        for ((name, owner), (site, count)) in self.unused {
            let others =
                if count > 1 { format!(", here or on {} more", count - 1) } else { String::new() };
            let message = format!("the property {name} has no effect on a {owner}{others}");
            let fix = match owner {
                "map" => {
                    "remove it. Gravity and the other figures of movement go under [tuning] in pack.toml"
                }
                _ => "remove it, or change the type",
            };
            self.report.add(Diagnostic::warning("unused-property", message).fix(fix).on(&site));
        }
        if !self.foreign.is_empty() {
            let message = format!("these types mean nothing here: {}", listed(self.foreign));
            let fix = "leave them if they are another game's, or give them one of our types";
            self.report.add(Diagnostic::warning("unknown-type", message).fix(fix));
        }
    }
}

/// What is written, by name, and then the class's defaults for whatever neither that nor `tile` sets.
fn settings<'a>(
    project: &'a Classes,
    class: &str,
    written: &'a tiled::Properties,
    tile: &Properties,
) -> Vec<(&'a str, &'a str)> {
    let text = |(name, value): (&'a String, &'a PropertyValue)| match value {
        PropertyValue::StringValue(value) => Some((&**name, &**value)),
        _ => None,
    };
    let mut settings: Vec<_> = written.iter().filter_map(text).collect();
    settings.sort_unstable();
    let defaults = project.defaults(class).iter().map(|(name, value)| (&**name, &**value));
    settings.extend(defaults.filter(|(name, _)| !written.contains_key(*name) && !tile.has(name)));
    settings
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

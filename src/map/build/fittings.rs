//! From an object's properties to its wire and its other fittings.

use super::builder::Builder;
use super::label::Label;
use super::layers::Placed;
use crate::level::{Fittings, Wire};
use crate::map::diagnostic::{Diagnostic, Site};
use crate::map::types::{self, Property, Type};

/// A reference to an object of the right type, which may yet turn out to be only scenery.
pub struct Reference {
    property: &'static str,
    serial: usize,
    id: u32,
    site: Site,
}

impl Builder<'_> {
    /// With serials where the level has indices. A property that its type does not use is left alone.
    pub(super) fn fittings(&mut self, kind: Type, label: &Label, site: &Site) -> Fittings {
        let uses = |property: &Property| kind.uses(property.name);
        let mut refer = |property: &Property, wanted: (&str, fn(Type) -> bool)| {
            let found = uses(property).then(|| self.follow(label, property, site))??;
            self.accept(found, property, wanted, site)
        };
        let parent = refer(&types::PARENT, ("Crate, Seesaw or Mover", Type::is_body));
        let key = refer(&types::KEY, ("Crate", |kind| kind == Type::Crate));
        let wire = uses(&types::SWITCH).then(|| self.wire(label, site)).flatten();

        let mut values = self.values(label, site);
        let hides_rail = uses(&types::RAIL) && values.flag(&types::RAIL) == Some(false);
        let mut number =
            |property| Some(uses(property).then(|| values.optional(property))?? as f32);
        Fittings {
            // A breakable's `strength` is another figure.
            strength: (kind != Type::Breakable).then(|| number(&types::STRENGTH)).flatten(),
            hold: number(&types::HOLD).unwrap_or_default(),
            gems: number(&types::GEMS).unwrap_or_default().ceil() as u32,
            bounce: number(&types::BOUNCE).unwrap_or_default(),
            friction: number(&types::FRICTION),
            wire,
            parent,
            key,
            hides_rail,
        }
    }

    fn wire(&mut self, label: &Label, site: &Site) -> Option<Wire> {
        let found = self.directory.find_all(&label.properties, &types::SWITCH);
        let mut found = found.map_err(|missing| self.report.add(missing.on(site))).ok()?;
        let is_switch = |kind| matches!(kind, Type::Switch | Type::Trigger);
        // A door may have the name of its own switches.
        let is_kept = |placed: &&Placed| placed.label.ours().is_some_and(is_switch);
        let names: Vec<&str> =
            found.iter().copied().filter(is_kept).map(|placed| &*placed.name).collect();
        found.retain(|placed| {
            is_kept(placed) || placed.name.is_empty() || !names.contains(&&*placed.name)
        });
        let accept =
            |placed| self.accept(placed, &types::SWITCH, ("Switch or Trigger", is_switch), site);
        let mut switches: Vec<usize> = found.into_iter().filter_map(accept).collect();
        switches.sort_unstable();
        switches.dedup();

        let mut values = self.values(label, site);
        let any = values.choice(&types::NEEDS, &["all", "any"], "so it needs all") == Some(1);
        let invert = values.flag(&types::INVERT) == Some(true);
        if switches.is_empty()
            && (any || invert)
            && label.properties.reference(&types::SWITCH).is_none()
        {
            let loose =
                Diagnostic::warning("loose-wire", "it has `needs` or `invert`, and no `switch`");
            self.report.add(loose.fix("pick a Switch or a Trigger as its `switch`").on(site));
        }
        (!switches.is_empty()).then_some(Wire { switches, any, invert })
    }

    /// The serial of an object that a property refers to, if it has a type that will do.
    fn accept(
        &mut self,
        found: &Placed,
        property: &Property,
        (wanted, fits): (&str, fn(Type) -> bool),
        site: &Site,
    ) -> Option<usize> {
        let (&Placed { serial, id, .. }, property) = (found, property.name);
        if !found.label.ours().is_some_and(fits) {
            let message = format!("`{property}` refers to object {id}, which is not a {wanted}");
            let fix = format!("give that object the type {wanted}, or pick another");
            self.report.add(Diagnostic::error("bad-reference", message).fix(fix).on(site));
            return None;
        }
        self.references.push(Reference { property, serial, id, site: site.clone() });
        Some(serial)
    }

    /// Warns of each reference to an object that was left out of the level.
    pub(super) fn check_references(&mut self) {
        for Reference { property, serial, id, site } in std::mem::take(&mut self.references) {
            if !self.index_by_serial.contains_key(&serial) {
                let message = format!("`{property}` refers to object {id}, which is not in play");
                let fix = "show that object on a layer that is not scenery, or pick another";
                self.report.add(Diagnostic::warning("loose-wire", message).fix(fix).on(&site));
            }
        }
    }
}

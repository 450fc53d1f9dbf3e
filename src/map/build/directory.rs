//! Finds the objects that `path`, `switch` and `hang` refer to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::layers::{Layer, Placed};
use super::properties::Properties;
use crate::map::diagnostic::{Diagnostic, Refusal, quoted};
use crate::map::types::{self, LONGEST_VALUE, Property, Type};

/// The objects that one property may refer to.
const MOST_REFERENCES: usize = 100;

pub struct Directory<'a> {
    by_id: FxHashMap<u32, &'a Placed>,
    /// In the order of the file.
    by_name: FxHashMap<&'a str, Vec<&'a Placed>>,
}

impl<'a> Directory<'a> {
    /// Where ids repeat, the first object has them.
    pub fn of(layers: &'a [Layer]) -> Directory<'a> {
        let objects = || layers.iter().flat_map(|layer| &layer.objects);
        let mut by_name: FxHashMap<&str, Vec<&Placed>> = FxHashMap::default();
        objects().for_each(|object| by_name.entry(&object.name).or_default().push(object));
        Directory { by_id: objects().rev().map(|object| (object.id, object)).collect(), by_name }
    }

    /// The one object that a property refers to, or the first with that name. `None` if it is unset.
    pub fn find(
        &self,
        properties: &Properties,
        property: &Property,
    ) -> Option<Result<&'a Placed, Refusal>> {
        let mut references = properties.references(property);
        let first = references.next()?;
        Some(match references.next() {
            None => self.named(first, property).map(|found| found[0]),
            Some(_) => Err(wrong(property, "is a list, and takes one object")),
        })
    }

    /// Every object that a property refers to: each item of a list, and all that share a name.
    pub fn find_all(
        &self,
        properties: &Properties,
        property: &Property,
    ) -> Result<Vec<&'a Placed>, Refusal> {
        let is_cut_short =
            properties.get(property).is_some_and(|v| v.chars().count() > LONGEST_VALUE);
        let mut all = Vec::new();
        for reference in properties.references(property) {
            all.extend(self.named(reference, property)?.iter().take(MOST_REFERENCES + 1));
            if is_cut_short || all.len() > MOST_REFERENCES {
                return Err(wrong(property, &format!("refers to over {MOST_REFERENCES} objects")));
            }
        }
        Ok(all)
    }

    /// One object or more. A property typed as a string may give a name in place of an id.
    fn named(&self, reference: &str, property: &Property) -> Result<&[&'a Placed], Refusal> {
        let found = match reference.parse() {
            Ok(id) => self.by_id.get(&id).map(std::slice::from_ref),
            Err(_) => self.by_name.get(reference).map(Vec::as_slice),
        };
        let missing = || format!("refers to the object {}, and there is none", quoted(reference));
        found.ok_or_else(|| wrong(property, &missing()))
    }

    /// Whether a tile layer is a mover. Another game's `path` may be a file's, which is no mistake.
    pub fn moves(&self, layer: &Layer) -> bool {
        let properties = &layer.style.label.properties;
        let is_id = |reference: &str| reference.parse::<u32>().is_ok();
        let has_path = properties.reference(&types::PATH).is_some_and(is_id)
            || matches!(self.find(properties, &types::PATH), Some(Ok(_)));
        !layer.tiles.is_empty() && (has_path || spins(properties))
    }

    /// The serials of the objects that only show the way: paths and hooks.
    pub fn paths_and_hooks(&self, layers: &[Layer]) -> FxHashSet<usize> {
        let objects = layers.iter().flat_map(|layer| &layer.objects).map(|object| &object.label);
        let users =
            objects.filter(|l| matches!(l.ours(), Some(Type::Mover | Type::Hazard | Type::Crate)));
        let users = users.chain(layers.iter().map(|layer| &layer.style.label));
        let found = users
            .flat_map(|label| [types::PATH, types::HANG].map(|p| self.find(&label.properties, &p)));
        found.flatten().flatten().map(|line| line.serial).collect()
    }
}

fn wrong(&Property { name, .. }: &Property, fault: &str) -> Refusal {
    let fix = format!("pick an object for `{name}`, or remove the property");
    Diagnostic::error("bad-reference", format!("`{name}` {fault}")).fix(fix).into()
}

pub fn spins(properties: &Properties) -> bool {
    let spin = properties.get(&types::SPIN).and_then(|spin| spin.trim().parse::<f64>().ok());
    spin.is_some_and(|spin| spin != 0.0)
}

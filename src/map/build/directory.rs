//! Finds the objects that `path`, `switch` and `hang` refer to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::layers::{Layer, Placed};
use super::properties::Properties;
use crate::map::diagnostic::{Diagnostic, quoted};
use crate::map::types::{self, Property, Type};

pub struct Directory<'a> {
    by_id: FxHashMap<u32, &'a Placed>,
    by_name: FxHashMap<&'a str, &'a Placed>,
}

impl<'a> Directory<'a> {
    /// Where ids or names repeat, the first object has them.
    pub fn of(layers: &'a [Layer]) -> Directory<'a> {
        let objects = || layers.iter().flat_map(|layer| &layer.objects).rev();
        Directory {
            by_id: objects().map(|object| (object.id, object)).collect(),
            by_name: objects().map(|object| (&*object.name, object)).collect(),
        }
    }

    /// `None` if the property is unset. A property typed as a string may give a name.
    pub fn find(
        &self,
        properties: &Properties,
        property: &Property,
    ) -> Option<Result<&'a Placed, Diagnostic>> {
        let reference = properties.reference(property)?;
        let found = match reference.parse() {
            Ok(id) => self.by_id.get(&id),
            Err(_) => self.by_name.get(reference),
        };
        Some(found.copied().ok_or_else(|| {
            let (name, target) = (property.name, quoted(reference));
            let message = format!("`{name}` refers to the object {target}, and there is none");
            let fix = format!("pick an object for `{name}`, or remove the property");
            Diagnostic::error("bad-reference", message).fix(fix)
        }))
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
    pub fn guides(&self, layers: &[Layer]) -> FxHashSet<usize> {
        let objects = layers.iter().flat_map(|layer| &layer.objects).map(|object| &object.label);
        let users =
            objects.filter(|l| matches!(l.ours(), Some(Type::Mover | Type::Hazard | Type::Crate)));
        let users = users.chain(layers.iter().map(|layer| &layer.style.label));
        let found = users
            .flat_map(|label| [types::PATH, types::HANG].map(|p| self.find(&label.properties, &p)));
        found.flatten().flatten().map(|guide| guide.serial).collect()
    }
}

pub fn spins(properties: &Properties) -> bool {
    let spin = properties.get(&types::SPIN).and_then(|spin| spin.trim().parse::<f64>().ok());
    spin.is_some_and(|spin| spin != 0.0)
}

//! Our properties as they inherit from group to layer to tile to object, and their values.

use std::rc::Rc;

use tiled::PropertyValue;

use crate::level::{Material, Surface};
use crate::map::diagnostic::{Diagnostic, Report, Severity, Site, quoted};
use crate::map::types::{self, Property, Type, Value};
use crate::map::{names, read};

/// Characters in a value. Each object that inherits a text gets its own copy.
const LONGEST: usize = 1000;

/// The properties that we know, as text. The nearest setting of each comes first.
#[derive(Clone, Debug, Default)]
pub struct Properties(Vec<(&'static str, Rc<str>)>);

impl Properties {
    /// Keeps ours, and warns of the near misses of `expected`.
    pub fn read<'a>(
        written: &tiled::Properties,
        expected: impl Iterator<Item = &'a Property> + Clone,
        site: &Site,
        report: &mut Report,
    ) -> Properties {
        let mut written: Vec<_> = written.iter().collect();
        written.sort_unstable_by_key(|(name, _)| *name);
        let mut ours = Properties::default();
        for (name, value) in written {
            match (types::property_named(name), value) {
                (Some(name), PropertyValue::StringValue(value)) => ours.set(name, value),
                _ => {
                    let known = expected.clone().map(|property| property.name);
                    if let Some(meant) = names::near_miss(name, known.chain(types::SOLID_ALIASES)) {
                        let message = format!("the property {} is not one of ours", quoted(name));
                        let hint = Diagnostic::warning("near-miss", message);
                        report.add(hint.fix(format!("did you mean `{meant}`?")).on(site));
                    }
                }
            }
        }
        ours
    }

    /// An empty value leaves the property unset.
    pub fn set(&mut self, name: &'static str, value: &str) {
        let end = value.char_indices().nth(LONGEST + 1).map_or(value.len(), |(end, _)| end);
        if !value.trim().is_empty() {
            self.0.push((name, value[..end].replace("\r\n", "\n").into()));
        }
    }

    /// These, and whichever of `inherited` they do not override.
    pub fn over(&self, inherited: &Properties) -> Properties {
        let kept = inherited.0.iter().filter(|(name, _)| self.0.iter().all(|own| own.0 != *name));
        Properties(self.0.iter().chain(kept).cloned().collect())
    }

    pub fn get(&self, property: &Property) -> Option<&str> {
        self.0.iter().find(|(name, _)| *name == property.name).map(|(_, value)| &**value)
    }

    /// `None` if it is unset or not a boolean.
    pub fn flag(&self, property: &Property) -> Option<bool> {
        self.get(property).and_then(read::flag)
    }

    /// The id or name of an object. Tiled writes an unset reference as 0, and an id typed as
    /// a float has a point.
    pub fn reference(&self, property: &Property) -> Option<&str> {
        let reference = self.get(property)?.trim();
        let id = reference.strip_suffix(".0").filter(|id| id.parse::<u32>().is_ok());
        Some(id.unwrap_or(reference)).filter(|&reference| reference != "0")
    }

    /// Warns of each property that means something to another type, and nothing to this one.
    pub fn check_use(&self, kind: Type, site: &Site, report: &mut Report) {
        let used =
            kind.declaration().properties.iter().chain(types::OF_GROUND).chain(types::OF_MAP);
        for (name, value) in &self.0 {
            if &**value != "0" && used.clone().all(|property| property.name != *name) {
                let message = format!("`{name}` has no effect on a {}", kind.name());
                let unused = Diagnostic::warning("unused-property", message);
                report.add(unused.fix("remove it, or change the type").on(site));
            }
        }
    }
}

/// Reads values, reporting each wrong one and giving its default instead.
pub struct Values<'a> {
    pub properties: &'a Properties,
    pub site: &'a Site,
    /// Whether the thing has one of our types. If not, the property may be another game's, and a
    /// value that makes no sense to us is only worth a warning.
    pub is_ours: bool,
    pub report: &'a mut Report,
}

impl Values<'_> {
    fn wrong(&mut self, property: &Property, fault: &str, fix: String, is_error: bool) {
        let value = quoted(self.properties.get(property).unwrap_or_default());
        let message = format!("`{}` is {value}, {fault}", property.name);
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        let diagnostic = Diagnostic { severity, ..Diagnostic::error("bad-value", message) };
        self.report.add(diagnostic.fix(fix).on(self.site));
    }

    /// `None` if it is unset and has no default.
    pub fn optional(&mut self, property: &Property) -> Option<f64> {
        let (default, min, max) = match property.value {
            Value::Number { default, min, max } => (default, min, max),
            _ => (None, -1e9, 1e9),
        };
        let Some(text) = self.properties.get(property) else { return default };
        let (fault, is_error) = match text.trim().parse::<f64>() {
            Ok(number) if property.value == Value::Whole && number.fract() != 0.0 => {
                ("not a whole number", true)
            }
            Ok(number) if (min..=max).contains(&number) => return Some(number),
            Ok(number) if number.is_finite() => ("which is out of range", true),
            Ok(_) => ("not a finite number", true),
            Err(_) => ("not a number", self.is_ours),
        };
        let fix = format!("give a number from {min} to {max}, or remove the property");
        self.wrong(property, fault, fix, is_error);
        default
    }

    pub fn number(&mut self, property: &Property) -> f32 {
        self.optional(property).unwrap_or_default() as f32
    }

    pub fn flag(&mut self, property: &Property) -> Option<bool> {
        let flag = self.properties.flag(property);
        if flag.is_none() && self.properties.get(property).is_some() {
            self.wrong(property, "not a boolean", "give true or false".into(), self.is_ours);
        }
        flag
    }

    pub fn text(&mut self, property: &Property) -> Option<String> {
        let text = self.properties.get(property)?;
        if text.chars().count() > LONGEST {
            self.wrong(
                property,
                "which is too long",
                format!("keep to {LONGEST} characters"),
                true,
            );
        }
        Some(text.to_owned())
    }

    pub fn surface(&mut self) -> Surface {
        Surface { material: self.material(), conveyor: self.number(&types::CONVEYOR) }
    }

    fn material(&mut self) -> Material {
        let Some(name) = self.properties.get(&types::MATERIAL) else { return Material::default() };
        let known = Material::ALL.map(Material::name);
        if let Some(index) = names::position(name, &known) {
            return Material::ALL[index];
        }
        let fix = match names::near_miss(name, known.into_iter()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("give one of {}", known.join(", ")),
        };
        self.wrong(&types::MATERIAL, "which is no material, so it is stone", fix, false);
        Material::default()
    }
}

//! Our properties as they inherit from group to layer to tile to object, and their values.

use std::rc::Rc;

use crate::level::{Material, Surface};
use crate::map::diagnostic::{Diagnostic, Diagnostics, Severity, Site, quoted};
use crate::map::types::{self, LONGEST_VALUE, Property, Value};
use crate::map::{names, read};

/// The properties that we know, as text. The nearest setting of each comes first.
#[derive(Clone, Debug, Default)]
pub struct Properties(Vec<(&'static str, Rc<str>)>);

impl Properties {
    /// An empty value leaves the property unset.
    pub fn set(&mut self, name: &'static str, value: &str) {
        if !value.trim().is_empty() {
            self.0.push((name, types::cut_short(value).replace("\r\n", "\n").into()));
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

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(own, _)| *own == name)
    }

    /// `None` if it is unset or not a boolean.
    pub fn flag(&self, property: &Property) -> Option<bool> {
        self.get(property).and_then(read::flag)
    }

    /// The ids or names of objects: one, or each item of a list. Tiled writes an unset reference
    /// as 0, and an id typed as a float has a point.
    pub fn references(&self, property: &Property) -> impl Iterator<Item = &str> + use<'_> {
        let items = self.get(property).unwrap_or_default().lines().map(str::trim);
        items
            .map(|item| {
                item.strip_suffix(".0").filter(|id| id.parse::<u32>().is_ok()).unwrap_or(item)
            })
            .filter(|&item| !matches!(item, "" | "0"))
    }

    /// The first of [`Properties::references`].
    pub fn reference(&self, property: &Property) -> Option<&str> {
        self.references(property).next()
    }
}

/// Reads values, reporting each wrong one and giving its default instead.
pub struct Values<'a> {
    pub properties: &'a Properties,
    pub site: &'a Site,
    /// Whether the thing has one of our types. If not, the property may be another game's, and a
    /// value that makes no sense to us is only worth a warning.
    pub is_ours: bool,
    pub report: &'a mut Diagnostics,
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
        if text.chars().count() > LONGEST_VALUE {
            self.wrong(
                property,
                "which is too long",
                format!("keep to {LONGEST_VALUE} characters"),
                true,
            );
        }
        Some(text.to_owned())
    }

    pub fn surface(&mut self) -> Surface {
        Surface { material: self.material(), conveyor: self.number(&types::CONVEYOR) }
    }

    fn material(&mut self) -> Material {
        let known = Material::ALL.map(Material::name);
        let chosen = self.choice(&types::MATERIAL, &known, "which is no material, so it is stone");
        chosen.map_or(Material::default(), |index| Material::ALL[index])
    }

    /// Where among `known` the value is. Any other is warned of, in the words of `fault`.
    pub fn choice(&mut self, property: &Property, known: &[&str], fault: &str) -> Option<usize> {
        let name = self.properties.get(property)?;
        let index = names::position(name, known);
        if index.is_none() {
            let fix = match names::near_miss(name, known.iter().copied()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("give one of {}", known.join(", ")),
            };
            self.wrong(property, fault, fix, false);
        }
        index
    }
}

//! A property as Tiled writes it, in a map or among a class's members, in XML or JSON.

use super::tree::Element;

#[derive(Clone, Debug)]
pub struct Setting {
    pub name: String,
    /// The name of the project's class or enum that it is of, or empty.
    pub custom_type: String,
    pub value: Written,
}

#[derive(Clone, Debug)]
pub enum Written {
    /// A list has one item to a line.
    Text(String),
    Members(Vec<Setting>),
}

impl Setting {
    /// `None` if it has no name.
    pub fn of(property: &Element<'_>) -> Option<Setting> {
        let custom_type = property.get("propertytype").or(property.get("propertyType"));
        let in_json = property.child("value").or(property.child("default"));
        let value = match (property.get("type"), in_json) {
            (Some("list"), _) => list(in_json.unwrap_or(property)),
            (_, Some(object)) => json_value(object),
            (Some("class"), None) => {
                let members = property.child("properties").into_iter().flat_map(|p| &p.children);
                Written::Members(members.filter_map(Setting::of).collect())
            }
            _ => Written::Text(text(property).into()),
        };
        let custom_type = custom_type.unwrap_or_default().into();
        Some(Setting { name: property.get("name")?.into(), custom_type, value })
    }
}

fn text<'a>(property: &'a Element<'_>) -> &'a str {
    property.get("value").or(property.get("default")).unwrap_or(&property.text)
}

fn list(items: &Element<'_>) -> Written {
    Written::Text(items.children.iter().map(text).collect::<Vec<_>>().join("\n"))
}

/// JSON gives a class's value as an object from names to values, with no types.
fn json_value(json: &Element<'_>) -> Written {
    if json.children.first().is_some_and(|item| item.name.is_empty()) {
        return list(json);
    }
    let member =
        |name: &str, value| Setting { name: name.into(), custom_type: String::new(), value };
    let plain = json.attributes.iter().map(|(name, v)| member(name, Written::Text(v.to_string())));
    let nested = json.children.iter().map(|child| member(&child.name, json_value(child)));
    Written::Members(plain.chain(nested).collect())
}

//! JSON to a tree. A scalar becomes an attribute, an object a child, and an array a child whose own
//! children have no name. [`super::json_to_tmx`] then gives the tree TMX's shape.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::tree::{self, Element, Lines, TreeBudget};
use crate::map::diagnostic::Refusal;
use crate::map::limits;

pub fn parse<'a>(text: &'a str, budget: &mut TreeBudget) -> Result<Element<'a>, Refusal> {
    let mut parser = Parser { lines: Lines::new(text), budget, refusal: None };
    let mut json = serde_json::Deserializer::from_str(text);
    let root = Seed { parser: &mut parser, key: "" }.deserialize(&mut json);
    let error = match root.and_then(|root| json.end().map(|()| root)) {
        Ok(Node::Element(root)) => return Ok(root),
        Ok(_) => return Err(tree::broken("the file is not a JSON object").into()),
        Err(error) if error.is_eof() => return Err(tree::truncated(text)),
        Err(error) => error,
    };
    let cause = error.to_string();
    let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
    let diagnostic = match parser.refusal {
        Some(refusal) => *refusal,
        None if cause.starts_with("recursion limit") => *limits::JSON_GROUP_DEPTH.refusal(),
        None => tree::broken(format!("the JSON is malformed: {cause:.200}")),
    };
    Err(tree::on_line(diagnostic, error.line() as u32))
}

struct Parser<'a, 'b> {
    lines: Lines<'a>,
    budget: &'b mut TreeBudget,
    /// Serde's errors carry only text.
    refusal: Option<Refusal>,
}

impl Parser<'_, '_> {
    fn count<E: de::Error>(&mut self, node: &Node<'_>) -> Result<(), E> {
        let allowance = match node {
            Node::Element(_) => &mut self.budget.elements,
            Node::Scalar(_) | Node::Null => &mut self.budget.attributes,
        };
        allowance.spend(1).map_err(|refusal| {
            self.refusal = Some(refusal);
            E::custom("over a limit")
        })
    }
}

enum Node<'a> {
    Null,
    Scalar(Cow<'a, str>),
    Element(Element<'a>),
}

/// Reads the value of `key`.
struct Seed<'p, 'a, 'b> {
    parser: &'p mut Parser<'a, 'b>,
    key: &'p str,
}

impl<'a> DeserializeSeed<'a> for Seed<'_, 'a, '_> {
    type Value = Node<'a>;

    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Result<Node<'a>, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Seed<'_, 'a, '_> {
    type Value = Node<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Node<'a>, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node<'a>, E> {
        Ok(Node::Scalar(if value { "true" } else { "false" }.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node<'a>, E> {
        Ok(Node::Scalar(value.to_string().into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node<'a>, E> {
        Ok(Node::Scalar(value.to_string().into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node<'a>, E> {
        Ok(Node::Scalar(format!("{value:?}").into()))
    }

    fn visit_borrowed_str<E>(self, value: &'a str) -> Result<Node<'a>, E> {
        Ok(Node::Scalar(value.into()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Node<'a>, E> {
        Ok(Node::Scalar(value.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Node<'a>, A::Error> {
        let mut array = Element::new("", self.parser.lines.at(0));
        if self.key == "data" {
            // Some programs write every number with a point.
            while let Some(cell) = items.next_element::<f64>()? {
                if f64::from(cell as u32) != cell {
                    return Err(de::Error::custom(format!("{cell:?} is not a tile's number")));
                }
                array.cells.push(cell as u32);
            }
            return Ok(Node::Element(array));
        }
        while let Some(item) = items.next_element_seed(Seed { parser: self.parser, key: "" })? {
            self.parser.count(&item)?;
            match item {
                Node::Element(item) => array.children.push(item),
                Node::Scalar(value) if matches!(self.key, "value" | "values" | "folders") => {
                    array.children.push(Element::new("", array.line).with("value", value));
                }
                Node::Scalar(_) | Node::Null => {}
            }
        }
        array.children.shrink_to_fit();
        Ok(Node::Element(array))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Node<'a>, A::Error> {
        let parser = self.parser;
        let mut object = Element::default();
        while let Some(Node::Scalar(key)) = entries.next_key_seed(Seed { parser, key: "" })? {
            if object.line == 0 {
                // A key is a slice of the file, which is all that serde tells of where it is.
                object.line = parser.lines.of(&key);
            }
            // A class property of any shape can have a member of this name.
            let is_layer_data = key == "data" && self.key.is_empty();
            let hint = if is_layer_data || key != "data" { &*key } else { "member" };
            let value = entries.next_value_seed(Seed { parser, key: hint })?;
            parser.count(&value)?;
            match value {
                Node::Null => {}
                Node::Scalar(value) => object.attributes.push((key, value)),
                Node::Element(child) => object.children.push(Element { name: key, ..child }),
            }
        }
        object.line = object.line.max(1);
        object.attributes.shrink_to_fit();
        object.children.shrink_to_fit();
        Ok(Node::Element(object))
    }
}

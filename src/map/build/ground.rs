//! The rules that decide which layers are the ground, and what each thing in a layer is.

use super::catalog::Catalog;
use super::label::{Class, Label};
use super::layers::{COLLISION_NAMES, GROUND_NAMES, Ground, Layer, Purpose, Style};
use super::spawn;
use crate::map::diagnostic::{Diagnostic, Diagnostics, listed, quoted};
use crate::map::names;
use crate::map::types::{self, Type};

/// What a tile or an object is in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Art,
    Ground { one_way: bool },
    Thing(Type),
}

impl Style {
    fn scenery(&self, collisions_rule: bool) -> Option<&'static str> {
        let reasons = [
            (self.parallax != [1.0; 2], "has parallax"),
            (self.purpose == Some(Purpose::Background), "is named background"),
            (self.purpose == Some(Purpose::Foreground), "is named foreground"),
            (self.label.properties.flag(&types::SOLID) == Some(false), "has `solid` false"),
            (!(self.visible || collisions_rule && self.is(Purpose::Collision)), "is hidden"),
        ];
        reasons.into_iter().find(|&(holds, _)| holds && !self.chosen).map(|(_, reason)| reason)
    }

    pub fn is(&self, purpose: Purpose) -> bool {
        self.purpose == Some(purpose)
    }

    /// Whether it is ground even when hidden, as layers that only mark collision often are.
    pub fn is_marker(&self) -> bool {
        self.chosen || self.is(Purpose::Collision)
    }
}

impl Layer {
    /// `label` includes what is inherited from this layer.
    pub fn role(&self, label: &Label, has_shapes: bool) -> Role {
        let says = |property| label.properties.flag(property);
        let one_way = says(&types::ONE_WAY)
            .unwrap_or(label.ours() == Some(Type::OneWay) || self.style.is(Purpose::OneWay));
        let is_solid = match label.class {
            _ if matches!(self.ground, Ground::Scenery(_)) => return Role::Art,
            Class::Ours(Type::Solid | Type::OneWay) | Class::Platform => true,
            Class::Ours(kind) if kind.yields_to_solid() && says(&types::SOLID).is_some() => false,
            Class::Ours(kind) => return Role::Thing(kind),
            _ if one_way || self.style.is(Purpose::OneWay) => true,
            _ => self.ground == Ground::All || (self.ground == Ground::ShapedTiles && has_shapes),
        };
        if says(&types::SOLID).unwrap_or(is_solid) { Role::Ground { one_way } } else { Role::Art }
    }

    /// The role of a tile, or of an object that is no polyline. Neither can be a rope or a bridge.
    pub fn role_of_area(&self, label: &Label, has_shapes: bool) -> Role {
        match self.role(label, has_shapes) {
            Role::Thing(kind) if kind.is_line() => {
                self.role(&Label { class: Class::Foreign, ..label.clone() }, has_shapes)
            }
            role => role,
        }
    }

    /// Whether it holds anything that could be fixed ground.
    fn has_candidates(&self, catalog: &Catalog) -> bool {
        let could_be = |label: &Label| {
            label.ours().is_none_or(|kind| {
                matches!(kind, Type::Solid | Type::OneWay)
                    || kind.yields_to_solid() && label.properties.flag(&types::SOLID) == Some(true)
            })
        };
        let mut tiles = self.tiles.iter().map(|&tile| &catalog.entries[tile].label);
        let mut shapes = self.objects.iter().filter(|object| {
            let is_shown = object.visible || self.style.is_marker();
            is_shown && !object.is_note && spawn::rank_of(object, true).is_none()
        });
        tiles.any(could_be) || shapes.any(|object| could_be(&object.label))
    }
}

/// Sets each layer's `ground`, and says which rule found it. `moves` tells the layers that are movers.
pub fn find(
    layers: &mut [Layer],
    moves: &[bool],
    is_chosen: bool,
    catalog: &Catalog,
    report: &mut Diagnostics,
) -> String {
    for (layer, &moves) in layers.iter_mut().zip(moves) {
        match layer.style.scenery(!is_chosen) {
            Some(reason) => layer.ground = Ground::Scenery(reason),
            None if moves => layer.ground = Ground::All,
            None => {}
        }
        let says_solid = layer.style.label.properties.flag(&types::SOLID) == Some(true);
        if let Ground::Scenery(reason) = layer.ground
            && (says_solid || moves)
        {
            let message = format!("it {reason}, so it is scenery and never collides");
            let fix = "change that, or name the layer `collision` if it must stay hidden";
            report.add(Diagnostic::warning("scenery", message).fix(fix).on(&layer.site));
        }
    }

    type Rule = (&'static str, fn(&Style) -> bool);
    let rules: &[Rule] = match is_chosen {
        true => &[("--solid", |style| style.chosen)],
        false => &[
            ("rule 1, LDtk's grids", |style| style.is_int_grid && style.is(Purpose::Collision)),
            ("rule 1, layers named collision", |style| style.is(Purpose::Collision)),
            ("rule 2, layers named as ground", |style| style.is(Purpose::Ground)),
        ],
    };
    let open = |layer: &&mut Layer| layer.ground == Ground::None;
    for (rule, applies) in rules {
        let found = layers.iter_mut().filter(open);
        let found = found.filter(|layer| applies(&layer.style) && layer.has_candidates(catalog));
        if let Some(found) = mark(found, Ground::All) {
            return format!("{rule}: {found}");
        }
    }
    let has_shapes = |layer: &Layer| {
        let tiles = layer.tiles.iter().copied().chain(layer.objects.iter().filter_map(|o| o.tile));
        tiles.into_iter().any(|tile| !catalog.entries[tile].shapes.is_empty())
    };
    let shaped = layers.iter_mut().filter(open).filter(|layer| !is_chosen && has_shapes(layer));
    match mark(shaped, Ground::ShapedTiles) {
        Some(found) => format!("rule 3, tiles with collision shapes: {found}"),
        None => "types and properties alone".into(),
    }
}

/// The layers' names, unless there are none.
fn mark<'a>(layers: impl Iterator<Item = &'a mut Layer>, ground: Ground) -> Option<String> {
    let mut names = Vec::new();
    for layer in layers {
        layer.ground = ground;
        names.push(quoted(&layer.name));
    }
    (!names.is_empty()).then(|| listed(names))
}

pub fn nothing_solid(layers: &[Layer]) -> Diagnostic {
    let filled =
        || layers.iter().filter(|layer| !layer.tiles.is_empty() || !layer.objects.is_empty());
    let hint = filled().find_map(|layer| {
        let name = quoted(&layer.name);
        if layer.style.is_marker() || layer.style.is(Purpose::Ground) {
            return Some(match layer.ground {
                Ground::Scenery(reason) => {
                    format!("the layer {name} {reason}, which makes it scenery: change that")
                }
                _ => format!(
                    "add a plain tile or shape to the layer {name}: nothing in it is ground"
                ),
            });
        }
        if layer.style.is_int_grid {
            return Some(format!(
                "{name} holds an LDtk grid: if that is the ground, pass --solid {name}"
            ));
        }
        let meant = names::near_miss(&layer.name, COLLISION_NAMES.into_iter().chain(GROUND_NAMES))?;
        Some(format!("did you mean to name the layer {name} `{meant}`?"))
    });
    let fix = hint.unwrap_or_else(|| match listed(filled().map(|layer| quoted(&layer.name))) {
        none if none.is_empty() => "paint some tiles on a layer named `ground`".into(),
        names => format!("name a layer `ground`, or pass --solid LAYER with one of {names}"),
    });
    Diagnostic::error("no-solid", "nothing in the map is solid").fix(fix)
}

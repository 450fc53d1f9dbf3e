//! What each object of a layer adds to the level.

use super::art::{Art, Stamped};
use super::body::{Build, Drawn};
use super::builder::Builder;
use super::ground::Role;
use super::layers::{Ground, Layer, Placed};
use super::spawn::{self, Candidate};
use super::tiled_shape::Extent;
use crate::map::diagnostic::{Diagnostic, Refusal};
use crate::map::transform::Affine;
use crate::map::types::Type;

impl Builder<'_> {
    pub(super) fn add_objects(&mut self, layer: &Layer, art: &mut Art) -> Result<(), Refusal> {
        let mut sprites = Vec::new();
        for object in &layer.objects {
            let is_shown = layer.style.visible && object.visible;
            let drawn = Drawn {
                site: &object.site,
                label: &object.label,
                shape: &object.shape,
                tile: object.tile,
            };
            let is_spawn = self.consider_as_spawn(layer, object);
            let mut owner = None;
            match self.role(layer, object, is_spawn) {
                Role::Art => {}
                Role::Ground { one_way } => {
                    let build = Build { one_way, needs_area: false };
                    let pieces = self.pieces(drawn, &Affine::identity(), build)?;
                    self.add_ground(&pieces, layer, is_shown && object.tile.is_some());
                    art.has_ground = true;
                }
                Role::Thing(kind @ (Type::Camera | Type::Secret)) => {
                    self.add_direction(kind, drawn)?
                }
                Role::Thing(kind) => {
                    if let Some(body) = self.body(kind, drawn, object.anchor, object.rotation)?
                        && let Some(mut draft) =
                            self.draft(kind, &object.label, &object.site, body)?
                    {
                        draft.name.clone_from(&object.name);
                        draft.has_art = is_shown && object.tile.is_some();
                        let index = self.add(draft)?;
                        self.index_by_serial.insert(object.serial, index);
                        owner = Some(index);
                    }
                }
            }
            // A picture that marks the spawn is another game's player, and ours takes its place.
            let is_marker = (is_spawn && object.label.ours().is_none())
                || matches!(object.label.ours(), Some(Type::Waypoint | Type::Camera));
            if let Some(tile) = object.tile.filter(|_| is_shown && !is_marker) {
                let sprite = Stamped { tile, transform: object.shape.transform, owner };
                sprites.push((object.anchor.y, sprite));
            }
        }
        if layer.draws_top_down {
            sprites.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        art.sprites.extend(sprites.into_iter().map(|(_, sprite)| sprite));
        Ok(())
    }

    fn role(&mut self, layer: &Layer, object: &Placed, is_spawn: bool) -> Role {
        let is_hidden = !(object.visible && layer.style.visible);
        let scenery = match layer.ground {
            Ground::Scenery(reason) => Some(format!("its layer {reason}")),
            _ if is_hidden && !layer.style.is_marker() => Some("it is hidden".into()),
            _ => None,
        };
        let kind = object.label.ours();
        if let Some(reason) = scenery {
            // What does not collide can stand among the scenery, if it is where it seems to be.
            let is_in_place = !is_hidden && layer.style.parallax == [1.0; 2];
            return match kind.filter(|_| object.has_own_type) {
                None | Some(Type::Spawn) => Role::Art,
                Some(kind @ (Type::Waypoint | Type::Camera)) => Role::Thing(kind),
                Some(
                    kind @ (Type::Goal | Type::Checkpoint | Type::Gem | Type::Sign | Type::Secret),
                ) if is_in_place => Role::Thing(kind),
                Some(kind) => {
                    let message = format!("this {} is only scenery, as {reason}", kind.name());
                    let fix = "to play it, show it on a visible layer that is not scenery";
                    self.report
                        .add(Diagnostic::warning("scenery", message).fix(fix).on(&object.site));
                    Role::Art
                }
            };
        }
        let has_shapes =
            object.tile.is_some_and(|tile| !self.catalog.entries[tile].shapes.is_empty());
        let mut role = layer.role(&object.label, has_shapes);
        if let Role::Thing(kind) = role
            && kind.is_line()
            && !object.shape.is_open()
        {
            let message = format!("this {} is not a polyline, so its type is ignored", kind.name());
            let fix = "draw it as a polyline, or set `solid` to say whether it is ground";
            self.report.add(Diagnostic::warning("not-a-line", message).fix(fix).on(&object.site));
            role = layer.role_of_area(&object.label, has_shapes);
        }
        match role {
            Role::Thing(Type::Spawn) => Role::Art,
            Role::Ground { .. } if kind.is_none() && (object.is_note || is_spawn) => Role::Art,
            role => role,
        }
    }

    /// Whether it could be the spawn.
    fn consider_as_spawn(&mut self, layer: &Layer, object: &Placed) -> bool {
        let guess = spawn::rank_of(object, layer.ground == Ground::All);
        if guess.is_none() && object.label.ours() != Some(Type::Spawn) {
            return false;
        }
        let feet = Extent::of(object.shape.points(&Affine::identity())).foot();
        let is_hidden = !(object.visible && layer.style.visible);
        self.spawns.push(Candidate { guess, is_hidden, feet, site: object.site.clone().at(feet) });
        true
    }
}

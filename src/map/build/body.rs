//! From a drawn object or tile to its pieces, and from pieces to the shape of a level's object.

use super::builder::Builder;
use super::draft::Body;
use super::label::{Class, Label};
use super::pieces::{Finish, Pieces, check_extent};
use super::properties::Values;
use super::tiled_shape::{Extent, Form, TiledShape};
use crate::level::{Frame, Material, Outline, Shape, length_of};
use crate::map::diagnostic::{Diagnostic, Refusal, Site};
use crate::map::transform::{self, Affine, Point, Size};
use crate::map::types::{self, AsPoint, Type};

/// Of a rope or a bridge, in tiles.
const SHORTEST_LINE: f32 = 0.5;

/// An object, or a tile in a cell.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    pub site: &'a Site,
    /// With all that it inherits.
    pub label: &'a Label,
    pub shape: &'a TiledShape,
    /// An entry in the catalog, whose collision shapes stand in for the shape.
    pub tile: Option<usize>,
}

/// How to turn shapes into pieces.
#[derive(Clone, Copy)]
pub struct Build {
    pub one_way: bool,
    /// Only fixed ground can be an open line.
    pub needs_area: bool,
}

impl Builder<'_> {
    pub(super) fn values<'v>(&'v mut self, label: &'v Label, site: &'v Site) -> Values<'v> {
        Values {
            properties: &label.properties,
            site,
            is_ours: label.ours().is_some(),
            report: self.report,
        }
    }

    /// Its pieces, with `outer` applied to them.
    pub(super) fn pieces(
        &mut self,
        drawn: Drawn<'_>,
        outer: &Affine,
        build: Build,
    ) -> Result<Pieces, Refusal> {
        let mut pieces = Pieces::default();
        let shapes = drawn.tile.map_or(&[][..], |tile| &self.catalog.entries[tile].shapes);
        if shapes.is_empty() {
            self.add_shape(&mut pieces, drawn, outer, build)?;
        }
        for shape in shapes {
            let says = |property| shape.label.properties.flag(property);
            let one_way = build.one_way || shape.label.ours() == Some(Type::OneWay);
            let build = Build { one_way: says(&types::ONE_WAY).unwrap_or(one_way), ..build };
            let part =
                Drawn { label: &shape.label.over(drawn.label), shape: &shape.shape, ..drawn };
            self.effort.edges.spend(1)?;
            if says(&types::SOLID) != Some(false) {
                self.add_shape(&mut pieces, part, &(outer * drawn.shape.transform), build)?;
            }
        }
        Ok(pieces)
    }

    fn add_shape(
        &mut self,
        pieces: &mut Pieces,
        Drawn { site, label, shape, .. }: Drawn<'_>,
        outer: &Affine,
        build: Build,
    ) -> Result<(), Refusal> {
        let points = shape.points(outer);
        self.effort.edges.spend(points.len())?;
        check_extent(Extent::of(points.iter().copied())).map_err(site.blame())?;
        let mut values = self.values(label, site);
        let says_one_way = values.flag(&types::ONE_WAY);
        values.flag(&types::SOLID);
        values.flag(&types::SMOOTH);
        let is_ledge = label.class == Class::Platform && shape.is_open() && says_one_way.is_none();
        let finish = Finish { surface: values.surface(), one_way: build.one_way || is_ledge };
        let is_sound = match shape.is_open() {
            true if build.needs_area => pieces.add_strip(&points, finish),
            true => pieces.add_line(&points, finish),
            false => pieces.add_polygon(points, finish, &mut self.effort).map_err(site.blame())?,
        };
        if !is_sound {
            let lacks = if shape.is_open() { "length" } else { "area" };
            let message = format!("a shape with no {lacks} is left out");
            let fix = "give it a size, or delete it";
            self.report.add(Diagnostic::warning("degenerate-shape", message).fix(fix).on(site));
        }
        Ok(())
    }

    /// The body of something that turns with `rotation` about `anchor`. `None` if it has no area.
    pub(super) fn body(
        &mut self,
        kind: Type,
        drawn: Drawn<'_>,
        anchor: Point,
        rotation: f64,
    ) -> Result<Option<Body>, Refusal> {
        if kind.is_line() {
            return self.line(kind, drawn);
        }
        let rotation = match kind {
            Type::Spring | Type::Wind if drawn.tile.is_some() => aim(drawn.shape),
            _ => rotation,
        };
        let to_map = transform::translation(anchor.coords) * transform::rotation(rotation);
        let to_own = transform::rotation(-rotation) * transform::translation(-anchor.coords);
        let body = |centre: Point, shape| Some(Body { centre: to_map * centre, rotation, shape });

        let stand_in = match kind.declaration().as_point {
            _ if drawn.shape.form != Form::Point => None,
            AsPoint::Point => return Ok(body(Point::origin(), Shape::Point)),
            AsPoint::Nothing => None,
            AsPoint::Standing(width, height) => Some(([-width / 2.0, -height], [width, height])),
            AsPoint::Centred(width, height) => {
                Some(([-width / 2.0, -height / 2.0], [width, height]))
            }
        };
        let stand_in = stand_in.map(|(corner, size)| TiledShape {
            form: Form::Box,
            transform: to_map
                * transform::translation(corner.into())
                * transform::scaling(size.into()),
        });
        let drawn = Drawn { shape: stand_in.as_ref().unwrap_or(drawn.shape), ..drawn };

        let one_way =
            kind == Type::Mover && drawn.label.properties.flag(&types::ONE_WAY) == Some(true);
        let circle = match drawn.tile.map(|tile| &self.catalog.entries[tile].shapes[..]) {
            Some([only]) => only.shape.circle(&(to_own * drawn.shape.transform)),
            _ => drawn.shape.circle(&to_own),
        };
        if let Some((centre, radius)) = circle.filter(|_| !one_way) {
            let surface = self.values(drawn.label, drawn.site).surface();
            return Ok(body(centre, Shape::Circle { radius: radius as f32, surface }));
        }
        let mut pieces = self.pieces(drawn, &to_own, Build { one_way, needs_area: true })?;
        if kind != Type::Mover {
            pieces.make_solid();
        }
        let centre = pieces.extent.centre();
        Ok(self.shape(pieces, centre, drawn.site)?.and_then(|shape| body(centre, shape)))
    }

    /// The body of a rope or a bridge, which keeps the order of its points.
    fn line(
        &mut self,
        kind: Type,
        Drawn { site, label, shape, .. }: Drawn<'_>,
    ) -> Result<Option<Body>, Refusal> {
        let points = shape.points(&Affine::identity());
        self.effort.edges.spend(points.len())?;
        let extent = Extent::of(points.iter().copied());
        check_extent(extent).map_err(site.blame())?;
        let frame = Frame { origin: extent.centre().into() };
        let points: Vec<_> =
            points.into_iter().map(|point| frame.point_from_map(point.into())).collect();
        if length_of(&points) < SHORTEST_LINE {
            let message =
                format!("a {} shorter than {SHORTEST_LINE} tiles is left out", kind.name());
            let fix = "draw it longer, or delete it";
            self.report.add(Diagnostic::warning("degenerate-shape", message).fix(fix).on(site));
            return Ok(None);
        }
        let mut surface = self.values(label, site).surface();
        if !label.properties.has(types::MATERIAL.name) {
            surface.material = Material::Wood;
        }
        let shape = Shape::Outlines(vec![Outline::polyline(points, surface)]);
        Ok(Some(Body { centre: extent.centre(), rotation: 0.0, shape }))
    }

    /// Merged about `centre`. `None` if nothing is left.
    pub(super) fn shape(
        &mut self,
        pieces: Pieces,
        centre: Point,
        site: &Site,
    ) -> Result<Option<Shape>, Refusal> {
        let outlines = pieces.merge(Frame { origin: centre.into() }, &mut self.effort);
        let outlines = outlines.map_err(site.blame())?;
        Ok((!outlines.is_empty()).then_some(Shape::Outlines(outlines)))
    }
}

/// Where the top of a tile's picture points after its flips and rotation, in degrees clockwise.
fn aim(picture: &TiledShape) -> f64 {
    let up = picture.transform * -Size::y();
    libm::atan2(up.x, -up.y).to_degrees()
}

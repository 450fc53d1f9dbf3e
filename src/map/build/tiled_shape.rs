//! The shapes that Tiled draws, and their points.

use std::f64::consts::{PI, TAU};

use tiled::{ObjectData, ObjectShape};

use crate::map::transform::{self, Affine, Point, Size};

/// How far a round shape's polygon may lie inside it, in tiles.
const SAG: f64 = 0.01;
const FEWEST_SIDES: f64 = 12.0;
/// Enough for a circle as wide as the widest level.
const MOST_SIDES: f64 = 2048.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Point,
    /// The unit square.
    Box,
    /// Inscribed in the unit square.
    Ellipse,
    Capsule(Size),
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
}

#[derive(Clone, Debug)]
pub struct TiledShape {
    pub form: Form,
    pub transform: Affine,
}

/// From an object's own corner and axes to its layer's.
pub fn frame_of(object: &ObjectData) -> Affine {
    let corner = Size::new(object.x.into(), object.y.into());
    transform::translation(corner) * transform::rotation(object.rotation.into())
}

impl TiledShape {
    pub fn unit_box() -> TiledShape {
        TiledShape { form: Form::Box, transform: Affine::identity() }
    }

    /// `outer` takes the pixels of the object's layer to wherever the shape should be.
    pub fn of(object: &ObjectData, outer: &Affine) -> TiledShape {
        let transform = outer * frame_of(object);
        let plain = |form| TiledShape { form, transform };
        let sized = |form, size: Size| match size == Size::zeros() {
            true => plain(Form::Point),
            false => TiledShape { form, transform: transform * transform::scaling(size) },
        };
        let points = |points: &[(f32, f32)]| {
            points.iter().map(|&(x, y)| Point::new(x.into(), y.into())).collect()
        };
        let size = size_of(&object.shape);
        match &object.shape {
            ObjectShape::Rect { .. } | ObjectShape::Text { .. } => sized(Form::Box, size),
            ObjectShape::Capsule { .. } if size.min() > 0.0 => plain(Form::Capsule(size)),
            ObjectShape::Ellipse { .. } | ObjectShape::Capsule { .. } => sized(Form::Ellipse, size),
            ObjectShape::Polygon { points: written } => plain(Form::Polygon(points(written))),
            ObjectShape::Polyline { points: written } => plain(Form::Polyline(points(written))),
            ObjectShape::Point(..) => plain(Form::Point),
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.form, Form::Polyline(_))
    }

    /// In the order drawn, each once. `outer` must lead to tiles.
    pub fn points(&self, outer: &Affine) -> Vec<Point> {
        let transform = outer * self.transform;
        let stretch = axes(&transform).map(|axis| axis.norm()).into_iter().fold(0.0, f64::max);
        let mut points = match &self.form {
            Form::Point => vec![Point::origin()],
            Form::Box => [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(Point::from).into(),
            Form::Ellipse => rounded(Size::repeat(1.0), stretch),
            Form::Capsule(size) => rounded(*size, stretch),
            Form::Polygon(points) | Form::Polyline(points) => points.clone(),
        };
        points.iter_mut().for_each(|point| *point = transform * *point);
        points.dedup();
        if !self.is_open() && points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        points
    }

    /// The centre and radius, if it comes out round.
    pub fn circle(&self, outer: &Affine) -> Option<(Point, f64)> {
        let transform = outer * self.transform;
        let [x, y] = axes(&transform);
        let (width, height) = (x.norm(), y.norm());
        let is_round = (width - height).abs() < SAG && x.dot(&y).abs() < SAG * width;
        (self.form == Form::Ellipse && is_round && width > SAG)
            .then(|| (transform * Point::new(0.5, 0.5), (width + height) / 4.0))
    }
}

pub fn size_of(shape: &ObjectShape) -> Size {
    match *shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => Size::new(width.into(), height.into()),
        _ => Size::zeros(),
    }
}

fn axes(transform: &Affine) -> [Size; 2] {
    [Size::x(), Size::y()].map(|axis| transform * axis)
}

/// A box with its ends fully rounded, clockwise from its top. `stretch` is the tiles in its unit.
fn rounded(size: Size, stretch: f64) -> Vec<Point> {
    let radius = size.min() / 2.0;
    let sides = PI * (radius * stretch / (2.0 * SAG)).sqrt();
    // Whole quarters put a point at each extreme, so that the bounds are exact.
    let per_quarter = (sides.clamp(FEWEST_SIDES, MOST_SIDES) / 4.0).ceil() as usize;
    let slack = size / 2.0 - Size::repeat(radius);
    let mut points = Vec::new();
    for (quarter, signs) in [[1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]].iter().enumerate()
    {
        let centre = size / 2.0 + slack.component_mul(&Size::from(*signs));
        for step in 0..=per_quarter {
            let step = (quarter * per_quarter + step) % (4 * per_quarter);
            let (sin, cos) = libm::sincos(TAU * step as f64 / (4 * per_quarter) as f64);
            points.push(Point::from(centre + Size::new(sin, -cos) * radius));
        }
    }
    points
}

/// An upright box in users' coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub min: Point,
    pub max: Point,
}

impl Default for Extent {
    /// Empty.
    fn default() -> Extent {
        Extent { min: Size::repeat(f64::MAX).into(), max: Size::repeat(f64::MIN).into() }
    }
}

impl Extent {
    pub fn of(points: impl IntoIterator<Item = Point>) -> Extent {
        points.into_iter().fold(Extent::default(), |all, point| Extent::at(point).with(all))
    }

    pub fn at(point: Point) -> Extent {
        Extent { min: point, max: point }
    }

    pub fn with(self, other: Extent) -> Extent {
        let (a, b) = (self, other);
        Extent {
            min: Point::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y)),
            max: Point::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y)),
        }
    }

    pub fn shifted(self, by: Size) -> Extent {
        Extent { min: self.min + by, max: self.max + by }
    }

    /// The origin, if it is empty.
    pub fn centre(self) -> Point {
        Point::from((self.min.coords + self.max.coords) / 2.0)
    }

    pub fn size(self) -> Size {
        self.max - self.min
    }

    pub fn foot(self) -> Point {
        Point::new(self.centre().x, self.max.y)
    }
}

//! The joints that a level's objects stand for, and the bodies that each one joins.

use std::cell::LazyCell;

use rapier2d::parry::bounding_volume::Aabb;
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};

use super::line::length_of;
use super::{Bounds, Kind, Level, Object, Outline, Shape, Vector};
use crate::geometry;

/// A point this near a shape is on it, so that one snapped to a corner counts, in tiles.
const ON_EDGE: f32 = 0.02;

/// Two things that are held together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    /// The pin, rope, bridge, seesaw or hanging crate that it comes from.
    pub object: usize,
    /// What it holds.
    pub ends: [Tie; 2],
    /// How it holds them.
    pub link: Link,
}

/// One end of a joint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tie {
    /// With none it is tied to the world, or is the free end of a rope.
    pub body: Option<Member>,
    /// In the level as it is drawn.
    pub point: Vector,
}

/// One rigid body of an object. Only a bridge has more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its index among the level's objects.
    pub object: usize,
    /// Which of a bridge's planks, and otherwise zero.
    pub plank: usize,
}

/// How a joint holds its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    /// The ends stay together. The figures are those of [`Kind::Pin`].
    Hinge {
        /// None if it turns freely.
        limit: Option<f32>,
        /// Zero for no motor.
        motor: f32,
    },
    /// The ends are never further apart than `length`, but by its `stretch`.
    Tether {
        /// In tiles.
        length: f32,
        /// The share of that which a runner's weight adds.
        stretch: f32,
    },
}

impl Member {
    /// An object's only body, or a bridge's first.
    pub fn of(object: usize) -> Member {
        Member { object, plank: 0 }
    }
}

impl Joint {
    /// Whether it joins two things, of which forces move at least one.
    pub fn holds(&self, level: &Level) -> bool {
        let [first, last] = self.ends.map(|end| end.body);
        let is_loose = |body: &Member| level.objects[body.object].kind.is_loose();
        let is_free =
            matches!(level.objects[self.object].kind, Kind::Rope { .. }) && last.is_none();
        first != last && !is_free && first.iter().chain(&last).any(is_loose)
    }
}

impl Level {
    /// Every joint, in the order of their objects, and along each bridge from its first end.
    pub fn joints(&self) -> Vec<Joint> {
        let bodies = LazyCell::new(|| BodyFinder::new(self));
        let tie = |point| Tie { body: bodies.under(point).next(), point };
        let mut joints = Vec::new();
        for (index, object) in self.objects.iter().enumerate() {
            let mut add = |ends, link| joints.push(Joint { object: index, ends, link });
            let point = object.position;
            let own = Tie { body: Some(Member::of(index)), point };
            match object.kind {
                Kind::Seesaw { limit, .. } => {
                    add(
                        [Tie { body: None, point }, own],
                        Link::Hinge { limit: Some(limit), motor: 0.0 },
                    );
                }
                Kind::Crate { hang: Some(hook), .. } => {
                    let body = object.fittings.parent.map(Member::of);
                    let length = hook.distance(point).max(0.01);
                    add([Tie { body, point: hook }, own], Link::Tether { length, stretch: 0.0 });
                }
                Kind::Pin { limit, motor } => {
                    let mut under = bodies.under(point);
                    let (later, earlier) = (under.next(), under.next());
                    add(
                        [earlier, later].map(|body| Tie { body, point }),
                        Link::Hinge { limit, motor },
                    );
                }
                Kind::Rope { stretch } => {
                    let line = object.line();
                    if let [first, .., last] = line[..] {
                        let (first, mut last) = (tie(first), tie(last));
                        last.body = last.body.filter(|&body| Some(body) != first.body);
                        add(
                            [first, last],
                            Link::Tether { length: length_of(&line).max(0.01), stretch },
                        );
                    }
                }
                Kind::Bridge => {
                    let hinges = object.hinges();
                    for (at, &point) in hinges.iter().enumerate() {
                        let plank =
                            |plank| Tie { body: Some(Member { object: index, plank }), point };
                        let before = if at == 0 { tie(point) } else { plank(at - 1) };
                        let after = if at + 1 == hinges.len() { tie(point) } else { plank(at) };
                        add([before, after], Link::Hinge { limit: None, motor: 0.0 });
                    }
                }
                _ => {}
            }
        }
        joints
    }
}

struct BodyFinder<'a> {
    level: &'a Level,
    /// The object of each of the tree's leaves.
    bodies: Vec<usize>,
    tree: Bvh,
}

impl BodyFinder<'_> {
    fn new(level: &Level) -> BodyFinder<'_> {
        let indices = 0..level.objects.len();
        let bodies: Vec<usize> = indices.filter(|&i| level.objects[i].kind.is_body()).collect();
        let boxes = bodies.iter().map(|&index| Aabb::from(level.objects[index].bounds()));
        BodyFinder {
            level,
            tree: Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate()),
            bodies,
        }
    }

    /// The bodies whose shapes hold a point, from the last in the file.
    fn under(&self, point: Vector) -> impl Iterator<Item = Member> {
        let area = Aabb::from(Bounds::at(point).grown(ON_EDGE));
        let mut near: Vec<u32> = self.tree.intersect_aabb(&area).collect();
        near.sort_unstable();
        let bodies = near.into_iter().rev().map(|leaf| self.bodies[leaf as usize]);
        bodies.filter(move |&index| covers(&self.level.objects[index], point)).map(Member::of)
    }
}

fn covers(object: &Object, point: Vector) -> bool {
    let point = object.pose().inverse_transform_point(point);
    let Shape::Outlines(outlines) = &object.shape else {
        return point.length() <= object.shape.radius() + ON_EDGE;
    };
    let edges = || outlines.iter().flat_map(Outline::edges).map(|(start, end, _)| [start, end]);
    geometry::is_inside(edges(), point)
        || edges().any(|edge| geometry::closest(edge, point).distance(point) <= ON_EDGE)
}

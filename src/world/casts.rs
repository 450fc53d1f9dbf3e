//! Ray and shape casts against all that is solid.

use rapier2d::parry::query::{self, ShapeCastOptions};
use rapier2d::prelude::*;

use super::World;
use super::body_view::Body;
use crate::level::{Bounds, Kind};

/// What [`World::cast_shape`] moves, about its centre. Sizes are in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CastShape {
    /// A circle of this radius.
    Circle(f32),
    /// An upright box of this width and height.
    Box(Vector),
    /// An upright capsule of this width and height.
    Capsule(Vector),
}

/// The first thing that a cast meets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// What it meets.
    pub body: Body,
    /// The share of the way at which it does, from 0 to 1.
    pub fraction: f32,
    /// Where, on that body.
    pub point: Vector,
    /// Out of that body.
    pub normal: Vector,
}

impl World {
    /// The first body on the way from `from` to `to` that `blocks` accepts. One-way floors block
    /// from every side, and zones are not solid. Ground is an outline, which a ray that starts
    /// inside it meets on the way out.
    pub fn cast_ray(&self, from: Vector, to: Vector, blocks: impl Fn(Body) -> bool) -> Option<Hit> {
        let ray = Ray::new(from, to - from);
        self.first_hit(Bounds::at(from).including(to), blocks, |body, pose, shape| {
            let hit = shape.cast_ray_and_get_normal(pose, &ray, 1.0, true)?;
            let fraction = hit.time_of_impact;
            Some(Hit { body, fraction, point: ray.point_at(fraction), normal: hit.normal })
        })
    }

    /// As [`World::cast_ray`], for a shape whose centre goes that way. It passes what it starts
    /// in touch with and moves away from.
    pub fn cast_shape(
        &self,
        shape: CastShape,
        from: Vector,
        to: Vector,
        blocks: impl Fn(Body) -> bool,
    ) -> Option<Hit> {
        let moved = match shape {
            CastShape::Circle(radius) => SharedShape::ball(radius),
            CastShape::Box(size) => SharedShape::cuboid(size.x / 2.0, size.y / 2.0),
            CastShape::Capsule(size) => {
                SharedShape::capsule_y((size.y - size.x).max(0.0) / 2.0, size.x / 2.0)
            }
        };
        let start = Pose::from_translation(from);
        let area = Bounds::from(moved.compute_aabb(&start)).swept(to - from);
        let options = ShapeCastOptions {
            max_time_of_impact: 1.0,
            stop_at_penetration: false,
            ..ShapeCastOptions::default()
        };
        self.first_hit(area, blocks, |body, pose, solid| {
            let cast =
                query::cast_shapes(pose, Vector::ZERO, solid, &start, to - from, &*moved, options);
            let hit = cast.ok()??;
            let (point, normal) = (pose * hit.witness1, pose.rotation * hit.normal1);
            Some(Hit { body, fraction: hit.time_of_impact, point, normal })
        })
    }

    fn first_hit(
        &self,
        area: Bounds,
        blocks: impl Fn(Body) -> bool,
        cast: impl Fn(Body, &Pose, &dyn Shape) -> Option<Hit>,
    ) -> Option<Hit> {
        if !area.size().is_finite() {
            return None;
        }
        let (stage, bodies) = (&self.stage, &self.simulation.bodies);
        let engine = &bodies.engine;
        let mut first: Option<Hit> = None;
        let mut test = |collider: &Collider, parent: Option<Pose>| {
            let (body, local) = (self.body_of(collider), collider.position_wrt_parent());
            let pose = parent.zip(local).map_or(*collider.position(), |(parent, own)| parent * own);
            // A crate that has just been put back has its collider enabled only in the next step.
            let is_loose = collider.parent().is_some_and(|body| engine.bodies[body].is_dynamic());
            let is_solid = (is_loose || collider.is_enabled()) && blocks(body);
            // A tie goes by the body, and not by the history of the broad phase.
            let rank = |hit: Hit| (hit.fraction, hit.body);
            if let Some(hit) = is_solid.then(|| cast(body, &pose, collider.shape())).flatten()
                && first.is_none_or(|first| rank(hit) < rank(first))
            {
                first = Some(hit);
            }
        };
        engine.colliders_in(area, |collider| {
            let parent = collider.parent().map(|body| &engine.bodies[body]);
            if parent.is_none_or(|body| !body.is_kinematic() && body.is_enabled()) {
                test(collider, parent.map(|body| *body.position()));
            }
        });
        // The body of a mover with nothing near is left behind, so movers go by their schedules.
        stage.objects_reaching(area, |object| {
            let object = object as usize;
            if matches!(stage.level.objects[object].kind, Kind::Mover(_))
                && let Some(now) = bodies.placement(stage, object, 0)
            {
                for &collider in bodies.of(object).colliders() {
                    test(&engine.colliders[collider], Some(Pose::new(now.position, now.angle)));
                }
            }
        });
        first
    }
}

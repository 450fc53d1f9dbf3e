//! The cast and the sweep alone, with no world. The cast is compared with parry's.

use fastrand::Rng;
use rapier2d::parry::query::{self, ShapeCastOptions};
use rapier2d::prelude::*;

use super::capsule::Capsule;
use super::cast::Cast;
use super::edge::{Edge, Matter};
use super::path::{Course, Path};
use super::steer::Terms;
use super::tolerance::{NEAR, SLOP};
use super::{shapes, sweep};
use crate::geometry::Bounds;
use crate::runner::{Facing, Motor};
use crate::tuning::{TICK, Tuning};

/// A hit that closes at a smaller share of its speed is a graze.
const GRAZE: f32 = 0.3;

fn edges_of(shape: &SharedShape, matter: Matter, capsule: Capsule) -> Vec<Edge> {
    let mut edges = Vec::new();
    shapes::sides(&**shape, Bounds::default().grown(99.0), &mut |side| {
        let edge = Edge::new(ColliderHandle::invalid(), side, matter);
        edges.extend(edge.map(|e| if e.radius > 0.0 { e.facing_toward(capsule) } else { e }));
    });
    edges
}

#[test]
fn a_cast_meets_a_shape_when_parry_does() {
    let (random, mut compared) = (&mut Rng::with_seed(3), 0);
    for case in 0..6000 {
        let mut point = |reach: f32| (Vector::new(random.f32(), random.f32()) - 0.5) * 2.0 * reach;
        let shape = match case % 5 {
            0 => SharedShape::ball(1.0),
            1 => SharedShape::cuboid(1.5, 0.5),
            2 => SharedShape::capsule(point(1.0), point(1.0), 0.5),
            3 => SharedShape::polyline(vec![point(2.0), point(2.0), point(2.0)], None),
            _ => SharedShape::convex_hull(&[(); 6].map(|()| point(2.0))).unwrap(),
        };
        let capsule = Capsule::standing(point(1.0).normalize() * 6.0);
        let velocity = point(2.0) - capsule.base;
        let edges = edges_of(&shape, Matter::default(), capsule);
        let ours = Cast { capsule, velocity, seconds: 2.0, ..Cast::default() }.first_hit(&edges);
        let (start, options) =
            (Pose::from_translation(capsule.base), ShapeCastOptions::with_max_time_of_impact(2.0));
        let theirs = query::cast_shapes(
            &start,
            velocity,
            &*capsule.shape(),
            &Pose::IDENTITY,
            Vector::ZERO,
            &*shape,
            options,
        )
        .unwrap();
        // The flat feet meet a floor's lip before a round foot does.
        if ours.is_some_and(|hit| {
            hit.corner.is_none()
                && hit.edge.facing == Facing::Floor
                && !hit.edge.spans(hit.edge.meet(capsule.moved(velocity * hit.time)).0)
        }) {
            continue;
        }
        // A corner is a slop further off, so a graze may be missed, or met a little later.
        let Some(theirs) = theirs else {
            assert!(ours.is_none(), "case {case}");
            continue;
        };
        let closing = velocity.dot(theirs.normal1);
        if closing > GRAZE * velocity.length() {
            let ours = ours.unwrap_or_else(|| panic!("case {case} is missed"));
            assert!(
                (ours.time - theirs.time_of_impact).abs() * closing < 2.0 * SLOP,
                "case {case}"
            );
            assert!(ours.plane.normal.dot(-theirs.normal1) > 0.99, "case {case}");
            compared += 1;
        }
    }
    assert!(compared > 3000, "{compared}");
}

/// One tick at `speed` along the floor of `profile`, from the origin, beside any `other` edges.
fn run(profile: &[[f32; 2]], speed: f32, other: &[Edge]) -> Path {
    let capsule = Capsule::standing(Vector::ZERO);
    let line =
        SharedShape::polyline(profile.iter().rev().map(|&point| point.into()).collect(), None);
    let edges = [&edges_of(&line, Matter::default(), capsule), other].concat();
    let under = |edge: &&Edge| edge.normal == Vector::Y && edge.spans(edge.meet(capsule).0);
    let support = edges.iter().find(under).map(|edge| edge.face(edge.meet(capsule).0, 0.0));
    let velocity = Vector::X * speed;
    let motor = Motor { velocity, on_floor: true, follows_bends: true, ..Motor::default() };
    let cast = Cast { capsule, velocity, seconds: TICK, support, ..Cast::default() };
    sweep::sweep(cast, Terms { edges: &edges, motor: &motor, tuning: &Tuning::default() })
}

#[test]
fn a_sweep_is_steered_at_a_ramp_a_step_and_a_crest_and_keeps_its_speed() {
    let ramp = [[-9.0, 0.0], [0.5, 0.0], [9.5, 9.0]];
    let step = [[-9.0, 0.0], [0.6, 0.0], [0.6, 0.2], [9.0, 0.2]];
    let crest = [[-9.0, 0.0], [0.1, 0.0], [9.1, -9.0]];
    for (profile, rise) in [(&ramp[..], 0.11), (&step, 0.2), (&crest, -0.12)] {
        let path = run(profile, 30.0, &[]);
        assert_eq!(path.course, Course::Steered);
        assert!((path.end_velocity.length() - 30.0).abs() < 1e-3);
        assert!((path.displacement.y - rise).abs() < NEAR, "{}", path.displacement);
        let turned: Vector = path.deflections.iter().map(|deflection| deflection.change).sum();
        assert!((Vector::X * 30.0 + turned).abs_diff_eq(path.end_velocity, 1e-3));
    }
}

#[test]
fn a_sweep_leaves_walls_dynamic_bodies_and_squeezes_to_the_solver() {
    let wall = [[-9.0, 0.0], [0.6, 0.0], [0.6, 9.0]];
    let beside = |x: f32, matter| {
        let shape =
            SharedShape::compound(vec![(Pose::translation(x, 1.0), SharedShape::cuboid(1.0, 1.0))]);
        let mut edges = edges_of(&shape, matter, Capsule::default());
        edges.iter_mut().for_each(|edge| edge.id.subshape = 9);
        edges
    };
    let stopped = run(&wall, 30.0, &[]);
    assert_eq!((stopped.course, stopped.end_velocity), (Course::Straight, Vector::ZERO));
    assert_eq!(stopped.impact.unwrap().speed(), 30.0);
    let crate_ahead = beside(1.5, Matter { dynamic: true, ..Matter::default() });
    assert_eq!(run(&wall[..2], 30.0, &crate_ahead).course, Course::Pushing);
    let piston = beside(-1.4, Matter { velocity: Vector::X * 20.0, ..Matter::default() });
    assert_eq!(run(&wall, 0.0, &piston).course, Course::Squeezed);
}

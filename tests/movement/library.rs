//! What a program can ask of a world and do to it, besides stepping it.

use std::sync::Arc;

use careen::input::{Button, Input};
use careen::level::{Kind, Object, Shape, Vector};
use careen::map::{self, Sketch};
use careen::tuning::Tuning;
use careen::world::{Body, CastShape, ContactFate, Physics, TerrainForm, World};

const CRATE: Body = Body::Object(0);
const MOVER: Body = Body::Object(1);

/// A crate of mass 2 near the runner, and a mover far from both.
fn yard(physics: Physics) -> World {
    let sketch = Sketch::new()
        .block([-20.0, -2.0, 200.0, 0.0])
        .object(Kind::Crate { mass: 2.0, hang: None }, [-6.0, 0.0, -5.0, 1.0])
        .mover([100.0, 5.0, 102.0, 6.0], [30.0, 0.0], 6.0)
        .object(Kind::Gem, [-3.0, 0.0, -2.0, 1.0]);
    World::new(Arc::new(sketch.build()), Arc::default(), physics)
}

fn wait(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| world.step(Input::NONE));
}

#[test]
fn a_cast_meets_the_first_solid_that_it_is_to_heed() {
    let world = yard(Physics::default());
    let (from, to) = (Vector::new(4.0, 0.5), Vector::new(-16.0, 0.5));
    assert_eq!(world.cast_ray(from, to, |_| true).unwrap().body, Body::Player);
    let hit = world.cast_ray(from, to, |body| body != Body::Player).unwrap();
    assert_eq!((hit.body, hit.normal), (CRATE, Vector::X));
    assert!((hit.fraction - 0.45).abs() < 1e-4 && (hit.point.x + 5.0).abs() < 1e-4, "{hit:?}");
    assert_eq!(world.cast_ray(from, Vector::new(4.0, 9.0), |_| true), None);
    assert_eq!(world.cast_ray(from, Vector::NAN, |_| true), None);

    let size = Vector::new(1.0, 2.0);
    for shape in [CastShape::Circle(1.0), CastShape::Box(size), CastShape::Capsule(size)] {
        let hit = world
            .cast_shape(shape, Vector::new(9.0, 5.0), Vector::new(9.0, -3.0), |_| true)
            .unwrap();
        assert!(hit.body == Body::Terrain && hit.normal.y > 0.999, "{hit:?}");
        assert!((hit.fraction - 0.5).abs() < 1e-3 && hit.point.y.abs() < 1e-3, "{hit:?}");
    }
}

#[test]
fn a_mover_that_is_not_being_stepped_is_found_where_it_is_due() {
    let mut world = yard(Physics::default());
    wait(&mut world, 120);
    let under =
        |x: f32| world.cast_ray(Vector::new(x, 9.0), Vector::new(x, -1.0), |_| true).unwrap().body;
    assert_eq!([under(101.0), under(113.0)], [Body::Terrain, MOVER]);
    assert!((world.body(MOVER).unwrap().velocity.x - 6.0).abs() < 0.01);
}

#[test]
fn an_impulse_wakes_and_moves_a_body_by_its_mass_and_alike_in_a_clone() {
    let mut world = yard(Physics::default());
    wait(&mut world, 120);
    assert_eq!(world.bodies().map(|body| body.0).collect::<Vec<_>>(), [Body::Player, CRATE, MOVER]);
    assert!(world.body(CRATE).unwrap().asleep);
    for body in [Body::Terrain, MOVER, Body::Object(2), Body::Object(99)] {
        assert!(!world.apply_impulse(body, Vector::Y));
    }
    assert!(!world.apply_impulse(CRATE, Vector::INFINITY));
    assert!(
        world.apply_impulse(CRATE, Vector::Y * 40.0)
            && world.apply_impulse(Body::Player, Vector::Y * 20.0)
    );
    let mut clone = world.clone();
    [&mut world, &mut clone].into_iter().for_each(|world| wait(world, 21));
    assert_eq!(world.hash(), clone.hash());
    for height in [world.body(CRATE).unwrap().position.y - 0.5, world.player().feet.y] {
        assert!((height - 20.0 * 20.0 / (2.0 * 56.0)).abs() < 0.4, "{height}");
    }
}

#[test]
fn the_contacts_of_a_sliding_crate_account_for_its_velocity() {
    let mut world = yard(Physics::default());
    world.apply_impulse(CRATE, Vector::X * -16.0);
    wait(&mut world, 8);
    let before = world.body(CRATE).unwrap().velocity;
    wait(&mut world, 1);
    let on_crate =
        world.all_contacts().into_iter().filter(|contact| contact.bodies.contains(&CRATE));
    let impulses = on_crate.map(|contact| {
        assert!(
            contact.point.y.abs() < 0.02 && contact.bodies.contains(&Body::Terrain),
            "{contact:?}"
        );
        let impulse = contact.normal * contact.normal_impulse
            + contact.normal.perp() * contact.tangent_impulse;
        if contact.bodies[1] == CRATE { impulse } else { -impulse }
    });
    let change = impulses.sum::<Vector>() / 2.0 - Vector::Y * 56.0 / 60.0;
    assert!(
        change.x > 0.3 && (before + change).distance(world.body(CRATE).unwrap().velocity) < 0.01,
        "{change}"
    );
}

#[test]
fn ghosts_between_boxes_are_listed_as_dropped() {
    let dropped = |terrain| {
        let mut world = yard(Physics { terrain, ..Physics::default() });
        let ticks = (0..120).flat_map(|_| {
            world.step(Input::NONE.with(Button::Right));
            world.all_contacts()
        });
        ticks.filter(|c| c.fate == ContactFate::Dropped && c.bodies[1] == Body::Player).count()
    };
    assert!(dropped(TerrainForm::Boxes) > 0);
    assert_eq!(dropped(TerrainForm::Merged), 0);
}

fn one_crate(x: f32, y: f32) -> Object {
    let shape = Shape::rectangle(Vector::ONE, Default::default());
    Object::new(Kind::Crate { mass: 1.0, hang: None }, Vector::new(x, y), shape)
}

#[test]
fn a_spawned_crate_is_solid_at_once_and_is_there_at_an_earlier_checkpoint() {
    let sketch = Sketch::new()
        .block([-9.0, -2.0, 99.0, 0.0])
        .object(Kind::Checkpoint, [-1.0, 0.0, 1.0, 2.0]);
    let mut world = World::new(Arc::new(sketch.build()), Arc::default(), Physics::default());
    wait(&mut world, 5);
    let before = world.clone();
    let spawned = Body::Object(world.spawn(one_crate(5.0, 3.0)).unwrap());
    let over = |world: &World| {
        world.cast_ray(Vector::new(5.0, 9.0), Vector::new(5.0, -1.0), |_| true).unwrap().body
    };
    assert_eq!([over(&before), over(&world)], [Body::Terrain, spawned]);
    assert!(world.apply_impulse(spawned, Vector::Y));
    world.step(Input::NONE.with(Button::Retry));
    wait(&mut world, 90);
    assert!((world.body(spawned).unwrap().position.y - 0.5).abs() < 0.01);

    let gem = world.spawn(Object::new(Kind::Gem, Vector::Y, Shape::Point)).unwrap();
    wait(&mut world, 1);
    assert!(world.object(gem).triggered);
    assert!(world.spawn(Object::new(Kind::Bridge, Vector::Y, Shape::Point)).is_err());
    assert!(world.spawn(one_crate(f32::NAN, 0.0)).is_err());
    assert_eq!(world.level().objects.len(), 3);
}

#[test]
fn a_removed_crate_lets_fall_what_it_bore_and_can_be_put_back() {
    let mut world = yard(Physics::default());
    let top = Body::Object(world.spawn(one_crate(-5.5, 1.5)).unwrap());
    wait(&mut world, 120);
    assert!(world.body(top).unwrap().asleep);
    assert!(world.remove(0) && !world.remove(1) && !world.remove(99));
    wait(&mut world, 60);
    assert_eq!(world.body(CRATE), None);
    assert!(world.body(top).unwrap().position.y < 0.51);

    assert!(world.place_crate(0, Vector::new(4.0, 2.0), 0.0));
    wait(&mut world, 60);
    assert!(world.body(CRATE).unwrap().position.distance(Vector::new(4.0, 0.5)) < 0.01);
    assert_eq!(world.breach(), None);
}

#[test]
fn a_rival_is_removed_from_one_world_and_not_from_its_clone() {
    let rival = Kind::Rival { range: 0.0, damage: 0.0 };
    let sketch = Sketch::new().block([-9.0, -2.0, 9.0, 0.0]).object(rival, [4.0, 0.0, 5.0, 1.5]);
    let mut world = World::new(Arc::new(sketch.build()), Arc::default(), Physics::default());
    let mut clone = world.clone();
    assert!(world.remove(0));
    let met = [&mut world, &mut clone].map(|world| {
        wait(world, 2);
        let hit = world.cast_ray(Vector::new(8.0, 0.7), Vector::new(-8.0, 0.7), |_| true);
        (world.rivals().count(), hit.unwrap().body)
    });
    assert_eq!(met, [(0, Body::Player), (1, Body::Object(0))]);
}

#[test]
fn a_rival_that_is_removed_hurts_no_one() {
    let rival = Kind::Rival { range: 0.0, damage: 30.0 };
    let sketch = Sketch::new().block([-9.0, -2.0, 9.0, 0.0]).object(rival, [4.0, 0.0, 5.0, 1.5]);
    let mut world = World::new(Arc::new(sketch.build()), Arc::default(), Physics::default());
    world.place_player(Vector::new(4.2, 0.0), Vector::ZERO);
    let mut clone = world.clone();
    assert!(world.remove(0));
    let health = [&mut world, &mut clone].map(|world| {
        wait(world, 2);
        world.player().health
    });
    assert_eq!(health, [100.0, 70.0]);
}

#[test]
fn a_level_or_a_tuning_that_is_wrong_is_refused_with_its_place() {
    let problem = |sketch: Sketch, tuning: Tuning| {
        let made = World::try_new(Arc::new(sketch.build()), Arc::new(tuning), Physics::default());
        made.err().map(|error| error.to_string()).unwrap_or_default()
    };
    let with_crate =
        |mass| Sketch::new().object(Kind::Crate { mass, hang: None }, [0.0, 0.0, 1.0, 1.0]);
    assert_eq!(problem(with_crate(1.0), Tuning::default()), "");
    assert_eq!(
        problem(with_crate(0.0), Tuning::default()),
        "objects[0]: its mass must be above zero"
    );
    assert!(problem(with_crate(1.0).wired_to(7), Tuning::default()).contains("no switch"));
    assert!(problem(Sketch::new().spawn(f32::NAN, 0.0), Tuning::default()).starts_with("spawn"));
    for gravity in [f32::NAN, f32::INFINITY, -1.0] {
        let problem = problem(Sketch::new(), Tuning { gravity, ..Tuning::default() });
        assert!(problem.contains("`gravity` must be a number from 1 to 300"), "{problem}");
    }
    for name in map::shipped() {
        let level = map::load_shipped(name, &Default::default()).into_map().unwrap().level;
        assert_eq!(level.validate(), Ok(()), "{name}");
    }
}

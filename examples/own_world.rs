//! Careen's character in a Rapier world that is built by hand, with no map and no level.
//!
//! Run it with `cargo run --example own_world --no-default-features`.

use careen::character::{Character, Host, Options, Surfaces};
use careen::input::{Button, Input};
use careen::level::{Material, Surface};
use careen::tuning::Tuning;
use rapier2d::prelude::*;

const ICE: u128 = 1;

/// This world keeps what a collider is made of in its user data.
struct Tags;

impl Surfaces for Tags {
    fn surface(&self, collider: &Collider, _subshape: u32) -> Surface {
        if collider.user_data == ICE { Material::Ice.into() } else { Surface::default() }
    }
}

fn main() {
    let tuning = Tuning::default();
    let host = Host { surfaces: &Tags, tuning: &tuning };
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::NEG_Y * tuning.gravity;

    // A hill, counter-clockwise round its solid, then a box of ice with a ball on it.
    let hill = [
        [20.0, 0.0],
        [14.0, 0.0],
        [10.0, 2.0],
        [6.0, 0.0],
        [-5.0, 0.0],
        [-5.0, -2.0],
        [20.0, -2.0],
        [20.0, 0.0],
    ];
    world.insert_collider(
        ColliderBuilder::oriented_polyline(hill.map(Vector::from).into(), None),
        None,
    );
    let ice = ColliderBuilder::cuboid(5.0, 1.0).translation(Vector::new(25.0, -1.0));
    world.insert_collider(ice.user_data(ICE), None);
    let ball = RigidBodyBuilder::dynamic().translation(Vector::new(24.0, 0.5));
    let (ball, _) = world.insert(ball, ColliderBuilder::ball(0.5).mass(0.3));
    // A platform that is flush with the ice, and rises once it is stood on.
    let platform =
        RigidBodyBuilder::kinematic_velocity_based().translation(Vector::new(34.0, -0.5));
    let (platform, _) = world.insert(platform, ColliderBuilder::cuboid(4.0, 0.5));
    world.step();

    let mut character = Character::new(&mut world, host, Options::default());
    character.place(&mut world, host, Vector::ZERO, Vector::ZERO);
    for tick in 0..300 {
        let has_arrived = character.senses.feet.x > 32.0;
        let input = if has_arrived { Input::NONE } else { Input::NONE.with(Button::Right) };
        if has_arrived {
            world.bodies[platform].set_linvel(Vector::new(1.0, 3.0), true);
        }

        character.before_step(&mut world, host, input);
        world.step_with_events(&character, &());
        character.after_step(&mut world, host);

        if tick % 30 == 0 {
            let (senses, contacts) = (&character.senses, character.contacts(&world).len());
            let floor = senses.floor.map_or("air", |floor| floor.material.name());
            println!(
                "{tick:3}  feet {:.2}  velocity {:.2}  {floor}, {contacts} contacts",
                senses.feet, senses.velocity
            );
        }
    }
    println!("The ball was kicked to {:.1}.", world.bodies[ball].translation());
}

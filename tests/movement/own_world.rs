//! The core rules, for a character in a hand-built Rapier world with Rapier's own settings.

use careen::character::{Character, Host, Options, Sensing, Surfaces};
use careen::input::{Button, Input};
use careen::level::Surface;
use careen::runner::Event;
use careen::tuning::Tuning;
use fastrand::Rng;
use rapier2d::prelude::*;

use crate::rig::{near, within};
use crate::rooms::Masher;

const ONE_WAY: u128 = 1;
const BELT: u128 = 2;

struct Tags;

impl Surfaces for Tags {
    fn surface(&self, collider: &Collider, _: u32) -> Surface {
        Surface {
            conveyor: if collider.user_data == BELT { 4.0 } else { 0.0 },
            ..Surface::default()
        }
    }

    fn is_one_way(&self, collider: &Collider) -> bool {
        collider.user_data == ONE_WAY
    }
}

struct Game {
    world: PhysicsWorld,
    character: Character,
    tuning: Tuning,
    /// A sensor whose pairs are filtered out.
    blinded: Option<ColliderHandle>,
    airborne_ticks: u32,
    wall_ticks: u32,
    highest: f32,
    events: Vec<Event>,
}

struct Hooks<'a>(&'a Character, Option<ColliderHandle>);

impl PhysicsHooks for Hooks<'_> {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        self.0.filter_contact_pair(pair)
    }

    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        self.0.modify_solver_contacts(context);
    }

    fn filter_intersection_pair(&self, pair: &PairFilterContext) -> bool {
        self.1.is_none_or(|sensor| ![pair.collider1, pair.collider2].contains(&sensor))
    }
}

impl Game {
    fn new(velocity: [f32; 2], build: impl FnOnce(&mut PhysicsWorld)) -> Game {
        Game::sensing(Sensing::Sensors, velocity, build)
    }

    fn sensing(
        sensing: Sensing,
        velocity: [f32; 2],
        build: impl FnOnce(&mut PhysicsWorld),
    ) -> Game {
        let (mut world, tuning) = (PhysicsWorld::new(), Tuning::default());
        world.gravity = Vector::NEG_Y * tuning.gravity;
        build(&mut world);
        world.step();
        let host = Host { surfaces: &Tags, tuning: &tuning };
        let mut character =
            Character::new(&mut world, host, Options { sensing, ..Options::default() });
        character.place(&mut world, host, Vector::ZERO, velocity.into());
        let events = Vec::new();
        Game {
            world,
            character,
            tuning,
            blinded: None,
            airborne_ticks: 0,
            wall_ticks: 0,
            highest: 0.0,
            events,
        }
    }

    fn step(&mut self, input: Input) {
        let host = Host { surfaces: &Tags, tuning: &self.tuning };
        self.character.before_step(&mut self.world, host, input);
        self.world.step_with_events(&Hooks(&self.character, self.blinded), &());
        self.character.after_step(&mut self.world, host);
        let senses = &self.character.senses;
        self.airborne_ticks += u32::from(senses.floor.is_none());
        self.wall_ticks += u32::from(senses.touched_wall(1.0).is_some());
        self.highest = self.highest.max(senses.feet.y);
        self.events.extend(&self.character.events);
    }

    fn hold(&mut self, ticks: u32, buttons: &[Button]) -> Vector {
        (0..ticks).for_each(|_| self.step(buttons.iter().copied().collect()));
        self.character.senses.feet
    }
}

fn block(world: &mut PhysicsWorld, [left, bottom, right, top]: [f32; 4], tag: u128) {
    let shape = ColliderBuilder::cuboid((right - left) / 2.0, (top - bottom) / 2.0).user_data(tag);
    world.insert_collider(shape.translation(Vector::new(left + right, bottom + top) / 2.0), None);
}

/// Ground with this profile, from left to right, in each of the ways that Rapier can hold it.
fn grounds(profile: &[[f32; 2]]) -> Vec<Vec<ColliderBuilder>> {
    let line: Vec<Vector> = profile.iter().rev().map(|&point| point.into()).collect();
    let under = |point: Vector| point.with_y(-20.0);
    let closed = [&line[..], &[under(line[line.len() - 1]), under(line[0]), line[0]]].concat();
    let piece = |top: &[Vector]| {
        SharedShape::convex_polyline(vec![top[0], top[1], under(top[1]), under(top[0])]).unwrap()
    };
    vec![
        vec![ColliderBuilder::oriented_polyline(closed, None)],
        vec![ColliderBuilder::polyline(line.clone(), None)],
        line.windows(2).map(|top| ColliderBuilder::new(piece(top))).collect(),
        vec![ColliderBuilder::compound(
            line.windows(2).map(|top| (Pose::IDENTITY, piece(top))).collect(),
        )],
    ]
}

fn on(ground: Vec<ColliderBuilder>, velocity: [f32; 2]) -> Game {
    Game::new(velocity, |world| ground.into_iter().for_each(|c| _ = world.insert_collider(c, None)))
}

#[test]
fn seams_cannot_be_felt() {
    let profile: Vec<[f32; 2]> = (-2..130).map(|x| [x as f32, 0.0]).collect();
    for speed in [11.0, 30.0, 60.0] {
        let plane = ColliderBuilder::new(SharedShape::halfspace(Vector::Y));
        for (form, ground) in grounds(&profile).into_iter().chain([vec![plane]]).enumerate() {
            let mut game = on(ground, [speed, 0.0]);
            near(game.hold(120, &[Button::Right]).x, 2.0 * speed, 0.05);
            assert_eq!((game.airborne_ticks, game.wall_ticks), (0, 0), "form {form} at {speed}");
            within(game.highest, ..0.01);
        }
    }
}

#[test]
fn a_height_field_is_sensed_by_query() {
    let field = ColliderBuilder::heightfield(vec![0.0; 300], Vector::new(299.0, 1.0));
    let mut game =
        Game::sensing(Sensing::Query, [30.0, 0.0], |world| _ = world.insert_collider(field, None));
    near(game.hold(120, &[Button::Right]).x, 60.0, 0.05);
    assert_eq!(game.airborne_ticks, 0);
}

#[test]
fn nothing_is_passed_at_the_speed_cap() {
    for offset in (0..16).map(|step| 5.0 + step as f32 / 16.0) {
        for (form, ground) in
            grounds(&[[-2.0, 0.0], [offset, 0.0], [offset + 0.01, 9.0], [offset + 0.1, 9.0]])
                .into_iter()
                .enumerate()
        {
            let stop = on(ground, [60.0, 0.0]).hold(20, &[Button::Right]).x;
            assert!((stop - offset + 0.375).abs() < 0.02, "form {form} at {offset}: {stop}");
        }
    }
}

#[test]
fn a_ramp_keeps_the_speed() {
    for speed in [20.0, 40.0, 60.0] {
        for (form, ground) in
            grounds(&[[-2.0, 0.0], [3.1, 0.0], [43.1, 40.0]]).into_iter().enumerate()
        {
            let mut game = on(ground, [speed, 0.0]);
            let height = game.hold(14, &[Button::Right]).y;
            let worth =
                (game.character.senses.velocity.length_squared() + 2.0 * 56.0 * height).sqrt();
            assert!(worth > 0.97 * speed && height > 0.5, "form {form}: {worth} of {speed}");
            assert_eq!(game.airborne_ticks, 0, "form {form} at {speed}");
        }
    }
}

#[test]
fn it_runs_jumps_stops_and_takes_a_step() {
    let mut game = Game::new([0.0; 2], |world| {
        block(world, [-9.0, -1.0, 90.0, 0.0], 0);
        block(world, [6.0, 0.0, 90.0, 0.25], 0);
    });
    game.hold(60, &[Button::Jump]);
    near(game.highest, 3.3, 0.1);
    game.hold(7, &[Button::Right]);
    within(game.character.senses.velocity.x, 10.45..);
    near(game.hold(60, &[Button::Right]).y, 0.25, 0.01);
    near(game.character.senses.velocity.x, 11.0, 0.01);
    game.hold(6, &[]);
    near(game.character.senses.velocity.x, 0.0, 0.01);
}

#[test]
fn it_rides_a_platform_of_either_kind_and_a_belt() {
    for by_position in [false, true] {
        let mut platform = RigidBodyHandle::invalid();
        let mut game = Game::new([0.0; 2], |world| {
            let body = match by_position {
                true => RigidBodyBuilder::kinematic_position_based(),
                false => RigidBodyBuilder::kinematic_velocity_based(),
            };
            platform =
                world.insert(body.translation(Vector::NEG_Y), ColliderBuilder::cuboid(2.0, 1.0)).0;
        });
        for tick in 0..600 {
            let velocity = Vector::new(8.0, 5.0) * if tick / 50 % 2 == 0 { 1.0 } else { -1.0 };
            let body = &mut game.world.bodies[platform];
            body.set_linvel(velocity, true);
            if by_position {
                body.set_next_kinematic_translation(body.translation() + velocity / 60.0);
            }
            game.step(Input::NONE);
        }
        within(
            game.character
                .senses
                .feet
                .distance(game.world.bodies[platform].translation() + Vector::Y),
            ..0.1,
        );
        assert_eq!(game.airborne_ticks, 0);
    }
    near(
        Game::new([0.0; 2], |world| block(world, [-9.0, -1.0, 9.0, 0.0], BELT)).hold(60, &[]).x,
        4.0,
        0.1,
    );
}

#[test]
fn a_one_way_floor_is_passed_from_below_and_holds_from_above() {
    let mut game = Game::new([0.0, 50.0], |world| block(world, [-9.0, 3.0, 9.0, 3.5], ONE_WAY));
    near(game.hold(180, &[]).y, 3.5, 0.01);
    within(game.highest, 21.0..);
    within(game.hold(20, &[Button::Down, Button::Jump]).y, ..2.0);
}

#[test]
fn it_stands_on_round_shapes_kicks_a_ball_and_is_crushed_by_a_weight() {
    let rounded = [
        ColliderBuilder::ball(1.0),
        ColliderBuilder::capsule_x(2.0, 1.0),
        ColliderBuilder::round_cuboid(2.0, 0.5, 0.5),
    ];
    for shape in rounded {
        let mut game = on(vec![shape.translation(Vector::NEG_Y * 3.0)], [0.0; 2]);
        near(game.hold(120, &[]).y, -2.0, 0.01);
        assert!(game.character.senses.floor.is_some());
    }
    let with_body = |at: [f32; 2], shape: ColliderBuilder| {
        Game::new([0.0; 2], |world| {
            block(world, [-9.0, -1.0, 90.0, 0.0], 0);
            world
                .insert(RigidBodyBuilder::dynamic().translation(at.into()).lock_rotations(), shape);
        })
    };
    let mut game = with_body([3.0, 0.5], ColliderBuilder::ball(0.5).mass(0.5));
    game.hold(30, &[Button::Right]);
    assert!(
        game.world
            .rigid_bodies()
            .any(|(ball, body)| ball != game.character.body && body.translation().x > 3.5)
    );
    for (mass, dies) in [(5.0, false), (40.0, true)] {
        let mut game = with_body([0.0, 2.0], ColliderBuilder::cuboid(2.0, 0.5).mass(mass));
        game.hold(120, &[]);
        assert_eq!(game.events.contains(&Event::Died), dies);
    }
}

/// A character that touches a floor, a ceiling and both walls, and which of them it senses.
fn sensed(change: impl FnOnce(&mut Game, [ColliderHandle; 4])) -> [bool; 4] {
    let mut game = Game::new([0.0; 2], |world| {
        let cell = [
            [-2.0, -1.0, 2.0, 0.0],
            [-2.0, 1.5, 2.0, 2.5],
            [-2.0, 0.0, -0.375, 1.5],
            [0.375, 0.0, 2.0, 1.5],
        ];
        cell.into_iter().for_each(|sides| block(world, sides, 0));
    });
    game.hold(2, &[]);
    let sensors = game.character.sensors().unwrap();
    assert!(
        sensors.iter().map(|&s| &game.world.colliders[s]).all(|s| s.is_sensor() && s.is_enabled())
    );
    change(&mut game, sensors);
    game.hold(1, &[]);
    let senses = game.character.senses;
    [senses.floor.is_some(), senses.ceiling, senses.walls[0].is_some(), senses.walls[1].is_some()]
}

#[test]
fn filtering_out_a_sensors_pairs_or_shrinking_it_loses_that_sense_and_no_other() {
    assert_eq!(sensed(|_, _| {}), [true; 4]);
    for sensor in 0..4 {
        let others = [0, 1, 2, 3].map(|other| other != sensor);
        let filtered = sensed(|game, sensors| {
            game.world.colliders[sensors[sensor]]
                .set_active_hooks(ActiveHooks::FILTER_INTERSECTION_PAIR);
            game.blinded = Some(sensors[sensor]);
        });
        let shrunk = sensed(|game, sensors| {
            game.world.colliders[sensors[sensor]].set_shape(SharedShape::cuboid(0.005, 0.005))
        });
        assert_eq!((filtered, shrunk), (others, others));
    }
}

#[test]
fn a_query_senses_what_the_sensors_do() {
    for seed in 0..12 {
        let build = |world: &mut PhysicsWorld| {
            // Rapier counts a body's sensors in its size when it decides whether to sweep it.
            world.integration_parameters.max_ccd_substeps = 0;
            let random = &mut Rng::with_seed(seed);
            let profile: Vec<_> = (-12..=12i32)
                .map(|x| [2.0 * x as f32, if x.abs() == 12 { 40.0 } else { -3.0 * random.f32() }])
                .collect();
            grounds(&profile)
                .swap_remove(seed as usize % 4)
                .into_iter()
                .for_each(|c| _ = world.insert_collider(c, None));
            for index in 0..16 {
                let at = Vector::new(40.0 * random.f32() - 20.0, 2.5 + 5.0 * random.f32());
                let body = match index % 4 {
                    0 | 1 => RigidBodyBuilder::fixed(),
                    2 => RigidBodyBuilder::dynamic(),
                    _ => RigidBodyBuilder::kinematic_velocity_based().angvel(random.f32() * 3.0),
                };
                let shape = if index % 3 == 0 {
                    ColliderBuilder::ball(0.6)
                } else {
                    ColliderBuilder::cuboid(1.0, 0.4)
                };
                world.insert(body.pose(Pose::new(at, random.f32())), shape);
            }
        };
        let mut games = [Sensing::Sensors, Sensing::Query]
            .map(|sensing| Game::sensing(sensing, [0.0; 2], build));
        let mut masher = Masher::new(seed);
        for tick in 0..1500 {
            let input = masher.input();
            let [by_sensors, by_query] = games.each_mut().map(|game| {
                game.step(input);
                format!("{:?}", game.character.senses)
            });
            assert_eq!(by_sensors, by_query, "seed {seed}, tick {tick}");
        }
    }
}

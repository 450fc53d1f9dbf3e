//! The solver hunts for free speed on ground that offers none, and earns it where it can.

use std::sync::Arc;

use careen::level::{Kind, Level, Material, Motion};
use careen::map::Sketch;
use careen::replay::{Script, Start};
use careen::solve::{Budget, Meter, Options, Solver};
use careen::world::World;

const LENGTH: f32 = 300.0;

fn fresh(level: &Level) -> World {
    Start::default().world(Arc::new(level.clone()), Arc::default())
}

/// The solver's best within `ticks`. `CAREEN_LEAK_TICKS` and `CAREEN_LEAK_SEED` hunt longer, or elsewhere.
fn best(level: &Level, ticks: u64) -> Script {
    let figure =
        |name, usual| std::env::var(name).map_or(usual, |text: String| text.parse().unwrap());
    let mut solver = Solver::new(
        fresh(level),
        Options { seed: figure("CAREEN_LEAK_SEED", 1), ..Options::default() },
    );
    let meter = &mut Meter::new(Budget::Ticks(figure("CAREEN_LEAK_TICKS", ticks)));
    let found = solver.find(meter).expect("a way");
    solver.shorten(found, None, meter)
}

#[track_caller]
fn assert_nothing_is_free(sketch: Sketch) {
    let level = sketch.object(Kind::Goal, [LENGTH + 0.375, 0.0, LENGTH + 1.0, 30.0]).build();
    let script = best(&level, 250_000);
    let speed = LENGTH * 60.0 / script.inputs().count() as f32;
    println!("{speed:.2}");
    assert!((11.0..=13.0).contains(&speed), "{speed}\n{script}");
}

fn floor(material: Material) -> Sketch {
    Sketch::new().surface(material).block([-20.0, -2.0, LENGTH + 9.0, 0.0]).surface(Material::Stone)
}

#[test]
fn nothing_is_free_on_the_flat() {
    assert_nothing_is_free(floor(Material::Stone));
}

#[test]
fn nothing_is_free_with_a_wall_behind() {
    assert_nothing_is_free(floor(Material::Stone).block([-3.0, 0.0, -0.5, 30.0]));
}

#[test]
fn nothing_is_free_under_a_ceiling() {
    assert_nothing_is_free(floor(Material::Stone).block([-20.0, 2.0, LENGTH + 9.0, 3.0]));
}

#[test]
fn nothing_is_free_on_ice() {
    assert_nothing_is_free(floor(Material::Ice));
}

#[test]
fn nothing_is_free_in_shallow_water() {
    assert_nothing_is_free(floor(Material::Stone).object(Kind::Water, [-20.0, 0.0, LENGTH, 0.6]));
}

#[test]
fn nothing_is_free_with_a_crate_to_carry() {
    assert_nothing_is_free(
        floor(Material::Stone).object(Kind::Crate { mass: 1.0, hang: None }, [0.5, 0.0, 1.5, 1.0]),
    );
}

#[test]
fn nothing_is_free_on_a_parked_mover() {
    assert_nothing_is_free(
        Sketch::new().object(Kind::Mover(Motion::default()), [-20.0, -2.0, LENGTH + 9.0, 0.0]),
    );
}

/// The runner starts beside the loop, so it has to go back up the hill for its speed.
#[test]
fn the_solver_takes_a_run_up_for_a_loop() {
    let hill = Sketch::new().ground(&[[-32.0, 12.0], [-28.0, 12.0], [-10.0, 0.0], [40.0, 0.0]]);
    let roofed = hill.block([3.0, 8.0, 13.0, 40.0]).ball(Kind::Loop, [8.0, 4.0], 4.0);
    let level = roofed.object(Kind::Goal, [30.0, 0.0, 31.0, 3.0]).build();
    let script = Solver::new(fresh(&level), Options::default())
        .find(&mut Meter::new(Budget::Ticks(1_500_000)));
    let (mut world, mut loops) = (fresh(&level), 0);
    for input in script.expect("a way").inputs() {
        world.step(input);
        loops += world.events().iter().filter(|happening| happening.event.name() == "loop").count();
    }
    assert!(world.finished() && loops > 0);
}

//! Puts an engine of your own beside Careen and its peers: `cargo run --release --example own_engine`.
//!
//! This one is a circle that is pushed out of the ground's edges. It has no other bodies, so the
//! trials that need them are left blank.

use careen::bench::{self, BodyState, Contender, Engine, Quality, Report, Scene, Setup, Timing};
use careen::geometry::{self, Segment, Vector};
use careen::runner::RADIUS;
use careen::tuning::TICK;

struct Circle {
    scene: Scene,
    setup: Setup,
    edges: Vec<Segment>,
    centre: Vector,
    velocity: Vector,
    tick: u32,
}

pub fn start(scene: &Scene, setup: &Setup) -> Box<dyn Contender> {
    let edges = scene.level.terrain.iter().flat_map(|outline| outline.edges());
    let (feet, velocity) = scene.player_start();
    Box::new(Circle {
        scene: scene.clone(),
        setup: setup.clone(),
        edges: edges.map(|(start, end, _)| [start, end]).collect(),
        centre: feet + Vector::Y * RADIUS,
        velocity,
        tick: 0,
    })
}

impl Contender for Circle {
    fn step(&mut self) {
        let Setup { tuning, physics } = &self.setup;
        let direction = self.scene.input(self.tick).direction();
        let lack = (tuning.run_speed - self.velocity.x * direction).max(0.0);
        self.velocity += Vector::new(0.4 * lack * direction, -tuning.gravity * TICK);
        for _ in 0..physics.substeps {
            self.centre += self.velocity * TICK / physics.substeps as f32;
            for &edge in &self.edges {
                let away = self.centre - geometry::closest(edge, self.centre);
                let (normal, distance) = away.normalize_and_length();
                if distance < RADIUS {
                    self.centre += normal * (RADIUS - distance);
                    self.velocity -= normal * self.velocity.dot(normal).min(0.0);
                }
            }
        }
        self.tick += 1;
    }

    fn player(&self) -> Option<BodyState> {
        let feet = self.centre - Vector::Y * RADIUS;
        Some(BodyState { position: feet, velocity: self.velocity, ..BodyState::default() })
    }
}

fn main() {
    let mut engines = bench::engines();
    engines.push(Engine { name: "circle", version: "Circle 1".into(), start });

    let (scene, setup) =
        (Scene::built_in("runner", 0, None).expect("it is built in"), Setup::default());
    let times = vec![bench::measure(&engines, &scene, &setup, Timing::default())];
    let trials = engines.iter().map(|engine| Quality::measure(engine, &setup)).collect();
    println!("{}", bench::table(&Report::new(&engines, &setup, times, trials)));
}

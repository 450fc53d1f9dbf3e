//! The same scenes in other engines, used as their manuals suggest.
//!
//! A peer has the level's terrain, movers, loose bodies and runners. Its runners are pushed toward
//! run speed and have no other rule, so a peer does less for each of them than Careen does.

#[cfg(feature = "box2d")]
mod box2d;
mod rapier;

pub use rapier::BareRapier;

use super::{Contender, Scene};
use crate::level::{Kind, Object, Vector};
use crate::runner::HEIGHT;
use crate::tuning::{TICK, Tuning};
use crate::world::{Drive, Schedule};

/// The share of the way to run speed that a runner is pushed in each tick.
const RUN_GAIN: f32 = 0.4;

/// A rival that is held up for this long turns round, as Careen's do, and does not stand idle.
const STUCK_TICKS: u32 = 20;

/// Each peer of this build, ready to play `scene`.
pub fn all(scene: &Scene, substeps: usize) -> Vec<Box<dyn Contender>> {
    vec![
        #[cfg(feature = "box2d")]
        Box::new(box2d::Box2d::new(scene, substeps, true)),
        #[cfg(feature = "box2d")]
        Box::new(box2d::Box2d::new(scene, substeps, false)),
        Box::new(BareRapier::new(scene, substeps)),
    ]
}

/// How far runners at these speeds go in a tick, in all.
pub(super) fn tick_distance(speeds: impl Iterator<Item = f32>) -> f64 {
    speeds.map(|speed| f64::from(speed.abs() * TICK)).sum()
}

/// What a peer's bodies are to do. It is worked out between ticks, so that a peer is timed only for
/// its own calls. `Body` is the peer's handle.
struct Director<Body> {
    scene: Scene,
    tuning: Tuning,
    tick: u32,
    runners: Vec<Runner<Body>>,
    movers: Vec<Mover<Body>>,
    /// The movers whose velocity and spin change in the coming tick.
    orders: Vec<(Body, Vector, f32)>,
    distance: f64,
}

struct Runner<Body> {
    body: Body,
    /// The ends of a rival's patrol. The player follows the scene's input.
    patrol: Option<[f32; 2]>,
    direction: f32,
    /// Ticks for which it has hardly moved.
    stuck_ticks: u32,
}

struct Mover<Body> {
    body: Body,
    schedule: Schedule,
    spin: f32,
    velocity: Option<Vector>,
}

/// What a peer has to make.
enum Role<'a> {
    /// With its centre here.
    Runner(Vector),
    Mover(&'a Object, Vector, f32),
    /// With this mass. A seesaw or a hanging crate is loose here, and has no joint.
    Loose(&'a Object, f32),
}

impl<Body: Copy> Director<Body> {
    /// Has `make` create each body of the scene.
    fn new(scene: &Scene, mut make: impl FnMut(Role) -> Body) -> Director<Body> {
        let (mut runners, mut movers) = (Vec::new(), Vec::new());
        let centre = |feet: Vector| feet + Vector::Y * HEIGHT / 2.0;
        runners.push(Runner {
            body: make(Role::Runner(centre(scene.level.spawn))),
            patrol: None,
            direction: 1.0,
            stuck_ticks: 0,
        });
        for object in &scene.level.objects {
            match &object.kind {
                Kind::Rival { range, .. } => {
                    let feet = object.foot();
                    let patrol = Some([feet.x, feet.x + range]);
                    runners.push(Runner {
                        body: make(Role::Runner(centre(feet))),
                        patrol,
                        direction: 1.0,
                        stuck_ticks: 0,
                    });
                }
                Kind::Mover(motion) => {
                    let schedule = Schedule::new(object, motion);
                    let start = schedule.at(0, Drive::default());
                    let body = make(Role::Mover(object, start.position, start.angle));
                    movers.push(Mover { body, schedule, spin: motion.spin, velocity: None });
                }
                Kind::Crate { mass, .. } | Kind::Seesaw { mass, .. } => {
                    _ = make(Role::Loose(object, *mass))
                }
                _ => {}
            }
        }
        Director {
            scene: scene.clone(),
            tuning: Tuning::default(),
            tick: 0,
            runners,
            movers,
            orders: Vec::new(),
            distance: 0.0,
        }
    }

    /// Plans the coming tick. `motion` gives a runner's place and speed along x.
    fn prepare(&mut self, motion: impl Fn(Body) -> (f32, f32)) {
        for runner in &mut self.runners {
            let (x, speed) = motion(runner.body);
            self.distance += tick_distance([speed].into_iter());
            runner.stuck_ticks = if speed.abs() < 1.0 { runner.stuck_ticks + 1 } else { 0 };
            runner.direction = match runner.patrol {
                None => self.scene.input(self.tick).direction(),
                Some([_, right]) if x >= right => -1.0,
                Some([left, _]) if x <= left => 1.0,
                Some(_) if runner.stuck_ticks % STUCK_TICKS == STUCK_TICKS - 1 => -runner.direction,
                Some(_) => runner.direction,
            };
        }
        self.orders.clear();
        for mover in &mut self.movers {
            let [now, next] =
                [0, 1].map(|ahead| mover.schedule.at(self.tick + ahead, Drive::default()));
            let velocity = (next.position - now.position) / TICK;
            // Less than this is the rounding of positions far from the origin.
            if mover.velocity.is_none_or(|before| before.distance(velocity) > 0.02) {
                mover.velocity = Some(velocity);
                self.orders.push((mover.body, velocity, mover.spin));
            }
        }
        self.tick += 1;
    }

    /// The impulse along x for a runner that is going at `speed`.
    fn push(&self, runner: &Runner<Body>, speed: f32) -> f32 {
        (runner.direction * self.tuning.run_speed - speed) * RUN_GAIN
    }
}

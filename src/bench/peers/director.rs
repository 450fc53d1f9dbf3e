//! Works out what a peer's bodies are to do. That is done between ticks, so that a peer is timed
//! only for its own calls.

use std::collections::BTreeMap;

use rapier2d::math::Pose;

use super::motor::Order;
use super::near::NearMovers;
use crate::bench::{BodyState, Contender, Ours, Play, Scene, Setup};
use crate::level::{Bounds, Kind, Vector};
use crate::runner::HEIGHT;
use crate::tuning::TICK;
use crate::world::savings::STEADY;
use crate::world::{Drive, Schedule};

/// A rival that is held up for this long turns round, as Careen's do, and does not stand idle.
const STUCK_TICKS: u32 = 20;
/// A player that is further than this from Careen's way is put back on it, in tiles.
const STRAYED: f32 = 1.0;
/// A tick in which only runners move takes one substep, unless one is faster than this.
const CALM_SPEED: f32 = 20.0;

/// One tick's work for a peer.
#[derive(Default)]
pub struct Orders {
    /// Only those whose motion changes.
    pub movers: Vec<MoverOrder>,
    /// The player's, and then each rival's.
    pub runners: Vec<Order>,
    pub substeps: usize,
}

pub struct MoverOrder {
    pub object: usize,
    /// Where to put one that has not been stepped.
    pub place: Option<Pose>,
    pub velocity: Vector,
    pub spin: f32,
    /// Nothing is near it any more, so it is to sleep at once.
    pub is_left: bool,
}

pub struct Director {
    scene: Scene,
    setup: Setup,
    tick: u32,
    rivals: Vec<Rival>,
    /// The centre of Careen's player after each tick of a script.
    way: Vec<Vector>,
    near: NearMovers,
    schedules: BTreeMap<usize, Schedule>,
    /// Where each mover that is being stepped has got to, and its velocity.
    driven: BTreeMap<usize, (Vector, Vector)>,
    is_stirring: bool,
    pub orders: Orders,
}

struct Rival {
    object: usize,
    ends: [f32; 2],
    direction: f32,
    stuck_ticks: u32,
}

impl Rival {
    fn turn(&mut self, body: BodyState) -> f32 {
        self.stuck_ticks = if body.velocity.x.abs() < 1.0 { self.stuck_ticks + 1 } else { 0 };
        if body.position.x >= self.ends[1] {
            self.direction = -1.0;
        } else if body.position.x <= self.ends[0] {
            self.direction = 1.0;
        } else if self.stuck_ticks % STUCK_TICKS == STUCK_TICKS - 1 {
            self.direction = -self.direction;
        }
        self.direction
    }
}

impl Director {
    pub fn new(scene: &Scene, setup: &Setup) -> Director {
        let mut director = Director {
            scene: scene.clone(),
            setup: setup.clone(),
            tick: 0,
            rivals: Vec::new(),
            way: Vec::new(),
            near: NearMovers::new(&scene.level),
            schedules: BTreeMap::new(),
            driven: BTreeMap::new(),
            is_stirring: false,
            orders: Orders::default(),
        };
        for (index, object) in scene.level.objects.iter().enumerate() {
            match &object.kind {
                Kind::Rival { range, .. } => {
                    let ends = [object.foot().x, object.foot().x + range];
                    let rival = Rival { object: index, ends, direction: 1.0, stuck_ticks: 0 };
                    director.rivals.push(rival);
                }
                Kind::Mover(motion) => {
                    director.schedules.insert(index, Schedule::new(object, motion));
                }
                Kind::Crate { .. } | Kind::Seesaw { .. } => {
                    director.see_awake(index, object.position, Vector::ZERO);
                }
                _ => {}
            }
        }
        if let Play::Script(script) = &scene.play {
            let mut ours = Ours::new(scene, setup);
            director.way = Vec::from_fn(script.ticks() as usize, |_| {
                ours.step();
                ours.world.player().feet + Vector::Y * HEIGHT / 2.0
            });
        }
        director
    }

    /// Notes an object that is awake before the coming tick.
    pub fn see_awake(&mut self, object: usize, position: Vector, velocity: Vector) {
        if !self.schedules.contains_key(&object) {
            let radius = self.scene.level.objects[object].shape.radius();
            let reach = Bounds::at(position).grown(radius + 2.0 * velocity.length() * TICK);
            self.near.watch(Some(object), reach);
            self.is_stirring = true;
        }
    }

    /// Plans the coming tick. `runner` gives a runner's centre and velocity.
    pub fn plan(&mut self, runner: impl Fn(usize) -> BodyState) {
        self.orders.runners.clear();
        let mut player = Bounds::default();
        for index in 0..=self.rivals.len() {
            let motion = runner(index);
            let (object, order) = match index.checked_sub(1).map(|rival| &mut self.rivals[rival]) {
                Some(rival) => {
                    let speed = rival.turn(motion) * self.setup.tuning.run_speed;
                    (Some(rival.object), Order::Patrol(speed))
                }
                None => (None, self.player_order(motion.position)),
            };
            let speed = motion.velocity.length();
            let centre = order.place().unwrap_or(motion.position);
            let reach = Bounds::at(centre).grown(HEIGHT + 2.0 * speed * TICK);
            self.near.watch(object, reach);
            player = if index == 0 { reach } else { player };
            self.is_stirring |= speed > CALM_SPEED;
            self.orders.runners.push(order);
        }
        self.drive_movers(player);
        let is_calm = !std::mem::take(&mut self.is_stirring) && self.setup.physics.guided;
        self.orders.substeps = if is_calm { 1 } else { self.setup.physics.substeps.max(1) };
        self.tick += 1;
    }

    fn player_order(&self, centre: Vector) -> Order {
        let Some(&next) = self.way.get(self.tick as usize) else {
            let speed = self.scene.input(self.tick).direction() * self.setup.tuning.run_speed;
            let paces = matches!(self.scene.play, Play::Pace(_));
            return if paces { Order::Patrol(speed) } else { Order::Run(speed) };
        };
        let now = self.tick.checked_sub(1).map_or(centre, |last| self.way[last as usize]);
        let place = (now.distance(centre) > STRAYED).then_some(now);
        let velocity = (next - place.unwrap_or(centre)) / TICK;
        Order::Follow(velocity.clamp_length_max(self.setup.tuning.max_speed), place)
    }

    /// `player` is all that the player can touch in the tick.
    fn drive_movers(&mut self, player: Bounds) {
        let orders = &mut self.orders.movers;
        orders.clear();
        let left = self.driven.extract_if(.., |mover, _| !self.near.watched.contains_key(mover));
        orders.extend(left.map(|(object, _)| MoverOrder {
            object,
            place: None,
            velocity: Vector::ZERO,
            spin: 0.0,
            is_left: true,
        }));
        for &object in self.near.watched.keys() {
            let at = |ahead| self.schedules[&object].at(self.tick + ahead, Drive::default());
            let (now, next, before) = (at(0), at(1), self.driven.get(&object).copied());
            let position = before.map_or(now.position, |(position, _)| position);
            let wanted = (next.position - position) / TICK;
            let kept =
                before.map(|(_, velocity)| velocity).filter(|v| v.abs_diff_eq(wanted, STEADY));
            let velocity = kept.unwrap_or(wanted);
            let motion = self.scene.level.objects[object].kind.motion();
            let spin = motion.filter(|_| next.angle != now.angle).map_or(0.0, |motion| motion.spin);
            if kept.is_none() {
                let place = before.is_none().then(|| Pose::new(now.position, now.angle));
                orders.push(MoverOrder { object, place, velocity, spin, is_left: false });
            }
            self.driven.insert(object, (position + velocity * TICK, velocity));
            let drawn = &self.scene.level.objects[object];
            let bounds = match spin {
                0.0 => drawn.bounds().moved(position - drawn.position),
                _ => Bounds::at(position).grown(drawn.shape.radius()),
            };
            let matters = self.near.is_shared(object) || bounds.overlaps(player);
            self.is_stirring |= matters && (velocity != Vector::ZERO || spin != 0.0);
        }
    }
}

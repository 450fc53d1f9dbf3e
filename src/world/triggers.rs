//! What runners pass through: goals, gems, checkpoints, hazards, springs, water, wind, frost and rivals.

use smallvec::SmallVec;

use super::World;
use super::actor::Actor;
use super::bodies::Bodies;
use super::prop::sprung;
use super::simulation::Simulation;
use super::stage::Stage;
use super::view::Happening;
use crate::level::{Kind, Level, Vector};
use crate::runner::{Event, WIDTH};
use crate::tuning::TICK;

/// Feet that were no further than this below a rival's head have come from above, in tiles.
const HEAD_DEPTH: f32 = 0.35;
/// The direction of a knockback, away from its cause.
const KNOCKBACK: Vector = Vector::new(0.6, 0.8);

/// What a death does not undo.
#[derive(Clone)]
pub struct Progress {
    pub tick: u32,
    pub deaths: u32,
    pub gems: u32,
    pub finished: bool,
    /// A bit for each object: a gem that is taken, or a checkpoint that has been reached.
    pub triggered: SmallVec<u64, 4>,
}

impl Progress {
    pub fn new(level: &Level) -> Progress {
        let triggered = smallvec::from_elem(0, level.objects.len().div_ceil(64));
        Progress { tick: 0, deaths: 0, gems: 0, finished: false, triggered }
    }

    pub fn is_triggered(&self, object: usize) -> bool {
        self.triggered[object / 64] >> (object % 64) & 1 == 1
    }

    fn trigger(&mut self, object: usize) {
        self.triggered[object / 64] |= 1 << (object % 64);
    }
}

impl World {
    pub(super) fn fire_triggers(&mut self) {
        let World { stage, simulation, progress, events, checkpoints } = self;
        simulation.meet_rivals(stage);
        let mut checkpoints_touched = SmallVec::<usize, 2>::new();
        for actor in simulation.actors.iter_mut().filter(|actor| actor.in_play) {
            feel_water(actor, &simulation.bodies, stage);
            feel_wind(actor, &mut simulation.bodies, stage);
            // The immunity after a hit must not let a weak hazard hide a deadly one.
            let mut worst: Option<(f32, usize)> = None;
            for slot in 0..actor.watch.objects.len() {
                let object = actor.watch.objects[slot] as usize;
                let kind = &stage.level.objects[object].kind;
                let applies = match kind {
                    Kind::Spring { .. } | Kind::Frost => true,
                    Kind::Hazard { .. } => {
                        actor.rival.is_none() && actor.character.controller.is_vulnerable()
                    }
                    Kind::Goal | Kind::Gem => {
                        actor.rival.is_none() && !progress.is_triggered(object)
                    }
                    Kind::Checkpoint => actor.rival.is_none(),
                    _ => false,
                };
                let alive = actor.is_alive();
                if applies && alive && actor.passes_through(object, &simulation.bodies, stage) {
                    match *kind {
                        Kind::Hazard { damage, .. } => {
                            worst =
                                worst.filter(|worst| worst.0 >= damage).or(Some((damage, object)))
                        }
                        Kind::Checkpoint => checkpoints_touched.push(object),
                        _ => trigger(actor, object, &mut simulation.bodies, stage, progress),
                    }
                }
            }
            if let Some((damage, object)) = worst {
                let cause = simulation.bodies.zone_pose(stage, object, 0).translation;
                hurt(actor, damage, cause, &mut simulation.bodies, stage);
            }
            actor.recover(&mut simulation.bodies, stage);
            report(actor, &mut simulation.bodies, stage, progress, events);
        }
        // Two checkpoints that overlap must not take turns on every tick.
        let is_at_last = checkpoints.last().is_some_and(|last| checkpoints_touched.contains(&last));
        let counts = |object: &usize| !is_at_last || !progress.is_triggered(*object);
        if let Some(object) = checkpoints_touched.into_iter().find(counts) {
            progress.trigger(object);
            events.push(Happening::at(
                Event::Checkpoint { object },
                simulation.player().character.senses.feet,
            ));
            self.save_checkpoint(object);
        }
    }
}

fn trigger(
    actor: &mut Actor,
    object: usize,
    bodies: &mut Bodies,
    stage: &Stage,
    progress: &mut Progress,
) {
    let drawn = &stage.level.objects[object];
    match drawn.kind {
        Kind::Goal if !progress.finished => {
            progress.finished = true;
            actor.character.events.push(Event::Goal);
        }
        Kind::Gem => {
            progress.trigger(object);
            progress.gems += 1;
            actor.character.events.push(Event::Gem { object });
        }
        Kind::Frost => {
            actor.character.controller.vitals.freeze(&stage.tuning, &mut actor.character.events)
        }
        Kind::Spring { power } => {
            let own = actor.character.controller.without_burst(&actor.character.senses);
            if let Some((velocity, heard)) = sprung(own, bodies.zone_motion(stage, object), power) {
                actor.character.throw(&mut bodies.engine, stage.host(), velocity);
                actor.character.events.extend(heard.then_some(Event::Spring { object }));
            }
        }
        _ => {}
    }
}

fn hurt(actor: &mut Actor, damage: f32, cause: Vector, bodies: &mut Bodies, stage: &Stage) {
    actor.character.controller.vitals.hit(damage, &stage.tuning, &mut actor.character.events);
    // The middle of a long bed of spikes says nothing of where it was touched.
    let offset = actor.character.centre().x - cause.x;
    let away = if (0.05..2.0).contains(&offset.abs()) {
        offset.signum()
    } else {
        -actor.character.controller.facing()
    };
    let velocity = KNOCKBACK * Vector::new(away, 1.0) * stage.tuning.knockback_speed;
    actor.character.throw(&mut bodies.engine, stage.host(), velocity);
}

fn feel_wind(actor: &mut Actor, bodies: &mut Bodies, stage: &Stage) {
    let watched = actor.watch.objects.iter().map(|&object| object as usize);
    let wind = bodies.wind_at(stage, watched, actor.character.centre());
    actor.wind = wind;
    if wind != Vector::ZERO {
        actor.set_velocity(bodies, stage, actor.character.senses.velocity + wind * TICK);
    }
}

fn feel_water(actor: &mut Actor, bodies: &Bodies, stage: &Stage) {
    let submerged = bodies.submerged(stage, &actor.watch.objects, actor.character.bounds());
    // A puddle's worth of rounding, where water meets its bank, is not a soaking.
    let submerged = if submerged > 0.01 { submerged.min(1.0) } else { 0.0 };
    if submerged > 0.0 {
        actor.character.controller.vitals.soak(&stage.tuning);
        if actor.character.senses.submerged == 0.0 {
            actor
                .character
                .events
                .push(Event::Splash { speed: actor.character.senses.velocity.length() });
        }
    }
    actor.character.senses.submerged = submerged;
}

/// Moves a runner's events into the world's, and takes a crushed rival out once it has tumbled.
fn report(
    actor: &mut Actor,
    bodies: &mut Bodies,
    stage: &Stage,
    progress: &mut Progress,
    events: &mut Vec<Happening>,
) {
    let (position, rival) = (actor.character.senses.feet, actor.rival.map(|(object, _)| object));
    for event in actor.character.events.drain(..) {
        events.push(Happening { event, position, rival });
        match (event, rival) {
            (Event::Died, None) => progress.deaths += 1,
            (Event::Died, Some(object)) => {
                events.push(Happening::at(Event::RivalCrushed { object }, position))
            }
            _ => {}
        }
    }
    let is_gone = !actor.is_alive() && actor.waiting_ticks >= stage.tuning.respawn_ticks;
    if is_gone && rival.is_some() {
        actor.leave_play(bodies, stage);
    }
}

impl Simulation {
    fn meet_rivals(&mut self, stage: &Stage) {
        let Some((player, rivals)) = self.actors.split_first_mut() else { return };
        if !player.in_play || !player.is_alive() {
            return;
        }
        let damage =
            |actor: &Actor| match actor.rival.map(|rival| &stage.level.objects[rival.0].kind) {
                Some(&Kind::Rival { damage, .. }) => damage,
                _ => 0.0,
            };
        // The bodies' boxes, less their round corners, along the tick's move of one past the other.
        let touches = |rival: &&Actor| {
            let (now, before) = (
                player.character.centre() - rival.character.centre(),
                player.character.last_centre - rival.character.last_centre,
            );
            let reach = || {
                (player.character.bounds().size() + rival.character.bounds().size()) / 2.0
                    - WIDTH / 8.0
            };
            rival.in_play
                && now.x.abs() < 4.0
                && damage(rival) > 0.0
                && rival.character.controller.vitals.in_control()
                && [0.0, 0.33, 0.67]
                    .iter()
                    .any(|&back| now.lerp(before, back).abs().cmplt(reach()).all())
        };
        let Some(rival) = rivals.iter().find(touches) else { return };
        let (own, other) = (&player.character, &rival.character);
        let head = (own.bounds().size().y + other.bounds().size().y) / 2.0 - WIDTH / 8.0;
        let [now, before] = [own.centre() - other.centre(), own.last_centre - other.last_centre];
        let (velocity, falls) =
            (own.controller.earned_velocity(&own.senses, &stage.tuning), now.y < before.y);
        // On the way up from a bounce it starts a little deeper.
        let depth = if falls { HEAD_DEPTH } else { 1.5 * HEAD_DEPTH };
        if now.y.max(before.y) < head - depth {
            if own.controller.is_vulnerable() {
                hurt(player, damage(rival), other.centre(), &mut self.bodies, stage);
            }
        } else if falls && own.senses.floor.is_none() {
            let least = stage.tuning.launch_speed(stage.tuning.double_jump_height);
            let rise = velocity.y.abs().max(least + other.senses.velocity.y.max(0.0));
            player.character.throw(&mut self.bodies.engine, stage.host(), velocity.with_y(rise));
            player.character.events.extend(rival.rival.map(|(object, _)| Event::Bounce { object }));
        }
    }
}

//! The camera: it frames the runner together with where the runner is about to be.

use crate::game::paint::{Transform, v};
use crate::level::{Bounds, Vector};
use crate::map::scenery::CameraZone;
use crate::runner::State;
use crate::tuning::TICK;
use crate::world::RunnerView;

/// Tiles from the top of the view to the bottom, at rest.
pub const REST_HEIGHT: f32 = 17.0;
/// A narrow window shows more height rather than less than this width.
const REST_WIDTH: f32 = 24.0;
/// How far the runner may rise before the camera follows: a double jump.
const JUMP_ROOM: f32 = 5.7;
/// How far below its level the runner may be heading before the camera looks down.
const SHALLOW_DROP: f32 = 2.5;
/// Seconds by which the view trails what a zone asks for.
const ZONE_LAG: f32 = 0.4;
/// Room that is always left round the runner.
const RUNNER_MARGIN: f32 = 2.0;
/// The share of the view that is left above the runner, clear of the timer: as it aims, and at least.
const OVERHEAD: [f32; 2] = [0.24, 0.18];

/// Tiles that are shown beyond a wall, before the view is spent on the other side instead.
const BEYOND_WALL: f32 = 6.0;

/// How much larger than life the runner and the things that it aims for are drawn, in a view this
/// many tiles tall. They would otherwise shrink to specks at speed.
pub fn growth(height: f32) -> f32 {
    (height / 20.0).clamp(1.0, 1.5)
}

/// What is seen: a centre and a height, in tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shot {
    pub centre: Vector,
    pub height: f32,
}

impl Shot {
    pub fn bounds(self, aspect: f32) -> Bounds {
        let half = v(aspect, 1.0) * self.height / 2.0;
        Bounds { min: self.centre - half, max: self.centre + half }
    }

    /// From tiles to the pixels of a window of `size`.
    pub fn to_screen(self, size: Vector) -> Transform {
        let scale = v(1.0, -1.0) * size.y / self.height;
        Transform::at(size / 2.0 - self.centre * scale).scaled(scale.x, scale.y)
    }

    pub fn point_under(self, pixel: Vector, size: Vector) -> Vector {
        self.centre + (pixel - size / 2.0) * v(1.0, -1.0) * self.height / size.y
    }
}

/// A value that follows its target as fast as it can without overshooting.
#[derive(Clone, Copy, Debug, Default)]
struct Follower {
    value: f32,
    rate: f32,
}

impl Follower {
    /// It trails a steadily moving target by `lag` seconds. With no lag, it goes straight there.
    fn follow(&mut self, target: f32, lag: Option<f32>) -> f32 {
        let Some(lag) = lag else {
            *self = Follower { value: target, rate: 0.0 };
            return target;
        };
        let (stiffness, gap) = (2.0 / lag, self.value - target);
        let (drift, decay) = ((self.rate + stiffness * gap) * TICK, (-stiffness * TICK).exp());
        self.value = target + (gap + drift) * decay;
        self.rate = (self.rate - stiffness * drift) * decay;
        self.value
    }
}

#[derive(Clone, Debug)]
pub struct Camera {
    /// The window's width over its height.
    pub aspect: f32,
    /// How far the open air reaches to the left and to the right of the runner.
    pub room: [f32; 2],
    /// The zone that the runner is in.
    pub zone: Option<CameraZone>,
    /// Away from a wall that would fill the view.
    shift: Follower,
    /// The map. The sky above it may be seen.
    limits: Bounds,
    before: Shot,
    centre: [Follower; 2],
    height: Follower,
    lead: Follower,
    /// The height that the runner last stood at, which a jump does not change.
    level: f32,
    rest_y: Follower,
}

impl Camera {
    pub fn new(limits: Bounds, aspect: f32) -> Camera {
        let (before, centre, height, lead, level, rest_y) = Default::default();
        Camera {
            aspect,
            room: [f32::INFINITY; 2],
            zone: None,
            shift: Follower::default(),
            limits,
            before,
            centre,
            height,
            lead,
            level,
            rest_y,
        }
    }

    /// The view `blend` of the way from the tick before to the last one.
    pub fn shot(&self, blend: f32) -> Shot {
        let centre = self.before.centre.lerp(v(self.centre[0].value, self.centre[1].value), blend);
        Shot {
            centre,
            height: self.before.height + (self.height.value - self.before.height) * blend,
        }
    }

    /// Moves on by a tick, or with `cut` goes straight to the runner. `ahead` is the box round
    /// where it is about to be.
    pub fn follow(&mut self, runner: &RunnerView, ahead: Bounds, cut: bool) {
        self.before = self.shot(1.0);
        let lag = |seconds: f32| (!cut).then_some(seconds);
        let (here, aspect) = (runner.centre, self.aspect);
        let body = Bounds::at(here).grown(RUNNER_MARGIN);
        let ahead = Bounds { min: self.within_map(ahead.min), max: self.within_map(ahead.max) };
        // The faster it goes, the more room it is given beyond that.
        let margin = 1.0 + (runner.velocity.length() - 15.0).max(0.0) * 0.1;
        let [low, high] = [ahead.min - margin, ahead.max + margin];
        if let Some(zone) = self.zone.filter(|zone| zone.lock) {
            return self.lock_to(zone, here, cut);
        }
        let (zoom, offset) = self.zone.map_or((1.0, Vector::ZERO), |zone| (zone.zoom, zone.offset));
        let overhead = OVERHEAD.map(|share| here + Vector::Y * share * self.height.value);
        let needed = body.grown(1.0).including(low).including(high).including(overhead[0]);

        let supported = runner.floor.is_some() || runner.state == State::Hang;
        let speed = if supported { runner.velocity.length() } else { runner.velocity.x.abs() };
        let rest = REST_HEIGHT.max(REST_WIDTH / aspect) / zoom;
        let wanted = (rest + (speed - 10.0).max(0.0) * 0.27).max(needed.size().y);
        // A small map fills the window, as far as that leaves room to play.
        let widest = (self.limits.size().x / aspect)
            .max(needed.size().y)
            .max(rest * if self.zone.is_some() { 1.0 } else { 0.7 });
        let wanted = wanted.min(widest).max(needed.size().x / aspect);
        let zoom_lag = match wanted > self.height.value {
            true if self.zone.is_none() || needed.size().y > self.height.value => 0.12,
            _ if self.zone.is_some() => ZONE_LAG,
            _ => 1.4,
        };
        let half = v(aspect, 1.0) * self.height.follow(wanted, lag(zoom_lag)) / 2.0;

        // The runner goes round a loop inside a view that holds still.
        let on_track = !cut && runner.is_on_track();
        let supported = supported && !on_track;
        let climbing = !supported && !on_track && !cut && here.y - JUMP_ROOM > self.level;
        self.level =
            if supported || cut { here.y } else { self.level.clamp(here.y - JUMP_ROOM, here.y) };
        // From a wall, the way on is away from it.
        let on_wall = runner.state == State::WallSlide;
        let glance = if on_wall { -3.0 * f32::from(runner.wall) } else { runner.facing };
        let lead = glance + (ahead.centre().x - here.x) * 0.9;
        let blocked = ahead.size().x < runner.velocity.x.abs() * 0.3 || on_wall;
        let lead = match on_track {
            true => {
                self.lead.follow(self.centre[0].value - self.shift.value - offset.x - here.x, None)
            }
            false => self.lead.follow(lead, lag(if blocked { 0.25 } else { 0.45 })),
        };
        let unspent = |room: f32, lead: f32| (half.x + lead - room - BEYOND_WALL).max(0.0);
        let shift = unspent(self.room[0], -lead) - unspent(self.room[1], lead);
        let lead = lead + self.shift.follow(shift.clamp(-0.6 * half.x, 0.6 * half.x), lag(0.45));
        // It looks down a drop, or up after a launch, before the runner gets there.
        let drop = (self.level - ahead.min.y - SHALLOW_DROP).max(0.0);
        let rise = (ahead.max.y - self.level - JUMP_ROOM - 1.5).max(0.0);
        let climb = if climbing { 2.0 + runner.velocity.y * 0.45 } else { 0.0 };
        // As it draws back, it shows more of the air than of the ground.
        let headroom = 2.0 + (half.y - rest / 2.0).max(0.0) * 0.3 * (1.0 - drop).max(0.0);
        let rest_y =
            self.level + headroom - (drop * 0.75).min(2.0 + drop * 0.4) + climb.max(rise * 0.9);
        let urgent = if rest_y < self.rest_y.value { drop > 0.0 } else { rise > 3.0 };
        let target =
            v(here.x + lead, self.rest_y.follow(rest_y, lag(if urgent { 0.08 } else { 0.3 })));
        let target = self.kept_in_map(showing(target + offset, half, needed), half);
        // It hurries while the track ahead is out of sight, to a side or down a drop.
        let seen = self.before.bounds(aspect);
        let hides_side = ahead.min.x < seen.min.x || ahead.max.x > seen.max.x;
        let hides_drop = ahead.min.y < seen.min.y;
        let lags = [if hides_side { 0.1 } else { 0.15 }, if hides_drop { 0.08 } else { 0.15 }];
        let followed = [0, 1].map(|axis| self.centre[axis].follow(target[axis], lag(lags[axis])));

        // Neither of these may lag. The runner comes last, and so wins.
        let runner_box = Bounds::at(here).grown(0.75).including(overhead[1]);
        let body =
            runner_box.including(self.within_map(body.min)).including(self.within_map(body.max));
        let centre = showing(self.kept_in_map(followed.into(), half), half, body);
        [self.centre[0].value, self.centre[1].value] = centre.into();
        if cut {
            self.before = self.shot(1.0);
        }
    }

    /// Shows the whole zone, unless its zoom or its offset would leave the runner, `here`, out of view.
    fn lock_to(
        &mut self,
        CameraZone { bounds, zoom, offset, .. }: CameraZone,
        here: Vector,
        cut: bool,
    ) {
        let lag = (!cut).then_some(ZONE_LAG);
        let whole = (bounds.size() / v(self.aspect, 1.0)).max_element();
        let half = v(self.aspect, 1.0)
            * self.height.follow((whole / zoom).max(2.0 * RUNNER_MARGIN), lag)
            / 2.0;
        let target = bounds.centre() + offset;
        let followed = [0, 1].map(|axis| self.centre[axis].follow(target[axis], lag));
        let centre = showing(followed.into(), half, Bounds::at(here).grown(0.75));
        [self.centre[0].value, self.centre[1].value] = centre.into();
        // So that it leaves the zone from where it is.
        (self.level, self.rest_y) = (here.y, Follower { value: centre.y, rate: 0.0 });
        self.lead = Follower { value: centre.x - here.x, rate: 0.0 };
        if cut {
            self.before = self.shot(1.0);
        }
    }

    /// Stays where it is for a tick.
    pub fn hold(&mut self) {
        self.before = self.shot(1.0);
    }

    fn within_map(&self, point: Vector) -> Vector {
        point.max(self.limits.min).min(v(self.limits.max.x, f32::INFINITY))
    }

    fn kept_in_map(&self, centre: Vector, half: Vector) -> Vector {
        let Bounds { min, max } = self.limits;
        v(between(centre.x, min.x + half.x, max.x - half.x), centre.y.max(min.y + half.y))
    }
}

/// The nearest centre to `centre` from which `area` is in view.
fn showing(centre: Vector, half: Vector, area: Bounds) -> Vector {
    let (low, high) = (area.max - half, area.min + half);
    v(between(centre.x, low.x, high.x), between(centre.y, low.y, high.y))
}

/// Clamps, and goes half-way where the limits cross.
fn between(value: f32, low: f32, high: f32) -> f32 {
    if low <= high { value.clamp(low, high) } else { (low + high) / 2.0 }
}

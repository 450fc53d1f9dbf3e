//! Everything in a level that is not fixed ground.

use rapier2d::math::Pose;

use super::{Bounds, Fittings, Motion, Outline, Surface, Vector, length_of};

/// In a smaller loop the runner would not fit, in tiles.
const LEAST_LOOP_RADIUS: f32 = 1.6;

/// A body, a zone or a marker, where it was drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// The designer's name for it, or empty.
    pub name: String,
    /// The centre of the shape: the pivot of a seesaw or of a spinning mover.
    pub position: Vector,
    /// Radians, counter-clockwise.
    pub angle: f32,
    /// About `position`, before `angle` turns it.
    pub shape: Shape,
    /// What it is.
    pub kind: Kind,
    /// Its wire, its parent and the like.
    pub fittings: Fittings,
}

/// An object's extent.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// It has none.
    Point,
    /// About the object's position.
    Circle {
        /// In tiles.
        radius: f32,
        /// All the way round.
        surface: Surface,
    },
    /// Merged, as terrain is. A one-way mover's outlines are `one_way`.
    Outlines(Vec<Outline>),
}

/// Masses are in runners, and damage in points of the runner's 100.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// What ends the level.
    Goal,
    /// Where a death returns to.
    Checkpoint,
    /// A thing to collect.
    Gem,
    /// A zone that hurts the player.
    Hazard {
        /// For each hit.
        damage: f32,
        /// None if it stays where it is.
        motion: Option<Motion>,
    },
    /// Ground that follows a schedule.
    Mover(Motion),
    /// `limit` is radians to either side of the drawn angle.
    Seesaw {
        /// In runners.
        mass: f32,
        /// In radians.
        limit: f32,
    },
    /// `hang` is the point that it swings from.
    Crate {
        /// In runners.
        mass: f32,
        /// In the level as it is drawn.
        hang: Option<Vector>,
    },
    /// `power` is tiles a second.
    Spring {
        /// Along its own up.
        power: f32,
    },
    /// A plate that weight presses.
    Switch {
        /// The least that presses it.
        mass: f32,
        /// It stays pressed.
        latch: bool,
    },
    /// A zone that bears bodies up, and slows them.
    Water,
    /// A zone that freezes a runner.
    Frost,
    /// A circle about its position, as tall as its shape.
    Loop,
    /// Its feet start at the bottom centre of its shape.
    Rival {
        /// How far it patrols along x.
        range: f32,
        /// To a player that it touches.
        damage: f32,
    },
    /// Words for the player.
    Sign {
        /// What it says.
        text: String,
    },
    /// A hint to the solver.
    Waypoint {
        /// Lower ones come first.
        order: i32,
    },
    /// It hinges the last body under it to the one before, or to the world. `limit` is radians to
    /// either side, and `motor` radians a second of the later body on the earlier.
    Pin {
        /// None if it turns freely.
        limit: Option<f32>,
        /// Zero for no motor.
        motor: f32,
    },
    /// Its shape is one open outline. `stretch` is the share of its length that a runner's weight adds.
    Rope {
        /// Zero if it is not elastic.
        stretch: f32,
    },
    /// Its shape is one open outline, along the top of its planks.
    Bridge,
    /// `strength` is mass times closing speed. `crumble` and `regrow` are seconds.
    Breakable {
        /// The least blow that breaks it.
        strength: f32,
        /// From being stood on until it goes. None if it bears any standing.
        crumble: Option<f32>,
        /// From going until it comes back. None if it never does.
        regrow: Option<f32>,
    },
    /// `force` is tiles a second each second, along its own up.
    Wind {
        /// On a runner.
        force: f32,
    },
    /// A switch that is not seen, and is pressed while the player is in it.
    Trigger {
        /// It stays pressed.
        latch: bool,
    },
}

impl Kind {
    /// Whether it only advises the player or the solver, and has no part in play.
    pub(crate) fn is_hint(&self) -> bool {
        matches!(self, Kind::Sign { .. } | Kind::Waypoint { .. })
    }

    /// Of a mover, or of a hazard that moves.
    pub fn motion(&self) -> Option<&Motion> {
        match self {
            Kind::Mover(motion) => Some(motion),
            Kind::Hazard { motion, .. } => motion.as_ref(),
            _ => None,
        }
    }

    /// Whether one of this kind can leave its place.
    pub fn can_move(&self) -> bool {
        let is_drawn_along =
            matches!(self, Kind::Rival { .. } | Kind::Rope { .. } | Kind::Pin { .. });
        is_drawn_along || self.is_loose() || self.motion().is_some()
    }

    /// Whether forces move it.
    pub fn is_loose(&self) -> bool {
        matches!(self, Kind::Seesaw { .. } | Kind::Crate { .. } | Kind::Bridge)
    }

    /// Whether a joint can be tied to it, and a zone can ride it.
    pub fn is_body(&self) -> bool {
        matches!(self, Kind::Seesaw { .. } | Kind::Crate { .. } | Kind::Mover(_))
    }

    /// Of a crate or a seesaw.
    pub fn mass(&self) -> Option<f32> {
        match *self {
            Kind::Seesaw { mass, .. } | Kind::Crate { mass, .. } => Some(mass),
            _ => None,
        }
    }

    /// Whether a switch or a trigger stays pressed. None for any other kind.
    pub fn latch(&self) -> Option<bool> {
        match *self {
            Kind::Switch { latch, .. } | Kind::Trigger { latch } => Some(latch),
            _ => None,
        }
    }
}

impl Shape {
    /// A box about the object's position.
    pub fn rectangle(size: Vector, surface: Surface) -> Shape {
        let bounds = Bounds::at(-size / 2.0).including(size / 2.0);
        Shape::Outlines(vec![Outline::rectangle(bounds, surface)])
    }

    /// None for a point or a circle.
    pub fn outlines(&self) -> &[Outline] {
        match self {
            Shape::Outlines(outlines) => outlines,
            Shape::Point | Shape::Circle { .. } => &[],
        }
    }

    /// The distance from the object's position to its furthest point.
    pub fn radius(&self) -> f32 {
        match self {
            Shape::Circle { radius, .. } => *radius,
            _ => self.points().map(Vector::length).fold(0.0, f32::max),
        }
    }

    fn points(&self) -> impl Iterator<Item = Vector> + '_ {
        self.outlines().iter().flat_map(|o| o.points.iter().copied())
    }
}

impl Object {
    /// Upright, with no name and no fittings.
    pub fn new(kind: Kind, position: Vector, shape: Shape) -> Object {
        Object {
            name: String::new(),
            position,
            angle: 0.0,
            shape,
            kind,
            fittings: Fittings::default(),
        }
    }

    /// Whether it, or the body that it rides, can leave its place.
    pub fn can_move(&self) -> bool {
        self.kind.can_move() || self.fittings.parent.is_some()
    }

    /// Its position and its angle.
    pub fn pose(&self) -> Pose {
        Pose::new(self.position, self.angle)
    }

    /// The box round the object where it is drawn.
    pub fn bounds(&self) -> Bounds {
        let centre = Bounds::at(self.position);
        if let Shape::Circle { radius, .. } = self.shape {
            return centre.grown(radius);
        }
        let pose = self.pose();
        let points = self.shape.points().map(|point| pose * point);
        points.fold(centre, Bounds::including)
    }

    /// Of a [`Kind::Loop`].
    pub fn loop_radius(&self) -> f32 {
        (self.bounds().size().y / 2.0).max(LEAST_LOOP_RADIUS)
    }

    /// The bottom centre of [`Object::bounds`]: where a runner stands at a checkpoint.
    pub fn foot(&self) -> Vector {
        let bounds = self.bounds();
        Vector::new(bounds.centre().x, bounds.min.y)
    }

    /// The box round everywhere that the object's own motion takes it.
    pub fn reach(&self) -> Bounds {
        if self.kind == Kind::Loop {
            return Bounds::at(self.position).grown(self.loop_radius());
        }
        let Some(motion) = self.kind.motion() else {
            // A rope or a bridge can hang straight down from its first end.
            let line = self.line();
            let lowest = line.first().map(|first| *first - Vector::Y * length_of(&line));
            return lowest.into_iter().fold(self.bounds(), Bounds::including);
        };
        motion.reach(self.bounds(), self.position, self.shape.radius())
    }
}

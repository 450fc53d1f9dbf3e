//! The check of a level that was made in code. One that was read from a map always passes.

use super::{Kind, Level, Motion, Object, Outline, Shape, Vector};

/// Beyond this from the origin, `f32` loses a walk to rounding, in tiles.
const FURTHEST: f32 = 32_000.0;

/// The first thing that is wrong with a level.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct LevelError {
    /// Such as `objects[3]`.
    pub place: String,
    /// What is wrong there.
    pub problem: &'static str,
}

type Checked = Result<(), &'static str>;

fn ensure(holds: bool, problem: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(problem) }
}

fn points<'a>(points: impl IntoIterator<Item = &'a Vector>) -> Checked {
    let is_near = |point: &Vector| point.abs().cmple(Vector::splat(FURTHEST)).all();
    ensure(points.into_iter().all(is_near), "a point is not finite, or is beyond 32,000 tiles")
}

fn finite(figures: &[f32]) -> Checked {
    ensure(figures.iter().all(|figure| figure.is_finite()), "a figure is not finite")
}

fn not_negative(figures: &[f32]) -> Checked {
    finite(figures)?;
    ensure(figures.iter().all(|&figure| figure >= 0.0), "a figure is negative")
}

fn mass(mass: f32) -> Checked {
    ensure(mass.is_finite() && mass > 0.0, "its mass must be above zero")
}

impl Level {
    /// Whether a world can play it: every figure is finite and in range, every outline is whole,
    /// and every index names an object of the right kind.
    pub fn validate(&self) -> Result<(), LevelError> {
        let at = |list: &'static str, index: usize| {
            move |problem| LevelError { place: format!("{list}[{index}]"), problem }
        };
        points([&self.spawn]).map_err(|problem| LevelError { place: "spawn".into(), problem })?;
        for (index, own) in self.terrain.iter().enumerate() {
            outline(own).map_err(at("terrain", index))?;
        }
        for (index, object) in self.objects.iter().enumerate() {
            let checked =
                body(object).and_then(|()| kind(object)).and_then(|()| self.fittings(object));
            checked.map_err(at("objects", index))?;
        }
        Ok(())
    }

    fn fittings(&self, Object { fittings, .. }: &Object) -> Checked {
        let is = |index: &usize, suits: fn(&Kind) -> bool| {
            self.objects.get(*index).is_some_and(|other| suits(&other.kind))
        };
        let is_switch = |index| is(index, |kind| kind.latch().is_some());
        ensure(fittings.switches().iter().all(is_switch), "its wire names what is no switch")?;
        ensure(fittings.parent.iter().all(|i| is(i, Kind::is_body)), "its parent is no body")?;
        ensure(fittings.key.iter().all(|i| is(i, Kind::is_body)), "its key is no body")?;
        let [strength, friction] =
            [fittings.strength, fittings.friction].map(Option::unwrap_or_default);
        not_negative(&[strength, friction, fittings.hold, fittings.bounce])
    }
}

fn outline(outline: &Outline) -> Checked {
    points(&outline.points)?;
    let edges = outline.points.len().saturating_sub(usize::from(!outline.closed));
    ensure(outline.surfaces.len() == edges, "an outline needs one surface for each edge")?;
    ensure(edges >= if outline.closed { 3 } else { 1 }, "an outline has too few points")?;
    outline.surfaces.iter().try_for_each(|surface| finite(&[surface.conveyor]))
}

fn body(object: &Object) -> Checked {
    points([&object.position])?;
    finite(&[object.angle])?;
    if let Shape::Circle { radius, surface } = object.shape {
        ensure(radius > 0.0 && radius <= FURTHEST, "its radius is not from 0 to 32,000 tiles")?;
        finite(&[surface.conveyor])?;
    }
    object.shape.outlines().iter().try_for_each(outline)
}

fn motion(motion: &Motion) -> Checked {
    points(&motion.path)?;
    not_negative(&[motion.speed, motion.wait, motion.phase])?;
    finite(&[motion.spin])
}

fn kind(object: &Object) -> Checked {
    object.kind.motion().map_or(Ok(()), motion)?;
    match object.kind {
        Kind::Hazard { damage, .. } => not_negative(&[damage]),
        Kind::Seesaw { mass: own, limit } => mass(own).and(not_negative(&[limit])),
        Kind::Crate { mass: own, hang } => mass(own).and(points(&hang)),
        Kind::Spring { power: figure } | Kind::Switch { mass: figure, .. } => {
            not_negative(&[figure])
        }
        Kind::Rival { range, damage } => finite(&[range]).and(not_negative(&[damage])),
        Kind::Pin { limit, motor } => finite(&[motor]).and(not_negative(limit.as_slice())),
        Kind::Rope { stretch } => line(object).and(not_negative(&[stretch])),
        Kind::Bridge => line(object),
        Kind::Breakable { strength, crumble, regrow } => {
            not_negative(&[strength, crumble.unwrap_or_default(), regrow.unwrap_or_default()])
        }
        Kind::Wind { force } => finite(&[force]),
        _ => Ok(()),
    }
}

fn line(object: &Object) -> Checked {
    ensure(super::length_of(&object.line()) > 0.0, "its shape must be a line of some length")
}

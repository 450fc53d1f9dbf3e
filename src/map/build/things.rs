//! From a type, its properties and a body to an object of the level.

use super::builder::Builder;
use super::draft::{Body, Draft};
use super::label::Label;
use super::layers::Placed;
use super::tiled_shape::{Extent, Form};
use crate::level::{Frame, Kind, Motion, Outline, Shape};
use crate::map::diagnostic::{Diagnostic, Refusal, Site};
use crate::map::limits;
use crate::map::transform::Affine;
use crate::map::types::{self, Property, Type};

impl<'a> Builder<'a> {
    /// `None` for the types that are not objects of the level.
    pub(super) fn draft(
        &mut self,
        kind: Type,
        label: &Label,
        site: &Site,
        body: Body,
    ) -> Result<Option<Draft>, Refusal> {
        let label = &Label { class: super::label::Class::Ours(kind), ..label.clone() };
        let mut motion = Motion::default();
        if matches!(kind, Type::Mover | Type::Hazard) {
            motion = self.motion(label, site)?;
        }
        let (mut hang, mut fittings) = (None, self.fittings(kind, label, site));
        if kind == Type::Crate
            && let Some(hook) = self.follow(label, &types::HANG, site)
        {
            hang = Some(Extent::of(hook.shape.points(&Affine::identity())).centre());
            fittings.parent = hook.label.ours().is_some_and(Type::is_body).then_some(hook.serial);
        }
        let moves = !motion.path.is_empty() || motion.spin != 0.0;
        let has_reference = label.properties.reference(&types::PATH).is_some();
        if !moves && !has_reference && kind == Type::Hazard && fittings.wire.take().is_some() {
            let idle = Diagnostic::warning(
                "no-path",
                "this Hazard has a `switch`, and nothing for it to drive",
            );
            self.report.add(idle.fix("give it a `path` or a `spin`").on(site));
        }
        if kind == Type::Mover && !moves && !has_reference {
            let still = Diagnostic::warning("no-path", "this Mover has no `path` and no `spin`");
            let fix = "draw a polyline, and pick it as the Mover's `path`";
            self.report.add(still.fix(fix).on(site));
        }

        let mut values = self.values(label, site);
        let kind = match kind {
            Type::Spawn | Type::Solid | Type::OneWay | Type::Camera | Type::Secret => {
                return Ok(None);
            }
            Type::Goal => Kind::Goal,
            Type::Checkpoint => Kind::Checkpoint,
            Type::Gem => Kind::Gem,
            Type::Water => Kind::Water,
            Type::Frost => Kind::Frost,
            Type::Loop => Kind::Loop,
            Type::Mover => Kind::Mover(motion),
            Type::Hazard => Kind::Hazard {
                damage: values.number(&types::HAZARD_DAMAGE),
                motion: moves.then_some(motion),
            },
            Type::Seesaw => Kind::Seesaw {
                mass: values.number(&types::SEESAW_MASS),
                limit: values.number(&types::LIMIT).to_radians(),
            },
            Type::Crate => {
                let mass = values.optional(&types::CRATE_MASS).unwrap_or_else(|| area(&body.shape));
                Kind::Crate { mass: mass as f32, hang: None }
            }
            Type::Spring => Kind::Spring { power: values.number(&types::POWER) },
            Type::Switch => Kind::Switch {
                mass: values.number(&types::SWITCH_MASS),
                latch: values.flag(&types::LATCH) == Some(true),
            },
            Type::Rival => Kind::Rival {
                range: values.number(&types::RANGE),
                damage: values.number(&types::RIVAL_DAMAGE),
            },
            Type::Pin => Kind::Pin {
                limit: values
                    .optional(&types::PIN_LIMIT)
                    .map(|degrees| (degrees as f32).to_radians()),
                motor: Frame::angle_from_map(values.number(&types::MOTOR).into()),
            },
            Type::Rope => Kind::Rope { stretch: values.number(&types::STRETCH) },
            Type::Bridge => Kind::Bridge,
            Type::Breakable => Kind::Breakable {
                strength: values.number(&types::BLOW),
                crumble: values.optional(&types::CRUMBLE).map(|seconds| seconds as f32),
                regrow: values.optional(&types::REGROW).map(|seconds| seconds as f32),
            },
            Type::Wind => Kind::Wind { force: values.number(&types::FORCE) },
            Type::Trigger => Kind::Trigger { latch: values.flag(&types::LATCH) == Some(true) },
            Type::Sign => Kind::Sign { text: values.text(&types::TEXT).unwrap_or_default() },
            Type::Waypoint => {
                Kind::Waypoint { order: values.optional(&types::ORDER).unwrap_or_default() as i32 }
            }
        };
        Ok(Some(Draft { name: String::new(), body, kind, hang, fittings, has_art: false }))
    }

    /// Gives its index in the level.
    pub(super) fn add(&mut self, draft: Draft) -> Result<usize, Refusal> {
        let path = draft.kind.motion().map_or(0, |motion| motion.path.len());
        self.effort.edges.spend(path)?;
        self.wires.spend(draft.fittings.switches().len())?;
        self.drafts.push(draft);
        limits::OBJECTS.check(self.drafts.len()).map(|()| self.drafts.len() - 1)
    }

    pub(super) fn follow(
        &mut self,
        label: &Label,
        property: &Property,
        site: &Site,
    ) -> Option<&'a Placed> {
        let found = self.directory.find(&label.properties, property)?;
        found.map_err(|missing| self.report.add(missing.on(site))).ok()
    }

    fn motion(&mut self, label: &Label, site: &Site) -> Result<Motion, Refusal> {
        let mut values = self.values(label, site);
        let mut motion = Motion {
            speed: values.number(&types::SPEED),
            wait: values.number(&types::WAIT),
            ease: values.flag(&types::EASE) == Some(true),
            phase: values.number(&types::PHASE),
            spin: Frame::angle_from_map(values.number(&types::SPIN).into()),
            ..Motion::default()
        };
        let Some(line) = self.follow(label, &types::PATH, site) else { return Ok(motion) };
        let points = line.shape.points(&Affine::identity());
        self.effort.edges.spend(points.len())?;
        super::pieces::check_extent(Extent::of(points.iter().copied()))
            .map_err(line.site.blame())?;
        let mut path: Vec<_> =
            points.iter().map(|p| Frame::vector_from_map((p - points[0]).into())).collect();
        path.dedup_by(|a, b| a.distance(*b) < 1e-3);
        let problem = if line.shape.form == Form::Point {
            let message = format!("`path` refers to object {}, which is a point", line.id);
            Diagnostic::error("bad-reference", message).fix("pick a polyline or a polygon")
        } else if path.len() < 2 {
            let message = format!("its path, object {}, has no length", line.id);
            Diagnostic::warning("degenerate-shape", message).fix("give the path a second point")
        } else if motion.speed == 0.0 {
            let still =
                Diagnostic::warning("no-path", "`speed` is 0, so it never follows its path");
            still.fix("give a speed, or remove the property")
        } else {
            (motion.path, motion.looped) = (path, !line.shape.is_open());
            return Ok(motion);
        };
        self.report.add(problem.on(site));
        Ok(motion)
    }
}

fn area(shape: &Shape) -> f64 {
    match shape {
        Shape::Circle { radius, .. } => std::f64::consts::PI * f64::from(radius * radius),
        _ => shape.outlines().iter().map(Outline::signed_area).sum(),
    }
}

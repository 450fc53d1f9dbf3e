//! Holds a level's machines to their limits, and warns of the parts that can do nothing.

use crate::level::{Kind, Level, Object};
use crate::map::diagnostic::{Diagnostic, Diagnostics, Refusal, Site, quoted};
use crate::map::limits::{self, Allowance};
use crate::map::types::Type;

pub fn check(level: &Level, site: &Site, report: &mut Diagnostics) -> Result<(), Refusal> {
    let site_of = |object: &Object| {
        let name = if object.name.is_empty() {
            String::new()
        } else {
            format!(" {}", quoted(&object.name))
        };
        let label = format!("{}{name}", Type::of(&object.kind).name());
        site.part(label).at(level.frame.point_to_map(object.position))
    };
    let [mut joints, mut ropes, mut riders] =
        [&limits::JOINTS, &limits::ROPES, &limits::LOOSE_RIDERS].map(Allowance::of);
    let (mut is_wired, mut gems) = (vec![false; level.objects.len()], 0);
    for object in &level.objects {
        let rides =
            object.fittings.parent.is_some_and(|parent| level.objects[parent].kind.is_loose());
        match object.kind {
            Kind::Bridge => joints.spend(object.hinges().len()),
            Kind::Rope { .. } => ropes.spend(1).and_then(|()| joints.spend(1)),
            Kind::Pin { .. } => joints.spend(1),
            _ => riders.spend(usize::from(rides && !object.kind.is_body())),
        }
        .map_err(|refusal| refusal.on(&site_of(object)))?;
        object.fittings.switches().iter().for_each(|&switch| is_wired[switch] = true);
        gems += u32::from(object.kind == Kind::Gem);
    }

    let mut warn = |object: &Object, code, message: &str, fix: &str| {
        report.add(Diagnostic::warning(code, message).fix(fix).on(&site_of(object)));
    };
    for joint in level.joints().into_iter().filter(|joint| !joint.holds(level)) {
        let object = &level.objects[joint.object];
        match object.kind {
            Kind::Pin { .. } => warn(
                object,
                "nothing-to-join",
                "no Crate or Seesaw is under this Pin",
                "move it inside the shape of one",
            ),
            Kind::Crate { .. } => warn(
                object,
                "nothing-to-join",
                "this Crate hangs from itself",
                "pick another object for `hang`",
            ),
            _ => {}
        }
    }
    for (object, is_wired) in level.objects.iter().zip(is_wired) {
        if matches!(object.kind, Kind::Trigger { .. }) && !is_wired {
            warn(
                object,
                "loose-wire",
                "this Trigger drives nothing",
                "pick it as some object's `switch`",
            );
        }
        if object.fittings.gems > gems {
            let message = format!("it needs {} gems, and the map has {gems}", object.fittings.gems);
            warn(object, "loose-wire", &message, "add gems, or lower `gems`");
        }
    }
    Ok(())
}

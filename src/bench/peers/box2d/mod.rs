//! Box2D 3.2, through its C interface, on one thread.
//!
//! Every `unsafe` block in this folder only calls Box2D, with ids of the one world that a
//! `Box2dWorld` owns, and with pointers to locals that Box2D is done with before it returns.

mod capsules;
mod mover;
mod world;

use super::peer;
use crate::bench::Engine;
use capsules::Capsules;
use mover::CharacterMovers;

pub fn engines() -> [Engine; 3] {
    let own = unsafe { boxdd_sys::ffi::b2GetVersion() };
    let version = format!("Box2D {}.{}.{}", own.major, own.minor, own.revision);
    [
        Engine {
            name: "box2d",
            version: version.clone(),
            start: |scene, setup| peer::start(scene, setup, |p| Capsules::new(p, setup, true)),
        },
        Engine {
            name: "box2d, no sensors",
            version: version.clone(),
            start: |scene, setup| peer::start(scene, setup, |p| Capsules::new(p, setup, false)),
        },
        Engine {
            name: "box2d mover",
            version,
            start: |scene, setup| {
                peer::start(scene, setup, |plan| CharacterMovers::new(plan, setup))
            },
        },
    ]
}

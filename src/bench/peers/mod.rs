//! The same scenes in other engines, each set up as well as its manual allows.
//!
//! A [`Blueprint`](blueprint::Blueprint) says what to build, a [`Director`](director::Director)
//! what to do in each tick, and a [`Backend`](peer::Backend) makes one engine's calls.

mod blueprint;
#[cfg(feature = "box2d")]
mod box2d;
mod director;
mod motor;
mod near;
mod peer;
mod rapier;

use super::Engine;

/// Each peer of this build.
pub fn all() -> Vec<Engine> {
    let mut peers = Vec::new();
    #[cfg(feature = "box2d")]
    peers.extend(box2d::engines());
    peers.extend(rapier::engines());
    peers
}

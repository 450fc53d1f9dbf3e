//! Careen: a momentum platformer on real rigid-body physics.
//!
//! A [`level::Level`] is plain data. A [`world::World`] plays it, one [`input::Input`] a tick.
//! `ARCHITECTURE.md` gives the layout.

pub mod cli;

#[cfg(feature = "game")]
pub mod game;
pub mod picture;

pub mod bench;
pub mod solve;

pub mod replay;

pub mod world;

pub mod map;
pub mod runner;

pub mod files;
pub mod input;
pub mod level;
pub mod tuning;

//! Careen: a momentum platformer on real rigid-body physics.
//!
//! A [`level::Level`] is plain data. A [`world::World`] plays it, one [`input::Input`] a tick.
//!
//! ```
//! use careen::input::{Button, Input};
//! use careen::map;
//! use careen::world::{Physics, World};
//!
//! let level = map::load_shipped("playground.tmx", &map::Options::default()).into_map()?.level;
//! let mut world = World::new(level, Default::default(), Physics::default());
//! (0..30).for_each(|_| world.step(Input::NONE.with(Button::Right)));
//! assert!(world.player().velocity.x > 10.0);
//! # Ok::<(), map::LoadError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Get a level from Tiled, or build one in code | [`map::load`], [`map::Sketch`] |
//! | Play it, and read what happened | [`world::World`], [`tuning::Tuning`] |
//! | Cast into it, push its bodies, or add to it | [`world::World::cast_ray`], [`world::World::apply_impulse`], [`world::World::spawn`] |
//! | Put the runner in your own Rapier world | [`character::Character`] |
//! | Drive a body of your own engine by the same rules | [`runner::Controller`] |
//! | Record, verify or search for a run | [`replay::Replay`], [`solve::Solver`] |
//! | Measure an engine of your own beside Careen | [`bench::Contender`] |
//!
//! A program that needs no binary or window can turn the default features off. The hidden modules
//! are public for the binary, the tests and the benchmarks, and change freely.
//! `examples/embed.rs` is a whole program, and `ARCHITECTURE.md` gives the layout.

#![warn(missing_docs)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub mod audit;

#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod picture;

pub mod bench;
pub mod pack;
pub mod solve;

pub mod replay;

pub mod world;

pub mod character;

pub mod map;
pub mod runner;

#[doc(hidden)]
pub mod files;
pub mod geometry;
pub mod input;
pub mod level;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod text;
pub mod tuning;

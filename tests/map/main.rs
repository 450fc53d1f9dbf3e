//! Maps: every file form, rule and mistake, from files to a level.
//!
//! `CAREEN_BLESS=1` rewrites the generated files that these tests compare with.

mod cases;
mod classes;
mod commands;
mod curves;
mod formats;
mod ground;
mod limits;
mod machines;
mod merging;
mod mistakes;
mod mutation;
mod objects;
mod project;
mod public;
mod rasterizer;
mod scenery;
mod spawn;
mod support;
mod welding;

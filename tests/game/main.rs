//! The game: its logic on a fake clock, and the real binary under Xvfb.
#![cfg(feature = "game")]

mod assists;
mod camera;
mod campaign;
mod frames;
mod input;
mod menus;
mod reload;
mod replays;
mod rig;
mod saves;
mod stress;
#[cfg(target_os = "linux")]
mod window;

//! The game: its logic on a fake clock, and the real binary under Xvfb.
#![cfg(feature = "game")]

mod assists;
mod camera;
mod frames;
mod input;
mod menus;
mod reload;
mod replays;
mod rig;
mod saves;
#[cfg(target_os = "linux")]
mod window;

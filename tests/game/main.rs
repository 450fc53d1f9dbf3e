//! The game: its logic on a fake clock, and the real binary under Xvfb.
#![cfg(feature = "game")]

mod assists;
mod camera;
mod campaign;
mod drawn;
mod frames;
mod input;
mod menus;
mod packs;
mod records;
mod reload;
mod replays;
mod rig;
mod saves;
mod stress;
mod time_attack;
#[cfg(target_os = "linux")]
mod window;

//! The game: window, devices, camera, drawing, sound, menus and saves.
//!
//! [`app::App`] is all of it but the window. It takes device events and the time, and gives frames
//! as plain triangles, so it is tested with no display.

pub mod app;
pub mod audio;

pub mod campaign;
mod clock;
pub mod controls;
mod file_watcher;
mod handover;
mod memory;
mod modes;
pub mod paint;
mod replay_list;
pub mod scene;
pub mod session;
pub mod store;
pub mod ui;
mod window;

use std::path::PathBuf;

use anyhow::Result;

pub use handover::Handover;
pub use modes::{Files, Project};
pub use window::screenshot::Screenshots;

use crate::map::Map;
use crate::replay::Replay;
use app::App;
use campaign::Campaign;
use store::Store;

/// What the window opens on.
pub enum Launch {
    Title(Campaign),
    Map(Box<Project>),
    /// With no map, the replay is shown as a bare track.
    Replay(Box<Replay>, Option<Box<Map>>),
}

#[derive(Clone, Debug)]
pub struct Options {
    pub size: [u32; 2],
    /// Start with the debug overlay shown.
    pub overlay: bool,
    /// Replays to race at once.
    pub ghosts: Vec<PathBuf>,
    /// Save these and exit, in place of playing.
    pub screenshots: Option<Screenshots>,
    /// Takes messages for the terminal.
    pub report: fn(&str),
}

/// Opens the window, and returns when it closes. Call it once, from the main thread.
pub fn run(launch: Launch, options: &Options) -> Result<()> {
    memory::return_large_blocks();
    let size = paint::v(options.size[0] as f32, options.size[1] as f32);
    let mut app = App::new(launch, Store::locate(), size)?;
    app.show_overlay(options.overlay);
    options.ghosts.iter().try_for_each(|file| app.race_file(file))?;
    match &options.screenshots {
        Some(wanted) => window::screenshot::take(&mut app, options.size, wanted, options.report),
        None => window::run(&mut app, options.size, options.report),
    }
}

//! The reasons for a level to be on screen. Each is a [`Mode`], with a file of its own.

mod bare_track;
mod context;
mod editing;
mod ghosts;
mod live;
mod long_run;
mod practice;
mod race;
mod search;
mod showcase;
mod viewer;

use anyhow::Result;

pub use context::{Context, Output};
pub use editing::{Editing, Files, Project};
pub use long_run::LongRun;
pub use practice::Practice;
pub use race::Race;
pub use showcase::Showcase;
pub use viewer::Viewer;

use super::controls::Action;
use super::paint::Painter;
use super::session::Session;
use super::ui::{Command, Place, Results};
use crate::input::Input;
use crate::level::Vector;

pub trait Mode {
    fn session(&self) -> &Session;

    fn session_mut(&mut self) -> &mut Session;

    /// What the menus need to know of it.
    fn place(&self) -> Place;

    /// The name of what is being played or watched.
    fn title(&self, context: &Context) -> String;

    /// Plays one tick with the buttons that are `held`. It may ask for a menu's command.
    fn tick(&mut self, held: Input, context: &mut Context) -> Option<Command>;

    fn restart(&mut self, context: &mut Context);

    /// Draws its readouts, on a `page` of this size, while no menu is open.
    fn draw_hud(&self, painter: &mut Painter, page: Vector, context: &Context);

    /// How fast time passes, per cent.
    fn speed(&self, context: &Context) -> u32 {
        context.settings().assists.speed
    }

    /// The run that has just ended.
    fn results(&self) -> Option<&Results> {
        None
    }

    /// Called once a frame, whether or not time passes.
    fn update(&mut self, _context: &mut Context) {}

    /// A key or button that is not the simulation's own was pressed, or a menu stands in for it.
    fn act(&mut self, _action: Action, _context: &mut Context) {}

    fn click(&mut self, _pixel: Vector, _context: &mut Context) {}

    /// The pause menu is closing, and settings may have changed.
    fn resume(&mut self, _context: &mut Context) {}

    /// Keeps whatever should outlast it. Another mode is taking over, or the window is closing.
    fn leave(&mut self, _context: &mut Context) -> Result<()> {
        Ok(())
    }

    /// Lines about its keys, to show at the foot of the window.
    fn hints(&self, _context: &Context) -> Vec<String> {
        Vec::new()
    }

    /// Why the last save of the map did not load.
    fn problem(&self) -> Option<&str> {
        None
    }

    /// A way through the level, to draw as a dotted line.
    fn route(&self) -> &[Vector] {
        &[]
    }
}

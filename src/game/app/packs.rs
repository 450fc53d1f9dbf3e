//! Packs in the menus, and files that are dropped on the window.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::{App, first_art};
use crate::game::campaign::Campaign;
use crate::game::modes::{Editing, Project, Showcase};
use crate::game::ui::Screen;
use crate::pack::{Opened, Pack};

impl App {
    /// Opens a map, a pack or a replay. A pack's zip is installed, so that the menu lists it.
    pub fn open_file(&mut self, file: &Path) {
        let opened = match Opened::of(file) {
            Opened::Replay => return self.offer_replay(file),
            Opened::Pack => self.take_in_pack(file),
            Opened::Map => self.open_map(file),
        };
        if let Err(error) = opened {
            self.context.warn(format!("{error:#}"));
        }
    }

    pub(super) fn list_packs(&mut self) {
        self.context.packs = self.context.profile.store.library().packs();
        self.context.packs.insert(0, Ok(Pack::campaign()));
        self.menus.open(Screen::Packs);
    }

    pub(super) fn open_listed_pack(&mut self, index: usize) {
        let pack = self.context.packs[index].clone();
        if let Err(error) = pack.map_err(Into::into).and_then(|pack| self.open_pack(pack)) {
            self.context.warn(format!("{error:#}"));
        }
    }

    fn take_in_pack(&mut self, path: &Path) -> Result<()> {
        let pack = Pack::open(path)?;
        self.open_pack(pack.clone())?;
        if path.is_file() {
            // The copy is played, so that it does not matter what becomes of the file.
            self.open_pack(self.context.profile.store.library().install(&pack)?)?;
            self.context.notify(format!("{} is now among your packs", pack.title));
        }
        Ok(())
    }

    /// Goes to its title. If its first level does not play, nothing changes.
    fn open_pack(&mut self, pack: Pack) -> Result<()> {
        pack.notes.iter().for_each(|note| self.context.warn(note.clone()));
        let campaign = Arc::new(Campaign::of(pack));
        let art = first_art(&campaign)?;
        self.change_campaign(campaign);
        self.mode = Box::new(Showcase::new(0, art, &self.context));
        self.home = None;
        Ok(())
    }

    fn open_map(&mut self, file: &Path) -> Result<()> {
        let project = Project::watching(file)?;
        self.leave_mode();
        self.mode = Box::new(Editing::new(project, true, &mut self.context));
        self.close_menus();
        Ok(())
    }
}

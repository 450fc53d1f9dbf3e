//! What the layers have added to the level so far, and the level that it all makes.

use std::mem;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::art::Canvas;
use super::catalog::Catalog;
use super::directory::Directory;
use super::draft::Draft;
use super::fittings::Reference;
use super::layers::{Ground, Layer, Purpose, Style};
use super::pieces::{Effort, Pieces, check_extent};
use super::spawn::{self, Candidate};
use super::tiled_shape::Extent;
use crate::level::{Frame, Info, Level, Outline};
use crate::map::diagnostic::{Diagnostics, Refusal, Site};
use crate::map::limits::{self, Allowance};
use crate::map::scenery::CameraZone;
use crate::map::transform::Size;

/// Gathers what the layers add to the level.
pub struct Builder<'a> {
    pub report: &'a mut Diagnostics,
    pub catalog: &'a Catalog<'a>,
    pub directory: Directory<'a>,
    /// Pixels in a tile.
    pub unit: f64,
    /// In tiles.
    pub cell: Size,
    /// Whether some layer has art that a collision layer could be tracing.
    pub has_art: bool,
    pub effort: Effort,
    pub ground: Pieces,
    /// The part of the ground that no art covers.
    pub bare: Vec<Range<usize>>,
    pub drafts: Vec<Draft>,
    pub index_by_serial: FxHashMap<usize, usize>,
    pub references: Vec<Reference>,
    pub wires: Allowance,
    pub spawns: Vec<Candidate>,
    /// Each with its bounds still to be set from the extent.
    pub camera_zones: Vec<(Extent, CameraZone)>,
    pub secrets: Vec<Pieces>,
}

impl<'a> Builder<'a> {
    pub fn new(
        layers: &'a [Layer],
        canvas: &Canvas,
        catalog: &'a Catalog<'a>,
        report: &'a mut Diagnostics,
    ) -> Builder<'a> {
        let could_be_traced = |layer: &Layer| {
            let Style { visible, parallax, .. } = layer.style;
            let tiles =
                layer.tiles.iter().copied().chain(layer.objects.iter().filter_map(|o| o.tile));
            let is_level = visible && parallax == [1.0; 2] && !layer.style.is(Purpose::Background);
            is_level && tiles.into_iter().any(|tile| catalog.has_picture(tile))
        };
        Builder {
            report,
            catalog,
            directory: Directory::of(layers),
            unit: canvas.unit,
            cell: canvas.cell / canvas.unit,
            has_art: layers.iter().any(could_be_traced),
            effort: Effort::default(),
            ground: Pieces::default(),
            bare: Vec::new(),
            drafts: Vec::new(),
            index_by_serial: FxHashMap::default(),
            references: Vec::new(),
            wires: Allowance::of(&limits::WIRES),
            spawns: Vec::new(),
            camera_zones: Vec::new(),
            secrets: Vec::new(),
        }
    }

    pub fn add_ground(&mut self, pieces: &Pieces, layer: &Layer, is_drawn: bool) {
        let start = self.ground.len();
        self.ground.append(pieces, Size::zeros());
        let traces_art = self.has_art && layer.style.is_marker() && layer.ground == Ground::All;
        if !is_drawn && !traces_art {
            self.bare.push(start..self.ground.len());
        }
    }

    /// The level, and the part of its terrain that has no art. Remarks on the spawn go to `aside`
    /// if there is one.
    pub fn level(
        &mut self,
        info: Info,
        is_finite: bool,
        site: &Site,
        aside: Option<&mut Diagnostics>,
    ) -> Result<(Level, Vec<Outline>), Refusal> {
        self.check_references();
        let report = aside.unwrap_or(self.report);
        let chosen = spawn::choose(mem::take(&mut self.spawns), report);
        let start = Extent::of(chosen.as_ref().map(|chosen| chosen.feet));
        let (mut played, mut hints) = (self.ground.extent.with(start), Extent::default());
        for draft in &self.drafts {
            let extent = if draft.kind.is_hint() { &mut hints } else { &mut played };
            *extent = extent.with(draft.reach());
        }
        check_extent(played.with(hints))?;
        let frame = Frame { origin: played.centre().map(|side| side.round() + 0.0).into() };

        let is_all_bare = self.bare.iter().map(Range::len).sum::<usize>() == self.ground.len();
        let bare = (!is_all_bare).then(|| self.ground.part(&self.bare));
        let terrain = mem::take(&mut self.ground).merge(frame, &mut self.effort)?;
        let bare = match bare {
            Some(part) => part.merge(frame, &mut Effort::default())?,
            None => terrain.clone(),
        };
        let index_of = |serial| self.index_by_serial.get(&serial).copied();

        let objects = self.drafts.iter().map(|draft| draft.object(frame, index_of));
        let mut level =
            Level { frame, terrain, objects: objects.collect(), info, ..Level::default() };

        level.spawn = match chosen {
            Some(chosen) => spawn::unbury(&chosen, &level.terrain, frame, report),
            None => {
                let ceiling = is_finite.then(|| frame.point_from_map([0.0, 0.0]).y);
                spawn::guess(&level, ceiling, site, report)
            }
        };
        Ok((level, bare))
    }
}

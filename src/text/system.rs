//! Text in any script, shaped by `cosmic-text` with the system's fonts.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use cosmic_text::skrifa::instance::Size;
use cosmic_text::skrifa::outline::OutlinePen;
use cosmic_text::skrifa::{FontRef, MetadataProvider};
use cosmic_text::{Attrs, Buffer, FontSystem, Metrics, Shaping};
use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathBuilder};

/// The size that text is shaped at, and the height of a typical capital at that size.
const SIZE: f32 = 100.0;
const CAPITAL: f32 = 72.0;
/// Lines that are remembered. Beyond that, all are forgotten.
const REMEMBERED: usize = 4096;

/// One line. Lengths are in capital heights, with y down from the left end of its baseline.
pub struct Shaped {
    pub width: f32,
    /// To be filled. `None` if nothing of it is seen.
    pub outline: Option<Path>,
}

struct Shaper {
    fonts: FontSystem,
    lines: FxHashMap<String, Arc<Shaped>>,
}

impl Shaped {
    /// The first call lists the system's fonts.
    pub fn of(text: &str) -> Arc<Shaped> {
        static SHAPER: LazyLock<Mutex<Shaper>> = LazyLock::new(|| {
            Mutex::new(Shaper { fonts: FontSystem::new(), lines: FxHashMap::default() })
        });
        let mut shaper = SHAPER.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = shaper.lines.get(text) {
            return known.clone();
        }
        if shaper.lines.len() == REMEMBERED {
            shaper.lines.clear();
        }
        // The shaper panics if there is no font at all.
        let shaped =
            Arc::new(if shaper.fonts.db().is_empty() { boxes(text) } else { shaper.shape(text) });
        shaper.lines.insert(text.into(), shaped.clone());
        shaped
    }
}

impl Shaper {
    fn shape(&mut self, text: &str) -> Shaped {
        let mut buffer = Buffer::new_empty(Metrics::new(SIZE, SIZE));
        let line = text.replace(char::is_control, " ");
        buffer.set_text(&line, &Attrs::new(), Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.fonts, false);
        let glyphs: Vec<_> = buffer.layout_runs().flat_map(|run| run.glyphs).collect();
        let left = glyphs.iter().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0);
        let right = glyphs.iter().map(|glyph| glyph.x + glyph.w).fold(left, f32::max);
        let mut pen = Pen { path: PathBuilder::new(), origin: [0.0; 2] };
        for glyph in glyphs {
            let (x, y) = (glyph.x - left + glyph.x_offset * SIZE, glyph.y - glyph.y_offset * SIZE);
            pen.origin = [x / CAPITAL, y / CAPITAL];
            self.fonts.db().with_face_data(glyph.font_id, |data, index| {
                let outline = FontRef::from_index(data, index)
                    .ok()?
                    .outline_glyphs()
                    .get(glyph.glyph_id.into())?;
                outline.draw(Size::new(SIZE), &mut pen).ok()
            });
        }
        Shaped { width: (right - left) / CAPITAL, outline: pen.path.finish() }
    }
}

/// Adds glyphs, which have y up and are of [`SIZE`], to a line's outline.
struct Pen {
    path: PathBuilder,
    origin: [f32; 2],
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> [f32; 2] {
        [self.origin[0] + x / CAPITAL, self.origin[1] - y / CAPITAL]
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let [x, y] = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let [x, y] = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        let ([ax, ay], [x, y]) = (self.at(ax, ay), self.at(x, y));
        self.path.quad_to(ax, ay, x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        let ([ax, ay], [bx, by], [x, y]) = (self.at(ax, ay), self.at(bx, by), self.at(x, y));
        self.path.cubic_to(ax, ay, bx, by, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

/// A block for each character.
fn boxes(text: &str) -> Shaped {
    let mut path = PathBuilder::new();
    let seen = text.chars().enumerate().filter(|(_, character)| !character.is_whitespace());
    seen.flat_map(|(place, _)| tiny_skia::Rect::from_xywh(place as f32 + 0.15, -0.8, 0.7, 0.8))
        .for_each(|block| path.push_rect(block));
    Shaped { width: text.chars().count() as f32, outline: path.finish() }
}

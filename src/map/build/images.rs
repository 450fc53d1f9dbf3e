//! Finds a map's images and their true sizes, without decoding them.

use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;

use image::ImageReader;
use rustc_hash::FxHashMap;

use crate::map::diagnostic::{Diagnostic, Diagnostics, quoted};
use crate::map::limits::{self, Allowance};
use crate::map::read::{self, ImageNotes};
use crate::map::scenery::Image;
use crate::map::source::Files;

const PLACEHOLDER_SIDE: u32 = 16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Found {
    /// An index into [`Images::list`], unless the image is missing or of no use.
    pub image: Option<usize>,
    /// The file's own, or else what the map says. Zero if nothing tells.
    pub size: [u32; 2],
}

/// A path, the index of its notes if it is embedded, and its colour key.
type Key = (PathBuf, Option<usize>, Option<[u8; 3]>);

pub struct Images<'a> {
    files: &'a mut Files,
    notes: Vec<ImageNotes>,
    found: FxHashMap<Key, Found>,
    pixels: Allowance,
    placeholder: Option<usize>,
    pub list: Vec<Image>,
}

impl<'a> Images<'a> {
    pub fn new(files: &'a mut Files, notes: Vec<ImageNotes>) -> Images<'a> {
        let pixels = Allowance::of(&limits::PIXELS);
        Images {
            files,
            notes,
            found: FxHashMap::default(),
            pixels,
            placeholder: None,
            list: vec![],
        }
    }

    pub fn find(&mut self, image: &tiled::Image, report: &mut Diagnostics) -> Found {
        let note = read::index(&image.source);
        let ImageNotes { path, embedded, .. } = &self.notes[note];
        let colour_key = image.transparent_colour.map(|c| [c.red, c.green, c.blue]);
        let key = (path.clone(), embedded.is_some().then_some(note), colour_key);
        let found = match self.found.get(&key) {
            Some(&found) => found,
            None => self.load(note, colour_key, report),
        };
        self.found.insert(key, found);
        let declared = [image.width, image.height].map(i32::unsigned_abs);
        Found { size: if found.size == [0, 0] { declared } else { found.size }, ..found }
    }

    fn load(
        &mut self,
        note: usize,
        colour_key: Option<[u8; 3]>,
        report: &mut Diagnostics,
    ) -> Found {
        let ImageNotes { site, path, embedded } = &self.notes[note];
        let name = path.display().to_string();
        let mut unusable = |code, cause: String, fix: &str, size| {
            let file = quoted(&path.file_name().unwrap_or_default().to_string_lossy());
            let message = format!("the image {file} is drawn as a placeholder: {cause}");
            report.add(Diagnostic::warning(code, message).fix(fix).on(site));
            Found { image: None, size }
        };
        let bytes = match embedded {
            Some(bytes) => Ok(bytes[..].into()),
            None => self.files.read(path).map(Arc::from),
        };
        let bytes: Arc<[u8]> = match bytes {
            Ok(bytes) => bytes,
            Err(error) => {
                let fix = self.files.advice(path, site);
                return unusable("missing-image", error.to_string(), &fix, [0, 0]);
            }
        };
        let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format().ok();
        let size = reader.and_then(|reader| reader.into_dimensions().ok()).map(<[u32; 2]>::from);
        let Some(size) = size.filter(|size| !size.contains(&0)) else {
            let cause = "it is not a readable PNG, JPEG, GIF, BMP or WebP".into();
            return unusable("bad-image", cause, "save it as PNG", [0, 0]);
        };
        if size.iter().any(|&side| side > Image::MAX_SIDE) {
            let cause = format!("it is over {} pixels on a side", Image::MAX_SIDE);
            return unusable("bad-image", cause, "split it into smaller images", size);
        }
        if let Err(refusal) = self.pixels.spend(size[0] as usize * size[1] as usize) {
            return unusable("bad-image", refusal.message, &refusal.fix.unwrap_or_default(), size);
        }
        self.list.push(Image { name, size, bytes: Some(bytes), colour_key });
        Found { image: Some(self.list.len() - 1), size }
    }

    /// The image and the part of it to draw: `part` of the one found, or the whole placeholder.
    pub fn source(&mut self, found: Found, part: [u32; 4]) -> (usize, [u32; 4]) {
        let [x, y, width, height] = part.map(u64::from);
        let fits = x + width <= found.size[0].into() && y + height <= found.size[1].into();
        if let Some(image) = found.image.filter(|_| fits) {
            return (image, part);
        }
        let placeholder = *self.placeholder.get_or_insert_with(|| {
            let (name, size) = ("placeholder".into(), [PLACEHOLDER_SIDE; 2]);
            self.list.push(Image { name, size, bytes: None, colour_key: None });
            self.list.len() - 1
        });
        (placeholder, [0, 0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE])
    }
}

//! What a map says about itself.

use std::path::Path;
use std::sync::Arc;

use super::art::Canvas;
use super::label::{Labeller, Owner};
use super::properties::Values;
use crate::level::Info;
use crate::map::diagnostic::{Diagnostic, Refusal, Site, quoted};
use crate::map::loaded::Options;
use crate::map::source::{self, Files};
use crate::map::transform::Size;
use crate::map::types::{self, CHAPTERS};

pub struct Header {
    pub info: Info,
    pub canvas: Canvas,
    /// The map's own sound file.
    pub music: Option<Arc<[u8]>>,
}

impl Header {
    pub fn of(
        map: &tiled::Map,
        options: &Options,
        site: &Site,
        files: &mut Files,
        labeller: &mut Labeller<'_>,
    ) -> Header {
        let properties = labeller.properties(&map.user_type, &map.properties, Owner::Map, site);
        let mut values =
            Values { properties: &properties, site, is_ours: false, report: labeller.report };
        let named = values.text(&types::MUSIC);
        let file = named.as_deref().map(str::trim).filter(|name| name.contains(['.', '/', '\\']));
        let theme = match file {
            Some(_) => None,
            None => values.choice(&types::MUSIC, CHAPTERS, "which is neither a chapter nor a file"),
        };
        let chapter = values.choice(&types::CHAPTER, CHAPTERS, "which is no chapter");
        let info = Info {
            title: values.text(&types::TITLE),
            teaches: values.text(&types::TEACHES),
            recipient: values.text(&types::RECIPIENT),
            thanks: values.text(&types::THANKS),
            arrival: values.text(&types::ARRIVAL),
            par: values.optional(&types::PAR).map(|par| par as f32),
            chapter: chapter.or(theme).map(|index| CHAPTERS[index].into()),
            music: theme.or(chapter).map(|index| CHAPTERS[index].into()),
        };
        let canvas = Canvas {
            unit: options
                .unit
                .or_else(|| values.optional(&types::UNIT))
                .unwrap_or(map.tile_height.into()),
            cell: Size::new(map.tile_width.into(), map.tile_height.into()),
            parallax_origin: Size::new(map.parallax_origin_x.into(), map.parallax_origin_y.into()),
            order: map.render_order,
            is_bare: values.flag(&types::BARE) == Some(true),
            background: map.background_color.map(|c| [c.red, c.green, c.blue, c.alpha]),
        };
        let music = file.map(|name| read_music(name, site, files));
        let music =
            music.and_then(|read| read.map_err(|fault| values.report.add(fault.on(site))).ok());
        Header { info, canvas, music }
    }
}

fn read_music(name: &str, site: &Site, files: &mut Files) -> Result<Arc<[u8]>, Refusal> {
    let path = source::resolve(Path::new(&*site.file), name);
    let unusable = |code, cause: &str| {
        Diagnostic::warning(code, format!("the music {} is not played: {cause}", quoted(name)))
    };
    let bytes = files.read(&path);
    let bytes = bytes.map_err(|e| {
        Box::new(unusable("missing-music", &e.to_string()).fix(files.advice(&path, site)))
    })?;
    // An Ogg file names its codec in its first packet.
    let is_vorbis = bytes.starts_with(b"OggS") && bytes.get(28..35) == Some(b"\x01vorbis");
    let is_wave = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WAVE");
    match is_vorbis || is_wave {
        true => Ok(bytes.into()),
        false => Err(unusable("bad-music", "it is neither Ogg Vorbis nor WAV")
            .fix("save it as Ogg Vorbis")
            .into()),
    }
}

//! The effects and the music, embedded in the program.

use std::io::Cursor;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};

use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::StreamingSoundData;
use rustc_hash::FxHashMap;

use super::decoder::MusicDecoder;

static EFFECTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/resources/effects");
pub static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/resources/music");

const DECODES: &str = "the tests decode every embedded sound";

/// Each effect, by the name of its file without `.ogg`.
pub static CLIPS: LazyLock<FxHashMap<&str, StaticSoundData>> = LazyLock::new(|| {
    let clips = EFFECTS.files().filter_map(|file| {
        let name = file.path().to_str()?.strip_suffix(".ogg")?;
        Some((name, StaticSoundData::from_cursor(Cursor::new(file.contents())).expect(DECODES)))
    });
    clips.collect()
});

/// The piece of this name. The valley's stands in for one that is not known.
pub fn piece(name: &str) -> &'static File<'static> {
    let file = MUSIC.get_file(format!("{}.ogg", name.trim().to_ascii_lowercase()));
    file.or_else(|| MUSIC.get_file("valley.ogg")).expect(DECODES)
}

/// A piece, round and round. It is decoded as it plays, since it would take 20 MB whole.
pub fn looped(piece: Piece) -> Option<StreamingSoundData<()>> {
    Some(StreamingSoundData::from_decoder(MusicDecoder::open(piece)?).loop_region(..))
}

/// A sound file to play as music.
#[derive(Clone)]
pub enum Piece {
    Embedded(&'static File<'static>),
    /// A map's own.
    Own(Arc<[u8]>),
}

impl AsRef<[u8]> for Piece {
    fn as_ref(&self) -> &[u8] {
        match self {
            Piece::Embedded(file) => file.contents(),
            Piece::Own(bytes) => bytes,
        }
    }
}

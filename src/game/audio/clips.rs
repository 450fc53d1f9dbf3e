//! The sound effects, embedded in the program.

use std::io::Cursor;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use rodio::Decoder;
use rustc_hash::FxHashMap;

/// Frames a second, of every file and of the mix.
pub const RATE: u32 = 44_100;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/resources/effects");

/// One channel of samples for each file, by its name without `.ogg`.
pub static CLIPS: LazyLock<FxHashMap<&str, Vec<f32>>> = LazyLock::new(|| {
    let clips = FILES.files().filter_map(|file| {
        let name = file.path().to_str()?.strip_suffix(".ogg")?;
        Some((name, decode(file.contents()).collect()))
    });
    clips.collect()
});

pub type Stream = Decoder<Cursor<&'static [u8]>>;

pub fn decode(ogg: &'static [u8]) -> Stream {
    let builder = Decoder::builder().with_data(Cursor::new(ogg));
    // Given the length, the decoder stops at the last true sample, and loops have no gap.
    builder.with_byte_len(ogg.len() as u64).build().expect("the tests decode every embedded sound")
}

//! The pieces. They are decoded as they play, since one would take 20 MB whole.

use super::clips::{Stream, decode};

/// A piece's name, and its stereo Ogg file.
pub type Piece = (&'static str, &'static [u8]);

pub static PIECES: [Piece; 4] = [
    ("valley", include_bytes!("../../../resources/music/valley.ogg")),
    ("foundry", include_bytes!("../../../resources/music/foundry.ogg")),
    ("glacier", include_bytes!("../../../resources/music/glacier.ogg")),
    ("title", include_bytes!("../../../resources/music/title.ogg")),
];

/// The first piece stands in for a name that is not known.
pub fn named(name: &str) -> Piece {
    *PIECES.iter().find(|piece| piece.0.eq_ignore_ascii_case(name.trim())).unwrap_or(&PIECES[0])
}

/// A piece, round and round.
pub struct Loop {
    pub piece: Piece,
    stream: Stream,
}

impl Loop {
    pub fn new(piece: Piece) -> Loop {
        Loop { piece, stream: decode(piece.1) }
    }

    pub fn frame(&mut self) -> [f32; 2] {
        let left = self.stream.next().or_else(|| {
            self.stream = decode(self.piece.1);
            self.stream.next()
        });
        [left, self.stream.next()].map(Option::unwrap_or_default)
    }
}

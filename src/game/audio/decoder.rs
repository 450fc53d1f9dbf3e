//! Decoding music as it plays, so that it loops with no seam.
//!
//! kira's own decoder keeps its state when it goes back to the start, and so adds 10 ms of a Vorbis
//! file's end to each repeat. This one opens the file afresh.

use std::io::Cursor;

use kira::Frame;
use kira::sound::streaming::Decoder;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

use super::clips::Piece;

/// What is given in place of a part that is missing or damaged.
const SILENCE: [Frame; 1024] = [Frame::ZERO; 1024];

pub struct MusicDecoder {
    piece: Piece,
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    sample_rate: u32,
    frames: usize,
}

impl MusicDecoder {
    /// None unless it is a sound file with something in it.
    pub fn open(piece: Piece) -> Option<MusicDecoder> {
        let stream =
            MediaSourceStream::new(Box::new(Cursor::new(piece.clone())), Default::default());
        let (hint, format, metadata, options) = Default::default();
        let reader = symphonia::default::get_probe().probe(&hint, stream, format, metadata).ok()?;
        let track = reader.default_track(TrackType::Audio)?;
        let Some(CodecParameters::Audio(codec)) = &track.codec_params else { return None };
        Some(MusicDecoder {
            decoder: symphonia::default::get_codecs().make_audio_decoder(codec, &options).ok()?,
            track: track.id,
            sample_rate: codec.sample_rate.filter(|&rate| rate > 0)?,
            frames: usize::try_from(track.num_frames?).ok().filter(|&frames| frames > 0)?,
            piece,
            reader,
        })
    }

    fn next_packet(&mut self) -> Option<Vec<Frame>> {
        let mut packets = std::iter::from_fn(|| self.reader.next_packet().ok()?);
        let packet = packets.find(|packet| packet.track_id == self.track)?;
        let (decoded, mut samples) = (self.decoder.decode(&packet).ok()?, Vec::<f32>::new());
        decoded.copy_to_vec_interleaved(&mut samples);
        let frame =
            |channels: &[f32]| Frame::new(channels[0], *channels.get(1).unwrap_or(&channels[0]));
        Some(samples.chunks(decoded.num_planes().max(1)).map(frame).collect())
    }
}

impl Decoder for MusicDecoder {
    type Error = ();

    fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    fn num_frames(&self) -> usize {
        self.frames
    }

    fn decode(&mut self) -> Result<Vec<Frame>, ()> {
        Ok(self.next_packet().unwrap_or_else(|| SILENCE.into()))
    }

    /// Goes to the start. kira decodes on from there to the frame that it wants.
    fn seek(&mut self, _: usize) -> Result<usize, ()> {
        *self = MusicDecoder::open(self.piece.clone()).ok_or(())?;
        Ok(0)
    }
}

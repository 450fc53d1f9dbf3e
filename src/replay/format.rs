//! The bytes of a replay file. `docs/replays.md` gives the layout.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use flate2::{Compression, Crc};

use super::track::Packed;
use super::{
    Assist, Ending, Fingerprints, HASH_INTERVAL, MAX_REPLAY_TICKS, MapSource, Replay, Script,
    Start, Track,
};
use crate::files::MAX_FILE_BYTES;
use crate::input::Input;
use crate::level::Frame;

const MAGIC: &[u8] = b"CAREEN-REPLAY\n";
const VERSION: u8 = 2;

/// More `--solid` layers than a command line holds, and more assists than a run can have.
const MAX_ITEMS: u64 = 100_000;

/// Why a file cannot be opened as a replay.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// The file cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not begin as a replay does.
    #[error("it is not a Careen replay")]
    NotAReplay,
    /// It has this later format.
    #[error("it has format version {0}, from a newer Careen; this one reads up to {VERSION}")]
    Newer(u8),
    /// Its checksum is wrong.
    #[error("it is damaged or cut short: its checksum does not match")]
    Checksum,
    /// Its checksum is right, and its contents are not.
    #[error("it is damaged: its contents do not fit together")]
    Malformed,
}

impl Replay {
    /// The file's content, in the newest format.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = Writer::default();
        body.replay(self);
        let mut bytes = [MAGIC, &[VERSION]].concat();
        DeflateEncoder::new(&body.0[..], Compression::default())
            .read_to_end(&mut bytes)
            .expect("memory can be read");
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Reads any format up to the newest.
    pub fn from_bytes(bytes: &[u8]) -> Result<Replay, ReplayError> {
        if !bytes.starts_with(MAGIC) {
            return Err(ReplayError::NotAReplay);
        }
        let checked = bytes.split_last_chunk().filter(|&(rest, sum)| *sum == checksum(rest));
        let (version, packed) = match checked.and_then(|(rest, _)| rest.get(MAGIC.len()..)) {
            Some(&[version @ 1..=VERSION, ref packed @ ..]) => (version, packed),
            Some(&[version, ..]) if version > VERSION => return Err(ReplayError::Newer(version)),
            _ => return Err(ReplayError::Checksum),
        };
        let mut body = Vec::new();
        let inflated = DeflateDecoder::new(packed).take(MAX_FILE_BYTES).read_to_end(&mut body);
        let reader = Reader { rest: &body, version };
        inflated.ok().and_then(|_| reader.replay()).ok_or(ReplayError::Malformed)
    }

    /// Refuses a file that saving would destroy: one that is not empty, and does not begin as a
    /// replay that this version reads.
    pub fn check_replaceable(path: &Path) -> Result<(), ReplayError> {
        let mut header = Vec::new();
        if path.is_file() {
            File::open(path)?.take(MAGIC.len() as u64 + 1).read_to_end(&mut header)?;
        }
        match header.strip_prefix(MAGIC) {
            None if header.is_empty() => Ok(()),
            Some([1..=VERSION]) => Ok(()),
            Some(&[version]) if version > VERSION => Err(ReplayError::Newer(version)),
            _ => Err(ReplayError::NotAReplay),
        }
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn replay(&mut self, replay: &Replay) {
        self.source(&replay.map);
        self.numbers(replay.start.feet);
        self.numbers(replay.start.velocity);
        self.text(&replay.tuning);
        self.count(replay.assists.len() as u64);
        replay.assists.iter().flat_map(|assist| assist.code()).for_each(|n| self.count(n.into()));
        let (Fingerprints { level, tuning, physics }, ending) =
            (replay.fingerprints, replay.ending);
        for word in [level, tuning, physics, ending.hash] {
            self.word(word);
        }
        self.count(ending.finished.into());
        self.count(ending.deaths.into());
        self.count(replay.ticks().into());
        for (ticks, input) in replay.script.holds() {
            self.count(ticks.into());
            self.count(input.0.into());
        }
        replay.hashes.iter().for_each(|&hash| self.word(hash));
        self.track(&replay.track);
    }

    fn source(&mut self, map: &MapSource) {
        self.text(&map.path);
        self.text(&map.from_replay);
        self.count(map.solid.len() as u64);
        map.solid.iter().for_each(|layer| self.text(layer));
        self.numbers(map.unit.map(|unit| [unit]));
    }

    /// Column by column, since like values side by side compress best.
    fn track(&mut self, Track { frame, samples }: &Track) {
        self.numbers(Some(frame.origin));
        self.curve(samples.iter().map(|sample| sample.x));
        self.curve(samples.iter().map(|sample| sample.y));
        self.0.extend(samples.iter().map(|sample| sample.angle));
        self.0.extend(samples.iter().map(|sample| sample.state));
        self.0.extend(samples.iter().map(|sample| sample.flags));
        self.0.extend(samples.iter().map(|sample| sample.slope));
    }

    /// Second differences, which are nearly constant in running and in flight.
    fn curve(&mut self, values: impl Iterator<Item = i32>) {
        let (mut last, mut slope) = (0_i32, 0_i32);
        for value in values {
            let bend = value.wrapping_sub(last).wrapping_sub(slope);
            self.count(u64::from(((bend << 1) ^ (bend >> 31)) as u32));
            (last, slope) = (value, slope.wrapping_add(bend));
        }
    }

    fn numbers<const N: usize>(&mut self, numbers: Option<[f64; N]>) {
        self.count(numbers.is_some().into());
        numbers.into_iter().flatten().for_each(|number| self.word(number.to_bits()));
    }

    fn text(&mut self, text: &str) {
        self.count(text.len() as u64);
        self.0.extend(text.as_bytes());
    }

    fn word(&mut self, word: u64) {
        self.0.extend(word.to_le_bytes());
    }

    /// LEB128.
    fn count(&mut self, mut count: u64) {
        while count >= 0x80 {
            self.0.push(count as u8 | 0x80);
            count >>= 7;
        }
        self.0.push(count as u8);
    }
}

/// Mirrors [`Writer`]. Each method gives `None` for bytes that no recording has.
struct Reader<'a> {
    rest: &'a [u8],
    version: u8,
}

impl<'a> Reader<'a> {
    fn replay(mut self) -> Option<Replay> {
        let map = self.source()?;
        let start = Start { feet: self.numbers()?, velocity: self.numbers()? };
        let (tuning, assists) = (self.text()?, self.assists()?);
        let fingerprints =
            Fingerprints { level: self.word()?, tuning: self.word()?, physics: self.word()? };
        let ending =
            Ending { hash: self.word()?, finished: self.count(1)? == 1, deaths: self.ticks()? };
        let ticks = self.ticks()?;
        let mut script = Script::default();
        while script.ticks() < ticks {
            let held = self.count((ticks - script.ticks()).into())? as u32;
            script.hold(held, self.input()?);
        }
        let hashes = (0..ticks / HASH_INTERVAL).map(|_| self.word()).collect::<Option<_>>()?;
        let track = self.track(ticks as usize + 1)?;
        let replay =
            Replay { map, assists, start, tuning, fingerprints, script, track, hashes, ending };
        self.rest.is_empty().then_some(replay)
    }

    fn assists(&mut self) -> Option<BTreeSet<Assist>> {
        if self.version == 1 {
            return Some([Assist::Unrecorded].into());
        }
        let count = self.count(MAX_ITEMS)?;
        let mut figure = || Some(self.count(u32::MAX.into())? as u32);
        (0..count).map(|_| Assist::from_code([figure()?, figure()?])).collect()
    }

    fn input(&mut self) -> Option<Input> {
        Some(Input(match self.version {
            1 => self.bytes(1)?[0].into(),
            _ => self.count(u16::MAX.into())? as u16,
        }))
    }

    fn source(&mut self) -> Option<MapSource> {
        Some(MapSource {
            path: self.text()?,
            from_replay: self.text()?,
            solid: (0..self.count(MAX_ITEMS)?).map(|_| self.text()).collect::<Option<_>>()?,
            unit: self.numbers()?.map(|[unit]| unit),
        })
    }

    fn track(&mut self, length: usize) -> Option<Track> {
        let frame = Frame { origin: self.numbers()?? };
        let (x, y) = (self.curve(length)?, self.curve(length)?);
        let (angle, state, flags) = (self.bytes(length)?, self.bytes(length)?, self.bytes(length)?);
        let slope = if self.version == 1 { &vec![0; length] } else { self.bytes(length)? };
        let sample = |i: usize| Packed {
            x: x[i],
            y: y[i],
            angle: angle[i],
            state: state[i],
            flags: flags[i],
            slope: slope[i],
        };
        Some(Track { frame, samples: (0..length).map(sample).collect() })
    }

    fn curve(&mut self, length: usize) -> Option<Vec<i32>> {
        let (mut last, mut slope) = (0_i32, 0_i32);
        let next = |_| {
            let zigzag = self.count(u32::MAX.into())? as u32;
            slope = slope.wrapping_add((zigzag >> 1) as i32 ^ -((zigzag & 1) as i32));
            last = last.wrapping_add(slope);
            Some(last)
        };
        (0..length).map(next).collect()
    }

    fn numbers<const N: usize>(&mut self) -> Option<Option<[f64; N]>> {
        if self.count(1)? == 0 {
            return Some(None);
        }
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = Some(f64::from_bits(self.word()?)).filter(|n| (*n as f32).is_finite())?;
        }
        Some(Some(numbers))
    }

    fn text(&mut self) -> Option<String> {
        let length = self.count(MAX_FILE_BYTES)? as usize;
        String::from_utf8(self.bytes(length)?.to_vec()).ok()
    }

    fn word(&mut self) -> Option<u64> {
        Some(u64::from_le_bytes(self.bytes(8)?.try_into().ok()?))
    }

    fn ticks(&mut self) -> Option<u32> {
        Some(self.count(MAX_REPLAY_TICKS.into())? as u32)
    }

    fn count(&mut self, most: u64) -> Option<u64> {
        let mut count = 0;
        for shift in (0..u32::BITS).step_by(7) {
            let byte = self.bytes(1)?[0];
            count |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return (count <= most).then_some(count);
            }
        }
        None
    }

    fn bytes(&mut self, length: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..length)
    }
}

//! A tile layer's data, in any encoding, to cells.
//!
//! The data has to be decoded here to be checked, since the `tiled` crate trusts it. So the cells
//! are kept, at four bytes each, and the crate is given the layer without them.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::tree::{Element, RESTORE};
use crate::map::diagnostic::{Diagnostic, Refusal, quoted};
use crate::map::scenery::Cell;

/// The `expected` cells of `part`, which is `data` itself or one of its chunks.
pub fn decode(data: &Element, part: &Element, expected: usize) -> Result<Vec<Cell>, Refusal> {
    let named = |attribute| data.get(attribute).unwrap_or_default().trim().to_ascii_lowercase();
    let cells = match &*named("encoding") {
        "" => part.cells.iter().copied().map(Cell).collect(),
        "csv" => csv(&part.text)?,
        "base64" => {
            let bytes = inflate(base64(&part.text)?, &named("compression"), expected * 4)?;
            let (cells, rest) = bytes.as_chunks();
            if !rest.is_empty() {
                return Err(bad("its data stops in the middle of a cell".into()));
            }
            cells.iter().map(|&cell| Cell(u32::from_le_bytes(cell))).collect()
        }
        other => return Err(bad(format!("the encoding {} is not csv or base64", quoted(other)))),
    };
    if cells.len() == expected {
        Ok(cells)
    } else {
        Err(bad(format!("its data has {} cells for {expected}", cells.len())))
    }
}

fn bad(message: String) -> Refusal {
    Diagnostic::error("bad-layer-data", message).fix(RESTORE).into()
}

fn csv(text: &str) -> Result<Vec<Cell>, Refusal> {
    let is_separator = |c: char| c == ',' || c.is_ascii_whitespace();
    let mut cells = Vec::with_capacity(text.len() / 2);
    let (mut number, mut start) = (0_u64, 0);
    for (at, byte) in text.bytes().enumerate() {
        if byte.is_ascii_digit() {
            number = number * 10 + u64::from(byte - b'0');
            if number <= u32::MAX.into() {
                continue;
            }
        } else if is_separator(byte.into()) {
            if at > start {
                cells.push(Cell(number as u32));
            }
            (number, start) = (0, at + 1);
            continue;
        }
        let word = quoted(text[start..].split(is_separator).next().unwrap_or_default());
        return Err(bad(format!("cell {} is {word}, not a tile's number", cells.len() + 1)));
    }
    if text.len() > start {
        cells.push(Cell(number as u32));
    }
    cells.shrink_to_fit();
    Ok(cells)
}

/// Wrapped or not, and padded or not.
pub fn base64(text: &str) -> Result<Vec<u8>, Refusal> {
    let packed: String = text.split_ascii_whitespace().collect();
    let bytes = STANDARD_NO_PAD.decode(packed.trim_end_matches('='));
    bytes.map_err(|error| bad(format!("its data is not base64: {error}")))
}

fn inflate(bytes: Vec<u8>, compression: &str, most: usize) -> Result<Vec<u8>, Refusal> {
    let broken = |error| bad(format!("its {compression} data is broken: {error}"));
    let decoder: Box<dyn Read> = match compression {
        "" => return Ok(bytes),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&bytes[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&bytes[..])),
        "zstd" => Box::new(zstd::Decoder::with_buffer(&bytes[..]).map_err(broken)?),
        _ => {
            let other = quoted(compression);
            return Err(bad(format!("the compression {other} is not zlib, gzip or zstd")));
        }
    };
    let mut inflated = Vec::with_capacity(most + 1);
    decoder.take(most as u64 + 1).read_to_end(&mut inflated).map_err(broken)?;
    if inflated.len() > most {
        let message = format!("its data inflates past the limit of its size, {} cells", most / 4);
        return Err(Diagnostic::error("limit", message).fix(RESTORE).into());
    }
    Ok(inflated)
}

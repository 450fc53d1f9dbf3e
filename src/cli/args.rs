//! The arguments that several commands share. Add a group with `#[command(flatten)]`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::builder::RangedI64ValueParser;

use crate::files;
use crate::replay::{MAX_SCRIPT_TICKS, Script, Start};
use crate::tuning::Tuning;

/// How to read a map.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct MapArgs {
    /// Take this layer as the ground, in place of the usual rules (can be repeated)
    #[arg(long, value_name = "LAYER")]
    pub solid: Vec<String>,
    /// The size of one game tile in pixels [default: the map's tile height]
    #[arg(long, value_name = "PX", value_parser = positive, allow_negative_numbers = true)]
    pub unit: Option<f64>,
}

#[derive(clap::Args, Clone, Debug, Default)]
pub struct TuningArgs {
    /// A TOML file of movement figures that override the defaults
    #[arg(long, value_name = "FILE")]
    pub tuning: Option<PathBuf>,
}

impl TuningArgs {
    /// The defaults, overridden by the file if one was given.
    pub fn load(&self) -> Result<Arc<Tuning>> {
        let Some(path) = &self.tuning else {
            return Ok(Arc::default());
        };
        let text = files::read_text(path)
            .with_context(|| format!("cannot read the tuning file {}", path.display()))?;
        let tuning = Tuning::from_toml(&text).with_context(|| path.display().to_string())?;
        Ok(Arc::new(tuning))
    }
}

#[derive(clap::Args, Clone, Debug, Default)]
pub struct StartArgs {
    /// Start with the feet here: tiles from Tiled's origin, x right and y down
    #[arg(long, value_name = "X,Y", value_parser = pair, allow_hyphen_values = true)]
    pub start: Option<[f64; 2]>,
    /// Start at this velocity: tiles a second, x right and y down
    #[arg(long, value_name = "VX,VY", value_parser = pair, allow_hyphen_values = true)]
    pub velocity: Option<[f64; 2]>,
}

impl StartArgs {
    pub fn start(&self) -> Start {
        Start { feet: self.start, velocity: self.velocity }
    }
}

/// Reads the script that `--inputs` names: a file, or `-` for standard input.
pub fn read_script(path: &Path) -> Result<Script> {
    let from_stdin = path == Path::new("-");
    let name = if from_stdin { "standard input".into() } else { path.display().to_string() };
    let bytes = if from_stdin { read_stdin() } else { files::read(path).map_err(Into::into) };
    let bytes = bytes.with_context(|| format!("cannot read the input script {name}"))?;
    files::decode(&bytes).parse().context(name)
}

fn read_stdin() -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().take(files::MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    let fits = bytes.len() as u64 <= files::MAX_FILE_BYTES;
    ensure!(fits, "it is larger than the limit of {} MB", files::MAX_FILE_BYTES >> 20);
    Ok(bytes)
}

/// The `value_parser` of a number of ticks to play.
pub fn ticks() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(0..=i64::from(MAX_SCRIPT_TICKS))
}

/// The `value_parser` of a finite number above zero.
pub fn positive(text: &str) -> Result<f64, String> {
    let value = number(text)?;
    if value > 0.0 { Ok(value) } else { Err("it must be above zero".into()) }
}

fn pair(text: &str) -> Result<[f64; 2], String> {
    match text.split(',').collect::<Vec<_>>()[..] {
        [x, y] => Ok([number(x)?, number(y)?]),
        _ => Err("expected two numbers with a comma between them, such as 12.5,-3".into()),
    }
}

fn number(text: &str) -> Result<f64, String> {
    /// Far beyond any map, and small enough that its square fits an `f32`.
    const LIMIT: f64 = 1e9;
    let text = text.trim();
    match text.parse::<f64>() {
        Ok(value) if value.abs() <= LIMIT => Ok(value),
        Ok(value) if value.is_finite() => Err(format!("{text} is beyond the limit of {LIMIT}")),
        _ => Err(format!("`{text}` is not a finite number")),
    }
}

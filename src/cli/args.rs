//! The arguments that several commands share. Add a group with `#[command(flatten)]`.

use std::fs::File;
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::builder::{
    PathBufValueParser, PossibleValuesParser, RangedI64ValueParser, TypedValueParser,
};

use super::guard::Guard;
use super::output;
use crate::files;
use crate::level::Level;
use crate::map::{self, Loaded, Map};
use crate::pack::{self, Pack};
use crate::replay::{MAX_SCRIPT_TICKS, MapSource, Replay, Script, Start};
use crate::tuning::Tuning;
use crate::world::{Physics, TerrainForm};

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

impl MapArgs {
    /// The same, as the loader takes it.
    pub fn options(&self) -> map::Options {
        map::Options { solid: self.solid.clone(), unit: self.unit }
    }

    /// Reads the file at `path`, the level of a zip that it names, or else the shipped map of that name. It prints nothing.
    pub fn read(&self, path: &Path) -> Loaded {
        match (shipped_map(path), Pack::level_in_zip(path)) {
            (Some(name), _) => map::load_shipped(name, &self.options()),
            (None, Some(Ok(entry))) => {
                let zip = path.ancestors().filter(|above| above.is_file()).map(Path::to_owned);
                Loaded { files: zip.collect(), ..entry.load(&self.options()) }
            }
            (None, Some(Err(error))) => Loaded::unreadable(path, error),
            (None, None) => map::load(path, &self.options()),
        }
    }

    /// [`MapArgs::read`], then [`playable`].
    pub fn load(&self, path: &Path, guard: &mut Guard) -> Result<Map> {
        playable(self.read(path), path, guard)
    }

    /// What a replay needs in order to read the map at `path` again.
    pub fn source(&self, path: &Path) -> MapSource {
        let path = shipped_map(path).map_or(path, Path::new);
        MapSource { solid: self.solid.clone(), unit: self.unit, ..MapSource::new(path) }
    }
}

/// The map that was read from `path`. Its diagnostics go to standard error, and its files to `guard`.
pub fn playable(loaded: Loaded, path: &Path, guard: &mut Guard) -> Result<Map> {
    loaded.diagnostics.iter().for_each(output::note);
    guard.reads(&loaded.files);
    loaded.map.with_context(|| format!("{} cannot be played", path.display()))
}

/// Which movement figures to play with.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct TuningArgs {
    /// A TOML file of movement figures that override the defaults
    #[arg(long, value_name = "FILE")]
    pub tuning: Option<PathBuf>,
}

impl TuningArgs {
    /// The file that was given, or else the figures of the pack that `map` is in.
    pub fn load_for(&self, map: &Path) -> Result<Arc<Tuning>> {
        match &self.tuning {
            Some(_) => self.load(),
            None => Ok(pack::tuning_for(map)?.map(|(tuning, _)| tuning).unwrap_or_default()),
        }
    }

    /// The file that [`TuningArgs::load_for`] reads.
    pub fn file_for(&self, map: &Path) -> Option<PathBuf> {
        self.tuning.clone().or_else(|| Some(pack::tuning_for(map).ok()??.1))
    }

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

/// The limits of `--substeps`.
pub const SUBSTEPS: RangeInclusive<i64> = 1..=64;
/// The limits of `--stiffness`.
pub const STIFFNESS: RangeInclusive<i64> = 1..=1000;

/// How contacts are handled.
#[derive(clap::Args, Clone, Debug)]
pub struct PhysicsArgs {
    /// How fixed ground is built: a box for each tile, a plain polyline, or merged oriented polylines
    #[arg(long, default_value = "merged", ignore_case = true, value_parser = terrain_form())]
    pub terrain: TerrainForm,
    /// Solver substeps in a tick
    #[arg(long, value_name = "N", default_value_t = Physics::default().substeps as u32, value_parser = clap::value_parser!(u32).range(SUBSTEPS))]
    pub substeps: u32,
    /// The natural frequency of contacts between dynamic bodies
    #[arg(long, value_name = "HZ", default_value_t = Physics::default().stiffness, value_parser = clap::value_parser!(u32).range(STIFFNESS))]
    pub stiffness: u32,
    /// Use Rapier's contacts as they come, with no sweep of the runner's path
    #[arg(long)]
    pub raw: bool,
}

impl PhysicsArgs {
    /// The same, as a world takes it.
    pub fn physics(&self) -> Physics {
        let PhysicsArgs { terrain, substeps, stiffness, raw } = *self;
        Physics { terrain, substeps: substeps as usize, stiffness, guided: !raw }
    }

    /// Refuses a level that is too large for these options.
    pub fn check(&self, level: &Level, name: &str) -> Result<()> {
        /// Above this many tiles of ground, a collider for each would take gigabytes.
        const MOST_BOXES: f64 = 2e6;
        let tiles: f64 = level.terrain.iter().map(|outline| outline.signed_area()).sum();
        anyhow::ensure!(
            self.terrain != TerrainForm::Boxes || tiles <= MOST_BOXES,
            "{name} has {tiles:.0} tiles of ground, and the limit for --terrain boxes is {MOST_BOXES}"
        );
        Ok(())
    }
}

fn terrain_form() -> impl TypedValueParser<Value = TerrainForm> {
    PossibleValuesParser::new(TerrainForm::ALL.map(TerrainForm::name)).try_map(|name| {
        let form =
            TerrainForm::ALL.into_iter().find(|form| form.name().eq_ignore_ascii_case(&name));
        form.ok_or("no such form")
    })
}

/// Where and how fast the runner begins.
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
    /// The same, as a replay stores it.
    pub fn start(&self) -> Start {
        Start { feet: self.start, velocity: self.velocity }
    }
}

/// The shipped map that `path` names, with or without its extension, unless a file has that name.
pub fn shipped_map(path: &Path) -> Option<&'static str> {
    let typed = path.to_str().filter(|_| !path.is_file())?;
    let is_it = |name: &&str| {
        let stem = name.trim_suffix(".tmx");
        typed.eq_ignore_ascii_case(name) || typed.eq_ignore_ascii_case(stem)
    };
    map::shipped().into_iter().find(is_it)
}

/// Reads the script that `--inputs` names: a file, a pipe, or `-` for standard input.
pub fn read_script(path: &Path) -> Result<Script> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".to_owned(), files::read_stream(io::stdin()))
    } else {
        (path.display().to_string(), File::open(path).and_then(files::read_stream))
    };
    let bytes = bytes.with_context(|| format!("cannot read the input script {name}"))?;
    files::decode(&bytes).parse().context(name)
}

/// [`Replay::load`], with the path in its error.
pub fn read_replay(path: &Path) -> Result<Replay> {
    Replay::load(path).with_context(|| format!("cannot open the replay {}", path.display()))
}

/// [`Replay::save`], with the path in its error.
pub fn save_replay(replay: &Replay, path: &Path) -> Result<()> {
    replay.save(path).with_context(|| format!("cannot write {}", path.display()))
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

/// The `value_parser` of a picture to write. It would be a PNG whatever its name said.
pub fn png() -> impl TypedValueParser<Value = PathBuf> {
    file_of("png")
}

/// The `value_parser` of a chart to write.
pub fn svg() -> impl TypedValueParser<Value = PathBuf> {
    file_of("svg")
}

fn file_of(extension: &'static str) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| match suits(&path, extension) {
        true => Ok(path),
        false => Err(format!("its name must end in .{extension}")),
    })
}

/// Whether `path` has this extension, or none.
fn suits(path: &Path, extension: &str) -> bool {
    path.extension().is_none_or(|own| own.eq_ignore_ascii_case(extension))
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

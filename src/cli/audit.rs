//! `careen audit`: a table of how levels keep the campaign's rules, and why they fail.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::check::{counted, examined, is_pack};
use super::solve::medals::Deaths;
use super::{args, output};
use crate::audit::{self, Chapter, Fault, Figures};
use crate::map::Options;
use crate::pack::{Entry, Pack};

/// How a column's figure is printed.
#[derive(Clone, Copy)]
enum Form {
    Plain,
    Seconds,
    Ratio,
    Share,
}

type Column = (&'static str, Form, fn(&Figures) -> Option<Value>);

#[rustfmt::skip]
const COLUMNS: [Column; 20] = [
    ("best", Form::Seconds, |it| figure(it.best.as_ref()?.seconds)),
    ("medals", Form::Plain, |it| Some(json!(it.medals.iter().filter(|medal| medal.1.is_some()).count()))),
    ("gold", Form::Seconds, |it| figure(it.gold.as_ref()?.seconds)),
    ("ratio", Form::Ratio, |it| figure(it.gold_ratio()?)),
    ("plain", Form::Seconds, |it| figure(it.gold.as_ref()?.plain_seconds)),
    ("fast", Form::Share, |it| figure(it.best.as_ref()?.top_speed)),
    ("still", Form::Ratio, |it| figure(it.best.as_ref()?.standstill.seconds)),
    ("safe", Form::Seconds, |it| figure(it.safe.as_ref()?.seconds)),
    ("split", Form::Seconds, |it| figure(it.safe.as_ref()?.split.seconds)),
    ("deaths", Form::Ratio, |it| figure(it.deaths()?)),
    ("clean", Form::Share, |it| figure(it.gold.as_ref()?.dangers.clean)),
    ("blind", Form::Plain, |it| Some(json!(it.naive.way().is_some()))),
    ("gems", Form::Share, |it| figure(it.gold.as_ref()?.gems_on_line as f32 / it.gems.max(1) as f32)),
    ("secrets", Form::Plain, |it| Some(json!(it.secrets))),
    ("signs", Form::Plain, |it| Some(json!(it.signs))),
    ("fill", Form::Share, |it| figure(it.gold.as_ref()?.fill)),
    ("chase", Form::Share, |it| figure(it.gold.as_ref()?.chase_in_view?)),
    ("walled", Form::Plain, |it| Some(json!(it.way_out.is_none()))),
    ("letter", Form::Plain, |it| Some(json!(it.has_recipient))),
    ("uses", Form::Plain, |it| Some(json!(it.best.as_ref()?.machines_used))),
];
/// The least width of a cell, with its mark.
const CELL: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// Maps, the names of shipped ones, or packs [default: the campaign]
    #[arg(value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// Print one line of JSON for each level, and one for each pack
    #[arg(long)]
    json: bool,
}

/// A level, with its place in its pack from 1.
type Numbered = (Entry, Option<usize>);

pub fn run(Args { maps, json }: Args) -> Result<ExitCode> {
    let (packs, lone): (Vec<PathBuf>, Vec<PathBuf>) =
        maps.into_iter().partition(|path| is_pack(path));
    let mut packs = packs.iter().map(|path| Pack::open(path)).collect::<Result<Vec<_>, _>>()?;
    if packs.is_empty() && lone.is_empty() {
        packs.push(Pack::campaign());
    }
    let lone = lone.iter().map(|path| numbered(path)).collect::<Result<Vec<_>>>()?;
    let mut passes = print_levels(&lone, json)?.iter().all(|row| row.ok);
    for pack in packs {
        let levels: Vec<Numbered> = pack.levels.into_iter().zip((1..).map(Some)).collect();
        let totals = Totals::of(pack.title, &levels, &print_levels(&levels, json)?);
        if json {
            output::line(serde_json::to_string(&totals)?)?
        } else {
            totals.print()?
        }
        passes &= totals.ok;
    }
    Ok(output::exit_code(passes))
}

/// The first levels of a pack have rules of their own, so a map is looked for in the pack above it.
fn numbered(path: &Path) -> Result<Numbered> {
    let tuning = args::TuningArgs::default();
    let whole = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (pack, wanted) = match (args::shipped_map(path), tuning.file_for(path)) {
        (Some(name), _) => (Some(Pack::campaign()), PathBuf::from(name)),
        (None, Some(zip)) if is_pack(&zip) => (Pack::open(&zip).ok(), path.to_owned()),
        (None, manifest) => {
            (manifest.and_then(|file| Pack::open(file.parent()?).ok()), whole(path))
        }
    };
    let is_it = |entry: &Entry| entry.path == wanted || entry.path.with_extension("") == wanted;
    let found =
        pack.into_iter().flat_map(|pack| pack.levels).zip((1..).map(Some)).find(|it| is_it(&it.0));
    Ok(match found {
        Some(found) => found,
        None if args::shipped_map(path).is_some() => (Entry::shipped(&wanted), None),
        None => (Entry::of_file(path, tuning.load_for(path)?), None),
    })
}

/// Prints each row as it is measured, and then every fault.
fn print_levels(levels: &[Numbered], json: bool) -> Result<Vec<Row>> {
    let Some(width) = levels.iter().map(|(entry, _)| entry.name.chars().count().max(CELL)).max()
    else {
        return Ok(Vec::new());
    };
    if !json {
        let names = ["check"].into_iter().chain(COLUMNS.map(|column| column.0));
        output::line(table_line("level", width, names.map(|name| (name, name.to_owned()))))?;
    }
    let mut rows = Vec::new();
    for (entry, number) in levels {
        let row = Row::of(entry, *number);
        output::line(if json { serde_json::to_string(&row)? } else { row.line(width) })?;
        rows.push(row);
    }
    for Row { level, faults, dangers, .. } in rows.iter().filter(|_| !json) {
        faults.iter().try_for_each(|Fault { column, message }| {
            output::line(format_args!("{level}: {column}: {message}"))
        })?;
        dangers
            .iter()
            .filter(|_| rows.len() == 1)
            .try_for_each(|deaths| output::line(format_args!("{level}: {deaths}")))?;
    }
    Ok(rows)
}

fn table_line<'a>(
    first: &str,
    width: usize,
    cells: impl Iterator<Item = (&'a str, String)>,
) -> String {
    let cells: String =
        cells.map(|(name, cell)| format!(" {cell:0$}", name.len().max(CELL))).collect();
    format!("{first:width$}{}", cells.trim_end())
}

fn figure(value: f32) -> Option<Value> {
    Some(json!((f64::from(value) * 1e3).round() / 1e3))
}

#[derive(Serialize)]
struct Row {
    level: String,
    ok: bool,
    /// The problems that `check` reports.
    check: usize,
    #[serde(flatten)]
    cells: Map<String, Value>,
    dangers: Option<Deaths>,
    faults: Vec<Fault>,
    #[serde(skip)]
    figures: Option<Figures>,
}

impl Row {
    fn of(entry: &Entry, number: Option<usize>) -> Row {
        let loaded = examined(entry, entry.load(&Options::default()));
        let problems = loaded
            .diagnostics
            .iter()
            .map(|problem| Fault { column: "check", message: problem.message.clone() });
        let (mut faults, mut dangers): (Vec<Fault>, _) = (problems.collect(), None);
        let figures = loaded.map.as_ref().map(|map| {
            let figures = Figures::of(entry, map);
            faults.extend(audit::level_faults(&figures, number, map.level.frame));
            dangers = figures.gold.as_ref().map(|gold| Deaths::new(&map.level, &gold.dangers));
            figures
        });
        let cell = |(name, _, read): Column| {
            (name.to_owned(), figures.as_ref().and_then(read).unwrap_or_default())
        };
        let cells = COLUMNS.into_iter().map(cell).collect();
        let (level, check) = (entry.name.clone(), loaded.diagnostics.len());
        Row { level, ok: faults.is_empty(), check, cells, dangers, faults, figures }
    }

    fn line(&self, width: usize) -> String {
        let figures =
            COLUMNS.into_iter().map(|(name, form, _)| (name, form.print(&self.cells[name])));
        let marked =
            [("check", self.check.to_string())].into_iter().chain(figures).map(|(name, text)| {
                let is_broken = self.faults.iter().any(|fault| fault.column == name);
                (name, if is_broken { text + "!" } else { text })
            });
        table_line(&self.level, width, marked)
    }
}

impl Form {
    fn print(self, value: &Value) -> String {
        match (value, self, value.as_f64()) {
            (_, Form::Seconds, Some(seconds)) => format!("{seconds:.1}"),
            (_, Form::Ratio, Some(ratio)) => format!("{ratio:.2}"),
            (_, Form::Share, Some(share)) => format!("{:.0}%", share * 100.0),
            (Value::Number(count), ..) => count.to_string(),
            (Value::Bool(is_so), ..) => if *is_so { "yes" } else { "no" }.into(),
            (Value::Array(words), ..) if !words.is_empty() => {
                words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(",")
            }
            _ => "-".into(),
        }
    }
}

#[derive(Serialize)]
struct Totals {
    pack: String,
    ok: bool,
    levels: usize,
    passed: usize,
    /// Seconds.
    gold: f64,
    /// For each kind of machine, the levels whose best run goes through one.
    uses: BTreeMap<&'static str, usize>,
    chapters: Vec<Chapter>,
    faults: Vec<Fault>,
}

impl Totals {
    fn of(pack: String, levels: &[Numbered], rows: &[Row]) -> Totals {
        let figures = || rows.iter().flat_map(|row| &row.figures);
        let deaths = levels.iter().zip(rows).filter_map(|((entry, _), row)| {
            Some((entry.chapter.as_deref().unwrap_or(&pack), row.figures.as_ref()?.deaths()?))
        });
        let chapters = audit::chapters(&deaths.collect::<Vec<_>>());
        let users = |machine: &'static str| {
            let runs = figures().flat_map(|figures| &figures.best);
            (
                machine,
                runs.filter(|best| best.machines_used.iter().any(|used| used == machine)).count(),
            )
        };
        let gold = figures().flat_map(|figures| &figures.gold).map(|gold| f64::from(gold.seconds));
        let (passed, faults) =
            (rows.iter().filter(|row| row.ok).count(), audit::pack_faults(&chapters));
        Totals {
            ok: passed == rows.len() && faults.is_empty(),
            levels: rows.len(),
            gold: (gold.sum::<f64>() * 10.0).round() / 10.0 + 0.0,
            uses: audit::MACHINES.into_iter().map(users).collect(),
            pack,
            passed,
            chapters,
            faults,
        }
    }

    fn print(&self) -> std::io::Result<()> {
        let Totals { pack, passed, gold, .. } = self;
        let (levels, minutes) = (counted(self.levels, "level"), gold / 60.0);
        output::line(format_args!(
            "{pack}: {passed} of {levels} pass; gold adds up to {gold:.1} s, or {minutes:.1} minutes"
        ))?;
        let uses: Vec<_> =
            self.uses.iter().map(|(machine, levels)| format!("{machine} {levels}")).collect();
        output::line(format_args!(
            "  levels whose best run uses each machine: {}",
            uses.join(", ")
        ))?;
        for chapter in &self.chapters {
            output::line(format_args!(
                "  deaths in {:?}: {:.2} a level",
                chapter.title,
                chapter.mean_deaths()
            ))?;
        }
        self.faults.iter().try_for_each(|fault| {
            output::line(format_args!("{pack}: {}: {}", fault.column, fault.message))
        })
    }
}

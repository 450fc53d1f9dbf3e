//! Files to a [`tiled::Map`].
//!
//! The `tiled` crate reads only tidy XML, and trusts it. [`Repairer`] stands between it and the
//! disk: it parses XML or JSON, checks it against the limits, notes where everything is, and
//! hands the crate tidy XML.

mod cells;
mod json;
mod json_to_tmx;
mod repair;
mod schema;
mod tree;
mod xml;

use std::io::{self, Cursor};
use std::mem;
use std::path::{Path, PathBuf};

pub(super) use repair::no_tileset;
use rustc_hash::FxHashMap;
pub(super) use schema::flag;

use super::diagnostic::{Diagnostic, Refusal, Report, Site, quoted};
use super::limits::{self, Allowance};
use super::scenery::Chunk;
use super::source::{self, Files};
use tree::{Element, TreeBudget};

/// What the crate drops or never sees. The XML refers to each entry by its index.
#[derive(Default)]
pub(super) struct Notes {
    /// Where the map's own properties start.
    pub properties_line: Option<u32>,
    /// The global id of the first tile of each of the map's tilesets, rising.
    pub first_gids: Vec<u32>,
    /// By a tileset's `name`.
    pub tilesets: Vec<TilesetNotes>,
    /// By a layer's `id`.
    pub layers: Vec<LayerNotes>,
    /// By an image's `source`.
    pub images: Vec<ImageNotes>,
}

pub(super) struct TilesetNotes {
    pub site: Site,
    pub declared_count: u32,
}

#[derive(Default)]
pub(super) struct LayerNotes {
    pub site: Site,
    pub chunks: Vec<Chunk>,
    pub object_lines: Vec<u32>,
}

pub(super) struct ImageNotes {
    pub site: Site,
    pub path: PathBuf,
    pub embedded: Option<Vec<u8>>,
}

/// The index that the repairer wrote in place of a name or a path.
pub(super) fn index(name: impl AsRef<Path>) -> usize {
    name.as_ref().to_str().and_then(|name| name.parse().ok()).unwrap_or_default()
}

/// Reads a map. Problems that leave the rest readable go to the report.
pub(super) fn read(
    path: &Path,
    files: &mut Files,
    report: &mut Report,
) -> Result<(tiled::Map, Notes), Refusal> {
    let mut repairer = Repairer {
        files,
        report,
        notes: Notes::default(),
        documents: Vec::new(),
        known: FxHashMap::default(),
        open: Vec::new(),
        trees: TreeBudget::default(),
        cells: Allowance::of(&limits::CELLS),
        objects: Allowance::of(&limits::OBJECTS),
        template_bytes: Allowance::of(&limits::TEMPLATE_BYTES),
    };
    let bytes = repairer.files.read(path).map_err(|error| {
        let fix = match error.kind() {
            io::ErrorKind::NotFound => "check the path",
            _ => "give a readable map file within the limits",
        };
        Diagnostic::error("unreadable", format!("cannot read the file: {error}")).fix(fix)
    })?;
    let document = repairer.document(path, bytes.into_owned(), "map")?;
    let mut loader = tiled::Loader::with_reader(repairer);
    let map = loader.load_tmx_map(document.to_string());
    let map = map.map_err(|error| tree::broken(format!("the map cannot be read: {error}")))?;
    Ok((map, loader.into_inner().1.notes))
}

/// A repaired file.
struct Document {
    xml: String,
    /// Its length with the templates that it uses copied in.
    expanded_bytes: usize,
}

struct Repairer<'a> {
    files: &'a mut Files,
    report: &'a mut Report,
    notes: Notes,
    /// Documents name one another by index, so the crate never meets a real path.
    documents: Vec<Document>,
    /// Each file's document, or `None` if it is missing or broken.
    known: FxHashMap<(PathBuf, &'static str), Option<usize>>,
    /// The files being repaired, the map first.
    open: Vec<PathBuf>,
    trees: TreeBudget,
    cells: Allowance,
    objects: Allowance,
    template_bytes: Allowance,
}

impl tiled::ResourceReader for Repairer<'_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    /// The crate caches what it has read, so it asks for each document once.
    fn read_from(&mut self, path: &Path) -> io::Result<Cursor<String>> {
        let document = self.documents.get_mut(index(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(Cursor::new(mem::take(&mut document.xml)))
    }
}

impl Repairer<'_> {
    /// Repairs a file whose root should be `kind`.
    fn document(&mut self, path: &Path, bytes: Vec<u8>, kind: &str) -> Result<usize, Refusal> {
        let site = Site::file(path.display());
        let text = crate::files::decode(&bytes);
        drop(bytes);
        let root = tree::parse(&text, &mut self.trees).map_err(site.blame())?;
        if root.name != kind {
            return Err(wrong_file(&root, kind).on(&site).into());
        }
        self.open.push(path.to_owned());
        let copied_before = self.template_bytes.spent();
        let xml = self.root(root, &site);
        self.open.pop();
        let xml = xml?;
        let expanded_bytes = xml.len() + self.template_bytes.spent() - copied_before;
        self.documents.push(Document { xml, expanded_bytes });
        Ok(self.documents.len() - 1)
    }

    /// The file that the one being repaired means by `reference`.
    fn resolve(&self, reference: &str) -> PathBuf {
        source::resolve(self.open.last().map_or(Path::new(""), PathBuf::as_path), reference)
    }

    /// The document of an external tileset or template, or `None` once its fault is reported.
    fn include(
        &mut self,
        reference: &str,
        kind: &'static str,
        site: &Site,
    ) -> Result<Option<usize>, Refusal> {
        let path = self.resolve(reference);
        let key = (path.clone(), kind);
        if let Some(&document) = self.known.get(&key) {
            return Ok(document);
        }
        let name = quoted(reference);
        if self.open.contains(&path) && self.open.len() > 1 {
            let cycle = Diagnostic::error("limit", format!("the {kind} {name} includes itself"));
            return Err(cycle.fix("remove the reference from that file").on(site).into());
        }
        limits::TEMPLATE_DEPTH.check(self.open.len()).map_err(site.blame())?;
        let document = match self.files.read(&path) {
            Ok(bytes) => self.document(&path, bytes.into_owned(), kind),
            Err(error) => {
                let code = if kind == "tileset" { "missing-tileset" } else { "missing-template" };
                let missing =
                    Diagnostic::error(code, format!("cannot read the {kind} {name}: {error}"));
                Err(missing.fix(self.files.advice(&path, site)).on(site).into())
            }
        };
        let document = self.tolerate(document)?;
        self.known.insert(key, document);
        Ok(document)
    }

    /// Reports an error and carries on, unless it is a limit.
    fn tolerate<T>(&mut self, result: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(refusal) if refusal.code == "limit" => Err(refusal),
            Err(refusal) => {
                self.report.add(*refusal);
                Ok(None)
            }
        }
    }
}

fn wrong_file(root: &Element<'_>, kind: &str) -> Diagnostic {
    let (message, fix) = match &*root.name {
        found @ ("map" | "tileset" | "template") => (
            format!("the file is a {found}, not a {kind}"),
            format!("give the path of a {kind} in place of it"),
        ),
        _ => (format!("the file is not a Tiled {kind}"), format!("give a {kind} that Tiled saved")),
    };
    Diagnostic::error("wrong-file", message).fix(fix)
}

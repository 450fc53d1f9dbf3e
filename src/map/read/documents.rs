//! The files of one map: each read once, repaired, and kept until the crate asks for it.

use std::io::{self, Cursor};
use std::mem;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::classes::Classes;
use super::notes::{Notes, index};
use super::parse;
use super::tree::{Element, TreeBudget};
use crate::map::diagnostic::{Diagnostic, Diagnostics, Refusal, Site, listed, quoted};
use crate::map::limits::{self, Allowance};
use crate::map::source::{self, Files};

/// A repaired file.
pub struct Document {
    xml: String,
    /// Its length with the templates that it uses copied in.
    pub expanded_bytes: usize,
}

pub struct Repairer<'a> {
    pub files: &'a mut Files,
    pub report: &'a mut Diagnostics,
    pub notes: Notes,
    /// Documents name one another by index, so the crate never meets a real path.
    pub documents: Vec<Document>,
    /// Each file's document, or `None` if it is missing or broken.
    known: FxHashMap<(PathBuf, &'static str), Option<usize>>,
    /// The files being repaired, the map first.
    open: Vec<PathBuf>,
    trees: TreeBudget,
    pub cells: Allowance,
    pub objects: Allowance,
    pub template_bytes: Allowance,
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

impl<'a> Repairer<'a> {
    pub fn new(
        files: &'a mut Files,
        report: &'a mut Diagnostics,
        classes: Classes,
    ) -> Repairer<'a> {
        Repairer {
            files,
            report,
            notes: Notes { classes, ..Notes::default() },
            documents: Vec::new(),
            known: FxHashMap::default(),
            open: Vec::new(),
            trees: TreeBudget::default(),
            cells: Allowance::of(&limits::CELLS),
            objects: Allowance::of(&limits::OBJECTS),
            template_bytes: Allowance::of(&limits::TEMPLATE_BYTES),
        }
    }

    /// Repairs a file whose root should be `kind`.
    pub fn document(&mut self, path: &Path, bytes: Vec<u8>, kind: &str) -> Result<usize, Refusal> {
        let site = Site::file(path.display());
        let text = crate::files::decode(&bytes);
        drop(bytes);
        let root = parse::parse(&text, &mut self.trees).map_err(site.blame())?;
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
    pub fn resolve(&self, reference: &str) -> PathBuf {
        source::resolve(self.open.last().map_or(Path::new(""), PathBuf::as_path), reference)
    }

    /// The document of an external tileset or template, or `None` once its fault is reported.
    pub fn include(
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
    pub fn tolerate<T>(&mut self, result: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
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
        "world" => {
            let maps = root.child("maps").into_iter().flat_map(|maps| &maps.children);
            let maps = listed(maps.filter_map(|map| map.get("fileName")).map(quoted));
            let fix = match &*maps {
                "" => "give one of its maps, or their folder to play them in turn".into(),
                _ => format!("give one of its maps, or their folder to play them in turn: {maps}"),
            };
            (format!("the file is a world, not a {kind}"), fix)
        }
        _ => (format!("the file is not a Tiled {kind}"), format!("give a {kind} that Tiled saved")),
    };
    Diagnostic::error("wrong-file", message).fix(fix)
}

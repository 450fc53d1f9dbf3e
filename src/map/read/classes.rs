//! The classes and enums of the Tiled project that a map belongs to.
//!
//! A map stores only the properties that differ from their class's defaults, and may store an enum
//! as a number. So what Tiled shows can be told only with the project.

use std::convert::Infallible;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::setting::{Setting, Written};
use super::tree::{Element, TreeBudget};
use super::{json, xml};
use crate::files;
use crate::map::diagnostic::{Diagnostic, Diagnostics, Refusal, Site};
use crate::map::names;
use crate::map::source::{Files, resolve};
use crate::map::types::{self, Type, Value};

/// The name under which a class, or a class-valued property, gives one of our types to its owner.
pub const TYPE_KEY: &str = "(type)";
/// How many classes deep a default is followed, and how many defaults one class may have.
const DEPTH: usize = 6;
const MOST_DEFAULTS: usize = 64;

/// Classes are found by [`names::key`], and enums by their exact names.
#[derive(Default)]
pub struct Classes {
    members: FxHashMap<String, Vec<Setting>>,
    /// Flattened, and without those that only repeat our own.
    defaults: FxHashMap<String, Vec<(String, String)>>,
    /// The names of the values of each enum that is stored as a number, and not as flags.
    enums: FxHashMap<String, Vec<String>>,
}

impl Classes {
    /// From the nearest project that has the map beside it, or in one of its folders.
    pub fn of_project(map: &Path, files: &mut Files, report: &mut Diagnostics) -> Classes {
        let mut classes = Classes::default();
        let folder = files.source.whole_path(&map.with_file_name("."));
        for project in files.source.above(&folder, "tiled-project") {
            match classes.read_project(&project, &folder, files) {
                Ok(false) => {}
                Ok(true) => break,
                Err(fault) => {
                    let message = format!("its classes are ignored: {}", fault.message);
                    let warning = Diagnostic::warning("bad-project", message);
                    report.add(Diagnostic {
                        file: fault.file,
                        line: fault.line,
                        fix: fault.fix,
                        ..warning
                    });
                    break;
                }
            }
        }
        (0..DEPTH).for_each(|_| classes.defaults = classes.deeper_defaults());
        classes
    }

    /// False if the project does not hold `folder`.
    fn read_project(
        &mut self,
        path: &Path,
        folder: &Path,
        files: &mut Files,
    ) -> Result<bool, Refusal> {
        let mut types_file = None;
        let read_before = files.read.len();
        let holds = with_tree(path, files, |project| {
            let folders = project.child("folders").into_iter().flat_map(|list| &list.children);
            let mut folders =
                folders.filter_map(|item| item.get("value")).map(|name| resolve(path, name));
            let holds = path.parent() == Some(folder) || folders.any(|own| folder.starts_with(own));
            if holds {
                project
                    .child("propertyTypes")
                    .iter()
                    .flat_map(|list| &list.children)
                    .for_each(|t| self.add(t));
                let named = project.get("objectTypesFile").filter(|name| !name.is_empty());
                types_file = named.map(|name| resolve(path, name));
            }
            holds
        })?;
        if !holds {
            files.read.truncate(read_before);
        }
        // Tiled 1.8 shows only these, and later versions import them over the project's own.
        if let Some(path) = types_file.filter(|path| files.source.read(path).is_ok()) {
            with_tree(&path, files, |types| types.children.iter().for_each(|t| self.add(t)))?;
        }
        Ok(holds)
    }

    fn add(&mut self, declared: &Element<'_>) {
        let Some(name) = declared.get("name") else { return };
        if let Some(values) = declared.child("values") {
            if declared.get("storageType") == Some("int")
                && declared.get("valuesAsFlags") != Some("true")
            {
                let values = values.children.iter().filter_map(|item| item.get("value"));
                self.enums.insert(name.into(), values.map(Into::into).collect());
            }
            return;
        }
        let members =
            declared.child("members").or(declared.child("properties")).unwrap_or(declared);
        let members = members.children.iter().take(MOST_DEFAULTS).filter_map(Setting::of);
        self.members.insert(names::key(name), members.collect());
    }

    /// Each class's defaults, from those known so far of the classes inside it.
    fn deeper_defaults(&self) -> FxHashMap<String, Vec<(String, String)>> {
        let defaults = |(class, members): (&String, &Vec<Setting>)| {
            let declared = Type::named(class).map_or(&[][..], |kind| kind.declaration().properties);
            let mut flat: Vec<(String, String)> = Vec::new();
            let Ok(()) = self.flatten::<Infallible>(members, &mut |name, value| {
                let ours = declared.iter().find(|property| property.name == name);
                let is_news = !value.is_empty() && !ours.is_some_and(|p| p.is_default(&value));
                let is_type = names::same(&name, "type") && Type::named(&value).is_some();
                let name = if is_type { TYPE_KEY.into() } else { name };
                if is_news && flat.len() < MOST_DEFAULTS && flat.iter().all(|set| set.0 != name) {
                    flat.push((name, types::cut_short(&value).into()));
                }
                Ok(())
            });
            (class.clone(), flat)
        };
        self.members.iter().map(defaults).collect()
    }

    /// The names and values that a thing of this class has until it sets its own.
    pub fn defaults(&self, class: &str) -> &[(String, String)] {
        self.defaults.get(&names::key(class)).map_or(&[], Vec::as_slice)
    }

    /// Gives each setting as a name and a text. A class's members count as its owner's own, after
    /// those that the owner sets itself.
    pub fn flatten<E>(
        &self,
        settings: &[Setting],
        emit: &mut impl FnMut(String, String) -> Result<(), E>,
    ) -> Result<(), E> {
        self.flatten_members(settings, "", emit)
    }

    fn flatten_members<E>(
        &self,
        settings: &[Setting],
        owner: &str,
        emit: &mut impl FnMut(String, String) -> Result<(), E>,
    ) -> Result<(), E> {
        let declared = self.members.get(&names::key(owner)).map_or(&[][..], Vec::as_slice);
        let type_of = |setting: &Setting| {
            let declared = declared.iter().find(|member| member.name == setting.name);
            declared.unwrap_or(setting).custom_type.clone()
        };
        for setting in settings {
            if let Written::Text(text) = &setting.value {
                let name = types::property_named(&setting.name).unwrap_or(&setting.name);
                emit(name.into(), self.enum_name(name, &type_of(setting), text).into())?;
            }
        }
        for setting in settings {
            if let Written::Members(members) = &setting.value {
                let class = type_of(setting);
                if Type::named(&class).is_some() {
                    emit(TYPE_KEY.into(), class.clone())?;
                }
                self.flatten_members(members, &class, emit)?;
                self.defaults(&class)
                    .iter()
                    .cloned()
                    .try_for_each(|(name, value)| emit(name, value))?;
            }
        }
        Ok(())
    }

    /// The word that Tiled shows for `stored`. A figure of ours keeps a number that has a name.
    fn enum_name<'a>(&'a self, property: &str, custom_type: &str, stored: &'a str) -> &'a str {
        let shown = || self.enums.get(custom_type)?.get(stored.trim().parse::<usize>().ok()?);
        let is_figure = || {
            let mut ours = types::all_properties().filter(|ours| ours.name == property);
            ours.any(|ours| matches!(ours.value, Value::Number { .. } | Value::Whole | Value::Flag))
        };
        shown().filter(|shown| shown.parse::<f64>().is_ok() || !is_figure()).map_or(stored, |s| s)
    }
}

fn with_tree<T>(
    path: &Path,
    files: &mut Files,
    read: impl FnOnce(&Element<'_>) -> T,
) -> Result<T, Refusal> {
    let site = Site::file(path.display());
    let unreadable = |error| Diagnostic::error("unreadable", format!("{error}")).on(&site);
    let text = files::decode(&files.read(path).map_err(unreadable)?);
    let parse = if text.trim_start().starts_with('<') { xml::parse } else { json::parse };
    Ok(read(&parse(&text, &mut TreeBudget::default()).map_err(site.blame())?))
}

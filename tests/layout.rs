//! Imports run one way, as the table in `ARCHITECTURE.md` says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each row of the table: its modules, and the libraries that only it may use.
fn rows() -> Vec<(Vec<&'static str>, Vec<&'static str>)> {
    let page = include_str!("../ARCHITECTURE.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| Module")).skip(2);
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect::<Vec<_>>();
    let cells = table
        .take_while(|line| line.starts_with('|'))
        .map(|line| line.split('|').collect::<Vec<_>>());
    cells.map(|cells| (names(cells[1]), names(cells[3].split('(').next().unwrap()))).collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn a_module_imports_only_from_rows_below_its_own() {
    let (root, rows) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), rows());
    let listed: Vec<&str> = rows.iter().flat_map(|row| row.0.clone()).collect();
    let declared =
        include_str!("../src/lib.rs").lines().filter_map(|line| line.strip_prefix("pub mod "));
    for module in declared {
        assert!(listed.contains(&module.trim_end_matches(';')), "{module} is not in the table");
    }

    for (level, (modules, _)) in rows.iter().enumerate() {
        for module in modules {
            let above =
                rows[..=level].iter().flat_map(|row| &row.0).filter(|other| *other != module);
            let mut forbidden: Vec<String> = above.map(|other| format!("crate::{other}")).collect();
            let others = rows.iter().enumerate().filter(|(index, _)| *index != level);
            forbidden
                .extend(others.flat_map(|(_, row)| &row.1).map(|library| format!("{library}::")));
            // A grouped import would hide its modules from this test.
            forbidden.push("crate::{".into());

            for file in sources(&root.join(module)).iter().filter(|file| file.is_file()) {
                let text = fs::read_to_string(file).unwrap();
                let code = text.split("#[cfg(test)]").next().unwrap();
                for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
                    let breach = forbidden.iter().find(|path| line.contains(*path));
                    assert_eq!(breach, None, "{}: {line}", file.display());
                }
            }
        }
    }
}

/// The children of `folder` that the code of its child `name` names, by `super::` or by a full path.
fn siblings_used(folder: &Path, name: &str, children: &[String], root: &Path) -> Vec<String> {
    let module = folder.strip_prefix(root).unwrap().iter().map(|part| part.to_str().unwrap());
    let full = std::iter::once("crate").chain(module).collect::<Vec<_>>().join("::") + "::";
    let mut used = Vec::new();
    for file in sources(&folder.join(name)).iter().filter(|file| file.is_file()) {
        let depth = file.strip_prefix(folder).unwrap().iter().count()
            - usize::from(file.ends_with("mod.rs"));
        let text = fs::read_to_string(file).unwrap();
        let code = text.split("#[cfg(test)]").next().unwrap();
        let code: String =
            code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for prefix in [full.clone(), "super::".repeat(depth)] {
            for (at, _) in
                code.match_indices(&prefix).filter(|(at, _)| !code[..*at].ends_with("::"))
            {
                let rest = &code[at + prefix.len()..];
                let group = rest.strip_prefix('{').map(|group| group.split(';').next().unwrap());
                let paths = group.map_or(vec![rest], |group| group.split(',').collect());
                let is_apart = |c: char| !c.is_alphanumeric() && c != '_';
                let firsts =
                    paths.into_iter().filter_map(|path| path.trim_start().split(is_apart).next());
                used.extend(
                    firsts
                        .filter(|first| *first != name && children.iter().any(|c| c == first))
                        .map(String::from),
                );
            }
        }
    }
    used
}

/// Files of one folder may name each other, but no chain of imports leads out of a folder and back.
#[test]
fn no_folder_imports_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut circles) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        let stems = paths.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
        let children: Vec<String> =
            stems.filter(|stem| !["mod", "lib", "main"].contains(&&**stem)).collect();
        let uses = |name: &String| (name.clone(), siblings_used(&folder, name, &children, &root));
        let uses: BTreeMap<String, Vec<String>> = children.iter().map(uses).collect();
        for child in children.iter().filter(|child| folder.join(child).is_dir()) {
            let (mut reached, mut open) = (BTreeSet::new(), uses[child].clone());
            while let Some(next) = open.pop() {
                if reached.insert(next.clone()) {
                    open.extend(uses[&next].clone());
                }
            }
            if reached.contains(child) {
                circles.push(format!("{}, by way of {reached:?}", folder.join(child).display()));
            }
            folders.push(folder.join(child));
        }
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

/// The compiler may reorder such arithmetic, and a replay would then differ from build to build.
#[test]
fn no_source_uses_algebraic_floats() {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for file in files.iter().filter(|file| file.is_file()) {
        assert!(!fs::read_to_string(file).unwrap().contains("algebraic_"), "{}", file.display());
    }
}

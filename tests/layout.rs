//! Imports run one way, as the table in `ARCHITECTURE.md` says.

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

//! The example machines that `careen new` gives.

use careen::map::project::example_names;

use crate::support::Folder;

#[test]
fn each_example_checks_clean_and_is_finished_by_the_solver() {
    let folder = Folder::with(&[]);
    folder.careen("new .");
    assert_eq!(example_names().count(), 9);
    for name in example_names() {
        folder.careen(&format!("new . --example {name}"));
        let checked = folder.careen(&format!("check {name}.tmx --json")).json(0);
        assert_eq!(checked["diagnostics"], serde_json::json!([]), "{name}");
        folder.careen(&format!("solve {name}.tmx --first --json")).json(0);
    }
}

//! `maps/` is a Tiled project, and it and the reference page follow the table of types.

use std::fs;

use careen::map::project;

use crate::support::*;

#[test]
fn the_checked_in_copies_are_current() {
    let generated = [
        (format!("maps/{}", project::OBJECT_TYPES_FILE), project::object_types()),
        (
            format!("maps/{}", project::PROJECT_FILE),
            project::project("%mappath/../target/release/careen"),
        ),
        ("docs/objects.md".into(), project::reference_page()),
    ];
    for (name, expected) in generated {
        if blessing() {
            fs::write(repository(&name), &expected).unwrap();
        }
        let found = fs::read_to_string(repository(&name)).unwrap().replace("\r\n", "\n");
        assert!(found == expected, "{name} is stale: run this test with CAREEN_BLESS=1");
    }
}

/// Some exports write every default into the map.
#[test]
fn each_type_with_the_projects_defaults_written_out_is_the_same_object() {
    let project: serde_json::Value = serde_json::from_str(&project::project("careen")).unwrap();
    let all = project["propertyTypes"].as_array().unwrap();
    let classes: Vec<_> = all.iter().filter(|class| class["useAs"][0] == "object").collect();
    assert_eq!(classes.len(), project::object_types().matches("<objecttype ").count());
    for class in classes {
        let setting = |member: &serde_json::Value| {
            format!("{}={};", member["name"], member["value"]).replace('"', "")
        };
        let settings: String = class["members"].as_array().unwrap().iter().map(setting).collect();
        let with = |settings: &str| {
            let object =
                object(1, class["name"].as_str().unwrap(), [0.0, -64.0, 32.0, 16.0], settings);
            let loaded = load(&(ground(&["#"]) + &objects("o", &object)));
            (codes(&loaded), plays(loaded).level)
        };
        assert_eq!(with(&settings), with(""));
    }
}

use careen::audit::{chapters, pack_faults};
use careen::replay::Replay;
use serde_json::Value;

use crate::support::{Folder, SPAWN, tmx};

type Thing<'a> = (&'a str, [f64; 4], &'a str);

const RUN: &str = "2000 right";
const WALLS: [Thing; 2] =
    [("Solid", [-1.0, -10.0, 1.0, 32.0], ""), ("Solid", [60.0, -10.0, 1.0, 32.0], "")];
const HALL: [Thing; 5] = [
    SPAWN,
    ("Solid", [0.0, 20.0, 60.0, 2.0], ""),
    ("Goal", [56.0, 17.0, 1.0, 3.0], ""),
    ("Gem", [20.0, 19.0, 0.5, 0.5], ""),
    ("Secret", [4.0, 15.0, 2.0, 2.0], ""),
];

fn hall(more: &[Thing]) -> String {
    let letter = r#"<properties><property name="recipient" value="Ada"/></properties><objectgroup"#;
    tmx(&[&HALL, more].concat()).replace("<objectgroup", letter)
}

/// Records `script` as the proof of `NAME.tmx`, and the same after longer and longer waits as its ghosts.
fn record(folder: &Folder, name: &str, script: &str) {
    let ghosts =
        ["platinum", "gold", "silver", "bronze"].map(|medal| format!("medals/{name}.{medal}"));
    for (file, wait) in
        [format!("proofs/{name}")].into_iter().chain(ghosts).zip([1, 20, 90, 300, 500])
    {
        folder.write(&format!("{file}.replay"), "");
        let run = format!("run {name}.tmx --inputs - --record {file}.replay");
        assert_eq!(
            folder.careen_fed(&run, &format!("{wait}\n{script}")).json(0)["outcome"],
            "goal"
        );
    }
}

/// The audit of a map that is the first level of a pack.
fn audit(map: &str, script: &str) -> Value {
    let folder = Folder::with(&[("a.tmx", map), ("pack.toml", "")]);
    record(&folder, "a", script);
    folder.careen("audit a.tmx --json").lines().remove(0)
}

fn broken(row: &Value) -> Vec<&str> {
    row["faults"]
        .as_array()
        .unwrap()
        .iter()
        .map(|fault| fault["column"].as_str().unwrap())
        .collect()
}

#[test]
fn a_plain_hall_passes_as_a_first_level_but_not_as_a_third() {
    let map = hall(&WALLS);
    let folder = Folder::with(&[
        ("1.tmx", &map),
        ("2.tmx", &map),
        ("3.tmx", &map),
        ("pack.toml", "title = 'Halls'"),
    ]);
    ["1", "2", "3"].into_iter().for_each(|name| record(&folder, name, RUN));
    folder.careen("audit 1.tmx").says("a sloppy player did not die");
    let ran = folder.careen("audit . --json");
    let (rows, gold) = (ran.lines(), ran.lines()[0]["gold"].as_f64().unwrap());
    assert!(rows[1]["ok"] == true && broken(&rows[2]) == ["plain", "blind"], "{ran:?}");
    let ghost = Replay::load(&folder.path("medals/1.gold.replay")).unwrap();
    assert!((0.0..0.1001).contains(&(gold - f64::from(ghost.ticks()) / 60.0 + 1e-4)));
    let totals = ran.json(1);
    assert!(totals["passed"] == 2 && (totals["gold"].as_f64().unwrap() - 3.0 * gold).abs() < 0.01);
    let text = folder.careen("audit .").out;
    assert!(
        text.contains("yes!")
            && text.contains("3: blind: it can be finished with eyes shut, by holding right"),
        "{text}"
    );
    assert!(text.contains("Halls: 2 of 3 levels pass"), "{text}");
}

#[test]
fn runs_that_are_missing_or_stale_are_faults() {
    let folder = Folder::with(&[("a.tmx", &hall(&WALLS)), ("b.tmx", "no map"), ("pack.toml", "")]);
    assert_eq!(broken(&folder.careen("audit a.tmx --json").json(1)), ["best", "medals"]);
    record(&folder, "a", RUN);
    folder.write("a.tmx", hall(&[WALLS[0], WALLS[1], ("Gem", [9.0, 19.0, 0.5, 0.5], "")]));
    assert_eq!(broken(&folder.careen("audit a.tmx --json").json(1)), ["check", "best", "medals"]);
    assert_eq!(broken(&folder.careen("audit b.tmx --json").json(1)), ["check"]);
}

#[test]
fn each_flaw_of_a_level_breaks_its_own_rule() {
    let path = r#"><polyline points="0,0 900,0"/>"#;
    let chaser = r#"><properties><property name="path" type="object" value="9"/><property name="speed" type="float" value="1"/></properties>"#;
    let flaws: [(&str, &[Thing]); 4] = [
        ("gems", &[("Gem", [30.0, 5.0, 0.5, 0.5], "")]),
        (
            "fill",
            &[("Solid", [0.0, -10.0, 60.0, 27.0], ""), ("Solid", [0.0, 22.0, 60.0, 20.0], "")],
        ),
        ("uses", &[("Spring", [58.0, 19.5, 1.0, 0.5], "")]),
        ("chase", &[("Hazard", [0.0, 16.0, 1.0, 1.0], chaser), ("", [0.0, 16.0, 0.0, 0.0], path)]),
    ];
    for (column, things) in flaws {
        let row = audit(&hall(&[&WALLS, things].concat()), RUN);
        assert_eq!(broken(&row), [column], "{row}");
    }
    let open = audit(&hall(&WALLS[1..]), RUN);
    assert!(
        broken(&open) == ["walled"]
            && open["faults"][0]["message"].to_string().contains("at -0.5,"),
        "{open}"
    );
    assert_eq!(broken(&audit(&tmx(&[&HALL[..4], &WALLS].concat()), RUN)), ["secrets", "letter"]);
}

#[test]
fn a_best_run_that_waits_long_breaks_the_rules_of_time() {
    let row = audit(&hall(&WALLS), "100 right\n5400\n2000 right");
    assert_eq!(broken(&row), ["ratio", "still", "safe", "split"], "{row}");
}

#[test]
fn deaths_must_rise_through_each_chapter_and_between_them() {
    let faults = |first: [f32; 4], second: [f32; 4]| {
        let levels =
            [first.map(|deaths| ("A", deaths)), second.map(|deaths| ("B", deaths))].concat();
        pack_faults(&chapters(&levels))
            .into_iter()
            .map(|fault| fault.message)
            .collect::<Vec<_>>()
            .join("\n")
    };
    assert_eq!(faults([0.0, 0.4, 0.3, 0.9], [0.5, 0.4, 1.0, 2.0]), "");
    assert!(faults([0.0, 0.9, 0.3, 0.4], [0.5, 0.4, 1.0, 2.0]).contains("through \"A\""));
    assert!(faults([0.0, 0.4, 0.3, 0.9], [0.0, 0.1, 0.2, 0.3]).contains("from \"A\" to \"B\""));
}

#[test]
fn a_hard_level_may_have_no_sign() {
    let sign = (
        "Sign",
        [9.0, 19.0, 1.0, 1.0],
        r#"><properties><property name="text" value="Run"/></properties>"#,
    );
    let manifest = "[[chapters]]\ntitle = 'One'\nlevels = ['a']\nhard = ['b']";
    let map = hall(&[WALLS[0], WALLS[1], sign]);
    let folder = Folder::with(&[("a.tmx", &map), ("b.tmx", &map), ("pack.toml", manifest)]);
    let rows = folder.careen("audit . --json").lines();
    assert!(!broken(&rows[0]).contains(&"signs") && broken(&rows[1]).contains(&"signs"));
}

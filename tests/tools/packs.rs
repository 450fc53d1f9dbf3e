//! Packs: as folders, as zips made by hand, and from `careen pack`.

use std::io::{Cursor, Write};

use careen::map::Options;
use careen::pack::{Library, Medal, Medals, Pack};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::*;

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn open_zip(bytes: &[u8]) -> (Folder, Result<Pack, String>) {
    let folder = Folder::with(&[("secret.tsx", "<tileset tilewidth='16' tileheight='16'/>")]);
    folder.write("z.zip", bytes);
    let pack = Pack::open(&folder.path("z.zip")).map_err(|error| error.to_string());
    (folder, pack)
}

fn names(pack: &Pack) -> Vec<&str> {
    pack.levels.iter().map(|entry| &*entry.name).collect()
}

/// A flat map that uses a tileset.
fn using(tileset: &str) -> String {
    flat().replace(
        "<objectgroup",
        &format!(r#"<tileset firstgid="1" source="{tileset}"/><objectgroup"#),
    )
}

#[test]
fn names_sort_as_people_count_and_subfolders_and_json_maps_are_in() {
    let (map, json) = (flat(), r#"{"tilewidth": 16, "layers": []}"#);
    let files = [
        ("my/10.tmx", &*map),
        ("my/4.TMX", &map),
        ("my/B.tmj", json),
        ("my/a.json", json),
        ("my/set.json", r#"{"tilewidth": 16}"#),
        ("my/act 10/x.tmx", &map),
        ("my/act 2/x.tmx", &map),
        ("my/._4.tmx", ""),
        ("__MACOSX/my/4.tmx", ""),
    ];
    let (folder, (_kept, zipped)) = (Folder::with(&files), open_zip(&zip(&files)));
    for pack in [Pack::open(&folder.path("my")).unwrap(), zipped.unwrap()] {
        assert_eq!(names(&pack), ["4", "10", "a", "B", "act 2/x", "act 10/x"]);
        assert_eq!(pack.levels[4].chapter.as_deref(), Some("act 2"));
    }
}

#[test]
fn the_manifest_gives_title_author_order_chapters_and_tuning_however_it_was_saved() {
    let manifest = "title = 'Été'\nauthor = 'Zoë'\nleave_out = ['drafts']\n[[chapters]]\ntitle = 'One'\nlevels = ['C.tmx', './a']\n[tuning]\ngravity = 20\n";
    let map = flat();
    for text in [manifest.to_owned(), format!("\u{feff}{}", manifest.replace('\n', "\r\n"))] {
        let folder = Folder::with(&[
            ("Pack.TOML", &text),
            ("a.tmx", &map),
            ("b.tmx", &map),
            ("c.tmx", &map),
            ("drafts/d.tmx", &map),
        ]);
        let pack = Pack::open(&folder.path("")).unwrap();
        assert_eq!(
            (&*pack.title, pack.author.as_deref(), names(&pack)),
            ("Été", Some("Zoë"), vec!["c", "a", "b"])
        );
        assert_eq!(
            (pack.levels[1].chapter.as_deref(), pack.levels[1].tuning.gravity),
            (Some("One"), 20.0)
        );
    }
}

#[test]
fn a_mistake_in_the_manifest_is_named() {
    for (manifest, cause) in [
        ("titel = 'x'", "titel"),
        ("levels = ['gone']", "no such map"),
        ("levels = ['a', 'a']", "twice"),
        ("[tuning]\ngravty = 1", "`gravity`"),
    ] {
        let ran = Folder::with(&[("pack.toml", manifest), ("a.tmx", &flat())]).careen("check .");
        assert!(
            ran.code == 1 && ran.err.contains("pack.toml") && ran.err.contains(cause),
            "{ran:?}"
        );
    }
}

#[test]
fn a_map_is_played_with_its_packs_tuning() {
    let folder = Folder::with(&[
        ("in/pack.toml", "[tuning]\nrun_speed = 5"),
        ("in/sub/a.tmx", &flat()),
        ("a.tmx", &flat()),
    ]);
    let outcome = |map: &str| {
        folder.careen_fed(&format!("run {map} --inputs -"), "260 right").out.contains("goal")
    };
    assert!(outcome("a.tmx") && !outcome("in/sub/a.tmx"));
}

#[test]
fn the_campaign_is_a_pack_and_the_same_as_its_folder() {
    let (campaign, folder) = (Pack::campaign(), Pack::open(&repository().join("maps")).unwrap());
    assert_eq!(names(&campaign), names(&folder));
    assert!(campaign.levels[0].chapter.is_some() && !names(&campaign).contains(&"playground"));
}

#[test]
fn pack_proves_each_level_and_writes_one_file_that_needs_nothing_else() {
    let tileset = "<tileset tilewidth='16' tileheight='16'/>";
    let folder = Folder::with(&[
        ("hills/a.tmx", &using("../art/t.tsx")),
        ("hills/b.tmx", &pit(3.0)),
        ("art/t.tsx", tileset),
        ("hills/notes.txt", "private"),
    ]);
    folder.write("hills/proofs/keep", "");
    assert_eq!(
        folder
            .careen_fed("run hills/a.tmx --inputs - --record hills/proofs/a.replay", "900 right")
            .code,
        0
    );
    let ran = folder.careen("pack hills --out hills.careen");
    assert!(
        ran.code == 0
            && ran.out.contains("a.tmx: proved by its stored run")
            && ran.out.contains("b.tmx: proved by the solver"),
        "{ran:?}"
    );
    assert_eq!(folder.careen("pack hills --out hills.careen").code, 0);
    assert!(!String::from_utf8_lossy(&folder.read("hills.careen")).contains("notes.txt"));

    let friend = Folder::with(&[]);
    friend.write("gift", folder.read("hills.careen"));
    let ran = friend.careen("check gift");
    assert!(
        ran.err.is_empty() && ran.out.contains("\"hills\" has 2 levels: 2 play, 2 proved"),
        "{ran:?}"
    );
    assert_eq!(friend.careen("solve gift/b.tmx --first --out b.replay").code, 0);
    assert_eq!(friend.careen("replay b.replay --verify").code, 0);
}

#[test]
fn pack_writes_nothing_if_a_level_fails_and_replaces_no_other_file() {
    let folder =
        Folder::with(&[("p/a.tmx", &pit(300.0)), ("p/b.tmx", "<map"), ("q/a.tmx", &flat())]);
    let ran = folder.careen("pack p --out p.careen --seconds 0.2");
    assert!(
        ran.code == 1 && ran.out.contains("--record") && ran.err.contains("2 levels failed"),
        "{ran:?}"
    );
    assert!(!folder.path("p.careen").exists());
    folder.write("mine.zip", zip(&[("a.tmx", &flat())]));
    assert!(folder.careen("pack q --out mine.zip").err.contains("will not replace"));

    folder.write("t.tsx", "<tileset tilewidth='16' tileheight='16'/>");
    folder.write("q/a.tmx", using(&folder.path("t.tsx").to_string_lossy()));
    assert!(folder.careen("pack q --out q.careen").err.contains("would not be whole"));
}

#[test]
fn a_zip_reads_nothing_outside_itself() {
    let (outer, _) = open_zip(&[]);
    for reference in ["secret.tsx", "../secret.tsx", &outer.path("secret.tsx").to_string_lossy()] {
        let (_folder, pack) = open_zip(&zip(&[("a.tmx", &using(reference))]));
        assert_eq!(
            pack.unwrap().levels[0].load(&Options::default()).diagnostics[0].code,
            "missing-tileset"
        );
    }
    for name in ["../a.tmx", "/a.tmx", "..\\a.tmx"] {
        assert!(open_zip(&zip(&[(name, &flat())])).1.err().unwrap().contains("outside itself"));
    }
}

#[test]
fn a_zip_from_windows_opens() {
    let files = [
        ("p\\a.tmx", &*using("Art/T.tsx")),
        ("p\\art\\t.tsx", "<tileset tilewidth='16' tileheight='16'/>"),
    ];
    let (_folder, pack) = open_zip(&zip(&files));
    assert_eq!(pack.unwrap().levels[0].load(&Options::default()).diagnostics, []);
}

#[test]
fn a_zip_past_a_limit_or_damaged_is_refused() {
    let many: Vec<String> = (0..10_001).map(|n| format!("{n}/")).collect();
    let many: Vec<(&str, &str)> = many.iter().map(|name| (&**name, "")).collect();
    assert!(open_zip(&zip(&many)).1.err().unwrap().contains("limit of 10000"));

    let whole = zip(&[("a.tmx", &flat())]);
    let with_size = |size: u32| {
        let mut bytes = whole.clone();
        let header = bytes.windows(4).rposition(|four| four == b"PK\x01\x02").unwrap();
        bytes[header + 24..header + 28].copy_from_slice(&size.to_le_bytes());
        open_zip(&bytes)
    };
    assert!(with_size(600 << 20).1.err().unwrap().contains("limit of 512 MB"));
    let (_folder, understated) = with_size(9);
    assert_eq!(
        understated.unwrap().levels[0].load(&Options::default()).diagnostics[0].code,
        "unreadable"
    );
    assert!(open_zip(&whole[..whole.len() / 2]).1.err().unwrap().contains("cut short"));
}

#[test]
fn installing_replaces_only_the_same_pack() {
    let home = Folder::with(&[]);
    let library = Library { folder: home.path("packs") };
    for title in ["One", "Two", "One"] {
        let (_folder, pack) =
            open_zip(&zip(&[("pack.toml", &format!("title = '{title}'")), ("a.tmx", &flat())]));
        library.install(&pack.unwrap()).unwrap();
    }
    let mut titles: Vec<String> =
        library.packs().into_iter().map(|pack| pack.unwrap().title).collect();
    titles.sort();
    assert_eq!(titles, ["One", "Two"]);
}

#[test]
fn par_sets_medals_in_order_which_count_until_the_level_changes() {
    let folder = Folder::with(&[("a.tmx", &flat())]);
    let ran = folder.careen("solve a.tmx --par --ticks 60000 --image a.png");
    assert!(ran.code == 0 && ran.out.contains("platinum: "), "{ran:?}");
    assert_eq!(folder.careen("replay proofs/a.replay --verify").code, 0);
    let entry = &Pack::open(&folder.path("")).unwrap().levels[0];
    let medals = entry.medals(&level(&flat()));
    let limits = Medal::best_first().flat_map(|medal| medals.limit(medal)).collect::<Vec<_>>();
    assert!(limits.is_sorted() && limits[0] < limits[3], "{limits:?}");
    let ghost = entry.ghost(Medal::Bronze, level(&flat()).fingerprint()).unwrap();
    assert!(medals.won(ghost.ticks()).is_some() && medals.won(limits[3] + 1).is_none());

    folder.write("a.tmx", pit(3.0));
    assert_eq!(entry.medals(&level(&pit(3.0))), Medals::default());
    assert!(folder.careen("check a.tmx").err.contains("stale-medals"));
}

#[test]
fn the_first_proof_makes_its_folder_and_no_other_output_does() {
    let folder = Folder::with(&[("a.tmx", &flat())]);
    assert_eq!(folder.careen("solve a.tmx --first --renew proofs/a.replay").code, 0);
    assert!(folder.path("proofs/a.replay").is_file());
    folder.careen("solve a.tmx --first --out other/a.replay").fails(1, "does not exist");
}

#[test]
fn a_manifests_keys_may_be_in_any_case_and_an_old_encoding_is_named() {
    let manifest = "Title = 'Été'\nLeave-Out = ['b']\n[[CHAPTERS]]\nTitle = 'One'\nLevels = ['a']";
    let folder = Folder::with(&[("a.tmx", &flat()), ("b.tmx", &flat()), ("pack.toml", manifest)]);
    let pack = Pack::open(&folder.path("")).unwrap();
    assert_eq!((&*pack.title, names(&pack)), ("Été", vec!["a"]));
    for (bytes, cause) in
        [(&b"title = '\xc9t\xe9'"[..], "UTF-8"), (b"title = 'a'\nTitle = 'b'", "twice")]
    {
        folder.write("pack.toml", bytes);
        assert!(Pack::open(&folder.path("")).is_err_and(|error| error.to_string().contains(cause)));
    }
}

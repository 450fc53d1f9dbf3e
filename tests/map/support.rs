//! Small maps written as text, with 16 pixels in a tile, and what they load as.

use std::fs;
use std::path::{Path, PathBuf};

use careen::level::{Level, Object, Outline};
use careen::map::{self, Diagnostic, Loaded, Map, Options};
use tempfile::TempDir;

pub const SPAWN: &str = r#"<object id="900" type="Spawn" x="8" y="-32"><point/></object>"#;
pub const GOAL: &str = r#"<object id="901" type="Goal" x="64" y="-64" width="16" height="16"/>"#;

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn fixture(name: &str) -> PathBuf {
    repository("tests/map/fixtures").join(name)
}

pub fn blessing() -> bool {
    std::env::var_os("CAREEN_BLESS").is_some()
}

/// A temporary copy of the fixtures.
pub fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(fixture("")).unwrap().flatten() {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

/// `inside` starts on line 3.
pub fn tmx(inside: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"1\" height=\"1\" tilewidth=\"16\" tileheight=\"16\">\n\
         <tileset firstgid=\"1\" source=\"set.tsx\"/>\n{inside}\n</map>"
    )
}

/// The tiles of `set.tsx`, in order: plain, slope, Hazard, Gem, Spring, Water, OneWay, not solid,
/// ice, collides, animated, a slope drawn off the grid, Spawn, Crate, and a ledge drawn as a line.
const TILES: &str = "#/^os~-xica%@b_";

/// A tile layer. `\` is the slope flipped, and `v` and `>` the spring turned.
pub fn tiles(name: &str, attributes: &str, settings: &str, rows: &[&str]) -> String {
    let gid = |c: char| match c {
        '\\' => 0x8000_0002,
        'v' => 0x4000_0005,
        '>' => 0xa000_0005,
        _ => TILES.find(c).map_or(0, |index| index as u32 + 1),
    };
    let cells: Vec<String> = rows.concat().chars().map(|c| gid(c).to_string()).collect();
    let (width, height, cells) = (rows[0].len(), rows.len(), cells.join(","));
    format!(
        r#"<layer name="{name}" width="{width}" height="{height}" {attributes}>{}<data encoding="csv">{cells}</data></layer>"#,
        properties(settings)
    )
}

pub fn ground(rows: &[&str]) -> String {
    tiles("ground", "", "", rows)
}

pub fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

/// From `name=value;name=value`.
pub fn properties(settings: &str) -> String {
    let each = settings.split(';').filter_map(|setting| setting.split_once('='));
    let each = each.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!("<properties>{}</properties>", each.collect::<String>())
}

/// A rectangle in pixels.
pub fn object(id: u32, kind: &str, [x, y, width, height]: [f64; 4], settings: &str) -> String {
    format!(
        r#"<object id="{id}" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}">{}</object>"#,
        properties(settings)
    )
}

/// `shape` is `polygon` or `polyline`.
pub fn drawn(id: u32, kind: &str, shape: &str, points: &str) -> String {
    format!(r#"<object id="{id}" type="{kind}"><{shape} points="{points}"/></object>"#)
}

pub fn load_file(text: impl AsRef<[u8]>, options: &Options) -> Loaded {
    let folder = folder();
    let path = folder.path().join("a.tmx");
    fs::write(&path, text).unwrap();
    map::load(&path, options)
}

pub fn load(inside: &str) -> Loaded {
    load_file(tmx(inside), &Options::default())
}

#[track_caller]
pub fn plays(loaded: Loaded) -> Map {
    loaded.into_map().unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
pub fn level(inside: &str) -> Level {
    Level::clone(&plays(load(inside)).level)
}

/// The codes, but for those that any small map gets.
pub fn codes(loaded: &Loaded) -> Vec<&'static str> {
    let codes = loaded.diagnostics.iter().map(|diagnostic| diagnostic.code);
    codes.filter(|code| !["no-goal", "no-spawn"].contains(code)).collect()
}

#[track_caller]
pub fn diagnostic<'a>(loaded: &'a Loaded, code: &str) -> &'a Diagnostic {
    let found = loaded.diagnostics.iter().find(|diagnostic| diagnostic.code == code);
    found.unwrap_or_else(|| panic!("no {code} among {:#?}", loaded.diagnostics))
}

/// In users' coordinates, sorted.
pub fn corners(level: &Level, outline: &Outline) -> Vec<[f64; 2]> {
    let mut corners: Vec<_> = outline.points.iter().map(|&p| level.frame.point_to_map(p)).collect();
    corners.sort_by(|a, b| a.partial_cmp(b).unwrap());
    corners
}

pub fn all_corners(level: &Level) -> Vec<Vec<[f64; 2]>> {
    level.terrain.iter().map(|outline| corners(level, outline)).collect()
}

pub fn box_corners(left: f64, top: f64, right: f64, bottom: f64) -> Vec<[f64; 2]> {
    vec![[left, top], [left, bottom], [right, top], [right, bottom]]
}

pub fn area(outlines: &[Outline]) -> f64 {
    outlines.iter().map(Outline::signed_area).sum()
}

/// Left, top, right and bottom in users' coordinates, to a thousandth.
pub fn extent(level: &Level, object: &Object) -> [f64; 4] {
    let bounds = object.bounds();
    let [[left, bottom], [right, top]] =
        [bounds.min, bounds.max].map(|p| level.frame.point_to_map(p));
    [left, top, right, bottom].map(|side| (side * 1e3).round() / 1e3)
}

pub fn spawn(level: &Level) -> [f64; 2] {
    level.frame.point_to_map(level.spawn).map(|side| (side * 1e2).round() / 1e2)
}

//! A template for each object type, to drag from Tiled's Project view onto a map.

use std::path::{Path, PathBuf};

use crate::map::types::{AsPoint, Declaration, TYPES, Type};

pub const FOLDER: &str = "kit";
/// The tileset of the types' icons, by its path in a project.
pub const ICONS_FILE: &str = "tilesets/icons.tsx";
/// Pixels in a tile.
const UNIT: f64 = 64.0;

/// Templates that are drawn as lines: each has its name, its attributes, and what is inside it.
const DRAWN: [(&str, &str, &str); 4] = [
    ("Rope", r#" type="Rope""#, r#"<polyline points="0,0 0,384"/>"#),
    ("Bridge", r#" type="Bridge""#, r#"<polyline points="0,0 768,0"/>"#),
    (
        "Hill",
        r#" type="Solid""#,
        r#"<properties><property name="material" value="grass"/><property name="smooth" type="bool" value="true"/></properties><polygon points="0,0 384,-128 768,-256 1152,-128 1536,0"/>"#,
    ),
    ("Path", "", r#"<polyline points="0,0 384,0"/>"#),
];

/// By their paths in a project.
pub fn files(icon: impl Fn(&str, [u8; 3], [u32; 2]) -> Vec<u8>) -> Vec<(PathBuf, Vec<u8>)> {
    let document =
        |root: String| format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{root}\n").into_bytes();
    let template = |name: &str, inside: String| {
        (
            Path::new(FOLDER).join(format!("{name}.tx")),
            document(format!("<template>\n {inside}\n</template>")),
        )
    };
    let (mut files, mut tiles, mut largest) = (Vec::new(), String::new(), 0);
    for (id, declared) in TYPES.iter().enumerate() {
        let (name, [width, height]) =
            (declared.name, size(declared).map(|tiles| (tiles * UNIT) as u32));
        files.push((
            format!("tilesets/icons/{name}.png").into(),
            icon(name, declared.colour, [width, height]),
        ));
        largest = largest.max(width).max(height);
        tiles += &format!(
            " <tile id=\"{id}\" type=\"{name}\">\n  <properties><property name=\"icon\" type=\"bool\" value=\"true\"/></properties>\n  \
             <image width=\"{width}\" height=\"{height}\" source=\"icons/{name}.png\"/>\n </tile>\n"
        );
        let object = format!(
            r#"<object type="{name}" gid="{}" width="{width}" height="{height}"/>"#,
            id + 1
        );
        if !declared.tag.is_line() {
            files.push(template(
                name,
                format!("<tileset firstgid=\"1\" source=\"../{ICONS_FILE}\"/>\n {object}"),
            ));
        }
    }
    let head = format!(
        r#"name="icons" tilewidth="{largest}" tileheight="{largest}" tilecount="{}" columns="0""#,
        TYPES.len()
    );
    files.push((
        ICONS_FILE.into(),
        document(format!("<tileset version=\"1.8\" {head}>\n{tiles}</tileset>")),
    ));
    files.extend(DRAWN.map(|(name, attributes, inside)| {
        template(name, format!("<object{attributes}>{inside}</object>"))
    }));
    files
}

/// In tiles.
fn size(declared: &Declaration) -> [f64; 2] {
    match declared.as_point {
        AsPoint::Standing(width, height) | AsPoint::Centred(width, height) => [width, height],
        AsPoint::Point if declared.tag == Type::Pin => [0.5, 0.5],
        AsPoint::Point => [1.0, 1.5],
        AsPoint::Nothing if declared.tag == Type::OneWay => [4.0, 0.25],
        AsPoint::Nothing => [4.0, 3.0],
    }
}

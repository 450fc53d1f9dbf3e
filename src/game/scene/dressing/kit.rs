//! The parts of a chapter's tilesets that dress an outline.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::{LazyLock, OnceLock};

use image::ImageReader;
use serde::Deserialize;

use crate::game::scene::atlas::{Atlas, Region};
use crate::game::scene::palette::Chapter;
use crate::level::{Material, Vector};
use crate::map::scenery::{Image, Tile};
use crate::map::{self, Scenery};

/// Pixels in a tile.
pub const UNIT: u32 = 64;
/// Among a material's blocks, as `art/paint/layout.py` numbers them: those that are open only above,
/// and only below.
const TOPS: [u32; 2] = [47, 48];
const UNDERSIDES: [u32; 2] = [51, 52];

#[derive(Deserialize)]
struct Names {
    materials: [String; 2],
    tufts: Vec<String>,
    props: Vec<String>,
    hanging: Vec<String>,
}

pub struct Kit {
    pub atlas: Atlas,
    /// The chapter's main material and its second, each with tiles whose top is a floor of it.
    pub floors: [(Option<Material>, [Region; 2]); 2],
    /// Tiles whose bottom is bare rock.
    pub crusts: [Region; 2],
    pub tufts: Vec<Region>,
    pub props: Vec<Region>,
    pub hanging: Vec<Region>,
}

impl Kit {
    /// The first call for a chapter decodes its images.
    pub fn of(chapter: Chapter) -> Option<&'static Kit> {
        static KITS: LazyLock<BTreeMap<String, (Names, OnceLock<Kit>)>> = LazyLock::new(|| {
            let all: BTreeMap<String, Names> =
                toml::from_str(include_str!("../../../../resources/ground.toml"))
                    .expect("the embedded list is valid");
            all.into_iter().map(|(chapter, names)| (chapter, (names, OnceLock::new()))).collect()
        });
        let (names, kit) = KITS.get(chapter.name())?;
        Some(kit.get_or_init(|| Kit::new(chapter.name(), names)))
    }

    fn new(chapter: &str, names: &Names) -> Kit {
        let mut images = vec![image(format!("tilesets/{chapter}.png"))];
        let mut props = |names: &[String]| -> Vec<Region> {
            let prop = |name: &String| {
                let prop = image(format!("tilesets/{chapter}/{name}.png"));
                let [width, height] = prop.size;
                let known = images.iter().position(|known| known.name == prop.name);
                let index = known.unwrap_or_else(|| {
                    images.push(prop);
                    images.len() - 1
                });
                (index, [0, 0, width, height])
            };
            names.iter().map(prop).collect()
        };
        let [tufts, props, hanging] =
            [&names.tufts, &names.props, &names.hanging].map(|list| props(list));
        let floors = [0, 1].map(|which| {
            let material =
                Material::ALL.into_iter().find(|it| it.name() == names.materials[which as usize]);
            (material, TOPS.map(|index| block(which, index)))
        });
        let crusts = UNDERSIDES.map(|index| block(0, index));
        let pieces = floors
            .iter()
            .flat_map(|floor| &floor.1)
            .chain(&crusts)
            .chain(&tufts)
            .chain(&props)
            .chain(&hanging);
        let tile = |&(image, source): &Region| Tile {
            image,
            source,
            size: Vector::ONE,
            offset: Vector::ZERO,
            frames: Vec::new(),
        };
        let scenery = Scenery {
            unit: UNIT as f32,
            tiles: pieces.map(tile).collect(),
            images,
            ..Scenery::default()
        };
        Kit { atlas: Atlas::new(&scenery, None), floors, crusts, tufts, props, hanging }
    }
}

/// The sheet has 32 columns, and two pixels round each tile.
fn block(material: u32, index: u32) -> Region {
    let id = 32 * (1 + 2 * material) + index;
    let [x, y] = [id % 32, id / 32].map(|cell| 2 + cell * (UNIT + 4));
    (0, [x, y, UNIT, UNIT])
}

fn image(name: String) -> Image {
    const IS_THERE: &str = "a test loads every chapter's kit";
    let bytes = map::shipped_file(&name).expect(IS_THERE);
    let size =
        ImageReader::with_format(Cursor::new(bytes), image::ImageFormat::Png).into_dimensions();
    Image { name, size: size.expect(IS_THERE).into(), bytes: Some(bytes.into()), colour_key: None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_chapter_has_a_kit_whose_floors_are_of_known_materials() {
        for chapter in Chapter::ALL {
            let kit = Kit::of(chapter).expect("resources/ground.toml has every chapter");
            assert!(kit.floors.iter().all(|floor| floor.0.is_some()) && !kit.tufts.is_empty());
        }
    }
}

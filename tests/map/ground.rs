//! What is solid.

use careen::level::{Material, Surface};
use careen::map::Options;

use crate::support::*;

/// A layer of one plain tile, and one of one slope, in a column of their own.
fn block(name: &str, column: u32, attributes: &str, settings: &str) -> String {
    tiles(name, &format!(r#"offsetx="{}" {attributes}"#, column * 16), settings, &["#"])
}

fn slope(name: &str, column: u32, attributes: &str, settings: &str) -> String {
    tiles(name, &format!(r#"offsetx="{}" {attributes}"#, column * 16), settings, &["/"])
}

/// The left edge of each outline, and the rule that `check` names.
fn found(layers: &[&str], solid: &[&str]) -> (Vec<f64>, String) {
    let options = Options { solid: solid.iter().map(|&name| name.into()).collect(), unit: None };
    let map = plays(load_file(tmx(&layers.concat()), &options));
    let rule = map.ground.split([',', ':']).next().unwrap().to_owned();
    (all_corners(&map.level).iter().map(|corners| corners[0][0]).collect(), rule)
}

const HIDDEN: &str = r#"visible="0""#;

#[test]
fn the_first_rule_that_finds_anything_decides() {
    let (first, second, third) = (
        block("Collisions", 0, HIDDEN, ""),
        block("PLAT-FORMS", 2, "", ""),
        slope("art", 4, "", ""),
    );
    let (empty, plain) = (tiles("collision", "", "", &["."]), block("trees", 6, "", ""));
    assert_eq!(found(&[&first, &second, &third, &plain], &[]), (vec![0.0], "rule 1".into()));
    assert_eq!(found(&[&empty, &second, &third, &plain], &[]), (vec![2.0], "rule 2".into()));
    assert_eq!(found(&[&empty, &third, &plain], &[]), (vec![4.0], "rule 3".into()));
    let all = [&*first, &second, &third, &plain];
    assert_eq!(found(&all, &["Trees", "art"]), (vec![4.0, 6.0], "--solid".into()));
}

#[test]
fn a_layer_that_only_marks_places_does_not_stop_the_search_for_the_ground() {
    let marks = [
        r#"<object name="player" width="16" height="32"/>"#.into(),
        drawn(1, "", "polyline", "0,0 32,0") + &object(2, "Mover", [0., 0., 32., 8.], "path=1"),
        format!(r#"<object width="16" height="16" {HIDDEN}/>"#),
    ];
    for mark in marks {
        let layers = [&*objects("platforms", &mark), &slope("art", 4, "", "")];
        assert_eq!(found(&layers, &[]), (vec![4.0], "rule 3".into()), "{mark}");
    }
}

#[test]
fn a_group_gives_its_name_to_the_layers_in_it() {
    let group = format!(r#"<group name="Collision">{}</group>"#, block("a", 0, "", ""));
    assert_eq!(found(&[&group, &block("ground", 2, "", "")], &[]).0, [0.0]);
}

#[test]
fn scenery_never_collides_whatever_its_tiles_say() {
    let loud = ["c/-^s"];
    let scenery = [
        tiles("ground", r#"parallaxy="0.5""#, "", &loud),
        tiles("Back ground", "", "", &loud),
        tiles("foreground", "", "", &loud),
        tiles("ground", "", "solid=false", &loud),
        tiles("ground", HIDDEN, "", &loud),
        format!(r#"<group {HIDDEN}>{}</group>"#, tiles("ground", "", "", &loud)),
    ];
    for layer in scenery {
        let level = level(&format!("{layer}{}", slope("real", 9, "", "")));
        assert_eq!((level.terrain.len(), level.objects.len()), (1, 0), "{layer}");
    }
}

#[test]
fn a_boolean_decides_either_way_however_it_is_typed() {
    let layers = [
        ground(&["#.x"]),
        tiles("art", "", "", &["....c"]),
        block("a", 6, "", "collidable=TRUE"),
        objects("b", &object(1, "", [128.0, 0.0, 16.0, 16.0], "Solid=1")),
        objects("c", &object(2, "Solid", [160.0, 0.0, 16.0, 16.0], "collides=false")),
        objects("d", &object(3, "ground", [192.0, 0.0, 16.0, 16.0], "")),
        objects("e", &object(4, "Platform", [224.0, 0.0, 16.0, 16.0], "")),
    ];
    assert_eq!(found(&[&layers.concat()], &[]).0, [0.0, 4.0, 6.0, 8.0, 12.0, 14.0]);
}

#[test]
fn there_are_four_ways_to_be_one_way() {
    let ways = [
        ground(&["--"]),
        tiles("a", "", "oneWay=true", &["##"]),
        tiles("One Way", "", "", &["##"]),
        objects("a", &object(1, "one_way", [0.0, 0.0, 32.0, 4.0], "")),
        objects("a", &drawn(1, "platform", "polyline", "32,0 0,0")),
        ground(&["__"]),
    ];
    for way in ways {
        let terrain = level(&way).terrain;
        assert!(matches!(&terrain[..], [only] if only.one_way), "{way}");
    }
    assert!(!level(&objects("a", &drawn(1, "Solid", "polyline", "0,0 32,0"))).terrain[0].one_way);
}

#[test]
fn guides_points_text_and_the_player_are_not_ground() {
    let inside = [
        object(1, "", [0.0, 64.0, 160.0, 16.0], ""),
        drawn(2, "", "polyline", "0,0 64,0"),
        object(3, "Mover", [0.0, 0.0, 32.0, 8.0], "path=2"),
        r#"<object id="4" x="9" y="9"><point/></object>"#.into(),
        r#"<object id="5" width="30" height="9"><text>Note</text></object>"#.into(),
        r#"<object id="6" name="Player" x="100" y="40" width="12" height="24"/>"#.into(),
        r#"<object id="7" x="200" width="16" height="16" visible="0"/>"#.into(),
    ];
    assert_eq!(
        all_corners(&level(&objects("ground", &inside.concat()))),
        [box_corners(0.0, 4.0, 10.0, 5.0)]
    );
}

#[test]
fn an_enclosed_room_is_one_mass_and_one_hole() {
    let level = level(&ground(&["#####", "#...#", "#...#", "#####"]));
    assert_eq!(
        all_corners(&level),
        [box_corners(0.0, 0.0, 5.0, 4.0), box_corners(1.0, 1.0, 4.0, 3.0)]
    );
    assert_eq!(level.terrain.iter().map(|o| o.signed_area()).collect::<Vec<_>>(), [20.0, -6.0]);
}

#[test]
fn tiles_layers_chunks_and_objects_merge_into_one_outline() {
    let chunks = r#"<layer name="ground"><data encoding="csv">
        <chunk x="-2" y="1" width="2" height="1">1,1</chunk><chunk x="-4" y="1" width="2" height="1">1,1</chunk></data></layer>"#;
    let block = objects("o", &object(1, "Solid", [24.0, 16.0, 40.0, 16.0], ""));
    let level = level(&format!("{chunks}{}{block}", ground(&["..", "##"])));
    assert_eq!(all_corners(&level), [box_corners(-4.0, 1.0, 4.0, 2.0)]);
}

#[test]
fn tiles_that_touch_at_a_corner_share_that_corner() {
    let corners = all_corners(&level(&ground(&["#.", ".#"]))).concat();
    assert_eq!(corners.iter().filter(|&&corner| corner == [1.0, 1.0]).count(), 2);
}

#[test]
fn each_edge_keeps_its_surface_and_the_nearest_setting_wins() {
    let belt = objects("o", &object(1, "Solid", [64.0, 0.0, 16.0, 16.0], "conveyor=-2"));
    let layer = tiles("ground", "", "", &["#ii#"]);
    let level = level(&format!("<group>{}{layer}{belt}</group>", properties("material=Grass")));
    let floors = level.terrain[0].edges().filter(|(a, b, _)| a.x > b.x);
    let floors: Vec<_> = floors.map(|(a, b, surface)| (a.x - b.x, surface)).collect();
    let (grass, ice) = (Surface::from(Material::Grass), Surface::from(Material::Ice));
    assert_eq!(
        floors,
        [(1.0, Surface { conveyor: -2.0, ..grass }), (1.0, grass), (2.0, ice), (1.0, grass)]
    );
}

#[test]
fn a_fixed_ellipse_is_within_a_fiftieth_of_a_tile() {
    for radius in [0.25, 1.0, 30.0] {
        let side = radius * 32.0;
        let ball =
            format!(r#"<object type="Solid" width="{side}" height="{side}"><ellipse/></object>"#);
        let level = level(&objects("o", &ball));
        let centre = level.frame.point_from_map([radius, radius]);
        for (a, b, _) in level.terrain[0].edges() {
            let errors =
                [a, a.midpoint(b)].map(|point| (f64::from(point.distance(centre)) - radius).abs());
            assert!(errors.iter().all(|&error| error < 0.02), "{errors:?} at radius {radius}");
        }
    }
}

#[test]
fn a_capsule_has_round_ends() {
    let capsule = r#"<object type="Solid" width="96" height="32"><capsule/></object>"#;
    let area = area(&level(&objects("o", capsule)).terrain);
    assert!((area - (8.0 + std::f64::consts::PI)).abs() < 0.05, "{area}");
}

#[test]
fn a_polygon_that_crosses_itself_cuts_no_hole_in_its_neighbour() {
    let bow = drawn(1, "Solid", "polygon", "8,8 56,40 56,8 8,24");
    let level = level(&format!("{}{}", ground(&["####"; 3]), objects("o", &bow)));
    assert_eq!(all_corners(&level), [box_corners(0.0, 0.0, 4.0, 3.0)]);
}

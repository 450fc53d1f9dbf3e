//! Each type of object, from how it is drawn to what it is in play.

use std::f32::consts::{FRAC_PI_2, PI};

use careen::level::{Kind, Level, Material, Motion, Shape, Vector};

use crate::support::*;

const BOX: [f64; 4] = [32.0, -64.0, 32.0, 16.0];

fn with_floor(inside: &str) -> Level {
    level(&(ground(&["####"]) + &objects("o", inside)))
}

fn kind(name: &str, settings: &str) -> Kind {
    with_floor(&object(1, name, BOX, settings)).objects[0].kind.clone()
}

#[test]
fn each_type_has_its_defaults() {
    let expected = [
        ("goal", Kind::Goal),
        ("Check Point", Kind::Checkpoint),
        ("GEM", Kind::Gem),
        ("Hazard", Kind::Hazard { damage: 100.0, motion: None }),
        ("Mover", Kind::Mover(Motion { speed: 3.0, ..Motion::default() })),
        ("see-saw", Kind::Seesaw { mass: 2.0, limit: 30_f32.to_radians() }),
        ("Crate", Kind::Crate { mass: 2.0, hang: None }),
        ("Spring", Kind::Spring { power: 30.0 }),
        ("Switch", Kind::Switch { mass: 0.5, latch: false }),
        ("Water", Kind::Water),
        ("Frost", Kind::Frost),
        ("Rival", Kind::Rival { range: 8.0, damage: 34.0 }),
        ("Sign", Kind::Sign { text: String::new() }),
        ("Waypoint", Kind::Waypoint { order: 0 }),
    ];
    for (name, expected) in expected {
        assert_eq!(kind(name, ""), expected);
    }
}

#[test]
fn each_property_is_read() {
    assert_eq!(kind("Seesaw", "Mass=7;limit=90"), Kind::Seesaw { mass: 7.0, limit: FRAC_PI_2 });
    assert_eq!(kind("Switch", "mass= 2 ;LATCH=True"), Kind::Switch { mass: 2.0, latch: true });
    assert_eq!(kind("Spring", "power=12.5"), Kind::Spring { power: 12.5 });
    assert_eq!(kind("Rival", "range=3;damage=5"), Kind::Rival { range: 3.0, damage: 5.0 });
    assert_eq!(kind("Sign", "text=Hold {down}"), Kind::Sign { text: "Hold {down}".into() });
    assert_eq!(kind("Waypoint", "order=-4"), Kind::Waypoint { order: -4 });
    assert_eq!(kind("Crate", "mass=;hang=0"), Kind::Crate { mass: 2.0, hang: None });
}

#[test]
fn a_mover_is_displaced_as_its_path_is_from_its_first_point() {
    let settings = "path=2;speed=5;wait=1;ease=true;phase=0.25;spin=180;switch=button;one_way=true";
    let turned =
        r#"<object id="2" x="500" y="500" rotation="90"><polyline points="16,16 48,16"/></object>"#;
    let switch = r#"<object id="3" name="button" type="Switch" width="16" height="4"/>"#;
    let level = with_floor(&(object(1, "Mover", BOX, settings) + turned + switch));
    let motion = level.objects[0].kind.motion().unwrap();
    assert!(motion.path[1].abs_diff_eq(Vector::new(0.0, -2.0), 1e-6));
    let path = vec![Vector::ZERO, motion.path[1]];
    let expected =
        Motion { path, looped: false, speed: 5.0, wait: 1.0, ease: true, phase: 0.25, spin: -PI };
    assert_eq!(*motion, expected);
    assert_eq!(extent(&level, &level.objects[0]), [2.0, -4.0, 4.0, -3.0]);
    assert!(level.objects[0].shape.outlines()[0].one_way);
}

#[test]
fn a_hazard_goes_round_a_polygon() {
    let level = with_floor(
        &(object(1, "Hazard", BOX, "path=2") + &drawn(2, "", "polygon", "0,0 16,0 16,16")),
    );
    let motion = level.objects[0].kind.motion().unwrap();
    assert!(motion.looped);
    assert_eq!(motion.path, [Vector::ZERO, Vector::X, Vector::new(1.0, -1.0)]);
}

#[test]
fn an_object_turns_about_its_corner_and_is_placed_by_its_centre() {
    let level = with_floor(
        r#"<object type="Seesaw" x="16" y="-64" width="64" height="16" rotation="90"/>"#,
    );
    let seesaw = &level.objects[0];
    assert_eq!(extent(&level, seesaw), [0.0, -4.0, 1.0, 0.0]);
    assert_eq!(
        (level.frame.point_to_map(seesaw.position), seesaw.angle),
        ([0.5, -2.0], -FRAC_PI_2)
    );
    assert_eq!(seesaw.shape.outlines()[0].points.iter().map(|p| p.x).fold(0.0, f32::max), 2.0);
}

#[test]
fn a_circle_is_round_and_any_other_ellipse_a_polygon() {
    let ellipse = |height| {
        let drawn = format!(
            r#"<object type="Crate" y="-64" width="32" height="{height}"><ellipse/></object>"#
        );
        with_floor(&drawn).objects.remove(0)
    };
    let ball = ellipse(32);
    assert!(matches!(ball.shape, Shape::Circle { radius: 1.0, .. }));
    assert_eq!(ball.kind, Kind::Crate { mass: PI, hang: None });
    assert!((area(ellipse(16).shape.outlines()) - f64::from(FRAC_PI_2)).abs() < 0.03);
}

#[test]
fn whatever_needs_an_area_gets_one_from_a_point_or_a_line() {
    for name in
        ["Goal", "Checkpoint", "Gem", "Hazard", "Mover", "Seesaw", "Crate", "Spring", "Switch"]
    {
        let point = format!(r#"<object type="{name}" x="32" y="-32"><point/></object>"#);
        for drawn in [point, drawn(1, name, "polyline", "0,-32 32,-32 48,-48")] {
            assert!(area(with_floor(&drawn).objects[0].shape.outlines()) > 0.2, "{drawn}");
        }
    }
    let level = with_floor(&drawn(1, "Mover", "polyline", "32,-32 0,-32"));
    assert_eq!(extent(&level, &level.objects[0]), [0.0, -2.0, 2.0, -1.875]);
}

#[test]
fn a_crate_hangs_from_a_point() {
    let level = with_floor(
        &(object(1, "Crate", BOX, "hang=2")
            + r#"<object id="2" x="48" y="-160"><point/></object>"#),
    );
    assert_eq!(
        level.objects[0].kind,
        Kind::Crate { mass: 2.0, hang: Some(level.frame.point_from_map([3.0, -10.0])) }
    );
}

#[test]
fn properties_inherit_from_group_layer_tile_template_and_object_in_turn() {
    let mass = |group: &str, layer: &str, object: &str| {
        let inside = format!(
            "<group>{}{}</group>",
            properties(group),
            objects("o", &(properties(layer) + object))
        );
        match level(&(ground(&["#"]) + &inside)).objects[0].kind {
            Kind::Crate { mass, .. } => mass,
            ref other => panic!("{other:?}"),
        }
    };
    let plain = object(1, "Crate", BOX, "");
    let own = format!(r#"<object template="crate.tx">{}</object>"#, properties("mass=6"));
    let masses = [
        mass("mass=9", "", &plain),
        mass("mass=9", "mass=8", &plain),
        mass("mass=9", "mass=8", r#"<object gid="14"/>"#),
        mass("mass=9", "mass=8", r#"<object template="crate.tx"/>"#),
        mass("mass=9", "mass=8", &own),
    ];
    assert_eq!(masses, [9.0, 8.0, 3.0, 5.0, 6.0]);
    let level = with_floor(r#"<object template="crate.tx" x="16" y="-16"/>"#);
    assert_eq!(
        (&*level.objects[0].name, extent(&level, &level.objects[0])),
        ("box", [1.0, -3.0, 3.0, -1.0])
    );
    assert_eq!(level.objects[0].shape.outlines()[0].surfaces[0].material, Material::Wood);
}

#[test]
fn touching_hazard_and_water_tiles_merge_and_gems_do_not() {
    let level = level(&ground(&["^^^.^.oo", "~~~~~...", "~#~##..#", "~~~....#"]));
    let of = |wanted: fn(&Kind) -> bool| -> Vec<_> {
        level.objects.iter().filter(|o| wanted(&o.kind)).map(|o| extent(&level, o)).collect()
    };
    assert_eq!(
        of(|kind| matches!(kind, Kind::Hazard { .. })),
        [[0., 0., 3., 1.], [4., 0., 5., 1.]]
    );
    assert_eq!(of(|kind| *kind == Kind::Water), [[0., 1., 5., 4.]]);
    assert_eq!(of(|kind| *kind == Kind::Gem), [[6.25, 0.25, 6.75, 0.75], [7.25, 0.25, 7.75, 0.75]]);
    assert_eq!(area(&level.terrain), 5.0);
}

#[test]
fn a_spring_tile_throws_the_way_that_it_is_flipped() {
    let level = level(&ground(&["sv>#"]));
    let ups = level.objects.iter().map(|spring| (spring.pose().rotation * Vector::Y).round());
    assert_eq!(ups.collect::<Vec<_>>(), [Vector::Y, -Vector::Y, Vector::X]);
    let extents: Vec<_> = level.objects.iter().map(|spring| extent(&level, spring)).collect();
    assert_eq!(extents, [[0., 0.5, 1., 1.], [1., 0., 2., 0.5], [2., 0., 2.5, 1.]]);
}

#[test]
fn a_tile_layer_with_a_path_is_one_mover_and_its_spikes_go_with_it() {
    let raft = tiles("raft", "", "path=2;speed=4;spin=10", &["..^", "##i"]);
    let level = level(&(raft + &objects("o", &drawn(2, "", "polyline", "0,0 64,0"))));
    let [raft, spikes] = &level.objects[..] else { panic!("{:?}", level.objects) };
    assert!(level.terrain.is_empty() && matches!(spikes.kind, Kind::Hazard { .. }));
    assert_eq!((&*raft.name, area(raft.shape.outlines())), ("raft", 3.0));
    assert_eq!(raft.kind.motion().unwrap().path, [Vector::ZERO, Vector::new(4.0, 0.0)]);
    assert_eq!((spikes.kind.motion(), spikes.position), (raft.kind.motion(), raft.position));
    assert_eq!(spawn(&level), [1.5, 1.0]);
}

#[test]
fn a_body_among_the_scenery_is_left_out_with_a_warning_and_a_goal_is_not() {
    let loaded =
        load(&(ground(&["#"]) + &objects("foreground", &(object(1, "Crate", BOX, "") + GOAL))));
    assert_eq!(codes(&loaded), ["scenery"]);
    let kinds: Vec<_> = plays(loaded).level.objects.iter().map(|o| o.kind.clone()).collect();
    assert_eq!(kinds, [Kind::Goal]);
}

#[test]
fn objects_with_no_id_or_the_same_id_are_told_apart() {
    let inside = [
        object(7, "Gem", BOX, ""),
        object(7, "", [0.0, 0.0, 64.0, 16.0], ""),
        r#"<object id="7" name="track"><polyline points="0,0 32,0"/></object>"#.into(),
        r#"<object id="7" name="button" type="Switch" width="16" height="4"/>"#.into(),
        object(7, "Mover", BOX, "path=track;switch=button"),
    ]
    .concat();
    for inside in [inside.replace(r#"id="7""#, ""), inside] {
        let level = level(&objects("ground", &inside));
        assert_eq!(all_corners(&level), [box_corners(0.0, 0.0, 4.0, 1.0)]);
        assert_eq!(level.objects[2].fittings.switches(), [1]);
    }
}

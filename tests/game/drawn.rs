//! What a designer draws: outlines, secrets, foregrounds and rivals' art.

use careen::game::paint::Frame;
use careen::level::Vector;

use crate::rig::{Game, Home, WINDOW, map_of, object};

/// The opacity of each textured quad whose box holds this point of the map.
fn art_at(game: &mut Game, point: [f64; 2]) -> Vec<f32> {
    let to_screen = game.app.session().visuals.shot(1.0).to_screen(WINDOW);
    let pixel = to_screen.apply(game.world().level().frame.point_from_map(point));
    let Frame { batches, .. } = game.app.frame_at(1.0);
    let quads = batches
        .iter()
        .filter(|batch| batch.texture.is_some())
        .flat_map(|batch| batch.vertices.chunks(4));
    let holds = |corners: &[Vector]| {
        corners.iter().any(|c| c.cmple(pixel).all()) && corners.iter().any(|c| c.cmpge(pixel).all())
    };
    quads
        .filter(|quad| holds(&quad.iter().map(|v| v.position.into()).collect::<Vec<_>>()))
        .map(|quad| quad[0].color[3])
        .collect()
}

fn floor() -> String {
    object("Solid", [-20.0, 20.0, 80.0, 10.0])
}

fn in_the_valley(map: String) -> String {
    map.replace("<properties>", r#"<properties><property name="chapter" value="valley"/>"#)
}

/// With a tileset of one tile, and `layers` on top.
fn with_art(map: String, layers: &str) -> String {
    let tileset = r#"<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1"><image source="gone.png" width="16" height="16"/></tileset>"#;
    map.replace("</map>", &format!("{tileset}{layers}</map>"))
}

#[test]
fn an_outline_has_its_chapters_rim_which_stops_where_the_ground_does() {
    let (home, map) = (Home::new(), map_of(&[floor(), object("Solid", [6.0, 15.0, 4.0, 0.5])]));
    assert_eq!(art_at(&mut home.play(&map), [4.5, 20.3]).len(), 0);
    let mut game = home.play(&in_the_valley(map));
    assert!(
        !art_at(&mut game, [4.5, 20.3]).is_empty() && !art_at(&mut game, [6.5, 15.3]).is_empty()
    );
    assert_eq!([[4.5, 21.5], [6.1, 15.8]].map(|point| art_at(&mut game, point).len()), [0, 0]);
}

#[test]
fn a_secret_fades_only_while_the_runner_is_inside() {
    let mut game = Home::new()
        .play(&in_the_valley(map_of(&[floor(), object("Secret", [8.0, 14.0, 6.0, 6.0])])));
    for (x, is_seen) in [(5.0, true), (10.0, false), (17.0, true)] {
        game.run_to(x);
        game.wait(30);
        assert_eq!(art_at(&mut game, [10.5, 14.3]).contains(&1.0), is_seen, "at {x}");
    }
}

#[test]
fn foreground_that_hides_the_runner_fades_with_what_touches_it_and_nothing_else() {
    let row = "1,1,1,1,0,1";
    let layer = format!(
        r#"<layer name="foreground" offsetx="128" offsety="272" width="6" height="3"><data encoding="csv">{row},{row},{row}</data></layer>"#
    );
    let mut game = Home::new().play(&with_art(map_of(&[floor()]), &layer));
    assert_eq!(art_at(&mut game, [11.5, 17.5]), [1.0]);
    game.run_to(8.5);
    game.wait(30);
    assert!(art_at(&mut game, [11.5, 17.5])[0] < 0.3);
    assert_eq!(art_at(&mut game, [13.5, 17.5]), [1.0]);
}

#[test]
fn a_rival_with_a_tile_is_drawn_as_that_tile_wherever_it_goes() {
    let rival = r#"<objectgroup name="o"><object type="Rival" gid="1" x="128" y="320" width="16" height="32"/></objectgroup>"#;
    let mut game = Home::new().play(&with_art(map_of(&[floor()]), rival));
    game.hold(careen::game::controls::KeyCode::ArrowDown, 50);
    let (_, rival) = game.world().rivals().next().unwrap();
    let [x, y] = game.world().level().frame.point_to_map(rival.feet);
    assert!(x > 10.0, "{x}");
    assert_eq!([0.1, 1.9, 2.1].map(|up| art_at(&mut game, [x, y - up]).len()), [1, 1, 0]);
}

//! What frames hold, with no window to draw them in.

use careen::game::controls::KeyCode;
use careen::game::paint::Frame;
use careen::game::ui::readout;

use crate::rig::{Home, map_of, object, sprint};

pub fn assert_sound(frame: &Frame) {
    for batch in &frame.batches {
        assert!(batch.indices.iter().all(|&index| (index as usize) < batch.vertices.len()));
        let figures = batch.vertices.iter().flat_map(|v| v.position.iter().chain(&v.color));
        assert!(figures.into_iter().all(|figure| figure.is_finite()));
    }
}

fn vertices(frame: &Frame) -> usize {
    assert_sound(frame);
    frame.batches.iter().map(|batch| batch.vertices.len()).sum()
}

/// The vertices in a plain frame and in one with the overlay.
fn drawn(objects: &[String]) -> [usize; 2] {
    let floor = [object("Solid", [-40.0, 20.0, 80.0, 10.0])];
    let mut game = Home::new().play(&map_of(&[&floor, objects].concat()));
    game.wait(2);
    [false, true].map(|overlay| {
        game.app.show_overlay(overlay);
        vertices(&game.app.frame())
    })
}

#[test]
fn every_type_of_object_shows_in_the_window_and_the_overlay() {
    let [plain, overlaid] = drawn(&[]);
    let kinds = "Goal Checkpoint Gem Hazard OneWay Mover Seesaw Crate Spring Switch Water Frost Rival Sign Waypoint";
    let shapes = ["", "<ellipse/>", r#"<polygon points="0,0 32,0 16,6 32,16 0,16"/>"#, "<point/>"];
    for (kind, shape) in kinds.split(' ').flat_map(|kind| shapes.map(|shape| (kind, shape))) {
        if shape == "<point/>" && ["OneWay", "Water", "Frost"].contains(&kind) {
            continue;
        }
        let with = drawn(&[
            object(kind, [8.0, 18.0, 2.0, 1.0]).replace("/>", &format!(">{shape}</object>"))
        ]);
        assert_eq!(with[0] > plain, kind != "Waypoint", "{kind} {shape}");
        assert!(with[1] - with[0] > overlaid - plain, "{kind} {shape} in the overlay");
    }
}

#[test]
fn what_is_out_of_view_adds_nothing_to_a_frame() {
    let far = |i: u32| {
        object(
            ["Solid", "Hazard", "Water"][i as usize % 3],
            [80.0 + i as f32 * 2.0, 10.0, 1.0, 1.0],
        )
    };
    assert_eq!(drawn(&(0..1500).map(far).collect::<Vec<_>>())[0], drawn(&[far(0)])[0]);
}

#[test]
fn a_huge_object_costs_only_what_is_in_view() {
    for kind in ["Hazard", "Water", "Frost", "Mover", "OneWay", "Spring", "Seesaw"] {
        let [plain, _] = drawn(&[object(kind, [6.0, 14.0, 3000.0, 1.0])]);
        assert!(plain < 30_000, "{kind} takes {plain} vertices");
    }
}

#[test]
fn frames_between_ticks_lie_between_them() {
    let mut game = Home::new().play(&sprint());
    game.hold(KeyCode::ArrowRight, 40);
    let [before, half, after] =
        [0.0, 0.5, 1.0].map(|blend| game.app.session().visuals.shot(blend).centre.x);
    assert!(before < after && (half - (before + after) / 2.0).abs() < 1e-4);
}

#[test]
fn the_ghost_is_drawn_once_it_is_ahead() {
    let home = Home::new();
    home.race().finish();
    let mut game = home.race();
    let mut standing = |frames: u32| {
        game.hold(KeyCode::ArrowUp, frames);
        game.app
            .session()
            .visuals
            .ghosts()
            .next()
            .map(|ghost| ghost.feet.x - game.world().player().feet.x)
    };
    assert!((9.5..11.0).contains(&standing(60).unwrap()));
    assert_eq!(standing(60), None, "it leaves at the goal");
}

#[test]
fn the_overlay_reads_out_state_status_and_contacts_in_users_coordinates() {
    let wet =
        map_of(&[object("Solid", [0.0, 20.0, 30.0, 2.0]), object("Water", [2.0, 19.5, 2.0, 0.5])]);
    let mut game = Home::new().play(&wet);
    game.wait(60);
    let rows = readout::rows(game.app.session());
    let row = |name: &str| rows.iter().find(|row| row.0 == name).map(|row| row.1.as_str()).unwrap();
    assert_eq!([row("state"), row("feet"), row("sensors")], ["idle", "3.00, 20.00", "foot"]);
    assert!(row("status").starts_with("damp") && row("contact").contains("friction"));
}

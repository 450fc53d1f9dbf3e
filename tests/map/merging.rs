//! Properties of merging, on random pieces and on random tiles.

use careen::level::{Bounds, Material, Outline, Surface, Vector};
use careen::map::merge;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{area, ground, level};

const SIDE: usize = 7;

fn winding(outlines: &[Outline], point: Vector) -> i32 {
    let crossing = |(a, b, _): (Vector, Vector, Surface)| {
        let is_left = (b - a).perp_dot(point - a) > 0.0;
        match (a.y <= point.y, b.y <= point.y) {
            (true, false) => i32::from(is_left),
            (false, true) => -i32::from(!is_left),
            _ => 0,
        }
    };
    outlines.iter().flat_map(Outline::edges).map(crossing).sum()
}

/// Just inside and just outside a point of an edge.
fn astride(a: Vector, b: Vector, gap: f32) -> [Vector; 2] {
    [1.0, -1.0].map(|side| a.lerp(b, 0.437) + (b - a).perp().normalize() * gap * side)
}

/// Every edge has solid on its left and air on its right, and no vertex is idle.
fn check_edges(merged: &[Outline]) -> Result<(), TestCaseError> {
    for outline in merged {
        let edges: Vec<_> = outline.edges().collect();
        prop_assert_eq!(edges.len(), outline.points.len());
        for (&(a, b, surface), &(_, c, next)) in edges.iter().zip(edges.iter().cycle().skip(1)) {
            prop_assert_eq!(astride(a, b, 0.01).map(|point| winding(merged, point)), [1, 0]);
            prop_assert!((b - a).perp_dot(c - b) != 0.0 || surface != next, "idle vertex at {b}");
        }
    }
    Ok(())
}

/// A cell's square, or the half of it on one side of a diagonal.
fn piece(index: usize, shape: usize, material: usize) -> Outline {
    let corner = Vector::new((index % SIDE) as f32, (index / SIDE) as f32);
    let mut points =
        Outline::rectangle(Bounds::at(corner).including(corner + 1.0), Surface::default()).points;
    if shape < 4 {
        points.remove(shape);
    }
    Outline::polygon(points, Material::ALL[material].into())
}

fn grid_pieces() -> impl Strategy<Value = Vec<Outline>> {
    let cell = proptest::option::weighted(0.7, (0..10_usize, 0..2_usize));
    prop::collection::vec(cell, SIDE * SIDE).prop_map(|cells| {
        let filled = cells.into_iter().enumerate().filter_map(|(index, cell)| Some((index, cell?)));
        filled.map(|(index, (shape, material))| piece(index, shape, material)).collect()
    })
}

fn triangles() -> impl Strategy<Value = Vec<Outline>> {
    let point = (0.0..8.0_f32, 0.0..8.0_f32).prop_map(|(x, y)| Vector::new(x, y));
    let triangle = prop::collection::vec(point, 3)
        .prop_map(|points| Outline::polygon(points, Surface::default()));
    prop::collection::vec(triangle, 1..8)
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn area_is_kept_and_no_edge_is_inside(pieces in grid_pieces()) {
        let merged = merge(pieces.clone());
        prop_assert_eq!(area(&merged), area(&pieces));
        check_edges(&merged)?;
    }

    #[test]
    fn each_edge_has_the_surface_of_the_piece_behind_it(pieces in grid_pieces()) {
        for (a, b, surface) in merge(pieces.clone()).iter().flat_map(Outline::edges) {
            let [inside, _] = astride(a, b, 0.01);
            let behind = pieces.chunks(1).find(|piece| winding(piece, inside) == 1);
            prop_assert_eq!(behind.map(|piece| piece[0].surfaces[0]), Some(surface));
        }
    }

    #[test]
    fn merging_again_or_in_another_order_changes_nothing(pieces in grid_pieces()) {
        let merged = merge(pieces.clone());
        prop_assert_eq!(&merge(merged.clone()), &merged);
        prop_assert_eq!(&merge(pieces.into_iter().rev().collect()), &merged);
    }

    #[test]
    fn overlapping_shapes_cover_what_they_covered_and_only_once(pieces in triangles()) {
        let merged = merge(pieces.clone());
        for index in 0..400 {
            let point = Vector::new((index % 20) as f32, (index / 20) as f32) * 0.4 + 0.13;
            let near = [Vector::X, Vector::Y, -Vector::X, -Vector::Y].map(|way| winding(&pieces, point + way * 0.004));
            if near.iter().all(|&count| count == winding(&pieces, point)) {
                prop_assert_eq!(winding(&merged, point), near[0].min(1));
            }
        }
    }

    /// Full tiles take a shorter way to the union than other pieces do.
    #[test]
    fn a_tile_layer_merges_as_its_tiles_would_one_by_one(cells in prop::collection::vec(0..6_usize, SIDE * SIDE - 1)) {
        let text: String = cells.iter().map(|&cell| ['.', '.', '#', '#', 'i', '/'][cell]).chain(['#']).collect();
        let rows: Vec<&str> = (0..SIDE).map(|row| &text[row * SIDE..][..SIDE]).collect();
        let level = level(&ground(&rows));
        let shift = level.frame.point_from_map([0.0, SIDE as f64]);
        let pieces = text.chars().enumerate().filter(|&(_, tile)| tile != '.').map(|(index, tile)| {
            let from_below = (SIDE - 1 - index / SIDE) * SIDE + index % SIDE;
            let mut piece = piece(from_below, if tile == '/' { 3 } else { 4 }, if tile == 'i' { 4 } else { 0 });
            piece.points.iter_mut().for_each(|point| *point += shift);
            piece
        });
        prop_assert_eq!(&level.terrain, &merge(pieces.collect()));
        check_edges(&level.terrain)?;
    }
}

#[test]
fn one_way_pieces_merge_with_each_other_and_not_with_solid_ones() {
    let one_way = |index| Outline { one_way: true, ..piece(index, 4, 0) };
    let merged = merge(vec![one_way(0), one_way(1), piece(2, 4, 0)]);
    let found: Vec<_> =
        merged.iter().map(|o| (o.one_way, o.points.len(), o.signed_area())).collect();
    assert_eq!(found, [(false, 4, 1.0), (true, 4, 2.0)]);
}

#[test]
fn where_edges_coincide_the_later_piece_wins() {
    let merged = merge(vec![piece(0, 4, 1), piece(0, 4, 4)]);
    assert_eq!(merged[0].surfaces, [Surface::from(Material::Ice); 4]);
}

#[test]
fn a_slope_of_many_pieces_is_one_edge_though_its_points_are_rounded() {
    let column = |x: f32| {
        let points = [[x, -1.0], [x + 1.0, -1.0], [x + 1.0, (x + 1.0) / 3.0], [x, x / 3.0]];
        Outline::polygon(points.map(Vector::from).into(), Surface::default())
    };
    assert_eq!(merge((0..300).map(|x| column(x as f32)).collect())[0].points.len(), 4);
}

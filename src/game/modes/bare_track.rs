//! A stand-in for a replay's map, once that is gone: the floors that the runner was seen to touch.

use std::sync::Arc;

use super::Project;
use crate::level::{Bounds, Level, Outline, Surface, Vector};
use crate::map::Map;
use crate::replay::{Replay, Sample};

/// Tiles of room round the track, for the camera.
const MARGIN: f32 = 30.0;
/// The track is kept within this many tiles of the origin, whatever a file says.
const FURTHEST: f32 = 1e5;

pub fn map_for(replay: &Replay) -> Map {
    let frame = replay.track().frame();
    let is_near = |sample: &Sample| sample.feet.abs().max_element() < FURTHEST;
    let samples: Vec<Sample> = replay.track().samples(frame).filter(is_near).collect();
    let spawn = samples.first().map_or(Vector::ZERO, |sample| sample.feet);
    let extent =
        samples.iter().map(|sample| sample.feet).fold(Bounds::at(spawn), Bounds::including);
    let Bounds { min, max } = extent.grown(MARGIN);
    // The only thing that collides lies far below, and gives the level its size.
    let base = Outline::rectangle(Bounds { min, max: max.with_y(min.y + 1.0) }, Surface::default());
    let level = Level { frame, spawn, terrain: vec![base], ..Level::default() };

    let stretches =
        samples.chunk_by(|a, b| a.grounded && b.grounded && a.feet.distance(b.feet) < 2.0);
    let floor = |stretch: &[Sample]| {
        let mut points: Vec<Vector> = stretch.iter().map(|s| s.feet - s.normal * 0.1).collect();
        points.dedup_by(|a, b| a.distance(*b) < 0.5);
        (points.len() > 1).then(|| Outline::polyline(points, Surface::default()))
    };
    let mut map = Project::bare(Arc::new(level)).map;
    map.scenery.bare_terrain = stretches.filter_map(floor).collect();
    map
}

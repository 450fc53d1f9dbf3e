//! From a layer to the quads that a camera sees of it.

use std::ops::Range;

use rapier2d::math::Pose;

use super::layers::{Cell, Chunk, Grid, Layer, Owner, Placement, Scenery, Sprite, Tile};
use crate::level::{Bounds, Frame, Vector};
use crate::map::transform::{self, Affine, Size};

/// Copies of a repeating image along one axis. An image of a pixel or two would need millions.
const MAX_REPEATS: i64 = 256;

/// What is looked at, and when.
#[derive(Clone, Copy)]
pub struct Viewpoint<'a> {
    /// What the camera sees. Its centre sets the parallax.
    pub view: Bounds,
    /// The time for animations.
    pub seconds: f64,
    /// Where an object of the level is now, by its index, or `None` if it has gone.
    pub pose_of: &'a dyn Fn(usize) -> Option<Pose>,
}

/// One textured parallelogram.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// An index into [`Scenery::images`].
    pub image: usize,
    /// The left, top, width and height in the image's pixels.
    pub source: [u32; 4],
    /// Where it is drawn.
    pub placement: Placement,
    /// The index of the level's object that it shows.
    pub object: Option<usize>,
}

impl Placement {
    /// The image of the unit square under a transform into users' coordinates.
    pub(in crate::map) fn new(transform: &Affine, frame: Frame) -> Placement {
        let column = |c: usize| [transform[(0, c)], transform[(1, c)]];
        Placement {
            corner: frame.point_from_map(column(2)),
            across: Frame::vector_from_map(column(0)),
            down: Frame::vector_from_map(column(1)),
        }
    }

    /// The upright box round it.
    pub fn bounds(self) -> Bounds {
        let sides = [self.across, self.down, self.across + self.down];
        sides.into_iter().fold(Bounds::at(self.corner), |b, side| b.including(self.corner + side))
    }

    fn shifted(self, by: Vector) -> Placement {
        Placement { corner: self.corner + by, ..self }
    }

    fn moved(self, by: Pose) -> Placement {
        Placement {
            corner: by * self.corner,
            across: by.rotation * self.across,
            down: by.rotation * self.down,
        }
    }
}

impl Scenery {
    /// Calls `emit` for each quad of `layer` that is in view, back to front, with parallax,
    /// repeats, animation and owners' movement applied. A grid costs only its cells in view.
    pub fn draw(&self, layer: &Layer, viewpoint: Viewpoint<'_>, mut emit: impl FnMut(Quad)) {
        let shift = (viewpoint.view.centre() - self.parallax_origin) * (1.0 - layer.parallax);
        let movement = |owner: Option<Owner>| {
            let moved = match owner {
                Some(owner) => (viewpoint.pose_of)(owner.object)? * owner.drawn.inverse(),
                None => Pose::IDENTITY,
            };
            Some(Pose::from_translation(shift) * moved)
        };
        let mut show = |tile: usize, placement: Placement, owner: Option<Owner>| {
            if placement.bounds().overlaps(viewpoint.view) {
                let &Tile { image, source, .. } = self.frame(tile, viewpoint.seconds);
                emit(Quad { image, source, placement, object: owner.map(|owner| owner.object) });
            }
        };
        if let Some(grid) = &layer.grid
            && let Some(movement) = movement(grid.owner)
        {
            let Bounds { min, max } = viewpoint.view;
            let (across, down) = (Vector::X * (max - min), Vector::Y * (max - min));
            let view = Placement { corner: min, across, down }.moved(movement.inverse()).bounds();
            grid.visit(view, |cell, corner| {
                if let Some(tile) = cell.tile() {
                    let placement = self.tiles[tile].placement(cell).shifted(corner);
                    show(tile, placement.moved(movement), grid.owner);
                }
            });
        }
        for &Sprite { tile, placement, owner } in &layer.sprites {
            let Some(placement) = movement(owner).map(|by| placement.moved(by)) else { continue };
            let bounds = placement.bounds();
            let copies = |axis: usize| match layer.repeat[axis] {
                true => repeats(bounds, viewpoint.view, axis),
                false => 0..1,
            };
            for (x, y) in copies(1).flat_map(|y| copies(0).map(move |x| (x, y))) {
                let shift = Vector::new(x as f32, y as f32) * bounds.size();
                show(tile, placement.shifted(shift), owner);
            }
        }
    }

    /// The tile that an animation shows at a time.
    fn frame(&self, tile: usize, seconds: f64) -> &Tile {
        let frames = &self.tiles[tile].frames;
        let total: u64 = frames.iter().map(|&(_, millis)| u64::from(millis)).sum();
        let mut left = (seconds * 1000.0) as u64 % total.max(1);
        for &(frame, millis) in frames {
            match left.checked_sub(millis.into()) {
                Some(rest) => left = rest,
                None => return &self.tiles[frame],
            }
        }
        &self.tiles[tile]
    }
}

/// Which copies of `bounds`, laid side by side along an axis, reach into the view.
fn repeats(bounds: Bounds, view: Bounds, axis: usize) -> Range<i64> {
    let copy = |at: Vector| ((at - bounds.min) / bounds.size())[axis].floor() as i32 as i64;
    copy(view.min)..(copy(view.max) + 1).min(copy(view.min) + MAX_REPEATS)
}

impl Tile {
    /// Where it is drawn, from its cell's bottom left corner.
    fn placement(&self, cell: Cell) -> Placement {
        let size = Size::new(self.size.x.into(), self.size.y.into());
        let flipped = transform::flipped_box(size, cell.flips());
        Placement::new(&flipped, Frame::default()).shifted(self.offset)
    }
}

impl Grid {
    /// Each cell whose tile could reach into `view`, with its bottom left corner, in drawing order.
    fn visit(&self, view: Bounds, mut visit: impl FnMut(Cell, Vector)) {
        let view = view.grown(self.overhang);
        let step = Vector::new(self.cell_size.x, -self.cell_size.y);
        let index = |x: f32, y: f32| {
            ((Vector::new(x, y) - self.corner) / step).floor().to_array().map(|v| v as i32 as i64)
        };
        let ([left, top], [right, bottom]) =
            (index(view.min.x, view.max.y), index(view.max.x, view.min.y));

        let mut runs: Vec<(i64, Range<i64>, &Chunk)> = Vec::new();
        for chunk in &self.chunks {
            let (column, row) = (i64::from(chunk.column), i64::from(chunk.row));
            let columns = left.max(column)..(right + 1).min(column + chunk.width as i64);
            if !columns.is_empty() {
                let rows = top.max(row)..(bottom + 1).min(row + chunk.height() as i64);
                runs.extend(rows.map(|row| (row, columns.clone(), chunk)));
            }
        }
        let [x_sign, y_sign] = self.reversed.map(|reversed| if reversed { -1 } else { 1 });
        runs.sort_by_key(|(row, columns, _)| (row * y_sign, columns.start * x_sign));
        for (row, Range { start, end }, chunk) in runs {
            let first = (row - i64::from(chunk.row)) * chunk.width as i64 - i64::from(chunk.column);
            for n in 0..end - start {
                let column = if self.reversed[0] { end - 1 - n } else { start + n };
                let corner = self.corner + Vector::new(column as f32, (row + 1) as f32) * step;
                visit(chunk.cells[(first + column) as usize], corner);
            }
        }
    }
}

//! Levels built in code, for tests, benchmarks and programs that embed the simulation.

use crate::level::{Bounds, Kind, Level, Motion, Object, Outline, Shape, Surface, Vector, Wire};

/// A level under construction, in the simulation's coordinates: tiles, with y up.
///
/// ```
/// use careen::level::Kind;
/// use careen::map::Sketch;
///
/// let level = Sketch::new()
///     .ground(&[[-5.0, 0.0], [10.0, 0.0], [14.0, 4.0], [20.0, 4.0]])
///     .object(Kind::Goal, [18.0, 4.0, 19.0, 6.0])
///     .build();
/// assert_eq!(level.terrain.len(), 1);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    level: Level,
    surface: Surface,
}

fn bounds([left, bottom, right, top]: [f32; 4]) -> Bounds {
    Bounds::at(Vector::new(left, bottom)).including(Vector::new(right, top))
}

fn vectors(points: &[[f32; 2]]) -> Vec<Vector> {
    points.iter().copied().map(Vector::from).collect()
}

impl Sketch {
    /// Empty, with the spawn at the origin.
    pub fn new() -> Sketch {
        Sketch::default()
    }

    /// Rows of one-tile cells, with the bottom left corner of the last row at the origin.
    ///
    /// `#` is solid, `/` and `\` are 45° floors, `-` is a one-way floor along the cell's top,
    /// `S` the spawn, `G` the goal, `C` a checkpoint, `*` a gem, `^` spikes and `o` a crate.
    /// Blank rows and the indentation that all rows share are dropped.
    pub fn from_text(text: &str) -> Sketch {
        let rows: Vec<&str> = text.lines().filter(|row| !row.trim().is_empty()).collect();
        let indent = rows.iter().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
        let mut sketch = Sketch::new();
        for (y, row) in rows.iter().rev().enumerate() {
            for (x, cell) in row.chars().skip(indent).enumerate() {
                sketch = sketch.cell(cell, x as f32, y as f32);
            }
        }
        sketch
    }

    fn cell(self, cell: char, x: f32, y: f32) -> Sketch {
        let (right, top) = (x + 1.0, y + 1.0);
        let whole = [x, y, right, top];
        match cell {
            '#' => self.block(whole),
            '/' => self.polygon(&[[x, y], [right, y], [right, top]]),
            '\\' => self.polygon(&[[x, y], [right, y], [x, top]]),
            '-' => self.one_way(&[[x, top], [right, top]]),
            'S' => self.spawn(x + 0.5, y),
            'G' => self.object(Kind::Goal, whole),
            'C' => self.object(Kind::Checkpoint, whole),
            '*' => self.object(Kind::Gem, whole),
            '^' => {
                self.object(Kind::Hazard { damage: 100.0, motion: None }, [x, y, right, y + 0.5])
            }
            'o' => self.object(Kind::Crate { mass: 1.0, hang: None }, whole),
            _ => self,
        }
    }

    /// Where the runner's feet start.
    pub fn spawn(mut self, x: f32, y: f32) -> Sketch {
        self.level.spawn = Vector::new(x, y);
        self
    }

    /// The surface of everything that is added from here on.
    pub fn surface(mut self, surface: impl Into<Surface>) -> Sketch {
        self.surface = surface.into();
        self
    }

    /// Terrain, exactly as given.
    pub fn outline(mut self, outline: Outline) -> Sketch {
        self.level.terrain.push(outline);
        self
    }

    /// A solid rectangle: left, bottom, right, top.
    pub fn block(self, sides: [f32; 4]) -> Sketch {
        let outline = Outline::rectangle(bounds(sides), self.surface);
        self.outline(outline)
    }

    /// A solid polygon.
    pub fn polygon(self, points: &[[f32; 2]]) -> Sketch {
        let outline = Outline::polygon(vectors(points), self.surface);
        self.outline(outline)
    }

    /// Solid under a line that goes from left to right, down to 2 below its lowest point.
    pub fn ground(self, profile: &[[f32; 2]]) -> Sketch {
        let (Some(first), Some(last)) = (profile.first(), profile.last()) else { return self };
        let bottom = profile.iter().map(|point| point[1]).fold(f32::INFINITY, f32::min) - 2.0;
        self.polygon(&[profile, &[[last[0], bottom], [first[0], bottom]]].concat())
    }

    /// A line that blocks only from above.
    pub fn one_way(self, points: &[[f32; 2]]) -> Sketch {
        let outline = Outline { one_way: true, ..Outline::polyline(vectors(points), self.surface) };
        self.outline(outline)
    }

    /// A rectangular object: left, bottom, right, top. Objects are numbered from 0 as they are added.
    pub fn object(self, kind: Kind, sides: [f32; 4]) -> Sketch {
        let (area, surface) = (bounds(sides), self.surface);
        self.shaped(kind, area.centre(), Shape::rectangle(area.size(), surface))
    }

    /// A round object.
    pub fn ball(self, kind: Kind, centre: [f32; 2], radius: f32) -> Sketch {
        let surface = self.surface;
        self.shaped(kind, centre.into(), Shape::Circle { radius, surface })
    }

    /// An object of any shape, centred on `position`.
    pub fn shaped(mut self, kind: Kind, position: Vector, shape: Shape) -> Sketch {
        self.level.objects.push(Object::new(kind, position, shape));
        self
    }

    /// A rectangular mover that goes to `shift` and back at `speed`.
    pub fn mover(self, sides: [f32; 4], shift: [f32; 2], speed: f32) -> Sketch {
        let motion = Motion { path: vec![Vector::ZERO, shift.into()], speed, ..Motion::default() };
        self.object(Kind::Mover(motion), sides)
    }

    /// A rope or a bridge.
    pub fn line(self, kind: Kind, points: &[[f32; 2]]) -> Sketch {
        let first = points.first().copied().map(Vector::from).unwrap_or_default();
        let points = vectors(points).into_iter().map(|point| point - first).collect();
        let shape = Shape::Outlines(vec![Outline::polyline(points, self.surface)]);
        self.shaped(kind, first, shape)
    }

    /// A pin with no limit. `motor` is radians a second, counter-clockwise.
    pub fn pin(self, point: [f32; 2], motor: f32) -> Sketch {
        self.shaped(Kind::Pin { limit: None, motor }, point.into(), Shape::Point)
    }

    /// Wires the object that was added last to a switch or a trigger, by its number.
    pub fn wired_to(self, switch: usize) -> Sketch {
        self.with(|object| object.fittings.wire = Some(Wire::to(switch)))
    }

    /// Changes the object that was added last.
    pub fn with(mut self, change: impl FnOnce(&mut Object)) -> Sketch {
        self.level.objects.last_mut().map(change);
        self
    }

    /// Changes the motion of the mover that was added last.
    pub fn with_motion(self, change: impl FnOnce(&mut Motion)) -> Sketch {
        self.with(|object| match &mut object.kind {
            Kind::Mover(motion) | Kind::Hazard { motion: Some(motion), .. } => change(motion),
            _ => {}
        })
    }

    /// Merges the terrain, as a map's is.
    pub fn build(self) -> Level {
        Level { terrain: super::merge(self.level.terrain), ..self.level }
    }
}

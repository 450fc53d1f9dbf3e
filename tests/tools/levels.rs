//! Levels for the solver's tests and its benchmark.

use careen::level::{Kind, Level, Motion, Vector};
use careen::map::Sketch;
use careen::tuning::Tuning;
use fastrand::Rng;

/// A level that is built around one idea.
pub struct Puzzle {
    pub name: &'static str,
    pub level: Level,
    /// Moves that would make the idea needless.
    pub without: &'static [&'static str],
}

pub fn puzzles() -> [Puzzle; 5] {
    let start = || Course::new().flat(8.0);
    let puzzle = |name, course: Course, without| Puzzle { name, level: course.goal(), without };
    [
        puzzle("shaft", start().shaft(24.0, 3.0), &[]),
        puzzle("ferry", start().roof(70.0, 3.5).ferry(60.0, 6.0, 0.3), &[]),
        // A dive and a dodge give the same speed anywhere.
        puzzle("run-up", Course::below_hill(14.0).flat(10.0).gap(44.0), &["dive", "dodge"]),
        puzzle("crushers", start().crushers(8, &mut Rng::with_seed(1)), &[]),
        puzzle("crate", start().crate_door(9.0, 3.0), &[]),
    ]
}

/// Levels that a search which only wanders does not finish.
pub fn trials() -> [Puzzle; 3] {
    let start = || Course::new().flat(8.0);
    let trial = |name, course: Course| Puzzle { name, level: course.goal(), without: &[] };
    [
        trial("chase", Course::new().chase(150.0, 0.85)),
        trial("hurdles", start().hurdles(200.0).ferry(200.0, 4.0, 0.0)),
        trial("wide shaft", start().shaft(70.0, 5.0)),
    ]
}

/// A level of `pieces` random pieces. Each is well within the runner's powers from a standing start,
/// and ends on firm ground, so the whole can be finished.
pub fn generated(seed: u64, pieces: usize) -> Course {
    let mut rng = Rng::with_seed(seed);
    let mut course = Course::new().flat(6.0);
    for _ in 0..pieces {
        let (kind, size, other) = (rng.u8(..13), rng.f32(), rng.f32());
        let between = |low: f32, high: f32| (low + size * (high - low)).round();
        course = match kind {
            0 => course.gap(between(3.0, 10.0)),
            1 => course.step(between(1.0, 5.0)),
            2 => course.step(-between(2.0, 12.0)),
            3 => course.slope(between(6.0, 20.0), (other * 12.0 - 6.0).round()),
            4 => course.shaft(between(9.0, 18.0), 3.0 + other.round()),
            5 => course.tunnel(between(2.0, 6.0)),
            6 => course.ferry(between(18.0, 30.0), 5.0, other),
            7 => course.crushers(between(1.0, 4.0) as usize, &mut rng),
            8 => course.spikes(between(2.0, 6.0)),
            9 => course.spring(between(7.0, 10.0)),
            10 => course.lift(between(10.0, 16.0), other),
            11 => course.crate_door(between(3.0, 8.0), 1.0 + 2.0 * other),
            _ => course.switchback(between(14.0, 24.0)),
        };
        course = course.flat(rng.u8(4..10).into());
    }
    course
}

/// A level that grows to the right, from a pen on its floor.
pub struct Course {
    sketch: Sketch,
    x: f32,
    y: f32,
    objects: usize,
}

/// Walls that no speed gets over.
const TALL: f32 = 45.0;

impl Course {
    fn new() -> Course {
        let sketch = Sketch::new().spawn(2.0, 0.0).block([-1.0, -3.0, 0.0, 8.0]);
        Course { sketch, x: 0.0, y: 0.0, objects: 0 }
    }

    fn below_hill(height: f32) -> Course {
        let hill = [
            [-2.0 * height - 14.0, height],
            [-2.0 * height - 10.0, height],
            [-10.0, 0.0],
            [0.0, 0.0],
        ];
        Course { sketch: Sketch::new().spawn(2.0, 0.0).ground(&hill), ..Course::new() }
    }

    /// `sides` are relative to the pen.
    fn placed(&self, [left, bottom, right, top]: [f32; 4]) -> [f32; 4] {
        [self.x + left, self.y + bottom, self.x + right, self.y + top]
    }

    fn block(self, sides: [f32; 4]) -> Course {
        let sides = self.placed(sides);
        Course { sketch: self.sketch.block(sides), ..self }
    }

    fn object(self, kind: Kind, sides: [f32; 4]) -> Course {
        let sides = self.placed(sides);
        Course { sketch: self.sketch.object(kind, sides), objects: self.objects + 1, ..self }
    }

    fn mover(self, sides: [f32; 4], shift: [f32; 2], motion: Motion) -> Course {
        self.object(Kind::Mover(Motion { path: vec![Vector::ZERO, shift.into()], ..motion }), sides)
    }

    fn moved(self, right: f32, up: f32) -> Course {
        Course { x: self.x + right, y: self.y + up, ..self }
    }

    fn slope(self, length: f32, rise: f32) -> Course {
        let sketch = self.sketch.ground(&[[self.x, self.y], [self.x + length, self.y + rise]]);
        Course { sketch, ..self }.moved(length, rise)
    }

    fn flat(self, length: f32) -> Course {
        self.slope(length, 0.0)
    }

    fn gap(self, width: f32) -> Course {
        self.moved(width, 0.0).flat(6.0)
    }

    fn step(self, rise: f32) -> Course {
        let bottom = rise.min(0.0) - 2.0;
        self.block([-1.0, bottom, 0.0, 0.0]).block([0.0, bottom, 1.0, rise]).moved(1.0, rise)
    }

    /// Solid from `height` upward, so that nothing passes above.
    fn roof(self, length: f32, height: f32) -> Course {
        self.block([0.0, height, length, height + 1.0]).block([0.0, height, 1.0, TALL])
    }

    fn shaft(self, height: f32, width: f32) -> Course {
        self.block([0.0, 2.0, 1.0, height + 4.0]).flat(1.0 + width).step(height)
    }

    fn tunnel(self, length: f32) -> Course {
        self.roof(length, 1.0).flat(length)
    }

    fn ferry(self, width: f32, speed: f32, phase: f32) -> Course {
        let motion = Motion { speed, phase, wait: 0.5, ..Motion::default() };
        self.mover([0.0, -0.5, 3.0, 0.0], [width - 3.0, 0.0], motion).gap(width)
    }

    /// Things to hop and to duck, in the air over the next `length` tiles.
    fn hurdles(self, length: f32) -> Course {
        (1..(length / 10.0) as u32).fold(self, |course, number| {
            let (x, [bottom, top]) =
                (number as f32 * 10.0, if number % 3 == 0 { [1.1, 9.0] } else { [0.1, 1.2] });
            course.object(Kind::Hazard { damage: 100.0, motion: None }, [x, bottom, x + 1.0, top])
        })
    }

    /// A deadly wall follows over low steps, at a `share` of a runner's speed.
    fn chase(self, length: f32, share: f32) -> Course {
        let path = vec![Vector::ZERO, Vector::X * (length + 8.0)];
        let motion = Motion {
            path,
            speed: share * Tuning::default().run_speed,
            wait: 3600.0,
            ..Motion::default()
        };
        let wall = Kind::Hazard { damage: 100.0, motion: Some(motion) };
        let course = self.object(wall, [-12.0, -2.0, -8.0, TALL]);
        (0..(length / 10.0) as u32)
            .fold(course, |course, _| course.flat(9.0).block([0.0, 0.0, 1.0, 1.0]).flat(1.0))
    }

    fn lift(self, height: f32, phase: f32) -> Course {
        let motion = Motion { speed: 5.0, phase, wait: 0.7, ..Motion::default() };
        self.mover([0.0, -0.5, 3.0, 0.0], [0.0, height], motion).moved(3.0, 0.0).step(height)
    }

    /// Pistons, with a place to stand between each two.
    fn crushers(self, count: usize, rng: &mut Rng) -> Course {
        let crusher = |course: Course, _| {
            let motion = Motion { speed: 8.0, wait: 0.5, phase: rng.f32(), ..Motion::default() };
            let course = course.mover([0.0, 3.0, 3.0, 7.0], [0.0, -3.0], motion).flat(3.0);
            course.block([0.0, 3.0, 2.0, 8.0]).flat(2.0)
        };
        (0..count).fold(self.roof(1.0, 3.0).flat(1.0), crusher)
    }

    fn spikes(self, length: f32) -> Course {
        self.object(Kind::Hazard { damage: 100.0, motion: None }, [0.0, 0.0, length, 0.5])
            .flat(length)
    }

    fn spring(self, height: f32) -> Course {
        self.object(Kind::Spring { power: 36.0 }, [0.0, 0.0, 2.0, 0.3]).flat(3.0).step(height)
    }

    /// The door shuts too soon for the runner to press the switch and get there.
    fn crate_door(self, haul: f32, mass: f32) -> Course {
        let course =
            self.object(Kind::Crate { mass, hang: None }, [1.0, 0.0, 2.0, 1.0]).flat(2.0 + haul);
        let switch = course.objects;
        let motion = Motion { speed: 20.0, ..Motion::default() };
        let course = course.object(Kind::Switch { mass: 0.5, latch: false }, [0.0, 0.0, 2.0, 0.2]);
        let course = course.flat(2.0).block([0.0, 0.0, 1.0, 0.7]).flat(16.0);
        let course = course.mover([0.0, 0.0, 1.0, 3.0], [0.0, 3.0], motion);
        Course { sketch: course.sketch.wired_to(switch), ..course }
            .flat(1.0)
            .roof(1.0, 3.0)
            .flat(1.0)
    }

    /// Right, up, back to the left, up, and right again.
    fn switchback(self, length: f32) -> Course {
        let course = self.block([0.0, 3.0, length - 4.0, 4.0]).block([0.0, 3.0, 1.0, 13.0]);
        course.block([5.0, 7.0, length, 8.0]).flat(length).step(8.0)
    }

    pub fn goal(self) -> Level {
        self.flat(4.0).object(Kind::Goal, [0.0, 0.0, 1.0, 3.0]).flat(3.0).sketch.build()
    }

    /// The goal is in a box whose walls are `thickness` thick.
    pub fn sealed_goal(self, thickness: f32) -> Level {
        let (course, far) = (self.flat(20.0), 1.0 + thickness);
        let course = course.block([-thickness, 0.0, 0.0, 3.0]).block([1.0, 0.0, far, 3.0]);
        let course = course.block([-thickness, 3.0, far, 3.0 + thickness]);
        course.object(Kind::Goal, [0.0, 0.0, 1.0, 3.0]).flat(20.0).sketch.build()
    }
}

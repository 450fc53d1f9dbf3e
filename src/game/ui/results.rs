//! How a finished run went, segment by segment.

use crate::game::store::{Medal, Medals, Record, Segment, Split};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub title: String,
    /// Who got the letter, and what they said.
    pub thanks: Option<(Option<String>, String)>,
    pub ticks: u32,
    /// The record as it stood before this run.
    pub best: Option<u32>,
    pub medals: Medals,
    /// Taken, and in the level.
    pub gems: [u32; 2],
    pub deaths: u32,
    pub assisted: bool,
    pub segments: Vec<SegmentResult>,
    /// The time that the best of each segment would make together, with this run's counted.
    pub sum_of_best: Option<u32>,
    /// The medal whose ghost the segments are compared with.
    pub ghost: Option<Medal>,
}

/// One segment of the run, and the ticks that the same one took in others.
#[derive(Clone, Debug, PartialEq)]
pub struct SegmentResult {
    pub name: String,
    pub segment: Segment,
    pub in_best_run: Option<u32>,
    /// The best of it before this run.
    pub best: Option<u32>,
    pub in_ghost: Option<u32>,
}

impl SegmentResult {
    /// The ticks lost to the player's own best of it, and then to the medal's ghost.
    pub fn loss(&self) -> [u32; 2] {
        [self.best, self.in_ghost]
            .map(|other| other.map_or(0, |it| self.segment.ticks.saturating_sub(it)))
    }
}

impl Results {
    pub fn medal(&self) -> Option<Medal> {
        self.medals.won(self.ticks).filter(|_| !self.assisted)
    }

    /// Names the segments of a run through this many checkpoints.
    pub fn numbered(checkpoints: usize) -> impl Fn(usize) -> String {
        move |place| match place {
            _ if place == checkpoints => "To the post box".into(),
            _ => format!("To checkpoint {}", place + 1),
        }
    }

    /// Sets the run with these `splits` beside the record from `before` it and the one `after`.
    pub fn compare(
        &mut self,
        splits: &[Split],
        before: &Record,
        after: &Record,
        name: impl Fn(usize) -> String,
    ) {
        let best = before.run(self.assisted);
        let in_best =
            best.map(|run| Segment::between(&run.splits, Some(run.ticks))).unwrap_or_default();
        let result = |(place, segment): (usize, Segment)| SegmentResult {
            name: name(place),
            in_best_run: segment.time_in(&in_best),
            best: segment.time_in(&before.segments).filter(|_| !self.assisted),
            in_ghost: None,
            segment,
        };
        self.segments = Segment::between(splits, Some(self.ticks))
            .into_iter()
            .enumerate()
            .map(result)
            .collect();
        self.best = best.map(|run| run.ticks);
        self.sum_of_best = after.sum_of_best().filter(|_| !self.assisted);
    }

    pub fn compare_with_ghost(&mut self, medal: Medal, segments: &[Segment]) {
        self.ghost = Some(medal);
        self.segments.iter_mut().for_each(|own| own.in_ghost = own.segment.time_in(segments));
    }

    /// The place of the segment that lost the most time, if any lost some.
    pub fn worst(&self) -> Option<usize> {
        let worst = self.segments.iter().enumerate().max_by_key(|(_, segment)| segment.loss());
        worst.filter(|(_, segment)| segment.loss() != [0; 2]).map(|(place, _)| place)
    }
}

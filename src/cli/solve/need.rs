//! What a failed search with `--without` shows.

use std::fmt;

use serde::Serialize;

use super::place::Place;
use crate::level::Level;
use crate::solve::Need;

#[derive(Serialize)]
pub struct Verdict {
    /// `needed` or `inconclusive`.
    verdict: &'static str,
    /// Where the searches without it stopped.
    stall: Option<Place>,
    reason: String,
}

impl Verdict {
    /// `None` if a way was found. `words` are those of `--without`.
    pub fn new(level: &Level, words: &[String], need: &Need) -> Option<Verdict> {
        let (place, it) = (|point| Place::new(level, point), format!("`{}`", words.join(",")));
        let (verdict, stall, reason) = match *need {
            Need::Unneeded(_) => return None,
            Need::Needed { stall, used, agreeing, searches } => {
                let (stall, used) = (place(stall), place(used));
                let reason = format!(
                    "{agreeing} of {searches} searches without {it} stop at {stall}, and one that uses it at {used} soon gets past"
                );
                ("needed", Some(stall), reason)
            }
            Need::NoWayAtAll => {
                ("inconclusive", None, format!("no way was found with {it} either"))
            }
            Need::Inconclusive { stall } => {
                let stall = place(stall);
                let reason = format!(
                    "the searches stop at {stall}, and it was not shown that {it} is what they lack there; give more --seconds"
                );
                ("inconclusive", Some(stall), reason)
            }
        };
        Some(Verdict { verdict, stall, reason })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.verdict, self.reason)
    }
}

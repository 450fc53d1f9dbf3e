//! Input scripts: each line is a number of ticks, then the buttons held.

use std::fmt;
use std::iter;
use std::str::FromStr;

use crate::input::{Button, Input};

/// The longest script: about 19 days of play.
pub const MAX_SCRIPT_TICKS: u32 = 100_000_000;

/// The input of every tick of a run. It takes memory for each change of input, not for each tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// Each stretch of one input, with the tick before which it ends.
    holds: Vec<(u32, Input)>,
}

/// The first mistake in a script.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ScriptError {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
}

impl Script {
    /// How long it lasts.
    pub fn ticks(&self) -> u32 {
        self.holds.last().map_or(0, |&(end, _)| end)
    }

    /// The input for a world that has played `tick` ticks. No button is held after the end.
    pub fn input(&self, tick: u32) -> Input {
        let index = self.holds.partition_point(|&(end, _)| end <= tick);
        self.holds.get(index).map_or(Input::NONE, |&(_, input)| input)
    }

    /// The input of each tick, to the end.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + '_ {
        self.holds().flat_map(|(ticks, input)| iter::repeat_n(input, ticks as usize))
    }

    /// Each stretch of one input, with its length in ticks.
    pub fn holds(&self) -> impl Iterator<Item = (u32, Input)> + '_ {
        let starts = iter::once(0).chain(self.holds.iter().map(|&(end, _)| end));
        self.holds.iter().zip(starts).map(|(&(end, input), start)| (end - start, input))
    }

    /// Appends `ticks` of `input`.
    pub fn hold(&mut self, ticks: u32, input: Input) {
        let end = self.ticks().saturating_add(ticks);
        match self.holds.last_mut() {
            Some(last) if last.1 == input => last.0 = end,
            _ if ticks > 0 => self.holds.push((end, input)),
            _ => {}
        }
    }

    /// Keeps the first `ticks` ticks.
    pub fn truncate(&mut self, ticks: u32) {
        if ticks < self.ticks() {
            let (start, last) = (ticks.saturating_sub(1), self.input(ticks.saturating_sub(1)));
            self.holds.truncate(self.holds.partition_point(|&(end, _)| end <= start));
            self.hold(ticks - self.ticks(), last);
        }
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let code = line.split('#').next().unwrap_or_default();
        // A byte-order mark turns up in the middle when scripts are joined with `cat`.
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '+' | '\u{feff}');
        let mut words = code.split(is_gap).filter(|word| !word.is_empty());
        let Some(count) = words.next() else {
            return Ok(());
        };
        let ticks = read_ticks(count, MAX_SCRIPT_TICKS - self.ticks())?;
        self.hold(ticks, words.map(read_button).collect::<Result<_, _>>()?);
        Ok(())
    }
}

fn read_ticks(word: &str, most: u32) -> Result<u32, String> {
    if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!(
            "expected a whole number of ticks, then the buttons, as in `30 right jump`, but found {}",
            quoted(word)
        ));
    }
    let ticks = word.parse().ok().filter(|&ticks| ticks <= most);
    ticks.ok_or_else(|| format!("the script is longer than the limit of {MAX_SCRIPT_TICKS} ticks"))
}

fn read_button(word: &str) -> Result<Button, String> {
    fn letters(text: &str) -> impl Iterator<Item = u8> + '_ {
        text.bytes().filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    let found = Button::ALL.into_iter().find(|button| letters(button.name()).eq(letters(word)));
    found.ok_or_else(|| format!("{} is not a button; {}", quoted(word), advice(word)))
}

fn advice(word: &str) -> String {
    let word: String = word.chars().take(QUOTED_CHARS).flat_map(char::to_lowercase).collect();
    let names = Button::ALL.map(Button::name);
    let near = names.iter().find(|name| strsim::osa_distance(name, &word) <= 1);
    match near {
        _ if word.parse::<f64>().is_ok() => "a line has one whole number, at its start".into(),
        _ if word == "dodge" => "write `dodge-left` or `dodge-right`".into(),
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("the buttons are {}", names.join(", ")),
    }
}

const QUOTED_CHARS: usize = 24;

/// Short and printable, even if the file is no script at all.
fn quoted(word: &str) -> String {
    let shown: String = word.chars().take(QUOTED_CHARS).flat_map(char::escape_debug).collect();
    format!("`{shown}`")
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Script, ScriptError> {
        let mut script = Script::default();
        for (index, line) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
            script.read_line(line).map_err(|message| ScriptError { line: index + 1, message })?;
        }
        Ok(script)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (ticks, input) in self.holds() {
            write!(f, "{ticks}")?;
            input.buttons().try_for_each(|button| write!(f, " {}", button.name()))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

impl FromIterator<Input> for Script {
    fn from_iter<I: IntoIterator<Item = Input>>(inputs: I) -> Script {
        let mut script = Script::default();
        inputs.into_iter().for_each(|input| script.hold(1, input));
        script
    }
}

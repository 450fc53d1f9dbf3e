//! The tuning file: TOML with one `key = number` for each figure to change.

use super::{PARAMETERS, Parameter, Tuning};

/// More problems than this are counted and not listed: the file is surely some other kind.
const MOST_PROBLEMS: usize = 20;

/// Everything that is wrong with a tuning file, one problem to a line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TuningError(String);

impl Tuning {
    /// The defaults, overridden by a TOML text. Headings only group keys, and may be anything.
    pub fn from_toml(text: &str) -> Result<Tuning, TuningError> {
        let text = crate::files::tidy_toml(text);
        let table: toml::Table =
            text.parse().map_err(|error| TuningError(format!("{error}").trim_end().into()))?;
        let mut reader = Reader::default();
        reader.read(&table);
        let Reader { tuning, mut problems, .. } = reader;
        if tuning.tap_jump_height > tuning.jump_height {
            problems.push(format!(
                "`tap_jump_height` ({}) is above `jump_height` ({}): lower it too",
                tuning.tap_jump_height, tuning.jump_height
            ));
        }
        if problems.len() > MOST_PROBLEMS {
            let more = problems.split_off(MOST_PROBLEMS).len();
            problems.push(format!("and {more} more problems"));
        }
        if problems.is_empty() { Ok(tuning) } else { Err(TuningError(problems.join("\n"))) }
    }

    /// Holds a tuning that was made in code to the limits of the file.
    pub fn validate(&self) -> Result<(), TuningError> {
        Tuning::from_toml(&self.to_toml().replace("NaN", "nan")).map(drop)
    }

    /// The figures that differ from the defaults, as a text that [`Tuning::from_toml`] reads.
    pub fn to_toml(&self) -> String {
        let defaults = Tuning::default();
        let changed = PARAMETERS
            .iter()
            .filter(|parameter| parameter.value(self) != parameter.value(&defaults));
        changed
            .map(|parameter| format!("{} = {}\n", parameter.name, parameter.value(self)))
            .collect()
    }
}

#[derive(Default)]
struct Reader {
    tuning: Tuning,
    seen: Vec<&'static str>,
    problems: Vec<String>,
}

impl Reader {
    fn read(&mut self, table: &toml::Table) {
        for (key, value) in table {
            if let toml::Value::Table(group) = value {
                self.read(group);
            } else if let Err(problem) = self.set(key, value) {
                self.problems.push(problem);
            }
        }
    }

    fn set(&mut self, key: &str, value: &toml::Value) -> Result<(), String> {
        let parameter = find(key)?;
        let Parameter { name, min, max, .. } = *parameter;
        if self.seen.contains(&name) {
            return Err(format!("`{name}` is set twice"));
        }
        self.seen.push(name);
        let number = match value {
            toml::Value::Integer(number) => Some(*number as f64),
            toml::Value::Float(number) => Some(*number),
            toml::Value::String(text) => text.trim().parse().ok(),
            _ => None,
        };
        let kind = if parameter.whole { "a whole number" } else { "a number" };
        let number = number
            .filter(|number| (min..=max).contains(number))
            .filter(|number| !parameter.whole || number.fract() == 0.0)
            .ok_or_else(|| format!("`{key}` must be {kind} from {min} to {max}, not {value}"))?;
        (parameter.set)(&mut self.tuning, number);
        Ok(())
    }
}

/// Keys match whatever their case, spaces, hyphens or underscores.
fn find(key: &str) -> Result<&'static Parameter, String> {
    let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    let likeness =
        |parameter: &Parameter| strsim::jaro_winkler(&plain(key), &plain(parameter.name));
    let nearest = PARAMETERS.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest {
        Some(parameter) if plain(parameter.name) == plain(key) => Ok(parameter),
        Some(parameter) if likeness(parameter) > 0.8 => {
            Err(format!("unknown key `{key}`: did you mean `{}`?", parameter.name))
        }
        _ => Err(format!("unknown key `{key}`: docs/tuning.md lists the keys")),
    }
}

//! A folder of small maps, and the binary to run on them.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use careen::level::Level;
use serde_json::Value;
use tempfile::TempDir;

/// A map of objects. Each is a type, `[x, y, width, height]` in tiles, and more XML: its
/// attributes, then `>` and its children.
pub fn tmx(objects: &[(&str, [f64; 4], &str)]) -> String {
    let mut text = String::from(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="60" height="30" tilewidth="16" tileheight="16">
<objectgroup id="1" name="things">
"#,
    );
    for (id, (kind, place, rest)) in (1..).zip(objects) {
        let [x, y, width, height] = place.map(|tiles| tiles * 16.0);
        let end = if rest.contains('>') { "</object>" } else { "/>" };
        text += &format!(
            r#"<object id="{id}" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}" {rest}{end}"#
        );
        text += "\n";
    }
    text + "</objectgroup>\n</map>\n"
}

pub const SPAWN: (&str, [f64; 4], &str) = ("Spawn", [2.5, 20.0, 0.0, 0.0], "><point/>");
pub const GOAL: (&str, [f64; 4], &str) = ("Goal", [36.0, 17.0, 1.0, 3.0], "");
pub const FLOOR: (&str, [f64; 4], &str) = ("Solid", [0.0, 20.0, 40.0, 2.0], "");

/// Holding right reaches the goal.
pub fn flat() -> String {
    tmx(&[SPAWN, GOAL, FLOOR])
}

/// A pit of this width lies between the spawn and the goal.
pub fn pit(width: f64) -> String {
    let far = 14.0 + width;
    tmx(&[
        SPAWN,
        ("Solid", [0.0, 20.0, 14.0, 2.0], ""),
        ("Solid", [far, 20.0, 20.0, 2.0], ""),
        ("Checkpoint", [far + 4.0, 10.0, 1.0, 10.0], ""),
        ("Goal", [far + 16.0, 17.0, 1.0, 3.0], ""),
    ])
}

pub fn level(text: &str) -> Arc<Level> {
    let folder = Folder::with(&[("a.tmx", text)]);
    careen::map::load(&folder.path("a.tmx"), &Default::default()).into_map().unwrap().level
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The binary, in this folder, with `words` as its arguments and every stream a pipe.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_careen"));
        command.args(words.split_whitespace()).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn careen(&self, words: &str) -> Ran {
        self.careen_fed(words, "")
    }

    pub fn careen_fed(&self, words: &str, stdin: &str) -> Ran {
        let mut child = self.command(words).spawn().unwrap();
        child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Ran { code: output.status.code().unwrap(), out, err }
    }
}

impl Ran {
    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The last line of JSON, from a command that exited with `code`.
    #[track_caller]
    pub fn json(&self, code: i32) -> Value {
        assert_eq!(self.code, code, "{self:#?}");
        self.lines().pop().unwrap()
    }

    #[track_caller]
    pub fn fails(&self, code: i32, message: &str) {
        assert!(self.code == code && self.err.contains(message), "{self:#?}");
    }

    #[track_caller]
    pub fn says(&self, message: &str) {
        assert!(self.code == 0 && self.out.contains(message), "{self:#?}");
    }
}

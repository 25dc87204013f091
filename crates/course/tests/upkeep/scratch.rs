//! A copy of the workspace, in which a page's changes can be tried.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::diff::Diff;
use crate::page::{Block, Page, root};

/// The copy is built to be run once, so nothing in it is optimised or can be debugged.
const QUICK_BUILD: &str = "
[profile.test]
debug = false
incremental = false

[profile.test.package]
tictactoe-square.opt-level = 0
tictactoe-board.opt-level = 0
tictactoe-engine = { opt-level = 0, debug = false }
";

pub struct Scratch {
    folder: PathBuf,
    /// What each changed file held at first, or `None` if it is new.
    originals: HashMap<PathBuf, Option<String>>,
}

/// What a command printed, and whether it succeeded.
pub struct Report {
    pub has_passed: bool,
    pub text: String,
}

impl Scratch {
    pub fn new(name: &str) -> Scratch {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(folder.join(".cargo")).unwrap();
        fs::write(folder.join(".cargo/config.toml"), QUICK_BUILD).unwrap();
        for part in ["Cargo.lock", "crates", "tests"] {
            copy(&root().join(part), &folder.join(part));
        }

        // The copy shares the target folder, so that no library is built twice.
        // A version of its own keeps Cargo from taking its crates for the real ones.
        let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
        let version = format!("\nversion = \"{}", env!("CARGO_PKG_VERSION"));
        assert_eq!(manifest.matches(&version).count(), 1, "{version}");
        let manifest = manifest.replace(&version, &format!("{version}+{name}"));
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();

        let originals = HashMap::new();
        Scratch { folder, originals }
    }

    /// Makes the changes in a `diff` block of `page`.
    pub fn apply(&mut self, page: &Page, block: &Block) {
        let diff = Diff::parse(&block.body);
        let file = self.folder.join(diff.file);
        let source = fs::read_to_string(&file).ok();
        match diff.apply(source.as_deref().unwrap_or_default()) {
            Ok(changed) => fs::write(&file, changed).unwrap(),
            Err(cause) => panic!("{:?} no longer fits the code.\n{cause}", page.path),
        }
        self.originals.entry(file).or_insert(source);
    }

    /// Takes every change back.
    pub fn restore(&mut self) {
        for (file, original) in self.originals.drain() {
            match original {
                Some(source) => fs::write(file, source).unwrap(),
                None => fs::remove_file(file).unwrap(),
            }
        }
    }

    pub fn cargo(&self, arguments: &str) -> Report {
        cargo_in(&self.folder, arguments)
    }
}

/// Runs Cargo in `folder`, with the target folder that this test was built in.
pub fn cargo_in(folder: &Path, arguments: &str) -> Report {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let output = Command::new(env!("CARGO"))
        .args(["--offline", "--color=never"])
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", target)
        .env("RUST_BACKTRACE", "0")
        .output()
        .unwrap();
    Report {
        has_passed: output.status.success(),
        text: String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned(),
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir(to).unwrap();
        for entry in fs::read_dir(from).unwrap() {
            let name = entry.unwrap().file_name();
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        // Unlike `fs::copy` on some systems, this gives a new date, so Cargo builds it afresh.
        fs::write(to, fs::read(from).unwrap()).unwrap();
    }
}

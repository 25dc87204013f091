//! A copy of the workspace, in which a page's changes can be tried.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use crate::diff::Diff;
use crate::page::{Block, Page, root};

/// The copy is built to be run once, so nothing in it is optimised or can be debugged.
const QUICK_BUILD: &str = "
[profile.test.package]
tictactoe-square = { opt-level = 0, debug = false, incremental = false }
tictactoe-board = { opt-level = 0, debug = false, incremental = false }
tictactoe-player = { opt-level = 0, debug = false, incremental = false }
tictactoe-display = { opt-level = 0, debug = false, incremental = false }
tictactoe-game = { opt-level = 0, debug = false, incremental = false }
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

/// The copy and the real workspace write their programs to the same place, so a test
/// holds this for as long as it builds or runs either.
static SCRATCH: LazyLock<Mutex<Scratch>> = LazyLock::new(|| Mutex::new(Scratch::new("scratch")));

impl Scratch {
    /// Waits for the copy, and gives it with no changes made.
    pub fn take() -> MutexGuard<'static, Scratch> {
        let mut scratch = SCRATCH.lock().unwrap_or_else(PoisonError::into_inner);
        scratch.restore();
        scratch
    }

    fn new(name: &str) -> Scratch {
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
        self.edit(diff.file, |source| match diff.apply(source) {
            Ok(changed) => changed,
            Err(cause) => panic!("{:?} no longer fits the code.\n{cause}", page.path),
        });
    }

    /// Rewrites one file. A new one starts empty.
    pub fn edit(&mut self, path: &str, change: impl FnOnce(&str) -> String) {
        let file = self.folder.join(path);
        let source = fs::read_to_string(&file).ok();
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, change(source.as_deref().unwrap_or_default())).unwrap();
        self.originals.entry(file).or_insert(source);
    }

    /// Writes the sources in `from` to the folder `to`, and gives their texts.
    pub fn copy_in(&mut self, from: &Path, to: &str) -> Vec<String> {
        let mut texts = Vec::new();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let to = format!("{to}/{}", entry.file_name().display());
            if to.ends_with(".rs") || to.ends_with(".toml") {
                texts.push(fs::read_to_string(entry.path()).unwrap());
                self.edit(&to, |_| texts[texts.len() - 1].clone());
            } else if entry.path().is_dir() && !to.ends_with("/target") {
                texts.extend(self.copy_in(&entry.path(), &to));
            }
        }
        texts
    }

    /// Takes every change back, and forgets how far the learner has come.
    pub fn restore(&mut self) {
        fs::remove_file(self.folder.join("crates/course/mine/.progress")).ok();
        for (file, original) in self.originals.drain() {
            match original {
                Some(source) => fs::write(file, source).unwrap(),
                None => fs::remove_file(file).unwrap(),
            }
        }
    }

    /// Builds with no warning, and gives the program that each target has become.
    pub fn build(&self, arguments: &str) -> HashMap<String, PathBuf> {
        let report = self.cargo(&format!(
            "{arguments} --message-format=json-render-diagnostics"
        ));
        assert!(
            report.has_passed && !report.text.contains("warning: "),
            "{}",
            report.text
        );
        let mut programs = HashMap::new();
        for message in report
            .text
            .lines()
            .flat_map(serde_json::from_str::<serde_json::Value>)
        {
            if let Some(name) = message["target"]["name"].as_str()
                && let Some(path) = message["executable"].as_str()
            {
                programs.insert(name.to_owned(), PathBuf::from(path));
            }
        }
        programs
    }

    pub fn cargo(&self, arguments: &str) -> Report {
        cargo_in(&self.folder, arguments)
    }
}

impl Report {
    pub fn of(command: &mut Command) -> Report {
        let output = command.env("RUST_BACKTRACE", "0").output().unwrap();
        Report {
            has_passed: output.status.success(),
            text: String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned(),
        }
    }
}

/// Runs Cargo in `folder`, with the target folder that this test was built in.
pub fn cargo_in(folder: &Path, arguments: &str) -> Report {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    Report::of(
        Command::new(env!("CARGO"))
            .args(["--offline", "--color=never"])
            .args(arguments.split(' '))
            .current_dir(folder)
            .env("CARGO_TARGET_DIR", target),
    )
}

/// Gives a program another name, under which the next build will leave it alone.
pub fn keep_as(name: &str, program: &Path) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_file(&path).ok();
    fs::hard_link(program, &path).unwrap();
    path
}

fn copy(from: &Path, to: &Path) {
    if from.ends_with("target") {
        // Somebody has built step 8 where it lies.
    } else if from.is_dir() {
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

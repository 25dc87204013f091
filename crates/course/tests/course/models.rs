//! The model answers, as Cargo has built them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use course::{Program, STEPS, Step};

use crate::page::root;

/// Step 8 is a workspace of its own, which `tests/upkeep` builds.
pub fn steps_in_one_crate() -> &'static [Step] {
    &STEPS[..STEPS.len() - 1]
}

/// The text of each file of a model answer, with those that it shares, by name.
pub fn files_of(step: &str) -> BTreeMap<String, String> {
    let (folder, mut files) = (
        root().join("crates/course/steps").join(step),
        BTreeMap::new(),
    );
    add_files(&folder, &mut files);
    let main = files["main.rs"].clone();
    for rest in main.split("#[path = \"").skip(1) {
        add_files(&folder.join(rest.split('"').next().unwrap()), &mut files);
    }
    files
}

fn add_files(path: &Path, files: &mut BTreeMap<String, String>) {
    let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    if path.is_dir() && name(path) != "target" {
        for entry in fs::read_dir(path).unwrap() {
            add_files(&entry.unwrap().path(), files);
        }
    } else if name(path).ends_with(".rs") {
        // Each crate has a `lib.rs`.
        let crate_name = path
            .ancestors()
            .nth(2)
            .filter(|_| name(path) == "lib.rs")
            .map(name);
        let key = crate_name.map_or(name(path), |it| it + "/lib.rs");
        files.insert(key, fs::read_to_string(path).unwrap().replace("\r\n", "\n"));
    }
}

/// The name, the old text and the new of each file that differs from the step before. Tests are left out.
pub fn changes_in(step: &str) -> Vec<(String, String, String)> {
    let before = match STEPS.iter().position(|it| it.name == step) {
        Some(index) => STEPS[index - 1].name,
        None => "step7",
    };
    let (mut old, mut changes) = (files_of(before), Vec::new());
    for (name, new) in files_of(step) {
        changes.push((name.clone(), old.remove(&name).unwrap_or_default(), new));
    }
    changes.extend(
        old.into_iter()
            .map(|(name, old)| (name, old, String::new())),
    );
    changes.retain(|(name, old, new)| old != new && name != "tests.rs");
    changes
}

pub fn model(name: &str) -> Program {
    Program::at(match name {
        "step0" => env!("CARGO_BIN_EXE_step0"),
        "step1" => env!("CARGO_BIN_EXE_step1"),
        "step1b" => env!("CARGO_BIN_EXE_step1b"),
        "step2" => env!("CARGO_BIN_EXE_step2"),
        "step2b" => env!("CARGO_BIN_EXE_step2b"),
        "step2c" => env!("CARGO_BIN_EXE_step2c"),
        "step3" => env!("CARGO_BIN_EXE_step3"),
        "step3b" => env!("CARGO_BIN_EXE_step3b"),
        "step4" => env!("CARGO_BIN_EXE_step4"),
        "step5" => env!("CARGO_BIN_EXE_step5"),
        "step5b" => env!("CARGO_BIN_EXE_step5b"),
        "step5c" => env!("CARGO_BIN_EXE_step5c"),
        "step6" => env!("CARGO_BIN_EXE_step6"),
        "step7" => env!("CARGO_BIN_EXE_step7"),
        "ultimate" => env!("CARGO_BIN_EXE_ultimate"),
        _ => panic!("there is no {name}"),
    })
}

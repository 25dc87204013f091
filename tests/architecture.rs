//! The shape that `docs/architecture.md` promises.

use std::fs;
use std::path::{Path, PathBuf};

const CORE: [&str; 5] = ["square", "board", "player", "display", "game"];

/// The five crates are a lesson only while they can be read in an evening or two.
const MAX_CORE_LINES: usize = 4_000;

/// Each library, and the others that it may use. One of `extras` may use the core too.
const GRAPH: [(&str, &str); 15] = [
    ("square", ""),
    ("board", "square"),
    ("player", "square board"),
    ("display", "square board"),
    ("game", "square board player display"),
    ("course", ""),
    ("extras/text", ""),
    ("extras/variants", ""),
    ("extras/engine", "variants"),
    ("extras/tuner", "text variants engine seats tournament"),
    ("extras/skins", "text variants"),
    ("extras/seats", "text variants engine"),
    ("extras/commands", "text variants engine skins seats"),
    ("extras/files", "text variants seats commands"),
    ("extras/tournament", "text variants engine seats files"),
];

/// All that the core may use from outside the workspace.
const CORE_PACKAGES: &str =
    "colored dyn-clone insta proptest rand thiserror unicode-segmentation unicode-width";

fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("crates")
}

/// What the crate's manifest lists, for any platform and any purpose, and under any name.
fn dependencies(name: &str) -> Vec<String> {
    let manifest = fs::read_to_string(crates().join(name).join("Cargo.toml")).unwrap();
    let manifest: toml::Value = toml::from_str(&manifest).unwrap();
    let targets = manifest.get("target").and_then(toml::Value::as_table);
    let sections = targets.into_iter().flat_map(|table| table.values());
    let kinds = ["dependencies", "dev-dependencies", "build-dependencies"];
    let tables = sections
        .chain([&manifest])
        .flat_map(|section| kinds.map(|kind| section.get(kind)?.as_table()));
    let package = |(key, entry): (&String, &toml::Value)| {
        let package = entry.get("package").and_then(toml::Value::as_str);
        package
            .unwrap_or(key)
            .trim_start_matches("tictactoe-")
            .to_owned()
    };
    tables.flatten().flatten().map(package).collect()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

/// Each source file of the core, as a path from `crates`, and its text without any tests.
fn core_sources() -> Vec<(String, String)> {
    let files = CORE.into_iter().flat_map(|name| {
        let files = names_in(&crates().join(name).join("src")).into_iter();
        files.map(move |file| format!("{name}/src/{file}"))
    });
    let read = |file: String| {
        let text = fs::read_to_string(crates().join(&file)).unwrap();
        (file, text.split("\n#[cfg(").next().unwrap().to_owned())
    };
    files.map(read).collect()
}

#[test]
fn the_folder_of_crates_shows_the_five_first() {
    let expected = "README.md board course display extras game player square";
    assert_eq!(names_in(&crates()).join(" "), expected);
    for name in names_in(&crates().join("extras")) {
        let is_listed = GRAPH
            .iter()
            .any(|(path, _)| *path == format!("extras/{name}"));
        assert!(is_listed || name == "cli", "{name} is not in the graph");
    }
}

#[test]
fn no_crate_uses_one_that_the_graph_forbids() {
    let lists = |list: &str, name: &str| list.split(' ').any(|listed| listed == name);
    for (path, allowed) in GRAPH {
        for used in dependencies(path) {
            let is_ours = GRAPH
                .iter()
                .any(|(path, _)| path.trim_start_matches("extras/") == used);
            let is_allowed = match is_ours {
                true => {
                    lists(allowed, &used) || (path.starts_with("extras") && CORE.contains(&&*used))
                }
                false => !CORE.contains(&path) || lists(CORE_PACKAGES, &used),
            };
            assert!(is_allowed, "{path} must not use {used}");
        }
    }
}

#[test]
fn the_core_names_no_variant_but_the_standard_one() {
    let ours = variants::Known::ALL[1..].iter().map(ToString::to_string);
    let others = [
        "misère",
        "vanish",
        "gomoku",
        "renju",
        "connect4",
        "small_board",
        "small board",
    ];
    let words = Vec::from_iter(ours.chain(others.map(String::from)));
    for (file, text) in core_sources() {
        for word in &words {
            let text = text.to_lowercase().replace("exactly", "");
            assert!(!text.contains(word), "{file} says {word}");
        }
    }
}

#[test]
fn the_core_is_small_and_the_tour_reads_every_file_of_it() {
    let tour = fs::read_to_string(crates().join("../docs/tour.md")).unwrap();
    let mut lines = 0;
    for (file, text) in core_sources() {
        assert!(
            tour.contains(&format!("](../crates/{file})")),
            "the tour skips {file}"
        );
        lines += text.lines().count();
    }
    assert!(lines <= MAX_CORE_LINES, "the core has {lines} lines");
}

//! Each lesson agrees with its model answer.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use course::{CAPSTONE, STEPS};
use similar::TextDiff;

use crate::models::{changes_in, files_of, steps_in_one_crate};
use crate::page::{Page, root};

/// Each struct, enum and trait, with the text of its definition and of its `impl` blocks.
fn types_in(source: &str) -> BTreeMap<String, String> {
    let mut types: BTreeMap<String, String> = BTreeMap::new();
    let mut current = String::new();
    for line in source.lines() {
        let words: Vec<&str> = line
            .trim_start_matches("pub ")
            .split([' ', ';', ':'])
            .collect();
        match words[..] {
            ["struct" | "enum" | "trait", name, ..] | ["impl", .., name, "{" | "{}"] => {
                current = name.to_owned();
            }
            _ => {}
        }
        if !current.is_empty() {
            *types.entry(current.clone()).or_default() += line;
        }
        if !line.starts_with(' ') && line.ends_with(['}', ';']) {
            current.clear();
        }
    }
    types
}

#[test]
fn each_diagram_shows_real_types_and_marks_just_those_that_are_new() {
    let mut before: BTreeMap<String, String> = BTreeMap::new();
    for step in steps_in_one_crate() {
        let types = types_in(&String::from_iter(files_of(step.name).into_values()));
        let code_of = |name: &str| match types.get(name) {
            Some(code) => code,
            None => panic!("{} has no {name}", step.name),
        };
        let blocks = Page::read(root().join(step.page())).blocks();
        let diagram = blocks.iter().find(|block| block.language == "mermaid");
        let diagram = &diagram.expect(step.name).body;
        assert!(
            diagram.contains("(new)") || diagram.contains("(changed)"),
            "{}",
            step.name
        );

        let mut marked = BTreeSet::new();
        for line in diagram.lines() {
            let line = line.trim();
            let has = |name, part: &str| {
                assert!(
                    code_of(name).contains(part),
                    "{} is wrong at {line}",
                    step.name
                );
            };
            match line.split([' ', '[']).collect::<Vec<_>>()[..] {
                ["classDiagram"] | ["direction", _] => {}
                ["class", name, _, "(new)\"]"] => {
                    marked.insert(name);
                }
                ["class", name, _, "(changed)\"]"] => {
                    let has_changed = before.get(name).is_some_and(|old| old != code_of(name));
                    assert!(has_changed, "{} is wrong at {line}", step.name);
                }
                ["style", name, _] => assert!(marked.contains(name), "{line}"),
                ["<<trait>>", name] => has(name, &format!("trait {name}")),
                ["<<enum>>", name] => has(name, &format!("enum {name}")),
                [name, ":", member] => match member.strip_suffix("()") {
                    Some(method) => has(name, &format!("fn {method}(")),
                    None => has(name, &format!(" {member}")),
                },
                [role, "<|..", name] => has(name, &format!("impl {role} for {name}")),
                [from, "*--" | "..>", to, ..] => {
                    code_of(to);
                    has(from, to);
                }
                _ => panic!("nothing checks {line} in {}", step.name),
            }
        }
        let mut new: BTreeSet<&str> = types.keys().map(String::as_str).collect();
        // The flags are not part of the design.
        new.retain(|name| !before.contains_key(*name) && !name.starts_with("Flag"));
        assert_eq!(marked, new, "{}", step.name);
        before = types;
    }
}

#[test]
fn each_lesson_names_every_file_that_its_step_changes() {
    for step in steps_in_one_crate() {
        let page = Page::read(root().join(step.page()));
        for file in fs::read_dir(root().join("crates/course/steps").join(step.name)).unwrap() {
            let link = format!(
                "steps/{}/{})",
                step.name,
                file.unwrap().file_name().display()
            );
            assert!(
                page.text.contains(&link),
                "{:?} does not link {link}",
                page.path
            );
        }
    }
}

#[test]
fn each_step_has_its_diff_from_the_last() {
    // How our steps share their files is no part of any lesson.
    let own = |text: &str| {
        let is_plumbing = |line: &str| {
            [
                "#[path",
                "// New or",
                "// Unchanged",
                "mod ",
                "#[cfg(test)]",
            ]
            .iter()
            .any(|it| line.starts_with(it))
        };
        let lines = text.split_inclusive('\n').filter(|it| !is_plumbing(it));
        String::from_iter(lines)
            .replace("\n\n\n\n", "\n\n")
            .replace("\n\n\n", "\n\n")
    };
    for step in STEPS[1..].iter().chain([&CAPSTONE]) {
        let mut fresh = String::new();
        for (name, old, new) in changes_in(step.name) {
            let (old, new) = (own(&old), own(&new));
            let diff = TextDiff::from_lines(&old, &new);
            fresh += &diff
                .unified_diff()
                .context_radius(2)
                .header(&name, &name)
                .to_string();
        }
        let link = format!("diffs/{}.diff", step.name);
        let path = root().join("docs/course").join(&link);
        if env::var_os("UPDATE_DOCS").is_some() {
            fs::write(&path, &fresh).unwrap();
        }
        assert!(
            Page::read(path).text == fresh,
            "{link} is behind the code; set UPDATE_DOCS"
        );
        assert!(
            Page::read(root().join(step.page())).text.contains(&link),
            "{link}"
        );
    }
}

#[test]
fn a_lesson_shows_the_loop_if_it_has_changed() {
    let the_loop = |game: &str| {
        game.split("pub fn play")
            .nth(1)
            .and_then(|it| it.split("\n    }").next())
            .map(str::to_owned)
    };
    for step in &steps_in_one_crate()[1..] {
        let mut changes = changes_in(step.name).into_iter();
        let has_changed =
            changes.any(|(name, old, new)| name == "game.rs" && the_loop(&old) != the_loop(&new));
        let quote = format!("quote: {}/game.rs | pub fn play", step.name);
        let is_shown = Page::read(root().join(step.page())).text.contains(&quote);
        assert_eq!(is_shown, has_changed, "{}", step.name);
    }
}

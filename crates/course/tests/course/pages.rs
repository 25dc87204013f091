//! Keeps the code and the games in the lessons equal to the real ones.
//!
//! A comment on the line before a block says where the block comes from:
//!
//! - `quote: FILE | START | START` is the items of `crates/course/steps/FILE`
//!   whose first lines start in those ways.
//! - `file: FILE` is the whole of such a file.
//! - `touched: NAME` is the files that a step, or the solution of an exercise, changes.
//! - `play: COMMAND | TYPED | N` is the last N lines of that game.
//! - `error: STEP CODE` is left to `tests/upkeep`.
//!
//! `UPDATE_DOCS=1 cargo test --test course` rewrites them.

use std::fs;

use crate::models::{changes_in, model};
use crate::page::{Page, root};

fn pages() -> Vec<Page> {
    let mut pages = Page::all_in("docs/course");
    pages.extend(Page::all_in("docs/course/solutions"));
    pages
}

/// The item of `file` whose first line begins with `start`, and what is written above it.
fn item(file: &str, start: &str) -> String {
    let source = fs::read_to_string(root().join("crates/course/steps").join(file))
        .unwrap()
        .replace("\r\n", "\n");
    let lines: Vec<&str> = source.lines().collect();
    let is_start = |index: &usize| lines[*index].trim_start().starts_with(start);
    let found: Vec<usize> = (0..lines.len()).filter(is_start).collect();
    let [first] = found[..] else {
        panic!(
            "a lesson quotes `{start}`, which starts {} lines of {file}",
            found.len()
        );
    };
    let indent = &lines[first][..lines[first].len() - lines[first].trim_start().len()];
    let outdented = |index: usize| lines[index].strip_prefix(indent).unwrap_or_default();

    let mut top = first;
    while top > 0 && outdented(top - 1).starts_with(['/', '#']) {
        top -= 1;
    }
    let mut last = first;
    while outdented(last).starts_with(' ') || !outdented(last).ends_with([';', '}']) {
        last += 1;
    }
    (top..=last)
        .flat_map(|index| [outdented(index), "\n"])
        .collect()
}

fn touched_by(name: &str) -> Vec<String> {
    if !name.starts_with("exercise") {
        return changes_in(name).into_iter().map(|it| it.0).collect();
    }
    let solution = Page::read(root().join(format!("docs/course/solutions/{name}.md")));
    let paths = solution.text.lines().filter(|it| it.starts_with("+++ "));
    paths
        .map(|it| it.rsplit('/').next().unwrap().to_owned())
        .collect()
}

/// What a block with this comment should hold.
fn real(comment: &str) -> Option<String> {
    let (kind, rest) = comment.split_once(": ")?;
    let parts: Vec<&str> = rest.split('|').map(str::trim).collect();
    match (kind, &parts[..]) {
        ("quote", [file, starts @ ..]) => {
            let items: Vec<String> = starts.iter().map(|start| item(file, start)).collect();
            let are_statements = starts[0].starts_with("let ");
            Some(items.join(if are_statements { "" } else { "\n" }))
        }
        ("file", [file]) => Some(Page::read(root().join("crates/course/steps").join(file)).text),
        ("touched", [name]) => {
            let files = touched_by(name);
            Some(format!(
                "Ours touched {}: {}\n",
                files.len(),
                files.join(", ")
            ))
        }
        ("play", [command, typed, count]) => {
            let (name, flags) = command.split_once(' ').unwrap_or((command, ""));
            let screen = model(name).run(flags, typed).unwrap();
            let lines: Vec<&str> = screen.text().lines().map(str::trim_end).collect();
            let first = lines.len().saturating_sub(count.parse().unwrap());
            Some(lines[first..].join("\n") + "\n")
        }
        ("error", _) => None,
        _ => panic!("`{comment}` is of no kind that is listed above"),
    }
}

#[test]
fn every_quote_and_game_is_real() {
    for page in pages() {
        let mut fresh = Vec::new();
        for block in page.blocks() {
            let needs_a_source = block.language == "rust" || block.language == "text";
            let has_a_source = block.comment.contains(": ");
            assert!(
                has_a_source || !needs_a_source,
                "nothing checks\n{}",
                block.body
            );
            if let Some(body) = real(&block.comment) {
                fresh.push((block, body));
            }
        }
        if page.update(&fresh) {
            continue;
        }
        for (block, body) in fresh {
            assert!(
                block.body == body,
                "{:?} is behind the code at `{}`.\n\
                 `UPDATE_DOCS=1 cargo test --test course` brings the page up to date.",
                page.path,
                block.comment
            );
        }
    }
}

#[test]
fn every_link_between_files_leads_somewhere() {
    let others = ["docs/exercises.md", "docs/tour.md"].map(|path| Page::read(root().join(path)));
    for page in pages().into_iter().chain(others) {
        for rest in page.text.split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            let is_there = target.is_empty()
                || target.starts_with("http")
                || page.path.with_file_name(target).exists();
            assert!(is_there, "{:?} links to {target}", page.path);
        }
    }
}

#[test]
fn every_name_of_the_real_game_that_a_page_links_is_in_its_file() {
    for path in ["docs/course/bridge.md", "docs/course/challenges.md"] {
        assert_links_define_their_names(&Page::read(root().join(path)));
    }
}

fn assert_links_define_their_names(page: &Page) {
    let links = page.text.split("[`").skip(1);
    let links: Vec<_> = links.filter_map(|rest| rest.split_once("`](")).collect();
    assert!(!links.is_empty());
    for (name, rest) in links {
        let (target, _) = rest.split_once(')').unwrap();
        if target.starts_with("http") {
            continue;
        }
        let source = fs::read_to_string(page.path.with_file_name(target)).unwrap();
        let words: Vec<&str> = source
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .collect();
        let name = name.rsplit("::").next().unwrap();
        let defines =
            |pair: &[&str]| ["struct", "enum", "trait", "fn"].contains(&pair[0]) && pair[1] == name;
        assert!(
            words.windows(2).any(defines),
            "{target} does not define {name}"
        );
    }
}

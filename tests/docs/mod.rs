//! Keeps the README and `docs/` true. `UPDATE_DOCS=1 cargo test docs::` draws their pictures again.

// The pages' commands use bash and the GNU tools.
#[cfg(target_os = "linux")]
mod pictures;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::sandbox::{Sandbox, output};

const PICTURED_GAME: &str = "--size 7x5 --win 4 --skin boxes --seed 3 --color always \
    --player human:Ada --player medium:Computer";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let docs = ["docs", "docs/engine"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root().join(folder)).unwrap())
        .map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    pages.chain([root().join("README.md")]).collect()
}

/// The words that open a span of code in `page`, such as `--size` in "`--size WxH`".
fn documented_words(page: &str) -> BTreeSet<String> {
    let text = fs::read_to_string(root().join("docs").join(page)).unwrap();
    let spans = text
        .lines()
        .flat_map(|line| line.split('`').skip(1).step_by(2));
    let words = spans.filter_map(|span| span.split(' ').next());
    words.map(str::to_owned).collect()
}

#[track_caller]
fn keep_current(file: &Path, fresh: &str) {
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(file, fresh).unwrap();
    }
    let old = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
    let difference = old
        .lines()
        .zip(fresh.lines())
        .find(|(old, fresh)| old != fresh);
    assert!(
        old == fresh,
        "{file:?} is out of date at {difference:?}; run UPDATE_DOCS=1 cargo test docs::"
    );
}

#[test]
fn the_colour_picture_is_the_end_of_a_real_game() {
    let transcript = Sandbox::new().run(PICTURED_GAME, "d3;c3;c4;e2;b5;n").ok();
    let lines: Vec<&str> = transcript.lines().collect();
    let end = lines[lines.len() - 19..].join("\n");
    keep_current(
        &root().join("docs/game.svg"),
        &anstyle_svg::Term::new().min_width_px(480).render_svg(&end),
    );
}

#[test]
fn every_link_between_files_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(
                page.with_file_name(target).exists(),
                "{page:?} links to {target}"
            );
        }
    }
}

/// At its prompt zsh does not know comments, and passes their words to the command.
#[test]
fn no_command_to_paste_ends_in_a_comment() {
    let more = ["crates/README.md", "docs/course/README.md"].map(|page| root().join(page));
    for page in pages().into_iter().chain(more) {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```sh").skip(1) {
            let commands = block.split("```").next().unwrap();
            assert!(!commands.contains(" # "), "{page:?}: {commands}");
        }
    }
}

#[test]
fn the_manual_covers_every_flag() {
    let help_of = |task: &str| match task {
        "" => output("--help-all", ""),
        _ => output(&format!("{task} --help"), ""),
    };
    let overview = help_of("");
    let listed = overview.lines().skip_while(|line| *line != "Commands:");
    let listed = listed.skip(1).take_while(|line| !line.is_empty());
    let tasks = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let tasks: Vec<&str> = tasks.filter(|task| !["", "help"].contains(task)).collect();
    assert!(tasks.contains(&"puzzle") && tasks.contains(&"completions"));

    for task in tasks.into_iter().chain([""]) {
        let mut documented = documented_words("playing.md");
        match task {
            "skins" => documented.extend(documented_words("skins.md")),
            "puzzle" => documented.extend(documented_words("puzzles.md")),
            "tournament" => documented.extend(documented_words("tournaments.md")),
            _ => {}
        }
        let help = help_of(task);
        let words = help.split(|c: char| !c.is_alphanumeric() && c != '-');
        for flag in words.filter(|word| word.starts_with("--")) {
            assert!(documented.contains(flag), "the manual lacks {task} {flag}");
        }
    }
}

#[test]
fn the_manual_covers_every_command() {
    let documented = documented_words("playing.md");
    for word in commands::usage::words() {
        assert!(documented.contains(word), "{word}");
    }
}

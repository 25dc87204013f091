//! Keeps the pictures in the README and `docs/` equal to real output.
//!
//! A fenced block is checked if a comment `<!-- output: COMMAND -->` stands on
//! the line before it, or if it is a `console` block, whose commands follow a
//! `$`.
//!
//! A command must succeed, unless it shows a refusal: then it must print a line
//! that starts with `error:`, and exit with status 2.

use std::path::Path;
use std::{env, fs};

use super::{keep_current, pages};
use crate::sandbox::{Run, Sandbox};

/// What `command` prints on both streams, with no spaces at the ends of lines.
fn shell(sandbox: &Sandbox, command: &str) -> String {
    let binary = Path::new(env!("CARGO_BIN_EXE_tictactoe")).parent().unwrap();
    let path = format!("{}:{}", binary.display(), env::var("PATH").unwrap());
    let mut bash = sandbox.isolated("bash");
    bash.env("PATH", path)
        .env_remove("XDG_CONFIG_HOME")
        .args(["-e", "-o", "pipefail", "-c"])
        .arg(format!("exec 2>&1; {command}"));
    let run = Run::of(&mut bash, "");
    let is_refusal = run.out.lines().any(|line| line.starts_with("error:"));
    let expected = if is_refusal { 2 } else { 0 };
    assert_eq!(run.status, Some(expected), "{command}\n{}", run.out);
    let lines = run.out.lines();
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// `page`, with every checked block made afresh. Its commands share one folder.
fn refreshed(page: &str) -> String {
    let sandbox = Sandbox::new();
    let (mut lines, mut fresh, mut hidden) = (page.lines(), String::new(), None);
    while let Some(line) = lines.next() {
        fresh.extend([line, "\n"]);
        let block = lines.by_ref().take_while(|&line| line != "```");
        if let Some(command) = hidden.take() {
            block.for_each(drop);
            fresh.extend([&shell(&sandbox, command), "```\n"]);
        } else if line == "```console" {
            for command in block.filter_map(|line| line.strip_prefix("$ ")) {
                fresh.extend(["$ ", command, "\n", &shell(&sandbox, command)]);
            }
            fresh += "```\n";
        } else {
            hidden = line
                .strip_prefix("<!-- output: ")
                .and_then(|rest| rest.strip_suffix(" -->"));
        }
    }
    fresh
}

#[test]
fn every_picture_is_real_output() {
    for page in pages() {
        keep_current(&page, &refreshed(&fs::read_to_string(&page).unwrap()));
    }
}

#[test]
#[should_panic(expected = "false | cat")]
fn a_command_that_fails_is_no_picture() {
    refreshed("```console\n$ false | cat\n```\n");
}

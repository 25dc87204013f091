//! Keeps the compiler errors in the lessons real.
//!
//! A block after the comment `error: STEP CODE` shows what the `diff` before it
//! does to that step. The compiler's wording changes from one release to the
//! next, so only the error's code and the line that it points at must agree.
//! `UPDATE_DOCS=1 cargo test --test upkeep errors` takes the wording afresh.

use crate::page::Page;
use crate::scratch::Scratch;

/// The code of an error, and the file and line that it points at.
fn gist(error: &str) -> Option<(&str, &str)> {
    let (code, _) = error.strip_prefix("error[")?.split_once(']')?;
    let (_, place) = error.lines().nth(1)?.split_once("--> ")?;
    let (file_and_line, _column) = place.rsplit_once(':')?;
    Some((code, file_and_line))
}

/// Each error in what the compiler printed, without the advice that follows it.
fn errors_in(printed: &str) -> Vec<String> {
    let mut errors = Vec::new();
    for (start, _) in printed.match_indices("error[") {
        let is_its_own = |line: &&str| !line.is_empty() && !line.starts_with(['h', 'n']);
        let lines = printed[start..].lines().take_while(is_its_own);
        let error = lines.collect::<Vec<_>>().join("\n");
        errors.push(error.trim_end_matches([' ', '|', '\n']).to_owned() + "\n");
    }
    errors
}

#[test]
fn every_compiler_error_is_real() {
    let mut scratch = Scratch::take();
    let mut count = 0;
    for page in Page::all_in("docs/course") {
        let mut fresh = Vec::new();
        let mut stale = Vec::new();
        for block in page.blocks() {
            if block.language == "diff" {
                scratch.apply(&page, &block);
            }
            let Some(wanted) = block.comment.strip_prefix("error: ") else {
                continue;
            };
            let (step, code) = wanted.split_once(' ').unwrap();
            let arguments = match step {
                "step8" => "check --manifest-path crates/course/steps/step8/Cargo.toml".to_owned(),
                _ => format!("build --bin {step}"),
            };
            let printed = scratch.cargo(&arguments).text;
            scratch.restore();

            let mut errors = errors_in(&printed);
            errors.retain(|error| gist(error).is_some_and(|(found, _)| found == code));
            assert!(
                !errors.is_empty(),
                "{:?}: no {code} in\n{printed}",
                page.path
            );
            if !errors.iter().any(|error| gist(error) == gist(&block.body)) {
                stale.push(printed);
            }
            fresh.push((block, errors.remove(0)));
        }
        count += fresh.len();
        assert!(
            page.update(&fresh) || stale.is_empty(),
            "{:?} points at the wrong line. Run UPDATE_DOCS=1 cargo test --test upkeep errors\n{}",
            page.path,
            stale.join("\n")
        );
    }
    assert!(count > 0);
}

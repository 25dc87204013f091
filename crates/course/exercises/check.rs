//! What the checks of exercises 1 to 8 share.

#[path = "../tests/course/run.rs"]
mod run;

/// Plays `command` with each word of `typed` as a line, and fails with the
/// whole game on show unless the screen `is_right`.
pub fn check(command: &str, typed: &str, wanted: &str, is_right: impl Fn(&str) -> bool) {
    let screen = run::play(command, typed);
    assert!(
        is_right(&screen),
        "\n$ {command}\n{screen}\n\
         Not yet: {wanted}\n\
         Above is what happened, with this to type: {typed}\n\
         There is a hint in docs/exercises.md.\n"
    );
}

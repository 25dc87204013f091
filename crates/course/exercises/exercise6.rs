//! Checks exercise 6 of `docs/exercises.md`.

mod check;

use check::check;

#[test]
fn any_skin_can_be_ruled() {
    let classic = " 1 | 2 | 3\n---+---+---\n 4 | 5 | 6\n---+---+---\n 7 | 8 | 9\n";
    let compact = "1 2 3\n4 5 6\n7 8 9\n";
    let rule = "=".repeat(20) + "\n";
    for (name, picture) in [
        ("ruled-compact", format!("{rule}{compact}{rule}")),
        ("ruled-classic", format!("{rule}{classic}{rule}")),
        (
            "ruled-ruled-compact",
            format!("{rule}{rule}{compact}{rule}{rule}"),
        ),
    ] {
        let wanted = format!("`{name}` should draw this:\n\n{picture}");
        let command = format!("step4 --skin {name}");
        check(&command, "", &wanted, |screen| screen.contains(&picture));
    }
}

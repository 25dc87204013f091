//! Checks exercise 5 of `docs/exercises.md`.

mod check;

use check::check;

/// Whether these numbers stand in one column of the first picture on the screen.
fn are_in_one_column(screen: &str, numbers: &[&str]) -> bool {
    let mut ends = Vec::new();
    for number in numbers {
        let find = |line: &str| format!(" {line} ").find(&format!(" {number} "));
        match screen.lines().find_map(find) {
            Some(start) => ends.push(start + number.len()),
            None => return false,
        }
    }
    ends.iter().all(|end| *end == ends[0])
}

#[test]
fn the_slanted_skin_stands_the_diagonals_upright() {
    let wanted = "3, 5 and 7 should be drawn in one column, with spaces between the cells.";
    check("step4 --skin slanted", "", wanted, |screen| {
        are_in_one_column(screen, &["3", "5", "7"])
    });
    let wanted = "4, 7, 10 and 13 should end in one column. These cells are wider.";
    check("step4 --skin slanted --size 4", "", wanted, |screen| {
        are_in_one_column(screen, &["4", "7", "10", "13"])
    });
}

//! Wrong answers to exercises 9 to 12.

use super::WrongAnswer;

const DOTS: &str = "crates/display/exercises/dots.rs";
const COPYCAT: &str = "crates/player/exercises/copycat.rs";
const MOVES: &str = "crates/game/exercises/moves.rs";
const CARO: &str = "crates/game/exercises/caro.rs";

pub static ALL: &[WrongAnswer] = &[
    WrongAnswer {
        exercise: 9,
        mistake: "keeps every square three wide",
        file: DOTS,
        right: "scene.text_width() + 2",
        wrong: "3",
        help: "on 5x2",
    },
    WrongAnswer {
        exercise: 9,
        mistake: "leaves out the letters",
        file: DOTS,
        right: "scene.write_letters(out, 0..width, width + 1)",
        wrong: "Ok(())",
        help: "on 9x2",
    },
    WrongAnswer {
        exercise: 9,
        mistake: "rules above the first row",
        file: DOTS,
        right: "y > 0",
        wrong: "true",
        help: "on 3x2",
    },
    WrongAnswer {
        exercise: 10,
        mistake: "mirrors only left and right",
        file: COPYCAT,
        right: "Place::new(corner.x - last.x, corner.y - last.y)",
        wrong: "Place::new(corner.x - last.x, last.y)",
        help: "should play d4",
    },
    WrongAnswer {
        exercise: 10,
        mistake: "takes every board for a square one",
        file: COPYCAT,
        right: "Place::new(corner.x - last.x, corner.y - last.y)",
        wrong: "Place::new(corner.x - last.x, corner.x - last.y)",
        help: "should play b1",
    },
    WrongAnswer {
        exercise: 10,
        mistake: "answers the first move",
        file: COPYCAT,
        right: "turn.board.moves().last()",
        wrong: "turn.board.moves().first()",
        help: "should play c4",
    },
    WrongAnswer {
        exercise: 10,
        mistake: "copies a move in the centre",
        file: COPYCAT,
        right: "turn.board.legal_moves().contains(&opposite)",
        wrong: "true",
        help: "b2 is taken",
    },
    WrongAnswer {
        exercise: 10,
        mistake: "takes empty for legal",
        file: COPYCAT,
        right: "turn.board.legal_moves().contains(&opposite)",
        wrong: "turn.board.mark_at(opposite).is_none()",
        help: "is not allowed",
    },
    WrongAnswer {
        exercise: 11,
        mistake: "puts commas between the moves",
        file: MOVES,
        right: r#"names.join(" ")"#,
        wrong: r#"names.join(", ")"#,
        help: "`Moves: b2 a1.`",
    },
    WrongAnswer {
        exercise: 11,
        mistake: "sorts the moves",
        file: MOVES,
        right: r#"names.join(" ")"#,
        wrong: r#"names.sort(); names.join(" ")"#,
        help: "`Moves: b2 a1.`",
    },
    WrongAnswer {
        exercise: 11,
        mistake: "lists numbers",
        file: MOVES,
        right: "names.push(place.to_string())",
        wrong: "names.push((place.y * 3 + place.x + 1).to_string())",
        help: "`Moves: b2 a1.`",
    },
    WrongAnswer {
        exercise: 11,
        mistake: "forgets the empty board",
        file: MOVES,
        right: "names.is_empty()",
        wrong: "false",
        help: "`No moves yet.`",
    },
    WrongAnswer {
        exercise: 12,
        mistake: "lets one end block a line",
        file: CARO,
        right: "is_blocked(run[end], run[end - 1], board)",
        wrong: "true",
        help: "blocked at one end should win",
    },
    WrongAnswer {
        exercise: 12,
        mistake: "counts the edge as a block",
        file: CARO,
        right: "false",
        wrong: "true",
        help: "the edge of the board",
    },
    WrongAnswer {
        exercise: 12,
        mistake: "gives up at the first blocked line",
        file: CARO,
        right: "continue;",
        wrong: "return None;",
        help: "two lines",
    },
];

//! Parts of a board in words, for somebody who cannot see it or has lost their place.

use board::{Board, Direction, Size, View};
use player::Notation;
use square::Place;
use variants::{MovesBy, RulesExt, SmallBoard, UltimateBoard};

use crate::coach::Coach;
use crate::typing::{Part, Through, read_move};

/// In a longer row, hearing "empty" for each square is too slow.
const MAX_READ_IN_FULL: usize = 9;

impl Coach {
    /// The marks in `part` of `board`.
    pub fn read_out(&self, board: &Board, part: Part) -> String {
        let size = board.size();
        let meant = |named| self.typing.rows_from.renamed(named, size);
        let (heading, places): (String, Vec<Place>) = match part {
            Part::Row(y) => (
                format!("Row {}", Place::new(0, y).row_name()),
                (0..size.width()).map(|x| meant(Place::new(x, y))).collect(),
            ),
            Part::Column(x) => (
                format!("Column {}", Place::new(x, 0).column_name()),
                (0..size.height()).map(|y| Place::new(x, y)).collect(),
            ),
            Part::Numbered(number) if board.rules().moves_by() == MovesBy::Column => {
                return self.read_out(board, Part::Column(number.get() - 1));
            }
            Part::Numbered(number) if board.rules().has_small_boards() => {
                return match read_move(&number.to_string(), board, self.typing.rows_from) {
                    Ok(place) if number.get() > 9 => self.read_square(board, place),
                    _ => self.read_out(board, Part::SmallBoard(number)),
                };
            }
            Part::SmallBoard(number) => match SmallBoard::numbered(number.get()) {
                _ if !board.rules().has_small_boards() => {
                    return "Sorry, only Ultimate has small boards.".to_owned();
                }
                Some(small) => (format!("Board {number}, {small}"), small.places().collect()),
                None => return off_the_board(board),
            },
            Part::Diagonals(through) => {
                let starts = match through {
                    Through::Corners => [
                        Some(Place::new(0, 0)),
                        Some(Place::new(size.far_corner().x, 0)),
                    ],
                    Through::Square(place) => {
                        [Some(meant(place)).filter(|it| size.contains(*it)); 2]
                    }
                    Through::Numbered(number) => [size.place_numbered(number.get()); 2],
                };
                let [Some(right), Some(left)] = starts else {
                    return off_the_board(board);
                };
                let read = |(start, direction, way)| {
                    let places = Vec::from_iter(
                        View::new(size, direction)
                            .column_around(start, Size::MAX_SIDE)
                            .places(),
                    );
                    format!(
                        "Diagonal down to the {way}: {}.",
                        self.list_marks(board, &places)
                    )
                };
                return [
                    (right, Direction::DownRight, "right"),
                    (left, Direction::DownLeft, "left"),
                ]
                .map(read)
                .join(" ");
            }
            Part::Numbered(number) => match size.place_numbered(number.get()) {
                Some(place) => return self.read_square(board, place),
                None => return off_the_board(board),
            },
            Part::Square(place) if size.contains(place) => {
                return self.read_square(board, meant(place));
            }
            Part::Square(_) => return off_the_board(board),
        };
        if !places.iter().all(|place| size.contains(*place)) {
            return off_the_board(board);
        }
        format!("{heading}: {}.", self.list_marks(board, &places))
    }

    fn read_square(&self, board: &Board, place: Place) -> String {
        let label = self.label(place, board);
        match board.mark_at(place) {
            Some(mark) => format!("{label} is {}'s.", self.name(mark)),
            None => format!("{label} is empty."),
        }
    }

    fn list_marks(&self, board: &Board, places: &[Place]) -> String {
        let is_long = places.len() > MAX_READ_IN_FULL;
        let read = |place: &Place| match board.mark_at(*place) {
            Some(mark) => Some(format!("{} {}", self.label(*place, board), self.name(mark))),
            None => (!is_long).then(|| format!("{} empty", self.label(*place, board))),
        };
        let items: Vec<String> = places.iter().filter_map(read).collect();
        match items.len() {
            0 => "all empty".to_owned(),
            count if count < places.len() => format!("{}, and the rest empty", items.join(", ")),
            _ => items.join(", "),
        }
    }

    /// The newest move of each seat, oldest first.
    pub fn last_moves(&self, board: &Board) -> String {
        let (rules, moves) = (board.rules(), board.moves());
        if moves.is_empty() {
            return "No move has been made in this round.".to_owned();
        }
        let sentence = |made: usize| {
            let mover = self.name(rules.mark_after(board.starter(), made));
            format!("{mover} played {}.", self.typing.name(moves[made], board))
        };
        let newest = moves.len().saturating_sub(rules.seats())..moves.len();
        newest.map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// A hint at `best` that does not give it away: `look in row 2.`
    pub fn where_to_look(&self, board: &Board, best: Place) -> String {
        if let (Some(small), 2..) = (
            SmallBoard::holding(best),
            board.playable_small_boards().len(),
        ) {
            return format!("look in the {small} board.");
        }
        if board.rules().moves_by() != MovesBy::Column {
            return format!("look in row {}.", self.typing.row_name(best.y, board));
        }
        // A column would be the move itself, so this names a run of three.
        let first = best.x - best.x % 3;
        let last = (first + 2).min(board.size().width() - 1);
        let [first, last] = [last.saturating_sub(2), last].map(|x| self.typing.column_name(x));
        format!("look in columns {first} to {last}.")
    }
}

fn off_the_board(board: &Board) -> String {
    format!(
        "Sorry, that is off the board, which runs from a1 to {}.",
        board.size().far_corner()
    )
}

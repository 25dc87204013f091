//! Ultimate's picture: a skin made of skins. It has any other skin draw each of the
//! nine small boards, and only sets those in a frame.
//!
//! ```text
//!     a  b  c   d  e  f
//!   +-1 X won-+-2 HERE--+-
//! 1 | X  X  X | 1  O  3 |
//! ```

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::{self, Write};

use board::{Board, Rules};
use console::{Alignment, measure_text_width, pad_str};
use square::{Mark, Place};
use variants::{SmallBoard, SmallBoardState, UltimateBoard};

use crate::drawn::SmallDrawing;
use crate::labels::{letter, note_at};
use display::{Cell, Emphasis, Labels, Scene, Skin, Window};

const SIDE: usize = 3;

/// Room for the longest heading, `-9 X won-`.
const MIN_WIDTH: usize = 9;

/// Written in some squares to find out where a skin puts them.
const PROBE: &str = "¤";

#[derive(Clone)]
pub(crate) struct Nested {
    inner: Box<dyn Skin>,
}

/// Where the squares of a small board come out in its picture.
struct Layout {
    width: usize,
    /// The line and the column of each square on its diagonal.
    squares: Vec<(usize, usize)>,
}

impl Skin for Nested {
    fn draw(&self, scene: &Scene, out: &mut dyn Write) -> fmt::Result {
        let small_boards: Vec<SmallBoard> = SmallBoard::all().collect();
        let mut pictures = Vec::new();
        for small in &small_boards {
            pictures.push(self.picture(scene, *small, notes_for(scene, *small))?);
        }
        let layout = self.layout(scene, &pictures)?;

        write_letters(scene, &layout, out)?;
        for row in 0..SIDE {
            let three = row * SIDE..(row + 1) * SIDE;
            write!(out, "{}+", scene.margin(None))?;
            for small in &small_boards[three.clone()] {
                write!(out, "{}+", heading(scene, *small, layout.width))?;
            }
            writeln!(out)?;
            write_side_by_side(scene, &pictures[three], row, &layout, out)?;
        }
        let rule = format!("{}+", "-".repeat(layout.width));
        writeln!(out, "{}+{}", scene.margin(None), rule.repeat(SIDE))
    }
}

impl Nested {
    pub(crate) fn around(skin: &dyn Skin) -> Nested {
        let inner: Box<dyn Skin> = match (skin as &dyn Any).downcast_ref() {
            Some(drawing) => Box::new(SmallDrawing::of(drawing)),
            None => dyn_clone::clone_box(skin),
        };
        Nested { inner }
    }

    /// The lines of `small`, drawn as if it were a whole game of 3x3.
    fn picture(
        &self,
        scene: &Scene,
        small: SmallBoard,
        mut notes: BTreeMap<Place, String>,
    ) -> Result<Vec<String>, fmt::Error> {
        // A note off its edge is never drawn, but makes its squares as wide as the others'.
        notes.insert(
            Place::new(SIDE, SIDE),
            " ".repeat(scene.labels.width(scene.board.size())),
        );
        let board = alone(scene.board, small);
        let mut text = String::new();
        let is_winning = |place| scene.emphasis(place) == Some(Emphasis::Winning);
        let small_scene = Scene {
            board: &board,
            columns: 0..SIDE,
            labels: Labels::Notes(notes),
            column_name: None,
            names_rows: false,
            // Only the line that wins the whole round stands out.
            shows_win: small.places().any(is_winning),
            window: Window::default(),
            ..*scene
        };
        self.inner.draw(&small_scene, &mut text)?;

        let mut lines = Vec::new();
        for line in text.lines() {
            lines.push(line.to_owned());
        }
        Ok(lines)
    }

    /// A skin is measured by letting it draw, so the trait needs no method for that.
    fn layout(&self, scene: &Scene, pictures: &[Vec<String>]) -> Result<Layout, fmt::Error> {
        let empty = Board::new(scene.board.rules());
        let mut probes = BTreeMap::new();
        for step in 0..SIDE {
            probes.insert(Place::new(step, step), PROBE.to_owned());
        }
        let first = SmallBoard::sent_to_by(Place::new(0, 0));
        let probed = self.picture(
            &Scene {
                board: &empty,
                ..scene.clone()
            },
            first,
            probes,
        )?;

        let mut squares = Vec::new();
        for (index, line) in probed.iter().enumerate() {
            if let Some((before, _)) = line.split_once(PROBE) {
                squares.push((index, measure_text_width(before)));
            }
        }
        // The last square needs room for a bracket after it, whether or not it has one now.
        let mut width = MIN_WIDTH;
        if let Some((_, column)) = squares.last() {
            width = width.max(column + scene.text_width() + 1);
        }
        for line in pictures.iter().flatten() {
            width = width.max(measure_text_width(line));
        }
        Ok(Layout { width, squares })
    }
}

/// A plain 3x3 with the marks of `small`, and the last move if that was made there.
fn alone(board: &Board, small: SmallBoard) -> Board {
    let mut marks = BTreeMap::new();
    let mut last = None;
    for (place, spot) in small.places().zip(Rules::default().size().places()) {
        match board.mark_at(place) {
            Some(mark) if board.moves().last() == Some(&place) => last = Some((spot, mark)),
            Some(mark) => _ = marks.insert(spot, mark),
            None => {}
        }
    }
    let turn = last.map_or(board.turn(), |(_, mark)| mark);
    let legal = "a small board is closed at its first line";
    let mut alone = Board::set_up(Rules::default(), marks, turn).expect(legal);
    if let Some((spot, _)) = last {
        alone.play(spot).expect(legal);
    }
    alone
}

/// What the empty squares of `small` show: the digits to type, where the move must
/// be made in it; nothing, where it is closed; and otherwise the scene's own notes.
fn notes_for(scene: &Scene, small: SmallBoard) -> BTreeMap<Place, String> {
    let board = scene.board;
    let is_closed = board.state_of(small) != SmallBoardState::Open;
    let shows_digits = board.playable_small_boards() == [small]
        && !matches!(&scene.labels, Labels::Notes(notes) if !notes.is_empty())
        && scene.labels != Labels::None;

    let size = Rules::default().size();
    let mut notes = BTreeMap::new();
    for (place, spot) in small.places().zip(size.places()) {
        if let Some(note) = note_at(place, scene) {
            notes.insert(spot, note.to_owned());
        } else if shows_digits {
            notes.insert(spot, size.number_of(spot).to_string());
        } else if is_closed || scene.labels == Labels::None {
            notes.insert(spot, " ".to_owned());
        }
    }
    notes
}

/// `-5 HERE--`: the number of `small` and how it stands, set in the frame above it.
fn heading(scene: &Scene, small: SmallBoard, width: usize) -> String {
    let board = scene.board;
    let standing = match board.state_of(small) {
        SmallBoardState::Won(mark) => paint(&format!(" {} won", scene.marker(mark)), mark, scene),
        SmallBoardState::Drawn => " drawn".to_owned(),
        SmallBoardState::Open if board.playable_small_boards() == [small] => {
            paint(" HERE", board.turn(), scene)
        }
        SmallBoardState::Open => String::new(),
    };
    let text = format!("-{}{standing}", small.number());
    let dashes = "-".repeat(width.saturating_sub(measure_text_width(&text)));
    text + &dashes
}

/// `text` in the colour of the seat that plays `mark`.
fn paint(text: &str, mark: Mark, scene: &Scene) -> String {
    let cell = Cell {
        place: Place::new(0, 0),
        mark: Some(mark),
        text: String::new(),
        emphasis: None,
        colour: scene.colour,
    };
    cell.paint(text)
}

fn write_letters(scene: &Scene, layout: &Layout, out: &mut dyn Write) -> fmt::Result {
    if scene.column_name.is_none() || layout.squares.len() != SIDE {
        return Ok(());
    }
    let mut line = String::new();
    for x in 0..SIDE * SIDE {
        let (_, column) = layout.squares[x % SIDE];
        let start_of_board = 1 + x / SIDE * (layout.width + 1);
        while line.len() < start_of_board + column {
            line.push(' ');
        }
        line += &letter(x);
    }
    writeln!(out, "{}{line}", scene.margin(None))
}

/// Writes three `pictures`, which are `row` of the big board.
fn write_side_by_side(
    scene: &Scene,
    pictures: &[Vec<String>],
    row: usize,
    layout: &Layout,
    out: &mut dyn Write,
) -> fmt::Result {
    let height = pictures.iter().map(Vec::len).max().unwrap_or(0);
    for index in 0..height {
        let within = layout.squares.iter().position(|(line, _)| *line == index);
        write!(out, "{}|", scene.margin(within.map(|y| row * SIDE + y)))?;
        for picture in pictures {
            let line = picture.get(index).map_or("", String::as_str);
            write!(
                out,
                "{}|",
                pad_str(line, layout.width, Alignment::Left, None)
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}

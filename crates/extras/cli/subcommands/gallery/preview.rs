//! `tictactoe skins FILE`: one skin, on the cases that show its faults.

use std::io::{IsTerminal, stdout};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};
use board::{Board, Rules};
use display::{Colour, Labels, Renderer, Window};
use player::Console;
use skins::RendererExt;
use skins::printed::Note;
use text::printable;

use super::samples::{after, ended, mid_game};
use super::{heading, introduce, renderer};
use crate::disk::skin_files;
use crate::terminal::Terminal;

/// Each has a heading, and the moves that lead to it on 3x3.
const SMALL_CASES: [(&str, &str); 3] = [
    ("Empty", ""),
    ("Mid-game", super::SAMPLE),
    ("Won", "b2 b1 a1 c1 c3"),
];

/// Its squares need numbers of two digits, and its even sides show how squares alternate.
const LARGE_SIZE: &str = "6x4";
const LARGE_MOVES: &str = "c2 d2 d3 a1 f4";

const BETWEEN_PICTURES: usize = 4;
const POLL: Duration = Duration::from_millis(100);
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// With no `rules`, the cases are on two small boards. What is past `most` lines is left out.
pub fn show(
    name: &str,
    rules: Option<Rules>,
    colour: Colour,
    most: Option<usize>,
    terminal: &mut Terminal,
) -> Result<()> {
    let renderer = renderer(name, colour)?;
    let mut pictures = Vec::new();
    if let Some(rules) = rules {
        for (heading, board) in [
            ("Empty", Board::new(rules)),
            ("Mid-game", mid_game(rules)?),
            ("Ended", ended(rules)?),
        ] {
            pictures.push(headed(heading, &renderer, &board)?);
        }
    } else {
        for (heading, moves) in SMALL_CASES {
            let board = after(Rules::default(), moves)?;
            pictures.push(headed(heading, &renderer, &board)?);
        }
        let board = after(Rules::usual(LARGE_SIZE.parse()?), LARGE_MOVES)?;
        let labelled = renderer.with_labels(Labels::Coordinates);
        pictures.push(headed(LARGE_SIZE, &labelled, &board)?);
    }

    // A pipe has no width, but whatever reads it is still likely to have one.
    let room = terminal.width().unwrap_or(80);
    let (mut rows, mut notes) = (in_rows(&pictures, room), notes(name)?);
    let height = |rows: &[String]| rows.join("\n").lines().count();
    if let Some(most) = most {
        // Beside its text there are two blank lines, and one to say what is left out.
        let text = [heading(name)].into_iter().chain(notes.clone());
        let text: usize = text
            .map(|it| textwrap::wrap(&printable(&it), room).len())
            .sum();
        let (most, all) = (most.saturating_sub(text + 3).max(1), height(&rows));
        while rows.len() > 1 && height(&rows) > most {
            rows.pop();
        }
        rows[0] = rows[0].split_inclusive('\n').take(most).collect();
        if height(&rows) < all {
            notes.push(format!(
                "{} more lines do not fit the window.",
                all - height(&rows)
            ));
        }
    } else if rules.is_none() && terminal.height().is_some_and(|it| height(&rows) > it) {
        // The top will scroll away, and the small boards tell the most.
        rows.reverse();
    }
    introduce(name, terminal)?;
    terminal.show(&rows.join("\n"))?;
    if !notes.is_empty() {
        terminal.show("\n")?;
    }
    Ok(notes.iter().try_for_each(|note| terminal.say(note))?)
}

/// What the author should know was done to the file.
fn notes(name: &str) -> Result<Vec<String>> {
    const COUNTING: &str =
        "The game counts from the top left, with columns from a and with rows and squares from 1.";
    let (mut notes, mut dropped) = (Vec::new(), Vec::new());
    for note in skin_files::notes(name)? {
        match note {
            Note::Dropped(text) => dropped.push(format!("\"{text}\"")),
            Note::DroppedKey => notes.push("Note: the key to the squares is dropped, as it would be wrong on other boards.".to_owned()),
            Note::Renumbered => notes.push(format!("Note: the file's squares are numbered in another way, as on a keypad, so they are renumbered. {COUNTING}")),
        }
    }
    if !dropped.is_empty() {
        notes.push(format!("Note: this text is dropped, as it belongs to the game that was pasted: {}. To keep it, put an @ in each square.", dropped.join(" ")));
    }
    if skin_files::drawing(name)?.is_some_and(|drawing| !drawing.counts_as_usual()) {
        notes.push(format!(
            "Note: the file's labels are not what a player types, so they are redrawn. {COUNTING}"
        ));
    }
    Ok(notes)
}

/// Shows the skin again whenever its file or the window changes, until interrupted.
pub fn watch(
    name: &str,
    rules: Option<Rules>,
    colour: Colour,
    terminal: &mut Terminal,
) -> Result<()> {
    ensure!(
        skin_files::is_a_file(name)?,
        "{name} is built in, so there is no file to watch; make one with --export {name}"
    );
    // Reading the text, and not a time stamp, sees every way that an editor saves.
    let look = || (skin_files::text(name).ok(), Terminal::window());
    let mut shown: Option<(Option<String>, Window)> = None;
    loop {
        let seen = look();
        sleep(POLL);
        // A file that is still changing is only half saved.
        if shown.as_ref() == Some(&seen) || look() != seen {
            continue;
        }
        if stdout().is_terminal() && !crate::terminal::is_still() {
            terminal.show(CLEAR_SCREEN)?;
        }
        let last = format!("Watching {name}. Ctrl-C stops.");
        // It has a blank line before it, and the cursor's after it.
        let below = textwrap::wrap(&last, terminal.width().unwrap_or(usize::MAX)).len() + 2;
        let most = seen.1.height.map(|lines| lines.saturating_sub(below));
        if let Err(error) = show(name, rules, colour, most, terminal) {
            terminal.say(&format!("Sorry, {error:#}."))?;
        }
        terminal.show("\n")?;
        terminal.say(&last)?;
        shown = Some(seen);
    }
}

fn headed(heading: &str, renderer: &Renderer, board: &Board) -> Result<String> {
    let picture = renderer.picture(board, Terminal::window())?;
    Ok(format!("{heading}\n\n{}", picture.text))
}

/// `pictures`, as many side by side as there is `room` for.
fn in_rows(pictures: &[String], room: usize) -> Vec<String> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    let mut indent = 0;
    for picture in pictures {
        let width = picture.lines().map(console::measure_text_width).max();
        let width = width.unwrap_or(0);
        if rows.is_empty() || indent + width > room {
            rows.push(Vec::new());
            indent = 0;
        }
        if let Some(row) = rows.last_mut() {
            row.resize(row.len().max(picture.lines().count()), String::new());
            for (line, part) in row.iter_mut().zip(picture.lines()) {
                if !part.is_empty() {
                    *line += &" ".repeat(indent - console::measure_text_width(line));
                    *line += part;
                }
            }
        }
        indent += width + BETWEEN_PICTURES;
    }
    rows.iter().map(|row| row.join("\n") + "\n").collect()
}

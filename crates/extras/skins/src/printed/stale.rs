//! Text that was true only of the game that was pasted: prompts, scores and instructions.

use super::glyph::is_ruling;
use super::line::Line;
use crate::drawing::Drawing;
use crate::drawing::axis::Span;
use crate::drawing::glyph::Glyph;
use crate::drawing::inset::Inset;

/// A title may begin with one of these, and have anything after it.
const GAMES: &str = "tic tac toe|tic-tac-toe|tictactoe|noughts and crosses|connect four|connect 4|\
                     connect-4|connect4|4 in a row|5 in a row|gomoku";

/// Words of play, in the languages that such programs are most often written in.
const WORDS: &str = "turn turns move moves player players choose enter select pick type press input \
    win wins won winner lose lost draw tie score scores round position positions you your you're \
    computer cpu again invalid taken over next quit exit key reference how instructions congratulations \
    turno jugador jogador giocatore joueur tour spieler zug ход игрок";
const SIGNS: &str = "%|{}|$ |玩家|请|輪到|轮到|番";

/// What stands beside a mark that is said to be somebody's.
const CLAIMS: &str = " _:| _ :|: _ |(_)| _ = | = _ | _ is | _ play| _ goes";

/// Takes the stale text out of `lines`, which read as `drawing`, and returns it.
pub(super) fn remove(lines: &mut Vec<Line>, drawing: &Drawing) -> Vec<String> {
    lines.drain(..lines.iter().take_while(|line| line.is_blank()).count());
    let (before, mut dropped) = (lines.clone(), Vec::new());
    let mut erase = |y: usize, at: Span| lines[y].put(at.start, drawing.lines[y].copy(at));
    let goes_on = |_: &Inset, next: &Inset| words_of(next).0.starts_with(char::is_lowercase);
    let is_stroke = |it: &Glyph| is_ruling(it.text()) || it.is_one_of("#*.'");
    for block in drawing.insets.chunk_by(Inset::goes_on_in) {
        let (earlier, mut is_bare) = (dropped.len(), true);
        for sentence in block.chunk_by(goes_on) {
            let is_stale = sentence.iter().any(is_stale);
            for inset in sentence {
                let (text, columns) = words_of(inset);
                let lower = text.to_ascii_lowercase();
                let game = GAMES.split('|').find(|it| lower.starts_with(it));
                let title = game.map_or(0, str::len);
                if is_stale && title < text.len() {
                    dropped.push(text[title..].trim_start_matches([' ', '-', ':']).to_owned());
                    erase(inset.line, columns.start + title..columns.end);
                }
                is_bare &= (is_stale && title == 0) || inset.glyphs.iter().all(is_stroke);
            }
        }
        // An underline or a box goes with the last of its words.
        if is_bare && dropped.len() > earlier {
            block.iter().for_each(|it| erase(it.line, it.columns()));
        }
    }
    let (mut indexes, rows) = (0.., drawing.down.span());
    let is_kept = |y: usize| before[y].is_blank() || rows.contains(&y);
    lines.retain(|line| indexes.next().is_some_and(is_kept) || !line.is_blank());
    dropped
}

/// The text of `inset` and its columns, without the sides of a box that it is in.
fn words_of(inset: &Inset) -> (String, Span) {
    let (mut glyphs, mut columns) = (&inset.glyphs[..], inset.columns());
    if let [first, inside @ .., last] = glyphs
        && first == last
        && (first.is_bar() || first.is_one_of("#*"))
    {
        (glyphs, columns) = (inside, columns.start + 1..columns.end - 1);
    }
    columns.start += glyphs.iter().take_while(|it| it.is_blank()).count();
    let text = String::from_iter(glyphs.iter().map(Glyph::text));
    (text.trim_matches(' ').to_owned(), columns)
}

fn is_stale(inset: &Inset) -> bool {
    let (text, unnamed) = (words_of(inset).0, |it: String, game| {
        it.replace(game, "game")
    });
    let plain = GAMES.split('|').fold(text.to_lowercase(), unnamed);
    let words = Vec::from_iter(plain.split(|it: char| !it.is_alphanumeric() && it != '\''));
    let marked = format!(" {} ", text.replace('_', "-").replace(['X', 'O'], "_"));
    let is_of_play = WORDS.split(' ').any(|it| words.contains(&it))
        || CLAIMS.split('|').any(|it| marked.contains(it));

    // Large letters may be drawn in digits and colons, but they spell no word.
    let is_prose =
        |it: &&str| !it.contains(char::is_numeric) && it.chars().min() != it.chars().max();
    let is_count = |it: &&str| it.len() < 4 && it.contains(char::is_numeric);
    let is_prompt = (plain.ends_with([':', '?']) && !plain.contains("board"))
        || SIGNS.split('|').any(|it| plain.contains(it));
    let has_signs = words.iter().any(is_prose) && (is_prompt || words.iter().any(is_count));
    (is_of_play || has_signs) && !inset.has_fields()
}

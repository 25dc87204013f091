//! Writing a saved game.

use board::WinRule;
use game::Name;
use seats::Kind;
use toml_writer::ToTomlValue;
use variants::{Known, RulesExt};

use crate::saved::comments::{Anchor, ON_PAST, ON_POSITION, ON_SCORE, ON_STARTER, Page};
use crate::saved::format::{MAX_MOVES, MAX_ROUNDS, NEWEST};
use crate::saved::round::{End, SavedRound};
use crate::saved::saved_game::SavedSeat;
use crate::saved::{Comments, SavedGame, position};

const MOVES_PER_LINE: usize = 10;
const INDENT: &str = "  ";
const INDENT_OF_MOVES: &str = "         ";

/// Why a match cannot be written so that it would load again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsavable {
    /// The player with this name is not one of the game's own.
    #[error("{0} is a kind of player that a saved game cannot bring back")]
    Player(Name),
    /// The variant is not.
    #[error("a saved game cannot bring back this variant")]
    Variant,
    /// It is past the limits of a file.
    #[error("a saved game holds at most {MAX_ROUNDS} rounds and {MAX_MOVES} moves")]
    TooLong,
}

/// `game` and its `comments`, as a text that [`from_toml`](crate::saved::from_toml) reads back.
///
/// The moves come last. A file that was cut off anywhere then fails to load, where it
/// might have passed for an earlier position.
pub fn to_toml(game: &SavedGame, comments: &Comments) -> Result<String, Unsavable> {
    let moves = || game.all_rounds().map(|it| it.moves.len()).sum::<usize>();
    if game.rounds() > MAX_ROUNDS || moves() > MAX_MOVES {
        return Err(Unsavable::TooLong);
    }
    let mut page = Page::new(comments);
    write_match(game, &mut page)?;
    if !game.past.is_empty() {
        write_past(game, &mut page);
    }
    write_round(game, &mut page);
    Ok(page.finish())
}

fn write_match(game: &SavedGame, page: &mut Page) -> Result<(), Unsavable> {
    set(page, "format", NEWEST);
    set(page, "size", quoted(game.rules.size()));
    match game.rules.win() {
        WinRule::InARow(length) => set(page, "win", length),
        other => set(page, "win", quoted(other)),
    }
    match game.rules.known().ok_or(Unsavable::Variant)? {
        Known::Standard => {}
        variant => set(page, "variant", quoted(variant)),
    }
    set(page, "seats", "[");
    for (index, seat) in game.seats.iter().enumerate() {
        page.line(Anchor::Seat(index), INDENT, &seat_line(seat)?);
    }
    close_list(page);
    if let Some(wins) = game.length.first_to {
        set(page, "first_to", wins);
    }
    if let Some(rounds) = game.length.rounds {
        set(page, "rounds", rounds);
    }
    set(page, "seed", game.seed);
    Ok(())
}

fn write_past(game: &SavedGame, page: &mut Page) {
    set(page, "past", "[");
    page.explain(ON_PAST);
    for (index, round) in game.past.iter().enumerate() {
        let starter = format!("{{ starter = {}, ", round.starter.seat() + 1);
        page.line(Anchor::Round(index), INDENT, &starter);
        if !round.set_up.is_empty() {
            let rows = position::write(game.rules.size(), &round.set_up);
            page.add(&format!("position = [{}], ", rows.join(", ")));
        }
        match &round.end {
            End::Open => page.add("ended = \"restart\", "),
            End::Resign => page.add("ended = \"resign\", "),
            End::Forfeit(cause) => {
                page.add(&format!("ended = \"forfeit\", cause = {}, ", quoted(cause)))
            }
            End::Draw => page.add("ended = \"draw\", "),
            End::Board => {}
        }
        page.add("moves = [");
        write_moves(round, index, page);
        page.add("] },");
    }
    close_list(page);
}

fn write_round(game: &SavedGame, page: &mut Page) {
    let wins = Vec::from_iter(game.rules.marks().map(|mark| game.score.won_by(Some(mark))));
    let draws = game.score.won_by(None);
    set(
        page,
        "score",
        format!("{{ wins = {wins:?}, draws = {draws} }}"),
    );
    page.explain(ON_SCORE);

    if let Some(opening) = game.swap2 {
        let (opener, stones) = (opening.opener.seat() + 1, opening.stones as usize);
        let chosen = opening.is_chosen;
        set(
            page,
            "swap2",
            format!("{{ opener = {opener}, stones = {stones}, chosen = {chosen} }}"),
        );
    }

    let round = &game.round;
    set(page, "starter", round.starter.seat() + 1);
    page.explain(ON_STARTER);
    if !round.set_up.is_empty() {
        set(page, "position", "[");
        page.explain(ON_POSITION);
        for row in position::write(game.rules.size(), &round.set_up) {
            page.end_line();
            page.add(&format!("{INDENT}{row},"));
        }
        close_list(page);
    }
    match &round.end {
        End::Resign => set(page, "ended", quoted("resign")),
        End::Forfeit(cause) => {
            set(page, "ended", quoted("forfeit"));
            set(page, "cause", quoted(cause));
        }
        End::Draw => set(page, "ended", quoted("draw")),
        End::Open | End::Board => {}
    }
    set(page, "moves", "[");
    write_moves(round, game.past.len(), page);
    page.add("]");
}

fn write_moves(round: &SavedRound, index: usize, page: &mut Page) {
    for (made, &place) in round.moves.iter().enumerate() {
        let anchor = Anchor::Move {
            round: index,
            made,
            place,
        };
        let comma = if made + 1 < round.moves.len() {
            ","
        } else {
            ""
        };
        let text = format!("\"{place}\"{comma}");
        match made {
            0 => page.item(anchor, INDENT_OF_MOVES, "", &text),
            _ if made % MOVES_PER_LINE == 0 => page.line(anchor, INDENT_OF_MOVES, &text),
            _ => page.item(anchor, INDENT_OF_MOVES, " ", &text),
        }
    }
}

fn seat_line(seat: &SavedSeat) -> Result<String, Unsavable> {
    let kind = seat
        .kind
        .ok_or_else(|| Unsavable::Player(seat.name.clone()))?;
    let level = match kind {
        Kind::Auto(level) => format!(" level = {},", level.number()),
        _ => String::new(),
    };
    let (kind, name, marker) = (quoted(kind), quoted(&seat.name), quoted(&seat.marker));
    Ok(format!(
        "{{ kind = {kind},{level} name = {name}, marker = {marker} }},"
    ))
}

fn set(page: &mut Page, key: &'static str, value: impl ToString) {
    page.line(
        Anchor::Key(key),
        "",
        &format!("{key} = {}", value.to_string()),
    );
}

fn close_list(page: &mut Page) {
    page.end_line();
    page.add("]");
}

fn quoted(value: impl ToString) -> String {
    value.to_string().to_toml_value()
}

//! Playing the list of `--moves`.
//!
//! `foreign` cuts the list up and turns it into our names. What each of those
//! means is for `read_move` to say, as it is at the prompt.

use anyhow::{Context, Result, anyhow, bail, ensure};
use board::MoveError;
use commands::typing::{InputError, read_move};
use game::{Match, Step, StepError};
use square::Mark;
use unicode_normalization::UnicodeNormalization;
use variants::{MovesBy, RowsFrom, RulesExt};

use files::foreign::notation::{Notation, looks_like_go};
use files::foreign::{list, score_sheet};

/// The moves of a list, as they are written.
pub struct Moves {
    names: Vec<String>,
    movers: Vec<Option<Mark>>,
}

impl Moves {
    pub fn read(text: &str, start: &Match) -> Result<Moves> {
        let text: String = text.nfkc().collect(); // Full-width forms become ordinary ones.
        let bare = score_sheet::bare(&text, start);
        Ok(Moves {
            names: list::split(&bare.list, start.board())?,
            movers: bare.movers,
        })
    }

    /// Who starts, if the list says.
    pub fn first_mover(&self) -> Option<Mark> {
        *self.movers.first()?
    }

    /// `start` after these moves. What the user should know of them is added to `notes`.
    pub fn play(
        &self,
        start: &Match,
        notation: Option<Notation>,
        rows_from: RowsFrom,
        notes: &mut Vec<String>,
    ) -> Result<Match> {
        let (usual, corner) = match rows_from {
            RowsFrom::Top => (Notation::Plain, "top"),
            RowsFrom::Bottom => (Notation::Chess, "bottom"),
        };
        let Some(notation) = notation else {
            ensure!(
                !looks_like_go(&self.names),
                "a list in capitals with H and J and no I can be read in two ways; give {} or {}",
                Notation::Go.flag(),
                usual.flag()
            );
            let played = self.play_in(usual, start);
            return played.map_err(|error| self.with_advice(error, start));
        };
        let played = self.play_in(notation, start)?;
        let first = self.names.first().zip(played.board().moves().first());
        if let Some((theirs, &ours)) = first.filter(|_| notation != usual) {
            let ours = rows_from.renamed(ours, start.board().size());
            notes.push(format!("from here on the squares have our names, with a1 at the {corner} left, so {theirs} is {ours}"));
        }
        Ok(played)
    }

    fn play_in(&self, notation: Notation, start: &Match) -> Result<Match> {
        let mut played = start.clone();
        for (made, name) in self.names.iter().enumerate() {
            let mut play = || {
                let (due, said) = (
                    played.board().turn(),
                    self.movers.get(made).copied().flatten(),
                );
                ensure!(
                    said.is_none_or(|mover| mover == due),
                    "it is {}'s turn",
                    played.table()[due]
                );
                play_one(
                    &notation.ours(name, start.board().rules())?,
                    notation != Notation::Plain,
                    &mut played,
                )
            };
            play().with_context(|| format!("move {} ({name})", made + 1))?;
        }
        Ok(played)
    }

    /// Names each notation in which a list that is illegal in ours makes a game.
    fn with_advice(&self, error: anyhow::Error, start: &Match) -> anyhow::Error {
        let legal = [Notation::Chess, Notation::Go].into_iter();
        let mut legal: Vec<_> = legal
            .filter_map(|notation| Some((notation, self.play_in(notation, start).ok()?)))
            .collect();
        legal.dedup_by(|(_, one), (_, other)| one.board() == other.board());
        let flags: Vec<&str> = legal.iter().map(|(notation, _)| notation.flag()).collect();
        if flags.is_empty() {
            return error;
        }
        anyhow!("{error:#}; the list is legal with {}", flags.join(" or "))
    }
}

fn play_one(name: &str, is_renamed: bool, played: &mut Match) -> Result<()> {
    use InputError::{
        Ambiguous, ColumnFull, Cyrillic, NotASmallMove, OffTheBoard, SeveralSquares,
        WhichSmallBoard,
    };
    let size = played.board().size();
    match read_move(name, played.board(), RowsFrom::Top) {
        // The caller names the move, as it was written.
        Ok(place) => played
            .apply(Step::Move(place))
            .map_err(|error| match error {
                StepError::Move(MoveError::Taken(..)) if is_renamed => {
                    anyhow!("that square is taken")
                }
                other => other.into(),
            }),
        Err(
            error @ (OffTheBoard(_) | Ambiguous(..) | SeveralSquares(_) | Cyrillic(_)
            | ColumnFull(_) | NotASmallMove | WhichSmallBoard),
        ) => Err(error.into()),
        // The other messages speak of commands, which a list cannot hold.
        _ if played.board().rules().moves_by() == MovesBy::Column => bail!(
            "that was not understood: a move is a column, from a to {} or from 1 to {}",
            size.far_corner().column_name(),
            size.width()
        ),
        _ => bail!(
            "that was not understood: a move is a square, like {}",
            size.centre()
        ),
    }
}

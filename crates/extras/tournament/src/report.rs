//! A page for each entrant, which a teacher can hand over.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use engine::{Criticism, Limits, Value};
use square::Mark;

use crate::entrant::numbered;
use crate::folder::{self, REPORTS};
use crate::runner::side_by_side;
use crate::tables::{aligned, cells, counts, rank_of};
use crate::{Ending, Folder, FolderError, Played, Results, Standing};

/// How many lost games get a lesson, and how many are looked at to find those.
const MAX_LESSONS: usize = 3;
const MAX_REVIEWED: usize = 6;

/// The positions that the review of one game may take. So a report depends on no clock.
const REVIEW_NODES: u64 = 300_000;

/// Names that Windows keeps for devices. Most take a digit after them too.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

impl Results<'_> {
    /// Writes the standings and each entrant's report to `folder`, and returns where the reports are.
    pub fn write_reports(
        &self,
        folder: &Folder,
        jobs: NonZeroUsize,
    ) -> Result<PathBuf, FolderError> {
        folder::write(&folder.path_of("standings.txt"), &self.to_string())?;
        let (standings, reports, mut taken) =
            (self.standings(), folder.path_of(REPORTS), HashSet::new());
        let file = |entrant| {
            (
                entrant,
                numbered(&file_stem(&self.name(entrant)), &mut taken) + ".txt",
            )
        };
        let write = |(entrant, file): (usize, String)| {
            folder::write(
                &reports.join(file),
                &self.report(entrant, &standings, folder)?,
            )
        };
        side_by_side(
            (0..standings.len()).map(file).collect(),
            jobs,
            &write,
            &mut |()| {},
        )?;
        Ok(reports)
    }

    fn report(
        &self,
        entrant: usize,
        standings: &[Standing],
        folder: &Folder,
    ) -> Result<String, FolderError> {
        let rules = self.plan.rules;
        let mut page = format!(
            "{}\n{}\n\n",
            self.name(entrant),
            rules.variant().describe(rules)
        );
        for standing in standings.iter().filter(|it| it.entrant == entrant) {
            let Standing {
                record,
                elo,
                elo_margin,
                ..
            } = standing;
            let (rank, all, points, games) = (
                rank_of(standing, standings),
                standings.len(),
                record.points(),
                record.games(),
            );
            page += &format!(
                "Place {rank} of {all}, with {points} of {games} points. Elo {elo:+} ± {elo_margin}.\n"
            );
        }
        page.extend(self.caveat(entrant).map(|it| it + ".\n"));

        let (records, mut rows) = (
            self.cross_table().swap_remove(entrant),
            vec![cells("against|won|drawn|lost|forfeits")],
        );
        for rival in standings
            .iter()
            .map(|it| it.entrant)
            .filter(|&it| it != entrant)
        {
            rows.push([vec![self.name(rival)], counts(records[rival]).into()].concat());
        }
        page += &format!("\n{}", aligned(&rows, 0));

        let lost = || {
            self.games
                .iter()
                .filter(|game| game.loser() == Some(entrant))
        };
        let sections = [
            ("Forfeits", self.forfeits(lost(), folder)?),
            ("What lost some games", self.lessons(lost(), folder)?),
        ];
        for (heading, items) in sections.into_iter().filter(|it| !it.1.is_empty()) {
            page += &format!(
                "\n{heading}\n{}\n\n{}",
                "-".repeat(heading.len()),
                items.join("\n")
            );
        }
        Ok(page)
    }

    /// Standard error is printed in full only where it differs from that of the forfeit before.
    fn forfeits<'a>(
        &self,
        lost: impl Iterator<Item = &'a Played>,
        folder: &Folder,
    ) -> Result<Vec<String>, FolderError> {
        let (mut items, mut before) = (Vec::new(), String::new());
        for game in lost {
            let Ending::Forfeit(cause) = &game.ending else {
                continue;
            };
            let errors = folder.errors(game.fixture)?;
            let shown = match &errors {
                errors if errors.is_empty() => "It wrote nothing to standard error.\n".to_owned(),
                errors if *errors == before => "Its standard error was as above.\n".to_owned(),
                errors => errors
                    .lines()
                    .fold("Its standard error:\n".to_owned(), |all, line| {
                        all + "    " + &text::printable(line) + "\n"
                    }),
            };
            items.push(format!(
                "{}, at move {}: {cause}.\n{shown}",
                self.heading(game),
                game.moves.len() + 1
            ));
            before = errors;
        }
        Ok(items)
    }

    fn lessons<'a>(
        &self,
        lost: impl Iterator<Item = &'a Played>,
        folder: &Folder,
    ) -> Result<Vec<String>, FolderError> {
        let mut items = Vec::new();
        for game in lost
            .filter(|it| it.ending == Ending::Board)
            .take(MAX_REVIEWED)
        {
            let Some(mistake) = self.losing_move(game, folder)? else {
                continue;
            };
            let Criticism {
                number,
                played,
                better,
                ..
            } = mistake;
            let verdict = match (mistake.before.value, mistake.after.value) {
                (Some(Value::Win), Some(Value::Loss)) => format!("lost. {better} would have won"),
                (Some(Value::Draw), Some(Value::Loss)) => {
                    format!("lost. {better} would have held the draw")
                }
                (_, Some(Value::Loss)) => format!("lost by force. {better} looks better"),
                _ => format!("seems to have lost. {better} looks better"),
            };
            let file = folder.path_of(&Folder::game_file(game.fixture));
            let file = text::printable(&file.to_string_lossy());
            let (row, column) = (better.y, better.x);
            items.push(format!(
                "{}: move {number}, {played}, {verdict}; that is row {row}, column {column}, from 0. To see it:\n    tictactoe review --load {}\n",
                self.heading(game),
                text::Shell::NATIVE.join([file.as_str()]),
            ));
            if items.len() == MAX_LESSONS {
                break;
            }
        }
        Ok(items)
    }

    /// The loser's last mistake, among the moves that were its own choice.
    fn losing_move(
        &self,
        played: &Played,
        folder: &Folder,
    ) -> Result<Option<Criticism>, FolderError> {
        let Some(game) = folder.load(played.fixture)? else {
            return Ok(None);
        };
        let (winner, opening) = (
            game.round().winner(),
            self.plan.opening(played.fixture).moves().len(),
        );
        let given =
            seats::swap2::Swap2::of(&game).map_or(opening, |it| opening.max(it.stones as usize));
        let is_own = |mover: Mark, number| Some(mover) != winner && number > given;
        let mut mistakes = engine::review_within(
            game.board(),
            winner,
            Limits::nodes(REVIEW_NODES),
            &mut |_| {},
        )
        .criticisms;
        mistakes.retain(|it| {
            is_own(it.position.turn(), it.number) && it.after.value != Some(Value::Draw)
        });
        Ok(mistakes.pop())
    }

    /// `Game 7, against bo`, as its loser would have it.
    fn heading(&self, game: &Played) -> String {
        let rival = game.winner.map(|it| self.name(it)).unwrap_or_default();
        format!("Game {}, against {rival}", game.fixture.number)
    }
}

/// `name`, as every system would take it for a file of the folder and for nothing else.
fn file_stem(name: &str) -> String {
    let is_plain = |it: &char| it.is_alphanumeric() || *it == '-';
    let stem = String::from_iter(
        name.chars()
            .map(|it| Some(it).filter(is_plain).unwrap_or('_')),
    );
    let is_device = DEVICES.contains(&stem.to_lowercase().trim_end_matches(char::is_numeric));
    if is_device || stem.starts_with('-') {
        format!("_{stem}")
    } else {
        stem
    }
}

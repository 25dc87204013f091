//! The results in print.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::{Record, Results, Standing};

impl Results<'_> {
    pub(crate) fn name(&self, entrant: usize) -> String {
        self.plan.entrants[entrant].name.to_string()
    }

    /// A sentence for each entrant that had games left out.
    pub fn caveats(&self) -> Vec<String> {
        (0..self.void.len())
            .filter_map(|it| self.caveat(it))
            .collect()
    }

    pub(crate) fn caveat(&self, entrant: usize) -> Option<String> {
        let (name, count) = (self.name(entrant), self.void[entrant]);
        (count > 0).then(|| {
            format!(
                "{count} of {name}'s games are left out, and are no loss: {}",
                seats::program::IgnoresList
            )
        })
    }

    fn standings_table(&self, standings: &[Standing]) -> String {
        let mut rows = vec![cells(
            "|name|points|score|won|drawn|lost|forfeits|Elo|ms a move",
        )];
        for standing in standings {
            let Standing {
                entrant,
                record,
                elo,
                elo_margin,
            } = *standing;
            let (name, thought) = (self.name(entrant), self.thoughts[entrant]);
            let score = 100.0 * record.points() / f64::from(record.games().max(1));
            let pace = thought
                .time
                .checked_div(thought.moves)
                .map(|it| it.as_millis().to_string());
            let mut row = vec![
                rank_of(standing, standings).to_string(),
                name,
                record.points().to_string(),
                format!("{score:.0}%"),
            ];
            row.extend(counts(record));
            row.extend([format!("{elo:+} ± {elo_margin}"), pace.unwrap_or_default()]);
            rows.push(row);
        }
        aligned(&rows, 1)
    }

    fn cross_table_in_print(&self, standings: &[Standing]) -> String {
        let table = self.cross_table();
        let numbers = (1..=standings.len()).map(|it| it.to_string());
        let mut rows = vec![Vec::from_iter(
            cells("|points against").into_iter().chain(numbers),
        )];
        for (own, number) in standings.iter().zip(1_usize..) {
            let against = |rival: &Standing| match table[own.entrant][rival.entrant] {
                record if record.games() == 0 => "-".to_owned(),
                record => record.points().to_string(),
            };
            let heading = [number.to_string(), self.name(own.entrant)];
            rows.push(Vec::from_iter(
                heading.into_iter().chain(standings.iter().map(against)),
            ));
        }
        aligned(&rows, 1)
    }
}

/// The standings, and then the cross table.
impl fmt::Display for Results<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let standings = self.standings();
        write!(
            f,
            "{}\n{}",
            self.standings_table(&standings),
            self.cross_table_in_print(&standings)
        )
    }
}

/// Equal points share a rank.
pub(crate) fn rank_of(standing: &Standing, all: &[Standing]) -> usize {
    1 + all
        .iter()
        .filter(|it| it.record.points() > standing.record.points())
        .count()
}

pub(crate) fn counts(record: Record) -> [String; 4] {
    [record.won, record.drawn, record.lost, record.forfeits].map(|it| it.to_string())
}

pub(crate) fn cells(headings: &str) -> Vec<String> {
    headings.split('|').map(str::to_owned).collect()
}

/// `rows` in columns. That of the names is set to the left, and the others to the right.
pub(crate) fn aligned(rows: &[Vec<String>], names: usize) -> String {
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    let line = |row: &Vec<String>| {
        let padded = row
            .iter()
            .zip(&widths)
            .enumerate()
            .map(|(column, (cell, width))| {
                let padding = " ".repeat(width - cell.width());
                if column == names {
                    cell.clone() + &padding
                } else {
                    padding + cell
                }
            });
        Vec::from_iter(padded).join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

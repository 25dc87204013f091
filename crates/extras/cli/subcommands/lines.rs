//! `tictactoe lines`: the diagonal trick, drawn from the referee's own views.

use std::io;

use anyhow::{Result, ensure};
use board::{Direction, Line, Rules, View, WinRule};
use clap::Args;
use player::Console;
use square::Place;
use variants::RulesExt;

use crate::options::rules::RulesArgs;
use crate::terminal::Terminal;

const MAX_SQUARES_LISTED: usize = 1_000_000;

/// Past these, pictures teach nothing even where there is room for them.
const WIDEST_PICTURE: usize = 200;
const MAX_SQUARES_DRAWN: usize = 625;

const INDENT: &str = "  ";

#[derive(Args)]
pub struct LinesArgs {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// Print the winning lines as one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &LinesArgs, terminal: &mut Terminal) -> Result<()> {
    let rules = args.rules.rules()?;
    if args.json {
        return json(rules, terminal);
    }
    let mut lesson = Lesson { rules, terminal };
    if rules.has_small_boards() {
        lesson
            .terminal
            .say("Each small board, and the board of boards, is a plain 3x3.")?;
        lesson.rules = Rules::default();
    }
    let rules = lesson.rules;
    lesson.terminal.say(&match rules.win() {
        WinRule::InARow(k) => format!("The winning lines of {}, with {k} in a row.", rules.size()),
        _ => format!("The winning lines of {}, with whole lines.", rules.size()),
    })?;
    if lesson.fits() {
        lesson.teach()?;
    } else {
        lesson
            .terminal
            .say("This board is too large to draw here, so these are only the counts.")?;
    }
    Ok(lesson.count()?)
}

fn json(rules: Rules, terminal: &mut Terminal) -> Result<()> {
    let winning = || rules.lines().filter(|line| rules.counts(*line));
    let squares: usize = winning().map(Line::length).sum();
    ensure!(
        squares <= MAX_SQUARES_LISTED,
        "these lines hold {squares} squares, and the limit is a million; without --json they are counted"
    );
    let names = |line: Line| line.places().map(|place| place.to_string()).collect();
    let lines: Vec<Vec<String>> = winning().map(names).collect();
    Ok(terminal.show_json(&serde_json::json!({ "lines": lines }))?)
}

struct Lesson<'a> {
    rules: Rules,
    terminal: &'a mut Terminal,
}

impl Lesson<'_> {
    fn fits(&self) -> bool {
        let width =
            INDENT.len() + self.view(Direction::DownLeft).width() * (self.name_width() + 1) - 1;
        let room = self.terminal.width().unwrap_or(WIDEST_PICTURE);
        width <= room && self.rules.size().area() <= MAX_SQUARES_DRAWN
    }

    fn teach(&mut self) -> io::Result<()> {
        let width = self.rules.size().width();
        let [rows, offset, mirror] = [Direction::Down, Direction::DownLeft, Direction::DownRight]
            .map(|direction| self.view(direction));

        self.heading("1. The rows. Reading down them gives the columns.")?;
        self.picture(width, &|x, y| rows.place_at(x, y))?;
        self.heading("2. Offset each row one step further than the last.")?;
        self.picture(offset.width(), &|x, y| offset.place_at(x, y))?;
        self.heading("3. Read the columns of that. They are the / diagonals.")?;
        self.diagonals(Direction::DownLeft)?;
        self.heading("4. For the other diagonals, mirror the rows first.")?;
        self.picture(width, &|x, y| mirror.place_at(x + y, y))?;
        self.heading("5. Offset the mirror in the same way.")?;
        self.picture(mirror.width(), &|x, y| mirror.place_at(x, y))?;
        self.heading("6. Read its columns. They are the \\ diagonals.")?;
        self.diagonals(Direction::DownRight)?;

        let long = self.long_enough(Direction::DownLeft).len()
            + self.long_enough(Direction::DownRight).len();
        self.heading(&format!(
            "That makes {long} diagonals long enough to hold a line."
        ))?;
        self.terminal
            .say("7. Slide a window along each row, column and diagonal. Each stop is a line.")?;
        Direction::ALL
            .into_iter()
            .try_for_each(|direction| self.windows(direction))
    }

    fn count(&mut self) -> io::Result<()> {
        self.heading("Winning lines:")?;
        let total = self.rules.lines().count();
        let width = total.to_string().len();
        for direction in Direction::ALL {
            let count = self
                .rules
                .lines()
                .filter(|line| line.direction() == direction)
                .count();
            self.terminal.say(&format!(
                "{INDENT}{count:width$} in the {}",
                name(direction)
            ))?;
        }
        self.terminal.say(&format!("{INDENT}{total} in total"))
    }

    fn picture(
        &mut self,
        width: usize,
        place_at: &dyn Fn(usize, usize) -> Option<Place>,
    ) -> io::Result<()> {
        let name_width = self.name_width();
        for y in 0..self.rules.size().height() {
            let name = |x| {
                place_at(x, y)
                    .map(|place| place.to_string())
                    .unwrap_or_default()
            };
            let row: String = (0..width)
                .map(|x| format!("{:name_width$} ", name(x)))
                .collect();
            self.terminal
                .show(&format!("{INDENT}{}\n", row.trim_end()))?;
        }
        Ok(())
    }

    fn diagonals(&mut self, direction: Direction) -> io::Result<()> {
        for diagonal in self.view(direction).columns() {
            let is_short = diagonal.length() < self.rules.line_length(direction);
            let remark = if is_short { "  (too short)" } else { "" };
            self.terminal.say(&format!("{INDENT}{diagonal}{remark}"))?;
        }
        Ok(())
    }

    fn windows(&mut self, direction: Direction) -> io::Result<()> {
        let length = self.rules.line_length(direction);
        self.terminal.show("\n")?;
        self.terminal
            .say(&format!("Windows of {length} in the {}:", name(direction)))?;
        let columns = self.long_enough(direction);
        if columns.is_empty() {
            self.terminal.say(&format!("{INDENT}none fit"))?;
        }
        for column in columns {
            let windows: Vec<String> = column
                .windows(length)
                .map(|line| line.to_string())
                .collect();
            self.terminal
                .say(&format!("{INDENT}{}", windows.join(" | ")))?;
        }
        Ok(())
    }

    fn heading(&mut self, text: &str) -> io::Result<()> {
        self.terminal.show("\n")?;
        self.terminal.say(text)?;
        self.terminal.show("\n")
    }

    fn long_enough(&self, direction: Direction) -> Vec<Line> {
        let columns = self.view(direction).columns();
        columns
            .filter(|column| column.length() >= self.rules.line_length(direction))
            .collect()
    }

    fn view(&self, direction: Direction) -> View {
        View::new(self.rules.size(), direction)
    }

    fn name_width(&self) -> usize {
        self.rules.size().far_corner().to_string().len()
    }
}

fn name(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "rows",
        Direction::Down => "columns",
        Direction::DownLeft => "/ diagonals",
        Direction::DownRight => "\\ diagonals",
    }
}

//! Going through a round's turning points, one board at a time.

use std::io;

use board::Board;
use engine::{Criticism, Limits, Review};
use game::Screen;
use player::{Action, Notation};

use crate::coach::conversation::{self, Then, Typed};
use crate::coach::friendly::Sequel;
use crate::coach::{Coach, Diagram, Passage};
use crate::typing::Part;
use crate::usage;

const HELP: &str = "Enter goes on, more gives the figures and the long lines, retry lets you look for a better move, and stop ends the review.";

impl Coach {
    /// Shows each turning point of `review`, and waits for Enter. `limits` is for
    /// judging one move of a retry. Returns any command that was typed to the game.
    pub fn walk_through(
        &self,
        board: &Board,
        review: &Review,
        limits: Limits,
        screen: &mut Screen,
    ) -> io::Result<Option<Action>> {
        let points = &review.criticisms;
        if points.is_empty() {
            screen
                .console()
                .say(&self.nothing_to_point_out(board, review))?;
        }
        for (criticism, number) in points.iter().zip(1..) {
            let heading = match points.len() {
                1 => "the turning point".to_owned(),
                all => format!("turning point {number} of {all}"),
            };
            let mover = self.name(criticism.position.turn());
            screen.console().say("")?;
            screen.console().say(&format!(
                "Move {}, by {mover}, is {heading}.",
                criticism.number
            ))?;
            conversation::present(self.turning_point(criticism), screen)?;

            let is_last = number == points.len();
            match self.wait_at(criticism, is_last, (board, review), limits, screen)? {
                Then::GoOn => {}
                Then::Stop => break,
                Then::Run(action) => return Ok(Some(action)),
            }
        }
        Ok(None)
    }

    /// The board just after the move, with the better one marked.
    fn turning_point(&self, criticism: &Criticism) -> Vec<Passage> {
        let mut diagram = Diagram::of(&criticism.position);
        _ = diagram.board.play(criticism.played); // It was played, so it is legal.
        let allowed = self.what_it_allowed(
            &criticism.position,
            criticism.played,
            &Sequel::of(criticism),
        );
        let mut aside = "";
        if self.has_pictures {
            diagram.notes.insert(criticism.better, "*".to_owned());
            aside = ", marked *,";
        }
        let words = format!("{allowed} {}", self.what_would_have_held(criticism, aside));
        vec![Passage::Diagram(diagram), Passage::Text(words)]
    }

    fn wait_at(
        &self,
        criticism: &Criticism,
        is_last: bool,
        (board, review): (&Board, &Review),
        limits: Limits,
        screen: &mut Screen,
    ) -> io::Result<Then> {
        let prompt = match is_last {
            true => "Press Enter to finish, or type more or retry: ",
            false => "Press Enter for the next, or type more, retry or stop: ",
        };
        loop {
            let line = match conversation::ask(prompt, screen)? {
                Typed::Then(then) => return Ok(then),
                Typed::Other(line) => line,
            };
            if line.is_empty() {
                return Ok(Then::GoOn);
            }
            if ["more", "m", "why"].contains(&line.to_lowercase().as_str()) {
                conversation::present(self.illustrate(criticism), screen)?;
                conversation::present(self.summing_up(board, review), screen)?;
                screen.console().say(&self.list_moves(board))?;
                continue;
            }
            let Ok(Some(command)) = self.typing.read_command(&line, &usage::words()) else {
                screen.console().say(HELP)?;
                continue;
            };
            match (command.word(), Part::asked_for_by(&command)) {
                (_, Some(part)) => {
                    let mut shown = criticism.position.clone();
                    _ = shown.play(criticism.played);
                    screen.console().say(&self.read_out(&shown, part))?;
                }
                ("retry", _) => return self.try_again(criticism, limits, screen),
                ("board", _) => conversation::present(self.turning_point(criticism), screen)?,
                ("help", _) => screen.console().say(HELP)?,
                _ => return Ok(Then::Run(Action::Command(command))),
            }
        }
    }
}

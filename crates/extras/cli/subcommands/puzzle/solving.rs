//! The conversation over one puzzle.

use anyhow::Result;
use board::Board;
use commands::coach::Coach;
use commands::typing::{Part, Typing};
use commands::usage;
use display::Renderer;
use engine::{Attempt, Dice, Puzzle, Reply};
use files::history::PuzzleResult;
use game::Table;
use player::{Action, Budget, Command, Console, Human, Notation, Player, Turn};
use rand::SeedableRng;
use skins::RendererExt;
use square::Place;

use super::hints::Step;
use crate::options::rounds::counted;
use crate::terminal::Terminal;

const COMMANDS: [(&str, &str); 6] = [
    ("hint", "get a little help, and more each time"),
    ("undo", "go back to the start"),
    ("board", "draw the board again"),
    ("resign", "see the solution"),
    ("new", "skip to the next puzzle"),
    ("quit", "leave"),
];

/// How somebody leaves a puzzle.
pub enum Ending {
    Finished(PuzzleResult),
    Skipped,
    Quit,
}

pub struct Solving<'a> {
    puzzle: &'a Puzzle,
    attempt: Attempt,
    next_hint: Step,
    solver: String,
    defender: String,
    typing: Typing,
    coach: Coach,
    renderer: &'a Renderer,
    terminal: &'a mut Terminal,
}

impl<'a> Solving<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        table: &Table,
        typing: Typing,
        renderer: &'a Renderer,
        terminal: &'a mut Terminal,
    ) -> Self {
        let (board, rules) = (puzzle.board(), puzzle.board().rules());
        let names = table.seats().iter().map(ToString::to_string);
        Solving {
            puzzle,
            attempt: Attempt::new(puzzle),
            next_hint: Step::Idea,
            solver: table[board.turn()].to_string(),
            defender: table[rules.mark_after(board.turn(), 1)].to_string(),
            typing,
            coach: Coach::new(names.collect(), typing),
            renderer,
            terminal,
        }
    }

    pub fn run(mut self) -> Result<Ending> {
        self.state_the_task()?;
        self.draw(self.puzzle.board())?;
        loop {
            // A human rolls no dice and spends no budget.
            let (dice, budget) = (Dice::seed_from_u64(0), Budget::nodes(0));
            let mut turn = Turn::new(self.attempt.board(), self.terminal, dice, budget);
            turn.name = format!("{} to win in {}", self.solver, self.attempt.moves_left());
            turn.notation = Box::new(self.typing);
            turn.commands = usage::words();
            let ending = match Human.choose(turn)? {
                Action::Play(place) => self.try_move(place)?,
                Action::Command(command) => self.run_command(&command)?,
                Action::Resign | Action::Forfeit(_) | Action::Quit => Some(Ending::Quit),
            };
            if let Some(ending) = ending {
                return Ok(ending);
            }
        }
    }

    fn state_the_task(&mut self) -> Result<()> {
        let rules = self.puzzle.board().rules();
        self.say(&rules.variant().describe(rules))?;
        let (solver, length) = (&self.solver, counted(self.puzzle.length(), "move"));
        self.say(&format!(
            "You are {solver}. Find the win in {length}, or type hint or help."
        ))
    }

    fn try_move(&mut self, place: Place) -> Result<Option<Ending>> {
        let (mut tried, moves_left) = (self.attempt.board().clone(), self.attempt.moves_left());
        let (played, defender) = (self.name(place), self.defender.clone());
        match self.attempt.play(place) {
            Err(refusal) => self.say(&format!(
                "Sorry, {}.",
                self.typing.why_refused(&refusal, &tried)
            ))?,
            Ok(Reply::Solved) => {
                self.say(&format!("{} plays {played}", self.solver))?;
                self.draw_attempt()?;
                self.say("Solved!")?;
                return Ok(Some(Ending::Finished(PuzzleResult::Solved)));
            }
            Ok(Reply::Defence(defence)) => {
                self.next_hint = Step::Idea;
                self.say(&format!("{} plays {played}", self.solver))?;
                self.say(&format!("{defender} plays {}", self.name(defence)))?;
                self.draw_attempt()?;
            }
            Ok(Reply::Refutation(answer)) => {
                tried.play(place)?;
                tried.play(answer)?;
                self.draw(&tried)?;
                let result = match tried.winner() {
                    Some(_) => "completes a line".to_owned(),
                    None => format!("there is no win in {} more", moves_left - 1),
                };
                let answer = self.name(answer);
                self.say(&format!(
                    "Not {played}: {defender} answers {answer}, and {result}."
                ))?;
                self.say("Both moves are taken back. Try again, or type board to see it.")?;
            }
            Ok(_) => self.say(&format!("Not {played}: it completes no line. Try again."))?,
        }
        Ok(None)
    }

    fn run_command(&mut self, command: &Command) -> Result<Option<Ending>> {
        if let Some(part) = Part::asked_for_by(command) {
            self.say(&self.coach.read_out(self.attempt.board(), part))?;
            return Ok(None);
        }
        match command.word() {
            "quit" => return Ok(Some(Ending::Quit)),
            "new" => return Ok(Some(Ending::Skipped)),
            "resign" => {
                self.show_solution()?;
                return Ok(Some(Ending::Finished(PuzzleResult::GivenUp)));
            }
            "hint" => self.hint()?,
            "rules" => self.state_the_task()?,
            "last" => self.say(&self.coach.last_moves(self.attempt.board()))?,
            "board" => self.draw_attempt()?,
            "undo" => {
                (self.attempt, self.next_hint) = (Attempt::new(self.puzzle), Step::Idea);
                self.say("Back at the start.")?;
                self.draw_attempt()?;
            }
            "help" => {
                self.state_the_task()?;
                for (word, meaning) in COMMANDS {
                    self.say(&match self.renderer.is_spoken() {
                        true => format!("{word}: {meaning}."),
                        false => format!("  {word:9}{meaning}"),
                    })?;
                }
            }
            _ => {
                self.say("Sorry, a puzzle does not take that command; help lists those it does.")?
            }
        }
        Ok(None)
    }

    fn hint(&mut self) -> Result<()> {
        if let Some(best) = self.attempt.winning_move() {
            self.say(
                &self
                    .next_hint
                    .words(self.attempt.board(), best, self.typing, &self.coach),
            )?;
            self.next_hint = self.next_hint.next();
        }
        Ok(())
    }

    fn show_solution(&mut self) -> Result<()> {
        let (mut board, mut moves) = (self.puzzle.board().clone(), Vec::new());
        let movers = [&self.solver, &self.defender].into_iter().cycle();
        for (&place, mover) in self.puzzle.solution().iter().zip(movers) {
            board.play(place)?;
            moves.push(format!("{mover} {}", self.typing.label(place, &board)));
        }
        self.draw(&board)?;
        self.say(&format!("The solution: {}.", moves.join(", ")))
    }

    fn name(&self, place: Place) -> String {
        self.typing.name(place, self.puzzle.board())
    }

    fn draw_attempt(&mut self) -> Result<()> {
        self.draw(&self.attempt.board().clone())
    }

    fn draw(&mut self, board: &Board) -> Result<()> {
        self.terminal.show("\n")?;
        self.terminal.show_board(board, self.renderer)?;
        Ok(self.terminal.show("\n")?)
    }

    fn say(&mut self, text: &str) -> Result<()> {
        Ok(self.terminal.say(text)?)
    }
}

//! Seeded sequences of commands, saves, kills and resumes on a terminal. Each round that
//! was played, and not undone, must still be there to open.

use std::num::NonZeroUsize;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rexpect::process::Signal;
use serde_json::Value;

use crate::keyboard::Keyboard;
use crate::sandbox::{HUMANS, STATE, Sandbox};

const FILES: [&str; 2] = ["a.toml", "b.toml"];

/// Too few to make a line, so a round ends only by `resign`.
const MAX_MOVES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
struct Round {
    side: usize,
    moves: Vec<String>,
    is_over: bool,
}

/// What the game ought to be doing, and what it owes.
struct Model {
    now: Round,
    /// Where `undo` goes from an empty board.
    before: Option<Round>,
    played: Vec<Round>,
}

impl Round {
    fn of(played: &game::Match) -> Round {
        Round {
            side: played.board().size().width(),
            moves: played
                .board()
                .moves()
                .iter()
                .map(ToString::to_string)
                .collect(),
            is_over: played.round().is_over(),
        }
    }

    fn is_within(&self, other: &Round) -> bool {
        self.side == other.side && other.moves.starts_with(&self.moves)
    }

    fn has_begun(&self) -> bool {
        self.is_over || !self.moves.is_empty()
    }
}

impl Model {
    /// Picks a command, follows it, and gives its keys.
    fn command(&mut self, dice: &mut StdRng) -> String {
        match dice.random_range(0..12) {
            0 => {
                let side = dice.random_range(4..=5);
                let is_asked = !self.now.moves.is_empty() && !self.now.is_over;
                self.clear(side);
                format!("size {side}\r{}", if is_asked { "y\r" } else { "" })
            }
            1 | 2 => {
                self.clear(self.now.side);
                "new\r".to_owned()
            }
            3 | 4 => self.undo(),
            // Another command is a no to "Replace it?".
            5 => format!("save {}\rscore\r", FILES.choose(dice).unwrap()),
            _ if self.now.is_over => String::new(),
            choice if choice < 8 || self.now.moves.len() == MAX_MOVES => {
                (self.now.is_over, self.before) = (true, None);
                "resign\r".to_owned()
            }
            _ => {
                let squares = ('a'..='d').flat_map(|x| (1..=4).map(move |y| format!("{x}{y}")));
                let free = Vec::from_iter(squares.filter(|it| !self.now.moves.contains(it)));
                let square = free.choose(dice).unwrap();
                self.now.moves.push(square.clone());
                self.before = None;
                format!("{square}\r")
            }
        }
    }

    fn clear(&mut self, side: usize) {
        let left = std::mem::replace(
            &mut self.now,
            Round {
                side,
                ..Round::default()
            },
        );
        if left.has_begun() {
            self.played.push(left.clone());
            self.before = Some(left);
        }
    }

    fn undo(&mut self) -> String {
        let before = self.before.take();
        let has_gone_back = before.is_some();
        self.now = before.unwrap_or(self.now.clone());
        self.played.retain(|round| !round.is_within(&self.now));
        if self.now.is_over {
            self.now.is_over = false;
        } else if !has_gone_back {
            self.now.moves.pop();
        }
        "undo\r".to_owned()
    }
}

fn load(sandbox: &Sandbox, file: &str) -> files::saved::Loaded {
    files::saved::from_toml(&sandbox.read(file)).unwrap()
}

/// The saved games in `folder`.
fn saved(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let names = sandbox
        .list(folder)
        .into_iter()
        .filter(|it| it.ends_with(".toml"));
    names.map(|name| format!("./{folder}/{name}")).collect()
}

/// Every round in the history, the state folder and the user's files.
fn stored(sandbox: &Sandbox) -> Vec<Round> {
    let mut rounds = Vec::new();
    for file in [saved(sandbox, ""), saved(sandbox, STATE)].concat() {
        let mut loaded = load(sandbox, &file);
        for number in (1..=loaded.game.rounds())
            .rev()
            .filter_map(NonZeroUsize::new)
        {
            rounds.push(Round::of(
                &loaded.game.go_back_to(number, &loaded.played).unwrap(),
            ));
        }
    }
    let history: Value = serde_json::from_str(&sandbox.run("history --json", "").ok()).unwrap();
    for round in history["rounds"].as_array().unwrap() {
        let moves = round["moves"].as_array().unwrap().iter();
        rounds.push(Round {
            side: round["size"].as_str().unwrap()[..1].parse().unwrap(),
            moves: moves.map(|it| it.as_str().unwrap().to_owned()).collect(),
            is_over: true,
        });
    }
    rounds
}

/// Picks a way to start, and gives its flags and the round that it starts in.
fn start(sandbox: &Sandbox, dice: &mut StdRng) -> (String, Round) {
    let file = FILES.choose(dice).unwrap();
    let modified = |it: &String| {
        (
            sandbox.path(it).metadata().unwrap().modified().unwrap(),
            it.clone(),
        )
    };
    let newest = saved(sandbox, STATE).into_iter().max_by_key(modified);
    let new = Round {
        side: 4,
        ..Round::default()
    };
    match (dice.random_range(0..3), newest) {
        (0, Some(kept)) => (
            "--resume".to_owned(),
            Round::of(&load(sandbox, &kept).played),
        ),
        (1, _) if sandbox.path(file).exists() => (
            format!("--load {file} --save {file}"),
            Round::of(&load(sandbox, file).played),
        ),
        _ if sandbox.path(file).exists() => (format!("{HUMANS} --size 4"), new),
        _ => (format!("{HUMANS} --size 4 --save {file}"), new),
    }
}

#[test]
fn each_round_that_was_played_and_not_undone_can_still_be_opened() {
    let mut checked = 0;
    for seed in 0..12 {
        let (sandbox, dice) = (Sandbox::new(), &mut StdRng::seed_from_u64(seed));
        let (mut played, mut log) = (Vec::new(), Vec::new());
        for _ in 0..4 {
            let (flags, now) = start(&sandbox, dice);
            let mut keyboard = Keyboard::spawn(&sandbox, &format!("{flags} --quiet"));
            keyboard.0.exp_regex(r"choose|\(y/n\)").unwrap();
            let mut model = Model {
                now,
                before: None,
                played,
            };
            let keys = String::from_iter((0..20).map(|_| model.command(dice)));
            // Its refusal shows that all before it has been done.
            keyboard.until(&format!("{keys}save /\r"), "cannot save to /");
            keyboard.kill(Signal::SIGKILL);
            log.push((flags, keys));

            played = model.played;
            played.extend([model.now].into_iter().filter(Round::has_begun));
            let stored = stored(&sandbox);
            for round in &played {
                let is_stored = stored.iter().any(|it| round.is_within(it));
                assert!(is_stored, "seed {seed} lost {round:?} in {log:#?}");
            }
        }
        checked += played.len();
    }
    assert!(checked > 100, "only {checked} rounds were played");
}

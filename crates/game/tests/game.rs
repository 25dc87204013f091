//! Whole games at a scripted console, on the five crates alone. A `;` in a script ends a line.

#[path = "../examples/play/skin.rs"]
mod skin;
#[path = "../examples/play/undo.rs"]
mod undo;

use std::io;
use std::num::NonZeroU32;

use board::{Board, Outcome, Rules, Variant, Win};
use display::{BuiltIn, Labels, Marker, Renderer};
use game::{
    Event, Extension, FileError, Game, Listener, Match, Next, Seat, Session, Step, Table, Usage,
};
use player::{Action, Answer, Command, Computer, Human, Level, Player, Script, Turn};
use square::{Mark, Place};

const X_WINS: &str = "a1;a2;b1;b2;c1";

fn between(players: Vec<Box<dyn Player>>) -> Match {
    let seats = players.into_iter().zip(Marker::usual());
    let seats = seats.map(|(player, marker)| Seat::new(player, marker));
    Match::new(Rules::default(), Table::new(seats.collect()).unwrap())
}

fn humans() -> Match {
    between(vec![Box::new(Human), Box::new(Human)])
}

fn script(typed: &str) -> Script {
    Script::new(&typed.replace(';', "\n"))
}

fn with_commands(start: Match, console: &mut Script) -> Game<'_> {
    Game::new(start, console)
        .with_extension(Box::new(skin::ChangeSkin))
        .with_extension(Box::new(undo::Undo))
}

fn play(start: Match, typed: &str) -> (Match, String) {
    let mut console = script(typed);
    let end = with_commands(start, &mut console).without_boards().play();
    (end.unwrap(), console.transcript().to_owned())
}

/// The wins of X and O, and the draws.
fn score(played: &Match) -> [u32; 3] {
    [Some(Mark::FIRST), Some(Mark::SECOND), None].map(|winner| played.score().won_by(winner))
}

#[test]
fn a_game_with_two_extensions_reads_well() {
    let mut console =
        script("help;skin nice;skin compact;undo;5;5;z9;what;1;undo;resign;resign;eh;y;quit");
    with_commands(humans(), &mut console).play().unwrap();
    insta::assert_snapshot!(console.transcript());
}

#[test]
fn the_start_rotates_and_the_score_adds_up() {
    let (end, said) = play(humans(), &format!("{X_WINS};y;{X_WINS};y;b2"));
    assert_eq!(score(&end), [1, 1, 0]);
    assert!(said.contains("Round 2: O starts.") && said.contains("Round 3: X starts."));
}

#[test]
fn a_match_ends_at_whichever_limit_comes_first_and_asks_nothing() {
    for (first_to, rounds, expected, last_words) in [
        (2, 9, [2, 1, 0], "X takes the match!\n"),
        (9, 2, [1, 1, 0], "The match is tied.\n"),
    ] {
        let mut start = humans();
        start.length.first_to = NonZeroU32::new(first_to);
        start.length.rounds = NonZeroU32::new(rounds);
        let (end, said) = play(start, &[X_WINS; 4].join(";"));
        assert_eq!(score(&end), expected);
        assert!(said.ends_with(last_words) && !said.contains("Play again"));
    }
}

#[test]
fn resigning_gives_the_round_away_only_between_two() {
    assert_eq!(score(&play(humans(), "resign").0), [0, 1, 0]);
    let three = between(vec![Box::new(Human), Box::new(Human), Box::new(Human)]);
    let (end, said) = play(three, "resign");
    assert_eq!(score(&end), [0, 0, 1]);
    assert!(!said.contains("wins") && !said.contains("It's a draw"));
}

#[test]
fn undo_takes_a_computers_reply_too_but_never_its_opening() {
    let computer = || Box::new(Computer::new(Level::Easy));
    let (end, _) = play(between(vec![Box::new(Human), computer()]), "a1;undo");
    assert_eq!(end.board().moves(), []);
    let (end, said) = play(between(vec![computer(), Box::new(Human)]), "undo");
    assert_eq!(end.board().moves().len(), 1);
    assert!(said.contains("nothing to undo"));
}

/// A program that does the same thing on every turn.
#[derive(Clone)]
struct Stubborn(Action);

impl Player for Stubborn {
    fn choose(&mut self, _: Turn) -> io::Result<Action> {
        Ok(self.0.clone())
    }
}

#[test]
fn a_program_forfeits_the_round_by_an_illegal_move_or_a_command() {
    for (action, expected, cause) in [
        (
            Action::Play(Place::new(0, 0)),
            [1, 0, 0],
            "a1 is taken by X",
        ),
        (
            Action::Command(Command::new("help")),
            [0, 1, 0],
            "only a person",
        ),
    ] {
        let player = Box::new(Stubborn(action));
        let (end, said) = play(between(vec![player.clone(), player]), "");
        assert_eq!(score(&end), expected);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_guest_has_a_look_of_their_own_and_no_command_that_is_the_hosts() {
    let (mut host, mut guest) = (script("b2"), script("undo;b2;a1"));
    let looks = Renderer::new(Marker::usual()).with_labels(Labels::Coordinates);
    let looks = looks.with_skin("compact", BuiltIn::COMPACT.skin());
    let game = with_commands(humans(), &mut host).without_boards();
    game.with_screen(Mark::SECOND, &mut guest, looks)
        .play()
        .unwrap();
    insta::assert_snapshot!(format!("{}\n{}", host.transcript(), guest.transcript()));
}

/// Notes how many moves stand after each change.
struct Tally<'a>(&'a mut Vec<usize>);

impl Listener for Tally<'_> {
    fn match_changed(&mut self, current: &Match) -> Result<(), FileError> {
        self.0.push(current.board().moves().len());
        Ok(())
    }
}

#[test]
fn a_listener_hears_of_each_change_whoever_makes_it_and_of_no_refused_move() {
    let (mut console, mut counts) = (script("b2;help;b2;a1;undo"), Vec::new());
    let game = with_commands(humans(), &mut console);
    game.with_listener(Box::new(Tally(&mut counts)))
        .play()
        .unwrap();
    assert_eq!(counts, [1, 2, 1]);
}

/// Notes each event, and ends the game as the second round begins.
struct Diary<'a>(&'a mut Vec<Event>);

impl Extension for Diary<'_> {
    fn notice(&mut self, event: Event, _: &mut Session) -> io::Result<()> {
        self.0.push(event);
        Ok(())
    }

    fn intercept(&mut self, session: &mut Session) -> io::Result<Option<Next>> {
        let is_enough = session.current().round_number() == 2;
        Ok(is_enough.then_some(Next::Act(Action::Quit)))
    }
}

#[test]
fn an_extension_hears_the_events_in_order_and_may_decide_what_comes_next() {
    use Event::{Clearing, Greeted, NewRound, RoundOver, Shown, Stepped};
    let (mut console, mut events) = (script("resign;y;b2"), Vec::new());
    let game = Game::new(humans(), &mut console);
    game.with_extension(Box::new(Diary(&mut events)))
        .play()
        .unwrap();
    let won = NewRound(Some(Mark::SECOND));
    assert_eq!(
        events,
        [
            Greeted, Shown, Stepped, Shown, RoundOver, Clearing, won, Shown
        ]
    );
}

#[test]
fn a_pasted_name_loses_what_cannot_be_seen_and_a_control_character_is_refused() {
    let name = |text: &str| text.parse::<game::Name>().map(|name| name.to_string());
    assert_eq!(name("\u{200e}Ada\u{202e} \u{200f}"), Ok("Ada".to_owned()));
    assert_eq!(name("Ada\u{1b}[2J"), Err(game::NameError::Control));
}

/// `poll` asks the second seat a question, and `flip` replaces the position with its mirror image.
struct Odd;

impl Extension for Odd {
    fn commands(&self) -> &[Usage] {
        const {
            &[
                Usage::for_anybody("poll", ""),
                Usage::for_anybody("flip", ""),
            ]
        }
    }

    fn run(&mut self, command: &Command, session: &mut Session) -> io::Result<Next> {
        if command.word() == "flip" {
            let mirrored = |current: &mut Match| {
                current.take_back();
                current.apply(Step::Move(Place::new(2, 0))).unwrap();
            };
            session.change(mirrored)?;
            return Ok(Next::Ask);
        }
        session.turn_to(Mark::SECOND);
        match session.ask("Well?")? {
            Answer::Instead(action) => Ok(Next::Act(action)),
            Answer::Yes | Answer::No => Ok(Next::Ask),
        }
    }
}

#[test]
fn nobody_resigns_for_another_and_any_change_is_drawn() {
    let mut console = script("poll;resign;a1;flip");
    let game = Game::new(humans(), &mut console).with_extension(Box::new(Odd));
    assert_eq!(score(&game.play().unwrap()), [0, 0, 0]);
    assert!(console.transcript().contains("  1  |  2  | (X)\n"));
}

/// Any mark wins at once, by no squares.
struct Sudden;

impl Variant for Sudden {
    fn name(&self) -> &'static str {
        "sudden"
    }

    fn describe_outcome(&self, board: &Board, _: &[String], _: &str) -> Option<String> {
        board.winner().is_none().then(|| "Level.".to_owned())
    }

    fn judge(&self, board: &Board, last: Place) -> Option<Outcome> {
        Some(Outcome::Won(Win::new(board.mark_at(last)?, [].into())))
    }
}

#[test]
fn a_variant_words_only_what_the_board_has_decided_and_a_win_needs_no_squares() {
    let rules = Rules::default().with_variant(&Sudden).unwrap();
    let (_, said) = play(Match::new(rules, humans().table().clone()), "resign;y;b2");
    assert!(said.contains("X resigns. O wins!\n") && said.contains("\nO wins!\n"));
}

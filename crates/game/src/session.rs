use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use player::{Action, Answer, Budget, Human, Turn};
use square::Mark;

use crate::{Announcer, Listener, Match, Next, Screen, Table, Usage};

/// A match, and all who follow it. This is what an extension is lent.
///
/// News goes to every screen. A reply goes only to the *speaker*: whoever was last asked
/// something. A method that ends a command returns [`Next::Ask`], to be handed back.
pub struct Session<'a> {
    current: Match,
    speaker: Mark,
    /// Whether the position has changed since it was last shown.
    has_changed: bool,
    // The `with_` methods of `Game` fill these in.
    pub(crate) shared: Screen<'a>,
    pub(crate) guests: BTreeMap<Mark, Screen<'a>>,
    pub(crate) listeners: Vec<Box<dyn Listener + 'a>>,
    pub(crate) commands: Vec<Usage>,
    pub(crate) budget: Budget,
}

impl<'a> Session<'a> {
    pub(crate) fn new(current: Match, shared: Screen<'a>) -> Session<'a> {
        Session {
            speaker: Mark::FIRST,
            current,
            has_changed: true,
            shared,
            guests: BTreeMap::new(),
            listeners: Vec::new(),
            commands: Vec::new(),
            budget: Budget::time(Duration::from_secs(1)),
        }
    }

    /// The match as it stands.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// Lends the match to `edit`, and returns what that does. The listeners are told, and
    /// the board is drawn again. Nothing else lends the match, so nobody can skip that.
    pub fn change<T>(&mut self, edit: impl FnOnce(&mut Match) -> T) -> io::Result<T> {
        let result = edit(&mut self.current);
        self.has_changed = true;
        self.tell_listeners()?;
        Ok(result)
    }

    /// Changes only who is playing, so the board is not drawn again.
    pub fn reseat(&mut self, table: Table) -> io::Result<()> {
        self.current.reseat(table).map_err(io::Error::other)?;
        self.tell_listeners()
    }

    fn tell_listeners(&mut self) -> io::Result<()> {
        for listener in &mut self.listeners {
            // A disk that fails is worth a word, but is no reason to refuse a move.
            if let Err(error) = listener.match_changed(&self.current) {
                self.shared.console().refuse(&error.to_string())?;
            }
        }
        Ok(())
    }

    /// Each command that is on offer.
    pub fn commands(&self) -> &[Usage] {
        &self.commands
    }

    /// Whoever was last asked something.
    pub fn speaker(&self) -> Mark {
        self.speaker
    }

    /// Makes `seat` the speaker.
    pub fn turn_to(&mut self, seat: Mark) {
        self.speaker = seat;
    }

    /// Whether `seat` has a screen of its own.
    pub fn is_guest(&self, seat: Mark) -> bool {
        self.guests.contains_key(&seat)
    }

    /// The speaker's screen, and the match. Two methods could not lend both at once.
    pub fn screen(&mut self) -> (&mut Screen<'a>, &Match) {
        let own = self.guests.get_mut(&self.speaker);
        (own.unwrap_or(&mut self.shared), &self.current)
    }

    /// Every screen, the shared one first, and the match.
    pub fn screens(&mut self) -> (Vec<&mut Screen<'a>>, &Match) {
        let mut screens = vec![&mut self.shared];
        screens.extend(self.guests.values_mut());
        (screens, &self.current)
    }

    /// Makes the sentences for the speaker's screen.
    pub fn announcer(&self) -> Announcer<'_> {
        let own = self.guests.get(&self.speaker);
        own.unwrap_or(&self.shared).announcer(&self.current)
    }

    /// Says each line of `text` to the speaker.
    pub fn reply(&mut self, text: &str) -> io::Result<Next> {
        let (screen, _) = self.screen();
        for line in text.split('\n') {
            screen.console().say(line)?;
        }
        Ok(Next::Ask)
    }

    /// Tells the speaker why something cannot be done.
    pub fn refuse(&mut self, cause: &str) -> io::Result<Next> {
        let (screen, _) = self.screen();
        screen.console().refuse(cause)?;
        Ok(Next::Ask)
    }

    /// Says each line of `news` at every screen, which has its own names for the players.
    pub fn announce(&mut self, news: impl Fn(&Announcer) -> String) -> io::Result<Next> {
        let (screens, current) = self.screens();
        for screen in screens {
            for line in news(&screen.announcer(current)).split('\n') {
                screen.console().say(line)?;
            }
        }
        Ok(Next::Ask)
    }

    /// Asks the speaker a yes-or-no question. Hand any `Instead` back, as [`Next::Act`].
    pub fn ask(&mut self, question: &str) -> io::Result<Answer> {
        let (notation, commands) = (self.announcer().notation, self.command_words());
        let (screen, _) = self.screen();
        Human::answer(question, screen.console(), notation.as_ref(), &commands)
    }

    /// Lends the board and a console to the player whose turn it is.
    pub(crate) fn ask_player(&mut self) -> io::Result<Action> {
        self.speaker = self.current.board().turn();
        let announcer = self.announcer();
        let (table, notation) = (announcer.table, announcer.notation);
        let (commands, dice) = (self.command_words(), self.current.dice());
        let own = self.guests.get_mut(&self.speaker);
        let (player, board) = self.current.player_to_move();

        // One call serves every kind of player: each has its own `choose`.
        player.choose(Turn {
            board,
            console: own.unwrap_or(&mut self.shared).console(),
            dice,
            budget: self.budget,
            name: table[self.speaker].to_string(),
            notation,
            commands,
        })
    }

    pub(crate) fn is_person_speaking(&self) -> bool {
        self.current.people().contains(&self.speaker)
    }

    /// Whether there is a change to show. It says so only once.
    pub(crate) fn take_change(&mut self) -> bool {
        std::mem::replace(&mut self.has_changed, false)
    }

    pub(crate) fn into_match(self) -> Match {
        self.current
    }

    fn command_words(&self) -> Vec<&'static str> {
        self.commands.iter().map(|usage| usage.word()).collect()
    }
}

//! What happens once a round is over: another round, a review, or goodbye.

use std::io;

use board::Rules;
use player::{Answer, Command, Human};

use crate::response::Response;
use crate::{Game, announce};

/// After this many draws on 3x3, the players have probably seen all there is.
const DRAWS_BEFORE_SUGGESTING: u32 = 3;

impl Game<'_> {
    pub(crate) fn between_rounds(&mut self) -> io::Result<Response> {
        let has_person = self.current.table.has_interactive_player();
        if has_person {
            self.suggest_a_variant()?;
        }

        if has_person && self.current.length.is_open() {
            self.offer_another_round()
        } else if !self.current.is_finished() {
            self.begin_next_round()
        } else if has_person && self.screen.console.is_terminal() {
            self.offer_last_review()
        } else {
            Ok(Response::Quit)
        }
    }

    pub(crate) fn begin_next_round(&mut self) -> io::Result<Response> {
        let old_table = self.current.table.clone();
        self.history.note_clearing(&self.current);
        self.current.begin_next_round();
        self.has_offered_draw = false;
        self.position_changed()?;

        self.screen.say("")?;
        announce::new_levels(&old_table, &self.current.table, &mut self.screen)?;
        self.reply(&announce::where_play_stands(&self.current))
    }

    fn offer_another_round(&mut self) -> io::Result<Response> {
        match Human::answer("Play again?", self.screen.console)? {
            Answer::Yes => self.begin_next_round(),
            Answer::No => Ok(Response::Quit),
            Answer::Command(command) => self.obey(command),
        }
    }

    /// The program ends with the match, so this is the last chance.
    fn offer_last_review(&mut self) -> io::Result<Response> {
        match Human::answer("Review the last round?", self.screen.console)? {
            Answer::Yes | Answer::Command(Command::Review) => {
                self.review()?;
                Ok(Response::Quit)
            }
            Answer::No => Ok(Response::Quit),
            // This match has no next round, so `new` can only mean a new match.
            Answer::Command(Command::New) => self.change_rules(Ok(self.current.board().rules())),
            Answer::Command(command) => self.obey(command),
        }
    }

    fn suggest_a_variant(&mut self) -> io::Result<()> {
        let is_plain_game = self.current.board().rules() == Rules::default();
        let is_stale = self.current.score().draws() >= DRAWS_BEFORE_SUGGESTING;
        if is_plain_game && is_stale && !self.current.is_decided() && !self.has_suggested_variant {
            self.has_suggested_variant = true;
            self.screen.say(announce::TRY_A_VARIANT)?;
        }
        Ok(())
    }
}

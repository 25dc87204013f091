//! The commands that change the opponent or the rules, and `remember`.

use std::io;

use board::{Rules, RulesError, Size, Variant, WinRule};
use player::{Answer, Human, Kind};

use crate::response::{Refusal, Response};
use crate::{Game, announce};

impl Game<'_> {
    pub(crate) fn set_level(&mut self, kind: Kind) -> io::Result<Response> {
        if !self.current.table.has_computer() {
            return Ok(Response::Refused(Refusal::NoComputer));
        }
        self.current.table.replace_computers(kind);
        // A level is a setting and not a move, so `undo` must not change it back.
        self.history.replace_computers(kind);
        self.autosave()?;
        self.reply(&format!(
            "The level is now {}.",
            announce::describe_kind(kind)
        ))
    }

    /// A new size brings its usual number in a row.
    pub(crate) fn change_size(&mut self, size: Size) -> io::Result<Response> {
        let variant = self.current.board().rules().variant();
        self.change_rules(Rules::usual_for(variant, Some(size)))
    }

    pub(crate) fn change_win_rule(&mut self, win: WinRule) -> io::Result<Response> {
        let old = self.current.board().rules();
        self.change_rules(old.with_win(win))
    }

    /// A new variant brings its usual board, unless the players had chosen one.
    pub(crate) fn change_variant(&mut self, variant: Variant) -> io::Result<Response> {
        let size = self.current.board().rules().size_for(variant);
        self.change_rules(Rules::usual_for(variant, Some(size)))
    }

    /// Begins a new match under `rules`, or says why they make no game.
    pub(crate) fn change_rules(
        &mut self,
        rules: Result<Rules, RulesError>,
    ) -> io::Result<Response> {
        let rules = match rules {
            Ok(rules) => rules,
            Err(error) => return Ok(Response::Refused(Refusal::BadRules(error))),
        };
        let next = match self.current.again_under(rules) {
            Ok(next) => next,
            Err(error) => return Ok(Response::Refused(Refusal::BadRules(error))),
        };

        let is_mid_round = self.current.has_person_moved() && !self.current.round.is_over();
        if is_mid_round && self.screen.console.is_terminal() {
            match Human::answer(
                "Leave this round, and begin a new match?",
                self.screen.console,
            )? {
                Answer::Yes => {}
                Answer::No => return self.reply("The round goes on."),
                Answer::Command(command) => return self.obey(command),
            }
        }

        // The old match is kept like an old round, so `undo` can bring it back.
        self.history.note_clearing(&self.current);
        self.current = next;
        self.has_offered_draw = false;
        self.position_changed()?;
        self.screen.say("")?;
        announce::welcome(&self.current, &mut self.screen)?;
        Ok(Response::Done)
    }

    pub(crate) fn remember(&mut self) -> io::Result<Response> {
        match self
            .files
            .remember(&self.current, self.chosen_skin.as_deref())
        {
            Ok(path) => self.reply(&format!("These settings are now kept in {path}.")),
            Err(error) => Ok(Response::Refused(Refusal::BadFile(error))),
        }
    }
}

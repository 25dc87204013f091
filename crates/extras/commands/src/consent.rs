//! Asking the people at the other screens. Usually there is only one screen.

use std::io;

use game::Session;
use player::Answer;
use square::Mark;

/// Whether any seat has a screen of its own.
pub(crate) fn has_guests(session: &Session) -> bool {
    let mut seats = session.current().rules().marks();
    seats.any(|seat| session.is_guest(seat))
}

/// One person from each screen that has any, to answer a question for it.
pub(crate) fn one_at_each_screen(session: &Session) -> Vec<Mark> {
    let mut people = session.current().people();
    let host = people.iter().copied().find(|seat| !session.is_guest(*seat));
    people.retain(|seat| session.is_guest(*seat) || Some(*seat) == host);
    people
}

/// Whether `seat` is at the speaker's screen.
pub(crate) fn is_with_speaker(seat: Mark, session: &Session) -> bool {
    let speaker = session.speaker();
    seat == speaker || !(session.is_guest(seat) || session.is_guest(speaker))
}

/// Asks every other screen whether the speaker may do `deed`.
pub(crate) fn others_agree(deed: &str, session: &mut Session) -> io::Result<bool> {
    let (asker, table) = (session.speaker(), session.current().table().clone());
    let question = format!("{} asks to {deed}. Do you agree?", table[asker].name);
    for person in one_at_each_screen(session) {
        if is_with_speaker(person, session) {
            continue;
        }
        session.turn_to(person);
        let answer = session.ask(&question)?;
        session.turn_to(asker);
        if answer != Answer::Yes {
            session.announce(|_| format!("{} does not agree.", table[person].name))?;
            return Ok(false);
        }
    }
    Ok(true)
}

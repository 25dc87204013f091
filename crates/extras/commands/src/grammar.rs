//! Sentences that agree with the name "You".
//!
//! Every sentence is written for a name, as in "Ada wins". Each could choose its verb itself,
//! but those of the core and of every variant would then all have to know of this one name.

use std::io;

use player::Console;

/// What the only person at a terminal is called, until they give a name.
pub(crate) const YOU: &str = "You";

/// Each verb that follows a name in one of our sentences, and its form after "you".
const VERBS: [(&str, &str); 15] = [
    ("answers", "answer"),
    ("asks", "ask"),
    ("does", "do"),
    ("has", "have"),
    ("holds", "hold"),
    ("is", "are"),
    ("plays", "play"),
    ("puts", "put"),
    ("resigns", "resign"),
    ("seems", "seem"),
    ("stands", "stand"),
    ("starts", "start"),
    ("takes", "take"),
    ("was", "were"),
    ("wins", "win"),
];

/// A console that puts what is said of "You" in the second person. A pipe gets it as it is.
pub struct SecondPerson<'a>(pub &'a mut dyn Console);

impl SecondPerson<'_> {
    fn agreed(&self, text: &str) -> String {
        if self.is_terminal() {
            agreed(text)
        } else {
            text.to_owned()
        }
    }
}

impl Console for SecondPerson<'_> {
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.0.say(&self.agreed(text))
    }

    fn show(&mut self, picture: &str) -> io::Result<()> {
        self.0.show(picture)
    }

    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.0.ask(&self.agreed(prompt))
    }

    fn working(&mut self, what: &str) {
        self.0.working(what);
    }

    fn is_terminal(&self) -> bool {
        self.0.is_terminal()
    }

    fn width(&self) -> Option<usize> {
        self.0.width()
    }

    fn height(&self) -> Option<usize> {
        self.0.height()
    }
}

fn agreed(text: &str) -> String {
    let mut words = Vec::from_iter(text.split(' ').map(str::to_owned));
    for index in 0..words.len() {
        let before = index.checked_sub(1).map_or("", |it| words[it].as_str());
        let Some(rest) = words[index].strip_prefix(YOU).map(str::to_owned) else {
            continue;
        };
        let is_within_a_name =
            before.starts_with(char::is_uppercase) && before.ends_with(char::is_alphabetic);
        if is_within_a_name || rest.starts_with(char::is_alphanumeric) {
            continue;
        }
        let is_first = before.is_empty() || before.ends_with(['.', '!', '?', ':']);
        let is_an_object = ["by", "for", "of", "lets", "hand", "leaves", "sends"].contains(&before);
        let you = if is_first { YOU } else { "you" };
        words[index] = match rest.strip_prefix("'s") {
            Some("") => format!("{you}r"),
            Some(end) => format!("{you}rs{end}"),
            None => format!("{you}{rest}"),
        };
        if rest.is_empty() && !is_an_object {
            let mut after = words[index + 1..].iter_mut();
            let verb = after.find(|word| *word != "then" && !word.starts_with('('));
            verb.into_iter().for_each(|verb| *verb = for_you(verb));
        }
    }
    words.join(" ")
}

/// `word`, which may end in a stop, as it follows "you".
fn for_you(word: &str) -> String {
    let (verb, end) = word.split_at(word.trim_end_matches(|it: char| !it.is_alphabetic()).len());
    let found = VERBS.into_iter().find(|(form, _)| *form == verb);
    format!("{}{end}", found.map_or(verb, |(_, form)| form))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sentence_agrees_with_you_and_with_nobody_else() {
        for (written, said) in [
            ("You resigns. Computer wins!", "You resign. Computer wins!"),
            (
                "Computer has made the line 1 2 3, so You wins!",
                "Computer has made the line 1 2 3, so you win!",
            ),
            (
                "Computer is Black, and You is White.",
                "Computer is Black, and you are White.",
            ),
            (
                "5 is You's. It blocks You's four.",
                "5 is yours. It blocks your four.",
            ),
            ("You then has a proved win.", "You then have a proved win."),
            ("Score: You 1, Computer 0.", "Score: You 1, Computer 0."),
            (
                "Young wins, and Hey You plays.",
                "Young wins, and Hey You plays.",
            ),
        ] {
            assert_eq!(super::agreed(written), said);
        }
    }
}

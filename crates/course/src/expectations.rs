//! What a check can expect of a screen, and the words for each disappointment.

use crate::screen::{PROMPT, count_results};
use crate::{Screen, Verdict};

impl Screen {
    pub(crate) fn expect(&self, is_right: bool, wanted: &str) -> Verdict {
        if is_right {
            Ok(())
        } else {
            Err(self.failure(wanted))
        }
    }

    pub(crate) fn says(&self, words: &str) -> Verdict {
        self.expect(self.has(words), &format!("it should say `{words}`"))
    }

    pub(crate) fn ends_well(&self) -> Verdict {
        let wanted = match self.status() {
            Some(0) => return Ok(()),
            Some(2) => {
                "the program should accept these flags, but it refused one. Its `Sorry` above says which. Is that flag in your `FLAGS`, and is the value one that this step allows?"
            }
            Some(101) => {
                "the program should end with no panic. Its message above names the file and the line."
            }
            _ => "the program should accept these flags and lines, and end with exit status 0.",
        };
        Err(self.failure(wanted))
    }

    /// Expects one typed line to be asked for, and then refused or not. `why` may add the reason.
    pub(crate) fn answers(&self, index: usize, is_refused: bool, why: &str) -> Verdict {
        let line = match self.typed()[index].as_str() {
            "" => format!("typed line {}, an empty line,", index + 1),
            line => format!("typed line {}, `{line}`,", index + 1),
        };
        let Some(reply) = self.reply(index) else {
            let wanted = format!(
                "play should go on, and {line} should be asked for with a prompt like `X{PROMPT} `.{why}"
            );
            return Err(self.failure(&wanted));
        };
        let deed = if is_refused {
            "refused with"
        } else {
            "accepted, with no"
        };
        let wanted = format!("{line} should be {deed} `Sorry`.{why}");
        self.expect(reply.contains("Sorry") == is_refused, &wanted)
    }

    /// Expects the last line to end the game with `result`, and with no other.
    pub(crate) fn ends_with(&self, result: &str) -> Verdict {
        let reply = self.last_reply();
        let is_over = self.prompts().len() == self.typed().len();
        let wanted =
            format!("the last line typed should end the game, with only this result: `{result}`");
        self.expect(
            is_over && reply.contains(result) && count_results(reply) == 1,
            &wanted,
        )
    }

    /// Expects the game to ask for another line after the last.
    pub(crate) fn goes_on(&self, why: &str) -> Verdict {
        let wanted = format!("the game should go on and ask again, because {why}.");
        self.expect(self.prompts().len() > self.typed().len(), &wanted)
    }

    /// Expects the last board drawn to be `board`, which has ` / ` between its rows.
    pub(crate) fn shows(&self, board: &str) -> Verdict {
        let rows = self.rows();
        let seen = rows[rows.len().saturating_sub(board.split(" / ").count())..].join(" / ");
        let wanted =
            format!("the last board drawn should read `{board}`, row by row. It reads `{seen}`.");
        self.expect(seen == board, &wanted)
    }

    /// Expects these very lines, one after another. Spaces at their ends do not count.
    pub(crate) fn draws(&self, picture: &str) -> Verdict {
        let lines: Vec<&str> = self.text().lines().map(str::trim_end).collect();
        let text = format!("\n{}\n", lines.join("\n"));
        let wanted = format!(
            "{} It should draw exactly this:\n\n{picture}",
            difference(picture, &lines)
        );
        self.expect(text.contains(&format!("\n{picture}\n")), &wanted)
    }

    /// Expects the prompts to ask these names, in this order.
    pub(crate) fn asks(&self, names: &str) -> Verdict {
        let seen = self.prompts().join(" ");
        let wanted = format!("the prompts should ask `{names}`, in that order. They ask `{seen}`.");
        self.expect(seen == names, &wanted)
    }
}

/// What is wrong with the first row of `picture` that is not among `lines`.
fn difference(picture: &str, lines: &[&str]) -> String {
    let Some(missing) = picture.lines().find(|row| !lines.contains(row)) else {
        return "the rows are right, but they should follow one another, with no other line among them.".to_owned();
    };
    let squares = |line: &str| line.replace(|it: char| !it.is_alphanumeric(), "");
    let is_like = |line: &&&str| !squares(missing).is_empty() && squares(line) == squares(missing);
    let Some(seen) = lines.iter().rfind(is_like) else {
        return format!("no line has the squares of `{missing}`.");
    };
    let advice = if seen.replace(' ', "") == missing.replace(' ', "") {
        "Is each square padded, and before it is coloured?"
    } else {
        "Is this the right skin?"
    };
    let [missing, seen] = [missing, seen].map(|line| line.replace(' ', "·"));
    format!("with · for a space, a row should be `{missing}`, but is `{seen}`. {advice}")
}

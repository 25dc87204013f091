//! The steps, in order. Each check matches the list under "Build it" on its page.

mod boards;
mod first_game;
mod matches;
mod players;
mod ultimate;
mod variants;

use crate::failure::wrapped;
use crate::{Program, Verdict};

/// One lesson, and the check that goes with it.
pub struct Step {
    /// The name of its model answer, such as `step2`.
    pub name: &'static str,
    /// Its one idea.
    pub title: &'static str,
    /// Checks what this step adds.
    pub check: fn(&Program) -> Verdict,
    /// What no check can see, for the learner to ask of their own code.
    pub questions: &'static [&'static str],
}

/// Every step.
pub static STEPS: [Step; 15] = [
    Step {
        name: "step0",
        title: "From a description to a spike",
        check: first_game::spike,
        questions: &[
            "Which of your types has no job of its own yet?",
            "Who changes a square: the board, or somebody else?",
        ],
    },
    Step {
        name: "step1",
        title: "The board keeps the rules",
        check: first_game::two_people,
        questions: &[
            "Could any code mark two squares in a row for X? What would stop it?",
            "Is the winner stored, or worked out? Could it ever disagree with the squares?",
            "Which of your functions does two jobs?",
        ],
    },
    Step {
        name: "step1b",
        title: "Private fields",
        check: first_game::announcing,
        questions: &[
            "How many files know that the board is three wide?",
            "If the map became a list, which files would change?",
        ],
    },
    Step {
        name: "step2",
        title: "Two kinds of player",
        check: players::computer,
        questions: &[
            "Which files would a third kind of player touch?",
            "Does your loop ever ask which kind of player it has?",
        ],
    },
    Step {
        name: "step2b",
        title: "A seat has a player",
        check: players::names,
        questions: &[
            "Would a new kind of player have to write any code about names?",
            "Could a computer take over in mid-game, and keep the name?",
        ],
    },
    Step {
        name: "step2c",
        title: "The console",
        check: players::script,
        questions: &[
            "Search your code for println!. How many files still print?",
            "Which files would change if the game were played over a network?",
        ],
    },
    Step {
        name: "step3",
        title: "Finding the lines",
        check: boards::any_size,
        questions: &[
            "Did the players or the loop have to change? What did they know of the board?",
            "Can you test the finding of lines without playing a game?",
        ],
    },
    Step {
        name: "step3b",
        title: "Rules that cannot be wrong",
        check: boards::bad_rules,
        questions: &[
            "In how many places could a board of width 0 still be made?",
            "If a saved game gave the size, which checks would you have to write again?",
        ],
    },
    Step {
        name: "step4",
        title: "Skins",
        check: boards::skins,
        questions: &[
            "Which files would a third look touch? Is the board among them?",
            "For how many different reasons might the file of your board change?",
        ],
    },
    Step {
        name: "step5",
        title: "Thinking on a copy",
        check: players::expert,
        questions: &[
            "Did the loop change when the expert came?",
            "Could a faulty player spoil the real board?",
        ],
    },
    Step {
        name: "step5b",
        title: "Actions",
        check: matches::resigning,
        questions: &[
            "If you added an action and forgot to carry it out, would the compiler say so?",
            "Who reads the word resign, and who decides what it does?",
        ],
    },
    Step {
        name: "step5c",
        title: "A round and a match",
        check: matches::rounds,
        questions: &[
            "If a round gained a field, where would you have to remember to clear it?",
            "Can you say what each of your types is for, with no \"and\"?",
        ],
    },
    Step {
        name: "step6",
        title: "Undo",
        check: matches::undo,
        questions: &[
            "If a match gained a field, would undo put it back with no more code?",
            "Which files would a command such as hint touch?",
        ],
    },
    Step {
        name: "step7",
        title: "From an enum to a trait",
        check: variants::gravity_and_misere,
        questions: &[
            "How many files name gravity? Does the board?",
            "Think of a rule that your design could not take as one new file. What would it need?",
        ],
    },
    Step {
        name: "step8",
        title: "From modules to crates",
        check: variants::crates,
        questions: &[
            "Draw an arrow for each line under [dependencies]. Does any leave the board for a player or a picture?",
            "Which crate would a version with a window replace, and which would it keep?",
            "What did you have to make pub that you would rather not?",
        ],
    },
];

/// It is optional, and no step needs it.
pub static CAPSTONE: Step = Step {
    name: "ultimate",
    title: "The capstone",
    check: ultimate::check,
    questions: &[
        "How many files did Ultimate touch, and how many of them were new?",
        "What do you store that could be worked out from the squares and the last move?",
    ],
};

impl Step {
    /// What to say when its check passes.
    pub fn questions_to_ask(&self) -> String {
        let mut text = wrapped(
            &format!(
                "The behaviour of {} passes. No check can see your design, so ask of your own code:",
                self.name
            ),
            "",
        );
        for question in self.questions {
            text += "\n";
            text += &wrapped(&format!("- {question}"), "  ");
        }
        text
    }

    /// Where its lesson is, from the top of the repository.
    pub fn page(&self) -> String {
        match self.name {
            "ultimate" => "docs/course/challenges.md".to_owned(),
            name => format!("docs/course/{name}.md"),
        }
    }
}

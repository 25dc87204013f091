//! Which rule of five in a row a record is judged by.

use game::Match;
use square::Mark;
use text::excerpt;
use variants::Known;

use super::score_sheet::ScoreSheet;
use super::{RecordError, sgf_go};

/// In the order in which one is taken, where it makes no difference.
const RULES: [(Known, &str); 3] = [
    (Known::Standard, "gomoku"),
    (Known::Exact, "exact"),
    (Known::Renju, "renju"),
];

/// How the names of renju, and of its opening rules, begin.
const RENJU: [&str; 8] = [
    "renju",
    "rif",
    "sakata",
    "yamaguchi",
    "tarannikov",
    "taraguchi",
    "soos",
    "jonsson",
];

/// What a record says of its rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Named {
    Nothing,
    Rule(Known),
    /// One that we do not have.
    Other(String),
}

impl Named {
    /// By the value of SGF's `RU`.
    pub(super) fn in_sgf(value: &str) -> Named {
        let name = value.to_lowercase();
        // These leave it open: an opening that any rule may have, or a Go editor's default.
        let is_open = ["", "0", "gomoku"].contains(&name.as_str()) || name.starts_with("swap");
        match Named::by(&name) {
            Named::Nothing if !is_open && !sgf_go::is_go_rule(&name) => {
                Named::Other(excerpt(value))
            }
            named => named,
        }
    }

    /// By a name that need not be that of a rule, such as a league's.
    pub(super) fn by(name: &str) -> Named {
        let name = name.to_lowercase();
        let is_any = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        if is_any(&["free", "fastgame"]) {
            Named::Rule(Known::Standard)
        } else if is_any(&["standard", "exact"]) {
            Named::Rule(Known::Exact)
        } else if is_any(&RENJU) {
            Named::Rule(Known::Renju)
        } else if is_any(&["caro"]) {
            Named::Other(excerpt(&name))
        } else {
            Named::Nothing
        }
    }
}

/// What SGF's `RU` calls `rule`; `None` if it is no rule of five in a row.
pub(super) fn name_in_sgf(rule: Known) -> Option<&'static str> {
    match rule {
        Known::Standard => Some("Freestyle"),
        Known::Exact => Some("Standard"),
        Known::Renju => Some("Renju"),
        _ => None,
    }
}

/// Plays `sheet` by the rule that it names, or else that is `chosen`, or else that its moves show.
pub(super) fn play(
    sheet: &ScoreSheet,
    chosen: Option<Known>,
    file: &str,
) -> Result<Match, RecordError> {
    match (
        &sheet.rule,
        chosen.filter(|rule| name_in_sgf(*rule).is_some()),
    ) {
        (&Named::Rule(rule), _) | (_, Some(rule)) => return Ok(sheet.play(rule, file)?),
        (Named::Other(name), None) => return Err(RecordError::OtherRule(name.clone())),
        (Named::Nothing, None) => {}
    }
    let mut possible = Vec::new();
    let mut first_fault = None;
    for (rule, name) in RULES {
        match sheet.play(rule, file) {
            Ok(played) => possible.push((name, played)),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    if possible
        .windows(2)
        .any(|pair| result(&pair[0].1) != result(&pair[1].1))
    {
        let results = possible
            .iter()
            .map(|(name, played)| format!("under {name} {}", result(played)));
        return Err(RecordError::RuleMatters(Vec::from_iter(results).join(", ")));
    }
    match (possible.into_iter().next(), first_fault) {
        (Some((_, played)), _) => Ok(played),
        (None, fault) => Err(fault.expect("each rule has failed").into()),
    }
}

fn result(played: &Match) -> &'static str {
    match played.round().winner() {
        Some(Mark::FIRST) => "Black has won",
        Some(_) => "White has won",
        None if played.round().is_over() => "it is drawn",
        None => "play goes on",
    }
}

//! What is wrong with a command line, in one line and without a parser's terms.

use std::error::Error as _;

use clap::Command;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::misplaced::in_the_shell;

/// A stray word is most often the second of `--moves b2 a1`.
const QUOTE_IT: &str = "put quotes round a value that holds spaces, or see --help";

/// Built from what `error` holds, and never from its words.
pub fn explain(error: &Error, cli: &Command) -> String {
    let given = words(error, ContextKind::InvalidArg);
    let (flag, placeholder) = split(&given);
    let value = words(error, ContextKind::InvalidValue);
    let choices = words(error, ContextKind::ValidValue);

    match (error.kind(), error.source()) {
        (ErrorKind::ValueValidation, Some(cause)) => format!("{flag} '{value}': {cause}"),
        (ErrorKind::InvalidValue, _) if value.is_empty() && choices.is_empty() => {
            format!("{flag} needs a value: {flag} {placeholder}")
        }
        (ErrorKind::InvalidValue, _) if value.is_empty() => {
            format!("{flag} needs one of {choices}")
        }
        (ErrorKind::InvalidValue, _) => {
            format!("{flag} '{value}': the possible values are {choices}")
        }
        (ErrorKind::TooManyValues, _) => format!("{flag} takes no value, so leave out '{value}'"),
        (ErrorKind::MissingRequiredArgument, _) => format!("{given} is missing; see --help"),
        (ErrorKind::ArgumentConflict, _) => conflict(flag, error),
        (ErrorKind::UnknownArgument, _) if given.starts_with('-') => {
            let advice = advice(error, ContextKind::SuggestedArg, "see --help");
            let advice = in_the_shell(&given, cli).unwrap_or(advice);
            format!("there is no option '{given}' here; {advice}")
        }
        (ErrorKind::UnknownArgument, _) => {
            let advice = in_the_shell(&given, cli).unwrap_or(QUOTE_IT.to_owned());
            format!("'{given}' belongs to no option; {advice}")
        }
        (ErrorKind::InvalidSubcommand, _) => {
            let command = words(error, ContextKind::InvalidSubcommand);
            let advice = advice(error, ContextKind::SuggestedSubcommand, QUOTE_IT);
            let advice = in_the_shell(&command, cli).unwrap_or(advice);
            format!("there is no command '{command}'; {advice}")
        }
        (ErrorKind::InvalidUtf8, _) => {
            "a value is not Unicode text; set the terminal to UTF-8".to_owned()
        }
        (kind, _) => format!("{kind}; see --help"),
    }
}

fn conflict(flag: &str, error: &Error) -> String {
    let others = list(error, ContextKind::PriorArg);
    let others: Vec<&str> = others.iter().map(|other| split(other).0).collect();
    if others == [flag] {
        format!("{flag} is given twice")
    } else {
        format!("{flag} cannot be used with {}", others.join(" or "))
    }
}

fn advice(error: &Error, kind: ContextKind, otherwise: &str) -> String {
    // The nearest comes last.
    match list(error, kind).last() {
        Some(nearest) => format!("the nearest is {nearest}"),
        None => otherwise.to_owned(),
    }
}

/// The `--size` and `<WxH>` of `--size <WxH>`.
fn split(option: &str) -> (&str, &str) {
    option.split_once(' ').unwrap_or((option, ""))
}

fn words(error: &Error, kind: ContextKind) -> String {
    list(error, kind).join(", ")
}

fn list(error: &Error, kind: ContextKind) -> &[String] {
    match error.get(kind) {
        Some(ContextValue::String(one)) => std::slice::from_ref(one),
        Some(ContextValue::Strings(several)) => several,
        _ => &[],
    }
}

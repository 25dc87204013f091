//! What was meant for the prompt but given to the shell, and the reverse.

use seats::Kind;

/// Where to give `line`, if it is something for the shell that was typed at the prompt.
pub fn at_the_prompt(line: &str, cli: &clap::Command) -> Option<String> {
    let line = line.trim();
    let word = line.split([' ', '=']).next()?.to_lowercase();
    if let Some(flag) = word
        .strip_prefix("--")
        .filter(|flag| flag.starts_with(char::is_alphabetic))
    {
        return Some(if is_for_the_prompt(flag) {
            let typed = line[2..].replacen('=', " ", 1);
            format!("--{flag} is an option for the shell: here, type {typed}")
        } else {
            format!("--{flag} is an option for the shell: quit, and give it after tictactoe")
        });
    }
    if word == "tictactoe" {
        return Some("that is a line for the shell: quit first, or type help".to_owned());
    }
    // As in `show me the board`.
    let is_a_sentence = word == "show" && line.contains(' ') && !line.contains("--");
    let is_subcommand =
        cli.find_subcommand(&word).is_some() && !is_for_the_prompt(&word) && !is_a_sentence;
    is_subcommand
        .then(|| format!("{word} is a command for the shell: quit, and run tictactoe {line}"))
}

/// Where to give `word`, if it is something for the prompt that was given to the shell.
pub fn in_the_shell(word: &str, cli: &clap::Command) -> Option<String> {
    let bare = word.trim_start_matches('-').to_lowercase();
    let is_flag = cli.get_arguments().any(|arg| arg.get_long() == Some(&bare));
    if is_flag && !word.starts_with('-') {
        Some(format!("in the shell, {bare} is an option: write --{bare}"))
    } else if bare.starts_with("connect") {
        Some("that game is called connect4".to_owned())
    } else if bare
        .parse::<Kind>()
        .is_ok_and(|kind| kind.level().is_some())
        && bare.starts_with(char::is_alphabetic)
    {
        Some(format!("in the shell, a level is given as --level {bare}"))
    } else if !is_flag && is_for_the_prompt(&bare) && cli.find_subcommand(&bare).is_none() {
        Some(format!(
            "{bare} is a command for the prompt: run tictactoe, and type it during the game"
        ))
    } else {
        None
    }
}

fn is_for_the_prompt(word: &str) -> bool {
    word == "skins" || commands::usage::words().contains(&word)
}

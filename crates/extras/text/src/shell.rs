//! Commands as people type them: splitting one into words, and writing one to be pasted.

/// Stands for a backslash while a command is split. No argument can hold it.
const BACKSLASH: &str = "\0";

/// How a command is quoted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    /// As sh, bash and zsh do it.
    Posix,
    /// As PowerShell does it, where a backslash is part of a path.
    Windows,
}

impl Shell {
    /// That of the system that this runs on.
    pub const NATIVE: Shell = if cfg!(windows) {
        Shell::Windows
    } else {
        Shell::Posix
    };

    /// The words of `command`. `None` if a quote is never closed.
    pub fn split(self, command: &str) -> Option<Vec<String>> {
        match self {
            Shell::Posix => shlex::split(command),
            Shell::Windows => {
                let words = shlex::split(&command.replace('\\', BACKSLASH))?;
                Some(words.iter().map(|it| it.replace(BACKSLASH, "\\")).collect())
            }
        }
    }

    /// A command in which each of `words` is one argument, and is only text.
    pub fn join<'a>(self, words: impl IntoIterator<Item = &'a str>) -> String {
        Vec::from_iter(words.into_iter().map(|word| self.quote(word))).join(" ")
    }

    fn quote(self, word: &str) -> String {
        let has_only = |signs: &str| {
            word.chars()
                .all(|c| c.is_alphanumeric() || signs.contains(c))
        };
        match self {
            Shell::Posix => shlex::try_quote(word).unwrap_or_default().into_owned(),
            Shell::Windows if has_only(r"\/:._-") && !word.is_empty() => word.to_owned(),
            // The older `cmd` knows only these quotes.
            Shell::Windows if has_only(r"\/:._- '()[],+=&") => format!("\"{word}\""),
            Shell::Windows => {
                // PowerShell takes a curled quote for a straight one.
                let times = |c| if "'‘’‚‛".contains(c) { 2 } else { 1 };
                let doubled = word.chars().flat_map(|c| std::iter::repeat_n(c, times(c)));
                format!("'{}'", String::from_iter(doubled))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_is_part_of_a_windows_path_and_an_escape_elsewhere() {
        let command = r#"C:\bin\py.exe "\\class\my bots\" 'D:\a b\bot.py'"#;
        assert_eq!(
            Shell::Windows.split(command).unwrap(),
            [r"C:\bin\py.exe", r"\\class\my bots\", r"D:\a b\bot.py"]
        );
        assert_eq!(Shell::Posix.split(r"my\ bot").unwrap(), ["my bot"]);
        assert_eq!(Shell::Windows.split("py \"bot"), None);
    }

    #[test]
    fn a_word_stays_text() {
        let words = [r"out\1.toml", "O'Brien's bots", "$(a) it’s", "[::1]:7733"];
        assert_eq!(
            Shell::Windows.join(words),
            r#"out\1.toml "O'Brien's bots" '$(a) it’’s' "[::1]:7733""#
        );
        assert_eq!(
            Shell::Posix.split(&Shell::Posix.join(words)).unwrap(),
            words
        );
    }
}

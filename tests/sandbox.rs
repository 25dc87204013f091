//! Runs the binary in a folder of its own, which is also its home.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub const HUMANS: &str = "--player human --player human";

#[cfg(unix)]
pub const STATE: &str = "state/tictactoe";

pub struct Sandbox(TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs in a fresh sandbox, and expects success.
#[track_caller]
pub fn output(args: &str, typed: &str) -> String {
    Sandbox::new().run(args, typed).ok()
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, sorted; none if it is missing.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `program`, cut off from the settings of whoever runs the tests.
    pub fn isolated(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .env("HOME", self.path(""))
            .env("USERPROFILE", self.path("")) // The home folder on Windows.
            .env("APPDATA", self.path("roaming"))
            .env("LOCALAPPDATA", self.path("local"))
            .env("TERM", "xterm");
        command
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("XDG_STATE_HOME", self.path("state"));
        for name in [
            "COLUMNS",
            "NO_COLOR",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "TICTACTOE_SKIN",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// The same, and with GNU's `env` it does not inherit the signals that `nohup` or `&` ignores.
    #[cfg(unix)]
    pub fn with_usual_signals(&self, program: &str) -> Command {
        let mut command = self.isolated("env");
        command.args(cfg!(target_os = "linux").then_some("--default-signal"));
        command.arg(program);
        command
    }

    /// `args` are split at spaces; a `+` stands for a space within one.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.isolated(env!("CARGO_BIN_EXE_tictactoe"));
        command.args(args.split_whitespace().map(|arg| arg.replace('+', " ")));
        command
    }

    /// What it prints, which must end well.
    pub fn output(&self, args: &str, typed: &str) -> String {
        self.run(args, typed).ok()
    }

    /// A `;` in `typed` ends a line.
    pub fn run(&self, args: &str, typed: &str) -> Run {
        Run::of(&mut self.command(args), typed.replace(';', "\n"))
    }
}

impl Run {
    pub fn of(command: &mut Command, input: impl Into<Vec<u8>>) -> Run {
        let command = std::mem::replace(command, Command::new(""));
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .output()
            .unwrap();
        Run {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that ended well and quietly.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""));
        self.out
    }

    /// Expects a refusal that names `cause`, before anything was printed.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (Some(2), ""), "{cause}");
        assert!(
            self.err.contains(cause),
            "{cause:?} is not in {:?}",
            self.err
        );
        assert!(!self.err.contains(|c: char| c.is_control() && c != '\n'));
    }
}

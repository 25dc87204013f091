//! What a long history and many unfinished matches cost: the time to the first prompt
//! against that with none, and the time and memory of `stats`.

#[cfg(target_os = "linux")]
fn main() {
    linux::measure();
}

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::{BufRead, BufReader, BufWriter, Write};
    use std::path::Path;
    use std::process::Command;
    use std::time::{Duration, Instant};

    use board::Rules;
    use files::history::RoundId;
    use files::saved::{SavedGame, to_toml};
    use game::{Match, Step};
    use nix::sys::resource::{UsageWho, getrusage};
    use rexpect::process::PtyProcess;
    use seats::SeatChoice;
    use tempfile::TempDir;

    const ROUNDS: u64 = 100_000;
    const MATCHES: usize = 10_000;
    const TRIES: usize = 25;

    pub fn measure() {
        let [empty, full] = [(); 2].map(|()| TempDir::new().unwrap());
        fill(full.path());

        let stats = || {
            let started = Instant::now();
            let said = game(full.path(), &["stats"]).output().unwrap().stdout;
            assert!(said.starts_with(format!("{ROUNDS} rounds").as_bytes()));
            started.elapsed()
        };
        let time = (0..5).map(|_| stats()).min().unwrap();
        let peak = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss() / 1024;
        println!("stats of {ROUNDS} rounds: {time:.2?}, peak {peak} MiB");

        // A start against `auto` asks the most of the history.
        compare(
            "a long history",
            &["--level", "auto"],
            empty.path(),
            full.path(),
        );

        let [one, many] = [1, MATCHES].map(with_matches);
        let file = one.path().join("tictactoe/match-0.toml");
        let load = ["--load", file.to_str().unwrap()];
        for (what, args) in [
            ("a new match", &[][..]),
            ("--load", &load),
            ("--resume", &["--resume"]),
        ] {
            compare(
                &format!("{MATCHES} unfinished, {what}"),
                args,
                one.path(),
                many.path(),
            );
        }
    }

    fn compare(what: &str, args: &[&str], usual: &Path, full: &Path) {
        let tries = (0..TRIES).map(|_| (launch(usual, args), launch(full, args)));
        let (usual, full): (Vec<_>, Vec<_>) = tries.unzip();
        let [usual, full] = [usual, full].map(|times| times.into_iter().min().unwrap());
        let ratio = full.div_duration_f64(usual);
        println!("first prompt, {what}: {full:.2?} against {usual:.2?}, ratio {ratio:.2}");
    }

    fn with_matches(count: usize) -> TempDir {
        let seats = ["human", "human"].map(|seat| seat.parse().unwrap());
        let mut played = Match::new(Rules::default(), SeatChoice::table(&seats).unwrap());
        played.apply(Step::Move("b2".parse().unwrap())).unwrap();
        let text = to_toml(&SavedGame::of(&played), &Default::default()).unwrap();
        let state = TempDir::new().unwrap();
        fs::create_dir(state.path().join("tictactoe")).unwrap();
        for number in 0..count {
            fs::write(
                state.path().join(format!("tictactoe/match-{number}.toml")),
                &text,
            )
            .unwrap();
        }
        state
    }

    /// Rounds of five in a row, each of 40 moves.
    fn fill(state: &Path) {
        let seats = ["human:Ada", "auto"].map(|seat| seat.parse().unwrap());
        let rules = Rules::usual("15".parse().unwrap());
        let mut played = Match::new(rules, SeatChoice::table(&seats).unwrap());
        for place in rules.size().places().take(40) {
            played.apply(Step::Move(place)).unwrap();
        }
        played.apply(Step::Resign).unwrap();

        fs::create_dir(state.join("tictactoe")).unwrap();
        let mut file = BufWriter::new(File::create(state.join("tictactoe/history.tsv")).unwrap());
        for id in 0..ROUNDS {
            let line =
                files::history::round_line(RoundId(id), chrono::NaiveDate::default(), &played);
            file.write_all(line.unwrap().as_bytes()).unwrap();
        }
    }

    fn game(state: &Path, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        command.args(args).arg("--no-config");
        command.env("XDG_STATE_HOME", state).env("TERM", "xterm");
        command
    }

    /// The time to the first prompt, on a terminal.
    fn launch(state: &Path, args: &[&str]) -> Duration {
        let started = Instant::now();
        let process = PtyProcess::new(game(state, args)).unwrap();
        let mut parts = BufReader::new(process.get_file_handle().unwrap()).split(b':');
        parts.find(|part| part.as_ref().unwrap().ends_with(b"or 9"));
        started.elapsed()
    }
}

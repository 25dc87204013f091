//! The `tictactoe` program: flags, the real terminal and the real disk.

mod gomocup;

fn main() -> std::io::Result<()> {
    let subcommand = std::env::args_os().nth(1);
    if gomocup::is_named_as_a_brain() || subcommand.is_some_and(|word| word == "gomocup") {
        return gomocup::run();
    }
    Ok(())
}

//! The `tictactoe` program: flags, the real terminal and the real disk.

fn main() {}

//! Bots that are shell scripts, in a seat and in a tournament.

mod seat;
mod tournament;

/// Notes all that it is told, and takes the first legal move.
const FIRST: &str = r#"echo "start $TICTACTOE_SIZE $TICTACTOE_WIN $TICTACTOE_VARIANT" >> log
while read last && read count && read first; do
  echo "$last, $count" >> log
  while [ $((count -= 1)) -gt 0 ]; do read other; done
  echo "$first and a taunt"
done"#;

/// Takes the squares of the bottom row and then those above, whatever it is offered.
const STUBBORN: &str = r#"for move in "2 0" "2 1" "2 2" "1 0" "1 2"; do
  read last && read count || exit
  while [ $((count -= 1)) -ge 0 ]; do read other; done
  echo "$move"
done"#;

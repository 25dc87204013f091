use game::Match;
use square::Mark;

/// Who started the first round of `current`.
pub fn first_starter(current: &Match) -> Mark {
    // The start has passed on once for each earlier round. To count back by
    // one seat is to count on by all the others.
    let rules = current.rules();
    let passes = current.earlier.rounds() as usize % rules.seats();
    rules.mark_after(current.board().starter(), rules.seats() - passes)
}

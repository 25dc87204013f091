//! Playing every game, several at once.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use crate::folder::{Folder, FolderError};
use crate::referee::{self, Outcome, Thought};
use crate::{Fixture, Plan, Played};

/// What the games have come to.
pub struct Results<'a> {
    /// What was played.
    pub plan: &'a Plan,
    /// The games that have ended, in order once all have.
    pub games: Vec<Played>,
    /// For each entrant, how many games were left out because it cannot be told of an opening.
    pub void: Vec<usize>,
    /// For each, its thought in the games that were played in this run.
    pub(crate) thoughts: Vec<Thought>,
}

/// Plays the games of `plan` that `folder` does not hold yet, `jobs` at once. `progress` hears
/// how many are done. The plan must pass its own [check](Plan::check).
pub fn run<'a>(
    plan: &'a Plan,
    folder: Option<&Folder>,
    jobs: NonZeroUsize,
    progress: &mut dyn FnMut(usize),
) -> Result<Results<'a>, FolderError> {
    let mut results = Results {
        plan,
        games: Vec::new(),
        void: vec![0; plan.entrants.len()],
        thoughts: vec![Thought::default(); plan.entrants.len()],
    };
    let mut waiting = Vec::new();
    for fixture in plan.fixtures() {
        match folder
            .map(|it| it.read_game(plan, fixture))
            .transpose()?
            .flatten()
        {
            Some(played) => results.games.push(played),
            None => waiting.push(fixture),
        }
    }
    let mut done = results.games.len();
    progress(done);
    side_by_side(
        waiting,
        jobs,
        &|fixture| play(plan, fixture, folder),
        &mut |(fixture, played, outcome)| {
            results.games.extend(played);
            match outcome {
                Outcome::Void(seat) => results.void[fixture.sides[seat.seat()]] += 1,
                Outcome::Ended(thoughts) => {
                    for (side, more) in fixture.sides.into_iter().zip(thoughts) {
                        results.thoughts[side].moves += more.moves;
                        results.thoughts[side].time += more.time;
                    }
                }
            }
            done += 1;
            progress(done);
        },
    )?;
    results.games.sort_by_key(|game| game.fixture.number);
    Ok(results)
}

fn play(
    plan: &Plan,
    fixture: Fixture,
    folder: Option<&Folder>,
) -> Result<(Fixture, Option<Played>, Outcome), FolderError> {
    let log = folder
        .map(|it| it.log(fixture))
        .transpose()?
        .unwrap_or_default();
    let mut game = plan.start(fixture, &log);
    let outcome = referee::play(&mut game, plan.budget).map_err(FolderError::Player)?;
    let played = Played::of(fixture, &game);
    if let (Some(folder), Some(_)) = (folder, &played) {
        folder.write_game(fixture, &game)?;
    }
    Ok((fixture, played, outcome))
}

/// Does `work` on each of `items`, on so many threads, and hands each result to `take` on this
/// one. After an error no more work is begun.
pub(crate) fn side_by_side<I: Send, T: Send>(
    items: Vec<I>,
    jobs: NonZeroUsize,
    work: &(dyn Fn(I) -> Result<T, FolderError> + Sync),
    take: &mut dyn FnMut(T),
) -> Result<(), FolderError> {
    let threads = jobs.get().min(items.len());
    let (queue, (was_done, results)) = (Mutex::new(items.into_iter()), mpsc::channel());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    thread::scope(|scope| {
        for was_done in vec![was_done; threads] {
            let next = &next;
            // The searches go as deep as they would on the main thread.
            let worker = thread::Builder::new().stack_size(8 << 20);
            let run = move || while next().is_some_and(|item| was_done.send(work(item)).is_ok()) {};
            worker
                .spawn_scoped(scope, run)
                .map_err(FolderError::Player)?;
        }
        results
            .into_iter()
            .try_for_each(|result| result.map(&mut *take))
    })
}

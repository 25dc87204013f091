//! A position as the network sees it, with the answers that it should give.

use anyhow::{Context, Result};
use board::Board;
use engine::tuning::{LEAD_UNIT, Nearness, Scene, Sight, Stage};

use super::record::Record;

/// How much of a position's target comes from later searches, and not its own:
/// the λ of TD(λ). They see further, but other things have happened by then.
const TD_LAMBDA: f32 = 0.7;
/// A lead beyond this is a forced result, and not an estimate.
const FORCED: i16 = 10_000;

/// The squares that have one sight.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub sight: Sight,
    /// How many more of them there are than on the empty board.
    pub count: i16,
}

/// A move that the search could try.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub group: u16,
    pub nearness: [Nearness; 2],
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub groups: Vec<Group>,
    pub choices: Vec<Choice>,
    /// Which of the choices was best. In a lost position none is.
    pub best: Option<usize>,
    /// The mover's share of the points, from 0 to 1.
    pub share: f32,
    /// Whether no fork had to be stopped.
    pub is_quiet: bool,
}

/// The share of the points that a lead of so many [`LEAD_UNIT`]s promises.
pub fn logistic(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

/// A sample for each position of `record` that was searched.
pub fn samples_of(record: &Record) -> Result<Vec<Sample>> {
    let mut board = Board::new(record.rules);
    let mut scene = Scene::of(&board).context("the game is not five in a row")?;
    let bare = merged(groups_of(&scene, -1).collect());
    let mut samples = Vec::new();
    for (turn, share) in record.turns.iter().zip(targets(record)) {
        if let Some(opinion) = turn.opinion {
            let best = scene.moves().iter().position(|&it| it == opinion.best);
            samples.push(Sample {
                best: best.filter(|_| opinion.lead > -FORCED),
                share,
                ..Sample::unlabelled(&mut scene, &bare)
            });
        }
        board.play(turn.played)?;
        if board.outcome().is_none() {
            scene.play(turn.played);
        }
    }
    Ok(samples)
}

impl Sample {
    /// `bare` has the squares of the empty board, to be taken away.
    fn unlabelled(scene: &mut Scene, bare: &[Group]) -> Sample {
        let mut groups = merged(groups_of(scene, 1).chain(bare.iter().copied()).collect());
        let moves = scene.moves();
        let sights: Vec<Sight> = moves.iter().map(|&it| sorted(scene.sight(it))).collect();
        groups.retain(|group| group.count != 0 || sights.contains(&group.sight));
        groups.shrink_to_fit();
        let choice = |(place, sight)| Choice {
            group: groups.partition_point(|group| order(&group.sight) < order(&sight)) as u16,
            nearness: scene.nearness(place),
        };
        Sample {
            choices: moves.into_iter().zip(sights).map(choice).collect(),
            groups,
            best: None,
            share: 0.5,
            is_quiet: scene.stage() == Stage::Free,
        }
    }
}

/// A group of `count` for each empty square.
fn groups_of(scene: &Scene, count: i16) -> impl Iterator<Item = Group> {
    let sights = scene.free_places().map(|place| sorted(scene.sight(place)));
    sights.map(move |sight| Group { sight, count })
}

/// The same squares in [`order`], with one group for each sight.
fn merged(mut groups: Vec<Group>) -> Vec<Group> {
    groups.sort_by_cached_key(|group| order(&group.sight));
    let alike = groups.chunk_by(|one, other| one.sight == other.sight);
    let merge = |alike: &[Group]| Group {
        count: alike.iter().map(|group| group.count).sum(),
        ..alike[0]
    };
    alike.map(merge).collect()
}

/// A sight as one number, which is quicker to compare.
fn order(sight: &Sight) -> u128 {
    let views = sight.as_flattened().iter();
    views.fold(0, |number, view| number << 16 | view.index() as u128)
}

/// The order of the axes makes no difference to the network.
fn sorted(mut sight: Sight) -> Sight {
    sight.sort_unstable_by_key(|[own, rival]| own.index() << 16 | rival.index());
    sight
}

/// For each turn, the share of the points that its mover could expect.
fn targets(record: &Record) -> Vec<f32> {
    let mut later: Option<f32> = None;
    let mut targets = vec![0.5; record.turns.len()];
    for (target, turn) in targets.iter_mut().zip(&record.turns).rev() {
        later = later.map(|rivals| 1.0 - rivals);
        if let Some(opinion) = turn.opinion {
            let own = logistic(f32::from(opinion.lead) / LEAD_UNIT);
            // What came of another move says nothing of the best one.
            let is_telling = turn.played == opinion.best && opinion.lead.abs() < FORCED;
            let later_target = later.filter(|_| is_telling).unwrap_or(own);
            *target = own + TD_LAMBDA * (later_target - own);
            later = Some(*target);
        }
    }
    targets
}

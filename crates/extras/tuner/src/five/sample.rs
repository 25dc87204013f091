//! A position as the network sees it, with the answers that it should give.

use anyhow::{Context, Result};
use board::Board;
use engine::tuning::{LEAD_UNIT, Role, Scene, Sight, Stage};

use crate::learning::record::{FORCED, Record};

const TD_LAMBDA: f32 = 0.9;

/// The squares that have one sight.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub sight: Sight,
    /// How many more of them there are than on the empty board.
    pub count: i16,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub groups: Vec<Group>,
    /// The mover's, and then its rival's.
    pub roles: [Role; 2],
    /// The group of each move that the search could try.
    pub choices: Vec<u16>,
    /// Which of the choices was best. In a lost position none is.
    pub best: Option<usize>,
    /// The mover's share of the points, from 0 to 1.
    pub share: f32,
    /// Whether no fork had to be stopped.
    pub is_quiet: bool,
}

/// A sample for each position of `record` that was searched.
pub fn samples_of(record: &Record) -> Result<Vec<Sample>> {
    let mut board = Board::new(record.rules()?);
    let mut scene = Scene::of(&board).context("the game is not five in a row")?;
    let bare = merged(groups_of(&scene, -1).collect());
    let mut samples = Vec::new();
    for (turn, share) in record
        .turns
        .iter()
        .zip(record.targets(LEAD_UNIT, TD_LAMBDA))
    {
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
        let group_of = |sight| groups.partition_point(|it| order(&it.sight) < order(sight)) as u16;
        Sample {
            choices: sights.iter().map(group_of).collect(),
            roles: scene.roles(),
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
    let views = sight.views.as_flattened().iter();
    let knights = u16::from_le_bytes(sight.knights).into();
    views.fold(knights, |number, view| number << 12 | view.index() as u128)
}

/// The order of the axes makes no difference to the network.
fn sorted(mut sight: Sight) -> Sight {
    sight
        .views
        .sort_unstable_by_key(|[own, rival]| own.index() << 16 | rival.index());
    sight
}

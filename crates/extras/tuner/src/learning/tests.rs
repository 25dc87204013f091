use std::fs;
use std::path::Path;

use super::record::Record;
use super::{Model, Schedule, learn};
use crate::openings::dice_for;
use crate::{five, ultimate};

fn schedule(folder: &Path, rounds: usize) -> Schedule {
    Schedule {
        folder: folder.into(),
        from: None,
        rounds,
        games: 4,
        nodes: 60,
        passes: 2,
    }
}

fn learned<M: Model>(schedule: &Schedule) -> Vec<u8> {
    learn::<M>(schedule, 1).unwrap();
    fs::read(schedule.folder.join("weights.bin")).unwrap()
}

#[test]
fn a_later_score_reaches_back_through_best_moves_only() {
    let targets = |moves: &str| {
        let record: Record = format!("standard 15 {moves}").parse().unwrap();
        record.targets(200.0, 0.5)
    };
    assert_eq!(targets("h9,h9,0 h10,h10,-29990"), [0.75, 0.0]);
    assert_eq!(targets("h9,h9,0 h10 g8,g8,-29990"), [0.25, 0.5, 0.0]);
    assert_eq!(targets("a1,h9,0 h10,h10,-29990"), [0.5, 0.0]);
}

#[test]
fn a_run_that_is_taken_up_again_ends_with_the_same_weights() {
    for learned in [
        learned::<five::model::Weights>,
        learned::<ultimate::model::Weights>,
    ] {
        let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let halfway = learned(&schedule(broken.path(), 1));
        let [whole, resumed] = [whole.path(), broken.path()].map(|it| learned(&schedule(it, 2)));
        assert!(resumed == whole && whole != halfway);
    }
}

#[test]
fn a_run_starts_from_the_network_that_it_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let (path, dice) = (folder.path().join("start.bin"), &mut dice_for(9, 0));
    let start = five::model::Weights::random(dice).to_file();
    fs::write(&path, &start).unwrap();
    let schedule = Schedule {
        from: Some(path),
        passes: 0,
        ..schedule(folder.path(), 1)
    };
    assert!(learned::<five::model::Weights>(&schedule) == start);
    let error = learn::<ultimate::model::Weights>(
        &Schedule {
            rounds: 0,
            ..schedule
        },
        1,
    )
    .unwrap_err();
    assert!(error.to_string().contains("not the size"), "{error}");
}

#[test]
fn a_bad_line_of_games_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let faults = [
        ("standard 15 h8 h8", "h8"),
        ("standard 15 h8 i9,i9", "one part, or three"),
        ("renju 15 h8 z99,i9,0", "z99"),
        ("standard 4 a1", "on 4x4"),
        ("exact", "size is missing"),
    ];
    for (line, cause) in faults {
        let games = format!("standard 15 h8 i9,i9,0\r\n\r\n{line}\r\n");
        fs::write(folder.path().join("games-0.txt"), games).unwrap();
        let error = learn::<five::model::Weights>(&schedule(folder.path(), 1), 1).unwrap_err();
        let error = format!("{error:#}");
        let (place, why) = error.split_once("games-0.txt").unwrap();
        assert!(
            place.starts_with("line 3 of") && why.contains(cause),
            "{error}"
        );
    }
}

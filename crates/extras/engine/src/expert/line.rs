//! Playing a position out, to show how it goes on.

use board::Board;
use square::Place;

use super::plan;
use super::steps::Expert;
use crate::base::{Finding, Limits, Meter, Root, Share, Value, any_dice, pay_for};

/// How many moves a line has when it is only an opinion.
const LIKELY_MOVES: usize = 7;

/// `first`, and a few moves that the expert would then make for each seat in
/// turn. Nothing about them is proved. It is empty if `first` is not legal.
pub fn likely_line(board: &Board, first: Place, limits: Limits) -> Vec<Place> {
    let (meter, dice) = (&mut Meter::start(limits), &mut any_dice());
    let (mut board, mut expert) = (board.clone(), Expert::of(board));
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some(place) = next.filter(|&place| board.play(place).is_ok()) {
        line.push(place);
        let waiting = LIKELY_MOVES - line.len();
        let root = Root::of(&board).filter(|_| waiting > 0 && pay_for(&board, meter).is_ok());
        next = root.and_then(|root| {
            let finding = meter.lend(Share::one_of(waiting), |meter| {
                expert.play(&root, meter, dice)
            })?;
            Some(finding.best)
        });
    }
    line
}

impl Expert {
    /// For a proved win or loss, the moves from `proof`'s to the end of the
    /// round. Where the search gave no line, it is asked move by move.
    pub(crate) fn line(&mut self, root: &Root, proof: &Finding, meter: &mut Meter) -> Vec<Place> {
        let (mover, rules) = (root.board.turn(), root.board.rules());
        let winner = match proof.value {
            Some(Value::Win) => mover,
            Some(Value::Loss) => rules.mark_after(mover, 1),
            Some(Value::Draw) | None => return Vec::new(),
        };
        let reserve =
            &mut Meter::start(Limits::nodes(plan::LINE_RESERVE).allowing_memory(meter.memory()));
        let mut board = root.board.clone();
        let mut finding = Some(proof.clone());
        while let Some(Finding {
            best, line, plies, ..
        }) = finding
        {
            let moves = if line.first() == Some(&best) {
                line
            } else {
                vec![best]
            };
            if moves.iter().any(|&place| board.play(place).is_err()) {
                break;
            }
            let plies = plies.map(|plies| plies.saturating_sub(moves.len()));
            finding = Root::of(&board).and_then(|next| match board.turn() == winner {
                true => self.next_winning_move(&next, meter, reserve),
                false => self.next_losing_move(&next, plies, meter),
            });
        }
        match board.winner() == Some(winner) {
            true => board.moves()[root.board.moves().len()..].to_vec(),
            false => Vec::new(),
        }
    }

    fn next_winning_move(
        &mut self,
        root: &Root,
        meter: &mut Meter,
        reserve: &mut Meter,
    ) -> Option<Finding> {
        let dice = &mut any_dice();
        let mut win = |meter: &mut Meter| {
            let finding = self.judge(root, meter, dice)?;
            (finding.value == Some(Value::Win)).then_some(finding)
        };
        let proof = meter
            .lend(plan::MOVE_OF_A_LINE, &mut win)
            .or_else(|| win(reserve))?;
        Some(meter.lend(plan::MOVE_OF_A_LINE, |meter| {
            self.refine(root, proof, meter, dice)
        }))
    }

    /// Every move loses, so none needs a proof.
    fn next_losing_move(
        &mut self,
        root: &Root,
        plies: Option<usize>,
        meter: &mut Meter,
    ) -> Option<Finding> {
        let dice = &mut any_dice();
        let best = match root.forced(dice) {
            Some(forced) => forced.best,
            None => *root.survey().most_promising(1).first()?,
        };
        let proof = Finding {
            plies: plies.filter(|&plies| plies > 0),
            ..Finding::proved(best, Value::Loss)
        };
        Some(meter.lend(plan::MOVE_OF_A_LINE, |meter| {
            self.refine(root, proof, meter, dice)
        }))
    }
}

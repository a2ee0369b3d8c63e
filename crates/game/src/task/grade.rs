//! Marks an answer by playing it again.

use lights_out_core::{Board, Result, dot};

use super::question::{Question, Task};
use crate::{Game, History, RowOperation, Workbench};

/// Each question reads only its own parts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Answer {
    pub moves: Vec<usize>,
    pub operations: Vec<RowOperation>,
    pub impossible: bool,
    /// In decimal.
    pub number: Option<String>,
    /// For a proof: how often each light counts.
    pub weights: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "lowercase"))]
pub enum Grade {
    Right,
    /// Solved, but not in the fewest presses. It does not score.
    Close,
    Wrong,
}

/// What the answer turned out to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "kebab-case"))]
pub enum Finding {
    Number,
    Reduction,
    SaidImpossible,
    Unsolved,
    Solved {
        presses: usize,
        par: usize,
    },
    Proved,
    /// This button changes the count of the marked lights, so the count proves nothing.
    CountChanges {
        button: usize,
    },
    /// No press changes the count, but the goal has that count too.
    CountAgrees,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Mark {
    pub grade: Grade,
    pub finding: Finding,
}

impl Task {
    /// `start` is the pupil's own board. It fails on a move or an operation that the board lacks.
    pub fn mark(&self, start: &Board, answer: &Answer) -> Result<Mark> {
        let right_if = |is_right, finding| {
            Ok(Mark { grade: if is_right { Grade::Right } else { Grade::Wrong }, finding })
        };
        if self.question.asks_number() {
            let wanted = self.question.number(start.puzzle());
            return right_if(wanted.is_some() && wanted == answer.number, Finding::Number);
        }
        if self.question == Question::Proof {
            let finding = check_proof(start, &answer.weights)?;
            return right_if(finding == Finding::Proved, finding);
        }
        let (moves, count) = (answer.moves.clone(), answer.moves.len());
        let game = Game::open(History { moves, count, ..History::new(start.clone()) })?;
        if self.question == Question::Reduce {
            let bench = Workbench::after(start, &answer.operations)?;
            return right_if(bench.is_done(), Finding::Reduction);
        }
        if self.question == Question::Possible && answer.impossible {
            return right_if(game.witness().is_some(), Finding::SaidImpossible);
        }
        let Some(score) = game.score() else { return right_if(false, Finding::Unsolved) };
        let (presses, par) = (score.presses, self.par.unwrap_or(score.par));
        let is_long = self.question == Question::Fewest && presses > par;
        let grade = if is_long { Grade::Close } else { Grade::Right };
        Ok(Mark { grade, finding: Finding::Solved { presses, par } })
    }
}

fn check_proof(board: &Board, weights: &[u8]) -> Result<Finding> {
    let puzzle = board.puzzle();
    let is_apart = dot(puzzle, weights, &board.needed())? != 0;
    let changes_count = |&button: &usize| {
        let change: usize =
            puzzle.reach(button).iter().map(|&light| usize::from(weights[light])).sum();
        puzzle.can_press(button) && !change.is_multiple_of(puzzle.states().into())
    };
    Ok(match (0..puzzle.buttons()).find(changes_count) {
        Some(button) => Finding::CountChanges { button },
        None if is_apart => Finding::Proved,
        None => Finding::CountAgrees,
    })
}

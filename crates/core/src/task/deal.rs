//! The board that a task gives one pupil.

use super::own_puzzle::deal_on_own_puzzle;
use super::question::{Question, Task};
use crate::{Board, Deal, Result, WorkLimit, generate, solve_in_order};

/// A rare par may be out of one seed's reach.
const SEEDS_TO_TRY: u32 = 3;

impl Task {
    /// Where the question is whether it can be done, the upper half of the seeds deal one that cannot.
    /// For a proof, all do.
    pub fn deal(&self, seed: u32) -> Result<Board> {
        let Some(par) = self.par else { return Ok(self.board.clone()) };
        let attempt = |later| match (self.board.puzzle(), seed.wrapping_add(later)) {
            (puzzle, seed) if self.own_puzzle => deal_on_own_puzzle(puzzle, par, seed),
            (puzzle, seed) => generate(puzzle, Deal::Length(par), seed),
        };
        let mut board =
            (1..SEEDS_TO_TRY).fold(attempt(0), |dealt, later| dealt.or_else(|_| attempt(later)))?;
        if let Some(goal) = self.board.custom_goal() {
            board = board.shifted_to(goal.to_vec())?;
        }
        let is_upper = seed > u32::MAX / 2;
        if self.question == Question::Proof || (self.question == Question::Possible && is_upper) {
            board = made_impossible(&board, seed).unwrap_or(board);
        }
        Ok(board)
    }
}

/// One light goes up a step and another down, so that adding up the lights gives nothing away,
/// unless that is the only proof there is. Nothing, if every board of the puzzle can be done.
pub fn made_impossible(board: &Board, seed: u32) -> Option<Board> {
    let (lights, states) = (board.puzzle().lights(), board.puzzle().states());
    let raised = seed as usize % lights;
    let changed = |apart: usize| {
        let mut cells = board.cells().to_vec();
        cells[raised] = (cells[raised] + 1) % states;
        if apart < lights {
            let lowered = (raised + apart) % lights;
            cells[lowered] = (cells[lowered] + states - 1) % states;
        }
        board.with_cells(cells)
    };
    (1..=lights)
        .map(changed)
        .find(|board| solve_in_order(board, &mut WorkLimit(0)).0.witness().is_some())
}

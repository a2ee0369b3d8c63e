//! The board that a task gives one pupil.

use lights_out_core::{Board, Deal, Result, generate};

use super::own_puzzle::{deal_on_own_puzzle, renumbered};
use super::question::{Question, Task};

/// A rare par may be out of one seed's reach.
const SEEDS_TO_TRY: u32 = 3;
/// A task has no flaw only if each of these finds a board, so any other seed can fall back on one.
pub const TRIAL_SEEDS: [u32; 3] = [1, 1001, 2001];

impl Task {
    /// It never fails for a task with no [flaw](Self::flaw). Where the question is whether it can
    /// be done, the upper half of the seeds deal one that cannot. For a proof, all do.
    pub fn deal(&self, seed: u32) -> Result<Board> {
        let Some(par) = self.par else { return Ok(self.board.clone()) };
        let board = self.search(par, seed).or_else(|_| {
            let spare = self.search(par, TRIAL_SEEDS[seed as usize % TRIAL_SEEDS.len()])?;
            if self.own_puzzle { renumbered(&spare, seed) } else { Ok(spare) }
        })?;
        self.posed(board, seed)
    }

    /// [`deal`](Self::deal), with nothing to fall back on.
    pub(super) fn trial(&self, seed: u32) -> Result<Board> {
        let Some(par) = self.par else { return Ok(self.board.clone()) };
        self.posed(self.search(par, seed)?, seed)
    }

    fn search(&self, par: usize, seed: u32) -> Result<Board> {
        let attempt = |later| match (self.board.puzzle(), seed.wrapping_add(later)) {
            (puzzle, seed) if self.own_puzzle => deal_on_own_puzzle(puzzle, par, seed),
            (puzzle, seed) => generate(puzzle, Deal::Length(par), seed),
        };
        (1..SEEDS_TO_TRY).fold(attempt(0), |dealt, later| dealt.or_else(|_| attempt(later)))
    }

    /// With the task's goal, and impossible if the question calls for that.
    fn posed(&self, mut board: Board, seed: u32) -> Result<Board> {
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
/// unless that is the only proof there is. Nothing, just if every board of the puzzle can be done:
/// when presses can make each of these changes, they can change any one light alone.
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
    (1..=lights).map(changed).find(|board| !board.is_solvable())
}

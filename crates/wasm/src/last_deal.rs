//! The presses that made the last deal, so that a game of it starts with a par at least as good.
//!
//! A board is plain data that anyone may read, so it cannot carry its own solution.

use std::cell::Cell;

use lights_out_core::{Board, Solution};

thread_local! {
    static LAST: Cell<Option<(Board, Solution)>> = const { Cell::new(None) };
}

pub fn keep(board: &Board, plan: Option<Solution>) {
    LAST.set(plan.map(|plan| (board.clone(), plan)));
}

/// The board may have been shifted to another goal since it was dealt.
pub fn plan_for(board: &Board) -> Option<Solution> {
    let (dealt, plan) = LAST.take()?;
    (dealt.puzzle() == board.puzzle() && dealt.needed() == board.needed()).then_some(plan)
}

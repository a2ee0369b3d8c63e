//! Keeping a solution right as the board changes, without a search.

use lights_out_core::internals::refuse;
use lights_out_core::{Board, Puzzle, Result, Solution};

/// No button's count can overflow in an order of this length. The solver's are shorter.
pub const LONGEST_ORDER: usize = u8::MAX as usize;

/// A lit-only plan that was taken apart. A [`Game`](crate::Game) checks that the order is legal.
pub fn from_order(puzzle: &Puzzle, order: Vec<usize>, lower_bound: usize) -> Result<Solution> {
    if order.len() > LONGEST_ORDER {
        refuse!(OrderPresses, most = LONGEST_ORDER);
    }
    order.iter().try_for_each(|&button| puzzle.check_button(button))?;
    Ok(Solution::ordered(puzzle.buttons(), order, lower_bound))
}

/// Any other plan that was taken apart.
pub fn from_presses(presses: Vec<u8>, lower_bound: usize) -> Solution {
    let mut plan = Solution::unproved(presses);
    plan.lower_bound = lower_bound;
    plan
}

/// What two plans for the same board prove together. A tie keeps the first.
pub fn merged(first: Solution, second: Solution) -> Solution {
    let lower_bound = first.lower_bound.max(second.lower_bound);
    let mut shorter = if second.length < first.length { second } else { first };
    (shorter.lower_bound, shorter.cutoff) = (lower_bound, None);
    shorter
}

/// Takes a press off a plan that has no order. One that was not in it must be made up for.
pub fn follow(plan: &mut Solution, button: usize, states: u8) {
    let times = &mut plan.presses[button];
    if *times == 0 {
        *times = states;
        plan.length += usize::from(states);
    }
    *times -= 1;
    plan.length -= 1;
    // One press brings the goal at most one press nearer.
    plan.lower_bound = plan.lower_bound.saturating_sub(1);
}

/// The lit-only plan for the board that a press has led to, if it could make that press next.
pub(super) fn after_press(plan: &Solution, button: usize, board: &Board) -> Option<Solution> {
    let mut order = order_of(plan).to_vec();
    order.remove(order.iter().position(|&other| other == button)?);
    let rest = Solution::ordered(plan.presses.len(), order, plan.lower_bound.saturating_sub(1));
    is_legal_on(&rest, board).then_some(rest)
}

/// The lit-only plan for the board before a press: that press, and then this plan.
pub(super) fn after_undo(plan: &Solution, button: usize) -> Solution {
    // A press may not be quick to take back, so the later board's bound says nothing here.
    Solution::ordered(plan.presses.len(), [&[button], order_of(plan)].concat(), 0)
}

/// Checks that a plan has a legal order if the puzzle is lit-only, and no order otherwise.
pub(super) fn check_order(plan: &Solution, board: &Board) -> Result<()> {
    let is_right = match plan.order {
        Some(_) => board.puzzle().is_lit_only() && is_legal_on(plan, board),
        None => !board.puzzle().is_lit_only(),
    };
    if !is_right {
        refuse!(PlanOrder);
    }
    Ok(())
}

/// Whether each press of the order is allowed in its turn, and together they finish the board.
fn is_legal_on(plan: &Solution, board: &Board) -> bool {
    let mut board = board.clone();
    order_of(plan).iter().all(|&button| board.press(button).is_ok()) && board.is_solved()
}

fn order_of(plan: &Solution) -> &[usize] {
    plan.order.as_deref().unwrap_or_default()
}

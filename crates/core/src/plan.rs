//! A solution with the order of its presses, for puzzles where the order matters.

use crate::error::refuse;
use crate::{Board, Puzzle, Result, Solution};

/// It reads as its [`Solution`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    pub solution: Solution,
    /// The presses in a legal sequence. Only a lit-only puzzle has one: elsewhere any order does.
    pub order: Option<Vec<usize>>,
}

/// An [`Outcome`](crate::Outcome) whose solution keeps its order.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    Solvable(Plan),
    Impossible { witness: Vec<u8> },
}

impl Plan {
    /// No button's count can overflow in an order of this length. The solver's are shorter.
    pub const LONGEST_ORDER: usize = u8::MAX as usize;

    /// A plan that was taken apart. A [`Game`](crate::Game) checks that the order is legal.
    pub fn from_order(puzzle: &Puzzle, order: Vec<usize>, lower_bound: usize) -> Result<Self> {
        if order.len() > Self::LONGEST_ORDER {
            refuse!(OrderPresses, Self::LONGEST_ORDER);
        }
        order.iter().try_for_each(|&button| puzzle.check_button(button))?;
        Ok(Self::ordered(puzzle.buttons(), order, lower_bound))
    }

    pub(crate) fn ordered(buttons: usize, order: Vec<usize>, lower_bound: usize) -> Self {
        let mut presses = vec![0u8; buttons];
        order.iter().for_each(|&button| presses[button] = presses[button].saturating_add(1));
        Self {
            solution: Solution { presses, length: order.len(), lower_bound },
            order: Some(order),
        }
    }

    /// What this and another plan for the same board prove together. A tie keeps this one.
    pub fn merged(self, other: Self) -> Self {
        let order = if other.length < self.length { other.order } else { self.order };
        Self { solution: self.solution.merged(other.solution), order }
    }

    /// A press that can be made now, unless the board is finished.
    pub fn next_press(&self) -> Option<usize> {
        match &self.order {
            Some(order) => order.first().copied(),
            None => self.presses.iter().position(|&times| times > 0),
        }
    }

    pub(crate) fn order(&self) -> &[usize] {
        self.order.as_deref().unwrap_or_default()
    }

    /// Whether each press of the order is allowed in its turn, and together they finish the board.
    pub(crate) fn is_legal_on(&self, board: &Board) -> bool {
        let mut board = board.clone();
        self.order().iter().all(|&button| board.press(button).is_ok()) && board.is_solved()
    }
}

impl std::ops::Deref for Plan {
    type Target = Solution;

    fn deref(&self) -> &Solution {
        &self.solution
    }
}

impl From<Solution> for Plan {
    fn from(solution: Solution) -> Self {
        Self { solution, order: None }
    }
}

impl Verdict {
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Solvable(plan) => Some(plan),
            Self::Impossible { .. } => None,
        }
    }

    pub fn witness(&self) -> Option<&[u8]> {
        match self {
            Self::Solvable(_) => None,
            Self::Impossible { witness } => Some(witness),
        }
    }
}

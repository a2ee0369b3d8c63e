//! Finding some solution: A·x = b mod k, where column j of A marks the lights of button j.

mod count;
mod general;
mod howell;
mod peel;
mod plain_grid;
mod polynomial;
mod single_word;

pub use count::Count;
pub use general::General;
pub use single_word::SingleWord;

use crate::Puzzle;

/// Weights w for the lights such that no press changes w·cells, yet w·cells ≠ w·goal.
pub type Witness = Vec<u8>;

/// What is worked out once for a puzzle and serves all of its boards.
pub trait Reduction: Send + Sync {
    /// The solution that comes first in a fixed lexicographic order. Taking one of its presses
    /// away therefore leaves the solution returned for the next board, which hints rely on.
    fn solve(&self, needed: &[u8]) -> Result<Vec<u8>, Witness>;

    /// One number per basic quiet pattern. Every quiet pattern is, in exactly one way, a sum
    /// that takes each basic one fewer times than its order. A pattern taken as often as its
    /// order is a sum of later ones.
    fn orders(&self) -> &[u8];

    /// Made on demand, because a large grid's patterns would not fit in memory together.
    fn quiet_pattern(&self, index: usize) -> Vec<u8>;

    fn solutions(&self) -> Count {
        Count::product(self.orders())
    }
}

pub fn reduce(puzzle: &Puzzle) -> Box<dyn Reduction> {
    match puzzle.plain_grid() {
        Some(grid) => Box::new(plain_grid::PlainGrid::new(grid.rows, grid.columns)),
        None => Box::new(General::new(puzzle)),
    }
}

//! What the algebra gives back.

use super::count::Count;
use super::vectors::{Needs, Presses, Witness};

pub struct Repair {
    pub light: usize,
    /// Bit n is set if advancing the light by n makes the board solvable.
    pub steps: u16,
}

/// What is worked out once for a puzzle and serves all of its boards.
pub trait Reduction: Send + Sync {
    /// The solution that comes first in a fixed lexicographic order. Taking one of its presses
    /// away therefore leaves the solution returned for the next board, which hints rely on.
    fn solve(&self, needed: &Needs) -> Result<Presses, Witness>;

    /// One number per basic quiet pattern. Every quiet pattern is, in exactly one way, a sum
    /// that takes each basic one fewer times than its order. A pattern taken as often as its
    /// order is a sum of later ones.
    fn orders(&self) -> &[u8];

    /// Made on demand, because a large grid's patterns would not fit in memory together.
    fn quiet_pattern(&self, index: usize) -> Presses;

    /// The lights, in order, that alone can make an impossible board solvable. A witness is a set
    /// of weights that no press changes, and the light must make up the count of every one.
    fn repairs(&self, needed: &Needs) -> Vec<Repair>;

    fn solutions(&self) -> Count {
        Count::product(self.orders())
    }
}

//! What the algebra gives back.

use super::count::Count;
use super::vectors::{Needs, Presses, Witness};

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

    /// Weights on the lights that no press changes. A board is solvable if all of them give it 0.
    fn witnesses(&self) -> Box<dyn Iterator<Item = Vec<u8>> + '_>;

    fn solutions(&self) -> Count {
        Count::product(self.orders())
    }
}

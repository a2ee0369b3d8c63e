//! A legal solution without a search. Each press depends on the board alone, as hints need.
//!
//! A board's debt is the size of its smallest ordinary solution among a fixed few. Weigh the legal
//! runs `s`, `s t` and `s t s`, where s and t are neighbours, and start on the one that leaves the
//! least debt, and then is shortest. Some run lowers the debt, as the parent module shows, and the
//! rest of the chosen run is weighed on the next board. So every press lowers the debt in view, or
//! brings it one press nearer, and the solution has at most three presses for each light.

use super::links::{Links, members, sums};
use crate::Solution;

/// The Cube has this many quiet patterns, and each one more doubles the work.
const MOST_PATTERNS: usize = 6;

/// The board must be solvable.
pub fn plan(links: &Links, start: u64) -> Solution {
    let patterns = &links.quiet[..links.quiet.len().min(MOST_PATTERNS)];
    let undoing: Vec<u64> = links.reach.iter().map(|&lights| links.solution(lights)).collect();
    let (mut lit, mut order) = (start, Vec::new());
    while lit != 0 {
        let button = next_press(links, patterns, &undoing, lit);
        lit ^= links.reach[button];
        order.push(button);
    }
    let least_length =
        |owed: u64| owed.count_ones() + 2 * links.fewest_detours(links.odd_groups(owed));
    let lower_bound = match patterns.len() == links.quiet.len() {
        true => sums(links.solution(start), patterns).map(least_length).fold(u32::MAX, u32::min),
        false => (start != 0).into(),
    };
    Solution::ordered(links.reach.len(), order, lower_bound as usize)
}

/// `undoing` is how each button changes [`Links::solution`].
fn next_press(links: &Links, patterns: &[u64], undoing: &[u64], lit: u64) -> usize {
    let (mut best, mut choice) = ((u32::MAX, 0, 0), 0);
    let mut weigh = |first: usize, presses: u32, solution: u64| {
        for owed in sums(solution, patterns) {
            if (owed.count_ones(), presses) <= (best.0, best.1) {
                // Odd groups cost detours later, so they settle ties.
                let weight = (owed.count_ones(), presses, links.odd_groups(owed));
                if weight < best {
                    (best, choice) = (weight, first);
                }
            }
        }
    };
    let solution = links.solution(lit);
    for first in members(lit) {
        weigh(first, 1, solution ^ undoing[first]);
        for second in members(links.reach[first] & !lit) {
            weigh(first, 2, solution ^ undoing[first] ^ undoing[second]);
            weigh(first, 3, solution ^ undoing[second]);
        }
    }
    choice
}

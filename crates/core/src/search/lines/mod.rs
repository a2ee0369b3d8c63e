//! Fast path: grids whose quiet patterns mostly lie along rows, as a king's and a rook's do.
//!
//! What a quiet pattern within two neighbouring rows does to the first is an *option* of that row.
//! Letting every row take any of its options adds some plays that are no solutions, and loses none.
//! It also makes the rows independent, so only the other quiet patterns are left to walk through.
//!
//! They are chosen a column at a time, and a choice changes no column before its own. So any play
//! that follows costs at least each row's best option on the columns so far, plus the least that
//! the other columns can cost by themselves. That is found first, by the same search on fewer
//! columns. A play that beats the best is kept only if it is a real solution.

mod layout;
mod options;
mod tail;

use std::ops::ControlFlow::Continue;

use super::patterns::Patterns;
use super::progress::{Flow, Search};
use crate::algebra::Howell;
use crate::modular;
use layout::Layout;
use options::Options;
use tail::Tail;

/// The limits keep a row's cost within a byte, and the setting up within a moment.
const LONGEST_SIDE: usize = 31;
const MOST_PATTERNS: usize = 128;

pub struct Lines {
    layout: Layout,
    quiet: Vec<Vec<u8>>,
    options: Options,
    /// If nothing were cut short.
    pub work: u64,
}

impl Lines {
    /// Along the rows or the columns, whichever is less work. None if no line has an option.
    pub fn new(quiet: &Patterns, width: usize, search: &mut Search) -> Flow<Option<Self>> {
        let buttons = search.best.presses.len();
        if width.max(buttons / width) > LONGEST_SIDE || quiet.orders.len() > MOST_PATTERNS {
            return Continue(None);
        }
        let patterns = quiet.gather(usize::MAX, search, |pattern| pattern)?;
        let mut best: Option<Self> = None;
        for is_turned in [false, true] {
            let layout = Layout::new(quiet.states, buttons, width, is_turned);
            let quiet: Vec<_> = patterns.iter().map(|pattern| layout.spread(pattern)).collect();
            let Some(options) = Options::new(&layout, &quiet, search)? else { continue };
            let mut lines = Self { layout, quiet, options, work: 0 };
            lines.work = lines.tail(0).map_or(u64::MAX, |whole| whole.work());
            if lines.work < best.as_ref().map_or(u64::MAX, |best| best.work) {
                best = Some(lines);
            }
        }
        Continue(best)
    }

    fn tail(&self, first: usize) -> Option<Tail<'_>> {
        Tail::new(&self.layout, &self.quiet, &self.options, first)
    }

    /// Continues only if some column has too many choices.
    pub fn search_all(&self, search: &mut Search) -> Flow {
        let Layout { states, columns, height, .. } = self.layout;
        let start = self.layout.spread(&search.best.presses);
        let mut least_from = vec![0; columns + 1];
        for first in (1..columns).rev() {
            let Some(tail) = self.tail(first) else { return Continue(()) };
            let mut least =
                modular::sum(&self.layout.spread(&search.best.presses)[first * height..]);
            tail.walk(&start, &least_from, least, search, &mut |_, _, cost, _| {
                least = cost;
                Continue(least)
            })?;
            least_from[first] = least;
            search.raise_bound(least)?;
        }
        let quiet = Howell::new(&self.quiet, start.len(), states);
        let Some(whole) = self.tail(0) else { return Continue(()) };
        let to_beat = search.best.length;
        whole.walk(&start, &least_from, to_beat, search, &mut |play, costs, cost, search| {
            self.options.each_shorter(play, costs, cost, search, &mut |play, search| {
                if quiet.recipe(&modular::difference(play, &start, states)).is_some() {
                    let presses = || self.layout.place_of.iter().map(|&at| play[at]).collect();
                    search.offer(modular::sum(play), presses);
                }
                search.spend((self.quiet.len() * play.len() / 4) as u64)
            })?;
            Continue(search.best.length)
        })?;
        search.finish()
    }
}

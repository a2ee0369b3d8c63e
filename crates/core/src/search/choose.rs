//! Choosing the method for some quiet patterns, by the work that each would take.

use std::ops::ControlFlow::Continue;

use super::descent::Descent;
use super::gray;
use super::halves::Halves;
use super::information::InformationSets;
use super::patterns::{Patterns, most_patterns};
use super::progress::{Flow, Search};
use super::tables;
use super::transform::{self, Tally};
use super::walk;
use super::work::{CHEAP_WORK, HOPELESS_WORK};
use crate::algebra::Count;
use crate::bits::Bits;

/// The transform keeps a choice of patterns in one word.
const MOST_PATTERNS_IN_A_WORD: usize = 64;

/// `columns` is the width of the grid that the buttons fill, if they do.
pub fn search_among(quiet: &Patterns, columns: Option<usize>, search: &mut Search) -> Flow {
    if quiet.states == 2 {
        return two_state(quiet, columns, search);
    }
    let work = solutions_work(quiet.states, quiet.orders, search.best.presses.len());
    if work >= HOPELESS_WORK || !quiet.fit_in_memory(search) {
        return Descent::modular(quiet, search)?.run(u64::MAX, search);
    }
    descend_beside(quiet, work, search)?;
    if work > CHEAP_WORK {
        tables::compare_all(quiet, search)?;
    }
    walk::compare_all(quiet, search)
}

/// Keeps the best found good while an exact method runs, unless that will end in a moment.
pub fn descend_beside(quiet: &Patterns, exact_work: u64, search: &mut Search) -> Flow {
    if exact_work > CHEAP_WORK {
        Descent::modular(quiet, search)?.run_beside(exact_work, search)?;
    }
    Continue(())
}

/// The work of weighing every solution.
pub fn solutions_work(states: u8, orders: &[u8], buttons: usize) -> u64 {
    match states {
        2 => gray::work(orders.len(), buttons).min(transform::work(orders.len(), buttons)),
        _ => Count::product(orders).saturating().saturating_mul(walk::step_work(buttons)),
    }
}

fn two_state(patterns: &Patterns, columns: Option<usize>, search: &mut Search) -> Flow {
    let (dimension, buttons) = (patterns.orders.len(), search.best.presses.len());
    let most = most_patterns(search).max(MOST_PATTERNS_IN_A_WORD);
    let quiet = patterns.gather(most, search, |pattern| Bits::pack(&pattern))?;
    let start = Bits::pack(&search.best.presses);
    if gray::work(dimension, buttons) < transform::work(dimension, buttons) {
        return gray::compare_all(start, &quiet, search);
    }
    let columns = columns.filter(|_| dimension <= MOST_PATTERNS_IN_A_WORD);
    let halves = columns.and_then(|columns| Halves::new(buttons, columns, &start, &quiet));
    let work = halves.as_ref().map_or(transform::work(dimension, buttons), Halves::work);

    let mut sets = None;
    if work > CHEAP_WORK {
        if patterns.fit_in_memory(search) {
            let sets = sets.insert(InformationSets::new(&quiet, search));
            search.raise_bound(sets.fixed_presses)?;
        }
        Descent::two_state(&quiet, search).run_beside(work, search)?;
    }
    // Their work is only a guess, so they may take twice that before a surer method takes over.
    let allowance = (work / 2).min(HOPELESS_WORK);
    let mut try_sets = |search: &mut Search| -> Flow {
        let sets_work = sets.as_ref().map_or(u64::MAX, |sets| sets.work(search.best.length));
        if let Some(mut sets) = sets.take_if(|_| sets_work < allowance / 2) {
            Descent::two_state(&quiet, search).run_beside(sets_work, search)?;
            sets.run(allowance, search)?;
        }
        Continue(())
    };
    try_sets(search)?;
    if let Some(halves) = halves {
        return halves.run(search);
    }
    if work < HOPELESS_WORK
        && let Some(tally) = Tally::new(&start, &quiet, buttons, search)?
    {
        return transform::compare_all(&tally, &start, &quiet, search);
    }
    // A shorter solution may yet bring the information sets within reach.
    let mut descent = Descent::two_state(&quiet, search);
    loop {
        search.sideline = None;
        descent.run(CHEAP_WORK, search)?;
        try_sets(search)?;
    }
}

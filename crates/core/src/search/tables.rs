//! Fast path: any number of states, weighing a few hundred solutions at a time.
//!
//! The last few quiet patterns make a batch of sums. For a few buttons together, a table holds what
//! they cost with each sum added, however they are pressed. One row from each table adds up to the
//! lengths of the whole batch, a byte to each. A length past 255 sticks there, and is never the best.

use std::ops::ControlFlow::Continue;

use super::patterns::Patterns;
use super::progress::{Flow, Search};
use super::walk::visit_solutions;
use crate::modular;

const BATCH: usize = 256;
/// In one table. More would not stay in the cache.
const MOST_ROWS: usize = 81;

/// Continues only if the best is too long for a byte, or the tables too large.
pub fn compare_all(quiet: &Patterns, search: &mut Search) -> Flow {
    let (states, buttons) = (quiet.states, search.best.presses.len());
    let together = MOST_ROWS.ilog(states.into()) as usize;
    let bytes = buttons.div_ceil(together) * MOST_ROWS * BATCH;
    if search.best.length > u8::MAX.into() || bytes > search.memory / 2 {
        return Continue(());
    }
    let patterns = quiet.gather(usize::MAX, search, |pattern| pattern)?;
    let size_from = |first: usize| {
        quiet.orders[first..]
            .iter()
            .fold(1, |size: usize, &order| size.saturating_mul(order.into()))
    };
    let walked = (0..patterns.len()).take_while(|&first| size_from(first) > BATCH).count();
    let mut batch = Vec::new();
    visit_solutions(
        vec![0; buttons],
        &patterns[walked..],
        &quiet.orders[walked..],
        states,
        |sum| {
            batch.push(sum.to_vec());
            Continue(())
        },
    )?;
    let tables: Vec<_> = (0..buttons)
        .step_by(together)
        .map(|first| table(first..buttons.min(first + together), &batch, states))
        .collect();

    let start = search.best.presses.clone();
    visit_solutions(start, &patterns[..walked], &quiet.orders[..walked], states, |presses| {
        let mut lengths = [0u8; BATCH];
        for (table, few) in tables.iter().zip(presses.chunks(together)) {
            let row = few.iter().fold(0, |row, &times| row * states + times);
            let costs = &table[usize::from(row)];
            lengths.iter_mut().zip(costs).for_each(|(sum, &cost)| *sum = sum.saturating_add(cost));
        }
        let least = lengths.iter().fold(u8::MAX, |least, &length| least.min(length));
        search.offer(least.into(), || {
            let mut shorter = presses.to_vec();
            let place = lengths.iter().position(|&length| length == least).unwrap_or(0);
            modular::add(&mut shorter, &batch[place % batch.len()], states);
            shorter
        });
        search.spend(10 * tables.len() as u64 + 40)
    })?;
    search.finish()
}

/// A row for each way to press the buttons, counting in base k. A small batch is repeated.
fn table(buttons: std::ops::Range<usize>, batch: &[Vec<u8>], states: u8) -> Vec<[u8; BATCH]> {
    buttons.fold(vec![[0; BATCH]], |rows, button| {
        let added: [u8; BATCH] = std::array::from_fn(|place| batch[place % batch.len()][button]);
        let costs: Vec<_> =
            (0..states).map(|times| added.map(|more| (more + times) % states)).collect();
        let with_each = |row: &[u8; BATCH]| {
            let row = *row;
            costs.iter().map(move |cost| std::array::from_fn(|place| row[place] + cost[place]))
        };
        rows.iter().flat_map(with_each).collect()
    })
}

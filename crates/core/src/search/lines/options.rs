//! What each row can do by itself, and what that costs.

use std::ops::ControlFlow::Continue;

use super::layout::{LANES, Layout, sums};
use crate::algebra::Howell;
use crate::modular;
use crate::search::progress::{Flow, Search};

/// A king's row on a torus has k² of them.
const MOST_OPTIONS: usize = 81;

/// One number for each of some rows.
pub type Lanes = [u8; LANES];

pub struct Options {
    states: u8,
    height: usize,
    /// Plays within one row, whose sums are all the options.
    pub basis: Vec<Vec<u8>>,
    /// For each row, how many it has.
    counts: Vec<usize>,
    most: usize,
    /// By column, register and option. A row with fewer than the most repeats its own.
    presses: Vec<Lanes>,
}

impl Options {
    pub fn new(layout: &Layout, quiet: &[Vec<u8>], search: &mut Search) -> Flow<Option<Self>> {
        let (states, size) = (layout.states, layout.size());
        let (mut basis, mut of_rows) = (Vec::new(), Vec::new());
        for row in 0..layout.rows {
            search.spend((quiet.len().pow(2) * size / 4) as u64)?;
            let own = basis_of(row, layout, quiet);
            let Some(all) = sums(&own, size, states, MOST_OPTIONS) else { return Continue(None) };
            of_rows.push(all);
            basis.extend(own.into_iter().map(|(play, _)| play));
        }
        let counts: Vec<usize> = of_rows.iter().map(Vec::len).collect();
        let most = counts.iter().copied().max().unwrap_or(1);
        let mut presses = vec![[0; LANES]; size / LANES * most];
        for &place in &layout.place_of {
            for (option, play) in
                of_rows[place % layout.height].iter().cycle().take(most).enumerate()
            {
                presses[place / LANES * most + option][place % LANES] = play[place];
            }
        }
        let options = Self { states, height: layout.height, basis, counts, most, presses };
        Continue((most > 1).then_some(options))
    }

    /// What each row costs with each option, by register and option, before any column.
    pub fn no_costs(&self) -> Vec<Lanes> {
        vec![[0; LANES]; self.height / LANES * self.most]
    }

    pub fn column_work(&self) -> u64 {
        (self.height / LANES * (self.most + 12)) as u64
    }

    /// Adds to the costs a column of the sum of two plays, and gives the total of the rows' least.
    pub fn add_column(
        &self,
        column: usize,
        [play, change]: [&[u8]; 2],
        before: &[Lanes],
        after: &mut [Lanes],
    ) -> usize {
        let sum = |one: u8, other: u8| {
            let sum = one.wrapping_add(other);
            sum.min(sum.wrapping_sub(self.states))
        };
        let (registers, mut total) = (self.height / LANES, 0);
        for part in 0..registers {
            let register = column * registers + part;
            let [play, change] = [play, change].map(|all| all.as_chunks::<LANES>().0[register]);
            let pressed: Lanes = std::array::from_fn(|lane| sum(play[lane], change[lane]));
            let options = &self.presses[register * self.most..][..self.most];
            let costs = before[part * self.most..].iter().zip(&mut after[part * self.most..]);
            let mut least = [u8::MAX; LANES];
            for (option, (before, after)) in options.iter().zip(costs) {
                let cost =
                    |lane: usize| before[lane].wrapping_add(sum(pressed[lane], option[lane]));
                *after = std::array::from_fn(cost);
                least = std::array::from_fn(|lane| least[lane].min(after[lane]));
            }
            total += modular::sum(&least);
        }
        total
    }

    /// Visits each way to add options to the play that beats the best. `least` is the cheapest's cost.
    pub fn each_shorter(
        &self,
        play: &[u8],
        costs: &[Lanes],
        least: usize,
        search: &mut Search,
        visit: &mut dyn FnMut(&[u8], &mut Search) -> Flow,
    ) -> Flow {
        let mut waiting = vec![(0, least, play.to_vec())];
        while let Some((row, length, play)) = waiting.pop() {
            if length >= search.best.length {
                continue;
            }
            let Some(&count) = self.counts.get(row) else {
                visit(&play, search)?;
                continue;
            };
            let cost = |option: usize| costs[row / LANES * self.most + option][row % LANES];
            let cheapest = (0..count).map(cost).min().unwrap_or(0);
            // The cheapest go on top.
            for extra in (0..search.best.length - length).rev() {
                for option in (0..count).filter(|&o| usize::from(cost(o) - cheapest) == extra) {
                    let mut next = play.clone();
                    for place in (row..next.len()).step_by(self.height) {
                        let times = self.presses[place / LANES * self.most + option][row % LANES];
                        next[place] = (next[place] + times) % self.states;
                    }
                    waiting.push((row + 1, length + extra, next));
                }
            }
            search.spend(play.len() as u64)?;
        }
        Continue(())
    }
}

/// With the row and its neighbour put last, the basis patterns that start in the row lie within the two.
fn basis_of(row: usize, layout: &Layout, quiet: &[Vec<u8>]) -> Vec<(Vec<u8>, u8)> {
    let Layout { states, rows, height, columns, .. } = *layout;
    let places_in = |row: usize| (0..columns).map(move |column| column * height + row % rows);
    let places: Vec<usize> = (row + 2..row + 2 + rows).flat_map(places_in).collect();
    let reordered = |pattern: &Vec<u8>| places.iter().map(|&place| pattern[place]).collect();
    let span = Howell::new(&quiet.iter().map(reordered).collect::<Vec<_>>(), places.len(), states);
    let first = rows.saturating_sub(2) * columns;
    let in_row = span.basis().filter(|(lead, _)| (first..first + columns).contains(lead));
    let restricted = |(lead, pattern): (usize, &[u8])| {
        let mut play = vec![0; layout.size()];
        places_in(row).zip(&pattern[first..]).for_each(|(place, &times)| play[place] = times);
        (play, states / pattern[lead])
    };
    in_row.map(restricted).collect()
}

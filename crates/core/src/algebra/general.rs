//! The plain general solver, for any wiring and any number of states: chase from a few seed
//! buttons, and solve for the seeds by elimination.

use std::sync::{Arc, OnceLock};

use typed_index_collections::{TiSlice, TiVec, ti_vec};

use super::howell::Howell;
use super::peel::{Forced, Peeling, peel};
use super::reduction::{Reduction, Repair};
use super::system::System;
use super::vectors::{Button, Light, Needs, Presses, Witness};
use crate::modular;

pub struct General {
    system: Arc<System>,
    peeling: Peeling,
    /// For each leftover light, what one press of each seed, chased, does to it.
    effects: Vec<Vec<u8>>,
    span: Howell,
    orders: Vec<u8>,
    /// Reduces the transpose, whose kernel holds the witnesses.
    cospan: OnceLock<Howell>,
}

impl General {
    pub fn new(system: Arc<System>) -> Self {
        let peeling = peel(&system);
        let effects = seed_effects(&peeling, &system);
        let of_seed = |seed: usize| effects.iter().map(|row| row[seed]).collect();
        let by_seed: Vec<Vec<u8>> = (0..peeling.seeds.len()).map(of_seed).collect();
        let span = Howell::new(&by_seed, effects.len(), system.states);
        let orders = span.kernel().map(|(_, order)| order).collect();
        Self { system, peeling, effects, span, orders, cospan: OnceLock::new() }
    }

    /// The presses that follow from the seeds' presses, right on all but the leftover lights.
    fn chase(&self, seeds: &[u8], needed: &Needs) -> Presses {
        let System { rows, columns, states, .. } = &*self.system;
        let mut presses = scatter(seeds, &self.peeling.seeds, columns.len());
        for &Forced { light, button, inverse } in &self.peeling.forced {
            presses[button] =
                self.shortfall(needed[light], &presses, &rows[light]) * inverse % states;
        }
        presses
    }

    /// A chase, without the free column.
    fn play(&self, seeds: &[u8], needed: &Needs) -> Presses {
        let mut presses = self.chase(seeds, needed);
        presses.truncate(self.system.buttons);
        presses
    }

    /// What the leftover lights still need after a chase with no seed pressed.
    fn missing(&self, needed: &Needs) -> Vec<u8> {
        let trial = self.chase(&[], needed);
        let shortfall =
            |&light: &Light| self.shortfall(needed[light], &trial, &self.system.rows[light]);
        self.peeling.leftover.iter().map(shortfall).collect()
    }

    /// Mod k, a vector outside a span always has a non-zero product with some vector that has
    /// zero product with the whole span. These are such weights on the leftover lights.
    fn leftover_weights(&self) -> impl Iterator<Item = &[u8]> {
        let reduce = || Howell::new(&self.effects, self.peeling.seeds.len(), self.system.states);
        self.cospan.get_or_init(reduce).kernel().map(|(weights, _)| weights)
    }

    /// Chasing backwards weighs the other lights, so that each forced button changes nothing too.
    fn witness(&self, leftover: &[u8]) -> Witness {
        let System { rows, columns, states, .. } = &*self.system;
        let mut weights = scatter(leftover, &self.peeling.leftover, rows.len());
        for &Forced { light, button, inverse } in self.peeling.forced.iter().rev() {
            weights[light] = self.shortfall(0, &weights, &columns[button]) * inverse % states;
        }
        Witness(weights)
    }

    /// Chases every witness at once: each light in turn has its weight in each of them.
    fn all_witnesses(&self) -> Vec<u8> {
        let System { rows, columns, states, .. } = &*self.system;
        let count = self.leftover_weights().count();
        let of = |Light(light)| light * count..(light + 1) * count;
        let (mut weights, mut sum) = (vec![0; rows.len() * count], vec![0; count]);
        for (index, leftover) in self.leftover_weights().enumerate() {
            for (&light, &weight) in self.peeling.leftover.iter().zip(leftover) {
                weights[of(light)][index] = weight;
            }
        }
        for &Forced { light, button, inverse } in self.peeling.forced.iter().rev() {
            sum.fill(0);
            for &(other, amount) in &columns[button] {
                modular::add_multiple(&mut sum, &weights[of(other)], amount, *states);
            }
            modular::add_multiple(&mut weights[of(light)], &sum, states - inverse, *states);
        }
        weights
    }

    /// What must be added to the values' product with a row or a column to make `target`.
    fn shortfall<I>(&self, target: u8, values: &TiSlice<I, u8>, entries: &[(I, u8)]) -> u8
    where
        I: Copy + Into<usize>,
    {
        let states = self.system.states;
        let product = |&(place, amount): &(I, u8)| usize::from(values.raw[place.into()] * amount);
        let sum: usize = entries.iter().map(product).sum();
        (target + states - (sum % usize::from(states)) as u8) % states
    }
}

impl Reduction for General {
    fn solve(&self, needed: &Needs) -> Result<Presses, Witness> {
        let missing = self.missing(needed);
        let seeds = self.span.recipe(&missing).ok_or_else(|| {
            let tells = |weights: &&[u8]| modular::dot(weights, &missing, self.system.states) != 0;
            self.witness(self.leftover_weights().find(tells).expect("it has a witness"))
        })?;
        Ok(self.play(&seeds, needed))
    }

    fn repairs(&self, needed: &Needs) -> Vec<Repair> {
        let (missing, states) = (self.missing(needed), self.system.states);
        if self.span.recipe(&missing).is_some() {
            return Vec::new();
        }
        let count = |weights| modular::dot(weights, &missing, states);
        let counts: Vec<u8> = self.leftover_weights().map(count).collect();
        let repair = |(light, weights): (usize, &[u8])| {
            let works = |step: &u8| {
                weights.iter().zip(&counts).all(|(weight, &count)| weight * step % states == count)
            };
            let steps = (1..states).filter(works).fold(0, |steps, step| steps | 1 << step);
            (steps != 0).then_some(Repair { light, steps })
        };
        self.all_witnesses().chunks(counts.len()).enumerate().filter_map(repair).collect()
    }

    fn orders(&self) -> &[u8] {
        &self.orders
    }

    fn quiet_pattern(&self, index: usize) -> Presses {
        let (seeds, _) = self.span.kernel().nth(index).expect("there is a pattern for each order");
        self.play(seeds, &ti_vec![0; self.system.rows.len()])
    }
}

/// Chases every seed at once: each button holds its presses as a vector, one entry per seed.
fn seed_effects(peeling: &Peeling, system: &System) -> Vec<Vec<u8>> {
    let states = system.states;
    let zero = vec![0; peeling.seeds.len()];
    let mut presses: TiVec<Button, Vec<u8>> = ti_vec![zero.clone(); system.columns.len()];
    for (index, &seed) in peeling.seeds.iter().enumerate() {
        presses[seed][index] = 1;
    }
    let advance = |light: Light, presses: &TiSlice<Button, Vec<u8>>| {
        let mut sum = zero.clone();
        for &(button, amount) in &system.rows[light] {
            modular::add_multiple(&mut sum, &presses[button], amount, states);
        }
        sum
    };
    for &Forced { light, button, inverse } in &peeling.forced {
        let shortfall = modular::difference(&zero, &advance(light, &presses), states);
        presses[button] = modular::multiple(&shortfall, inverse, states);
    }
    peeling.leftover.iter().map(|&light| advance(light, &presses)).collect()
}

fn scatter<I: Copy + Into<usize>>(values: &[u8], places: &[I], length: usize) -> TiVec<I, u8> {
    let mut vector = vec![0; length];
    places.iter().zip(values).for_each(|(&place, &value)| vector[place.into()] = value);
    vector.into()
}

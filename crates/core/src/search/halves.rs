//! Fast path: the two-halves bound, which proves the shortest of 2^d in about 2^(d/2) steps.
//!
//! Split a grid's buttons into four classes by the parity of row and column, and pair them:
//! even-even with odd-odd, and the other two. Squaring the press operator mod 2 doubles every
//! step, so each class obeys a half-size puzzle of its own, and the quiet patterns often have
//! only about rank d/2 on it. That is why the method works, but the proof does not rely on
//! it. What is checked, for each pair, is that the quiet patterns are the direct sum of those that
//! miss one class and those that miss the other. Then a solution is one free choice for each
//! class of the pair, and its weight on the pair is the sum of the two choices' weights.
//!
//! Each pair visits its choices in order of that joint weight, and weighs the whole solution that
//! each one fixes. A solution that neither pair has visited weighs at least the first pair's next
//! weight on one half and the second pair's on the other. When that sum reaches the best length
//! found, the best is proved shortest.

use std::ops::ControlFlow::{Break, Continue};

use super::effects::{Effects, restrict};
use super::lightest::Lightest;
use super::progress::{Flow, Search};
use super::transform::{self, Tally};
use super::work::power_of_two;
use crate::Cutoff;
use crate::bits::Bits;

/// Below this, the plain transform is as quick.
const LEAST_DIMENSION: usize = 20;
/// Choices are kept in 32 bits.
const MOST_CLASS_DIMENSION: usize = 32;
/// Setting up is not interrupted, and its tables grow with the board.
const MOST_LIGHTS: usize = 1 << 18;
/// How many choices' buttons are held in cache while the other class's stream past.
const TILE: usize = 64;
/// A class's first list holds one in this many of its choices, which few searches outgrow.
const FIRST_LISTED_SHARE: u64 = 16;
/// A list this short costs nothing to keep, so no first list is shorter.
const LEAST_QUOTA: u64 = 1024;
/// Each new list takes a whole transform, so it is this many times longer than the last.
const QUOTA_GROWTH: usize = 4;
/// The transform scores about this many choices in the time that one solution takes to weigh.
const SCORES_PER_WEIGHING: u64 = 16;

pub struct Halves<'a> {
    start: &'a Bits,
    pairs: [[Class; 2]; 2],
}

struct Class {
    buttons: Vec<usize>,
    /// The quiet patterns that leave the pair's other class alone.
    quiet: Vec<Bits>,
}

impl<'a> Halves<'a> {
    /// `None` unless the quiet patterns split as the proof needs.
    pub fn new(lights: usize, columns: usize, start: &'a Bits, quiet: &[Bits]) -> Option<Self> {
        if quiet.len() < LEAST_DIMENSION || lights > MOST_LIGHTS {
            return None;
        }
        let class = |parities: (usize, usize)| -> Vec<usize> {
            (0..lights).filter(|b| (b / columns % 2, b % columns % 2) == parities).collect()
        };
        let pair = |first: Vec<usize>, second: Vec<usize>| {
            let (on_first, on_second) =
                (missing(quiet, &second, lights), missing(quiet, &first, lights));
            let is_direct_sum = on_first.len() + on_second.len() == quiet.len()
                && missing(&on_first, &first, lights).is_empty();
            (is_direct_sum && on_first.len().max(on_second.len()) <= MOST_CLASS_DIMENSION)
                .then_some([
                    Class { buttons: first, quiet: on_first },
                    Class { buttons: second, quiet: on_second },
                ])
        };
        let pairs = [pair(class((0, 0)), class((1, 1)))?, pair(class((0, 1)), class((1, 0)))?];
        Some(Self { start, pairs })
    }

    /// The work of listing the classes' choices.
    pub fn work(&self) -> u64 {
        let classes = self.pairs.as_flattened().iter();
        classes.map(|class| transform::work(class.quiet.len(), class.buttons.len())).sum()
    }

    pub fn run(&self, search: &mut Search) -> Flow {
        let first = Front::new(self, 0, 0, search)?;
        let second = Front::new(self, 1, first.weight, search)?;
        let mut fronts = [first, second];
        loop {
            search.raise_bound(fronts[0].weight + fronts[1].weight)?;
            let costs = fronts.iter().enumerate().filter_map(|(i, front)| Some((front.cost()?, i)));
            match costs.min() {
                Some((_, cheaper)) => fronts[cheaper].advance(search)?,
                None => return Break(Some(Cutoff::Memory)),
            }
        }
    }
}

/// One pair's way through its choices, lightest first.
struct Front<'a> {
    start: &'a Bits,
    classes: &'a [Class; 2],
    tallies: [Tally; 2],
    lists: [Lightest; 2],
    /// What each class's choices do to the other pair's buttons.
    effects: [Effects; 2],
    /// Every lighter joint weight has been visited.
    weight: usize,
    most_listed: usize,
}

impl<'a> Front<'a> {
    fn new(halves: &'a Halves, pair: usize, bound: usize, search: &mut Search) -> Flow<Self> {
        let (start, classes) = (halves.start, &halves.pairs[pair]);
        // Four lists of 4-byte choices get half of the memory.
        let most_listed = search.memory / 2 / 4 / 4;
        let mut list = |class: &Class, bound: usize| {
            let quiet: Vec<Bits> =
                class.quiet.iter().map(|q| restrict(q, &class.buttons)).collect();
            let start = restrict(start, &class.buttons);
            let tally = Tally::new(&start, &quiet, class.buttons.len(), search)?;
            let Some(tally) = tally else { return Break(Some(Cutoff::Memory)) };
            // Staying under the most leaves room to try again, should the paced list come out short.
            let share = (power_of_two(quiet.len()) / FIRST_LISTED_SHARE).max(LEAST_QUOTA);
            let quota = share.min(most_listed as u64 * 3 / 4) as usize;
            let list = Lightest::paced(&tally, quota, search)?;
            search.raise_bound(bound + list.least)?;
            Continue((tally, list))
        };
        let first = list(&classes[0], bound)?;
        let second = list(&classes[1], bound + first.1.least)?;
        let weight = first.1.least + second.1.least;

        let [a, b] = &halves.pairs[1 - pair];
        let others = [a.buttons.as_slice(), &b.buttons].concat();
        let effects = [
            Effects::new(restrict(start, &others), &classes[0].quiet, &others),
            Effects::new(Bits::zero(others.len()), &classes[1].quiet, &others),
        ];
        let (tallies, lists) = ([first.0, second.0], [first.1, second.1]);
        Continue(Self { start, classes, tallies, lists, effects, weight, most_listed })
    }

    /// A class whose list is too short for the next weight.
    fn short_list(&self) -> Option<usize> {
        (0..2).find(|&class| !self.lists[class].covers(self.weight - self.lists[1 - class].least))
    }

    /// The ways to make up the next weight, as the choices for each class.
    fn splits(&self) -> impl Iterator<Item = [&[u32]; 2]> {
        let [first, second] = &self.lists;
        let weights = first.least..=self.weight - second.least;
        weights.map(|part| [first.of_weight(part), second.of_weight(self.weight - part)])
    }

    /// In solutions weighed. `None` if the next weight is out of memory's reach.
    fn cost(&self) -> Option<u64> {
        match self.short_list() {
            Some(class) if self.lists[class].quota >= self.most_listed => None,
            Some(class) => Some(power_of_two(self.tallies[class].dimension) / SCORES_PER_WEIGHING),
            None => Some(self.splits().map(|[a, b]| a.len() as u64 * b.len() as u64).sum()),
        }
    }

    fn advance(&mut self, search: &mut Search) -> Flow {
        if let Some(class) = self.short_list() {
            let quota = (self.lists[class].quota * QUOTA_GROWTH).min(self.most_listed);
            self.lists[class] = Lightest::full(&self.tallies[class], quota, search)?;
            return Continue(());
        }
        self.splits().try_for_each(|choices| self.weigh(choices, search))?;
        self.weight += 1;
        search.spend(self.weight as u64)
    }

    fn weigh(&self, choices: [&[u32]; 2], search: &mut Search) -> Flow {
        let few = usize::from(choices[1].len() < choices[0].len());
        let many = 1 - few;
        for tile in choices[few].chunks(TILE) {
            let held: Vec<Bits> = tile.iter().map(|&choice| self.effects[few].of(choice)).collect();
            let mut passing = held[0].clone();
            for &choice in choices[many] {
                self.effects[many].write(choice, &mut passing);
                for (effect, &partner) in held.iter().zip(tile) {
                    let length = search.best.presses.len();
                    search.offer(self.weight + effect.distance(&passing), || {
                        let half = self.start.plus_chosen(&self.classes[many].quiet, choice.into());
                        half.plus_chosen(&self.classes[few].quiet, partner.into()).unpack(length)
                    });
                }
                search.spend(((tile.len() + 2) * passing.words.len()) as u64)?;
            }
        }
        Continue(())
    }
}

/// A basis for the sums of `patterns` that press none of the buttons.
fn missing(patterns: &[Bits], buttons: &[usize], length: usize) -> Vec<Bits> {
    let mut mask = Bits::zero(length);
    buttons.iter().for_each(|&button| mask.flip(button));
    let mut rest = patterns.to_vec();
    let mut basis = Vec::new();
    while let Some(pattern) = rest.pop() {
        match pattern.first_within(&mask) {
            Some(pivot) => rest.iter_mut().filter(|p| p.get(pivot)).for_each(|p| *p ^= &pattern),
            None => basis.push(pattern),
        }
    }
    basis
}

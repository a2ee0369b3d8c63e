//! Good solutions without a proof, for when there are too many to compare at once.
//!
//! Each quiet pattern is given a button that no other pattern presses, so that it can leave that
//! button unpressed and spoil nothing that the others did. A short solution presses few buttons,
//! so it often misses nearly all of those. The search keeps moving patterns to new buttons, and
//! after each move tries every pattern on the result.

use std::ops::ControlFlow::{Break, Continue};

use super::patterns::{Patterns, most_patterns};
use super::pivots::Pivots;
use super::progress::{Flow, Search};
use crate::bits::Bits;
use crate::dice::Dice;
use crate::{Cutoff, modular};

/// Beside an exact method, the descent gets half of the time until it has had this fraction of
/// that method's expected work.
const EARLY_SHARE: u64 = 8;
/// It gets this fraction of the time from then on.
const LATE_SHARE: u64 = 32;
/// The most work that it gets before the exact method starts.
const HEAD_START: u64 = 1 << 24;

pub struct Descent {
    vectors: Vectors,
    count: usize,
    next_to_move: usize,
    dice: Dice,
    round_work: u64,
    /// Work that it was given, and that is too little for a round.
    saved_work: u64,
}

enum Vectors {
    TwoState(Pivots),
    Modular(Modular),
}

impl Descent {
    pub fn two_state(quiet: &[Bits], search: &Search) -> Self {
        let pivots = Pivots::new(&quiet[..quiet.len().min(most_patterns(search))], search);
        let (count, pattern_work) = (pivots.patterns.len(), pivots.pattern_work());
        Self::new(Vectors::TwoState(pivots), count, pattern_work * 3 / 2, search)
    }

    pub fn modular(quiet: &Patterns, search: &mut Search) -> Flow<Self> {
        let patterns = quiet.gather(most_patterns(search), search, |pattern| pattern)?;
        let (count, presses) = (patterns.len(), search.best.presses.clone());
        if count == quiet.orders.len() {
            search.raise_bound(fixed_presses(&presses, &patterns))?;
        }
        let vectors = Modular { states: quiet.states, patterns, presses };
        let pattern_work = vectors.pattern_work();
        Continue(Self::new(Vectors::Modular(vectors), count, pattern_work * 3, search))
    }

    fn new(vectors: Vectors, count: usize, work_each: u64, search: &Search) -> Self {
        // A part that starts again with a better solution should not make the same moves.
        let dice = Dice::new(search.best.length as u32);
        let round_work = work_each * count as u64;
        Self { vectors, count, next_to_move: 0, dice, round_work, saved_work: 0 }
    }

    /// Gives it a head start, and then turns beside an exact method that expects this much work.
    pub fn run_beside(mut self, exact_work: u64, search: &mut Search) -> Flow {
        if self.count == 0 {
            return Continue(());
        }
        let mut owed = exact_work / EARLY_SHARE;
        self.run(owed.min(HEAD_START).max(self.round_work), search)?;
        owed = owed.saturating_sub(HEAD_START);
        search.sideline = Some(Box::new(move |work, search| {
            let turn = work.min(owed).max(work / LATE_SHARE);
            owed = owed.saturating_sub(turn);
            self.run(turn, search)
        }));
        Continue(())
    }

    /// Runs for about this much work.
    pub fn run(&mut self, work: u64, search: &mut Search) -> Flow {
        if self.count == 0 {
            return Break(Some(Cutoff::Memory));
        }
        self.saved_work = self.saved_work.saturating_add(work);
        while self.saved_work >= self.round_work {
            self.saved_work -= self.round_work;
            let (index, buttons) = (self.next_to_move, search.best.presses.len());
            self.next_to_move = (index + 1) % self.count;
            match &mut self.vectors {
                Vectors::TwoState(pivots) => {
                    slide_down(pivots, search)?;
                    pivots.move_pivot(
                        index,
                        pivots.random_button(index, &mut self.dice),
                        search,
                    )?;
                }
                Vectors::Modular(vectors) => {
                    vectors.slide_down(search)?;
                    vectors.move_pattern(index, self.dice.below(buttons), search)?;
                }
            }
        }
        Continue(())
    }
}

/// Adds to a copy of the presses each pattern that shortens it.
fn slide_down(pivots: &Pivots, search: &mut Search) -> Flow {
    let (mut best, buttons) = (pivots.presses.clone(), search.best.presses.len());
    let mut length = best.weight();
    for pattern in &pivots.patterns {
        let trial_length = best.distance(pattern);
        if trial_length < length {
            length = trial_length;
            best ^= pattern;
        }
    }
    search.offer(length, || best.unpack(buttons));
    search.spend(pivots.pattern_work() * pivots.patterns.len() as u64)
}

/// [`Pivots`] for more than two states, a byte to a button.
struct Modular {
    states: u8,
    patterns: Vec<Vec<u8>>,
    presses: Vec<u8>,
}

impl Modular {
    fn pattern_work(&self) -> u64 {
        (self.presses.len() as u64 / 16 + 16) * u64::from(self.states)
    }

    /// Adds to a copy of the presses each multiple of a pattern that shortens it.
    fn slide_down(&self, search: &mut Search) -> Flow {
        let (mut best, mut trial) = (self.presses.clone(), self.presses.clone());
        let mut length = modular::sum(&best);
        search.offer(length, || best.clone());
        for pattern in &self.patterns {
            trial.copy_from_slice(&best);
            for _ in 1..self.states {
                modular::add(&mut trial, pattern, self.states);
                let trial_length = modular::sum(&trial);
                if trial_length < length {
                    length = trial_length;
                    best.copy_from_slice(&trial);
                    search.offer(length, || best.clone());
                }
            }
            search.spend(2 * self.pattern_work())?;
        }
        Continue(())
    }

    /// Gives a pattern its first button after `from`, and clears that button from everything else.
    fn move_pattern(&mut self, index: usize, from: usize, search: &mut Search) -> Flow {
        let (states, work) = (self.states, self.pattern_work());
        let pattern = self.patterns[index].clone();
        let Some(button) = (from..pattern.len()).chain(0..from).find(|&b| pattern[b] != 0) else {
            return Continue(());
        };
        let others = self.patterns.iter_mut().enumerate().filter(|&(other, _)| other != index);
        for vector in others.map(|(_, other)| other).chain([&mut self.presses]) {
            let left = |factor: &u8| (vector[button] + factor * pattern[button]) % states;
            let factor = (0..states).min_by_key(left).unwrap_or(0);
            modular::add_multiple(vector, &pattern, factor, states);
            search.spend(work)?;
        }
        Continue(())
    }
}

/// Every solution presses alike the buttons that no quiet pattern touches.
fn fixed_presses(presses: &[u8], patterns: &[Vec<u8>]) -> usize {
    let mut fixed = presses.to_vec();
    for pattern in patterns {
        fixed.iter_mut().zip(pattern).for_each(|(times, &touch)| *times *= u8::from(touch == 0));
    }
    modular::sum(&fixed)
}

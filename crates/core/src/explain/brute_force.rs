//! Brute force: every single press, then every pair, and so on. The first hit is shortest.

use std::ops::ControlFlow::{self, Break, Continue};

use super::step::Action;
use super::working::Working;
use crate::limits::{BRUTE_FORCE_CANDIDATES, TEACHING_LIGHTS};
use crate::modular;

/// Fixed in size, so that a candidate costs a few SIMD instructions.
type Cells = [u8; TEACHING_LIGHTS.next_multiple_of(16)];
const DARK: Cells = [0; _];

enum Stop {
    Found,
    Limit,
}

struct Trial {
    states: u8,
    /// What one press of each button adds.
    columns: Vec<Cells>,
    play: Vec<usize>,
    tried: u32,
}

pub fn work(working: &mut Working) {
    let puzzle = working.board.puzzle();
    let column = |button: usize| {
        let mut column = DARK;
        puzzle.reach(button).iter().for_each(|&light| column[light] = 1);
        column
    };
    let (lights, states) = (puzzle.lights(), puzzle.states());
    let columns = (0..lights).map(column).collect();
    let mut trial = Trial { states, columns, play: Vec::new(), tried: 0 };
    let mut cells = DARK;
    cells[..lights].copy_from_slice(working.board.cells());

    for length in 0..=lights * usize::from(states - 1) {
        let before = trial.tried;
        let outcome = trial.extend(cells, 0, length);
        let tried = trial.tried;
        working.tried = Some(tried);
        match outcome {
            Break(Stop::Found) => {
                return working.press(Action::Found { length, tried }, trial.play, Vec::new());
            }
            Break(Stop::Limit) => {
                return working.note(Action::GiveUp { length, tried }, Vec::new());
            }
            Continue(()) if length == 0 => {}
            Continue(()) => {
                working.note(
                    Action::TryLength { length, candidates: tried - before, tried },
                    Vec::new(),
                );
            }
        }
    }
    working.note(Action::Exhausted { tried: trial.tried }, Vec::new());
}

impl Trial {
    /// Tries every way to make `left` more presses, on buttons from `first` on.
    fn extend(&mut self, cells: Cells, first: usize, left: usize) -> ControlFlow<Stop> {
        if left == 0 {
            if self.tried == BRUTE_FORCE_CANDIDATES {
                return Break(Stop::Limit);
            }
            self.tried += 1;
            return if cells.iter().fold(0, |lit, cell| lit | cell) == 0 {
                Break(Stop::Found)
            } else {
                Continue(())
            };
        }
        let (most, depth) = (usize::from(self.states - 1), self.play.len());
        for button in first..self.columns.len() {
            let room_after = (self.columns.len() - button - 1) * most;
            let mut pressed = cells;
            for times in 1..=most.min(left) {
                modular::add(&mut pressed, &self.columns[button], self.states);
                self.play.push(button);
                if left - times <= room_after {
                    self.extend(pressed, button + 1, left - times)?;
                }
            }
            self.play.truncate(depth);
        }
        Continue(())
    }
}

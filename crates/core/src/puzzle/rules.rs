//! Everything that a puzzle's name says.

use super::lists::{Controls, Lists};
use super::shape::Shape;
use crate::error::{Why, refuse};
use crate::{Error, ErrorKind, Result, limits};

#[derive(Clone)]
pub struct Rules {
    pub shape: Shape,
    /// Without them, the shape says what a press does.
    pub lists: Option<Lists>,
    pub states: u8,
    /// The goal is every light in one state, whichever that is.
    pub same: bool,
    /// Only a lit light can be pressed.
    pub lit_only: bool,
}

impl Rules {
    pub fn of(shape: Shape) -> Self {
        Self { shape, lists: None, states: 2, same: false, lit_only: false }
    }

    /// Checks the limits, and settles on one form for rules that can be given in several.
    pub fn settled(mut self) -> Result<Self> {
        if let Some(lists) = &self.lists {
            lists.check(self.shape.lights())?;
            self.shape = self.shape.bare();
            if let Some(shape) = self.shape.wired_as(lists) {
                (self.shape, self.lists) = (shape, None);
            }
        }
        if self.lists.is_none() {
            self.shape.check_size(self.has_options())?;
        }
        if self.lit_only {
            self.check_lit_only()?;
        }
        Ok(self)
    }

    pub fn has_options(&self) -> bool {
        self.states != 2 || self.same || self.lit_only || self.lists.is_some()
    }

    /// The lit-only solver's proofs rely on each of these.
    fn check_lit_only(&self) -> Result<()> {
        let (lights, most) = (self.shape.lights(), limits::LIT_ONLY_LIGHTS);
        if lights > most {
            refuse!(LitOnlyLights, most);
        }
        if self.states != 2 {
            refuse!(LitOnlyStates);
        }
        if self.same || matches!(&self.shape, Shape::Wiring(wiring) if wiring.goal().is_some()) {
            return Err(Error { kind: ErrorKind::BadPuzzle, ..Why::LitOnlyGoal.error() });
        }
        let flipped = |button: usize| {
            let word = |reach: &[usize]| reach.iter().fold(0u64, |word, light| word ^ 1 << light);
            match &self.lists {
                Some(lists) if lists.controls == Controls::Switches => 0,
                Some(lists) => word(&lists.reach[button]),
                None => word(&self.shape.reach(button)),
            }
        };
        let words: Vec<u64> = (0..lights).map(flipped).collect();
        let flips = |button: usize, light: usize| words[button] >> light & 1 == 1;
        if !(0..lights).all(|light| flips(light, light)) {
            refuse!(LitOnlyButtons);
        }
        if !(0..lights).all(|one| (0..one).all(|other| flips(one, other) == flips(other, one))) {
            refuse!(LitOnlyLinks);
        }
        Ok(())
    }
}

pub fn checked_states(states: usize) -> Result<u8> {
    if !(2..=usize::from(limits::STATES)).contains(&states) {
        refuse!(StateCount, most = limits::STATES);
    }
    Ok(states as u8)
}

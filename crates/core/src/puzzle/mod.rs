//! The one model: n lights with k states, m buttons that each advance some lights, and a goal.

pub(crate) mod cube;
mod define;
mod family;
mod floor;
pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod hex_bits;
mod hexagon;
mod layout;
mod lists;
mod name;
mod place;
mod press_rule;
mod rules;
mod scale;
mod shape;
pub(crate) mod sizes;
pub(crate) mod wiring;

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

pub use define::{Lights, Pressing};
pub use family::Family;
pub use grid::Moves;
pub use layout::Layout;
pub use lists::Controls;
pub(crate) use lists::Lists;
pub(crate) use place::Place;
pub use press_rule::PressRule;
pub(crate) use rules::{Rules, checked_states};
pub use scale::Scale;
pub(crate) use shape::Shape;

use crate::algebra::{Button, General, Light, PlainGrid, Reduction, SingleWord, System};
use crate::error::{Why, refuse};
use crate::{ErrorKind, Result};
use grid::Grid;

/// Cheap to clone. Clones share one reduction, made when it is first needed, so keep one to reuse.
#[derive(Clone)]
pub struct Puzzle(Arc<Shared>);

struct Shared {
    name: String,
    rules: Rules,
    system: OnceLock<Arc<System>>,
    reduction: OnceLock<Box<dyn Reduction>>,
    single_word: OnceLock<Option<SingleWord>>,
}

impl Puzzle {
    /// The puzzle of a name such as `5x5`, `cube` or `6x6-torus-mod3`.
    pub fn named(name: &str) -> Result<Self> {
        Self::new(name::parse(name)?)
    }

    /// The puzzle with these lights, this many states, and these buttons.
    pub fn define(lights: &Lights, states: usize, pressing: Pressing) -> Result<Self> {
        Self::new(define::rules(lights, states, pressing)?)
    }

    pub(crate) fn new(rules: Rules) -> Result<Self> {
        let rules = rules.settled()?;
        let name = name::canonical(&rules);
        let (system, reduction, single_word) = Default::default();
        Ok(Self(Arc::new(Shared { name, rules, system, reduction, single_word })))
    }

    /// The same lights and buttons, with another number of states.
    pub fn with_states(&self, states: usize) -> Result<Self> {
        Self::new(Rules { states: checked_states(states)?, ..self.rules().clone() })
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn states(&self) -> u8 {
        self.rules().states
    }

    pub fn lights(&self) -> usize {
        self.shape().lights()
    }

    /// As many as the lights, unless there are switches. Some may not be pressable.
    pub fn buttons(&self) -> usize {
        self.rules().lists.as_ref().map_or_else(|| self.lights(), |lists| lists.reach.len())
    }

    /// What there is to press, if each press is listed and does not follow from the shape.
    pub fn own_controls(&self) -> Option<Controls> {
        self.rules().lists.as_ref().map(|lists| lists.controls)
    }

    /// Whether the goal is every light in one state, whichever that is.
    pub fn wants_all_same(&self) -> bool {
        self.rules().same
    }

    /// Whether only a lit light can be pressed, so that the order of presses matters.
    pub fn is_lit_only(&self) -> bool {
        self.rules().lit_only
    }

    pub fn layout(&self) -> Layout {
        Layout::of(self.shape())
    }

    pub fn family(&self) -> Family {
        Family::of(self.shape())
    }

    /// The largest side, or number of nodes, that a puzzle of this kind can have.
    pub fn largest_size(&self) -> usize {
        self.shape().largest_size(self.rules().has_options())
    }

    /// Its size, if one number gives that.
    pub fn scale(&self) -> Option<Scale> {
        self.shape().scale()
    }

    /// The number of a light. Everything counts from 0, and a grid has one face.
    pub fn light_index(&self, face: usize, row: usize, column: usize) -> Result<usize> {
        if let Shape::Graph(_) = self.shape() {
            refuse!(GraphHasNoRows);
        }
        self.shape().light_at(Place { face, row, column }).ok_or_else(|| match face {
            0 => Why::NoLightAt.with(&[&row, &column]),
            _ => Why::NoLightOnFace.with(&[&face, &row, &column]),
        })
    }

    /// The lights that a button advances, once for each step. Panics if there is no such button.
    pub fn reach(&self, button: usize) -> Cow<'_, [usize]> {
        match &self.rules().lists {
            Some(lists) => lists.reach[button].as_slice().into(),
            None => self.shape().reach(button),
        }
    }

    /// Panics if there is no such button.
    pub fn can_press(&self, button: usize) -> bool {
        self.rules().lists.as_ref().is_none_or(|lists| !lists.reach[button].is_empty())
    }

    /// The puzzle's own goal, where that is one board and not a dark one.
    pub fn goal(&self) -> Option<&[u8]> {
        match self.shape() {
            Shape::Wiring(wiring) if !self.wants_all_same() => wiring.goal(),
            _ => None,
        }
    }

    /// Checks that there is such a button, and that it can be pressed.
    pub fn check_button(&self, button: usize) -> Result<()> {
        let last = self.buttons() - 1;
        if button > last {
            refuse!(NoSuchButton, button, last);
        }
        if !self.can_press(button) {
            refuse!(ButtonCannotBePressed, button);
        }
        Ok(())
    }

    pub fn check_length(&self, length: usize, what: &str, kind: ErrorKind) -> Result<()> {
        let lights = self.lights();
        if length == lights {
            return Ok(());
        }
        Err(kind.because(format!("The puzzle has {lights} lights, but {what} has {length}.")))
    }

    /// Checks that there is one entry below k for each light.
    pub fn check_vector(&self, vector: &[u8], what: &str, kind: ErrorKind) -> Result<()> {
        self.check_length(vector.len(), what, kind)?;
        self.check_states(vector, what, kind)
    }

    pub(crate) fn check_states(&self, vector: &[u8], what: &str, kind: ErrorKind) -> Result<()> {
        let (found, last) = (vector.iter().fold(0, |a, &b| a.max(b)), self.states() - 1);
        if found <= last {
            return Ok(());
        }
        Err(kind.because(format!("States run from 0 to {last}, but {what} has a {found}.")))
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.0.rules
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.rules().shape
    }

    pub(crate) fn pressable_count(&self) -> usize {
        self.rules().lists.as_ref().map_or_else(|| self.lights(), |lists| lists.pressable.len())
    }

    pub(crate) fn nth_pressable(&self, index: usize) -> usize {
        self.rules().lists.as_ref().map_or(index, |lists| lists.pressable[index])
    }

    /// The grid, if this is a two-state grid with no options.
    pub(crate) fn plain_grid(&self) -> Option<Grid> {
        self.shape().plain_grid().filter(|_| !self.rules().has_options())
    }

    /// The buttons that advance a light, and by how much.
    pub(crate) fn movers(&self, light: Light) -> Vec<(Button, u8)> {
        match self.plain_grid() {
            // It may be too large for a system, and its rows are its columns.
            Some(grid) => grid.reach(light.0).into_iter().map(|near| (Button(near), 1)).collect(),
            None => {
                let row = self.system().rows[light].iter().copied();
                row.filter(|&(Button(button), _)| button < self.buttons()).collect()
            }
        }
    }

    pub(crate) fn system(&self) -> &Arc<System> {
        self.0.system.get_or_init(|| {
            let reach = |button| self.can_press(button).then(|| self.reach(button).into_owned());
            let system = System::new(self.lights(), self.states(), (0..self.buttons()).map(reach));
            Arc::new(if self.wants_all_same() { system.with_free_column() } else { system })
        })
    }

    pub(crate) fn reduction(&self) -> &dyn Reduction {
        let reduce = || -> Box<dyn Reduction> {
            match self.plain_grid() {
                Some(grid) => Box::new(PlainGrid::new(grid.rows, grid.columns)),
                None => Box::new(General::new(self.system().clone())),
            }
        };
        self.0.reduction.get_or_init(reduce).as_ref()
    }

    pub(crate) fn single_word(&self) -> Option<&SingleWord> {
        let is_small = || self.lights() <= SingleWord::MOST_LIGHTS;
        self.0
            .single_word
            .get_or_init(|| is_small().then(|| SingleWord::new(self.system()))?)
            .as_ref()
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Puzzle {}

impl fmt::Debug for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

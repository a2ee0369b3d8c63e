//! The one model: lights that are buttons, what each button advances, k states, and a layout.

pub(crate) mod cube;
pub(crate) mod graph;
pub(crate) mod grid;
mod layout;
pub(crate) mod name;
pub(crate) mod wiring;

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt;
use std::sync::{Arc, OnceLock};

pub use layout::Layout;

use crate::algebra::{Reduction, SingleWord, reduce};
use crate::error::refuse;
use crate::{ErrorKind, Result, limits};
use cube::Cube;
use graph::Graph;
use grid::Grid;
use wiring::Wiring;

/// Cheap to clone. Clones share one reduction, made when it is first needed.
#[derive(Clone)]
pub struct Puzzle(Arc<Shared>);

struct Shared {
    name: String,
    shape: Shape,
    states: u8,
    reduction: OnceLock<Box<dyn Reduction>>,
    single_word: OnceLock<Option<SingleWord>>,
}

#[derive(Clone)]
pub(crate) enum Shape {
    Grid(Grid),
    Cube(Cube),
    Graph(Graph),
    Wiring(Wiring),
}

const REMEMBERED_PUZZLES: usize = 8;

thread_local! {
    /// Most recent first, so that callers who hold only a name still reduce a puzzle once.
    static RECENT: RefCell<Vec<Puzzle>> = const { RefCell::new(Vec::new()) };
}

impl Puzzle {
    /// The puzzle of a name such as `5x5`, `cube` or `6x6-torus-mod3`.
    pub fn named(name: &str) -> Result<Self> {
        match recall(name) {
            Some(puzzle) => Ok(puzzle),
            None => name::parse(name).and_then(|(shape, states)| Self::new(shape, states)),
        }
    }

    pub(crate) fn new(shape: Shape, states: u8) -> Result<Self> {
        check_size(&shape, states)?;
        let name = name::canonical(&shape, states);
        Ok(recall(&name).unwrap_or_else(|| {
            let (reduction, single_word) = Default::default();
            let puzzle = Self(Arc::new(Shared { name, shape, states, reduction, single_word }));
            RECENT.with_borrow_mut(|recent| {
                recent.truncate(REMEMBERED_PUZZLES - 1);
                recent.insert(0, puzzle.clone());
            });
            puzzle
        }))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn states(&self) -> u8 {
        self.0.states
    }

    pub fn lights(&self) -> usize {
        self.shape().lights()
    }

    /// The lights that a button advances, each once. Panics if there is no such button.
    pub fn reach(&self, button: usize) -> Cow<'_, [usize]> {
        match self.shape() {
            Shape::Grid(grid) => grid.reach(button).into(),
            Shape::Cube(cube) => cube.reach(button).into(),
            Shape::Graph(graph) => graph.reach(button).into(),
            Shape::Wiring(wiring) => wiring.reach(button).into(),
        }
    }

    /// The buttons that advance a light. Only a custom wiring can be lopsided.
    pub(crate) fn movers(&self, light: usize) -> Cow<'_, [usize]> {
        match self.shape() {
            Shape::Wiring(wiring) => wiring.movers(light).into(),
            _ => self.reach(light),
        }
    }

    /// The puzzle's own goal, where that is not a dark board.
    pub fn goal(&self) -> Option<&[u8]> {
        match self.shape() {
            Shape::Wiring(wiring) => wiring.goal(),
            _ => None,
        }
    }

    pub fn check_button(&self, button: usize) -> Result<()> {
        let last = self.lights() - 1;
        if button > last {
            refuse!(BadArgument, "There is no button {button}: they run from 0 to {last}.");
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
        let (found, last) = (vector.iter().fold(0, |a, &b| a.max(b)), self.states() - 1);
        if found <= last {
            return Ok(());
        }
        Err(kind.because(format!("States run from 0 to {last}, but {what} has a {found}.")))
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.0.shape
    }

    /// The grid, if this is a two-state grid with no options.
    pub(crate) fn plain_grid(&self) -> Option<Grid> {
        self.shape().plain_grid().filter(|_| self.states() == 2)
    }

    pub(crate) fn reduction(&self) -> &dyn Reduction {
        self.0.reduction.get_or_init(|| reduce(self)).as_ref()
    }

    pub(crate) fn single_word(&self) -> Option<&SingleWord> {
        self.0.single_word.get_or_init(|| SingleWord::new(self)).as_ref()
    }
}

impl Shape {
    fn lights(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.rows * grid.columns,
            Self::Cube(cube) => cube.lights(),
            Self::Graph(graph) => graph.labels.len(),
            Self::Wiring(wiring) => wiring.rows * wiring.columns,
        }
    }

    fn plain_grid(&self) -> Option<Grid> {
        match *self {
            Self::Grid(grid) if grid == Grid::plain(grid.rows, grid.columns) => Some(grid),
            _ => None,
        }
    }
}

fn recall(name: &str) -> Option<Puzzle> {
    RECENT.with_borrow_mut(|recent| {
        let place = recent.iter().position(|puzzle| puzzle.name() == name)?;
        recent[..=place].rotate_right(1);
        Some(recent[0].clone())
    })
}

fn check_size(shape: &Shape, states: u8) -> Result<()> {
    let (what, side, lights) = match shape {
        Shape::Cube(_) => ("cube", usize::MAX, limits::VARIANT_LIGHTS),
        _ if states == 2 && shape.plain_grid().is_some() => ("grid", limits::GRID_SIDE, usize::MAX),
        _ => ("grid with options", limits::VARIANT_SIDE, limits::VARIANT_LIGHTS),
    };
    if matches!(shape, Shape::Grid(grid) if grid.rows.max(grid.columns) > side) {
        refuse!(TooLarge, "A {what} can have at most {side} rows and {side} columns.");
    }
    if shape.lights() > lights {
        refuse!(TooLarge, "A {what} can have at most {lights} lights.");
    }
    Ok(())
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

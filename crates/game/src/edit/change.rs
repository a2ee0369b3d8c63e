//! Each kind of change, and what it makes of a board.

use lights_out_core::internals::{
    Grid, Place, Reading, Rules, Shape, Taken, checked_states, read_with_rules, refuse,
};
use lights_out_core::{Board, Puzzle, ReadOptions, Result};

use super::carry::{self, carried_over, on_shape};
use super::goal::Goal;
use super::lit_only;
use super::rewire;
use super::scale::scaled_to;
use crate::{PressRule, limits};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    /// Takes the size and shape of this puzzle.
    Shape(Puzzle),
    /// Takes all the rules of this puzzle.
    Rules(Puzzle),
    Resize {
        rows: usize,
        columns: usize,
    },
    /// Cuts a hole in a grid, or fills it.
    Hole {
        row: usize,
        column: usize,
    },
    States(usize),
    Goal(Goal),
    /// The first switch takes the place of the lights' own presses.
    AddSwitch,
    RemoveSwitch(usize),
    /// Gives a hexagon, a cube, a path or a ring another [size](super::Scale).
    Scale(usize),
    /// Every button takes this rule.
    Rule(PressRule),
    /// The button advances just these lights, once for each time that they are listed.
    Teach {
        button: usize,
        lights: Vec<usize>,
    },
}

/// A change that a lit-only puzzle cannot take makes it an ordinary one.
pub fn edit(board: &Board, edit: Edit) -> Result<Board> {
    let keeps_rules = !matches!(edit, Edit::Rules(_));
    if keeps_rules && board.puzzle().is_lit_only() {
        return self::edit(&lit_only::set_aside(board)?, edit).map(lit_only::restored);
    }
    let (puzzle, rules) = (board.puzzle(), board.puzzle().rules());
    let rules = match edit {
        Edit::Shape(other) => on_shape(puzzle, other.shape().clone()),
        Edit::Rules(puzzle) => return carry::under_rules(board, puzzle),
        Edit::Resize { rows, columns } => on_shape(puzzle, resized(&rules.shape, rows, columns)?),
        Edit::Scale(size) => on_shape(puzzle, scaled_to(puzzle, size)?),
        Edit::Hole { row, column } => {
            on_shape(puzzle, with_hole(&rules.shape, Place::flat(row, column))?)
        }
        Edit::States(states) => Rules { states: checked_states(states)?, ..rules.clone() },
        Edit::Goal(goal) => return goal.set_on(board),
        Edit::Rule(rule) => rule.put_on(rules.clone()),
        Edit::Teach { button, lights } => rewire::teach(puzzle, button, lights)?,
        Edit::AddSwitch => rewire::add_switch(puzzle),
        Edit::RemoveSwitch(switch) => rewire::remove_switch(puzzle, switch)?,
    };
    carried_over(board, Puzzle::new(rules)?)
}

/// Text with only lights leaves the rules and the goal as they are.
/// `lit` and `puzzle` answer an error's `symbols` and `puzzles`.
pub fn paste(
    board: &Board,
    text: &str,
    lit: Option<char>,
    puzzle: Option<Puzzle>,
) -> Result<(Board, Taken)> {
    let like = Some(board.puzzle().clone());
    let (reading, taken) = read_with_rules(text, &ReadOptions { puzzle, like, lit })?;
    let pasted = match reading {
        Reading::Whole(pasted) => pasted,
        Reading::Lights(pasted) if board.puzzle().is_lit_only() => lit_only::restored(pasted),
        Reading::Lights(pasted) => carry::under_own_rules(board, &pasted)?,
    };
    Ok((pasted, taken))
}

fn resized(shape: &Shape, rows: usize, columns: usize) -> Result<Shape> {
    if rows.min(columns) == 0 || rows.max(columns) > limits::GRID_SIDE {
        refuse!(GridSize, most = limits::GRID_SIDE);
    }
    let grid = Grid { rows, columns, ..shape.frame().unwrap_or(Grid::plain(rows, columns)) };
    let Shape::Floor(floor) = shape else { return Ok(Shape::Grid(grid)) };
    let is_new = |Place { row, column, .. }| row >= floor.grid.rows || column >= floor.grid.columns;
    tiled(grid, |place| is_new(place) || shape.light_at(place).is_some())
}

fn with_hole(shape: &Shape, hole: Place) -> Result<Shape> {
    let Some(grid) = shape.frame() else { refuse!(HolesNeedGrid) };
    tiled(grid, |place| shape.light_at(place).is_some() != (place == hole))
}

fn tiled(grid: Grid, has_light: impl Fn(Place) -> bool) -> Result<Shape> {
    let places = (0..grid.rows * grid.columns)
        .map(|tile| Place::flat(tile / grid.columns, tile % grid.columns));
    Shape::tiled(grid, &places.map(|place| has_light(place).into()).collect::<Vec<u8>>())
}

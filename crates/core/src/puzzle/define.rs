//! A puzzle from a description of its lights and buttons.

use super::grid::{Grid, Moves};
use super::lists::{Controls, Lists};
use super::rules::{Rules, checked_states};
use super::shape::Shape;
use crate::error::refuse;
use crate::{Result, limits};

/// The lights for [`Puzzle::define`](crate::Puzzle::define). They count from 0, row by row,
/// skipping holes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lights {
    /// So many, in a row.
    Count(usize),
    /// Rows such as `X.X/XXX`, where a dot is a hole.
    Rows(String),
}

/// The buttons for [`Puzzle::define`](crate::Puzzle::define).
///
/// A list has a light once for each step that the press advances it. An empty one cannot be pressed.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pressing {
    /// Each light is a button, and all follow one rule.
    Moves(Moves),
    /// A list for each light.
    Buttons(Vec<Vec<usize>>),
    /// Buttons apart from the lights, which then cannot be pressed.
    Switches(Vec<Vec<usize>>),
}

pub fn rules(lights: &Lights, states: usize, pressing: Pressing) -> Result<Rules> {
    let shape = match lights {
        Lights::Count(0) => refuse!(NoLights),
        &Lights::Count(count) => Shape::Grid(Grid::plain(1, count)),
        Lights::Rows(rows) => drawn(rows)?,
    };
    let (shape, lists) = match pressing {
        Pressing::Moves(moves) => (shape.with_moves(moves, false).unwrap_or(shape), None),
        Pressing::Buttons(reach) => (shape, Some(Lists::new(Controls::Buttons, reach))),
        Pressing::Switches(reach) => (shape, Some(Lists::new(Controls::Switches, reach))),
    };
    Ok(Rules { lists, states: checked_states(states)?, ..Rules::of(shape) })
}

fn drawn(text: &str) -> Result<Shape> {
    if text.len() > limits::NAME_LENGTH {
        refuse!(DrawingLength, most = limits::NAME_LENGTH);
    }
    let tile = |symbol: char| match symbol {
        'X' | 'x' | '#' => Ok(1),
        '.' => Ok(0),
        _ => refuse!(DrawingSymbol, symbol),
    };
    let row = |row: &str| row.chars().filter(|symbol| !symbol.is_whitespace()).map(tile).collect();
    let mut rows: Vec<Vec<u8>> = text.split(['/', '\n']).map(row).collect::<Result<_>>()?;
    rows.retain(|row| !row.is_empty());
    let Some(columns) = rows.first().map(Vec::len) else {
        refuse!(NoLights);
    };
    if let Some(odd) = rows.iter().position(|row| row.len() != columns) {
        refuse!(DrawingRow, row = odd + 1);
    }
    Shape::tiled(Grid::plain(rows.len(), columns), &rows.concat())
}

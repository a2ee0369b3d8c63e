//! Rows that start in different places may draw a hexagon, or a grid with holes.

use super::cells::{Line, alphabet_of};
use super::options::ReadOptions;
use super::shape::hexagon_of;
use crate::error::Why;
use crate::puzzle::Shape;
use crate::puzzle::floor::Floor;
use crate::{Error, Puzzle, Result};

/// `fitted` is the puzzle that the rows make without their indents, if they make any.
pub fn check(rows: &[Line], fitted: Option<&Puzzle>, options: &ReadOptions) -> Result<()> {
    let is_other_shape = match fitted {
        Some(puzzle) => !matches!(puzzle.shape(), Shape::Grid(_)),
        None => matches!(options.known().map(Puzzle::shape), Some(Shape::Cube(_))),
    };
    if options.puzzle.is_some() || is_other_shape {
        return Ok(());
    }
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let is_ragged = widths.iter().any(|&width| width != widths[0]);
    let indents: Vec<usize> = rows.iter().map(|row| places(row).next().unwrap_or(0)).collect();
    let [first, second, rest @ ..] = &indents[..] else { return Ok(()) };
    // A block in HTML or in code is evenly indented after its first line.
    let is_indented = rest.iter().any(|indent| indent != second) || is_ragged && first > second;
    if !is_indented || !is_ragged && fitted.is_none() || !is_drawing(rows, options) {
        return Ok(());
    }
    let drawn = hexagon_of(&widths).or_else(|| with_holes(rows, options));
    let drawn = drawn.and_then(|shape| options.puzzle_on(shape).ok());
    let why = if is_ragged { Why::SeemsToHaveHoles } else { Why::IndentsOrHoles };
    let puzzles = fitted.into_iter().chain(&drawn).map(|puzzle| puzzle.name().into()).collect();
    Err(Error { puzzles, ..why.error() })
}

/// Where in its line each character is that is no space.
fn places<'a>(row: &Line<'a>) -> impl Iterator<Item = usize> + 'a {
    row.text.chars().enumerate().filter(|(_, c)| !c.is_whitespace()).map(|(at, _)| at)
}

/// A line to a row, and a character to a light. Brackets and words shift a row for other reasons.
fn is_drawing(rows: &[Line], options: &ReadOptions) -> bool {
    rows.iter().all(|row| row.delimiter.is_none() && places(row).count() == row.cells.len())
        && rows.windows(2).all(|pair| pair[0].source.numbers.start < pair[1].source.numbers.start)
        && options.could_be_lights(&alphabet_of(rows))
}

/// `None` if spaced rows are shifted by half a light.
fn with_holes(rows: &[Line], options: &ReadOptions) -> Option<Shape> {
    let all = || rows.iter().flat_map(places);
    let (left, right) = (all().min()?, all().max()?);
    let gaps = |row| places(row).zip(places(row).skip(1)).map(|(place, next)| next - place);
    let step = rows.iter().flat_map(gaps).min().unwrap_or(1);
    let grid = options.grid(rows.len(), (right - left) / step + 1);
    if all().any(|place| (place - left) % step != 0) || Floor::check_area(grid).is_err() {
        return None;
    }
    let mut has_light = vec![0; grid.rows * grid.columns];
    for (tiles, row) in has_light.chunks_mut(grid.columns).zip(rows) {
        places(row).for_each(|place| tiles[(place - left) / step] = 1);
    }
    Shape::tiled(grid, &has_light).ok()
}

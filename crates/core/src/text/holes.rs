//! Reads a hexagon or a grid with holes: just its lights, or its whole frame with the holes filled.

use super::alphabet::{Alphabet, is_dark};
use super::cells::Line;
use super::options::ReadOptions;
use super::spelling::BLANK;
use crate::error::refuse;
use crate::puzzle::{Place, Shape};
use crate::{Puzzle, Result};

/// Leaves just the lights and gives the known puzzle, if the rows draw it.
pub fn remove(rows: &mut Vec<Line>, options: &ReadOptions) -> Result<Option<Puzzle>> {
    let Some(known) = options.known() else { return Ok(None) };
    let shape = known.shape();
    if !matches!(shape, Shape::Floor(_) | Shape::Hexagon(_)) {
        return Ok(None);
    }
    let is_demanded = options.puzzle.is_some();
    let fills_frame = shape.frame().is_some_and(|frame| {
        rows.len() == frame.rows && rows.iter().all(|row| row.cells.len() == frame.columns)
    });
    let (mut lights, mut fillers) = (Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        for (column, &cell) in row.cells.iter().enumerate() {
            let is_hole = match fills_frame {
                true => shape.light_at(Place::flat(index, column)).is_none(),
                false => cell == BLANK,
            };
            if is_hole { &mut fillers } else { &mut lights }.push(cell);
        }
    }
    let is_drawn = if fills_frame {
        !lights.contains(&BLANK) && are_holes(&fillers, &lights, is_demanded)?
    } else {
        let widths: Vec<usize> = rows.iter().map(Line::lights).filter(|&width| width > 0).collect();
        widths == shape.line_lengths() && (is_demanded || widths.iter().any(|&w| w != widths[0]))
    };
    if is_drawn {
        *rows = vec![Line::of_cells(lights)];
    }
    Ok(is_drawn.then(|| known.clone()))
}

/// Unless the puzzle is demanded, what could be an ordinary board is one.
fn are_holes(fillers: &[char], lights: &[char], is_demanded: bool) -> Result<bool> {
    let used = Alphabet::default().with(lights);
    let is_ordinary = used.with(fillers).could_be_a_board();
    Ok(match *Alphabet::default().with(fillers).symbols() {
        [] => true,
        [filler] if is_demanded => is_dark(filler) || !used.contains(filler),
        [filler] if is_ordinary && !filler.is_ascii_digit() && !used.contains(filler) => {
            refuse!(HoleOrLight, symbol = filler)
        }
        [filler] => !is_ordinary && !used.contains(filler),
        _ => false,
    })
}

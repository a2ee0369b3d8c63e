//! The matrix method: Gauss–Jordan elimination of [A | b], one column to a step.

use super::step::{Action, Matrix};
use super::working::Working;
use crate::modular::listed;
use crate::puzzle::Controls;
use crate::{Result, matrix, modular};

/// For "all the same", a column of ones comes between A and b.
pub fn work(working: &mut Working) -> Result<()> {
    let puzzle = working.board.puzzle().clone();
    let (lights, buttons, states) = (puzzle.lights(), puzzle.buttons(), puzzle.states());
    let unknowns = buttons + usize::from(puzzle.wants_all_same());
    let mut rows = matrix(&puzzle)?;
    for (row, &needed) in rows.iter_mut().zip(working.board.needed().iter()) {
        row.resize(unknowns, 1);
        row.push(needed);
    }
    let snapshot = |rows: &[Vec<u8>]| Matrix { columns: unknowns + 1, entries: rows.concat() };
    working.note(Action::BuildMatrix { matrix: snapshot(&rows) }, Vec::new());

    let (mut pivots, mut free) = (Vec::new(), Vec::new());
    for column in (0..unknowns).filter(|&column| column == buttons || puzzle.can_press(column)) {
        let row = pivots.len();
        let action = match (row..lights).find(|&below| rows[below][column] != 0) {
            Some(swapped) => {
                rows.swap(row, swapped);
                let cleared = clear_column(&mut rows, row, column, states);
                pivots.push(column);
                Action::Pivot { matrix: snapshot(&rows), row, column, swapped, cleared }
            }
            None => {
                free.push(column);
                Action::FreeColumn { matrix: snapshot(&rows), column }
            }
        };
        let is_a_light = column < buttons && puzzle.own_controls() != Some(Controls::Switches);
        working.note(action, Vec::from_iter(is_a_light.then_some(column)));
    }

    let (matrix, rank) = (snapshot(&rows), pivots.len());
    if let Some(row) = (rank..lights).find(|&row| rows[row][unknowns] != 0) {
        working.note(Action::Contradiction { matrix, row, value: rows[row][unknowns] }, Vec::new());
        return Ok(());
    }
    // The pivot columns that sum to this column.
    let read = |column: usize| {
        let mut values = vec![0; unknowns];
        pivots.iter().zip(&rows).for_each(|(&pivot, row)| values[pivot] = row[column]);
        values
    };
    let quiet_pattern = |&column: &usize| {
        let mut pattern = modular::multiple(&read(column), states - 1, states);
        pattern[column] = 1;
        pattern[..buttons].to_vec()
    };
    let quiet = free.iter().map(quiet_pattern).collect();
    let presses = listed(&read(unknowns)[..buttons]);
    working.press(Action::ReadOff { matrix, rank, free, quiet }, presses, Vec::new());
    Ok(())
}

/// Makes the pivot 1 and the rest of its column 0, and returns how many other rows changed.
fn clear_column(rows: &mut [Vec<u8>], pivot_row: usize, column: usize, states: u8) -> usize {
    let inverse = modular::inverse(rows[pivot_row][column], states).expect("k is prime");
    let pivot = modular::multiple(&std::mem::take(&mut rows[pivot_row]), inverse, states);
    let mut cleared = 0;
    for row in rows.iter_mut().filter(|row| row.get(column).is_some_and(|&entry| entry != 0)) {
        let factor = modular::negative(row[column], states);
        modular::add_multiple(row, &pivot, factor, states);
        cleared += 1;
    }
    rows[pivot_row] = pivot;
    cleared
}

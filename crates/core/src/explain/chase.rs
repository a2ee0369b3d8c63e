//! The chase method: chase, look the bottom row up, press those top buttons, chase again.

use super::chasing::{Chasing, Row, sums};
use super::method::Method;
use super::step::TableRow;
use super::working::Working;
use crate::error::refuse;
use crate::{Puzzle, Result, limits};

pub fn work(working: &mut Working) {
    let chasing = Chasing::new(working.board.puzzle());
    let bottom = chasing.chase(working);
    if bottom != 0 {
        let found = chasing.top_rows(chasing.rank()).find(|&(_, leaves)| leaves == bottom);
        let top = found.map(|(top, _)| simplest(&chasing, top));
        chasing.look_up(working, bottom, top, || table(&chasing));
    }
}

/// Every lit bottom row that can be cleared, and the top buttons that clear it.
pub fn chase_table(puzzle: &Puzzle) -> Result<Vec<TableRow>> {
    // The Cube has a chase but no table. Gathering the table takes just the grids that have one.
    Method::Gather.check(puzzle)?;
    let chasing = Chasing::new(puzzle);
    if 1 << chasing.rank() > limits::LISTED_SOLUTIONS {
        refuse!(ChaseTableRows, most = limits::LISTED_SOLUTIONS);
    }
    Ok(table(&chasing))
}

fn table(chasing: &Chasing) -> Vec<TableRow> {
    // A bottom row's first places fix the rest, so they give its rank in the table.
    let mut rows = vec![(0, 0); 1 << chasing.rank()];
    for (top, bottom) in chasing.top_rows(chasing.rank()) {
        rows[(bottom >> chasing.neutral_sets.len()) as usize] = (simplest(chasing, top), bottom);
    }
    rows.into_iter().skip(1).map(|(top, bottom)| chasing.table_row(top, bottom)).collect()
}

/// Of the top rows with the same effect: the fewest presses, then the smaller binary number.
fn simplest(chasing: &Chasing, top: Row) -> Row {
    let equals = sums(&chasing.neutral_sets).map(|(_, neutral)| top ^ neutral);
    equals.min_by_key(|&top| (top.count_ones(), top)).unwrap_or(top)
}

//! What can be read off reduced form.

use lights_out_core::internals::modular;

use super::rows::Rows;

/// Columns count from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReadOff {
    /// The column of each row's pivot. There are as many as the rank.
    pub pivots: Vec<usize>,
    pub free: Vec<usize>,
    /// A value for each variable, unless there is no solution.
    pub solution: Option<Vec<u8>>,
    /// A basis: for each free variable, the values when it is 1, the others are 0 and b is 0.
    pub null_space: Vec<Vec<u8>>,
    /// A basis: the pivots' columns, as they were at first.
    pub column_space: Vec<Vec<u8>>,
}

impl ReadOff {
    pub(super) fn of(start: &Rows, reduced: &Rows, free_values: &[u8]) -> Self {
        let Rows { unknowns, states, .. } = *reduced;
        let rows: Vec<&[u8]> = reduced.equations().collect();
        let pivots: Vec<usize> =
            (0..rows.len()).map_while(|row| reduced.start_of(row, unknowns)).collect();
        let free: Vec<usize> = (0..unknowns).filter(|column| !pivots.contains(column)).collect();
        let complete = |mut values: Vec<u8>, uses_b: bool| {
            for (&pivot, row) in pivots.iter().zip(&rows) {
                let wanted = if uses_b { row[unknowns] } else { 0 };
                values[pivot] = (wanted + states - modular::dot(row, &values, states)) % states;
            }
            values
        };
        let mut chosen = vec![0; unknowns];
        free.iter().zip(free_values).for_each(|(&column, value)| chosen[column] = value % states);
        let alone =
            |&column: &usize| (0..unknowns).map(|other| u8::from(other == column)).collect();
        Self {
            solution: reduced.contradiction().is_none().then(|| complete(chosen, true)),
            null_space: free.iter().map(|column| complete(alone(column), false)).collect(),
            column_space: pivots
                .iter()
                .map(|&column| start.equations().map(|row| row[column]).collect())
                .collect(),
            pivots,
            free,
        }
    }
}

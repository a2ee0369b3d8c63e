//! Equations mod a prime, and how near they are to reduced form.

use lights_out_core::internals::modular;

use super::operation::RowOperation;

/// Of A. The last column, b, only follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "lowercase"))]
pub enum Form {
    Unreduced,
    /// Each row starts to the right of the one above, and rows of zeros come last.
    Echelon,
    /// Also, each row starts with a 1 that is alone in its column.
    Reduced,
}

/// Each row is [A | b | I], so that it records which first equations it is made of.
#[derive(Debug, Clone)]
pub struct Rows {
    pub unknowns: usize,
    pub states: u8,
    rows: Vec<Vec<u8>>,
}

impl Rows {
    pub fn new(mut rows: Vec<Vec<u8>>, states: u8) -> Self {
        let (unknowns, count) = (rows[0].len() - 1, rows.len());
        for (index, row) in rows.iter_mut().enumerate() {
            row.extend((0..count).map(|other| u8::from(other == index)));
        }
        Self { unknowns, states, rows }
    }

    pub fn equations(&self) -> impl Iterator<Item = &[u8]> {
        self.rows.iter().map(|row| &row[..=self.unknowns])
    }

    pub fn sources(&self) -> impl Iterator<Item = &[u8]> {
        self.rows.iter().map(|row| &row[self.unknowns + 1..])
    }

    pub fn form(&self) -> Form {
        match (self.step_down(self.unknowns), self.step_up(self.unknowns)) {
            (Some(_), _) => Form::Unreduced,
            (None, Some(_)) => Form::Echelon,
            (None, None) => Form::Reduced,
        }
    }

    pub fn contradiction(&self) -> Option<usize> {
        (0..self.rows.len())
            .find(|&row| self.start_of(row, self.unknowns + 1) == Some(self.unknowns))
    }

    /// The first of a row's leading columns that is not zero.
    pub fn start_of(&self, row: usize, columns: usize) -> Option<usize> {
        self.rows[row][..columns].iter().position(|&entry| entry != 0)
    }

    /// Down to echelon form first, and then back up, as a textbook does it.
    pub fn next_operation(&self, columns: usize) -> Option<(RowOperation, usize)> {
        self.step_down(columns).or_else(|| self.step_up(columns))
    }

    pub fn reduce(&mut self, columns: usize) -> Vec<RowOperation> {
        let mut made = Vec::new();
        while let Some((operation, _)) = self.next_operation(columns) {
            self.apply(operation);
            made.push(operation);
        }
        made
    }

    pub fn apply(&mut self, operation: RowOperation) {
        match operation {
            RowOperation::Swap { row, other } => self.rows.swap(row, other),
            RowOperation::Add { row, other, factor } => {
                let addend = self.rows[other].clone();
                modular::add_multiple(&mut self.rows[row], &addend, factor, self.states);
            }
            RowOperation::Scale { row, factor } => {
                self.rows[row] = modular::multiple(&self.rows[row], factor, self.states);
            }
        }
    }

    fn step_down(&self, columns: usize) -> Option<(RowOperation, usize)> {
        let mut pivot = 0;
        for column in 0..columns {
            let mut below = (pivot..self.rows.len()).filter(|&row| self.rows[row][column] != 0);
            match (below.next(), below.next()) {
                (None, _) => {}
                (Some(other), _) if other != pivot => {
                    return Some((RowOperation::Swap { row: pivot, other }, column));
                }
                (_, Some(row)) => return Some((self.clearing(row, pivot, column), column)),
                _ => pivot += 1,
            }
        }
        None
    }

    fn step_up(&self, columns: usize) -> Option<(RowOperation, usize)> {
        (0..self.rows.len()).rev().find_map(|pivot| {
            let column = self.start_of(pivot, columns)?;
            let operation = match self.inverse(pivot, column) {
                1 => self.clearing(
                    (0..pivot).rfind(|&row| self.rows[row][column] != 0)?,
                    pivot,
                    column,
                ),
                factor => RowOperation::Scale { row: pivot, factor },
            };
            Some((operation, column))
        })
    }

    fn clearing(&self, row: usize, pivot: usize, column: usize) -> RowOperation {
        let quotient = self.rows[row][column] * self.inverse(pivot, column) % self.states;
        RowOperation::Add { row, other: pivot, factor: modular::negative(quotient, self.states) }
    }

    fn inverse(&self, row: usize, column: usize) -> u8 {
        modular::inverse(self.rows[row][column], self.states).expect("k is prime")
    }
}

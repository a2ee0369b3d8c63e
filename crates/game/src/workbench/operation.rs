//! The three row operations. Each can be undone, so none changes the solutions.

use lights_out_core::Result;
use lights_out_core::internals::refuse;

/// Rows count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "lowercase"))]
pub enum RowOperation {
    Swap {
        row: usize,
        other: usize,
    },
    /// Adds `factor` times the other row to the row.
    Add {
        row: usize,
        other: usize,
        factor: u8,
    },
    Scale {
        row: usize,
        factor: u8,
    },
}

impl RowOperation {
    pub(super) fn check(self, rows: usize, states: u8) -> Result<()> {
        let (row, other, factor) = match self {
            Self::Swap { row, other } => (row, Some(other), 1),
            Self::Add { row, other, factor } => (row, Some(other), factor),
            Self::Scale { row, factor } => (row, None, factor),
        };
        if row.max(other.unwrap_or(0)) >= rows || other == Some(row) {
            refuse!(RowsMustDiffer, rows);
        }
        if !(1..states).contains(&factor) {
            refuse!(RowFactor, most = states - 1);
        }
        Ok(())
    }
}

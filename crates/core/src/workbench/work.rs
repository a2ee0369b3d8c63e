//! A student's row operations, and how to take them back.

use super::bench::Workbench;
use super::operation::RowOperation;
use crate::{Board, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowIntent {
    Apply(RowOperation),
    /// Makes all the operations that are left.
    Finish,
    Restart,
    /// Takes back a finish or a restart whole.
    Undo,
}

/// Takes one intent back: keep this many of the operations, and then add the restored ones.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct RowUndo {
    pub kept: usize,
    pub restored: Vec<RowOperation>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct RowWork {
    pub operations: Vec<RowOperation>,
    /// The latest is last. Saved work has none, and is undone an operation at a time.
    pub undos: Vec<RowUndo>,
}

impl RowUndo {
    pub fn new(kept: usize, restored: Vec<RowOperation>) -> Self {
        Self { kept, restored }
    }
}

impl RowWork {
    /// The work after this intent. It fails on an operation that the board's matrix cannot take.
    pub fn after(mut self, intent: RowIntent, board: &Board) -> Result<Self> {
        let count = self.operations.len();
        let mut undo = RowUndo::new(count, Vec::new());
        match intent {
            RowIntent::Apply(operation) => self.operations.push(operation),
            RowIntent::Finish => {
                let rest = Workbench::after(board, &self.operations)?.finish();
                self.operations.extend(rest);
            }
            RowIntent::Restart => undo = RowUndo::new(0, std::mem::take(&mut self.operations)),
            RowIntent::Undo => {
                let last = RowUndo::new(count.saturating_sub(1), Vec::new());
                let RowUndo { kept, restored } = self.undos.pop().unwrap_or(last);
                self.operations.truncate(kept);
                self.operations.extend(restored);
                return Ok(self);
            }
        }
        Workbench::after(board, &self.operations)?;
        if self.operations.len() != count {
            self.undos.push(undo);
        }
        Ok(self)
    }
}

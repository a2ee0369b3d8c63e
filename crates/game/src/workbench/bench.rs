//! A board's equations, as they stand after some row operations.

use lights_out_core::internals::{modular, refuse};
use lights_out_core::{Board, Puzzle, Result, matrix};

use super::operation::RowOperation;
use super::reading::ReadOff;
use super::rows::{Form, Rows};
use crate::limits;

#[derive(Debug, Clone)]
pub struct Workbench {
    board: Board,
    buttons: Vec<usize>,
    start: Rows,
    now: Rows,
}

impl Workbench {
    pub fn new(board: &Board) -> Result<Self> {
        let puzzle = board.puzzle();
        Self::check(puzzle)?;
        let buttons: Vec<usize> =
            (0..puzzle.buttons()).filter(|&button| puzzle.can_press(button)).collect();
        let (full, needed) = (matrix(puzzle)?, board.needed());
        let equation = |light: usize| {
            let mut row: Vec<u8> = buttons.iter().map(|&button| full[light][button]).collect();
            row.extend(puzzle.wants_all_same().then_some(1));
            row.push(needed[light]);
            row
        };
        let start = Rows::new((0..puzzle.lights()).map(equation).collect(), puzzle.states());
        Ok(Self { board: board.clone(), buttons, now: start.clone(), start })
    }

    pub fn after(board: &Board, operations: &[RowOperation]) -> Result<Self> {
        if operations.len() > limits::ROW_OPERATIONS {
            refuse!(RowOperationCount, most = limits::ROW_OPERATIONS);
        }
        let mut bench = Self::new(board)?;
        operations.iter().try_for_each(|&operation| bench.apply(operation))?;
        Ok(bench)
    }

    /// Fails, with the reason, unless the workbench takes the puzzle.
    pub fn check(puzzle: &Puzzle) -> Result<()> {
        let most = limits::WORKBENCH_LIGHTS;
        if puzzle.lights().max(puzzle.buttons()) > most {
            refuse!(WorkbenchLights, most);
        }
        if !modular::is_prime(puzzle.states()) {
            refuse!(WorkbenchStates);
        }
        if puzzle.is_lit_only() {
            refuse!(WorkbenchLitOnly);
        }
        Ok(())
    }

    /// The button of each column of A. For "all the same", a column of ones follows them.
    pub fn buttons(&self) -> &[usize] {
        &self.buttons
    }

    /// The rows of [A | b], as they are now.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.now.equations()
    }

    /// For each row, how many times it holds each light's first equation.
    pub fn sources(&self) -> impl Iterator<Item = &[u8]> {
        self.now.sources()
    }

    pub fn form(&self) -> Form {
        self.now.form()
    }

    /// The first row that says 0 = something else.
    pub fn contradiction(&self) -> Option<usize> {
        self.now.contradiction()
    }

    /// Whether there is nothing left to find out.
    pub fn is_done(&self) -> bool {
        self.form() == Form::Reduced || self.contradiction().is_some()
    }

    /// A step towards reduced form from wherever the rows are, and the column that it works on.
    pub fn next_operation(&self) -> Option<(RowOperation, usize)> {
        self.now.next_operation(self.now.unknowns)
    }

    pub fn apply(&mut self, operation: RowOperation) -> Result<()> {
        operation.check(self.board.cells().len(), self.board.puzzle().states())?;
        self.now.apply(operation);
        Ok(())
    }

    /// Makes the operations that reach reduced form, and returns them.
    pub fn finish(&mut self) -> Vec<RowOperation> {
        self.now.reduce(self.now.unknowns)
    }

    /// The one reduced form of the whole of [A | b], as other software gives it.
    pub fn fully_reduced(&self) -> Vec<Vec<u8>> {
        let mut rows = self.start.clone();
        rows.reduce(rows.unknowns + 1);
        rows.equations().map(<[u8]>::to_vec).collect()
    }

    /// What reduced form tells, with these values for the free variables. A missing one is 0.
    pub fn reading(&self, free_values: &[u8]) -> Option<ReadOff> {
        (self.form() == Form::Reduced).then(|| ReadOff::of(&self.start, &self.now, free_values))
    }

    /// The presses that these values of the variables stand for.
    pub fn presses(&self, values: &[u8]) -> Vec<u8> {
        let mut presses = vec![0; self.board.puzzle().buttons()];
        self.buttons.iter().zip(values).for_each(|(&button, &value)| presses[button] = value);
        presses
    }
}

//! The matrix workbench: [A | b] under whatever row operations a student chooses.

mod bench;
mod operation;
mod reading;
mod rows;

pub use bench::Workbench;
pub use operation::RowOperation;
pub use reading::ReadOff;
pub use rows::Form;

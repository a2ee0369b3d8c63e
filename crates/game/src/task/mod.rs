//! A task for a class: the board that each pupil gets, and what their answer is worth.
//!
//! Activities are handed out and marked later, so a seed's board and an answer's grade never change.

mod deal;
mod flaw;
mod grade;
mod own_puzzle;
mod question;
mod standing;

pub use flaw::Flaw;
pub use grade::{Answer, Finding, Grade, Mark};
pub use question::{Question, Task};
pub use standing::{Attempt, Standing, Tries};

//! Changing one thing about a board, and keeping whatever else still has a meaning.

mod carry;
mod change;
mod goal;
mod lit_only;
mod rewire;
mod taught;

pub use change::{Edit, edit, paste};
pub use goal::Goal;
pub use taught::edit_taught;

//! Changing one thing about a board, and keeping whatever else still has a meaning.

mod carry;
mod change;
mod goal;
mod lit_only;
mod press_rule;
mod rewire;
mod scale;
mod taught;

pub use change::{Edit, edit, paste};
pub use goal::Goal;
pub use press_rule::PressRule;
pub use scale::Scale;
pub use taught::edit_taught;

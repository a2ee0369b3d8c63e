//! What someone has probably got wrong, when their game and the solver disagree.

mod alternatives;
mod shown;

pub use alternatives::{Alternative, alternatives, rules_giving};
pub use shown::{Fit, ShownPress, fit};

//! What someone has probably got wrong, when their game and the solver disagree.

mod alternatives;
mod corrections;
mod shown;

pub use alternatives::{Alternative, alternatives, rules_giving};
pub use corrections::{Correction, corrections};
pub use shown::{Fit, ShownPress, fit};

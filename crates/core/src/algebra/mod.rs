//! Finding some solution: A·x = b mod k, where column j of A says how far button j advances each light.

mod count;
mod general;
mod howell;
mod peel;
mod plain_grid;
mod polynomial;
mod reduction;
mod single_word;
mod system;
mod vectors;

pub use count::Count;
pub use general::General;
pub use howell::Howell;
pub use plain_grid::PlainGrid;
pub use reduction::{Reduction, Repair};
pub use single_word::SingleWord;
pub use system::System;
pub use vectors::{Button, Light, Needs, Presses, Witness};

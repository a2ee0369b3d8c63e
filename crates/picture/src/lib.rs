//! Reading a grid of states from a picture of any game. This crate knows no puzzles.
//!
//! `blobs` finds what could be cells, and `lattice` those that lie in rows and columns. `extent`
//! decides where such a board ends, and `gapless` finds one whose cells run together. `cells` then
//! measures each cell, and `states` sorts them.

mod blobs;
mod cells;
mod extent;
mod find;
mod gapless;
mod lattice;
pub mod limits;
mod pixels;
mod projection;
mod read;
mod refusal;
mod states;

pub use pixels::Picture;
pub use read::{PictureOptions, PictureReading, cell_centres, read_picture, straighten};
pub use refusal::{Refusal, Result};

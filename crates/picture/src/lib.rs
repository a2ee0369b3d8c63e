//! Reading a grid of states from a picture of any game. This crate knows no puzzles.
//!
//! `lattice` proposes grids from the `blobs` that could be cells, and `lines` from straight edges.
//! `judge` says how much of the picture a `grid` explains, and `find` looks for the one that explains
//! most. `cells` measures each cell, and `states` sorts them.

mod blobs;
mod cells;
mod find;
mod grid;
mod judge;
mod lattice;
pub mod limits;
mod lines;
mod pixels;
mod projection;
mod ranking;
mod read;
mod refusal;
mod states;

pub use pixels::Picture;
pub use read::{PictureOptions, PictureReading, cell_centres, read_picture, straighten};
pub use refusal::{Refusal, Result};

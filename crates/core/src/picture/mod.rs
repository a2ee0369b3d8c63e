//! Reading a board from a picture of any game.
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
mod pixels;
mod projection;
mod read;
mod states;

pub use pixels::Picture;
pub use read::{PictureOptions, PictureReading, cell_centres, read_picture, straighten};

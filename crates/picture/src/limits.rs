//! Input past these limits is refused before anything large is allocated.

/// Pixels of a picture. A phone's largest photos have nearly this many.
pub const PIXELS: usize = 52_000_000;
/// Colours that can be told apart in a picture.
pub const STATES: u8 = 6;
/// Rows, and columns, of a grid whose corners are given.
pub const SIDE: usize = 256;

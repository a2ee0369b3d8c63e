//! Why a picture was not read. The caller words it.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// There are not four bytes to a pixel.
    WrongLength,
    TooManyPixels,
    Empty,
    /// The number of states is out of range.
    States,
    /// The number of rows or columns is.
    GridSize,
    NoGrid,
    /// They do not go clockwise round a convex shape.
    Corners,
}

pub type Result<T> = std::result::Result<T, Refusal>;

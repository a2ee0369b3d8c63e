//! The core's limits, and those of what only the pages do.

pub use lights_out_core::limits::*;

/// Lights of a board that is solved while the player waits. Larger ones belong on another thread.
pub const INSTANT_LIGHTS: usize = 1024;
pub const GAME_MOVES: usize = 1_000_000;
/// Boards on a worksheet.
pub const WORKSHEET_BOARDS: usize = 48;
pub const WORKSHEET_LIGHTS: usize = 400;
/// Lights of a pupil's own puzzle, whose edges must be easy to read off.
pub const OWN_PUZZLE_LIGHTS: usize = 12;
/// Lights, and switches, on the matrix workbench.
pub const WORKBENCH_LIGHTS: usize = 36;
pub const ROW_OPERATIONS: usize = 10_000;

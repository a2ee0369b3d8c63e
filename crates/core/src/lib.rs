//! Lights Out: the rules, the game, shortest solutions, deals, a board reader and six teaching methods.
//!
//! ```
//! use lights_out_core::{Outcome, ReadOptions, Unlimited, read, solve};
//!
//! let mut board = read("01110/10101/11011/10101/01110", &ReadOptions::default())?;
//! let Outcome::Solvable(solution) = solve(&board, &mut Unlimited) else {
//!     panic!("this board has four solutions");
//! };
//! assert_eq!(solution.length, 4);
//! assert!(solution.is_shortest());
//!
//! board.play(&solution.presses)?;
//! assert!(board.is_solved());
//! # Ok::<(), lights_out_core::Error>(())
//! ```
//!
//! The crate reads no clock, does no I/O and has no global state. A search stops when its
//! [`Budget`] says so, and a deal takes its randomness from a seed.

mod algebra;
mod analysis;
mod bits;
mod board;
mod deal;
mod dice;
mod drawing;
mod edit;
mod error;
mod explain;
mod game;
mod hint;
pub mod limits;
mod lit_only;
mod mistakes;
mod modular;
mod picture;
mod plan;
mod puzzle;
mod search;
mod solve;
mod sorting;
mod task;
mod text;
mod workbench;

pub use algebra::Count;
pub use analysis::{
    Analysis, add, all_solutions, analyze, dot, has_impossible_boards, matrix, quiet_pattern,
    quiet_patterns, rank,
};
pub use board::Board;
pub use deal::{
    Chapter, Deal, Difficulty, Idea, LEVEL_COUNT, Worksheet, basics, daily, deal, deal_with_plan,
    generate, levels, second_daily,
};
pub use drawing::{Drawing, Run};
pub use edit::{Edit, Goal, edit, edit_taught, paste};
pub use error::{Error, ErrorDetail, ErrorKind, ErrorValue, Result};
pub use explain::{
    Action, Explanation, Layer, Matrix, Method, Play, Step, TableRow, chase_table, explain,
};
pub use game::{
    Game, Guide, Help, History, Intent, MOST_STARS, Review, Score, stars, tally, tally_lights,
};
pub use hint::{Hint, hint};
pub use mistakes::{
    Alternative, Correction, Fit, ShownPress, alternatives, corrections, fit, rules_giving,
};
pub use modular::overlap;
pub use picture::{
    Picture, PictureOptions, PictureReading, cell_centres, read_picture, straighten,
};
pub use plan::{Plan, Verdict};
pub use puzzle::{Controls, Family, Layout, Lights, Moves, PressRule, Pressing, Puzzle, Scale};
pub use search::{Budget, Cutoff, Solution, Unlimited, WorkLimit};
pub use solve::{Outcome, solve, solve_in_order, solve_plainly, solve_with_cutoff};
pub use task::{Answer, Finding, Flaw, Grade, Mark, Question, Task};
pub use text::{ReadOptions, Taken, lines_of, print, print_whole, read, read_graph, read_printed};
pub use workbench::{Form, ReadOff, RowIntent, RowOperation, RowUndo, RowWork, Workbench};

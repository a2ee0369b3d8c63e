//! Six ways to solve a board that a person can follow. None of them calls the solver.

mod basis;
mod bottom_up;
mod brute_force;
mod chase;
mod chasing;
mod cube_chase;
mod gather;
mod matrix;
mod method;
mod step;
mod working;

pub use chase::chase_table;
pub use method::Method;
pub use step::{Action, Explanation, Layer, Leftover, Matrix, Play, Step, TableRow};

use crate::{Board, Result};
use working::Working;

/// Works the board by one method. With a goal, "lit" means "not as in the goal".
pub fn explain(board: &Board, method: Method) -> Result<Explanation> {
    method.check(board.puzzle())?;
    let mut working = Working::new(board.against_dark());
    match method {
        Method::Chase if board.puzzle().plain_grid().is_none() => cube_chase::work(&mut working),
        Method::Chase => chase::work(&mut working),
        Method::Gather => gather::work(&mut working),
        Method::Basis => basis::work(&mut working),
        Method::Matrix => matrix::work(&mut working)?,
        Method::BruteForce => brute_force::work(&mut working),
        Method::BottomUp => bottom_up::work(&mut working),
    }
    Ok(working.finish())
}

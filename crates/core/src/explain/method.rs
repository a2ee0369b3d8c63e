//! The methods' names, and the puzzles that each applies to.

use crate::error::{Choice, excerpt, refuse};
use crate::{Error, Puzzle, Result, limits, modular};

/// A way to solve a board that a person can follow, for [`explain`](crate::explain).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Chase the lights to the bottom row, and look that row up in a table. For plain grids.
    /// On the Cube, chase them to the top, and press underneath by two rules.
    Chase,
    /// The chase, with its table first worked out by experiment. For plain grids.
    Gather,
    /// Chase, add known plays, and keep the shortest of all the solutions. For plain grids.
    Basis,
    /// Gauss–Jordan elimination. For 2, 3, 5 or 7 states.
    Matrix,
    /// Try every play, shortest first.
    BruteForce,
    /// Search the Cube a layer at a time.
    BottomUp,
}

impl Method {
    /// Each of them.
    pub const ALL: [Self; 6] =
        [Self::Chase, Self::Gather, Self::Basis, Self::Matrix, Self::BruteForce, Self::BottomUp];

    /// Such as `brute-force`. It parses back.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chase => "chase",
            Self::Gather => "gather",
            Self::Basis => "basis",
            Self::Matrix => "matrix",
            Self::BruteForce => "brute-force",
            Self::BottomUp => "bottom-up",
        }
    }

    /// Fails, with the reason, unless the method applies to the puzzle.
    pub fn check(self, puzzle: &Puzzle) -> Result<()> {
        let (method, side, lights) =
            (Choice(self.name()), limits::TEACHING_SIDE, limits::TEACHING_LIGHTS);
        match self {
            _ if puzzle.is_lit_only() => {
                refuse!(MethodLitOnly, method)
            }
            Self::Chase if puzzle.name() == "cube" => Ok(()),
            Self::Chase | Self::Gather | Self::Basis => match puzzle.plain_grid() {
                None => refuse!(MethodNeedsGrid, method),
                Some(grid) if grid.rows.max(grid.columns) > side => {
                    refuse!(MethodGridSize, method, side)
                }
                Some(_) => Ok(()),
            },
            Self::Matrix | Self::BruteForce if puzzle.lights().max(puzzle.buttons()) > lights => {
                refuse!(MethodLights, method, lights)
            }
            Self::Matrix if !modular::is_prime(puzzle.states()) => {
                refuse!(MatrixMethodStates)
            }
            Self::BottomUp if puzzle.name() != "cube" => {
                refuse!(BottomUpNeedsCube)
            }
            _ => Ok(()),
        }
    }
}

impl std::str::FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match Self::ALL.into_iter().find(|method| method.name() == name) {
            Some(method) => Ok(method),
            None => refuse!(UnknownMethod, name = excerpt(name)),
        }
    }
}

//! The methods' names, and the puzzles that each applies to.

use crate::error::{excerpt, refuse};
use crate::{Error, Puzzle, Result, limits, modular};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Chase,
    Gather,
    Basis,
    Matrix,
    BruteForce,
    BottomUp,
}

impl Method {
    pub const ALL: [Self; 6] =
        [Self::Chase, Self::Gather, Self::Basis, Self::Matrix, Self::BruteForce, Self::BottomUp];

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
        let (name, side, lights) = (self.name(), limits::TEACHING_SIDE, limits::TEACHING_LIGHTS);
        match self {
            _ if puzzle.is_lit_only() => {
                refuse!(MethodLitOnly, name)
            }
            Self::Chase | Self::Gather | Self::Basis => match puzzle.plain_grid() {
                None => refuse!(MethodNeedsGrid, name),
                Some(grid) if grid.rows.max(grid.columns) > side => {
                    refuse!(MethodGridSize, name, side, side)
                }
                Some(_) => Ok(()),
            },
            Self::Matrix | Self::BruteForce if puzzle.lights().max(puzzle.buttons()) > lights => {
                refuse!(MethodLights, name, lights)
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
            None => refuse!(UnknownMethod, excerpt(name)),
        }
    }
}

//! What a task asks, and of which board.

use std::str::FromStr;

use lights_out_core::internals::{excerpt, refuse};
use lights_out_core::{Board, Error, Puzzle, Result, analyze, rank};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Solve,
    Fewest,
    /// Solve it, or say that it is impossible.
    Possible,
    Reduce,
    Solutions,
    Rank,
    Nullity,
    /// Mark the lights that prove the board impossible.
    Proof,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Task {
    pub question: Question,
    /// Everyone's board. With a par, it gives only the puzzle and the goal.
    pub board: Board,
    /// Each pupil is dealt a board that takes this many presses.
    pub par: Option<usize>,
    /// With a par, each pupil is dealt a puzzle too: a graph with as many lights, and the same rank.
    pub own_puzzle: bool,
}

impl Task {
    pub fn new(question: Question, board: Board, par: Option<usize>) -> Self {
        Self { question, board, par, own_puzzle: false }
    }
}

impl Question {
    pub fn asks_number(self) -> bool {
        matches!(self, Self::Solutions | Self::Rank | Self::Nullity)
    }

    /// Whether a wrong answer can be followed by another guess, which is counted.
    pub fn takes_guesses(self) -> bool {
        self.asks_number() || self == Self::Proof
    }

    /// The number that it asks for, in decimal, if it asks for one that the puzzle has.
    pub fn number(self, puzzle: &Puzzle) -> Option<String> {
        match self {
            _ if puzzle.is_lit_only() => None,
            Self::Solutions => Some(analyze(puzzle).solutions.to_string()),
            Self::Rank => Some(rank(puzzle)?.to_string()),
            Self::Nullity => Some(analyze(puzzle).nullity?.to_string()),
            _ => None,
        }
    }
}

impl FromStr for Question {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Ok(match name {
            "solve" => Self::Solve,
            "fewest" => Self::Fewest,
            "possible" => Self::Possible,
            "reduce" => Self::Reduce,
            "solutions" => Self::Solutions,
            "rank" => Self::Rank,
            "nullity" => Self::Nullity,
            "proof" => Self::Proof,
            _ => refuse!(UnknownTask, name = excerpt(name)),
        })
    }
}

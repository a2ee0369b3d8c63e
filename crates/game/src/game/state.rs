//! The two parts of a game: what is kept, and what can be worked out again.

use lights_out_core::internals::refuse;
use lights_out_core::{Board, Outcome, Result, Solution};

use crate::limits;

/// What the player did. It is all that a saved game needs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct History {
    pub start: Board,
    pub moves: Vec<usize>,
    /// How many of the moves are made. The rest can be redone.
    pub count: usize,
    pub helped: bool,
    /// The moves that the last restart cleared, which an undo brings back.
    pub restarted: Vec<usize>,
    /// A shortest solution was seen after the win. That is help for the next try.
    pub reviewed: bool,
}

impl History {
    pub fn new(start: Board) -> Self {
        let (moves, restarted) = (Vec::new(), Vec::new());
        Self { start, moves, count: 0, helped: false, restarted, reviewed: false }
    }

    /// The present position.
    pub(crate) fn replay(&self) -> Result<Board> {
        let (moves, count) = (self.moves.len(), self.count);
        if moves > limits::GAME_MOVES {
            refuse!(GameMoves, most = limits::GAME_MOVES);
        }
        if count > moves {
            refuse!(GameCount, count, moves);
        }
        let (made, undone) = self.moves.split_at(count);
        let mut board = self.start.clone();
        made.iter().try_for_each(|&button| board.press(button))?;
        if !undone.is_empty() {
            let mut redone = board.clone();
            undone.iter().try_for_each(|&button| redone.press(button))?;
        }
        if !self.restarted.is_empty() {
            let mut restored = self.start.clone();
            self.restarted.iter().try_for_each(|&button| restored.press(button))?;
        }
        Ok(board)
    }
}

/// The help on show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "lowercase"))]
pub enum Help {
    #[default]
    None,
    Hint,
    Solution,
}

/// What is known about the way to the goal, and how much of it is on show.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Guide {
    pub help: Help,
    /// On the starting board. A witness holds for the whole game, since no press changes its count.
    pub verdict: Option<Outcome>,
    /// A solution of the present board, kept right at every move.
    pub plan: Option<Solution>,
    /// The player has left the plan since it was found, so there may be a shorter one.
    pub has_strayed: bool,
}

//! Why a task would not work for a class, found before it is handed out.

use lights_out_core::Result;

use super::deal::{TRIAL_SEEDS, made_impossible};
use super::own_puzzle::is_plain;
use super::question::{Question, Task};
use crate::{Game, History, Workbench};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "kebab-case"))]
pub enum Flaw {
    NoSuchNumber,
    ReducedAlready,
    Impossible,
    FinishedAlready,
    ParUnproved,
    /// There are no impossible boards to mix in.
    AlwaysPossible,
    NothingToProve,
    /// A proof is marked by pressing, so every light must be a plain button.
    CannotBeMarked,
}

impl Task {
    /// It fails if the boards cannot be dealt, or the workbench is needed and cannot take them.
    pub fn flaw(&self) -> Result<Option<Flaw>> {
        let puzzle = self.board.puzzle();
        if self.question == Question::Reduce {
            Workbench::check(puzzle)?;
        }
        if self.question.asks_number() && self.question.number(puzzle).is_none() {
            return Ok(Some(Flaw::NoSuchNumber));
        }
        let [first, others @ ..] = TRIAL_SEEDS;
        let board = self.trial(first)?;
        others.into_iter().try_for_each(|seed| self.trial(seed).map(drop))?;
        let game = Game::open(History::new(board.clone()))?;
        let is_dealt = self.par.is_some();
        Ok(match self.question {
            Question::Reduce => Workbench::new(&board)?.is_done().then_some(Flaw::ReducedAlready),
            Question::Rank | Question::Nullity => None,
            Question::Proof if !is_plain(puzzle) => Some(Flaw::CannotBeMarked),
            Question::Proof => game.witness().is_none().then_some(Flaw::NothingToProve),
            asked if asked != Question::Possible && game.witness().is_some() => {
                Some(Flaw::Impossible)
            }
            asked if asked != Question::Solutions && board.is_solved() => {
                Some(Flaw::FinishedAlready)
            }
            Question::Fewest if !is_dealt && !game.par().is_some_and(|par| par.is_shortest()) => {
                Some(Flaw::ParUnproved)
            }
            Question::Possible if is_dealt && made_impossible(&board, 0).is_none() => {
                Some(Flaw::AlwaysPossible)
            }
            _ => None,
        })
    }
}

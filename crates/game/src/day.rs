//! A player's tries at a day's board, which their shared result shows.

use lights_out_core::{Board, Result, WorkLimit, solve};

use crate::History;

/// Far more than any day's board needs for a proof.
const PROOF_WORK: u64 = 1 << 28;

/// Each try has a sign for each press, undone or not: `+` if it brought the win closer, and `-` if
/// not. The last try is the one on the board. They are stored in this form.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct DayTries(pub Vec<String>);

/// What a win's count of presses leaves out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "kebab-case"))]
pub enum Blemish {
    LaterTry { number: usize },
    Undone { presses: usize },
}

impl DayTries {
    /// Notes the last press of `game`. The first of a game, or after a restart, begins a try.
    pub fn note_press(&mut self, before: Option<&History>, game: &History) -> Result<()> {
        let Some(count) = game.count.checked_sub(1) else { return Ok(()) };
        let (from, to) = (History { count, ..game.clone() }.replay()?, game.replay()?);
        let sign = if distance(&to) < distance(&from) { '+' } else { '-' };
        match self.0.last_mut().filter(|_| before.is_some_and(|before| !before.moves.is_empty())) {
            Some(signs) => signs.push(sign),
            None => self.0.push(sign.into()),
        }
        Ok(())
    }

    /// If a try was wholly undone and is then left, the one that a restart cleared is the last
    /// again. Returns whether that is what happened.
    pub fn note_change(&mut self, before: &History, game: &History) -> bool {
        let was_undone = before.count == 0 && !before.moves.is_empty();
        let is_left = game.restarted.is_empty() || game.moves.is_empty();
        match &mut self.0[..] {
            [.., earlier, last] if was_undone && !before.restarted.is_empty() && is_left => {
                std::mem::swap(earlier, last);
                true
            }
            _ => false,
        }
    }

    /// Of a win in this many presses.
    pub fn blemish(&self, presses: usize) -> Option<Blemish> {
        match &self.0[..] {
            [] => None,
            [only] => {
                (only.len() > presses).then(|| Blemish::Undone { presses: only.len() - presses })
            }
            all => Some(Blemish::LaterTry { number: all.len() }),
        }
    }
}

fn distance(board: &Board) -> Option<usize> {
    Some(solve(board, &mut WorkLimit(PROOF_WORK)).solution()?.length)
}

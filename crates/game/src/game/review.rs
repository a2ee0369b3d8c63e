//! Where the extra presses of a win went: in pairs that cancel, and in a quiet pattern.

use lights_out_core::internals::modular;

use super::play::Game;

/// Each list has an entry for each button.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub struct Review {
    /// How often the player pressed it.
    pub made: Vec<usize>,
    /// What is left when every k presses of a button cancel. With lit only, none may be taken out.
    pub left: Vec<usize>,
    /// What `left` has over `shortest`, mod k. There is none if they are the same, or with lit only.
    pub surplus: Option<Vec<u8>>,
    /// The surplus changes nothing. Otherwise the goal is all the same, and it changes all alike.
    pub is_quiet: bool,
    /// It is `left` itself, if that is on par.
    pub shortest: Vec<u8>,
}

impl Review {
    /// Of a win over a proved par.
    pub fn of(game: &Game) -> Option<Self> {
        game.score().filter(|score| score.shortest && score.presses > score.par)?;
        let (history, par) = (game.history(), game.par()?);
        let puzzle = history.start.puzzle();
        let mut made = vec![0; puzzle.buttons()];
        history.moves[..history.count].iter().for_each(|&button| made[button] += 1);
        if puzzle.is_lit_only() {
            let (left, shortest) = (made.clone(), par.presses.clone());
            return Some(Self { made, left, surplus: None, is_quiet: false, shortest });
        }

        let left: Vec<usize> =
            made.iter().map(|times| times % usize::from(puzzle.states())).collect();
        let net: Vec<u8> = left.iter().map(|&times| times as u8).collect();
        if modular::sum(&net) == par.length {
            return Some(Self { made, left, surplus: None, is_quiet: false, shortest: net });
        }
        let surplus = modular::difference(&net, &par.presses, puzzle.states());
        let mut board = history.start.clone();
        let is_quiet = board.play(&surplus).is_ok() && board == history.start;
        Some(Self { made, left, surplus: Some(surplus), is_quiet, shortest: par.presses.clone() })
    }
}

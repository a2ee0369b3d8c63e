//! Dealing a lit-only board backwards, by pressing dark lights: each is then lit to be pressed again.

use crate::dice::Dice;
use crate::error::refuse;
use crate::{Board, Puzzle, Result};

/// Near the number of lights, most tries end with every unpressed light lit.
const TRIES: usize = 2000;

/// An unfinished board that this many different buttons solve, once each, in some legal order.
pub fn by_presses(puzzle: &Puzzle, count: usize, dice: &mut Dice) -> Result<Board> {
    for _ in 0..TRIES {
        let (board, order) = scrambled(puzzle, count, dice);
        if order.len() == count && !board.is_solved() {
            return Ok(board);
        }
    }
    refuse!(LitOnlyDealNotFound, count)
}

/// Presses up to `most` different dark lights of the finished board, and gives the order that undoes that.
pub fn scrambled(puzzle: &Puzzle, most: usize, dice: &mut Dice) -> (Board, Vec<usize>) {
    let mut board = Board::finished(puzzle.clone());
    let mut unpressed: Vec<usize> = dice.choose(puzzle.buttons(), puzzle.buttons()).collect();
    let mut order = Vec::new();
    while order.len() < most
        && let Some(place) = unpressed.iter().position(|&button| board.cells()[button] == 0)
    {
        order.insert(0, unpressed.remove(place));
        board.advance(order[0], 1);
    }
    (board, order)
}

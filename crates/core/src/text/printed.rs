//! Boards as the engine itself writes them.

use crate::{Board, Puzzle};

/// The board with its puzzle and its goal, so that [`read`](crate::read) needs no options to give it back.
pub fn print_whole(board: &Board) -> String {
    let goal = board
        .custom_goal()
        .map(|goal| format!("goal: {}\n", lines(board.puzzle(), goal).join("/")));
    format!("puzzle: {}\n{}{}\n", board.puzzle().name(), goal.unwrap_or_default(), print(board))
}

/// One digit for each light, and one line for each row, or each face of a cube.
pub fn print(board: &Board) -> String {
    lines(board.puzzle(), board.cells()).join("\n")
}

fn lines(puzzle: &Puzzle, states: &[u8]) -> Vec<String> {
    let mut digits = states.iter().map(|&state| char::from(b'0' + state));
    let lengths = puzzle.shape().line_lengths().into_iter();
    lengths.map(|length| digits.by_ref().take(length).collect()).collect()
}

//! Boards as text. One rule reads every grid: split the text into a table of cells, set aside only
//! what is surely not a light, and refuse if anything that could be one is left over or missing.
//!
//! `read_lights` takes the steps in order. The texts of `saved`, `flip` and `machine` bring their
//! own rules. `edges` and `adjacency` read graphs.

mod adjacency;
mod alphabet;
mod binary;
mod blanks;
mod bullets;
mod captions;
mod cells;
mod code;
mod edge_headings;
mod edge_words;
mod edges;
mod flip;
mod headings;
mod holes;
mod indents;
mod labels;
mod lights;
mod machine;
mod options;
mod printed;
mod rows;
mod saved;
mod shape;
mod spelling;
mod strays;
mod symbols;
mod wrappers;

pub use edges::read_graph;
pub use lights::Taken;
pub use options::ReadOptions;
pub use printed::{print, print_whole};
pub use wrappers::lines_of;

use crate::error::refuse;
use crate::{Board, Result, limits};
use binary::is_binary;
use lights::read_lights;
use spelling::{with_plain_digits, without_direction_marks};

#[doc(hidden)]
pub enum Reading {
    /// The text gave only lights.
    Lights(Board),
    /// It gave the presses and the goal too.
    Whole(Board),
}

/// Reads a board as people write them: digits or symbols, in rows, among titles, labels and markup.
///
/// It refuses a text in which anything that could be a light is left over or missing.
pub fn read(text: &str, options: &ReadOptions) -> Result<Board> {
    let (Reading::Lights(board) | Reading::Whole(board)) = read_with_rules(text, options)?.0;
    Ok(board)
}

#[doc(hidden)]
pub fn read_with_rules(text: &str, options: &ReadOptions) -> Result<(Reading, Taken)> {
    if text.len() > limits::TEXT_LENGTH {
        refuse!(BoardTextLength, most = limits::TEXT_LENGTH);
    }
    let text = without_direction_marks(text);
    let text = text.trim_start_matches('\u{feff}');
    if is_binary(text) {
        refuse!(BoardNotText);
    }
    if text.trim().is_empty() {
        refuse!(TextEmpty);
    }
    // A saved puzzle's name stays as it is, since its nodes may be named in any digits.
    let plain = with_plain_digits(text);
    let whole = (saved::read(text, options).transpose())
        .or_else(|| flip::read(&plain).transpose())
        .or_else(|| machine::read(&plain).transpose());
    let Some(board) = whole.transpose()? else {
        return read_lights(text, options).map(|(board, taken)| (Reading::Lights(board), taken));
    };
    if options.puzzle.as_ref().is_some_and(|wanted| wanted != board.puzzle()) {
        refuse!(OtherPuzzle);
    }
    Ok((Reading::Whole(board), Taken::default()))
}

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
mod labels;
mod lights;
mod machine;
mod options;
mod printed;
mod rows;
mod saved;
mod shape;
mod spelling;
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

pub enum Reading {
    /// The text gave only lights.
    Lights(Board),
    /// It gave the presses and the goal too.
    Whole(Board),
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Board> {
    let (Reading::Lights(board) | Reading::Whole(board)) = read_with_rules(text, options)?.0;
    Ok(board)
}

/// [`read`], for just what [`print`] writes with its lines joined by `/`. It needs the puzzle.
pub fn read_printed(text: &str, options: &ReadOptions) -> Result<Board> {
    let is_plain = options.puzzle.is_some() && options.lit.is_none();
    match read(text, options) {
        Ok(board) if is_plain && print(&board).replace('\n', "/") == text => Ok(board),
        _ => refuse!(Unsupported, "This is not a board as the engine prints it."),
    }
}

pub fn read_with_rules(text: &str, options: &ReadOptions) -> Result<(Reading, Taken)> {
    if text.len() > limits::TEXT_LENGTH {
        refuse!(TooLarge, "A board's text can have at most {} characters.", limits::TEXT_LENGTH);
    }
    let text = text.trim_start_matches('\u{feff}');
    if is_binary(text) {
        refuse!(BadBoard, "This is not plain text. Copy the cells, or save them as UTF-8 CSV.");
    }
    if text.trim().is_empty() {
        refuse!(BadBoard, "The text is empty. Write rows of 0 and 1, like 010/111/010.");
    }
    let whole = (saved::read(text, options).transpose())
        .or_else(|| flip::read(text).transpose())
        .or_else(|| machine::read(text).transpose());
    let Some(board) = whole.transpose()? else {
        return read_lights(text, options).map(|(board, taken)| (Reading::Lights(board), taken));
    };
    if options.puzzle.as_ref().is_some_and(|wanted| wanted != board.puzzle()) {
        refuse!(BadBoard, "This text brings a size or wiring that is not the puzzle's.");
    }
    Ok((Reading::Whole(board), Taken::default()))
}

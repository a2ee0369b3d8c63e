//! Game IDs of Simon Tatham's Flip: `WIDTHxHEIGHT:WIRING,BOARD`, the last two in hex.

use crate::error::refuse;
use crate::puzzle::hex_bits::{Hex, hex_bits};
use crate::puzzle::sizes::dimensions;
use crate::puzzle::wiring::Wiring;
use crate::puzzle::{Rules, Shape};
use crate::{Board, Puzzle, Result, limits};

const ESCAPES: [(&str, &str); 5] =
    [("%3a", ":"), ("%2c", ","), ("%23", "#"), ("%20", " "), ("×", "x")];

/// `None` if the text holds no game ID. The ID may be part of a link, or stand among words.
pub fn read(text: &str) -> Result<Option<Board>> {
    // The longest wiring that is allowed takes 262,144 digits.
    let text = text[..text.floor_char_boundary(2 * limits::NAME_LENGTH)].to_ascii_lowercase();
    let text = ESCAPES.iter().fold(text, |text, (escape, plain)| text.replace(escape, plain));
    let mut found = None;
    for (at, mark) in text.match_indices([':', '#']) {
        let size = text[..at].rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
        let rest = &text[at + 1..];
        // The letter that Flip's menus add says how the wiring was made, not what it is.
        let Some((columns, rows)) = dimensions(size.trim_end_matches(['c', 'r'])) else { continue };
        if !rest.starts_with(|c: char| c.is_ascii_hexdigit()) {
            continue;
        }
        if mark == ":" {
            let board = game(rows, columns, rest)?;
            if found.get_or_insert_with(|| board.clone()) != &board {
                refuse!(SeveralFlipGames);
            }
        } else if found.is_none() && !rest.trim_end().contains(['\n', ':']) {
            refuse!(FlipSeed);
        }
    }
    Ok(found)
}

fn game(rows: usize, columns: usize, text: &str) -> Result<Board> {
    let Some((wiring, rest)) = text.split_once(',') else {
        refuse!(FlipCutShort);
    };
    // Mail and chat wrap long lines, and a spreadsheet adds quotes.
    let is_gap = |c: char| c.is_whitespace() || c == '"' || c == '>';
    let wiring = Wiring::from_hex(rows, columns, &wiring.replace(is_gap, ""))?;
    let puzzle = Puzzle::new(Rules::of(Shape::wired(wiring)))?;
    let mut hex = String::new();
    for piece in rest.split(is_gap) {
        let end = piece.find(|c: char| !c.is_ascii_alphanumeric());
        hex += &piece[..end.unwrap_or(piece.len())];
        if end.is_some() || 4 * hex.len() >= puzzle.lights() {
            break;
        }
    }
    let cells = hex_bits(&hex, puzzle.lights(), Hex::Board)?;
    Board::new(puzzle, cells)
}

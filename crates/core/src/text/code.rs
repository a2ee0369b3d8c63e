//! Finds the list in a program's code.

use super::spelling::has_prose;
use crate::Result;
use crate::error::refuse;

/// The rows of such code are not the rows that it shows.
const REARRANGERS: [&str; 7] = ["reshape", "nrow", "ncol", "cbind", "ranspose", "].T", ").T"];

/// Cuts the code from around `board = np.array([[…]], dtype=int)`.
pub fn list_in(line: &str) -> Result<&str> {
    if !has_letter(line) {
        return Ok(line);
    }
    if line.contains(['(', '[']) && REARRANGERS.iter().any(|code| line.contains(code)) {
        refuse!(CodeRearranges);
    }
    let line = match line.rsplit_once("]") {
        Some((list, after)) if list.ends_with(']') && has_prose(after) => &line[..list.len() + 1],
        _ => line,
    };
    // Brackets before `=` give a size or an index, as in `int board[3][3] =`.
    let assigned = line.find("=").or(line.find(" <- ")).filter(|&at| has_letter(&line[..at]));
    let from = assigned.unwrap_or(0);
    for opener in ["[[", "{", "[", "(", "\"", "'"] {
        let Some(at) = line[from..].find(opener) else { continue };
        let (before, list) = line.split_at(from + at);
        let is_named =
            has_prose(before) && (opener == "[[" || opener == "[" && !before.contains(','));
        let is_type = opener == "{" && before.trim_end().ends_with(']');
        if is_named || assigned.is_some() && (is_type || !before[from..].contains(['[', ','])) {
            return Ok(list);
        }
    }
    Ok(line)
}

fn has_letter(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_alphabetic())
}

/// Joins a row that is spread over several lines. That is an innermost list within another.
/// No character moves.
pub fn with_whole_rows(text: &str) -> String {
    if !text.contains('[') && !text.contains('{') {
        return text.into();
    }
    // The one list of `{"board": [ … ]}` is the board.
    let has_one_list = text.matches('[').count() == 1;
    let (mut joined, mut depth) = (String::new(), 0);
    for piece in text.split_inclusive(['[', '{', ']', '}']) {
        let closes = piece.ends_with([']', '}']);
        let is_row = closes && depth > 1 && joined.ends_with(['[', '{']);
        if is_row && !has_one_list && !piece.contains('"') {
            joined += &piece.replace("\n", " ");
        } else {
            joined += piece;
        }
        depth += if closes { -1 } else { 1 };
    }
    joined
}

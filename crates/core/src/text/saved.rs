//! A saved board: `puzzle: NAME`, perhaps `goal: ROWS`, and then the rows.

use super::lights::read_lights;
use super::options::ReadOptions;
use crate::{Board, Puzzle, Result};

/// `None` if the first line names no puzzle, or is just a title that gives a size.
pub fn read(text: &str, options: &ReadOptions) -> Result<Option<Board>> {
    let Some((name, rest)) = field(text, "puzzle:") else { return Ok(None) };
    let Ok(puzzle) = Puzzle::named(name) else { return Ok(None) };
    let (goal, rows) = field(rest, "goal:").map_or((None, rest), |(goal, rows)| (Some(goal), rows));
    let may_be_a_title = goal.is_none() && puzzle.plain_grid().is_some();
    let is_unwanted = options.puzzle.as_ref().is_some_and(|wanted| *wanted != puzzle);
    if may_be_a_title && (is_unwanted || !text.trim_start().starts_with('p')) {
        return Ok(None);
    }
    let options = ReadOptions { puzzle: Some(puzzle), like: None, lit: options.lit };
    let read = |text| read_lights(text, &options).map(|(board, _)| board);
    match (read(rows), goal) {
        (Err(_), _) if may_be_a_title => Ok(None),
        (board, None) => board.map(Some),
        (board, Some(goal)) => board?.with_goal(read(goal)?.cells().to_vec()).map(Some),
    }
}

/// The rest of the first line, if that starts with the key, and the lines after it.
fn field<'a>(text: &'a str, key: &str) -> Option<(&'a str, &'a str)> {
    let (start, rest) = text.trim_start().split_at_checked(key.len())?;
    let rest = start.eq_ignore_ascii_case(key).then_some(rest)?;
    let (value, rest) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
    Some((value.trim(), rest))
}

//! Finds a first or last line that fits the board, but may be no part of it.

use super::cells::Line;
use crate::Puzzle;
use crate::puzzle::Shape;

/// What a caption is ruled off with. Dots next to one are dark lights.
const RULES: &str = "-=_~";

pub struct Stray {
    pub at: usize,
    /// Whether only its place tells it from the rows.
    is_like_a_row: bool,
}

/// Among the lines that are left when the captions are gone, whose ends may have met one.
pub fn find(lines: &[Line], meets_caption: [bool; 2]) -> Vec<Stray> {
    let [_, second, .., last] = lines else { return Vec::new() };
    let end = lines.len() - 1;
    let is_block = lines[2..end].iter().all(|line| !line.follows_empty_line)
        && (end > 2 || !(second.follows_empty_line && last.follows_empty_line));
    let stray = |at: usize, has_gap: bool, meets_caption: bool| {
        let is_rule = meets_caption && lines[at].is_stroke() && RULES.contains(lines[at].cells[0]);
        // An empty line in a CSV file or in code means nothing.
        let is_apart = has_gap && is_block && lines[at].delimiter.is_none();
        let is_unspaced = lines[at].is_ruled() && second.words > 1;
        let is_like_a_row = !(lines[at].is_stroke() && (is_apart || is_unspaced));
        (is_apart || is_rule || !is_like_a_row).then_some(Stray { at, is_like_a_row })
    };
    let ends = [
        stray(0, second.follows_empty_line, meets_caption[0]),
        stray(end, last.follows_empty_line, meets_caption[1]),
    ];
    ends.into_iter().flatten().collect()
}

impl Stray {
    /// Whether the puzzle that it helps to make shows that it is a row.
    pub fn belongs_to(&self, puzzle: &Puzzle) -> bool {
        match puzzle.shape() {
            Shape::Grid(grid) => self.is_like_a_row && grid.rows == grid.columns,
            _ => true,
        }
    }
}

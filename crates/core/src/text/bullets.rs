//! Tells the bullets of a list from lights, which `-` and `*` may also be.

use super::spelling::{has_prose, is_punctuation, words};
use crate::Result;
use crate::error::refuse;

const BULLETS: [char; 3] = ['-', '*', '•'];

pub fn remove(line: &str, sure_bullet: Option<char>) -> &str {
    let Some((bullet, item)) = list_item(line) else { return line };
    if sure_bullet == Some(bullet) || is_enclosed(item) { item } else { line }
}

/// The bullet that starts every row of digits, and is nowhere else.
pub fn before_digits(text: &str) -> Result<Option<char>> {
    let rows = text.lines().filter(|line| list_item(line).is_some() || is_row_like(line));
    let Some(items) = rows.map(list_item).collect::<Option<Vec<_>>>() else { return Ok(None) };
    let Some(&(bullet, first)) = items.first() else { return Ok(None) };
    let has = |symbol: char| items.iter().any(|(_, item)| item.contains(symbol));
    if has(bullet) || is_enclosed(first) || !first.contains(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    if bullet == '-' && !has('0') || bullet == '*' && !('1'..='8').any(has) {
        refuse!(BulletOrLight, symbol = bullet);
    }
    Ok(Some(bullet))
}

fn list_item(line: &str) -> Option<(char, &str)> {
    let line = line.trim_start();
    Some((line.chars().next()?, line.strip_prefix(BULLETS)?.strip_prefix(' ')?))
}

fn is_row_like(line: &str) -> bool {
    words(line).nth(1).is_some() && !has_prose(line)
}

/// Such a row takes in no light that stands apart from it.
fn is_enclosed(row: &str) -> bool {
    let is_packed = !row.trim().contains(is_punctuation) && row.trim().chars().nth(1).is_some();
    is_packed || row.starts_with(['[', '(', '"', '\''])
}

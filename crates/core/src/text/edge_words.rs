//! The labels on a line of an edge list, and what joins them.

use crate::Result;
use crate::error::{excerpt, refuse};

pub const JOINS: [char; 3] = ['-', '<', '>'];

/// A stray word could be a title, a weight or a node.
pub fn unclear<T>(text: &str) -> Result<T> {
    let text = excerpt(text.trim());
    refuse!(NotJustEdges, text)
}

pub fn labels(text: &str) -> Vec<&str> {
    let is_punctuation = |c: char| c.is_whitespace() || ",;|()[]{}<>-\"'\u{feff}".contains(c);
    text.split(is_punctuation).filter(|label| !label.is_empty()).collect()
}

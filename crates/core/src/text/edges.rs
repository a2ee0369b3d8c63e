//! Edge lists as people write them: `a-b, b-c`, a pair to a line, or `[(0, 1), (1, 2)]`.

use crate::error::{quoted, refuse};
use crate::puzzle::Shape;
use crate::puzzle::graph::Graph;
use crate::{Puzzle, Result, limits};

/// The two-state puzzle on a graph.
pub fn read_graph(text: &str) -> Result<Puzzle> {
    if text.len() > limits::NAME_LENGTH {
        refuse!(TooLarge, "An edge list can have at most {} characters.", limits::NAME_LENGTH);
    }
    if text.contains(['>', '<', '→']) {
        refuse!(BadPuzzle, "Edges have no direction here. Write a-b, with no arrow.");
    }
    let text = text.to_lowercase().replace(['–', '—'], "-");
    let mut chains = Vec::new();
    for group in text.split(['\n', '\r', ';', ')', ']', '}']) {
        if group.contains('-') {
            chains.extend(group.split(',').flat_map(dashed_chains));
        } else if labels(group).len() <= 2 {
            chains.push(labels(group));
        } else if group.split(',').all(|pair| [0, 2].contains(&labels(pair).len())) {
            chains.extend(group.split(',').map(labels));
        } else {
            refuse!(Ambiguous, "{} is not a pair. Write each edge like a-b.", quoted(group.trim()));
        }
    }
    Puzzle::new(Shape::Graph(Graph::from_chains(&chains)?), 2)
}

fn labels(text: &str) -> Vec<&str> {
    let is_punctuation = |c: char| c.is_whitespace() || ",([{\"'\u{feff}".contains(c);
    text.split(is_punctuation).filter(|label| !label.is_empty()).collect()
}

/// A dash joins the labels on either side of it, and a space alone starts a new chain.
fn dashed_chains(text: &str) -> Vec<Vec<&str>> {
    let mut chains: Vec<Vec<&str>> = Vec::new();
    for part in text.split('-') {
        for (place, label) in labels(part).into_iter().enumerate() {
            match chains.last_mut() {
                Some(chain) if place == 0 => chain.push(label),
                _ => chains.push(vec![label]),
            }
        }
    }
    chains
}

//! Edge lists as people write them: `a-b, b->c`, a pair to a line, or `[(0, 1), (1, 2)]`.

use super::adjacency;
use super::binary::is_binary;
use super::edge_headings;
use super::edge_words::{JOINS, labels, unclear};
use super::spelling::{with_plain_digits, without_direction_marks};
use crate::error::refuse;
use crate::puzzle::graph::{Graph, Link};
use crate::puzzle::{Rules, Shape};
use crate::{Puzzle, Result, limits};

const OTHER_JOINS: [(&str, &str); 8] = [
    ("–", "-"),
    ("—", "-"),
    ("－", "-"),
    ("＞", ">"),
    ("→", "->"),
    ("←", "<-"),
    ("↔", "-"),
    ("\r", "\n"),
];

/// The two-state puzzle on a graph, from edges such as `a-b, b-c` or from an adjacency matrix.
pub fn read_graph(text: &str) -> Result<Puzzle> {
    if text.len() > limits::NAME_LENGTH {
        refuse!(EdgeListLength, most = limits::NAME_LENGTH);
    }
    if is_binary(text) {
        refuse!(EdgesNotText);
    }
    let text = with_plain_digits(&without_direction_marks(text)).to_lowercase();
    let text = OTHER_JOINS.iter().fold(text, |text, (old, new)| text.replace(old, new));
    let lines: Vec<&str> =
        text.lines().map(without_comment).filter(|line| !line.is_empty()).collect();
    let graph = match adjacency::read(&lines.join("\n"))? {
        Some(graph) => graph,
        None => Graph::from_links(&links(lines)?)?,
    };
    Puzzle::new(Rules::of(Shape::Graph(graph)))
}

fn without_comment(mut line: &str) -> &str {
    for mark in ["#", "//", "%", "```"] {
        line = line.split_once(mark).map_or(line, |(before, _)| before);
    }
    if line.contains(char::is_alphanumeric) { line.trim() } else { "" }
}

fn links(mut lines: Vec<&str>) -> Result<Vec<Link<'_>>> {
    edge_headings::remove(&mut lines)?;
    let has_joins = lines.iter().any(|line| line.contains(JOINS));
    let mut links = Vec::new();
    for group in lines.into_iter().flat_map(|line| without_name(line).split([')', ']', '}'])) {
        let is_pair = !has_joins && labels(group).len() <= 2;
        for item in group.split(|c| !is_pair && matches!(c, ',' | ';')) {
            match labels(item)[..] {
                _ if item.contains(JOINS) => match chains(item) {
                    Some(chains) => links.extend(chains),
                    None => return unclear(group),
                },
                [] => {}
                [lone] if has_joins || is_pair => links.push(Link::Lone(lone)),
                [one, other] if !has_joins => links.push(Link::Both(one, other)),
                _ => return unclear(group),
            }
        }
    }
    Ok(links)
}

/// Cuts the start from `Edges: a-b` and `e = [(0, 1)]`.
fn without_name(line: &str) -> &str {
    let Some((name, list)) = line.split_once(['=', ':']) else { return line };
    let is_assigned = line.contains('=') && list.trim_start().starts_with(['[', '{']);
    if is_assigned || name.trim().ends_with("edges") || name == "graph" { list } else { line }
}

/// A dash or an arrow joins the labels beside it, and a space alone starts a new chain. `None` if
/// a label is joined to nothing, or an arrow leads nowhere.
fn chains(text: &str) -> Option<Vec<Link<'_>>> {
    let (mut links, mut rest) = (Vec::new(), text);
    let (mut last, mut is_joined) = (None, true);
    for label in labels(text) {
        let (gap, after) = rest.split_once(label)?;
        match last.filter(|_| gap.contains(JOINS)) {
            Some(last) => {
                links.push(match (gap.contains('<'), gap.contains('>')) {
                    (false, true) => Link::OneWay(last, label),
                    (true, false) => Link::OneWay(label, last),
                    _ => Link::Both(last, label),
                });
                is_joined = true;
            }
            None if is_joined => is_joined = false,
            None => return None,
        }
        (last, rest) = (Some(label), after);
    }
    (is_joined && !rest.contains(JOINS)).then_some(links)
}

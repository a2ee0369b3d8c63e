//! Sets aside the title, size line and header of an edge list.

use super::edge_words::{JOINS, labels, unclear};
use crate::Result;
use crate::error::{excerpt, refuse};
use crate::sorting::sorted;

/// Words that head a list or its columns, perhaps with a number or a letter after them.
const HEADINGS: &str =
    "source target from to src dst start end node nodes vertex edge edges list graph digraph";

pub fn remove(lines: &mut Vec<&str>) -> Result<()> {
    // There may be a title, then a size, then a header.
    for _ in 0..3 {
        if lines.len() > 1 && is_heading(lines[0], &lines[1..])? {
            lines.remove(0);
        }
    }
    // A footer would become a node, as would the `0 0` that ends a contest's list.
    if let [others @ .., last] = &lines[..]
        && !last.contains(JOINS)
        && let nodes = labels_of(others)
        && (is_of_another_kind(last, &nodes)
            || labels(last) == ["0", "0"] && !others.is_empty() && !nodes.contains(&"0"))
    {
        return unclear(last);
    }
    Ok(())
}

/// Whether the first line is a title, a header or a size line. It is an error if that is not clear.
fn is_heading(line: &str, below: &[&str]) -> Result<bool> {
    let (words, nodes) = (labels(line), labels_of(below));
    let has_joins = below.iter().any(|line| line.contains(JOINS));
    if line.starts_with(['(', '[', '{']) || line.contains(['=', '[', '{']) || line.ends_with(':') {
        return Ok(line.ends_with([':', '[', '{']) && !line.contains(['(', ',']));
    }
    if !line.contains(JOINS) && words.iter().all(|word| is_number(word)) {
        return is_size_line(line, below, has_joins);
    }
    let has_node = words.iter().any(|word| nodes.binary_search(word).is_ok());
    let is_stray = is_of_another_kind(line, &nodes);
    let has_long_word = words.iter().any(|word| word.chars().count() > 1);
    if line.contains(JOINS) || has_node {
        return if is_stray && !has_node { unclear(line) } else { Ok(false) };
    }
    let is_heading_word = |word: &&str| {
        let stem = word.split(|c: char| c == '_' || c.is_ascii_digit()).next();
        HEADINGS.split(' ').any(|heading| Some(heading) == stem)
    };
    let is_phrase = has_long_word
        && !line.contains([',', ';'])
        && words.len() > if has_joins { 1 } else { 2 }
        && (has_joins || !words.iter().any(|word| is_number(word)));
    let heads_numbers = !has_joins && words.len() > 1 && nodes.iter().all(|node| is_number(node));
    if is_phrase || heads_numbers || words.iter().all(is_heading_word) {
        return Ok(true);
    }
    // An edge that meets no other, where the others do meet, may be a header.
    let is_lone_edge = !has_joins && has_long_word && nodes.len() < 2 * below.len();
    if is_stray || is_lone_edge || words == ["u", "v"] { unclear(line) } else { Ok(false) }
}

/// `4` or `4 3` counts the nodes and the edges, but `4 3` could also be an edge.
fn is_size_line(line: &str, below: &[&str], has_joins: bool) -> Result<bool> {
    let (words, nodes) = (labels(line), labels_of(below));
    let numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let is_new = words.first().is_some_and(|first| !nodes.contains(first));
    let is_doubtful = match numbers[..] {
        [count] if count == nodes.len() && !has_joins => return Ok(true),
        [count] => is_new && [below.len(), below.len() - 1, nodes.len()].contains(&count),
        [count, edges] if edges == below.len() && count >= nodes.len() => {
            let is_repeated =
                below.iter().any(|edge| words.iter().all(|word| labels(edge).contains(word)));
            if count == nodes.len()
                && (has_joins || is_repeated || words.iter().any(|word| !nodes.contains(word)))
            {
                return Ok(true);
            }
            nodes.iter().all(|node| node.parse().ok().is_none_or(|node: usize| node <= count))
        }
        _ => false,
    };
    if is_doubtful {
        refuse!(SizeOrEdge, line = excerpt(line));
    }
    Ok(false)
}

/// Whether the line has a word of its own, where every node is a number or a single letter.
fn is_of_another_kind(line: &str, nodes: &[&str]) -> bool {
    let is_short = |label: &&str| is_number(label) || label.chars().count() == 1;
    !nodes.is_empty() && nodes.iter().all(is_short) && !labels(line).iter().all(is_short)
}

fn is_number(label: &str) -> bool {
    label.bytes().all(|byte| byte.is_ascii_digit())
}

/// The different labels, in order.
fn labels_of<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let all: Vec<&str> = lines.iter().flat_map(|line| labels(line)).collect();
    let mut all = sorted(all);
    all.dedup();
    all
}

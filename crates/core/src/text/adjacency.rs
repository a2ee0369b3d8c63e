//! A graph as a square of 0 and 1, with or without labels. A row says what its node leads to.

use super::spelling::{has_prose, is_whole_decimal, words};
use crate::Result;
use crate::error::refuse;
use crate::puzzle::graph::{Graph, Link};

struct Row<'a> {
    text: &'a str,
    entries: Vec<&'a str>,
}

/// `None` if the text does not end in such a square.
pub fn read(text: &str) -> Result<Option<Graph>> {
    let is_one_line = !text.contains('\n');
    let lines = text.split(|c| "\n]}".contains(c) || is_one_line && ";/".contains(c));
    let mut rows: Vec<Row> = lines.map(|text| Row { text, entries: entries(text) }).collect();
    rows.retain(|row| !row.entries.is_empty());
    let Some(width) = rows.last().map(|row| row.entries.len()) else { return Ok(None) };
    let Some(nodes) = [width, width - 1].into_iter().find(|&n| ends_in_square(&rows, n, width))
    else {
        return Ok(None);
    };
    let (mut titles, square) = rows.split_at(rows.len() - nodes);

    let numbers: Vec<String> = (1..=nodes).map(|node| node.to_string()).collect();
    let label = |at: usize| if width > nodes { square[at].entries[0] } else { &numbers[at] };
    let mut labels: Vec<&str> = (0..nodes).map(label).collect();
    if let [others @ .., Row { text, entries: header }] = titles
        && (nodes..=width).contains(&header.len())
        && (text.contains([',', ';', '\t', '|']) || !has_prose(text) || header.ends_with(&labels))
    {
        if width > nodes && !header.ends_with(&labels) {
            refuse!(MatrixLabels);
        }
        (labels, titles) = (header[header.len() - nodes..].to_vec(), others);
    }
    let is_size = |row: &Row| row.entries.iter().all(|&size| size == numbers[nodes - 1]);
    let is_title = |row: &Row| has_prose(row.text) || row.text.contains('=') || is_size(row);
    if !titles.iter().all(is_title) || (1..nodes).any(|at| labels[..at].contains(&labels[at])) {
        refuse!(MatrixNotSquare);
    }
    let mut links = Vec::new();
    for (from, row) in labels.iter().zip(square) {
        links.push(Link::Lone(from));
        for (to, &entry) in labels.iter().zip(&row.entries[width - nodes..]) {
            links.extend((entry == "1").then_some(Link::OneWay(from, to)));
        }
    }
    Graph::from_links(&links).map(Some)
}

fn ends_in_square(rows: &[Row], nodes: usize, width: usize) -> bool {
    let is_bits = |row: &Row| {
        row.entries.len() == width
            && row.entries[width - nodes..].iter().all(|entry| ["0", "1"].contains(entry))
    };
    // Two unlabelled rows of two are two edges.
    (nodes > 2 || nodes == 2 && width == 3 && rows.len() > 2)
        && rows.len() >= nodes
        && rows[rows.len() - nodes..].iter().all(is_bits)
}

fn entries(line: &str) -> Vec<&str> {
    if line.contains(['-', '>', '<']) {
        return vec![line];
    }
    let list = line.rfind(['[', '{']).map_or(line, |at| &line[at..]);
    let mut entries = Vec::new();
    for word in words(list).filter(|word| word.contains(char::is_alphanumeric)) {
        entries.push(if is_whole_decimal(word, b'.') {
            &word[..1]
        } else {
            word.trim_matches(':')
        });
    }
    match entries[..] {
        [bits] if bits.len() > 2 && bits.bytes().all(|bit| b"01".contains(&bit)) => {
            (0..bits.len()).map(|at| &bits[at..=at]).collect()
        }
        _ => entries,
    }
}

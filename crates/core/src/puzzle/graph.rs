//! How a press works on a graph: a node advances itself and the nodes that it leads to.

use super::sizes::{LIT_ONLY, SAME, states_option};
use crate::error::{excerpt, refuse};
use crate::sorting::sorted;
use crate::{Result, limits};

#[derive(Debug, Clone)]
pub struct Graph {
    /// The family's name, such as `cycle6`, or `graph:` and the edges.
    pub name: String,
    pub kind: GraphKind,
    pub labels: Vec<String>,
    /// One-way or not, each with its smaller end first, in order.
    pub edges: Vec<[usize; 2]>,
    reach: Vec<Vec<usize>>,
}

#[derive(Debug, Clone, Copy)]
pub enum GraphKind {
    Path,
    Cycle,
    Petersen,
    Listed,
}

/// Between nodes, by their labels.
#[derive(Debug, Clone, Copy)]
pub enum Link<'a> {
    Lone(&'a str),
    Both(&'a str, &'a str),
    /// Pressing the first advances the second.
    OneWay(&'a str, &'a str),
}

const LABEL_LENGTH: usize = 12;
const JOINS: [char; 2] = ['-', '>'];

impl Link<'_> {
    fn arrows(&self) -> Vec<[String; 2]> {
        let arrows = match *self {
            Self::Lone(node) => vec![[node, node]],
            Self::Both(one, other) => vec![[one, other], [other, one]],
            Self::OneWay(from, to) => vec![[from, to]],
        };
        // The small form of İ is an i and a second dot.
        let tidy = |label: &str| label.to_lowercase().replace("i\u{307}", "i");
        arrows.into_iter().map(|ends| ends.map(tidy)).collect()
    }
}

impl Graph {
    pub fn path(nodes: usize) -> Result<Self> {
        check_node_count(nodes)?;
        let edges = (1..nodes).map(|end| [end - 1, end]);
        Ok(Self::numbered(GraphKind::Path, format!("path{nodes}"), nodes, edges))
    }

    pub fn cycle(nodes: usize) -> Result<Self> {
        check_node_count(nodes)?;
        if nodes < 3 {
            refuse!(RingTooSmall);
        }
        let edges = (0..nodes).map(|node| [node, (node + 1) % nodes]);
        Ok(Self::numbered(GraphKind::Cycle, format!("cycle{nodes}"), nodes, edges))
    }

    /// A pentagon, a pentagram inside it, and five spokes.
    pub fn petersen() -> Self {
        let edges = (0..5).flat_map(|i| [[i, (i + 1) % 5], [5 + i, 5 + (i + 2) % 5], [i, 5 + i]]);
        Self::numbered(GraphKind::Petersen, "petersen".into(), 10, edges)
    }

    /// Nodes are numbered by label, shorter labels first, so that 2 comes before 10.
    pub fn from_links(links: &[Link]) -> Result<Self> {
        let links: Vec<[String; 2]> = links.iter().flat_map(Link::arrows).collect();
        let place = |labels: &[String], label: &String| {
            labels.binary_search_by(|other| (other.len(), other).cmp(&(label.len(), label)))
        };
        let mut labels = Vec::new();
        for label in links.iter().flatten() {
            if let Err(gap) = place(&labels, label) {
                check_label(label)?;
                labels.insert(gap, label.clone());
                check_node_count(labels.len())?;
            }
        }
        check_node_count(labels.len())?;

        let node = |label: &String| place(&labels, label).expect("every label was listed");
        let arrows: Vec<[usize; 2]> = links.iter().map(|ends| ends.each_ref().map(node)).collect();
        let mut graph = Self::new(labels, arrows.into_iter());
        if graph.edges.len() > limits::GRAPH_EDGES {
            refuse!(GraphEdges, most = limits::GRAPH_EDGES);
        }
        graph.name = format!("graph:{}", graph.written_edges());
        Ok(graph)
    }

    /// Chains such as `a-b>c`, with commas between. A chain of one is a lone node.
    pub fn from_name(chains: &str) -> Result<Self> {
        let mut links = Vec::new();
        for chain in chains.split(',') {
            let labels: Vec<&str> = chain.split(JOINS).map(str::trim).collect();
            links.push(Link::Lone(labels[0]));
            for (ends, join) in labels.windows(2).zip(chain.matches(JOINS)) {
                links.push(if join == ">" {
                    Link::OneWay(ends[0], ends[1])
                } else {
                    Link::Both(ends[0], ends[1])
                });
            }
        }
        Self::from_links(&links)
    }

    /// The chains without a last `-word`, if that is an option and not a node. It is a node if it
    /// ends the only chain's first edge, or an edge that meets another chain.
    pub fn before_option<'a>(chains: &'a str, word: &str) -> Option<&'a str> {
        let before = chains.strip_suffix(word)?.strip_suffix('-')?;
        let (others, last) = before.rsplit_once(',').unwrap_or(("", before));
        let mut labels = others.split(',').flat_map(|chain| chain.split(JOINS)).map(str::trim);
        let meets_another = labels.any(|label| label == last.trim() || label == word);
        (last.contains(JOINS) || !others.is_empty() && !meets_another).then_some(before)
    }

    fn written_edges(&self) -> String {
        let label = |node: usize| &self.labels[node];
        let edge = |&[a, b]: &[usize; 2]| match (self.leads(a, b), self.leads(b, a)) {
            (true, true) => format!("{}-{}", label(a), label(b)),
            (true, false) => format!("{}>{}", label(a), label(b)),
            _ => format!("{}>{}", label(b), label(a)),
        };
        let mut is_lone = vec![true; self.labels.len()];
        self.edges.as_flattened().iter().for_each(|&node| is_lone[node] = false);
        let lone = (0..is_lone.len()).filter(|&node| is_lone[node]).map(|node| label(node).clone());
        let mut items: Vec<String> = self.edges.iter().map(edge).chain(lone).collect();
        let ends_in_option = |items: &[String]| {
            [SAME, LIT_ONLY]
                .iter()
                .any(|word| Self::before_option(&items.join(","), word).is_some())
        };
        // A last edge that would read as an option is written the other way round.
        if let Some(&[a, b]) = self.edges.last()
            && ends_in_option(&items)
        {
            items[self.edges.len() - 1] = format!("{}-{}", label(b), label(a));
            // If both of its ends are such words, it changes places with the first edge.
            if ends_in_option(&items) {
                items.swap(0, self.edges.len() - 1);
            }
        }
        items.join(",")
    }

    /// Whether pressing one node advances the other.
    pub fn leads(&self, from: usize, to: usize) -> bool {
        self.reach[from].binary_search(&to).is_ok()
    }

    pub fn reach(&self, button: usize) -> &[usize] {
        &self.reach[button]
    }

    fn numbered(
        kind: GraphKind,
        name: String,
        nodes: usize,
        edges: impl Iterator<Item = [usize; 2]>,
    ) -> Self {
        let labels = (1..=nodes).map(|node| node.to_string()).collect();
        Self { name, kind, ..Self::new(labels, edges.flat_map(|[a, b]| [[a, b], [b, a]])) }
    }

    fn new(labels: Vec<String>, arrows: impl Iterator<Item = [usize; 2]>) -> Self {
        // A loop or a repeated edge adds nothing: a light reached twice still advances once.
        let mut reach: Vec<Vec<usize>> = (0..labels.len()).map(|node| vec![node]).collect();
        for [from, to] in arrows {
            if let Err(gap) = reach[from].binary_search(&to) {
                reach[from].insert(gap, to);
            }
        }
        let mut edges = Vec::new();
        for (node, lights) in reach.iter().enumerate() {
            let others = lights.iter().filter(|&&other| other != node);
            edges.extend(others.map(|&other| [node.min(other), node.max(other)]));
        }
        let mut edges = sorted(edges);
        edges.dedup();
        Self { name: String::new(), kind: GraphKind::Listed, labels, edges, reach }
    }
}

fn check_node_count(nodes: usize) -> Result<()> {
    match nodes {
        0 => refuse!(GraphEmpty),
        1..=limits::CUSTOM_LIGHTS => Ok(()),
        _ => refuse!(GraphNodes, most = limits::CUSTOM_LIGHTS),
    }
}

fn check_label(label: &str) -> Result<()> {
    // Many scripts write accents and vowels as marks, which all lie in this range.
    let is_mark = |c: char| ('\u{300}'..'\u{2000}').contains(&c) && !c.is_whitespace();
    let is_word = label.chars().all(|c| c.is_alphanumeric() || c == '_' || is_mark(c));
    if !is_word || !(1..=LABEL_LENGTH).contains(&label.chars().count()) {
        let label = excerpt(label);
        refuse!(BadNodeName, label, most = LABEL_LENGTH);
    }
    if states_option(label).is_some() {
        refuse!(NodeNameIsStates, label = excerpt(label));
    }
    Ok(())
}

//! Puzzle names: forgiving on the way in, canonical on the way out.

use super::cube::Cube;
use super::floor::Floor;
use super::graph::Graph;
use super::grid::{Grid, Moves};
use super::hex_bits::{Hex, hex_bits, in_hex};
use super::hexagon::Hexagon;
use super::lists::Lists;
use super::rules::{Rules, checked_states};
use super::shape::Shape;
use super::sizes::{LIT_ONLY, SAME, dimensions, number, states_option};
use super::wiring::Wiring;
use crate::error::{Why, excerpt, refuse};
use crate::{Result, limits};

pub fn parse(name: &str) -> Result<Rules> {
    if name.len() > limits::NAME_LENGTH {
        refuse!(NameLength, most = limits::NAME_LENGTH);
    }
    let tidy = name.to_lowercase().replace('×', "x");
    let mut parts: Vec<&str> = tidy.split('-').map(str::trim).collect();
    let is_graph = parts[0].starts_with("graph:");

    // Among a graph's edges, a word could be a node. After another option it cannot.
    let is_option =
        |part: &&str| states_option(part).is_some() || Lists::from_option(part).is_some();
    let edges_end =
        if is_graph { parts.iter().position(is_option).unwrap_or(parts.len()) } else { 1 };
    let mut take_word = |word: &str, twice| {
        take(&mut parts, edges_end, twice, |part| (part == word).then_some(()))
            .map(|it| it.is_some())
    };
    let (mut same, mut lit_only) =
        (take_word(SAME, Why::SameTwice)?, take_word(LIT_ONLY, Why::LitOnlyTwice)?);
    let states = take(&mut parts, 1, Why::StatesTwice, states_option)?;
    let lists = take(&mut parts, 1, Why::ButtonsTwice, Lists::from_option)?.transpose()?;

    let shape = match parts.join("-").strip_prefix("graph:") {
        Some(mut edges) => {
            // The two words may come in either order.
            for word in [SAME, LIT_ONLY, SAME] {
                let is_set = if word == SAME { &mut same } else { &mut lit_only };
                if let Some(before) = Graph::before_option(edges, word).filter(|_| !*is_set) {
                    (edges, *is_set) = (before, true);
                }
            }
            Shape::Graph(Graph::from_name(edges)?)
        }
        None => parts[1..].iter().try_fold(base_shape(parts[0], name)?, with_option)?,
    };
    if lists.is_some() && parts.len() > 1 && !is_graph {
        refuse!(OwnPressesOption, option = excerpt(parts[1]));
    }
    Ok(Rules { shape, lists, states: checked_states(states.unwrap_or(2))?, same, lit_only })
}

pub fn canonical(Rules { shape, lists, states, same, lit_only }: &Rules) -> String {
    let mut parts = vec![match shape {
        Shape::Grid(grid) => format!("{}x{}", grid.rows, grid.columns),
        Shape::Floor(floor) => {
            let Grid { rows, columns, .. } = floor.grid;
            let tiles = (0..rows * columns).map(|tile| floor.light_on(tile).is_some());
            format!("shape{rows}x{columns}:{}", in_hex(&tiles.collect::<Vec<_>>()))
        }
        Shape::Hexagon(hexagon) => format!("hex{}", hexagon.side),
        Shape::Cube(Cube::CLASSIC) => "cube".into(),
        Shape::Cube(cube) => format!("cube{}", cube.size),
        Shape::Graph(graph) => graph.name.clone(),
        Shape::Wiring(wiring) => wiring.name.clone(),
    }];
    if let Some(Grid { torus, moves, .. }) = shape.frame() {
        parts.extend(torus.then(|| "torus".into()));
        parts.extend((moves != Moves::Cross).then(|| moves.name().into()));
    }
    parts.extend(lists.as_ref().map(Lists::option));
    // No puzzle has both.
    if let Some(word) = same.then_some(SAME).or(lit_only.then_some(LIT_ONLY)) {
        let could_be_a_node =
            |edges| Graph::before_option(&format!("{edges}-{word}"), word).is_none();
        if lists.is_none() && parts[0].strip_prefix("graph:").is_some_and(could_be_a_node) {
            return format!("{}-mod{states}-{word}", parts[0]);
        }
        parts.push(word.into());
    }
    parts.extend((*states != 2).then(|| format!("mod{states}")));
    parts.join("-")
}

/// Takes out the one part, from `first` on, that is this option.
fn take<T>(
    parts: &mut Vec<&str>,
    first: usize,
    twice: Why,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>> {
    let mut found: Vec<(usize, T)> =
        (first..parts.len()).filter_map(|place| Some((place, read(parts[place])?))).collect();
    if found.len() > 1 {
        return Err(twice.error());
    }
    Ok(found.pop().map(|(place, option)| {
        parts.remove(place);
        option
    }))
}

fn base_shape(base: &str, name: &str) -> Result<Shape> {
    let sized = |family: &str| base.strip_prefix(family).and_then(number);
    let with_bits = |family: &str| {
        let (size, hex) = base.strip_prefix(family)?.split_once(':')?;
        Some((dimensions(size)?, hex))
    };
    Ok(if let Some((rows, columns)) = dimensions(base) {
        Shape::Grid(Grid::plain(rows, columns))
    } else if base == "cube" {
        Shape::Cube(Cube::CLASSIC)
    } else if let Some(size) = sized("cube").filter(|&size| size >= 2) {
        Shape::Cube(Cube { size })
    } else if let Some(side) = sized("hex").filter(|&side| side >= 1) {
        Shape::Hexagon(Hexagon { side })
    } else if base == "merlin" {
        Shape::Wiring(Wiring::merlin())
    } else if base == "petersen" {
        Shape::Graph(Graph::petersen())
    } else if let Some(nodes) = sized("path") {
        Shape::Graph(Graph::path(nodes)?)
    } else if let Some(nodes) = sized("cycle") {
        Shape::Graph(Graph::cycle(nodes)?)
    } else if let Some(((rows, columns), hex)) = with_bits("wiring") {
        Shape::wired(Wiring::from_hex(rows, columns, hex)?)
    } else if let Some(((rows, columns), hex)) = with_bits("shape") {
        let grid = Grid::plain(rows, columns);
        Floor::check_area(grid)?;
        Shape::tiled(grid, &hex_bits(hex, rows * columns, Hex::Shape)?)?
    } else {
        let name = excerpt(name);
        refuse!(UnknownPuzzle, name);
    })
}

fn with_option(shape: Shape, option: &&str) -> Result<Shape> {
    let shown = excerpt(option);
    let moves = option.parse().ok().filter(|&moves| moves != Moves::Cross);
    if moves.is_none() && *option != "torus" {
        refuse!(UnknownOption, option = shown);
    }
    let (Shape::Grid(grid) | Shape::Floor(Floor { grid, .. })) = shape else {
        refuse!(OptionNeedsGrid, option = shown);
    };
    let changed = match (moves, grid.torus, grid.moves) {
        (None, false, moves) => shape.with_moves(moves, true),
        (Some(moves), torus, Moves::Cross) => shape.with_moves(moves, torus),
        _ => None,
    };
    changed.ok_or_else(|| Why::GridOptionTwice.error())
}

//! What a puzzle's name says, for programs that must word it or offer it in a form.

use lights_out_core::internals::{Floor, GraphKind, Grid, Shape};
use lights_out_core::{Moves, Puzzle};

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "lowercase"))]
pub enum Family {
    Grid {
        rows: usize,
        columns: usize,
        moves: Moves,
        torus: bool,
        holes: usize,
    },
    Hexagon {
        side: usize,
    },
    Cube {
        size: usize,
    },
    Merlin {
        rows: usize,
        columns: usize,
    },
    Wiring {
        rows: usize,
        columns: usize,
    },
    Path,
    Cycle,
    Petersen,
    /// The edges are as [`read_graph`](lights_out_core::read_graph) takes them.
    Graph {
        edges: String,
    },
}

impl Family {
    pub fn of(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        match shape {
            Shape::Grid(grid) | Shape::Floor(Floor { grid, .. }) => {
                let &Grid { rows, columns, torus, moves } = grid;
                Self::Grid { rows, columns, moves, torus, holes: rows * columns - shape.lights() }
            }
            Shape::Hexagon(hexagon) => Self::Hexagon { side: hexagon.side },
            Shape::Cube(cube) => Self::Cube { size: cube.size },
            Shape::Wiring(wiring) if wiring.goal().is_some() => {
                Self::Merlin { rows: wiring.rows, columns: wiring.columns }
            }
            Shape::Wiring(wiring) => Self::Wiring { rows: wiring.rows, columns: wiring.columns },
            Shape::Graph(graph) => match graph.kind {
                GraphKind::Path => Self::Path,
                GraphKind::Cycle => Self::Cycle,
                GraphKind::Petersen => Self::Petersen,
                GraphKind::Listed => Self::Graph { edges: graph.name.replacen("graph:", "", 1) },
            },
        }
    }
}

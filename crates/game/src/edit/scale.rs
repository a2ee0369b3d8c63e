//! The shapes that one number sizes: a hexagon, a cube, a path and a ring.

use lights_out_core::internals::{Cube, Graph, GraphKind, Hexagon, Shape, refuse};
use lights_out_core::{Puzzle, Result};

/// That number, and how far an editor can take it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Scale {
    pub size: usize,
    pub least: usize,
    pub most: usize,
}

impl Scale {
    /// The puzzle's size, if one number gives that.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let shape = puzzle.shape();
        let (size, least) = match shape {
            Shape::Hexagon(hexagon) => (hexagon.side, 2),
            Shape::Cube(cube) => (cube.size, 2),
            Shape::Graph(Graph { kind: GraphKind::Path, .. }) => (shape.lights(), 1),
            Shape::Graph(Graph { kind: GraphKind::Cycle, .. }) => (shape.lights(), 3),
            _ => return None,
        };
        Some(Self { size, least, most: shape.largest_size(false) })
    }
}

pub fn scaled_to(puzzle: &Puzzle, size: usize) -> Result<Shape> {
    let Some(Scale { least, most, .. }) = Scale::of(puzzle) else {
        refuse!(ShapeHasNoSize);
    };
    if !(least..=most).contains(&size) {
        refuse!(ShapeSize, least, most);
    }
    Ok(match puzzle.shape() {
        Shape::Hexagon(_) => Shape::Hexagon(Hexagon { side: size }),
        Shape::Cube(_) => Shape::Cube(Cube { size }),
        Shape::Graph(Graph { kind: GraphKind::Path, .. }) => Shape::Graph(Graph::path(size)?),
        _ => Shape::Graph(Graph::cycle(size)?),
    })
}

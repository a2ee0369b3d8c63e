//! The shapes that one number sizes: a hexagon, a cube, a path and a ring.

use super::cube::Cube;
use super::graph::{Graph, GraphKind};
use super::hexagon::Hexagon;
use super::shape::Shape;
use crate::Result;
use crate::error::refuse;

/// That number, and how far an editor can take it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Scale {
    pub size: usize,
    pub least: usize,
    pub most: usize,
}

impl Shape {
    pub fn scale(&self) -> Option<Scale> {
        let (size, least) = match self {
            Self::Hexagon(hexagon) => (hexagon.side, 2),
            Self::Cube(cube) => (cube.size, 2),
            Self::Graph(Graph { kind: GraphKind::Path, .. }) => (self.lights(), 1),
            Self::Graph(Graph { kind: GraphKind::Cycle, .. }) => (self.lights(), 3),
            _ => return None,
        };
        Some(Scale { size, least, most: self.largest_size(false) })
    }

    pub fn scaled_to(&self, size: usize) -> Result<Self> {
        let Some(Scale { least, most, .. }) = self.scale() else {
            refuse!(ShapeHasNoSize);
        };
        if !(least..=most).contains(&size) {
            refuse!(ShapeSize, least, most);
        }
        Ok(match self {
            Self::Hexagon(_) => Self::Hexagon(Hexagon { side: size }),
            Self::Cube(_) => Self::Cube(Cube { size }),
            Self::Graph(Graph { kind: GraphKind::Path, .. }) => Self::Graph(Graph::path(size)?),
            _ => Self::Graph(Graph::cycle(size)?),
        })
    }
}

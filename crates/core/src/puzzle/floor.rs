//! A grid with holes. A hole is left out of a move, and does not block it.

use super::grid::Grid;
use crate::error::refuse;
use crate::{Result, limits};

#[derive(Debug, Clone)]
pub struct Floor {
    pub grid: Grid,
    /// Each light's number on the whole grid, in order.
    tiles: Vec<usize>,
}

impl Floor {
    /// `has_light` has an entry for each tile of the grid.
    pub fn new(grid: Grid, has_light: &[u8]) -> Result<Self> {
        Self::check_area(grid)?;
        let tiles: Vec<usize> = (0..has_light.len()).filter(|&tile| has_light[tile] > 0).collect();
        if tiles.is_empty() {
            refuse!(NoLights);
        }
        Ok(Self { grid, tiles })
    }

    pub fn check_area(grid: Grid) -> Result<()> {
        if grid.rows * grid.columns > limits::FLOOR_TILES {
            refuse!(HolesPlaces, most = limits::FLOOR_TILES);
        }
        Ok(())
    }

    /// The same holes, in a grid of the same size.
    pub fn on(&self, grid: Grid) -> Self {
        Self { grid, tiles: self.tiles.clone() }
    }

    pub fn tiles(&self) -> &[usize] {
        &self.tiles
    }

    pub fn light_on(&self, tile: usize) -> Option<usize> {
        self.tiles.binary_search(&tile).ok()
    }

    pub fn reach(&self, button: usize) -> Vec<usize> {
        let tiles = self.grid.reach(self.tiles[button]);
        tiles.into_iter().filter_map(|tile| self.light_on(tile)).collect()
    }
}

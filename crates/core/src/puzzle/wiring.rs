//! Grids whose buttons each have a list of lights of their own: Merlin, and games of Flip.

use super::grid::Grid;
use super::hex_bits::{Hex, hex_bits};
use crate::error::refuse;
use crate::{Result, limits};

#[derive(Debug, Clone)]
pub struct Wiring {
    /// `merlin`, or `wiring`, the size and the matrix in hex.
    pub name: String,
    pub rows: usize,
    pub columns: usize,
    reach: Vec<Vec<usize>>,
    goal: Option<&'static [u8]>,
}

const MERLIN: [&[usize]; 9] = [
    &[0, 1, 3, 4],
    &[0, 1, 2],
    &[1, 2, 4, 5],
    &[0, 3, 6],
    &[1, 3, 4, 5, 7],
    &[2, 5, 8],
    &[3, 4, 6, 7],
    &[6, 7, 8],
    &[4, 5, 7, 8],
];

impl Wiring {
    pub fn merlin() -> Self {
        let wiring = Self::new("merlin".into(), 3, 3, MERLIN.map(<[usize]>::to_vec).into());
        Self { goal: Some(&[1, 1, 1, 1, 0, 1, 1, 1, 1]), ..wiring }
    }

    /// With N lights, bit i·N + j of `hex` says that button i advances light j.
    pub fn from_hex(rows: usize, columns: usize, hex: &str) -> Result<Self> {
        let lights = rows.saturating_mul(columns);
        if lights > limits::CUSTOM_LIGHTS {
            refuse!(WiringLights, most = limits::CUSTOM_LIGHTS);
        }
        let matrix = hex_bits(hex, lights * lights, Hex::Wiring)?;
        let lit = |row: &[u8]| (0..lights).filter(|&light| row[light] == 1).collect();
        let reach: Vec<Vec<usize>> = matrix.chunks(lights).map(lit).collect();
        let name = format!("wiring{rows}x{columns}:{}", hex.to_ascii_lowercase());
        Ok(Self::new(name, rows, columns, reach))
    }

    pub fn as_plain_grid(&self) -> Option<Grid> {
        let grid = Grid::plain(self.rows, self.columns);
        let is_cross = |(button, reach): (usize, &Vec<usize>)| {
            let cross = grid.reach(button);
            cross.len() == reach.len() && cross.iter().all(|light| reach.contains(light))
        };
        self.reach.iter().enumerate().all(is_cross).then_some(grid)
    }

    fn new(name: String, rows: usize, columns: usize, reach: Vec<Vec<usize>>) -> Self {
        Self { name, rows, columns, reach, goal: None }
    }

    pub fn reach(&self, button: usize) -> &[usize] {
        &self.reach[button]
    }

    pub fn goal(&self) -> Option<&[u8]> {
        self.goal
    }
}

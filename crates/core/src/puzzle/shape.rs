//! The kinds of board: where their lights are, what a press does, and how large each may be.

use std::borrow::Cow;

use super::cube::{Cube, FACES};
use super::floor::Floor;
use super::graph::Graph;
use super::grid::{Grid, Moves};
use super::hexagon::Hexagon;
use super::lists::{Controls, Lists};
use super::place::Place;
use super::wiring::Wiring;
use crate::error::{Why, refuse};
use crate::{Result, limits};

#[derive(Clone)]
pub enum Shape {
    Grid(Grid),
    Floor(Floor),
    Hexagon(Hexagon),
    Cube(Cube),
    Graph(Graph),
    Wiring(Wiring),
}

impl Shape {
    /// The usual crosses give a plain grid, which has a shorter name and faster methods.
    pub fn wired(wiring: Wiring) -> Self {
        wiring.as_plain_grid().map_or(Self::Wiring(wiring), Self::Grid)
    }

    /// `has_light` has an entry for each tile, and need not have a hole.
    pub fn tiled(grid: Grid, has_light: &[u8]) -> Result<Self> {
        if has_light.contains(&0) {
            Floor::new(grid, has_light).map(Self::Floor)
        } else {
            Ok(Self::Grid(grid))
        }
    }

    pub fn lights(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.rows * grid.columns,
            Self::Floor(floor) => floor.tiles().len(),
            Self::Hexagon(hexagon) => hexagon.lights(),
            Self::Cube(cube) => cube.lights(),
            Self::Graph(graph) => graph.labels.len(),
            Self::Wiring(wiring) => wiring.rows * wiring.columns,
        }
    }

    pub fn reach(&self, button: usize) -> Cow<'_, [usize]> {
        match self {
            Self::Grid(grid) => grid.reach(button).into(),
            Self::Floor(floor) => floor.reach(button).into(),
            Self::Hexagon(hexagon) => hexagon.reach(button).into(),
            Self::Cube(cube) => cube.reach(button).into(),
            Self::Graph(graph) => graph.reach(button).into(),
            Self::Wiring(wiring) => wiring.reach(button).into(),
        }
    }

    pub fn place(&self, light: usize) -> Place {
        let in_rows = |tile: usize, columns: usize| Place::flat(tile / columns, tile % columns);
        match self {
            Self::Grid(Grid { columns, .. }) | Self::Wiring(Wiring { columns, .. }) => {
                in_rows(light, *columns)
            }
            Self::Floor(floor) => in_rows(floor.tiles()[light], floor.grid.columns),
            Self::Hexagon(hexagon) => hexagon.place(light),
            &Self::Cube(Cube { size }) => {
                Place { face: light / size.pow(2), ..in_rows(light % size.pow(2), size) }
            }
            Self::Graph(_) => Place::flat(0, light),
        }
    }

    pub fn light_at(&self, Place { face, row, column }: Place) -> Option<usize> {
        let in_rows = |faces: usize, rows: usize, columns: usize| {
            (face < faces && row < rows && column < columns)
                .then(|| (face * rows + row) * columns + column)
        };
        match self {
            Self::Grid(Grid { rows, columns, .. }) | Self::Wiring(Wiring { rows, columns, .. }) => {
                in_rows(1, *rows, *columns)
            }
            Self::Floor(floor) => floor.light_on(in_rows(1, floor.grid.rows, floor.grid.columns)?),
            Self::Hexagon(hexagon) => hexagon.light_at(row, column).filter(|_| face == 0),
            Self::Cube(cube) => in_rows(FACES, cube.size, cube.size),
            Self::Graph(graph) => in_rows(1, 1, graph.labels.len()),
        }
    }

    /// How many lights are on each line of text: a row that has any, or a face of a cube.
    pub fn line_lengths(&self) -> Vec<usize> {
        match self {
            Self::Grid(grid) => vec![grid.columns; grid.rows],
            Self::Cube(cube) => vec![cube.size.pow(2); FACES],
            _ => {
                let rows: Vec<usize> =
                    (0..self.lights()).map(|light| self.place(light).row).collect();
                rows.chunk_by(usize::eq).map(<[usize]>::len).collect()
            }
        }
    }

    /// The rows and columns that the lights lie in, with or without holes.
    pub fn frame(&self) -> Option<Grid> {
        match self {
            Self::Grid(grid) | Self::Floor(Floor { grid, .. }) => Some(*grid),
            Self::Wiring(wiring) => Some(Grid::plain(wiring.rows, wiring.columns)),
            Self::Hexagon(_) | Self::Cube(_) | Self::Graph(_) => None,
        }
    }

    /// The same lights with these moves. `None` unless they lie in rows and columns.
    pub fn with_moves(&self, moves: Moves, torus: bool) -> Option<Self> {
        let grid = Grid { moves, torus, ..self.frame()? };
        Some(match self {
            Self::Floor(floor) => Self::Floor(floor.on(grid)),
            _ => Self::Grid(grid),
        })
    }

    /// The same lights, with the plainest rule that they can have.
    pub fn bare(&self) -> Self {
        self.with_moves(Moves::Cross, false).unwrap_or_else(|| self.clone())
    }

    /// The same lights with a rule of their own that does just what the lists do, if there is one.
    pub fn wired_as(&self, lists: &Lists) -> Option<Self> {
        let matches = |shape: &Self| {
            lists
                .reach
                .iter()
                .enumerate()
                .all(|(button, listed)| shape.reaches_just(button, listed))
        };
        let others = Moves::ALL.iter().filter_map(|&moves| self.with_moves(moves, false));
        let mut shapes = std::iter::once(self.clone()).chain(others);
        (lists.controls == Controls::Buttons).then(|| shapes.find(matches))?
    }

    /// Whether a press advances these lights, once each, and no others.
    pub fn reaches_just(&self, button: usize, lights: &[usize]) -> bool {
        let own = self.reach(button);
        own.len() == lights.len() && own.iter().all(|light| lights.contains(light))
    }

    pub fn plain_grid(&self) -> Option<Grid> {
        match *self {
            Self::Grid(grid) if grid == Grid::plain(grid.rows, grid.columns) => Some(grid),
            _ => None,
        }
    }

    pub fn largest_size(&self, has_options: bool) -> usize {
        match self {
            Self::Grid(_) if !has_options && self.plain_grid().is_some() => limits::GRID_SIDE,
            Self::Grid(_) | Self::Floor(_) => limits::VARIANT_SIDE,
            Self::Hexagon(_) => (limits::VARIANT_LIGHTS / 3).isqrt() + 1,
            Self::Cube(_) => (limits::VARIANT_LIGHTS / FACES).isqrt(),
            Self::Graph(_) | Self::Wiring(_) => limits::CUSTOM_LIGHTS,
        }
    }

    pub fn check_size(&self, has_options: bool) -> Result<()> {
        let (too_many, lights) = match self {
            Self::Cube(_) => (Why::CubeLights, limits::VARIANT_LIGHTS),
            Self::Hexagon(_) => (Why::HexagonLights, limits::VARIANT_LIGHTS),
            _ if !has_options && self.plain_grid().is_some() => (Why::GridLights, usize::MAX),
            _ if self.frame().is_some_and(|grid| grid.moves == Moves::Rook) => {
                (Why::RookGridLights, limits::CUSTOM_LIGHTS)
            }
            _ => (Why::OptionGridLights, limits::VARIANT_LIGHTS),
        };
        let side = self.largest_size(has_options);
        if self.frame().is_some_and(|grid| grid.rows.max(grid.columns) > side) {
            match too_many {
                Why::GridLights => refuse!(GridSides, side),
                Why::RookGridLights => refuse!(RookGridSides, side),
                _ => refuse!(OptionGridSides, side),
            }
        }
        if self.lights() > lights {
            return Err(too_many.with(&[&lights]));
        }
        Ok(())
    }
}

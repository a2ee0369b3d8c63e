//! One rule for every button, which can be put on lights of any size.

use lights_out_core::internals::{Controls, Grid, Lists, Place, Rules, Shape, sorted};
use lights_out_core::{Moves, Puzzle};

use crate::limits;

/// What a press changes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "lowercase"))]
pub enum PressRule {
    /// Off a grid, the only moves are `Cross`: the shape's own neighbours.
    Known { moves: Moves, wraps: bool, itself: bool },
    /// Rows down and columns right from the button, once for each step.
    Pattern { offsets: Vec<(isize, isize)>, wraps: bool },
}

impl PressRule {
    /// The rule that the puzzle's presses follow, if they all follow one.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let is_listed = matches!(puzzle.shape(), Shape::Wiring(_));
        match puzzle.own_controls() {
            Some(Controls::Switches) => None,
            None if !is_listed => {
                let Grid { moves, torus, .. } = puzzle.shape().frame().unwrap_or(Grid::plain(1, 1));
                Some(Self::Known { moves, wraps: torus, itself: true })
            }
            _ => {
                let press = |button| (button, sorted(puzzle.reach(button).into()));
                let presses: Vec<_> = (0..puzzle.buttons()).map(press).collect();
                Self::fitting(puzzle, &presses).next()
            }
        }
    }

    /// Those that the puzzle's lights can have, with the commonest first.
    pub(crate) fn known(puzzle: &Puzzle) -> Vec<Self> {
        let moves = if puzzle.shape().frame().is_some() { Moves::ALL } else { &[Moves::Cross] };
        let mut rules = Vec::new();
        for (wraps, itself) in [(false, true), (false, false), (true, true), (true, false)] {
            let can_be = |kind: &&Moves| !wraps || moves.len() > 1 && **kind != Moves::Rook;
            rules.extend(moves.iter().filter(can_be).map(|&moves| Self::Known {
                moves,
                wraps,
                itself,
            }));
        }
        rules
    }

    /// Each press is a button, and its lights in order.
    pub(crate) fn fitting<'a>(
        puzzle: &'a Puzzle,
        presses: &'a [(usize, Vec<usize>)],
    ) -> impl Iterator<Item = Self> + 'a {
        let shape = puzzle.shape();
        let patterns =
            [true, false].into_iter().filter_map(|wraps| Self::pattern(shape, presses, wraps));
        let fits =
            |rule: &Self| presses.iter().all(|(at, lights)| rule.reach(shape, *at) == *lights);
        Self::known(puzzle).into_iter().chain(patterns).filter(fits)
    }

    /// All that the presses do, as seen from their buttons.
    fn pattern(shape: &Shape, presses: &[(usize, Vec<usize>)], wraps: bool) -> Option<Self> {
        let Grid { rows, columns, .. } = shape.frame()?;
        let gap = |from: usize, to: usize, side: usize| {
            let (gap, half) = (to as isize - from as isize, (side as isize - 1) / 2);
            if wraps { (gap + half).rem_euclid(side as isize) - half } else { gap }
        };
        let (mut offsets, mut is_seen) = (Vec::new(), vec![false; 4 * rows * columns]);
        for (button, lights) in presses {
            for steps in lights.chunk_by(usize::eq) {
                let (from, to) = (shape.place(*button), shape.place(steps[0]));
                let (down, right) =
                    (gap(from.row, to.row, rows), gap(from.column, to.column, columns));
                let seen = rows.wrapping_add_signed(down) * 2 * columns
                    + columns.wrapping_add_signed(right);
                if !std::mem::replace(&mut is_seen[seen], true) {
                    offsets.extend(steps.iter().map(|_| (down, right)));
                }
            }
        }
        (!offsets.is_empty()).then_some(Self::Pattern { offsets, wraps })
    }

    /// In order, and once for each step.
    pub(crate) fn reach(&self, shape: &Shape, button: usize) -> Vec<usize> {
        sorted(match (self, shape.frame()) {
            (&Self::Known { moves, wraps, itself }, _) => {
                let moved = shape.with_moves(moves, wraps);
                let lights = moved.as_ref().unwrap_or(shape).reach(button);
                lights.iter().copied().filter(|&light| itself || light != button).collect()
            }
            (Self::Pattern { offsets, wraps }, Some(frame)) => {
                let (grid, from) = (Grid { torus: *wraps, ..frame }, shape.place(button));
                let light_at = |&(down, right): &(isize, isize)| {
                    let row = grid.step(from.row, down, grid.rows)?;
                    shape.light_at(Place::flat(row, grid.step(from.column, right, grid.columns)?))
                };
                offsets.iter().filter_map(light_at).collect()
            }
            (Self::Pattern { .. }, None) => shape.reach(button).into(),
        })
    }

    /// The rules, with this for what a press does.
    pub(crate) fn put_on(&self, rules: Rules) -> Rules {
        if let &Self::Known { moves, wraps, itself: true } = self {
            let shape = rules.shape.with_moves(moves, wraps).unwrap_or(rules.shape);
            return Rules { shape, lists: None, ..rules };
        }
        // Past the limit, the lists are refused for their number.
        let is_small = rules.shape.lights() <= limits::CUSTOM_LIGHTS;
        let buttons = 0..if is_small { rules.shape.lights() } else { 0 };
        let reach = buttons.map(|button| self.reach(&rules.shape, button)).collect();
        Rules { lists: Some(Lists::new(Controls::Buttons, reach)), ..rules }
    }
}

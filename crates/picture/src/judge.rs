//! How well a grid explains a picture.
//!
//! On a board, what lies between the middles of two neighbours depends only on their states. So the
//! cells are sorted into kinds, the edges in each such domino are redrawn from the usual ones for
//! its two kinds, and what is left over is measured. A finer grid, a shifted one, or one that takes
//! in a row of buttons leaves more over, and a part of the board explains less.

use crate::grid::{Domino, Grid, STEPS};
use crate::limits;
use crate::projection::{Block, Cell, Placing, is_within};
use crate::states::Sorting;

/// The kind of what lies round the board.
const OUTSIDE: usize = limits::STATES as usize;
/// Steps at the far end of an outer domino are left out: a frame is the board's, but no title is.
const FAR_STEPS: usize = 4;
/// A domino with less than this share of the usual edge is blank.
const BLANK: f64 = 0.04;
/// How likely a board is to show one kind of cell, two, and so on. More kinds explain anything.
const LIKELIHOODS: [f64; 6] = [0.95, 1.0, 0.7, 0.6, 0.5, 0.43];

#[derive(Clone, Copy)]
pub struct Verdict {
    pub block: Block,
    pub placing: Placing,
    pub kinds: usize,
    /// The share of its edges that the grid explains.
    pub fit: f64,
    /// How much it explains, weighed by how likely such a board is.
    gain: f64,
    /// For comparing grids in one picture.
    pub merit: f64,
}

impl Verdict {
    /// Whether it may be the board after all: it is behind by less than half of what a row is
    /// worth, or it has more cells that explain more, though less neatly.
    pub fn rivals(&self, best: &Self) -> bool {
        let row = 1.0 / best.placing.rows.max(best.placing.columns) as f64;
        let goes_on = self.placing.count() > best.placing.count()
            && self.gain > (1.0 + 0.1 * row) * best.gain
            && self.fit > 0.75 * best.fit;
        goes_on || self.merit >= (1.0 - 0.45 * row) * best.merit
    }
}

/// With at most `states` kinds of cell, or with as many as show.
pub fn judge(grid: &Grid, block: Block, states: Option<u8>) -> Verdict {
    let placing @ Placing { rows, columns, .. } = Placing::of(&grid.projection, block);
    let sorting = grid.sorting(block, states);
    // Stripes explain much along one axis, and nothing along the other.
    let [across, down] = [0, 1].map(|axis| {
        explain(dominoes(grid, block, &sorting, axis), [rows, columns][axis], sorting.kinds)
    });
    let [explained, fit] = [0, 1].map(|part| (across[part] * down[part]).sqrt());
    let doubts = sorting.is_doubtful.iter().filter(|&&is_doubtful| is_doubtful).count();
    let clearness = 1.0 - 0.5 * doubts as f64 / placing.count() as f64;
    // Most boards are square, which is worth a part of one row.
    let squareness = if rows == columns { 1.0 } else { 1.0 - 0.3 / rows.max(columns) as f64 };
    // Edges are measured in cells.
    let pitch = (grid.pitches[0] * grid.pitches[1]).sqrt();
    let gain = explained * pitch * LIKELIHOODS[sorting.kinds - 1] * squareness * clearness;
    Verdict { block, placing, kinds: sorting.kinds, fit, gain, merit: gain * fit * fit.sqrt() }
}

/// Whether some cells at its sides look just like what lies beyond, which could hide more of them.
pub fn fades_out(grid: &Grid, block: Block, states: u8) -> bool {
    let sorting = grid.sorting(block, Some(states));
    let all: Vec<_> = (0..2).flat_map(|axis| dominoes(grid, block, &sorting, axis)).collect();
    let usual = all.iter().map(|(_, domino)| amount(domino)).sum::<f64>() / all.len() as f64;
    let outer = all.iter().filter(|(kinds, _)| kinds.contains(&OUTSIDE));
    outer.filter(|(_, domino)| amount(domino) < BLANK * usual).count() > 1
}

/// The dominoes along an axis, line by line, each with the kinds of its two cells.
fn dominoes(
    grid: &Grid,
    block @ [from, to]: Block,
    sorting: &Sorting,
    axis: usize,
) -> Vec<([usize; 2], Domino)> {
    let cell = |line: isize, along: isize| [[line, along], [along, line]][axis];
    let kind = |cell @ [column, row]: Cell| match is_within(block, cell) {
        true => {
            sorting.states[((row - from[1]) * (to[0] - from[0]) + column - from[0]) as usize].into()
        }
        false => OUTSIDE,
    };
    let (length, mut dominoes) = (from[1 - axis]..to[1 - axis], Vec::new());
    // Where the picture ends, no edge can show.
    let middle = (length.start + length.end) / 2;
    let shows =
        |&line: &isize| [-0.05, 0.05].iter().all(|&at| grid.shows(cell(line, middle), [at; 2]));
    for line in (from[axis]..=to[axis]).filter(shows) {
        for along in length.clone() {
            let mut domino = *grid.domino(cell(line, along), axis);
            if line == from[axis] {
                domino[..FAR_STEPS].as_flattened_mut().fill(0.0);
            } else if line == to[axis] {
                domino[STEPS - FAR_STEPS..].as_flattened_mut().fill(0.0);
            }
            dominoes.push(([line - 1, line].map(|line| kind(cell(line, along))), domino));
        }
    }
    dominoes
}

/// How much of their edges follows from their kinds, and what share that is. `length` make a line.
fn explain(mut dominoes: Vec<([usize; 2], Domino)>, length: usize, kinds: usize) -> [f64; 2] {
    let seen: Vec<f64> = dominoes.iter().map(|(_, domino)| amount(domino)).collect();
    [0, 1, 0, 1].into_iter().for_each(|side| take_off_means(&mut dominoes, side));
    // Each mean that is taken off would explain one domino, even of noise.
    let free = (1.0 - (2 * kinds + 1) as f64 / seen.len() as f64).max(0.1);
    let usual = seen.iter().sum::<f64>() / seen.len() as f64 + 1e-3;
    let (mut lines, mut all) = (vec![0.0; seen.len() / length], 0.0);
    for (index, (seen, (_, domino))) in seen.iter().zip(&dominoes).enumerate() {
        let left = amount(domino) / free;
        // An edge that is missing counts as well, and a blank domino counts a little.
        let at_stake = seen.max(left) + 0.05 * usual;
        let weight = (usual / at_stake).sqrt();
        lines[index / length] += weight * (seen - left);
        all += weight * at_stake;
    }
    // Any box explains its own outline. A board has something to show on every line.
    let explained = lines.iter().sum::<f64>().max(0.0);
    let roots = lines.iter().map(|line| line.max(0.0).sqrt());
    let squares: f64 = roots.clone().map(|root| root * root).sum();
    let evenness = roots.sum::<f64>().powi(2) / (squares * lines.len() as f64 + 1e-9);
    [explained, evenness * explained / (all + 1e-9)]
}

/// From each domino, takes the mean of those that have the same kind on this side.
fn take_off_means(dominoes: &mut [([usize; 2], Domino)], side: usize) {
    let mut sums: [(f32, Domino); OUTSIDE + 1] = [(0.0, [[0.0; _]; _]); _];
    for (kinds, domino) in dominoes.iter() {
        let (count, sum) = &mut sums[kinds[side]];
        *count += 1.0;
        add(sum, domino, 1.0);
    }
    for (kinds, domino) in dominoes {
        let (count, sum) = &sums[kinds[side]];
        add(domino, sum, -1.0 / count);
    }
}

fn add(to: &mut Domino, other: &Domino, times: f32) {
    let pairs = to.as_flattened_mut().iter_mut().zip(other.as_flattened());
    pairs.for_each(|(part, other)| *part += times * other);
}

/// The sum of the squares, in four lanes.
fn amount(domino: &Domino) -> f64 {
    let mut sums = [0.0; 4];
    for parts in domino.as_flattened().as_chunks::<4>().0 {
        sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += part * part);
    }
    sums.iter().sum::<f32>().into()
}

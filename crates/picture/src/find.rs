//! Looking for the grid that explains a picture best, and for any other that it might be.

use crate::grid::{Grid, MOST_SIDE};
use crate::judge::{Verdict, fades_out, judge};
use crate::pixels::{Picture, Shrunk};
use crate::projection::{Cell, Placing, cells_of, is_within};
use crate::ranking::best_few;
use crate::{blobs, lattice, lines};

/// Of the copy in which grids are judged.
pub const LONGEST_SIDE: usize = 720;
/// Grids to judge from the blobs, and as many from the lines, while so many cells last.
const MOST_PROPOSED: usize = 20;
const CELLS_PROPOSED: usize = 1200;
/// The best of them are tried with more and fewer rows and columns, likewise.
const MOST_RESIZED: usize = 8;
const CELLS_RESIZED: usize = 6000;
/// A grid that explains less of its edges is no board.
const LEAST_FIT: f64 = 0.5;
/// A narrower grid may be buttons, and one that goes on out of reach is of unknown size.
const SIDES: std::ops::Range<isize> = 3..MOST_SIDE;

pub struct Found {
    pub placing: Placing,
    /// For each cell, whether the board may lack it, or go on beside it.
    pub is_disputed: Vec<bool>,
}

/// `fits` says whether so many rows and columns will do.
pub fn board(picture: &Picture, shrunk: &Shrunk, fits: &dyn Fn(&Placing) -> bool) -> Option<Found> {
    let verdicts = verdicts(shrunk, &proposals(picture, shrunk));
    let boards =
        verdicts.iter().filter(|Verdict { placing, .. }| placing.is_plausible() && fits(placing));
    let best = boards.max_by(|one, other| one.merit.total_cmp(&other.merit))?;
    let (placing, [from, to]) = (best.placing, best.placing.block());
    if best.fit < LEAST_FIT || !to.iter().all(|side| SIDES.contains(side)) {
        return None;
    }
    let is_open = fades_out(&Grid::new(shrunk, &placing), [from, to], best.kinds as u8);
    let is_at_side = |cell| !is_within([[1, 1], to.map(|end| end - 1)], cell);
    let mut is_disputed: Vec<_> =
        cells_of([from, to]).map(|cell| is_open && is_at_side(cell)).collect();
    let rivals = verdicts.iter().filter(|other| other.rivals(best));
    for rival in rivals.filter(|rival| !rival.placing.is_like(&placing, 0.6)) {
        let disputed = disputed(&placing, &rival.placing);
        // A rival in the same place has cells of another size.
        let is_all = !disputed.contains(&true);
        is_disputed.iter_mut().zip(disputed).for_each(|(any, this)| *any |= this || is_all);
    }
    Some(Found { placing, is_disputed })
}

fn proposals(picture: &Picture, shrunk: &Shrunk) -> Vec<Placing> {
    // Smaller copies smooth away texture, and sharpen a blur.
    let (small, smallest) = (picture.shrunk(320), picture.shrunk(140));
    let views = [(shrunk, &[3, 8, 20, 48][..]), (&small, &[4, 10, 24, 56]), (&smallest, &[10, 28])];
    let mut blobs = Vec::new();
    for (view, thresholds) in views {
        thresholds.iter().for_each(|&threshold| blobs::gather(&mut blobs, view, threshold));
    }
    let likeliest = |mut grids: Vec<(Placing, f64)>| {
        grids.retain(|(placing, _)| placing.is_plausible());
        let grids = best_few(grids, MOST_PROPOSED, &|one, other| one.is_like(other, 0.04));
        let mut cells = CELLS_PROPOSED;
        grids.into_iter().filter(move |(placing, _)| {
            cells.checked_sub(placing.count()).inspect(|&left| cells = left).is_some()
        })
    };
    let grids = [lattice::grids(&blobs), lines::grids(shrunk)].into_iter().flat_map(likeliest);
    grids.map(|(placing, _)| placing).collect()
}

/// On the likeliest grids, each at the size that suits it best and at any that is nearly as good.
fn verdicts(shrunk: &Shrunk, proposals: &[Placing]) -> Vec<Verdict> {
    let grids: Vec<_> =
        proposals.iter().map(|placing| (Grid::new(shrunk, placing), placing.block())).collect();
    let mut starts = Vec::new();
    for (grid, block) in grids.iter().filter(|(grid, block)| grid.holds(*block)) {
        let free = judge(grid, *block, None);
        let two = (free.kinds > 2).then(|| judge(grid, *block, Some(2)));
        starts
            .extend(two.into_iter().chain([free]).map(|verdict| ((grid, verdict), verdict.merit)));
    }
    let starts = best_few(starts, MOST_RESIZED, &|(_, one), (_, other)| {
        one.kinds == other.kinds && one.placing.is_like(&other.placing, 0.2)
    });
    let (mut verdicts, mut cells) = (Vec::new(), 0);
    for ((grid, start), _) in starts {
        let (best, tried) =
            if cells < CELLS_RESIZED { resize(grid, start) } else { (start, vec![start]) };
        cells += tried.iter().map(|verdict| verdict.placing.count()).sum::<usize>();
        verdicts.extend(tried.into_iter().filter(|verdict| verdict.rivals(&best)));
    }
    verdicts
}

/// Moves one side at a time, for as long as that is better. Gives the best, and all that it tried.
fn resize(grid: &Grid, start: Verdict) -> (Verdict, Vec<Verdict>) {
    let (mut best, mut tried, mut count) = (start, vec![start], 0);
    while std::mem::replace(&mut count, tried.len()) < tried.len() {
        // Two lines at once step over one that is blank.
        let sides = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
        for ((end, axis), lines) in sides.flat_map(|side| [(side, 1), (side, -1), (side, 2)]) {
            let mut block = best.block;
            block[end][axis] += [-lines, lines][end];
            if grid.holds(block) && tried.iter().all(|verdict| verdict.block != block) {
                let verdict = judge(grid, block, Some(start.kinds.max(2) as u8));
                tried.push(verdict);
                best = if verdict.merit > best.merit { verdict } else { best };
            }
        }
    }
    (best, tried)
}

fn disputed(placing: &Placing, rival: &Placing) -> Vec<bool> {
    let (own, other) = (placing.projection(), rival.projection());
    let differs = |cell: Cell| {
        let place = other.unmap(own.map(cell.map(|at| at as f64 + 0.5)));
        is_within(rival.block(), place.map(|at| at.floor() as isize))
            != is_within(placing.block(), cell)
    };
    let is_disputed = |[x, y]: Cell| {
        let mut beside = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter();
        differs([x, y]) || beside.any(|cell| !is_within(placing.block(), cell) && differs(cell))
    };
    cells_of(placing.block()).map(is_disputed).collect()
}

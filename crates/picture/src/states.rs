//! Sorting cells into states: k-means, beside a slope for light that falls unevenly.

use crate::cells::{Features, glow};
use crate::limits;

/// Two kinds of cell that differ by less are one.
const LEAST_GAP: f32 = 6.0;
/// Kinds are clearly apart if their gap is this many times their cells' scatter.
const CLEAR: f32 = 5.0;
/// A cell that is this far from its kind, as a share of the way to the next, may be of another.
/// One that is nearer only has a mark or a tint.
const TINT: f32 = 0.27;
/// This share of a slope counts as scatter, or a steep one could stand in for a lit side.
const SLOPE_COST: f32 = 0.15;
const ROUNDS: usize = 4;

pub struct Sorting {
    /// The dullest kind is 0. If all are alike they are 1, since nobody is stuck on a dark board.
    pub states: Vec<u8>,
    pub is_doubtful: Vec<bool>,
    pub kinds: usize,
}

/// One way to sort them.
#[derive(Clone)]
struct Trial {
    /// With the slope taken off.
    cells: Vec<Features>,
    centres: Vec<Features>,
    kinds: Vec<usize>,
    scatter: f32,
}

impl Sorting {
    /// Into at most `states`, or into as many as show. More `starts` are likelier to find the best.
    pub fn new(cells: &[Features], columns: usize, states: Option<u8>, starts: usize) -> Self {
        let most = states.map_or(limits::STATES, |states| states + 1);
        let trials = Trial::for_each_count(cells, columns, most, starts);
        let finest = |is_allowed: &dyn Fn(&Trial) -> bool| {
            let finer = trials[1..].iter().filter(|trial| is_allowed(trial));
            finer.fold(&trials[0], |best, trial| if trial.improves_on(best) { trial } else { best })
        };
        let best = finest(&|trial| match states {
            Some(states) => trial.count() <= states.into(),
            None => trial.count() == 2 || !trial.has_stray() && !trial.has_tint(),
        });
        let glows: Vec<f32> = best.centres.iter().map(glow).collect();
        let state = |&kind: &usize| match glows.len() {
            1 => 1,
            _ => (0..glows.len())
                .filter(|&other| (glows[other], other) < (glows[kind], kind))
                .count() as u8,
        };
        // A tint that many cells share may be a state after all.
        let has_more = finest(&|trial| !trial.has_stray()).count() > best.count();
        let allowed = if has_more { TINT / 2.0 } else { TINT };
        let usual: Vec<_> =
            best.centres.iter().map(|centre| nearest(&best.cells, centre).0).collect();
        let trim = best.trim(columns);
        let is_doubtful = |(cell, &kind): (&Features, &usize)| {
            trim.contains(&kind)
                || distance(cell, &best.cells[usual[kind]]) > allowed * best.gap_from(kind)
        };
        Self {
            states: best.kinds.iter().map(state).collect(),
            is_doubtful: best.cells.iter().zip(&best.kinds).map(is_doubtful).collect(),
            kinds: best.count(),
        }
    }
}

impl Trial {
    /// The best that is found with one kind, with two, and so on.
    fn for_each_count(cells: &[Features], columns: usize, most: u8, starts: usize) -> Vec<Self> {
        let kinds = vec![0; cells.len()];
        let seen = Self { cells: cells.to_vec(), centres: vec![cells[0]], kinds, scatter: 0.0 };
        let mut best = vec![seen.clone()];
        best[0].settle(cells, columns);
        for start in 0..starts {
            // A board that is lit on one side looks like a slope, so half of the starts keep it.
            let mut trial = [&seen, &best[0]][start % 2].clone();
            trial.centres = vec![trial.cells[start * cells.len() / starts]];
            for count in 2..=cells.len().min(most.into()) {
                trial.add_centre();
                trial.settle(cells, columns);
                match best.get_mut(count - 1) {
                    Some(other) if other.scatter <= trial.scatter => {}
                    Some(other) => *other = trial.clone(),
                    None => best.push(trial.clone()),
                }
            }
        }
        best
    }

    fn settle(&mut self, seen: &[Features], columns: usize) {
        for _ in 0..ROUNDS {
            self.kinds = self.cells.iter().map(|cell| nearest(&self.centres, cell).0).collect();
            self.centre();
            self.level(columns);
        }
        let squares = self.cells.iter().zip(seen).map(|(cell, seen)| {
            nearest(&self.centres, cell).1.powi(2) + (SLOPE_COST * distance(cell, seen)).powi(2)
        });
        self.scatter = (squares.sum::<f32>() / self.cells.len() as f32).sqrt();
    }

    fn count(&self) -> usize {
        self.centres.len()
    }

    /// A few odd cells are likelier to be under a pointer or a message than in a state of their own.
    fn has_stray(&self) -> bool {
        let few = (self.cells.len() / (4 * self.count())).max(1);
        (0..self.count())
            .any(|kind| self.kinds.iter().filter(|&&other| other == kind).count() <= few)
    }

    /// The kinds that fill whole sides and lie nowhere else, as buttons or the background would.
    fn trim(&self, columns: usize) -> Vec<usize> {
        let (cells, last) = (0..self.kinds.len(), self.kinds.len() / columns - 1);
        let sides = |cell: usize| {
            let (row, column) = (cell / columns, cell % columns);
            [row == 0, row == last, column == 0, column == columns - 1]
        };
        let is_trim = |&kind: &usize| {
            let fills = [0, 1, 2, 3].map(|side| {
                cells.clone().all(|cell| self.kinds[cell] == kind || !sides(cell)[side])
            });
            cells.clone().all(|cell| {
                self.kinds[cell] != kind || (0..4).any(|side| fills[side] && sides(cell)[side])
            })
        };
        (0..self.count()).filter(is_trim).collect()
    }

    fn least_gap(&self) -> f32 {
        (0..self.count()).map(|kind| self.gap_from(kind)).fold(f32::MAX, f32::min)
    }

    fn improves_on(&self, coarser: &Self) -> bool {
        // Two kinds are expected, so they need less proof than more do.
        let (clear, gain) = if self.count() == 2 { (0.0, 0.9) } else { (CLEAR, 0.6) };
        self.least_gap() > LEAST_GAP.max(clear * self.scatter)
            && self.scatter < gain * coarser.scatter
    }

    fn has_tint(&self) -> bool {
        let widest = self.least_gap() / TINT;
        self.centres
            .iter()
            .any(|one| self.centres.iter().any(|other| distance(one, other) > widest))
    }

    /// At the cell that does most for the others. The one least like the rest may be just a stray.
    fn add_centre(&mut self) {
        let gaps: Vec<f32> = self.cells.iter().map(|cell| nearest(&self.centres, cell).1).collect();
        let farthest = (0..gaps.len()).max_by(|&one, &other| gaps[one].total_cmp(&gaps[other]));
        let gain = |centre: usize| {
            let saved = |(cell, gap): (&Features, &f32)| {
                gap * gap - distance(cell, &self.cells[centre]).min(*gap).powi(2)
            };
            (self.cells.iter().zip(&gaps).map(saved).sum::<f32>(), self.cells[centre])
        };
        let tried = (0..gaps.len()).step_by(gaps.len() / 16 + 1).chain(farthest).map(gain);
        let best = tried.max_by(|one, other| one.0.total_cmp(&other.0));
        self.centres.extend(best.map(|(_, centre)| centre));
    }

    fn gap_from(&self, kind: usize) -> f32 {
        let others = self.centres.iter().enumerate().filter(|&(other, _)| other != kind);
        others.map(|(_, centre)| distance(centre, &self.centres[kind])).fold(f32::MAX, f32::min)
    }

    fn centre(&mut self) {
        let mut counts = vec![0.0; self.centres.len()];
        for (cell, &kind) in self.cells.iter().zip(&self.kinds) {
            counts[kind] += 1.0;
            self.centres[kind]
                .iter_mut()
                .zip(cell)
                .for_each(|(mean, part)| *mean += (part - *mean) / counts[kind]);
        }
    }

    /// Takes off whatever slope is left, across and then down, between the cells and their kinds.
    fn level(&mut self, columns: usize) {
        let middle = |count: usize| (count - 1) as f32 / 2.0;
        let rows = self.cells.len() / columns;
        for is_down in [false, true] {
            let place = |cell: usize| match is_down {
                true => (cell / columns) as f32 - middle(rows),
                false => (cell % columns) as f32 - middle(columns),
            };
            let spread = (0..self.cells.len()).map(|cell| place(cell).powi(2)).sum::<f32>() + 1.0;
            let mut slope: Features = Default::default();
            for (index, (cell, &kind)) in self.cells.iter().zip(&self.kinds).enumerate() {
                let excess = cell.iter().zip(&self.centres[kind]).map(|(part, mean)| part - mean);
                slope
                    .iter_mut()
                    .zip(excess)
                    .for_each(|(slope, excess)| *slope += excess * place(index) / spread);
            }
            for (index, cell) in self.cells.iter_mut().enumerate() {
                cell.iter_mut().zip(slope).for_each(|(part, slope)| *part -= slope * place(index));
            }
        }
    }
}

/// Its place among them, and how far it is.
fn nearest(among: &[Features], to: &Features) -> (usize, f32) {
    let gaps = among.iter().map(|other| distance(other, to)).enumerate();
    gaps.min_by(|one, other| one.1.total_cmp(&other.1)).expect("there is one")
}

fn distance(one: &Features, other: &Features) -> f32 {
    one.iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

//! Sorting cells into states: k-means, beside a slope for light that falls unevenly.

use crate::cells::{Features, glow};

/// Two kinds of cell that differ by less are one.
const LEAST_GAP: f32 = 14.0;
/// Kinds are clearly apart if their gap is this many times their cells' scatter.
const CLEAR: f32 = 5.0;
/// A cell is doubtful this far from its kind, as a share of the way to the next: the first
/// where the other cells are alike, and the second where they scatter.
const DOUBT: [f32; 2] = [0.2, 0.38];
const ROUNDS: usize = 8;

pub struct Sorting {
    /// The dullest kind is 0. If all are alike they are 1, since nobody is stuck on a dark board.
    pub states: Vec<u8>,
    pub doubtful: Vec<usize>,
    pub kinds: usize,
}

/// One way to sort them.
struct Trial {
    /// With the slope taken off.
    cells: Vec<Features>,
    centres: Vec<Features>,
    kinds: Vec<usize>,
    scatter: f32,
}

impl Sorting {
    /// More `starts` make it likelier to find the best sorting.
    pub fn new(cells: &[Features], columns: usize, most: u8, starts: usize) -> Self {
        let best_of = |count: usize| {
            let trials = (0..2 * starts).map(|start| {
                Trial::new(cells, columns, count, start / 2 * cells.len() / starts, start % 2 == 1)
            });
            trials
                .min_by(|one, other| one.scatter.total_cmp(&other.scatter))
                .expect("there is a start")
        };
        let mut best = best_of(1);
        for count in 2..=usize::from(most).min(cells.len()) {
            let trial = best_of(count);
            let gap = (0..count).map(|kind| trial.gap_from(kind)).fold(f32::MAX, f32::min);
            // Two kinds are expected, so they need less proof than more do.
            let (clear, gain) = if count == 2 { (0.0, 0.8) } else { (CLEAR, 0.6) };
            if gap > LEAST_GAP.max(clear * trial.scatter) && trial.scatter < gain * best.scatter {
                best = trial;
            }
        }
        let Trial { cells, centres, kinds, .. } = &best;
        let glows: Vec<f32> = centres.iter().map(glow).collect();
        let state = |&kind: &usize| match glows.len() {
            1 => 1,
            _ => (0..glows.len())
                .filter(|&other| (glows[other], other) < (glows[kind], kind))
                .count() as u8,
        };
        let is_doubtful = |&cell: &usize| {
            let gap = best.gap_from(kinds[cell]).min(if centres.len() == 1 {
                4.0 * LEAST_GAP
            } else {
                f32::MAX
            });
            distance(&cells[cell], &centres[kinds[cell]])
                > (3.0 * best.scatter).max(DOUBT[0] * gap).min(DOUBT[1] * gap)
        };
        let doubtful = (0..cells.len()).filter(is_doubtful).collect();
        Self { states: kinds.iter().map(state).collect(), doubtful, kinds: centres.len() }
    }
}

impl Trial {
    fn new(
        seen: &[Features],
        columns: usize,
        count: usize,
        first: usize,
        is_levelled: bool,
    ) -> Self {
        let kinds = vec![0; seen.len()];
        let mut trial = Self { cells: seen.to_vec(), centres: vec![seen[0]], kinds, scatter: 0.0 };
        if is_levelled {
            trial.centre();
            trial.level(columns);
        }
        trial.centres = vec![trial.cells[first]];
        while trial.centres.len() < count {
            trial.add_centre();
        }
        for round in 0..ROUNDS {
            trial.kinds = trial.cells.iter().map(|cell| trial.nearest(cell).0).collect();
            trial.centre();
            if round > 1 {
                trial.level(columns);
            }
        }
        let squares = trial.cells.iter().map(|cell| trial.nearest(cell).1.powi(2));
        trial.scatter = (squares.sum::<f32>() / seen.len() as f32).sqrt();
        trial
    }

    /// At the cell that does most for the others. The one least like the rest may be just a stray.
    fn add_centre(&mut self) {
        let gaps: Vec<f32> = self.cells.iter().map(|cell| self.nearest(cell).1).collect();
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

    fn nearest(&self, cell: &Features) -> (usize, f32) {
        let gaps = self.centres.iter().map(|centre| distance(cell, centre)).enumerate();
        gaps.min_by(|one, other| one.1.total_cmp(&other.1)).expect("there is a centre")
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

fn distance(one: &Features, other: &Features) -> f32 {
    one.iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

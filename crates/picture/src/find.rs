//! Choosing the likeliest board in a picture.

use crate::blobs::{Blob, spans};
use crate::cells;
use crate::extent;
use crate::gapless;
use crate::lattice::Lattice;
use crate::pixels::Picture;
use crate::projection::Placing;
use crate::states::Sorting;

/// The longest side of each smaller copy, and the steps in colour to try as edges. The smallest
/// copy smooths away texture, and sharpens a blur.
const VIEWS: [(usize, &[u8]); 3] =
    [(720, &[3, 8, 20, 48]), (320, &[4, 10, 24, 56]), (140, &[10, 28])];
const MOST_BLOBS: usize = 1500;
/// Lattices that are looked at closely.
const MOST_TRIED: usize = 16;
/// Up to 12 cells to a side, and beyond, where it is likelier to be a page of text.
const LEAST_SURENESS: [f64; 2] = [0.55, 0.85];

/// `fits` says whether so many rows and columns will do.
pub fn board(picture: &Picture, states: u8, fits: &dyn Fn(&Placing) -> bool) -> Option<Placing> {
    let (mut blobs, mut candidates) = (Vec::<Blob>::new(), Vec::new());
    let copies = VIEWS.map(|(side, _)| picture.shrunk(side));
    for (shrunk, (_, thresholds)) in copies.iter().zip(VIEWS) {
        for &threshold in thresholds {
            for span in spans(shrunk, threshold) {
                candidates.extend(
                    gapless::board_in(shrunk, &span, threshold).map(|placing| (placing, 0.8)),
                );
                let Some(blob) = span.blob(shrunk.scale) else { continue };
                if !blobs.iter().any(|other| other.is_same(&blob)) {
                    blobs.push(blob);
                }
            }
            // The smallest go.
            let mut least = 0.0;
            while blobs.len() > MOST_BLOBS {
                least += shrunk.scale;
                blobs.retain(|blob| blob.size > least);
            }
        }
    }
    let mut lattices = lattices_of(&blobs);
    // Whole cells make a better lattice than their icons, or the gaps between them.
    let promise = |lattice: &Lattice| lattice.found.iter().map(|&(_, blob)| blobs[blob].size).sum();
    let tried = std::iter::from_fn(|| take_best(&mut lattices, promise)).take(MOST_TRIED);
    candidates.extend(tried.filter_map(|lattice| {
        let copy =
            copies.iter().rfind(|copy| 14.0 * copy.scale < lattice.pitch).unwrap_or(&copies[0]);
        let (placing, sureness) = extent::board_on(&copy.smoothed(), &lattice, states)?;
        let filled = promise(&lattice) / lattice.pitch / lattice.found.len() as f64;
        (sureness > LEAST_SURENESS[usize::from(placing.rows.max(placing.columns) > 12)])
            .then_some((placing, sureness * (0.6 + 0.4 * filled.min(1.0))))
    }));
    let scored = candidates.into_iter().filter(|(placing, _)| fits(placing));
    let mut scored: Vec<_> = scored
        .filter_map(|(placing, sureness)| {
            Some((placing, sureness * merit(picture, &placing, states)?))
        })
        .collect();
    take_best(&mut scored, |(_, score)| *score).map(|(placing, _)| placing)
}

/// One from each blob that is not yet in a lattice.
fn lattices_of(blobs: &[Blob]) -> Vec<Lattice> {
    let (mut uses, mut lattices) = (vec![0; blobs.len()], Vec::new());
    for first in 0..blobs.len() {
        if uses[first] < 2
            && let Some(lattice) = Lattice::grow(blobs, first)
        {
            let is_same = |other: &Lattice| {
                other.found.len() == lattice.found.len()
                    && other.found.iter().zip(&lattice.found).all(|(a, b)| a.1 == b.1)
            };
            lattice.found.iter().for_each(|&(_, blob)| uses[blob] += 1);
            if !lattices.iter().any(is_same) {
                lattices.push(lattice);
            }
        }
    }
    lattices
}

/// A board is large, and its cells are of a few clear kinds. None if they are not.
fn merit(picture: &Picture, placing: &Placing, states: u8) -> Option<f64> {
    let sorting = sorting(picture, placing, Care::Quick, states);
    let count = sorting.states.len() as f64;
    let clear = 1.0 - sorting.doubtful.len() as f64 / count;
    let variety = if sorting.kinds == 1 { 0.6 } else { 1.0 };
    let size = (placing.turns().iter().sum::<f64>() * count).sqrt();
    (clear > 0.6 && placing.is_plausible()).then_some(size * clear * variety)
}

pub enum Care {
    Quick,
    Thorough,
}

pub fn sorting(picture: &Picture, placing: &Placing, care: Care, states: u8) -> Sorting {
    let (samples, starts) = match care {
        Care::Quick => (9, 1),
        Care::Thorough => (18, 3),
    };
    let (projection, columns) = (placing.projection(), placing.columns);
    let features = |cell: usize| {
        cells::features(picture, samples, &|[x, y]| {
            projection.map([(cell % columns) as f64 + x, (cell / columns) as f64 + y])
        })
    };
    Sorting::new(
        &(0..placing.rows * columns).map(features).collect::<Vec<_>>(),
        columns,
        states,
        starts,
    )
}

fn take_best<T>(items: &mut Vec<T>, worth: impl Fn(&T) -> f64) -> Option<T> {
    let worths = items.iter().map(worth).enumerate();
    let (best, _) = worths.max_by(|one, other| one.1.total_cmp(&other.1))?;
    Some(items.swap_remove(best))
}

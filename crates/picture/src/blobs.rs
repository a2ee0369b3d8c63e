//! Patches that no edge crosses, and clumps of edges. Either may be a cell, or the icon in one.

use crate::pixels::{Point, Shrunk};

/// In pixels of the smaller copy.
const SMALLEST_SIDE: usize = 5;
const MOST_BLOBS: usize = 1500;

/// What a patch spans, in the smaller copy.
#[derive(Clone, Copy)]
struct Span {
    from: [usize; 2],
    to: [usize; 2],
    pixels: usize,
    is_edge: bool,
}

/// In the picture's own pixels.
#[derive(Clone, Copy)]
pub struct Blob {
    pub centre: Point,
    pub size: f64,
}

/// Adds those that are new. An edge is a step in colour of at least `threshold`.
pub fn gather(blobs: &mut Vec<Blob>, shrunk: &Shrunk, threshold: u8) {
    for blob in spans(shrunk, threshold).iter().filter_map(|span| span.blob(shrunk.scale)) {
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

fn spans(Shrunk { width, steps, .. }: &Shrunk, threshold: u8) -> Vec<Span> {
    let is_edge = |pixel: usize| steps[pixel][0].max(steps[pixel][1]) >= threshold;
    let (mut is_met, mut waiting, mut spans) = (vec![false; steps.len()], Vec::new(), Vec::new());
    for first in 0..steps.len() {
        if std::mem::replace(&mut is_met[first], true) {
            continue;
        }
        let mut span =
            Span { from: [usize::MAX; 2], to: [0; 2], pixels: 0, is_edge: is_edge(first) };
        waiting.push(first);
        while let Some(pixel) = waiting.pop() {
            let (x, y) = (pixel % width, pixel / width);
            span.from = [span.from[0].min(x), span.from[1].min(y)];
            span.to = [span.to[0].max(x + 1), span.to[1].max(y + 1)];
            span.pixels += 1;
            let [left, right] = [pixel - usize::from(x > 0), pixel + usize::from(x + 1 < *width)];
            // Edges that meet only at a corner still close round a cell.
            let corners = [right.wrapping_sub(*width), left + width];
            let near =
                [left, right, pixel.wrapping_sub(*width), pixel + width, corners[0], corners[1]];
            for &next in &near[..if span.is_edge { 6 } else { 4 }] {
                if is_met.get(next) == Some(&false) && is_edge(next) == span.is_edge {
                    is_met[next] = true;
                    waiting.push(next);
                }
            }
        }
        if span.sides().iter().all(|&side| side >= SMALLEST_SIDE) {
            spans.push(span);
        }
    }
    spans
}

impl Span {
    fn sides(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.to[axis] - self.from[axis])
    }

    /// If it is shaped at all like a cell.
    fn blob(&self, scale: f64) -> Option<Blob> {
        let [width, height] = self.sides();
        let is_solid = self.is_edge || 3 * self.pixels > width * height;
        // A step belongs to the pixel after it, so everything lies half a pixel late.
        let centre = [0, 1].map(|axis| (self.from[axis] + self.to[axis] - 1) as f64 / 2.0 * scale);
        let size = ((width * height) as f64).sqrt() * scale;
        (is_solid && 4 * width.max(height) <= 9 * width.min(height))
            .then_some(Blob { centre, size })
    }
}

impl Blob {
    fn is_same(&self, other: &Self) -> bool {
        let is_near = |gap: f64| gap.abs() < 0.1 * self.size;
        is_near(self.size - other.size)
            && (0..2).all(|axis| is_near(self.centre[axis] - other.centre[axis]))
    }
}

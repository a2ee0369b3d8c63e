//! A board with nothing between its cells, so that those of one colour run together. All of its
//! edges lie on the lines of one grid.

use crate::blobs::Span;
use crate::pixels::Shrunk;
use crate::projection::Placing;

/// In pixels of the smaller copy.
const SMALLEST_CELL: usize = 8;
const SIDES: std::ops::RangeInclusive<usize> = 3..=16;

/// The board whose edges make up this span, if they do.
pub fn board_in(shrunk: &Shrunk, span: &Span, threshold: u8) -> Option<Placing> {
    let sides = span.sides();
    if !span.is_edge || sides[0].min(sides[1]) < 3 * SMALLEST_CELL {
        return None;
    }
    // How much edge there is across each axis, at each place along it.
    let mut edges = sides.map(|side| vec![0; side]);
    for (y, x) in (0..sides[1]).flat_map(|y| (0..sides[0]).map(move |x| (y, x))) {
        let steps = shrunk.steps[(span.from[1] + y) * shrunk.width + span.from[0] + x];
        edges[0][x] += usize::from(steps[0] >= threshold);
        edges[1][y] += usize::from(steps[1] >= threshold);
    }
    let is_square = |&(columns, rows): &(usize, usize)| {
        (0.8..1.25).contains(&((sides[0] * rows) as f64 / (sides[1] * columns) as f64))
    };
    let [across, down] =
        edges.map(|edges| SIDES.filter(|&cells| lie_on_lines(&edges, cells)).collect::<Vec<_>>());
    let mut sizes =
        across.iter().flat_map(|&columns| down.iter().map(move |&rows| (columns, rows)));
    let (columns, rows) = sizes.find(is_square)?;
    let ([left, top], [right, bottom]) =
        (span.from.map(|at| at as f64), span.to.map(|at| at as f64 - 1.0));
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    Some(Placing {
        corners: corners.map(|corner| corner.map(|at| at * shrunk.scale)),
        rows,
        columns,
    })
}

/// Whether nearly all the inner edges are between cells, and most lines between cells have some.
fn lie_on_lines(edges: &[usize], cells: usize) -> bool {
    let pitch = (edges.len() - 1) as f64 / cells as f64;
    let (mut on_line, mut stray) = (vec![0; cells + 1], 0);
    for (place, &count) in edges.iter().enumerate() {
        let line = (place as f64 / pitch).round();
        match (place as f64 - line * pitch).abs() <= 1.5 + 0.05 * pitch {
            true => on_line[line as usize] += count,
            false => stray += count,
        }
    }
    let inner = &on_line[1..cells];
    let drawn = inner.iter().filter(|&&count| count as f64 > 0.7 * pitch).count();
    pitch >= SMALLEST_CELL as f64 && 6 * stray < inner.iter().sum() && 2 * drawn >= cells.max(4)
}

//! Where each light lies on a page, and its outline, so that a view needs to know no shapes.

mod graph_spots;

use lights_out_core::Puzzle;
use lights_out_core::internals::{Controls, Cube, FACES, Graph, Shape};

use crate::limits;
use graph_spots::{Spot, graph_spots};

/// Derives what a drawing needs to cross into JavaScript.
macro_rules! drawn {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, Default, PartialEq)]
        #[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
        #[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
        $item
    )*};
}

drawn! {
    /// @internal
    /// Lengths are in widths of a light, and a place is the top left corner of a light's box.
    pub struct Drawing {
        pub width: f32,
        pub height: f32,
        /// Of a light's box.
        pub light_height: f32,
        /// The least distance between two rows.
        pub row_pitch: f32,
        /// The corners of a light, as shares of its box. With none, it is the box, rounded.
        pub outline: Vec<[f32; 2]>,
        /// The radius of the rounding.
        pub rounding: f32,
        /// All the lights, in order.
        pub runs: Vec<Run>,
        pub switches: Vec<[f32; 2]>,
        /// Places in the grid that have no light, each as a run of one.
        pub holes: Vec<Run>,
        /// The squares that a cube's faces lie on: x, y and side.
        pub plates: Vec<[f32; 3]>,
        /// If the lights have names and no rows. Each is written just below its light.
        pub labels: Vec<String>,
        /// Lines between lights.
        pub links: Vec<[usize; 2]>,
        /// The same, where a press on the first advances the second and not the reverse.
        pub arrows: Vec<[usize; 2]>,
    }

    /// @internal
    /// Lights side by side, and the face, row and column of the first.
    pub struct Run {
        pub x: f32,
        pub y: f32,
        pub count: usize,
        pub face: usize,
        pub row: usize,
        pub column: usize,
    }
}

/// The corner of each face in the net, in faces: Up, Left, Front, Right, Back, Down.
const NET: [Spot; FACES] = [[1., 0.], [0., 1.], [1., 1.], [2., 1.], [3., 1.], [1., 2.]];
const FACE_GAP: f32 = 0.22;
/// Point to point, for a hexagon that is 1 across its sides: 2/√3.
const HEXAGON_HEIGHT: f32 = 1.154_700_5;
const HEXAGON: [Spot; 6] = [[0.5, 0.], [1., 0.25], [1., 0.75], [0.5, 1.], [0., 0.75], [0., 0.25]];
/// The room that a letter of a label takes.
const LETTER: Spot = [0.19, 0.3];
/// The least distance between the centres of two nodes.
const NODE_SPACING: f32 = 1.6;
const SWITCH_GAP: f32 = 0.45;
/// A row of switches may be this long even under a narrower board.
const SWITCHES_ACROSS: usize = 6;

impl Drawing {
    pub fn of(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let squares = Self { light_height: 1., row_pitch: 1., rounding: 0.21, ..Self::default() };
        let mut drawing = match shape {
            Shape::Graph(graph) => squares.graph(graph, puzzle.own_controls().is_none()),
            &Shape::Cube(cube) => squares.net(cube),
            Shape::Hexagon(hexagon) => {
                let row_pitch = 0.75 * HEXAGON_HEIGHT;
                let start =
                    |run: &Run| [hexagon.indent(run.row) as f32 / 2., run.row as f32 * row_pitch];
                let outline = HEXAGON.into();
                Self { light_height: HEXAGON_HEIGHT, row_pitch, outline, ..squares }
                    .with_runs(shape, start)
            }
            Shape::Grid(_) | Shape::Floor(_) | Shape::Wiring(_) => squares.rows(shape),
        };
        if puzzle.own_controls() == Some(Controls::Switches) {
            drawing.add_switches(puzzle.buttons());
        }
        drawing
    }

    fn rows(self, shape: &Shape) -> Self {
        let mut drawing = self.with_runs(shape, |run| [run.column as f32, run.row as f32]);
        if let Shape::Floor(floor) = shape {
            let (rows, columns) = (floor.grid.rows, floor.grid.columns);
            let holes = (0..rows * columns).filter(|&tile| floor.light_on(tile).is_none());
            drawing.holes = holes
                .map(|tile| (tile / columns, tile % columns))
                .map(|(row, column)| Run {
                    x: column as f32,
                    y: row as f32,
                    count: 1,
                    face: 0,
                    row,
                    column,
                })
                .collect();
            (drawing.width, drawing.height) = (columns as f32, rows as f32);
        }
        drawing
    }

    fn net(self, cube: Cube) -> Self {
        // A large cube is drawn a pixel to a light, which leaves no room for gaps.
        let gap = if cube.lights() <= limits::INSTANT_LIGHTS { FACE_GAP } else { 0. };
        let side = cube.size as f32;
        let plates = NET.map(|[across, down]| [across * (side + gap), down * (side + gap), side]);
        let start = |run: &Run| [plates[run.face][0], plates[run.face][1] + run.row as f32];
        Self { plates: plates.into(), ..self }.with_runs(&Shape::Cube(cube), start)
    }

    fn graph(self, graph: &Graph, has_links: bool) -> Self {
        let longest = graph.labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        let label_width = longest as f32 * LETTER[0];
        let margin = (label_width - 1.).max(0.) / 2.;
        let spots = graph_spots(graph.labels.len(), &graph.edges, NODE_SPACING.max(label_width));
        let node = |(column, &[x, y]): (usize, &Spot)| Run {
            x: x + margin,
            y,
            count: 1,
            column,
            ..Run::default()
        };
        let runs = spots.iter().enumerate().map(node).collect();
        let mut drawing =
            Self { runs, rounding: 0.5, labels: graph.labels.clone(), ..self }.fitted();
        drawing.width += margin;
        drawing.height += LETTER[1];
        for &[a, b] in graph.edges.iter().filter(|_| has_links) {
            match (graph.leads(a, b), graph.leads(b, a)) {
                (true, true) => drawing.links.push([a, b]),
                (true, false) => drawing.arrows.push([a, b]),
                _ => drawing.arrows.push([b, a]),
            }
        }
        drawing
    }

    /// `start` says where a run begins.
    fn with_runs(mut self, shape: &Shape, start: impl Fn(&Run) -> Spot) -> Self {
        // A whole grid's rows are known without a look at each of its lights.
        let stride = if let Shape::Grid(grid) = shape { grid.columns } else { 1 };
        for place in (0..shape.lights()).step_by(stride).map(|light| shape.place(light)) {
            match self.runs.last_mut() {
                Some(run)
                    if (run.face, run.row, run.column + run.count)
                        == (place.face, place.row, place.column) =>
                {
                    run.count += stride;
                }
                _ => {
                    let run = Run {
                        count: stride,
                        face: place.face,
                        row: place.row,
                        column: place.column,
                        ..Run::default()
                    };
                    let [x, y] = start(&run);
                    self.runs.push(Run { x, y, ..run });
                }
            }
        }
        self.fitted()
    }

    fn fitted(self) -> Self {
        let width = self.runs.iter().map(|run| run.x + run.count as f32).fold(0., f32::max);
        let height = self.runs.iter().map(|run| run.y + self.light_height).fold(0., f32::max);
        Self { width, height, ..self }
    }

    /// In even rows below the lights, which move to stay in the middle.
    fn add_switches(&mut self, count: usize) {
        let most_across = (self.width as usize).max(SWITCHES_ACROSS).max(count.isqrt());
        let across = count.div_ceil(count.div_ceil(most_across));
        let width = self.width.max(across as f32);
        let shift = (width - self.width) / 2.;
        self.runs.iter_mut().chain(&mut self.holes).for_each(|run| run.x += shift);
        self.plates.iter_mut().for_each(|[x, ..]| *x += shift);
        let (left, top) = ((width - across as f32) / 2., self.height + SWITCH_GAP);
        let spot = |switch: usize| {
            [left + (switch % across) as f32, top + (switch / across) as f32 * self.light_height]
        };
        self.switches = (0..count).map(spot).collect();
        (self.width, self.height) = (width, spot(count - 1)[1] + self.light_height);
    }
}

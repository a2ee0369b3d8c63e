//! The chapters that teach 5×5 and the Cube: sets of levels, each made for one idea.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "kebab-case"))]
pub enum Idea {
    /// Press the middle of a cross.
    Cross,
    /// An edge cuts a cross short.
    Edges,
    /// A light in two crosses is dark.
    Overlap,
    /// A press made twice is no press.
    Twice,
    /// Every press has a twin across the mirror.
    Symmetry,
    /// Press under each lit light, from the top down.
    Chase,
    /// The bottom row that a chase leaves says what to press on top.
    TopRow,
    /// Adding a quiet pattern to a solution gives another.
    Quiet,

    /// On the Cube, a cross bends over an edge or a corner.
    CubeCrosses,
    /// In the net, a cut parts a cross.
    Cuts,
    /// Clear the Down face from the sides.
    Bottom,
    /// Chase the lights up the sides.
    Rings,
    /// Down corners clear the Up face's edge lights.
    TopEdges,
    /// Down edges clear its corners.
    TopCorners,
    /// Chase, press underneath, and chase again.
    WholeCube,
}

/// How often each button was pressed to light the board. For [`Idea::Quiet`], that is the long way.
pub(super) const LEVELS: &[(Idea, &str)] = &[
    (Idea::Cross, "...../...../..1../...../....."),
    (Idea::Cross, "1..../...../...../...1./....."),
    (Idea::Cross, "...../.1.1./...../...../..1.."),
    (Idea::Edges, "..1../...../...../...../1...."),
    (Idea::Edges, "....1/...../1..../...../...1."),
    (Idea::Edges, ".1.../....1/...../1..../...1."),
    (Idea::Edges, "1...1/...../..1../...../1...1"),
    (Idea::Overlap, "...../...../.1.1./...../....."),
    (Idea::Overlap, ".1.1./...../...../..1../....."),
    (Idea::Overlap, "...../...../..11./...../....."),
    (Idea::Overlap, "...../1.1../...1./...../.1..."),
    (Idea::Twice, "...../.1.../...../...2./....."),
    (Idea::Twice, "..2../...1./...../.3.../....2"),
    (Idea::Twice, "...2./.1.../..3../4..1./....."),
    (Idea::Twice, "2..../..1.2/.3.5./..1../..4.."),
    (Idea::Symmetry, "1...1/...../...../.1.1./....."),
    (Idea::Symmetry, "...../1.1../...../1.1../....."),
    (Idea::Symmetry, "...1./...../...1./1.1../....."),
    (Idea::Symmetry, ".1..1/1..../...../....1/1..1."),
    (Idea::Chase, "...../...1./...11/...1./....."),
    (Idea::Chase, "...../.1.../..111/...1./....."),
    (Idea::Chase, "...../1...1/1...1/...../...11"),
    (Idea::Chase, "...../1...1/1...1/.111./..1.."),
    (Idea::TopRow, "1..../11.../1.1../.111./....1"),
    (Idea::TopRow, ".1.../111../...1./11.11/...1."),
    (Idea::TopRow, "...1./...../.1.../.1..1/.1..."),
    (Idea::TopRow, "1..../...../11.../...1./....1"),
    (Idea::Quiet, "11.11/...../11.11/...../....."),
    (Idea::Quiet, "..11./....1/11..1/1.1.1/.111."),
    (Idea::Quiet, "1.1.1/1.1../...1./1..1./1.1.1"),
    (Idea::Quiet, ".1.1./1...1/.1.11/...../.1.11"),
];

/// From [`Idea::Bottom`] on, these are the chase method's own presses, and no solution is shorter.
pub(super) const CUBE_LEVELS: &[(Idea, &str)] = &[
    (Idea::CubeCrosses, "........./........./....1..../........./....1..../........."),
    (Idea::CubeCrosses, "........./........./.1......./.....1.../........./........."),
    (Idea::CubeCrosses, "........./........./..1....../........./......1../........."),
    (Idea::Cuts, "...1...../........./........./........./.....1.../........."),
    (Idea::Cuts, ".1......./........./........./.......1./........./........."),
    (Idea::Cuts, ".....1.../........./........./........./..1....../......1.."),
    (Idea::Bottom, "........./........./.......1./......1../........./....1...."),
    (Idea::Bottom, "........./.......1./......1../.......1./......1../........."),
    (Idea::Bottom, "........./......1../......11./......1../.......1./....1...."),
    (Idea::Rings, "........./........./.1..11.../1..1...../........./........."),
    (Idea::Rings, "........./.1......./..11...1./.1..1..../....1..../........."),
    (Idea::Rings, "....1..11/........./1...1..../........./........./........."),
    (Idea::Rings, "....111../....1..../..1...1../.......1./.1.1...../....1...."),
    (Idea::TopEdges, ".1.111.../..1....../..1111.1./1111.111./1......../..1......"),
    (Idea::TopEdges, "...111.1./1111.111./1......../..1....../..1111.1./......1.."),
    (Idea::TopEdges, ".1..11.1./..1111.1./11111111./1.....1../..1....../1........"),
    (Idea::TopCorners, "......1.1/.1.11..1./...1.11../..111.1../.1..1.1../.1..1...1"),
    (Idea::TopCorners, "1....1.11/111.1111./..11...1./1.111.1../.11..1.../.1.1....."),
    (Idea::TopCorners, ".111....1/1......../..1.111../1.11.11../..1..111./1...11..."),
    (Idea::WholeCube, "11....1../1..1.111./..111.1../.1..1.1../.1.11.11./..111...."),
    (Idea::WholeCube, ".1...11.1/..1.111../1.11.111./..1.1111./1...1..../.1..1.1.."),
    (Idea::WholeCube, "1.11...../..111.11./11..1.1../.1.11.11./...1111../1...1..1."),
];

pub(super) fn presses_in(text: &str) -> Vec<u8> {
    text.chars().filter(|&key| key != '/').map(|key| key.to_digit(10).unwrap_or(0) as u8).collect()
}

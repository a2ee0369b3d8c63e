//! The first chapter: sets of 5×5 levels, each made for one idea.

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

/// The idea of each level of [`Chapter::BASICS`](super::Chapter::BASICS), and the presses that lit it.
pub fn basics() -> impl Iterator<Item = (Idea, Vec<u8>)> {
    LEVELS.iter().map(|&(idea, rows)| {
        let keys = rows.chars().filter(|&key| key != '/');
        (idea, keys.map(|key| key.to_digit(10).unwrap_or(0) as u8).collect())
    })
}

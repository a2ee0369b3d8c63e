//! What the methods return: facts, for someone else to word and draw.

/// Derives what a result needs to cross into JavaScript.
macro_rules! results {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
        $item
    )*};
}

/// The answer of [`explain`](crate::explain).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explanation {
    /// Their presses, in order, finish a board that can be solved.
    pub steps: Vec<Step>,
    /// The final answer, with repeats cancelled, if the method reached one.
    pub presses: Option<Vec<u8>>,
    /// Brute force reached its limit, which proves nothing.
    pub gave_up: bool,
    /// Candidates examined, for the two searches.
    pub tried: Option<u32>,
}

results! {
    /// One step of an [`Explanation`].
    #[cfg_attr(feature = "typescript", tsify(type = "Action & { presses: number[]; focus: number[] }"))]
    pub struct Step {
        /// What is done or found.
        #[cfg_attr(feature = "typescript", serde(flatten))]
        pub action: Action,
        /// Buttons, in the order they are pressed.
        pub presses: Vec<usize>,
        /// The lights to look at.
        pub focus: Vec<usize>,
    }

    /// What a [`Step`] does or finds.
    ///
    /// Rows, columns and lights count from 0. A row or pattern has one entry for each light.
    #[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "kebab-case"))]
    #[allow(missing_docs, reason = "each variant's sentence covers its fields")]
    #[non_exhaustive]
    pub enum Action {
        /// Press under each lit light of this row.
        ChaseRow { row: usize },
        /// `table` is whole when it is short, and otherwise just the row in use.
        LookUp { bottom: Vec<u8>, top: Vec<u8>, table: Vec<TableRow> },
        /// No top row clears this bottom row, so the board is impossible.
        NotInTable { bottom: Vec<u8>, table: Vec<TableRow> },

        /// On the Cube, clear the lights in focus with buttons of `layer`. `face` is the side that
        /// they are on or beside, or for a centre, its own.
        ChaseUp { layer: Layer, face: usize },
        /// The chase has left this many edge lights and corners lit on the Up face.
        ReadTop { edges: usize, corners: usize },
        /// Press a Down corner, or a Down edge. With a chase, it `flips` these Up lights.
        PressUnder { corner: bool, flips: Vec<usize> },
        /// No presses underneath clear the lights in focus, so the board is impossible.
        NoRule { left: Leftover },

        /// One top button is pressed on a dark board, and chased.
        Experiment { button: usize, play: Play },
        /// These top rows leave the bottom dark, so only the first `needed` top buttons matter.
        NeutralSets { sets: Vec<Vec<u8>>, needed: usize },
        /// The bottom row has `count` lights lit in a neutral set. An odd count is the last step,
        /// and its focus is the quiet pattern that proves the board impossible.
        Parity { set: Vec<u8>, count: usize },

        /// The plays that the method starts from.
        KnownPlays { plays: Vec<Play> },
        /// Make one of the known plays.
        AddPlay { index: usize, play: Play },
        /// No sum of the plays lights this bottom row, so the board is impossible.
        NoSumOfPlays { bottom: Vec<u8>, plays: Vec<Play> },
        /// The presses so far plus a quiet pattern.
        Compare { pattern: Vec<u8>, candidate: Vec<u8>, length: usize },
        /// The shortest of the solutions that were compared.
        KeepShortest { candidate: Vec<u8>, length: usize, compared: usize },

        /// `matrix` is [A | b], row by row.
        BuildMatrix { matrix: Matrix },
        /// Row `swapped` moves up to `row`, and clears `column` in `cleared` other rows.
        Pivot { matrix: Matrix, row: usize, column: usize, swapped: usize, cleared: usize },
        /// The column has no pivot, so its button is a free choice.
        FreeColumn { matrix: Matrix, column: usize },
        /// A row says 0 = `value`.
        Contradiction { matrix: Matrix, row: usize, value: u8 },
        /// The solution, with each free button unpressed, and a quiet pattern for each of those.
        ReadOff { matrix: Matrix, rank: usize, free: Vec<usize>, quiet: Vec<Vec<u8>> },

        /// No play of this length works. `tried` is the running total.
        TryLength { length: usize, candidates: u32, tried: u32 },
        /// A play of this length works.
        Found { length: usize, tried: u32 },
        /// The search has reached its limit, which proves nothing.
        GiveUp { length: usize, tried: u32 },
        /// No play works, so the board is impossible.
        Exhausted { tried: u32 },

        /// The bottom-up search, in figures.
        Survey { choices: u32, survivors: u32, options: u32, tried: u32, solutions: u32 },
        /// Press the buttons of one layer of the Cube.
        Layer { layer: Layer },

        /// The method has no move left, and the lights in focus are still on.
        Stuck,
    }

    /// A row of the chase method's table.
    pub struct TableRow {
        /// The lights that a chase leaves in the bottom row.
        pub bottom: Vec<u8>,
        /// The top buttons that clear them, with a second chase.
        pub top: Vec<u8>,
    }

    /// The chase of a top row from a dark board, and the bottom row that it lights.
    pub struct Play {
        /// An entry for each button.
        pub presses: Vec<u8>,
        /// An entry for each column.
        pub bottom: Vec<u8>,
    }

    /// The buttons of the Cube at one height, from the bottom up.
    #[cfg_attr(feature = "typescript", serde(rename_all = "kebab-case"))]
    pub enum Layer {
        /// All of the Down face.
        DownFace,
        /// The bottom row of the four sides.
        LowRing,
        /// Their middle row.
        MiddleRing,
        /// Their top row.
        HighRing,
        /// The Up face, but for its centre.
        UpEdge,
        /// The centre of the Up face.
        UpCentre,
    }

    /// What the chase method cannot clear from an impossible Cube.
    #[cfg_attr(feature = "typescript", serde(rename_all = "kebab-case"))]
    pub enum Leftover {
        /// An odd number of the Up face's edge lights.
        Edges,
        /// None of those, and an odd number of its corners.
        Corners,
        /// Lights of the highest ring, under a dark Up face.
        Sides,
    }

    /// [A | b] as it stands at one step.
    pub struct Matrix {
        /// The length of a row.
        pub columns: usize,
        /// Row by row.
        #[cfg_attr(feature = "typescript", serde(with = "serde_bytes"), tsify(type = "Uint8Array"))]
        pub entries: Vec<u8>,
    }
}

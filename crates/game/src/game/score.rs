//! What a win is worth.

pub const MOST_STARS: u8 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Score {
    pub presses: usize,
    /// The fewest presses known for the starting board.
    pub par: usize,
    /// The par is proved.
    pub shortest: bool,
    pub helped: bool,
}

/// Three at par, two within half of par again or two presses, and one for finishing.
pub fn stars(presses: usize, par: usize) -> u8 {
    match presses.saturating_sub(par) {
        0 => MOST_STARS,
        extra if extra <= (par / 2).max(2) => 2,
        _ => 1,
    }
}

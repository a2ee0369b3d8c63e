//! The chapters of levels. Saved stars refer to their boards, so those never change.

use lights_out_core::internals::{excerpt, refuse, solved_by};
use lights_out_core::{Board, Lights, Moves, Pressing, Puzzle, Result, Unlimited, solve};

use super::basics::{self, Idea};
use super::designed::designed;

/// Of the Classic and Cube chapters.
const LEVEL_COUNT: usize = 50;
const SHORT: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chapter {
    /// Its puzzle's name, if it has just one.
    pub name: &'static str,
    pub count: usize,
    /// Of the first level and the last.
    pars: (usize, usize),
}

/// The chapter of grids with holes.
const SHAPED: &str = "shapes";
/// Each is its own mirror image, and serves two levels.
const SHAPES: [&str; 10] = [
    ".XX./XXXX/XXXX/.XX.",
    "..X../.XXX./XXXXX/.XXX./..X..",
    "XXXXX/X...X/X.X.X/X...X/XXXXX",
    "X.X.X/XXXXX/XXXXX/.XXX.",
    "XXXXX/.XXX./..X../.XXX./XXXXX",
    "XX.XX/XXXXX/.XXX./XXXXX/XX.XX",
    "...X.../..XXX../.XXXXX./XXXXXXX/.XX.XX./.XX.XX.",
    ".XX.XX./XXXXXXX/XXXXXXX/.XXXXX./..XXX../...X...",
    "..XXX../..XXX../XXXXXXX/XXX.XXX/XXXXXXX/..XXX../..XXX..",
    ".XXXXX./XXXXXXX/X..X..X/XXXXXXX/.XXXXX./.X.X.X.",
];
/// The first Classic level is the lessons' worked example.
const WORKED_EXAMPLE: [u8; 25] =
    [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0];

impl Chapter {
    /// In the order that they lead to one another.
    pub const ALL: &[Self] = &[
        Self { name: "5x5", count: LEVEL_COUNT, pars: (4, 15) },
        Self { name: "cube", count: LEVEL_COUNT, pars: (2, 24) },
        Self { name: "4x4-torus", count: SHORT, pars: (2, 11) },
        Self { name: "merlin", count: SHORT, pars: (2, 7) },
        Self { name: SHAPED, count: SHORT, pars: (2, 13) },
        Self { name: "hex4", count: SHORT, pars: (2, 13) },
        Self { name: "5x5-knight", count: SHORT, pars: (2, 11) },
        Self { name: "5x5-mod3", count: SHORT, pars: (2, 21) },
        Self { name: "5x5-litonly", count: SHORT, pars: (2, 16) },
        Self { name: "6x6", count: SHORT, pars: (3, 20) },
    ];

    /// It teaches how to win, one [`Idea`] at a time, and leads to the first of the others.
    pub const BASICS: Self = Self { name: "basics", count: basics::LEVELS.len(), pars: (1, 6) };

    /// The first levels of the basics, which teach the rule.
    pub const INTRODUCTION: Self = Self { name: "first", count: 3, pars: (1, 3) };

    /// It teaches the chase method on the Cube, and leads to the Cube's chapter.
    pub const CUBE_BASICS: Self =
        Self { name: "cube-basics", count: basics::CUBE_LEVELS.len(), pars: (2, 24) };

    const TAUGHT: [Self; 3] = [Self::BASICS, Self::INTRODUCTION, Self::CUBE_BASICS];

    pub fn named(name: &str) -> Result<Self> {
        match Self::ALL.iter().chain(&Self::TAUGHT).find(|chapter| chapter.name == name) {
            Some(&chapter) => Ok(chapter),
            None => refuse!(NoLevels, name = excerpt(name)),
        }
    }

    /// Each level's board and par.
    pub fn levels(self) -> Result<Vec<(Board, usize)>> {
        if Self::TAUGHT.contains(&self) { self.taught_levels() } else { self.symmetric_levels() }
    }

    /// The idea of each level, and the presses that lit it, in a chapter that teaches.
    pub fn teaching(self) -> impl Iterator<Item = (Idea, Vec<u8>)> {
        let levels = match self {
            Self::CUBE_BASICS => basics::CUBE_LEVELS,
            _ if Self::TAUGHT.contains(&self) => &basics::LEVELS[..self.count],
            _ => &[],
        };
        levels.iter().map(|&(idea, text)| (idea, basics::presses_in(text)))
    }

    fn taught_levels(self) -> Result<Vec<(Board, usize)>> {
        let puzzle = self.puzzle_of(0)?;
        let levels = self.teaching().filter_map(|(_, presses)| {
            let net: Vec<u8> = presses.iter().map(|times| times % 2).collect();
            let board = solved_by(&puzzle, &net);
            let par = solve(&board, &mut Unlimited).solution()?.length;
            Some((board, par))
        });
        Ok(levels.collect())
    }

    fn symmetric_levels(self) -> Result<Vec<(Board, usize)>> {
        let (first_par, last_par) = self.pars;
        let mut puzzle = self.puzzle_of(0)?;
        let mut levels: Vec<(Board, usize)> = Vec::new();
        for level in 0..self.count {
            let par = first_par + level * (last_par - first_par + 1) / self.count;
            if self.name == SHAPED {
                puzzle = self.puzzle_of(level)?;
            }
            let board = if (self.name, level) == ("5x5", 0) {
                solved_by(&puzzle, &WORKED_EXAMPLE)
            } else {
                designed(&puzzle, par, level, |board| {
                    levels.iter().all(|(earlier, _)| earlier != board)
                })?
            };
            levels.push((board, par));
        }
        Ok(levels)
    }

    /// Levels count from 0.
    pub fn puzzle_of(self, level: usize) -> Result<Puzzle> {
        match self.name {
            SHAPED => {
                let rows = Lights::Rows(SHAPES[level / 2 % SHAPES.len()].into());
                Puzzle::define(&rows, 2, Pressing::Moves(Moves::Cross))
            }
            _ if self == Self::CUBE_BASICS => Puzzle::named("cube"),
            _ if Self::TAUGHT.contains(&self) => Puzzle::named("5x5"),
            name => Puzzle::named(name),
        }
    }
}

//! A worksheet's boards and answers. Links to sheets are handed out, so a seed's boards never change.

use lights_out_core::internals::{Dice, has_impossible_boards, refuse, scrambled};
use lights_out_core::{Board, Deal, Outcome, Puzzle, Result, WorkLimit, generate, solve};

use super::difficulty::{Difficulty, deal};
use crate::limits;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Worksheet {
    pub puzzle: Puzzle,
    pub difficulty: Difficulty,
    pub count: usize,
    pub seed: u32,
    /// A third of the boards are to be impossible.
    pub mixed: bool,
}

/// A small puzzle may have fewer different boards than were asked for.
const TRIES: usize = 40;
/// An odd step through the 32-bit seeds, so that neighbouring sheets share no boards.
const SEED_STEP: u32 = 0x9e37_79b1;
/// For each answer. It is counted, not timed, so that the key is the same every time.
const ANSWER_WORK: u64 = 1 << 25;

impl Worksheet {
    pub fn new(puzzle: Puzzle, difficulty: Difficulty, count: usize, seed: u32) -> Self {
        Self { puzzle, difficulty, count, seed, mixed: false }
    }

    pub fn exercises(&self) -> Result<Vec<(Board, Outcome)>> {
        self.check()?;
        let impossible_count = if self.mixed { self.count.div_ceil(3) } else { 0 };
        let impossible: Vec<usize> =
            Dice::new(self.seed).choose(impossible_count, self.count).collect();
        let mut upcoming = self.seed;
        let mut next_seed = || {
            let after = upcoming.wrapping_add(SEED_STEP);
            std::mem::replace(&mut upcoming, after)
        };
        let mut exercises: Vec<(Board, Outcome)> = Vec::new();
        for place in 0..self.count {
            let mut found: Option<Board> = None;
            let mut tries = 0;
            let board = loop {
                let is_new = |board: &Board| exercises.iter().all(|(earlier, _)| earlier != board);
                if let Some(board) = found.take_if(|board| is_new(board) || tries >= TRIES) {
                    break board;
                }
                found = match impossible.contains(&place) {
                    true => self.impossible_board(tries, &mut next_seed)?.or(found),
                    false => Some(self.solvable_board(next_seed())?),
                };
                tries += 1;
            };
            let answer = solve(&board, &mut WorkLimit(ANSWER_WORK));
            exercises.push((board, answer));
        }
        Ok(exercises)
    }

    fn check(&self) -> Result<()> {
        if !(1..=limits::WORKSHEET_BOARDS).contains(&self.count) {
            refuse!(WorksheetCount, most = limits::WORKSHEET_BOARDS);
        }
        if self.puzzle.lights() > limits::WORKSHEET_LIGHTS {
            refuse!(WorksheetLights, most = limits::WORKSHEET_LIGHTS);
        }
        if self.mixed && !has_impossible_boards(&self.puzzle) {
            refuse!(NoImpossibleBoards);
        }
        Ok(())
    }

    /// A lit-only puzzle may have no board with as many different presses as the recipe asks for.
    fn by_recipe(&self, seed: u32) -> Result<Board> {
        match self.difficulty.recipe(&self.puzzle) {
            Deal::Presses(most) if self.puzzle.is_lit_only() => {
                Ok(scrambled(&self.puzzle, most, &mut Dice::new(seed)).0)
            }
            recipe => generate(&self.puzzle, recipe, seed),
        }
    }

    fn solvable_board(&self, seed: u32) -> Result<Board> {
        let board = self.by_recipe(seed)?;
        if board.is_solved() { deal(&self.puzzle, self.difficulty, seed) } else { Ok(board) }
    }

    /// It has about as many lights on as the others, so as not to stand out. Failing that, one
    /// light: if every single light could be cleared, every board could.
    fn impossible_board(
        &self,
        tries: usize,
        mut next_seed: impl FnMut() -> u32,
    ) -> Result<Option<Board>> {
        let like = self.by_recipe(next_seed())?;
        let lit = like.cells().iter().filter(|&&state| state > 0).count();
        let board =
            generate(&self.puzzle, Deal::Lit(if tries < TRIES { lit } else { 1 }), next_seed())?;
        Ok((!board.is_solvable()).then_some(board))
    }
}

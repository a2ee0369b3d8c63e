//! What easy, medium and hard mean for each puzzle.

use lights_out_core::internals::{
    Dice, excerpt, exhaustive_work, generate_noting, is_cheap_with_lit_only, modular, refuse,
    scrambled, solved_by,
};
use lights_out_core::{Board, Deal, Error, Puzzle, Result, Solution, Unlimited, generate, solve};

use crate::limits;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// With more work than this for one proof, a few dozen of them would keep the player waiting.
const QUICK_WORK: u64 = 1 << 18;
/// The longest of this many fixed boards stands for the puzzle's longest.
const SAMPLES: u32 = 12;
/// About one board in `SAMPLES` is as long as that, so this many tries seldom all fail.
const TRIES: usize = 60;

impl Difficulty {
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// An exact par on the 5×5 and the Cube, and elsewhere a share of the buttons. Worksheets'
    /// seeds depend on it, so it never changes.
    pub(super) fn recipe(self, puzzle: &Puzzle) -> Deal {
        match puzzle.name() {
            "5x5" => Deal::Length([4, 8, 12][self as usize]),
            "5x5-litonly" => Deal::Length([4, 9, 14][self as usize]),
            "cube" => Deal::Length([4, 10, 18][self as usize]),
            _ if self == Self::Hard && puzzle.states() > 2 => Deal::Solvable,
            _ => Deal::Presses(
                (puzzle.pressable_count() * [16, 32, 50][self as usize]).div_ceil(100),
            ),
        }
    }

    /// The recipe's length, but no more than its third of the longest, and above the easier ones.
    fn par(self, puzzle: &Puzzle, longest: usize) -> usize {
        Self::ALL[..=self as usize].iter().fold(0, |easier, &difficulty| {
            let most = (longest * (difficulty as usize + 1)).div_ceil(Self::ALL.len());
            let par = match difficulty.recipe(puzzle) {
                Deal::Presses(count) => count.min(most),
                _ => most,
            };
            par.max(easier + 1).min(longest)
        })
    }
}

impl std::str::FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match Self::ALL.iter().find(|difficulty| difficulty.name() == name) {
            Some(&difficulty) => Ok(difficulty),
            None => refuse!(UnknownDifficulty, name = excerpt(name)),
        }
    }
}

/// A winnable board that is not finished. Unlike [`generate`]'s, what a seed gives may change.
pub fn deal(puzzle: &Puzzle, difficulty: Difficulty, seed: u32) -> Result<Board> {
    Ok(deal_with_plan(puzzle, difficulty, seed)?.0)
}

/// [`deal`], and the presses that dealt the board wherever a search might not do as well.
pub fn deal_with_plan(
    puzzle: &Puzzle,
    difficulty: Difficulty,
    seed: u32,
) -> Result<(Board, Option<Solution>)> {
    let recipe = difficulty.recipe(puzzle);
    // Where presses cancel out, more of them do not make a longer board, so lengths are proved.
    let is_quick = || match puzzle.is_lit_only() {
        true => is_cheap_with_lit_only(puzzle),
        false => puzzle.lights() <= limits::INSTANT_LIGHTS && exhaustive_work(puzzle) <= QUICK_WORK,
    };
    let dice = &mut Dice::new(seed);
    let (mut presses, mut plan) = (None, None);
    let board = match recipe {
        Deal::Length(_) => generate(puzzle, recipe, seed)?,
        _ if is_quick() => by_par(puzzle, difficulty, dice)?,
        Deal::Presses(most) if puzzle.is_lit_only() => {
            let (board, order) = scrambled(puzzle, most, dice);
            plan = Some(Solution::ordered(puzzle.buttons(), order, 0));
            board
        }
        _ => generate_noting(puzzle, recipe, seed, &mut presses)?,
    };
    if !board.is_solved() {
        return Ok((board, plan.or(presses.map(Solution::unproved))));
    }
    let board = generate(puzzle, Deal::Solvable, seed)?;
    if board.is_solved() {
        refuse!(NothingToDeal);
    }
    Ok((board, None))
}

/// Any part of a shortest solution is a shortest solution of its own board, so a long enough one
/// gives an exact par. Where the order matters, the part must be its end.
fn by_par(puzzle: &Puzzle, difficulty: Difficulty, dice: &mut Dice) -> Result<Board> {
    let shortest_for = |seed: u32| -> Result<Solution> {
        let outcome = solve(&generate(puzzle, Deal::Solvable, seed)?, &mut Unlimited);
        Ok(outcome.solution().expect("the deal is solvable").clone())
    };
    let mut source = shortest_for(0)?;
    for seed in 1..SAMPLES {
        source = std::cmp::max_by_key(source, shortest_for(seed)?, |solution| solution.length);
    }
    let par = difficulty.par(puzzle, source.length);
    for _ in 0..TRIES {
        let random = shortest_for(dice.seed())?;
        if random.length >= par {
            source = random;
            break;
        }
    }
    let mut presses = vec![0; source.presses.len()];
    if let Some(order) = &source.order {
        order[order.len() - par..].iter().for_each(|&button| presses[button] ^= 1);
    } else {
        let buttons = modular::listed(&source.presses);
        dice.choose(par, buttons.len()).for_each(|index| presses[buttons[index]] += 1);
    }
    Ok(solved_by(puzzle, &presses))
}

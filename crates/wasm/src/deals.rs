//! The boards that the site and the element deal.

use lights_out_game::{self as game};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::input::{self, Checked};
use crate::output::{Board, Returned, to_js};
use crate::{last_deal, recent};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Difficulty = "easy" | "medium" | "hard";
"#;

/// @internal
#[derive(Serialize, Tsify)]
struct Chapter {
    name: &'static str,
    count: usize,
    /// Of its first level.
    puzzle: String,
}

/// @internal
#[derive(Serialize, Tsify)]
struct Level<'a> {
    board: Board<'a>,
    par: usize,
    /// In a chapter that teaches.
    teaching: Option<Teaching>,
}

/// @internal
#[derive(Serialize, Tsify)]
struct Teaching {
    idea: game::Idea,
    /// How often each button was pressed to light the board.
    presses: Vec<u8>,
}

/// @internal A random winnable board that is not finished.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn deal(puzzle: &str, difficulty: &str) -> Returned {
    let (puzzle, difficulty) = (recent::puzzle(puzzle)?, difficulty.parse()?);
    let (board, plan) = game::deal_with_plan(&puzzle, difficulty, input::seed(None)?)?;
    last_deal::keep(&board, plan);
    to_js(&Board::from(&board))
}

/// @internal The board with this goal that the same presses solve.
#[wasm_bindgen(js_name = shiftedTo, unchecked_return_type = "Board")]
pub fn shifted_to(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    goal: Vec<u8>,
) -> Returned {
    to_js(&Board::from(&input::board(board)?.shifted_to(goal)?))
}

/// @internal The basics come first, and the Cube's just before the Cube.
#[wasm_bindgen(unchecked_return_type = "Chapter[]")]
pub fn chapters() -> Returned {
    let listed = |chapter: &game::Chapter| -> Checked<Chapter> {
        let puzzle = chapter.puzzle_of(0)?.name().into();
        Ok(Chapter { name: chapter.name, count: chapter.count, puzzle })
    };
    let (classic, others) = game::Chapter::ALL.split_at(1);
    let all = [&[game::Chapter::BASICS], classic, &[game::Chapter::CUBE_BASICS], others].concat();
    to_js(&all.iter().map(listed).collect::<Checked<Vec<_>>>()?)
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "Level[]")]
pub fn levels(chapter: &str) -> Returned {
    let chapter = game::Chapter::named(chapter)?;
    let mut taught = chapter.teaching();
    let levels = chapter.levels()?;
    let levels = levels.iter().map(|(board, par)| {
        let teaching = taught.next().map(|(idea, presses)| Teaching { idea, presses });
        Level { board: board.into(), par: *par, teaching }
    });
    to_js(&levels.collect::<Vec<_>>())
}

/// @internal The board of a date written like `2027-03-01`.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn daily(date: &str, is_second: bool) -> Returned {
    to_js(&Board::from(&if is_second { game::second_daily(date) } else { game::daily(date) }?))
}

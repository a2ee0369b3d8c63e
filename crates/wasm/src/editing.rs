//! What the solver's editor asks of the engine.

use lights_out_core::ErrorKind::BadArgument;
use lights_out_core::Puzzle;
use lights_out_core::internals::{self};
use lights_out_game::{self as game, Edit, Goal, PressRule, limits};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::input::{self, Checked, Options};
use crate::output::{Board, Returned, Thrown, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal */
export type GoalKind = "off" | "on" | "same" | "pattern";

/** @internal */
export type Edit =
    | { kind: "shape" | "rules"; puzzle: string }
    | { kind: "resize"; rows: number; columns: number }
    | { kind: "scale"; size: number }
    | { kind: "hole"; row: number; column: number }
    | { kind: "states"; states: number }
    | { kind: "off" | "on" | "same" | "add-switch" }
    | { kind: "pattern"; goal: Uint8Array }
    | { kind: "rule"; rule: PressRule }
    | { kind: "teach"; button: number; lights: number[] }
    | { kind: "remove-switch"; button: number };

/** @internal A board, and the buttons that someone has taught it. */
export type Edited = Board & { taught?: number[] };
"#;

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Pasted<'a> {
    board: Board<'a>,
    /// Which of `linesOf` hold the lights. None do if the text brings its own rules.
    lines: Vec<usize>,
    lone_symbol: Option<char>,
}

/// @internal Changes one thing, and keeps whatever else still has a meaning.
#[wasm_bindgen(unchecked_return_type = "Edited")]
pub fn edit(
    #[wasm_bindgen(unchecked_param_type = "Edited")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Edit")] change: &JsValue,
) -> Returned {
    let taught = Options::of(board, "A board")?.get("taught", lights)?.unwrap_or_default();
    let board = input::board(board)?;
    let change = read_edit(&Options::of(change, "An edit")?, board.puzzle())?;
    let (board, taught) = game::edit_taught(&board, change, &taught)?;
    let edited = to_js(&Board::from(&board))?;
    if !taught.is_empty() {
        js_sys::Reflect::set(&edited, &"taught".into(), &to_js(&taught)?)?;
    }
    Ok(edited)
}

/// @internal Text with only lights leaves the board's rules and goal as they are.
#[wasm_bindgen(unchecked_return_type = "Pasted")]
pub fn paste(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    lit: Option<char>,
    puzzle: Option<String>,
) -> Returned {
    let puzzle = puzzle.as_deref().map(Puzzle::named).transpose()?;
    let (board, taken) = game::paste(&input::board(board)?, &input::text(text)?, lit, puzzle)?;
    to_js(&Pasted { board: (&board).into(), lines: taken.lines, lone_symbol: taken.lone_symbol })
}

/// @internal
#[wasm_bindgen(js_name = linesOf)]
pub fn lines_of(text: &str) -> Vec<String> {
    internals::lines_of(text)
}

/// @internal
#[wasm_bindgen(js_name = goalKind, unchecked_return_type = "GoalKind")]
pub fn goal_kind(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
) -> Result<String, Thrown> {
    let kind = match Goal::of(&input::board(board)?) {
        Goal::All(0) => "off",
        Goal::All(1) => "on",
        Goal::Same => "same",
        Goal::All(_) | Goal::Pattern(_) => "pattern",
    };
    Ok(kind.into())
}

fn read_edit(fields: &Options, puzzle: &Puzzle) -> Checked<Edit> {
    let number = |name| input::index(&fields.value(name)?, &format!("The number of {name}"));
    let word = |name| input::word(&fields.value(name)?, name);
    Ok(match word("kind")?.as_str() {
        "shape" => Edit::Shape(input::puzzle(&fields.value("puzzle")?)?),
        "rules" => Edit::Rules(input::puzzle(&fields.value("puzzle")?)?),
        "resize" => Edit::Resize { rows: number("rows")?, columns: number("columns")? },
        "scale" => Edit::Scale(number("size")?),
        "hole" => Edit::Hole { row: number("row")?, column: number("column")? },
        "states" => Edit::States(number("states")?),
        "off" => Edit::Goal(Goal::All(0)),
        "on" => Edit::Goal(Goal::All(1)),
        "same" => Edit::Goal(Goal::Same),
        "pattern" => Edit::Goal(Goal::Pattern(input::pattern(&fields.value("goal")?, puzzle)?)),
        "rule" => Edit::Rule(read_rule(&Options::of(&fields.value("rule")?, "A rule")?)?),
        "teach" => Edit::Teach {
            button: number("button")?,
            lights: lights(&fields.value("lights")?, "The lights")?,
        },
        "add-switch" => Edit::AddSwitch,
        "remove-switch" => Edit::RemoveSwitch(number("button")?),
        _ => Err(BadArgument.because("There is no such edit."))?,
    })
}

fn lights(list: &JsValue, what: &str) -> Checked<Vec<usize>> {
    input::indices(list, what, limits::LISTED_LIGHTS)
}

fn read_rule(fields: &Options) -> Checked<PressRule> {
    let wraps = fields.value("wraps")?.is_truthy();
    if let Some(moves) = fields.get("moves", input::word)? {
        let itself = fields.value("itself")?.is_truthy();
        return Ok(PressRule::Known { moves: moves.parse()?, wraps, itself });
    }
    let offset = |pair: JsValue| -> Checked<_> {
        let pair = input::array(&pair, "An offset", 2)?;
        Ok([0, 1].map(|at| pair.get(at).as_f64().unwrap_or(0.0) as i16 as isize).into())
    };
    let offsets = fields.value("offsets")?;
    let offsets = input::array(&offsets, "The offsets", limits::LISTED_LIGHTS)?.iter().map(offset);
    Ok(PressRule::Pattern { offsets: offsets.collect::<Checked<_>>()?, wraps })
}

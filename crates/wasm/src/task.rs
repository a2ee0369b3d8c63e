//! An activity's tasks: their boards, their marks and their flaws.

use lights_out_game::{Answer, Question, Task, limits};
use wasm_bindgen::prelude::*;

use crate::input::{self, Checked, Options};
use crate::output::{Board, Returned, Thrown, to_js};
use crate::workbench::read_operations;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal */
export type TaskRules = Game["start"] & { kind: string; par?: number; ownPuzzle?: boolean };

/** @internal */
export interface Answer {
    moves?: number[];
    operations?: RowOperation[];
    impossible?: boolean;
    number?: string;
    weights?: number[];
}
"#;

/// @internal
#[wasm_bindgen(js_name = dealTask, unchecked_return_type = "Board")]
pub fn deal_task(
    #[wasm_bindgen(unchecked_param_type = "TaskRules")] task: &JsValue,
    seed: u32,
) -> Returned {
    to_js(&Board::from(&read_task(task)?.deal(seed)?))
}

/// @internal
#[wasm_bindgen(js_name = markTask, unchecked_return_type = "Mark")]
pub fn mark_task(
    #[wasm_bindgen(unchecked_param_type = "TaskRules")] task: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Board")] start: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Answer")] answer: &JsValue,
) -> Returned {
    let (task, fields) = (read_task(task)?, Options::of(answer, "An answer")?);
    let list = |list: &JsValue, what: &str| input::indices(list, what, limits::GAME_MOVES);
    let weights = fields.get("weights", list)?.unwrap_or_default();
    let answer = Answer {
        moves: fields.get("moves", list)?.unwrap_or_default(),
        operations: fields.get("operations", read_operations)?.unwrap_or_default(),
        impossible: fields.value("impossible")?.is_truthy(),
        number: fields.get("number", input::word)?,
        weights: weights.into_iter().map(|weight| weight.try_into().unwrap_or(u8::MAX)).collect(),
    };
    to_js(&task.mark(&input::board(start)?, &answer)?)
}

/// @internal
#[wasm_bindgen(js_name = taskFlaw, unchecked_return_type = "Flaw | undefined")]
pub fn task_flaw(#[wasm_bindgen(unchecked_param_type = "TaskRules")] task: &JsValue) -> Returned {
    to_js(&read_task(task)?.flaw()?)
}

/// @internal The number that this kind of task asks for, if the puzzle has it.
#[wasm_bindgen(js_name = askedNumber)]
pub fn asked_number(kind: &str, puzzle: &str) -> Result<Option<String>, Thrown> {
    Ok(kind.parse::<Question>()?.number(&crate::recent::puzzle(puzzle)?))
}

fn read_task(value: &JsValue) -> Checked<Task> {
    let fields = Options::of(value, "A task")?;
    let question = input::word(&fields.value("kind")?, "A task's kind")?.parse()?;
    let mut task = Task::new(question, input::start(value)?, fields.get("par", input::index)?);
    task.own_puzzle = fields.value("ownPuzzle")?.is_truthy();
    Ok(task)
}

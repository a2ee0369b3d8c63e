//! A pupil's tries at one task, and which of their answers stands.

use js_sys::{Array, JSON};
use lights_out_game::{Attempt, Grade, Standing, Tries};
use wasm_bindgen::prelude::*;

use crate::input::{self, Checked, Options};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** @internal */
export type TaskTries = { kind: string; tries?: number };

/** @internal Any grade that is no `Grade` stands for none yet. */
export type Standing = { grade: string; answer?: Answer & { tries?: number } };
"#;

/// @internal Nothing, where there is no limit.
#[wasm_bindgen(js_name = triesLeft)]
pub fn tries_left(
    #[wasm_bindgen(unchecked_param_type = "TaskTries")] task: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Standing")] held: &JsValue,
) -> Checked<Option<usize>> {
    Ok(tries(task)?.left(&standing(held)?))
}

/// @internal Whether no other answer could take the place of the one that stands.
#[wasm_bindgen(js_name = isFinal)]
pub fn is_final(
    #[wasm_bindgen(unchecked_param_type = "TaskTries")] task: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Standing")] held: &JsValue,
) -> Checked<bool> {
    Ok(tries(task)?.is_final(&standing(held)?))
}

/// @internal Which try the given answer is, if it takes the place of the one that stands.
#[wasm_bindgen(js_name = triesIfTaken)]
pub fn tries_if_taken(
    #[wasm_bindgen(unchecked_param_type = "TaskTries")] task: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Standing")] held: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Answer")] given: &JsValue,
) -> Checked<Option<usize>> {
    Ok(tries(task)?.taking(&standing(held)?, &attempt(given)?))
}

/// @internal Whether the first is the better one to keep.
#[wasm_bindgen]
pub fn outranks(
    #[wasm_bindgen(unchecked_param_type = "Standing")] one: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Standing")] other: &JsValue,
) -> Checked<bool> {
    Ok(standing(one)?.outranks(&standing(other)?))
}

fn tries(task: &JsValue) -> Checked<Tries> {
    let fields = Options::of(task, "A task")?;
    let question = input::word(&fields.value("kind")?, "A task's kind")?.parse()?;
    Ok(Tries { question, most: fields.get("tries", input::index)? })
}

fn standing(value: &JsValue) -> Checked<Standing> {
    let fields = Options::of(value, "A standing")?;
    let grade = match fields.value("grade")?.as_string().as_deref() {
        Some("right") => Some(Grade::Right),
        Some("close") => Some(Grade::Close),
        Some("wrong") => Some(Grade::Wrong),
        _ => None,
    };
    let answer = fields.value("answer")?;
    Ok(Standing { grade, answer: answer.is_object().then(|| attempt(&answer)).transpose()? })
}

/// A damaged answer is marked wrong, and can be replaced, so none is refused here.
fn attempt(answer: &JsValue) -> Checked<Attempt> {
    let fields = Options::of(answer, "An answer")?;
    let number = fields.value("number")?;
    let guess = if number.is_undefined() { fields.value("weights")? } else { number };
    Ok(Attempt {
        presses: fields.value("moves")?.dyn_ref::<Array>().map(|moves| moves.length() as usize),
        guess: JSON::stringify(&guess)?.as_string(),
        tries: fields.value("tries")?.as_f64().map_or(1, |tries| tries as usize),
    })
}

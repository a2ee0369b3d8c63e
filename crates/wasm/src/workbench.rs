//! The matrix workbench as plain data: a board and its row operations give everything else.

use lights_out_core::ErrorKind::BadArgument;
use lights_out_game::{Form, RowOperation, Workbench, limits};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::input::{self, Checked, Options};
use crate::output::{Returned, to_js};

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Bench {
    /// The button of each column. For "all the same", a column of ones follows them.
    buttons: Vec<usize>,
    /// Of [A | b].
    rows: Vec<Vec<u8>>,
    /// For each row, how many times it holds each light's first equation.
    sources: Vec<Vec<u8>>,
    form: Form,
    contradiction: Option<usize>,
    is_done: bool,
    next: Option<(RowOperation, usize)>,
    reading: Option<Findings>,
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Findings {
    pivots: Vec<usize>,
    free: Vec<usize>,
    /// For each variable.
    values: Option<Vec<u8>>,
    /// For each button.
    presses: Option<Vec<u8>>,
    /// As presses.
    null_space: Vec<Vec<u8>>,
    /// As lights.
    column_space: Vec<Vec<u8>>,
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "Bench")]
pub fn workbench(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "RowOperation[]")] operations: &JsValue,
    free_values: Option<Vec<u8>>,
) -> Returned {
    let bench = worked(board, operations)?;
    let reading = bench.reading(&free_values.unwrap_or_default()).map(|reading| Findings {
        presses: reading.solution.as_ref().map(|values| bench.presses(values)),
        null_space: reading.null_space.iter().map(|values| bench.presses(values)).collect(),
        pivots: reading.pivots,
        free: reading.free,
        values: reading.solution,
        column_space: reading.column_space,
    });
    to_js(&Bench {
        buttons: bench.buttons().into(),
        rows: bench.rows().map(Vec::from).collect(),
        sources: bench.sources().map(Vec::from).collect(),
        form: bench.form(),
        contradiction: bench.contradiction(),
        is_done: bench.is_done(),
        next: bench.next_operation(),
        reading,
    })
}

/// @internal The operations that go on from these to reduced form.
#[wasm_bindgen(js_name = finishingOperations, unchecked_return_type = "RowOperation[]")]
pub fn finishing_operations(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "RowOperation[]")] operations: &JsValue,
) -> Returned {
    to_js(&worked(board, operations)?.finish())
}

/// @internal The one reduced form of the whole of [A | b].
#[wasm_bindgen(js_name = fullyReduced, unchecked_return_type = "number[][]")]
pub fn fully_reduced(#[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue) -> Returned {
    to_js(&Workbench::new(&input::board(board)?)?.fully_reduced())
}

fn worked(board: &JsValue, operations: &JsValue) -> Checked<Workbench> {
    let board = input::board(board)?;
    Ok(Workbench::after(&board, &read_operations(operations, "The row operations")?)?)
}

pub(crate) fn read_operations(list: &JsValue, what: &str) -> Checked<Vec<RowOperation>> {
    let read = |operation| read_operation(&Options::of(&operation, "A row operation")?);
    input::array(list, what, limits::ROW_OPERATIONS)?.iter().map(read).collect()
}

fn read_operation(fields: &Options) -> Checked<RowOperation> {
    let number = |name| input::index(&fields.value(name)?, &format!("A row operation's {name}"));
    let factor = || Checked::Ok(u8::try_from(number("factor")?).unwrap_or(0));
    let row = number("row")?;
    Ok(match input::word(&fields.value("kind")?, "A row operation's kind")?.as_str() {
        "swap" => RowOperation::Swap { row, other: number("other")? },
        "add" => RowOperation::Add { row, other: number("other")?, factor: factor()? },
        "scale" => RowOperation::Scale { row, factor: factor()? },
        _ => Err(BadArgument.because("A row operation is a swap, an add or a scale."))?,
    })
}

//! The exports that name a puzzle from a description.

use lights_out_core::{self as core, ErrorKind, Lights, Moves, Pressing, Puzzle};
use wasm_bindgen::prelude::*;

use crate::input::{self, Options};
use crate::output::Thrown;
use crate::recent;

/// The name of the puzzle on the graph with these edges, such as `a-b, b-c`.
#[wasm_bindgen]
pub fn graph(
    #[wasm_bindgen(unchecked_param_type = "string")] edges: &JsValue,
) -> Result<String, Thrown> {
    Ok(core::read_graph(&input::text(edges)?)?.name().into())
}

/// The name of a puzzle with these lights and buttons. Options can be added to it.
#[wasm_bindgen]
pub fn define(
    #[wasm_bindgen(unchecked_param_type = "Definition")] rules: &JsValue,
) -> Result<String, Thrown> {
    let rules = Options::new(rules, &["lights", "states", "moves", "buttons", "switches"])?;
    let lights = match rules.value("lights")? {
        rows if rows.is_string() => Lights::Rows(input::word(&rows, "The lights")?),
        count => Lights::Count(input::index(&count, "The lights, unless they are rows of text,")?),
    };
    let moves = rules.get("moves", |name, what| Ok(input::word(name, what)?.parse()?))?;
    let pressing =
        match (moves, rules.get("buttons", input::lists)?, rules.get("switches", input::lists)?) {
            (moves, None, None) => Pressing::Moves(moves.unwrap_or(Moves::Cross)),
            (None, Some(lists), None) => Pressing::Buttons(lists),
            (None, None, Some(lists)) => Pressing::Switches(lists),
            _ => {
                Err(ErrorKind::BadArgument
                    .because("Give at most one of moves, buttons and switches."))?
            }
        };
    let states = rules.get("states", input::index)?.unwrap_or(2);
    Ok(Puzzle::define(&lights, states, pressing)?.name().into())
}

/// @internal The name of a plain grid.
#[wasm_bindgen]
pub fn grid(rows: usize, columns: usize, states: Option<usize>) -> Result<String, Thrown> {
    Ok(plain_grid(rows, columns, states.unwrap_or(2))?.name().into())
}

pub(crate) fn plain_grid(rows: usize, columns: usize, states: usize) -> core::Result<Puzzle> {
    recent::puzzle(&format!("{rows}x{columns}"))?.with_states(states)
}

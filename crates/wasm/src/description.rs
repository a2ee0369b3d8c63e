//! What pages need to know of a puzzle and of the limits, so that they parse no names.

use lights_out_core::Method;
use lights_out_core::internals::Controls;
use lights_out_game::{self as game, Difficulty, Drawing, Family, Scale, limits};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::output::{Returned, to_js};
use crate::{input, recent};

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Description<'a> {
    puzzle: &'a str,
    lights: usize,
    buttons: usize,
    /// The buttons that cannot be pressed.
    locked: Vec<usize>,
    /// If each press is listed, and does not follow from the family.
    own_controls: Option<Controls>,
    wants_all_same: bool,
    /// Only a lit light can be pressed.
    lit_only: bool,
    states: u8,
    family: Family,
    #[tsify(type = "Method[]")]
    methods: Vec<&'static str>,
    fits_workbench: bool,
    /// Small enough to solve while the player waits.
    is_small: bool,
    scale: Option<Scale>,
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Limits {
    states: u8,
    picture_states: u8,
    grid_side: usize,
    text_bytes: usize,
    seed: u32,
    stars: u8,
    worksheet_boards: usize,
    #[tsify(type = "Difficulty[]")]
    difficulties: Vec<&'static str>,
}

/// @internal It does no algebra, so it is always quick.
#[wasm_bindgen(unchecked_return_type = "Description")]
pub fn describe(#[wasm_bindgen(unchecked_param_type = "string")] puzzle: &JsValue) -> Returned {
    let puzzle = &input::puzzle(puzzle)?;
    let methods = Method::ALL.into_iter().filter(|method| method.check(puzzle).is_ok());
    to_js(&Description {
        puzzle: puzzle.name(),
        lights: puzzle.lights(),
        states: puzzle.states(),
        family: Family::of(puzzle),
        buttons: puzzle.buttons(),
        locked: match puzzle.own_controls() {
            Some(_) => (0..puzzle.buttons()).filter(|&button| !puzzle.can_press(button)).collect(),
            None => Vec::new(),
        },
        own_controls: puzzle.own_controls(),
        wants_all_same: puzzle.wants_all_same(),
        lit_only: puzzle.is_lit_only(),
        methods: methods.map(Method::name).collect(),
        fits_workbench: game::Workbench::check(puzzle).is_ok(),
        is_small: puzzle.lights() <= limits::INSTANT_LIGHTS,
        scale: Scale::of(puzzle),
    })
}

/// @internal
#[wasm_bindgen(unchecked_return_type = "Drawing")]
pub fn drawing(puzzle: &str) -> Returned {
    to_js(&Drawing::of(&recent::puzzle(puzzle)?))
}

/// @internal The limits that do not depend on a puzzle.
#[wasm_bindgen(js_name = limits, unchecked_return_type = "Limits")]
pub fn general_limits() -> Returned {
    to_js(&Limits {
        states: limits::STATES,
        picture_states: lights_out_picture::limits::STATES,
        grid_side: limits::GRID_SIDE,
        text_bytes: limits::TEXT_LENGTH,
        seed: u32::MAX,
        stars: game::MOST_STARS,
        worksheet_boards: limits::WORKSHEET_BOARDS,
        difficulties: Difficulty::ALL.iter().map(|difficulty| difficulty.name()).collect(),
    })
}

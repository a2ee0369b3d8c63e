//! What JavaScript gets back. The TypeScript declarations are generated from these types.

use js_sys::{BigInt, Object, Reflect};
use lights_out_core::{self as core, Count, Cutoff, ErrorValue, Puzzle, Solution, Step};
use serde::Serialize;
use serde_bytes::{ByteBuf, Bytes};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

pub type Returned = Result<JsValue, Thrown>;

pub fn to_js<T: Serialize + ?Sized>(value: &T) -> Returned {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).map_err(|error| Thrown(error.into()))
}

/// An `Error` with a `code` and perhaps an `id` and `values`, or whatever the caller's own code threw.
#[derive(Debug)]
pub struct Thrown(JsValue);

impl From<core::Error> for Thrown {
    fn from(error: core::Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        // Setting a property of a new Error cannot fail.
        let set = |name: &str, value: JsValue| drop(Reflect::set(&thrown, &name.into(), &value));
        set("code", error.kind.code().into());
        if let Some(detail) = error.detail() {
            let values = Object::new();
            for (name, value) in &detail.values {
                let value = match value {
                    ErrorValue::Number(number) => JsValue::from(*number as f64),
                    ErrorValue::Text(text) | ErrorValue::Choice(text) => text.into(),
                    _ => continue,
                };
                drop(Reflect::set(&values, &(*name).into(), &value));
            }
            set("id", detail.id.into());
            set("values", values.into());
        }
        if let Some([first, second]) = error.symbols.map(|pair| pair.map(String::from)) {
            set("symbols", js_sys::Array::of2(&first.into(), &second.into()).into());
        }
        if !error.puzzles.is_empty() {
            let names = error.puzzles.iter().map(JsValue::from);
            set("puzzles", names.collect::<js_sys::Array>().into());
        }
        Self(thrown.into())
    }
}

impl From<JsValue> for Thrown {
    fn from(value: JsValue) -> Self {
        Self(value)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// Plain data. A cell is 0 (dark) to k − 1. Without `goal`, the puzzle's own goal holds.
#[derive(Serialize, Tsify)]
pub struct Board<'a> {
    puzzle: &'a str,
    #[tsify(type = "Uint8Array")]
    cells: &'a Bytes,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Uint8Array")]
    goal: Option<&'a Bytes>,
}

impl<'a> From<&'a core::Board> for Board<'a> {
    fn from(board: &'a core::Board) -> Self {
        let goal = board.custom_goal().map(Bytes::new);
        Self { puzzle: board.puzzle().name(), cells: Bytes::new(board.cells()), goal }
    }
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Outcome<'a> {
    #[serde(rename_all = "camelCase")]
    Solvable {
        #[tsify(type = "true")]
        solvable: bool,
        #[tsify(type = "Uint8Array")]
        presses: &'a Bytes,
        /// With `-litonly`, the presses in a legal sequence.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(optional, type = "number[]")]
        order: Option<&'a [usize]>,
        length: usize,
        shortest: bool,
        lower_bound: usize,
        #[serde(with = "serde_wasm_bindgen::preserve")]
        #[tsify(type = "bigint")]
        solutions: BigInt,
        /// Why the search ended without a proof. More time helps only after `"budget"`.
        #[serde(skip_serializing_if = "Option::is_none")]
        cutoff: Option<Cutoff>,
    },
    Impossible {
        #[tsify(type = "false")]
        solvable: bool,
        #[tsify(type = "Uint8Array")]
        witness: &'a Bytes,
    },
}

impl<'a> Outcome<'a> {
    pub fn of(outcome: &'a core::Outcome, puzzle: &Puzzle) -> Self {
        match outcome {
            core::Outcome::Solvable(solution) => Self::solvable(solution, puzzle),
            core::Outcome::Impossible { witness } => {
                Self::Impossible { solvable: false, witness: Bytes::new(witness) }
            }
        }
    }

    pub fn solvable(solution: &'a Solution, puzzle: &Puzzle) -> Self {
        let Plan { presses, order, length, shortest, lower_bound } = solution.into();
        let (solutions, cutoff) = (big_integer(core::analyze(puzzle).solutions), solution.cutoff);
        Self::Solvable {
            solvable: true,
            presses,
            order,
            length,
            shortest,
            lower_bound,
            solutions,
            cutoff,
        }
    }
}

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan<'a> {
    #[tsify(type = "Uint8Array")]
    presses: &'a Bytes,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "number[]")]
    order: Option<&'a [usize]>,
    length: usize,
    shortest: bool,
    lower_bound: usize,
}

impl<'a> From<&'a Solution> for Plan<'a> {
    fn from(solution: &'a Solution) -> Self {
        Self {
            presses: Bytes::new(&solution.presses),
            order: solution.order.as_deref(),
            length: solution.length,
            shortest: solution.is_shortest(),
            lower_bound: solution.lower_bound,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub best: usize,
    pub lower_bound: usize,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Hint {
    Press {
        button: usize,
        remaining: usize,
        shortest: bool,
    },
    Solved,
    Impossible {
        #[tsify(type = "Uint8Array")]
        witness: ByteBuf,
    },
}

impl From<core::Hint> for Hint {
    fn from(hint: core::Hint) -> Self {
        match hint {
            core::Hint::Press { button, remaining, shortest } => {
                Self::Press { button, remaining, shortest }
            }
            core::Hint::Solved => Self::Solved,
            core::Hint::Impossible { witness } => Self::Impossible { witness: witness.into() },
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Analysis {
    lights: usize,
    /// As many as a solution's `presses` has entries.
    buttons: usize,
    states: u8,
    /// For a prime number of states only.
    #[serde(skip_serializing_if = "Option::is_none")]
    nullity: Option<usize>,
    /// Of each solvable board.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "bigint")]
    solutions: BigInt,
}

impl Analysis {
    pub fn of(puzzle: &Puzzle) -> Self {
        let core::Analysis { nullity, solutions, .. } = core::analyze(puzzle);
        let solutions = big_integer(solutions);
        Self {
            lights: puzzle.lights(),
            buttons: puzzle.buttons(),
            states: puzzle.states(),
            nullity,
            solutions,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    solved: bool,
    /// Brute force reached its limit, which proves nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "true")]
    gave_up: Option<bool>,
    /// All the steps' presses, in order, finish a solved board.
    steps: Vec<Step>,
    /// The method's final answer, with repeats cancelled.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Uint8Array")]
    presses: Option<ByteBuf>,
    /// Candidates examined, for the two searches.
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<u32>,
}

impl From<core::Explanation> for Explanation {
    fn from(core::Explanation { steps, presses, gave_up, tried }: core::Explanation) -> Self {
        let (solved, gave_up) = (presses.is_some(), gave_up.then_some(true));
        Self { solved, gave_up, steps, presses: presses.map(ByteBuf::from), tried }
    }
}

fn big_integer(count: Count) -> BigInt {
    count.to_u64().map(BigInt::from).unwrap_or_else(|| {
        let powers =
            count.powers().map(|(prime, exponent)| BigInt::from(prime).pow(&exponent.into()));
        powers.fold(BigInt::from(1), |product, power| product * power)
    })
}

//! The game as plain data: each call takes a state and returns the next one.

use lights_out_core::ErrorKind::BadArgument;
use lights_out_core::{self as core, Outcome, Puzzle};
use lights_out_game::{self as game, Game, Guide, Help, History, Intent, Score, limits};
use serde::Serialize;
use serde_bytes::Bytes;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::input::{self, Checked, Options};
use crate::output::{Board, Hint, Plan, Returned, to_js};
use crate::{last_deal, recent};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A whole game. It survives `JSON.stringify`. */
export interface Game {
    /** As the element's attributes of these names. */
    start: { puzzle: string; board: string; goal?: string };
    moves: number[];
    /** How many of the moves are made. The rest can be redone. */
    count: number;
    helped: boolean;
    /** The moves that the last Restart cleared, which Undo brings back. */
    restarted?: number[];
    /** Review has shown a shortest solution of this win, so the next try counts as helped. */
    reviewed?: boolean;
    /** What New deals. */
    difficulty?: Difficulty;
    /** While the par is not proved: the best solution known, as a digit for each button. */
    best?: string;
    /** The work done on the matrix workbench. */
    operations?: RowOperation[];
    /** What the workbench's Restarts cleared, which Undo brings back, the last first. */
    clearedOperations?: RowOperation[][];
    /** With `mode="explain"`, the step on show. */
    step?: number;
    /** While the solver follows an answer: each of its presses, from the start. */
    following?: number[];
}

/** @internal */
export type Intent =
    | { kind: "press"; button: number }
    | { kind: "undo" | "redo" | "restart" | "study" | "review" }
    | { kind: "show"; help: Help }
    | { kind: "learn-verdict"; outcome: Outcome }
    | { kind: "learn-plan"; plan: Plan };
"#;

/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct GameState<'a> {
    start: Board<'a>,
    #[tsify(type = "number[]")]
    moves: &'a [usize],
    count: usize,
    helped: bool,
    #[tsify(type = "number[]")]
    restarted: &'a [usize],
    reviewed: bool,
    help: Help,
    par: Option<Plan<'a>>,
    #[tsify(type = "Uint8Array | undefined")]
    witness: Option<&'a Bytes>,
    plan: Option<Plan<'a>>,
    has_strayed: bool,
    /// This and the rest follow from the fields above.
    board: Board<'a>,
    hint: Option<Hint>,
    /// Once the game is won.
    score: Option<Score>,
    wants_search: bool,
    is_lost: bool,
}

/// @internal
#[wasm_bindgen(js_name = startGame, unchecked_return_type = "GameState")]
pub fn start_game(#[wasm_bindgen(unchecked_param_type = "Board")] board: &JsValue) -> Returned {
    let mut game = Game::open(History::new(input::board(board)?))?;
    if let Some(plan) = last_deal::plan_for(game.board()) {
        game.apply(Intent::LearnVerdict(Outcome::Solvable(plan)))?;
    }
    state_of(&game)
}

/// @internal
#[wasm_bindgen(js_name = resumeGame, unchecked_return_type = "GameState")]
pub fn resume_game(#[wasm_bindgen(unchecked_param_type = "Game")] saved: &JsValue) -> Returned {
    let difficulty =
        |name: &JsValue, what: &str| Ok(input::word(name, what)?.parse::<game::Difficulty>()?);
    let history = saved_history(saved)?;
    Options::of(saved, "A game")?.get("difficulty", difficulty)?;
    state_of(&Game::open(history)?)
}

/// @internal A game whose plan is the route, which must finish the board, after these moves.
#[wasm_bindgen(js_name = followAnswer, unchecked_return_type = "GameState")]
pub fn follow_answer(
    #[wasm_bindgen(unchecked_param_type = "Board")] start: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] route: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] moves: &JsValue,
) -> Returned {
    let route = input::indices(route, "The route", limits::GAME_MOVES)?;
    let mut game = Game::along(input::board(start)?, route)?;
    for button in input::indices(moves, "The moves", limits::GAME_MOVES)? {
        game.apply(Intent::Press(button))?;
    }
    state_of(&game)
}

/// @internal How often each button is among the moves, mod the number of states.
#[wasm_bindgen]
pub fn tally(
    puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "number[]")] moves: &JsValue,
) -> Checked<Vec<u8>> {
    let moves = input::indices(moves, "The moves", limits::GAME_MOVES)?;
    Ok(game::tally(&recent::puzzle(puzzle)?, &moves)?)
}

/// @internal How far each light advances, if it takes a step each time that it is listed.
#[wasm_bindgen(js_name = tallyLights)]
pub fn tally_lights(
    puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "number[]")] steps: &JsValue,
) -> Checked<Vec<u8>> {
    let steps = input::indices(steps, "The lights", limits::GAME_MOVES)?;
    Ok(game::tally_lights(&recent::puzzle(puzzle)?, &steps)?)
}

/// @internal
#[wasm_bindgen(js_name = applyIntent, unchecked_return_type = "GameState")]
pub fn apply_intent(
    #[wasm_bindgen(unchecked_param_type = "GameState")] state: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Intent")] intent: &JsValue,
) -> Returned {
    let mut game = game_of(state)?;
    let puzzle = game.board().puzzle().clone();
    game.apply(read_intent(&Options::of(intent, "An intent")?, &puzzle)?)?;
    state_of(&game)
}

/// @internal Of a win over a proved par.
#[wasm_bindgen(js_name = reviewOf, unchecked_return_type = "Review | undefined")]
pub fn review_of(#[wasm_bindgen(unchecked_param_type = "GameState")] state: &JsValue) -> Returned {
    to_js(&game::Review::of(&game_of(state)?))
}

/// @internal
#[wasm_bindgen(js_name = starsFor)]
pub fn stars_for(presses: usize, par: usize) -> u8 {
    game::stars(presses, par)
}

fn game_of(state: &JsValue) -> Checked<Game> {
    let state = Options::of(state, "A game")?;
    let start = input::board(&state.value("start")?)?;
    let guide = guide(&state, start.puzzle())?;
    Ok(Game::from_parts(history(&state, start)?, guide)?)
}

fn state_of(game: &Game) -> Returned {
    let (history, guide) = (game.history(), game.guide());
    to_js(&GameState {
        start: (&history.start).into(),
        moves: &history.moves,
        count: history.count,
        helped: history.helped,
        restarted: &history.restarted,
        reviewed: history.reviewed,
        help: guide.help,
        par: game.par().map(Plan::from),
        witness: game.witness().map(Bytes::new),
        plan: guide.plan.as_ref().map(Plan::from),
        has_strayed: guide.has_strayed,
        board: game.board().into(),
        hint: game.hint().map(Hint::from),
        score: game.score(),
        wants_search: game.wants_search(),
        is_lost: game.is_lost(),
    })
}

pub(crate) fn saved_history(saved: &JsValue) -> Checked<History> {
    let saved = Options::of(saved, "A game")?;
    history(&saved, input::start(&saved.value("start")?)?)
}

fn history(fields: &Options, start: core::Board) -> Checked<History> {
    let moves = |moves: &JsValue, what: &str| input::indices(moves, what, limits::GAME_MOVES);
    Ok(History {
        start,
        moves: moves(&fields.value("moves")?, "A game's moves")?,
        count: input::index(&fields.value("count")?, "A game's count")?,
        helped: input::flag(&fields.value("helped")?, "A game's helped")?,
        restarted: fields.get("restarted", moves)?.unwrap_or_default(),
        reviewed: fields.get("reviewed", input::flag)?.unwrap_or_default(),
    })
}

fn guide(state: &Options, puzzle: &Puzzle) -> Checked<Guide> {
    let plan = |name| state.get(name, |plan, _| input::plan(plan, puzzle));
    Ok(Guide {
        help: help(state)?,
        verdict: plan("par")?.map(Outcome::Solvable).or(impossibility(state, puzzle)?),
        plan: plan("plan")?,
        has_strayed: state.value("hasStrayed")?.is_truthy(),
    })
}

fn read_intent(intent: &Options, puzzle: &Puzzle) -> Checked<Intent> {
    Ok(match input::word(&intent.value("kind")?, "An intent's kind")?.as_str() {
        "press" => Intent::Press(input::index(&intent.value("button")?, "The button")?),
        "undo" => Intent::Undo,
        "redo" => Intent::Redo,
        "restart" => Intent::Restart,
        "study" => Intent::Study,
        "review" => Intent::SeeShortest,
        "show" => Intent::Show(help(intent)?),
        "learn-plan" => Intent::LearnPlan(input::plan(&intent.value("plan")?, puzzle)?),
        "learn-verdict" => {
            let outcome = intent.value("outcome")?;
            Intent::LearnVerdict(
                match impossibility(&Options::of(&outcome, "An outcome")?, puzzle)? {
                    Some(impossible) => impossible,
                    None => Outcome::Solvable(input::plan(&outcome, puzzle)?),
                },
            )
        }
        _ => Err(BadArgument.because("There is no such intent."))?,
    })
}

fn impossibility(fields: &Options, puzzle: &Puzzle) -> Checked<Option<Outcome>> {
    let witness = fields.get("witness", |witness, _| input::pattern(witness, puzzle))?;
    Ok(witness.map(|witness| Outcome::Impossible { witness }))
}

fn help(fields: &Options) -> Checked<Help> {
    Ok(match input::word(&fields.value("help")?, "The help")?.as_str() {
        "hint" => Help::Hint,
        "solution" => Help::Solution,
        _ => Help::None,
    })
}

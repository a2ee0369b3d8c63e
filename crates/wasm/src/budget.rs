//! A search budget in milliseconds, with reports of progress.

use js_sys::Function;
use lights_out_core::{self as core, Budget, Puzzle, Solution};
use wasm_bindgen::prelude::*;

use crate::output::{Outcome, Progress, Returned, Thrown, to_js};

const DEFAULT_BUDGET_MS: f64 = 1000.0;
const REPORT_EVERY_MS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    // A global in pages, workers and Node alike.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}

pub struct Timer {
    deadline: f64,
    listener: Option<Function>,
    sends_drafts: bool,
}

struct Running<'a> {
    timer: Timer,
    puzzle: &'a Puzzle,
    next_report: f64,
    /// What the listener threw. It ends the search, and is thrown on to the caller.
    failure: Option<Thrown>,
}

impl Timer {
    pub fn new(budget_ms: Option<f64>, listener: Option<Function>) -> Self {
        let deadline = now() + budget_ms.unwrap_or(DEFAULT_BUDGET_MS);
        Self { deadline, listener, sends_drafts: false }
    }

    pub fn with_drafts(self) -> Self {
        Self { sends_drafts: true, ..self }
    }

    pub fn solve(self, board: &core::Board) -> Returned {
        let puzzle = board.puzzle();
        let mut running = Running { timer: self, puzzle, next_report: 0.0, failure: None };
        let outcome = core::solve(board, &mut running);
        if let Some(failure) = running.failure {
            return Err(failure);
        }
        if let Some(solution) = outcome.solution().filter(|_| !running.timer.sends_drafts) {
            running.report(solution)?;
        }
        to_js(&Outcome::of(&outcome, puzzle))
    }
}

impl Running<'_> {
    fn report(&self, best: &Solution) -> Result<(), Thrown> {
        let Some(listener) = &self.timer.listener else { return Ok(()) };
        let news = if self.timer.sends_drafts {
            to_js(&Outcome::solvable(best, self.puzzle))?
        } else {
            to_js(&Progress { best: best.length, lower_bound: best.lower_bound })?
        };
        listener.call1(&JsValue::UNDEFINED, &news)?;
        Ok(())
    }
}

impl Budget for Running<'_> {
    fn allows_more(&mut self, _: u64, best: &Solution) -> bool {
        let now = now();
        if now >= self.next_report {
            self.next_report = now + REPORT_EVERY_MS;
            self.failure = self.report(best).err();
        }
        self.failure.is_none() && now < self.timer.deadline
    }
}

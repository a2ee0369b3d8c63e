//! What each thing that a player does makes of the game.

use lights_out_core::internals::{refuse, route};
use lights_out_core::{Board, ErrorKind, Hint, Outcome, Result, Solution};

use super::plan::{self, check_order, merged};
use super::score::Score;
use super::state::{Guide, Help, History};
use super::tally::tally;
use crate::limits;

/// Presses beyond twice the par, before a player is taken to be lost.
const PATIENCE: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Intent {
    Press(usize),
    Undo,
    Redo,
    /// Help already seen is remembered, unless the game is won: then this is a fresh attempt.
    /// An undo with no press left to take back takes this back.
    Restart,
    Show(Help),
    /// The player has stepped through a method on this game.
    Study,
    /// The player has seen the shortest solution in the [`Review`](super::Review) of a win.
    SeeShortest,
    /// A search of the starting board found this.
    LearnVerdict(Outcome),
    /// A search of the present board found this.
    LearnPlan(Solution),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    history: History,
    guide: Guide,
    board: Board,
}

impl Game {
    /// Starts a game, or resumes a saved one.
    pub fn open(history: History) -> Result<Self> {
        let mut game = Self::from_parts(history, Guide::default())?;
        if game.is_small() {
            game.learn_verdict(route(&game.history.start));
        }
        Ok(game)
    }

    /// A game whose plan is this route, however long. It has no par.
    pub fn along(start: Board, route: Vec<usize>) -> Result<Self> {
        let puzzle = start.puzzle();
        let mut end = start.clone();
        route.iter().try_for_each(|&button| end.press(button))?;
        if route.is_empty() || !end.is_solved() {
            return Err(ErrorKind::BadArgument.because("The route must finish the board."));
        }
        let plan = if puzzle.is_lit_only() {
            plan::from_order(puzzle, route, 0)?
        } else {
            plan::from_presses(tally(puzzle, &route)?, 0)
        };
        Self::from_parts(History::new(start), Guide { plan: Some(plan), ..Guide::default() })
    }

    /// Puts a game together again, without a search. The guide must be that game's own.
    pub fn from_parts(history: History, guide: Guide) -> Result<Self> {
        Ok(Self { board: history.replay()?, history, guide })
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A board that starts out finished is not won until something has been pressed.
    pub fn is_won(&self) -> bool {
        self.history.count > 0 && self.board.is_solved()
    }

    /// The best solution known for the starting board.
    pub fn par(&self) -> Option<&Solution> {
        self.guide.verdict.as_ref()?.solution()
    }

    /// The proof that the board is impossible, once that is known.
    pub fn witness(&self) -> Option<&[u8]> {
        self.guide.verdict.as_ref()?.witness()
    }

    pub fn score(&self) -> Option<Score> {
        let History { count: presses, helped, .. } = self.history;
        let par = self.par().map_or(presses, |par| par.length.min(presses));
        let shortest = self.par().is_some_and(|known| known.lower_bound == par);
        self.is_won().then_some(Score { presses, par, shortest, helped })
    }

    /// The next press of the plan, once there is one.
    pub fn hint(&self) -> Option<Hint> {
        self.guide.plan.as_ref().map(Hint::along)
    }

    /// Help is on show, and a search of the present board may well shorten it.
    pub fn wants_search(&self) -> bool {
        let Guide { help, has_strayed, ref plan, .. } = self.guide;
        help != Help::None && has_strayed && plan.as_ref().is_some_and(|plan| !plan.is_shortest())
    }

    /// The player has pressed on for far longer than the board needs, counting the presses that a
    /// restart cleared.
    pub fn is_lost(&self) -> bool {
        let presses = self.history.count + self.history.restarted.len();
        !self.is_won() && self.par().is_some_and(|par| presses >= 2 * par.length + PATIENCE)
    }

    pub fn apply(&mut self, intent: Intent) -> Result<()> {
        match intent {
            // A stray tap must not wipe a win.
            Intent::Press(_) | Intent::Redo if self.is_won() => {}
            Intent::Press(button) => self.press(button)?,
            Intent::Undo => self.undo(),
            Intent::Redo => self.redo(),
            Intent::Restart => self.restart(),
            // Nothing can help a game that is over.
            Intent::Show(_) | Intent::Study if self.is_won() => {}
            Intent::Show(help) => {
                self.guide.help = help;
                self.history.helped |= help != Help::None;
            }
            Intent::Study => self.history.helped = true,
            Intent::SeeShortest => self.history.reviewed = self.is_won(),
            Intent::LearnVerdict(verdict) => {
                verdict.solution().map_or(Ok(()), |plan| check_order(plan, &self.history.start))?;
                self.learn_verdict(verdict);
                return Ok(());
            }
            Intent::LearnPlan(plan) => {
                check_order(&plan, &self.board)?;
                self.learn_plan(plan);
                self.guide.has_strayed = false;
                return Ok(());
            }
        }
        self.refresh_plan();
        Ok(())
    }

    fn press(&mut self, button: usize) -> Result<()> {
        self.board.check_press(button)?;
        if self.history.count == limits::GAME_MOVES {
            refuse!(GameMoves, most = limits::GAME_MOVES);
        }
        let is_hinted =
            matches!(self.hint(), Some(Hint::Press { button: hinted, .. }) if hinted == button);
        if is_hinted && self.guide.help == Help::Hint {
            self.guide.help = Help::None;
        }
        self.history.moves.truncate(self.history.count);
        self.history.moves.push(button);
        self.redo();
        Ok(())
    }

    fn redo(&mut self) {
        let Some(&button) = self.history.moves.get(self.history.count) else { return };
        self.history.count += 1;
        self.advance(button, 1);
        self.follow_order(|plan, board| plan::after_press(plan, button, board));
    }

    fn undo(&mut self) {
        let Some(count) = self.history.count.checked_sub(1) else { return self.undo_restart() };
        self.history.count = count;
        self.history.helped |= std::mem::take(&mut self.history.reviewed);
        let button = self.history.moves[count];
        // k presses of a button do nothing, so k − 1 more take one back.
        self.advance(button, self.board.puzzle().states() - 1);
        self.follow_order(|plan, _| Some(plan::after_undo(plan, button)));
        if let Some(par) = self.par().filter(|_| count == 0).cloned() {
            self.learn_plan(par);
        }
    }

    fn undo_restart(&mut self) {
        if self.history.restarted.is_empty() {
            return;
        }
        self.history.moves = std::mem::take(&mut self.history.restarted);
        (0..self.history.moves.len()).for_each(|_| self.redo());
    }

    fn restart(&mut self) {
        let helped = if self.is_won() { self.history.reviewed } else { self.history.helped };
        let restarted = match self.history.count {
            0 => std::mem::take(&mut self.history.restarted),
            _ if self.is_won() => Vec::new(),
            count => self.history.moves[..count].to_vec(),
        };
        self.board = self.history.start.clone();
        self.history = History { helped, restarted, ..History::new(self.board.clone()) };
        let plan = self.par().cloned();
        self.guide = Guide { verdict: self.guide.verdict.take(), plan, ..Guide::default() };
    }

    fn advance(&mut self, button: usize, times: u8) {
        self.board.advance(button, times);
        if let Some(plan) = self.guide.plan.as_mut().filter(|plan| plan.order.is_none()) {
            self.guide.has_strayed |= plan.presses[button] < times;
            (0..times).for_each(|_| plan::follow(plan, button, self.board.puzzle().states()));
        }
        if self.is_won() {
            self.guide.help = Help::None;
        }
    }

    /// A lit-only plan is kept if it can be. The hints' route replaces it, or may shorten it.
    fn follow_order(&mut self, follow: impl FnOnce(&Solution, &Board) -> Option<Solution>) {
        let Some(old) = self.guide.plan.take_if(|plan| plan.order.is_some()) else { return };
        self.guide.plan = follow(&old, &self.board);
        self.guide.has_strayed |=
            self.guide.plan.as_ref().is_none_or(|new| new.length > old.length);
        if !self.guide.plan.as_ref().is_some_and(|plan| plan.is_shortest()) {
            self.learn_route();
        }
    }

    /// Carries a plan for the starting board through the moves made.
    fn learn_from_start(&mut self, mut plan: Solution) {
        let moves = &self.history.moves[..self.history.count];
        if plan.order.is_none() {
            for &button in moves {
                self.guide.has_strayed |= plan.presses[button] == 0;
                plan::follow(&mut plan, button, self.board.puzzle().states());
            }
            self.learn_plan(plan);
            return;
        }
        let mut board = self.history.start.clone();
        let followed = moves.iter().try_fold(plan, |plan, &button| {
            board.advance(button, 1);
            plan::after_press(&plan, button, &board)
        });
        match followed {
            Some(plan) => self.learn_plan(plan),
            None => {
                self.guide.has_strayed = true;
                self.learn_route();
            }
        }
    }

    fn learn_route(&mut self) {
        if let Outcome::Solvable(found) = route(&self.board) {
            self.learn_plan(found);
        }
    }

    fn learn_verdict(&mut self, verdict: Outcome) {
        if let Some(plan) = verdict.solution() {
            self.learn_from_start(plan.clone());
        }
        self.guide.verdict = Some(match (self.guide.verdict.take(), verdict) {
            (Some(Outcome::Solvable(known)), Outcome::Solvable(found)) => {
                Outcome::Solvable(merged(known, found))
            }
            (_, verdict) => verdict,
        });
    }

    /// A tie keeps the known plan, so that its marks do not jump about.
    fn learn_plan(&mut self, found: Solution) {
        self.guide.plan = Some(match self.guide.plan.take() {
            Some(known) => merged(known, found),
            None => found,
        });
    }

    /// A hint is the one that [`hint`](lights_out_core::hint()) gives, unless a search has done better.
    fn refresh_plan(&mut self) {
        if self.guide.help == Help::None || !self.is_small() {
            return;
        }
        let Outcome::Solvable(found) = route(&self.board) else { return };
        match self.guide.plan.take_if(|_| self.guide.help == Help::Hint) {
            Some(known) => self.guide.plan = Some(merged(found, known)),
            None => self.learn_plan(found),
        }
    }

    fn is_small(&self) -> bool {
        self.board.puzzle().lights() <= limits::INSTANT_LIGHTS
    }
}

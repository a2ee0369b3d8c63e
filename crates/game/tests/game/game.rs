use lights_out_core::*;
use lights_out_game::Intent::*;
use lights_out_game::*;
use proptest::prelude::*;

use crate::support::*;

/// Presses 2, 10, 14 and 22 win it.
fn level_one() -> Game {
    open(board("5x5", "01110/10101/11011/10101/01110"))
}

fn open(board: Board) -> Game {
    Game::open(History::new(board)).unwrap()
}

fn after(mut game: Game, intents: impl IntoIterator<Item = Intent>) -> Game {
    intents.into_iter().for_each(|intent| game.apply(intent).unwrap());
    game
}

fn won(game: Game) -> Game {
    after(game, [2, 10, 14, 22].map(Press))
}

fn is_helped(game: &Game) -> bool {
    game.score().expect("the game is won").helped
}

#[test]
fn undone_moves_can_be_redone_until_another_is_made() {
    let game = after(level_one(), [Press(0), Press(1), Undo, Undo, Undo, Redo]);
    assert_eq!((game.history().moves.as_slice(), game.history().count), (&[0, 1][..], 1));
    assert_eq!(after(game, [Press(7), Redo]).history().moves, [0, 7]);
}

#[test]
fn a_win_scores_its_presses_against_a_proved_par() {
    let score = won(after(level_one(), [Press(0), Press(0)])).score().unwrap();
    assert_eq!((score.presses, score.par, score.shortest, score.helped), (6, 4, true, false));
    assert_eq!(open(Board::finished(puzzle("5x5"))).score(), None);
    assert_eq!([4, 5, 6, 7].map(|presses| stars(presses, 4)), [3, 2, 2, 1]);
    assert_eq!([11, 16, 17].map(|presses| stars(presses, 11)), [3, 2, 1]);
}

#[test]
fn help_outlasts_restart_and_saving_but_not_a_win() {
    for help in [Show(Help::Hint), Show(Help::Solution), Study] {
        let restarted = after(level_one(), [help.clone(), Restart]);
        let helped_win = won(Game::open(restarted.history().clone()).unwrap());
        assert!(is_helped(&helped_win));
        assert!(!is_helped(&won(after(helped_win, [Restart]))));
        assert!(!is_helped(&after(won(level_one()), [help])));
    }
}

#[test]
fn a_hint_is_put_away_when_it_is_taken() {
    let shown = after(level_one(), [Show(Help::Hint), Press(0)]);
    assert_eq!(shown.guide().help, Help::Hint);
    assert_eq!(after(shown, [Press(0)]).guide().help, Help::None);
}

#[test]
fn a_history_that_cannot_be_played_is_refused() {
    for (moves, count) in [(vec![25], 0), (vec![1], 2)] {
        let mut history = level_one().history().clone();
        (history.moves, history.count) = (moves, count);
        assert_eq!(Game::open(history).unwrap_err().kind, ErrorKind::BadArgument);
    }
    assert!(level_one().apply(Press(25)).is_err());
}

#[test]
fn a_large_game_learns_its_par_late_and_wants_a_search_after_straying() {
    let start = generate(&puzzle("40x40"), Deal::Presses(5), 1).unwrap();
    let game = after(open(start.clone()), [Press(0), Show(Help::Hint)]);
    assert_eq!((game.par(), game.hint()), (None, None));

    let game = after(game, [LearnVerdict(solve(&start, &mut Unlimited))]);
    assert!(matches!(game.hint(), Some(Hint::Press { remaining: 6, shortest: false, .. })));
    assert!(game.wants_search());

    let found = solve(game.board(), &mut Unlimited).solution().unwrap().clone();
    let game = after(game, [LearnPlan(found)]);
    assert_eq!(game.hint(), Some(hint(game.board())));
    assert!(!game.wants_search());
}

fn intent() -> impl Strategy<Value = Intent> {
    let others = vec![Undo, Redo, Restart, Show(Help::Hint), Show(Help::Solution)];
    prop_oneof![(0..9usize).prop_map(Press), proptest::sample::select(others)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_play_keeps_the_plan_right_and_gives_the_exported_hint(
        name in "5x5|cube|merlin|4x4|5x5-mod3|3x3-mod4|petersen",
        seed: u32,
        intents in proptest::collection::vec(intent(), 0..20),
    ) {
        let mut game = open(generate(&puzzle(&name), Deal::Solvable, seed).unwrap());
        for intent in intents {
            game.apply(intent).unwrap();
            let (board, guide) = (game.board(), game.guide());
            let plan = checked(board, Outcome::Solvable(guide.plan.clone().unwrap())).unwrap();
            prop_assert!(Some(plan.lower_bound) <= fewest(board));
            prop_assert!(guide.help == Help::None || plan.is_shortest());
            prop_assert!(guide.help != Help::Hint || game.hint() == Some(hint(board)));
            let reopened = Game::open(game.history().clone()).unwrap();
            prop_assert_eq!(reopened.board(), board);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_followed_solution_stays_right(name in small_puzzle(), seed: u32, buttons: [u8; 6]) {
        prop_assume!(has_at_most(&puzzle(&name), 5000));
        let mut board = generate(&puzzle(&name), Deal::Solvable, seed).unwrap();
        let mut solution = checked(&board, solve(&board, &mut Unlimited)).unwrap();
        for button in buttons.map(|button| usize::from(button) % puzzle(&name).buttons()) {
            if board.press(button).is_err() {
                continue;
            }
            plan::follow(&mut solution, button, board.puzzle().states());
            checked(&board, Outcome::Solvable(solution.clone()));
            prop_assert!(Some(solution.lower_bound) <= fewest(&board));
        }
    }
}

#[test]
fn undo_takes_back_a_restart_even_after_a_stray_press() {
    let mut game = Game::open(History::new(board("3x3-mod3", "110/100/001"))).unwrap();
    let mut apply = |intents: &[Intent]| {
        intents.iter().for_each(|intent| game.apply(intent.clone()).unwrap());
        game = Game::open(game.history().clone()).unwrap();
        (game.history().clone(), game.board().clone())
    };
    let played = apply(&[Intent::Press(4), Intent::Press(8), Intent::Press(4)]);
    assert_eq!(apply(&[Intent::Restart, Intent::Restart]).0.count, 0);
    assert_eq!(apply(&[Intent::Undo]), played);
    assert_eq!(apply(&[Intent::Restart, Intent::Press(1), Intent::Undo, Intent::Undo]), played);
}

#[test]
fn the_lights_left_are_counted_against_the_goal() {
    assert_eq!(board("2x2-mod3", "12/00").lights_left(), 2);
    assert_eq!(board("merlin", "111/111/110").lights_left(), 2);
    assert_eq!(board("1x4-same-mod4", "3313").lights_left(), 1);
}

#[test]
fn a_game_along_a_route_keeps_to_it_though_there_is_a_shorter() {
    let start = level_one().board().clone();
    let long = all_solutions(&start).unwrap().pop().unwrap();
    let route: Vec<usize> = (0..25).filter(|&button| long[button] == 1).collect();
    let stray = (0..25).find(|button| !route.contains(button)).unwrap();
    let to_go = |game: &Game| game.guide().plan.as_ref().unwrap().length;

    let game = after(Game::along(start.clone(), route.clone()).unwrap(), [Press(route[1])]);
    assert_eq!((to_go(&game), game.par()), (route.len() - 1, None));
    let game = after(game, [Press(stray)]);
    assert_eq!(to_go(&game), route.len());
    assert_eq!(after(game, [Undo, Undo]).guide().plan.as_ref().unwrap().presses, long);

    assert!(Game::along(start, vec![2, 10, 14]).is_err());
    assert!(Game::along(Board::finished(puzzle("5x5")), vec![]).is_err());
    assert!(Game::along(board("1x3-litonly", "101"), vec![0, 2]).is_ok());
    assert!(Game::along(board("1x3-litonly", "001"), vec![0, 1]).is_err());
}

#[test]
fn a_tally_cancels_whole_rounds() {
    let moves = [vec![0; 301], vec![2, 2]].concat();
    assert_eq!(tally(&puzzle("1x3-mod3"), &moves).unwrap(), [1, 0, 2]);
    assert!(tally(&puzzle("1x3"), &[3]).is_err());
    let lists = Pressing::Switches(vec![vec![0]]);
    let machine = Puzzle::define(&Lights::Count(3), 2, lists).unwrap();
    assert_eq!(tally_lights(&machine, &[2, 1, 1]).unwrap(), [0, 0, 1]);
    assert!(tally_lights(&machine, &[3]).is_err());
}

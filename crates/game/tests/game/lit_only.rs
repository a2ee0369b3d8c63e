use lights_out_core::*;
use lights_out_game::Intent::*;
use lights_out_game::*;
use proptest::prelude::*;

use crate::support::*;

#[test]
fn difficulties_and_worksheets_count_lit_only_presses() {
    for name in ["3x3", "5x5", "hex3", "6x6"] {
        let par = |level| proved(&deal(&lit_only(name), level, 1).unwrap()).unwrap();
        let pars = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(par);
        assert!(pars[0] < pars[1] && pars[1] < pars[2], "{name}: {pars:?}");
    }
    for name in ["5x5", "1x9-rook", "8x8"] {
        let sheet = Worksheet::new(lit_only(name), Difficulty::Hard, 3, 1);
        for (board, answer) in sheet.exercises().unwrap() {
            assert_legal(&board, answer.solution().unwrap());
        }
    }
}

#[test]
fn an_edit_keeps_lit_only_while_it_can() {
    for (change, name) in [
        (Edit::Resize { rows: 8, columns: 8 }, "8x8-litonly"),
        (Edit::Resize { rows: 9, columns: 9 }, "9x9"),
        (Edit::States(3), "3x3-mod3"),
        (Edit::Goal(Goal::All(1)), "3x3"),
        (Edit::Goal(Goal::Same), "3x3-same"),
        (Edit::Rules(puzzle("3x3")), "3x3"),
    ] {
        assert_eq!(edit(&all_lit("3x3-litonly"), change).unwrap().puzzle().name(), name);
    }
    let (pasted, _) = paste(&all_lit("3x3-litonly"), "10/01", None, None).unwrap();
    assert_eq!(pasted.puzzle().name(), "2x2-litonly");
    let teach = Edit::Teach { button: 0, lights: vec![0, 1, 3, 8] };
    let one_way = edit(&all_lit("3x3-litonly"), teach).unwrap();
    assert!(!one_way.puzzle().is_lit_only());
}

#[test]
fn a_game_refuses_dark_presses_and_illegal_plans() {
    let start = board("3x3-litonly", "011/010/000");
    let mut game = Game::open(History::new(start.clone())).unwrap();
    let before = game.clone();
    let illegal = plan::from_order(start.puzzle(), vec![0], 0).unwrap();
    for intent in [
        Press(0),
        LearnPlan(illegal),
        LearnPlan(plan::from_presses(game.par().unwrap().presses.clone(), 0)),
    ] {
        assert_eq!(game.apply(intent).unwrap_err().kind, ErrorKind::BadArgument);
        assert_eq!(game, before);
    }
    for count in 0..=2 {
        let mut history = History::new(start.clone());
        (history.moves, history.count) = (vec![1, 1], count);
        assert!(Game::open(history).is_err());
    }
    while let Some(Hint::Press { button, .. }) = game.hint() {
        game.apply(Press(button)).unwrap();
    }
    let score = game.score().unwrap();
    assert_eq!((score.presses, score.par, score.shortest), (10, 10, true));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_plan_stays_legal(
        name in prop::sample::select(vec!["3x3", "5x5", "6x6"]),
        seed: u32,
        choices in prop::collection::vec(0..64usize, 0..16),
    ) {
        let start = generate(&lit_only(name), Deal::Solvable, seed).unwrap();
        let mut game = Game::open(History::new(start)).unwrap();
        for choice in choices {
            let lit = game.board().cells().iter().enumerate().filter(|&(_, &cell)| cell == 1);
            let intent = match choice {
                0..16 => Undo,
                16..22 => Redo,
                22..25 => Show(Help::Hint),
                25..28 => Show(Help::Solution),
                _ => lit.cycle().nth(choice).map_or(Restart, |(button, _)| Press(button)),
            };
            game.apply(intent).unwrap();
            assert_legal(game.board(), game.guide().plan.as_ref().unwrap());
        }
        let (plan, fewest) = (game.guide().plan.as_ref().unwrap(), proved(game.board()).unwrap());
        prop_assert!(plan.lower_bound <= fewest && (name == "6x6" || plan.is_shortest()));
        let resumed = Game::open(game.history().clone()).unwrap();
        assert_legal(game.board(), resumed.guide().plan.as_ref().unwrap());
    }
}

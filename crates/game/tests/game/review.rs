use lights_out_core::*;
use lights_out_game::Intent::*;
use lights_out_game::*;
use proptest::prelude::*;

use crate::support::*;

const LEVEL_ONE: &str = "01110/10101/11011/10101/01110";
const PAR: [usize; 4] = [2, 10, 14, 22];

fn played(start: Board, moves: impl IntoIterator<Item = usize>) -> Game {
    let mut game = Game::open(History::new(start)).unwrap();
    moves.into_iter().for_each(|button| game.apply(Press(button)).unwrap());
    game
}

fn buttons(presses: &[u8]) -> Vec<usize> {
    presses.iter().enumerate().flat_map(|(button, &times)| vec![button; times.into()]).collect()
}

#[test]
fn only_a_win_over_par_has_a_review() {
    assert_eq!(Review::of(&played(board("5x5", LEVEL_ONE), PAR)), None);
    assert_eq!(Review::of(&played(board("5x5", LEVEL_ONE), [0; 6])), None);
    let review =
        Review::of(&played(board("5x5", LEVEL_ONE), [0, 0].into_iter().chain(PAR))).unwrap();
    assert_eq!((review.made[0], review.left[0], review.surplus), (2, 0, None));
    assert_eq!(buttons(&review.shortest), PAR);
}

#[test]
fn what_does_not_cancel_is_a_quiet_pattern() {
    let quiet = digits("11011/00000/11011/00000/11011");
    let long = buttons(&quiet).into_iter().chain(PAR);
    let review = Review::of(&played(board("5x5", LEVEL_ONE), long)).unwrap();
    assert_eq!((review.surplus, review.is_quiet), (Some(quiet), true));
}

#[test]
fn with_lit_only_nothing_cancels() {
    let start = board("1x3-litonly", "111");
    let review =
        Review::of(&played(start, [0, 2, 1, 0, 2])).map(|review| (review.left, review.surplus));
    assert_eq!(review, Some((vec![2, 1, 2], None)));
}

#[test]
fn seeing_the_shortest_is_help_for_the_next_try_alone() {
    for again in [vec![Restart], vec![Undo; 6]] {
        let mut game = played(board("5x5", LEVEL_ONE), [0, 0].into_iter().chain(PAR));
        game.apply(Intent::SeeShortest).unwrap();
        assert!(!game.score().unwrap().helped);
        let mut game = Game::open(game.history().clone()).unwrap();
        again.into_iter().chain(PAR.map(Press)).for_each(|intent| game.apply(intent).unwrap());
        assert!(game.score().unwrap().helped);
        game.apply(Restart).unwrap();
        assert!(!game.history().helped);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_review_ends_on_a_shortest_solution(
        name in prop::sample::select(vec!["5x5", "cube", "5x5-mod3", "4x4-mod4", "merlin", "4x4-same"]),
        seed: u32,
        strays in prop::collection::vec(0..9usize, 1..30),
    ) {
        let start = generate(&puzzle(name), Deal::Solvable, seed).unwrap();
        let mut game = played(start.clone(), strays);
        while let Hint::Press { button, .. } = hint(game.board()) {
            game.apply(Press(button)).unwrap();
        }
        let score = game.score().unwrap();
        let review = Review::of(&game);
        prop_assert_eq!(review.is_some(), score.presses > score.par);
        if let Some(review) = review {
            prop_assert_eq!(review.made.iter().sum::<usize>(), score.presses);
            prop_assert_eq!(Some(buttons(&review.shortest).len()), fewest(&start));
            assert_finishes(&start, &review.shortest);
            assert_finishes(&start, &review.left.iter().map(|&n| n as u8).collect::<Vec<_>>());
        }
    }
}

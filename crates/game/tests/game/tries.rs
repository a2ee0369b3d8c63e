use lights_out_game::*;

use crate::support::*;

fn guess(guess: &str, tries: usize) -> Attempt {
    Attempt { presses: None, guess: Some(guess.into()), tries }
}

fn game_of(presses: usize) -> Attempt {
    Attempt { presses: Some(presses), guess: None, tries: 1 }
}

fn holding(grade: Grade, answer: impl Into<Option<Attempt>>) -> Standing {
    Standing { grade: Some(grade), answer: answer.into() }
}

#[test]
fn a_guess_costs_a_try_unless_it_is_the_same_again() {
    let tries = Tries { question: Question::Rank, most: Some(2) };
    let (none, first) = (Standing::default(), holding(Grade::Wrong, guess("3", 1)));
    assert_eq!((tries.left(&none), tries.taking(&none, &guess("3", 1))), (Some(2), Some(1)));
    assert_eq!((tries.left(&first), tries.taking(&first, &guess("3", 1))), (Some(1), None));
    assert_eq!(tries.taking(&first, &guess("4", 1)), Some(2));

    let last = holding(Grade::Wrong, guess("4", 2));
    assert!(tries.is_final(&last) && !tries.is_final(&first));
    assert_eq!(tries.taking(&last, &guess("5", 1)), None);
    assert_eq!(Tries { most: None, ..tries }.taking(&last, &guess("5", 1)), Some(3));
    assert_eq!(tries.left(&holding(Grade::Wrong, None)), Some(1));
}

#[test]
fn possible_takes_one_answer_and_a_game_takes_any_number() {
    let wrong = holding(Grade::Wrong, game_of(3));
    assert!(Tries { question: Question::Possible, most: Some(5) }.is_final(&wrong));
    let solve = Tries { question: Question::Solve, most: Some(1) };
    assert_eq!((solve.left(&wrong), solve.taking(&wrong, &game_of(9))), (None, Some(1)));
    assert_eq!(solve.taking(&holding(Grade::Right, game_of(9)), &game_of(3)), None);
}

#[test]
fn a_long_solution_gives_way_to_none_that_is_longer() {
    let (tries, long) =
        (Tries { question: Question::Fewest, most: None }, holding(Grade::Close, game_of(6)));
    assert_eq!(
        [4, 6, 8].map(|presses| tries.taking(&long, &game_of(presses))),
        [Some(1), Some(1), None]
    );
}

#[test]
fn the_better_grade_outranks_and_then_an_answer() {
    let mut rising = vec![Standing::default()];
    for grade in [Grade::Wrong, Grade::Close, Grade::Right] {
        rising.extend([holding(grade, None), holding(grade, game_of(1))]);
    }
    for (place, one) in rising.iter().enumerate() {
        assert!(rising.iter().enumerate().all(|(at, other)| one.outranks(other) == (place > at)));
    }
}

/// Plays a board that 2, 10, 14 and 22 win, as the game page does.
fn day_after(intents: &[Intent]) -> DayTries {
    let mut game = Game::open(History::new(board("5x5", "01110/10101/11011/10101/01110"))).unwrap();
    let mut tries = DayTries::default();
    for intent in intents {
        let before = game.history().clone();
        game.apply(intent.clone()).unwrap();
        tries.note_change(&before, game.history());
        if let Intent::Press(_) = intent {
            tries.note_press(Some(&before), game.history()).unwrap();
        }
    }
    tries
}

#[test]
fn a_days_try_keeps_its_undone_presses_and_ends_at_a_restart() {
    use Intent::*;
    let undone = day_after(&[Press(0), Undo, Press(2), Press(10), Press(14), Press(22)]);
    assert_eq!(undone.0, ["-++++"]);
    assert_eq!(
        (undone.blemish(4), undone.blemish(5)),
        (Some(Blemish::Undone { presses: 1 }), None)
    );

    let second = day_after(&[Press(2), Press(0), Restart, Press(10)]);
    assert_eq!(second.0, ["+-", "+"]);
    assert_eq!(second.blemish(4), Some(Blemish::LaterTry { number: 2 }));

    let returned = day_after(&[Press(2), Press(0), Restart, Press(10), Undo, Undo, Press(0)]);
    assert_eq!(returned.0, ["+", "+-+"]);
}

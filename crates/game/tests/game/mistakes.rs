use lights_out_core::*;
use lights_out_game::*;

use crate::support::*;

fn known(moves: Moves, wraps: bool, itself: bool) -> PressRule {
    PressRule::Known { moves, wraps, itself }
}

fn under(name: &str, rule: PressRule) -> Puzzle {
    edit(&Board::finished(puzzle(name)), Edit::Rule(rule)).unwrap().puzzle().clone()
}

/// Shows the presses that are asked for. Gives the rule that is left, and how many it took.
fn find_rule(name: &str, game: &Puzzle, first: usize) -> (Option<Puzzle>, usize) {
    let (mut shown, mut next) = (Vec::new(), first);
    loop {
        shown.push((next, game.reach(next).to_vec()));
        let Fit { rules, telling, .. } = fit(&puzzle(name), &shown).unwrap();
        match telling {
            Some(button) => next = button,
            None => return (rules.first().map(|rule| under(name, rule.clone())), shown.len()),
        }
    }
}

fn presses_of(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    matrix(puzzle).unwrap()
}

#[test]
fn another_goal_or_rule_is_offered_if_it_would_do() {
    assert!(
        alternatives(&board("4x4", "1000/0000/0000/0000")).contains(&Alternative::Rule(known(
            Moves::Cross,
            true,
            true
        )))
    );
    assert!(
        alternatives(&board("1x2-mod3", "12"))
            .iter()
            .all(|other| matches!(other, Alternative::Rule(_)))
    );
    assert_eq!(alternatives(&board("1x2-switches:0", "01"))[..], [Alternative::Goal(Goal::All(1))]);
    assert_eq!(alternatives(&board("3x3", "100/000/000")), []);
}

#[test]
fn every_known_rule_is_found_in_three_presses_from_any_button() {
    for name in ["3x3", "5x5", "4x6-mod3"] {
        for &moves in Moves::ALL {
            for (wraps, itself) in [(false, true), (false, false), (true, true), (true, false)] {
                let game = under(name, known(moves, wraps, itself));
                for first in 0..game.lights() {
                    let (found, presses) = find_rule(name, &game, first);
                    assert_eq!(presses_of(&found.unwrap()), presses_of(&game), "{game:?} {first}");
                    assert!(presses <= 3, "{game:?} {first}");
                }
            }
        }
    }
}

#[test]
fn a_pattern_of_its_own_is_found_and_grows_with_the_board() {
    for wraps in [false, true] {
        let rule =
            PressRule::Pattern { offsets: vec![(0, 0), (-1, 1), (0, 2), (0, 2), (1, 0)], wraps };
        let game = under("5x5-mod3", rule.clone());
        (0..25).for_each(|first| assert_eq!(find_rule("5x5-mod3", &game, first).0.unwrap(), game));
        let grown = edit(&Board::finished(game), Edit::Resize { rows: 6, columns: 7 }).unwrap();
        assert_eq!(*grown.puzzle(), under("6x7-mod3", rule));
    }
    assert_eq!(find_rule("3x3", &puzzle("merlin"), 0).0, None);
    let game = under("cube", known(Moves::Cross, false, false));
    assert_eq!(find_rule("cube", &game, 7), (Some(game), 1));
}

#[test]
fn a_difference_points_to_a_rule_unless_a_slip_explains_it() {
    let start = board("3x3", "000/000/000");
    assert!(rules_giving(&start, &[4], &[1; 9]).contains(&known(Moves::King, false, true)));
    assert_eq!(rules_giving(&start, &[4], &[0; 9]), []);
    assert_eq!(rules_giving(&board("1x3-switches:2,2,2", "000"), &[0], &[1, 1, 0]), []);
}

#[test]
fn a_new_column_changes_no_taught_button() {
    let teach = Edit::Teach { button: 5, lights: vec![2, 4, 5] };
    let (taught_board, taught) = edit_taught(&board("2x3", "000/000"), teach, &[]).unwrap();
    let wider = Edit::Resize { rows: 2, columns: 4 };
    let (grown, taught) = edit_taught(&taught_board, wider, &taught).unwrap();
    assert_eq!((taught, &*grown.puzzle().reach(6)), (vec![6], &[2, 5, 6][..]));
    assert_eq!(*grown.puzzle().reach(2), [1, 2, 3, 6]);
}

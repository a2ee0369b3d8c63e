use lights_out_core::*;
use lights_out_game::*;

use crate::support::*;

fn edited<const N: usize>(board: Board, edits: [Edit; N]) -> Board {
    edits.into_iter().fold(board, |board, change| edit(&board, change).unwrap())
}

fn pasted(board: Board, text: &str) -> Board {
    paste(&board, text, None, None).unwrap().0
}

fn teach(button: usize, lights: &[usize]) -> Edit {
    Edit::Teach { button, lights: lights.into() }
}

#[test]
fn lights_keep_their_places() {
    let start = board("2x3-king", "101/011");
    assert_eq!(
        edited(start.clone(), [Edit::Resize { rows: 3, columns: 2 }]),
        board("3x2-king", "10/01/00")
    );
    let hole = || Edit::Hole { row: 0, column: 1 };
    assert_eq!(edited(start.clone(), [hole()]), board("shape2x3:bc-king", "11/011"));
    assert_eq!(edited(start.clone(), [hole(), hole()]), start);
    assert_eq!(
        edited(start, [hole(), Edit::Resize { rows: 1, columns: 4 }]),
        board("shape1x4:b-king", "110")
    );
    assert_eq!(
        edited(board("graph:b-c", "10"), [Edit::Rules(puzzle("graph:a-b,b-c"))]),
        board("graph:a-b,b-c", "010")
    );
    assert_eq!(edited(board("1x3-mod4", "013"), [Edit::States(3)]), board("1x3-mod3", "012"));
}

#[test]
fn the_goal_survives_a_change_of_size_or_a_paste() {
    let resize = |board| edited(board, [Edit::Resize { rows: 3, columns: 3 }]);
    for change in [resize, |board| pasted(board, "010/000/000")] {
        for (before, after) in [
            (Goal::All(1), Goal::All(1)),
            (Goal::Same, Goal::Same),
            (Goal::Pattern(digits("10/01")), Goal::Pattern(digits("100/010/000"))),
        ] {
            let board = change(edited(board("2x2", "01/00"), [Edit::Goal(before)]));
            assert_eq!((board.cells(), Goal::of(&board)), (&digits("010/000/000")[..], after));
        }
    }
}

#[test]
fn a_flip_game_inherits_no_goal() {
    for goal in [Goal::All(1), Goal::Same] {
        assert_eq!(
            pasted(edited(board("2x2", "0000"), [Edit::Goal(goal)]), "2x2:edb7,8"),
            board("2x2", "1000")
        );
    }
}

#[test]
fn presses_are_taught_and_survive_a_change_of_size() {
    let name = |board: Board| board.puzzle().name().to_owned();
    let row = || board("1x3-mod3", "000");
    assert_eq!(
        name(edited(row(), [teach(0, &[2, 0, 1, 2])])),
        "1x3-buttons:0.1.2.2,0.1.2,1.2-mod3"
    );
    assert_eq!(name(edited(row(), [teach(0, &[0, 1, 2]), teach(0, &[1, 0])])), "1x3-mod3");
    assert_eq!(
        name(edited(row(), [teach(0, &[0, 1, 2]), Edit::Hole { row: 0, column: 1 }])),
        "shape1x3:a-buttons:0.1,1-mod3"
    );
    let panel = edited(row(), [Edit::AddSwitch, Edit::AddSwitch, teach(1, &[2])]);
    assert_eq!(
        name(edited(panel.clone(), [Edit::Resize { rows: 2, columns: 3 }])),
        "2x3-switches:,2-mod3"
    );
    assert_eq!(name(edited(panel, [Edit::RemoveSwitch(0), Edit::RemoveSwitch(0)])), "1x3-mod3");
}

#[test]
fn a_paste_keeps_dark_holes_and_switches() {
    assert_eq!(pasted(board("shape2x2:b", "000"), "10/01"), board("shape2x2:b", "101"));
    assert_eq!(pasted(board("shape2x2:b", "000"), "11/01"), board("2x2", "1101"));
    assert_eq!(pasted(board("1x2-switches:0.1", "00"), "110"), board("1x3-switches:0.1", "110"));
}

#[test]
fn buttons_that_were_never_taught_reach_new_lights() {
    let grown =
        edited(board("1x3", "000"), [teach(0, &[0, 1, 2]), Edit::Resize { rows: 1, columns: 4 }]);
    assert_eq!(grown.puzzle().name(), "1x4-buttons:0.1.2,0.1.2,1.2.3,2.3");
    assert_eq!(puzzle("1x1024-switches:1023").lights(), 1024);
}

#[test]
fn merlin_keeps_its_goal_when_it_is_changed_and_not_when_it_is_left() {
    let merlin = || board("merlin", "100/000/000");
    let taught = edited(merlin(), [teach(0, &[0, 1, 3, 4, 8])]);
    assert_eq!(Goal::of(&taught), Goal::of(&merlin()));
    assert_eq!(edited(merlin(), [Edit::Rules(puzzle("3x3"))]), board("3x3", "100/000/000"));
    assert_eq!(edited(merlin(), [Edit::Goal(Goal::All(0))]).custom_goal(), Some(&[0; 9][..]));
}

#[test]
fn a_shape_with_one_size_takes_every_size_in_its_scale_and_no_other() {
    assert_eq!(edited(board("cycle3-mod3", "120"), [Edit::Scale(4)]), board("cycle4-mod3", "1200"));
    for name in ["hex3", "cube", "path4", "cycle5"] {
        let Scale { least, most, .. } = Scale::of(&puzzle(name)).unwrap();
        for size in [least, most] {
            let scaled = edited(all_lit(name), [Edit::Scale(size)]);
            assert_eq!(Scale::of(scaled.puzzle()).unwrap().size, size);
        }
        for size in [least - 1, most + 1] {
            assert!(edit(&all_lit(name), Edit::Scale(size)).is_err());
        }
    }
    assert_eq!(Scale::of(&puzzle("5x5")), None);
}

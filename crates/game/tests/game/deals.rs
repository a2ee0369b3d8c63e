use lights_out_core::*;
use lights_out_game::*;

use crate::support::*;

#[test]
fn levels_rise_differ_and_are_winnable_at_par() {
    for chapter in Chapter::ALL.iter().chain([&Chapter::INTRODUCTION]) {
        let levels = chapter.levels().unwrap();
        assert_eq!(levels.len(), chapter.count);
        assert!(levels.is_sorted_by_key(|(_, par)| par));
        for (index, (board, par)) in levels.iter().enumerate() {
            let solution = solve(board, &mut Unlimited).solution().cloned().unwrap();
            assert_eq!((solution.length, solution.lower_bound), (*par, *par), "{}", chapter.name);
            assert!(levels[..index].iter().all(|(earlier, _)| earlier != board));
        }
    }
    assert_eq!(Chapter::named("cube").unwrap().count, 50);
}

#[test]
fn classic_levels_start_with_the_worked_example_and_are_symmetric() {
    let levels = Chapter::named("5x5").unwrap().levels().unwrap();
    assert_eq!(levels[0].0, board("5x5", "01110/10101/11011/10101/01110"));
    let motions: [fn(usize) -> usize; 3] =
        [|i| i / 5 * 5 + 4 - i % 5, |i| i % 5 * 5 + i / 5, |i| 24 - i];
    for (board, _) in levels {
        let cells = board.cells();
        assert!(motions.iter().any(|motion| (0..25).all(|i| cells[i] == cells[motion(i)])));
    }
}

/// Saved stars belong to these boards.
#[test]
fn levels_are_the_boards_they_always_have_been() {
    for chapter in Chapter::ALL.iter().chain([&Chapter::BASICS, &Chapter::CUBE_BASICS]) {
        let boards = chapter.levels().unwrap().into_iter().map(|(board, _)| board);
        let printed: Vec<String> = boards.map(|board| print(&board).replace('\n', "/")).collect();
        assert_eq!(cases("levels")[chapter.name], serde_json::json!(printed));
    }
}

#[test]
fn deals_are_never_finished_and_rise_with_the_difficulty() {
    let complete = |nodes: usize| {
        let edges = (0..nodes).flat_map(|a| (0..a).map(move |b| format!("{a}-{b}")));
        format!("graph:{}", edges.collect::<Vec<_>>().join(","))
    };
    let rising =
        ["5x5", "cube", "petersen", "2x2", "4x4", "6x6", "merlin", "5x5-mod3", "cycle6-mod4"];
    let level = ["cycle3".into(), "1x1".into(), complete(4), complete(10), complete(25)];
    for name in rising.into_iter().chain(level.iter().map(String::as_str)) {
        for seed in 0..8 {
            let par =
                |&difficulty| fewest(&deal(&puzzle(name), difficulty, seed).unwrap()).unwrap();
            let pars: Vec<usize> = Difficulty::ALL.iter().map(par).collect();
            let is_in_order = pars.is_sorted_by(|a, b| a < b || a == b && !rising.contains(&name));
            assert!(pars[0] > 0 && is_in_order, "{name}: {pars:?}");
        }
    }
    let stuck = deal(&puzzle("wiring1x2:0"), Difficulty::Easy, 1);
    assert_eq!(stuck.unwrap_err().kind, ErrorKind::Unsupported);
}

#[test]
fn days_deal_the_boards_they_always_have() {
    for (date, cells) in cases("dealt")["days"].as_object().unwrap() {
        assert_eq!(daily(date), Ok(board("5x5", cells.as_str().unwrap())), "{date}");
    }
    for (date, second) in cases("dealt")["second"].as_object().unwrap() {
        assert_eq!(second_daily(date), Ok(board_of(second)), "{date}");
    }
    for date in
        ["2026-02-30", "2027-02-29", "20270301", "2027-3-1", "2027-13-01", "+2027-03-01", ""]
    {
        assert_eq!(daily(date).unwrap_err().kind, ErrorKind::BadArgument, "{date}");
    }
}

#[test]
fn worksheets_deal_the_boards_they_always_have() {
    for case in cases("dealt")["worksheets"].as_array().unwrap() {
        let boards = case["boards"].as_array().unwrap();
        let (name, difficulty) =
            (case["puzzle"].as_str().unwrap(), case["difficulty"].as_str().unwrap());
        let seed = case["seed"].as_u64().unwrap() as u32;
        let mut sheet =
            Worksheet::new(puzzle(name), difficulty.parse().unwrap(), boards.len(), seed);
        sheet.mixed = case["mixed"] == true;
        for ((dealt, answer), cells) in sheet.exercises().unwrap().into_iter().zip(boards) {
            assert_eq!(dealt, board(name, cells.as_str().unwrap()), "{case}");
            checked(&dealt, answer);
        }
    }
}

#[test]
fn a_worksheet_has_no_finished_board() {
    let sheet = Worksheet::new(puzzle("cycle3"), Difficulty::Hard, 3, 1);
    assert!(sheet.exercises().unwrap().iter().all(|(board, _)| !board.is_solved()));
}

#[test]
fn a_deal_comes_with_the_presses_that_made_it() {
    for name in ["79x79", "24x24-torus-mod3-same", "8x8-litonly"] {
        for &difficulty in Difficulty::ALL {
            let (board, plan) = deal_with_plan(&puzzle(name), difficulty, 1).unwrap();
            let plan = plan.unwrap();
            assert_finishes(&board, &plan.presses);
            let mut game = Game::open(History::new(board)).unwrap();
            game.apply(Intent::LearnVerdict(Outcome::Solvable(plan.clone()))).unwrap();
            assert!(game.par().unwrap().length <= plan.length);
        }
    }
}

#[test]
fn known_shapes_are_dealt() {
    for case in known_shapes() {
        let board = board_of(&case);
        let puzzle = board.puzzle();
        for &difficulty in Difficulty::ALL {
            assert!(fewest(&deal(puzzle, difficulty, 1).unwrap()) > Some(0), "{case}");
        }

        let mut sheet = Worksheet::new(puzzle.clone(), Difficulty::Easy, 3, 1);
        sheet.mixed = true;
        match sheet.exercises() {
            Ok(exercises) => {
                assert!(exercises.iter().any(|(_, answer)| answer.solution().is_none()))
            }
            Err(_) => assert!(fewest_of(&case).is_some(), "{case}"),
        }
    }
}

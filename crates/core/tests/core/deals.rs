use lights_out_core::*;

use crate::support::*;

#[test]
fn every_promised_length_is_dealt_exactly() {
    for (name, longest) in
        [("5x5", 15), ("cube", 30), ("5x5-mod3", 20), ("merlin", 9), ("4x4-mod4", 12)]
    {
        for length in 0..=longest {
            for seed in 0..20 {
                let board = generate(&puzzle(name), Deal::Length(length), seed).unwrap();
                assert_eq!(fewest(&board), Some(length), "{name}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_length_out_of_reach_is_an_error() {
    for (name, length) in [("5x5", 16), ("5x5", 26), ("cube", 31), ("1x1", 2)] {
        let error = generate(&puzzle(name), Deal::Length(length), 1).unwrap_err();
        assert_eq!(error.kind, ErrorKind::BadArgument, "{name}");
    }
}

#[test]
fn deals_by_presses_and_by_lights() {
    for name in ["5x5", "cube", "merlin", "4x4-mod6"] {
        for count in 1..=9 {
            let deal = |deal| generate(&puzzle(name), deal, count as u32).unwrap();
            assert!((1..=count).contains(&fewest(&deal(Deal::Presses(count))).unwrap()));
            assert_eq!(deal(Deal::Lit(count)).cells().iter().filter(|&&c| c > 0).count(), count);
            assert!(fewest(&deal(Deal::Solvable)) > Some(0));
        }
    }
    assert!(generate(&puzzle("5x5"), Deal::Lit(26), 1).is_err());
}

/// Seeds are in people's links. If this fails, undo the change; do not update the boards.
#[test]
fn seeds_deal_the_boards_they_always_have() {
    let deals = [
        ("5x5", Deal::Length(8), 3, "10111/01010/01111/11000/01101"),
        ("5x5", Deal::Length(15), u32::MAX, "11110/00010/10110/10001/00010"),
        ("5x5", Deal::Solvable, 0, "10101/10110/11110/10001/11101"),
        (
            "cube",
            Deal::Length(25),
            3,
            "001000011/111011000/010111000/100111011/010110111/110010110",
        ),
        ("4x4-mod3", Deal::Length(12), 7, "2101/2120/1012/0212"),
        ("4x4-mod6", Deal::Lit(5), 7, "0050/0003/4300/0004"),
        ("merlin", Deal::Presses(4), 7, "101/100/111"),
    ];
    for (name, deal, seed, cells) in deals {
        assert_eq!(generate(&puzzle(name), deal, seed), Ok(board(name, cells)));
    }
}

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
    assert_eq!(levels(&puzzle("cube")).unwrap().len(), LEVEL_COUNT);
}

#[test]
fn classic_levels_start_with_the_worked_example_and_are_symmetric() {
    let levels = levels(&puzzle("5x5")).unwrap();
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
    for chapter in Chapter::ALL.iter().chain([&Chapter::BASICS]) {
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
fn a_goal_shifts_a_deal_and_keeps_its_par() {
    for name in ["merlin", "4x4-mod3"] {
        let dealt = generate(&puzzle(name), Deal::Length(5), 1).unwrap();
        assert_eq!(fewest(&dealt.shifted_to(all_lit(name).cells().to_vec()).unwrap()), Some(5));
    }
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
            checked(&dealt, answer.into());
        }
    }
}

#[test]
fn a_worksheet_has_no_finished_board() {
    let sheet = Worksheet::new(puzzle("cycle3"), Difficulty::Hard, 3, 1);
    assert!(sheet.exercises().unwrap().iter().all(|(board, _)| !board.is_solved()));
}

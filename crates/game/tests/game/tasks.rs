use lights_out_core::internals::solve_plainly;
use lights_out_core::*;
use lights_out_game::*;

use crate::support::*;

fn answer(change: impl FnOnce(&mut Answer)) -> Answer {
    let mut answer = Answer::default();
    change(&mut answer);
    answer
}

#[test]
fn a_deal_has_its_par_and_the_upper_seeds_make_it_impossible() {
    let painted = board("4x4", "0000/0000/0000/0000").with_goal(digits("1001/0000/0000/1001"));
    let task = Task::new(Question::Possible, painted.unwrap(), Some(3));
    for seed in [0, 77, u32::MAX / 2] {
        assert_eq!(fewest(&task.deal(seed).unwrap()), Some(3));
        let impossible = task.deal(u32::MAX - seed).unwrap();
        assert_eq!(fewest(&impossible), None);
        assert_eq!(impossible.custom_goal(), task.board.custom_goal());
    }
}

#[test]
fn each_question_grades_its_own_part_of_an_answer() {
    use {Grade::*, Question::*};
    let (possible, impossible) = (board("2x3", "110/100"), board("2x3", "100/000"));
    let moves = |moves: &[usize]| answer(|answer| answer.moves = moves.into());
    let number = |text: &str| answer(|answer| answer.number = Some(text.into()));
    let doubt = answer(|answer| answer.impossible = true);
    let reduced = answer(|answer| answer.operations = Workbench::new(&possible).unwrap().finish());
    for (question, start, answer, grade) in [
        (Solve, &possible, moves(&[1, 1, 0]), Right),
        (Solve, &possible, moves(&[1]), Wrong),
        (Solve, &impossible, doubt.clone(), Wrong),
        (Fewest, &possible, moves(&[0]), Right),
        (Fewest, &possible, moves(&[1, 1, 0]), Close),
        (Possible, &impossible, doubt.clone(), Right),
        (Possible, &possible, doubt, Wrong),
        (Reduce, &possible, reduced, Right),
        (Reduce, &possible, moves(&[0]), Wrong),
        (Solutions, &possible, number("4"), Right),
        (Rank, &possible, number("4"), Right),
        (Nullity, &possible, number("4"), Wrong),
        (Rank, &board("2x2-mod4", "0000"), Answer::default(), Wrong),
    ] {
        let mark = Task::new(question, start.clone(), None).mark(start, &answer).unwrap();
        assert_eq!(mark.grade, grade, "{question:?}, {answer:?}");
    }
    assert!(Task::new(Solve, possible.clone(), None).mark(&possible, &moves(&[6])).is_err());
}

#[test]
fn a_count_past_64_bits_is_written_in_full() {
    let lone_lights = Pressing::Switches(vec![vec![0]; 71]);
    let puzzle = Puzzle::define(&Lights::Count(1), 2, lone_lights).unwrap();
    assert_eq!(Question::Solutions.number(&puzzle).unwrap(), (1u128 << 70).to_string());
}

#[test]
fn a_task_that_would_not_work_is_found_out() {
    use {Flaw::*, Question::*};
    for (question, name, cells, par, flaw) in [
        (Rank, "2x2-mod4", "0000", None, Some(NoSuchNumber)),
        (Reduce, "1x1", "1", None, Some(ReducedAlready)),
        (Solve, "2x3", "100000", None, Some(Impossible)),
        (Possible, "2x3", "100000", None, None),
        (Fewest, "2x2", "0000", None, Some(FinishedAlready)),
        (Solutions, "2x2", "0000", None, None),
        (Possible, "2x2", "0000", Some(2), Some(AlwaysPossible)),
    ] {
        assert_eq!(Task::new(question, board(name, cells), par).flaw(), Ok(flaw), "{question:?}");
    }
    assert!(Task::new(Reduce, all_lit("7x7"), None).flaw().is_err());
    assert!(Task::new(Solve, all_lit("2x2"), Some(5)).flaw().is_err());
}

#[test]
fn a_proof_is_right_just_when_no_press_changes_its_count_and_the_goal_differs() {
    for (name, cells, weights, finding) in [
        ("2x3", "100/000", "101/101", Finding::Proved),
        ("2x3", "100/000", "111/010", Finding::Proved),
        ("2x3", "100/000", "010/111", Finding::CountAgrees),
        ("2x3", "100/000", "000/000", Finding::CountAgrees),
        ("2x3", "100/000", "110/000", Finding::CountChanges { button: 2 }),
        ("2x2-mod3", "10/00", "22/22", Finding::Proved),
        ("2x2-mod3", "12/00", "11/11", Finding::CountAgrees),
    ] {
        let start = board(name, cells);
        let given = answer(|answer| answer.weights = digits(weights));
        let mark = Task::new(Question::Proof, start.clone(), None).mark(&start, &given).unwrap();
        assert_eq!(
            (mark.finding, mark.grade == Grade::Right),
            (finding, finding == Finding::Proved)
        );
    }
    let flaw = |start| Task::new(Question::Proof, start, None).flaw().unwrap();
    assert_eq!(flaw(board("2x3", "110/100")), Some(Flaw::NothingToProve));
    assert_eq!(flaw(board("2x3-same", "100/000")), Some(Flaw::CannotBeMarked));
}

#[test]
fn pupils_own_puzzles_differ_and_keep_the_size_the_rank_and_the_par() {
    for name in ["path5", "cycle6", "3x3", "2x2-mod3"] {
        let like = puzzle(name);
        let mut task = Task::new(Question::Fewest, Board::finished(like.clone()), Some(2));
        task.own_puzzle = true;
        let mut names = std::collections::HashSet::new();
        for seed in 0..20 {
            let dealt = task.deal(seed).unwrap();
            let own = dealt.puzzle();
            assert_eq!((own.lights(), own.states()), (like.lights(), like.states()));
            assert_eq!((rank(own), fewest(&dealt)), (rank(&like), Some(2)));
            names.insert(own.name().to_owned());
        }
        assert!(names.len() >= if like.lights() > 4 { 17 } else { 3 }, "{name}: {}", names.len());
    }
}

fn dealt_task(question: Question, name: &str, par: usize, own_puzzle: bool) -> Task {
    let mut task = Task::new(question, Board::finished(puzzle(name)), Some(par));
    task.own_puzzle = own_puzzle;
    task
}

#[test]
fn a_task_with_no_flaw_deals_every_seed_a_board_that_fits_its_question() {
    use Question::*;
    for (name, par, own_puzzle) in
        [("3x3-rook", 4, true), ("cycle6", 4, true), ("2x3", 4, true), ("4x4", 7, false)]
    {
        for question in [Solve, Fewest, Possible, Reduce, Solutions, Rank, Nullity, Proof] {
            let task = dealt_task(question, name, par, own_puzzle);
            assert_eq!(task.flaw(), Ok(None), "{question:?} on {name}");
            for seed in (0..40).map(|step| step * (u32::MAX / 40)) {
                let dealt = task.deal(seed).unwrap();
                let is_impossible =
                    question == Proof || (question == Possible && seed > u32::MAX / 2);
                assert_eq!(fewest(&dealt), (!is_impossible).then_some(par), "{name}, {seed}");
                assert_eq!(dealt.puzzle().lights(), task.board.puzzle().lights());
                assert_eq!(rank(dealt.puzzle()), rank(task.board.puzzle()));
                assert!(!Workbench::new(&dealt).unwrap().is_done());
            }
        }
    }
}

#[test]
fn pupils_who_fall_back_on_a_spare_puzzle_still_have_their_own_matrices() {
    let task = dealt_task(Question::Reduce, "3x3-rook", 4, true);
    let matrix_of = |seed: u32| matrix(task.deal(10 * seed).unwrap().puzzle()).unwrap();
    assert_eq!((0..100).map(matrix_of).collect::<std::collections::HashSet<_>>().len(), 100);
}

#[test]
fn a_par_is_refused_just_when_no_board_has_it() {
    for name in
        ["2x3", "cycle6", "3x3-rook", "path5-mod3", "2x2-mod6", "2x3-mod4-same", "2x4-litonly"]
    {
        let (like, states) = (puzzle(name), usize::from(puzzle(name).states()));
        let length = |board: Board| Some(solve_plainly(&board).solution()?.length);
        let length_of = |number: usize| {
            let cell = |light| (number / states.pow(light) % states) as u8;
            length(Board::new(like.clone(), (0..like.lights() as u32).map(cell).collect()).ok()?)
        };
        let longest = (0..states.pow(like.lights() as u32)).filter_map(length_of).max().unwrap();
        for seed in 0..20 {
            let deal = |par| dealt_task(Question::Fewest, name, par, false).deal(seed);
            assert_eq!(length(deal(longest).unwrap()), Some(longest), "{name}");
            assert!(deal(longest + 1).is_err(), "{name}");
        }
    }
}

#[test]
fn what_a_seed_finds_or_falls_back_on_never_changes() {
    let task = dealt_task(Question::Fewest, "3x3-rook", 4, true);
    for (seed, name, cells) in [
        (0, "graph:1-5,1-6,1-8,2-3,2-5,2-9,3-5,3-9,4-5,4-7,6-8", "000011111"),
        (30, "graph:1-5,1-8,1-9,2-4,2-7,3-5,3-6,4-5,4-7,8-9", "010011111"),
        // These two find no graph of their own.
        (40, "graph:1-2,1-8,2-8,3-4,3-5,3-7,5-6,5-8,6-7,6-9,7-8", "110110001"),
        (90, "graph:1-3,1-8,2-4,3-7,3-8,4-7,5-6,5-7,5-9,6-9", "110001011"),
    ] {
        assert_eq!(task.deal(seed), Ok(board(name, cells)), "seed {seed}");
    }
}

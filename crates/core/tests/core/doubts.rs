//! Texts that the reader can take in two ways, or in none.

use lights_out_core::*;

use crate::support::*;

fn read_as(text: &str, puzzle: Option<Puzzle>) -> Result<Board> {
    read(text, &ReadOptions { puzzle, ..ReadOptions::default() })
}

/// The board for each answer that the error offers.
fn readings(text: &str) -> Vec<Board> {
    let error = read_as(text, None).expect_err(text);
    assert_eq!(error.kind, ErrorKind::Ambiguous, "{text}: {error}");
    error.puzzles.iter().map(|name| read_as(text, Some(puzzle(name))).expect(text)).collect()
}

#[test]
fn doubtful_texts_name_their_cause() {
    let mut causes = [
        "\"---\" may be a row",
        "\"...\" may be a row",
        "indents may be holes, or a hexagon's",
        "seems to have holes",
        "\"4\" is no size",
        "no grid of lights. Write every light, in rows of 0 and 1, like 010/111/010",
        "Choose the number of states",
    ]
    .into_iter();
    for case in cases("doubtful").as_array().unwrap() {
        let result = read_as(case["text"].as_str().unwrap(), None);
        if case["refused"].is_string() {
            let message = result.expect_err(&case.to_string()).message;
            assert!(message.contains(causes.next().unwrap()), "{message}");
        } else {
            assert_eq!(result, Ok(board_of(case)), "{case}");
        }
    }
    assert_eq!(causes.next(), None);
}

#[test]
fn a_stray_line_is_a_row_or_not_as_the_puzzle_says() {
    for (text, without, with) in [
        ("Level 4\n---\nX-X\n-X-\nX--", "101/010/100", "000/101/010/100"),
        ("Level 4\n____\nX_X_\n_X__", "1010/0100", "0000/1010/0100"),
        ("X.X\n.X.\nX..\n\n...\nany idea", "101/010/100", "101/010/100/000"),
        ("X-X\n-X-\nX--\n---\nSent from my phone", "101/010/100", "101/010/100/000"),
        ("X.X\n.X.\n\n...", "101/010", "101/010/000"),
        ("110\n\n101\n010\n100", "101/010/100", "110/101/010/100"),
        ("x - x\n- x -\n---", "101/010", "101/010/000"),
    ] {
        assert_eq!(readings(text), [without, with].map(|rows| read_as(rows, None).unwrap()));
    }
}

#[test]
fn indents_are_holes_or_not_as_the_puzzle_says() {
    for (text, names, cells) in [
        ("x..\n  .x.\n    ..x", &["3x3", "shape3x7:e07038"][..], "100010001"),
        ("1 0\n  0 1\n1 1", &["3x2", "shape3x3:cf0"], "100111"),
        ("[Level]\n x.\n ..x.\nx...\n  .x", &["shape4x5:63fc6"], "100010100001"),
        (" 1 0\n0 1 1\n 0 1", &["hex2"], "1001101"),
        ("1 0 1\n 0 1 1\n1 1 0", &["3x3"], "101011110"),
    ] {
        assert_eq!(readings(text), names.iter().map(|name| board(name, cells)).collect::<Vec<_>>());
    }
}

#[test]
fn the_answers_keep_the_rules_of_like() {
    let options = ReadOptions { like: Some(puzzle("5x5-torus-mod3")), ..ReadOptions::default() };
    let error = read("120\n012\n201\n\n111", &options).unwrap_err();
    assert_eq!(error.puzzles, ["3x3-torus-mod3", "4x3-torus-mod3"]);
}

#[test]
fn what_only_looks_doubtful_is_read() {
    for text in [
        "000\n      101\n      011\n    ",
        "Level 4\n---\nX-X\n-XX",
        "---\nX-X\n-XX\n\nThanks\n---\nSent from my phone",
        "000\n\n101\n\n011",
        "False False False\n True False  True\nFalse  True  True",
        "[[0, 0, 0],\n [1, 0, 1],\n     [0, 1, 1]]",
        "000/ 101/011",
    ] {
        assert_eq!(read_as(text, None), Ok(board("3x3", "000/101/011")), "{text}");
    }
    assert_eq!(read_as("0,1\n\n1,0\n1,1", None), Ok(board("3x2", "011011")));
    assert_eq!(read_as("4\n0110\n1011", Some(puzzle("2x4"))), Ok(board("2x4", "01101011")));
}

#[test]
fn a_row_is_not_blamed_for_what_is_no_row() {
    for (text, id) in [
        ("5\n3\n1 2\n3 3\n2 4", "noGrid"),
        ("3 12 17", "noGrid"),
        ("4\n.##.\n#.##", "lineIsNoSize"),
        ("X.X.X\n.X.X.\n\n...", "lineIsNoRow"),
        ("012\n01\n120", "rowLength"),
        ("101\n    01\n    110", "rowLength"),
    ] {
        assert_eq!(read_as(text, None).expect_err(text).detail().unwrap().id, id, "{text}");
    }
}

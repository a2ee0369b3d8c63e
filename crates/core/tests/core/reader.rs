use lights_out_core::ErrorKind::*;
use lights_out_core::*;
use proptest::prelude::*;

use crate::support::*;

fn plainly(text: &str) -> Result<Board> {
    read(text, &ReadOptions::default())
}

fn as_puzzle(name: &str) -> ReadOptions {
    ReadOptions { puzzle: Some(puzzle(name)), ..ReadOptions::default() }
}

fn like(name: &str) -> ReadOptions {
    ReadOptions { like: Some(puzzle(name)), ..ReadOptions::default() }
}

fn read_case(case: &serde_json::Value) -> Result<Board> {
    let options = ReadOptions {
        puzzle: case["options"]["puzzle"].as_str().map(puzzle),
        like: case["options"]["like"].as_str().map(puzzle),
        lit: case["options"]["lit"].as_str().map(|lit| lit.parse().unwrap()),
    };
    read(case["text"].as_str().unwrap(), &options)
}

#[test]
fn pasted_texts() {
    for case in cases("pasted").as_array().unwrap() {
        match (read_case(case), case["refused"].as_str()) {
            (result, None) => assert_eq!(result, Ok(board_of(case)), "{case}"),
            (Ok(board), Some(why)) => {
                let size = board.puzzle().name().split('-').next().unwrap();
                assert!(why.ends_with(&format!("read as {size}")), "{case}");
            }
            (Err(error), Some(why)) => {
                let causes = ["blanks", "other text", "labels", "game ID"];
                let is_named = |cause: &&str| why.contains(cause) && error.message.contains(cause);
                assert!(causes.iter().any(is_named), "{error}: {case}");
            }
        }
    }
}

#[test]
fn posted_texts_are_read_or_the_line_is_quoted() {
    let mut causes = [
        "\"2\" is no size",
        "\"5\" is no size",
        ": \"2\".",
        "\"1 = on, 0 = off\" is no row",
        "\"X = lit\"",
        "\"Out[12]:\" is no row",
        "\"\"rows\": 3,\" is no row",
        "first column could be labels or states",
        "\"0 0\"",
    ]
    .into_iter();
    for case in cases("posted").as_array().unwrap() {
        let result = match case["edges"].as_str() {
            Some(edges) => read_graph(edges).map(Board::finished),
            None => read_case(case),
        };
        if case["refused"].is_string() {
            let message = result.expect_err(&case.to_string()).message;
            assert!(message.contains(causes.next().unwrap()), "{message}");
        } else if case["cells"].is_string() {
            assert_eq!(result, Ok(board_of(case)), "{case}");
        } else {
            assert_eq!(result.unwrap().puzzle().name(), case["puzzle"]);
        }
    }
}

#[test]
fn a_paste_says_which_lines_it_took() {
    let taken = |text| internals::read_with_rules(text, &like("5x5")).unwrap().1;
    for (text, lines) in [
        ("Map\n---\nx - x\n- x -\n\nx x -\nHelp!", vec![2, 3, 5]),
        ("  A B\n1 # .\n2 . #", vec![1, 2]),
        ("Mine<br>b = [[1,<br>0],<br>[0, 1]]", vec![1, 2, 3]),
        ("Stuck\nBoard: 010/111/010", vec![1]),
        ("---\nx-x\n-x-\nxx-", vec![0, 1, 2, 3]),
    ] {
        assert_eq!((taken(text).lines, taken(text).lone_symbol), (lines, None), "{text}");
    }
    assert_eq!(taken("OOO\nOOO\nOOO").lone_symbol, Some('O'));
}

#[test]
fn known_texts() {
    for case in cases("text").as_array().unwrap() {
        let result = read_case(case);
        if case["refused"] == true {
            assert!(result.is_err(), "{case}");
            continue;
        }
        let board = result.unwrap_or_else(|error| panic!("{error}: {case}"));
        assert_eq!(board.cells(), digits(case["cells"].as_str().unwrap()), "{case}");
        assert_eq!(board.puzzle().name(), case["puzzle"].as_str().unwrap_or(board.puzzle().name()));
        assert_eq!(fewest(&board), fewest_of(case), "{case}");
    }
}

#[test]
fn one_board_written_many_ways() {
    for text in [
        "101/011",
        "101 011",
        "１，０，１\n0，1，1",
        "101,011",
        "101\r011",
        "1;0;1\r\n0;1;1\r\n;;\r\n",
        "\t1\t0\t1\n\n\t0\t1\t1",
        "\"1\",\"0\",\"1\",\n\"0\",\"1\",\"1\",",
        "[\"101\", \"011\"]",
        "A = [1 0 1;\n     0 1 1];",
        "board = np.array([[1, 0, 1],\n  [0, 1, 1]])",
        "Out[3]: array([[1, 0, 1],\n  [0, 1, 1]], dtype=uint8)",
        "return [[1, 0, 1],\n  [0, 1, 1]]  # the board",
        "{\"board\": [[1, 0, 1], [0, 1, 1]]}",
        ",1,,0,1\n,0,,1,1",
        "[[1. 0. 1.]\n [0. 1. 1.]]",
        "[[True, False, True], [False, True, True]]",
        "{{1,0,1},{0,1,1}}",
        "| a | b | c |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 1 | 1 |",
        "+---+---+---+\n| # | . | # |\n+---+---+---+\n| . | # | # |\n+---+---+---+",
        "┌─┬─┬─┐\n│x│_│X│\n│_│X│x│\n└─┴─┴─┘",
        "Level 10\n========\n101\n011\nSaved 2026-01-01",
        ",left,mid,right\n0,1,0,1\n1,0,1,1",
        "1, 0, 1\n0, 1, 1",
        "Hi, I am stuck on level 10:\n1,0,1\n0,1,1",
        "sep=;\n1;0;1\n0;1;1",
        "Puzzle 2x3:\n1.1\n.11",
        "1\u{a0}0\u{a0}1\n0\u{a0}1\u{a0}1",
        "💡~💡\n~💡💡",
    ] {
        assert_eq!(plainly(text), Ok(board("2x3", "101/011")), "{text}");
    }
}

#[test]
fn an_all_lit_board_is_not_taken_for_one_with_gaps() {
    let named = ReadOptions { lit: Some('x'), ..ReadOptions::default() };
    for text in [
        "XX\nXX",
        "\u{feff}1,1,\r\n1,1",
        "a = [[1, 1],\n  [1, 1],\n]",
        "[1 1;\n 1 1]",
        "|x|x|\n|x|x|",
    ] {
        assert_eq!(plainly(text), Ok(all_lit("2x2")), "{text}");
        assert_eq!(read(text, &named), Ok(all_lit("2x2")), "{text}");
    }
}

#[test]
fn a_column_is_a_board() {
    assert_eq!(plainly("1\n0\n1\n0\n1\n1\n1\n1\n0"), Ok(board("9x1", "101011110")));
}

#[test]
fn the_puzzle_settles_a_margin_or_a_header() {
    for text in ["1,1,\n1,1,", "1\t1\t\n1\t1\t\n", "0,1\n1,1\n1,1"] {
        assert_eq!(read(text, &as_puzzle("2x2")), Ok(all_lit("2x2")), "{text}");
    }
}

#[test]
fn errors_name_the_cause() {
    for (text, kind, cause) in [
        ("5x5\n101\n010\n110", BadBoard, "size line says \"5x5\""),
        ("101\n01\n110", BadBoard, "Row 2 has 2 lights where 3"),
        ("10\n011\n110", BadBoard, "Row 1 has 2"),
        ("[[0,1],\n [0,1,1],\n [1,0,1]]", BadBoard, "Row 1 has 2"),
        ("101\n011\n1", BadBoard, "Row 3 has 1 light "),
        ("1O1\n011\n110", BadBoard, "\"O\""),
        ("101\n0?1\n110", BadBoard, "row 2"),
        ("101\nand then\n110", BadBoard, "\"and then\" is no row"),
        ("O#\n#O", Ambiguous, "which one is lit"),
        ("0.\n.0", Ambiguous, "which one is lit"),
        ("1,,0\n0,1,\n,1,0", Ambiguous, "Row 1 has an empty cell"),
        ("1\t\t\n\t1", Ambiguous, "Row 2 has an empty cell"),
        ("1,1,\n1,1,", Ambiguous, "dark lights or a margin"),
        ("#   #\n # # ", Ambiguous, "Row 2 has an empty cell or a gap"),
        ("3 3\n010\n111", BadBoard, "The size line says \"3 3\""),
        ("01\n11\n\n00\n10", Ambiguous, "2 boards"),
        ("a = [[0,1],[1,1]]\nb = [[0,0],[1,0]]", Ambiguous, "2 boards"),
        ("matrix(c(0,1,1,1,0,0), nrow=2)", Ambiguous, "rearranges"),
        ("1,NA,#REF!\n0,1,0\n1,1,0", Ambiguous, "has other text"),
        ("🟥🟩\n🟩🟩", Ambiguous, "which one is lit"),
        ("↑→\n↓←", Ambiguous, "4 states"),
        ("", BadBoard, "empty"),
        ("\u{feff} \r\n", BadBoard, "empty"),
        ("\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR", BadBoard, "not plain text"),
        ("PK\u{3}\u{4}\u{14}\0", BadBoard, "not plain text"),
        ("%PDF-1.7\n1 0 obj", BadBoard, "not plain text"),
        ("\u{fffd}\u{fffd}1\u{0}0\0\n\0", BadBoard, "not plain text"),
        ("Please solve my board", BadBoard, "No line here is just lights"),
        ("[#.] (0) (1)\n[.#] (0,1)", Ambiguous, "one at a time"),
        ("[#.] (0) (2)", BadPuzzle, "no light 2"),
        ("[#.] (0) (1", BadBoard, "left over"),
        ("Board: 010\n111\n010", Ambiguous, "has other text"),
        ("#DIV/0!,1,1,1,0\n1,0,1,0,1\n1,1,0,1,1", Ambiguous, "has other text"),
        ("010\n111\n010 is the bottom row", Ambiguous, "has other text"),
        ("|0|1|\n|---|---|\n|1|0|\n|1|1|", Ambiguous, "labels or states"),
        ("Mine: o . o\n. . .\n. . .", Ambiguous, "has other text"),
        ("Start: 10/01, goal: 11/11", BadBoard, "No line here is just lights"),
        ("{\"board\":[[1,0],[0,1]],\"goal\":[[1,1],[1,1]]}", BadBoard, "No line"),
        ("[  ][xx]\n[xx][  ]", Ambiguous, "blanks"),
        ("1 -1 1\n-1 1 1", Ambiguous, "has a -1"),
        ("120\n011", Ambiguous, "3 or more states"),
        ("101011110", Ambiguous, "3x3 or 1x9"),
        ("2x2:edb7", BadBoard, "cut short"),
        ("2x2:edb,8", BadPuzzle, "4 hex digits"),
    ] {
        let error = plainly(text).unwrap_err();
        assert!(error.kind == kind && error.message.contains(cause), "{text}: {error:?}");
    }
    assert_eq!(plainly("O#\n#O").unwrap_err().symbols, Some(['O', '#']));
    assert_eq!(read("10\n01\n11", &as_puzzle("2x3")).unwrap_err().kind, BadBoard);
}

#[test]
fn text_past_the_limits_is_refused() {
    for text in ["1\n".repeat(5000), "1/".repeat(1_000_000), "1".repeat(limits::TEXT_LENGTH + 1)] {
        assert_eq!(plainly(&text).unwrap_err().kind, TooLarge);
    }
}

#[test]
fn a_net_is_a_cube_even_with_bars() {
    let net = "10\n00\n01|00|11|00\n00|10|00|11\n00\n01";
    assert_eq!(plainly(net), Ok(board("cube2", "1000 0100 0010 1100 0011 0001")));
}

#[test]
fn like_keeps_the_rules_and_takes_the_size() {
    for (known, text, found) in [
        ("3x3-torus-mod3", "12/01", "2x2-torus-mod3"),
        ("3x3-torus-mod3", "120120120", "3x3-torus-mod3"),
        ("shape2x3:bc-king-same", "10/01", "2x2-king-same"),
        ("hex3-mod3", "12/012/00", "hex2-mod3"),
        // Each of these has as many lights as the puzzle.
        ("path6", "101/011", "2x3"),
        ("shape2x3:b4", "10/01", "2x2"),
        ("shape2x3:bc", "101/011", "2x3"),
    ] {
        assert_eq!(read(text, &like(known)), Ok(board(found, text)), "{known}");
    }
    assert_eq!(read("101/011", &as_puzzle("path6")), Ok(board("path6", "101011")));
}

#[test]
fn hexagons_and_holes_are_read_as_they_are_drawn() {
    let hexagon = [" 1 0\n0 1 1\n 0 1", "10/011/01", "1001101", "  X .\n . X X\n  . X"];
    let holes = [
        "10/011",
        "10011",
        "1 0\n011",
        "1.0\n011",
        "1#0\n011",
        "1,,0\n0,1,1",
        "X?.\n.XX",
        "Level 2\nX_.\n.XX",
    ];
    for (name, cells, texts) in
        [("hex2", "1001101", &hexagon[..]), ("shape2x3:bc", "10011", &holes)]
    {
        for text in texts {
            assert_eq!(read(text, &as_puzzle(name)), Ok(board(name, cells)), "{text}");
            assert_eq!(read(text, &like(name)), Ok(board(name, cells)), "{text}");
        }
    }
    for text in ["110\n011", ",1,0\n0,1,1", "101\n01"] {
        assert!(read(text, &as_puzzle("shape2x3:bc")).is_err(), "{text}");
    }
}

#[test]
fn arrows_turn_clockwise_from_up() {
    for (name, text, cells) in [
        ("2x2-mod4", "> ^\n> <", "1013"),
        ("2x2-mod4", "⬆️➡️\n⬇️⬅️", "0123"),
        ("2x2-mod4", "↑↑\n↑↑", "0000"),
        ("2x4-mod8", "↑↗→↘\n↓↙←↖", "01234567"),
    ] {
        assert_eq!(read(text, &like(name)), Ok(board(name, cells)), "{text}");
    }
    assert_eq!(read("↑↗\n→↑", &like("2x2-mod4")).unwrap_err().kind, Ambiguous);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn printed_boards_read_back(
        name in "([1-9]x[1-9]|cube[234]|hex[1-4]|shape3x4:[1-9a-f][0-9a-f]{2}|merlin|petersen|path[1-9])(-mod[2-9])?",
        lit in 0..100usize,
        seed: u32,
    ) {
        let puzzle = puzzle(&name);
        let board = generate(&puzzle, Deal::Lit(lit % (puzzle.lights() + 1)), seed).unwrap();
        prop_assert_eq!(read(&print(&board), &as_puzzle(&name)), Ok(board.clone()));
        prop_assert_eq!(read(&print(&board).replace('\n', "/"), &as_puzzle(&name)), Ok(board));
    }

    #[test]
    fn any_text_is_a_board_that_reads_back_or_an_error(
        text in prop_oneof![any::<String>(), "[012xX.#é\u{fe0f} ,;:/|=\n\\[\\]()-]{0,40}", "[1-3]x[1-3]:[0-9a-g,]{0,24}", "([0-3ab,|\t\n\" -]|\\[|\\]|Row |none|<td>|\\\\end|> ){0,24}"],
    ) {
        match plainly(&text) {
            Ok(board) => prop_assert_eq!(read(&print(&board), &as_puzzle(board.puzzle().name())), Ok(board)),
            Err(error) => prop_assert!(error.message.ends_with('.')),
        }
    }

    #[test]
    fn any_name_or_edge_list_is_a_canonical_puzzle_or_an_error(
        name in prop_oneof![any::<String>(), "(cube|graph:|wiring|path|cycle|[0-9]{1,11}|[xX×:,İß -]|-mod|-torus|a){0,7}", "[0-3ab<>{},;\n -]{0,24}"],
    ) {
        for result in [Puzzle::named(&name), read_graph(&name)] {
            match result {
                Ok(found) => prop_assert_eq!(puzzle(found.name()), found),
                Err(error) => prop_assert!(error.message.ends_with('.')),
            }
        }
    }
}

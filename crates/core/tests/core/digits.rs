//! Boards and edge lists as Arabic, Persian and East Asian keyboards write them.

use lights_out_core::*;

/// Each keyboard's zero, comma, space and slash.
const KEYBOARDS: [[char; 4]; 3] = [
    ['\u{660}', '\u{60c}', ' ', '/'],
    ['\u{6f0}', '\u{60c}', ' ', '/'],
    ['０', '，', '\u{3000}', '／'],
];
const MARKS: [&str; 7] =
    ["", "\u{61c}", "\u{200e}", "\u{200f}", "\u{202b}", "\u{2066}", "\u{2069}"];

fn respellings(text: &str) -> impl Iterator<Item = String> {
    KEYBOARDS.into_iter().flat_map(move |[zero, comma, space, slash]| {
        let typed = move |c: char| match c {
            '0'..='9' => char::from_u32(u32::from(zero) + c.to_digit(10).unwrap()).unwrap(),
            ',' => comma,
            ' ' => space,
            '/' => slash,
            _ => c,
        };
        MARKS.map(|mark| text.chars().map(|c| format!("{mark}{}", typed(c))).collect())
    })
}

#[test]
fn a_board_reads_the_same_in_any_digits() {
    for (text, puzzle) in [
        ("010/111/011", None),
        ("0 1 0\n1 1 1\n0 1 1", None),
        ("0,1,0\n1,1,1\n0,1,1", None),
        ("3 3\n010\n111\n011", None),
        ("> 010\n> 111\n> 011", None),
        ("- 0 1 0\n- 1 1 1\n- 0 1 1", None),
        ("[[0, 1], [1, 1]]", None),
        ("[#.#] (0,1) (2) (0,2)", None),
        ("puzzle: merlin\n010\n111\n011", None),
        ("80817/26354", Some("2x5-mod9")),
    ] {
        let puzzle = puzzle.map(|name| Puzzle::named(name).unwrap());
        let options = ReadOptions { puzzle, ..ReadOptions::default() };
        let board = read(text, &options).unwrap();
        for other in respellings(text) {
            assert_eq!(read(&other, &options).as_ref(), Ok(&board), "{other}");
        }
    }
}

#[test]
fn an_edge_list_reads_the_same_in_any_digits() {
    for text in ["1-2, 2-3, 3->10", "4 3\n1 2\n2 3\n3 4", "[(0, 1), (1, 2)]", "011/101/110"] {
        let puzzle = read_graph(text).unwrap();
        for other in respellings(text) {
            assert_eq!(read_graph(&other).as_ref(), Ok(&puzzle), "{other}");
        }
    }
    assert_eq!(read_graph("１－２、２－＞３"), read_graph("1-2, 2->3"));
}

#[test]
fn a_refusal_quotes_the_digits_that_were_typed() {
    let error = read("０１０\n１１\n０１０", &ReadOptions::default()).unwrap_err();
    assert!(error.message.ends_with("\"１１\"."), "{error}");
}

#[test]
fn a_saved_graph_keeps_the_digits_of_its_nodes() {
    let board = Board::finished(Puzzle::named("graph:\u{661}-\u{662}").unwrap());
    assert_eq!(read(&print_whole(&board), &ReadOptions::default()), Ok(board));
}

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
fn a_goal_shifts_a_deal_and_keeps_its_par() {
    for name in ["merlin", "4x4-mod3"] {
        let dealt = generate(&puzzle(name), Deal::Length(5), 1).unwrap();
        assert_eq!(fewest(&dealt.shifted_to(all_lit(name).cells().to_vec()).unwrap()), Some(5));
    }
}

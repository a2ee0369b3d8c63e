use lights_out_core::ErrorValue::*;
use lights_out_core::*;

use crate::support::*;

fn held(error: Error) -> (String, Vec<(&'static str, ErrorValue)>) {
    let detail = error.detail().unwrap();
    (detail.id, detail.values)
}

#[test]
fn an_error_holds_a_users_text_whatever_it_says() {
    for name in ["12", "{name}", "\" is not a puzzle. Try", "٣…"] {
        let error = Puzzle::named(name).unwrap_err();
        assert!(error.to_string().starts_with(&format!("\"{name}\" is not a puzzle. Try 5x5")));
        assert_eq!(held(error), ("unknownPuzzle".into(), vec![("name", Text(name.into()))]));
    }
}

#[test]
fn a_value_that_is_named_twice_is_held_once() {
    let error = Puzzle::define(&Lights::Count(3), 2, Pressing::Buttons(vec![vec![0]])).unwrap_err();
    assert_eq!(error.to_string(), "There are 3 lights, so buttons needs 3 lists, not 1.");
    assert_eq!(held(error).1, [("lights", Number(3)), ("count", Number(1))]);
}

#[test]
fn a_choice_is_an_identifier_and_the_english_has_its_name() {
    let error = explain(&all_lit("99x99"), Method::BruteForce).unwrap_err();
    assert!(error.to_string().starts_with("The brute-force method"));
    assert_eq!(held(error).1, [("method", Choice("bruteForce".into())), ("lights", Number(100))]);
}

#[test]
fn the_detail_does_not_rest_on_the_english() {
    let mut error = Puzzle::named("blob").unwrap_err();
    assert_eq!(ErrorKind::BadPuzzle.because(&error.message).detail(), None);
    error.message.clear();
    assert_eq!(held(error).0, "unknownPuzzle");
}

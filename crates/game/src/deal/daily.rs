//! The day's two boards, which depend only on the date.

use lights_out_core::internals::Why;
use lights_out_core::{Board, Deal, Puzzle, Result, generate};
use time::{Date, Month};

/// The par rises by one each day of the week. Changing it would change past days' puzzles.
const MONDAY_PAR: usize = 7;

/// The puzzle and par of each weekday's second board, from Monday.
const SECOND_BOARDS: [(&str, usize); 7] = [
    ("4x4-torus", 4),
    ("cube", 6),
    ("merlin", 5),
    ("hex4", 6),
    ("5x5-knight", 5),
    ("6x6", 9),
    ("5x5-mod3", 7),
];

/// The 5×5 board of a date written like `2027-03-01`.
pub fn daily(date: &str) -> Result<Board> {
    dealt_on(date, |weekday| ("5x5", MONDAY_PAR + weekday))
}

/// That day's other board, which is of another puzzle on each day of the week.
pub fn second_daily(date: &str) -> Result<Board> {
    dealt_on(date, |weekday| SECOND_BOARDS[weekday])
}

fn dealt_on(date: &str, choose: fn(usize) -> (&'static str, usize)) -> Result<Board> {
    let (day, digits) = parse(date).ok_or_else(|| Why::BadDate.error())?;
    let (puzzle, par) = choose(day.weekday().number_days_from_monday().into());
    generate(&Puzzle::named(puzzle)?, Deal::Length(par), digits)
}

/// The day, and its eight digits as one number.
fn parse(text: &str) -> Option<(Date, u32)> {
    let digits: u32 = text.replace('-', "").parse().ok()?;
    let (year, month, day) = (digits / 10_000, digits / 100 % 100, digits % 100);
    let date = Date::from_calendar_date(year as i32, Month::try_from(month as u8).ok()?, day as u8);
    (text == format!("{year:04}-{month:02}-{day:02}")).then_some((date.ok()?, digits))
}

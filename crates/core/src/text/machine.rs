//! A machine on one line: `[#.#] (0,1) (2) {3,5,4}` is a goal, its switches, and numbers to ignore.

use crate::error::{excerpt, refuse};
use crate::{Board, Lights, Pressing, Puzzle, Result, limits};

/// `None` if the text holds no machine. Its lights start dark.
pub fn read(text: &str) -> Result<Option<Board>> {
    let Some((goal, mut rest)) = first_goal(text) else { return Ok(None) };
    if first_goal(rest).is_some() {
        refuse!(SeveralMachines);
    }
    if text.len() > limits::NAME_LENGTH {
        refuse!(MachineLength, most = limits::NAME_LENGTH);
    }
    let mut switches = Vec::new();
    while let Some((list, after)) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
        let numbers = list.split([',', ' ']).filter(|number| !number.is_empty());
        let Ok(lights) = numbers.map(str::parse).collect() else {
            refuse!(BadSwitch, list = excerpt(list));
        };
        switches.push(lights);
        rest = after.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    }
    if rest.starts_with('{') {
        rest = rest.split_once('}').map_or("", |(_, after)| after);
    }
    if rest.contains(|c: char| c.is_ascii_digit() || "()[".contains(c)) {
        refuse!(MachineLeftOver, text = excerpt(rest.trim()));
    }
    let puzzle = Puzzle::define(&Lights::Count(goal.len()), 2, Pressing::Switches(switches))?;
    let goal = goal.bytes().map(|symbol| u8::from(symbol == b'#')).collect();
    Board::finished(puzzle).with_goal(goal).map(Some)
}

/// What is in the first bracket that a switch follows, and the text from that switch on.
fn first_goal(text: &str) -> Option<(&str, &str)> {
    text.match_indices('[').find_map(|(at, _)| {
        let inside = &text[at + 1..];
        let (goal, rest) = inside.split_at(inside.find(|c| c != '.' && c != '#')?);
        let rest = rest.strip_prefix(']')?.trim_start();
        let list = rest.strip_prefix('(')?.trim_start();
        let is_switch = list.starts_with(|c: char| c.is_ascii_digit() || c == ')');
        (is_switch && !goal.is_empty()).then_some((goal, rest))
    })
}

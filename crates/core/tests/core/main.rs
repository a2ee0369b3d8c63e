//! The core crate's tests, in one binary so that they link once.

mod basics;
mod deals;
mod digits;
mod edge_lists;
mod edits;
mod game;
mod known_answers;
mod lit_only;
mod methods;
mod mistakes;
mod properties;
mod puzzles;
mod reader;
mod review;
mod searches;
mod shapes;
mod spellings;
mod support;
mod tasks;
mod whole_boards;
mod workbench;

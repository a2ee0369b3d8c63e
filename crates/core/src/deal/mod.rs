//! Dealing boards. A deal depends on its seed and on proved lengths, and on nothing else.

mod basics;
mod chapters;
mod daily;
mod designed;
mod difficulty;
mod exact_length;
mod generate;
mod lit_only;
mod reach;
mod scramble;
mod worksheet;

pub use basics::{Idea, basics};
pub use chapters::{Chapter, LEVEL_COUNT, levels};
pub use daily::{daily, second_daily};
pub use difficulty::{Difficulty, deal, deal_with_plan};
pub use generate::{Deal, generate};
pub use worksheet::Worksheet;

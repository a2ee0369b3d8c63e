//! The boards that the pages deal: by difficulty, for levels, for days and for worksheets.

mod basics;
mod chapters;
mod daily;
mod designed;
mod difficulty;
mod worksheet;

pub use basics::Idea;
pub use chapters::Chapter;
pub use daily::{daily, second_daily};
pub use difficulty::{Difficulty, deal, deal_with_plan};
pub use worksheet::Worksheet;

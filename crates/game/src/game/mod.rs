//! A game: the moves made on a board, the help that was used, and the score.
//!
//! A game is plain data, and only [`Game::apply`] changes it. It does only quick work itself, and
//! is told what longer searches find.

pub mod plan;
mod play;
mod review;
mod score;
mod state;
mod tally;

pub use play::{Game, Intent};
pub use review::Review;
pub use score::{MOST_STARS, Score, stars};
pub use state::{Guide, Help, History};
pub use tally::{tally, tally_lights};

//! What Bluff and Escape Tom's Office share: play cards face down under a claim, call a bluff, and
//! be the first with none. Each game supplies its [`Rules`].

mod action;
mod card;
mod game;
mod link;
mod playable;
mod round;
mod rules;
mod script;
mod view;

pub use action::{Action, Event, Refusal, Showdown};
pub use card::{Card, Claim, Suit};
pub use game::{Setup, Shedding};
pub use rules::{Call, Rules, SheddingGame, Terms};
pub use script::{BELIEVE, CALL, Script, play};
pub use view::{Laid, Phase, View};

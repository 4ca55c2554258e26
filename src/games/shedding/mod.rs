//! What Bluff and Escape Tom's Office share. Both are shedding games: players put cards face down
//! and claim what they are, others may challenge the claim, and the first with no cards wins. Each
//! game supplies its own [`Rules`].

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
pub use card::{Card, Rank, Suit};
pub use game::{Setup, Shedding};
pub use rules::{Rules, SheddingGame, TurnRules};
pub use script::{BELIEVE, CHALLENGE, TutorialDeal, play};
pub use view::{Phase, PlayView, View};

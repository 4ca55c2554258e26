//! The review of a finished bluffing game: finds each answer to a play (a challenge, or believing
//! it) that went clearly against the odds.

use serde::{Deserialize, Serialize};

use super::{BluffPolicy, HasBluffPolicy, PolicyInput};
use crate::bots::Knowledge;
use crate::engine::{Answer, Bluffing, Chance, Events, Game, Seat, Table};

/// A challenge is flagged if the probability of a lie was below this, and a belief if it was above
/// 1 minus this.
const LIE_THRESHOLD: f32 = 0.15;
/// The expert must also prefer the other answer by this much in log-odds, since the size of the
/// pile matters as well as the probability.
const MIN_LOGIT_MARGIN: f32 = 1.0;

/// One position of a replay, and the moves that lead from it to the next position.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct PositionAndMoves<G: Game> {
    pub game: G,
    /// Each move's seat and action, and the events that it caused.
    pub moves: Vec<(Seat, G::Action, Events<G::Event>)>,
}

/// A challenge or a belief that the review flags as a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlaggedAnswer {
    /// The index of the replay position that shows the play which was answered.
    pub position: usize,
    pub seat: Seat,
    /// Whether the seat challenged the play, as opposed to believing it.
    #[serde(rename = "is_call")]
    pub is_challenge: bool,
    /// The probability that the play was a lie, in percent, given what the seat had seen. `None` if
    /// the seat believed a play that emptied a hand, which costs nothing to challenge at any odds.
    #[serde(rename = "odds")]
    pub lie_percent: Option<u8>,
}

/// Replays a game and returns the answers that were clear mistakes, in order.
pub fn flagged_answers<G: HasBluffPolicy>(
    positions_and_moves: Vec<PositionAndMoves<G>>,
) -> Vec<FlaggedAnswer> {
    let (mut flagged, mut past) = (Vec::new(), None::<Table<G>>);
    for (position, PositionAndMoves { game, moves }) in positions_and_moves.into_iter().enumerate()
    {
        let table =
            past.get_or_insert_with(|| Table::with_game(game.clone(), Chance::new(0.into())));
        table.jump_to(game);
        for (seat, action, events) in moves {
            let answered =
                |answer: Answer| G::Bluffing::answer_action(answer).as_ref() == Some(&action);
            let is_challenge = answered(Answer::Challenge);
            if table.awaited().contains(seat) && (is_challenge || answered(Answer::Believe)) {
                let lie_percent = odds_if_mistaken(&Knowledge::of(table, seat), is_challenge);
                flagged.extend(lie_percent.map(|lie_percent| FlaggedAnswer {
                    position,
                    seat,
                    is_challenge,
                    lie_percent,
                }));
            }
            table.append_to_log(seat, &events);
        }
    }
    flagged
}

/// `None` if the answer was reasonable. Otherwise, the odds to report with the flagged answer.
fn odds_if_mistaken<G: HasBluffPolicy>(
    knowledge: &Knowledge<G>,
    is_challenge: bool,
) -> Option<Option<u8>> {
    let challenge_input = match G::policy_input(knowledge) {
        PolicyInput::Challenge(challenge_input) => challenge_input,
        PolicyInput::Forced(best) if !is_challenge => {
            return (Some(best) == G::Bluffing::answer_action(Answer::Challenge)).then_some(None);
        }
        _ => return None,
    };
    let (challenge_logit, lie_logit) =
        BluffPolicy::read(G::weights(&knowledge.view)).challenge_and_lie_logits(&challenge_input);
    let lie = challenge_input.lie_probability(lie_logit);
    let is_mistaken = if is_challenge {
        lie < LIE_THRESHOLD && challenge_logit < -MIN_LOGIT_MARGIN
    } else {
        lie > 1.0 - LIE_THRESHOLD && challenge_logit > MIN_LOGIT_MARGIN
    };
    is_mistaken.then(|| Some((100.0 * lie).round().max(1.0) as u8))
}

/// Runs [`flagged_answers`] on JSON, as a bluffing game's
/// [`Bots::answer_query`](crate::bots::Bots::answer_query).
pub(in crate::bots) fn study<G: HasBluffPolicy>(question: &str) -> serde_json::Result<String> {
    serde_json::to_string(&flagged_answers::<G>(serde_json::from_str(question)?))
}

//! The calls and the beliefs of a finished game that the odds spoke clearly against.

use serde::{Deserialize, Serialize};

use super::{Brain, Question, Studied};
use crate::bots::Knowledge;
use crate::engine::{Answer, Bluffing, Chance, Events, Game, Seat, Table};

/// A call is marked below this chance of a lie, and a belief above this one's complement.
const CLEAR: f32 = 0.15;
/// The expert also has to be this sure of the other answer, since the stakes count too.
const SURE: f32 = 1.0;

/// A position, and the moves that were made from it until the next.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Stretch<G: Game> {
    pub game: G,
    pub moves: Vec<(Seat, G::Action, Events<G::Event>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The stretch that opens with the play in doubt.
    pub position: usize,
    pub seat: Seat,
    pub is_call: bool,
    /// The chance that the play was a lie, in percent, from what that seat had seen. `None` for
    /// a last play that was let stand, since to call it costs nothing at any odds.
    pub odds: Option<u8>,
}

pub fn marks<G: Studied>(stretches: Vec<Stretch<G>>) -> Vec<Mark> {
    let (mut marks, mut past) = (Vec::new(), None::<Table<G>>);
    for (position, Stretch { game, moves }) in stretches.into_iter().enumerate() {
        let table =
            past.get_or_insert_with(|| Table::with_game(game.clone(), Chance::new(0.into())));
        table.jump_to(game);
        for (seat, action, events) in moves {
            let answered =
                |answer: Answer| G::Bluffing::answer_action(answer).as_ref() == Some(&action);
            let is_call = answered(Answer::Challenge);
            if table.awaited().contains(seat) && (is_call || answered(Answer::Believe)) {
                let odds = against(&Knowledge::of(table, seat), is_call);
                marks.extend(odds.map(|odds| Mark { position, seat, is_call, odds }));
            }
            table.recall(seat, &events);
        }
    }
    marks
}

/// The mark's odds, if the answer earns one.
fn against<G: Studied>(knows: &Knowledge<G>, is_call: bool) -> Option<Option<u8>> {
    let doubt = match G::question(knows) {
        Question::CallOrBelieve(doubt) => doubt,
        Question::Plain(best) if !is_call => {
            return (Some(best) == G::Bluffing::answer_action(Answer::Challenge)).then_some(None);
        }
        _ => return None,
    };
    let (urge, suspicion) = Brain::read(G::weights(&knows.view)).urge_to_call(&doubt);
    let lie = doubt.chance_of_lie(suspicion);
    let is_against =
        if is_call { lie < CLEAR && urge < -SURE } else { lie > 1.0 - CLEAR && urge > SURE };
    is_against.then(|| Some((100.0 * lie).round().max(1.0) as u8))
}

/// For [`Bots::study`](crate::bots::Bots::study).
pub(in crate::bots) fn study<G: Studied>(question: &str) -> serde_json::Result<String> {
    serde_json::to_string(&marks::<G>(serde_json::from_str(question)?))
}

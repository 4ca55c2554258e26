//! The `casual` baseline of Bluff and Office, taught to punish one habit of all its opponents.

use super::baselines::casual;
use super::hand_value::usefulness;
use super::moves::{answer, decline, default_claim, false_cards};
use crate::bots::Knowledge;
use crate::bots::rivals::{Deed, Habit, PastClaim};
use crate::engine::{Bluffing, Chance};
use crate::games::shedding::{Action, Card, Shedding, SheddingGame};

/// Calls the claims that the habit makes lies, and believes those that it makes true. Where the
/// habit makes the others believe, it adds all the false cards that it can, and where the habit
/// makes them call, it adds none. In everything else it is `casual`.
pub fn choose<K: SheddingGame>(
    habit: Habit,
    knowledge: &Knowledge<Shedding<K>>,
    chance: &mut Chance,
) -> Action {
    let Knowledge { view, history, .. } = knowledge;
    let (usual, past) = (casual(view, chance), PastClaim::all::<Shedding<K>>(history, view));
    if let Some(claim) = Shedding::<K>::open_claim(view) {
        return habit.demands(Deed::Lie, claim, &past).map_or(usual, answer);
    }
    let is_called = |action: &Action| {
        habit.demands(Deed::Call, Shedding::<K>::claim_made_by(view, action)?, &past)
    };
    let is_lie = |action: &Action| Shedding::<K>::is_lie(view, action) == Some(true);
    let claim = default_claim(view);
    let mut spare = false_cards(view, claim);
    spare.sort_by_key(|&card| usefulness(view, knowledge.seat, card));
    let cards: Vec<Card> = view.fitting(claim).chain(spare).collect();
    let largest_first =
        (1..=cards.len()).rev().map(|count| Action::Play { cards: cards[..count].to_vec(), claim });
    let mut plays = largest_first.filter(|action| view.allows(action).is_ok());

    let free_lie = plays.clone().find(|action| is_lie(action) && is_called(action) == Some(false));
    match free_lie {
        Some(lie) if view.fitting(claim).count() < view.hand.len() => lie,
        _ if is_lie(&usual) && is_called(&usual) == Some(true) => {
            plays.find(|action| !is_lie(action)).or_else(|| decline(view)).unwrap_or(usual)
        }
        _ => usual,
    }
}

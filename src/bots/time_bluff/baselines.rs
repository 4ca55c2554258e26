//! The baseline bots of Time Bluff: fixed opponents for `lab arena`. Published figures are measured
//! against them, so their behaviour must never change.
//!
//! A play hides one card face down and covers it with another face up. A last play is one that
//! empties the hand.

use super::plays::{CandidatePlay, CoverChoices, plays, prefer};
use crate::bots::Knowledge;
use crate::bots::baseline::casual_challenge_percent;
use crate::bots::rivals::{Deed, Habit, PastClaim};
use crate::engine::{Answer, Bluffing, Chance, SeatSet};
use crate::games::time_bluff::{Action, Card, Claim, Hour, PassDirection, Phase, TimeBluff, View};

/// How a baseline narrows down its legal plays before it picks one at random.
#[derive(Clone, Copy, PartialEq)]
enum PlayPreference {
    /// Every legal play is as likely as any other.
    Any,
    /// Prefers a true play, then hiding the Cuckoo (a card that is never true), then covering with
    /// a Partner (an action card), then not hiding a wild card where that counts as a lie.
    Honest,
    /// Like `Honest`, but lies with the card that the hand has the fewest copies of.
    Thrifty,
}

pub fn random(knowledge: &Knowledge<TimeBluff>, chance: &mut Chance) -> Action {
    let challenges = chance.percent(20);
    act(knowledge, chance, PlayPreference::Any, &|_| challenges)
}

pub fn honest(knowledge: &Knowledge<TimeBluff>, chance: &mut Chance) -> Action {
    act(knowledge, chance, PlayPreference::Honest, &|claim| must_challenge(&knowledge.view, claim))
}

pub fn casual(knowledge: &Knowledge<TimeBluff>, chance: &mut Chance) -> Action {
    let (view, roll) = (&knowledge.view, chance.below(100));
    let has_hunch =
        |claim: Claim| roll < casual_challenge_percent(1, view.hand_sizes[claim.player]);
    act(knowledge, chance, PlayPreference::Thrifty, &|claim| {
        has_hunch(claim) || must_challenge(view, claim)
    })
}

/// `casual`, taught to punish one habit of all its opponents. It calls the claims that the habit
/// makes lies, and believes those that it makes true. It tells the truth where the habit makes the
/// others call, on the biggest such pile, and otherwise sheds its worst card where they will believe.
pub fn taught_casual(
    habit: Habit,
    knowledge: &Knowledge<TimeBluff>,
    chance: &mut Chance,
) -> Action {
    let Knowledge { view, history, .. } = knowledge;
    let (usual, past) = (casual(knowledge, chance), PastClaim::all::<TimeBluff>(history, view));
    if let Some(claim) = TimeBluff::open_claim(view) {
        let is_lie = habit.demands(Deed::Lie, claim, &past);
        return is_lie.map_or(usual, |is_lie| Action::Answer(Answer::challenge_if(is_lie)));
    }
    if habit.deed == Deed::Lie || !matches!(view.phase, Phase::Turn(_)) {
        return usual;
    }
    let mut choices = any_choices(knowledge, chance);
    let is_called = |play: &CandidatePlay| {
        habit.demands(Deed::Call, TimeBluff::claim_made_by(view, &play.action(&choices))?, &past)
    };
    let is_trap = |play: &CandidatePlay| play.is_true() && is_called(play) == Some(true);
    let is_free =
        |play: &CandidatePlay| is_called(play) == Some(false) && play.hidden != Card::Wild;
    let pile_size = |play: &CandidatePlay| view.pile(play.claim.pile).size;

    let mut plays = plays(view);
    let biggest_trap = plays.iter().filter(|play| is_trap(play)).map(pile_size).max();
    prefer(&mut plays, |play| is_trap(play) && Some(pile_size(play)) == biggest_trap);
    prefer(&mut plays, |play| is_free(play) && play.hidden.points() > 1);
    prefer(&mut plays, is_free);
    prefer(&mut plays, |play| play.is_true() || is_called(play) != Some(true));
    let Some(play) = choose_play(plays, view, PlayPreference::Thrifty, chance) else {
        return usual;
    };
    choices.gift = chance.pick(&play.rest).copied();
    play.action(&choices)
}

/// Challenges only last plays. A turn has just one hidden card, so this bot cannot lie with more,
/// and plays as `honest` does.
pub fn liar(knowledge: &Knowledge<TimeBluff>, chance: &mut Chance) -> Action {
    act(knowledge, chance, PlayPreference::Honest, &|claim| knowledge.view.is_last(claim))
}

pub fn doubter(knowledge: &Knowledge<TimeBluff>, chance: &mut Chance) -> Action {
    act(knowledge, chance, PlayPreference::Honest, &|_| true)
}

fn must_challenge(view: &View, claim: Claim) -> bool {
    view.hand_disproves(claim) || view.is_last(claim)
}

fn act(
    knowledge: &Knowledge<TimeBluff>,
    chance: &mut Chance,
    preference: PlayPreference,
    should_challenge: &dyn Fn(Claim) -> bool,
) -> Action {
    let view = &knowledge.view;
    let mut choices = any_choices(knowledge, chance);
    match view.phase {
        Phase::Turn(_) => {
            let Some(play) = choose_play(plays(view), view, preference, chance) else {
                return Action::Draw;
            };
            choices.gift = chance.pick(&play.rest).copied();
            play.action(&choices)
        }
        Phase::Window(claim, _) => Action::Answer(Answer::challenge_if(should_challenge(claim))),
        Phase::Steering(..) => Action::Steer(choices.direction),
        Phase::Naming(..) => Action::Name(choices.hour),
        Phase::Filling(..) => {
            let cards = view.hand.iter().filter(|card| card.stands_alone());
            let fills: Vec<_> = cards.map(|&card| choices.cover(card)).chain([None]).collect();
            Action::Fill(chance.pick(&fills).copied().flatten())
        }
        Phase::Drawing(_) => {
            let forgets = preference == PlayPreference::Any && chance.percent(50);
            if forgets || view.allows(Action::Draw).is_err() {
                Action::EndTurn
            } else {
                Action::Draw
            }
        }
        Phase::Scored(_) | Phase::Over => Action::Ready,
    }
}

fn any_choices(knowledge: &Knowledge<TimeBluff>, chance: &mut Chance) -> CoverChoices {
    let others = SeatSet::all(knowledge.view.players()).without(knowledge.seat);
    CoverChoices {
        hour: Hour::ALL[chance.below(12) as usize],
        direction: PassDirection::BOTH[chance.below(2) as usize],
        gift: None,
        receiver: chance.seat_among(others).unwrap_or(knowledge.seat),
    }
}

fn choose_play(
    mut plays: Vec<CandidatePlay>,
    view: &View,
    preference: PlayPreference,
    chance: &mut Chance,
) -> Option<CandidatePlay> {
    if preference != PlayPreference::Any {
        let held = |card: Card| view.hand.iter().filter(|&&other| other == card).count();
        prefer(&mut plays, CandidatePlay::is_true);
        prefer(&mut plays, |play| play.hidden == Card::Cuckoo);
        if preference == PlayPreference::Thrifty && !plays.iter().any(CandidatePlay::is_true) {
            let fewest = plays.iter().map(|play| held(play.hidden)).min();
            prefer(&mut plays, |play| Some(held(play.hidden)) == fewest);
        }
        prefer(&mut plays, |play| matches!(play.cover, Some(Card::Partner(_))));
        prefer(&mut plays, |play| !play.claim.is_banned(play.hidden));
    }
    chance.pick(&plays).cloned()
}

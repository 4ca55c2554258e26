//! Fixed opponents for `lab arena`. Figures are compared against them, so they never change.

use super::plays::{Choices, Play, plays};
use crate::bots::Knowledge;
use crate::bots::baseline::casual_doubt;
use crate::engine::{Answer, Chance, SeatSet};
use crate::games::time_bluff::{Action, Card, Claim, Direction, Hour, Phase, TimeBluff, View};

type Knows = Knowledge<TimeBluff>;

/// How a baseline narrows down its plays before it takes one at random.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Any,
    Honest,
    /// Honest, and it lies with what it has fewest of.
    Thrifty,
}

pub fn random(knows: &Knows, chance: &mut Chance) -> Action {
    let challenges = chance.percent(20);
    act(knows, chance, Style::Any, &|_| challenges)
}

pub fn honest(knows: &Knows, chance: &mut Chance) -> Action {
    act(knows, chance, Style::Honest, &|claim| must_challenge(&knows.view, claim))
}

pub fn casual(knows: &Knows, chance: &mut Chance) -> Action {
    let (view, roll) = (&knows.view, chance.below(100));
    let has_hunch = |claim: Claim| roll < casual_doubt(1, view.counts[claim.player]);
    act(knows, chance, Style::Thrifty, &|claim| has_hunch(claim) || must_challenge(view, claim))
}

/// A turn has one hidden card, so it plays like `honest`.
pub fn liar(knows: &Knows, chance: &mut Chance) -> Action {
    act(knows, chance, Style::Honest, &|claim| knows.view.is_last(claim))
}

pub fn doubter(knows: &Knows, chance: &mut Chance) -> Action {
    act(knows, chance, Style::Honest, &|_| true)
}

fn must_challenge(view: &View, claim: Claim) -> bool {
    view.hand_disproves(claim) || view.is_last(claim)
}

fn act(knows: &Knows, chance: &mut Chance, style: Style, doubts: &dyn Fn(Claim) -> bool) -> Action {
    let view = &knows.view;
    let others = SeatSet::all(view.players()).without(knows.seat);
    let mut choices = Choices {
        hour: Hour::ALL[chance.below(12) as usize],
        direction: Direction::BOTH[chance.below(2) as usize],
        gift: None,
        receiver: chance.seat_among(others).unwrap_or(knows.seat),
    };
    match view.phase {
        Phase::Turn(_) => {
            let Some(play) = choose_play(view, style, chance) else { return Action::Draw };
            choices.gift = chance.pick(&play.rest).copied();
            play.action(&choices)
        }
        Phase::Window(claim, _) => Action::Answer(Answer::challenge_if(doubts(claim))),
        Phase::Steering(..) => Action::Steer(choices.direction),
        Phase::Naming(..) => Action::Name(choices.hour),
        Phase::Filling(..) => {
            let cards = view.hand.iter().filter(|card| card.stands_alone());
            let fills: Vec<_> = cards.map(|&card| choices.cover(card)).chain([None]).collect();
            Action::Fill(chance.pick(&fills).copied().flatten())
        }
        Phase::Drawing(_) => {
            let forgets = style == Style::Any && chance.percent(50);
            if forgets || view.allows(Action::Draw).is_err() {
                Action::EndTurn
            } else {
                Action::Draw
            }
        }
        Phase::Scored(_) | Phase::Over => Action::Ready,
    }
}

fn choose_play(view: &View, style: Style, chance: &mut Chance) -> Option<Play> {
    let mut plays = plays(view);
    if style != Style::Any {
        let held = |card: Card| view.hand.iter().filter(|&&other| other == card).count();
        prefer(&mut plays, Play::is_true);
        prefer(&mut plays, |play| play.hidden == Card::Cuckoo);
        if style == Style::Thrifty && !plays.iter().any(Play::is_true) {
            let fewest = plays.iter().map(|play| held(play.hidden)).min();
            prefer(&mut plays, |play| Some(held(play.hidden)) == fewest);
        }
        prefer(&mut plays, |play| matches!(play.cover, Some(Card::Partner(_))));
        prefer(&mut plays, |play| !play.claim.is_banned(play.hidden));
    }
    chance.pick(&plays).cloned()
}

/// Keeps the plays that are `wanted`, if there are any.
fn prefer(plays: &mut Vec<Play>, wanted: impl Fn(&Play) -> bool) {
    if plays.iter().any(&wanted) {
        plays.retain(wanted);
    }
}

//! The bots of Bluff and Escape Tom's Office. One implementation serves both games and every
//! variant, by reading the rules from the view.

mod baselines;
mod easy;
mod expert;
mod hand_value;
mod memory;
mod moves;
mod normal;

use super::brain::{self, HasBluffPolicy, PolicyInput, Reason};
use super::{Adviser, Bots, Knowledge, Strategy};
use crate::games::shedding::{Action, Shedding, SheddingGame, View};
use memory::Memory;

impl<K: SheddingGame> Bots for Shedding<K> {
    type Reason = Reason;

    const BASELINES: &[(&str, Strategy<Self>)] = &[
        ("random", |knowledge, chance| baselines::random(&knowledge.view, chance)),
        ("honest", |knowledge, chance| baselines::honest(&knowledge.view, chance)),
        ("casual", |knowledge, chance| baselines::casual(&knowledge.view, chance)),
        ("liar", |knowledge, chance| baselines::liar(&knowledge.view, chance)),
        ("doubter", |knowledge, chance| baselines::doubter(&knowledge.view, chance)),
    ];
    const EASY: Strategy<Self> = |knowledge, chance| {
        brain::without_hopeless_challenge(knowledge, Self::SIMPLE(knowledge, chance))
    };
    const SIMPLE: Strategy<Self> =
        |knowledge, chance| easy::choose(&knowledge.view, knowledge.temperament, chance);
    const NORMAL: Strategy<Self> = |knowledge, chance| {
        brain::without_hopeless_challenge(
            knowledge,
            normal::choose(&knowledge.view, &Memory::of(knowledge), knowledge.temperament, chance),
        )
    };
    const EXPERT: Strategy<Self> = brain::expert;
    const ADVISER: Adviser<Self> = brain::adviser;

    fn study(question: &str) -> serde_json::Result<String> {
        brain::review::study::<Self>(question)
    }
}

impl<K: SheddingGame> HasBluffPolicy for Shedding<K> {
    fn weights(view: &View) -> &'static [u8] {
        match view.terms {
            terms if terms.honest_finish => include_bytes!("../brain/office.bin"),
            terms if terms.claims_run_on => include_bytes!("../brain/bluff-american.bin"),
            _ => include_bytes!("../brain/bluff-chinese.bin"),
        }
    }

    fn policy_input(knowledge: &Knowledge<Self>) -> PolicyInput<Action> {
        expert::policy_input(&knowledge.view, &Memory::of(knowledge))
    }

    fn reason(view: &View, action: &Action, lie: Option<f32>) -> Reason {
        let pile = view.pile_size();
        let holds_truth = view.terms.claim.is_none_or(|claim| view.fitting(claim).next().is_some());
        match action {
            &Action::Answer(answer) => {
                lie.map_or(Reason::LastChance, |lie| brain::answer_reason(answer, lie, pile))
            }
            Action::Play { cards, claim } => {
                match cards.iter().filter(|card| card.fits(*claim)).count() {
                    all if all == view.hand.len() => Reason::GoesOut,
                    all if all == cards.len() => Reason::Truth,
                    1.. => Reason::Padded,
                    0 if holds_truth || view.terms.may_pass || view.terms.may_discard => {
                        Reason::WorthALie(pile + cards.len() as u8)
                    }
                    0 => Reason::ForcedLie,
                }
            }
            Action::Pass | Action::Discard if holds_truth => Reason::HoldsBack,
            // In Office the last card must be true, so a false one cannot be played at all.
            _ if view.terms.honest_finish && view.hand.len() == 1 => Reason::OnlyMove,
            Action::Pass | Action::Discard => Reason::NothingFits(pile + 1),
        }
    }
}

//! The bots of Bluff and Escape Tom's Office. They tell the games apart by the terms in the view.

mod baselines;
mod easy;
mod expert;
mod memory;
mod moves;
mod normal;
mod outlook;

use super::brain::{self, Question, Reason, Studied};
use super::{Adviser, Bots, Knowledge, Strategy};
use crate::games::shedding::{Action, Shedding, SheddingGame, View};
use memory::Memory;

impl<K: SheddingGame> Bots for Shedding<K> {
    type Reason = Reason;

    const BASELINES: &[(&str, Strategy<Self>)] = &[
        ("random", |knows, chance| baselines::random(&knows.view, chance)),
        ("honest", |knows, chance| baselines::honest(&knows.view, chance)),
        ("casual", |knows, chance| baselines::casual(&knows.view, chance)),
        ("liar", |knows, chance| baselines::liar(&knows.view, chance)),
        ("doubter", |knows, chance| baselines::doubter(&knows.view, chance)),
    ];
    const EASY: Strategy<Self> = |knows, chance| brain::sobered(knows, Self::SIMPLE(knows, chance));
    const SIMPLE: Strategy<Self> =
        |knows, chance| easy::choose(&knows.view, knows.temperament, chance);
    const NORMAL: Strategy<Self> = |knows, chance| {
        brain::sobered(
            knows,
            normal::choose(&knows.view, &Memory::of(knows), knows.temperament, chance),
        )
    };
    const EXPERT: Strategy<Self> = brain::expert;
    const ADVISER: Adviser<Self> = brain::adviser;

    fn study(question: &str) -> serde_json::Result<String> {
        brain::review::study::<Self>(question)
    }
}

impl<K: SheddingGame> Studied for Shedding<K> {
    fn weights(view: &View) -> &'static [u8] {
        match view.terms {
            terms if terms.honest_finish => include_bytes!("../brain/office.bin"),
            terms if terms.claims_run_on => include_bytes!("../brain/bluff-american.bin"),
            _ => include_bytes!("../brain/bluff-chinese.bin"),
        }
    }

    fn question(knows: &Knowledge<Self>) -> Question<Action> {
        expert::question(&knows.view, &Memory::of(knows))
    }

    fn reason(view: &View, action: &Action, lie: Option<f32>) -> Reason {
        let pile = view.pile_size();
        let holds_truth = view.terms.claim.is_none_or(|claim| view.fitting(claim).next().is_some());
        match action {
            &Action::Answer(answer) => {
                lie.map_or(Reason::LastChance, |lie| brain::answer_reason(answer, lie, pile))
            }
            Action::Play { cards, claim } => {
                match cards.iter().filter(|it| it.fits(*claim)).count() {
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
            // A last card that has to be true cannot be played at all.
            _ if view.terms.honest_finish && view.hand.len() == 1 => Reason::OnlyMove,
            Action::Pass | Action::Discard => Reason::NothingFits(pile + 1),
        }
    }
}

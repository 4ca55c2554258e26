//! The bots of Bluff and Escape Tom's Office. One implementation serves both games and every
//! variant, by reading the rules from the view.

mod baselines;
mod easy;
mod expert;
mod hand_value;
mod memory;
mod moves;
mod normal;
mod rivals;
mod taught;

use super::brain::{self, BluffReason, HasBluffPolicy, PolicyInput};
use super::rivals::Habit;
use super::{Bots, HintStrategy, Knowledge, Strategy, TaughtStrategy};
use crate::engine::{Chance, RUNGS, Rival};
use crate::games::shedding::{Action, Shedding, SheddingGame, View};
use memory::Memory;

impl<K: SheddingGame> Bots for Shedding<K> {
    type Reason = BluffReason;

    const BASELINES: &[(&str, Strategy<Self>)] = &[
        ("random", |knowledge, chance| baselines::random(&knowledge.view, chance)),
        ("honest", |knowledge, chance| baselines::honest(&knowledge.view, chance)),
        ("casual", |knowledge, chance| baselines::casual(&knowledge.view, chance)),
        ("liar", |knowledge, chance| baselines::liar(&knowledge.view, chance)),
        ("doubter", |knowledge, chance| baselines::doubter(&knowledge.view, chance)),
    ];
    const TAUGHT_CASUAL: Option<TaughtStrategy<Self>> = Some(taught::choose);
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
    const HINT: HintStrategy<Self> = brain::adviser;

    const HABITS: Option<[Habit; RUNGS]> = Some(rivals::HABITS);

    fn rival_move(rival: Rival, knowledge: &Knowledge<Self>, chance: &mut Chance) -> Action {
        let skill = rivals::skill(&knowledge.view, rival.rung());
        super::rivals::choose(skill, rivals::HABITS[rival.rung()], knowledge, chance)
    }

    fn answer_query(question: &str) -> serde_json::Result<String> {
        brain::review::study::<Self>(question)
    }
}

impl<K: SheddingGame> HasBluffPolicy for Shedding<K> {
    fn weights(view: &View) -> &'static [u8] {
        match view.turn_rules {
            // This is known when compiling, so each game's worker has only its own weights.
            _ if const { matches!(K::SLUG.as_bytes(), b"office") } => {
                include_bytes!("../brain/office.bin")
            }
            terms if terms.rank_advances => include_bytes!("../brain/bluff-american.bin"),
            _ => include_bytes!("../brain/bluff-chinese.bin"),
        }
    }

    fn policy_input(knowledge: &Knowledge<Self>) -> PolicyInput<Action> {
        expert::policy_input(&knowledge.view, &Memory::of(knowledge))
    }

    fn reason(view: &View, action: &Action, lie: Option<f32>) -> BluffReason {
        let pile = view.pile_size();
        let holds_truth =
            view.turn_rules.claim.is_none_or(|claim| view.fitting(claim).next().is_some());
        match action {
            &Action::Answer(answer) => {
                lie.map_or(BluffReason::LastPlay, |lie| brain::answer_reason(answer, lie, pile))
            }
            Action::Play { cards, claim } => {
                match cards.iter().filter(|card| card.matches(*claim)).count() {
                    all if all == view.hand.len() => BluffReason::GoesOut,
                    all if all == cards.len() => BluffReason::Truth,
                    1.. => BluffReason::Padded,
                    0 if holds_truth || view.turn_rules.may_pass || view.turn_rules.may_discard => {
                        BluffReason::VoluntaryLie(pile + cards.len() as u8)
                    }
                    0 => BluffReason::ForcedLie,
                }
            }
            Action::Pass | Action::Discard if holds_truth => BluffReason::HoldsBack,
            // In Office the last card must be true, so a false one cannot be played at all.
            _ if view.turn_rules.honest_finish && view.hand.len() == 1 => BluffReason::OnlyMove,
            Action::Pass | Action::Discard => BluffReason::NothingFits(pile + 1),
        }
    }
}

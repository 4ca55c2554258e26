//! The bots of Tom's Time Bluff.

mod baselines;
mod easy;
mod expert;
mod memory;
mod normal;
mod plays;
mod reasons;
mod rivals;

use super::brain::{self, HasBluffPolicy, PolicyInput};
use super::rivals::Habit;
use super::{Bots, HintStrategy, Knowledge, Strategy, TaughtStrategy};
use crate::engine::{Chance, RUNGS, Rival};
use crate::games::time_bluff::{Action, Event, Phase, TimeBluff, View};
pub use reasons::TimeBluffReason;

impl Bots for TimeBluff {
    type Reason = TimeBluffReason;

    const BASELINES: &[(&str, Strategy<Self>)] = &[
        ("random", baselines::random),
        ("honest", baselines::honest),
        ("casual", baselines::casual),
        ("liar", baselines::liar),
        ("doubter", baselines::doubter),
    ];
    const TAUGHT_CASUAL: Option<TaughtStrategy<Self>> = Some(baselines::taught_casual);
    const EASY: Strategy<Self> = |knowledge, chance| {
        brain::without_hopeless_challenge(knowledge, easy::choose(knowledge, chance))
    };
    const SIMPLE: Strategy<Self> = easy::choose;
    const NORMAL: Strategy<Self> = |knowledge, chance| {
        brain::without_hopeless_challenge(knowledge, normal::choose(knowledge, chance))
    };
    const EXPERT: Strategy<Self> = |knowledge, chance| match knowledge.view.phase {
        Phase::Filling(..) if is_stalled(knowledge) => Action::Fill(None),
        _ => brain::expert(knowledge, chance),
    };
    const HINT: HintStrategy<Self> = brain::adviser;

    const HABITS: Option<[Habit; RUNGS]> = Some(rivals::HABITS);

    fn rival_move(rival: Rival, knowledge: &Knowledge<Self>, chance: &mut Chance) -> Action {
        let rung = rival.rung();
        super::rivals::choose(rivals::skill(rung), rivals::HABITS[rung], knowledge, chance)
    }

    fn answer_query(question: &str) -> serde_json::Result<String> {
        brain::review::study::<Self>(question)
    }
}

/// Whether the round has gone on for a long time without a card leaving the draw pile. The winner
/// of a challenge may restart the emptied pile from their hand, and players who always do so can
/// trade a pile for ever. In a stalled round the expert declines, which flips a card from the draw
/// pile and brings the end of the round nearer.
fn is_stalled(knowledge: &Knowledge<TimeBluff>) -> bool {
    const STALL_EVENTS: usize = 60;
    let is_progress =
        |event: &Event| matches!(event, Event::Drew(..) | Event::Flipped(_) | Event::Dealt);
    let recent = knowledge.history.iter().rev().take(STALL_EVENTS);
    knowledge.view.hand.len() > 1
        && recent.filter(|past| !is_progress(&past.event)).count() == STALL_EVENTS
}

impl HasBluffPolicy for TimeBluff {
    fn weights(_: &View) -> &'static [u8] {
        include_bytes!("../brain/time-bluff.bin")
    }

    fn policy_input(knowledge: &Knowledge<Self>) -> PolicyInput<Action> {
        expert::policy_input(knowledge, &|_| true)
    }

    /// Only a shortlist of plays is scored, so they have to be sifted before that is made.
    fn policy_input_among(
        knowledge: &Knowledge<Self>,
        is_allowed: &dyn Fn(&Action) -> bool,
    ) -> PolicyInput<Action> {
        expert::policy_input(knowledge, is_allowed)
    }

    fn reason(view: &View, action: &Action, lie: Option<f32>) -> TimeBluffReason {
        reasons::reason(view, *action, lie)
            .unwrap_or(TimeBluffReason::Common(brain::BluffReason::OnlyMove))
    }
}

//! Tom's Time Bluff's bots.

mod baselines;
mod easy;
mod expert;
mod memory;
mod normal;
mod plays;
mod reasons;

use super::brain::{self, Question, Studied};
use super::{Adviser, Bots, Knowledge, Strategy};
use crate::games::time_bluff::{Action, Event, Phase, TimeBluff, View};
pub use reasons::Reason;

impl Bots for TimeBluff {
    type Reason = Reason;

    const BASELINES: &[(&str, Strategy<Self>)] = &[
        ("random", baselines::random),
        ("honest", baselines::honest),
        ("casual", baselines::casual),
        ("liar", baselines::liar),
        ("doubter", baselines::doubter),
    ];
    const EASY: Strategy<Self> = |knows, chance| brain::sobered(knows, easy::choose(knows, chance));
    const SIMPLE: Strategy<Self> = easy::choose;
    const NORMAL: Strategy<Self> =
        |knows, chance| brain::sobered(knows, normal::choose(knows, chance));
    const EXPERT: Strategy<Self> = |knows, chance| match knows.view.phase {
        Phase::Filling(..) if is_stalled(knows) => Action::Fill(None),
        _ => brain::expert(knows, chance),
    };
    const ADVISER: Adviser<Self> = brain::adviser;

    fn study(question: &str) -> serde_json::Result<String> {
        brain::review::study::<Self>(question)
    }
}

/// Players who always fill the gap can trade a pile for ever. A flip brings the round's end nearer.
fn is_stalled(knows: &Knowledge<TimeBluff>) -> bool {
    const LONG: usize = 60;
    let moves_on =
        |event: &Event| matches!(event, Event::Drew(..) | Event::Flipped(_) | Event::Dealt);
    let lately = knows.history.iter().rev().take(LONG);
    knows.view.hand.len() > 1 && lately.filter(|past| !moves_on(&past.event)).count() == LONG
}

impl Studied for TimeBluff {
    fn weights(_: &View) -> &'static [u8] {
        include_bytes!("../brain/time-bluff.bin")
    }

    fn question(knows: &Knowledge<Self>) -> Question<Action> {
        expert::question(knows)
    }

    fn reason(view: &View, action: &Action, lie: Option<f32>) -> Reason {
        reasons::reason(view, *action, lie).unwrap_or(Reason::Common(brain::Reason::OnlyMove))
    }
}

//! The change to the team's plan that the bots suggest after a failed attempt.

use leptos::prelude::*;

use super::context::TableContext;
use crate::bots::take_time::TakeTimeQuery;
use crate::bots::take_time::planner::{Amendment, FailedAttempt, SuggestedChange};
use crate::engine::SeatSet;
use crate::games::take_time::{Action, Placement, TakeTime};
use crate::ui::table::{ask_worker, badge};
use crate::ui::take_time::words;
use crate::ui::text::sentence;
use crate::ui::widgets::{Button, live, span};

/// Asks the web worker what to change, and shows the answer as a bot's advice. `moves` are the
/// cards placed in the failed attempt. In the discussion before the retry, a button adopts the
/// changed plan. Shows nothing at a table with no bots.
pub fn amendment(table: TableContext, moves: Vec<Placement>) -> AnyView {
    let (view, signals) = (table.view().clone(), table.match_handle.signals);
    let Some(speaker) = signals.speaking_bot() else { return ().into_any() };
    let (is_retry, found) = (!table.is_revealed(), RwSignal::new(None::<Amendment>));
    let failure = FailedAttempt {
        dial: view.dial.fresh(),
        players: view.players(),
        plan: view.plan,
        bonuses: [view.bonus, view.bonus.raised().filter(|_| !is_retry).unwrap_or(view.bonus)],
        // Once the retry is dealt, it is too late to comment on a person's moves.
        people: if is_retry { SeatSet::EMPTY } else { signals.lineup.read_value().people() },
        moves,
    };
    ask_worker::<TakeTime, _>(&TakeTimeQuery::Amend(Box::new(failure)), move |answer| {
        _ = found.try_set(answer)
    });
    let advice = live(move || {
        // Hide the suggestion if the plan has changed since the suggestion was worked out.
        let Some(Amendment { change, proposed_plan: proposal }) =
            found.get().filter(|_| table.view().plan == view.plan)
        else {
            return ().into_any();
        };
        let adopt_button = proposal.filter(|_| is_retry).map(|proposal| {
            view! { <Button label=t!("tt.amend.take") on_click=move || table.discuss(Action::Propose(proposal)) /> }
        });
        let text = t!("tt.amend.said", name = signals.name(speaker), text = in_words(change));
        view! { <div class="amendment" data-testid="amendment">{badge(signals.lineup.read_value().values(), speaker)} {span("text", text)} {adopt_button}</div> }.into_any()
    });
    view! { <div role="status">{advice}</div> }.into_any()
}

fn in_words(change: SuggestedChange) -> String {
    let next_time = |clause: String| sentence(&[t!("tt.amend.next_time", change = clause)]);
    match change {
        SuggestedChange::ShowSuch(card, segment) => {
            t!("tt.amend.show_such", card = words::card(card), segment = segment.number())
        }
        SuggestedChange::AgreeOne => t!("tt.amend.agree_one"),
        SuggestedChange::GoBack(ours, yours) => t!("tt.amend.go_back", ours = ours, yours = yours),
        SuggestedChange::Target(segment, target, was) => {
            t!("tt.amend.target", segment = segment.number(), target = target, was = was)
        }
        SuggestedChange::ShowFirst(segment) => {
            next_time(t!("tt.plan.show_first", segments = segment.number()))
        }
        SuggestedChange::ShowFrom(count) => next_time(t!("tt.plan.show", count = count)),
        SuggestedChange::Nothing(odds) => t!("tt.amend.nothing", odds = odds),
    }
}

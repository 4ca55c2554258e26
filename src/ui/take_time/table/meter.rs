//! The meter under the dial, which says how often the team's plan would pass. The web worker tries the
//! plan again after each change.

use leptos::prelude::*;

use super::context::{Meter, TableContext};
use crate::bots::take_time::{PlanTrial, TakeTimeQuery};
use crate::games::take_time::{TakeTime, Trouble, TroubleKind};
use crate::ui::table::ask_worker;
use crate::ui::take_time::plan_words;
use crate::ui::widgets::{span, watch};

/// Keeps the table's meter up to date, for as long as the current view is shown. Only one question is
/// with the worker at a time, so that quick changes do not queue up.
pub fn run(table: TableContext) {
    let (Meter { reading, is_busy }, asked) = (table.meter, StoredValue::new(None));
    let trial = move || {
        let (plan, view) = (*table.guide.get()?.proposed_plan(), table.view());
        let team = table.match_handle.signals.lineup.read_value().map(|player| player.kind);
        Some(PlanTrial { dial: view.dial, bonus: view.bonus, plan, team })
    };
    watch(move || {
        let Some(trial) = trial().filter(|_| !is_busy.get()) else { return };
        if asked.write_value().replace(trial.clone()).as_ref() != Some(&trial) {
            is_busy.set(true);
            ask_worker::<TakeTime, _>(&TakeTimeQuery::Meter(Box::new(trial)), move |answer| {
                reading.try_set(answer);
                is_busy.try_set(false);
            });
        }
    });
}

/// Where the plan goes wrong most. A plan with a blank segment has no weak spot worth pointing at yet,
/// unless a segment has the wrong number of outlines.
pub fn weak_spot(table: TableContext) -> Option<Trouble> {
    let is_whole = table.guide.get()?.proposed_plan().blank_segments().next().is_none();
    table
        .meter
        .reading
        .get()?
        .weak_spot
        .filter(|trouble| is_whole || trouble.kind == TroubleKind::Count)
}

pub fn meter(table: TableContext) -> AnyView {
    let Meter { reading, is_busy } = table.meter;
    let percent = move || reading.get().map(|reading| reading.percent);
    let odds = move || match percent() {
        Some(percent) => t!("tt.meter.passes", percent = percent),
        None if is_busy.get() => t!("tt.meter.trying"),
        None => t!("tt.meter.failed"),
    };
    let warning = move || {
        let (guide, clock) = (table.guide.get()?, table.view().clock());
        let outlines = guide.proposed_plan().card_count();
        match guide.outlines_needed().filter(|&cards| cards != outlines) {
            Some(cards) => Some(t!("tt.meter.miscounted", outlines = outlines, cards = cards)),
            None => Some(t!(
                "tt.meter.weak_spot",
                trouble = plan_words::trouble(weak_spot(table)?, clock)
            )),
        }
    };
    view! {
        <div class="meter" role="status" data-testid="meter" aria-busy=move || is_busy.get().to_string()>
            <span class="odds">{odds}</span>
            <span class="gauge" style=("--percent", move || percent().unwrap_or(0).to_string())>{span("fill", String::new())}</span>
            <span class="weak-spot">{warning}</span>
        </div>
    }
    .into_any()
}

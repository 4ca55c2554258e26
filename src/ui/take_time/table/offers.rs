//! The row of buttons with which the team picks a suggested plan, or its own.

use leptos::prelude::*;

use super::context::TableContext;
use crate::bots::take_time::TakeTimeQuery;
use crate::bots::take_time::planner::stored_plans;
use crate::games::take_time::{Action, PlanStatus, ProposedPlan, TakeTime};
use crate::ui::table::ask_worker_interruptibly;
use crate::ui::take_time::plan_words;
use crate::ui::widgets::{Button, When, memo_view, on_change, watch};

/// How many suggested plans a table is offered.
const OFFERED: usize = 2;

/// The suggested plans. A named clock has them stored, and for any other the web worker finds them.
#[derive(Clone, Copy)]
pub struct Offers {
    table: TableContext,
    plans: RwSignal<Vec<ProposedPlan>>,
    /// A table with no bots is shown no suggestion until it asks.
    is_wanted: RwSignal<bool>,
    /// Whether to pick the first plan as soon as it is found.
    picks_first: StoredValue<bool>,
}

impl Offers {
    pub fn new(table: TableContext) -> Self {
        let is_wanted = table.has_bots() || table.view().plan.stage == PlanStatus::Chosen;
        let offers = Self {
            table,
            plans: RwSignal::new(stored_plans(table.view().dial)),
            is_wanted: RwSignal::new(is_wanted),
            picks_first: StoredValue::new(false),
        };
        let is_chosen = move || table.view().plan.stage == PlanStatus::Chosen;
        on_change(is_chosen, move || {
            offers.is_wanted.update(|is_wanted| *is_wanted |= is_chosen())
        });
        if offers.plans.read_untracked().is_empty() {
            offers.keep_searching();
        }
        offers
    }

    /// Asks for one plan after another. A search takes seconds, so it starts only while the meter is
    /// idle, and starts again if the meter interrupts it.
    fn keep_searching(self) {
        let Self { table, plans, is_wanted, .. } = self;
        let has_found_all = StoredValue::new(false);
        let can_search = Memo::new(move |_| {
            let awaits_bot = table.has_bots() && table.view().awaits_proposal();
            is_wanted.get() && !awaits_bot && !table.meter.is_busy.get()
        });
        watch(move || {
            let first = plans.read().first().copied();
            if !can_search.get() || plans.read().len() >= OFFERED || has_found_all.get_value() {
                return;
            }
            let view = untrack(|| table.view().clone());
            if let (None, PlanStatus::Agreed, Some(proposal)) =
                (first, view.plan.stage, view.plan.proposal)
            {
                return self.add(proposal);
            }
            let question = TakeTimeQuery::Suggest(Box::new((view.dial, first)));
            ask_worker_interruptibly::<TakeTime, _>(&question, move |answer| match answer {
                Some(Some(plan)) if !plans.is_disposed() => self.add(plan),
                Some(_) => _ = has_found_all.try_set_value(true),
                None => {}
            });
        });
    }

    fn add(self, plan: ProposedPlan) {
        if !self.plans.read_untracked().contains(&plan) {
            self.plans.write().push(plan);
        }
        if std::mem::take(&mut *self.picks_first.write_value()) {
            self.table.discuss(Action::Choose(plan));
        }
    }

    /// Shows the suggestions, and picks the first.
    fn ask(self) {
        self.is_wanted.set(true);
        let first = self.plans.read().first().copied();
        match first {
            Some(plan) => self.table.discuss(Action::Choose(plan)),
            None => self.picks_first.set_value(true),
        }
    }

    /// Whether the first suggestion has been asked for, and has not come yet.
    pub fn is_awaited(self) -> bool {
        self.is_wanted.get() && self.plans.read().is_empty()
    }

    /// The suggested plan that the team has, unless it has changed it.
    pub fn picked(self) -> Option<ProposedPlan> {
        let is_own = self.table.view().plan.stage == PlanStatus::Own;
        let plan = *self.table.guide.get()?.proposed_plan();
        (!is_own && self.plans.read().contains(&plan)).then_some(plan)
    }

    pub fn buttons(self) -> AnyView {
        let table = self.table;
        let offer = move |&plan: &ProposedPlan| {
            view! {
                <Button
                    label=plan_words::name(&plan)
                    pressed=move || self.picked() == Some(plan)
                    on_click=move || table.discuss(Action::Choose(plan))
                />
            }
        };
        let make_own = move || {
            self.picks_first.set_value(false);
            table.discuss(Action::MakeOwn);
        };
        let own_label = if table.match_handle.signals.is_alone() {
            t!("tt.plan.my_own")
        } else {
            t!("tt.plan.our_own")
        };
        view! {
            <div class="choice offers" role="group" aria-label=t!("tt.plan.title") data-testid="offers">
                <When test=self.is_wanted>
                    {memo_view(move || self.plans.get(), move |plans| plans.iter().map(offer).collect_view().into_any())}
                </When>
                <When test=move || !self.is_wanted.get()>
                    <Button label=t!("tt.plan.suggest") icon="bulb" on_click=move || self.ask() />
                </When>
                <Button
                    label=own_label
                    test_id="own-plan"
                    pressed=move || table.view().plan.stage == PlanStatus::Own
                    on_click=make_own
                />
            </div>
        }
        .into_any()
    }
}

//! The team's plan in words: the habits that the dial cannot show, the dialog that changes them, and
//! advice on one segment.

use leptos::prelude::*;

use super::context::TableContext;
use crate::bots::take_time::planner::starters;
use crate::games::take_time::{
    Action, CardPriority, CentreRule, Face, PlanEdit, ProposedPlan, Segment, Suit,
};
use crate::ui::take_time::{plan_words, words};
use crate::ui::widgets::{Button, Select, When, heading, memo_view};

fn bullet_list(
    lines: impl Fn() -> Vec<String> + Send + Sync + 'static,
    test_id: &'static str,
) -> AnyView {
    memo_view(lines, move |lines| {
        let items = lines.iter().map(|line| view! { <li>{line.clone()}</li> }).collect_view();
        (!lines.is_empty())
            .then(|| view! { <ul class="plan" data-testid=test_id>{items}</ul> })
            .into_any()
    })
}

/// Who starts, which cards go first, and when to play face up.
pub fn habits(table: TableContext) -> AnyView {
    let habits = move || {
        let (guide, view) = (table.guide.get()?, table.view());
        Some(plan_words::habits(guide.proposed_plan(), view.dial, view.face_up_limit()))
    };
    bullet_list(move || habits().unwrap_or_default(), "plan")
}

/// The button that opens the plan's dialog. Hidden in the tutorial and while there is no plan.
pub fn button(table: TableContext, class: &'static str) -> AnyView {
    let advice =
        move || Some(plan_words::general_advice(&table.guide.get()?, table.view().face_up_limit()));
    let open = move || {
        table.save.app.open_sheet(t!("tt.plan.title"), move || {
            view! {
                {habits(table)}
                <When test=move || table.is_discussing() && table.has_seat()>{habit_controls(table)}</When>
                {heading(t!("tt.plan.how"))}
                {bullet_list(move || advice().unwrap_or_default(), "plan-advice")}
            }
        });
    };
    let is_shown =
        move || table.guide.read().is_some() && !table.match_handle.signals.is_tutorial();
    view! { <When test=is_shown><Button label=t!("tt.plan.tips") icon="plan" class test_id="open-plan" on_click=open /></When> }.into_any()
}

/// A drop-down list for one setting of the plan. `read` and `edit` deal in indices into `options`.
fn setting(
    table: TableContext,
    label: String,
    options: Vec<String>,
    read: fn(ProposedPlan) -> Option<usize>,
    edit: fn(usize) -> PlanEdit,
) -> AnyView {
    let chosen = move || table.view().plan.proposal.and_then(read).unwrap_or(0);
    view! { <Select label options chosen on_choose=move |index: usize| table.discuss(Action::Edit(edit(index))) /> }
        .into_any()
}

/// The lists that choose who starts, and which cards to play first.
fn habit_controls(table: TableContext) -> AnyView {
    let starter = setting(
        table,
        t!("tt.plan.who_starts"),
        starters().map(plan_words::starter).into(),
        |plan| starters().iter().position(|&starter| starter == plan.starter),
        |index| PlanEdit::Starter(starters()[index]),
    );
    let lead = table.view().dial.can_choose_card_order().then(|| {
        setting(
            table,
            t!("tt.plan.which_first"),
            t_all!("tt.plan.leads"),
            |plan| Some(plan.lead as usize),
            |index| PlanEdit::Lead(CardPriority::ALL[index]),
        )
    });
    view! { {starter} {lead} }.into_any()
}

/// The list that chooses where a turning dial should end, if that matters on this clock.
pub fn dial_end_choice(table: TableContext) -> AnyView {
    let matters =
        move || table.has_seat() && table.guide.get().is_some_and(|guide| guide.dial_end_matters());
    let choice = move || {
        setting(
            table,
            t!("tt.plan.dial_end"),
            (0..6).map(plan_words::dial_end).collect(),
            |plan| Some(plan.dial_end.into()),
            |steps| PlanEdit::DialEnd(steps as u8),
        )
    };
    view! { <When test=matters>{choice()}</When> }.into_any()
}

/// Says which cards the plan wants in `segment`, such as 9–11 and then 1–3.
pub fn wanted_cards(table: TableContext, segment: Segment) -> Option<String> {
    let guide = table.guide.get().filter(|_| !table.is_revealed())?;
    let outlines = guide.outlines(&table.view())[segment].into_iter().map(plan_words::outline);
    Some(t!("tt.plan.wishes", cards = outlines.collect::<Vec<_>>().join(&t!("tt.plan.then"))))
}

/// Advises the player whose turn it is on `segment`: the value that the plan wants there next,
/// whether to wait, and whether to play the chosen card face up.
pub fn move_advice(table: TableContext, segment: Segment) -> Option<String> {
    let (guide, view) = (table.guide.get().filter(|_| !table.is_discussing())?, table.view());
    let decision = guide.decision(&view, table.match_handle.signals.mover()?);
    let Some(value) = decision.wanted_value(segment) else { return Some(t!("tt.plan.full")) };
    let shows = view.passing.is_none()
        && table.chosen.get().is_some_and(|card| decision.plan_shows(card, segment));
    let parts = [
        Some(t!("tt.plan.wants_next", value = value)),
        guide.must_wait(&view)[segment].then(|| t!("tt.plan.not_yet")),
        shows.then(|| t!("tt.plan.show_it")),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// Under the "Pass a card" rule, one player picks a card and the next chooses its segment. This
/// says where the plan wants a card that is passed face down. `None` unless it is the viewer's turn
/// to pass a card or to place a face-down one.
pub fn passing_advice(table: TableContext) -> Option<String> {
    let view = table.view();
    let guide = table
        .match_handle
        .signals
        .mover()
        .and(table.guide.get())
        .filter(|_| view.dial.has_centre_rule(CentreRule::PassACard))?;
    let suits = match view.passing {
        Some(passing) => (passing.face == Face::Down).then_some(vec![passing.suit])?,
        None => vec![Suit::Solar, Suit::Lunar],
    };
    let destination = |suit: Suit| guide.destination(&view, suit);
    let goes_by_suit = suits.len() > 1 && destination(Suit::Solar) != destination(Suit::Lunar);
    let sentence = |suit: Suit| {
        let (segment, wanted_value) = destination(suit);
        let place = match goes_by_suit {
            true => t!("tt.plan.sends_suit", suit = words::suit(suit), segment = segment.number()),
            false => t!("tt.plan.sends", segment = segment.number()),
        };
        [place].into_iter().chain(wanted_value.map(|value| t!("tt.plan.wants", value = value)))
    };
    Some(
        suits
            .into_iter()
            .take(1 + usize::from(goes_by_suit))
            .flat_map(sentence)
            .collect::<Vec<_>>()
            .join(" "),
    )
}

/// The total to aim for in `segment`. A segment whose outlines are all blank has none.
pub fn target(table: TableContext, segment: Segment) -> Option<u8> {
    let Some(guide) = table.guide.get() else { return table.view().plan.targets[segment] };
    let plan = guide.proposed_plan();
    plan.blank_segments().all(|blank| blank != segment).then(|| plan.parts[segment].target)
}

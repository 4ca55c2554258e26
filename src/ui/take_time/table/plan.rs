//! The team's plan as the table shows it: a summary, a dialog to change it, and advice on one
//! segment. A bot proposes the plan in the discussion, before anyone looks at their cards.

use leptos::prelude::*;

use super::context::TableContext;
use crate::bots::take_time::planner::{PlanProblem, STARTERS, find_plan_problem, stored_plan};
use crate::games::take_time::{
    Action, CardPriority, CentreRule, Face, PlanStatus, ProposedPlan, Segment, Suit,
};
use crate::ui::take_time::{plan_text, words};
use crate::ui::text::sentence;
use crate::ui::widgets::{Button, Select, When, heading, icon, memo_view, paragraph, span};

/// The plan in a few sentences, or why there is none.
pub fn summary(table: TableContext) -> AnyView {
    let read = move || (table.guide.get(), table.view().dial.fresh(), table.view().face_up_limit());
    let points = memo_view(read, |&(ref guide, dial, face_up_limit)| {
        let Some(guide) = guide else { return ().into_any() };
        let point = |text: String| view! { <li>{text}</li> };
        view! { {plan_text::band_legend()} <ul data-testid="plan">{plan_text::sentences(guide, dial, face_up_limit).into_iter().map(point).collect_view()}</ul> }.into_any()
    });
    view! { <div class="plan"><p aria-live="polite">{move || status_text(table)}</p> {points}</div> }
        .into_any()
}

/// Says whether the plan is being worked out, was proposed by a bot, has been changed or was
/// declined. Empty for a settled plan once the discussion is over.
fn status_text(table: TableContext) -> String {
    let (view, signals) = (table.view(), table.match_handle.signals);
    let name = signals.speaking_bot().map(|seat| signals.name(seat)).unwrap_or_default();
    match (view.plan.stage, view.plan.proposal) {
        (PlanStatus::Declined, _) => t!("tt.plan.declined"),
        (_, None) if view.awaits_proposal() => t!("tt.plan.thinking", name = name),
        (_, None) => t!("tt.plan.declined"),
        _ if view.awaits_proposal() => t!("tt.plan.adapting", name = name),
        _ if !table.is_discussing() => String::new(),
        (_, proposal)
            if view.plan.targets == Default::default()
                && stored_plan(view.dial).is_none_or(|stored| Some(stored) == proposal) =>
        {
            t!("tt.plan.proposed", name = name)
        }
        _ => t!("tt.plan.changed"),
    }
}

/// A warning that appears if the team has changed the plan to one that cannot pass.
pub fn warning(table: TableContext) -> AnyView {
    let is_shown = move || table.guide.read().is_some();
    memo_view(
        move || (table.view().plan, is_shown()),
        move |&(_, is_shown)| {
            let text = match find_plan_problem(&table.view()) {
                Some(PlanProblem::Breaks(violation)) => {
                    t!(
                        "tt.plan.cannot_pass",
                        why = words::violation(violation, table.view().clock())
                    )
                }
                Some(PlanProblem::NoWay) if is_shown => t!("tt.plan.no_way"),
                _ => return ().into_any(),
            };
            view! { <p class="mistake" role="alert" data-testid="plan-warning">{icon("alert")} {span("text", text)}</p> }.into_any()
        },
    )
}

/// The plan's summary, followed by general advice on following a plan.
pub fn summary_with_advice(table: TableContext) -> AnyView {
    let general_advice =
        move || Some(plan_text::general_advice(&table.guide.get()?, table.view().face_up_limit()));
    let general_advice = memo_view(general_advice, |general_advice| {
        let list = |general_advice: &Vec<String>| {
            general_advice.iter().map(|tip| view! { <li>{tip.clone()}</li> }).collect_view()
        };
        general_advice.as_ref().map(|general_advice| view! { <div class="plan">{heading(t!("tt.plan.how"))} <ul>{list(general_advice)}</ul></div> }).into_any()
    });
    view! { {summary(table)} {general_advice} }.into_any()
}

/// The button that opens the plan's dialog. Hidden in the tutorial and at a table with no bots.
pub fn button(table: TableContext, class: &'static str) -> AnyView {
    let open = move || {
        table.save.app.open_sheet(t!("tt.plan.title"), move || {
            view! { {summary_with_advice(table)} <When test=move || table.is_discussing()>{warning(table)} {edit_controls(table)}</When> }
        });
    };
    let has_bots = move || {
        !table.match_handle.signals.automated().is_empty()
            && !table.match_handle.signals.is_tutorial()
    };
    view! { <When test=has_bots><Button label=t!("tt.plan.title") icon="plan" class test_id="open-plan" on_click=open /></When> }.into_any()
}

/// The controls that change the plan, decline it or start it again.
fn edit_controls(table: TableContext) -> AnyView {
    let send_and_close = move |action: Action| {
        table.discuss(action);
        table.save.app.close_sheet();
    };
    let is_declined = move || table.view().plan.stage == PlanStatus::Declined;
    view! {
        <When test=move || table.guide.read().is_some()>{convention_controls(table)}</When>
        <div class="actions">
            <Button label=t!("tt.plan.decline") disabled=is_declined on_click=move || send_and_close(Action::Decline) />
            <Button label=t!("tt.plan.restart") on_click=move || send_and_close(Action::Restart) />
        </div>
    }
    .into_any()
}

/// Drop-down lists for who starts, which cards to play first, and when to play a card face up.
fn convention_controls(table: TableContext) -> AnyView {
    let select = move |label: String,
                       options: Vec<String>,
                       read: fn(ProposedPlan) -> Option<usize>,
                       with: fn(ProposedPlan, usize) -> ProposedPlan| {
        let proposal = move || table.guide.get().map(|guide| *guide.proposed_plan());
        let choose = move |index: usize| {
            if let Some(proposal) = proposal() {
                table.discuss(Action::Propose(with(proposal, index)));
            }
        };
        let options = options.into_iter().map(|clause| sentence(&[clause])).collect();
        view! { <Select label options chosen=move || proposal().and_then(read).unwrap_or(0) on_choose=choose /> }
    };
    let starter = select(
        t!("tt.plan.who_starts"),
        STARTERS.map(plan_text::starter_clause).into(),
        |proposal| STARTERS.iter().position(|&starter| starter == proposal.starter),
        |proposal, index| ProposedPlan { starter: STARTERS[index], ..proposal },
    );
    let lead = plan_text::can_choose_card_order(table.view().dial).then(|| {
        select(
            t!("tt.plan.which_first"),
            t_all!("tt.plan.leads"),
            |proposal| Some(proposal.lead as usize),
            |proposal, index| ProposedPlan { lead: CardPriority::ALL[index], ..proposal },
        )
    });
    let show = (table.view().face_up_limit() > 0).then(|| {
        let options =
            ProposedPlan::SHOW_FROM.map(|count| t!("tt.plan.show", count = count)).collect();
        select(
            t!("tt.plan.when_to_show"),
            options,
            |proposal| Some(usize::from(proposal.show_from) - 1),
            |proposal, index| ProposedPlan { show_from: index as u8 + 1, ..proposal },
        )
    });
    view! { {heading(t!("tt.plan.change"))} {paragraph(t!("tt.plan.change_totals"))} {starter} {lead} {show} }.into_any()
}

/// Says which cards the plan wants in `segment`, such as a low card and then a high card.
pub fn wanted_cards(table: TableContext, segment: Segment) -> Option<String> {
    let guide = table.guide.get().filter(|_| !table.is_revealed())?;
    let bands: Vec<String> = guide.proposed_plan().parts[segment]
        .bands
        .iter()
        .map(|&band| plan_text::band(band))
        .collect();
    Some(t!("tt.plan.wishes", cards = bands.join(&t!("tt.plan.then"))))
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

/// The total to aim for in `segment`: the one that the team has set, or else the proposed plan's.
pub fn target(table: TableContext, segment: Segment) -> Option<u8> {
    table.view().plan.targets[segment]
        .or_else(|| Some(table.guide.get()?.proposed_plan().parts[segment].target))
}

//! Puts the plan that the bots propose to the team into at most five sentences, and words the
//! general advice on following a plan. A symbol is a rule printed on a segment, and a target is the
//! total (on some clocks, the difference) that the plan aims for in a segment.

use leptos::prelude::*;

use super::dial::band_icon;
use super::words;
use crate::bots::take_time::PlanGuide;
use crate::games::take_time::{
    Card, CentreRule, Dial, FaceUpPolicy, MustPlay, ProposedPlan, Segment, Symbol, TurnDirection,
    ValueBand,
};
use crate::ui::text::{and_list, list, sentence};
use crate::ui::widgets::span;

/// A band of card values (low, middling or high) in words, such as "a low card".
pub fn band(band: ValueBand) -> String {
    t_nth!("tt.plan.bands", band as u8 + 1)
}

/// The legend for the low, middling and high icons that the plan puts on the dial.
pub fn band_legend() -> AnyView {
    let entry = |band: ValueBand| view! { <li>{band_icon(band)} {span("text", t_nth!("tt.plan.key", band as u8 + 1))}</li> };
    view! { <ul class="bands">{ValueBand::ALL.map(entry).into_iter().collect_view()}</ul> }
        .into_any()
}

/// The plan in at most five sentences. `dial` is the clock before any card is placed, and
/// `face_up_limit` is the number of cards that the team may play face up.
pub fn sentences(guide: &PlanGuide, dial: Dial, face_up_limit: u8) -> Vec<String> {
    let proposal = guide.proposed_plan();
    let all = [
        band_clauses(proposal, dial),
        target_clauses(proposal, dial),
        rule_clauses(guide, dial),
        play_order_clauses(proposal, dial),
        face_up_clauses(proposal, dial, face_up_limit),
    ];
    all.iter().filter(|clauses| !clauses.is_empty()).map(|clauses| sentence(clauses)).collect()
}

/// General advice on following a plan. With [`sentences`], this is all that an easy bot plays by.
pub fn general_advice(guide: &PlanGuide, face_up_limit: u8) -> Vec<String> {
    let mut general_advice = t_all!("tt.plan.manners");
    general_advice.extend((face_up_limit > 0).then(|| t!("tt.plan.last_face_ups")));
    general_advice.extend(guide.fill_order_matters().then(|| t!("tt.plan.dim_outlines")));
    general_advice
}

/// The numbers of the segments that match, as in "1, 2 and 5". `None` if none does.
fn segment_list(is_included: impl Fn(Segment) -> bool) -> Option<String> {
    let numbers: Vec<String> = Segment::ALL
        .into_iter()
        .filter(|&at| is_included(at))
        .map(|at| at.number().to_string())
        .collect();
    (!numbers.is_empty()).then(|| and_list(&numbers))
}

/// Clauses that say which segments get the low, the middling and the high cards.
fn band_clauses(proposal: &ProposedPlan, dial: Dial) -> Vec<String> {
    let clause = |band: ValueBand| {
        let segments = segment_list(|at| proposal.parts[at].bands.contains(&band))?;
        Some(match band {
            ValueBand::Low => t!("tt.plan.lows", segments = segments),
            ValueBand::Middling => t!("tt.plan.middles", segments = segments),
            ValueBand::High => t!("tt.plan.highs", segments = segments),
        })
    };
    let graded = (proposal.is_graded && !dial.has_hour()).then(|| t!("tt.plan.graded"));
    ValueBand::ALL
        .into_iter()
        .filter_map(clause)
        .chain([t!("tt.plan.in_order")])
        .chain(graded)
        .collect()
}

/// A clause that lists the target of each segment, clockwise from the plan's starting segment.
fn target_clauses(proposal: &ProposedPlan, dial: Dial) -> Vec<String> {
    let targets = and_list(&proposal.start.lap().map(|at| proposal.parts[at].target.to_string()));
    vec![match dial.has_centre_rule(CentreRule::Differences) {
        true => t!("tt.plan.differences", targets = targets, segment = proposal.start.number()),
        false => t!("tt.plan.totals", targets = targets, segment = proposal.start.number()),
    }]
}

/// Clauses that say how to meet each of the clock's rules. On a dial that turns, they name the
/// segment where each symbol will be at the end.
fn rule_clauses(guide: &PlanGuide, dial: Dial) -> Vec<String> {
    let end = Dial { turns: guide.proposed_plan().dial_end.into(), ..dial };
    let mut clauses: Vec<String> = dial_end_clause(guide, dial)
        .into_iter()
        .flat_map(|clause| [t!("tt.plan.arrows"), clause])
        .collect();
    let all = end
        .symbols()
        .filter_map(|(at, symbol)| symbol_clause(guide.proposed_plan(), end, at, symbol));
    for clause in all.chain(end.centre().filter_map(|rule| centre_rule_clause(guide, end, rule))) {
        if !clauses.contains(&clause) {
            clauses.push(clause);
        }
    }
    clauses
}

/// The direction and the number of steps that `dial` still has to turn to end where the plan wants
/// it. `None` if the verdict does not depend on where it ends.
pub fn turns_to_go(guide: &PlanGuide, dial: Dial) -> Option<(TurnDirection, u8)> {
    let steps = (i32::from(guide.proposed_plan().dial_end) - dial.turns).rem_euclid(6) as u8;
    let can_turn_towards = |direction: TurnDirection| dial.clock.has(Symbol::Turn(direction));
    guide.dial_end_matters().then(|| {
        match !can_turn_towards(TurnDirection::Clockwise)
            || steps > 3 && can_turn_towards(TurnDirection::Anticlockwise)
        {
            true => (TurnDirection::Anticlockwise, (6 - steps) % 6),
            false => (TurnDirection::Clockwise, steps),
        }
    })
}

/// A clause that says where the dial should end. `None` if it cannot turn.
fn dial_end_clause(guide: &PlanGuide, dial: Dial) -> Option<String> {
    match turns_to_go(guide, dial) {
        None => dial.clock.can_turn().then(|| t!("tt.plan.turn_freely")),
        Some((_, 0)) => Some(t!("tt.plan.end_as_begun")),
        Some((TurnDirection::Clockwise, count)) => Some(t!("tt.plan.end_clockwise", count = count)),
        Some((TurnDirection::Anticlockwise, count)) => {
            Some(t!("tt.plan.end_anticlockwise", count = count))
        }
    }
}

/// A clause that says how to meet `symbol`, which is at segment `at` of `end`, the dial in its
/// final position. `None` for a symbol that needs no clause.
fn symbol_clause(
    proposal: &ProposedPlan,
    end: Dial,
    at: Segment,
    symbol: Symbol,
) -> Option<String> {
    let (segment, located) = (at.number(), |printed: Segment| end.locate(printed).number());
    let segments_with_symbol = || segment_list(|at| end.shows(at, symbol)).unwrap_or_default();
    let keeps_all_apart = |gap: u8| {
        Segment::ALL.into_iter().all(|at| end.shows(end.locate(at), Symbol::Gap(gap, at.turned(1))))
    };
    Some(match symbol {
        Symbol::Count(count) => t!("tt.plan.count", count = count, segment = segment),
        Symbol::Suits { solar, lunar } => {
            t!("tt.plan.suits", cards = words::suits((solar, lunar)), segment = segment)
        }
        Symbol::Sum(from, to) => t!("tt.plan.sum", segment = segment, from = from, to = to),
        Symbol::Near(goal) => t!("tt.plan.near", segment = segment, goal = goal),
        Symbol::Nth(nth) => {
            t!("tt.plan.nth", place = t_nth!("tt.ordinals", nth), segment = segment)
        }
        Symbol::Last => t!("tt.plan.last", segment = segment),
        Symbol::Without(from, to) => {
            let values: Vec<String> = (from..=to).map(|value| value.to_string()).collect();
            t!("tt.plan.without", values = values.join("/"), segments = segments_with_symbol())
        }
        Symbol::Extreme(extreme, suit) => {
            t!("tt.plan.extreme", card = words::extreme(extreme, suit), segment = segment)
        }
        Symbol::LowWith(other) => t!(
            "tt.plan.low_pair",
            segment = segment.min(located(other)),
            other = segment.max(located(other))
        ),
        Symbol::Gap(gap, _) if keeps_all_apart(gap) => t!("tt.plan.all_gaps", gap = gap),
        Symbol::Gap(gap, other) => {
            t!("tt.plan.gap", segment = segment, other = located(other), gap = gap)
        }
        Symbol::Equal(other) => t!("tt.plan.equal", segment = segment, other = located(other)),
        Symbol::Draw => {
            t!("tt.plan.draws", count = proposal.card_count().saturating_sub(Card::COUNT / 2))
        }
        Symbol::Turn(_) | Symbol::Blocked => return None,
    })
}

/// A clause that says how to meet a rule at the centre of `end`, the dial in its final position.
/// `None` for a rule that needs no clause.
fn centre_rule_clause(guide: &PlanGuide, end: Dial, rule: CentreRule) -> Option<String> {
    Some(match rule {
        CentreRule::Pairs => t!("tt.plan.pairs"),
        CentreRule::Differences => t!("tt.plan.pair_differences"),
        CentreRule::Spread(limit) => t!("tt.plan.spread", limit = limit),
        CentreRule::Hour(printed) => {
            let from = end.locate(printed);
            t!(
                "tt.plan.hour",
                segment = from.number(),
                values = list(&from.lap().map(|at| guide.first_card_value(at).to_string()))
            )
        }
        CentreRule::SecondHand => {
            let last = Dial { cards_down: guide.proposed_plan().card_count() as u8 - 1, ..end };
            t!("tt.plan.second_hand", segments = segment_list(|at| last.is_under_second_hand(at))?)
        }
        CentreRule::HighCardsShrink => t!("tt.plan.shrink"),
        CentreRule::NoCap
        | CentreRule::NoFaceUp
        | CentreRule::MustPlay(_)
        | CentreRule::PassACard
        | CentreRule::FewerEyes => return None,
    })
}

/// A clause that says who plays first: someone with a card in this inclusive range of values.
pub fn starter_clause((from, to): (u8, u8)) -> String {
    match to - from {
        _ if (from, to) == ProposedPlan::ANYONE => t!("tt.plan.anyone_starts"),
        0 => t!("tt.plan.starts_with_one", value = from),
        1 => t!("tt.plan.starts_with_two", from = from, to = to),
        _ => t!("tt.plan.starts_with_range", from = from, to = to),
    }
}

/// Whether players may choose the order in which they play their cards, at least within a suit.
pub fn can_choose_card_order(dial: Dial) -> bool {
    dial.must_play().is_none_or(|rule| rule == MustPlay::Solar)
}

/// Clauses that say who plays first, and which cards to play early.
fn play_order_clauses(proposal: &ProposedPlan, dial: Dial) -> Vec<String> {
    let lead =
        can_choose_card_order(dial).then(|| t_nth!("tt.plan.leads", proposal.lead as u8 + 1));
    [starter_clause(proposal.starter)].into_iter().chain(lead).collect()
}

/// Clauses that say when to play a card face up, and how to play under the "Pass a card" rule,
/// where the next player chooses each card's segment.
fn face_up_clauses(proposal: &ProposedPlan, dial: Dial, face_up_limit: u8) -> Vec<String> {
    let passes = dial.has_centre_rule(CentreRule::PassACard);
    let shown = [
        segment_list(|at| proposal.parts[at].face_ups == FaceUpPolicy::First)
            .map(|segments| t!("tt.plan.show_first", segments = segments)),
        Some(t!("tt.plan.show", count = proposal.show_from)),
        segment_list(|at| proposal.parts[at].face_ups == FaceUpPolicy::Spared)
            .map(|segments| t!("tt.plan.show_none", segments = segments)),
        passes.then(|| t!("tt.plan.show_to_divert")),
    ];
    let passing = passes.then(|| t!("tt.plan.passing"));
    passing.into_iter().chain(shown.into_iter().flatten().filter(|_| face_up_limit > 0)).collect()
}

//! Translated words for a plan: its outlines, its name, the habits that the dial cannot show, and the
//! ways in which it goes wrong.

use super::words;
use crate::bots::take_time::PlanGuide;
use crate::bots::take_time::planner::PlanIdea;
use crate::games::take_time::{
    CardPriority, CentreRule, Clock, Dial, FaceUpPolicy, Outline, ProposedPlan, Segment, Trouble,
    TroubleKind, TurnDirection,
};
use crate::ui::text::and_list;

/// An outline's values as the dial shows them, such as "1–3". A blank outline is a question mark.
pub fn outline_label(outline: Outline) -> String {
    if outline == Outline::ANY { "?".to_owned() } else { outline.to_string().replace('-', "–") }
}

/// An outline's values for use in a sentence.
pub fn outline(outline: Outline) -> String {
    if outline == Outline::ANY { t!("tt.plan.any_card") } else { outline_label(outline) }
}

pub fn name(plan: &ProposedPlan) -> String {
    t_nth!("tt.plan.names", PlanIdea::of(plan) as u8 + 1)
}

/// A sentence on the idea that [`name`] names.
pub fn idea(plan: &ProposedPlan) -> String {
    t_nth!("tt.plan.ideas", PlanIdea::of(plan) as u8 + 1)
}

pub fn starter(cards: Outline) -> String {
    match cards {
        Outline::ANY => t!("tt.plan.anyone_starts"),
        _ => t!("tt.plan.starts_with", values = outline_label(cards)),
    }
}

/// Says where the dial should end, given how far that is from where it begins.
pub fn dial_end(steps: u8) -> String {
    match steps {
        0 => t!("tt.plan.end_as_begun"),
        count => t!("tt.plan.end_clockwise", count = count),
    }
}

pub fn turns_to_go((direction, count): (TurnDirection, u8)) -> String {
    match direction {
        _ if count == 0 => t!("tt.plan.dial_is_home"),
        TurnDirection::Clockwise => t!("tt.plan.turns_clockwise", count = count),
        TurnDirection::Anticlockwise => t!("tt.plan.turns_anticlockwise", count = count),
    }
}

/// The parts of the plan that the dial cannot show, a sentence each. `face_up_limit` is the number of
/// cards that the team may play face up.
pub fn habits(plan: &ProposedPlan, dial: Dial, face_up_limit: u8) -> Vec<String> {
    let with_policy = |policy: FaceUpPolicy| {
        let segments = Segment::ALL.into_iter().filter(|&at| plan.parts[at].face_ups == policy);
        let numbers: Vec<String> = segments.map(|at| at.number().to_string()).collect();
        (!numbers.is_empty() && face_up_limit > 0).then(|| and_list(&numbers))
    };
    let has_lead = dial.can_choose_card_order() && plan.lead != CardPriority::Closest;
    let habits = [
        (plan.starter != Outline::ANY).then(|| starter(plan.starter)),
        has_lead.then(|| t_nth!("tt.plan.leads", plan.lead as u8 + 1)),
        (face_up_limit > 0).then(|| match plan.show_from {
            ProposedPlan::SHOW_MISFITS => t!("tt.plan.show_misfits"),
            points => t!("tt.plan.show", points = points),
        }),
        with_policy(FaceUpPolicy::First)
            .map(|segments| t!("tt.plan.show_first", segments = segments)),
        with_policy(FaceUpPolicy::Spared)
            .map(|segments| t!("tt.plan.show_none", segments = segments)),
        (plan.is_graded && !dial.has_hour()).then(|| t!("tt.plan.graded")),
        dial.has_centre_rule(CentreRule::PassACard).then(|| t!("tt.plan.passing")),
    ];
    habits.into_iter().flatten().collect()
}

/// General advice on following a plan. With the dial and [`habits`], this is all that an easy bot
/// plays by.
pub fn general_advice(guide: &PlanGuide, face_up_limit: u8) -> Vec<String> {
    let mut advice = t_all!("tt.plan.manners");
    advice.extend((face_up_limit > 0).then(|| t!("tt.plan.last_face_ups")));
    advice.extend(guide.fill_order_matters().then(|| t!("tt.plan.dim_outlines")));
    advice
}

/// Says how a rule of `clock` breaks, as a clause such as "segment 3 goes over 24".
pub fn trouble(trouble: Trouble, clock: Clock) -> String {
    let segment = trouble.segment.number();
    let other = trouble.other().map_or(segment, Segment::number);
    match trouble.kind {
        TroubleKind::Falls if clock.has_centre_rule(CentreRule::Differences) => {
            t!("tt.trouble.difference_falls", segment = segment, other = other)
        }
        TroubleKind::Falls => t!("tt.trouble.falls", segment = segment, other = other),
        TroubleKind::HourFalls => t!("tt.trouble.hour", segment = segment, other = other),
        TroubleKind::Over(limit) => t!("tt.trouble.over", segment = segment, limit = limit),
        TroubleKind::Under(limit) => t!("tt.trouble.under", segment = segment, limit = limit),
        TroubleKind::Spread => t!("tt.trouble.spread", segment = segment),
        TroubleKind::Count => t!("tt.trouble.count", segment = segment),
        TroubleKind::Suits => t!("tt.trouble.suits", segment = segment),
        TroubleKind::NotNearest(goal) => t!("tt.trouble.near", segment = segment, goal = goal),
        TroubleKind::OutOfPlace => t!("tt.trouble.order", segment = segment),
        TroubleKind::Forbidden => t!("tt.trouble.forbidden", segment = segment),
        TroubleKind::MissesExtreme(end, suit) => {
            t!("tt.trouble.extreme", segment = segment, card = words::extreme(end, suit))
        }
        TroubleKind::MissesLowPair(_) => {
            t!("tt.trouble.low_pair", segment = segment, other = other)
        }
        TroubleKind::TooClose(_) => t!("tt.trouble.gap", segment = segment, other = other),
        TroubleKind::Unequal(_) => t!("tt.trouble.equal", segment = segment, other = other),
    }
}

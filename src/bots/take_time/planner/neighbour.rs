//! The small random changes that the planner tries on a plan. They are the edits that a player has.

use super::super::rules::{CompiledRules, has_segment};
use crate::bots::probability::FastRng;
use crate::games::take_time::{
    CardPriority, Outline, OutlinePlace, PlanEdit, ProposedPlan, Segment,
};

/// The choices for who starts: whoever can play one of these cards.
pub fn starters() -> [Outline; 8] {
    [(1, 12), (1, 1), (1, 2), (1, 4), (5, 8), (9, 12), (11, 12), (12, 12)]
        .map(|(lowest, highest): (u8, u8)| Outline::between(lowest, highest))
}

/// `plan` with one small random change. `None` if that change is impossible.
pub fn neighbour(
    rules: &CompiledRules,
    plan: ProposedPlan,
    rng: &mut FastRng,
) -> Option<ProposedPlan> {
    let mut pick = || {
        let segment = Segment::ALL[rng.below(6)];
        let index = rng.below(plan.parts[segment].outlines.len());
        (OutlinePlace { segment, index: index as u8 }, plan.parts[segment].outlines[index])
    };
    let ((here, outline), (there, other)) = (pick(), pick());
    let by = [1, -1, 1, -1, 2, -2][rng.below(6)];
    let stretched = |down: i32, up: i32| {
        let (lowest, highest) = (i32::from(outline.lowest()), i32::from(outline.highest()));
        PlanEdit::Set(here, Outline::between(lowest - down, highest + up))
    };
    let has_choice = rules.dial.can_choose_card_order();
    let may_draw =
        has_segment(rules.draws, here.segment.index()) || rules.can_turn && rules.draws != 0;
    let edits = match rng.below(24) {
        0 if has_choice => {
            vec![PlanEdit::Lead(CardPriority::ALL[rng.below(CardPriority::ALL.len())])]
        }
        1 => vec![PlanEdit::Starter(starters()[rng.below(starters().len())])],
        2..=4 if !rules.dial.clock.needs_pairs() => vec![PlanEdit::Move(here, there.segment)],
        5 if may_draw && by < 0 => vec![PlanEdit::Remove(here)],
        5 if may_draw => {
            let added =
                OutlinePlace { index: plan.parts[here.segment].outlines.len() as u8, ..here };
            vec![PlanEdit::Add(here.segment), PlanEdit::Set(added, other.shifted(by))]
        }
        0..=7 => vec![PlanEdit::Set(here, other), PlanEdit::Set(there, outline)],
        8..=10 => {
            vec![PlanEdit::Set(here, outline.shifted(by)), PlanEdit::Set(there, other.shifted(-by))]
        }
        11..=13 => vec![PlanEdit::Set(here, outline.shifted(by))],
        14..=16 => vec![stretched(by, 0)],
        17..=19 => vec![stretched(0, by)],
        _ => vec![stretched(by.signum(), by.signum())],
    };
    edits.into_iter().try_fold(plan, |plan, edit| edit.applied_to(plan, rules.dial))
}

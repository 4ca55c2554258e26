//! The three levels, from a seat's view to its action.

use super::belief::{Belief, ByStyle, PRACTISED};
use super::decision::Decision;
use super::planner::quick_sketch;
use super::policy_net::TRAINED;
use super::reasons::{Reason, Why, percent};
use super::search::{Trial, search};
use super::sight::Move;
use super::story::waiters;
use super::style::Style;
use crate::bots::odds::Dice;
use crate::bots::{Advice, Knowledge};
use crate::engine::Chance;
use crate::games::take_time::{Action, Phase, Stage, TakeTime, View};

type Knows = Knowledge<TakeTime>;

/// What a move that leaves the plan has to be better by, in the instinct's score.
const LOYALTY: f32 = 1.0;
/// What each pip counts for there, in a segment whose target the team has set itself.
const OBEDIENCE: f32 = 3.0;

pub fn easy(knows: &Knows, _: &mut Chance) -> Action {
    act(knows, Decision::by_words)
}

pub fn normal(knows: &Knows, _: &mut Chance) -> Action {
    act(knows, |decision| {
        let (mut ranked, sight) = (decision.ranked(Style::Practised(&*TRAINED)), decision.sight());
        for (Move { slot, at, .. }, score) in &mut ranked {
            let miss = sight.miss(sight.hand[*slot].value(), *at).abs() as f32;
            *score +=
                decision.view.plan.targets.values()[*at].map_or(0.0, |_| OBEDIENCE * (1.5 - miss));
        }
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut close = ranked.iter().take_while(|it| it.1 > ranked[0].1 - LOYALTY);
        close.find(|it| decision.keeps_plan(it.0)).unwrap_or(&ranked[0]).0
    })
}

pub fn expert(knows: &Knows, chance: &mut Chance) -> Action {
    act(knows, |decision| searched(knows, decision, chance)[0].made)
}

/// The search behind a hint. The review runs the very same, and so never faults a hint's move.
pub(super) fn hint_search(knows: &Knows, decision: &Decision) -> Vec<Trial> {
    searched(knows, decision, &mut Chance::new(0.into()))
}

pub fn advise(knows: &Knows, _: &mut Chance) -> Advice<TakeTime> {
    let mut reason = None;
    let action = act(knows, |decision| {
        let trials = hint_search(knows, decision);
        let rated = |it: &Trial| (decision.action(it.made), percent(decision, it.share()));
        let planned = trials.iter().find(|it| it.keeps_plan && !trials[0].keeps_plan);
        reason = Some(Reason {
            odds: Some(rated(&trials[0]).1),
            rival: planned.or(trials.get(1)).map(rated),
            leaves_plan: planned.is_some(),
            ..Reason::of(decision, trials[0].made)
        });
        trials[0].made
    });
    let reason = reason.unwrap_or_else(|| match action {
        Action::Wait => Reason::plain(Why::Waits),
        Action::Direct(_) => Reason::plain(Why::Sent),
        _ => Reason::plain(Why::OnlyMove),
    });
    Advice { action, reason }
}

/// How a seat is expected to play, by one that does not know who sits there.
fn prior(view: &View) -> ByStyle {
    if view.plan.stage == Stage::Declined { [0.05, 0.5, 0.45] } else { [0.25, 0.71, 0.04] }
}

pub(super) fn searched(knows: &Knows, decision: &Decision, chance: &mut Chance) -> Vec<Trial> {
    let (dice, mut priors) = (&mut Dice::new(chance), [prior(&knows.view); 4]);
    priors[decision.seat] = PRACTISED;
    search(decision, &mut Belief::new(decision, priors, waiters(knows), dice), dice)
}

/// Every level keeps to what the plan says of starting, and of cards that are passed face down.
pub(super) fn act<'a>(knows: &'a Knows, choose: impl FnOnce(&Decision<'a>) -> Move) -> Action {
    let view = &knows.view;
    if let Phase::Discussion(_) = view.phase {
        return if view.awaits_sketch() {
            Action::Propose(quick_sketch(view))
        } else {
            Action::Look
        };
    }
    let decision = Decision::new(view, knows.seat);
    // A bot never waits twice, or a table of them might never start.
    let may_wait = matches!(view.phase, Phase::Offer(_)) && !waiters(knows).contains(knows.seat);
    if may_wait && !decision.sight().can_start() {
        return Action::Wait;
    }
    decision.action(decision.sent().unwrap_or_else(|| choose(&decision)))
}

//! Why a plan cannot pass, however well it is followed.

use super::super::wishes::Wishes;
use super::{can_pass, setting};
use crate::engine::Seat;
use crate::games::take_time::{
    Breach, Card, Dial, Face, Fault, Layout, Placement, Segment, Suit, Verdict, View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// The team's own targets break this rule.
    Breaks(Breach),
    /// No cards were found that meet both the sketch and the clock.
    NoWay,
}

pub fn objection(view: &View) -> Option<Objection> {
    let (setting, marks) = (setting(view), view.plan.targets);
    let Wishes(wishes) = setting.wishes;
    let laid = |segment: Segment| {
        let values = wishes[segment.index()].into_iter().filter(move |_| marks[segment].is_some());
        values.map(move |it| Placement {
            seat: Seat::FIRST,
            card: Card::new(Suit::Solar, it),
            segment,
            face: Face::Up,
        })
    };
    let dial = Dial { turns: setting.sketch.dial_end.into(), ..view.dial };
    let layout = Layout { dial, placements: Segment::ALL.into_iter().flat_map(laid).collect() };
    let is_marked = |breach: &Breach| {
        let other = match breach.fault {
            Fault::Falls { .. } => breach.segment,
            // Where differences are marked, totals are not.
            _ if setting.rules.compares_differences => return false,
            Fault::OverCap { .. } | Fault::Sum { .. } => breach.segment,
            Fault::NotNearest { rival, .. } => rival,
            Fault::GapTooSmall { other, .. } | Fault::Unequal { other, .. } => other,
            _ => return false,
        };
        marks[breach.segment].and(marks[other]).is_some()
    };
    let breach = Verdict::new(&layout, view.plan.start).breaches.into_iter().find(is_marked);
    // While the plan is open, the bots may yet find a way round.
    let has_no_way = || view.plan.is_in_force() && !view.awaits_sketch() && !can_pass(&setting);
    breach.map(Objection::Breaks).or_else(|| has_no_way().then_some(Objection::NoWay))
}

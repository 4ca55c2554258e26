//! What the bots would change after a failure. They try each change out before they say so.

use serde::{Deserialize, Serialize};

use super::super::board::{Board, Player};
use super::super::policy_net::TRAINED;
use super::super::rules::Rules;
use super::super::setting::Setting;
use super::super::sight::Sight;
use super::trial::Trial;
use super::{aimed, can_pass, in_force, propose};
use crate::bots::odds::Dice;
use crate::engine::{Chance, SeatSet};
use crate::games::take_time::{
    Bonus, Card, Dial, Face, FaceUps, Layout, Placement, Plan, ProposedPlan, Segment, Stage,
    Verdict,
};

const DEALS: usize = 900;
/// The share of passes that a change has to gain.
const GAIN: f32 = 0.015;

#[derive(Serialize, Deserialize)]
pub struct Failure {
    pub dial: Dial,
    pub players: u8,
    pub plan: Plan,
    /// The tokens of the failed attempt, and of the next.
    pub bonuses: [Bonus; 2],
    /// The seats that people played.
    pub people: SeatSet,
    pub moves: Vec<Placement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amendment {
    pub change: Change,
    /// The sketch with that change, if it is one of the sketch.
    pub sketch: Option<ProposedPlan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// A person hid this card, where the plan would have shown it, and a rule broke there.
    ShowSuch(Card, Segment),
    /// The team had no plan.
    AgreeOne,
    /// The bots' own plan passes more often: so many times in a hundred, against so many.
    GoBack(u8, u8),
    /// A segment's target, as it would be and as it is.
    Target(Segment, u8, u8),
    ShowFirst(Segment),
    ShowFrom(u8),
    /// No change helped. The plan passes so many times in a hundred.
    Nothing(u8),
}

impl Failure {
    pub fn amendment(&self) -> Amendment {
        let rules = Rules::new(self.dial);
        let own = || propose(self.dial, &Plan::default());
        if self.plan.stage == Stage::Declined {
            return Amendment {
                change: Change::AgreeOne,
                sketch: Some(self.plan.sketch.unwrap_or_else(own)),
            };
        }
        let setting = Setting::new(&rules, &in_force(&rules, &self.plan));
        let verdict = Verdict::new(&Layout::new(self.dial, self.moves.clone()), self.plan.start);
        let is_at_fault = |at: &Segment| {
            verdict.breaches.iter().any(|it| it.concerns(*at) || it.segment == at.turned(1))
        };
        if let Some(hidden) =
            self.wrongly_hidden(&setting).into_iter().find(|it| is_at_fault(&it.segment))
        {
            return Amendment {
                change: Change::ShowSuch(hidden.card, hidden.segment),
                sketch: None,
            };
        }

        let mut dice = Dice::new(&mut Chance::new(3.into()));
        let share = |setting: &Setting, dice: &mut Dice| {
            Trial::new(DEALS, self.bonuses[1], Some(&TRAINED), dice).share(setting)
        };
        let (first_deals, sketch) = (dice.clone(), setting.sketch);
        let now = share(&setting, &mut dice);
        let percent = |share: f32| (100.0 * share).round() as u8;
        let mut changes =
            small_changes(&rules, sketch, Segment::ALL.into_iter().filter(is_at_fault).take(3));
        let is_teams = self.plan.targets != Default::default()
            || super::known(self.dial).is_some_and(|it| it != sketch);
        changes.extend(is_teams.then(|| (Change::GoBack(0, 0), own())));
        let settings = changes.into_iter().map(|(change, it)| (change, Setting::new(&rules, &it)));
        let tried = settings.filter(|it| it.1.sketch != sketch && can_pass(&it.1));
        let best = tried
            .map(|it| (share(&it.1, &mut first_deals.clone()), it))
            .max_by(|one, other| one.0.total_cmp(&other.0));
        // The best of several is flattered by its deals, so it has to win on fresh ones too.
        let Some((_, (change, other))) = best.filter(|it| it.0 > now) else {
            return Amendment { change: Change::Nothing(percent(now)), sketch: None };
        };
        let (theirs, ours) = (share(&other, &mut dice.clone()), share(&setting, &mut dice));
        match change {
            _ if theirs < ours + GAIN => {
                Amendment { change: Change::Nothing(percent(now)), sketch: None }
            }
            Change::GoBack(..) => Amendment {
                change: Change::GoBack(percent(theirs), percent(ours)),
                sketch: Some(other.sketch),
            },
            change => Amendment { change, sketch: Some(other.sketch) },
        }
    }

    fn wrongly_hidden(&self, setting: &Setting) -> Vec<Placement> {
        let mut board =
            Board::new(self.players, self.dial.allowance(self.players, self.bonuses[0]));
        let (mut players, mut found) = ([Player::new(&Card::deck()[..1]); 4], Vec::new());
        for &made @ Placement { seat, card, segment, face } in &self.moves {
            let Some(player) = players.get_mut(seat.index()).filter(|_| board.left > 1) else {
                break;
            };
            *player = player.holding(card, board.reserve());
            let (sight, at) = (Sight::new(setting, &board, player), segment.index());
            let is_off = sight.is_far_off(at, &sight.fit(0, at));
            let is_wrong =
                is_off && board.allowance > 0 && face == Face::Down && self.people.contains(seat);
            found.extend(is_wrong.then_some(made));
            player.spend(setting, &board, 0, at, face == Face::Down);
            board.place(setting, at, card.suit(), (face == Face::Up).then_some(card));
        }
        found
    }
}

/// Changes that take one sentence to say, at these `segments` or of when to show.
fn small_changes(
    rules: &Rules,
    sketch: ProposedPlan,
    segments: impl Iterator<Item = Segment>,
) -> Vec<(Change, ProposedPlan)> {
    let steps = [sketch.show_from - 1, sketch.show_from + 1]
        .into_iter()
        .filter(|it| ProposedPlan::SHOW_FROM.contains(it));
    let mut changes: Vec<_> = steps
        .map(|show_from| (Change::ShowFrom(show_from), ProposedPlan { show_from, ..sketch }))
        .collect();
    for at in segments {
        let (target, mut shown) = (sketch.parts[at].target, sketch);
        for other in [target.saturating_sub(1), target + 1].map(|it| aimed(rules, sketch, at, it)) {
            changes.push((Change::Target(at, other.parts[at].target, target), other));
        }
        shown.parts[at].face_ups = FaceUps::First;
        changes.extend((!rules.passes).then_some((Change::ShowFirst(at), shown)));
    }
    changes
}

//! Finds a sketch for any clock: drafts compete, and those that play best are improved a change at
//! a time. Effort is counted in games, so that every machine finds the same one.

use super::super::policy_net::PolicyNet;
use super::super::rules::Rules;
use super::super::setting::Setting;
use super::super::wishes::Wishes;
use super::draft::{Marks, changed, draft, mended};
use super::example::can_pass;
use super::trial::{Trial, mean};
use crate::bots::odds::Dice;
use crate::engine::Chance;
use crate::games::take_time::{Bonus, FaceUps, Hand, Lead, MustPlay, Part, ProposedPlan, Segment};

/// For each heat: how many sketches are left, the deals that they are tried on, the effort that
/// each is given, and the patience from which practised players take part.
const HEATS: [(usize, usize, usize, f32); 4] = [
    (16, 120, 1500, f32::MAX),
    (6, 240, 6000, f32::MAX),
    (3, 480, 10_000, 2.0),
    (2, 600, 14_000, 0.0),
];
const DRAFTS: usize = 48;
/// Where few of them can pass.
const MOST_DRAFTS: usize = 200;
pub const STARTERS: [(u8, u8); 8] =
    [ProposedPlan::ANYONE, (1, 1), (1, 2), (1, 4), (5, 8), (9, 12), (11, 12), (12, 12)];
/// What a sketch has to gain for each thing that it adds to say, or changes of the team's.
const PLAINNESS: f32 = 0.004;
/// What looking a sketch over costs, in games.
const UPKEEP: usize = 12;

/// What a sketch has to suit.
#[derive(Clone, Copy, Default)]
pub struct Brief {
    pub marks: Marks,
    /// Where the team has pointed a free hand.
    pub start: Option<Segment>,
    /// The sketch that the team has now, which should change no more than it has to.
    pub current: Option<ProposedPlan>,
    /// Who starts, which cards lead and when one is shown stay as they are in that sketch, since the
    /// team may have chosen them.
    pub keeps_habits: bool,
    /// The result of an earlier run, which stands unless this one finds a better.
    pub to_beat: Option<ProposedPlan>,
}

pub struct Planner<'a> {
    rules: &'a Rules,
    brief: Brief,
    dice: Dice,
}

impl<'a> Planner<'a> {
    pub fn new(rules: &'a Rules, brief: Brief) -> Self {
        Self { rules, brief, dice: Dice::new(&mut Chance::new(1.into())) }
    }

    /// `patience` scales the effort. The result cannot pass only if none was found that can.
    pub fn plan(mut self, instinct: &PolicyNet, patience: f32) -> ProposedPlan {
        let count = (DRAFTS as f32 * patience.sqrt()) as usize;
        let (mut field, mut first) = (Vec::new(), None);
        for nth in 0..count.max(MOST_DRAFTS) {
            if nth >= count && field.len() >= HEATS[2].0 {
                break;
            }
            let setting = Setting::new(self.rules, &self.draft(nth, count / 4));
            first.get_or_insert(setting.sketch);
            field.extend(Some(setting).filter(|it| self.is_fit(it)));
        }
        for (kept, deals, effort, practised_from) in HEATS {
            let deals = (deals as f32 * patience.sqrt()) as usize;
            let instinct = (patience >= practised_from).then_some(instinct);
            field = self.best(field, kept, deals, instinct);
            field = field
                .into_iter()
                .map(|it| self.climb(it, deals, (effort as f32 * patience) as usize, instinct))
                .collect();
        }
        field.extend(
            self.brief.to_beat.map(|it| Setting::new(self.rules, &it)).filter(|it| self.is_fit(it)),
        );
        let deals = (2 * HEATS[3].1) as f32 * patience.sqrt();
        let winner = self.best(field, 1, deals as usize, Some(instinct)).pop();
        winner.map(|it| it.sketch).or(first).expect("there is always a draft")
    }

    /// The first of a few drafts that can pass, with none tried out.
    pub fn guess(mut self) -> ProposedPlan {
        let first = self.draft(0, 0);
        let mut sketch = first;
        for nth in 1..12 {
            if self.is_fit(&Setting::new(self.rules, &sketch)) {
                return sketch;
            }
            sketch = self.draft(nth, 0);
        }
        first
    }

    /// The first so many are `mendings` of the team's sketch, if it has one.
    fn draft(&mut self, nth: usize, mendings: usize) -> ProposedPlan {
        let (rules, Brief { marks, start, current, .. }) = (self.rules, self.brief);
        match current.filter(|_| nth < mendings) {
            Some(current) if nth == 0 => return current,
            Some(current) => {
                return mended(
                    rules,
                    &marks,
                    &current,
                    Wishes::of(rules, &current),
                    0.3,
                    &mut self.dice,
                );
            }
            None => {}
        }
        let end = if rules.minds_end { (nth + nth / 6) % 6 } else { 0 };
        let is_even = rules.dial.clock.symbols().is_empty()
            && rules.second_hand == 0
            && rules.demands(0).hour.is_none();
        let start = match rules.dial.clock.hand() {
            Hand::Fixed => Segment::ALL[end],
            // Where nothing tells the segments apart, any start is as good as the first.
            Hand::Free => start.unwrap_or(Segment::ALL[if is_even { 0 } else { nth % 6 }]),
        };
        let sketch = draft(rules, &marks, start, end as u8, &mut self.dice);
        current
            .filter(|_| nth < 3 * mendings || self.brief.keeps_habits)
            .map_or(sketch, |current| sketch.with_habits_of(&current))
    }

    fn is_fit(&self, setting: &Setting) -> bool {
        let sketch = &setting.sketch;
        let kept = self.brief.current.filter(|_| self.brief.keeps_habits);
        kept.is_none_or(|current| sketch.with_habits_of(&current) == *sketch)
            && Segment::ALL
                .into_iter()
                .all(|at| self.brief.marks[at].is_none_or(|it| it == sketch.parts[at].target))
            && setting.wishes.flaws(self.rules, sketch) == 0
            && can_pass(setting)
    }

    /// What it costs that there is more to say, or that the team's sketch has changed.
    fn burden(&self, sketch: &ProposedPlan) -> f32 {
        let to_say = |part: &Part| {
            usize::from(part.face_ups != FaceUps::Usual) + part.bands.len().saturating_sub(4)
        };
        let changes = |current: ProposedPlan| {
            let parts =
                Segment::ALL.into_iter().filter(|&at| current.parts[at] != sketch.parts[at]);
            2 * parts.count() + 25 * usize::from(sketch.with_habits_of(&current) != *sketch)
        };
        let words =
            sketch.parts.values().iter().map(to_say).sum::<usize>() + usize::from(sketch.is_graded);
        PLAINNESS * (words + self.brief.current.map_or(0, changes)) as f32
    }

    fn best(
        &mut self,
        field: Vec<Setting>,
        kept: usize,
        deals: usize,
        instinct: Option<&PolicyNet>,
    ) -> Vec<Setting> {
        let mut trial = Trial::new(deals, Bonus::NONE, instinct, &mut self.dice);
        let merit = |it: Setting| (mean(&trial.rewards(&it)) - self.burden(&it.sketch), it);
        let mut field: Vec<(f32, Setting)> = field.into_iter().map(merit).collect();
        field.sort_by(|one, other| other.0.total_cmp(&one.0));
        field.into_iter().take(kept).map(|it| it.1).collect()
    }

    fn climb(
        &mut self,
        mut setting: Setting,
        deals: usize,
        effort: usize,
        instinct: Option<&PolicyNet>,
    ) -> Setting {
        let mut trial = Trial::new(deals, Bonus::NONE, instinct, &mut self.dice);
        let mut rewards = trial.rewards(&setting);
        while trial.effort < effort {
            trial.effort += 1;
            let Some(sketch) = self.varied(&setting) else { continue };
            trial.effort += UPKEEP;
            let other = Setting::new(self.rules, &sketch);
            let margin = self.burden(&sketch) - self.burden(&setting.sketch);
            if let Some(better) =
                self.is_fit(&other).then(|| trial.challenge(&other, &rewards, margin)).flatten()
            {
                (setting, rewards) = (other, better);
            }
        }
        setting
    }

    /// A sketch that differs a little, if the change that was drawn makes sense.
    fn varied(&mut self, setting: &Setting) -> Option<ProposedPlan> {
        let (rules, dice, mut sketch) = (self.rules, &mut self.dice, setting.sketch);
        let has_choice = rules.must_play.is_none_or(|rule| rule == MustPlay::Solar);
        let can_show = rules.dial.allowance(4, Bonus::NONE) > 0;
        match dice.below(24) {
            0 | 1 if has_choice => sketch.lead = Lead::ALL[dice.below(Lead::ALL.len())],
            2 | 3 => sketch.starter = STARTERS[dice.below(STARTERS.len())],
            4 if can_show => sketch.show_from = 1 + dice.below(ProposedPlan::SHOW_FROM.len()) as u8,
            5 | 7 if can_show && !rules.passes => {
                sketch.parts[Segment::ALL[dice.below(6)]].face_ups = FaceUps::ALL[dice.below(3)];
            }
            6 if setting.demands().hour.is_none() => sketch.is_graded ^= true,
            _ => {
                // Two changes at once get past most of the ridges that one cannot.
                let wishes =
                    (0..=dice.below(3) / 2).fold(setting.wishes, |it, _| changed(rules, it, dice));
                (wishes.flaws(rules, &sketch) == 0).then_some(())?;
                sketch = wishes.worded(rules, &sketch);
            }
        }
        (sketch != setting.sketch).then_some(sketch)
    }
}

//! Judges a move by what its player knew, and an attempt by its moves.

use serde::{Deserialize, Serialize};

use super::belief::{Belief, ByStyle, PRACTISED};
use super::decision::Decision;
use super::levels::hint_search;
use super::planner::{Objection, objection};
use super::reasons::{Reason, percent};
use super::search::{Trial, try_out};
use super::story::waiters;
use crate::bots::Knowledge;
use crate::bots::odds::Dice;
use crate::engine::{BySeat, Chance, Level, PlayerKind, Seat};
use crate::games::take_time::{Action, TakeTime, View};

/// The deals on which a move is compared with the best. They are fresh ones, since the search
/// picks whichever move was luckiest in its own.
const DEALS: usize = 500;
/// A mistake gives away at least these points, and this many standard errors.
const MISTAKE: (f32, f32) = (10.0, 3.0);
/// Under these odds any move is as good as the best, which would reward an earlier blunder.
const HOPELESS: u8 = 10;
/// An attempt whose odds never reach these has not failed by bad luck.
const LONG_ODDS: u8 = 20;
/// A fall of these points that no move caused is worth a word.
const LUCK: u8 = 15;

/// A move, with all that its player knew and nothing else.
#[derive(Serialize, Deserialize)]
pub struct Case {
    pub knows: Knowledge<TakeTime>,
    pub action: Action,
    /// Who sat where, which everyone at a table can see.
    pub kinds: BySeat<PlayerKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub seat: Seat,
    pub action: Action,
    /// The chance of passing after it, in percent.
    pub odds: u8,
    pub reason: Reason,
    /// The best move and its odds. It is this one unless another was clearly better.
    pub best: (Action, u8),
    /// It is just what the plan's words say, and so is no mistake, whatever was better.
    pub is_by_plan: bool,
    pub is_mistake: bool,
    /// In percent. `None` where there was no choice.
    pub accuracy: Option<u8>,
}

impl Case {
    /// `None` if the action plays no card, or is not allowed.
    pub fn judge(&self) -> Option<Judgement> {
        let Self { knows, action, .. } = self;
        knows.view.allows(*action).ok()?;
        let (decision, dice) =
            (&Decision::new(&knows.view, knows.seat), &mut Dice::new(&mut Chance::new(0.into())));
        let found = hint_search(knows, decision);
        let hinted = decision.sent().unwrap_or(found[0].made);
        let is_hinted = decision.action(hinted) == *action;
        let made = if is_hinted { hinted } else { decision.made(*action)? };
        let belief = &mut Belief::new(decision, self.priors(), waiters(knows), dice);

        let planned = found.iter().find(|it| it.keeps_plan && !decision.keeps_plan(made));
        let rivals = [hinted].into_iter().chain(planned.map(|trial| trial.made));
        let mut trials: Vec<Trial> =
            [made].into_iter().chain(rivals).map(|it| Trial::new(decision, it)).collect();
        trials.dedup_by_key(|trial| trial.made);
        try_out(decision, &mut trials, DEALS, belief, dice);

        let rated = |it: &Trial| (decision.action(it.made), percent(decision, it.share()));
        // The better move is the one that a hint would have given, if the fresh deals bear that out.
        let (own, best) = (&trials[0], trials.iter().find(|trial| trial.made == hinted)?);
        let (odds, gap) = (rated(own).1, f32::from(rated(best).1.saturating_sub(rated(own).1)));
        let differences =
            own.passed.iter().zip(&best.passed).filter(|(one, other)| one != other).count();
        let error = 100.0 * (differences as f32).sqrt() / DEALS as f32;
        let loss = if gap > 2.0 * error { gap } else { 0.0 };
        let rival = planned.and(trials.last()).map(rated);
        let is_by_plan = self.has_plan() && decision.action(decision.by_words()) == *action;
        Some(Judgement {
            seat: knows.seat,
            action: *action,
            odds,
            reason: Reason {
                odds: Some(odds),
                rival,
                leaves_plan: rival.is_some(),
                ..Reason::of(decision, made)
            },
            best: rated(if loss > 0.0 { best } else { own }),
            is_by_plan,
            is_mistake: !is_by_plan && gap >= MISTAKE.0 && gap >= MISTAKE.1 * error,
            accuracy: (found.len() > 1 || trials.len() > 1).then(|| accuracy(loss)),
        })
    }

    /// A table of people is shown none.
    fn has_plan(&self) -> bool {
        self.knows.view.plan.is_in_force()
            && self.kinds.values().iter().any(|&kind| kind != PlayerKind::Person)
    }

    fn priors(&self) -> [ByStyle; 4] {
        std::array::from_fn(|seat| match self.kinds.values().get(seat) {
            Some(PlayerKind::Person) if self.has_plan() => [0.75, 0.17, 0.08],
            Some(PlayerKind::Person) => [0.1, 0.1, 0.8],
            Some(PlayerKind::Bot(Level::Easy)) => [1.0, 0.0, 0.0],
            Some(PlayerKind::Bot(_)) | None => PRACTISED,
        })
    }
}

/// For a move that gave away so many points. The curve is the one that Lichess publishes.
fn accuracy(loss: f32) -> u8 {
    (103.17 * libm::expf(-0.04354 * loss) - 3.17).round().clamp(0.0, 100.0) as u8
}

/// Why an attempt failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It could not pass, however well it was followed.
    Plan,
    /// So many moves were mistakes.
    Moves(usize),
    /// No seat ever had better odds than these, from the first card on.
    LongOdds(u8),
    Cards,
}

/// The judgements of an attempt's moves so far, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review(pub Vec<Judgement>);

impl Review {
    /// The mean over a seat's choices, in percent. Hopeless ones count only if it had no others.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        let choices = || self.0.iter().filter(|it| it.seat == seat && it.accuracy.is_some());
        let had_hope = choices().any(|it| it.best.1 >= HOPELESS);
        let counted = choices().filter(|it| it.best.1 >= HOPELESS || !had_hope);
        let own: Vec<u32> = counted.filter_map(|it| it.accuracy.map(u32::from)).collect();
        (own.iter().sum::<u32>() + own.len() as u32 / 2)
            .checked_div(own.len() as u32)
            .map(|mean| mean as u8)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&index| self.0[index].is_mistake)
    }

    /// Why the attempt that came to `end` failed. A table of people has no plan but its own marks,
    /// where one with bots `has_plan`.
    pub fn cause(&self, end: &View, has_plan: bool) -> Cause {
        let is_hopeless =
            |objection: Objection| has_plan || matches!(objection, Objection::Breaks(_));
        let best_odds = self.0.iter().map(|judgement| judgement.best.1).max().unwrap_or_default();
        match self.mistakes().count() {
            _ if objection(end).is_some_and(is_hopeless) => Cause::Plan,
            0 if best_odds < LONG_ODDS => Cause::LongOdds(best_odds),
            0 => Cause::Cards,
            count => Cause::Moves(count),
        }
    }

    /// The odds before and after, if those of even the best move were far lower at this turn than
    /// they had been. The mover then knew of cards that the seat before could not see.
    pub fn bad_luck(&self, index: usize) -> Option<(u8, u8)> {
        let (now, earlier) = (self.0.get(index)?.best.1, &self.0[..index]);
        // A poor move that lay face down is no luck when it comes to light.
        let mistakes = earlier
            .iter()
            .filter(|it| f32::from(it.best.1 - it.odds) >= MISTAKE.0)
            .map(|it| it.odds);
        let before = earlier.last()?.odds;
        (mistakes.fold(before, u8::min) >= now + LUCK).then_some((before, now))
    }
}

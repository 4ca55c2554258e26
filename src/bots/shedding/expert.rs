//! What the expert's networks are told. Each reading is scaled to lie near 0 to 1.

use super::memory::Memory;
use super::moves::{answer, false_cards};
use super::outlook::{outlook, usefulness};
use crate::bots::brain::net::{Detail, Situation, readings};
use crate::bots::brain::{CallOrBelieve, Choice, Question, nearness};
use crate::bots::reputation::{Reputation, at_least, confidence};
use crate::engine::{Seat, take_one};
use crate::games::shedding::{Action, Card, Claim, Laid, View};

pub fn question(view: &View, memory: &Memory) -> Question<Action> {
    let reader = Reader { view, memory, seat: memory.seat, table: memory.table() };
    match view.doubtful() {
        // If it is true the round is lost anyway.
        Some(play) if view.is_last(play) => Question::Plain(answer(true)),
        Some(play) => Question::CallOrBelieve(Box::new(CallOrBelieve {
            situation: reader.situation(),
            evidence: reader.evidence(play),
            stakes: reader.stakes(),
            is_disproved: f32::from(play.count) > memory.at_large(view, play.claim),
            answers: [false, true].map(answer),
        })),
        None => reader.turn(),
    }
}

struct Reader<'a> {
    view: &'a View,
    memory: &'a Memory,
    seat: Seat,
    table: Reputation,
}

impl Reader<'_> {
    fn others(&self) -> impl Iterator<Item = Seat> {
        self.seat.lap(self.view.players()).filter(|&seat| seat != self.seat)
    }

    fn leader(&self) -> Seat {
        self.others().min_by_key(|&seat| self.view.counts[seat]).unwrap_or(self.seat)
    }

    fn stakes(&self) -> f32 {
        f32::from(self.view.pile_size().min(30)) / 10.0
    }

    fn situation(&self) -> Situation {
        let Self { view, memory, seat, table } = *self;
        let players = view.players();
        let (fewest, held) = (f32::from(view.counts[self.leader()]), view.hand.len() as f32);
        let elsewhere: f32 = self.others().map(|it| f32::from(view.counts[it])).sum();
        let others = Reputation::readings_of_others(&memory.reputations, seat);
        let race = [
            nearness(fewest),
            fewest / 13.0,
            elsewhere / f32::from(players - 1) / 13.0,
            nearness(view.counts[seat.left(players)]),
            nearness(view.counts[seat.right(players)]),
            (fewest - held) / (fewest + held),
            f32::from(players) / 4.0 - 1.0,
        ];
        let turn = [
            self.stakes(),
            f32::from(view.passes) / f32::from(players - 1),
            view.terms.claim.map_or(0.0, |claim| view.fitting(claim).count() as f32 / 3.0),
            view.terms.may_pass.into(),
            view.doubtful().is_some().into(),
        ];
        let habits = [
            2.0 * table.lie_rate_with(2) - 0.7,
            confidence(table.verdicts()),
            table.cards_a_play() / 2.0 - 1.0,
            table.big_play_rate(),
            2.0 * table.pass_rate(),
            2.0 * memory.reputations[seat].lie_rate() - 0.7,
        ];
        readings(&[&[1.0], &outlook(view, seat, &view.hand), &race, &turn, &others, &habits])
    }

    /// The cards of `claim` that `seat` was seen to take, and those that it took on others' word.
    fn held(&self, seat: Seat, claim: Claim) -> (f32, f32) {
        let (hand, at_large) = (&self.memory.hands[seat], self.memory.at_large(self.view, claim));
        (hand.seen[claim].min(at_large), hand.said[claim].min(at_large))
    }

    /// The chance that `seat`, with so many `cards`, has at least `wanted` of `claim`.
    fn holds(&self, seat: Seat, cards: u8, claim: Claim, wanted: i32) -> f32 {
        let traced: f32 = self.others().map(|it| self.held(it, claim).0).sum();
        let loose = (self.memory.at_large(self.view, claim) - traced).max(0.0).round() as i32;
        let all: u8 = self.others().map(|it| self.view.counts[it]).sum();
        let share = f32::from(cards) / f32::from((all + self.view.pile_size() / 2).max(cards));
        at_least(wanted - self.held(seat, claim).0.round() as i32, loose, share)
    }

    fn evidence(&self, &Laid { by, claim, count, .. }: &Laid) -> Detail {
        let Self { view, memory, .. } = *self;
        let (size, at_large) = (f32::from(count), memory.at_large(view, claim));
        let (seen, said) = self.held(by, claim);
        let rest = || self.others().filter(|&it| it != by).map(|it| self.held(it, claim));
        let (seen_elsewhere, said_elsewhere) =
            rest().fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
        let (said_here, said_gone) = (memory.pile.said[claim], memory.gone.said[claim]);
        let room = at_large - seen_elsewhere - size;
        let holds = |wanted: u8| self.holds(by, view.counts[by] + count, claim, wanted.into());
        let cards = [
            size / 4.0,
            (at_large - size).clamp(-1.0, 6.0) / 3.0,
            (at_large == size).into(),
            (at_large < size).into(),
            room.clamp(-1.0, 1.0),
            (room - said_elsewhere - said_here - said_gone).clamp(-3.0, 3.0) / 2.0,
            (seen - size).clamp(-2.0, 2.0) / 2.0,
            (seen + said - size).clamp(-2.0, 2.0) / 2.0,
            seen.min(1.0),
            said.min(1.0),
            said_elsewhere / 3.0,
            said_here.min(9.0) / 3.0,
            said_gone.min(9.0) / 3.0,
            holds(1),
            holds(count),
            holds(count + 1),
            f32::from(memory.spent[by] >> claim.number() & 1),
            view.fitting(claim).count() as f32 / 3.0,
        ];
        let own = memory.reputations[by];
        let player = [
            (view.pile.len() == 1).into(),
            nearness(view.counts[by]),
            f32::from(view.counts[by]) / 13.0,
            (by == self.leader()).into(),
            (by.left(view.players()) == self.seat).into(),
            (by.right(view.players()) == self.seat).into(),
            2.0 * own.lie_rate() - 0.7,
            2.0 * own.lie_rate_with(count) - 0.7,
            2.0 * self.table.lie_rate_with(count) - 0.7,
            confidence(own.verdicts()),
            own.cards_a_play() / 2.0 - 1.0,
            own.big_play_rate(),
            2.0 * own.pass_rate(),
            2.0 * own.call_rate(),
        ];
        readings(&[&sizes(count.into()), &cards, &player])
    }

    fn turn(&self) -> Question<Action> {
        let view = self.view;
        let mut choices = Vec::new();
        for claim in self.claims() {
            let mut spare = false_cards(view, claim);
            spare.sort_by_key(|&card| usefulness(view, self.seat, card));
            // The hand is sorted, so its specials are the last to go.
            let truth: Vec<Card> = view.fitting(claim).collect();
            let plain = truth.iter().filter(|card| !card.is_special()).count();
            let mut trues = vec![0, 1, plain, truth.len().saturating_sub(1), truth.len()];
            trues.retain(|&count| count <= truth.len());
            trues.sort_unstable();
            trues.dedup();
            for true_count in trues {
                let pads = true_count == 0 || true_count >= plain;
                let most = if pads { spare.len().min(view.terms.most.into()) } else { 0 };
                let is_worth_trying =
                    |lies: &usize| [0, 1, 2, 3, 4, 6].contains(lies) || lies + 2 >= most;
                for lies in (0..=most).filter(is_worth_trying) {
                    let cards = [&truth[..true_count], &spare[..lies]].concat();
                    let action = Action::Play { cards: cards.clone(), claim };
                    if view.allows(&action).is_err() {
                        continue;
                    } else if lies == 0 && true_count == view.hand.len() {
                        return Question::Plain(action);
                    }
                    let prior = 0.5 * true_count as f32 - 0.7 * lies.min(6) as f32;
                    let detail = self.play(&cards, claim, lies);
                    choices.push(Choice { action, detail, prior, is_lie: lies > 0 });
                }
            }
        }
        for (action, flags) in [(Action::Pass, [1.0, 0.0]), (Action::Discard, [0.0, 1.0])] {
            if view.allows(&action).is_ok() {
                let detail = readings(&[&flags, &outlook(view, self.seat, &view.hand)]);
                choices.push(Choice { action, detail, prior: 0.0, is_lie: false });
            }
        }
        Question::Turn(Box::new(self.situation()), choices)
    }

    /// The claims worth trying: one for each mix of cards in the hand and cards at large.
    fn claims(&self) -> Vec<Claim> {
        let Self { view, memory, .. } = *self;
        if let Some(claim) = view.terms.claim {
            return vec![claim];
        }
        let kind = |claim: Claim| {
            let at_large = memory.at_large(view, claim) - memory.gone.said[claim];
            (view.fitting(claim).count(), at_large < 1.0)
        };
        let mut claims: Vec<Claim> = Claim::all(view.terms.claims).collect();
        // Among equals, the claim that helps the leader least.
        claims.sort_by_cached_key(|&it| (kind(it), self.held(self.leader(), it).0.round() as u8));
        claims.dedup_by_key(|claim| kind(*claim));
        claims
    }

    fn play(&self, cards: &[Card], claim: Claim, lies: usize) -> Detail {
        let Self { view, memory, seat, table } = *self;
        let mut rest = view.hand.clone();
        for &card in cards {
            take_one(&mut rest, card);
        }
        rest.sort_unstable();
        let (size, lie) = (cards.len() as f32, f32::from(lies > 0));
        let too_many = i32::from(view.copies) + 1 - cards.len() as i32;
        let misses = self.others().map(|it| 1.0 - self.holds(it, view.counts[it], claim, too_many));
        let disproof = 1.0 - misses.product::<f32>();
        let (at_large, stakes) = (memory.at_large(view, claim), self.stakes() + size / 10.0);
        let said = memory.pile.said[claim] + memory.pile.seen[claim] + memory.gone.said[claim];
        let can_follow = |other: Seat| self.holds(other, view.counts[other], claim, 1);
        let play = [
            (size - lies as f32) / 3.0,
            lies.min(9) as f32 / 3.0,
            lie,
            size / view.hand.len() as f32,
            rest.is_empty().into(),
            rest.iter().filter(|card| card.fits(claim)).count() as f32 / 2.0,
            (view.pile.is_empty()).into(),
        ];
        let risk = [
            disproof,
            lie * disproof,
            lie * stakes,
            2.0 * lie * table.call_rate(),
            2.0 * lie * stakes * table.call_rate(),
            2.0 * (1.0 - lie) * stakes * table.call_rate(),
            at_large / 4.0,
            said.min(9.0) / 4.0,
            (said + size - f32::from(view.copies)).clamp(-2.0, 2.0) / 2.0,
            can_follow(seat.left(view.players())),
            can_follow(self.leader()),
        ];
        readings(&[&[0.0; 2], &outlook(view, seat, &rest), &sizes(cards.len()), &play, &risk])
    }
}

fn sizes(count: usize) -> [f32; 5] {
    [1, 2, 3, 4, 5].map(|size| (count.min(5) == size).into())
}

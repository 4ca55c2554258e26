//! What the expert's networks are told. Each reading is scaled to lie near 0 to 1.

use super::memory::Memory;
use super::normal::Bot;
use super::plays::{Choices, Play, plays, routine};
use crate::bots::Knowledge;
use crate::bots::brain::net::{Detail, Situation, readings};
use crate::bots::brain::{CallOrBelieve, Choice, Question, nearness};
use crate::bots::reputation::{Reputation, at_least, confidence};
use crate::engine::{Answer, Seat, take_one};
use crate::games::time_bluff::{
    Action, Card, Claim, Cover, Direction, Hour, Partner, Phase, PileId, TimeBluff, View,
};

/// How many of the plays that `normal` likes best are weighed.
const SHORTLIST: usize = 24;

pub fn question(knows: &Knowledge<TimeBluff>) -> Question<Action> {
    let (view, seat, memory) = (&knows.view, knows.seat, &Memory::of(knows));
    let mut known = view.hand.clone();
    known.extend(view.piles.iter().flat_map(|pile| &pile.known));
    let table = Reputation::of_others(&memory.reputations, seat);
    let reader = Reader { bot: Bot::new(knows, memory), view, memory, seat, known, table };
    let choices = match view.phase {
        Phase::Turn(_) if view.is_stuck() => return Question::Plain(Action::Draw),
        Phase::Turn(_) => reader.plays(),
        Phase::Filling(claim, _) => reader.fills(claim.pile),
        Phase::Steering(..) => Direction::BOTH.map(|way| reader.steer(way)).into(),
        Phase::Window(claim, _) => {
            return Question::CallOrBelieve(Box::new(CallOrBelieve {
                situation: reader.situation(),
                evidence: reader.evidence(claim),
                stakes: reader.stakes(claim.pile),
                is_disproved: view.true_cards_beyond(claim, &reader.known) == 0,
                answers: [Answer::Believe, Answer::Challenge].map(Action::Answer),
            }));
        }
        _ => return Question::Plain(routine(view, &reader.bot.choices(&view.hand))),
    };
    Question::Turn(Box::new(reader.situation()), choices)
}

struct Reader<'a> {
    bot: Bot<'a>,
    view: &'a View,
    memory: &'a Memory,
    seat: Seat,
    /// The hand, and what is known of the piles.
    known: Vec<Card>,
    table: Reputation,
}

fn count(cards: &[Card], wanted: Card) -> f32 {
    cards.iter().filter(|&&card| card == wanted).count() as f32
}

fn points(cards: &[Card]) -> f32 {
    f32::from(cards.iter().map(|card| card.points()).sum::<u16>()) / 15.0
}

impl Reader<'_> {
    fn others(&self) -> impl Iterator<Item = Seat> {
        self.seat.lap(self.view.players()).filter(|&seat| seat != self.seat)
    }

    fn stakes(&self, pile: PileId) -> f32 {
        f32::from(self.view.pile(pile).size) / 10.0
    }

    /// Readings of `hand`, if the piles want these hours.
    fn hand(&self, hand: &[Card], wanted: [Option<Hour>; 3]) -> [f32; 11] {
        let can_follow = |hour: &Hour| hand.contains(&Card::Clock(*hour));
        let partners = || Partner::ALL.into_iter().filter(|&it| hand.contains(&Card::Partner(it)));
        [
            hand.len() as f32 / 8.0,
            (hand.len() == 1).into(),
            (hand.len() == 2).into(),
            (hand.len() == 3).into(),
            points(hand),
            count(hand, Card::Wild),
            count(hand, Card::Vortex),
            count(hand, Card::Cuckoo) + partners().count() as f32,
            partners().filter(|partner| can_follow(&partner.hour())).count() as f32,
            wanted.into_iter().flatten().filter(can_follow).count() as f32 / 2.0,
            Hour::ALL.into_iter().filter(can_follow).count() as f32 / 6.0,
        ]
    }

    fn wanted(&self) -> [Option<Hour>; 3] {
        PileId::ALL.map(|pile| self.view.pile(pile).wants())
    }

    fn situation(&self) -> Situation {
        let Self { view, memory, seat, table, .. } = *self;
        let players = view.players();
        let counts = || self.others().map(|it| view.counts[it]);
        let fewest = counts().min().unwrap_or(0);
        let others = Reputation::readings_of_others(&memory.reputations, seat);
        let race = [
            f32::from(fewest) / 6.0,
            (fewest <= 2).into(),
            (fewest <= 3).into(),
            counts().filter(|&cards| cards <= 2).count() as f32 / 2.0,
            counts().map(f32::from).sum::<f32>() / f32::from(players - 1) / 8.0,
            nearness(view.counts[seat.left(players)]),
            nearness(view.counts[seat.right(players)]),
            f32::from(view.draw_pile) / 24.0,
            nearness(view.draw_pile),
            f32::from(view.vortexes_out) / 3.0,
            f32::from(players) / 4.0 - 1.0,
            PileId::ALL.map(|pile| self.stakes(pile)).iter().sum::<f32>() / 2.0,
            view.doubtful().is_some().into(),
            matches!(view.phase, Phase::Turn(_)).into(),
        ];
        let habits =
            [confidence(table.verdicts()), 2.0 * memory.reputations[seat].lie_rate() - 0.7];
        readings(&[&[1.0], &self.hand(&view.hand, self.wanted()), &race, &others, &habits])
    }

    /// The chance that `seat`, with so many `cards`, has one that is wanted.
    fn holds(&self, seat: Seat, cards: u8, wanted: &[Card]) -> f32 {
        let is_wanted = |card: Card| wanted.contains(&card);
        if self.memory.held(seat, is_wanted) > 0.0 {
            return 0.95;
        }
        let gone =
            |card: Card| if card == Card::Vortex { self.view.vortexes_out.into() } else { 0.0 };
        let unseen =
            wanted.iter().map(|&it| it.copies() as f32 - count(&self.known, it) - gone(it));
        let traced: f32 = self.others().map(|it| self.memory.held(it, is_wanted)).sum();
        let pool = 59.0 - self.known.len() as f32;
        let untraced = (f32::from(cards) - self.memory.taken[seat].len() as f32).max(1.0);
        at_least(1, (unseen.sum::<f32>() - traced).max(0.0) as i32, untraced / pool.max(1.0))
    }

    fn evidence(&self, claim: Claim) -> Detail {
        let Self { view, memory, .. } = *self;
        let (by, pile, left) = (claim.player, view.pile(claim.pile), view.counts[claim.player]);
        let holds = |wanted: &[Card]| self.holds(by, left + 1, wanted);
        let elsewhere = PileId::ALL.into_iter().filter(|&it| it != claim.pile);
        let sizes = elsewhere.clone().map(|it| self.stakes(it));
        let alternatives: Vec<Card> =
            elsewhere.filter_map(|it| view.pile(it).wants()).map(Card::Clock).collect();
        let cards = [
            memory.had_the_clock.into(),
            holds(&[Card::Clock(claim.hour)]),
            if claim.bans_jokers { 0.0 } else { holds(&[Card::Wild, Card::Vortex]) },
            holds(&alternatives),
            holds(&[Card::Cuckoo]),
            claim.bans_jokers.into(),
            view.true_cards_beyond(claim, &self.known) as f32 / 6.0,
            count(&self.known, Card::Clock(claim.hour)) / 3.0,
            (pile.top == Some(Card::Wild)).into(),
            pile.partner.is_some().into(),
            self.stakes(claim.pile) - sizes.fold(f32::MAX, f32::min),
            points(&pile.known),
            count(&pile.known, Card::Wild),
            (usize::from(pile.size) - pile.known.len()) as f32 / 4.0,
        ];
        let own = memory.reputations[by];
        let behind = by.lap(view.players()).take_while(|&it| it != self.seat).count() as f32;
        let player = [
            f32::from(left) / 8.0,
            (left == 0).into(),
            (left == 2).into(),
            (left == 3).into(),
            self.others().all(|it| view.counts[it] >= left).into(),
            behind / 2.0,
            (f32::from(view.players()) - 2.0 - behind) / 2.0,
            2.0 * own.lie_rate() - 0.7,
            confidence(own.verdicts()),
            2.0 * own.call_rate(),
        ];
        readings(&[&cards, &player])
    }

    fn plays(&self) -> Vec<Choice<Action>> {
        let mut scored: Vec<(i32, Play)> =
            plays(self.view).into_iter().map(|play| (self.bot.score(&play), play)).collect();
        scored.sort_by_key(|(score, _)| -score);
        scored.truncate(SHORTLIST);
        let top = scored.first().map_or(0, |best| best.0);
        let mut choices = Vec::new();
        for (score, play) in scored {
            let is_lie = !play.is_true() && !play.claim.is_safe;
            let (lie, stakes) = (f32::from(is_lie), self.stakes(play.claim.pile) + 0.2);
            let exposure = 2.0 * self.table.call_rate();
            let hidden = [
                lie,
                lie * stakes,
                lie * exposure,
                lie * stakes * exposure,
                (1.0 - lie) * stakes * exposure,
                stakes,
                count(&self.known, Card::Clock(play.claim.hour)) / 3.0,
                play.claim.bans_jokers.into(),
                (play.hidden == Card::Wild).into(),
                (play.hidden == Card::Vortex).into(),
                matches!(play.hidden, Card::Cuckoo | Card::Partner(_)).into(),
                lie * f32::from(play.rest.is_empty()),
            ];
            for cover in self.covers(play.cover, &play.rest) {
                choices.push(Choice {
                    action: Action::Play { pile: play.claim.pile, hidden: play.hidden, cover },
                    detail: readings(&[&self.laid(play.claim.pile, cover, &play.rest), &hidden]),
                    prior: (score - top).max(-100) as f32 / 20.0,
                    is_lie,
                });
            }
        }
        choices
    }

    fn fills(&self, pile: PileId) -> Vec<Choice<Action>> {
        let mut cards: Vec<_> =
            self.view.hand.iter().copied().filter(|it| it.stands_alone()).collect();
        cards.dedup();
        let mut choices = Vec::new();
        for card in cards.into_iter().map(Some).chain([None]) {
            let rest = self.view.rest(None, card).unwrap_or_default();
            choices.extend(self.covers(card, &rest).into_iter().map(|cover| Choice {
                action: Action::Fill(cover),
                detail: readings(&[&self.laid(pile, cover, &rest)]),
                prior: 0.0,
                is_lie: false,
            }));
        }
        choices
    }

    fn steer(&self, way: Direction) -> Choice<Action> {
        let laid = self.laid(PileId::ALL[0], Some(Cover::Vortex(way)), &self.view.hand);
        let prior = f32::from(way == self.bot.direction());
        Choice { action: Action::Steer(way), detail: readings(&[&laid]), prior, is_lie: false }
    }

    /// The ways to lay `card`: a Vortex goes either way, and the rest is as `normal` has it.
    fn covers(&self, card: Option<Card>, rest: &[Card]) -> Vec<Option<Cover>> {
        let cover = |direction| Choices { direction, ..self.bot.choices(rest) }.cover(card?);
        let mut covers = Direction::BOTH.map(cover).to_vec();
        covers.dedup();
        covers
    }

    /// Readings of the table once `cover` lies on `pile`, and the hand is down to `rest`.
    fn laid(&self, pile: PileId, cover: Option<Cover>, rest: &[Card]) -> [f32; 28] {
        let Self { view, seat, .. } = *self;
        let (players, mut rest, mut wanted) = (view.players(), rest.to_vec(), self.wanted());
        wanted[pile.index()] = match cover {
            Some(Cover::Clock(hour) | Cover::Wild(hour)) => Some(hour.next()),
            Some(Cover::Partner(partner, gift)) => {
                gift.and_then(|gift| take_one(&mut rest, gift.card));
                Some(partner.hour().next())
            }
            Some(Cover::Vortex(_)) | None => None,
        };
        let is = |card: Card| f32::from(cover.map(Cover::card) == Some(card));
        let kind = [cover.is_none().into(), is(Card::Wild), is(Card::Vortex)];
        let partners = Partner::ALL.map(|partner| is(Card::Partner(partner)));
        if let Some(Cover::Vortex(way)) = cover {
            let (giver, receiver) = (way.giver(seat, players), way.receiver(seat, players));
            let swap = [
                f32::from(view.counts[giver]) / 6.0,
                nearness(view.counts[giver]),
                nearness(rest.len() as f32),
                points(&rest),
                f32::from(receiver == seat.left(players)),
                nearness(view.counts[way.giver(seat.left(players), players)]),
            ];
            return readings(&[&kind, &partners, &[0.0; 15], &swap]);
        }
        let (next, offered) = (seat.left(players), wanted[pile.index()].map(Card::Clock));
        let after = [
            rest.is_empty().into(),
            offered.map_or(0.0, |card| count(&rest, card).min(1.0)),
            offered.map_or(0.0, |card| count(&self.known, card) / 3.0),
            offered.map_or(0.0, |card| self.holds(next, view.counts[next], &[card])),
        ];
        readings(&[&kind, &partners, &self.hand(&rest, wanted), &after])
    }
}

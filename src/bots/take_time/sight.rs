//! What a seat can see of an attempt. Simulated players choose from this alone, as real ones do.

use super::board::{Board, Player, ROW};
use super::outlook::{Outlook, Room};
use super::rules::{Extreme, bit, has, members};
use super::setting::Setting;
use super::shortfall::Readings;
use super::wishes::place_of;
use crate::games::take_time::{Band, Card, FaceUps, MustPlay, Suit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    /// The card's place in the hand.
    pub slot: usize,
    pub at: usize,
    pub shows: bool,
}

pub struct Sight<'a> {
    pub setting: &'a Setting,
    pub board: &'a Board,
    pub player: &'a Player,
    pub hand: &'a [Card],
    pub outlooks: [Outlook; 6],
    /// The segments where the next card leaves a way to fill the other outlines.
    pub onward: u8,
    /// Where a card of each suit goes if it is passed face down.
    pub destinations: Option<[usize; 2]>,
    /// By place in the hand: the segments to choose from.
    choices: [u8; ROW],
}

/// What a card would do in a segment.
#[derive(Clone, Copy)]
pub struct Fit {
    /// How far it is above what the segment wants. All of it, if the segment wants no more.
    pub miss: i32,
    /// The segment's measure and total, if its other outlines are filled as the sketch has them.
    pub measure: i32,
    pub total: i32,
    /// By how many pips it would seem to break the order or a symbol about totals.
    pub harm: i32,
    /// How far it would leave the segment from what the others take it for, if it were hidden.
    pub surprise: i32,
}

/// How a card stands to a symbol that wants the highest or the lowest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// It is of the wrong suit, or the seat knows of a better one that lies elsewhere.
    Beaten,
    /// The segment has one that is as good, as far as the seat can tell.
    Served,
    /// It is the best that the seat knows of, and so far from the end of the deck.
    Best(u8),
}

impl<'a> Sight<'a> {
    #[inline]
    pub fn new(setting: &'a Setting, board: &'a Board, player: &'a Player) -> Self {
        let destinations = || [Suit::Solar, Suit::Lunar].map(|it| board.destination(setting, it));
        let mut sight = Self {
            setting,
            board,
            player,
            hand: player.hand(board.reserve()),
            outlooks: Outlook::all(setting, board, player),
            onward: setting.route.onward(&setting.rules, board.progress(setting)),
            destinations: setting.rules.passes.then(destinations),
            choices: [0; ROW],
        };
        sight.narrow(board.allowance == 0);
        sight
    }

    /// For a seat that places a card which it has been passed face up.
    pub fn directing(mut self) -> Self {
        self.destinations = None;
        self.narrow(false);
        self
    }

    /// Each card and segment that breaks no symbol for certain, or, if every move does, all that
    /// are legal. The first card is one that the sketch starts with, if the hand has one.
    #[inline]
    pub fn choices(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.hand.len()).flat_map(|slot| members(self.choices[slot]).map(move |at| (slot, at)))
    }

    fn narrow(&mut self, is_sent: bool) {
        let Self { setting, board, player, hand, .. } = *self;
        let open = board.open(setting);
        let wanted = board.wanted(setting) & open;
        let starts = board.down == 0 && self.can_start();
        let mut legal = [0; ROW];
        for (slot, &card) in hand.iter().enumerate() {
            self.choices[slot] = 0;
            if !self.is_playable(slot) || starts && !setting.sketch.starts_with(card) {
                continue;
            }
            let mut fitting = 0;
            for at in 0..6 {
                let certain = board.shown[at] + player.pips[at] + setting.rules.pips(card.value());
                let fits =
                    board.has_room_for(setting, at, card.suit()) & (certain <= setting.rules.cap);
                fitting |= u8::from(fits) << at;
            }
            legal[slot] = match self.destinations.filter(|_| is_sent) {
                Some(destinations) => 1 << destinations[card.suit() as usize],
                None if wanted == 0 => open,
                None => wanted,
            };
            let welcome = setting.demands().welcome[usize::from(card.value())];
            self.choices[slot] = legal[slot] & fitting & welcome;
        }
        if self.choices == [0; ROW] {
            self.choices = legal;
        }
    }

    /// Whether the hand can play a card that the sketch starts with.
    pub fn can_start(&self) -> bool {
        let starts = |slot: usize| self.setting.sketch.starts_with(self.hand[slot]);
        (0..self.hand.len()).any(|slot| starts(slot) && self.is_playable(slot))
    }

    #[inline]
    pub fn is_playable(&self, slot: usize) -> bool {
        let value = self.hand[slot].value();
        match self.setting.rules.must_play {
            None => true,
            Some(MustPlay::Highest) => self.hand.iter().all(|card| card.value() <= value),
            Some(MustPlay::Lowest) => self.hand.iter().all(|card| card.value() >= value),
            Some(MustPlay::Leftmost) => slot == 0,
            Some(MustPlay::Solar) => self.hand.iter().all(|it| it.suit() >= self.hand[slot].suit()),
        }
    }

    /// See [`Fit::miss`].
    #[inline]
    pub fn miss(&self, value: u8, at: usize) -> i32 {
        let (setting, it) = (self.setting, &self.outlooks[at]);
        let (pips, target) =
            (i32::from(setting.rules.pips(value)), i32::from(setting.part(at).target));
        match it.want {
            // A lone high card would shrink.
            None if it.count == 1 => (i32::from(it.pips) + pips - it.total).abs(),
            None => pips,
            Some(_) if setting.rules.compares_differences && it.count > 0 => {
                i32::from(value.abs_diff(it.first)) - target
            }
            Some(want) if it.count == 0 && (it.vacant == 1 || setting.demands().hour.is_some()) => {
                i32::from(value) - i32::from(want)
            }
            Some(_) if it.vacant == 1 => i32::from(it.pips) + pips - target,
            Some(want) => pips - i32::from(setting.rules.pips(want)),
        }
    }

    #[inline]
    pub fn fit(&self, slot: usize, at: usize) -> Fit {
        let (&Self { setting, board, .. }, it) = (self, &self.outlooks[at]);
        let (value, rules) = (self.hand[slot].value(), &setting.rules);
        let (miss, more) = (self.miss(value, at), i32::from(it.vacant.saturating_sub(1)));
        let pips =
            i32::from(if it.count == 0 && more == 0 { value } else { it.pips + rules.pips(value) });
        let guess = board.guess(setting, at);
        let (measure, total, surprise);
        let mut harm = it.symbols.gap(pips + more, pips + 12 * more);
        if rules.compares_differences && it.count > 0 {
            (measure, total) = (i32::from(value.abs_diff(it.first)), pips);
            surprise = measure - i32::from(guess.abs_diff(board.firsts[at]));
            harm += it.order.gap(measure, measure);
        } else if rules.compares_differences {
            (measure, total, surprise) = (it.measure, it.total + 2 * miss, miss);
        } else {
            total = if more == 0 { pips } else { it.total + miss };
            surprise = match it.want {
                Some(_) if it.count == 0 => miss,
                Some(_) => pips - i32::from(board.pips[at] + rules.pips(guess)),
                None => miss,
            };
            (measure, harm) = (total, harm + it.order.gap(pips + more, pips + 12 * more));
        }
        if it.count == 0 && setting.demands().hour.is_some() {
            harm += self.hour_room(at).0.gap(value.into(), value.into());
        }
        if board.left == 1 && !board.draws_at(setting, at) {
            harm = self.last_harm(value, at);
        }
        Fit { miss, measure, total, harm, surprise }
    }

    /// What the hour hand leaves for a segment's first card, and how far off the segments are that
    /// say so.
    pub fn hour_room(&self, at: usize) -> (Room, [usize; 2]) {
        let place = (at + 6 - self.setting.demands().hour.unwrap_or(0)) % 6;
        let [before, after] = [(place, 5, 1), (5 - place, 1, 12)].map(|(steps, way, end)| {
            let mut firsts =
                (1..=steps).map(|step| (self.outlooks[(at + way * step) % 6].first, step));
            firsts.find(|it| it.0 > 0).unwrap_or((end, steps + 1))
        });
        (Room(before.0.into(), after.0.into()), [before.1, after.1])
    }

    /// For the last card there is nothing to foresee, and the whole clock can be read.
    fn last_harm(&self, value: u8, at: usize) -> i32 {
        let rules = &self.setting.rules;
        let mut stand = self.outlooks.map(|it| (it.count, it.pips, it.first));
        let (count, pips, first) = stand[at];
        stand[at] = (count + 1, pips + rules.pips(value), if count == 0 { value } else { first });
        let totals = stand.map(|(count, pips, first)| if count == 1 { first } else { pips });
        let measures = match rules.compares_differences {
            true => stand.map(|(_, pips, first)| pips.abs_diff(2 * first)),
            false => totals,
        };
        let demands = rules.demands(rules.turned(self.board.turns, at));
        Readings { measures, totals, firsts: stand.map(|it| it.2) }.shortfall(
            rules,
            demands,
            demands.start,
        ) as i32
    }

    pub fn claim(&self, slot: usize, extreme: Extreme) -> Claim {
        let (card, &Self { setting, board, player, .. }) = (self.hand[slot], self);
        let known_at = |at: usize| board.face_up[at] | player.hidden[at];
        let held = |at: usize| {
            // A card that another seat hid in the symbol's outline is taken to be the right one.
            let nth = place_of(Extreme { at, ..extreme }, setting.part(at)).unwrap_or(usize::MAX);
            let is_trusted = usize::from(board.counts[at]) > nth && self.outlooks[at].unsure > 0;
            if is_trusted { 0 } else { extreme.best(known_at(at)) }
        };
        let distance = extreme.distance(card.value());
        let outside = (0..6).filter(|&at| at != extreme.at && Some(at) != extreme.partner);
        let mut rivals = outside.fold(player.aside, |all, at| all | known_at(at));
        if extreme.partner.is_none_or(|partner| board.counts[partner] > 0) {
            rivals = self.hand.iter().fold(rivals, |all, &card| all | bit(card));
        }
        if extreme.suit.is_some_and(|suit| suit != card.suit()) || extreme.best(rivals) < distance {
            Claim::Beaten
        } else if held(extreme.at) <= distance {
            Claim::Served
        } else {
            Claim::Best(distance)
        }
    }

    /// The move with the face that the sketch gives it.
    #[inline]
    pub fn faced(&self, slot: usize, at: usize, fit: &Fit) -> Move {
        let Self { setting, board, .. } = *self;
        let is_due = self.is_far_off(at, fit)
|| board.counts[at] == 0 && setting.part(at).face_ups == FaceUps::First
            // The allowance covers every card that anyone can still learn from.
            || board.allowance + 1 >= board.left
            || self.is_diverted(slot, at);
        Move { slot, at, shows: is_due && board.allowance > 0 }
    }

    /// Whether the sketch shows a card for how far off it leaves its segment.
    #[inline]
    pub fn is_far_off(&self, at: usize, fit: &Fit) -> bool {
        fit.surprise.unsigned_abs() >= self.setting.sketch.show_from.into()
            && self.setting.part(at).face_ups != FaceUps::Spared
    }

    /// Whether the card suits the next outline there.
    #[inline]
    pub fn suits(&self, slot: usize, at: usize) -> bool {
        let (value, it) = (self.hand[slot].value(), &self.outlooks[at]);
        let is_in_band = || self.setting.part(at).bands[usize::from(it.count)] == Band::of(value);
        it.vacant > 0 && (self.miss(value, at).abs() <= 1 || is_in_band())
    }

    /// Whether a passed card would get there only if it were shown.
    #[inline]
    pub fn is_diverted(&self, slot: usize, at: usize) -> bool {
        self.destinations.is_some_and(|it| it[self.hand[slot].suit() as usize] != at)
    }

    #[inline]
    pub fn is_onward(&self, at: usize) -> bool {
        has(self.onward, at)
    }
}

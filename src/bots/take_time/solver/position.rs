//! An attempt as the solver plays it. A card is its place in the deck, and a set has a bit for each.

use super::Review;
use crate::bots::take_time::Setting;
use crate::games::take_time::{Card, MustPlay, Placement, Suit};

pub type Cards = u32;

pub const DEALT: u8 = 12;
/// The last two cards of each of two rows.
const RESERVES: Cards = 0b1100_0011_0000;

pub fn each(mut set: Cards) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

pub struct Deal {
    pub setting: Setting,
    pub deck: Vec<Card>,
    pub solars: Cards,
    /// By segment: the cards that the team put there.
    pub homes: [Cards; 6],
}

impl Deal {
    pub fn new(setting: Setting, review: &Review) -> Self {
        let mut deal = Self { setting, deck: review.deck.clone(), solars: 0, homes: [0; 6] };
        deal.solars = deal.those(|card| card.suit() == Suit::Solar);
        let is_at =
            |card: Card, at: usize| review.segment_of(card).is_some_and(|it| it.index() == at);
        deal.homes = std::array::from_fn(|at| deal.those(|card| is_at(card, at)));
        deal
    }

    pub fn those(&self, is_wanted: impl Fn(Card) -> bool) -> Cards {
        (0..Card::COUNT).filter(|&card| is_wanted(self.deck[card])).map(|card| 1 << card).sum()
    }

    pub fn value(&self, card: usize) -> u8 {
        self.deck[card].value()
    }
}

/// All that the rest of an attempt depends on, but for what lies in each segment.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub rows: [Cards; 4],
    /// `None` while anyone may start.
    turn: Option<u8>,
    pub down: u8,
    pub drawn: u8,
    /// Steps clockwise, out of six.
    pub turns: u8,
    /// Each segment's first value or 0, where an hour hand reads those.
    pub firsts: [u8; 6],
}

impl Position {
    pub fn opening(deal: &Deal) -> Self {
        let players = deal.setting.players;
        let size = usize::from(DEALT) / players;
        let row = |seat: usize| if seat < players { ((1 << size) - 1) << (seat * size) } else { 0 };
        Self {
            rows: std::array::from_fn(row),
            turn: None,
            down: 0,
            drawn: 0,
            turns: 0,
            firsts: [0; 6],
        }
    }

    pub fn is_over(&self) -> bool {
        self.rows == [0; 4]
    }

    /// Each seat that may move, with each card that it may play.
    pub fn moves(&self, deal: &Deal) -> impl Iterator<Item = (usize, usize)> {
        let seats = self.turn.map_or(0..deal.setting.players, |it| it.into()..usize::from(it) + 1);
        seats.flat_map(|seat| each(self.playable(deal, seat)).map(move |card| (seat, card)))
    }

    fn playable(&self, deal: &Deal, seat: usize) -> Cards {
        let has_reserves = deal.setting.players == 2 && self.down < 4;
        let hand = self.rows[seat] & if has_reserves { !RESERVES } else { Cards::MAX };
        let values = each(hand).map(|card| deal.value(card));
        let wanted = match deal.setting.must_play {
            None => return hand,
            Some(MustPlay::Leftmost) => return hand & hand.wrapping_neg(),
            Some(MustPlay::Solar) if hand & deal.solars == 0 => return hand,
            Some(MustPlay::Solar) => return hand & deal.solars,
            Some(MustPlay::Highest) => values.max(),
            Some(MustPlay::Lowest) => values.min(),
        };
        each(hand).filter(|&card| Some(deal.value(card)) == wanted).map(|card| 1 << card).sum()
    }

    /// The segments where the rules allow the next card.
    pub fn open(&self, deal: &Deal) -> u8 {
        deal.setting.open(self.turns, self.down)
    }

    /// Those of them where it would not break a symbol about the order of play.
    pub fn fitting(&self, deal: &Deal) -> u8 {
        let due = deal.setting.due.get(usize::from(self.down)).copied().flatten();
        self.open(deal) & due.map_or(u8::MAX, |at| 1 << at)
    }

    pub fn play(mut self, deal: &Deal, seat: usize, card: usize, at: usize) -> Self {
        let setting = &deal.setting;
        self.rows[seat] &= !(1 << card);
        if setting.draws >> at & 1 == 1 && self.drawn < DEALT {
            self.rows[seat] |= 1 << (DEALT + self.drawn);
            self.drawn += 1;
        }
        if setting.hour.is_some() && self.firsts[at] == 0 {
            self.firsts[at] = deal.value(card);
        }
        self.turns = setting.turned(self.turns, at);
        self.down += 1;
        let mut lap = (1..=setting.players).map(|step| (seat + step) % setting.players);
        self.turn = lap.find(|&next| self.rows[next] != 0).map(|next| next as u8);
        self
    }

    /// `None` if `made` is not legal here.
    pub fn after(&self, deal: &Deal, made: &Placement) -> Option<Self> {
        let (seat, at) = (made.seat.index(), made.segment.index());
        let (_, card) = self.moves(deal).find(|it| it.0 == seat && deal.deck[it.1] == made.card)?;
        (self.open(deal) >> at & 1 == 1).then(|| self.play(deal, seat, card, at))
    }
}

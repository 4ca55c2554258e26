//! What a seat can see of an attempt. Simulated players choose from this alone, as real ones do.

use super::setting::{Setting, bit, turned};
use super::sketch::Lead;
use crate::games::take_time::{Card, MustPlay, Suit};

/// The most cards that a seat holds.
pub const ROW: usize = 6;

/// What everyone knows.
#[derive(Clone, Copy, Default)]
pub struct Board {
    pub counts: [u8; 6],
    pub solars: [u8; 6],
    hidden: [u8; 6],
    /// The total that lies face up, and the total that the plan suggests for the rest.
    shown: [u8; 6],
    guessed: [u8; 6],
    firsts: [u8; 6],
    face_up: u32,
    pub down: u8,
    /// The cards that the team holds.
    pub left: u8,
    pub undealt: u8,
    pub allowance: u8,
    /// Steps clockwise, out of six.
    pub turns: u8,
}

impl Board {
    pub fn new(allowance: u8) -> Self {
        Self { left: 12, undealt: 12, allowance, ..Self::default() }
    }

    pub fn draws_at(&self, setting: &Setting, at: usize) -> bool {
        turned(setting.draws, self.turns) >> at & 1 == 1 && self.undealt > 0
    }

    /// How many cards at the end of each row are still in reserve.
    pub fn reserve(&self, setting: &Setting) -> usize {
        if setting.players == 2 && self.down < 4 { 2 } else { 0 }
    }

    pub fn place(&mut self, setting: &Setting, at: usize, suit: Suit, shown: Option<Card>) {
        let value = shown.map_or_else(|| setting.guess(at, self.counts[at]), Card::value);
        if let Some(card) = shown {
            self.shown[at] += setting.pips(value);
            self.face_up |= bit(card);
            self.allowance = self.allowance.saturating_sub(1);
        } else {
            self.guessed[at] += setting.pips(value);
            self.hidden[at] += 1;
        }
        if self.counts[at] == 0 {
            self.firsts[at] = value;
        }
        self.counts[at] += 1;
        self.solars[at] += u8::from(suit == Suit::Solar);
        self.down += 1;
        if self.draws_at(setting, at) {
            self.undealt -= 1;
        } else {
            self.left -= 1;
        }
        self.turns = setting.turned(self.turns, at);
    }

    /// The segments where the rules allow the next card.
    pub fn open(&self, setting: &Setting) -> u8 {
        setting.open(self.turns, self.down)
    }

    /// The segments that can take the next card and still end with the right number, and how
    /// many more cards the team holds than the segments have to get.
    fn wanted(&self, setting: &Setting) -> (u8, u8) {
        let mut counts = self.counts;
        let promised = setting.due.iter().skip(self.down.into()).chain([&setting.last]).flatten();
        let mut needs = promised.map(|&at| counts[at] += 1).count() as u8;
        let (mut needy, mut roomy) = (0, 0);
        for (at, &count) in counts.iter().enumerate() {
            needs += setting.quota[at].saturating_sub(count);
            needy |= u8::from(count < setting.quota[at] || self.draws_at(setting, at)) << at;
            roomy |= u8::from(count < setting.most[at]) << at;
        }
        let slack = self.left.saturating_sub(needs);
        let wanted = match (setting.due.get(usize::from(self.down)), setting.last) {
            (Some(&Some(due)), _) => 1 << due,
            (_, Some(last)) if self.left == 1 => {
                1 << last | needy & turned(setting.draws, self.turns)
            }
            _ if slack == 0 => needy,
            _ => roomy,
        };
        (wanted, slack)
    }

    fn has_room_for(&self, setting: &Setting, at: usize, suit: Suit) -> bool {
        let of_suit = match suit {
            Suit::Solar => self.solars[at],
            Suit::Lunar => self.counts[at] - self.solars[at],
        };
        of_suit < setting.most_of_suit[at][suit as usize]
    }

    /// Where the plan sends a card that is passed face down. All of this is public, so the passer
    /// knows it too, and chooses a card to suit.
    pub fn destination(&self, setting: &Setting, suit: Suit) -> usize {
        let (open, wanted) = (self.open(setting), self.wanted(setting).0);
        let rank = |at: usize| {
            let turn = setting.wish(at, self.counts[at]).map(|wish| match setting.sketch.lead {
                Lead::Closest => 0,
                Lead::High => wish,
                Lead::Low => Card::TOP_VALUE - wish,
                Lead::Ends => (2 * wish).abs_diff(Card::TOP_VALUE + 1),
            });
            let lightness = u8::MAX - self.shown[at] - self.guessed[at];
            (wanted >> at & 1, self.has_room_for(setting, at, suit), turn, lightness)
        };
        (0..6).filter(|at| open >> at & 1 == 1).max_by_key(|&at| rank(at)).unwrap_or(0)
    }
}

/// What one seat alone knows.
#[derive(Clone, Copy)]
pub struct Player {
    row: [Card; ROW],
    held: u8,
    /// Of its own hidden cards in each segment: how many, their total, and what others guess.
    hidden: [u8; 6],
    totals: [u8; 6],
    guessed: [u8; 6],
    /// 0 unless it hid the segment's first card.
    firsts: [u8; 6],
    spent: u32,
}

impl Player {
    /// `row` has one to six cards.
    pub fn new(row: &[Card]) -> Self {
        Self {
            row: std::array::from_fn(|slot| row[slot.min(row.len() - 1)]),
            held: row.len() as u8,
            hidden: [0; 6],
            totals: [0; 6],
            guessed: [0; 6],
            firsts: [0; 6],
            spent: 0,
        }
    }

    pub fn row(&self) -> &[Card] {
        &self.row[..self.held.into()]
    }

    /// Takes a card from the row, for a `board` that does not have it yet.
    pub fn spend(&mut self, setting: &Setting, board: &Board, slot: usize, at: usize, hides: bool) {
        let card = self.row[slot];
        for slot in slot..ROW - 1 {
            self.row[slot] = self.row[slot + 1];
        }
        self.held -= 1;
        self.spent |= bit(card);
        if hides {
            self.hidden[at] += 1;
            self.totals[at] += setting.pips(card.value());
            self.guessed[at] += setting.pips(setting.guess(at, board.counts[at]));
            if board.counts[at] == 0 {
                self.firsts[at] = card.value();
            }
        }
    }

    /// The row without its last `reserve` cards.
    fn hand(&self, reserve: usize) -> &[Card] {
        &self.row()[..self.row().len().saturating_sub(reserve)]
    }

    /// The seat as it would be with `card` alone to play, and `reserve` cards behind that. It
    /// still knows the cards of its own hand.
    pub fn holding(self, card: Card, reserve: usize) -> Self {
        let spent = self.hand(reserve).iter().fold(self.spent, |known, &held| known | bit(held));
        Self { row: [card; ROW], held: 1 + reserve as u8, spent, ..self }
    }

    /// Takes a card into the hand, to the left of the last `reserve` cards.
    pub fn draw(&mut self, card: Card, reserve: usize) {
        let end = usize::from(self.held);
        self.row[end] = card;
        self.row[end.saturating_sub(reserve)..=end].rotate_right(1);
        self.held += 1;
    }
}

/// The board as one seat reads it, with each card that it cannot see taken for its wish.
pub struct Sight<'a> {
    pub setting: &'a Setting,
    pub board: &'a Board,
    pub hand: &'a [Card],
    pub totals: [u8; 6],
    pub firsts: [u8; 6],
    /// How many cards of each segment are guesses, and how many it hid itself.
    pub unsure: [u8; 6],
    pub own: [u8; 6],
    /// Every dealt card whose value it knows.
    pub known: u32,
    /// How many more cards the team holds than the segments have to get.
    pub slack: u8,
    /// By place in the hand: the segments to choose from.
    choices: [u8; ROW],
}

impl<'a> Sight<'a> {
    pub fn new(setting: &'a Setting, board: &'a Board, player: &'a Player) -> Self {
        let hand = player.hand(board.reserve(setting));
        let certain: [u8; 6] = std::array::from_fn(|at| board.shown[at] + player.totals[at]);
        let first = |at: usize| match player.firsts[at] {
            0 => board.firsts[at],
            own => own,
        };
        let mut sight = Self {
            setting,
            board,
            hand,
            totals: std::array::from_fn(|at| certain[at] + board.guessed[at] - player.guessed[at]),
            firsts: std::array::from_fn(first),
            unsure: std::array::from_fn(|at| board.hidden[at] - player.hidden[at]),
            own: player.hidden,
            known: hand.iter().fold(board.face_up | player.spent, |set, &card| set | bit(card)),
            slack: 0,
            choices: [0; ROW],
        };
        sight.narrow(certain);
        sight
    }

    /// The segments for the card at `slot`: those that break no symbol for certain, or, if every
    /// move does, all that are legal.
    pub fn segments_for(&self, slot: usize) -> impl Iterator<Item = usize> + use<> {
        let mut set = self.choices[slot];
        std::iter::from_fn(move || {
            let at = (set != 0).then(|| set.trailing_zeros() as usize)?;
            set &= set - 1;
            Some(at)
        })
    }

    fn narrow(&mut self, certain: [u8; 6]) {
        let (setting, board) = (self.setting, self.board);
        let open = board.open(setting);
        let (wanted, slack) = board.wanted(setting);
        let wanted = wanted & open;
        self.slack = slack;
        for (slot, &card) in self.hand.iter().enumerate() {
            if !self.is_playable(slot) {
                continue;
            }
            let mut fitting = 0;
            for (at, &certain) in certain.iter().enumerate() {
                let fits = board.has_room_for(setting, at, card.suit())
                    & (certain + setting.pips(card.value()) <= setting.cap);
                fitting |= u8::from(fits) << at;
            }
            self.choices[slot] = wanted & fitting & setting.welcome[usize::from(card.value())];
        }
        if self.choices == [0; ROW] {
            let legal = if wanted == 0 { open } else { wanted };
            for slot in 0..self.hand.len() {
                self.choices[slot] = if self.is_playable(slot) { legal } else { 0 };
            }
        }
    }

    pub fn is_playable(&self, slot: usize) -> bool {
        let value = self.hand[slot].value();
        match self.setting.must_play {
            None => true,
            Some(MustPlay::Highest) => self.hand.iter().all(|card| card.value() <= value),
            Some(MustPlay::Lowest) => self.hand.iter().all(|card| card.value() >= value),
            Some(MustPlay::Leftmost) => slot == 0,
            Some(MustPlay::Solar) => self.hand.iter().all(|it| it.suit() >= self.hand[slot].suit()),
        }
    }

    /// What the order compares in a segment.
    pub fn measure(&self, at: usize) -> u8 {
        measure(self.setting, self.totals[at], self.firsts[at])
    }

    /// Whether the allowance covers every card that anyone can still learn from.
    pub fn can_show_all(&self) -> bool {
        self.board.allowance > 0 && self.board.allowance + 1 >= self.board.left
    }
}

/// What the order compares, for a segment with this total and this first card.
pub fn measure(setting: &Setting, total: u8, first: u8) -> u8 {
    if setting.compares_differences { (total - first).abs_diff(first) } else { total }
}

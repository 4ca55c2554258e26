//! What everyone knows of an attempt, and what each seat alone knows.

use super::route::Progress;
use super::rules::{bit, has, members};
use super::setting::Setting;
use crate::games::take_time::{Card, FaceUps, Suit};

/// The most cards that a seat holds.
pub const ROW: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Board {
    pub players: u8,
    pub counts: [u8; 6],
    pub solars: [u8; 6],
    /// The cards that lie face down, and those of them that came when none could be shown.
    pub hidden: [u8; 6],
    pub loose: [u8; 6],
    /// How many cards were down when the latest of them came. A late card fits less well.
    pub lateness: [u8; 6],
    /// With each hidden card taken for what the sketch wanted there.
    pub pips: [u8; 6],
    pub firsts: [u8; 6],
    /// What lies face up: its pips, and the cards.
    pub shown: [u8; 6],
    pub face_up: [u32; 6],
    pub down: u8,
    /// The cards that the team holds.
    pub left: u8,
    pub undealt: u8,
    pub allowance: u8,
    /// Steps clockwise, out of six.
    pub turns: u8,
}

impl Board {
    pub fn new(players: u8, allowance: u8) -> Self {
        Self { players, left: 12, undealt: 12, allowance, ..Self::default() }
    }

    #[inline]
    pub fn draws_at(&self, setting: &Setting, at: usize) -> bool {
        setting.rules.draws_at(self.turns, at) && self.undealt > 0
    }

    /// How many cards at the end of each row are still in reserve.
    #[inline]
    pub fn reserve(&self) -> usize {
        if self.players == 2 && self.down < 4 { 2 } else { 0 }
    }

    /// Whether the sketch would show a card there that is far off.
    #[inline]
    pub fn can_show(&self, setting: &Setting, at: usize) -> bool {
        self.allowance > 0 && setting.part(at).face_ups != FaceUps::Spared
    }

    /// What a card that now goes face down at `at` is taken for.
    #[inline]
    pub fn guess(&self, setting: &Setting, at: usize) -> u8 {
        // A card that has no outline would have been shown if it could, unless it was very low.
        let spare = if self.can_show(setting, at) { 1 } else { 4 };
        setting.want(at, self.counts[at], self.pips[at], self.firsts[at]).unwrap_or(spare)
    }

    pub fn place(&mut self, setting: &Setting, at: usize, suit: Suit, shown: Option<Card>) {
        let value = shown.map_or_else(|| self.guess(setting, at), Card::value);
        if let Some(card) = shown {
            self.shown[at] += setting.rules.pips(value);
            self.face_up[at] |= bit(card);
            self.allowance = self.allowance.saturating_sub(1);
        } else {
            self.hidden[at] += 1;
            self.lateness[at] = self.down;
            self.loose[at] += u8::from(!self.can_show(setting, at));
        }
        if self.counts[at] == 0 {
            self.firsts[at] = value;
        }
        self.pips[at] += setting.rules.pips(value);
        self.counts[at] += 1;
        self.solars[at] += u8::from(suit == Suit::Solar);
        self.down += 1;
        if self.draws_at(setting, at) {
            self.undealt -= 1;
        } else {
            self.left -= 1;
        }
        self.turns = setting.rules.turned(self.turns, at);
    }

    /// The segments where the rules allow the next card.
    #[inline]
    pub fn open(&self, setting: &Setting) -> u8 {
        setting.rules.open(self.turns, self.down)
    }

    #[inline]
    pub fn progress(&self, setting: &Setting) -> Progress {
        let vacant = std::array::from_fn(|at| setting.outlines[at].saturating_sub(self.counts[at]));
        Progress { vacant, turns: self.turns, left: self.left, down: self.down }
    }

    /// The segments that can take the next card and still end with the right number, in the right
    /// order.
    #[inline]
    pub fn wanted(&self, setting: &Setting) -> u8 {
        let (demands, mut counts) = (setting.demands(), self.counts);
        let promised = demands.due.iter().skip(self.down.into()).chain([&demands.last]);
        let mut needs =
            promised.flat_map(|&due| members(due)).map(|at| counts[at] += 1).count() as u8;
        let (mut needy, mut roomy, mut drawing) = (0, 0, 0);
        for (at, &count) in counts.iter().enumerate() {
            let draws = self.draws_at(setting, at);
            needs += if draws { 0 } else { demands.fewest[at].saturating_sub(count) };
            needy |= u8::from(count < demands.fewest[at]) << at;
            roomy |= u8::from(count < demands.most[at]) << at;
            drawing |= u8::from(draws && count < demands.most[at]) << at;
        }
        match demands.due.get(usize::from(self.down)) {
            Some(&due) if due != 0 => due,
            _ if self.left == 1 && needy & drawing != 0 => drawing,
            _ if self.left == 1 && demands.last != 0 => demands.last | drawing,
            _ if self.left <= needs => needy | drawing,
            _ => roomy,
        }
    }

    #[inline]
    pub fn has_room_for(&self, setting: &Setting, at: usize, suit: Suit) -> bool {
        let of_suit = match suit {
            Suit::Solar => self.solars[at],
            Suit::Lunar => self.counts[at] - self.solars[at],
        };
        of_suit < setting.demands().most_of_suit[at][suit as usize]
    }

    /// Where the sketch sends a card that is passed face down. All of this is public, so the passer
    /// knows it too, and chooses a card to suit.
    pub fn destination(&self, setting: &Setting, suit: Suit) -> usize {
        let wanted = self.wanted(setting);
        let onward = setting.route.onward(&setting.rules, self.progress(setting));
        let rank = |at: usize| {
            let want = setting.want(at, self.counts[at], self.pips[at], self.firsts[at]);
            let starts =
                self.down == 0 && setting.sketch.starts_with(Card::new(suit, want.unwrap_or(1)));
            let fits = (has(wanted, at), self.has_room_for(setting, at, suit), has(onward, at));
            (fits, starts, want.map(|it| setting.urgency(it)), u8::MAX - self.pips[at])
        };
        members(self.open(setting)).max_by_key(|&at| rank(at)).unwrap_or(0)
    }
}

#[derive(Clone, Copy)]
pub struct Player {
    row: [Card; ROW],
    held: u8,
    /// Of its own hidden cards in each segment: the cards, their pips, and what others take those for.
    pub hidden: [u32; 6],
    pub pips: [u8; 6],
    pub guessed: [u8; 6],
    /// 0 unless it hid the segment's first card.
    pub firsts: [u8; 6],
    /// Cards that it knows of, and that are neither in its row nor on the table.
    pub aside: u32,
}

impl Player {
    /// `row` has one to six cards.
    pub fn new(row: &[Card]) -> Self {
        Self {
            row: std::array::from_fn(|slot| row[slot.min(row.len() - 1)]),
            held: row.len() as u8,
            hidden: [0; 6],
            pips: [0; 6],
            guessed: [0; 6],
            firsts: [0; 6],
            aside: 0,
        }
    }

    #[inline]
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
        if hides {
            self.hidden[at] |= bit(card);
            self.pips[at] += setting.rules.pips(card.value());
            self.guessed[at] += setting.rules.pips(board.guess(setting, at));
            if board.counts[at] == 0 {
                self.firsts[at] = card.value();
            }
        }
    }

    /// The row without its last `reserve` cards.
    #[inline]
    pub fn hand(&self, reserve: usize) -> &[Card] {
        &self.row()[..self.row().len().saturating_sub(reserve)]
    }

    /// The seat as it would be with `card` alone to play, and `reserve` cards behind that. It
    /// still knows the cards of its own hand.
    pub fn holding(self, card: Card, reserve: usize) -> Self {
        let aside = self.hand(reserve).iter().fold(0, |known, &held| known | bit(held));
        Self { row: [card; ROW], held: 1 + reserve as u8, aside, ..self }
    }

    /// Takes a card into the hand, to the left of the last `reserve` cards.
    pub fn draw(&mut self, card: Card, reserve: usize) {
        let end = usize::from(self.held);
        self.row[end] = card;
        self.row[end.saturating_sub(reserve)..=end].rotate_right(1);
        self.held += 1;
    }
}

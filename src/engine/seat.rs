//! Seats at a table, sets of seats, and values kept for each seat.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{ValidationError, require};

/// A place at the table, counted clockwise from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    /// The most seats that any game has.
    pub const LIMIT: u8 = 12;
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const THIRD: Self = Self(2);

    /// The seats of a table of `players`, clockwise.
    pub fn all(players: u8) -> impl Iterator<Item = Self> {
        (0..players.min(Self::LIMIT)).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The next seat clockwise.
    pub fn left(self, players: u8) -> Self {
        Self((self.0 + 1) % players)
    }

    /// The next seat anticlockwise.
    pub fn right(self, players: u8) -> Self {
        Self((self.0 + players - 1) % players)
    }

    /// Every seat once, clockwise, starting with the next seat and ending with this one.
    pub fn lap(self, players: u8) -> impl Iterator<Item = Self> {
        (1..=players).map(move |step| Self((self.0 + step) % players))
    }

    /// Whether this seat exists at a table of `players`.
    pub fn exists_for(self, players: u8) -> bool {
        self.0 < players
    }
}

impl TryFrom<u8> for Seat {
    type Error = ValidationError;

    fn try_from(index: u8) -> Result<Self, ValidationError> {
        require(index < Self::LIMIT, "seat").map(|()| Self(index))
    }
}

/// Who a view or a list of events is for, which decides the secrets that it includes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewer {
    /// Someone who sees only public information, such as a shared device between turns.
    Public,
    /// The player in this seat, who also sees their own cards.
    Seat(Seat),
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Public => None,
            Self::Seat(seat) => Some(seat),
        }
    }
}

/// A set of seats. Stored as a number with bit *n* set for seat *n*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSet(u16);

impl SeatSet {
    pub const EMPTY: Self = Self(0);

    pub fn all(players: u8) -> Self {
        Seat::all(players).collect()
    }

    pub fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | Self::only(seat).0)
    }

    pub fn without(self, seat: Seat) -> Self {
        self.minus(Self::only(seat))
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The intersection of the two sets.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn contains(self, seat: Seat) -> bool {
        !self.and(Self::only(seat)).is_empty()
    }

    /// Whether this set is a subset of `other`.
    pub fn is_subset_of(self, other: Self) -> bool {
        self.minus(other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        Seat::all(Seat::LIMIT).filter(move |&seat| self.contains(seat))
    }

    pub fn first(self) -> Option<Seat> {
        self.iter().next()
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// One value for each seat of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BySeat<T>(Vec<T>);

impl<T> BySeat<T> {
    /// The number of seats. Saturates at 255, so that an overlong list in untrusted data fails a
    /// range check.
    pub fn players(&self) -> u8 {
        u8::try_from(self.0.len()).unwrap_or(u8::MAX)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::all(Seat::LIMIT).zip(&self.0)
    }

    pub fn values(&self) -> &[T] {
        &self.0
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> BySeat<U> {
        self.0.iter().map(convert).collect()
    }
}

impl<T> FromIterator<T> for BySeat<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

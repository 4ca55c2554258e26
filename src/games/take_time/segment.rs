use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::engine::{ValidationError, require};

/// One of the six places round the clock where cards are put, numbered 1 to 6 clockwise. Segments
/// are fixed positions: they stay where they are when the dial (the clock's face) turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Segment(u8);

impl Segment {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub const FIRST: Self = Self(1);

    /// The segment with this number. Meant for constants: panics unless `number` is 1 to 6.
    pub const fn at(number: u8) -> Self {
        Self::ALL[number as usize - 1]
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The segment's number, counted from 0.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The segment `steps` further clockwise, or anticlockwise if negative.
    pub fn turned(self, steps: i32) -> Self {
        Self::ALL[(self.index() as i32 + steps).rem_euclid(6) as usize]
    }

    /// All six segments, clockwise, starting with this one.
    pub fn lap(self) -> [Self; 6] {
        Self::ALL.map(|segment| segment.turned(self.index() as i32))
    }

    /// How many steps clockwise this is from `start`: 0 to 5.
    pub fn steps_from(self, start: Self) -> u8 {
        (self.0 + 6 - start.0) % 6
    }
}

impl Default for Segment {
    fn default() -> Self {
        Self::FIRST
    }
}

impl TryFrom<u8> for Segment {
    type Error = ValidationError;

    fn try_from(number: u8) -> Result<Self, ValidationError> {
        require((1..=6).contains(&number), "segment").map(|()| Self(number))
    }
}

/// One value for each segment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BySegment<T>([T; 6]);

impl<T> BySegment<T> {
    pub fn new(value_at: impl FnMut(Segment) -> T) -> Self {
        Self(Segment::ALL.map(value_at))
    }

    pub fn values(&self) -> &[T; 6] {
        &self.0
    }
}

impl<T> Index<Segment> for BySegment<T> {
    type Output = T;

    fn index(&self, segment: Segment) -> &T {
        &self.0[segment.index()]
    }
}

impl<T> IndexMut<Segment> for BySegment<T> {
    fn index_mut(&mut self, segment: Segment) -> &mut T {
        &mut self.0[segment.index()]
    }
}

//! The base-62 encoding of the data in a shareable link.
//!
//! A code has only letters and digits, because messaging apps drop other characters or treat them
//! as formatting. Each character stands for a number below 62, so a card takes one character.

use super::{Seat, ValidationError, require};

const DIGITS: &[u8; BASE as usize] =
    b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE: u8 = 62;
/// In encoded text, a digit below this stands for itself (`0` to `9` and `a` to `z`). A digit from
/// this value up starts a two-digit escape for any other byte.
const ESCAPE: u8 = 36;

/// Builds the base-62 code of a shareable link. The field is the code written so far.
#[derive(Default)]
pub struct CodeWriter(pub String);

impl CodeWriter {
    /// The largest number that fits in two digits.
    pub const MAX_NUMBER: usize = BASE as usize * BASE as usize - 1;

    /// Writes one digit. Panics unless `value` is below 62.
    pub fn digit(&mut self, value: usize) {
        self.0.push(DIGITS[value].into());
    }

    /// Writes `value` as two digits, clamped to [`Self::MAX_NUMBER`].
    pub fn number(&mut self, value: usize) {
        let value = value.min(Self::MAX_NUMBER);
        self.digit(value / usize::from(BASE));
        self.digit(value % usize::from(BASE));
    }

    /// Writes the index of `item` in `kinds` as one digit.
    pub fn one_of<T: PartialEq>(&mut self, kinds: &[T], item: &T) {
        self.digit(kinds.iter().position(|kind| kind == item).unwrap_or_default());
    }

    /// Writes the number of `items`, and then the index of each in `kinds`.
    pub fn list<T: PartialEq>(&mut self, kinds: &[T], items: &[T]) {
        self.number(items.len());
        for item in items {
            self.one_of(kinds, item);
        }
    }

    /// Writes the output of another writer, preceded by its length.
    pub fn section(&mut self, code: &str) {
        self.number(code.len());
        self.0 += code;
    }

    /// Writes any UTF-8 text, preceded by its length in bytes.
    pub fn text(&mut self, text: &str) {
        self.number(text.len());
        for byte in text.bytes() {
            if DIGITS[..ESCAPE.into()].contains(&byte) {
                self.0.push(byte.into());
            } else {
                self.digit((ESCAPE + byte / BASE).into());
                self.digit((byte % BASE).into());
            }
        }
    }
}

/// Reads a base-62 code. Each method undoes the [`CodeWriter`] method of the same name. The field
/// is the part of the code that has not been read yet.
pub struct CodeReader<'a>(pub &'a str);

impl<'a> CodeReader<'a> {
    const INVALID_LINK: ValidationError = ValidationError("link");

    /// Reads the next `length` characters without decoding them.
    pub fn take(&mut self, length: usize) -> Result<&'a str, ValidationError> {
        let (taken, rest) = self.0.split_at_checked(length).ok_or(Self::INVALID_LINK)?;
        self.0 = rest;
        Ok(taken)
    }

    pub fn digit(&mut self) -> Result<u8, ValidationError> {
        let letter = self.take(1)?.as_bytes()[0];
        DIGITS
            .iter()
            .position(|&digit| digit == letter)
            .map(|value| value as u8)
            .ok_or(Self::INVALID_LINK)
    }

    pub fn number(&mut self) -> Result<u16, ValidationError> {
        Ok(u16::from(self.digit()?) * u16::from(BASE) + u16::from(self.digit()?))
    }

    pub fn flag(&mut self) -> Result<bool, ValidationError> {
        self.one_of(&[false, true])
    }

    pub fn seat(&mut self) -> Result<Seat, ValidationError> {
        self.digit()?.try_into()
    }

    pub fn one_of<T: Copy>(&mut self, kinds: &[T]) -> Result<T, ValidationError> {
        kinds.get(usize::from(self.digit()?)).copied().ok_or(Self::INVALID_LINK)
    }

    pub fn list<T: Copy>(&mut self, kinds: &[T]) -> Result<Vec<T>, ValidationError> {
        (0..self.number()?).map(|_| self.one_of(kinds)).collect()
    }

    pub fn section(&mut self) -> Result<&'a str, ValidationError> {
        let length = self.number()?;
        self.take(length.into())
    }

    pub fn text(&mut self) -> Result<String, ValidationError> {
        let length = self.number()?;
        let mut byte = || match self.digit()? {
            plain @ ..ESCAPE => Ok(DIGITS[usize::from(plain)]),
            high => {
                let value = u16::from(high - ESCAPE) * u16::from(BASE) + u16::from(self.digit()?);
                u8::try_from(value).map_err(|_| Self::INVALID_LINK)
            }
        };
        let bytes = (0..length).map(|_| byte()).collect::<Result<_, _>>()?;
        String::from_utf8(bytes).map_err(|_| Self::INVALID_LINK)
    }

    /// Fails if any of the code is left unread.
    pub fn end(self) -> Result<(), ValidationError> {
        require(self.0.is_empty(), Self::INVALID_LINK.0)
    }
}

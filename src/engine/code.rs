//! What a link carries, as letters and digits alone: messengers drop, or format by, anything else.
//! Each stands for a number below 62, so that a card takes one.

use super::{Seat, ValidationError, require};

const DIGITS: &[u8; BASE as usize] =
    b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE: u8 = 62;
/// In text, a digit from here on starts a byte that is no small letter or figure.
const ESCAPE: u8 = 36;

#[derive(Default)]
pub struct CodeWriter(pub String);

impl CodeWriter {
    pub const TOP_NUMBER: usize = BASE as usize * BASE as usize - 1;

    /// `value` is below 62.
    pub fn digit(&mut self, value: usize) {
        self.0.push(DIGITS[value].into());
    }

    /// Anything over [`Self::TOP_NUMBER`] is written as that.
    pub fn number(&mut self, value: usize) {
        let value = value.min(Self::TOP_NUMBER);
        self.digit(value / usize::from(BASE));
        self.digit(value % usize::from(BASE));
    }

    /// `item`, by its place among `kinds`.
    pub fn one_of<T: PartialEq>(&mut self, kinds: &[T], item: &T) {
        self.digit(kinds.iter().position(|kind| kind == item).unwrap_or_default());
    }

    pub fn list<T: PartialEq>(&mut self, kinds: &[T], items: &[T]) {
        self.number(items.len());
        items.iter().for_each(|item| self.one_of(kinds, item));
    }

    /// What another writer has written.
    pub fn section(&mut self, code: &str) {
        self.number(code.len());
        self.0 += code;
    }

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

/// What is left to read.
pub struct CodeReader<'a>(pub &'a str);

impl<'a> CodeReader<'a> {
    const DAMAGE: ValidationError = ValidationError("link");

    pub fn take(&mut self, length: usize) -> Result<&'a str, ValidationError> {
        let (taken, rest) = self.0.split_at_checked(length).ok_or(Self::DAMAGE)?;
        self.0 = rest;
        Ok(taken)
    }

    pub fn digit(&mut self) -> Result<u8, ValidationError> {
        let letter = self.take(1)?.as_bytes()[0];
        DIGITS.iter().position(|&it| it == letter).map(|it| it as u8).ok_or(Self::DAMAGE)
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
        kinds.get(usize::from(self.digit()?)).copied().ok_or(Self::DAMAGE)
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
                u8::try_from(value).map_err(|_| Self::DAMAGE)
            }
        };
        let bytes = (0..length).map(|_| byte()).collect::<Result<_, _>>()?;
        String::from_utf8(bytes).map_err(|_| Self::DAMAGE)
    }

    pub fn end(self) -> Result<(), ValidationError> {
        require(self.0.is_empty(), Self::DAMAGE.0)
    }
}

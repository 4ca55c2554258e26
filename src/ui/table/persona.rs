//! Who a bot is. Its name settles its face and its temperament, at every table.

use leptos::prelude::*;

use crate::bots::Temperament;
use crate::ui::widgets::icon;

/// With four temperaments, these make twelve faces.
const HEADS: [&str; 3] = ["head-aerial", "head-ears", "head-cap"];
const EXPRESSIONS: [&str; 4] = ["look-steady", "look-bold", "look-wary", "look-suspicious"];

#[derive(Clone, Copy)]
pub struct Persona(usize);

impl Persona {
    pub fn of(name: &str) -> Self {
        let stock = t_all!("seats.bot_names").iter().position(|it| it == name.trim());
        Self(stock.unwrap_or_else(|| name.trim().bytes().map(usize::from).sum()))
    }

    pub fn temperament(self) -> Temperament {
        Temperament::ALL[self.0 % Temperament::ALL.len()]
    }

    pub fn character(self) -> String {
        t_nth!("seats.temperaments", self.temperament() as u8 + 1)
    }

    pub fn face(self) -> AnyView {
        [HEADS[self.0 % HEADS.len()], EXPRESSIONS[self.temperament() as usize]].map(icon).into_any()
    }
}

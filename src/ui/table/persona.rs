//! A bot's face, and its temperament in words.

use leptos::prelude::*;

use crate::bots::Persona;
use crate::ui::widgets::icon;

/// With four temperaments, these make twelve faces.
const HEADS: [&str; 3] = ["head-aerial", "head-ears", "head-cap"];
const EXPRESSIONS: [&str; 4] = ["look-steady", "look-bold", "look-wary", "look-suspicious"];

pub fn character(name: &str) -> String {
    t_nth!("seats.temperaments", Persona::of(name).temperament() as u8 + 1)
}

pub fn face(name: &str) -> AnyView {
    let persona = Persona::of(name);
    [HEADS[persona.0 % HEADS.len()], EXPRESSIONS[persona.temperament() as usize]]
        .map(icon)
        .into_any()
}

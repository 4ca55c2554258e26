//! A bot's face, its temperament in words, and what it says.

use leptos::prelude::*;

use crate::bots::{Persona, Temperament};
use crate::play::Mood;
use crate::ui::widgets::icon;

/// With four temperaments, these make twelve faces.
const HEADS: [&str; 3] = ["head-aerial", "head-ears", "head-cap"];
const EXPRESSIONS: [&str; 4] = ["look-steady", "look-bold", "look-wary", "look-suspicious"];

pub fn temperament_name(name: &str) -> String {
    t_nth!("seats.temperaments", Persona::of(name).temperament() as u8 + 1)
}

pub fn face(name: &str, mood: Option<Mood>) -> AnyView {
    let persona = Persona::of(name);
    let expression = match mood {
        None | Some(Mood::Claims) => EXPRESSIONS[persona.temperament() as usize],
        Some(Mood::Calls) => "look-fierce",
        Some(Mood::CaughtALie | Mood::WasTruthful | Mood::Won | Mood::Passed) => "look-glad",
        Some(Mood::WasCaught) => "look-startled",
        Some(Mood::CalledWrongly | Mood::Lost | Mood::Failed) => "look-glum",
    };
    [HEADS[persona.0 % HEADS.len()], expression].map(icon).into_any()
}

pub fn banter_line(name: &str, mood: Mood) -> String {
    let number = mood as u8 + 1;
    match Persona::of(name).temperament() {
        Temperament::Steady => t_nth!("banter.steady", number),
        Temperament::Bold => t_nth!("banter.bold", number),
        Temperament::Wary => t_nth!("banter.wary", number),
        Temperament::Suspicious => t_nth!("banter.suspicious", number),
    }
}

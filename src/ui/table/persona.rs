//! A bot's face, the name of its temperament (such as bold or wary), and its banter (remarks during
//! play). All are derived from the bot's name.

use leptos::prelude::*;

use crate::bots::{Persona, Temperament};
use crate::play::Mood;
use crate::ui::widgets::icon;

/// The icons of a bot's head. With the four expressions, they make twelve faces.
const HEADS: [&str; 3] = ["head-aerial", "head-ears", "head-cap"];
/// The icon of each temperament's resting expression.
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
    let Persona(number) = persona;
    [HEADS[number % HEADS.len()], expression].map(icon).into_any()
}

/// What the bot called `name` says when it is in `mood`.
pub fn banter_line(name: &str, mood: Mood) -> String {
    let number = mood as u8 + 1;
    match Persona::of(name).temperament() {
        Temperament::Steady => t_nth!("banter.steady", number),
        Temperament::Bold => t_nth!("banter.bold", number),
        Temperament::Wary => t_nth!("banter.wary", number),
        Temperament::Suspicious => t_nth!("banter.suspicious", number),
    }
}

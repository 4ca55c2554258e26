//! A bot's face, the name of its temperament (such as bold or wary), and its banter (remarks during
//! play). A rival has its own. Any other bot's are derived from its name.

use leptos::prelude::*;

use crate::bots::{Persona, Temperament};
use crate::engine::{Player, Rival};
use crate::play::Mood;
use crate::ui::widgets::icon;

/// The icons of a bot's head. With the four expressions, they make twelve faces.
const HEADS: [&str; 3] = ["head-aerial", "head-ears", "head-cap"];
/// The icon of each temperament's resting expression.
const EXPRESSIONS: [&str; 4] = ["look-steady", "look-bold", "look-wary", "look-suspicious"];

pub fn temperament_name(name: &str) -> String {
    t_nth!("seats.temperaments", Persona::of(name).temperament() as u8 + 1)
}

pub fn face(bot: &Player, mood: Option<Mood>) -> AnyView {
    let persona @ Persona(number) = Persona::of(&bot.name);
    let (head, resting) = match bot.kind.rival() {
        Some(rival) => rival_face(rival),
        None => (HEADS[number % HEADS.len()], EXPRESSIONS[persona.temperament() as usize]),
    };
    let expression = match mood {
        None | Some(Mood::Claims) => resting,
        Some(Mood::Calls) => "look-fierce",
        Some(Mood::CaughtALie | Mood::WasTruthful | Mood::Won | Mood::Passed) => "look-glad",
        Some(Mood::WasCaught) => "look-startled",
        Some(Mood::CalledWrongly | Mood::Lost | Mood::Failed) => "look-glum",
    };
    [head, expression].map(icon).into_any()
}

/// The icons of a rival's head and resting expression.
fn rival_face(rival: Rival) -> (&'static str, &'static str) {
    match rival {
        Rival::Pip => ("rival-pip", "look-bold"),
        Rival::Mabel => ("rival-mabel", "look-steady"),
        Rival::Bruno => ("rival-bruno", "look-suspicious"),
        Rival::Suki => ("rival-suki", "look-bold"),
        Rival::Otto => ("rival-otto", "look-wary"),
        Rival::Imani => ("rival-imani", "look-steady"),
        Rival::Felix => ("rival-felix", "look-sly"),
        Rival::Tom => ("rival-tom", "look-suspicious"),
        Rival::Vesper => ("rival-vesper", "look-sly"),
    }
}

/// What `bot` says when it is in `mood`.
pub fn banter_line(bot: &Player, mood: Mood) -> String {
    let number = mood as u8 + 1;
    match (bot.kind.rival(), Persona::of(&bot.name).temperament()) {
        (Some(Rival::Pip), _) => t_nth!("banter.pip", number),
        (Some(Rival::Mabel), _) => t_nth!("banter.mabel", number),
        (Some(Rival::Bruno), _) => t_nth!("banter.bruno", number),
        (Some(Rival::Suki), _) => t_nth!("banter.suki", number),
        (Some(Rival::Otto), _) => t_nth!("banter.otto", number),
        (Some(Rival::Imani), _) => t_nth!("banter.imani", number),
        (Some(Rival::Felix), _) => t_nth!("banter.felix", number),
        (Some(Rival::Tom), _) => t_nth!("banter.tom", number),
        (Some(Rival::Vesper), _) => t_nth!("banter.vesper", number),
        (None, Temperament::Steady) => t_nth!("banter.steady", number),
        (None, Temperament::Bold) => t_nth!("banter.bold", number),
        (None, Temperament::Wary) => t_nth!("banter.wary", number),
        (None, Temperament::Suspicious) => t_nth!("banter.suspicious", number),
    }
}

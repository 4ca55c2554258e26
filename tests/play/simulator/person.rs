//! A simulated person, who knows only what the screen shows.

use tell_time::bots::{Knowledge, Temperament};
use tell_time::engine::{Chance, Seat};
use tell_time::play::{ClientMatch, Gesture, TableGame};

/// Something that a person does at the screen.
pub enum PersonInput<G: TableGame> {
    Gesture(Gesture),
    Move(Seat, G::Action),
}

/// What the person does on looking at the screen, if anything. They play like the `normal` bot, and
/// sometimes skip an animation .
pub fn next_input<G: TableGame>(
    client: &ClientMatch<G>,
    chance: &mut Chance,
) -> Option<PersonInput<G>> {
    let seats = client.seats();
    let gesture = match seats.mover() {
        _ if seats.curtained().is_some() => Gesture::Curtain(seats.curtained()),
        _ if seats.is_peeking() => Gesture::Curtain(None),
        None if client.queue.animation_step().is_some() && chance.percent(30) => Gesture::Skip,
        None => return None,

        Some(seat) => {
            let (view, history) = (client.view().clone(), client.history(seats.viewer()));
            let (history, temperament) = (history.cloned().collect(), Temperament::Steady);
            let action = G::NORMAL(&Knowledge { seat, view, history, temperament }, chance);
            return Some(PersonInput::Move(seat, action));
        }
    };
    Some(PersonInput::Gesture(gesture))
}

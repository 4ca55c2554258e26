//! Someone who has only the screen to go by.

use tell_time::bots::{Knowledge, Temperament};
use tell_time::engine::Chance;
use tell_time::play::{Client, Event, Gesture, Millis, Registered, Tap};

pub fn react<G: Registered>(client: &Client<G>, now: Millis, chance: &mut Chance) -> Option<Event> {
    let seats = client.seats();
    let gesture = match seats.mover() {
        _ if seats.curtained().is_some() => Gesture::Curtain(seats.curtained()),
        _ if seats.is_peeking() => Gesture::Curtain(None),
        None if client.beat().is_some() && chance.percent(30) => Gesture::Skip,
        None => return None,
        Some(_) if client.doubt().is_some() && chance.percent(5) => Gesture::Trust(true),
        Some(seat) => {
            let (view, history) = (client.view().clone(), client.history(seats.viewer()));
            let (history, temperament) = (history.cloned().collect(), Temperament::Steady);
            let action = G::NORMAL(&Knowledge { seat, view, history, temperament }, chance);
            return Some(Event::Tap(Tap { pressed_at: now, seat, action: Box::new(action) }));
        }
    };
    Some(Event::Gesture(gesture))
}

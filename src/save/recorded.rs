//! What each game tells its [`Record`](super::record::Record).

use super::record::Recorded;
use crate::engine::{Seat, SeatSet};
use crate::games::shedding::{self, Kind, Shedding};
use crate::games::take_time::{self, Dial, TakeTime};
use crate::games::time_bluff::{self, Cover, TimeBluff};

impl Recorded for TakeTime {
    fn winners(view: &Self::View) -> SeatSet {
        let passed = view.verdict().is_some_and(|verdict| verdict.passed());
        SeatSet::all(if passed { view.players() } else { 0 })
    }

    fn is_notable(event: &Self::Event) -> bool {
        !matches!(event, take_time::Event::Looked | take_time::Event::Waited)
    }

    fn dial(view: &Self::View) -> Option<Dial> {
        Some(view.dial.fresh())
    }
}

impl<K: Kind> Recorded for Shedding<K> {
    fn winners(view: &Self::View) -> SeatSet {
        view.winner().into_iter().collect()
    }

    fn is_notable(event: &Self::Event) -> bool {
        *event != shedding::Event::Stood
    }

    fn is_lie(_: &Self::View, action: &Self::Action) -> Option<bool> {
        let shedding::Action::Play { cards, claim } = action else { return None };
        Some(!cards.iter().all(|card| card.fits(*claim)))
    }

    fn caller(event: &Self::Event) -> Option<Seat> {
        if let shedding::Event::Shown(showdown) = event { showdown.caller } else { None }
    }
}

impl Recorded for TimeBluff {
    fn winners(view: &Self::View) -> SeatSet {
        view.winners()
    }

    fn is_lie(view: &Self::View, action: &Self::Action) -> Option<bool> {
        let &time_bluff::Action::Play { pile, hidden, cover } = action else { return None };
        Some(!view.claim_on(pile, cover.map(Cover::card))?.is_true_of(hidden))
    }

    fn caller(event: &Self::Event) -> Option<Seat> {
        if let time_bluff::Event::Shown(showdown) = event { Some(showdown.caller) } else { None }
    }
}

//! How a match stands, as one client may know it.

use serde::{Deserialize, Serialize};

use crate::engine::{Audience, Game, LoggedEvent, PromptId, Seat, SeatSet, Viewer};
use crate::save::Match;

/// The state of a match and the events that led to it, with nothing that its client's seats may not see.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Update<G: Game> {
    pub prompt: PromptId,
    pub awaited: SeatSet,
    /// The people's seats that bots are playing for now.
    pub stand_ins: SeatSet,
    /// The seat whose time had run out, if a bot has made this move for it.
    pub timed_out: Option<Seat>,
    /// The view of the client's seat, or the public view if it has no seat or several.
    pub view: G::View,
    pub events: Vec<SeenEvent<G::Event>>,
    /// The view of each seat, for a client with several. Only the server's own device has such a client.
    #[serde(skip)]
    pub seat_views: Vec<(Seat, G::View)>,
    /// Whether a move has caused this update, and not some other change, such as a bot standing in.
    #[serde(skip)]
    pub is_move: bool,
}

/// An event that at least one of a client's seats has seen.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SeenEvent<E> {
    pub logged: LoggedEvent<E>,
    /// The seat that alone may see it. This is not sent, as a remote client has only one seat.
    #[serde(skip)]
    pub private_to: Option<Seat>,
}

impl<E> SeenEvent<E> {
    pub fn seen_by(&self, viewer: Viewer) -> Option<&LoggedEvent<E>> {
        (self.private_to.is_none() || self.private_to == viewer.seat()).then_some(&self.logged)
    }
}

impl<G: Game> Update<G> {
    /// What the `seats` may know of `current_match` and of `events`, each given with who caused it.
    pub fn new<'a>(
        Match { table, stand_ins, .. }: &Match<G>,
        seats: SeatSet,
        events: impl Iterator<Item = (Seat, Audience, &'a G::Event)>,
    ) -> Self {
        let seen = events.filter_map(|(by, audience, event)| {
            let private_to = if let Audience::Only(seat) = audience { Some(seat) } else { None };
            let is_seen = private_to.is_none_or(|seat| seats.contains(seat));
            let logged = is_seen.then(|| LoggedEvent { by, event: event.clone() })?;
            Some(SeenEvent { logged, private_to })
        });
        let shared_seats = seats.iter().filter(|_| seats.len() > 1);
        Self {
            prompt: table.prompt(),
            awaited: table.awaited(),
            stand_ins: *stand_ins,
            timed_out: None,
            view: table.view(usual_viewer(seats)),
            events: seen.collect(),
            seat_views: shared_seats.map(|seat| (seat, table.view(Viewer::Seat(seat)))).collect(),
            is_move: false,
        }
    }

    pub fn view_of(&self, viewer: Viewer) -> &G::View {
        let own = self.seat_views.iter().find(|(seat, _)| viewer == Viewer::Seat(*seat));
        own.map_or(&self.view, |(_, view)| view)
    }

    /// Whether a client with these `seats` could get this at a table of so many `players`. Nothing
    /// panics on an update that passes.
    pub fn is_valid(&self, seats: SeatSet, players: u8) -> bool {
        let could_happen = |SeenEvent { logged, .. }: &SeenEvent<G::Event>| {
            logged.by.exists_for(players) && G::is_valid_event(&logged.event, players)
        };
        [self.awaited, self.stand_ins].iter().all(|named| named.is_subset_of(SeatSet::all(players)))
            && G::is_valid_view(&self.view, usual_viewer(seats), players)
            && self.events.iter().all(could_happen)
    }
}

/// Whose view a client with these seats shows, unless someone has asked to see their own hand.
pub fn usual_viewer(seats: SeatSet) -> Viewer {
    seats.first().filter(|_| seats.len() == 1).map_or(Viewer::Public, Viewer::Seat)
}

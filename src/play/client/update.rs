//! A game as one client is told it. Nothing here is unknown to that client's seats.

use crate::engine::{Audience, Events, Game, LoggedEvent, PromptId, Seat, SeatSet, Viewer};
use crate::online::Step;
use crate::save::Match;

/// An event, and whether everyone has seen it or one seat alone.
pub type Seen<G> = (Audience, LoggedEvent<<G as Game>::Event>);

/// How a game stands, and what has brought it there.
pub struct Update<G: Game> {
    pub prompt: PromptId,
    pub awaited: SeatSet,
    pub stand_ins: SeatSet,
    /// A bot has made the move for this seat, whose time had run out.
    pub timed_out: Option<Seat>,
    /// One for each viewer that the screen can have, and so never empty.
    views: Vec<(Viewer, G::View)>,
    pub events: Vec<Seen<G>>,
}

impl<G: Game> Update<G> {
    /// With all that the seats `here` remember.
    pub fn whole(current_match: &Match<G>, here: SeatSet) -> Self {
        Self::with(current_match, here, current_match.table.log())
    }

    pub fn after(
        current_match: &Match<G>,
        here: SeatSet,
        by: Seat,
        events: &Events<G::Event>,
    ) -> Self {
        Self::with(current_match, here, events.addressed().map(|(to, event)| (by, to, event)))
    }

    fn with<'a>(
        Match { table, stand_ins, .. }: &Match<G>,
        here: SeatSet,
        events: impl Iterator<Item = (Seat, Audience, &'a G::Event)>,
    ) -> Self {
        let viewers =
            here.iter().map(Viewer::Seat).chain((here.len() != 1).then_some(Viewer::Public));
        let is_seen = |to: Audience| match to {
            Audience::All => true,
            Audience::Only(seat) => here.contains(seat),
        };
        let seen = events.filter(|it| is_seen(it.1));
        Self {
            prompt: table.prompt(),
            awaited: table.awaited(),
            stand_ins: *stand_ins,
            timed_out: None,
            views: viewers.map(|viewer| (viewer, table.view(viewer))).collect(),
            events: seen
                .map(|(by, to, event)| (to, LoggedEvent { by, event: event.clone() }))
                .collect(),
        }
    }

    /// What a host has sent to `viewer`. `None` if it is nothing that this game can show.
    pub fn sent(step: &Step, viewer: Viewer, players: u8) -> Option<Self> {
        let (view, events) = step.checked::<G>(viewer, players)?;
        Some(Self {
            prompt: step.prompt,
            awaited: step.awaited,
            stand_ins: step.stand_ins,
            timed_out: step.timed_out,
            views: vec![(viewer, view)],
            events: events.into_iter().map(|event| (Audience::All, event)).collect(),
        })
    }

    pub fn views(&self) -> &[(Viewer, G::View)] {
        &self.views
    }

    pub fn view(&self, viewer: Viewer) -> &G::View {
        &self.views.iter().find(|it| it.0 == viewer).unwrap_or(&self.views[0]).1
    }
}

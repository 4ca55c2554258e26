//! What each client's screen is showing, and what that means for the table's timers.

use super::state::ServerState;
use crate::play::{Millis, ScreenState, TableGame};
use crate::save::online::Who;

/// The longest that a guest can hold the table up by saying that its screen is busy.
const LONGEST_WAIT_FOR_GUEST: Millis = 15_000;

/// The latest report from each client that is showing the table.
#[derive(Default)]
pub struct Screens(Vec<Screen>);

struct Screen {
    client: Who,
    state: ScreenState,
    since: Millis,
}

/// Which of the table's timers may run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// None may. Either nobody is watching, or the last move is still being animated on the host's screen or
    /// on every screen.
    Paused,
    /// Bots go on, but a countdown waits, because some player cannot answer yet.
    CountdownStopped,
    Running,
}

impl Screens {
    pub fn report(&mut self, client: Who, state: ScreenState, since: Millis) {
        self.0.retain(|screen| screen.client != client);
        if state != ScreenState::Elsewhere {
            self.0.push(Screen { client, state, since });
        }
    }

    pub fn is_watching(&self, client: Who) -> bool {
        self.0.iter().any(|screen| screen.client == client)
    }

    /// Whether nobody is watching the table, or an online table's host has no relay.
    pub fn is_unattended<G: TableGame>(&self, table: &ServerState<G>) -> bool {
        self.0.is_empty() || table.lobby.as_ref().is_some_and(|lobby| !lobby.is_reachable)
    }

    /// Forgets the guests who have disconnected, and works out the pace from the rest.
    pub fn pace<G: TableGame>(&mut self, table: &ServerState<G>, now: Millis) -> Pace {
        self.0.retain(|screen| table.clients().any(|client| client == screen.client));
        for screen in &mut self.0 {
            if screen.client != Who::Host && now >= screen.since + LONGEST_WAIT_FOR_GUEST {
                screen.state = ScreenState::Table;
            }
        }
        let animating = || self.0.iter().filter(|screen| screen.state == ScreenState::Animation);
        let is_behind = animating().count() == self.0.len()
            || animating().any(|screen| screen.client == Who::Host);
        let is_busy_player = |screen: &Screen| {
            screen.state != ScreenState::Table && !table.seats_of(screen.client).is_empty()
        };
        if self.is_unattended(table) || is_behind {
            Pace::Paused
        } else if self.0.iter().any(is_busy_player) {
            Pace::CountdownStopped
        } else {
            Pace::Running
        }
    }
}

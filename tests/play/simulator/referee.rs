//! Checks that no screen and no bot is ever given more than its seat may know.

use tell_time::bots::Knowledge;
use tell_time::engine::{PromptId, Seat, SeatSet, Table, Viewer};
use tell_time::play::{ClientMatch, TableGame};
use tell_time::save::Match;

use super::{Device, DeviceRole};

/// Repeats the server's moves on a table of its own, to learn every view that each seat has had.
/// Any view that a screen or a bot holds has to be one of those.
pub struct Referee<G: TableGame> {
    /// Each view that a seat, or the public, has had.
    views: Vec<(Viewer, G::View)>,
}

/// How far the referee has followed the match of one device's server.
pub struct FollowedMatch<G: TableGame> {
    /// The match's id, and the prompt at which its move log starts.
    log: (u32, PromptId),
    /// How many of that log's moves have been made on `table`.
    moves_made: usize,
    table: Option<Table<G>>,
}

impl<G: TableGame> Default for FollowedMatch<G> {
    fn default() -> Self {
        Self { log: (0, PromptId(0)), moves_made: 0, table: None }
    }
}

/// The views that a client held when it was last checked. The check is skipped until they change.
pub struct InspectedViews<G: TableGame> {
    views: Vec<(Viewer, G::View)>,
}

impl<G: TableGame> Default for InspectedViews<G> {
    fn default() -> Self {
        Self { views: Vec::new() }
    }
}

impl<G: TableGame> Default for Referee<G> {
    fn default() -> Self {
        Self { views: Vec::new() }
    }
}

/// The part of a worker's job that says what the bot knows.
#[derive(serde::Deserialize)]
#[serde(bound = "")]
struct Job<G: TableGame> {
    knows: Knowledge<G>,
}

impl<G: TableGame> Referee<G> {
    /// Catches up with the server's match, if the device has one.
    pub fn follow(&mut self, device: &mut Device<G>) {
        let mut followed = std::mem::take(&mut device.followed);
        if let Some(current_match) = device.current_match() {
            self.follow_match(current_match, &mut followed);
        }
        device.followed = followed;
    }

    fn follow_match(&mut self, current_match: &Match<G>, followed: &mut FollowedMatch<G>) {
        let move_log = current_match.move_log.as_ref();
        let opening = move_log.map_or(&current_match.table, |move_log| &move_log.opening);
        let length = move_log.map_or(0, |move_log| move_log.moves().size_hint().0);
        let log = (current_match.id, opening.prompt());
        if log != followed.log || length < followed.moves_made {
            *followed = FollowedMatch { log, moves_made: 0, table: Some(opening.clone()) };
            self.remember_views(opening);
        }
        let moves = move_log.map(|move_log| move_log.moves().skip(followed.moves_made));
        for (seat, action) in moves.into_iter().flatten().flatten() {
            let table = followed.table.as_mut().unwrap();
            table.answer(seat, action.clone()).unwrap();
            followed.moves_made += 1;
            self.remember_views(table);
        }
    }

    fn remember_views(&mut self, table: &Table<G>) {
        let viewers = Seat::all(table.players()).map(Viewer::Seat).chain([Viewer::Public]);
        self.views.extend(viewers.map(|viewer| (viewer, table.view(viewer))));
    }

    /// Asserts that all that the `devices` have been shown of this match is part of how it really went.
    #[track_caller]
    pub fn assert_nothing_undone(current_match: &Match<G>, devices: &[Device<G>]) {
        let mut referee = Self::default();
        referee.follow_match(current_match, &mut FollowedMatch::default());
        for (index, device) in devices.iter().enumerate() {
            for (deal, viewer, view) in &device.views_shown {
                let is_kept = *deal == current_match.id && referee.was_real_view(*viewer, view);
                assert!(is_kept, "device {index} was shown a move that has been undone");
            }
        }
    }

    /// Whether `viewer` has had exactly this view at some point.
    fn was_real_view(&self, viewer: Viewer, view: &G::View) -> bool {
        self.views.iter().rev().any(|(owner, real)| *owner == viewer && real == view)
    }

    /// Asserts that the device's bots and its screen hold only the views and events of their own
    /// seats.
    pub fn inspect(&self, device: &mut Device<G>) {
        for job in device.jobs.drain(..) {
            let Job::<G> { knows } = serde_json::from_str(&job).unwrap();
            assert!(
                self.was_real_view(Viewer::Seat(knows.seat), &knows.view),
                "a bot knows too much"
            );
        }
        let Some(client) = device.client() else { return };
        let (seats, is_local) = (client.seats(), matches!(device.role, DeviceRole::Local(_)));
        assert!(client.move_log.is_none() || seats.is_over, "a screen has the moves too soon");
        assert!(
            seats.here.is_subset_of(client.lineup.people()) && (is_local || seats.here.len() <= 1)
        );
        if views(client).eq(device.inspected.views.iter().map(|(viewer, view)| (*viewer, view))) {
            return;
        }
        for (viewer, view) in views(client) {
            assert!(viewer.seat().is_none_or(|seat| seats.here.contains(seat)));
            assert!(self.was_real_view(viewer, view), "a screen has a view that is not its own");
        }
        let public = client.history(Viewer::Public).count();
        for other in SeatSet::all(client.lineup.players()).minus(seats.here).iter() {
            assert_eq!(client.history(Viewer::Seat(other)).count(), public);
        }
        let held: Vec<_> = views(client).map(|(viewer, view)| (viewer, view.clone())).collect();
        let (deal, is_new) = (client.deal, |view: &&_| !device.inspected.views.contains(view));
        let new = held.iter().filter(is_new).map(|(viewer, view)| (deal, *viewer, view.clone()));
        device.views_shown.extend(new);
        device.inspected.views = held;
    }

    /// Asserts that each of the client's seats has the table's view, and its latest events in
    /// order.
    pub fn compare(client: &ClientMatch<G>, table: &Table<G>) {
        assert!(views(client).all(|(viewer, view)| *view == table.view(viewer)));
        for viewer in client.seats().here.iter().map(Viewer::Seat) {
            let (told, history) = (client.history(viewer).rev(), table.history(viewer));
            let mut compared = 0;
            for (told, real) in told.zip(history.iter().rev()) {
                assert_eq!(told, real);
                compared += 1;
            }
            assert!(compared >= history.len().min(50));
        }
    }
}

/// Every view that a client holds, whether on show or queued, with the viewer that it should be
/// for.
pub fn views<G: TableGame>(client: &ClientMatch<G>) -> impl Iterator<Item = (Viewer, &G::View)> {
    let here = client.seats().here;
    let usual = here.first().filter(|_| here.len() == 1).map_or(Viewer::Public, Viewer::Seat);
    [&client.queue.shown].into_iter().chain(&client.queue.pending).flat_map(move |update| {
        let seats = update.seat_views.iter().map(|(seat, view)| (Viewer::Seat(*seat), view));
        seats.chain([(usual, &update.view)])
    })
}

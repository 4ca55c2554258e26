//! Plays the authority's moves over again, and holds each screen and each bot to what it may know.

use tell_time::bots::Knowledge;
use tell_time::engine::{PromptId, Seat, SeatSet, Table, Viewer};
use tell_time::play::{ClientMatch, Registered};
use tell_time::save::Match;

use super::{Device, DeviceRole};

pub struct Referee<G: Registered> {
    /// The deal, the prompt that its trail opens with, and how many of that one's moves are made.
    place: (u32, PromptId, usize),
    table: Option<Table<G>>,
    /// Each view that a seat, or the public, has had.
    views: Vec<(Viewer, G::View)>,
}

/// The views that a client was last found to hold.
pub struct InspectedViews<G: Registered>(Vec<(Viewer, G::View)>);

impl<G: Registered> Default for InspectedViews<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Registered> Default for Referee<G> {
    fn default() -> Self {
        Self { place: (0, PromptId(0), 0), table: None, views: Vec::new() }
    }
}

#[derive(serde::Deserialize)]
#[serde(bound = "")]
struct Job<G: Registered> {
    knows: Knowledge<G>,
}

impl<G: Registered> Referee<G> {
    pub fn follow(&mut self, current_match: Option<&Match<G>>) {
        let Some(current_match) = current_match else { return };
        let opening = current_match
            .move_log
            .as_ref()
            .map_or(&current_match.table, |move_log| &move_log.opening);
        let moves = current_match.move_log.as_ref().map(|move_log| move_log.moves());
        let length = moves.as_ref().map_or(0, |moves| moves.size_hint().0);
        let (id, prompt, made) = self.place;
        // A reload with the storage full goes back in time.
        if (id, prompt) != (current_match.id, opening.prompt()) || length < made {
            (self.place, self.table) =
                ((current_match.id, opening.prompt(), 0), Some(opening.clone()));
            self.remember_views();
        }
        for (seat, action) in
            moves.map(|moves| moves.skip(self.place.2)).into_iter().flatten().flatten()
        {
            self.table.as_mut().unwrap().answer(seat, action.clone()).unwrap();
            self.place.2 += 1;
            self.remember_views();
        }
    }

    fn remember_views(&mut self) {
        let table = self.table.as_ref().unwrap();
        let viewers = Seat::all(table.players()).map(Viewer::Seat).chain([Viewer::Public]);
        self.views.extend(viewers.map(|viewer| (viewer, table.view(viewer))));
    }

    fn was_real_view(&self, viewer: Viewer, view: &G::View) -> bool {
        self.views.iter().rev().any(|it| it.0 == viewer && it.1 == *view)
    }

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
        if views(client).eq(device.inspected.0.iter().map(|(viewer, view)| (*viewer, view))) {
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
        device.inspected =
            InspectedViews(views(client).map(|(viewer, view)| (viewer, view.clone())).collect());
    }

    /// Each of the client's seats has the table's view and its latest events, in order.
    pub fn compare(client: &ClientMatch<G>, table: &Table<G>) {
        assert!(views(client).all(|(viewer, view)| *view == table.view(viewer)));
        for viewer in client.seats().here.iter().map(Viewer::Seat) {
            let (told, history) = (client.history(viewer).rev(), table.history(viewer));
            let same = told.zip(history.iter().rev()).map(|(told, it)| assert_eq!(told, it));
            assert!(same.count() >= history.len().min(50));
        }
    }
}

/// Every view that a client holds, on show or not, with the viewer that the client takes it to be for.
pub fn views<G: Registered>(client: &ClientMatch<G>) -> impl Iterator<Item = (Viewer, &G::View)> {
    let here = client.seats().here;
    let usual = here.first().filter(|_| here.len() == 1).map_or(Viewer::Public, Viewer::Seat);
    [&client.queue.shown].into_iter().chain(&client.queue.pending).flat_map(move |update| {
        let seats = update.seat_views.iter().map(|(seat, view)| (Viewer::Seat(*seat), view));
        seats.chain([(usual, &update.view)])
    })
}

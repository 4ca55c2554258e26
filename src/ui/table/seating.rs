//! Who is at this device, and whose cards it may show. The same for every game.

use leptos::prelude::*;

use super::{Aids, Wire};
use crate::engine::{Lineup, PromptId, Seat, SeatSet, Viewer};
use crate::ui::widgets::on_change;

/// The most lines that are told as one move. A seat can make several moves in a row.
const LONGEST_MOVE: usize = 4;

/// What the table is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub prompt: PromptId,
    pub awaited: SeatSet,
    pub stand_ins: SeatSet,
    pub is_over: bool,
}

/// An event in words.
#[derive(Clone)]
pub struct Line {
    pub by: Seat,
    pub text: String,
}

/// How far back the log is put into words. Doing all of it at each move would slow a tap.
#[derive(Clone, Copy)]
pub enum Reach {
    Lines(usize),
    /// The latest move, and back to the viewer's own.
    Recap,
}

impl Reach {
    /// Whether to go on to `line`, which has `later` lines after it.
    pub fn covers(self, viewer: Viewer, later: usize, line: &Line) -> bool {
        match self {
            Self::Lines(most) => later < most,
            Self::Recap => later < LONGEST_MOVE || viewer.seat().is_some_and(|me| me != line.by),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Seating {
    pub lineup: StoredValue<Lineup>,
    pub status: Memo<Status>,
    pub wire: Option<Wire>,
    pub aids: Aids,
    /// The seats of the people at this device.
    pub(super) here: SeatSet,
    /// Who has lifted the curtain. Never saved, so that a reload brings it down.
    pub(super) lifted: RwSignal<Option<Seat>>,
    /// What a viewer has seen happen, latest first. Reactive.
    pub(super) log: Callback<(Viewer, Reach), Vec<Line>>,
    /// The latest move in words, for screen readers.
    pub(super) news: RwSignal<String>,
    pub set_stand_ins: Callback<SeatSet>,
}

impl Seating {
    pub fn name(self, seat: Seat) -> String {
        self.lineup.read_value()[seat].name.clone()
    }

    /// The people at this device.
    pub fn people(self) -> SeatSet {
        self.here
    }

    pub fn is_guest(self) -> bool {
        self.wire.is_some_and(|wire| !wire.is_host())
    }

    /// Reactive.
    pub fn allows_hints(self) -> bool {
        self.wire.is_none_or(Wire::allows_hints)
    }

    pub fn is_lesson(self) -> bool {
        self.aids.coach.read_value().is_some()
    }

    /// The seats that bots play, as their own or for a person.
    pub fn automated(self) -> SeatSet {
        let lineup = self.lineup.read_value();
        SeatSet::all(lineup.players()).minus(lineup.people().minus(self.status.get().stand_ins))
    }

    /// The people at other devices who have lost touch.
    pub fn absent(self) -> SeatSet {
        self.wire.and_then(|wire| Some(wire.lobby.read().as_ref()?.absent)).unwrap_or_default()
    }

    /// The people that the table is waiting for, at any device.
    pub fn people_due(self) -> SeatSet {
        self.status.get().awaited.minus(self.automated())
    }

    /// The people at this device who are playing their own seats.
    pub fn present(self) -> SeatSet {
        self.people().minus(self.status.get().stand_ins)
    }

    pub fn is_shared(self) -> bool {
        self.people().len() > 1
    }

    /// Whether several people are playing, so that nobody keeps the curtain up.
    pub fn is_passed_round(self) -> bool {
        self.present().len() > 1
    }

    /// Whose view the page shows.
    pub fn viewer(self) -> Viewer {
        let holder = if self.is_shared() { self.lifted.get() } else { self.people().first() };
        holder.map_or(Viewer::Public, Viewer::Seat)
    }

    /// The people at this device that the table is waiting for.
    pub fn due(self) -> SeatSet {
        self.status.get().awaited.and(self.present())
    }

    /// The viewer's seat, if it is theirs to move.
    pub fn mover(self) -> Option<Seat> {
        self.viewer().seat().filter(|&seat| self.due().contains(seat))
    }

    /// The person that the curtain names, while it is down.
    pub fn curtained(self) -> Option<Seat> {
        self.due().first().filter(|_| self.viewer() == Viewer::Public)
    }

    /// Whether someone is looking at their cards while another person is awaited.
    pub fn is_peeking(self) -> bool {
        self.viewer() != Viewer::Public && self.mover().is_none() && !self.due().is_empty()
    }

    /// The bots that may move now. They leave people to answer first.
    pub fn bots_due(self) -> SeatSet {
        if self.people_due().is_empty() { self.status.get().awaited } else { SeatSet::EMPTY }
    }

    /// What the table is waiting for, when it is not the viewer.
    pub fn waiting_prompt(self) -> String {
        match (self.curtained(), self.people_due().first().or(self.status.get().awaited.first())) {
            (Some(next), _) => t!("curtain.pass", name = self.name(next)),
            (None, Some(seat)) if self.status.get().stand_ins.contains(seat) => {
                t!("table.standing_in", name = self.name(seat))
            }
            (None, Some(seat)) => t!("table.waiting_for", name = self.name(seat)),
            (None, None) if self.is_guest() => t!("online.waiting_for_host"),
            (None, None) => String::new(),
        }
    }

    /// After a move, lowers the curtain unless the same person goes on alone.
    pub(super) fn pass_on(self) {
        let goes_on = self.mover().map(SeatSet::only) == Some(self.status.get().awaited);
        if self.is_passed_round() && !goes_on {
            self.lower_curtain();
        }
    }

    /// Calls `forget` whenever the device changes hands. A choice that outlived its owner's look
    /// would show the next player a card.
    pub fn on_handover(self, forget: Callback<()>) {
        on_change(move || self.viewer(), move || forget.run(()));
    }

    pub fn lower_curtain(self) {
        self.lifted.set(None);
    }

    /// The seat that is drawn nearest: the first person's.
    pub fn anchor(self) -> Seat {
        self.people().first().unwrap_or(Seat::FIRST)
    }

    /// How many seats clockwise `seat` is from the one drawn nearest.
    pub fn position(self, seat: Seat) -> usize {
        let players = self.lineup.read_value().values().len();
        (seat.index() + players - self.anchor().index()) % players
    }

    /// What has happened since the viewer's own last move, and at least the latest move.
    pub fn recap(self) -> Vec<String> {
        let viewer = self.viewer();
        let mut lines = self.log.run((viewer, Reach::Recap));
        let latest =
            |counts: &dyn Fn(Seat) -> bool| lines.iter().take_while(|it| counts(it.by)).count();
        let last_move = latest(&|by| lines.first().is_some_and(|last| last.by == by));
        let missed = viewer.seat().map_or(0, |seat| latest(&|by| by != seat));
        lines.truncate(missed.max(last_move.min(LONGEST_MOVE)));
        lines.into_iter().rev().map(|line| line.text).collect()
    }
}

//! A client's state as signals, and its gestures. The same for every game.

use leptos::prelude::*;

use super::mode::Place;
use crate::engine::{Answer, ChallengeStatus, Lineup, Seat, SeatSet, Viewer};
use crate::play::{BotDelay, Gesture, Reactions, Seats, TutorialStatus, WhoQuestion};
use crate::save::bluff_stats::MatchFacts;
use crate::ui::text::addressed_at;
use crate::ui::widgets::{on_change, refresh};

/// The most lines that are told as one move. A seat can make several moves in a row.
const MAX_LINES_PER_MOVE: usize = 4;

/// An event in words.
#[derive(Clone)]
pub struct LogLine {
    pub by: Seat,
    pub text: String,
}

/// How far back the log is put into words. Doing all of it at each move would slow a tap.
#[derive(Clone, Copy)]
pub enum LogExtent {
    Whole,
    /// The latest move, and back to the viewer's own.
    Recap,
}

impl LogExtent {
    /// Whether to go on to `line`, which has `newer_lines` lines after it.
    pub fn covers(self, viewer: Viewer, newer_lines: usize, line: &LogLine) -> bool {
        match self {
            Self::Whole => true,
            Self::Recap => {
                newer_lines < MAX_LINES_PER_MOVE || viewer.seat().is_some_and(|me| me != line.by)
            }
        }
    }
}

/// A challenge window, as the viewer has it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ChallengeWindowState {
    /// `None` while none is open.
    pub challenge_status: Option<ChallengeStatus>,
    pub question: Option<WhoQuestion>,
    pub is_auto_believe_on: bool,
    pub will_auto_believe: bool,
}

#[derive(Clone, Copy)]
pub struct TutorialSignals {
    pub slug: &'static str,
    pub texts: fn() -> Vec<String>,
    /// It has no text while there is something to watch.
    pub status: RwSignal<TutorialStatus>,
}

#[derive(Clone, Copy)]
pub struct Seating {
    pub place: Place,
    /// As the screen calls them.
    pub lineup: StoredValue<Lineup>,
    pub status: RwSignal<Seats>,
    /// How far an animation or the finale has got, while one plays.
    pub beat: RwSignal<Option<usize>>,
    /// Apart from `status`, which changes with every move.
    pub(super) viewer: RwSignal<Viewer>,
    pub(super) window: RwSignal<ChallengeWindowState>,
    /// The seconds that are left of a window or a turn, and its whole length.
    pub(super) seconds: RwSignal<Option<(u8, u8)>>,
    pub(super) reactions: RwSignal<Reactions>,
    pub(super) bot_delay: RwSignal<Option<BotDelay>>,
    /// A card has been dropped on the board, and its move has yet to be confirmed.
    pub has_dropped: RwSignal<bool>,
    /// The latest move in words, for screen readers.
    pub(super) announcement: RwSignal<String>,
    pub(super) hint: RwSignal<Option<String>>,
    pub(super) allows_hints: RwSignal<bool>,
    pub(super) has_replay: RwSignal<bool>,
    pub(super) tutorial: Option<TutorialSignals>,
    /// What a viewer has seen happen, latest first. Reactive.
    pub(super) log: Callback<(Viewer, LogExtent), Vec<LogLine>>,
    pub(super) gesture: Callback<Gesture>,
    pub(super) answer: Callback<(Seat, Answer)>,
    pub(super) open_replay: Callback<()>,
    pub(super) open_share_sheet: Callback<()>,
    /// How the game went, once it has a replay.
    pub(super) facts: Callback<(), MatchFacts>,
}

impl Seating {
    /// One that only shows what it is given.
    pub(super) fn detached(mode: Place, lineup: &Lineup, seats: Seats) -> Self {
        Self {
            place: mode,
            lineup: StoredValue::new(addressed_at(lineup, seats.here)),
            reactions: RwSignal::new(Reactions::none(lineup)),
            bot_delay: RwSignal::default(),
            has_dropped: RwSignal::default(),
            facts: Callback::new(|()| MatchFacts::default()),
            status: RwSignal::new(seats),
            beat: RwSignal::default(),
            viewer: RwSignal::new(seats.viewer()),
            window: RwSignal::default(),
            seconds: RwSignal::default(),
            announcement: RwSignal::default(),
            hint: RwSignal::default(),
            allows_hints: RwSignal::default(),
            has_replay: RwSignal::default(),
            tutorial: None,
            log: Callback::new(|_| Vec::new()),
            gesture: Callback::new(|_| {}),
            answer: Callback::new(|_| {}),
            open_replay: Callback::new(|()| {}),
            open_share_sheet: Callback::new(|()| {}),
        }
    }

    pub(super) fn send(self, gesture: Gesture) {
        self.gesture.try_run(gesture);
    }

    /// Jumps to the end of whatever the table has stopped to watch.
    pub fn skip(self) {
        if self.beat.get_untracked().is_some() {
            self.send(Gesture::Skip);
        }
    }

    pub fn name(self, seat: Seat) -> String {
        self.lineup.read_value()[seat].name.clone()
    }

    /// The people at this device.
    pub fn people(self) -> SeatSet {
        self.status.get_untracked().here
    }

    pub fn is_tutorial(self) -> bool {
        self.tutorial.is_some()
    }

    /// Whether everyone else is a bot.
    pub fn is_alone(self) -> bool {
        self.lineup.read_value().people().len() == 1
    }

    pub fn is_shared(self) -> bool {
        self.people().len() > 1
    }

    pub fn viewer(self) -> Viewer {
        self.viewer.get()
    }

    pub fn automated(self) -> SeatSet {
        self.status.get().automated
    }

    /// The bot that speaks for the others. One that stands in for a person is the last choice.
    pub fn spokesbot(self) -> Option<Seat> {
        let automated = self.automated();
        automated.minus(self.lineup.read_value().people()).first().or(automated.first())
    }

    pub fn due(self) -> SeatSet {
        self.status.get().due()
    }

    pub fn mover(self) -> Option<Seat> {
        self.status.get().mover()
    }

    pub fn curtained(self) -> Option<Seat> {
        self.status.get().curtained()
    }

    pub fn is_peeking(self) -> bool {
        self.status.get().is_peeking()
    }

    /// What the table is waiting for, when it is not the viewer.
    pub fn waiting_prompt(self) -> String {
        match (
            self.curtained(),
            self.status.get().people_due().first().or(self.status.get().awaited.first()),
        ) {
            (Some(next), _) => t!("curtain.pass", name = self.name(next)),
            (None, Some(seat)) if self.status.get().stand_ins.contains(seat) => {
                t!("table.standing_in", name = self.name(seat))
            }
            (None, Some(seat)) => t!("table.waiting_for", name = self.name(seat)),
            (None, None) => String::new(),
        }
    }

    /// Calls `forget` whenever the device changes hands. A choice that outlived its owner's look
    /// would show the next player a card.
    pub fn on_handover(self, forget: Callback<()>) {
        on_change(move || self.viewer(), move || forget.run(()));
    }

    /// Call when the move that was being put together is made or forgotten.
    pub fn forget_drop(self) {
        refresh(self.has_dropped, &false);
    }

    pub fn lower_curtain(self) {
        self.send(Gesture::Curtain(None));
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
        let mut lines = self.log.run((viewer, LogExtent::Recap));
        let latest =
            |counts: &dyn Fn(Seat) -> bool| lines.iter().take_while(|line| counts(line.by)).count();
        let last_move = latest(&|by| lines.first().is_some_and(|last| last.by == by));
        let missed = viewer.seat().map_or(0, |seat| latest(&|by| by != seat));
        lines.truncate(missed.max(last_move.min(MAX_LINES_PER_MOVE)));
        lines.into_iter().rev().map(|line| line.text).collect()
    }
}

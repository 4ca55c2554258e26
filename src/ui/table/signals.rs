//! The part of a client's state that is the same for every game, as Leptos signals. The client
//! holds what this device knows of the match, and the viewer is the player whose view is on screen.

use leptos::prelude::*;

use super::mode::TableMode;
use crate::engine::{Answer, ChallengeStatus, Lineup, Seat, SeatSet, Viewer};
use crate::platform::board;
use crate::play::{
    BotDelay, Gesture, QuickCountdown, Reactions, Seats, TutorialStatus, WhoQuestion,
};
use crate::save::bluff_stats::MatchFacts;
use crate::ui::text::display_lineup_for;
use crate::ui::widgets::{on_change, set_if_changed};

/// The most log lines that a summary treats as one move. A seat can make several moves in a row.
const MAX_LINES_PER_MOVE: usize = 4;

/// How many log lines stand beside the table in a wide window.
const LATEST_LINES: usize = 30;

/// One event in the log, as text, with the seat that caused it.
#[derive(Clone)]
pub struct LogLine {
    pub by: Seat,
    pub text: String,
}

/// How much of the log to turn into text. Doing all of it after each move would slow down a tap.
#[derive(Clone, Copy)]
pub enum LogExtent {
    Whole,
    /// The last [`LATEST_LINES`] lines.
    Latest,
    /// The latest move, and everything since the viewer's own last move.
    Recap,
}

impl LogExtent {
    /// Whether to include `line`, when reading the log from the latest line backwards.
    pub fn covers(self, viewer: Viewer, newer_lines: usize, line: &LogLine) -> bool {
        match self {
            Self::Whole => true,
            Self::Latest => newer_lines < LATEST_LINES,
            Self::Recap => {
                newer_lines < MAX_LINES_PER_MOVE || viewer.seat().is_some_and(|me| me != line.by)
            }
        }
    }
}

/// The state of the challenge window, in which players believe or challenge a claim (what someone
/// says their face-down cards are).
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ChallengeWindowState {
    /// `None` while no window is open.
    pub challenge_status: Option<ChallengeStatus>,
    /// An open question to the people who share this device, such as which of them is challenging.
    pub question: Option<WhoQuestion>,
    /// The viewer plays alone, and believes a routine claim by doing nothing.
    pub has_quick_calls: bool,
    /// The countdown after which they believe the claim on screen.
    pub quick_countdown: Option<QuickCountdown>,
}

/// The texts and the progress of a running tutorial.
#[derive(Clone, Copy)]
pub struct TutorialSignals {
    /// The game's name in URLs.
    pub slug: &'static str,
    pub texts: fn() -> Vec<String>,
    /// Its `text` is `None` while an animation is playing.
    pub status: RwSignal<TutorialStatus>,
}

/// Everything that the shared screens know about the match on screen, whatever its game, with
/// callbacks to send the client gestures (actions that are not moves, such as asking for a hint)
/// and answers to claims. The game's own view is not here.
#[derive(Clone, Copy)]
pub struct TableSignals {
    pub mode: TableMode,
    /// The players, under the names that this screen shows, such as "You".
    pub lineup: StoredValue<Lineup>,
    /// Who the table is waiting for, and who is at this device.
    pub seats: RwSignal<Seats>,
    /// The index of the current step of an animation, while one is playing.
    pub animation_step: RwSignal<Option<usize>>,
    /// Whose view is on screen. It is separate from `seats`, which changes with every move.
    pub(super) viewer: RwSignal<Viewer>,
    pub(super) window: RwSignal<ChallengeWindowState>,
    /// The countdown of a challenge window or a turn: the seconds left, and the seconds in all.
    pub(super) seconds: RwSignal<Option<(u8, u8)>>,
    /// The bots' moods.
    pub(super) reactions: RwSignal<Reactions>,
    pub(super) bot_delay: RwSignal<Option<BotDelay>>,
    /// A card has been dropped on the board, and its move has yet to be confirmed.
    pub has_pending_drop: RwSignal<bool>,
    /// Cancels that move. `None` while cards cannot be dropped.
    pub(super) take_back: StoredValue<Option<Callback<()>>>,
    /// The latest move as text, for screen readers.
    pub(super) announcement: RwSignal<String>,
    /// The text of the hint that is on screen.
    pub(super) hint: RwSignal<Option<String>>,
    pub(super) allows_hints: RwSignal<bool>,
    /// False in a replay.
    pub is_live: bool,
    /// No bot may stand in for a person.
    pub(super) is_unaided: bool,
    /// The match is over and its move log has arrived.
    pub(super) has_replay: RwSignal<bool>,
    /// `None` outside a tutorial.
    pub(super) tutorial: Option<TutorialSignals>,
    /// The events that a viewer has seen, latest first. Reactive.
    pub(super) log: Callback<(Viewer, LogExtent), Vec<LogLine>>,
    pub(super) gesture: Callback<Gesture>,
    /// Sends a seat's answer to another player's face-down play: to believe it, or to call it a bluff.
    pub(super) answer: Callback<(Seat, Answer)>,
    pub(super) open_replay: Callback<()>,
    pub(super) open_share_sheet: Callback<()>,
    /// The claims and other facts of the finished match. Empty until it has a replay.
    pub(super) facts: Callback<(), MatchFacts>,
}

impl TableSignals {
    /// Signals that no client updates, and callbacks that do nothing. A replay uses them as they
    /// are.
    pub(super) fn detached(mode: TableMode, lineup: &Lineup, seats: Seats) -> Self {
        Self {
            mode,
            lineup: StoredValue::new(display_lineup_for(lineup, seats.here)),
            reactions: RwSignal::new(Reactions::none(lineup)),
            bot_delay: RwSignal::default(),
            has_pending_drop: RwSignal::default(),
            take_back: StoredValue::default(),
            facts: Callback::new(|()| MatchFacts::default()),
            seats: RwSignal::new(seats),
            animation_step: RwSignal::default(),
            viewer: RwSignal::new(seats.viewer()),
            window: RwSignal::default(),
            seconds: RwSignal::default(),
            announcement: RwSignal::default(),
            hint: RwSignal::default(),
            allows_hints: RwSignal::default(),
            is_live: false,
            is_unaided: false,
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

    /// Jumps to the end of the current animation, if there is one.
    pub fn skip(self) {
        if self.animation_step.get_untracked().is_some() {
            self.send(Gesture::Skip);
        }
    }

    pub fn name(self, seat: Seat) -> String {
        self.lineup.read_value()[seat].name.clone()
    }

    /// The people at this device.
    pub fn people(self) -> SeatSet {
        self.seats.get_untracked().here
    }

    pub fn is_tutorial(self) -> bool {
        self.tutorial.is_some()
    }

    /// How many steps of a tutorial's script are done. `None` outside a tutorial. Reactive.
    pub fn tutorial_step(self) -> Option<usize> {
        self.tutorial.map(|tutorial| tutorial.status.get().step)
    }

    /// Whether the match has exactly one person, and bots in all other seats.
    pub fn is_alone(self) -> bool {
        self.lineup.read_value().is_solo()
    }

    /// Whether several people play at this device.
    pub fn is_shared(self) -> bool {
        self.people().len() > 1
    }

    pub fn viewer(self) -> Viewer {
        self.viewer.get()
    }

    /// The seats that bots play, as their own or for a person.
    pub fn automated(self) -> SeatSet {
        self.seats.get().automated
    }

    /// The people at this device that the table is waiting for.
    pub fn due(self) -> SeatSet {
        self.seats.get().due()
    }

    /// The viewer's seat, if the table is waiting for the viewer.
    pub fn mover(self) -> Option<Seat> {
        self.seats.get().mover()
    }

    /// The person to pass the device to, while every hand is hidden.
    pub fn curtained(self) -> Option<Seat> {
        self.seats.get().curtained()
    }

    /// Whether someone is looking at their hand while another person at this device is to move.
    pub fn is_peeking(self) -> bool {
        self.seats.get().is_peeking()
    }

    /// Says who the table is waiting for, when that is not the viewer.
    pub fn waiting_prompt(self) -> String {
        match (
            self.curtained(),
            self.seats.get().people_due().first().or(self.seats.get().awaited.first()),
        ) {
            (Some(next), _) => t!("curtain.pass", name = self.name(next)),
            (None, Some(seat)) if self.seats.get().stand_ins.contains(seat) => {
                t!("table.standing_in", name = self.name(seat))
            }
            (None, Some(seat)) => t!("table.waiting_for", name = self.name(seat)),
            (None, None) => String::new(),
        }
    }

    /// Calls `forget` whenever the viewer changes, as when the device is passed on. A card that
    /// stayed selected would be revealed to the next player.
    pub fn on_viewer_change(self, forget: Callback<()>) {
        on_change(move || self.viewer(), move || forget.run(()));
    }

    /// Clears `has_pending_drop`. Call this when the pending move is made or cancelled.
    pub fn clear_pending_drop(self) {
        set_if_changed(self.has_pending_drop, &false);
    }

    /// Calls `make_move` with the seat that is to move. A move that lays cards gives a `back_selector`,
    /// which finds a card with their back. The selected cards then set off for the board first, and the
    /// browser carries on with their flight while `make_move` works.
    pub fn submit(self, back_selector: Option<&str>, make_move: impl FnOnce(Seat) + 'static) {
        let Some(seat) = self.mover() else { return };
        let Some(back) = back_selector.filter(|_| !self.has_pending_drop.get_untracked()) else {
            return make_move(seat);
        };
        let unless_closed = move || {
            if !self.seats.is_disposed() {
                make_move(seat);
            }
        };
        board::lay_cards(back, Box::new(unless_closed));
    }

    /// Whether the cards of `seat` reach the board from the hand on this screen. They then appear where
    /// they land, and do not fly in from their player.
    pub fn lays_from_hand(self, seat: Seat) -> bool {
        let Seats { here, automated, .. } = self.seats.get_untracked();
        self.is_live && here.minus(automated).contains(seat)
    }

    /// Hides every hand on a shared device.
    pub fn lower_curtain(self) {
        self.send(Gesture::Curtain(None));
    }

    /// The seat that is drawn nearest the player: that of the first person at this device.
    pub fn anchor(self) -> Seat {
        self.people().first().unwrap_or(Seat::FIRST)
    }

    /// How many seats clockwise `seat` is from the one drawn nearest.
    pub fn position(self, seat: Seat) -> usize {
        let players = self.lineup.read_value().values().len();
        (seat.index() + players - self.anchor().index()) % players
    }

    /// The log lines since the viewer's own last move, oldest first. The latest move is always
    /// included, even if it is the viewer's.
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

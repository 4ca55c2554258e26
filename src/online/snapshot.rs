//! A game as one guest gets it. Views, events and actions travel as JSON inside the messages, so
//! that the rest of the protocol is the same for every game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::limits::{LOG_BYTES, PACKET_TO_GUEST, WRAPPING};
use crate::engine::{
    Audience, Events, Game, Input, LOG_LIMIT, Lineup, LoggedEvent, PromptId, Seat, SeatSet, Viewer,
};
use crate::save::{Match, MoveLog, Origin, json, read};

/// A guest's input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub deal: u32,
    pub prompt: PromptId,
    pub action: String,
}

/// A view after a move, and what was seen of that move. The host sends the public one, once for all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub prompt: PromptId,
    pub awaited: SeatSet,
    pub stand_ins: SeatSet,
    /// A bot has made the move for this seat, whose time had run out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timed_out: Option<Seat>,
    view: String,
    events: Vec<String>,
}

/// What one seat knows of a step beyond the public.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    /// The fields in which its view differs.
    fields: String,
    /// Each with its place among all that the seat has seen of the move.
    events: Vec<(u16, String)>,
}

/// All that a seat, or the public, knows. Its step's events are the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub deal: u32,
    pub viewer: Viewer,
    pub lineup: Lineup,
    pub latest: Step,
}

/// The trail of a game that is over, which has no secrets any more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    deal: u32,
    pub origin: Origin,
    #[serde(rename = "trail")]
    move_log: String,
}

impl Ending {
    /// `None` while the game lasts.
    pub fn of<G: Game>(current_match: &Match<G>) -> Option<Self> {
        let move_log = current_match.move_log.as_ref().filter(|_| current_match.table.is_over())?;
        // A guest would never confirm a packet that is too large, and all else would wait for it.
        Some(Self {
            deal: current_match.id,
            origin: current_match.origin,
            move_log: json(move_log),
        })
        .filter(|it| json(it).len() < PACKET_TO_GUEST - WRAPPING)
    }

    /// The trail, if it is that of `deal`. It has yet to be checked.
    pub fn move_log<G: Game>(&self, deal: u32) -> Option<MoveLog<G>> {
        read(&self.move_log).ok().filter(|_| self.deal == deal)
    }
}

/// The time that is left of a challenge window, or of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeLeft {
    pub prompt: PromptId,
    /// Its whole length.
    pub seconds: u8,
    pub millis: u32,
    pub is_running: bool,
}

impl Move {
    /// The input that `seat` means, if it is for this game and a bot is not playing that seat.
    pub fn input<G: Game>(&self, current_match: &Match<G>, seat: Seat) -> Option<Input<G::Action>> {
        let counts = self.deal == current_match.id && !current_match.stand_ins.contains(seat);
        Some(Input {
            prompt: self.prompt,
            seat,
            action: read(&self.action).ok().filter(|_| counts)?,
        })
    }
}

fn fields(view: &str) -> Option<BTreeMap<&str, &RawValue>> {
    serde_json::from_str(view).ok()
}

impl Share {
    /// That of `seat`, in the move that has led to the `public` step.
    pub fn of<G: Game>(
        current_match: &Match<G>,
        seat: Seat,
        by: Seat,
        events: &Events<G::Event>,
        public: &Step,
    ) -> Self {
        let (viewer, known) = (Viewer::Seat(seat), fields(&public.view).unwrap_or_default());
        let view = json(&current_match.table.view(viewer));
        let mut own = fields(&view).unwrap_or_default();
        own.retain(|name, value| known.get(name).is_none_or(|it| it.get() != value.get()));
        let seen = (0..).zip(events.addressed().filter(|it| it.0.includes(viewer)));
        let whispered = seen.filter(|(_, it)| it.0 != Audience::All);
        let events = whispered.map(|(place, (_, event))| (place, json(&LoggedEvent { by, event })));
        Self { fields: json(&own), events: events.collect() }
    }
}

impl Step {
    /// The public step for a move by `by`, which has left `current_match` as it is.
    pub fn of<G: Game>(current_match: &Match<G>, by: Seat, events: &Events<G::Event>) -> Self {
        let seen = events.seen_by(Viewer::Public).map(|event| json(&LoggedEvent { by, event }));
        Self::new(current_match, Viewer::Public, seen.collect())
    }

    /// The step of the seat whose `share` that is. `None` if the two do not go together.
    pub(super) fn with(mut self, share: Option<Share>) -> Option<Self> {
        let Some(share) = share else { return Some(self) };
        let mut view = fields(&self.view)?;
        view.extend(fields(&share.fields)?);
        self.view = json(&view);
        for (place, event) in share.events {
            self.events.insert(self.events.len().min(place.into()), event);
        }
        Some(self)
    }

    /// Its view and its events. `None` if they are none that `viewer` could have at such a table.
    pub fn checked<G: Game>(&self, viewer: Viewer, players: u8) -> Option<Checked<G>> {
        let view = read(&self.view).ok().filter(|view| G::could_see(view, viewer, players))?;
        let could_happen = |it: &LoggedEvent<G::Event>| {
            it.by.is_among(players) && G::could_happen(&it.event, players)
        };
        let events = self.events.iter().map(|event| read(event).ok().filter(could_happen));
        let seats = SeatSet::all(players);
        let is_seated = self.awaited.is_within(seats) && self.stand_ins.is_within(seats);
        Some((view, events.collect::<Option<_>>().filter(|_| is_seated)?))
    }

    fn new<G: Game>(current_match: &Match<G>, viewer: Viewer, events: Vec<String>) -> Self {
        let Match { table, stand_ins, .. } = current_match;
        let view = json(&table.view(viewer));
        Self {
            prompt: table.prompt(),
            awaited: table.awaited(),
            stand_ins: *stand_ins,
            timed_out: None,
            view,
            events,
        }
    }
}

impl Snapshot {
    pub fn of<G: Game>(current_match: &Match<G>, viewer: Viewer) -> Self {
        let mut log: Vec<String> = current_match.table.history(viewer).iter().map(json).collect();
        let mut bytes: usize = log.iter().map(String::len).sum();
        log.retain(|event| {
            let fits = bytes <= LOG_BYTES;
            bytes -= event.len();
            fits
        });
        let latest = Step::new(current_match, viewer, log);
        Self { deal: current_match.id, viewer, lineup: current_match.lineup.clone(), latest }
    }

    pub(super) fn advance(&mut self, step: &Step) {
        let mut log = std::mem::take(&mut self.latest.events);
        log.extend_from_slice(&step.events);
        log.drain(..log.len().saturating_sub(LOG_LIMIT));
        self.latest = Step { events: log, view: step.view.clone(), timed_out: None, ..*step };
    }
}

type Checked<G> = (<G as Game>::View, Vec<LoggedEvent<<G as Game>::Event>>);

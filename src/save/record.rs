//! A finished game, to go through again. It holds each position, and so owes nothing to the rules.

use serde::{Deserialize, Serialize};

use super::{Stored, Trail};
use crate::engine::{Damage, Events, Game, Lineup, PromptId, Seat, SeatSet, Viewer, require};
use crate::games::take_time::Dial;

/// What a record, and the statistics, need to know of a game.
pub trait Recorded: Game {
    /// Empty until the game is over, and if everyone has lost.
    fn winners(view: &Self::View) -> SeatSet;

    /// Whether a move with `event` is worth a step of a replay.
    fn is_notable(_event: &Self::Event) -> bool {
        true
    }

    /// Whether `action`, from the seat with this `view`, is a lie. `None` if it claims nothing.
    fn is_lie(_view: &Self::View, _action: &Self::Action) -> Option<bool> {
        None
    }

    /// Who has called the latest claim, if that is what `event` says.
    fn caller(_event: &Self::Event) -> Option<Seat> {
        None
    }

    /// The clock that is attempted, in a game that has one.
    fn dial(_view: &Self::View) -> Option<Dial> {
        None
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    pub lineup: Lineup,
    /// The game was too long to keep from its deal.
    pub is_partial: bool,
    /// The opening, and then one for each notable move.
    pub frames: Vec<Frame<G>>,
}

/// A move, and the game as that left it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Frame<G: Game> {
    pub by: Seat,
    pub events: Events<G::Event>,
    pub is_lie: Option<bool>,
    pub game: G,
}

/// A play under a claim, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claimed {
    pub frame: usize,
    pub by: Seat,
    pub is_lie: bool,
    pub caller: Option<Seat>,
}

impl<G: Recorded> Record<G> {
    /// Plays `trail` through. `None` unless it is legal and ends the game.
    pub fn of(trail: &Trail<G>, lineup: Lineup) -> Option<Self> {
        trail.check().ok()?;
        let mut table = trail.opening.clone();
        let (events, game) = (Events::default(), table.game().clone());
        let mut frames = vec![Frame { by: Seat::FIRST, events, is_lie: None, game }];
        for made in trail.moves() {
            let (by, action) = made.filter(|it| table.awaited().contains(it.0))?;
            let view = table.view(Viewer::Seat(by));
            let events = table.answer(by, action.clone()).ok()?;
            let game = table.game().clone();
            if events.seen_by(Viewer::Public).any(G::is_notable) {
                frames.push(Frame { by, events, is_lie: G::is_lie(&view, action), game });
            } else if let [opening] = &mut frames[..] {
                opening.game = game;
            }
        }
        let record = Self { lineup, is_partial: trail.opening.prompt() != PromptId(0), frames };
        record.check().is_ok().then_some(record)
    }

    /// The public view of the end.
    pub fn end(&self) -> G::View {
        self.frames[self.frames.len() - 1].game.view(Viewer::Public)
    }

    pub fn claims(&self) -> Vec<Claimed> {
        let mut claims = Vec::new();
        for (frame, &Frame { by, is_lie, ref events, .. }) in self.frames.iter().enumerate() {
            claims.extend(is_lie.map(|is_lie| Claimed { frame, by, is_lie, caller: None }));
            if let Some((latest, caller)) = claims.last_mut().zip(events.all().find_map(G::caller))
            {
                latest.caller = Some(caller);
            }
        }
        claims
    }
}

impl<G: Game> Stored for Record<G> {
    const SIZE_LIMIT: usize = 8 * 1024 * 1024;

    fn check(&self) -> Result<(), Damage> {
        let players = self.lineup.players();
        self.lineup.check(players..=players)?;
        for Frame { by, events, game, .. } in &self.frames {
            game.check()?;
            require(game.players() == players && by.is_among(players), "seats")?;
            require(events.all().all(|event| G::could_happen(event, players)), "log")?;
        }
        require(
            matches!(&self.frames[..], [_, .., last] if last.game.awaited().is_empty()),
            "moves",
        )
    }
}

/// A record's line in the list of recent games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The game's slug, and what tells this one from others of it.
    pub game: String,
    pub id: u32,
    /// Milliseconds since 1970.
    pub played_at: u64,
    pub lineup: Lineup,
    pub winners: SeatSet,
    pub dial: Option<Dial>,
}

impl Summary {
    /// How many records a device keeps.
    pub const KEPT: usize = 30;

    pub fn key(game: &str, id: u32) -> String {
        format!("{game}:{id}")
    }
}

impl Stored for Summary {
    fn check(&self) -> Result<(), Damage> {
        self.lineup.check(1..=Seat::LIMIT)
    }
}

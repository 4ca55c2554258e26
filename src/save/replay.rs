//! Replays of finished matches.
//!
//! A *frame* is one stored position. A *claim* is what a player says that their face-down cards
//! are. *Format 1* is the first version of the save format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use super::bluff_stats::ClaimOutcome;
use super::bluff_stats::MatchFacts;
use super::move_log::is_empty;
use super::{Match, Seeds};
use super::{MoveLog, Origin, Stored, migration};
use crate::bots::brain::review::PositionAndMoves;
use crate::engine::{
    Answer, Bluffing, Chance, CodeWriter, Events, Game, Level, Lineup, Playable, PlayerKind,
    PromptId, Seat, SeatSet, Seed, Table, Teamwork, ValidationError, Viewer, require,
};

/// The largest replay that is read, in bytes.
pub const REPLAY_SIZE_LIMIT: usize = 8 * 1024 * 1024;

/// A finished match, for watching again. It stores every position, so it still plays after the
/// rules have been corrected.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Replay<G: Game> {
    pub lineup: Lineup,
    /// Whether the replay starts later than the deal. That happens if the match was too long to
    /// keep whole, or was continued from a replay or from another device's online table.
    pub is_partial: bool,
    /// The opening position, and then one frame for each notable move, such as playing a card.
    pub frames: Vec<Frame<G>>,
    /// The deal, encoded as for a link. `None` if it is not known, and in a replay of format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cards: Option<String>,
    /// The people's seats in which a bot has made any move.
    #[serde(default, skip_serializing_if = "is_empty")]
    pub stood_in: SeatSet,
}

/// A notable move and the position after it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Frame<G: Game> {
    /// The seat that made the move.
    pub by: Seat,
    /// `None` for the opening position, and in a replay of format 1.
    pub action: Option<G::Action>,
    pub events: Events<G::Event>,
    /// Whether the move's claim was false. `None` if the move made no claim.
    pub is_lie: Option<bool>,
    pub game: G,
    /// The minor moves since the previous frame.
    pub before: Vec<MinorMove<G>>,
    /// The people for whom a bot made this move, or one of the minor moves before it.
    #[serde(default, skip_serializing_if = "is_empty")]
    pub stood_in: SeatSet,
}

/// A move that gets no frame of its own, such as believing a claim: its seat, its action and its
/// events. It is a tuple because field names would double its stored size.
pub type MinorMove<G> = (Seat, <G as Game>::Action, Events<<G as Game>::Event>);

impl<G: Playable> Replay<G> {
    /// Builds the replay by playing `move_log` through. `None` unless the moves are legal and
    /// finish the match.
    pub fn of(move_log: &MoveLog<G>, lineup: Lineup) -> Option<Self> {
        let mut table = move_log.opening.clone();
        let (events, game) = (Events::default(), table.game().clone());
        let (action, is_lie, before, stood_in) = Default::default();
        let mut frames =
            vec![Frame { by: Seat::FIRST, action, events, is_lie, game, before, stood_in }];
        let (mut minor_moves, mut stand_ins) = (Vec::new(), SeatSet::EMPTY);

        for (entry, is_stand_in) in move_log.moves().zip(move_log.stand_in_moves()) {
            let (by, action) = entry.filter(|&(by, _)| table.awaited().contains(by))?;
            if is_stand_in {
                stand_ins = stand_ins.with(by);
            }
            let view = table.view(Viewer::Seat(by));
            let events = table.answer(by, action.clone()).ok()?;
            if table.is_over() || events.seen_by(Viewer::Public).any(G::is_notable) {
                let (is_lie, before) =
                    (G::Bluffing::is_lie(&view, action), std::mem::take(&mut minor_moves));
                let (action, game) = (Some(action.clone()), table.game().clone());
                let stood_in = std::mem::take(&mut stand_ins);
                frames.push(Frame { by, action, events, is_lie, game, before, stood_in });
                continue;
            }
            minor_moves.push((by, action.clone(), events));
            if let [opening] = &mut frames[..] {
                opening.game = table.game().clone();
            }
        }
        let is_resumed = |table: &Table<G>| G::Bluffing::match_score(table.game()).is_some();
        let is_partial = move_log.opening.prompt() != PromptId(0) || is_resumed(&move_log.opening);
        // The first frame includes what was agreed before the first card, such as a Take Time
        // team's plan.
        let cards = move_log.dealt().filter(|dealt| !is_resumed(dealt)).map(|dealt| {
            deal_code(if is_partial { dealt.game() } else { &frames[0].game }, dealt.chance())
        });
        let replay = Self { lineup, is_partial, frames, cards, stood_in: move_log.stood_in };
        replay.validate().is_ok().then_some(replay)
    }

    /// The deal, encoded as for a link. `None` if the replay does not go back to the deal.
    pub fn cards(&self) -> Option<String> {
        let opening =
            || (!self.is_partial).then(|| deal_code(&self.frames[0].game, Chance::new(0.into())));
        self.cards.clone().or_else(opening)
    }

    /// Every stored move in order, notable or minor.
    pub fn decisions(&self) -> impl Iterator<Item = (Seat, &G::Action)> {
        self.frames.iter().flat_map(|frame| {
            let own = frame.action.as_ref().map(|action| (frame.by, action));
            frame.before.iter().map(|(by, action, _)| (*by, action)).chain(own)
        })
    }

    /// The game's state as it was at the frame with this index, with each seat's log of events
    /// until then.
    pub fn table_at(&self, frame: usize, chance: Chance) -> Table<G> {
        let mut table = Table::with_game(self.frames[0].game.clone(), chance);
        // The opening position comes after the first minor moves, which are stored with frame 1.
        for (index, Frame { by, events, before, .. }) in
            self.frames.iter().enumerate().take(frame.max(1) + 1)
        {
            for (by, _, events) in before {
                table.append_to_log(*by, events);
            }
            if index <= frame {
                table.append_to_log(*by, events);
            }
        }
        if frame > 0 || self.is_partial {
            table.jump_to(self.frames[frame].game.clone());
        }
        table
    }

    /// Each position but the last, with the moves that were made from it, for the review (a bot's
    /// rating of the moves).
    pub fn positions_and_moves(&self) -> Vec<PositionAndMoves<G>> {
        let stretch = |(from, to): (&Frame<G>, &Frame<G>)| {
            // A replay of format 1 has no actions. "Timed out" is used instead, because the review
            // does not rate that action but still sees its events.
            let own = to
                .action
                .clone()
                .or(G::Bluffing::answer_action(Answer::TimedOut))
                .map(|action| (to.by, action, to.events.clone()));
            PositionAndMoves {
                game: from.game.clone(),
                moves: to.before.iter().cloned().chain(own).collect(),
            }
        };
        self.frames.iter().zip(&self.frames[1..]).map(stretch).collect()
    }

    /// The final position, as someone with no seat sees it.
    pub fn end(&self) -> G::View {
        self.frames[self.frames.len() - 1].game.view(Viewer::Public)
    }

    /// A new match that starts from the position at `frame`. If a `seat` is given, bots play all
    /// the others.
    pub fn resume_at(&self, frame: usize, seat: Option<Seat>, seed: Seed) -> Match<G> {
        let (seeds, mut lineup) = (Seeds::draw(&mut Chance::new(seed)), self.lineup.clone());
        if let Some(seat) = seat {
            for person in lineup.people().iter() {
                lineup[person].kind = PlayerKind::Bot(Level::Normal);
            }
            lineup[seat].kind = PlayerKind::Person;
        }
        let table = self.table_at(frame, Chance::new(seeds.deal));
        Match::from_table(table, lineup, Origin::Replay, seeds)
    }

    /// The facts from which the result screen describes how the match went.
    pub fn facts(&self) -> MatchFacts {
        let has_run_out_of_cards = self
            .frames
            .last()
            .is_some_and(|frame| frame.events.all().any(G::Bluffing::runs_out_of_cards));
        MatchFacts {
            claims: self.claims(),
            has_run_out_of_cards,
            stood_in: self.stood_in,
            is_partial: self.is_partial,
        }
    }

    /// Every play that made a claim, in order.
    pub fn claims(&self) -> Vec<ClaimOutcome> {
        let mut claims = Vec::new();
        for (frame, &Frame { by, is_lie, ref action, ref events, ref game, .. }) in
            self.frames.iter().enumerate()
        {
            let as_made = || {
                let before = self.frames[frame.checked_sub(1)?].game.view(Viewer::Seat(by));
                G::Bluffing::claim_made_by(&before, action.as_ref()?)
            };
            claims.extend(is_lie.map(|is_lie| ClaimOutcome {
                frame,
                by,
                is_lie,
                facts: as_made(),
                was_open: false,
                challenger: None,
            }));
            if let Some(latest) = claims.last_mut().filter(|latest| !latest.was_open)
                && let Some(facts) = G::Bluffing::open_claim(&game.view(Viewer::Public))
            {
                (latest.facts, latest.was_open) = (Some(facts), true);
            }
            if let Some((latest, call)) =
                claims.last_mut().zip(events.all().find_map(G::Bluffing::challenge_result))
            {
                latest.challenger = Some(call.challenger);
            }
        }
        claims
    }
}

/// Encodes the deal of `game` as for a link.
fn deal_code<G: Playable>(game: &G, mut chance: Chance) -> String {
    let mut code = CodeWriter::default();
    game.write_deal(&mut chance, &mut code);
    code.0
}

impl<G: Game> Stored for Replay<G> {
    const SIZE_LIMIT: usize = REPLAY_SIZE_LIMIT;

    fn validate(&self) -> Result<(), ValidationError> {
        let players = self.lineup.players();
        self.lineup.validate(players..=players)?;
        let mut stood_in = self.frames.iter().map(|frame| frame.stood_in).chain([self.stood_in]);
        require(stood_in.all(|seats| seats.is_subset_of(SeatSet::all(players))), "seats")?;
        for Frame { by, events, game, before, .. } in &self.frames {
            game.validate()?;
            require(game.players() == players && by.exists_for(players), "seats")?;
            require(before.iter().all(|(by, ..)| by.exists_for(players)), "seats")?;
            require(events.all().all(|event| G::is_valid_event(event, players)), "log")?;
        }
        require(
            matches!(&self.frames[..], [_, .., last] if last.game.awaited().is_empty()),
            "moves",
        )
    }

    fn migrate(version: u64, data: &mut Value) {
        if version == 1 {
            migration::add_empty_actions(data);
        }
    }
}

/// What the list of recent games shows of a replay. It is stored apart from the replay, which is
/// large.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplaySummary {
    /// The game's name in addresses and saves.
    pub game: String,
    /// The id of the match.
    pub id: u32,
    /// `None` for a match that was played under format 1.
    pub origin: Option<Origin>,
    /// When the match ended, in milliseconds since 1970.
    pub played_at: u64,
    pub lineup: Lineup,
    pub winners: SeatSet,
    /// The details of the match's [`Puzzle`](crate::engine::Puzzle), if it had one.
    pub puzzle: Option<String>,
}

impl ReplaySummary {
    /// How many recent replays a device stores, besides those that the player has bookmarked.
    pub const MAX_RECENT: usize = 30;

    /// The summary of a match whose last public view is `end`.
    pub fn of<G: Playable>(
        id: u32,
        origin: Origin,
        lineup: Lineup,
        end: &G::View,
        played_at: u64,
    ) -> Self {
        let (winners, puzzle) =
            (G::winners(end), G::Teamwork::puzzle(end).map(|puzzle| puzzle.details));
        Self {
            game: G::SLUG.to_owned(),
            id,
            origin: Some(origin),
            played_at,
            lineup,
            winners,
            puzzle,
        }
    }

    /// The key of a replay and of its summary in the browser's database.
    pub fn key(game: &str, id: u32) -> String {
        format!("{game}:{id}")
    }
}

impl Stored for ReplaySummary {
    fn validate(&self) -> Result<(), ValidationError> {
        self.lineup.validate(1..=Seat::LIMIT)?;
        require(self.winners.is_subset_of(SeatSet::all(self.lineup.players())), "seats")
    }

    fn migrate(version: u64, data: &mut Value) {
        if version == 1 {
            migration::move_dial_to_puzzle(data);
        }
    }
}

/// A replay in the form in which it is archived: the stored text of its summary and of the replay
/// itself. Backups include those that the player has bookmarked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncodedReplay {
    pub key: String,
    pub summary: String,
    pub replay: String,
}

impl EncodedReplay {
    /// The most bytes that all bookmarked replays may take, so that a backup stays small enough to
    /// import.
    pub const MAX_TOTAL_BYTES: usize = 16 * 1024 * 1024;
}

//! A tiny fifth game that only the tests know, to show that shared code works with any game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tell_time::bots::{Advice, Bots, HintStrategy, Strategy};
use tell_time::engine::*;

/// The game's state. Each player hides a coin. In turn, they guess the coin of the player on their
/// left, who then tosses it again. Two right guesses win.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Coins {
    heads: BySeat<bool>,
    points: BySeat<u8>,
    turn: Seat,
}

/// What one seat, or the public, may know of a game of [`Coins`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Whether the viewer's own coin shows heads. The public view has no coin.
    pub heads: Option<bool>,
    pub points: BySeat<u8>,
}

/// Something that has happened in a game of [`Coins`]. Only a coin's owner sees it tossed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Guessed { is_right: bool },
    Tossed { heads: bool },
}

impl Game for Coins {
    /// The number of players.
    type Setup = u8;
    /// A guess: true for heads.
    type Action = bool;
    type View = View;
    type Event = Event;
    type Refusal = ();

    fn deal(players: u8, chance: &mut Chance) -> Self {
        let heads: BySeat<bool> = (0..players).map(|_| chance.percent(50)).collect();
        Self { points: heads.map(|_| 0), heads, turn: Seat::FIRST }
    }

    fn players(&self) -> u8 {
        self.heads.players()
    }

    fn awaited(&self) -> SeatSet {
        if self.points.values().contains(&2) { SeatSet::EMPTY } else { SeatSet::only(self.turn) }
    }

    fn view(&self, viewer: Viewer) -> View {
        View { heads: viewer.seat().map(|seat| self.heads[seat]), points: self.points.clone() }
    }

    fn allows(_: &View, _: &bool) -> Result<(), ()> {
        Ok(())
    }

    fn apply(
        &mut self,
        seat: Seat,
        guess: bool,
        chance: &mut Chance,
        events: &mut Events<Event>,
    ) -> PromptStatus {
        self.turn = seat.left(self.players());
        let (is_right, heads) = (guess == self.heads[self.turn], chance.percent(50));
        self.points[seat] += u8::from(is_right);
        self.heads[self.turn] = heads;
        events.push_public(Event::Guessed { is_right });
        events.push_private(self.turn, Event::Tossed { heads });
        PromptStatus::Settled
    }

    fn validate(&self) -> Result<(), ValidationError> {
        require(
            self.points.players() == self.players() && self.turn.exists_for(self.players()),
            "seats",
        )
    }

    fn is_valid_view(view: &View, _: Viewer, players: u8) -> bool {
        view.points.players() == players
    }
}

impl Playable for Coins {
    const SLUG: &str = "coins";
    const PLAYERS: RangeInclusive<u8> = 2..=4;

    type Bluffing = NoBluffing;
    type Teamwork = NoTeamwork;

    fn tutorial() -> Tutorial<Self> {
        Tutorial { game: Self::deal(2, &mut Chance::new(0.into())), steps: Vec::new() }
    }

    fn winners(view: &View) -> SeatSet {
        view.points.iter().filter(|&(_, &points)| points == 2).map(|(seat, _)| seat).collect()
    }

    fn penalty(end: &View, seat: Seat) -> u16 {
        2 - u16::from(end.points[seat])
    }

    fn write_deal(&self, _: &mut Chance, code: &mut CodeWriter) {
        code.list(&[false, true], self.heads.values());
    }

    fn read_deal(code: &mut CodeReader) -> Result<Self, ValidationError> {
        let heads: BySeat<bool> = code.list(&[false, true])?.into_iter().collect();
        Ok(Self { points: heads.map(|_| 0), heads, turn: Seat::FIRST })
    }

    fn is_dealt_from(table: &Table<Self>, seed: Seed) -> bool {
        *table == Table::deal(table.players(), seed)
    }

    fn bot_pause(_: &View) -> u32 {
        1000
    }
}

impl SeriesGame for Coins {
    const WINNER_STARTS: bool = false;

    type Options = ();

    fn setup((): (), players: u8, _: Option<Seat>) -> u8 {
        players
    }
}

impl tell_time::save::GameEntries for Coins {}

impl Bots for Coins {
    type Reason = ();

    const BASELINES: &[(&str, Strategy<Self>)] = &[];
    const EASY: Strategy<Self> = |_, chance| chance.percent(50);
    const NORMAL: Strategy<Self> = Self::EASY;
    const EXPERT: Strategy<Self> = Self::EASY;
    const HINT: HintStrategy<Self> = |_, _| Advice { action: true, reason: () };
}

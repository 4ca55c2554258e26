//! One attempt at one clock: the whole state, and how a move changes it.
//!
//! A clock is one puzzle, in which the team places cards in the six segments of a dial. A seat's
//! row is all of its cards: its hand and, with two players, its reserve.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::row_sizes::{DEALT, row_sizes};
use super::{
    Action, Bonus, Card, CardBacks, CentreRule, Clock, Dial, DrawPile, Event, Face, Handicaps,
    PassedCard, Phase, PlacedCard, Placement, Plan, Refusal, Segment, Symbol, View,
};
use crate::engine::{
    BySeat, Chance, Events, Game, PromptStatus, Seat, SeatSet, ValidationError, Viewer, require,
};

/// The numbers of players that Take Time supports.
pub const PLAYERS: RangeInclusive<u8> = 2..=4;
/// With two players, each has this many cards in a reserve that they can neither see nor play.
const RESERVE_SIZE: usize = 2;
/// The reserves join the hands once the team has placed this many cards.
const RESERVE_JOINS_AT: usize = 4;

/// What is decided before an attempt at a clock is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub clock: Clock,
    /// Optional rules that make the clock harder. Each has to be allowed on `clock`.
    pub handicaps: Handicaps,
    /// The number of players, within [`PLAYERS`].
    pub players: u8,
    pub bonus: Bonus,
    /// The plan that the discussion starts from, such as that of an earlier attempt.
    pub plan: Plan,
}

/// The whole state of one attempt at a Take Time clock, secrets included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeTime {
    clock: Clock,
    #[serde(default, skip_serializing_if = "Handicaps::is_empty")]
    handicaps: Handicaps,
    bonus: Bonus,
    pub(super) plan: Plan,
    phase: Phase,
    /// Each seat's cards, left to right: its hand, and then its reserve if it has one.
    rows: BySeat<Vec<Card>>,
    /// The cards that were not dealt, with the next one to be drawn first.
    undealt: Vec<Card>,
    /// The cards on the table, in the order of play.
    placements: Vec<Placement>,
    /// Under the "Pass a card" handicap, the card that one player has handed to the next to place.
    /// It stays in its row until it is placed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    passed: Option<(Card, Face)>,
}

impl TakeTime {
    /// Deals `deck` without shuffling: a whole row to each seat in turn, with the rest left
    /// undealt.
    pub fn from_deck(setup: Setup, deck: &[Card]) -> Result<Self, ValidationError> {
        let Setup { clock, handicaps, players, bonus, plan } = setup;
        require(PLAYERS.contains(&players), "players")?;
        require(deck.len() == Card::COUNT && Card::are_distinct(deck), "deck")?;
        require(handicaps.allowed_on(clock) == handicaps, "handicaps")?;
        let (dealt, undealt) = deck.split_at(DEALT);
        Ok(Self {
            clock,
            handicaps,
            bonus,
            plan,
            phase: Phase::Discussion(SeatSet::all(players)),
            rows: dealt.chunks(DEALT / usize::from(players)).map(<[Card]>::to_vec).collect(),
            undealt: undealt.to_vec(),
            placements: Vec::new(),
            passed: None,
        })
    }

    /// The deck in the order that [`Self::from_deck`] takes. `None` once a card has been placed.
    pub fn deck(&self) -> Option<Vec<Card>> {
        let deck = [self.rows.values().concat(), self.undealt.clone()].concat();
        self.placements.is_empty().then_some(deck)
    }

    /// A seat's hand and reserve. These are secret, so this is only for reviewing a finished
    /// attempt.
    pub fn row(&self, seat: Seat) -> &[Card] {
        &self.rows[seat]
    }

    /// The public view, but with the value of every placed or passed card revealed.
    pub fn open_view(&self) -> View {
        let mut view = self.view(Viewer::Public);
        for (placed, placement) in view.placed.iter_mut().zip(&self.placements) {
            placed.card = Some(placement.card);
        }
        if let Some(passing) = &mut view.passing {
            passing.card = self.passed.map(|(card, _)| card);
        }
        view
    }

    /// What this attempt was dealt with, as long as its plan has not been changed.
    pub(super) fn setup(&self) -> Setup {
        let Self { clock, handicaps, bonus, plan, .. } = *self;
        Setup { clock, handicaps, players: self.players(), bonus, plan }
    }

    fn dial(&self) -> Dial {
        Dial::with_handicaps(self.clock, self.handicaps)
            .after(self.placements.iter().map(|placement| placement.segment))
    }

    fn reserve_size(&self) -> usize {
        let held_back = self.players() == 2 && self.placements.len() < RESERVE_JOINS_AT;
        if held_back { RESERVE_SIZE } else { 0 }
    }

    /// Splits a row into the hand and the reserve.
    fn split<'a>(&self, row: &'a [Card]) -> (&'a [Card], &'a [Card]) {
        row.split_at(row.len().saturating_sub(self.reserve_size()))
    }

    fn hand(&self, seat: Seat) -> &[Card] {
        self.split(&self.rows[seat]).0
    }

    fn look(&mut self, seat: Seat, events: &mut Events<Event>) -> PromptStatus {
        events.push_public(Event::Looked);
        events.push_private(seat, Event::Received(self.hand(seat).to_vec()));
        let talking = self.phase.awaited().without(seat);
        if talking.is_empty() {
            self.phase = Phase::Offer(Seat::FIRST);
            PromptStatus::Settled
        } else {
            self.phase = Phase::Discussion(talking);
            PromptStatus::Open
        }
    }

    fn pass(&mut self, seat: Seat, card: Card, face: Face, events: &mut Events<Event>) {
        events.push_public(Event::Passed(card.suit(), (face == Face::Up).then_some(card)));
        self.passed = Some((card, face));
        self.phase = Phase::Directing(seat.left(self.players()));
    }

    /// Places the passed card where `director` chose. House rule: the card still belongs to the
    /// seat that passed it, so that seat draws if the segment calls for it, and the turn moves on
    /// from that seat.
    fn direct(&mut self, director: Seat, segment: Segment, events: &mut Events<Event>) {
        if let Some((card, face)) = self.passed.take() {
            let seat = director.right(self.players());
            self.place(Placement { seat, card, segment, face }, events);
        }
    }

    /// The card that is being passed, as `viewer` may see it.
    fn passing(&self, viewer: Viewer) -> Option<PassedCard> {
        let (Phase::Directing(director), Some((card, face))) = (self.phase, self.passed) else {
            return None;
        };
        let seat = director.right(self.players());
        let known = face == Face::Up || viewer == Viewer::Seat(seat);
        Some(PassedCard { seat, face, suit: card.suit(), card: known.then_some(card) })
    }

    fn place(&mut self, placement: Placement, events: &mut Events<Event>) {
        let Placement { seat, card, segment, face } = placement;
        let dial = self.dial();
        let reserves = self.rows.map(|row| self.split(row).1.to_vec());
        let had_reserves = self.reserve_size() > 0;

        self.rows[seat].retain(|&held| held != card);
        self.placements.push(placement);
        match face {
            Face::Up => events.push_public(Event::Showed { card, segment }),
            Face::Down => {
                events.push_public(Event::Hid { suit: card.suit(), segment });
                events.push_private(seat, Event::Spent(card));
            }
        }
        if let Some(direction) = dial.turn_at(segment) {
            events.push_public(Event::Turned(direction));
        }
        if had_reserves && self.reserve_size() == 0 {
            events.push_public(Event::ReservesJoined);
            for (owner, reserve) in reserves.iter() {
                events.push_private(owner, Event::Received(reserve.clone()));
            }
        }
        if dial.shows(segment, Symbol::Draw) && !self.undealt.is_empty() {
            self.draw(seat, events);
        }

        let next = seat.lap(self.players()).find(|&next| !self.hand(next).is_empty());
        self.phase = next.map_or(Phase::Revealed, Phase::Placing);
        if next.is_none() {
            events.push_public(Event::Revealed);
        }
    }

    fn draw(&mut self, seat: Seat, events: &mut Events<Event>) {
        let card = self.undealt.remove(0);
        let end_of_hand = self.hand(seat).len();
        self.rows[seat].insert(end_of_hand, card);
        let is_passer = self.dial().has_centre_rule(CentreRule::PassACard);
        events.push_public(if is_passer { Event::PasserDrew } else { Event::Drew }(card.suit()));
        events.push_private(seat, Event::Received(vec![card]));
    }

    /// Whether the phase is consistent with the cards.
    fn is_phase_valid(&self) -> bool {
        let seated = self.phase.awaited().is_subset_of(SeatSet::all(self.players()));
        seated
            && self.passed.is_some() == matches!(self.phase, Phase::Directing(_))
            && match self.phase {
                Phase::Discussion(talking) => !talking.is_empty() && self.placements.is_empty(),
                Phase::Offer(_) => self.placements.is_empty(),
                Phase::Placing(seat) => !self.placements.is_empty() && !self.hand(seat).is_empty(),
                Phase::Directing(seat) => {
                    let hand = self.hand(seat.right(self.players()));
                    self.passed.is_some_and(|(card, _)| hand.contains(&card))
                }
                Phase::Revealed => self.rows.values().iter().all(Vec::is_empty),
            }
    }
}

impl Game for TakeTime {
    type Setup = Setup;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(setup: Setup, chance: &mut Chance) -> Self {
        Self::from_deck(setup, &Card::shuffled(chance)).expect("a set-up is checked first")
    }

    fn players(&self) -> u8 {
        self.rows.players()
    }

    fn awaited(&self) -> SeatSet {
        self.phase.awaited()
    }

    fn view(&self, viewer: Viewer) -> View {
        let held = |cards: &[Card]| -> Vec<Card> {
            cards
                .iter()
                .copied()
                .filter(|&card| self.passed.is_none_or(|(passed, _)| passed != card))
                .collect()
        };
        let suits = |cards: &[Card]| held(cards).into_iter().map(Card::suit).collect();
        let backs = self.rows.map(|row| {
            let (hand, reserve) = self.split(row);
            CardBacks { hand: suits(hand), reserve: suits(reserve) }
        });
        let looking = viewer.seat().filter(|&seat| self.phase.has_looked(seat));
        let placed = self.placements.iter().map(|&Placement { seat, card, segment, face }| {
            let known = face == Face::Up || looking == Some(seat) || self.phase == Phase::Revealed;
            PlacedCard { seat, segment, face, suit: card.suit(), card: known.then_some(card) }
        });
        let top = self.undealt.first().filter(|_| self.clock.has(Symbol::Draw));
        View {
            viewer,
            dial: self.dial(),
            bonus: self.bonus,
            plan: self.plan,
            phase: self.phase,
            backs,
            hand: looking.map(|seat| held(self.hand(seat))).unwrap_or_default(),
            placed: placed.collect(),
            passing: self.passing(viewer),
            draw_pile: top.map(|top| DrawPile { top: top.suit(), left: self.undealt.len() as u8 }),
        }
    }

    fn allows(view: &View, action: &Action) -> Result<(), Refusal> {
        view.allows(*action)
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        _chance: &mut Chance,
        events: &mut Events<Event>,
    ) -> PromptStatus {
        match action {
            Action::Mark { .. }
            | Action::Point(_)
            | Action::Propose(_)
            | Action::Choose(_)
            | Action::MakeOwn
            | Action::Edit(_)
            | Action::Decline
            | Action::Restart => {
                self.plan = self.plan.after(action, self.dial()).unwrap_or(self.plan);
                PromptStatus::Open
            }
            Action::Look => self.look(seat, events),
            Action::Wait => {
                events.push_public(Event::Waited);
                self.phase = Phase::Offer(seat.left(self.players()));
                PromptStatus::Settled
            }
            Action::Place { card, segment, face } => {
                self.place(Placement { seat, card, segment, face }, events);
                PromptStatus::Settled
            }
            Action::Pass { card, face } => {
                self.pass(seat, card, face, events);
                PromptStatus::Settled
            }
            Action::Direct(segment) => {
                self.direct(seat, segment, events);
                PromptStatus::Settled
            }
        }
    }

    fn validate(&self) -> Result<(), ValidationError> {
        require(PLAYERS.contains(&self.players()), "players")?;
        let mut cards = self.rows.values().concat();
        cards.extend(&self.undealt);
        cards.extend(self.placements.iter().map(|placement| placement.card));
        require(cards.len() == Card::COUNT && Card::are_distinct(&cards), "cards")?;
        require(self.handicaps.allowed_on(self.clock) == self.handicaps, "handicaps")?;
        let moves = self.placements.iter().map(|placement| (placement.seat, placement.segment));
        require(
            row_sizes(self.clock, self.players(), moves) == Some(self.rows.map(Vec::len)),
            "hands",
        )?;
        require(self.is_phase_valid(), "phase")?;
        self.plan.validate(self.clock)
    }

    fn is_valid_view(view: &View, viewer: Viewer, players: u8) -> bool {
        let is_seated = view.viewer == viewer && view.players() == players;
        is_seated && PLAYERS.contains(&players) && view.is_valid()
    }
}

//! The rules of a match of Tom's Time Bluff, which is played round after round until someone's
//! penalty points reach the target.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::round::{NextPhase, Round, RoundEnded, TurnResolver};
use super::{Action, Cover, Event, Phase, Refusal, View, link};
use crate::engine::{
    BySeat, ChallengePriority, Chance, CodeReader, Events, Game, PromptStatus, Seat, SeatSet,
    ValidationError, Viewer, WindowOutcome, sorted,
};

/// The numbers of players that Tom's Time Bluff supports.
pub const PLAYERS: RangeInclusive<u8> = 2..=6;

/// The options that the players choose before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Whether the deck includes the four Partner cards.
    pub partners: bool,
    /// Whether players have to remember to draw after a play. Otherwise the draw is automatic.
    pub draw_by_hand: bool,
    /// The match ends after a round in which anyone's penalty points reach this. 0 means a single
    /// round.
    pub target: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { partners: true, draw_by_hand: false, target: 50 }
    }
}

/// What is decided before a match is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub options: Options,
    pub players: u8,
}

/// The whole state of a match of Tom's Time Bluff, secrets included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeBluff {
    pub(super) options: Options,
    pub(super) phase: Phase,
    pub(super) dealer: Seat,
    /// Each seat's penalty points from the rounds that have been scored.
    pub(super) totals: BySeat<u16>,
    /// The number of the current round, counted from 1.
    pub(super) number: u16,
    pub(super) round: Round,
    /// If the match came from a shared link, the encoded deals of the rounds still to come.
    /// Otherwise empty.
    #[serde(rename = "stacked", default, skip_serializing_if = "String::is_empty")]
    pub(super) linked_rounds: String,
}

impl TimeBluff {
    /// A match whose first round is `round`. The player to the left of `dealer` starts.
    pub(super) fn new(options: Options, dealer: Seat, round: Round) -> Self {
        let (phase, totals) = (Phase::Turn(dealer.left(round.players())), round.hands.map(|_| 0));
        Self { options, phase, dealer, totals, number: 1, round, linked_rounds: String::new() }
    }

    /// Deals the next round: from the link that the match came from, or else by shuffling.
    pub(super) fn next_deal(&mut self, chance: &mut Chance) -> Round {
        let (options, players, mut rest) =
            (self.options, self.round.players(), CodeReader(&self.linked_rounds));
        let round = Round::read(options, players, &mut rest);
        let CodeReader(unread) = rest;
        self.linked_rounds = unread.to_owned();
        round.unwrap_or_else(|_| Round::deal(options, players, chance))
    }

    /// Carries out an action as far as the next point at which the game waits.
    fn step(&mut self, seat: Seat, action: Action, events: &mut Events<Event>) -> NextPhase {
        let (phase, view, players) = (self.phase, self.view(Viewer::Seat(seat)), self.players());
        let mut resolver = TurnResolver { round: &mut self.round, options: self.options, events };
        match (phase, action) {
            (Phase::Turn(_), Action::Play { pile, hidden, cover }) => {
                let claim = view.claim_on(pile, cover.map(Cover::card));
                claim.map_or(Ok(phase), |claim| resolver.play(claim, hidden, cover))
            }
            (Phase::Turn(_), _) => resolver.draw_instead(seat),
            (Phase::Drawing(claim), _) => resolver.end_turn(claim, action == Action::Draw),
            (Phase::Steering(claim, _, cause), Action::Steer(to)) => {
                resolver.steer(claim, seat, to, cause)
            }
            (Phase::Naming(claim, _, cause), Action::Name(hour)) => {
                resolver.name(claim, hour, cause)
            }
            (Phase::Filling(claim, _), Action::Fill(cover)) => resolver.fill(claim, seat, cover),
            (Phase::Window(claim, window), Action::Answer(answer)) => {
                match window.answered(seat, answer, ChallengePriority::Clockwise, players) {
                    WindowOutcome::StillOpen(window) => Ok(Phase::Window(claim, window)),
                    WindowOutcome::Stands => resolver.next_turn(claim.player),
                    WindowOutcome::Challenged(caller) => resolver.challenge(claim, caller),
                }
            }
            (Phase::Scored(waiting), _) => Ok(Phase::Scored(waiting.without(seat))),
            _ => Ok(phase),
        }
    }

    /// Ends the round: adds the cards left in each hand to the totals, and returns the next phase.
    fn score(&mut self, events: &mut Events<Event>) -> Phase {
        events.announce(Event::RoundOver(self.round.finisher()));
        for (seat, hand) in self.round.hands.iter() {
            let points = hand.iter().map(|card| card.points()).sum();
            self.totals[seat] = self.totals[seat].saturating_add(points);
        }
        let is_over = self.totals.values().iter().any(|&total| total >= self.options.target.into());
        if is_over { Phase::Over } else { Phase::Scored(SeatSet::all(self.players())) }
    }

    /// Starts the next round. House rule: the deal moves one seat to the left each round.
    fn next_round(&mut self, chance: &mut Chance, events: &mut Events<Event>) -> Phase {
        let players = self.players();
        self.dealer = self.dealer.left(players);
        self.number = self.number.saturating_add(1);
        self.round = self.next_deal(chance);
        events.announce(Event::Dealt);
        Phase::Turn(self.dealer.left(players))
    }
}

impl Game for TimeBluff {
    type Setup = Setup;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(Setup { options, players }: Setup, chance: &mut Chance) -> Self {
        let (dealer, round) = (chance.seat(players), Round::deal(options, players, chance));
        Self::new(options, dealer, round)
    }

    fn players(&self) -> u8 {
        self.round.players()
    }

    fn awaited(&self) -> SeatSet {
        self.phase.awaited()
    }

    fn view(&self, viewer: Viewer) -> View {
        let Round { hands, piles, draw_pile, vortexes_out, asleep } = &self.round;
        View {
            viewer,
            options: self.options,
            phase: self.phase,
            round: self.number,
            totals: self.totals.clone(),
            counts: hands.map(|hand| hand.len() as u8),
            hand: viewer.seat().map(|seat| sorted(&hands[seat])).unwrap_or_default(),
            piles: piles.iter().map(|pile| pile.view(viewer)).collect(),
            draw_pile: draw_pile.len() as u8,
            vortexes_out: *vortexes_out,
            asleep: *asleep,
            leftovers: self.phase.is_round_over().then(|| hands.map(|hand| sorted(hand))),
        }
    }

    fn allows(view: &View, action: &Action) -> Result<(), Refusal> {
        view.allows(*action)
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut Chance,
        events: &mut Events<Event>,
    ) -> PromptStatus {
        let before = self.phase;
        self.phase = match self.step(seat, action, events) {
            Ok(Phase::Scored(SeatSet::EMPTY)) => self.next_round(chance, events),
            Ok(phase) => phase,
            Err(RoundEnded) => self.score(events),
        };
        match (before, self.phase) {
            (Phase::Window(..), Phase::Window(..)) | (Phase::Scored(_), Phase::Scored(_)) => {
                PromptStatus::Open
            }
            _ => PromptStatus::Settled,
        }
    }

    fn check(&self) -> Result<(), ValidationError> {
        super::check::state(self)?;
        link::check_linked_rounds(self)
    }

    fn could_happen(event: &Event, players: u8) -> bool {
        super::check::event(event, players)
    }

    fn could_see(view: &View, viewer: Viewer, players: u8) -> bool {
        view.viewer == viewer && view.players() == players && super::check::view(view)
    }
}

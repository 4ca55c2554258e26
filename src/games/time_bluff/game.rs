//! The rules of a match of Tom's Time Bluff, which is played round after round until someone's
//! penalty points reach the target.

use super::round::{NextPhase, Round, RoundEnded, TurnResolver};
use super::{Action, Cover, Event, Phase, Refusal, Setup, TimeBluff, View, link};
use crate::engine::{
    ChallengePriority, Chance, Events, Game, PromptStatus, Seat, SeatSet, ValidationError, Viewer,
    WindowOutcome, sorted,
};

impl TimeBluff {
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
                    WindowOutcome::Challenged(challenger) => resolver.challenge(claim, challenger),
                }
            }
            (Phase::Scored(waiting), _) => Ok(Phase::Scored(waiting.without(seat))),
            _ => Ok(phase),
        }
    }

    /// Ends the round: adds the cards left in each hand to the totals, and returns the next phase.
    fn score(&mut self, events: &mut Events<Event>) -> Phase {
        events.push_public(Event::RoundOver(self.round.finisher()));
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
        events.push_public(Event::Dealt);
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
            hand_sizes: hands.map(|hand| hand.len() as u8),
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

    fn validate(&self) -> Result<(), ValidationError> {
        super::check::state(self)?;
        link::check_linked_rounds(self)
    }

    fn is_valid_event(event: &Event, players: u8) -> bool {
        super::check::event(event, players)
    }

    fn is_valid_view(view: &View, viewer: Viewer, players: u8) -> bool {
        view.viewer == viewer && view.players() == players && super::check::view(view)
    }
}

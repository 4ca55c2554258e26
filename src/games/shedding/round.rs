//! One round of a shedding game: the whole state, and how each move changes it.
//!
//! Players race to get rid of their cards. A play puts cards face down on the pile with a claim of
//! what they are, and the others may challenge it to have the cards turned over.

use serde::{Deserialize, Serialize};

use super::view::is_subset;
use super::{Action, Card, Event, Phase, PlayView, Rank, Rules, Showdown, TurnRules, View};
use crate::engine::{
    BySeat, ChallengePriority, ChallengeResult, ChallengeWindow, Chance, Events, PromptStatus,
    Seat, ValidationError, Viewer, WindowOutcome, require, sorted, take_one,
};

/// The cards and the turn state of a round, secrets included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    pub phase: Phase,
    /// Each seat's cards, in the order in which it received them.
    pub hands: BySeat<Vec<Card>>,
    /// How many cards at the end of each hand were picked up since that seat's last turn.
    fresh: BySeat<u8>,
    /// The face-down plays on the table, oldest first.
    pile: Vec<PilePlay>,
    /// Cards that have left the game.
    out: Vec<Card>,
    /// How many seats have passed in a row.
    passes: u8,
    /// The last play that was turned face up. Cleared by the next play or pass.
    showdown: Option<Showdown>,
}

/// One play on the pile: the cards that the seat `by` put face down, and what it claimed they were.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PilePlay {
    by: Seat,
    claim: Rank,
    cards: Vec<Card>,
}

/// What applying a move needs besides the round itself.
pub(super) struct MoveContext<'a> {
    pub rules: &'a mut dyn Rules,
    pub chance: &'a mut Chance,
    pub events: &'a mut Events<Event>,
}

impl Round {
    pub fn deal(
        rules: &dyn Rules,
        players: u8,
        starter: Option<Seat>,
        chance: &mut Chance,
    ) -> Self {
        let mut deck = rules.deck(players);
        chance.shuffle(&mut deck);
        let out = deck.split_off(rules.dealt_count(players));
        let starter = starter.unwrap_or_else(|| chance.seat(players));
        let mut hands: BySeat<Vec<Card>> = Seat::all(players).map(|_| Vec::new()).collect();
        let mut seat = starter;
        for card in deck {
            hands[seat].push(card);
            seat = seat.left(players);
        }
        Self::new(hands, out, starter)
    }

    /// A round with the given hands, which the first seat starts. All other cards are out of the
    /// game.
    pub fn with_hands(rules: &dyn Rules, hands: BySeat<Vec<Card>>) -> Self {
        let mut out = rules.deck(hands.players());
        for &card in hands.values().iter().flatten() {
            take_one(&mut out, card);
        }
        Self::new(hands, out, Seat::FIRST)
    }

    fn new(hands: BySeat<Vec<Card>>, out: Vec<Card>, starter: Seat) -> Self {
        let fresh = hands.map(|_| 0);
        Self {
            phase: Phase::Turn(starter),
            hands,
            fresh,
            pile: vec![],
            out,
            passes: 0,
            showdown: None,
        }
    }

    pub fn view(&self, rules: &dyn Rules, viewer: Viewer) -> View {
        let held = viewer.seat().map_or(&[][..], |seat| &self.hands[seat]);
        let fresh = viewer.seat().map_or(0, |seat| usize::from(self.fresh[seat]));
        let play_view = |play: &PilePlay| PlayView {
            by: play.by,
            claim: play.claim,
            count: play.cards.len() as u8,
            own: if viewer == Viewer::Seat(play.by) { play.cards.clone() } else { Vec::new() },
        };
        let deck = rules.deck(self.players());
        View {
            viewer,
            phase: self.phase,
            turn_rules: self.terms(rules),
            deck_size: deck.len() as u8,
            copies: deck.iter().filter(|card| card.matches(Rank::FIRST)).count() as u8,
            hand_sizes: self.hands.map(|hand| hand.len() as u8),
            hand: sorted(held),
            picked_up: sorted(&held[held.len() - fresh..]),
            pile: self.pile.iter().map(play_view).collect(),
            passes: self.passes,
            showdown: self.showdown.clone(),
        }
    }

    /// Applies an action that [`View::allows`] has already accepted.
    pub fn apply(&mut self, seat: Seat, action: Action, context: &mut MoveContext) -> PromptStatus {
        match (action, self.phase) {
            (Action::Play { cards, claim }, _) => {
                self.play(PilePlay { by: seat, claim, cards }, context)
            }
            (Action::Pass, _) => self.pass(seat, context),
            (Action::Discard, _) => self.clear(context),
            (Action::Answer(answer), Phase::Window(window)) => {
                match window.answered(
                    seat,
                    answer,
                    ChallengePriority::FirstReceived,
                    self.players(),
                ) {
                    WindowOutcome::StillOpen(window) => {
                        self.phase = Phase::Window(window);
                        return PromptStatus::Open;
                    }
                    WindowOutcome::Stands => {
                        context.events.push_public(Event::Stood);
                        self.end_turn(window.player, window.player.left(self.players()), context);
                    }
                    WindowOutcome::Challenged(challenger) => self.challenge(challenger, context),
                }
            }
            (Action::Answer(_), _) => return PromptStatus::Open,
        }
        PromptStatus::Settled
    }

    /// Validates a round that was loaded or received.
    pub fn validate(&self, rules: &dyn Rules) -> Result<(), ValidationError> {
        let players = self.players();
        let mut cards = [self.hands.values().concat(), self.out.clone()].concat();
        cards.extend(self.pile.iter().flat_map(|play| &play.cards));
        let deck = rules.deck(players);
        require(cards.len() == deck.len() && is_subset(&cards, &deck), "cards")?;

        let terms = self.terms(rules);
        let is_valid = |play: &PilePlay| {
            play.by.exists_for(players)
                && !play.cards.is_empty()
                && play.claim.number() <= terms.rank_count
        };
        require(self.pile.iter().all(is_valid), "pile")?;
        require(
            self.showdown.as_ref().is_none_or(|showdown| showdown.is_valid(players)),
            "showdown",
        )?;
        let has_valid_fresh_count =
            |(seat, hand): (Seat, &Vec<Card>)| hand.len() >= self.fresh[seat].into();
        require(
            self.fresh.players() == players && self.hands.iter().all(has_valid_fresh_count),
            "hands",
        )?;
        require(self.passes < players, "passes")?;

        let may_be_empty = match self.phase {
            Phase::Turn(seat) => require(seat.exists_for(players), "phase").map(|()| None),
            Phase::Won(seat) => require(seat.exists_for(players), "phase").map(|()| Some(seat)),
            Phase::Window(window) => {
                require(self.pile.last().is_some_and(|play| play.by == window.player), "phase")?;
                window.validate(players).map(|()| Some(window.player))
            }
        }?;
        let mut hands = self.hands.iter();
        require(hands.all(|(seat, hand)| !hand.is_empty() || may_be_empty == Some(seat)), "hands")
    }

    fn players(&self) -> u8 {
        self.hands.players()
    }

    fn terms(&self, rules: &dyn Rules) -> TurnRules {
        rules.turn_rules(self.pile.last().map(|play| play.claim))
    }

    fn play(&mut self, mut play: PilePlay, context: &mut MoveContext) {
        // Sorted, because the order in which the cards were selected could give away which is the
        // lie.
        play.cards = sorted(&play.cards);
        let (seat, hand) = (play.by, &mut self.hands[play.by]);
        for &card in &play.cards {
            take_one(hand, card);
        }
        let goes_face_up = hand.is_empty() && self.terms(context.rules).honest_finish;
        (self.fresh[seat], self.passes, self.showdown) = (0, 0, None);
        self.pile.push(play.clone());
        context.rules.on_play();

        if goes_face_up {
            self.turn_over(play, None, context);
            return self.end_turn(seat, seat, context);
        }
        context
            .events
            .push_public(Event::Played { count: play.cards.len() as u8, claim: play.claim });
        context.events.push_private(seat, Event::Spent(play.cards));
        self.phase = Phase::Window(ChallengeWindow::open(seat, self.players()));
    }

    fn pass(&mut self, seat: Seat, context: &mut MoveContext) {
        context.events.push_public(Event::Passed);
        (self.fresh[seat], self.showdown) = (0, None);
        self.passes += 1;
        if self.passes >= context.rules.passes_to_clear(self.players()) {
            self.clear(context);
        }
        self.phase = Phase::Turn(seat.left(self.players()));
    }

    /// Removes the pile from the game, unseen.
    fn clear(&mut self, context: &mut MoveContext) {
        let cards = self.take_pile();
        if !cards.is_empty() {
            context.events.push_public(Event::Cleared(cards.len() as u8));
        }
        self.out.extend(cards);
        context.rules.on_pile_cleared(context.chance, context.events);
    }

    /// Resolves `challenger`'s challenge to the last play. The loser takes the pile.
    fn challenge(&mut self, challenger: Seat, context: &mut MoveContext) {
        let Some(play) = self.pile.last().cloned() else { return };
        let player = play.by;
        let was_true = self.turn_over(play, Some(challenger), context);
        let loser = if was_true { challenger } else { player };

        // Sorted, so that the taker learns what the pile held and not who lied in it.
        let cards = sorted(&self.take_pile());
        self.fresh[loser] = cards.len() as u8;
        self.hands[loser].extend(&cards);
        context.events.push_private(loser, Event::Took(cards));
        context.rules.on_pile_cleared(context.chance, context.events);
        let next = context
            .rules
            .next_after_challenge(ChallengeResult { player, challenger, was_true }, self.players());
        self.end_turn(player, next, context);
    }

    /// Shows `play` to everyone, and returns whether its claim was true.
    fn turn_over(
        &mut self,
        play: PilePlay,
        challenger: Option<Seat>,
        context: &mut MoveContext,
    ) -> bool {
        let pile = self.pile.iter().map(|play| play.cards.len() as u8).sum();
        let showdown =
            Showdown { player: play.by, challenger, claim: play.claim, cards: play.cards, pile };
        context.events.push_public(Event::Shown(showdown.clone()));
        self.showdown.insert(showdown).is_true()
    }

    /// Empties the pile, resets the count of passes, and returns the pile's cards.
    fn take_pile(&mut self) -> Vec<Card> {
        self.passes = 0;
        self.pile.drain(..).flat_map(|play| play.cards).collect()
    }

    /// Ends `player`'s turn. They win if their hand is empty, and otherwise `next` has the turn.
    fn end_turn(&mut self, player: Seat, next: Seat, context: &mut MoveContext) {
        self.phase = Phase::Turn(next);
        if self.hands[player].is_empty() {
            context.events.push_public(Event::Won(player));
            self.phase = Phase::Won(player);
        }
    }
}

//! The move that the player is putting together, by taps or by drag and drop.
//!
//! On a turn, the player puts a *hidden* card face down on a pile and a *cover* face up on top of
//! it. The loser of a challenge takes the pile, and the winner fills the *gap* with a card that
//! starts a new one.
//!
//! Most cards are *clocks*, which show an hour. A *Wild* stands for any hour, a face-up *Vortex*
//! passes every hand to a neighbour, and the *Cuckoo* matches no hour. A *Partner* is a special
//! cover that is played together with one particular clock. The Partner called *Beam* lets its
//! player give a card away, as a *gift*.

use leptos::prelude::*;

use super::handle::TableContext;
use super::{card, words};
use crate::engine::Seat;
use crate::games::time_bluff::{
    Action, Card, Cover, Gift, Hour, Partner, PassDirection, Phase, PileId, Refusal,
};
use crate::ui::table::{CARD_BACK_SELECTOR, CardStack, DropHandlers, HandStacks};
use crate::ui::widgets::{on_change, watch};

/// What the player has selected so far for their move, and the feedback on their last gesture.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    pub pile: Option<PileId>,
    /// The card to play face down.
    pub hidden: Option<Card>,
    /// The card to play face up, on the hidden card or in the gap.
    pub cover: Option<Card>,
    /// The card to give away, if the cover is the Partner called Beam.
    pub gift: Option<Card>,
    /// The hour that a Wild stands for.
    pub hour: Option<Hour>,
    /// The direction in which a Vortex passes the hands.
    pub direction: Option<PassDirection>,
    /// Who gets the gift.
    pub receiver: Option<Seat>,
    /// The card that was last tapped, whose effect the screen explains.
    pub tapped: Option<Card>,
    /// Why the last attempt to draw a card manually was refused.
    pub refusal: Option<Refusal>,
    /// Why the last card that was dropped on a pile was refused.
    pub refused_drop: Option<MoveProblem>,
}

impl From<Action> for Selection {
    fn from(action: Action) -> Self {
        let (selection, cover) = match action {
            Action::Play { pile, hidden, cover } => {
                (Self { pile: Some(pile), hidden: Some(hidden), ..Self::default() }, cover)
            }
            Action::Fill(cover) => (Self::default(), cover),
            Action::Steer(way) => (Self { direction: Some(way), ..Self::default() }, None),
            Action::Name(hour) => (Self { hour: Some(hour), ..Self::default() }, None),
            _ => (Self::default(), None),
        };
        let selection = Self { cover: cover.map(Cover::card), ..selection };
        match cover {
            Some(Cover::Wild(hour)) => Self { hour: Some(hour), ..selection },
            Some(Cover::Vortex(way)) => Self { direction: Some(way), ..selection },
            Some(Cover::Partner(_, Some(Gift { card, to }))) => {
                Self { gift: Some(card), receiver: Some(to), ..selection }
            }
            _ => selection,
        }
    }
}

/// Why the selection is not yet a legal move.
#[derive(Clone, Copy, PartialEq)]
pub enum MoveProblem {
    NeedsHiddenCard,
    NeedsCover,
    NeedsGift,
    NeedsPile,
    NeedsHour,
    NeedsDirection,
    NeedsReceiver,
    /// A card was dropped on a pile other than the one that the move is on.
    WrongPile,
    /// The Cuckoo was chosen as the cover, but it cannot be played face up.
    CuckooAsCover,
    /// The move is complete, but the rules do not allow it.
    Refused(Refusal),
}

/// The move that the player at this screen is putting together, and has not yet confirmed.
#[derive(Clone, Copy)]
pub struct MoveDraft {
    pub table: TableContext,
    pub selection: RwSignal<Selection>,
}

impl MoveDraft {
    pub fn new(table: TableContext) -> Self {
        let draft = Self { table, selection: RwSignal::new(Selection::default()) };
        table.signals.on_viewer_change(Callback::new(move |()| draft.clear()));
        // Clear the selection when the hand changes, and when filling a gap begins or ends.
        on_change(move || (table.view().hand.clone(), draft.is_filling()), move || draft.clear());
        // A card's explanation lasts until the next move, whose description then takes its place.
        on_change(
            move || table.signals.seats.get().prompt,
            move || draft.selection.write().tapped = None,
        );
        watch(move || {
            if let Some(suggestion) = table.match_handle.suggestion.get() {
                draft.selection.set(suggestion.into());
            }
        });
        draft
    }

    pub fn clear(self) {
        self.table.signals.clear_pending_drop();
        self.selection.set(Selection::default());
    }

    /// Edits the selection, and clears any message about a refused drop.
    pub fn change(self, change: &dyn Fn(&mut Selection)) {
        let mut selection = Selection { refused_drop: None, ..self.selection.get() };
        change(&mut selection);
        self.selection.set(selection);
    }

    /// Whether the viewer is choosing a card for the gap.
    fn is_filling(self) -> bool {
        matches!(self.table.own_phase(), Some(Phase::Filling(..)))
    }

    /// Whether tapping a card selects it. At any other time a tap only explains the card.
    fn is_selecting(self) -> bool {
        matches!(self.table.own_phase(), Some(Phase::Turn(_) | Phase::Filling(..)))
    }

    /// The pile that was tapped, or else the first pile that needs the hidden card's hour next.
    pub fn pile(self) -> Option<PileId> {
        let Selection { pile, hidden, .. } = self.selection.get();
        let wants_hidden = |id: &PileId| {
            hidden.is_some() && self.table.view().pile(*id).wants().map(Card::Clock) == hidden
        };
        pile.or_else(|| PileId::ALL.into_iter().find(wants_hidden))
    }

    /// Whether the move includes a gift: the cover is Beam, and a card is left to give away.
    pub fn includes_gift(self) -> bool {
        let Selection { hidden, cover, .. } = self.selection.get();
        cover == Some(Card::Partner(Partner::Beam))
            && self.table.view().hand_after(hidden, cover).is_ok_and(|rest| !rest.is_empty())
    }

    /// How many cards of this kind the move uses, counting the clock that is played with a Partner.
    fn chosen(self, kind: Card) -> u8 {
        let Selection { hidden, cover, gift, .. } = self.selection.get();
        let partner_clock = match cover {
            Some(Card::Partner(partner)) => Some(Card::Clock(partner.hour())),
            _ => None,
        };
        [hidden, cover, gift, partner_clock].iter().filter(|&&pick| pick == Some(kind)).count()
            as u8
    }

    fn held(self, kind: Card) -> u8 {
        self.table.view().hand.iter().filter(|&&card| card == kind).count() as u8
    }

    /// Handles a tap on a card in the hand. The card takes the first role that is open: hidden
    /// card, cover or gift. If it cannot take one, an unselected card replaces the cover, and a
    /// selected card is deselected.
    fn tap(self, kind: Card) {
        let mut selection =
            Selection { tapped: Some(kind), refused_drop: None, ..self.selection.get() };
        if !self.is_selecting() {
            return self.selection.set(selection);
        }
        let (chosen, is_filling) = (self.chosen(kind), self.is_filling());
        let (has_spare, includes_gift) = (chosen < self.held(kind), self.includes_gift());
        let before = selection.cover;
        if has_spare && selection.hidden.is_none() && !is_filling {
            selection.hidden = Some(kind);
        } else if has_spare && selection.cover.is_none() {
            selection.cover = Some(kind);
        } else if has_spare && includes_gift && selection.gift != Some(kind) {
            selection.gift = Some(kind);
        } else if chosen == 0 {
            selection.cover = Some(kind);
        } else {
            for pick in [&mut selection.hidden, &mut selection.cover, &mut selection.gift] {
                pick.take_if(|card| *card == kind);
            }
        }
        if selection.cover != before {
            (selection.gift, selection.hour, selection.direction, selection.receiver) =
                (None, None, None, None);
        }
        self.selection.set(selection);
    }

    /// The selection once `kind` has been dropped on `pile`. The first card is hidden there and the
    /// second covers it. Cards that were selected for another pile do not follow the dropped card.
    fn after_drop(self, kind: Card, pile: PileId) -> Result<Selection, MoveProblem> {
        let selection = self.selection.get();
        let alone = Selection { tapped: Some(kind), ..Selection::default() };
        if let Some(Phase::Filling(claim, _)) = self.table.own_phase() {
            return (claim.pile == pile)
                .then_some(Selection { cover: Some(kind), ..alone })
                .ok_or(MoveProblem::WrongPile);
        }
        let is_hidden_card = selection.hidden == Some(kind) && self.held(kind) == 1;
        match self.pile().filter(|_| selection.hidden.is_some()) {
            Some(same) if same == pile && (is_hidden_card || selection.cover == Some(kind)) => {
                Ok(selection)
            }
            Some(same) if same == pile => Ok(Selection {
                pile: Some(pile),
                hidden: selection.hidden,
                cover: Some(kind),
                ..alone
            }),
            Some(_) if !is_hidden_card => Err(MoveProblem::WrongPile),
            _ => Ok(Selection { pile: Some(pile), hidden: Some(kind), ..alone }),
        }
    }

    /// Applies a drop and returns true, or else keeps the selection and records why it was refused.
    fn take_drop(self, kind: Card, pile: PileId) -> bool {
        let before = self.selection.get();
        let outcome = self.after_drop(kind, pile).and_then(|after| {
            self.selection.set(Selection { refused_drop: None, ..after });
            match self.action() {
                Err(why @ (MoveProblem::CuckooAsCover | MoveProblem::Refused(_))) => Err(why),
                _ => Ok(()),
            }
        });
        if let Err(why) = outcome {
            self.selection.set(Selection { refused_drop: Some(why), ..before });
        }
        outcome.is_ok()
    }

    /// Handles drag and drop.
    pub fn drop_handlers(self) -> DropHandlers<Action> {
        let add_card = move |(kind, pile): (usize, usize)| {
            let chosen = Card::kinds().get(kind).copied().zip(PileId::ALL.get(pile).copied());
            chosen.is_some_and(|(kind, pile)| self.is_selecting() && self.take_drop(kind, pile))
        };
        let has_card =
            |action: &Action| matches!(action, Action::Play { .. } | Action::Fill(Some(_)));
        let draft = Signal::derive(move || self.action().ok().filter(has_card));
        DropHandlers {
            add_card: Callback::new(add_card),
            pending_move: draft,
            clear: Callback::new(move |()| self.clear()),
        }
    }

    /// The hand as a stack for each kind of card, and what a tap on a stack does.
    pub fn kinds(self) -> HandStacks {
        let kinds = StoredValue::new(Card::kinds());
        let kind = move |index: usize| kinds.read_value()[index];
        HandStacks {
            count: kinds.read_value().len(),
            stack: Callback::new(move |index: usize| {
                let count = self.held(kind(index));
                CardStack {
                    count,
                    chosen: self.chosen(kind(index)).min(count),
                    dragged: 1,
                    just_picked_up: 0,
                }
            }),
            name_and_face: Callback::new(move |index: usize| {
                (words::card(kind(index)), card::face(kind(index)))
            }),
            on_tap: Callback::new(move |(index,): (usize,)| self.tap(kind(index))),
        }
    }

    /// The note above the hand. In order of priority, it gives a refusal, names the gift, explains
    /// the card last tapped, or explains the Partner in the play that can now be challenged.
    pub fn note(self) -> Option<String> {
        let (selection, view) = (self.selection.get(), self.table.view());
        let gift = selection.gift.map(|card| t!("tb.gift", card = words::card(card)));
        let partner = view.challengeable_claim().and_then(|claim| view.pile(claim.pile).partner);
        let explained =
            selection.tapped.and_then(words::help).or_else(|| words::help(Card::Partner(partner?)));
        selection.refusal.map(words::refusal).or(gift).or(explained)
    }

    /// The Vortex's direction. Two players need not choose one, since both directions are the same.
    fn direction(self) -> Result<PassDirection, MoveProblem> {
        let only_way = (self.table.view().players() == 2).then_some(PassDirection::Left);
        self.selection.get().direction.or(only_way).ok_or(MoveProblem::NeedsDirection)
    }

    /// If this move empties the viewer's hand with a Vortex as the cover, the player who would
    /// receive the empty hand and so win the round.
    pub fn empty_hand_receiver(self) -> Option<Seat> {
        let (Selection { hidden, cover, .. }, view) = (self.selection.get(), self.table.view());
        let is_last =
            cover == Some(Card::Vortex) && view.hand_after(hidden, cover).ok()?.is_empty();
        let empty_hand_receiver =
            self.direction().ok()?.receiver(view.viewer.seat()?, view.players());
        is_last.then_some(empty_hand_receiver)
    }

    /// Draws a card, in a match whose "draw by hand" option makes players draw for themselves. If
    /// no draw is due, records the refusal.
    pub fn draw_by_hand(self) {
        let Some(Phase::Drawing(_)) = self.table.own_phase() else { return };
        let allowed = self.table.view().allows(Action::Draw);
        match allowed {
            Ok(()) => self.submit(Action::Draw),
            Err(refusal) => self.change(&|selection| selection.refusal = Some(refusal)),
        }
    }

    /// The selected cover together with the choices that it needs. `None` if none is selected.
    fn cover(self) -> Result<Option<Cover>, MoveProblem> {
        let selection = self.selection.get();
        let Some(card) = selection.cover else { return Ok(None) };
        Ok(Some(match card {
            Card::Clock(hour) => Cover::Clock(hour),
            Card::Wild => Cover::Wild(selection.hour.ok_or(MoveProblem::NeedsHour)?),
            Card::Vortex => Cover::Vortex(self.direction()?),
            Card::Partner(partner) if self.includes_gift() && !self.is_filling() => {
                let card = selection.gift.ok_or(MoveProblem::NeedsGift)?;
                Cover::Partner(
                    partner,
                    Some(Gift { card, to: selection.receiver.ok_or(MoveProblem::NeedsReceiver)? }),
                )
            }
            Card::Partner(partner) => Cover::Partner(partner, None),
            Card::Cuckoo => return Err(MoveProblem::CuckooAsCover),
        }))
    }

    /// The move that the confirm button would make.
    pub fn action(self) -> Result<Action, MoveProblem> {
        let (selection, view) = (self.selection.get(), self.table.view());
        let action = match view.phase {
            Phase::Turn(_) if view.is_stuck() => Action::Draw,
            Phase::Turn(_) => {
                let hidden = selection.hidden.ok_or(MoveProblem::NeedsHiddenCard)?;
                if selection.cover.is_none() && view.hand.len() > 1 {
                    return Err(MoveProblem::NeedsCover);
                }
                Action::Play {
                    cover: self.cover()?,
                    pile: self.pile().ok_or(MoveProblem::NeedsPile)?,
                    hidden,
                }
            }
            Phase::Filling(..) => Action::Fill(self.cover()?),
            Phase::Steering(..) => Action::Steer(self.direction()?),
            Phase::Naming(..) => Action::Name(selection.hour.ok_or(MoveProblem::NeedsHour)?),
            _ => Action::EndTurn,
        };
        view.allows(action).map(|()| action).map_err(MoveProblem::Refused)
    }

    pub fn submit(self, action: Action) {
        let back = matches!(action, Action::Play { .. }).then_some(CARD_BACK_SELECTOR);
        self.table.signals.submit(back, move |seat| {
            self.clear();
            self.table.act(seat, action);
        });
    }
}

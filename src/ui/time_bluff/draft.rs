//! The move that the player is putting together, by taps or by drag and drop.
//!
//! On a turn, the player puts a *hidden* card face down on a pile and a *cover* face up on top of it.
//! After a challenge, its winner fills the *gap* that the taken pile has left.

use leptos::prelude::*;

use super::play::Play;
use super::{card, words};
use crate::engine::Seat;
use crate::games::time_bluff::{
    Action, Card, Cover, Gift, Hour, Partner, PassDirection, Phase, PileId, Refusal,
};
use crate::ui::table::{CardKinds, Dropping, Stack};
use crate::ui::widgets::{on_change, watch};

/// What the player has selected so far for their move, and the feedback on their last gesture.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Picks {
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
    /// Why the last attempt to draw by hand was refused.
    pub refusal: Option<Refusal>,
    /// Why the last card that was dropped on a pile was refused.
    pub bad_drop: Option<Need>,
}

impl From<Action> for Picks {
    fn from(action: Action) -> Self {
        let (picks, cover) = match action {
            Action::Play { pile, hidden, cover } => {
                (Self { pile: Some(pile), hidden: Some(hidden), ..Self::default() }, cover)
            }
            Action::Fill(cover) => (Self::default(), cover),
            Action::Steer(way) => (Self { direction: Some(way), ..Self::default() }, None),
            Action::Name(hour) => (Self { hour: Some(hour), ..Self::default() }, None),
            _ => (Self::default(), None),
        };
        let picks = Self { cover: cover.map(Cover::card), ..picks };
        match cover {
            Some(Cover::Wild(hour)) => Self { hour: Some(hour), ..picks },
            Some(Cover::Vortex(way)) => Self { direction: Some(way), ..picks },
            Some(Cover::Partner(_, Some(Gift { card, to }))) => {
                Self { gift: Some(card), receiver: Some(to), ..picks }
            }
            _ => picks,
        }
    }
}

/// Why the selection is not yet a legal move.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Hidden,
    Cover,
    Gift,
    Pile,
    Hour,
    Direction,
    Receiver,
    /// A card was dropped on a pile other than the one that the move is on.
    SamePile,
    /// The Cuckoo was chosen as the cover, but it cannot be played face up.
    NotTheCuckoo,
    /// The move is complete, but the rules do not allow it.
    Refused(Refusal),
}

/// The move that the player at this screen is putting together, and has not yet confirmed.
#[derive(Clone, Copy)]
pub struct Draft {
    pub play: Play,
    pub picks: RwSignal<Picks>,
}

impl Draft {
    pub fn new(play: Play) -> Self {
        let draft = Self { play, picks: RwSignal::new(Picks::default()) };
        play.seating.on_handover(Callback::new(move |()| draft.clear()));
        // A selection is only valid for one hand, and for either a turn or a gap.
        on_change(move || (play.view().hand.clone(), draft.is_filling()), move || draft.clear());
        // A card's explanation lasts until the next move, whose description then takes its place.
        on_change(
            move || play.seating.status.get().prompt,
            move || draft.picks.write().tapped = None,
        );
        watch(move || {
            if let Some(suggestion) = play.session.suggestion.get() {
                draft.picks.set(suggestion.into());
            }
        });
        draft
    }

    pub fn clear(self) {
        self.play.seating.forget_drop();
        self.picks.set(Picks::default());
    }

    /// Edits the selection, and clears any message about a refused drop.
    pub fn change(self, change: &dyn Fn(&mut Picks)) {
        let mut picks = Picks { bad_drop: None, ..self.picks.get() };
        change(&mut picks);
        self.picks.set(picks);
    }

    /// Whether the viewer is choosing a card for the gap.
    fn is_filling(self) -> bool {
        matches!(self.play.own_phase(), Some(Phase::Filling(..)))
    }

    /// Whether tapping a card selects it. At any other time a tap only explains the card.
    fn is_picking(self) -> bool {
        matches!(self.play.own_phase(), Some(Phase::Turn(_) | Phase::Filling(..)))
    }

    /// The pile that was tapped, or else the first whose next hour is the hidden card.
    pub fn pile(self) -> Option<PileId> {
        let Picks { pile, hidden, .. } = self.picks.get();
        let wants_hidden = |id: &PileId| {
            hidden.is_some() && self.play.view().pile(*id).wants().map(Card::Clock) == hidden
        };
        pile.or_else(|| PileId::ALL.into_iter().find(wants_hidden))
    }

    /// Whether the move includes a gift: the cover is Beam, and a card is left to give away.
    pub fn gives(self) -> bool {
        let Picks { hidden, cover, .. } = self.picks.get();
        cover == Some(Card::Partner(Partner::Beam))
            && self.play.view().hand_after(hidden, cover).is_ok_and(|rest| !rest.is_empty())
    }

    /// How many cards of this kind the move uses, counting the clock that is played with a Partner.
    fn chosen(self, kind: Card) -> u8 {
        let Picks { hidden, cover, gift, .. } = self.picks.get();
        let its_clock = match cover {
            Some(Card::Partner(partner)) => Some(Card::Clock(partner.hour())),
            _ => None,
        };
        [hidden, cover, gift, its_clock].iter().filter(|&&pick| pick == Some(kind)).count() as u8
    }

    fn held(self, kind: Card) -> u8 {
        self.play.view().hand.iter().filter(|&&card| card == kind).count() as u8
    }

    /// Handles a tap on a card in the hand. The card takes the first role that is open: hidden card,
    /// cover or gift. Failing that it replaces the cover, or is deselected if it was selected.
    fn tap(self, kind: Card) {
        let mut picks = Picks { tapped: Some(kind), bad_drop: None, ..self.picks.get() };
        if !self.is_picking() {
            return self.picks.set(picks);
        }
        let (chosen, is_filling) = (self.chosen(kind), self.is_filling());
        let (has_spare, gives) = (chosen < self.held(kind), self.gives());
        let before = picks.cover;
        if has_spare && picks.hidden.is_none() && !is_filling {
            picks.hidden = Some(kind);
        } else if has_spare && picks.cover.is_none() {
            picks.cover = Some(kind);
        } else if has_spare && gives && picks.gift != Some(kind) {
            picks.gift = Some(kind);
        } else if chosen == 0 {
            picks.cover = Some(kind);
        } else {
            for pick in [&mut picks.hidden, &mut picks.cover, &mut picks.gift] {
                pick.take_if(|card| *card == kind);
            }
        }
        if picks.cover != before {
            (picks.gift, picks.hour, picks.direction, picks.receiver) = (None, None, None, None);
        }
        self.picks.set(picks);
    }

    /// The selection once `kind` has been dropped on `pile`. The first card is hidden there and
    /// the second covers it. No other card moves to the pile with it.
    fn after_drop(self, kind: Card, pile: PileId) -> Result<Picks, Need> {
        let picks = self.picks.get();
        let alone = Picks { tapped: Some(kind), ..Picks::default() };
        if let Some(Phase::Filling(claim, _)) = self.play.own_phase() {
            return (claim.pile == pile)
                .then_some(Picks { cover: Some(kind), ..alone })
                .ok_or(Need::SamePile);
        }
        let is_hidden_card = picks.hidden == Some(kind) && self.held(kind) == 1;
        match self.pile().filter(|_| picks.hidden.is_some()) {
            Some(same) if same == pile && (is_hidden_card || picks.cover == Some(kind)) => {
                Ok(picks)
            }
            Some(same) if same == pile => {
                Ok(Picks { pile: Some(pile), hidden: picks.hidden, cover: Some(kind), ..alone })
            }
            Some(_) if !is_hidden_card => Err(Need::SamePile),
            _ => Ok(Picks { pile: Some(pile), hidden: Some(kind), ..alone }),
        }
    }

    /// Applies a drop and returns true, or else keeps the selection and records why it was refused.
    fn take_drop(self, kind: Card, pile: PileId) -> bool {
        let before = self.picks.get();
        let outcome = self.after_drop(kind, pile).and_then(|after| {
            self.picks.set(Picks { bad_drop: None, ..after });
            match self.action() {
                Err(why @ (Need::NotTheCuckoo | Need::Refused(_))) => Err(why),
                _ => Ok(()),
            }
        });
        if let Err(why) = outcome {
            self.picks.set(Picks { bad_drop: Some(why), ..before });
        }
        outcome.is_ok()
    }

    /// Handles drag and drop.
    pub fn dropping(self) -> Dropping<Action> {
        let put = move |(kind, pile): (usize, usize)| {
            let chosen = Card::kinds().get(kind).copied().zip(PileId::ALL.get(pile).copied());
            chosen.is_some_and(|(kind, pile)| self.is_picking() && self.take_drop(kind, pile))
        };
        let has_card =
            |action: &Action| matches!(action, Action::Play { .. } | Action::Fill(Some(_)));
        let draft = Signal::derive(move || self.action().ok().filter(has_card));
        Dropping { put: Callback::new(put), draft, clear: Callback::new(move |()| self.clear()) }
    }

    /// The hand as a stack for each kind of card, and what a tap on a stack does.
    pub fn kinds(self) -> CardKinds {
        let kinds = StoredValue::new(Card::kinds());
        let kind = move |index: usize| kinds.read_value()[index];
        CardKinds {
            count: kinds.read_value().len(),
            stack: Callback::new(move |index: usize| {
                let count = self.held(kind(index));
                Stack { count, chosen: self.chosen(kind(index)).min(count), carried: 1, fresh: 0 }
            }),
            look: Callback::new(move |index: usize| {
                (words::card(kind(index)), card::face(kind(index)))
            }),
            tap: Callback::new(move |(index,): (usize,)| self.tap(kind(index))),
        }
    }

    /// The note above the hand. In order of priority, it gives a refusal, names the gift, explains
    /// the card last tapped, or explains the Partner on the claim that is open to challenge.
    pub fn note(self) -> Option<String> {
        let (picks, view) = (self.picks.get(), self.play.view());
        let gift = picks.gift.map(|card| t!("tb.gift", card = words::card(card)));
        let partner = view.challengeable_claim().and_then(|claim| view.pile(claim.pile).partner);
        let explained =
            picks.tapped.and_then(words::help).or_else(|| words::help(Card::Partner(partner?)));
        picks.refusal.map(words::refusal).or(gift).or(explained)
    }

    /// The Vortex's direction. Two players need not choose one, since both directions are the same.
    fn direction(self) -> Result<PassDirection, Need> {
        let only_way = (self.play.view().players() == 2).then_some(PassDirection::Left);
        self.picks.get().direction.or(only_way).ok_or(Need::Direction)
    }

    /// If this move empties the viewer's hand with a Vortex as the cover, the player who would
    /// receive the empty hand and so win the round.
    pub fn heir(self) -> Option<Seat> {
        let (Picks { hidden, cover, .. }, view) = (self.picks.get(), self.play.view());
        let is_last =
            cover == Some(Card::Vortex) && view.hand_after(hidden, cover).ok()?.is_empty();
        let heir = self.direction().ok()?.receiver(view.viewer.seat()?, view.players());
        is_last.then_some(heir)
    }

    /// Draws a card, with the "draw by hand" option. If no draw is due, records the refusal.
    pub fn draw_by_hand(self) {
        let Some(Phase::Drawing(_)) = self.play.own_phase() else { return };
        let allowed = self.play.view().allows(Action::Draw);
        match allowed {
            Ok(()) => self.submit(Action::Draw),
            Err(refusal) => self.change(&|picks| picks.refusal = Some(refusal)),
        }
    }

    /// The selected cover together with the choices that it needs. `None` if none is selected.
    fn cover(self) -> Result<Option<Cover>, Need> {
        let picks = self.picks.get();
        let Some(card) = picks.cover else { return Ok(None) };
        Ok(Some(match card {
            Card::Clock(hour) => Cover::Clock(hour),
            Card::Wild => Cover::Wild(picks.hour.ok_or(Need::Hour)?),
            Card::Vortex => Cover::Vortex(self.direction()?),
            Card::Partner(partner) if self.gives() && !self.is_filling() => {
                let card = picks.gift.ok_or(Need::Gift)?;
                Cover::Partner(
                    partner,
                    Some(Gift { card, to: picks.receiver.ok_or(Need::Receiver)? }),
                )
            }
            Card::Partner(partner) => Cover::Partner(partner, None),
            Card::Cuckoo => return Err(Need::NotTheCuckoo),
        }))
    }

    /// The move that the confirm button would make.
    pub fn action(self) -> Result<Action, Need> {
        let (picks, view) = (self.picks.get(), self.play.view());
        let action = match view.phase {
            Phase::Turn(_) if view.is_stuck() => Action::Draw,
            Phase::Turn(_) => {
                let hidden = picks.hidden.ok_or(Need::Hidden)?;
                if picks.cover.is_none() && view.hand.len() > 1 {
                    return Err(Need::Cover);
                }
                Action::Play { cover: self.cover()?, pile: self.pile().ok_or(Need::Pile)?, hidden }
            }
            Phase::Filling(..) => Action::Fill(self.cover()?),
            Phase::Steering(..) => Action::Steer(self.direction()?),
            Phase::Naming(..) => Action::Name(picks.hour.ok_or(Need::Hour)?),
            _ => Action::EndTurn,
        };
        view.allows(action).map(|()| action).map_err(Need::Refused)
    }

    pub fn submit(self, action: Action) {
        if let Some(seat) = self.play.seating.mover() {
            self.clear();
            self.play.act(seat, action);
        }
    }
}

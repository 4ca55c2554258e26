//! A turn, or a card for the gap, while it is being put together.

use leptos::prelude::*;

use super::play::Play;
use super::{card, words};
use crate::engine::Seat;
use crate::games::time_bluff::{
    Action, Card, Cover, Gift, Hour, Partner, PassDirection, Phase, PileId, Refusal,
};
use crate::ui::table::{CardKinds, Dropping, Stack};
use crate::ui::widgets::{on_change, watch};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Picks {
    pub pile: Option<PileId>,
    pub hidden: Option<Card>,
    pub cover: Option<Card>,
    pub gift: Option<Card>,
    pub hour: Option<Hour>,
    pub direction: Option<PassDirection>,
    pub receiver: Option<Seat>,
    /// The card to explain.
    pub tapped: Option<Card>,
    /// Why the last button did nothing.
    pub refusal: Option<Refusal>,
    /// Why the last drop was turned away.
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

/// What a move still lacks.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Hidden,
    Cover,
    Gift,
    Pile,
    Hour,
    Direction,
    Receiver,
    SamePile,
    NotTheCuckoo,
    Refused(Refusal),
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub play: Play,
    pub picks: RwSignal<Picks>,
}

impl Draft {
    pub fn new(play: Play) -> Self {
        let draft = Self { play, picks: RwSignal::new(Picks::default()) };
        play.seating.on_handover(Callback::new(move |()| draft.clear()));
        // What is picked belongs to one hand, and to either a turn or a gap.
        on_change(move || (play.view().hand.clone(), draft.is_filling()), move || draft.clear());
        // An explanation lasts until the next move, and then makes way for news of that.
        on_change(
            move || play.seating.status.get().prompt,
            move || draft.picks.write().tapped = None,
        );
        watch(move || {
            play.session.suggestion.get().into_iter().for_each(|it| draft.picks.set(it.into()))
        });
        draft
    }

    pub fn clear(self) {
        self.play.seating.forget_drop();
        self.picks.set(Picks::default());
    }

    pub fn change(self, change: &dyn Fn(&mut Picks)) {
        let mut picks = Picks { bad_drop: None, ..self.picks.get() };
        change(&mut picks);
        self.picks.set(picks);
    }

    fn is_filling(self) -> bool {
        matches!(self.play.own_phase(), Some(Phase::Filling(..)))
    }

    /// Whether a tap picks. At any other time it only explains.
    fn is_picking(self) -> bool {
        matches!(self.play.own_phase(), Some(Phase::Turn(_) | Phase::Filling(..)))
    }

    /// The pile that was tapped, or else one that wants the hidden card.
    pub fn pile(self) -> Option<PileId> {
        let Picks { pile, hidden, .. } = self.picks.get();
        let wants_it = |it: &PileId| {
            hidden.is_some() && self.play.view().pile(*it).wants().map(Card::Clock) == hidden
        };
        pile.or_else(|| PileId::ALL.into_iter().find(wants_it))
    }

    /// Whether Beam is the cover, with a card left to give.
    pub fn gives(self) -> bool {
        let Picks { hidden, cover, .. } = self.picks.get();
        cover == Some(Card::Partner(Partner::Beam))
            && self.play.view().hand_after(hidden, cover).is_ok_and(|rest| !rest.is_empty())
    }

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

    /// Gives `kind` the first part that is open, or puts it back if it has one and no other is.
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

    /// What is picked once `kind` has been dropped on `pile`. The first card is hidden there and the
    /// second covers it. No other card moves to the pile with it.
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

    /// Takes a drop, or leaves all as it was and says why.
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

    pub fn dropping(self) -> Dropping<Action> {
        let put = move |(kind, pile): (usize, usize)| {
            let chosen = Card::kinds().get(kind).copied().zip(PileId::ALL.get(pile).copied());
            chosen.is_some_and(|(kind, pile)| self.is_picking() && self.take_drop(kind, pile))
        };
        let has_card = |it: &Action| matches!(it, Action::Play { .. } | Action::Fill(Some(_)));
        let draft = Signal::derive(move || self.action().ok().filter(has_card));
        Dropping { put: Callback::new(put), draft, clear: Callback::new(move |()| self.clear()) }
    }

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

    /// Explains what was last tapped, or else the Partner of the turn that may be called.
    pub fn note(self) -> Option<String> {
        let (picks, view) = (self.picks.get(), self.play.view());
        let gift = picks.gift.map(|card| t!("tb.gift", card = words::card(card)));
        let partner = view.challengeable_claim().and_then(|claim| view.pile(claim.pile).partner);
        let explained =
            picks.tapped.and_then(words::help).or_else(|| words::help(Card::Partner(partner?)));
        picks.refusal.map(words::refusal).or(gift).or(explained)
    }

    /// Between two players, both ways are the same.
    fn direction(self) -> Result<PassDirection, Need> {
        let only_way = (self.play.view().players() == 2).then_some(PassDirection::Left);
        self.picks.get().direction.or(only_way).ok_or(Need::Direction)
    }

    /// Who would win the round with the empty hand that this move passes on.
    pub fn heir(self) -> Option<Seat> {
        let (Picks { hidden, cover, .. }, view) = (self.picks.get(), self.play.view());
        let is_last =
            cover == Some(Card::Vortex) && view.hand_after(hidden, cover).ok()?.is_empty();
        let heir = self.direction().ok()?.receiver(view.viewer.seat()?, view.players());
        is_last.then_some(heir)
    }

    pub fn draw_by_hand(self) {
        let Some(Phase::Drawing(_)) = self.play.own_phase() else { return };
        let allowed = self.play.view().allows(Action::Draw);
        match allowed {
            Ok(()) => self.submit(Action::Draw),
            Err(refusal) => self.change(&|picks| picks.refusal = Some(refusal)),
        }
    }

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

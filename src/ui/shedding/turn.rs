//! A turn while it is being put together: the rank, the cards, and the buttons that send it.

use leptos::prelude::*;

use super::{Play, words};
use crate::games::shedding::{Action, Card, Claim};
use crate::ui::widgets::{Button, When, watch};

#[derive(Clone, Copy)]
pub struct Choosing {
    play: Play,
    /// In the order in which they were tapped.
    pub cards: RwSignal<Vec<Card>>,
    /// The rank named for a fresh pile.
    named: RwSignal<Option<Claim>>,
    is_renaming: RwSignal<bool>,
    /// The last tap would have been one card too many.
    is_full: RwSignal<bool>,
}

impl Choosing {
    pub fn new(play: Play) -> Self {
        let (cards, named) = (RwSignal::new(Vec::new()), RwSignal::new(None));
        let [is_renaming, is_full] = [false; 2].map(RwSignal::new);
        let choosing = Self { play, cards, named, is_renaming, is_full };
        play.seating.on_handover(Callback::new(move |()| choosing.clear()));
        watch(move || {
            if !play.view().holds(&cards.read_untracked()) {
                choosing.clear();
            }
        });
        choosing
    }

    fn clear(self) {
        self.cards.set(Vec::new());
        self.named.set(None);
        self.is_renaming.set(false);
        self.is_full.set(false);
    }

    /// What the play will claim. On a fresh pile, the first card chosen stands in for a rank.
    fn claim(self) -> Option<Claim> {
        let first = self.cards.read().first().map(|card| card.claim());
        self.play.view().terms.claim.or(self.named.get()).or(first)
    }

    /// Chooses one more card like `kind`. If none can be added, it puts that kind back.
    pub fn tap(self, kind: Card) {
        let view = self.play.view();
        let mut cards = self.cards.get();
        let chosen = cards.iter().filter(|card| card.is_like(kind)).count();
        let next = view.hand.iter().filter(|card| card.is_like(kind)).nth(chosen);
        let has_room = cards.len() < view.terms.most.into();
        match next.filter(|_| has_room) {
            Some(&card) => cards.push(card),
            None => cards.retain(|card| !card.is_like(kind)),
        }
        self.is_full.set(!has_room && chosen == 0);
        self.cards.set(cards);
    }

    /// The play, or what stands in its way in words.
    fn action(self) -> Result<(Vec<Card>, Claim), String> {
        let claim = self.claim().ok_or_else(|| t!("shed.turn.name_rank"))?;
        let cards = self.cards.get();
        if cards.is_empty() {
            return Err(t!("shed.turn.choose", claim = self.play.skin.claim_name(claim)));
        }
        let action = Action::Play { cards: cards.clone(), claim };
        self.play.view().allows(&action).map(|()| (cards, claim)).map_err(words::refusal)
    }

    pub fn prompt(self) -> String {
        match self.action() {
            _ if self.is_full.get() => t!("shed.turn.full", count = self.play.view().terms.most),
            Ok((cards, claim)) if cards.iter().all(|card| card.fits(claim)) => {
                t!("shed.turn.truth")
            }
            Ok(_) => t!("shed.turn.bluff"),
            Err(why) => why,
        }
    }

    /// Explains a special card that has just been tapped.
    pub fn note(self) -> Option<String> {
        let card = *self.cards.read().last().filter(|card| card.is_special())?;
        Some(t!("shed.turn.special", card = (self.play.skin.card_name)(card)))
    }

    fn submit(self, action: Action) {
        if let Some(seat) = self.play.seating.mover() {
            self.clear();
            self.play.act.run((seat, action));
        }
    }

    pub fn rank_picker(self) -> AnyView {
        let is_open = move || {
            let may_name = self.play.is_own_turn() && self.play.view().terms.claim.is_none();
            may_name && (self.claim().is_none() || self.is_renaming.get())
        };
        let rank = move |claim: Claim| {
            let name = move || {
                self.named.set(Some(claim));
                self.is_renaming.set(false);
            };
            let label = (self.play.skin.claim_mark)(claim);
            view! { <Button label pressed=move || self.claim() == Some(claim) on_click=name /> }
        };
        view! {
            <When test=is_open>
                <div class="ranks" role="group" aria-label=t!("shed.turn.rank")>
                    {Claim::all(self.play.view().terms.claims).map(rank).collect_view()}
                </div>
            </When>
        }
        .into_any()
    }

    pub fn controls(self) -> AnyView {
        let Play { skin, .. } = self.play;
        let terms = move || self.play.view().terms;
        let fitting = move || -> Vec<Card> {
            let view = self.play.view();
            self.claim().map(|claim| view.fitting(claim).collect()).unwrap_or_default()
        };
        let decline = move || if terms().may_discard { Action::Discard } else { Action::Pass };
        let label = move || match self.action() {
            Ok((cards, claim)) => {
                t!("shed.turn.play", count = cards.len(), claim = (skin.claim_mark)(claim))
            }
            Err(_) => t!("shed.turn.idle"),
        };
        let send = move || {
            if let Ok((cards, claim)) = self.action() {
                self.submit(Action::Play { cards, claim });
            }
        };
        let choose_all = move || {
            self.is_full.set(false);
            self.cards.set(fitting());
        };
        view! {
            <div class="actions">
                <When test=move || terms().may_pass || terms().may_discard>
                    <Button
                        label=move || if terms().may_discard { t!("shed.turn.discard") } else { t!("shed.turn.pass") }
                        class="narrow"
                        on_click=move || self.submit(decline())
                    />
                </When>
                <When test=move || terms().claim.is_none() && self.claim().is_some()>
                    <Button
                        label=t!("shed.turn.rank")
                        class="narrow"
                        pressed=move || self.is_renaming.get()
                        on_click=move || self.is_renaming.set(!self.is_renaming.get())
                    />
                </When>
                <When test=move || self.claim().is_some()>
                    <Button
                        label=move || self.claim().map(skin.all_of).unwrap_or_default()
                        class="narrow"
                        disabled=move || fitting().is_empty()
                        on_click=choose_all
                    />
                </When>
                <Button label class="primary" test_id="confirm" disabled=move || self.action().is_err() on_click=send />
            </div>
        }
        .into_any()
    }
}

//! The move that the player is putting together: the cards to play face down, the rank to claim for
//! them, and the buttons that send the move.

use leptos::prelude::*;

use super::handle::TableContext;
use super::words;
use crate::engine::sorted;
use crate::games::shedding::{Action, Card, Rank};
use crate::ui::table::{CARD_BACK_SELECTOR, CardStack, DropHandlers, HandStacks, choice_row};
use crate::ui::widgets::{Button, Choice, When, on_change, watch};

/// The move that the player at this screen is putting together, and has not yet confirmed.
#[derive(Clone, Copy)]
pub struct MoveDraft {
    pub table: TableContext,
    /// The selected cards, in the order in which they were tapped.
    cards: RwSignal<Vec<Card>>,
    /// The rank that the player has chosen to claim, when the rules let them choose.
    chosen_rank: RwSignal<Option<Rank>>,
    /// The player has opened the rank picker, to claim another rank than that of their cards.
    is_changing_rank: RwSignal<bool>,
    /// The player has chosen to discard the pile, and has yet to confirm.
    is_discarding: RwSignal<bool>,
    /// The last tap or drop was refused, since the play would have had too many cards.
    hit_card_limit: RwSignal<bool>,
}

impl MoveDraft {
    pub fn new(table: TableContext) -> Self {
        let (cards, chosen_rank) = (RwSignal::new(Vec::new()), RwSignal::new(None));
        let [is_changing_rank, is_discarding, hit_card_limit] = [false; 3].map(RwSignal::new);
        let draft =
            Self { table, cards, chosen_rank, is_changing_rank, is_discarding, hit_card_limit };
        table.signals.on_viewer_change(Callback::new(move |()| draft.clear()));
        watch(move || {
            if !table.view().holds(&cards.read_untracked()) {
                draft.clear();
            }
        });
        // Cards can be selected out of turn. A card that was tapped only to read its explanation
        // must not turn the next play into a lie.
        on_change(move || table.is_own_turn(), move || draft.deselect_mismatches());
        watch(move || {
            if let Some(suggestion) = table.suggestion.get() {
                draft.apply_suggestion(suggestion);
            }
        });
        draft
    }

    /// Deselects the cards that do not match the required claim, or all cards if no particular
    /// claim is required.
    fn deselect_mismatches(self) {
        let claim = self.table.view.read_untracked().turn_rules.claim;
        self.cards.write().retain(|card| claim.is_some_and(|claim| card.matches(claim)));
        self.hit_card_limit.set(false);
    }

    /// Replaces the selection with the move that a hint or the tutorial suggests.
    fn apply_suggestion(self, suggestion: Action) {
        self.clear();
        self.is_discarding.set(suggestion == Action::Discard);
        if let Action::Play { cards, claim } = suggestion {
            self.cards.set(cards);
            self.chosen_rank.set(Some(claim));
        }
    }

    pub fn clear(self) {
        self.table.signals.clear_pending_drop();
        self.cards.set(Vec::new());
        self.chosen_rank.set(None);
        self.is_changing_rank.set(false);
        self.is_discarding.set(false);
        self.hit_card_limit.set(false);
    }

    /// The rank that the play will claim: the one that the rules require, or else the one that the
    /// player chose, or else that of the first selected card.
    fn claim(self) -> Option<Rank> {
        let first = self.cards.read().first().map(|card| card.claim());
        self.table.view().turn_rules.claim.or(self.chosen_rank.get()).or(first)
    }

    /// Selects one more card like `kind`. If none can be added, deselects all cards of that kind.
    fn tap(self, kind: Card) {
        let view = self.table.view();
        let mut cards = self.cards.get();
        let chosen = cards.iter().filter(|card| card.matches_same_ranks(kind)).count();
        let next = view.hand.iter().filter(|card| card.matches_same_ranks(kind)).nth(chosen);
        let has_room = cards.len() < view.turn_rules.max_cards.into();
        match next.filter(|_| has_room) {
            Some(&card) => cards.push(card),
            None => cards.retain(|card| !card.matches_same_ranks(kind)),
        }
        self.is_discarding.set(false);
        if cards.is_empty() {
            self.table.signals.clear_pending_drop();
        }
        self.hit_card_limit.set(!has_room && chosen == 0);
        self.cards.set(cards);
    }

    /// The cards to draw on the pile: all the selected cards, once any has been dropped there.
    pub fn on_pile(self) -> Vec<Card> {
        if self.table.signals.has_pending_drop.get() { self.cards.get() } else { Vec::new() }
    }

    /// The cards that move when the hand's stack of `kind` is dragged: the stack's selected cards,
    /// or else one of its cards that is not yet on the pile.
    fn dragged_cards(self, kind: Card) -> Vec<Card> {
        let is_alike = |card: &Card| card.matches_same_ranks(kind);
        let chosen: Vec<Card> = self.cards.read().iter().copied().filter(is_alike).collect();
        if !chosen.is_empty() && !self.table.signals.has_pending_drop.get() {
            return chosen;
        }
        self.table.view().hand.iter().copied().filter(is_alike).skip(chosen.len()).take(1).collect()
    }

    /// Handles drag and drop. A drop adds the dragged cards to those already dropped on the pile,
    /// and deselects any others.
    pub fn drop_handlers(self) -> DropHandlers<Action> {
        let add_card = move |(index, _): (usize, usize)| {
            let kind = (self.table.skin.kinds)().get(index).copied();
            let Some(kind) = kind.filter(|_| self.table.is_own_turn()) else { return false };
            let (on_pile, dragged_cards) = (self.on_pile(), self.dragged_cards(kind));
            let fits = on_pile.len() + dragged_cards.len()
                <= self.table.view().turn_rules.max_cards.into();
            self.hit_card_limit.set(!fits);
            if fits && !dragged_cards.is_empty() {
                self.is_discarding.set(false);
                self.cards.set([&on_pile[..], &dragged_cards].concat());
            }
            fits && !dragged_cards.is_empty()
        };
        DropHandlers {
            add_card: Callback::new(add_card),
            pending_move: Signal::derive(move || self.complete_move()),
            clear: Callback::new(move |()| self.clear()),
        }
    }

    /// The selected play, if it is legal and the last tap or drop was not refused.
    fn complete_move(self) -> Option<Action> {
        let (cards, claim) = self.action().ok().filter(|_| !self.hit_card_limit.get())?;
        Some(Action::Play { cards: sorted(&cards), claim })
    }

    /// The hand as a stack for each kind of card, and what a tap on a stack does.
    pub fn kinds(self) -> HandStacks {
        let TableContext { skin, .. } = self.table;
        let kinds = StoredValue::new((skin.kinds)());
        let kind = move |index: usize| kinds.read_value()[index];
        let stack = move |index: usize| {
            let count = |cards: &[Card]| {
                cards.iter().filter(|card| card.matches_same_ranks(kind(index))).count() as u8
            };
            let view = self.table.view();
            CardStack {
                count: count(&view.hand),
                chosen: count(&self.cards.read()),
                dragged: self.dragged_cards(kind(index)).len() as u8,
                just_picked_up: count(&view.picked_up),
            }
        };
        let name_and_face = move |index: usize| {
            let view = self.table.view();
            // The card on top is the one that a tap or a drag takes first.
            let top = view.hand.iter().copied().find(|card| card.matches_same_ranks(kind(index)));
            ((skin.card_name)(kind(index)), top.map(skin.card).into_any())
        };
        let tap = Callback::new(move |(index,): (usize,)| self.tap(kind(index)));
        HandStacks {
            count: kinds.read_value().len(),
            stack: Callback::new(stack),
            name_and_face: Callback::new(name_and_face),
            on_tap: tap,
        }
    }

    /// The cards and claim of the selected play, or a message that says why it cannot be made yet.
    fn action(self) -> Result<(Vec<Card>, Rank), String> {
        let claim = self.claim().ok_or_else(|| t!("shed.turn.name_rank"))?;
        let cards = self.cards.get();
        if cards.is_empty() {
            return Err(t!("shed.turn.choose", claim = self.table.skin.claim_name(claim)));
        }
        let action = Action::Play { cards: cards.clone(), claim };
        self.table.view().allows(&action).map(|()| (cards, claim)).map_err(words::refusal)
    }

    /// Tells the player what to do next, or whether their play is true or a bluff.
    pub fn prompt(self) -> String {
        match self.action() {
            _ if self.is_discarding.get() => t!("shed.turn.discard_help"),
            _ if self.hit_card_limit.get() => {
                t!("shed.turn.full", count = self.table.view().turn_rules.max_cards)
            }
            Ok((cards, claim)) if cards.iter().all(|card| card.matches(claim)) => {
                t!("turn.truth")
            }
            Ok(_) => t!("turn.bluff"),
            Err(why) => why,
        }
    }

    /// Explains a special card (one that matches several ranks) that has just been tapped.
    pub fn note(self) -> Option<String> {
        let card = *self.cards.read().last().filter(|card| card.is_special())?;
        Some(t!("shed.turn.special", card = (self.table.skin.card_name)(card)))
    }

    fn submit(self, action: Action) {
        let back = matches!(action, Action::Play { .. }).then_some(CARD_BACK_SELECTOR);
        self.table.signals.submit(back, move |seat| {
            self.clear();
            self.table.act.run((seat, action));
        });
    }

    /// The buttons for choosing a rank to claim, which the player opens when that choice is theirs.
    pub fn rank_picker(self) -> AnyView {
        let is_open = move || {
            let may_name = self.table.is_own_turn() && self.table.view().turn_rules.claim.is_none();
            may_name && self.is_changing_rank.get()
        };
        let ranks = move || Rank::all(self.table.view().turn_rules.rank_count);
        let name = move |index: usize| {
            self.chosen_rank.set(ranks().nth(index));
            self.is_changing_rank.set(false);
        };
        let choice = move || {
            let options = ranks().map(self.table.skin.short_rank_name).collect();
            let chosen =
                move || ranks().position(|rank| Some(rank) == self.claim()).unwrap_or(usize::MAX);
            view! { <Choice label=t!("shed.turn.rank") options chosen on_choose=name /> }.into_any()
        };
        view! { <When test=is_open>{choice_row(choice())}</When> }.into_any()
    }

    /// The row of buttons under the hand on the player's turn.
    pub fn controls(self) -> AnyView {
        let TableContext { skin, .. } = self.table;
        let turn_rules = move || self.table.view().turn_rules;
        let fitting = move || -> Vec<Card> {
            let view = self.table.view();
            self.claim().map(|claim| view.fitting(claim).collect()).unwrap_or_default()
        };
        let label = move || match self.action() {
            _ if self.is_discarding.get() => {
                t!("shed.turn.discard_pile", count = self.table.view().pile_size())
            }
            Ok((cards, claim)) => {
                t!("shed.turn.play", count = cards.len(), claim = (skin.short_rank_name)(claim))
            }
            Err(_) => t!("shed.turn.idle"),
        };
        let send = move || {
            if self.is_discarding.get() {
                self.submit(Action::Discard);
            } else if let Ok((cards, claim)) = self.action() {
                self.submit(Action::Play { cards: sorted(&cards), claim });
            }
        };
        let choose_all = move || {
            self.hit_card_limit.set(false);
            self.is_discarding.set(false);
            self.cards.set(fitting());
        };
        let toggle_discard = move || {
            let was_discarding = self.is_discarding.get();
            self.clear();
            self.is_discarding.set(!was_discarding);
        };
        view! {
            <div class="actions">
                <When test=move || turn_rules().claim.is_none()>
                    <Button
                        label=t!("shed.turn.rank")
                        class="narrow"
                        pressed=move || self.is_changing_rank.get()
                        on_click=move || self.is_changing_rank.set(!self.is_changing_rank.get())
                    />
                </When>
                <When test=move || self.claim().is_some()>
                    <Button
                        label=move || self.claim().map(skin.select_all_label).unwrap_or_default()
                        class="narrow"
                        disabled=move || fitting().is_empty()
                        on_click=choose_all
                    />
                </When>
                // The Pass button is not at the left, where a late tap meant for the challenge
                // button ("Bluff!") would hit it.
                <When test=move || turn_rules().may_pass>
                    <Button label=t!("shed.turn.pass") class="narrow" on_click=move || self.submit(Action::Pass) />
                </When>
                <When test=move || turn_rules().may_discard>
                    <Button
                        label=t!("shed.turn.discard")
                        class="narrow"
                        pressed=move || self.is_discarding.get()
                        on_click=toggle_discard
                    />
                </When>
                <Button
                    label
                    class="primary"
                    test_id="confirm"
                    disabled=move || !self.is_discarding.get() && self.action().is_err()
                    on_click=send
                />
            </div>
        }
        .into_any()
    }
}

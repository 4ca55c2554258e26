//! The animation of a showdown, in which a face-down play is turned over to check its claim (what
//! the player said the cards were). That usually follows a challenge, in which another player calls
//! the claim a bluff.

use leptos::prelude::*;

use super::TableSignals;
use super::pile::face_down_pile;
use crate::engine::{ChallengeResult, Seat};
use crate::platform::sound::Sound;
use crate::play::Gesture;
use crate::ui::app::App;
use crate::ui::widgets::{Button, When, memo_view, on_change, span, watch};

/// The texts and cards of one showdown, which the game supplies.
#[derive(Clone)]
pub struct ShowdownContent {
    /// The prompt during the showdown, which says why the play is being turned over.
    pub prompt: String,
    /// The challenge and its result. `None` if the play is turned over without a challenge.
    pub challenge: Option<ChallengeResult>,
    /// What the player claimed to have played.
    pub claim: String,
    /// Says whether the claim was true.
    pub verdict: String,
    /// Who picks up the pile, if anyone does.
    pub taker: Option<Seat>,
    /// How many cards of the pile lie under the play.
    pub cards_under: u8,
    /// Draws the play's cards, each with [`flipping_card`](super::flipping_card).
    pub cards: ViewFn,
}

/// The animation's steps, in the order of [`SHOWDOWN_STEPS_MS`](crate::engine::SHOWDOWN_STEPS_MS).
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum ShowdownStep {
    Challenged,
    CardsTurned,
    Verdict,
    PileSwept,
}

/// Draws showdowns and plays their sounds, step by step as `TableSignals::animation_step` advances.
#[derive(Clone, Copy)]
pub struct ShowdownAnimation {
    signals: TableSignals,
    /// `None` between showdowns.
    content: Signal<Option<ShowdownContent>>,
    /// A party forfeit (a light-hearted dare) that the player who picks up the pile must perform.
    /// The animation pauses at the verdict until the forfeit is done.
    forfeit: RwSignal<Option<String>>,
}

impl ShowdownAnimation {
    /// Animates `content` whenever it is `Some`. At a local table, `draw_forfeit` may pick a
    /// forfeit for whoever picks up the pile.
    pub fn new(
        signals: TableSignals,
        content: Signal<Option<ShowdownContent>>,
        challenge_sound: Sound,
        draw_forfeit: fn(App) -> Option<String>,
    ) -> Self {
        let (animation, app) =
            (Self { signals, content, forfeit: RwSignal::new(None) }, signals.mode.app);
        let taker = Memo::new(move |_| content.read().as_ref()?.taker);
        watch(move || {
            let drawn = |taker: Seat| {
                let forfeit = signals.mode.if_local(|| untrack(|| draw_forfeit(app)))??;
                signals.send(Gesture::HoldAt(ShowdownStep::Verdict as usize));
                Some(t!("reveal.forfeit", name = signals.name(taker), forfeit = forfeit))
            };
            animation.forfeit.set(taker.get().and_then(drawn));
        });
        let sound = move || match animation.challenge_and_step() {
            Some((_, ShowdownStep::Challenged)) => app.play_sound(challenge_sound),
            Some((_, ShowdownStep::CardsTurned)) => app.play_sound(Sound::Flip),
            Some((challenge, ShowdownStep::Verdict)) if challenge.was_true => {
                app.play_sound(Sound::Honest)
            }
            Some((_, ShowdownStep::Verdict)) => app.play_sound(Sound::Caught),
            Some((_, ShowdownStep::PileSwept)) => app.play_sound(Sound::Sweep),
            None => {}
        };
        on_change(move || animation.challenge_and_step(), sound);
        animation
    }

    /// An animation that never plays, for a board without showdowns.
    pub fn none(signals: TableSignals) -> Self {
        Self { signals, content: Signal::derive(|| None), forfeit: RwSignal::new(None) }
    }

    /// Whether a showdown is on screen.
    pub fn is_playing(self) -> bool {
        self.content.get().is_some()
    }

    fn step(self) -> ShowdownStep {
        let steps = [
            ShowdownStep::Challenged,
            ShowdownStep::CardsTurned,
            ShowdownStep::Verdict,
            ShowdownStep::PileSwept,
        ];
        self.signals
            .animation_step
            .get()
            .and_then(|index| steps.get(index).copied())
            .unwrap_or(ShowdownStep::Challenged)
    }

    fn challenge_and_step(self) -> Option<(ChallengeResult, ShowdownStep)> {
        Some((self.content.read().as_ref()?.challenge?, self.step()))
    }

    /// The background behind the table, which the style sheet animates during a challenge.
    pub fn scenery(self) -> AnyView {
        let class = move || {
            if self.challenge_and_step().is_some() { "scenery startled" } else { "scenery" }
        };
        view! { <div class=class></div> }.into_any()
    }

    /// Draws "Bluff!" flying from the challenger, and then the verdict stamped on the cards. Both
    /// are hidden from screen readers, which get the same news as text.
    pub fn stamp(self) -> AnyView {
        memo_view(
            move || self.challenge_and_step(),
            move |current| {
                match *current {
            Some((ChallengeResult { challenger, .. }, ShowdownStep::Challenged)) => view! {
                <div class="stamp shout at-seat" aria-hidden="true" data-testid="shout" style=("--round", self.signals.seat_angle(challenger))>
                    {span("text", t!("window.call"))}
                </div>
            }
            .into_any(),
            Some((ChallengeResult { was_true, .. }, ShowdownStep::Verdict)) => {
                let (class, text) = match was_true {
                    true => ("stamp is-true", t!("reveal.true")),
                    false => ("stamp is-lie", t!("reveal.lie")),
                };
                view! { <p class=class aria-hidden="true">{text}</p> }.into_any()
            }
            _ => ().into_any(),
        }
            },
        )
    }

    fn due_forfeit(self) -> Option<String> {
        self.forfeit.get().filter(|_| self.step() >= ShowdownStep::Verdict)
    }

    pub(super) fn is_forfeit_due(self) -> bool {
        self.due_forfeit().is_some()
    }

    pub(super) fn prompt(self) -> Option<String> {
        Some(self.content.get()?.prompt)
    }

    /// The claim and the verdict. The verdict is empty until the animation reaches it.
    pub fn claim_and_verdict(self) -> Option<(String, String)> {
        let ShowdownContent { claim, verdict, .. } = self.content.get()?;
        Some((claim, if self.step() >= ShowdownStep::Verdict { verdict } else { String::new() }))
    }

    /// The pile with the play on top, for as long as the showdown lasts.
    pub fn cards(self) -> AnyView {
        let draw = move || {
            let ShowdownContent { taker, cards_under, cards, .. } = self.content.get()?;
            let class = move || match self.step() {
                ShowdownStep::Challenged => "showdown",
                ShowdownStep::CardsTurned => "showdown is-up",
                ShowdownStep::Verdict | ShowdownStep::PileSwept => "showdown is-up is-judged",
            };
            let is_swept = move || self.step() == ShowdownStep::PileSwept && taker.is_some();
            Some(view! {
                <div
                    class=move || { if is_swept() { "leaving at-seat" } else { "at-seat" } }
                    style=("--round", self.signals.seat_angle(taker.unwrap_or(Seat::FIRST)))
                >
                    {face_down_pile(cards_under)}
                    <div class=class>{cards.run()}</div>
                </div>
            })
        };
        view! { <When test=move || self.is_playing()>{draw()}</When> }.into_any()
    }

    /// The forfeit, or else a button that skips the animation. That button is kept apart from the
    /// move buttons, so that a late tap meant for it cannot pass the player's turn.
    pub(super) fn note(self) -> AnyView {
        view! {
            <p class="forfeit" role="alert">{move || self.due_forfeit().unwrap_or_default()}</p>
            <When test=move || self.is_playing() && !self.is_forfeit_due()>
                <Button label=t!("table.skip") class="quiet" on_click=move || self.signals.skip() />
            </When>
        }
        .into_any()
    }

    /// The button that says that the forfeit is done, and lets the animation finish.
    pub(super) fn done_button(self) -> AnyView {
        let label = t!("reveal.forfeit_done");
        view! { <Button label class="primary" on_click=move || self.signals.send(Gesture::Release) /> }.into_any()
    }
}

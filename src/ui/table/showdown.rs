//! A play being turned over: a beat of suspense, the cards, the verdict, and the pile swept away.

use leptos::prelude::*;

use super::Seating;
use super::pile::heap;
use crate::engine::{ChallengeResult, Seat};
use crate::platform::sound::Sound;
use crate::play::Gesture;
use crate::ui::app::App;
use crate::ui::widgets::{Button, When, on_change, picture_of, span, watch};

/// The play, in the game's own words and drawings.
#[derive(Clone)]
pub struct Showing {
    /// Why it is being turned over.
    pub opening: String,
    pub call: Option<ChallengeResult>,
    pub claim: String,
    pub verdict: String,
    /// Who takes the pile now, if anyone does.
    pub taker: Option<Seat>,
    /// How many cards lie under it.
    pub under: u8,
    /// Its cards, each from [`turning`](super::turning).
    pub cards: ViewFn,
}

/// Those of [`SHOWDOWN_STEPS_MS`](crate::engine::SHOWDOWN_STEPS_MS).
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum ShowdownStep {
    Challenged,
    CardsTurned,
    Verdict,
    PileSwept,
}

#[derive(Clone, Copy)]
pub struct Reveal {
    seating: Seating,
    content: Signal<Option<Showing>>,
    /// What the taker has to do. The table waits for it at the verdict.
    forfeit: RwSignal<Option<String>>,
}

impl Reveal {
    pub fn follow(
        seating: Seating,
        content: Signal<Option<Showing>>,
        challenge_sound: Sound,
        draw_forfeit: fn(App) -> Option<String>,
    ) -> Self {
        let (animation, app) =
            (Self { seating, content, forfeit: RwSignal::new(None) }, seating.place.app);
        let taker = Memo::new(move |_| content.read().as_ref()?.taker);
        watch(move || {
            let drawn = |taker: Seat| {
                let forfeit = seating.place.in_one_room(|| untrack(|| draw_forfeit(app)))??;
                seating.send(Gesture::HoldAt(ShowdownStep::Verdict as usize));
                Some(t!("reveal.forfeit", name = seating.name(taker), forfeit = forfeit))
            };
            animation.forfeit.set(taker.get().and_then(drawn));
        });
        let sound = move || match animation.challenge_and_step() {
            Some((_, ShowdownStep::Challenged)) => app.play(challenge_sound),
            Some((_, ShowdownStep::CardsTurned)) => app.play(Sound::Flip),
            Some((challenge, ShowdownStep::Verdict)) if challenge.was_true => {
                app.play(Sound::Honest)
            }
            Some((_, ShowdownStep::Verdict)) => app.play(Sound::Caught),
            Some((_, ShowdownStep::PileSwept)) => app.play(Sound::Sweep),
            None => {}
        };
        on_change(move || animation.challenge_and_step(), sound);
        animation
    }

    /// For a board on which nothing is ever turned over.
    pub fn none(seating: Seating) -> Self {
        Self { seating, content: Signal::derive(|| None), forfeit: RwSignal::new(None) }
    }

    pub fn is_on(self) -> bool {
        self.content.get().is_some()
    }

    fn step(self) -> ShowdownStep {
        let steps = [
            ShowdownStep::Challenged,
            ShowdownStep::CardsTurned,
            ShowdownStep::Verdict,
            ShowdownStep::PileSwept,
        ];
        self.seating
            .beat
            .get()
            .and_then(|index| steps.get(index).copied())
            .unwrap_or(ShowdownStep::Challenged)
    }

    fn challenge_and_step(self) -> Option<(ChallengeResult, ShowdownStep)> {
        Some((self.content.read().as_ref()?.call?, self.step()))
    }

    /// The world round the table, which has its own way to start at a call.
    pub fn scenery(self) -> AnyView {
        let class = move || {
            if self.challenge_and_step().is_some() { "scenery startled" } else { "scenery" }
        };
        view! { <div class=class></div> }.into_any()
    }

    /// "Bluff!" flies from its caller, and the verdict is stamped on the cards. The dock says both.
    pub fn stamp(self) -> AnyView {
        picture_of(
            move || self.challenge_and_step(),
            move |current| {
                match *current {
            Some((ChallengeResult { challenger, .. }, ShowdownStep::Challenged)) => view! {
                <div class="stamp shout at-seat" aria-hidden="true" data-testid="shout" style=("--round", self.seating.bearing(challenger))>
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
        Some(self.content.get()?.opening)
    }

    pub fn banner(self) -> Option<(String, String)> {
        let Showing { claim, verdict, .. } = self.content.get()?;
        Some((claim, if self.step() >= ShowdownStep::Verdict { verdict } else { String::new() }))
    }

    /// The pile with the play on top, for as long as the reveal lasts.
    pub fn cards(self) -> AnyView {
        let draw = move || {
            let Showing { taker, under, cards, .. } = self.content.get()?;
            let class = move || match self.step() {
                ShowdownStep::Challenged => "showdown",
                ShowdownStep::CardsTurned => "showdown is-up",
                ShowdownStep::Verdict | ShowdownStep::PileSwept => "showdown is-up is-judged",
            };
            let is_swept = move || self.step() == ShowdownStep::PileSwept && taker.is_some();
            Some(view! {
                <div
                    class=move || { if is_swept() { "leaving at-seat" } else { "at-seat" } }
                    style=("--round", self.seating.bearing(taker.unwrap_or(Seat::FIRST)))
                >
                    {heap(under)}
                    <div class=class>{cards.run()}</div>
                </div>
            })
        };
        view! { <When test=move || self.is_on()>{draw()}</When> }.into_any()
    }

    /// The forfeit, or a way to skip. That is not in the tray, where a late tap would pass a turn.
    pub(super) fn note(self) -> AnyView {
        view! {
            <p class="forfeit" role="alert">{move || self.due_forfeit().unwrap_or_default()}</p>
            <When test=move || self.is_on() && !self.is_forfeit_due()>
                <Button label=t!("table.skip") class="quiet" on_click=move || self.seating.skip() />
            </When>
        }
        .into_any()
    }

    pub(super) fn done_button(self) -> AnyView {
        let label = t!("reveal.forfeit_done");
        view! { <Button label class="primary" on_click=move || self.seating.send(Gesture::Release) /> }.into_any()
    }
}

//! A play being turned over: a beat of suspense, the cards, the verdict, and the pile swept away.

use leptos::prelude::*;

use super::Seating;
use super::pile::heap;
use crate::engine::Seat;
use crate::platform::sound::Sound;
use crate::ui::app::App;
use crate::ui::widgets::{Button, When, watch};

/// The play, in the game's own words and drawings.
#[derive(Clone)]
pub struct Showing {
    /// Why it is being turned over.
    pub opening: String,
    pub claim: String,
    pub verdict: String,
    /// Who takes the pile now, if anyone does.
    pub taker: Option<Seat>,
    /// How many cards lie under it.
    pub under: u8,
    /// Its cards, each from [`turning`](super::turning).
    pub cards: ViewFn,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Beat {
    Called,
    Turned,
    Judged,
    Swept,
}

#[derive(Clone, Copy)]
pub struct Reveal {
    app: App,
    seating: Seating,
    showing: Signal<Option<Showing>>,
    end: Callback<()>,
    draw_forfeit: fn(App) -> Option<String>,
    beat: RwSignal<Beat>,
    /// What the taker has to do. The table waits for it.
    forfeit: RwSignal<String>,
}

impl Reveal {
    pub fn follow(
        app: App,
        seating: Seating,
        showing: Signal<Option<Showing>>,
        end: Callback<()>,
        draw_forfeit: fn(App) -> Option<String>,
    ) -> Self {
        let (beat, forfeit) = (RwSignal::new(Beat::Called), RwSignal::new(String::new()));
        let reveal = Self { app, seating, showing, end, draw_forfeit, beat, forfeit };
        watch(move || reveal.schedule());
        reveal
    }

    /// For a board on which nothing is ever turned over.
    pub fn none(app: App, seating: Seating) -> Self {
        Self::follow(app, seating, Signal::derive(|| None), Callback::new(|()| {}), |_| None)
    }

    pub fn is_on(self) -> bool {
        self.showing.get().is_some()
    }

    pub(super) fn is_owed_forfeit(self) -> bool {
        !self.forfeit.read().is_empty()
    }

    fn schedule(self) {
        if !self.is_on() || self.app.is_paused() || self.is_owed_forfeit() {
            return;
        }
        let beat = self.beat.get();
        let go_on = move || match beat {
            Beat::Called => {
                self.beat.set(Beat::Turned);
                self.app.play(Sound::Flip);
            }
            Beat::Turned => self.judge(),
            Beat::Judged => self.beat.set(Beat::Swept),
            Beat::Swept => self.finish(),
        };
        self.app.after([1100, 600, 1400, 500][beat as usize], Box::new(go_on));
    }

    fn judge(self) {
        self.beat.set(Beat::Judged);
        let Some(taker) = self.showing.get().and_then(|it| it.taker) else { return };
        self.app.play(Sound::Lose);
        // Forfeits are for people in one room.
        if let Some(forfeit) = (self.draw_forfeit)(self.app).filter(|_| self.seating.wire.is_none())
        {
            self.forfeit.set(t!(
                "reveal.forfeit",
                name = self.seating.name(taker),
                forfeit = forfeit
            ));
        }
    }

    fn finish(self) {
        self.end.run(());
        self.beat.set(Beat::Called);
        self.forfeit.set(String::new());
    }

    /// Jumps to the end, but never past a forfeit.
    pub fn skip(self) {
        if self.is_on() && self.beat.get() < Beat::Judged {
            self.judge();
        }
        if self.is_on() && !self.is_owed_forfeit() {
            self.finish();
        }
    }

    pub(super) fn prompt(self) -> Option<String> {
        Some(self.showing.get()?.opening)
    }

    pub fn banner(self) -> Option<(String, String)> {
        let Showing { claim, verdict, .. } = self.showing.get()?;
        Some((claim, if self.beat.get() >= Beat::Judged { verdict } else { String::new() }))
    }

    /// The pile with the play on top, for as long as the reveal lasts.
    pub fn cards(self) -> AnyView {
        let draw = move || {
            let Showing { taker, under, cards, .. } = self.showing.get()?;
            let class = move || match self.beat.get() {
                Beat::Called => "showdown",
                Beat::Turned => "showdown is-up",
                Beat::Judged | Beat::Swept => "showdown is-up is-judged",
            };
            let is_swept = move || self.beat.get() == Beat::Swept && taker.is_some();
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
            <p class="forfeit" role="alert">{move || self.forfeit.get()}</p>
            <When test=move || self.is_on() && !self.is_owed_forfeit()>
                <Button label=t!("table.skip") class="quiet" on_click=move || self.skip() />
            </When>
        }
        .into_any()
    }

    pub(super) fn done_button(self) -> AnyView {
        let label = t!("reveal.forfeit_done");
        view! { <Button label class="primary" on_click=move || self.finish() /> }.into_any()
    }
}

//! A play being turned over: a beat of suspense, the cards, the verdict, and the pile swept away.

use leptos::prelude::*;

use super::board::{claim_lines, under};
use super::{Play, Skin, words};
use crate::games::shedding::{Card, Showdown};
use crate::platform::sound::Sound;
use crate::ui::widgets::{Button, When, icon, span, watch};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Beat {
    Called,
    Turned,
    Judged,
    Swept,
}

#[derive(Clone, Copy)]
pub struct Reveal {
    play: Play,
    showdown: Signal<Option<Showdown>>,
    end: Callback<()>,
    beat: RwSignal<Beat>,
    /// What the loser has to do. The table waits for it.
    forfeit: RwSignal<String>,
}

impl Reveal {
    pub fn follow(play: Play, showdown: Signal<Option<Showdown>>, end: Callback<()>) -> Self {
        let (beat, forfeit) = (RwSignal::new(Beat::Called), RwSignal::new(String::new()));
        let reveal = Self { play, showdown, end, beat, forfeit };
        watch(move || reveal.schedule());
        reveal
    }

    pub fn is_on(self) -> bool {
        self.showdown.read().is_some()
    }

    pub fn is_owed_forfeit(self) -> bool {
        !self.forfeit.read().is_empty()
    }

    fn schedule(self) {
        let app = self.play.venue.app;
        if !self.is_on() || app.is_paused() || self.is_owed_forfeit() {
            return;
        }
        let beat = self.beat.get();
        let go_on = move || match beat {
            Beat::Called => {
                self.beat.set(Beat::Turned);
                app.play(Sound::Flip);
            }
            Beat::Turned => self.judge(),
            Beat::Judged => self.beat.set(Beat::Swept),
            Beat::Swept => self.finish(),
        };
        app.after([1100, 600, 1400, 500][beat as usize], Box::new(go_on));
    }

    fn judge(self) {
        let Play { skin, venue, seating, .. } = self.play;
        self.beat.set(Beat::Judged);
        let Some(loser) = self.showdown.get().and_then(|it| it.loser()) else { return };
        venue.app.play(Sound::Lose);
        if let Some(forfeit) = (skin.forfeit)(venue.app) {
            self.forfeit.set(t!("shed.forfeit", name = seating.name(loser), forfeit = forfeit));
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

    pub fn prompt(self) -> Option<String> {
        Some(words::opening(&self.showdown.get()?, &self.play.seating.lineup.read_value()))
    }

    pub fn banner(self) -> Option<AnyView> {
        let showdown = self.showdown.get()?;
        let (count, claim) = (showdown.cards.len(), self.play.skin.claim_name(showdown.claim));
        let verdict = (self.beat.get() >= Beat::Judged)
            .then(|| words::verdict(&showdown, &self.play.seating.lineup.read_value()));
        Some(claim_lines(
            t!("shed.claim.count", count = count, claim = claim),
            verdict.unwrap_or_default(),
        ))
    }

    pub fn cards(self) -> AnyView {
        let Some(showdown) = self.showdown.get() else { return ().into_any() };
        let class = move || match self.beat.get() {
            Beat::Called => "showdown",
            Beat::Turned => "showdown is-up",
            Beat::Judged | Beat::Swept => "showdown is-up is-judged",
        };
        let loser = showdown.loser();
        let is_swept = move || self.beat.get() == Beat::Swept && loser.is_some();
        view! {
            <div
                class=move || { if is_swept() { "leaving at-seat" } else { "at-seat" } }
                style=("--round", self.play.seating.bearing(loser.unwrap_or(showdown.player)))
            >
                {under(showdown.pile.saturating_sub(showdown.cards.len() as u8))}
                <div class=class>{shown_cards(self.play.skin, &showdown)}</div>
            </div>
        }
        .into_any()
    }

    /// The forfeit, or a way to skip. That is not in the tray, where a late tap would pass a turn.
    pub fn note(self) -> AnyView {
        view! {
            <p class="forfeit" role="alert">{move || self.forfeit.get()}</p>
            <When test=move || self.is_on() && !self.is_owed_forfeit()>
                <Button label=t!("table.skip") class="quiet" on_click=move || self.skip() />
            </When>
        }
        .into_any()
    }

    pub fn done_button(self) -> AnyView {
        let label = t!("shed.forfeit_done");
        view! { <div class="actions"><Button label class="primary" on_click=move || self.finish() /></div> }.into_any()
    }
}

/// A play's cards, the false ones last so that they lie on top.
pub fn shown_cards(skin: &Skin, showdown: &Showdown) -> AnyView {
    let (truth, lies): (Vec<Card>, Vec<Card>) =
        showdown.cards.iter().partition(|card| card.fits(showdown.claim));
    let turning = |card: Card| {
        view! {
            <div class="slot">
                <div class="turning">{span("card-back", String::new())} {(skin.card)(card)}</div>
                {(!card.fits(showdown.claim)).then(|| icon("close"))}
            </div>
        }
    };
    truth.into_iter().chain(lies).map(turning).collect_view().into_any()
}

//! The buttons and the countdown of a challenge window: the time after a player lays cards face
//! down and says what they are, in which the others believe that play or challenge it.

use leptos::prelude::*;

use super::seat_picker::ask_who;
use super::{TableSignals, hide_hand_button};
use crate::engine::{Answer, ChallengeStatus, Seat, Viewer};
use crate::play::{Gesture, QuickCountdown, WhoQuestion};
use crate::ui::widgets::{Button, When, live, memo_view, paragraph};

/// The text of a hint that suggests `answer`.
pub fn answer_suggestion(answer: Answer) -> String {
    if answer == Answer::Challenge { t!("hint.call") } else { t!("hint.believe") }
}

/// Shows the time that is left in a challenge window or a turn, if it has a limit.
pub fn countdown(signals: TableSignals) -> AnyView {
    let time = signals.seconds;
    let left = move || time.get().map_or(0, |(left, _)| left);
    let percent_left =
        move || time.get().map_or(0, |(left, total)| 100 * u32::from(left) / u32::from(total));
    view! {
        <When test=move || time.read().is_some()>
            <div class="countdown" role="timer">
                <span class="bar"><i style=("--left", move || percent_left().to_string())></i></span>
                <span>{move || t!("window.seconds", count = left())}</span>
            </div>
        </When>
    }
    .into_any()
}

/// Draws the prompt and the buttons for a challenge window.
#[derive(Clone, Copy)]
pub struct ChallengeControls {
    pub signals: TableSignals,
}

impl ChallengeControls {
    fn challenge_status(self) -> Option<ChallengeStatus> {
        self.signals.window.get().challenge_status
    }

    pub fn is_open(self) -> bool {
        self.challenge_status().is_some()
    }

    /// Whether a person at this device has yet to answer.
    fn is_asked(self) -> bool {
        self.is_open() && !self.signals.due().is_empty()
    }

    /// Whether the bots are playing on without the lone viewer, who may call but need not answer. The
    /// panel then stays the same from one claim to the next.
    pub fn is_flowing(self) -> bool {
        let (window, seats) = (self.signals.window.get(), self.signals.seats.get());
        window.has_quick_calls && (window.quick_countdown.is_some() || seats.due().is_empty())
    }

    /// The prompt for the viewer (the player whose view is on screen). `None` unless an open window
    /// is waiting for answers.
    pub fn prompt(self) -> Option<String> {
        Some(match self.challenge_status().filter(|_| !self.is_flowing())? {
            _ if !self.is_asked() => t!("window.others_decide"),
            ChallengeStatus::Challenged(seat) => {
                t!("window.ask_first", name = self.signals.name(seat))
            }
            ChallengeStatus::LastCards => t!("window.ask_last"),
            ChallengeStatus::Disproved => t!("window.ask_disproved"),
            ChallengeStatus::Routine if self.signals.viewer() == Viewer::Public => {
                t!("window.ask_anyone")
            }
            ChallengeStatus::Routine => t!("window.ask_you"),
        })
    }

    /// Believes the play for every person at this device who has yet to answer.
    fn believe(self) {
        for seat in self.signals.due().iter() {
            self.signals.answer.run((seat, Answer::Believe));
        }
    }

    /// The countdown, and under it the `note` or else, for someone who has to answer, what a
    /// challenge risks.
    pub fn status_line(self, note: Signal<Option<String>>) -> AnyView {
        let risk = move || self.is_asked().then(|| t!("window.risk"));
        let line = live(move || note.get().or_else(risk).map(paragraph).into_any());
        view! { {countdown(self.signals)} {line} }.into_any()
    }

    /// The buttons to answer an open window.
    pub fn controls(self) -> AnyView {
        let is_public = move || self.signals.viewer() == Viewer::Public;
        let asking = move || (self.signals.window.get().question, self.signals.due());

        view! {
            <When test=move || self.is_asked() && is_public()>{memo_view(asking, move |&(question, _)| self.public_controls(question))}</When>
            <When test=move || self.is_asked() && !is_public() && !self.is_flowing()>{self.own_controls()}</When>
            <When test=move || self.is_flowing()>{self.quick_call_button()}</When>
        }
        .into_any()
    }

    /// The one button of a lone player, which drains as the time to call runs out.
    fn quick_call_button(self) -> AnyView {
        let countdown = move || self.signals.window.get().quick_countdown;
        let is_paused = move || countdown().is_some_and(|countdown| !countdown.is_running);
        let length =
            move || countdown().map(|QuickCountdown { prompt, millis, .. }| (prompt, millis));
        let drain = memo_view(length, move |length| {
            let drain = length.map(|(_, millis)| {
                view! { <i class="drain" data-paused=is_paused style=("--length", format!("{millis}ms"))></i> }
            });
            drain.into_any()
        });
        view! {
            <div class="actions quick-call">
                <Button label=t!("window.call") class="danger" key=Some('N') test_id="quick-call" disabled=move || !self.is_asked() on_click=move || self.answer(Answer::Challenge)>
                    {drain}
                </Button>
            </div>
        }
        .into_any()
    }

    /// The label of the "Believe" button. It is `default` unless someone has already challenged, in
    /// which case it says that believing lets that challenge go ahead.
    fn believe_label(self, default: String) -> String {
        match self.challenge_status() {
            Some(ChallengeStatus::Challenged(seat)) => {
                t!("window.let_call", name = self.signals.name(seat))
            }
            _ => default,
        }
    }

    fn answer(self, answer: Answer) {
        if let Some(seat) = self.signals.mover() {
            self.signals.answer.run((seat, answer));
        }
    }

    /// The buttons for a viewer whose own hand is on screen.
    fn own_controls(self) -> AnyView {
        let believe = move || self.answer(Answer::Believe);
        let label = move || self.believe_label(t!("window.believe"));
        let is_passed_round = self.signals.seats.get_untracked().is_passed_round();
        view! {
            <div class="actions">
                <Button label=t!("window.call") class="danger" key=Some('N') on_click=move || self.answer(Answer::Challenge) />
                {is_passed_round.then(|| hide_hand_button(self.signals, "small"))}
                <Button label class="primary" key=Some('Y') on_click=believe />
            </div>
        }
        .into_any()
    }

    /// The buttons that anyone may press on a shared device, while every hand is hidden.
    fn public_controls(self, question: Option<WhoQuestion>) -> AnyView {
        let signals = self.signals;
        let ask = move |question: Option<WhoQuestion>| signals.send(Gesture::Ask(question));
        let peek = move |seat: Option<Seat>| signals.send(Gesture::Curtain(seat));
        let challenge = move |seat: Option<Seat>| match seat {
            Some(seat) => {
                signals.answer.run((seat, Answer::Challenge));
                ask(None);
            }
            None => ask(None),
        };
        match question {
            Some(WhoQuestion::WhoPeeks) => {
                return ask_who(signals, t!("curtain.who"), signals.due(), Callback::new(peek));
            }
            Some(WhoQuestion::WhoCalls) => {
                return ask_who(signals, t!("window.who"), signals.due(), Callback::new(challenge));
            }
            None => {}
        }
        // A double tap on "Play" may hit whichever button replaces it, so the buttons in that spot
        // only open a question, which can be cancelled.
        view! {
            <div class="actions public">
                <Button label=move || self.believe_label(t!("window.nobody")) class="primary" key=Some('Y') is_final=true on_click=move || self.believe() />
                <Button label=t!("window.peek") icon="eye" key=Some('P') on_click=move || ask(Some(WhoQuestion::WhoPeeks)) />
                <Button label=t!("window.call") class="danger" key=Some('N') on_click=move || ask(Some(WhoQuestion::WhoCalls)) />
            </div>
        }
        .into_any()
    }
}

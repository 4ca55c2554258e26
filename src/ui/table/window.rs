//! The challenge window at this device: its buttons, its countdown, and believing ahead.

use leptos::prelude::*;

use super::who::ask_who;
use super::{Seating, Venue, hide_button};
use crate::engine::{Answer, Seat, SeatSet, Viewer};
use crate::platform::timer;
use crate::save::series::Countdown;
use crate::ui::text::list;
use crate::ui::widgets::{Button, When, live, on_change, paragraph, watch};

/// Long enough to read a claim that is being believed ahead.
const GLANCE: u32 = 700;

pub fn answer_suggestion(answer: Answer) -> String {
    if answer == Answer::Challenge { t!("hint.call") } else { t!("hint.believe") }
}

/// What a window means to the viewer.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// No window is open.
    None,
    /// No window is open, and it is the viewer's turn.
    OwnTurn,
    Routine,
    /// This seat has called, and waits for those before it.
    Called(Seat),
    /// The player is out if this stands.
    Last,
    /// The viewer's own hand shows it to be a lie.
    Disproved,
}

#[derive(Clone, Copy)]
pub struct Challenges {
    venue: Venue,
    seating: Seating,
    doubt: Signal<Doubt>,
    answer: Callback<(Seat, Answer)>,
    /// The one person among bots believes every routine play until their own turn.
    is_trusting: RwSignal<bool>,
    is_asking_who_peeks: RwSignal<bool>,
    is_asking_who_calls: RwSignal<bool>,
}

impl Challenges {
    pub fn follow(
        venue: Venue,
        seating: Seating,
        doubt: Signal<Doubt>,
        answer: Callback<(Seat, Answer)>,
    ) -> Self {
        let [is_trusting, is_asking_who_peeks, is_asking_who_calls] = [false; 3].map(RwSignal::new);
        let challenges = Self {
            venue,
            seating,
            doubt,
            answer,
            is_trusting,
            is_asking_who_peeks,
            is_asking_who_calls,
        };
        if !seating.is_guest() {
            // One seat's answer does not start the second again.
            let running = Memo::new(move |_| challenges.running());
            watch(move || running.get().into_iter().for_each(|it| challenges.count_down(it)));
            watch(move || challenges.answer_for_the_absent());
        }
        watch(move || challenges.believe_ahead());
        // It was one person's wish, and may not answer for whoever has the device next.
        on_change(move || seating.present(), move || is_trusting.set(false));
        challenges
    }

    pub fn is_open(self) -> bool {
        let is_waiting = !self.seating.status.get().awaited.is_empty();
        is_waiting && !matches!(self.doubt.get(), Doubt::None | Doubt::OwnTurn)
    }

    /// Whether a person here has yet to answer.
    fn is_asked(self) -> bool {
        self.is_open() && !self.seating.due().is_empty()
    }

    /// Whether the one person is believing ahead, and so is not being asked.
    fn is_trusting(self) -> bool {
        self.is_trusting.get() && !matches!(self.doubt.get(), Doubt::Last | Doubt::Disproved)
    }

    /// What an open window asks of the viewer.
    pub fn prompt(self) -> Option<String> {
        let question = || match self.doubt.get() {
            _ if !self.is_asked() || self.is_trusting() => t!("window.others_decide"),
            Doubt::Called(seat) => t!("window.ask_first", name = self.seating.name(seat)),
            Doubt::Last => t!("window.ask_last"),
            Doubt::Disproved => t!("window.ask_disproved"),
            _ if self.seating.viewer() == Viewer::Public => t!("window.ask_anyone"),
            _ => t!("window.ask_you"),
        };
        self.is_open().then(question)
    }

    /// The seconds that are left and the window's whole length, if it has a limit.
    fn time(self) -> Option<(u8, u8)> {
        let club = self.venue.club.read();
        let is_running = self.is_open() && !self.seating.people_due().is_empty();
        let whole = club.patience.seconds(self.seating.people().len()).filter(|_| is_running)?;
        let counted = club.countdown.filter(|it| it.prompt == self.seating.status.get().prompt);
        Some((counted.map_or(whole, |it| it.seconds), whole))
    }

    fn answer_for(self, seats: SeatSet, answer: Answer) {
        seats.iter().for_each(|seat| self.answer.run((seat, answer)));
    }

    fn believe(self) {
        self.answer_for(self.seating.due(), Answer::Believe);
    }

    fn answer_for_the_absent(self) {
        let absent = self.seating.people_due().and(self.seating.absent());
        if self.is_open() && !absent.is_empty() && !self.venue.app.is_paused() {
            timer::after(0, Box::new(move || self.answer_for(absent, Answer::Silence)));
        }
    }

    /// The prompt and the seconds that are left of it, while the countdown runs.
    fn running(self) -> Option<Countdown> {
        let is_behind_curtain = self.is_asking_who_peeks.get()
            || self.is_asking_who_calls.get()
            || self.seating.is_passed_round() && self.seating.viewer() != Viewer::Public;
        let is_stopped = is_behind_curtain || self.venue.app.is_paused();
        let (seconds, _) = self.time().filter(|_| !is_stopped)?;
        Some(Countdown { prompt: self.seating.status.get().prompt, seconds })
    }

    fn count_down(self, Countdown { prompt, seconds }: Countdown) {
        let tick = move || match seconds {
            0 | 1 => self.answer_for(self.seating.people_due(), Answer::Silence),
            _ => self.venue.keep_countdown(Countdown { prompt, seconds: seconds - 1 }),
        };
        timer::after(1000, Box::new(tick));
    }

    fn believe_ahead(self) {
        if !self.is_trusting.get() || self.venue.app.is_paused() {
            return;
        }
        match self.doubt.get() {
            Doubt::OwnTurn => self.is_trusting.set(false),
            Doubt::Routine | Doubt::Called(_) if self.is_asked() => {
                self.venue.app.after(GLANCE, Box::new(move || self.believe()));
            }
            _ => {}
        }
    }

    /// The time that is left, and who has yet to answer unless there is a `note`. The chairs show that too.
    pub fn standing(self, note: Signal<Option<String>>) -> AnyView {
        let waiting = live(move || {
            let awaited = self.seating.status.get().awaited;
            let names: Vec<String> = awaited.iter().map(|seat| self.seating.name(seat)).collect();
            let names = list(&names);
            paragraph(note.get().unwrap_or_else(|| t!("window.waiting", names = names)))
        });
        let left = move || self.time().map_or(0, |(left, _)| left);
        let share =
            move || self.time().map_or(0, |(left, whole)| 100 * u32::from(left) / u32::from(whole));
        view! {
            <When test=move || self.time().is_some()>
                <div class="countdown" role="timer" style=("--left", move || share().to_string())>
                    {move || t!("window.seconds", count = left())}
                </div>
            </When>
            {waiting}
        }
        .into_any()
    }

    /// The buttons while a window is open, and between windows a way to stop believing ahead.
    pub fn controls(self) -> AnyView {
        let is_public = move || self.seating.viewer() == Viewer::Public;
        let stop = move || self.is_trusting.set(false);
        view! {
            <When test=move || self.is_asked() && is_public()>{live(move || self.public_controls())}</When>
            <When test=move || self.is_asked() && !is_public() && !self.is_trusting()>
                {self.own_controls()}
            </When>
            <When test=move || self.is_trusting()>
                <div class="actions"><Button label=t!("window.stop_trusting") key=Some('T') on_click=stop /></div>
            </When>
        }
        .into_any()
    }

    /// What the button says that makes no call. One that has been made goes ahead all the same.
    fn assent(self, usual: String) -> String {
        match self.doubt.get() {
            Doubt::Called(seat) => t!("window.let_call", name = self.seating.name(seat)),
            _ => usual,
        }
    }

    fn own_controls(self) -> AnyView {
        let answer = move |answer: Answer| {
            if let Some(seat) = self.seating.mover() {
                self.answer.run((seat, answer));
            }
        };
        let trust = move || {
            self.is_trusting.set(true);
            answer(Answer::Believe);
        };
        let middle = if self.seating.is_lesson() {
            ().into_any()
        } else if self.seating.is_passed_round() {
            hide_button(self.seating, "small")
        } else {
            view! { <Button label=t!("window.trust") class="small" key=Some('T') on_click=trust /> }
                .into_any()
        };
        view! {
            <div class="actions">
                <Button label=t!("window.call") class="danger" key=Some('N') on_click=move || answer(Answer::Challenge) />
                {middle}
                <Button label=move || self.assent(t!("window.believe")) class="primary" key=Some('Y') on_click=move || answer(Answer::Believe) />
            </div>
        }
        .into_any()
    }

    fn public_controls(self) -> AnyView {
        let Self { seating, is_asking_who_peeks, is_asking_who_calls, .. } = self;
        if is_asking_who_peeks.get() {
            let peek = Callback::new(move |seat: Option<Seat>| {
                is_asking_who_peeks.set(false);
                seating.lifted.set(seat);
            });
            return ask_who(seating, t!("curtain.who"), seating.due(), peek);
        }
        if is_asking_who_calls.get() {
            let call = Callback::new(move |seat: Option<Seat>| {
                is_asking_who_calls.set(false);
                if let Some(seat) = seat {
                    self.answer.run((seat, Answer::Challenge));
                }
            });
            return ask_who(seating, t!("window.who"), seating.due(), call);
        }
        // What lies where "Play" was can be cancelled.
        view! {
            <div class="actions public">
                <Button label=move || self.assent(t!("window.nobody")) class="primary" key=Some('Y') is_final=true on_click=move || self.believe() />
                <Button label=t!("window.peek") icon="eye" key=Some('P') on_click=move || is_asking_who_peeks.set(true) />
                <Button label=t!("window.call") class="danger" key=Some('N') on_click=move || is_asking_who_calls.set(true) />
            </div>
        }
        .into_any()
    }
}

//! A match at the table.

use leptos::prelude::*;

use super::draft::Draft;
use super::rules::{rules, turn_rules};
use super::{board, card, controls, sheet, words};
use crate::engine::{Answer, Seat, Window};
use crate::games::time_bluff::{Action, Card, Direction, Event, Phase, Showdown, TimeBluff, View};
use crate::ui::table::{
    Challenges, Dock, Doubt, Presented, Reveal, Seating, Session, Showing, TableFrame, TableTools,
    Venue, dock, turning,
};
use crate::ui::widgets::{Page, When, sections, watch};

/// How long the hands take to pass round, and how long a flip is on show.
const SWIRL: u32 = 1800;
const FLIP: u32 = 1100;

/// What the parts of the table share.
#[derive(Clone, Copy)]
pub struct Play {
    pub seating: Seating,
    pub session: Session<TimeBluff>,
}

impl Play {
    pub fn view(self) -> impl std::ops::Deref<Target = View> {
        self.session.view.read()
    }

    pub fn phase(self) -> Phase {
        self.view().phase
    }

    /// The phase, if it waits for the viewer.
    pub fn own_phase(self) -> Option<Phase> {
        self.seating.mover().map(|_| self.phase())
    }

    pub fn act(self, seat: Seat, action: Action) {
        self.session.act(seat, action);
    }

    /// The way that the hands are passing, while the table watches that.
    pub fn swirl(self) -> Option<Direction> {
        match self.session.spectacle.get().first() {
            Some(&Event::HandsPassed(direction)) => Some(direction),
            _ => None,
        }
    }

    /// The cards that have come off the draw pile, while the table watches that.
    pub fn flips(self) -> Vec<Card> {
        let flipped =
            |event: Event| if let Event::Flipped(card) = event { Some(card) } else { None };
        self.session.spectacle.get().into_iter().filter_map(flipped).collect()
    }

    /// Whether the table has stopped for a swirl or a flip.
    pub fn is_interlude(self) -> bool {
        self.swirl().is_some() || !self.flips().is_empty()
    }

    pub fn end_interlude(self) {
        if self.is_interlude() {
            self.session.end_spectacle();
        }
    }

    fn interlude_prompt(self) -> Option<String> {
        let flipped = || Some(t!("tb.event.flipped", card = words::card(*self.flips().last()?)));
        self.swirl().map(words::hands_pass).or_else(flipped)
    }

    fn showing(self) -> Option<Showing> {
        let Some(Event::Shown(showdown)) = self.session.spectacle.get().pop() else { return None };
        let Showdown { claim, card: shown, .. } = showdown;
        // A Vortex passes the hands before anyone takes the pile.
        let swirls_first =
            shown == Card::Vortex && !(showdown.is_true() && self.view().is_last(claim));
        Some(Showing {
            opening: words::opening(showdown, &self.seating.lineup.read_value()),
            claim: words::card(Card::Clock(claim.hour)),
            verdict: words::verdict(showdown),
            taker: (!swirls_first).then(|| showdown.loser()),
            under: self.view().pile(claim.pile).size.saturating_sub(1),
            cards: (move || turning(card::face(shown), showdown.is_true())).into(),
        })
    }

    fn doubt(self) -> Doubt {
        let view = self.view();
        if let Phase::Window(_, Window { caller: Some(seat), .. }) = view.phase {
            return Doubt::Called(seat);
        }
        match view.doubtful() {
            Some(claim) if view.is_last(claim) => Doubt::Last,
            Some(claim) if view.hand_disproves(claim) => Doubt::Disproved,
            Some(_) => Doubt::Routine,
            None if self.seating.mover().is_some() => Doubt::OwnTurn,
            None => Doubt::None,
        }
    }
}

pub fn table_page((venue, session): (Venue, Session<TimeBluff>)) -> AnyView {
    let Session { app, seating, .. } = session;
    let play = Play { seating, session };
    let answer =
        Callback::new(move |(seat, it): (Seat, Answer)| play.act(seat, Action::Answer(it)));
    let challenges =
        Challenges::follow(venue, seating, Signal::derive(move || play.doubt()), answer);
    let end = Callback::new(move |()| session.end_spectacle());
    let reveal =
        Reveal::follow(app, seating, Signal::derive(move || play.showing()), end, |_| None);
    watch(move || {
        if play.is_interlude() && !app.is_paused() {
            let length = if play.swirl().is_some() { SWIRL } else { FLIP };
            app.after(length, Box::new(move || play.end_interlude()));
        }
    });

    let draft = Draft::new(play);
    let parts = move || Dock {
        seating,
        challenges,
        reveal,
        kinds: draft.kinds(),
        prompt: Signal::derive(move || play.interlude_prompt().or_else(|| controls::prompt(draft))),
        note: Signal::derive(move || draft.note()),
        controls: (move || controls::controls(draft)).into(),
    };
    let tools = view! { <TableTools seating rules menu=move || venue.abandon_button(seating) /> };
    let (guide, board) = (|| sections(turn_rules().into()), board::board(draft, reveal));
    let subtitle = words::length(play.view().options.target);
    view! {
        <Page title=t!("tb.short_name") subtitle back=venue.lobby_href() is_table=true tools=tools.into_any()>
            <TableFrame seating class=TimeBluff::CLASS guide board>
                <When test=move || !play.phase().is_round_over()>
                    {controls::question(draft)}
                    {dock(parts())}
                </When>
                <When test=move || play.phase().is_round_over()>{sheet::ending(play, venue)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}

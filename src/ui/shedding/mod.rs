//! The table that Bluff and Escape Tom's Office share. Each game dresses it with a [`Skin`].

mod board;
mod hand;
mod showdown;
mod turn;
mod words;

use leptos::prelude::*;

use super::app::App;
use super::table::{
    Challenges, Curtain, Doubt, Presented, PromptLine, Seating, TableFrame, TableTools, Venue,
    hide_button,
};
use super::widgets::{Page, When, live, paragraph};
use crate::engine::{Answer, Lineup, Seat, Viewer};
use crate::games::shedding::{Action, Card, Claim, Event, Kind, Phase, Shedding, Showdown, View};
use crate::platform::sound::Sound;
use showdown::Reveal;
use turn::Choosing;

/// A game's words and drawings.
pub struct Skin {
    pub slug: &'static str,
    /// The table's title and subtitle.
    pub titles: fn(&View) -> (String, String),
    pub rules: fn() -> AnyView,
    /// The rules in short, beside the table on a wide screen.
    pub guide: fn(&View) -> AnyView,
    /// One card of each kind, in the order of a hand.
    pub kinds: fn() -> Vec<Card>,
    pub card: fn(Card) -> AnyView,
    pub card_name: fn(Card) -> String,
    /// The card that sets the claim, in a game that has one.
    pub claim_card: Option<fn(Claim) -> AnyView>,
    /// A claim in short, for buttons.
    pub claim_mark: fn(Claim) -> String,
    /// The button that picks every card that fits.
    pub all_of: fn(Claim) -> String,
    /// The headline for a winner's name, and the button that deals again.
    pub ending: fn(&str) -> (String, String),
    /// What the loser of a call has to do, if anything.
    pub forfeit: fn(App) -> Option<String>,
    pub extra_tool: fn() -> AnyView,
    pub extra_menu: fn() -> AnyView,
}

impl Skin {
    fn claim_name(&self, claim: Claim) -> String {
        (self.card_name)(Card::new(&[claim], None))
    }
}

pub trait Skinned: Kind {
    const SKIN: &Skin;
}

impl<K: Skinned> Presented for Shedding<K> {
    fn describe(event: &Event, by: Seat, lineup: &Lineup) -> Option<String> {
        words::event(K::SKIN, event, by, lineup)
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Played { .. } | Event::Cleared(_) => Some(Sound::Place),
            Event::Turned(_) => Some(Sound::Flip),
            Event::Won(_) => Some(Sound::Win),
            _ => None,
        }
    }

    fn bot_pause(public: &View) -> u32 {
        // A window takes about as long however many bots have to answer.
        if public.doubtful().is_some() { 1000 / u32::from(public.players()) } else { 1100 }
    }

    fn is_spectacle(event: &Event) -> bool {
        matches!(event, Event::Shown(_))
    }
}

/// What the parts of the table share.
#[derive(Clone, Copy)]
struct Play {
    skin: &'static Skin,
    venue: Venue,
    seating: Seating,
    view: Memo<View>,
    act: Callback<(Seat, Action)>,
}

impl Play {
    fn view(self) -> impl std::ops::Deref<Target = View> {
        self.view.read()
    }

    /// Whether it is the viewer's turn to play.
    fn is_own_turn(self) -> bool {
        matches!(self.view().phase, Phase::Turn(_)) && self.seating.mover().is_some()
    }

    fn doubt(self) -> Doubt {
        let view = self.view();
        match view.doubtful().filter(|_| !self.seating.status.get().awaited.is_empty()) {
            Some(play) if view.is_last(play) || view.hand_disproves(play) => Doubt::Urgent,
            Some(_) => Doubt::Routine,
            None if self.is_own_turn() || view.winner().is_some() => Doubt::OwnTurn,
            None => Doubt::None,
        }
    }
}

pub fn table_page<K: Skinned>(app: App) -> AnyView {
    let Some((venue, session)) = Venue::open::<Shedding<K>>(app, K::SKIN.slug) else {
        return ().into_any();
    };
    let act = Callback::new(move |(seat, action): (Seat, Action)| session.act(seat, action));
    let play = Play { skin: K::SKIN, venue, seating: session.seating, view: session.view, act };
    let showdown = Signal::derive(move || match session.spectacle().pop() {
        Some(Event::Shown(showdown)) => Some(showdown),
        _ => None,
    });
    table(play, showdown, Callback::new(move |()| session.end_spectacle()))
}

fn table(play: Play, showdown: Signal<Option<Showdown>>, end_showdown: Callback<()>) -> AnyView {
    let Play { skin, venue, seating, act, .. } = play;
    let answer =
        Callback::new(move |(seat, it): (Seat, Answer)| act.run((seat, Action::Answer(it))));
    let challenges =
        Challenges::follow(venue, seating, Signal::derive(move || play.doubt()), answer);
    let reveal = Reveal::follow(play, showdown, end_showdown);
    let choosing = Choosing::new(play);

    let menu = move || view! { {(skin.extra_menu)()} {venue.abandon_button(seating)} };
    let tools = view! { {(skin.extra_tool)()} <TableTools seating rules=skin.rules menu /> };
    let (title, subtitle) = (skin.titles)(&play.view());
    let (guide, board) = ((skin.guide)(&play.view()), board::board(play, reveal));
    let is_over = move || play.view().winner().is_some();
    view! {
        <Page title subtitle back=venue.lobby_href() is_table=true tools=tools.into_any()>
            <TableFrame seating class="bluffing" guide board>
                <When test=move || !is_over()>{dock(play, challenges, reveal, choosing)}</When>
                <When test=is_over>{result(play)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}

fn dock(play: Play, challenges: Challenges, reveal: Reveal, choosing: Choosing) -> AnyView {
    let seating = play.seating;
    let is_holding = move || seating.viewer() != Viewer::Public;
    let is_peeking = move || !challenges.is_open() && seating.is_peeking();
    let prompt = move || match reveal.prompt() {
        Some(prompt) => prompt,
        None if challenges.is_asked() && !challenges.is_trusting() => words::question(play),
        None if challenges.is_open() => t!("shed.others_decide"),
        None if play.is_own_turn() => choosing.prompt(),
        None => seating.waiting_prompt(),
    };
    let recap =
        live(move || paragraph(choosing.note().unwrap_or_else(|| seating.recap().join(" "))));
    view! {
        {choosing.rank_picker()}
        <PromptLine text=prompt />
        <div class="notes" data-testid="notes" tabindex="0">
            <When test=move || challenges.is_open()>{challenges.standing()}</When>
            <div hidden=move || challenges.is_open() || reveal.is_on()>{recap}</div>
            {reveal.note()}
        </div>
        <div class="tray">
            <When test=is_holding>{hand::hand(play, choosing)}</When>
            <When test=move || play.is_own_turn()>{choosing.controls()}</When>
            <When test=move || !reveal.is_on()>{challenges.controls()}</When>
            <When test=move || reveal.is_owed_forfeit()>{reveal.done_button()}</When>
            <When test=is_peeking>{hide_button(seating, "primary")}</When>
            <When test=move || !challenges.is_open() && seating.curtained().is_some()>
                <Curtain seating />
            </When>
        </div>
    }
    .into_any()
}

fn result(play: Play) -> AnyView {
    let Some(winner) = play.view().winner() else { return ().into_any() };
    let (text, again) = (play.skin.ending)(&play.seating.name(winner));
    view! {
        <div class="result" data-testid="result">
            <PromptLine text />
            <div class="notes tall" tabindex="0">{live(move || play.venue.tally())}</div>
            {play.venue.next_steps(again)}
        </div>
    }
    .into_any()
}

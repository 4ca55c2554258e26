//! The table that Bluff and Escape Tom's Office share. Each game dresses it with a [`Skin`].

mod board;
mod turn;
mod words;

use leptos::prelude::*;

use super::app::App;
use super::rulebook::rules_page;
use super::table::{
    Challenges, Dock, Doubt, Face, Presented, Reveal, Seating, Session, Showing, TableFrame,
    TableTools, Venue, dock, graduation, no_game, replay_page,
};
use super::widgets::{Page, When, depict};
use crate::engine::{Answer, Game, Lineup, Seat, Viewer};
use crate::games::shedding::{Action, Card, Claim, Event, Kind, Phase, Shedding, Showdown, View};
use crate::platform::sound::Sound;
use turn::Choosing;

/// A game's words and drawings.
pub struct Skin {
    pub slug: &'static str,
    /// The table's title and subtitle.
    pub titles: fn(&View) -> (String, String),
    pub rules: fn() -> AnyView,
    /// The rules in short, beside the table on a wide screen.
    pub guide: fn(&View) -> AnyView,
    /// What the tutorial says at each cue, and at its end.
    pub lesson: fn() -> Vec<String>,
    pub parting: fn() -> String,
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
    const SLUG: &str = K::SKIN.slug;
    const CLASS: &str = "bluffing";

    fn suggest(action: &Action, _: &View, _: &Lineup) -> String {
        words::suggestion(K::SKIN, action)
    }

    fn lesson_texts() -> Vec<String> {
        (K::SKIN.lesson)()
    }

    fn board(session: Session<Self>) -> AnyView {
        let (play, reveal) = (Play::of(session), Reveal::none(session.app, session.seating));
        // A board keeps what it has drawn on the understanding that the game goes forwards.
        depict(move || play.view().clone(), move |_| board::board(play, reveal))
    }

    fn hand(&self, seat: Seat, _: bool) -> Vec<Face> {
        let face = |card: Card| ((K::SKIN.card_name)(card), (K::SKIN.card)(card));
        self.view(Viewer::Seat(seat)).hand.into_iter().map(face).collect()
    }

    fn hidden(event: &Event) -> Vec<String> {
        let Event::Spent(cards) = event else { return Vec::new() };
        cards.iter().copied().map(K::SKIN.card_name).collect()
    }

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
    seating: Seating,
    view: Memo<View>,
    suggestion: RwSignal<Option<Action>>,
    act: Callback<(Seat, Action)>,
}

impl Play {
    fn of<K: Skinned>(session: Session<Shedding<K>>) -> Self {
        let act = Callback::new(move |(seat, action): (Seat, Action)| session.act(seat, action));
        let Session { seating, view, suggestion, .. } = session;
        Self { skin: K::SKIN, seating, view, suggestion, act }
    }

    fn view(self) -> impl std::ops::Deref<Target = View> {
        self.view.read()
    }

    /// Whether it is the viewer's turn to play.
    fn is_own_turn(self) -> bool {
        matches!(self.view().phase, Phase::Turn(_)) && self.seating.mover().is_some()
    }

    fn showing(self, showdown: Showdown) -> Showing {
        let (lineup, count) = (self.seating.lineup.read_value(), showdown.cards.len());
        Showing {
            opening: words::opening(&showdown, &lineup),
            claim: t!(
                "shed.claim.count",
                count = count,
                claim = self.skin.claim_name(showdown.claim)
            ),
            verdict: words::verdict(&showdown, &lineup),
            taker: showdown.loser(),
            under: showdown.pile.saturating_sub(count as u8),
            cards: (move || board::shown_cards(self.skin, &showdown)).into(),
        }
    }

    fn doubt(self) -> Doubt {
        let view = self.view();
        match view.doubtful() {
            Some(play) if view.is_last(play) => Doubt::Last,
            Some(play) if view.hand_disproves(play) => Doubt::Disproved,
            Some(_) => Doubt::Routine,
            None if self.is_own_turn() || view.winner().is_some() => Doubt::OwnTurn,
            None => Doubt::None,
        }
    }
}

/// A game's pages, but for its set-up.
pub fn page<K: Skinned>(app: App, path: &[&str]) -> Option<AnyView> {
    match path {
        ["play"] => Some(Venue::open(app).map_or_else(|| no_game(app), table_page::<K>)),
        ["learn"] => Some(table_page::<K>(Venue::lesson(app))),
        ["rules"] => Some(rules_page(K::SKIN.slug, (K::SKIN.rules)())),
        ["replay", id] => replay_page::<Shedding<K>>(app, id),
        _ => None,
    }
}

fn table_page<K: Skinned>((venue, session): (Venue, Session<Shedding<K>>)) -> AnyView {
    let play = Play::of(session);
    let showing = Signal::derive(move || match session.spectacle.get().pop() {
        Some(Event::Shown(showdown)) => Some(play.showing(showdown)),
        _ => None,
    });
    table(play, venue, showing, Callback::new(move |()| session.end_spectacle()))
}

fn table(
    play: Play,
    venue: Venue,
    showing: Signal<Option<Showing>>,
    end_showing: Callback<()>,
) -> AnyView {
    let Play { skin, seating, act, .. } = play;
    let answer =
        Callback::new(move |(seat, it): (Seat, Answer)| act.run((seat, Action::Answer(it))));
    let challenges =
        Challenges::follow(venue, seating, Signal::derive(move || play.doubt()), answer);
    let reveal = Reveal::follow(venue.app, seating, showing, end_showing, skin.forfeit);
    let choosing = Choosing::new(play);

    let parts = move || Dock {
        seating,
        challenges,
        reveal,
        kinds: choosing.kinds(),
        prompt: Signal::derive(move || play.is_own_turn().then(|| choosing.prompt())),
        note: Signal::derive(move || choosing.note()),
        controls: (move || choosing.controls()).into(),
    };
    let menu = move || view! { {(skin.extra_menu)()} {venue.abandon_button(seating)} };
    let tools = view! { {(skin.extra_tool)()} <TableTools seating rules=skin.rules menu /> };
    let (title, subtitle) = (skin.titles)(&play.view());
    let (guide, board) = (move || (skin.guide)(&play.view()), board::board(play, reveal));
    let is_over = move || play.view().winner().is_some();
    view! {
        <Page title subtitle back=venue.lobby_href() is_table=true tools=tools.into_any()>
            <TableFrame seating class="bluffing" guide board>
                <When test=move || !is_over()>{choosing.rank_picker()} {dock(parts())}</When>
                <When test=is_over>{result(play, venue)}</When>
            </TableFrame>
        </Page>
    }
    .into_any()
}

fn result(play: Play, venue: Venue) -> AnyView {
    let Some(winner) = play.view().winner() else { return ().into_any() };
    let (text, again) = (play.skin.ending)(&play.seating.name(winner));
    graduation(play.seating, (play.skin.parting)())
        .unwrap_or_else(|| venue.result(play.seating, text, again))
}

//! The editor for a lineup: who sits in each seat, and whether they are a person or a bot.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::badge::{badge, portrait};
use super::persona;
use crate::bots;
use crate::engine::{Level, Lineup, LineupError, Player, PlayerKind, Rival, Seat, name};
use crate::save::StockName;
use crate::save::rival_notes::RivalNotes;
use crate::ui::app::{App, use_app};
use crate::ui::text::{display_lineup, translated_lineup};
use crate::ui::widgets::{Button, Choice, TextField, When, icon, keyed, live, memo_view, span};

/// One person, and bots in the other seats.
pub fn default_lineup(players: u8, level: Level) -> Lineup {
    let mut lineup = Vec::new();
    for seat in Seat::all(players) {
        let kind = if seat == Seat::FIRST { PlayerKind::Person } else { PlayerKind::Bot(level) };
        lineup.push(new_player(&lineup, kind));
    }
    lineup.into_iter().collect()
}

/// People with default names in all of the seats.
pub fn people_lineup(players: u8) -> Lineup {
    let mut lineup = Vec::new();
    for _ in 0..players {
        lineup.push(another_person(&lineup));
    }
    lineup.into_iter().collect()
}

/// The stock (default) names for a kind of player, in the order in which they are given out.
fn stock_names(kind: PlayerKind) -> Vec<String> {
    match kind {
        PlayerKind::Person => {
            (1..=Seat::LIMIT).map(|n| t!("seats.person_name", number = n)).collect()
        }
        PlayerKind::Bot(_) => bots::BOT_NAMES.map(str::to_owned).into(),
    }
}

/// A player with the first stock name that nobody in `seated` has, in any language.
fn new_player(seated: &[Player], kind: PlayerKind) -> Player {
    let is_same_name = |one: &str, other: &str| {
        name::key(one) == name::key(other)
            || StockName::of(one).is_some_and(|stock| Some(stock) == StockName::of(other))
    };
    let is_free = |name: &String| seated.iter().all(|player| !is_same_name(&player.name, name));
    Player { name: stock_names(kind).into_iter().find(is_free).unwrap_or_default(), kind }
}

pub(super) fn another_person(seated: &[Player]) -> Player {
    new_player(seated, PlayerKind::Person)
}

/// A new bot, at the level of the last bot in `seated`.
pub fn another_bot(seated: &[Player]) -> Player {
    let last = seated.iter().rev().find_map(|player| player.kind.plain_level());
    new_player(seated, PlayerKind::Bot(last.unwrap_or(Level::Normal)))
}

/// A button for each beaten rival who is not among the `seated` players, which passes that rival to
/// `add`. `seated` is reactive.
pub fn add_rival_buttons(seated: Signal<Vec<Player>>, add: Callback<Rival>) -> AnyView {
    let beaten = use_app().load::<RivalNotes>(RivalNotes::KEY).unwrap_or_default().beaten();
    let free = move || {
        let is_seated = |rival: Rival| {
            seated.read().iter().any(|player| name::key(&player.name) == name::key(rival.name()))
        };
        beaten.iter().copied().filter(|&rival| !is_seated(rival)).collect::<Vec<_>>()
    };
    memo_view(free, move |free| {
        let button = |&rival: &Rival| {
            let label = t!("seats.add_rival", name = rival.name());
            view! { <Button label on_click=move || add.run(rival)>{portrait(rival, None)}</Button> }
        };
        let buttons = free.iter().map(button).collect_view();
        (!free.is_empty()).then(|| view! { <div class="actions rivals">{buttons}</div> }).into_any()
    })
}

/// Validates `draft`, for a game with `sizes` players. The error is a message for the player.
pub fn checked_lineup(draft: &[Player], sizes: RangeInclusive<u8>) -> Result<Lineup, String> {
    let trimmed = |player: &Player| Player { name: name::tidy(&player.name), kind: player.kind };
    let lineup: Lineup = draft.iter().map(trimmed).collect();
    match lineup.error(sizes.clone()) {
        None => Ok(lineup),
        Some(LineupError::Size) => Err(t!("seats.size", from = sizes.start(), to = sizes.end())),
        Some(LineupError::BadName(index)) => {
            Err(t!("seats.bad_name", number = index + 1, limit = Player::NAME_LIMIT))
        }
        Some(LineupError::SameName(name)) => Err(t!("seats.same_name", name = name)),
    }
}

/// Edits `draft`, with a row for each seat. `sizes` is how many players the game allows.
#[component]
pub fn LineupEditor(
    draft: RwSignal<Vec<Player>>,
    sizes: RangeInclusive<u8>,
    /// Leaves the people and all names as they are, and edits only the number and levels of bots.
    #[prop(optional)]
    only_bots: bool,
) -> impl IntoView {
    let (fewest, most) = sizes.clone().into_inner();
    let count = move || draft.read().len() as u8;
    let add = move |another: &dyn Fn(&[Player]) -> Player| {
        if draft.read_untracked().len() < most.into() {
            let player = another(&draft.read_untracked());
            draft.write().push(player);
        }
    };
    let rows = keyed(
        move || count().into(),
        move || {
            let is_bot = |seat: &Seat| draft.read()[seat.index()].kind != PlayerKind::Person;
            let seats = Seat::all(count()).filter(|seat| !only_bots || is_bot(seat));
            seats.map(|seat| seat_row(draft, seat, fewest, only_bots)).collect_view().into_any()
        },
    );
    view! {
        <div class="lineup">
            {rows}
            <When test=move || { count() < most }>
                <div class="actions">
                    {(!only_bots).then(|| view! { <Button label=t!("seats.add_person") icon="person" on_click=move || add(&another_person) repeats=true /> })}
                    <Button label=t!("seats.add_bot") icon="bot" on_click=move || add(&another_bot) repeats=true />
                </div>
                {add_rival_buttons(draft.into(), Callback::new(move |rival: Rival| add(&|_| rival.into())))}
            </When>
            <p class="problem" role="alert">
                {move || checked_lineup(&draft.read(), sizes.clone()).err().unwrap_or_default()}
            </p>
        </div>
    }
}

fn seat_row(draft: RwSignal<Vec<Player>>, seat: Seat, fewest: u8, is_name_fixed: bool) -> AnyView {
    let (index, number) = (seat.index(), seat.index() + 1);
    let player = move || draft.read().get(index).cloned();
    let is_bot = move || player().is_some_and(|player| player.kind != PlayerKind::Person);
    let replace = move |new: Player| {
        if let Some(old) = draft.write().get_mut(index) {
            *old = new;
        }
    };
    let rename = move |name: String| {
        if let Some(old) = player() {
            replace(Player { name, ..old });
        }
    };
    let switch = move || {
        let Some(old) = player() else { return };
        let stock = if is_bot() { another_person } else { another_bot }(&draft.read_untracked());
        let keeps_name =
            !stock_names(old.kind).contains(&old.name) && StockName::of(&old.name).is_none();
        replace(if keeps_name { Player { kind: stock.kind, ..old } } else { stock });
    };
    let set_level = Callback::new(move |level: Level| {
        if let Some(old) = player() {
            replace(Player { kind: PlayerKind::Bot(level), ..old });
        }
    });
    let count = move || draft.read_untracked().len();
    // A second tap can come before the rows are redrawn, and would remove the wrong seat.
    let (can_remove, drawn_for) = (count() > fewest.into(), count());
    let remove = move || {
        if count() == drawn_for {
            draft.write().remove(index);
        }
    };
    let name = move || player().map(|player| player.name).unwrap_or_default();
    let is_rival = player().is_some_and(|player| player.kind.rival().is_some());
    let identity = match is_name_fixed || is_rival {
        true => span("name", name()),
        false => view! {
            <TextField label=t!("seats.name", number = number) value=name on_input=rename />
            <Button
                label=move || if is_bot() { t!("seats.bot") } else { t!("seats.person") }
                class="kind"
                repeats=true
                on_click=switch
            >
                {live(move || icon(if is_bot() { "bot" } else { "person" }))}
            </Button>
        }
        .into_any(),
    };
    view! {
        <div class="seat-row" role="group" aria-label=t!("seats.seat", number = number)>
            {live(move || badge(&draft.read(), seat))}
            {identity}
            <Button
                label=t!("seats.remove", number = number)
                icon="close"
                class="tool"
                disabled=!can_remove
                on_click=remove
            />
            <When test=is_bot>{bot_level_picker(seat, Signal::derive(player), set_level)}</When>
        </div>
    }
    .into_any()
}

/// Shows a bot's temperament (such as bold or wary), and lets the player choose the bot's level. A
/// rival has neither.
pub fn bot_level_picker(
    seat: Seat,
    player: Signal<Option<Player>>,
    set_level: Callback<Level>,
) -> AnyView {
    if player.get_untracked().is_some_and(|player| player.kind.rival().is_some()) {
        return ().into_any();
    }
    let temperament = move || player.get().map(|player| persona::temperament_name(&player.name));
    let level = move || player.get()?.kind.plain_level();
    let chosen = move || Level::PLAIN.iter().position(|&plain| Some(plain) == level()).unwrap_or(0);
    let choose = move |index: usize| set_level.run(Level::PLAIN[index]);
    view! {
        <div class="talent">
            <span class="character">{move || temperament().unwrap_or_default()}</span>
            <Choice label=t!("seats.level", number = seat.index() + 1) options=t_all!("seats.levels") chosen on_choose=choose />
        </div>
    }
    .into_any()
}

/// Opens a dialog that edits `lineup`, and passes the result to `on_save`.
pub fn change_seats(
    app: App,
    lineup: Lineup,
    sizes: RangeInclusive<u8>,
    on_save: impl Fn(Lineup) + Copy + Send + Sync + 'static,
) {
    let (fewest, most) = sizes.into_inner();
    app.open_sheet(t!("seats.title"), move || {
        seats_sheet(&lineup, fewest, most, Callback::new(on_save))
    });
}

fn seats_sheet(lineup: &Lineup, fewest: u8, most: u8, on_save: Callback<Lineup>) -> AnyView {
    let draft = RwSignal::new(translated_lineup(lineup).values().to_vec());
    let checked = move || checked_lineup(&draft.read(), fewest..=most);
    let save = move || {
        if let Ok(lineup) = checked() {
            on_save.try_run(lineup);
        }
    };
    view! {
        <LineupEditor draft sizes=fewest..=most />
        <Button
            label=t!("seats.save")
            class="primary"
            disabled=move || checked().is_err()
            on_click=save
        />
    }
    .into_any()
}

/// The players' names in a row.
pub fn lineup_summary(lineup: &Lineup) -> AnyView {
    let lineup = display_lineup(lineup);
    let entry = |(seat, player): (Seat, &Player)| {
        view! { <li>{badge(lineup.values(), seat)} {span("name", player.name.clone())}</li> }
    };
    view! { <ul class="names">{lineup.iter().map(entry).collect_view()}</ul> }.into_any()
}

//! A saved campaign or practice table, as a page holds it.

use leptos::prelude::*;

use super::{LOBBY, PRACTICE, words};
use crate::bots::take_time::Sketch;
use crate::engine::{Level, Lineup};
use crate::games::take_time::{Bonus, Campaign, ClockId, Dial, PLAYERS};
use crate::platform::{device, page, random};
use crate::save::take_time::{Habits, Journey};
use crate::save::{decode, encode};
use crate::ui::app::App;
use crate::ui::games::Resume;
use crate::ui::route;
use crate::ui::table::{Order, Wire, change_seats, default_lineup};
use crate::ui::text::list;
use crate::ui::widgets::watch;

#[derive(Clone, Copy)]
pub struct Saved {
    pub app: App,
    /// `None` where nothing is saved, as for a guest, whose journey is a copy of the host's.
    number: Option<u32>,
    pub wire: Option<Wire>,
    pub journey: StoredValue<Journey>,
}

impl Saved {
    pub fn open(app: App, number: u32) -> Option<Self> {
        let journey = app.load(&Journey::key(number))?;
        Some(Self { app, number: Some(number), wire: None, journey: StoredValue::new(journey) })
    }

    /// The campaign at an online table.
    pub fn online(app: App, wire: Wire) -> Option<Self> {
        let Some(key) = wire.entry.get_value() else {
            let journey = StoredValue::new(decode(&wire.aside.read_untracked()).ok()?);
            watch(move || {
                decode(&wire.aside.read()).into_iter().for_each(|it| journey.set_value(it))
            });
            return Some(Self { app, number: None, wire: Some(wire), journey });
        };
        let saved =
            Self { wire: Some(wire), ..Self::open(app, key.rsplit(':').next()?.parse().ok()?)? };
        saved.share();
        Some(saved)
    }

    pub fn is_guest(self) -> bool {
        self.wire.is_some() && self.number.is_none()
    }

    /// A practice table that is never saved, for the tutorial and for replays.
    pub fn unsaved(app: App, lineup: Lineup) -> Self {
        Self { app, number: None, wire: None, journey: StoredValue::new(Journey::practice(lineup)) }
    }

    fn share(self) {
        if let Some(wire) = self.wire {
            wire.order.run(Order::Aside(encode(&self.journey.read_value().for_guests())));
        }
    }

    /// Clears the table, which an online one is about to take over, and gives the entry's key.
    pub fn make_way(self) -> Option<String> {
        self.edit(&mut Journey::abandon).then(|| self.number.map(Journey::key)).flatten()
    }

    /// Gives `journey` a key of its own. It is written with its first change.
    pub fn create(app: App, journey: Journey) -> Self {
        let number = app.store.write().claim(Journey::FAMILY);
        Self { app, number: Some(number), wire: None, journey: StoredValue::new(journey) }
    }

    /// Every one that can be read. The store reports the others.
    pub fn all(app: App) -> Vec<Self> {
        let numbers = app.store.read_untracked().numbers(Journey::FAMILY);
        numbers.into_iter().filter_map(|number| Self::open(app, number)).collect()
    }

    /// The one practice table, if there has been one.
    pub fn practice(app: App) -> Option<Self> {
        Self::all(app).into_iter().find(|saved| saved.progress().is_none())
    }

    pub fn progress(self) -> Option<Campaign> {
        self.journey.read_value().progress().cloned()
    }

    pub fn table_href(self) -> String {
        match self.wire {
            Some(_) => route::ONLINE_TABLE.to_owned(),
            None => format!("#/take-time/{}/play", self.number.unwrap_or_default()),
        }
    }

    /// Where a clock is chosen: the campaign's map, or the practice page.
    pub fn map_href(self) -> String {
        match (self.wire, self.progress().and(self.number)) {
            (Some(wire), _) => wire.back_href(),
            (None, Some(number)) => format!("#/take-time/{number}"),
            (None, None) if self.number.is_none() => LOBBY.to_owned(),
            (None, None) => PRACTICE.to_owned(),
        }
    }

    /// Changes the journey and saves it. Returns false if another tab's save stood in the way.
    pub fn edit(self, change: &mut dyn FnMut(&mut Journey)) -> bool {
        let Some(number) = self.number else { return false };
        let mut journey = self.journey.get_value();
        change(&mut journey);
        journey.played_at = page::now();
        let is_saved = self.app.save(&Journey::key(number), &journey);
        if is_saved {
            self.journey.set_value(journey);
            self.share();
        }
        is_saved
    }

    pub fn edit_and_go(self, href: &str, change: &mut dyn FnMut(&mut Journey)) {
        if self.edit(change) {
            self.app.go(href);
        }
    }

    pub fn attempt(self, clock: ClockId, take_token: bool) {
        self.deal(&|it| it.attempt(clock, take_token, Sketch::of(clock).plan(), random::seeds()));
    }

    pub fn be_reborn(self, dial: Dial, bonus: Bonus) {
        self.deal(&|it| it.be_reborn(dial, bonus, Sketch::for_dial(dial).plan(), random::seeds()));
    }

    /// Seats whoever is to play next, and goes to the table that `deal` sets.
    fn deal(self, deal: &dyn Fn(&mut Journey)) {
        let lineup = match self.wire {
            Some(wire) => wire.next_lineup(self.app, PLAYERS),
            None => Some(self.journey.read_value().lineup.clone()),
        };
        let Some(lineup) = lineup else { return };
        device::persist();
        self.edit_and_go(&self.table_href(), &mut |journey| {
            journey.lineup = lineup.clone();
            deal(journey);
        });
    }

    pub fn practise(self, clock: ClockId, bonus: Bonus) {
        self.edit_and_go(&self.table_href(), &mut |journey| {
            journey.practise(clock, bonus, Sketch::of(clock).plan(), random::seeds());
        });
    }

    /// Opens the sheet that changes who plays from the next deal on.
    pub fn change_seats(self) {
        if let Some(wire) = self.wire {
            return wire.open_lobby(self.app);
        }
        let keep = move |lineup: Lineup| {
            remember_lineup(self.app, &lineup);
            self.edit_and_go(&page::hash(), &mut |it| it.reseat(lineup.clone(), random::seeds()));
        };
        change_seats(self.app, self.journey.read_value().lineup.clone(), PLAYERS, keep);
    }

    /// Deals in whoever comes or goes at an online table, until someone has looked. Reactive.
    pub fn follow_lobby(self) {
        let Some(lineup) = self.wire.and_then(Wire::players) else { return };
        let journey = self.journey.get_value();
        let is_open = journey.in_play().is_some() && !journey.is_committed();
        // A new deal would close the sheet in which the host is still changing the seats.
        if !is_open || lineup == journey.lineup || self.app.sheet.read().is_some() {
            return;
        }
        untrack(|| match lineup.check(PLAYERS) {
            Ok(()) => self
                .edit_and_go(&page::hash(), &mut |it| it.reseat(lineup.clone(), random::seeds())),
            Err(_) => self.edit_and_go(&self.map_href(), &mut Journey::abandon),
        });
    }

    pub fn delete(self) {
        self.number.into_iter().for_each(|it| self.app.store.write().remove(&Journey::key(it)));
    }

    /// Its entry in a list. It leads to the table while an attempt is in play, else to the map.
    pub fn resume(self) -> Resume {
        let journey = self.journey.read_value();
        let in_play = journey.in_play().map(|view| view.clock());
        let (title, detail) = match &journey.campaign {
            Some(campaign) if in_play.is_some() && journey.is_rebirth() => {
                (campaign.name.clone(), t!("tt.rebirth.title"))
            }
            Some(campaign) => (campaign.name.clone(), words::progress(&campaign.progress, in_play)),
            None => (t!("tt.practice.resume"), in_play.map(words::clock_name).unwrap_or_default()),
        };
        let players = list(journey.lineup.map(|player| player.name.clone()).values());
        let detail = [detail, players].join("\n");
        let href = if in_play.is_some() { self.table_href() } else { self.map_href() };
        Resume { title, detail, href, played_at: journey.played_at }
    }

    pub fn name(self) -> String {
        self.journey.read_value().campaign.as_ref().map(|it| it.name.clone()).unwrap_or_default()
    }

    pub fn is_unfinished(self) -> bool {
        let journey = self.journey.read_value();
        journey.in_play().is_some() || journey.progress().is_some_and(|it| it.next().is_some())
    }
}

/// Those among the latest few. The lobby lists every campaign.
pub fn unfinished(app: App) -> Vec<Resume> {
    let latest = app.store.read_untracked().latest(Journey::FAMILY, 3);
    let latest = latest.into_iter().filter_map(|number| Saved::open(app, number));
    latest.filter(|saved| saved.is_unfinished()).map(Saved::resume).collect()
}

/// The last table that was set up on this device.
pub fn last_lineup(app: App) -> Lineup {
    app.load::<Habits>(Habits::KEY)
        .and_then(|it| it.lineup)
        .unwrap_or_else(|| default_lineup(3, Level::Expert))
}

pub fn remember_lineup(app: App, lineup: &Lineup) {
    app.amend(Habits::KEY, |habits: &mut Habits| habits.lineup = Some(lineup.clone()));
}

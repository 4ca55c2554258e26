//! The saved series of one game. A device has one for its person alone with bots, one for the
//! people who share it, one for the ladder of rivals, and more only after an import or a change of seats.

use leptos::prelude::*;

use super::{resume_list_with_tools, sent};
use crate::engine::{Rival, SeriesGame};
use crate::save::Saves;
use crate::save::series::Series;
use crate::ui::app::App;
use crate::ui::entry::ResumeLink;
use crate::ui::route;
use crate::ui::text::{date_and_time, join_facts, names};
use crate::ui::widgets::{Button, confirm};

/// Which of a game's series to open. Of several that fit, it is the one played last.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SeriesChoice {
    Latest,
    Number(u32),
    /// One person with bots.
    Solo,
    /// Several people round this device.
    Shared,
    /// One person against a rival of the ladder.
    Ladder,
}

pub(super) fn series_key(slug: &str, number: u32) -> String {
    format!("{slug}:{number}")
}

/// Every readable series of a game with its number, most recently played first.
pub(super) struct SeriesList<G: SeriesGame>(Vec<(u32, Series<G>)>);

impl<G: SeriesGame> SeriesList<G> {
    pub fn load(app: App) -> Self {
        let numbers = app.store.read_untracked().numbers(G::SLUG);
        let mut all: Vec<(u32, Series<G>)> = Vec::new();
        for number in numbers {
            if let Some(series) = app.load::<Series<G>>(&series_key(G::SLUG, number)) {
                let index = all.partition_point(|(_, other)| {
                    other.standings.played_at > series.standings.played_at
                });
                all.insert(index, (number, series));
            }
        }
        Self(all)
    }

    fn position(&self, choice: SeriesChoice) -> Option<usize> {
        self.0.iter().position(|(number, series)| match choice {
            SeriesChoice::Latest => true,
            SeriesChoice::Number(wanted) => *number == wanted,
            SeriesChoice::Ladder => series.standings.rival().is_some(),
            SeriesChoice::Solo => {
                series.standings.lineup.is_solo() && series.standings.rival().is_none()
            }
            SeriesChoice::Shared => !series.standings.lineup.is_solo(),
        })
    }

    pub fn number_of(&self, choice: SeriesChoice) -> Option<u32> {
        let (number, _) = self.0[self.position(choice)?];
        Some(number)
    }

    pub fn take(mut self, choice: SeriesChoice) -> Option<(u32, Series<G>)> {
        Some(self.0.swap_remove(self.position(choice)?))
    }

    /// The options that the player chose last. A rung of the ladder has its own.
    pub fn latest_options(&self) -> Option<G::Options> {
        let mut chosen = self.0.iter().filter(|(_, series)| series.standings.rival().is_none());
        chosen.next().map(|(_, series)| series.options)
    }

    /// The rival of the ladder's match, and the address of its table, if that is in play.
    pub fn rung_in_play(&self) -> Option<(Rival, String)> {
        let (number, series) = &self.0[self.position(SeriesChoice::Ladder)?];
        Some((series.standings.rival().filter(|_| series.is_in_play())?, self.table_href(*number)))
    }

    pub fn has_played(&self) -> bool {
        self.0.iter().any(|(_, series)| series.has_match())
    }

    /// The address of a series' table. The series played last needs no number.
    pub fn table_href(&self, number: u32) -> String {
        match self.number_of(SeriesChoice::Latest) == Some(number) {
            true => format!("#/{}/play", G::SLUG),
            false => format!("#/{}/play/{number}", G::SLUG),
        }
    }

    /// The number and the players' names of the series that the start page's main button
    /// continues: the latest or else the solo one, if its match is in play.
    pub fn to_continue(&self) -> Option<(u32, String)> {
        let candidates =
            [SeriesChoice::Latest, SeriesChoice::Solo].map(|choice| self.position(choice));
        let (number, series) = candidates
            .into_iter()
            .flatten()
            .map(|index| &self.0[index])
            .find(|(_, series)| series.is_in_play())?;
        Some((*number, names(series.players())))
    }

    fn link(&self, number: u32, series: &Series<G>, title: String) -> ResumeLink {
        let (detail, played_at) = (names(series.players()), series.standings.played_at);
        ResumeLink { title, detail, href: self.table_href(number), played_at }
    }

    /// Lists what the start page's buttons do not lead to: other matches in play, spare series,
    /// each with a button to delete it, and a deal from a link that has not been finished.
    pub fn others(&self, app: App) -> AnyView {
        let continued = self.to_continue().map(|(number, _)| number);
        let usual = [SeriesChoice::Solo, SeriesChoice::Shared, SeriesChoice::Ladder]
            .map(|choice| self.number_of(choice));
        let is_listed = |(number, series): &&(u32, Series<G>)| {
            Some(*number) != continued && (series.is_in_play() || !usual.contains(&Some(*number)))
        };
        let row = |(number, series): &(u32, Series<G>)| {
            let title = match series.is_in_play() {
                true => t!("saves.in_play"),
                false => date_and_time(series.standings.played_at),
            };
            let delete = delete_button(app, series_key(G::SLUG, *number));
            (self.link(*number, series, title), Some(delete))
        };
        let sent = sent::resume::<G>(app, t!("saves.in_play")).map(|link| (link, None));
        let rows = self.0.iter().filter(is_listed).map(row).chain(sent).collect();
        resume_list_with_tools(t!("series.others"), rows)
    }
}

fn delete_button(app: App, key: String) -> AnyView {
    let ask = move || {
        let key = key.clone();
        let delete = move || {
            app.store.write().remove(&key);
            app.rebuild();
        };
        confirm(app, t!("series.delete"), t!("series.delete_cost"), t!("common.delete"), delete)
    };
    view! { <Button label=t!("series.delete") icon="close" class="tool" on_click=ask /> }.into_any()
}

/// What the home screen may offer to continue: each match in play, the next match of the series
/// played last, and an unfinished deal from a link.
pub fn resumable_series<G: SeriesGame>(app: App, title: String) -> Vec<ResumeLink> {
    let list = SeriesList::<G>::load(app);
    let link = |(index, (number, series)): (usize, &(u32, Series<G>))| {
        let link = list.link(*number, series, title.clone());
        if series.is_in_play() {
            return Some(link);
        }
        let (detail, href) = match series.standings.rival() {
            Some(_) => (t!("rivals.title"), route::rivals(G::SLUG)),
            None => (
                join_facts(&[t!("home.next_game"), link.detail.clone()]),
                route::next_game(G::SLUG),
            ),
        };
        (index == 0 && series.has_match()).then_some(ResumeLink { detail, href, ..link })
    };
    let sent = sent::resume::<G>(app, title.clone());
    list.0.iter().enumerate().filter_map(link).chain(sent).collect()
}

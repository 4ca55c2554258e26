//! What is left of a game once it is over: its counts, its record, and a replay of that.

use leptos::prelude::*;

use super::stage::{Source, Stage};
use super::{Presented, Session};
use crate::engine::{BySeat, Lineup, SeatSet, Viewer};
use crate::platform::{archive, page};
use crate::save::conduct::Conduct;
use crate::save::record::{Record, Summary};
use crate::save::statistics::{Outcome, Statistics};
use crate::save::{Trail, encode};
use crate::ui::app::App;
use crate::ui::table::replay::theatre;
use crate::ui::widgets::paragraph;

impl<G: Presented> Session<G> {
    /// A session that only shows what it is given, through the eyes that [`Self::look_back`] names.
    pub(in crate::ui::table) fn past(app: App, lineup: Lineup, game: G) -> Self {
        let everyone = SeatSet::all(lineup.players());
        Self::new(
            app,
            None,
            Source::Past(lineup, Box::new(game)),
            everyone,
            Callback::new(|_| false),
        )
    }

    pub(in crate::ui::table) fn look_back(self, game: G, viewer: Viewer) {
        self.stage.set(Stage::new(Source::Past(self.seating.lineup.get_value(), Box::new(game))));
        self.seating.lifted.set(viewer.seat());
    }

    /// What tells this game from others at the table.
    pub(super) fn deal(self) -> u32 {
        match self.stage.read_untracked().live() {
            Source::Here(sitting) => sitting.id(),
            Source::Afar(mirror) => mirror.deal,
            Source::Past(..) => 0,
        }
    }

    /// The game's moves, once it is over. Reactive.
    fn trail(self) -> Option<Trail<G>> {
        if !self.seating.status.get().is_over {
            return None;
        }
        let sent = || self.seating.wire?.ending.read().as_ref()?.trail(self.deal());
        self.with_sitting(|sitting| sitting.trail.clone()).unwrap_or_else(sent)
    }

    /// The game as it was dealt, once it is over. Reactive.
    pub fn opening(self) -> Option<G> {
        Some(self.trail()?.opening).filter(|it| it.check().is_ok()).map(|it| it.game().clone())
    }

    pub(super) fn has_replay(self) -> bool {
        self.trail().is_some()
    }

    fn record(self) -> Option<Record<G>> {
        Record::of(&self.trail()?, self.seating.lineup.get_value())
    }

    pub(super) fn open_replay(self) {
        let (app, record) = (self.app, self.record());
        app.open_sheet(t!("replay.title"), move || match record.clone() {
            Some(record) => theatre(app, record),
            None => paragraph(t!("replay.broken")),
        });
    }

    /// Counts a game that has just ended, and keeps its record.
    pub(super) fn conclude(self) {
        if self.seating.is_lesson() {
            return;
        }
        let (view, record) =
            (self.stage.read_untracked().live().view(Viewer::Public), self.record());
        let summary = Summary {
            game: G::SLUG.to_owned(),
            id: self.deal(),
            played_at: page::now(),
            lineup: self.seating.lineup.get_value(),
            winners: G::winners(&view),
            dial: G::dial(&view),
        };
        let conduct = record.as_ref().map(|it| Conduct::of(&it.claims(), it.lineup.players()));
        let stood_in = self.trail().map(|it| it.stood_in).unwrap_or_default();
        let outcome = Outcome::of(&summary, conduct.as_ref().map_or(&[], BySeat::values), stood_in);
        self.app.amend(Statistics::KEY, |it: &mut Statistics| it.count(outcome));
        if let Some(record) = record {
            let key = Summary::key(G::SLUG, summary.id);
            archive::keep(&key, &encode(&summary), &encode(&record), Summary::KEPT);
        }
    }
}

//! A game as it stands, and as it is shown if that lags behind.

use std::collections::VecDeque;

use super::Presented;
use crate::engine::{Game, Happening, Lineup, PromptId, SeatSet, Viewer};
use crate::online::Mirror;
use crate::save::Sitting;
use crate::ui::table::seating::{Line, Reach, Status};

/// A device that has fallen further behind than this many spectacles skips the oldest.
const MOST_SPECTACLES: usize = 2;

#[derive(Clone)]
pub enum Source<G: Presented> {
    /// This device has the table.
    Here(Box<Sitting<G>>),
    /// The host has it, and this device one seat's view.
    Afar(Box<Mirror<G>>),
    /// A moment of a game that is over. Its public view has every card open.
    Past(Lineup, Box<G>),
}

pub type Happenings<G> = Vec<Happening<<G as Game>::Event>>;

impl<G: Presented> Source<G> {
    pub fn lineup(&self) -> &Lineup {
        match self {
            Self::Here(sitting) => &sitting.lineup,
            Self::Afar(mirror) => &mirror.lineup,
            Self::Past(lineup, _) => lineup,
        }
    }

    pub fn view(&self, viewer: Viewer) -> G::View {
        match self {
            Self::Here(sitting) => sitting.table.view(viewer),
            Self::Afar(mirror) => mirror.view.clone(),
            Self::Past(_, game) if viewer == Viewer::Public => game.open_view(),
            Self::Past(_, game) => game.view(viewer),
        }
    }

    pub fn history(&self, viewer: Viewer) -> Happenings<G> {
        match self {
            Self::Here(sitting) => sitting.table.history(viewer),
            Self::Afar(mirror) => mirror.log.clone(),
            Self::Past(..) => Vec::new(),
        }
    }

    fn status(&self) -> Status {
        let (prompt, awaited, stand_ins) = match self {
            Self::Here(it) => (it.table.prompt(), it.table.awaited(), it.stand_ins),
            Self::Afar(it) => (it.prompt, it.awaited, it.stand_ins),
            Self::Past(..) => (PromptId(0), SeatSet::EMPTY, SeatSet::EMPTY),
        };
        Status { prompt, awaited, stand_ins, is_over: awaited.is_empty() }
    }
}

pub struct Stage<G: Presented> {
    pub shown: Source<G>,
    /// The moves since, each with its events. Only a spectacle keeps them waiting.
    pending: VecDeque<(Source<G>, Happenings<G>)>,
    /// One spectacle has ended and the next has not begun, so that the table is set afresh.
    pub is_between: bool,
}

impl<G: Presented> Stage<G> {
    pub fn new(shown: Source<G>) -> Self {
        Self { shown, pending: VecDeque::new(), is_between: false }
    }

    pub fn live(&self) -> &Source<G> {
        self.pending.back().map_or(&self.shown, |(source, _)| source)
    }

    /// Takes in a move, and gives the events that can now be told.
    pub fn push(&mut self, next: Source<G>, events: Happenings<G>) -> Happenings<G> {
        self.pending.push_back((next, events));
        let is_late =
            self.pending.iter().filter(|it| is_spectacular::<G>(&it.1)).count() > MOST_SPECTACLES;
        self.advance(is_late)
    }

    /// Shows the moves up to the next spectacle, having ended the current one if it `is_over`.
    pub fn advance(&mut self, is_over: bool) -> Happenings<G> {
        let ended = usize::from(is_over && !self.pending.is_empty());
        let plain =
            self.pending.iter().skip(ended).take_while(|it| !is_spectacular::<G>(&it.1)).count();
        let mut told = Vec::new();
        for (source, events) in self.pending.drain(..ended + plain) {
            self.shown = source;
            told.extend(events);
        }
        self.is_between |= is_over && !self.pending.is_empty();
        told
    }

    pub fn spectacle(&self) -> Vec<G::Event> {
        let events =
            self.pending.front().filter(|_| !self.is_between).into_iter().flat_map(|it| &it.1);
        events.map(|it| it.event.clone()).filter(G::is_spectacle).collect()
    }

    pub fn status(&self) -> Status {
        let status = self.live().status();
        if self.pending.is_empty() { status } else { Status { awaited: SeatSet::EMPTY, ..status } }
    }

    /// Latest first.
    pub fn log(&self, viewer: Viewer, reach: Reach) -> Vec<Line> {
        let lineup = self.shown.lineup();
        let lines = self.shown.history(viewer).into_iter().rev().filter_map(|past| {
            Some(Line { by: past.by, text: G::describe(&past.event, past.by, lineup)? })
        });
        let wanted =
            lines.enumerate().take_while(|(index, line)| reach.covers(viewer, *index, line));
        wanted.map(|(_, line)| line).collect()
    }
}

fn is_spectacular<G: Presented>(events: &Happenings<G>) -> bool {
    events.iter().any(|it| G::is_spectacle(&it.event))
}

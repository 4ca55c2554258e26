//! A session whose authority is at another device. All that comes from there is checked.

use super::Session;
use crate::engine::SeatSet;
use crate::online::{Move, Notice, Snapshot, ToHost};
use crate::play::client::{Client, Request, Update};
use crate::play::line::ToLine;
use crate::play::machine::{Context, Registered};
use crate::play::results;
use crate::save::{GameSave, json, read};

impl<G: Registered> Session<G> {
    pub(super) fn ask_host(&mut self, request: Request<G::Action>) {
        let Some(client) = &mut self.client else { return };
        self.outbox.push(ToLine::Tell(match request {
            Request::Act(input) => {
                client.await_answer(&input.action);
                ToHost::Act(Move {
                    deal: client.deal,
                    prompt: input.prompt,
                    action: json(&input.action),
                })
            }
            Request::StandIns(_) => ToHost::Back,
            // The bots run at the host's device.
            Request::SimpleBots => return,
            Request::Hinted => ToHost::Hinted(client.deal),
        }));
    }

    pub(super) fn follow_host(&mut self, notice: Notice, context: &mut Context) {
        match (notice, &mut self.client) {
            (Notice::Overview(text), _) => {
                self.overview = read(&text).ok().filter(G::Save::is_sound).or(self.overview.take());
            }
            (Notice::Snapshot(snapshot), _) => self.take_seat(snapshot),
            (Notice::Step(step), Some(client)) => {
                let (viewer, players) = (client.seats().viewer(), client.lineup.players());
                if let Some(update) = Update::sent(&step, viewer, players) {
                    client.update(update);
                }
            }
            (Notice::Time(time), Some(client)) => client.note_time(time),
            (Notice::Ending(ending), Some(client)) if client.seats().is_over => {
                if let Some(move_log) =
                    ending.move_log(client.deal).filter(|_| client.move_log.is_none())
                {
                    client.move_log = Some(move_log);
                    results::keep(client, ending.origin, None, context);
                }
            }
            (Notice::Step(_) | Notice::Time(_) | Notice::Ending(_), _) => {}
        }
    }

    fn take_seat(&mut self, Snapshot { deal, viewer, lineup, latest }: Snapshot) {
        let here: SeatSet = viewer.seat().into_iter().collect();
        let is_sound = lineup.check(G::PLAYERS).is_ok() && here.is_within(lineup.people());
        let first = is_sound.then(|| Update::sent(&latest, viewer, lineup.players())).flatten();
        let is_same =
            |it: &&mut Client<G>| (it.deal, it.seats().here, &it.lineup) == (deal, here, &lineup);
        if let Some(client) = self.client.as_mut().filter(is_same) {
            return first.into_iter().for_each(|whole| client.catch_up(whole));
        }
        let awaits_finale = self.overview.as_ref().is_some_and(G::Save::awaits_finale);
        self.client = first.map(|first| Client::new(deal, lineup, here, first, awaits_finale));
        self.generation = self.generation.wrapping_add(1);
    }
}

//! What a server does only at an online table. A local table's download has none of this.

use super::publisher::to_all;
use super::{Delivery, TableServer};
use crate::engine::Teamwork;
use crate::play::{ClientMessage, Context, Event, Lobby, LobbyRequest, LobbyUpdate};
use crate::play::{ServerMessage, TableGame};
use crate::save::Match;
use crate::save::online::Who;

impl<G: TableGame> TableServer<G> {
    /// Does what [`Self::handle`] does, and runs the lobby too.
    ///
    /// The lobby's own messages come first, so that a guest who is shown a result already has the handover
    /// state that includes it. The lobby's state comes last, so that a guest who learns that a match has
    /// been dealt already has its snapshot.
    pub(in crate::play) fn handle_online(
        &mut self,
        messages: Vec<(Who, ClientMessage<G>)>,
        event: &Event,
        context: &mut Context,
    ) -> Vec<Delivery<G>> {
        for (client, message) in messages {
            match message {
                ClientMessage::Lobby(request) => {
                    self.receive_lobby_request(client, request, context)
                }
                message => self.receive(client, message, context),
            }
        }
        self.follow_lobby(context);
        let of_match = self.handle(Vec::new(), event, context);

        let state = &mut self.state;
        let (deal, is_in_play) = (state.current().map(|current| current.id), state.is_in_play());
        let Some(lobby) = &mut state.lobby else { return of_match };
        let (first, last) =
            (std::mem::take(&mut lobby.outbox), lobby.state_if_changed(deal, is_in_play));
        let deliver = |(to, update): (Option<Who>, LobbyUpdate)| match to {
            Some(client) => Delivery::Private(client, ServerMessage::Lobby(update)),
            None => to_all(state, ServerMessage::Lobby(update)),
        };
        let last = last.map(|lobby_state| deliver((None, LobbyUpdate::State(lobby_state))));
        first.into_iter().map(deliver).chain(of_match).chain(last).collect()
    }

    fn receive_lobby_request(&mut self, client: Who, request: LobbyRequest, context: &mut Context) {
        let public = self.state.current().map(Match::public_view);
        let silenced = public.as_ref().map(G::Teamwork::silenced).unwrap_or_default();
        let is_silenced = !self.state.seats_of(client).and(silenced).is_empty();
        let Some(lobby) = &mut self.state.lobby else { return };
        let Some(admitted) = lobby.receive(client, request, is_silenced, context) else { return };
        self.publisher.welcome(&self.state, admitted.guest);
        if admitted.is_back {
            let seats = self.state.seats_of(admitted.guest);
            self.set_stand_ins(|old| old.minus(seats), context);
        }
    }

    /// Gives a bot the seat of anyone who has left.
    fn follow_lobby(&mut self, context: &mut Context) {
        let Some(lobby) = &mut self.state.lobby else { return };
        lobby.update_presence(context.now);
        let lobby = self.state.lobby.as_ref().filter(|_| self.state.is_in_play());
        let vacated = lobby.map(Lobby::vacated_seats).unwrap_or_default();
        self.set_stand_ins(|old| old.plus(vacated), context);
    }
}

//! A server and the client on the same device. Their messages pass between them as typed values.

use super::server::Delivery;
use super::{AnyClient, Client, ClientMessage, Context, Event, Lobby, LobbyClient, Millis};
use super::{ServerMessage, ServerState, StateMachine, TableGame, TableServer, earliest};
use crate::online::Outgoing;
use crate::save::online::{Key, Who};
use crate::save::{GameSave, Saves};

/// A table whose server runs on this device. By itself it is local play. Inside a
/// [`RelayHost`](super::RelayHost), the same server also has guests.
pub struct Loopback<G: TableGame> {
    pub server: TableServer<G>,
    client: Client<G>,
    lobby_client: LobbyClient,
    from_guests: Vec<(Who, ClientMessage<G>)>,
    to_guests: Vec<Outgoing>,
}

/// The [`Loopback`] of an online table, for code that does not know the game.
pub trait HostedTable: StateMachine {
    /// Queues a guest's message for the next event. A malformed one is dropped.
    fn receive_text(&mut self, guest: Key, text: &str);

    /// Takes the messages that are waiting to go to the guests.
    fn take_outgoing(&mut self) -> Vec<Outgoing>;

    fn lobby(&self) -> &Lobby;

    fn lobby_mut(&mut self) -> &mut Lobby;

    fn lobby_client(&self) -> &LobbyClient;

    /// Whether nothing has been played in the table's series or campaign.
    fn is_blank(&self) -> bool;
}

/// [`Loopback::hosted`] for one game.
pub type StartTable = fn(Lobby, &mut dyn Saves) -> Box<dyn HostedTable>;

impl<G: TableGame> Loopback<G> {
    pub fn new(server: TableServer<G>) -> Self {
        let (client, lobby_client, from_guests, to_guests) = Default::default();
        Self { server, client, lobby_client, from_guests, to_guests }
    }

    /// The table of `lobby`, with the save that its room names.
    pub fn hosted(lobby: Lobby, saves: &mut dyn Saves) -> Box<dyn HostedTable> {
        let key = lobby.room.entry.clone();
        let state = ServerState::<G> { save: saves.load(&key), lobby: Some(lobby) };
        Box::new(Self::new(TableServer::new(state, &key, saves)))
    }

    /// Encodes the guests' part of a delivery, and returns the message for this device, if there is one.
    fn route(&mut self, delivery: Delivery<G>) -> Option<ServerMessage<G>> {
        match delivery {
            Delivery::Private(Who::Guest(guest), message) => {
                self.to_guests.push(Outgoing::Private(guest, message.to_text()));
                None
            }
            Delivery::Private(_, message) => Some(message),
            Delivery::Public(message, recipients) => {
                let (mut guests, mut for_host) = (Vec::new(), None);
                for (who, own) in recipients {
                    match who {
                        Who::Guest(guest) => guests.push((guest, own.map(|own| own.to_text()))),
                        _ => for_host = own,
                    }
                }
                if !guests.is_empty() {
                    self.to_guests.push(Outgoing::Shared(message.to_text(), guests));
                }
                Some(for_host.unwrap_or(message))
            }
        }
    }
}

impl<G: TableGame> StateMachine for Loopback<G> {
    /// Makes one pass: client, server, client. Whatever the client has to say in reply, such as that it is
    /// showing an animation, waits for the next event, which comes after the paint.
    fn handle(&mut self, event: &Event, context: &mut Context) {
        self.client.handle(event, context);
        self.lobby_client.handle(event, !self.client.is_silenced(), context);
        let requests = self.lobby_client.outbox.drain(..).map(ClientMessage::Lobby);
        let own = self.client.take_messages().into_iter().chain(requests);
        let messages = own.map(|message| (Who::Host, message)).chain(self.from_guests.drain(..));

        for delivery in self.server.handle(messages.collect(), event, context) {
            match self.route(delivery) {
                Some(ServerMessage::Lobby(update)) => self.lobby_client.receive(update),
                Some(message) => self.client.receive(message, context),
                None => {}
            }
        }
        self.client.refresh(context.now);
    }

    fn next_deadline(&self) -> Option<Millis> {
        earliest([self.server.next_deadline(), self.client.next_deadline()])
    }

    fn client(&self) -> Option<&dyn AnyClient> {
        Some(&self.client)
    }

    fn client_mut(&mut self) -> Option<&mut dyn AnyClient> {
        Some(&mut self.client)
    }
}

impl<G: TableGame> HostedTable for Loopback<G> {
    fn receive_text(&mut self, guest: Key, text: &str) {
        let message = ClientMessage::from_text(text);
        self.from_guests.extend(message.map(|message| (Who::Guest(guest), message)));
    }

    fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.to_guests)
    }

    fn lobby(&self) -> &Lobby {
        self.server.state.lobby.as_ref().expect("a hosted table starts with a lobby")
    }

    fn lobby_mut(&mut self) -> &mut Lobby {
        self.server.state.lobby.as_mut().expect("a hosted table starts with a lobby")
    }

    fn lobby_client(&self) -> &LobbyClient {
        &self.lobby_client
    }

    fn is_blank(&self) -> bool {
        self.server.state.save.as_ref().is_some_and(GameSave::is_blank)
    }
}

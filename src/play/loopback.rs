//! A server and the client on the same device. Their messages pass between them as typed values.

use super::{
    AnyClient, Client, Context, Event, Millis, StateMachine, TableGame, TableServer, earliest,
};
use crate::save::online::Who;

/// A table at which everyone is at this device.
pub struct Loopback<G: TableGame> {
    pub server: TableServer<G>,
    client: Client<G>,
}

impl<G: TableGame> Loopback<G> {
    pub fn new(server: TableServer<G>) -> Self {
        Self { server, client: Client::default() }
    }
}

impl<G: TableGame> StateMachine for Loopback<G> {
    /// Makes one pass: client, server, client. Whatever the client has to say in reply, such as that it is
    /// showing an animation, waits for the next event, which comes after the paint.
    fn handle(&mut self, event: &Event, context: &mut Context) {
        self.client.handle(event, context);
        let messages = self.client.take_messages().into_iter().map(|message| (Who::Host, message));
        for delivery in self.server.handle(messages.collect(), event, context) {
            if let Some(message) = delivery.for_host() {
                self.client.receive(message, context);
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

//! The server of an online table, with the host's own client. Unlike a local table, it neither shows nor
//! saves a change at once. It keeps that back until it is told that enough devices have a sealed copy.

use super::server::Delivery;
use super::{AnyClient, Client, ClientMessage, Context, DealRequest, Event, HostCommand, Lobby};
use super::{LobbyClient, LobbyRequest, LobbyUpdate, Millis, ServerMessage, ServerState};
use super::{RemoteClient, StateMachine, TableGame, TableServer, earliest};
use crate::engine::Seed;
use crate::online::Outgoing;
use crate::save::online::{Key, Room, Who};
use crate::save::{
    Change, GameSave, Match, SIZE_LIMIT, SaveError, Saves, Stored, decode, encode, json,
};

/// How many messages may wait while the table is held. Any more are dropped.
const WAITING_LIMIT: usize = 256;

/// What the server may not do for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hold {
    Nothing,
    /// Make a move, because the last one is still on its way to the players.
    Moves,
    /// Make a move or run a timer, because too few players can be reached.
    Play,
    /// Change its save in any way, because the deal is locked or is being handed over.
    Everything,
}

/// An online table of one game. [`HostedTable`] describes its methods.
pub struct Hosted<G: TableGame> {
    pub server: TableServer<G>,
    client: Client<G>,
    lobby_client: LobbyClient,
    hold: Hold,
    /// Messages that the server has not been given yet.
    waiting: Vec<(Who, ClientMessage<G>)>,
    /// A change that deals, and is waiting for the shuffle.
    next_deal: Option<Change<G>>,
    /// What the server has said since the last release.
    unreleased: Vec<Delivery<G>>,
    to_guests: Vec<Outgoing>,
    /// The save's text as this table last read or wrote it, and the store's revision of it then.
    stored: (String, Option<u32>),
    needs_writing: bool,
    needs_spare_copy: bool,
}

/// A [`Hosted`] table, for code that does not know the game.
pub trait HostedTable: StateMachine {
    /// Queues a guest's message for the next event, or returns it if it is not for the server. A malformed
    /// one is dropped.
    fn receive_text(&mut self, guest: Key, text: &str) -> Option<DealRequest>;

    /// Drops what has been kept back for a guest who has reconnected, and will get a snapshot.
    fn forget_messages_to(&mut self, guest: Key);

    fn set_hold(&mut self, hold: Hold);

    fn awaits_shuffle(&self) -> bool;

    /// Makes the deal that has been waiting, from the `seed` that these `parts` give.
    fn deal(&mut self, seed: Seed, parts: Vec<Seed>, context: &mut Context);

    /// Whether the save has changed since the last call.
    fn take_changed(&mut self) -> bool;

    /// Has the next release write the save.
    fn mark_unwritten(&mut self);

    /// The id of the current match, and whether that is in play.
    fn current_deal(&self) -> Option<(u32, bool)>;

    /// The save with all its cards, in a compact form.
    fn save_text(&self) -> String;

    /// Carries on from what [`Self::save_text`] gave. With `None` or an invalid text, it carries on from
    /// the save in storage, and returns false.
    fn resume(&mut self, save: Option<&str>, saves: &mut dyn Saves) -> bool;

    /// Writes the save and passes the server's messages on. A save that `is_sealed` is written without its
    /// match. Returns whether there was a change to write.
    fn release(&mut self, is_sealed: bool, context: &mut Context) -> bool;

    /// The messages that would show a watcher the table.
    fn public_screen(&self) -> Vec<String>;

    /// Has the host's client show what these messages do, until the server has a match.
    fn show(&mut self, screen: &[String], context: &mut Context);

    /// Takes the messages that are ready to go to the guests.
    fn take_outgoing(&mut self) -> Vec<Outgoing>;

    fn lobby(&self) -> &Lobby;

    fn lobby_mut(&mut self) -> &mut Lobby;

    fn lobby_client(&self) -> &LobbyClient;

    /// Whether nothing has been played in the table's series or campaign.
    fn is_blank(&self) -> bool;
}

/// [`Hosted::start`] for one game.
pub type StartTable = fn(Lobby, &mut dyn Saves) -> Box<dyn HostedTable>;

/// What code that does not know a game needs, in order to host it or to be a guest at it.
#[derive(Clone, Copy)]
pub struct OnlineGame {
    pub start_table: StartTable,
    pub new_client: fn() -> Box<dyn RemoteClient>,
}

impl OnlineGame {
    pub fn of<G: TableGame>() -> Self {
        Self { start_table: Hosted::<G>::start, new_client: || Box::new(Client::<G>::default()) }
    }
}

impl<G: TableGame> Hosted<G> {
    /// The table of `lobby`, with the save that its room names.
    pub fn start(lobby: Lobby, saves: &mut dyn Saves) -> Box<dyn HostedTable> {
        let save: Option<G::Save> = saves.load(&lobby.room.entry);
        let text = save.as_ref().map(encode).unwrap_or_default();
        Box::new(Self {
            stored: (text, Some(saves.revision(&lobby.room.entry))),
            server: TableServer::start(ServerState { save, lobby: Some(lobby) }),
            client: Client::default(),
            lobby_client: LobbyClient::default(),
            hold: Hold::Nothing,
            waiting: Vec::new(),
            next_deal: None,
            unreleased: Vec::new(),
            to_guests: Vec::new(),
            needs_writing: false,
            needs_spare_copy: false,
        })
    }

    fn must_wait(&self, message: &ClientMessage<G>) -> bool {
        match message {
            ClientMessage::Lobby(_) | ClientMessage::Watching(_) => false,
            ClientMessage::Host(HostCommand::SetSpeed(_)) => false,
            ClientMessage::Act { .. } => self.hold >= Hold::Moves,
            ClientMessage::Host(HostCommand::Change(_)) if self.next_deal.is_some() => true,
            _ => self.hold == Hold::Everything,
        }
    }

    /// Takes the messages that the server may have now.
    fn take_ready(&mut self) -> Vec<(Who, ClientMessage<G>)> {
        let mut ready = Vec::new();
        for (client, message) in std::mem::take(&mut self.waiting) {
            match message {
                _ if self.must_wait(&message) => self.waiting.push((client, message)),
                ClientMessage::Host(HostCommand::Change(change)) if G::Save::deals(&change) => {
                    self.next_deal = Some(change);
                }
                _ => ready.push((client, message)),
            }
        }
        self.waiting.truncate(WAITING_LIMIT);
        ready
    }

    /// Deals in newcomers, where the game allows that.
    fn follow_roster(&mut self, context: &mut Context) {
        let is_free = self.next_deal.is_none() && self.hold < Hold::Everything;
        let save = self.server.state.save.as_ref().filter(|_| is_free);
        match save.and_then(|save| save.change_for_roster(&self.lobby().room.lineup())) {
            Some(change) if G::Save::deals(&change) => self.next_deal = Some(change),
            Some(change) => self.server.change(change, None, context),
            None => {}
        }
    }

    /// Carries on from the stored save if something else has changed that, as an import does.
    fn follow_storage(&mut self, saves: &mut dyn Saves) {
        let key = &self.lobby().room.entry;
        let (text, revision) = &self.stored;
        if *revision != Some(saves.revision(key)) {
            let is_same = saves.load::<G::Save>(key).as_ref().map(encode).as_ref() == Some(text);
            match is_same {
                true => self.stored.1 = Some(saves.revision(key)),
                false => _ = self.resume(None, saves),
            }
        }
    }

    fn write(&mut self, is_sealed: bool, saves: &mut dyn Saves) {
        let Some(save) = &self.server.state.save else { return };
        let Lobby { room: Room { entry: key, .. }, handover, .. } = self.lobby();
        let text = if is_sealed { handover.clone() } else { encode(save) };
        if text == self.stored.0 {
            return;
        }
        match saves.commit(key, text.clone()) {
            Err(SaveError::Stale) => self.stored.1 = None,
            outcome => {
                self.stored = (text, Some(saves.revision(key)));
                self.needs_spare_copy = outcome.is_ok();
            }
        }
    }

    /// Keeps the server's new messages back, but for those that give away no move.
    fn collect(&mut self, deliveries: Vec<Delivery<G>>, context: &mut Context) {
        for mut delivery in deliveries {
            self.unreleased.pop_if(|earlier| delivery.absorb(earlier));
            let (Delivery::Private(_, message) | Delivery::Public(message, _)) = &delivery;
            match message {
                ServerMessage::Lobby(update @ LobbyUpdate::State(_)) => {
                    self.lobby_client.receive(update.clone());
                    self.unreleased.push(delivery);
                }
                ServerMessage::Lobby(update) if !matches!(update, LobbyUpdate::Handover(_)) => {
                    self.deliver(delivery, context);
                }
                _ => self.unreleased.push(delivery),
            }
        }
    }

    fn deliver(&mut self, delivery: Delivery<G>, context: &mut Context) {
        self.to_guests.extend(delivery.for_guests());
        match delivery.for_host() {
            Some(ServerMessage::Lobby(update)) => self.lobby_client.receive(update),
            Some(message) => self.client.receive(message, context),
            None => {}
        }
    }
}

impl<G: TableGame> StateMachine for Hosted<G> {
    fn handle(&mut self, event: &Event, context: &mut Context) {
        self.client.handle(event, context);
        self.lobby_client.handle(event, !self.client.is_silenced(), context);
        let requests = self.lobby_client.outbox.drain(..).map(ClientMessage::Lobby);
        let own = self.client.take_messages().into_iter().chain(requests);
        self.waiting.extend(own.map(|message| (Who::Host, message)));

        self.follow_storage(context.saves);
        self.follow_roster(context);
        let messages = self.take_ready();
        let deliveries = self.server.handle_online(messages, event, context);
        self.collect(deliveries, context);
        // A page that reports its attention may be about to close.
        if let Event::Time | Event::Attention(_) = event
            && std::mem::take(&mut self.needs_spare_copy)
        {
            context.saves.keep_spare(&self.lobby().room.entry, SIZE_LIMIT);
        }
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

impl<G: TableGame> HostedTable for Hosted<G> {
    fn receive_text(&mut self, guest: Key, text: &str) -> Option<DealRequest> {
        match ClientMessage::from_text(text)? {
            ClientMessage::Lobby(LobbyRequest::Deal(request)) => return Some(request),
            message => self.waiting.push((Who::Guest(guest), message)),
        }
        None
    }

    fn forget_messages_to(&mut self, guest: Key) {
        self.unreleased.retain_mut(|delivery| match delivery {
            Delivery::Private(to, _) => *to != Who::Guest(guest),
            Delivery::Public(_, recipients) => {
                recipients.retain(|(to, _)| *to != Who::Guest(guest));
                true
            }
        });
    }

    fn set_hold(&mut self, hold: Hold) {
        (self.hold, self.server.holds_moves) = (hold, hold >= Hold::Moves);
        self.lobby_mut().is_reachable &= hold < Hold::Play;
        self.client.is_connected = hold < Hold::Play;
    }

    fn awaits_shuffle(&self) -> bool {
        self.next_deal.is_some() && self.hold < Hold::Everything
    }

    fn deal(&mut self, seed: Seed, parts: Vec<Seed>, context: &mut Context) {
        if let Some(change) = self.next_deal.take() {
            self.server.change(change, Some((seed, parts)), context);
            let deliveries = self.server.handle_online(Vec::new(), &Event::Input, context);
            self.collect(deliveries, context);
        }
    }

    fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.server.has_changed)
    }

    fn mark_unwritten(&mut self) {
        self.needs_writing = true;
    }

    fn current_deal(&self) -> Option<(u32, bool)> {
        self.server.state.current().map(|current| (current.id, !current.is_over()))
    }

    fn save_text(&self) -> String {
        let Some(mut save) = self.server.state.save.clone() else { return json(&()) };
        save.current_match_mut().map(Match::pack);
        encode(&save)
    }

    fn resume(&mut self, save: Option<&str>, saves: &mut dyn Saves) -> bool {
        let key = &self.lobby().room.entry;
        let open = |text: &str| {
            let mut save: G::Save = decode(text).ok()?;
            save.current_match_mut().map_or(Some(()), Match::unpack)?;
            save.validate().ok().map(|()| save)
        };
        let (opened, stored) = (save.and_then(open), saves.load(key));
        let is_opened = opened.is_some();
        self.stored = (stored.as_ref().map(encode).unwrap_or_default(), Some(saves.revision(key)));
        self.unreleased.clear();
        self.server.restart_from(opened.or(stored));
        is_opened
    }

    fn release(&mut self, is_sealed: bool, context: &mut Context) -> bool {
        let is_change = std::mem::take(&mut self.needs_writing);
        if is_change {
            self.write(is_sealed, context.saves);
        }
        for delivery in std::mem::take(&mut self.unreleased) {
            self.deliver(delivery, context);
        }
        self.client.refresh(context.now);
        is_change
    }

    fn public_screen(&self) -> Vec<String> {
        self.server.public_screen().iter().map(ServerMessage::to_text).collect()
    }

    fn show(&mut self, screen: &[String], context: &mut Context) {
        self.client.receive_texts(screen, false, context);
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

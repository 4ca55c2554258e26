//! The part of an online table that is the same for every game: who is there, who has which seat, and
//! the chat. [`Lobby`] belongs to the server, and each device has a [`LobbyClient`].

mod admission;
mod chat;
mod client;
mod message;
mod presence;
mod server;

pub use admission::Applicant;
pub use chat::{CHAT_RATE, UNSENT_LINES};
pub use client::LobbyClient;
pub use message::{
    CannotHost, DealRequest, DealUpdate, Interruption, LobbyAction, LobbyRequest, LobbyState,
    LobbyUpdate, Refusal,
};
pub use server::Lobby;

//! Messages that are malformed, repeated, out of turn, too large or too frequent.

use tell_time::engine::SeatSet;
use tell_time::games::office::Office;
use tell_time::games::shedding::{Action, Shedding};
use tell_time::online::limits::{AWAY_AFTER, CHANNELS, PACKET_TO_HOST};
use tell_time::online::*;
use tell_time::play::*;
use tell_time::save::json;
use tell_time::save::online::{ChatMessage, Visits};

use crate::play::simulator::{OFFICE, Simulator};
use crate::support::seat;

type OfficeSimulator = Simulator<Shedding<Office>>;

/// Ann, Ben and Cal at a dealt table, with Ben to play. The relay records what is published.
fn dealt_table() -> OfficeSimulator {
    let mut sim = OfficeSimulator::hosted(OFFICE, 7);
    sim.relay.published = Some(Vec::new());
    for name in ["Ben", "Cal"] {
        sim.join(name);
    }
    sim.deal(0);
    sim.run_for(500);
    sim
}

/// Connects to the host with this guest's key, and sends texts that a real page would not.
fn send_raw(sim: &mut OfficeSimulator, index: usize, texts: &[String]) {
    let key = sim.devices[index].store.load::<Visits>(Visits::KEY).unwrap().tables[0].key;
    let mut dialer = Dialer::new(sim.invite(), key, PROTOCOL, sim.chance.seed());
    let mut has_sent = false;
    for _ in 0..20 {
        if let Some(publication) = dialer.next_packet(0, sim.now) {
            sim.relay.publish(publication, sim.now);
        }
        sim.run_for(100);
        for publication in sim.relay.published.replace(Vec::new()).unwrap() {
            if let [DialerEvent::Connected { .. }] =
                dialer.receive(&publication.packet, 0, sim.now)[..]
            {
                for text in [json(&LobbyRequest::Join(None))].iter().chain(texts) {
                    dialer.send(text);
                }
                has_sent = true;
            }
        }
    }
    assert!(has_sent);
}

/// Encodes a message as a guest sends it.
fn text(message: ClientMessage<Shedding<Office>>) -> String {
    message.to_text().unwrap()
}

#[test]
fn a_move_counts_only_from_its_seat_for_its_prompt_and_once() {
    let mut sim = dealt_table();
    let (deal, prompt) = (sim.current_match().id, sim.current_match().table.prompt());
    let pass = |deal, seat| text(ClientMessage::Act { deal, prompt, seat, action: Action::Pass });
    let made = pass(deal, seat(1));
    send_raw(&mut sim, 2, &[made.clone(), pass(deal, seat(2))]);
    // Someone has to keep the copies.
    sim.reload(2);
    send_raw(
        &mut sim,
        1,
        &[pass(!deal, seat(1)), made.replace(&json(&Action::Pass), "[[]]"), "[[".to_owned()],
    );
    assert_eq!(sim.moves(), 0);
    send_raw(&mut sim, 1, &[made.clone(), made]);
    assert_eq!((sim.moves(), sim.current_match().table.awaited()), (1, SeatSet::only(seat(2))));
}

#[test]
fn a_guest_can_take_back_its_own_seat_and_cannot_act_as_the_host() {
    let mut sim = dealt_table();
    let (deal, bots) = (sim.current_match().id, SeatSet::only(seat(0)).with(seat(2)));
    sim.set_attention(0, |attention| attention.is_hidden = true);
    sim.gesture(0, Gesture::StandIns(bots));
    let commands = [r#"{"host":"use_simple_bots"}"#, r#"{"manage":{"allow_hints":true}}"#];
    send_raw(&mut sim, 2, &commands.map(str::to_owned));
    send_raw(&mut sim, 2, &[text(ClientMessage::Hinted(deal))]);
    send_raw(&mut sim, 2, &[text(ClientMessage::StandIns(SeatSet::only(seat(1))))]);
    let current = sim.current_match();
    assert_eq!(current.stand_ins, SeatSet::only(seat(0)));
    assert!(!current.is_hinted && !current.has_simple_bots && !sim.lobby().room.allows_hints);
}

#[test]
fn recorded_packets_change_nothing_whole_or_mangled_on_any_topic() {
    let mut sim = dealt_table();
    sim.say(1, "Once");
    sim.run_for(500);
    sim.reload(1);
    sim.run_for(1000);
    let recorded = sim.relay.published.take().unwrap();
    for _ in 0..6000 {
        let mut publication = sim.chance.pick(&recorded).unwrap().clone();
        let place = sim.chance.below(publication.packet.len() as u32) as usize;
        match sim.chance.below(5) {
            0 => publication.packet.truncate(place),
            1 => publication.packet[place] ^= 1 << sim.chance.below(8),
            2 => publication.packet.resize(20 * PACKET_TO_HOST, 0),
            3 => publication.topic = sim.chance.pick(&recorded).unwrap().topic.clone(),
            _ => {}
        }
        sim.relay.publish(publication, sim.now);
    }
    sim.run_for(2 * AWAY_AFTER);
    assert_eq!(sim.guest_lobby(1).state.as_ref().unwrap().away, []);
    assert!(
        [1, 2]
            .map(|index| sim.guest_lobby(index))
            .iter()
            .all(|lobby| lobby.refusal.is_none() && lobby.chat.lines.len() == 1)
    );
    sim.play_to_end();
}

#[test]
fn the_relay_sees_no_name_and_no_card() {
    let mut sim = dealt_table();
    sim.join("Wilhelmina");
    let (host, publications) = (sim.invite().host.0, sim.relay.published.unwrap().into_iter());
    let traffic: Vec<u8> = publications
        .flat_map(|publication| [publication.topic.into_bytes(), publication.packet].concat())
        .collect();
    assert!(traffic.len() > 4000);
    for secret in [&b"Wilhelmina"[..], b"1-2-4", b"viewer", &host[..8]] {
        assert!(!traffic.windows(secret.len()).any(|bytes| bytes == secret));
    }
}

#[test]
fn a_flood_is_dropped_and_others_play_on() {
    let mut sim = dealt_table();
    for line in 0..200 {
        sim.say(1, &format!("Line {line}"));
    }
    sim.run_for(500);
    assert_eq!(sim.chat_of(2).len() as u64, CHAT_RATE.burst);
    sim.run_for(5000);
    sim.play_to_end();
}

#[test]
fn a_chat_message_is_dropped_if_it_is_invalid() {
    let mut sim = dealt_table();
    for text in [" ", "a\u{7}", &"x".repeat(ChatMessage::LIMIT + 1), "<b>"] {
        sim.say(1, text);
    }
    sim.run_for(500);
    assert_eq!(sim.chat_of(2), ["<b>"]);
}

#[test]
fn a_message_that_is_too_large_is_dropped_and_its_guest_can_go_on() {
    let mut sim = dealt_table();
    sim.say(1, &"x".repeat(PACKET_TO_HOST));
    sim.play_to_end();
    assert_eq!(sim.relay_host().room().chat, []);
}

#[test]
fn a_name_that_is_freed_does_not_bring_its_hand() {
    let mut sim = dealt_table();
    sim.lobby_action(0, LobbyAction::Remove(sim.guest_key(1)));
    sim.join("Ben");
    sim.lobby_action(0, LobbyAction::Answer(sim.guest_key(3), true));
    sim.run_for(500);
    sim.reload(0);
    sim.reload(1);
    sim.run_for(2 * AWAY_AFTER);
    assert_eq!(sim.guest_lobby(1).refusal, Some(Refusal::Removed));
    assert!(sim.client(3).seats().here.is_empty());
    assert_eq!(sim.client(0).seats().absent, SeatSet::only(seat(1)));
}

#[test]
fn a_newcomer_is_told_why_they_are_refused() {
    let mut sim = dealt_table();
    assert_eq!(sim.join("ann").refusal, Some(Refusal::NameTaken));
    assert_eq!(sim.join("\u{200b}").refusal, Some(Refusal::BadName));
    assert_eq!(sim.join("Ｂen\u{200d}").refusal, Some(Refusal::SeatTaken));
    assert_eq!(sim.join("\u{3164}").refusal, Some(Refusal::BadName));
    assert_eq!(sim.join(" \u{202e}Dee ").room.as_ref().unwrap().members[3].name, "Dee");
    for onlooker in 0..8 {
        assert_eq!(sim.join(&format!("Onlooker {onlooker}")).refusal, None);
    }
    assert_eq!(sim.join("Eve").refusal, Some(Refusal::Full));
    sim.lobby_action(0, LobbyAction::Leave);
    assert_eq!(sim.join("Fay").refusal, Some(Refusal::Closed));
    assert_eq!(sim.guest_lobby(1).refusal, Some(Refusal::Closed));
}

#[test]
fn only_the_host_can_close_the_table() {
    let mut sim = dealt_table();
    let topic = sim.invite().table_topic();
    let packet = [&[5], &sim.invite().host.0[..]].concat();
    sim.relay.publish(Publication { topic, packet, is_retained: true }, sim.now);
    assert_eq!(sim.join("Dee").refusal, None);
}

#[test]
fn releases_that_differ_say_who_has_to_update() {
    for (protocol, refusal) in
        [(PROTOCOL - 1, Refusal::HostIsOld), (PROTOCOL + 1, Refusal::GuestIsOld)]
    {
        let mut sim = dealt_table();
        sim.relay.offline_devices = vec![0];
        sim.relay.published = Some(Vec::new());
        let (guest, host_key) = (sim.start_joining("Dee", sim.invite()), sim.lobby().room.key);
        sim.run_for(500);
        let reply = sim.relay.published.take().unwrap().iter().find_map(|publication| {
            HandshakeReply::new(&sim.invite(), host_key, &publication.packet, protocol, 4.into(), 0)
        });
        let (topic, packet) = (sim.invite().table_topic(), reply.unwrap().packet);
        sim.relay.publish(Publication { topic, packet, is_retained: false }, sim.now);
        sim.run_for(100);
        assert_eq!(sim.guest_lobby(guest).refusal, Some(refusal));

        let mut sim = dealt_table();
        let mut request =
            HandshakeRequest::new(&sim.invite(), 2.into(), [9; 12], protocol, 5.into()).unwrap();
        let (topic, packet) = (sim.invite().host_topic(), request.packet.clone());
        sim.relay.publish(Publication { topic, packet, is_retained: false }, sim.now);
        sim.run_for(500);
        let answers = sim.relay.published.unwrap();
        assert_eq!(
            answers.iter().find_map(|publication| request.read_reply(&publication.packet)),
            Some(PROTOCOL)
        );
    }
}

#[test]
fn someone_with_the_link_cannot_answer_as_the_host() {
    let invite = Invite::new(1.into(), None);
    let request =
        Dialer::new(invite, 2.into(), PROTOCOL, 3.into()).next_packet(0, 0).unwrap().packet;
    assert!(HandshakeReply::new(&invite, 1.into(), &request, PROTOCOL, 4.into(), 0).is_some());
    assert!(HandshakeReply::new(&invite, 64.into(), &request, PROTOCOL, 4.into(), 0).is_none());
}

#[test]
fn guests_who_are_not_members_cannot_open_channels_without_limit_or_push_a_member_out() {
    let invite = Invite::new(1.into(), None);
    let mut listener = Listener::new(invite, 1.into(), PROTOCOL, String::new(), 2.into());
    // X25519 ignores the lowest three bits of a private key.
    let seeds = || (1..=60).map(|number: u64| 8 * number);
    let guests: Vec<_> = seeds().map(|seed| Authenticator::new(seed.into()).public_key).collect();
    for (seed, &guest) in seeds().zip(&guests) {
        let (mut dialer, now) =
            (Dialer::new(invite, seed.into(), PROTOCOL, seed.into()), 20 * seed);
        listener.receive(&dialer.next_packet(0, now).unwrap().packet, 0, now);
        dialer.receive(&listener.next_packet(0, now).unwrap().packet, 0, now);
        dialer.send("hello");
        listener.receive(&dialer.next_packet(0, now).unwrap().packet, 0, now).unwrap();
        listener.send(Outgoing::Shared("{}".to_owned(), vec![(guest, None)]));
        listener.set_members(|member| member == guests[0]);
    }
    assert_eq!(guests.iter().filter(|&&guest| listener.is_connected(guest)).count(), CHANNELS);
    assert!(listener.is_connected(guests[0]));
}

#[test]
fn a_guest_who_has_been_removed_does_not_go_on_to_follow_another_host() {
    let mut sim = dealt_table();
    let rival = sim.devices[2].store.load::<Visits>(Visits::KEY).unwrap().tables[0].key;
    let announcement = HostAnnouncement {
        host: sim.guest_key(2),
        election: 0,
        term: 99,
        has_majority: true,
        is_closed: false,
    };
    let packet =
        announcement.publish(&sim.invite(), &mut Authenticator::new(rival), &[sim.guest_key(1)]);
    sim.relay.publish(packet, sim.now);
    sim.run_for(100);
    sim.lobby_action(0, LobbyAction::Remove(sim.guest_key(1)));
    sim.run_for(10_000);
    sim.set_attention(1, |attention| attention.is_hidden = true);
    assert_eq!(sim.guest_lobby(1).refusal, Some(Refusal::Removed));
}

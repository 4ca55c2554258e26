//! Messages that are malformed, repeated, out of turn, too large or too frequent.

use tell_time::engine::SeatSet;
use tell_time::games::office::Office;
use tell_time::games::shedding::{Action, Shedding};
use tell_time::online::limits::{AWAY_AFTER, PACKET_TO_HOST};
use tell_time::online::*;
use tell_time::play::*;
use tell_time::save::json;
use tell_time::save::online::{ChatMessage, Visits};

use crate::play::simulator::{OFFICE, Rig};
use crate::support::seat;

type Table = Rig<Shedding<Office>>;

/// Ann, Ben and Cal at a dealt table, with Ben to play.
fn table() -> Table {
    let mut rig = Table::hosted(OFFICE, 7);
    rig.relay.wiretap = Some(Vec::new());
    for name in ["Ben", "Cal"] {
        rig.arrive(name);
    }
    rig.deal(0);
    rig.run_for(500);
    rig
}

/// Sends texts that no page would, with that guest's key.
fn forge(rig: &mut Table, index: usize, texts: &[String]) {
    let key = rig.devices[index].store.load::<Visits>(Visits::KEY).unwrap().tables[0].key;
    let mut forger = Dialer::new(rig.invite(), key, PROTOCOL, rig.chance.seed());
    let mut has_sent = false;
    for _ in 0..20 {
        if let Some(post) = forger.next_packet(0, rig.now) {
            rig.relay.publish(post, rig.now);
        }
        rig.run_for(100);
        for post in rig.relay.wiretap.replace(Vec::new()).unwrap() {
            if let [DialerEvent::Connected { .. }] = forger.receive(&post.packet, 0, rig.now)[..] {
                for text in [json(&LobbyRequest::Join(None))].iter().chain(texts) {
                    forger.send(text);
                }
                has_sent = true;
            }
        }
    }
    assert!(has_sent);
}

fn text(message: ClientMessage<Shedding<Office>>) -> String {
    message.to_text().unwrap()
}

#[test]
fn a_move_counts_only_from_its_seat_for_its_prompt_and_once() {
    let mut rig = table();
    let (deal, prompt) = (rig.current_match().id, rig.current_match().table.prompt());
    let pass = |deal, seat| text(ClientMessage::Act { deal, prompt, seat, action: Action::Pass });
    let made = pass(deal, seat(1));
    forge(&mut rig, 2, &[made.clone(), pass(deal, seat(2))]);
    forge(
        &mut rig,
        1,
        &[pass(!deal, seat(1)), made.replace(&json(&Action::Pass), "[[]]"), "[[".to_owned()],
    );
    assert_eq!(rig.moves(), 0);
    forge(&mut rig, 1, &[made.clone(), made]);
    assert_eq!((rig.moves(), rig.current_match().table.awaited()), (1, SeatSet::only(seat(2))));
}

#[test]
fn a_guest_can_take_back_its_own_seat_and_cannot_act_as_the_host() {
    let mut rig = table();
    let (deal, bots) = (rig.current_match().id, SeatSet::only(seat(0)).with(seat(2)));
    rig.attend(0, |attention| attention.is_hidden = true);
    rig.gesture(0, Gesture::StandIns(bots));
    let commands = [r#"{"host":"use_simple_bots"}"#, r#"{"manage":{"allow_hints":true}}"#];
    forge(&mut rig, 2, &commands.map(str::to_owned));
    forge(&mut rig, 2, &[text(ClientMessage::Hinted(deal))]);
    forge(&mut rig, 2, &[text(ClientMessage::StandIns(SeatSet::only(seat(1))))]);
    let current = rig.current_match();
    assert_eq!(current.stand_ins, SeatSet::only(seat(0)));
    assert!(!current.is_hinted && !current.has_simple_bots && !rig.lobby().room.allows_hints);
}

#[test]
fn recorded_packets_change_nothing_whole_or_mangled_on_any_topic() {
    let mut rig = table();
    rig.say(1, "Once");
    rig.run_for(500);
    rig.reload(1);
    rig.run_for(1000);
    let recorded = rig.relay.wiretap.take().unwrap();
    for _ in 0..6000 {
        let mut post = rig.chance.pick(&recorded).unwrap().clone();
        let place = rig.chance.below(post.packet.len() as u32) as usize;
        match rig.chance.below(5) {
            0 => post.packet.truncate(place),
            1 => post.packet[place] ^= 1 << rig.chance.below(8),
            2 => post.packet.resize(20 * PACKET_TO_HOST, 0),
            3 => post.topic = rig.chance.pick(&recorded).unwrap().topic.clone(),
            _ => {}
        }
        rig.relay.publish(post, rig.now);
    }
    rig.run_for(2 * AWAY_AFTER);
    assert_eq!(rig.guest(1).state.as_ref().unwrap().away, []);
    assert!(
        [1, 2]
            .map(|it| rig.guest(it))
            .iter()
            .all(|it| it.refusal.is_none() && it.chat.lines.len() == 1)
    );
    rig.finish();
}

#[test]
fn the_relay_sees_no_name_and_no_card() {
    let mut rig = table();
    rig.arrive("Wilhelmina");
    let (host, posts) = (rig.invite().host.0, rig.relay.wiretap.unwrap().into_iter());
    let traffic: Vec<u8> =
        posts.flat_map(|it| [it.topic.into_bytes(), it.packet].concat()).collect();
    assert!(traffic.len() > 4000);
    for secret in [&b"Wilhelmina"[..], b"1-2-4", b"viewer", &host[..8]] {
        assert!(!traffic.windows(secret.len()).any(|it| it == secret));
    }
}

#[test]
fn a_flood_is_dropped_and_others_play_on() {
    let mut rig = table();
    for line in 0..200 {
        rig.say(1, &format!("Line {line}"));
    }
    rig.run_for(500);
    assert_eq!(rig.chat_of(2).len() as u64, CHAT_RATE.burst);
    rig.run_for(5000);
    rig.finish();
}

#[test]
fn chat_is_dropped_if_it_is_unfit() {
    let mut rig = table();
    for text in [" ", "a\u{7}", &"x".repeat(ChatMessage::LIMIT + 1), "<b>"] {
        rig.say(1, text);
    }
    rig.run_for(500);
    assert_eq!(rig.chat_of(2), ["<b>"]);
}

#[test]
fn a_message_that_is_too_large_is_dropped_and_its_guest_can_go_on() {
    let mut rig = table();
    rig.say(1, &"x".repeat(PACKET_TO_HOST));
    rig.finish();
    assert_eq!(rig.hosting().room().chat, []);
}

#[test]
fn a_name_that_is_freed_does_not_bring_its_hand() {
    let mut rig = table();
    rig.act(0, LobbyAction::Remove(rig.key_of(1)));
    rig.arrive("Ben");
    rig.act(0, LobbyAction::Answer(rig.key_of(3), true));
    rig.run_for(500);
    rig.reload(0);
    rig.reload(1);
    rig.run_for(2 * AWAY_AFTER);
    assert_eq!(rig.guest(1).refusal, Some(Refusal::Removed));
    assert!(rig.client(3).seats().here.is_empty());
    assert_eq!(rig.client(0).seats().absent, SeatSet::only(seat(1)));
}

#[test]
fn a_newcomer_is_told_what_stands_in_its_way() {
    let mut rig = table();
    assert_eq!(rig.arrive("ann").refusal, Some(Refusal::NameTaken));
    assert_eq!(rig.arrive("\u{200b}").refusal, Some(Refusal::BadName));
    assert_eq!(rig.arrive("Ｂen\u{200d}").refusal, Some(Refusal::SeatTaken));
    assert_eq!(rig.arrive("\u{3164}").refusal, Some(Refusal::BadName));
    assert_eq!(rig.arrive(" \u{202e}Dee ").room.as_ref().unwrap().members[3].name, "Dee");
    for onlooker in 0..8 {
        assert_eq!(rig.arrive(&format!("Onlooker {onlooker}")).refusal, None);
    }
    assert_eq!(rig.arrive("Eve").refusal, Some(Refusal::Full));
    rig.act(0, LobbyAction::Leave);
    assert_eq!(rig.arrive("Fay").refusal, Some(Refusal::Closed));
    assert_eq!(rig.guest(1).refusal, Some(Refusal::Closed));
}

#[test]
fn only_the_host_can_close_the_table() {
    let mut rig = table();
    let common = rig.invite().table_topic();
    let forged = [&[5], &rig.invite().host.0[..]].concat();
    rig.relay.publish(Publication { topic: common, packet: forged, is_retained: true }, rig.now);
    assert_eq!(rig.arrive("Dee").refusal, None);
}

#[test]
fn releases_that_differ_say_who_has_to_update() {
    for (protocol, refusal) in
        [(PROTOCOL - 1, Refusal::HostIsOld), (PROTOCOL + 1, Refusal::GuestIsOld)]
    {
        let mut rig = table();
        rig.relay.cut_off = vec![0];
        rig.relay.wiretap = Some(Vec::new());
        let (guest, host_key) = (rig.knock("Dee", rig.invite()), rig.lobby().room.key);
        rig.run_for(500);
        let reply = rig.relay.wiretap.take().unwrap().iter().find_map(|post| {
            HandshakeReply::new(&rig.invite(), host_key, &post.packet, protocol, 4.into(), 0)
        });
        let (topic, packet) = (rig.invite().table_topic(), reply.unwrap().packet);
        rig.relay.publish(Publication { topic, packet, is_retained: false }, rig.now);
        rig.run_for(100);
        assert_eq!(rig.guest(guest).refusal, Some(refusal));

        let mut rig = table();
        let mut knock =
            HandshakeRequest::new(&rig.invite(), 2.into(), [9; 12], protocol, 5.into()).unwrap();
        let (topic, packet) = (rig.invite().host_topic(), knock.packet.clone());
        rig.relay.publish(Publication { topic, packet, is_retained: false }, rig.now);
        rig.run_for(500);
        let answers = rig.relay.wiretap.unwrap();
        assert_eq!(answers.iter().find_map(|post| knock.read_reply(&post.packet)), Some(PROTOCOL));
    }
}

#[test]
fn someone_with_the_link_cannot_answer_as_the_host() {
    let invite = Invite::new(1.into(), None);
    let knock = Dialer::new(invite, 2.into(), PROTOCOL, 3.into()).next_packet(0, 0).unwrap().packet;
    assert!(HandshakeReply::new(&invite, 1.into(), &knock, PROTOCOL, 4.into(), 0).is_some());
    assert!(HandshakeReply::new(&invite, 64.into(), &knock, PROTOCOL, 4.into(), 0).is_none());
}

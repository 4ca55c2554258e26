//! Messages that are malformed, repeated, out of turn, too large or too frequent.

use tell_time::engine::SeatSet;
use tell_time::games::office::Office;
use tell_time::games::shedding::{Action, Shedding};
use tell_time::online::limits::{PACKET_TO_HOST, REMARKS, SILENCE};
use tell_time::online::*;
use tell_time::play::LobbyAction;
use tell_time::save::json;
use tell_time::save::online::{ChatMessage, Visits};

use crate::rig::{OFFICE, Rig};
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

fn lobby(rig: &Table) -> &Lobby {
    rig.hosting().lobby().as_ref().unwrap()
}

/// Sends what no page would, with that guest's key.
fn forge(rig: &mut Table, index: usize, moves: &[Move]) {
    let key = rig.devices[index].store.load::<Visits>(Visits::KEY).unwrap().tables[0].key;
    let mut forger = Guest::new(rig.invite(), key, None, rig.chance.seed());
    let mut moves = moves.iter().cloned().map(ToHost::Act);
    for _ in 0..20 {
        forger.post(0, rig.now).into_iter().for_each(|post| rig.relay.publish(post, rig.now));
        rig.run_for(100);
        for post in rig.relay.wiretap.replace(Vec::new()).unwrap() {
            if forger.topics().contains(&post.topic) {
                forger.receive(&post.packet, 0, rig.now);
            }
        }
        forger.snapshot.as_ref().and_then(|_| moves.next()).inspect(|it| forger.send(it));
    }
    assert_eq!(moves.next(), None);
}

#[test]
fn a_move_counts_only_from_its_seat_for_its_prompt_and_once() {
    let mut rig = table();
    let (deal, prompt) = (rig.current_match().id, rig.current_match().table.prompt());
    let made = Move { deal, prompt, action: json(&Action::Pass) };
    forge(&mut rig, 2, std::slice::from_ref(&made));
    let wrong =
        [Move { deal: !deal, ..made.clone() }, Move { action: "[[".to_owned(), ..made.clone() }];
    forge(&mut rig, 1, &wrong);
    assert_eq!(rig.moves(), 0);
    forge(&mut rig, 1, &[made.clone(), made]);
    assert_eq!((rig.moves(), rig.current_match().table.awaited()), (1, SeatSet::only(seat(2))));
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
    rig.run_for(2 * SILENCE);
    assert_eq!(lobby(&rig).away, []);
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
    assert_eq!(rig.chat_of(2).len() as u64, REMARKS.burst);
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
    rig.run_for(2 * SILENCE);
    assert_eq!(rig.guest(1).refusal, Some(Refusal::Removed));
    assert!(rig.client(3).seats().here.is_empty());
    assert_eq!(lobby(&rig).absent, SeatSet::only(seat(1)));
}

#[test]
fn a_newcomer_is_told_what_stands_in_its_way() {
    let mut rig = table();
    assert_eq!(rig.arrive("ann").refusal, Some(Refusal::NameTaken));
    assert_eq!(rig.arrive("\u{200b}").refusal, Some(Refusal::BadName));
    assert_eq!(rig.arrive("Ｂen\u{200d}").refusal, Some(Refusal::SeatTaken));
    assert_eq!(rig.arrive("\u{3164}").refusal, Some(Refusal::BadName));
    assert_eq!(rig.arrive(" \u{202e}Dee ").charter().unwrap().members[3].name, "Dee");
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
    let common = rig.invite().common_topic();
    let forged = [&[5], &rig.invite().host.0[..]].concat();
    rig.relay.publish(Post { topic: common, packet: forged, is_kept: true }, rig.now);
    assert_eq!(rig.arrive("Dee").refusal, None);
}

#[test]
fn releases_that_differ_say_who_has_to_update() {
    for (protocol, refusal) in
        [(PROTOCOL - 1, Refusal::HostIsOld), (PROTOCOL + 1, Refusal::GuestIsOld)]
    {
        let (host, invite) = (1.into(), Invite::of(1.into()));
        let mut guest = Guest::new(invite, 2.into(), None, 3.into());
        let knock = guest.post(0, 0).unwrap().packet;
        guest.receive(
            &Welcome::new(&invite, host, &knock, protocol, 4.into(), 0).unwrap().packet,
            0,
            0,
        );
        assert_eq!(guest.refusal, Some(refusal));

        let mut rig = table();
        let mut knock = Knock::new(&rig.invite(), 2.into(), [9; 12], protocol, 5.into()).unwrap();
        let (topic, packet) = (rig.invite().host_topic(), knock.packet.clone());
        rig.relay.publish(Post { topic, packet, is_kept: false }, rig.now);
        rig.run_for(500);
        let answers = rig.relay.wiretap.unwrap();
        assert_eq!(answers.iter().find_map(|post| knock.hear(&post.packet)), Some(PROTOCOL));
    }
}

#[test]
fn someone_with_the_link_cannot_answer_as_the_host() {
    let invite = Invite::of(1.into());
    let knock = Guest::new(invite, 2.into(), None, 3.into()).post(0, 0).unwrap().packet;
    assert!(Welcome::new(&invite, 1.into(), &knock, PROTOCOL, 4.into(), 0).is_some());
    assert!(Welcome::new(&invite, 64.into(), &knock, PROTOCOL, 4.into(), 0).is_none());
}

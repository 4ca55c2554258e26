//! Messages that are malformed, repeated, out of turn, too large or too frequent.

use tell_time::engine::SeatSet;
use tell_time::games::office::Office;
use tell_time::games::shedding::{Action, Setup, Shedding};
use tell_time::online::limits::{PACKET_TO_HOST, REMARKS, SILENCE};
use tell_time::online::*;
use tell_time::save::online::Remark;

use crate::rig::Rig;
use crate::support::seat;

type Table = Rig<Shedding<Office>>;

/// Ben and Cal at a dealt table, with Ben to play.
fn table() -> Table {
    let mut rig = Table::new(7, 4);
    rig.wiretap = Some(Vec::new());
    for name in ["Ben", "Cal"] {
        rig.arrive(name);
    }
    rig.deal(Setup { options: (), players: 3, starter: Some(seat(1)) });
    rig.run_for(500);
    rig
}

fn tell(rig: &mut Table, index: usize, message: ToHost) {
    rig.visitors[index].guest.send(&message);
    rig.run_for(500);
}

fn pass(rig: &Table, index: usize) -> Move {
    rig.visitors[index].mirror.as_ref().unwrap().order(&Action::Pass)
}

fn finish(mut rig: Table) {
    rig.is_playing = true;
    rig.run_until(Rig::is_settled);
}

#[test]
fn a_move_counts_only_from_its_seat_for_its_prompt_and_once() {
    let mut rig = table();
    let (made, before) = (pass(&rig, 0), rig.sitting().table.clone());
    tell(&mut rig, 1, ToHost::Act(made.clone()));
    for wrong in [
        Move { deal: !made.deal, ..made.clone() },
        Move { action: "[[".to_owned(), ..made.clone() },
    ] {
        tell(&mut rig, 0, ToHost::Act(wrong));
    }
    assert_eq!(rig.sitting().table, before);
    for _ in 0..2 {
        tell(&mut rig, 0, ToHost::Act(made.clone()));
        assert_eq!(rig.sitting().table.awaited(), SeatSet::only(seat(2)));
    }
}

#[test]
fn recorded_packets_change_nothing_whole_or_mangled_on_any_topic() {
    let mut rig = table();
    tell(&mut rig, 0, ToHost::Say("Once".to_owned()));
    rig.reload_guest(0);
    rig.run_for(1000);
    let recorded = rig.wiretap.take().unwrap();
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
        rig.publish(vec![post]);
    }
    rig.run_for(2 * SILENCE);
    assert_eq!(rig.host.lobby().away, SeatSet::EMPTY);
    assert!(rig.visitors.iter().all(|it| it.guest.refusal.is_none() && it.guest.chat.len() == 1));
    finish(rig);
}

#[test]
fn the_relay_sees_no_name_and_no_card() {
    let mut rig = table();
    rig.arrive("Wilhelmina");
    let traffic: Vec<u8> = rig
        .wiretap
        .unwrap()
        .into_iter()
        .flat_map(|it| [it.topic.into_bytes(), it.packet].concat())
        .collect();
    assert!(traffic.len() > 4000);
    let host = rig.host.invite().host.0;
    for secret in [&b"Wilhelmina"[..], b"1-2-4", b"viewer", &host[..8]] {
        assert!(!traffic.windows(secret.len()).any(|it| it == secret));
    }
}

#[test]
fn a_flood_is_dropped_and_others_play_on() {
    let mut rig = table();
    for line in 0..200 {
        rig.visitors[0].guest.send(&ToHost::Say(format!("Line {line}")));
    }
    rig.run_for(500);
    assert_eq!(rig.visitors[1].guest.chat.len() as u64, REMARKS.burst);
    rig.run_for(5000);
    finish(rig);
}

#[test]
fn chat_is_dropped_if_it_is_unfit_or_its_seat_is_silenced() {
    let mut rig = table();
    rig.host.silenced = SeatSet::only(seat(2));
    for text in
        [" ".to_owned(), "a\u{7}".to_owned(), "x".repeat(Remark::LIMIT + 1), "<b>".to_owned()]
    {
        tell(&mut rig, 0, ToHost::Say(text));
    }
    tell(&mut rig, 1, ToHost::Say("I hold a 12".to_owned()));
    assert_eq!(rig.host.room.chat, [Remark { name: "Ben".to_owned(), text: "<b>".to_owned() }]);
}

#[test]
fn a_message_that_is_too_large_is_dropped_and_its_guest_can_go_on() {
    let mut rig = table();
    tell(&mut rig, 0, ToHost::Say("x".repeat(PACKET_TO_HOST)));
    assert_eq!(rig.host.room.chat, []);
    finish(rig);
}

#[test]
fn a_name_that_is_freed_does_not_bring_its_hand() {
    let mut rig = table();
    rig.host.remove(seat(1));
    assert_eq!(rig.arrive("Ben").refusal, None);
    rig.reload_host();
    rig.reload_guest(0);
    rig.run_for(2 * SILENCE);
    assert_eq!(rig.visitors[0].guest.refusal, Some(Refusal::Removed));
    assert!(rig.visitors[2].guest.lobby.is_some() && rig.visitors[2].guest.scene.is_none());
    assert_eq!(rig.host.lobby().absent, SeatSet::only(seat(1)));
}

#[test]
fn a_newcomer_is_told_what_stands_in_its_way() {
    let mut rig = table();
    assert_eq!(rig.arrive("ben").refusal, Some(Refusal::NameTaken));
    assert_eq!(rig.arrive("\u{200b}").refusal, Some(Refusal::BadName));
    assert_eq!(rig.arrive("Ｂen\u{200d}").refusal, Some(Refusal::NameTaken));
    assert_eq!(rig.arrive("\u{3164}").refusal, Some(Refusal::BadName));
    assert_eq!(rig.arrive(" \u{202e}Dee ").lobby.as_ref().unwrap().players[seat(3)].name, "Dee");
    assert_eq!(rig.arrive("Eve").refusal, Some(Refusal::Full));
    rig.host.close();
    assert_eq!(rig.arrive("Fay").refusal, Some(Refusal::Closed));
    assert_eq!(rig.visitors[0].guest.refusal, Some(Refusal::Closed));
}

#[test]
fn only_the_host_can_close_the_table() {
    let mut rig = table();
    let common = rig.visitors[0].guest.topics().pop().unwrap();
    let forged = [&[5], &rig.host.invite().host.0[..]].concat();
    rig.publish(vec![Post { topic: common, packet: forged, is_kept: true }]);
    assert_eq!(rig.arrive("Dee").refusal, None);
}

#[test]
fn a_quiet_guest_is_away_until_it_is_back() {
    let mut rig = table();
    let ben = rig.visitors.remove(0);
    rig.run_for(SILENCE + 500);
    assert_eq!(rig.visitors[0].guest.lobby.as_ref().unwrap().absent, SeatSet::only(seat(1)));
    rig.visitors.push(ben);
    rig.run_for(2000);
    assert_eq!(rig.host.lobby().absent, SeatSet::EMPTY);
    finish(rig);
}

#[test]
fn releases_that_differ_say_who_has_to_update() {
    for (protocol, refusal) in
        [(PROTOCOL - 1, Refusal::HostIsOld), (PROTOCOL + 1, Refusal::GuestIsOld)]
    {
        let (host, invite) = (1.into(), Invite::of(1.into()));
        let mut guest = Guest::new(invite, 2.into(), 3.into());
        let knock = guest.posts(0).remove(0).packet;
        guest.receive(
            &Welcome::new(&invite, host, &knock, protocol, 4.into(), 0).unwrap().packet,
            0,
        );
        assert_eq!(guest.refusal, Some(refusal));

        let mut rig = table();
        let mut knock =
            Knock::new(&rig.host.invite(), 2.into(), [9; 12], protocol, 5.into()).unwrap();
        rig.host.receive(&knock.packet, rig.now);
        let answers = rig.host.posts(rig.now);
        assert_eq!(answers.iter().find_map(|post| knock.hear(&post.packet)), Some(PROTOCOL));
    }
}

#[test]
fn someone_with_the_link_cannot_answer_as_the_host() {
    let invite = Invite::of(1.into());
    let knock = Guest::new(invite, 2.into(), 3.into()).posts(0).remove(0).packet;
    assert!(Welcome::new(&invite, 1.into(), &knock, PROTOCOL, 4.into(), 0).is_some());
    assert!(Welcome::new(&invite, 64.into(), &knock, PROTOCOL, 4.into(), 0).is_none());
}

//! What it takes to reach a table: its invite link, the list of relays, and the MQTT client.

use tell_time::engine::Chance;
use tell_time::online::{Invite, MqttClient, Relay};
use tell_time::save::link::address;

#[test]
fn a_code_is_read_back_and_a_cut_or_mistyped_one_is_refused() {
    let invite = Invite::new(1.into(), None);
    let code = invite.code();
    assert_eq!(Invite::parse(&code), Some(invite));
    assert_eq!(code.len(), 68);
    for end in 0..code.len() {
        let typo = if &code[end..=end] == "A" { "B" } else { "A" };
        assert_eq!(Invite::parse(&code[..end]), None);
        assert_eq!(Invite::parse(&[&code[..end], typo, &code[end + 1..]].concat()), None);
    }
}

#[test]
fn a_link_opens_the_same_table_whatever_a_messenger_has_done_to_it() {
    let (invite, relay) = (Invite::new(1.into(), None), "broker.emqx.io:8084");
    let clean = format!("#/join/{}", invite.address(relay));
    let tails = [
        ".",
        "...",
        ")",
        "].",
        "%20",
        "%20see%20you",
        "?fbclid=IwAR0_x/y",
        "&utm_source=a",
        "!",
        "%22",
        ">",
        "_",
        "/",
        "%E3%80%82",
        "%E2%80%8B",
        "%",
        "%FF",
        "#x",
    ];
    let encoded = format!("#{}", clean[1..].replace('/', "%2F").replace(':', "%3A"));
    let heads = [clean.replace(':', "%3a"), encoded.replace('%', "%25"), encoded, clean];
    for link in heads
        .iter()
        .flat_map(|head| tails.iter().chain(&[""]).map(move |tail| format!("{head}{tail}")))
    {
        let path = address::tidy(&link);
        assert_eq!(
            path.strip_prefix("/join/").and_then(Invite::from_address),
            Some((relay, invite)),
            "{link}"
        );
    }
    for link in ["#/bluff.", "#/bluff?fbclid=1", "#%2Fbluff)"] {
        assert_eq!(address::tidy(link), "/bluff");
    }
}

#[test]
fn the_list_keeps_its_order_and_only_relays_with_tls_or_on_loopback() {
    let names = |file: &str| {
        Some(Relay::list(file)?.into_iter().map(|relay| relay.name).collect::<Vec<_>>())
    };
    let shipped = names(include_str!("../../public/relays.json")).unwrap();
    assert_eq!(
        shipped,
        ["broker.emqx.io:8084", "broker.hivemq.com:8884", "test.mosquitto.org:8081"]
    );
    let edited = "{\"relays\":\r\n[\"ws://a.example\", \"ws://127.0.0.1:1/\", \"https://b.example\", \"wss://u@c.example\"]}";
    assert_eq!(names(edited).unwrap(), ["127.0.0.1:1"]);
    assert_eq!([names("<html>"), names("[]"), names(&" ".repeat(20_000))], [None, None, None]);
}

#[test]
fn a_broker_that_sends_nonsense_is_given_up_without_a_panic() {
    const CONNACK_AND_SUBACK: [u8; 9] = [32, 2, 0, 0, 144, 3, 0, 1, 0];
    let (mut chance, mut given_up) = (Chance::new(1.into()), 0);
    for round in 0..5000 {
        let mut broker = MqttClient::new(vec!["topic".to_owned()], chance.seed(), 0);
        if round % 2 == 0 {
            broker.receive(&CONNACK_AND_SUBACK, 0);
            assert!(broker.is_ready());
        }
        let mut bytes =
            chance.seed().0.map(|byte| if chance.percent(60) { byte % 8 } else { byte });
        bytes[..2].copy_from_slice(&[chance.below(256) as u8, chance.below(30) as u8]);
        broker.receive(&bytes, 0);
        given_up += usize::from(broker.is_dead(0));
    }
    assert!(given_up > 2500, "{given_up}");
}

#[test]
fn a_code_ends_in_a_letter_or_digit_and_an_older_one_opens_without_its_last_mark() {
    let mut lengthened = 0;
    for invite in (0..400).map(|seed| Invite::new(seed.into(), None)) {
        let code = invite.code();
        assert!(code.ends_with(|last: char| last.is_ascii_alphanumeric()), "{code}");
        let older = &code[..68];
        for text in [&code, older, older.trim_end_matches(['-', '_'])] {
            assert_eq!(Invite::parse(text), Some(invite), "{text}");
        }
        lengthened += usize::from(code != older);
    }
    assert!(lengthened > 3);
}

#[test]
fn a_connection_has_time_for_seven_round_trips_of_a_second_and_no_more_than_twenty() {
    let broker = MqttClient::new(vec!["topic".to_owned()], 1.into(), 0);
    assert_eq!([8000, 20_000].map(|now| broker.is_dead(now)), [false, true]);
}

//! Checks that the message catalogues in `public/lang` and the code agree on every key and
//! argument.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use serde_json::Value;
use tell_time::engine::{Playable, Player, TutorialStep, name::is_valid_new_name};
use tell_time::games::shedding::Shedding;
use tell_time::games::{bluff::Bluff, office::Office, take_time::TakeTime, time_bluff::TimeBluff};
use tell_time::save::{Language, StockName};

type Names = BTreeSet<String>;

/// The messages that the source code refers to.
#[derive(Default)]
struct Uses {
    /// Each `t!`, and each `data-text` of `index.html`: its key and the names of its arguments.
    messages: Vec<(String, Names)>,
    /// The key of each `t_nth!` and `t_all!`, which names a numbered family of messages.
    families: Names,
}

fn uses() -> Uses {
    let mut uses = Uses::default();
    for (_, source) in crate::support::sources("ui") {
        scan(source.parse().unwrap(), &mut uses);
    }
    for rest in include_str!("../index.html").split("data-text=\"").skip(1) {
        uses.messages.push((rest.split_once('"').unwrap().0.to_owned(), Names::new()));
    }
    uses
}

/// Adds every message macro in `tokens` to `uses`.
fn scan(tokens: TokenStream, uses: &mut Uses) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<String> =
            group.stream().into_iter().map(|token| token.to_string()).collect();
        let key = || inside[0].trim_matches('"').to_owned();
        let call: String =
            tokens[index.saturating_sub(2)..index].iter().map(|token| token.to_string()).collect();
        match call.as_str() {
            "t!" => {
                let named = inside.windows(3).filter(|tokens| tokens[0] == "," && tokens[2] == "=");
                uses.messages.push((key(), named.map(|tokens| tokens[1].clone()).collect()));
            }
            "t_nth!" | "t_all!" => uses.families.extend([key()]),
            _ => {}
        }
        scan(group.stream(), uses);
    }
}

fn catalogue() -> BTreeMap<String, Value> {
    catalogue_of(Language::En)
}

/// A language's messages, without the `key@argument` variants for when that person is the reader
/// ("You"). Each language has only those variants that its grammar needs.
fn catalogue_of(language: Language) -> BTreeMap<String, Value> {
    file_of(language).into_iter().filter(|(key, _)| !key.contains('@')).collect()
}

fn file_of(language: Language) -> BTreeMap<String, Value> {
    let path = format!("{}/public/lang/{}.json", env!("CARGO_MANIFEST_DIR"), language.code());
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The names of the arguments that a message needs. A message with plural forms needs `count`.
fn arguments(message: &Value) -> Names {
    match message {
        Value::Object(forms) => {
            assert!(forms.contains_key("other"), "{message}");
            forms.values().flat_map(arguments).chain(["count".to_owned()]).collect()
        }
        text => {
            let openings = text.as_str().unwrap().split('{').skip(1);
            openings.map(|rest| rest.split_once('}').unwrap().0.to_owned()).collect()
        }
    }
}

#[test]
fn every_message_in_the_code_is_in_the_catalogue_with_the_same_arguments() {
    let (uses, catalogue) = (uses(), catalogue());
    for (key, given) in uses.messages {
        assert_eq!(catalogue.get(&key).map(arguments), Some(given), "{key}");
    }
    for family in uses.families {
        assert!(catalogue.contains_key(&format!("{family}.1")), "{family}");
    }
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let (uses, catalogue) = (uses(), catalogue());
    let mut used: Names = uses.messages.into_iter().map(|(key, _)| key).collect();
    for family in uses.families {
        used.extend(
            (1..).map(|n| format!("{family}.{n}")).take_while(|key| catalogue.contains_key(key)),
        );
    }
    let unused: Vec<_> = catalogue.keys().filter(|key| !used.contains(*key)).collect();
    assert_eq!(unused, ["language.tag"]);
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = catalogue();
    for language in Language::ALL {
        let (catalogue, code) = (catalogue_of(language), language.code());
        let keys = |messages: &BTreeMap<String, Value>| messages.keys().cloned().collect::<Names>();
        let strays: Vec<_> =
            keys(&english).symmetric_difference(&keys(&catalogue)).cloned().collect();
        assert_eq!(strays, [""; 0], "missing from {code}.json, or in that alone");
        assert!(catalogue["language.tag"].as_str().unwrap().starts_with(code));

        for (key, message) in &catalogue {
            // A language with one form for every number need not say the number.
            let mut given = arguments(message);
            given.extend(english[key].is_object().then(|| "count".to_owned()));
            assert_eq!(given, arguments(&english[key]), "{code}: {key}");
            assert_ne!(message, "", "{code}: {key}");
            let needs_singular = english[key].is_object() && language != Language::Zh;
            assert!(!needs_singular || message.get("one").is_some(), "{code}: {key}");
        }
        // A short text can be the same in two languages.
        let is_long =
            |message: &Value| message.get("other").unwrap_or(message).to_string().len() > 45;
        let untranslated =
            catalogue.iter().filter(|&(key, message)| message == &english[key] && is_long(message));
        assert_eq!(untranslated.count() == 0, language != Language::En, "{code}");
    }
}

#[test]
fn every_form_for_you_has_the_arguments_of_its_message() {
    let english = catalogue();
    for language in Language::ALL {
        let code = language.code();
        for (key, form) in file_of(language) {
            let Some((base, person)) = key.split_once('@') else { continue };
            assert!(english.contains_key(base), "{code}: {key}");
            assert!(["name", "names", "player", "other"].contains(&person), "{code}: {key}");
            assert_ne!(form, "", "{code}: {key}");

            // The variant need not mention the person, nor a number that only picks the plural
            // form.
            let mut given = arguments(&form);
            given.insert(person.to_owned());
            given.extend(english[base].is_object().then(|| "count".to_owned()));
            assert_eq!(given, arguments(&english[base]), "{code}: {key}");
        }
    }
}

/// A save may be opened in another language, so a default player name has to be recognised in all.
#[test]
fn stock_names_fit_a_seat_and_are_known_in_any_language() {
    for catalogue in Language::ALL.map(catalogue_of) {
        for key in ["online.host", "seats.person_name"] {
            let name = catalogue[key].as_str().unwrap().replace("{number}", "12");
            assert!(is_valid_new_name(&name, Player::NAME_LIMIT), "{name}");
        }
        let stock =
            |key: &str| StockName::of(&catalogue[key].as_str().unwrap().replace("{number}", "7"));
        assert_eq!(stock("seats.person_name"), Some(StockName::Player(7)));
        assert_eq!((stock("online.host"), stock("tt.name")), (Some(StockName::Host), None));
        let campaign = catalogue["tt.campaign.stock_name"].as_str().unwrap();
        assert_eq!(StockName::campaign_number(&campaign.replace("{number}", "7")), Some(7));
    }
}

#[test]
fn each_tutorial_has_a_text_for_each_of_the_learners_steps() {
    fn check<G: Playable>(family: &str) {
        let steps =
            G::tutorial().steps.into_iter().filter(|step| !matches!(step, TutorialStep::Other(..)));
        assert_eq!(
            steps.count(),
            catalogue().keys().filter(|key| key.starts_with(family)).count(),
            "{family}"
        );
    }
    check::<TakeTime>("tt.lesson.");
    check::<TimeBluff>("tb.lesson.");
    check::<Shedding<Bluff>>("bluff.lesson.");
    check::<Shedding<Office>>("office.lesson.");
}

#[test]
fn the_browsers_first_language_that_there_is_a_catalogue_for_is_taken() {
    let preferred =
        |tags: &str| Language::preferred(&tags.split(',').map(String::from).collect::<Vec<_>>());
    let found = ["de-AT,en", "es,FR-ca,de", "zh-Hant-TW", "en-GB,de", "ja,fry", ""].map(preferred);
    assert_eq!(found.map(Language::code), ["de", "fr", "zh", "en", "en", "en"]);
}

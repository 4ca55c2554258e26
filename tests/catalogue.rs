//! The catalogue and the code agree on every key and argument.

mod support;

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use serde_json::Value;

type Names = BTreeSet<String>;

#[derive(Default)]
struct Uses {
    /// Each `t!`: its key and the names of its arguments.
    messages: Vec<(String, Names)>,
    /// The key of each `t_nth!` and `t_all!`.
    families: Names,
}

fn uses() -> Uses {
    let mut uses = Uses::default();
    for (_, source) in support::sources("ui") {
        scan(source.parse().unwrap(), &mut uses);
    }
    uses
}

fn scan(tokens: TokenStream, uses: &mut Uses) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<String> = group.stream().into_iter().map(|it| it.to_string()).collect();
        let key = || inside[0].trim_matches('"').to_owned();
        let call: String =
            tokens[index.saturating_sub(2)..index].iter().map(|it| it.to_string()).collect();
        match call.as_str() {
            "t!" => {
                let named = inside.windows(3).filter(|it| it[0] == "," && it[2] == "=");
                uses.messages.push((key(), named.map(|it| it[1].clone()).collect()));
            }
            "t_nth!" | "t_all!" => uses.families.extend([key()]),
            _ => {}
        }
        scan(group.stream(), uses);
    }
}

fn catalogue() -> BTreeMap<String, Value> {
    serde_json::from_str(include_str!("../public/lang/en.json")).unwrap()
}

/// The arguments that a message needs. One with plural forms needs `count`.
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

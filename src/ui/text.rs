//! All that players read comes through here, from `public/lang/`.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::rc::Rc;

use crate::engine::name::isolated;
use crate::engine::{Lineup, SeatSet};
use crate::platform::locale::{self, Catalogue};
use crate::platform::page;
use crate::save::Language;

/// The arguments that may be a player's name.
const PEOPLE: [&str; 4] = ["name", "names", "player", "other"];

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::english());
    /// The language that is in use, and the one that was last asked for.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::En) };
    static WANTED: Cell<Language> = const { Cell::new(Language::En) };
    static IS_FETCHING: Cell<bool> = const { Cell::new(false) };
    /// The templates that have been asked for, in order. Each trip to the browser's copy is slow.
    static FETCHED: RefCell<Vec<(String, u32, Rc<str>)>> = const { RefCell::new(Vec::new()) };
}

/// A message by its key, with named arguments. The one called `count` picks the plural form. Any
/// may be a player's text, so each is isolated from the sentence round it.
///
/// `tests/catalogue.rs` reads these calls, so the key has to be a literal.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::text::message($key, &[$((stringify!($name), &$value)),*])
    };
}

/// The `n`th of a numbered family of messages, `key.1`, `key.2` and so on.
macro_rules! t_nth {
    ($key:literal, $n:expr) => {
        $crate::ui::text::nth($key, usize::from($n))
    };
}

/// Every message of a numbered family.
macro_rules! t_all {
    ($key:literal) => {
        $crate::ui::text::all($key)
    };
}

type Arguments<'a> = [(&'a str, &'a dyn Display)];

pub fn language() -> Language {
    LANGUAGE.get()
}

/// Whether the language that was last asked for could not be fetched.
pub fn is_stranded() -> bool {
    WANTED.get() != language() && !is_fetching()
}

pub fn is_fetching() -> bool {
    IS_FETCHING.get()
}

/// Turns to the `chosen` language, or else the browser's. If its catalogue cannot be had, the
/// language stays as it is. `then` is called either way, unless a later call has overtaken this.
pub fn speak(chosen: Option<Language>, then: Box<dyn FnOnce()>) {
    let wanted = chosen.unwrap_or_else(|| Language::preferred(&locale::preferred()));
    WANTED.set(wanted);
    IS_FETCHING.set(true);
    let take_up = move |catalogue: Option<Catalogue>| {
        if WANTED.get() != wanted {
            return;
        }
        IS_FETCHING.set(false);
        if let Some(catalogue) = catalogue {
            CATALOGUE.set(catalogue);
            FETCHED.take();
            LANGUAGE.set(wanted);
        }
        label_document();
        then();
    };
    match wanted {
        _ if wanted == language() => take_up(None),
        Language::En => take_up(Some(Catalogue::english())),
        _ => locale::fetch(wanted.code(), Box::new(take_up)),
    }
}

/// Sets what `index.html` says ahead of time, since nothing here can run after a panic.
pub fn label_document() {
    page::set_root_attribute("lang", &message(Catalogue::LANGUAGE, &[]));
    page::set_text("crash-title", &t!("crash.title"));
    page::set_text("crash-text", &t!("crash.text"));
    page::set_text("crash-reload", &t!("crash.reload"));
    page::set_text("crash-home", &t!("nav.home"));
}

pub fn message(key: &str, arguments: &Arguments) -> String {
    let argument = |name: &str| arguments.iter().find(|(known, _)| *known == name).map(|it| it.1);
    let count = argument("count").and_then(|count| count.to_string().parse().ok());
    // A sentence about "You" has a form of its own, at `key@argument`, where grammar needs one.
    let you = template("common.you", 0).unwrap_or_default();
    let is_you = |it: &&(&str, &dyn Display)| PEOPLE.contains(&it.0) && it.1.to_string() == *you;
    let form = |key: &str| template(key, count.unwrap_or(0));
    let own_form = arguments.iter().find(is_you).and_then(|it| form(&format!("{key}@{}", it.0)));
    let Some(template) = own_form.or_else(|| form(key)) else { return key.to_owned() };

    // One pass, so that braces in a player's name stay as they are.
    let (mut text, mut rest) = (String::new(), &*template);
    while let Some((before, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}').unwrap_or((after, ""));
        text += before;
        text += &isolated(&argument(name).unwrap_or(&name).to_string());
        rest = after;
    }
    text + rest
}

/// The players as the screen calls them: a lone person among bots is "You".
pub fn addressed(lineup: &Lineup) -> Lineup {
    let (mut lineup, you) = (lineup.clone(), t!("common.you"));
    let lone = lineup.people().first().filter(|_| lineup.people().len() == 1);
    if let Some(seat) = lone.filter(|_| lineup.seat_of(&you).is_none()) {
        lineup[seat].name = you;
    }
    lineup
}

/// The same, on a screen that has these seats. One that only watches is nobody's.
pub fn addressed_at(lineup: &Lineup, here: SeatSet) -> Lineup {
    if here.is_empty() { lineup.clone() } else { addressed(lineup) }
}

/// Their names in a row.
pub fn names(lineup: &Lineup) -> String {
    list(addressed(lineup).map(|player| player.name.clone()).values())
}

pub fn list(items: &[String]) -> String {
    joined(items, &t!("common.list_separator"))
}

/// As in "1, 4 and 6".
pub fn and_list(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            t!("common.and", first = list(first), last = last)
        }
        _ => list(items),
    }
}

/// Clauses, which start with a small letter, as one sentence.
pub fn sentence(clauses: &[String]) -> String {
    let text = joined(clauses, &t!("common.clause_separator"));
    let mut letters = text.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    t!("common.sentence", text = capital + letters.as_str())
}

/// Facts in a row, such as a name and a date.
pub fn facts(items: &[String]) -> String {
    joined(items, " · ")
}

fn joined(items: &[String], separator: &str) -> String {
    let items = items.iter().filter(|item| !item.is_empty()).map(|item| isolated(item));
    items.collect::<Vec<_>>().join(separator)
}

pub fn moment(millis: u64) -> String {
    time(millis as f64, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

/// Milliseconds since 1970, in a `style` of `Intl.DateTimeFormat`.
pub fn time(millis: f64, style: &str) -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.time(millis, style))
}

pub fn nth(family: &str, n: usize) -> String {
    message(&format!("{family}.{n}"), &[])
}

pub fn all(family: &str) -> Vec<String> {
    (1_usize..)
        .map_while(|n| template(&format!("{family}.{n}"), 0))
        .map(|it| it.to_string())
        .collect()
}

fn template(key: &str, count: u32) -> Option<Rc<str>> {
    FETCHED.with_borrow_mut(|fetched| {
        let place = fetched.binary_search_by(|it| (it.0.as_str(), it.1).cmp(&(key, count)));
        if let Err(place) = place {
            let text = CATALOGUE.with_borrow(|catalogue| catalogue.template(key, count))?;
            fetched.insert(place, (key.to_owned(), count, text.into()));
        }
        Some(fetched[place.unwrap_or_else(|place| place)].2.clone())
    })
}

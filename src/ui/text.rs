//! Translated text. All that players read comes through here, from the catalogues in
//! `public/lang/`.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::rc::Rc;

use crate::engine::name::isolated;
use crate::engine::{Lineup, SeatSet};
use crate::platform::locale::{self, Catalogue};
use crate::platform::{home, page};
use crate::save::{Language, StockName};

/// The names of the message arguments that may hold a player's name.
const PLAYER_ARGUMENTS: [&str; 4] = ["name", "names", "player", "other"];

/// A message's text for one count, with its `{placeholders}` not yet filled in.
struct CachedTemplate {
    key: String,
    count: u32,
    text: Rc<str>,
}

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::english());
    /// The language that is in use.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::En) };
    /// The language that was last asked for, which may not have been downloaded yet.
    static REQUESTED_LANGUAGE: Cell<Language> = const { Cell::new(Language::En) };
    static IS_FETCHING: Cell<bool> = const { Cell::new(false) };
    /// The templates used so far, sorted by key and count. The catalogue is a JavaScript object,
    /// and each look-up in it is slow.
    static TEMPLATE_CACHE: RefCell<Vec<CachedTemplate>> = const { RefCell::new(Vec::new()) };
}

/// A message by its key, with named arguments. The one called `count` picks the plural form. An
/// argument may be right-to-left text that a player typed, so each is wrapped in Unicode isolate
/// marks, which stop it reordering the text round it.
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
        $crate::ui::text::nth($key, usize::from($n), &[])
    };
    ($key:literal, $n:expr, count = $count:expr) => {
        $crate::ui::text::nth($key, usize::from($n), &[("count", &$count)])
    };
}

/// Every message of a numbered family.
macro_rules! t_all {
    ($key:literal) => {
        $crate::ui::text::all($key)
    };
}

/// A message's arguments, each as its name and its value.
type Arguments<'a> = [(&'a str, &'a dyn Display)];

/// The language that is in use.
fn language() -> Language {
    LANGUAGE.get()
}

/// Whether the language that was last asked for could not be fetched.
pub fn has_fetch_failed() -> bool {
    REQUESTED_LANGUAGE.get() != language() && !is_fetching()
}

/// Whether a language's catalogue is being downloaded.
pub fn is_fetching() -> bool {
    IS_FETCHING.get()
}

/// Switches to the `chosen` language, or to the browser's if none is chosen. If its catalogue
/// cannot be downloaded, the language stays as it is. `then` is called either way, unless another
/// language has been asked for in the meantime.
pub fn switch_language(chosen: Option<Language>, then: Box<dyn FnOnce()>) {
    let wanted = chosen.unwrap_or_else(|| Language::preferred(&locale::preferred()));
    REQUESTED_LANGUAGE.set(wanted);
    IS_FETCHING.set(true);
    let finish = move |catalogue: Option<Catalogue>| {
        if REQUESTED_LANGUAGE.get() != wanted {
            return;
        }
        IS_FETCHING.set(false);
        if let Some(catalogue) = catalogue {
            CATALOGUE.set(catalogue);
            TEMPLATE_CACHE.take();
            LANGUAGE.set(wanted);
        }
        translate_document();
        then();
    };
    match wanted {
        _ if wanted == language() => finish(None),
        Language::En => finish(Some(Catalogue::english())),
        _ => locale::fetch(wanted.code(), Box::new(finish)),
    }
}

/// Sets the document's language, and translates what `index.html` shows while no Rust code can run:
/// before the program has started, and after a panic.
pub fn translate_document() {
    page::set_root_attribute("lang", &message(Catalogue::LANGUAGE, &[]));
    home::remember(&|key| message(&key, &[]));
    page::set_text("crash-title", &t!("crash.title"));
    page::set_text("crash-text", &t!("crash.text"));
    page::set_text("crash-reload", &t!("crash.reload"));
    page::set_text("crash-home", &t!("nav.home"));
}

/// The message at `key` with its arguments filled in, or the key itself if there is no such
/// message. Use `t!` wherever the key is a literal.
pub fn message(key: &str, arguments: &Arguments) -> String {
    let argument =
        |name: &str| arguments.iter().find(|(known, _)| *known == name).map(|&(_, value)| value);
    let count = argument("count").and_then(|count| count.to_string().parse().ok());
    // A sentence about "You" may need different grammar. That form is stored at `key@argument`,
    // where `argument` names the one whose value is "You".
    let you = template("common.you", 0).unwrap_or_default();
    let is_you = |(name, value): &&(&str, &dyn Display)| {
        PLAYER_ARGUMENTS.contains(name) && value.to_string() == *you
    };
    let form = |key: &str| template(key, count.unwrap_or(0));
    let you_form =
        arguments.iter().find(is_you).and_then(|(name, _)| form(&format!("{key}@{name}")));
    let Some(template) = you_form.or_else(|| form(key)) else { return key.to_owned() };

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

/// Translates a default name such as "Player 1" into the current language. Other names stay as they
/// are.
pub fn translated_name(name: &str) -> String {
    match StockName::of(name) {
        Some(StockName::Player(number)) => t!("seats.person_name", number = number),
        Some(StockName::Host) => t!("online.host"),
        None => name.to_owned(),
    }
}

/// Applies [`translated_name`] to each player, except where two would then have the same name.
pub fn translated_lineup(lineup: &Lineup) -> Lineup {
    let mut lineup = lineup.clone();
    for seat in lineup.people().iter() {
        let name = translated_name(&lineup[seat].name);
        if lineup.seat_with_similar_name(&name).is_none() {
            lineup[seat].name = name;
        }
    }
    lineup
}

/// The players under the names that the screen shows. If only one of them is a person rather than a
/// bot, that one is called "You", unless a player already has that name.
pub fn display_lineup(lineup: &Lineup) -> Lineup {
    let (mut lineup, you) = (translated_lineup(lineup), t!("common.you"));
    let lone = lineup.people().first().filter(|_| lineup.people().len() == 1);
    if let Some(seat) = lone.filter(|_| lineup.seat_of(&you).is_none()) {
        lineup[seat].name = you;
    }
    lineup
}

/// [`display_lineup`], for a device whose players sit in the seats in `here`. A spectator has no
/// seats, so their screen calls nobody "You".
pub fn display_lineup_for(lineup: &Lineup, here: SeatSet) -> Lineup {
    if here.is_empty() { translated_lineup(lineup) } else { display_lineup(lineup) }
}

/// The players' names as a list, with a lone person as "You".
pub fn names(lineup: &Lineup) -> String {
    list(display_lineup(lineup).map(|player| player.name.clone()).values())
}

/// Joins the items that are not empty, as in "1, 4, 6".
pub fn list(items: &[String]) -> String {
    joined(items, &t!("common.list_separator"))
}

/// Joins the items with "and" before the last, as in "1, 4 and 6".
pub fn and_list(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            t!("common.and", first = list(first), last = last)
        }
        _ => list(items),
    }
}

/// Joins short facts, such as a name and a date, with a dot between them. Empty ones are left out.
pub fn join_facts(items: &[String]) -> String {
    joined(items, " · ")
}

fn joined(items: &[String], separator: &str) -> String {
    let items = items.iter().filter(|item| !item.is_empty()).map(|item| isolated(item));
    items.collect::<Vec<_>>().join(separator)
}

/// Formats milliseconds since 1970 as a date and a time of day.
pub fn date_and_time(millis: u64) -> String {
    time(millis as f64, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

/// Formats milliseconds since 1970. `style` holds the options of `Intl.DateTimeFormat`, as JSON.
pub fn time(millis: f64, style: &str) -> String {
    CATALOGUE.with_borrow(|catalogue| catalogue.time(millis, style))
}

/// Implements `t_nth!`.
pub fn nth(family: &str, n: usize, arguments: &Arguments) -> String {
    message(&format!("{family}.{n}"), arguments)
}

/// Implements `t_all!`.
pub fn all(family: &str) -> Vec<String> {
    (1_usize..)
        .map_while(|n| template(&format!("{family}.{n}"), 0))
        .map(|text| text.to_string())
        .collect()
}

/// The text at `key`, in the plural form for `count`, with its placeholders not yet filled in.
fn template(key: &str, count: u32) -> Option<Rc<str>> {
    TEMPLATE_CACHE.with_borrow_mut(|cache| {
        let place =
            cache.binary_search_by(|cached| (cached.key.as_str(), cached.count).cmp(&(key, count)));
        if let Err(place) = place {
            let text = CATALOGUE.with_borrow(|catalogue| catalogue.template(key, count))?;
            cache.insert(place, CachedTemplate { key: key.to_owned(), count, text: text.into() });
        }
        Some(cache[place.unwrap_or_else(|place| place)].text.clone())
    })
}

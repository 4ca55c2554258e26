//! All that players read comes through here, from `public/lang/`.

use std::cell::RefCell;
use std::fmt::{Display, Write};
use std::rc::Rc;

use crate::platform::locale::Catalogue;

thread_local! {
    static CATALOGUE: Catalogue = Catalogue::parse(include_str!("../../public/lang/en.json"));
    /// The templates that have been asked for, in order. Each trip to the browser's copy is slow.
    static FETCHED: RefCell<Vec<(String, u32, Rc<str>)>> = const { RefCell::new(Vec::new()) };
}

/// A message by its key, with named arguments. The one called `count` picks the plural form.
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

pub fn message(key: &str, arguments: &Arguments) -> String {
    let argument = |name: &str| arguments.iter().find(|(known, _)| *known == name).map(|it| it.1);
    let count = argument("count").and_then(|count| count.to_string().parse().ok());
    let Some(template) = template(key, count.unwrap_or(0)) else { return key.to_owned() };

    // One pass, so that braces in a player's name stay as they are.
    let (mut text, mut rest) = (String::new(), &*template);
    while let Some((before, after)) = rest.split_once('{') {
        let (name, after) = after.split_once('}').unwrap_or((after, ""));
        let _ = write!(text, "{before}{}", argument(name).unwrap_or(&name));
        rest = after;
    }
    text + rest
}

pub fn list(items: &[String]) -> String {
    items.join(&t!("common.list_separator"))
}

pub fn moment(millis: u64) -> String {
    CATALOGUE.with(|catalogue| catalogue.moment(millis))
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
            let text = CATALOGUE.with(|catalogue| catalogue.template(key, count))?;
            fetched.insert(place, (key.to_owned(), count, text.into()));
        }
        Some(fetched[place.unwrap_or_else(|place| place)].2.clone())
    })
}

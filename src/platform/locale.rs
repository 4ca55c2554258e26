//! Message catalogues. The browser parses them and picks plural forms, so that the download needs
//! no code for either.

use std::cell::OnceCell;

use js_sys::{Array, Date, Intl, JSON, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    fn languages() -> String;
    fn english() -> JsValue;
    #[wasm_bindgen(js_name = fetchCatalogue)]
    fn fetch_catalogue(code: &str, reply: JsValue);
}

/// The tags of the languages that the browser asks for, the most wanted first.
pub fn preferred() -> Vec<String> {
    languages().split(',').map(str::to_owned).collect()
}

/// Fetches this release's catalogue for the language `code`. `reply` gets `None` if that fails.
pub fn fetch(code: &str, reply: Box<dyn FnOnce(Option<Catalogue>)>) {
    let parse = move |json: Option<String>| {
        let catalogue = json.map(|json| Catalogue::parse(&json));
        reply(catalogue.filter(|catalogue| catalogue.template(Catalogue::LANGUAGE, 0).is_some()));
    };
    fetch_catalogue(code, Closure::once_into_js(parse));
}

/// All the player-facing messages in one language, by key.
pub struct Catalogue {
    messages: JsValue,
    /// Created on first use, because that is slow enough to delay the app's start.
    plurals: OnceCell<Intl::PluralRules>,
}

impl Catalogue {
    /// The key of the message that holds the language's BCP 47 tag.
    pub const LANGUAGE: &str = "language.tag";

    pub fn english() -> Self {
        Self { messages: english(), plurals: OnceCell::new() }
    }

    fn parse(json: &str) -> Self {
        Self { messages: JSON::parse(json).unwrap_or_default(), plurals: OnceCell::new() }
    }

    fn plurals(&self) -> &Intl::PluralRules {
        let languages = || Array::of1(&member(&self.messages, Self::LANGUAGE));
        self.plurals.get_or_init(|| Intl::PluralRules::new(&languages(), &Object::new()))
    }

    /// The message at `key`, with its placeholders unfilled. If it has plural forms, `count` picks
    /// one.
    pub fn template(&self, key: &str, count: u32) -> Option<String> {
        let message = member(&self.messages, key);
        if message.is_undefined() {
            return None;
        }
        message.as_string().or_else(|| {
            let form = String::from(self.plurals().select(count.into()));
            member(&message, &form).as_string().or_else(|| member(&message, "other").as_string())
        })
    }

    /// Formats a time, given in milliseconds since 1970. `style` holds the options of
    /// `Intl.DateTimeFormat`, as JSON.
    pub fn time(&self, millis: f64, style: &str) -> String {
        let language = member(&self.messages, Self::LANGUAGE).as_string().unwrap_or_default();
        Date::new(&millis.into())
            .to_locale_string(&language, &JSON::parse(style).unwrap_or_default())
            .into()
    }
}

fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &JsValue::from_str(name)).unwrap_or_default()
}

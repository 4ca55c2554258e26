//! Unicode's normal forms. The page has the browser work them out, which saves downloading the tables.

#[derive(Clone, Copy, Debug)]
pub enum NormalForm {
    Nfc,
    Nfkc,
    Nfkd,
}

impl NormalForm {
    #[cfg(all(target_arch = "wasm32", feature = "page"))]
    pub fn of(self, text: &str) -> String {
        let name = match self {
            // ASCII is the same in every form, and most names need no trip to JavaScript.
            _ if text.is_ascii() => return text.to_owned(),
            Self::Nfc => "NFC",
            Self::Nfkc => "NFKC",
            Self::Nfkd => "NFKD",
        };
        js_sys::JsString::from(text).normalize(name).into()
    }

    #[cfg(not(all(target_arch = "wasm32", feature = "page")))]
    pub fn of(self, text: &str) -> String {
        use unicode_normalization::UnicodeNormalization;
        match self {
            Self::Nfc => text.nfc().collect(),
            Self::Nfkc => text.nfkc().collect(),
            Self::Nfkd => text.nfkd().collect(),
        }
    }
}

//! The language in force. As with gettext, it is chosen once and every message then follows it.

use std::cell::RefCell;
use std::fmt;
use std::str::FromStr;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;

use crate::text::Unplayable;

pub(super) const SHIPPED: [(&str, &str); 4] = [
    ("en", include_str!("../../../assets/languages/en.ftl")),
    ("de", include_str!("../../../assets/languages/de.ftl")),
    ("fr", include_str!("../../../assets/languages/fr.ftl")),
    ("es", include_str!("../../../assets/languages/es.ftl")),
];
pub const ENGLISH_FILE: &str = SHIPPED[0].1;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// The pack's file comes first, and then the shipped one. Each stands in for what those before it lack.
    static CHOSEN: RefCell<Vec<Bundle>> = const { RefCell::new(Vec::new()) };
    /// English stands in for every language, and is parsed when it is first needed.
    static ENGLISH: Bundle = bundle(&Language::default(), ENGLISH_FILE);
}

/// A language without its region: "de".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language(String);

impl Default for Language {
    fn default() -> Language {
        Language("en".to_owned())
    }
}

impl Language {
    pub fn is_shipped(&self) -> bool {
        SHIPPED.iter().any(|(tag, _)| *tag == self.0)
    }
}

impl FromStr for Language {
    type Err = String;

    /// Takes "de", "de-AT", "de_DE.UTF-8" and "Deutsch".
    fn from_str(text: &str) -> Result<Language, String> {
        let text = text.trim().to_lowercase();
        let tag = match text.split(['-', '_', '.']).next().unwrap_or_default() {
            "english" => "en",
            "german" | "deutsch" => "de",
            "french" | "français" | "francais" => "fr",
            "spanish" | "español" | "espanol" => "es",
            tag if (2..=3).contains(&tag.len()) && tag.bytes().all(|letter| letter.is_ascii_lowercase()) => tag,
            _ => return Err("expected a language's tag, such as en, de, fr or es".to_owned()),
        };
        Ok(Language(tag.to_owned()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A pack's own language file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Translation {
    pub language: Language,
    pub text: String,
}

impl Translation {
    /// The lines that Fluent cannot read. They cost only their own messages.
    pub fn mistakes(&self) -> Vec<Unplayable> {
        let errors = FluentResource::try_new(self.text.clone()).err().map(|(_, errors)| errors).unwrap_or_default();
        let line_at = |offset| self.text[..self.text.floor_char_boundary(offset)].matches('\n').count() as u64 + 1;
        errors.iter().take(20).map(|error| Unplayable::at(line_at(error.pos.start), error.to_string())).collect()
    }
}

fn bundle(language: &Language, text: &str) -> Bundle {
    let mut bundle = FluentBundle::new(vec![language.0.parse::<LanguageIdentifier>().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// `own` counts if it is in that language, and English stands in for what is missing.
pub fn use_language(language: &Language, own: Option<&Translation>) {
    let own = own.filter(|own| own.language == *language).map(|own| own.text.as_str());
    let shipped = SHIPPED[1..].iter().find(|(tag, _)| *tag == language.0).map(|(_, text)| *text);
    CHOSEN.set(own.into_iter().chain(shipped).map(|text| bundle(language, text)).collect());
}

pub(super) fn find(id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let find_in = |bundle: &Bundle| {
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    };
    CHOSEN.with_borrow(|chosen| chosen.iter().find_map(find_in)).or_else(|| ENGLISH.with(find_in))
}

/// A message that takes no arguments, by its id in the language files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(pub(super) &'static str);

impl Message {
    pub fn text(self) -> String {
        text!(self.0)
    }
}

/// Gives a message its arguments, as in `text!("round", number = 3)`.
macro_rules! text {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let id: &str = &$id;
        let arguments = <[(&str, fluent_bundle::FluentValue); _]>::into_iter([$((stringify!($name), $value.into())),*]);
        let found = $crate::show::words::language::find(id, Some(&arguments.collect()));
        debug_assert!(found.is_some(), "the message {id} is missing, or wants other arguments");
        found.unwrap_or_default()
    }};
}
pub(super) use text;

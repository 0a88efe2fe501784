//! Keeps the words in the language that the flag, the playlist, the pack or the system asks for.

use crate::show::words::{Language, Translation, use_language};

pub struct LanguageChoice {
    system: Language,
    of_pack: Option<Translation>,
    in_force: Option<Language>,
}

impl LanguageChoice {
    pub fn new(system: Language) -> LanguageChoice {
        LanguageChoice { system, of_pack: None, in_force: None }
    }

    pub fn in_force(&self) -> &Language {
        self.in_force.as_ref().unwrap_or(&self.system)
    }

    pub fn use_pack(&mut self, translation: Option<&Translation>) {
        if self.of_pack.as_ref() != translation {
            self.of_pack = translation.cloned();
            self.in_force = None;
        }
    }

    /// Returns whether the words have changed.
    pub fn follow(&mut self, wanted: Option<&Language>) -> bool {
        let language = wanted.or(self.of_pack.as_ref().map(|own| &own.language)).unwrap_or(&self.system);
        let has_changed = self.in_force.as_ref() != Some(language);
        if has_changed {
            use_language(language, self.of_pack.as_ref());
            self.in_force = Some(language.clone());
        }
        has_changed
    }

    pub fn has_words_for(&self, language: &Language) -> bool {
        language.is_shipped() || self.of_pack.as_ref().is_some_and(|own| own.language == *language)
    }
}

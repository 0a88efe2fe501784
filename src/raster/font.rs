//! Measuring text, and finding each glyph in the first face that has it.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::face::{Coverage, Face};
use super::outline::Outline;
use super::script::{self, Unit};

/// Latin, Greek and Cyrillic lie below this, and are measured without hashing.
const COMMON: usize = 0x500;
const MAX_RARE_REMEMBERED: usize = 20_000;
const MAX_INSTALLED_BYTES: usize = 24 << 20;
/// They go to the worker on its command line.
const MAX_MISSING_BYTES_AT_ONCE: usize = 6000;
/// Shaped words are numbered from here, in a plane that Unicode leaves for private use.
const FIRST_WORD: u32 = 0x10_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextStyle {
    /// Pixels to the em.
    pub size: i32,
    pub weight: Weight,
}

pub struct Fonts {
    /// The two text faces, by weight, and then the symbols.
    builtin: [Arc<Face>; 4],
    /// For each weight, the faces to try in turn.
    faces: [Vec<Arc<Face>>; 2],
    /// What [`Fonts::add_installed`] was given, and what is still to be asked for.
    installed: HashMap<char, Outline>,
    missing: RefCell<BTreeSet<String>>,
    /// The character in `installed` that stands for each word. None if no installed font has the word.
    words: HashMap<String, Option<char>>,
    /// Advances in ems, for each weight. NaN until known.
    common: Box<[[Cell<f32>; 2]]>,
    rare: RefCell<HashMap<(char, Weight), f32>>,
}

impl Fonts {
    pub fn builtin() -> Fonts {
        use damascene_fonts_symbols::{NOTO_SANS_MATH_REGULAR, NOTO_SANS_SYMBOLS2_REGULAR};
        let builtin = [
            Face::with_subset(ttf_noto_sans::REGULAR, include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf"))),
            Face::with_subset(ttf_noto_sans::BOLD, include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf"))),
            Face::new(NOTO_SANS_SYMBOLS2_REGULAR),
            Face::new(NOTO_SANS_MATH_REGULAR),
        ];
        let mut fonts = Fonts {
            builtin: builtin.map(Arc::new),
            faces: Default::default(),
            installed: HashMap::new(),
            missing: RefCell::default(),
            words: HashMap::new(),
            common: Box::default(),
            rare: RefCell::default(),
        };
        fonts.use_faces(None, None, None);
        fonts
    }

    /// `regular` and `bold` come before the built-in faces, and `fallback` after them.
    pub fn use_faces(&mut self, regular: Option<Arc<Face>>, bold: Option<Arc<Face>>, fallback: Option<Arc<Face>>) {
        let [noto, noto_bold, symbols @ ..] = self.builtin.clone();
        let chain = |own: Option<Arc<Face>>, noto| {
            own.into_iter().chain([noto]).chain(symbols.clone()).chain(fallback.clone()).collect()
        };
        self.faces = [chain(regular.clone(), noto), chain(bold.or(regular), noto_bold)];
        self.forget_advances();
    }

    /// The characters that no face has, and the words to be shaped. They are blank until [`Fonts::add_installed`].
    pub fn take_missing(&self) -> Vec<String> {
        let mut missing = self.missing.borrow_mut();
        let mut bytes = 0;
        std::iter::from_fn(|| {
            let next = (bytes < MAX_MISSING_BYTES_AT_ONCE).then(|| missing.pop_first())??;
            bytes += next.len();
            Some(next)
        })
        .collect()
    }

    pub fn add_installed(&mut self, outlines: Vec<(String, Option<Outline>)>) {
        let is_full = self.installed.values().map(Outline::bytes).sum::<usize>() > MAX_INSTALLED_BYTES;
        if is_full || self.words.len() > MAX_RARE_REMEMBERED {
            self.installed.clear();
            self.words.clear();
        }
        let missing = Outline::missing();
        for (text, outline) in outlines {
            self.missing.get_mut().remove(&text);
            if let Ok(c) = text.parse() {
                self.installed.insert(c, outline.unwrap_or_else(|| missing.clone()));
            } else if !self.words.contains_key(&text) {
                let glyph = char::from_u32(FIRST_WORD + self.words.len() as u32).filter(|_| outline.is_some());
                self.installed.extend(glyph.zip(outline));
                self.words.insert(text, glyph);
            }
        }
        self.forget_advances();
    }

    fn forget_advances(&mut self) {
        self.common = vec![[const { Cell::new(f32::NAN) }; 2]; COMMON].into();
        self.rare.get_mut().clear();
    }

    #[cold]
    fn read_advance(&self, c: char, weight: Weight) -> f32 {
        if is_invisible(c) {
            return 0.0;
        }
        let own = self.faces[weight as usize].iter().find_map(|face| face.advance(c));
        own.or_else(|| Some(self.installed.get(&c)?.advance)).unwrap_or_else(|| {
            self.missing.borrow_mut().insert(c.into());
            1.0
        })
    }

    #[inline]
    pub(super) fn advance(&self, c: char, TextStyle { size, weight }: TextStyle) -> f32 {
        let ems = match self.common.get(c as usize).map(|weights| &weights[weight as usize]) {
            Some(known) => {
                if known.get().is_nan() {
                    known.set(self.read_advance(c, weight));
                }
                known.get()
            }
            None => {
                let mut rare = self.rare.borrow_mut();
                if rare.len() > MAX_RARE_REMEMBERED {
                    rare.clear();
                }
                *rare.entry((c, weight)).or_insert_with(|| self.read_advance(c, weight))
            }
        };
        ems * size as f32
    }

    pub fn width(&self, text: &str, style: TextStyle) -> i32 {
        self.advances(text, style).map(|(_, advance)| advance).sum::<f32>().ceil() as i32
    }

    /// Of each character or shaped word, with the byte at which it starts.
    pub fn advances(&self, text: &str, style: TextStyle) -> impl Iterator<Item = (usize, f32)> {
        script::units(text).map(move |(start, unit)| match unit {
            Unit::Character(c) => (start, self.advance(c, style)),
            Unit::Word(word) => match self.glyph_of(word) {
                Some(c) => (start, self.advance(c, style)),
                None => (start, word.chars().map(|c| self.advance(c, style)).sum()),
            },
        })
    }

    /// One line as the painter takes it: a glyph for each character, from left to right.
    pub fn shaped<'a>(&self, text: &'a str) -> Cow<'a, str> {
        script::in_visual_order(text, |word| self.glyph_of(word))
    }

    fn glyph_of(&self, word: &str) -> Option<char> {
        match self.words.get(word) {
            Some(&glyph) => glyph,
            None if word.chars().nth(1).is_none() => None,
            None => {
                self.missing.borrow_mut().insert(word.to_owned());
                Some('\u{2003}')
            }
        }
    }

    pub(super) fn coverage(&self, c: char, style: TextStyle) -> Coverage {
        let size = style.size as f32;
        let own = self.faces[style.weight as usize].iter().find_map(|face| face.rasterize(c, size));
        let found = own.or_else(|| Some(self.installed.get(&c)?.rasterize(size)));
        found.filter(|_| !is_invisible(c)).unwrap_or_default()
    }
}

/// Soft hyphens, joiners, direction marks and variation selectors.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

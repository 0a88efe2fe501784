//! The screen's words in each language.

use std::collections::BTreeSet;

use super::wall::{hall, round, text};
use super::*;
use crate::raster::{Element, Fonts};
use crate::show::control::{CONTROLS, ListKind, Opponent};
use crate::show::words::lists;
use crate::view::{FrameOptions, View};

#[test]
fn a_flag_goes_before_the_list_the_pack_and_the_system() {
    let label = |flag: &str, list: &str, own_file: &str| {
        let files = [("s/chessreel.toml", list), ("s/a.txt", "e2 e4 900"), (own_file, "duel-label = TWEEGEVECHT")];
        let options =
            Options { language: flag.parse().ok(), system_language: "es".parse().unwrap(), ..Options::default() };
        let club = Club::with(&files, &["s"], options);
        text(&club).split('|').find(|words| words.contains("DUEL") || words.contains("TWEE")).unwrap().to_owned()
    };
    assert_eq!(label("", "title = 'A'", "unused"), "DUELO KUNG FU");
    assert_eq!(label("", "title = 'A'", "s/pack/NL.ftl"), "TWEEGEVECHT");
    assert_eq!(label("", "language = Deutsch", "s/pack/nl.ftl"), "KUNG-FU-DUELL");
    assert_eq!(label("fr", "language = 'de'", "unused"), "DUEL KUNG FU");
}

#[test]
fn a_language_that_is_not_there_is_reported() {
    let mut club =
        Club::with(&[("a.txt", "e2 e4 9")], &["a.txt"], Options { language: "nl".parse().ok(), ..Options::default() });
    assert!(club.logged()[0].contains("no nl.ftl"));
}

#[test]
fn no_language_is_cut_short_on_any_screen() {
    let mut cut = BTreeSet::new();
    let fonts = Fonts::builtin();
    for tag in ["en", "de", "fr", "es"] {
        let mut look = |club: &Club| {
            let pack = club.rig.session.library.default_pack();
            for size in [Size::FULL_HD, Size { width: 1080, height: 1920 }] {
                let scene = View::default().compose(&club.state(), size, &fonts, &pack, FrameOptions::default());
                for element in scene.elements.iter().flat_map(Element::ungrouped) {
                    if let Element::Text { text, style, .. } = element
                        && text.chars().count() > 1
                        && (text.ends_with('…') || style.size < 24)
                    {
                        cut.insert(format!("{tag} {size}: {text}"));
                    }
                }
            }
        };
        let list = |path: &str| format!("language = '{tag}'\n[[item]]\npath = 'builtin:{path}'");
        for (path, items) in [("demo", 26), ("lessons", 24), ("classics", 12), ("puzzles", 2)] {
            let mut club = Club::new(&[("a.toml", &format!("director = false\n{}", list(path)))]);
            club.rig.work_limit = 0;
            for _ in 0..items {
                club.rig.advance(Duration::from_secs(2));
                look(&club);
                club.press(&[Key::PageDown]);
            }
        }
        let mut club = Club::new(&[("a.toml", &list("dodge"))]);
        club.rig.send(Event::Pads(1));
        club.rig.point_at(5, 5);
        look(&club);
        for kind in
            [ListKind::Menu, ListKind::Help, ListKind::NewGame, ListKind::Sides(Opponent::Friend), ListKind::Contents]
        {
            club.act(Action::Open(kind));
            look(&club);
            club.act(Action::Scroll(100));
            look(&club);
        }
        for moves in ["*", "1. e4 *", "1. e4 1-0"] {
            let club = hall(&round(&[moves; 6]), "");
            crate::show::words::use_language(&tag.parse().unwrap(), None);
            look(&club);
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn no_label_of_the_help_is_cut_on_the_smallest_screen() {
    let mut cut = BTreeSet::new();
    let fonts = Fonts::builtin();
    for tag in ["en", "de", "fr", "es"] {
        let options = Options { language: tag.parse().ok(), sound: Some(true), ..Options::default() };
        let mut club = Club::with(&[("a.txt", "e2 e4 9")], &["a.txt"], options);
        let pack = club.rig.session.library.default_pack();
        club.act(Action::Open(ListKind::Help));
        for _ in 0..CONTROLS.len().div_ceil(10) {
            club.act(Action::Scroll(10));
            let size = Size { width: 480, height: 320 };
            let scene = View::default().compose(&club.state(), size, &fonts, &pack, FrameOptions::default());
            let text_of =
                |element| if let Element::Text { text, .. } = element { Some(text.to_string()) } else { None };
            let texts: Vec<String> = scene.elements.into_iter().filter_map(text_of).collect();
            let title = texts.iter().position(|text| *text == lists::HELP.text()).unwrap();
            cut.extend(texts[title..].iter().filter(|text| text.ends_with('…')).map(|text| format!("{tag}: {text}")));
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

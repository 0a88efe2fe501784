//! Packs among a show's files, and text on any pack's colours.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::app::preview::for_each_screen;
use crate::raster::{Canvas, Color, Element, Fonts};
use crate::services::packs::{bundle, default_layer};
use crate::services::worker::Worker;
use crate::show::content::Source;
use crate::view::pack::palette::KEYS;
use crate::view::pack::{Layer, Pack, Settings, shipped};
use crate::view::{FrameOptions, View};

const MOVIE: &str = "e2 e4 900000";

impl Club {
    fn write_bundle(&self, name: &str, settings: &'static str) {
        let zip = std::fs::File::create(self.folder.path().join(name)).unwrap();
        bundle(&[Source::Builtin { name: "pack.toml", bytes: settings.as_bytes() }], zip).unwrap();
    }

    fn accent(&self) -> String {
        self.rig.session.screen.pack.theme.accent.to_string()
    }
}

#[test]
fn a_zip_that_is_dropped_in_is_the_look_until_it_is_replaced_overruled_or_removed() {
    let mut club = Club::with(&[("s/a.txt", MOVIE)], &["s"], Options::default());
    let usual = club.accent();
    for (settings, accent) in [("accent = '#ffccee'", "#ffccee"), ("accent = '#ccffee' # mint", "#ccffee")] {
        club.write_bundle("s/Club look.zip", settings);
        club.wait(12.0);
        assert_eq!(club.accent(), accent);
    }
    club.act(Action::NextPack);
    club.write("s/chessreel.toml", "pack = 'builtin:pixel'");
    club.wait(12.0);
    assert_eq!(club.accent(), "#ffd800");
    club.remove("s/chessreel.toml");
    club.remove("s/Club look.zip");
    club.wait(12.0);
    assert_eq!((club.accent(), club.item()), (usual, "A".to_owned()));
}

/// Each is a `pack.toml` that sets some of the colours, or all.
fn random_settings() -> impl Strategy<Value = String> {
    let keys: Vec<&str> = KEYS.iter().map(|(_, name, _)| *name).chain(["light_square", "dark_square"]).collect();
    // Greys meet the black and white of text half way, and pure colours have the darkest blends.
    let pure = any::<u32>().prop_map(|bits| (bits & 0x01_0101) * 0xff);
    let color = prop_oneof![3 => 0..1u32 << 24, 1 => (0..256u32).prop_map(|grey| grey * 0x01_0101), 1 => pure];
    prop::collection::vec(prop::option::weighted(0.8, color), keys.len()).prop_map(move |colors| {
        keys.iter().zip(colors).filter_map(|(key, color)| Some(format!("{key} = '#{:06x}'\n", color?))).collect()
    })
}

/// The lines that have less than 4.5 to 1 with the pixels behind them. One that something else covers does not count.
fn unreadable(elements: &[Element], canvas: &mut Canvas, pack: &Pack, fonts: &Fonts) -> Vec<String> {
    let elements: Vec<&Element> = elements.iter().flat_map(Element::ungrouped).collect();
    let is_text = |element: &&&Element| matches!(element, Element::Text { .. });
    canvas.draw(elements.iter().filter(|element| !is_text(element)).copied().cloned().collect(), pack, fonts);
    let frame = canvas.frame();
    let mut faults = Vec::new();
    for (place, element) in elements.iter().enumerate() {
        let Element::Text { text, at, width, style, color, .. } = element else { continue };
        // The ends of a lone sign may lie on the rim of its disc.
        for eighths in if text.chars().count() > 1 { [1, 4, 7] } else { [4; 3] } {
            let spot = Point { x: at.x + width * eighths / 8, y: at.y - style.size / 3 };
            let mut later = elements[place..].iter().filter(|element| !is_text(element));
            if !frame.size.rect().contains(spot) || later.any(|element| element.bounds().contains(spot)) {
                continue;
            }
            let ground = Color::rgb(frame.pixels[(spot.y * frame.size.width + spot.x) as usize]);
            let contrast = ground.blended(*color, f32::from(color.alpha) / 255.0).contrast(ground);
            if contrast < 4.5 {
                faults.push(format!("{text:?} in {color} on {ground} has {contrast:.2}"));
                break;
            }
        }
    }
    faults
}

#[test]
fn text_has_its_contrast_on_every_screen_in_any_colours() {
    const RANDOM_THEMES: usize = 40;
    let mut runner = TestRunner::new(crate::testing::seeded(1));
    let random = (0..RANDOM_THEMES).map(|_| random_settings().new_tree(&mut runner).unwrap().current());
    let shipped = shipped::ALL.map(|files| String::from_utf8(files[0].1.to_vec()).unwrap());
    let (default, fonts, size) = (default_layer(), Fonts::builtin(), Size { width: 768, height: 432 });
    let pack_of = |text: String| {
        let layer = Layer { settings: Settings::read(&text).0, ..Layer::default() };
        (Pack::new(layer, default.clone()), Canvas::new(size), text)
    };
    let mut packs: Vec<_> = shipped.into_iter().chain(random).map(pack_of).collect();
    let (mut seen, mut faults) = (BTreeSet::new(), Vec::new());
    for_each_screen(None, size, Worker::default(), |name, session| {
        for (pack, canvas, settings) in &mut packs {
            let scene = View::default().compose(&session.player().state(), size, &fonts, pack, FrameOptions::default());
            let found = unreadable(&scene.elements, canvas, pack, &fonts);
            faults.extend(found.first().map(|fault| format!("{name}: {fault}, with {settings:?}")));
        }
        assert!(seen.insert(crate::text::hash(packs[0].1.frame().pixels)), "{name} is like an earlier screen");
    })
    .unwrap();
    assert!(faults.is_empty(), "{faults:#?}");
}

use std::fs;

use image::{Rgba, RgbaImage};
use proptest::prelude::*;
use shakmaty::Color;

use super::*;
use crate::kungfu::{Kind, Piece};

const SQUARE: Size = Size { width: 48, height: 48 };
const LIGHT: Art = Art::Tile { light: true };
const KING: Art = Art::Piece(Piece { color: Color::White, kind: Kind::King });

fn pieces() -> impl Iterator<Item = Piece> {
    Color::ALL.into_iter().flat_map(|color| Kind::ALL.map(|kind| Piece { color, kind }))
}

fn drawn(pack: &Pack, art: Art) -> Vec<u32> {
    pack.pixels(art, SQUARE).unwrap().data
}

fn flat([red, green, blue]: [u8; 3]) -> RgbaImage {
    RgbaImage::from_pixel(5, 5, Rgba([red, green, blue, 255]))
}

#[test]
fn each_shipped_pack_is_complete_and_unlike_the_others() {
    let packs: Vec<_> = SHIPPED.iter().map(|name| Pack::open(Some(Path::new(&format!("builtin:{name}"))))).collect();
    let mut seen = std::collections::HashSet::new();
    for pack in &packs {
        for art in pieces().map(Art::Piece).chain([LIGHT, Art::Tile { light: false }]) {
            assert!(seen.insert(drawn(pack, art)), "{art:?}");
        }
        assert_eq!(pack.take_messages(), [""; 0]);
    }
    assert_eq!((drawn(&Pack::open(None), KING), Pack::open(None).theme), (drawn(&packs[0], KING), packs[0].theme));
}

#[test]
fn a_missing_folder_gives_the_default_pack_and_one_message() {
    for name in ["builtin:nothing", "no/such/folder"] {
        let pack = Pack::open(Some(Path::new(name)));
        assert_eq!(drawn(&pack, KING), drawn(&Pack::open(None), KING));
        assert_eq!((pack.take_messages().len(), pack.take_messages().len()), (1, 0));
    }
}

#[test]
fn one_bit_transparency_leaves_no_fringe() {
    let folder = tempfile::tempdir().unwrap();
    let disc = |ground| {
        RgbaImage::from_fn(19, 19, move |x, y| {
            if x.abs_diff(9).pow(2) + y.abs_diff(9).pow(2) < 50 { Rgba([0, 200, 0, 255]) } else { ground }
        })
    };
    disc(Rgba([255, 0, 255, 0])).save(folder.path().join("wK.gif")).unwrap();
    disc(Rgba([255, 0, 255, 255])).save(folder.path().join("bK.png")).unwrap();
    fs::write(folder.path().join("pack.toml"), "transparent = \"#ff00ff\"").unwrap();
    let pack = Pack::open(Some(folder.path()));
    for color in Color::ALL {
        let king = drawn(&pack, Art::Piece(Piece { color, kind: Kind::King }));
        assert!(king.iter().all(|pixel| pixel & 0xff_00ff == 0) && king.contains(&0xff00_c800) && king[0] == 0);
        assert!(king.iter().any(|pixel| (1..255).contains(&(pixel >> 24))));
    }
    fs::write(folder.path().join("pack.toml"), "hard_pixels = true").unwrap();
    assert!(drawn(&Pack::open(Some(folder.path())), KING).iter().all(|pixel| [0, 0xff00_c800].contains(pixel)));
}

#[test]
fn a_change_is_reported_once_the_files_are_still() {
    let folder = tempfile::tempdir().unwrap();
    let tile = folder.path().join("tilewhite.png");
    let mut pack = Pack::open(Some(folder.path()));
    fs::write(folder.path().join("notes.txt"), "no role").unwrap();
    assert_eq!([pack.has_changed(), pack.has_changed()], [false, false]);
    flat([1, 2, 3]).save(&tile).unwrap();
    assert_eq!([pack.has_changed(), pack.has_changed()], [false, true]);

    let mut pack = Pack::open(Some(folder.path()));
    assert_eq!((drawn(&pack, LIGHT)[0], pack.has_changed()), (0xff01_0203, false));
    let growing = [1, 2, 3].map(|length| fs::write(&tile, vec![0; length]).is_ok() && pack.has_changed());
    assert_eq!(growing, [false, false, true]);

    let mut pack = Pack::open(Some(folder.path()));
    folder.close().unwrap();
    assert_eq!([pack.has_changed(), pack.has_changed()], [false, true]);
}

#[test]
fn a_bright_background_is_toned_down_unless_told_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let corner = || drawn(&Pack::open(Some(folder.path())), Art::Background)[0];
    flat([20, 60, 30]).save(folder.path().join("background.png")).unwrap();
    assert_eq!(corner(), 0xff14_3c1e);
    flat([255; 3]).save(folder.path().join("background.png")).unwrap();
    assert!((60..100).contains(&pixels::brightness(corner())));
    fs::write(folder.path().join("pack.toml"), "background_dim = 0").unwrap();
    assert_eq!(corner(), u32::MAX);
    fs::write(folder.path().join("background.png"), "broken").unwrap();
    assert_eq!(corner(), 0xff18_202e);
}

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    /// A pixel that straddles a border is painted as a mix, as a scaled sheet has it.
    #[test]
    fn no_cell_bleeds_into_the_next(width in prop_oneof![20..700u32, 3850..4000u32], stretch in 0..3u32) {
        let height = width / 3 + stretch;
        let shade = |column: u32, row: u32| [40 * column as u8, 255 - 40 * column as u8, 200 * row as u8];
        let sheet = RgbaImage::from_fn(width, height, |x, y| {
            let (first, last) = ((x * 6 / width, y * 2 / height), ((x * 6 + 5) / width, (y * 2 + 1) / height));
            let [red, green, blue] = if first == last { shade(first.0, first.1) } else { [255; 3] };
            Rgba([red, green, blue, 255])
        });
        let folder = tempfile::tempdir().unwrap();
        sheet.save(folder.path().join("pieces.png")).unwrap();
        let pack = Pack::open(Some(folder.path()));
        for piece in pieces().filter(|piece| !piece.kind.is_token()) {
            let [red, green, blue] = shade(piece.kind as u32, piece.color.fold_wb(0, 1));
            let (own, pixels) = (u32::from_be_bytes([255, red, green, blue]), drawn(&pack, Art::Piece(piece)));
            prop_assert!(pixels.contains(&own) && pixels.iter().all(|&pixel| pixel == own || pixel == 0), "{piece}");
        }
    }
}

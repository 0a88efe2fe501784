use std::fs;

use image::{Rgba, RgbaImage};
use proptest::prelude::*;
use shakmaty::Color;

use std::path::Path;
use std::time::Duration;

use super::*;
use crate::chess::kungfu::{Kind, Piece};
use crate::raster::{Canvas, Element, Fonts, Size};
use crate::services::outbox::{Delivery, Outbox};
use crate::services::progress::Progress;
use crate::services::worker::Worker;
use crate::show::ShowTime;
use crate::show::content::builtin::SHIPPED;
use crate::view::pack::{Art, Pack, pixels};

const SQUARE: Size = Size { width: 48, height: 48 };
const LIGHT: Art = Art::Tile { light: true };
const KING: Art = still(Piece { color: Color::White, kind: Kind::King });

const fn still(piece: Piece) -> Art {
    Art::Piece { piece, frame: 0 }
}

/// What the packs have to deliver by a time.
fn deliveries(packs: &mut Packs, now: ShowTime) -> (Option<Pack>, Vec<String>) {
    let mut outbox = Outbox::default();
    while packs.step(now, &mut outbox) != Progress::Idle {}
    let mut delivered = (None, Vec::new());
    while let Some(delivery) = outbox.pop() {
        match delivery {
            Delivery::Pack(pack) => delivered.0 = Some(*pack),
            Delivery::Log(message) => delivered.1.push(message),
            _ => panic!("expected a pack or a message"),
        }
    }
    delivered
}

fn open_with_messages(name: Option<&Path>) -> (Pack, Vec<String>) {
    let mut packs = Packs::new(super::default_layer(), Worker::default(), SQUARE);
    packs.want(&name.map(Path::to_owned));
    let (pack, messages) = deliveries(&mut packs, ShowTime::START);
    (pack.unwrap_or_else(|| Pack::new(Default::default(), super::default_layer())), messages)
}

fn open(name: Option<&Path>) -> Pack {
    let (pack, messages) = open_with_messages(name);
    assert_eq!(messages, [""; 0]);
    pack
}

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
    let packs: Vec<_> = SHIPPED.iter().map(|name| open(Some(Path::new(&format!("builtin:{name}"))))).collect();
    let mut seen = std::collections::HashSet::new();
    for pack in &packs {
        for art in pieces().map(still).chain([LIGHT, Art::Tile { light: false }]) {
            assert!(seen.insert(drawn(pack, art)), "{art:?}");
        }
    }
    assert_eq!((drawn(&open(None), KING), open(None).theme), (drawn(&packs[0], KING), packs[0].theme));
}

#[test]
fn a_missing_folder_gives_the_default_pack_and_one_message() {
    for name in ["builtin:nothing", "no/such/folder"] {
        let (pack, messages) = open_with_messages(Some(Path::new(name)));
        assert_eq!(drawn(&pack, KING), drawn(&open(None), KING));
        assert_eq!(messages.len(), 1);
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
    let pack = open(Some(folder.path()));
    for color in Color::ALL {
        let king = drawn(&pack, still(Piece { color, kind: Kind::King }));
        assert!(king.iter().all(|pixel| pixel & 0xff_00ff == 0) && king.contains(&0xff00_c800) && king[0] == 0);
        assert!(king.iter().any(|pixel| (1..255).contains(&(pixel >> 24))));
    }
    fs::write(folder.path().join("pack.toml"), "hard_pixels = true").unwrap();
    assert!(drawn(&open(Some(folder.path())), KING).iter().all(|pixel| [0, 0xff00_c800].contains(pixel)));
}

#[test]
fn a_pack_is_read_again_once_its_files_are_still() {
    let folder = tempfile::tempdir().unwrap();
    let mut packs = Packs::new(super::default_layer(), Worker::default(), SQUARE);
    packs.want(&Some(folder.path().to_owned()));
    let mut seconds = 0;
    let mut look = || {
        seconds += 1;
        deliveries(&mut packs, ShowTime::START + Duration::from_secs(seconds)).0.map(|pack| drawn(&pack, LIGHT)[0])
    };
    let default = look();
    flat([1, 2, 3]).save(folder.path().join("tilewhite.png")).unwrap();
    // On a coarse clock, the folder could keep its time.
    fs::File::open(folder.path()).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!([look(), look(), look()], [None, Some(0xff01_0203), None]);
    folder.close().unwrap();
    assert_eq!([look(), look()], [None, default]);
}

#[test]
fn one_picture_gives_all_squares_and_a_gif_animates_a_piece() {
    let folder = tempfile::tempdir().unwrap();
    RgbaImage::from_fn(48, 48, |x, y| Rgba([x as u8 / 6, y as u8 / 6, 0, 255]))
        .save(folder.path().join("board.png"))
        .unwrap();
    let frame = |green| {
        image::Frame::from_parts(
            RgbaImage::from_fn(8, 8, |x, _| Rgba([x as u8 * 30, green, 0, 255])),
            0,
            0,
            image::Delay::from_numer_denom_ms(100, 1),
        )
    };
    let file = fs::File::create(folder.path().join("wK.gif")).unwrap();
    image::codecs::gif::GifEncoder::new(file).encode_frames([frame(0), frame(200)]).unwrap();
    let pack = open(Some(folder.path()));
    assert_eq!(drawn(&pack, Art::BoardSquare { column: 5, row: 2 })[0], 0xff05_0200);

    let piece = Piece { color: Color::White, kind: Kind::King };
    assert_eq!(pack.frame_of(piece, Duration::from_millis(330)), (1, Duration::from_millis(70)));
    assert_ne!(drawn(&pack, KING), drawn(&pack, Art::Piece { piece, frame: 1 }));
}

#[test]
fn a_bright_background_is_toned_down_unless_told_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let corner = || {
        let pack = open(Some(folder.path()));
        let background =
            Element::Picture { picture: pack.background().unwrap().clone(), rect: SQUARE.rect(), opacity: u8::MAX };
        let mut canvas = Canvas::new(SQUARE);
        canvas.draw(vec![background], &pack, &Fonts::builtin());
        canvas.frame().pixels[0]
    };
    flat([20, 60, 30]).save(folder.path().join("background.png")).unwrap();
    assert_eq!(corner(), 0xff14_3c1e);
    flat([255; 3]).save(folder.path().join("background.png")).unwrap();
    assert!((60..100).contains(&pixels::brightness(corner())));
    fs::write(folder.path().join("pack.toml"), "background_dim = 0").unwrap();
    assert_eq!(corner(), u32::MAX);
    fs::write(folder.path().join("background.png"), "broken").unwrap();
    assert!(open_with_messages(Some(folder.path())).0.background().is_none());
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
        let pack = open(Some(folder.path()));
        for piece in pieces().filter(|piece| !piece.kind.is_token()) {
            let [red, green, blue] = shade(piece.kind as u32, piece.color.fold_wb(0, 1));
            let (own, pixels) = (u32::from_be_bytes([255, red, green, blue]), drawn(&pack, still(piece)));
            prop_assert!(pixels.contains(&own) && pixels.iter().all(|&pixel| pixel == own || pixel == 0), "{piece}");
        }
    }
}

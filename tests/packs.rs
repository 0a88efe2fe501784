//! Graphics packs, made here in every naming and format and seen through `render` and `pack`.

use std::fs;
use std::io::{Cursor, Write};
use std::process::Command;

use image::{Rgb, RgbImage, Rgba, RgbaImage};

const CELL: u32 = 32;
const KINDS: [(&str, &str); 6] =
    [("K", "King"), ("Q", "Queen"), ("B", "Bishop"), ("N", "Knight"), ("R", "Rook"), ("P", "Pawn")];
/// Where each kind stands at the start, in the order of `KINDS`: its file, and its rank from its own edge.
const HOMES: [(u32, u32); 6] = [(4, 0), (3, 0), (2, 0), (1, 0), (0, 0), (0, 1)];
/// A character that is not assigned, so no installed font has it.
const RARE: char = '\u{2fffd}';

struct Club(tempfile::TempDir);

impl Club {
    fn new() -> Club {
        let club = Club(tempfile::tempdir().unwrap());
        club.write("game.pgn", "1. e4 e5 *");
        fs::create_dir(club.0.path().join("art")).unwrap();
        club
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// Saves a grid of flat colours in the pack, in the format that the name gives.
    fn paint(&self, name: &str, columns: u32, colors: &[[u8; 3]], side: f32) {
        let (name, rows) = (format!("art/{name}"), colors.len() as u32 / columns);
        let (width, height) = ((side * columns as f32) as u32, (side * rows as f32) as u32);
        let image = RgbaImage::from_fn(width, height, |x, y| {
            let [red, green, blue] = colors[(y * rows / height * columns + x * columns / width) as usize];
            Rgba([red, green, blue, 255])
        });
        match name.to_lowercase().rsplit('.').next().unwrap() {
            "svg" => {
                let cell = |(index, [red, green, blue]): (u32, &[u8; 3])| {
                    let (x, y) = (index % columns, index / columns);
                    format!("<rect x='{x}' y='{y}' width='1' height='1' fill='rgb({red},{green},{blue})'/>")
                };
                let cells: String = (0..).zip(colors).map(cell).collect();
                self.write(
                    &name,
                    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {columns} {rows}'>{cells}</svg>"),
                );
            }
            "jpg" | "jpeg" => {
                let encoder = jpeg_encoder::Encoder::new_file(self.0.path().join(name), 98).unwrap();
                encoder.encode(&image, width as u16, height as u16, jpeg_encoder::ColorType::Rgba).unwrap();
            }
            _ => image.save(self.0.path().join(name)).unwrap(),
        }
    }

    /// Zips the pack as a file manager does: in a folder, and with the litter of a Mac.
    fn zip_by_hand(&self, name: &str, folder: &str) {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: String, bytes: &[u8]| {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        };
        add("../pack.toml".to_owned(), b"card = '#ff0000'");
        for file in fs::read_dir(self.0.path().join("art")).unwrap() {
            let file = file.unwrap().file_name().into_string().unwrap();
            add(format!("__MACOSX/{folder}._{file}"), b"litter");
            add(format!("{folder}{file}"), &self.read(&format!("art/{file}")));
        }
        self.write(name, zip.finish().unwrap().into_inner());
    }

    /// The exit status, standard output and standard error.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
        let output =
            command.args(arguments.split(' ')).current_dir(&self.0).env("HOME", self.0.path()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    fn render(&self, arguments: &str) -> (RgbImage, String) {
        let (status, _, log) = self.run(&format!("render game.pgn --ply 0 -o out.png {arguments}"));
        assert_eq!(status, 0, "{log}");
        (image::load_from_memory(&self.read("out.png")).unwrap().into_rgb8(), log)
    }

    fn board(&self, pack: &str) -> RgbImage {
        self.quietly(&format!("--board-only --size {0}x{0} --pack {pack}", CELL * 8))
    }

    fn screen(&self, pack: &str) -> RgbImage {
        self.quietly(&format!("--size 640x360 --pack {pack}"))
    }

    fn quietly(&self, arguments: &str) -> RgbImage {
        let (picture, log) = self.render(arguments);
        assert_eq!(log, "");
        picture
    }
}

/// A colour for each piece: White's six, then Black's.
fn piece_colors() -> [[u8; 3]; 12] {
    std::array::from_fn(|index| [20 + 40 * (index % 6) as u8, 200 - 150 * (index / 6) as u8, 90])
}

fn middle(board: &RgbImage, file: u32, rank: u32) -> [u8; 3] {
    board.get_pixel(file * CELL + CELL / 2, (7 - rank) * CELL + CELL / 2).0
}

fn is_near(one: [u8; 3], other: [u8; 3]) -> bool {
    one.into_iter().zip(other).all(|(one, other)| one.abs_diff(other) <= 4)
}

fn assert_pieces(board: &RgbImage, what: &str) {
    for (index, color) in piece_colors().into_iter().enumerate() {
        let (file, rank) = HOMES[index % 6];
        let seen = middle(board, file, if index < 6 { rank } else { 7 - rank });
        assert!(is_near(seen, color), "{what}: piece {index} is {seen:?}");
    }
}

fn count(picture: &RgbImage, color: [u8; 3]) -> usize {
    picture.pixels().filter(|&&pixel| pixel == Rgb(color)).count()
}

#[test]
fn one_tile_in_any_format_is_a_complete_pack() {
    let usual = Club::new().board("builtin:wood");
    for name in
        ["tilewhite.gif", "TILEWHITE.PNG", "TileWhite.jpg", "tilewhite.jpeg", "tilewhite.svg", "tilewhite.gif.png"]
    {
        let club = Club::new();
        club.paint(name, 1, &[[10, 200, 250]], 50.0);
        let board = club.board("art");
        assert!(is_near(middle(&board, 4, 3), [10, 200, 250]), "{name}");
        let on_dark = |&(x, y, _): &(u32, u32, _)| (x / CELL + y / CELL) % 2 == 1;
        assert!(board.enumerate_pixels().filter(on_dark).eq(usual.enumerate_pixels().filter(on_dark)), "{name}");
    }
}

#[test]
fn a_sheet_has_any_size_and_format() {
    for (name, side) in [
        ("pieces_50.gif", 50.0),
        ("Pieces_8.PNG", 8.0),
        ("pieces_400.jpg", 400.0),
        ("pieces.svg", 1.0),
        ("640px-Chess_Pieces_Sprite.svg.png", 106.7),
    ] {
        let club = Club::new();
        club.paint(name, 6, &piece_colors(), side);
        assert_pieces(&club.board("art"), name);
    }
}

#[test]
fn single_files_work_under_the_names_of_other_programs() {
    let namings = [
        "{c}{L}.svg",
        "{c}{l}.png",
        "{Color}{Kind}.png",
        "{color}{Kind}.svg",
        "Chess_{l}{shade}t45.svg",
        "60px-Chess_{l}{shade}t45.svg.png",
        "{color}_{kind}.gif",
        "{c}_{l}.jpg",
        "{kind}-{c}.png",
    ];
    for naming in namings {
        let club = Club::new();
        for (index, color) in piece_colors().into_iter().enumerate() {
            let ((letter, kind), (side, shade)) = (KINDS[index % 6], [("White", "l"), ("Black", "d")][index / 6]);
            let words = [("{L}", letter), ("{Kind}", kind), ("{Color}", side), ("{C}", &side[..1]), ("{shade}", shade)];
            let name = words.into_iter().fold(naming.to_owned(), |name, (mark, word)| {
                name.replace(mark, word).replace(&mark.to_lowercase(), &word.to_lowercase())
            });
            club.paint(&name, 1, &[color], 24.0);
        }
        assert_pieces(&club.board("art"), naming);
    }
}

#[test]
fn pack_toml_gives_the_order_and_the_colours() {
    let (club, colors) = (Club::new(), piece_colors());
    let black_first = [11, 9, 8, 10, 7, 6, 5, 3, 2, 4, 1, 0].map(|index| colors[index]);
    club.paint("pieces.png", 6, &black_first, 16.0);
    club.write(
        "art/pack.toml",
        "\u{feff}order = \"PNBRQK\"\r\ntop_row = \"black\"\r\ndark_square = \"#123456\"\r\ncard = \"#654321\"",
    );
    let board = club.board("art");
    assert_pieces(&board, "PNBRQK");
    assert_eq!(middle(&board, 3, 3), [0x12, 0x34, 0x56]);
    assert!(count(&club.screen("art"), [0x65, 0x43, 0x21]) > 1000);
}

#[test]
fn a_logo_a_background_and_tokens_are_shown() {
    let club = Club::new();
    club.write("movie.txt", "- whitebuddha d4\n- blackrooky e5\n");
    club.paint("Logo.svg", 2, &[[255, 0, 255]; 2], 1.0);
    club.paint("background.png", 1, &[[40, 0, 0]], 9.0);
    club.paint("tokens.png", 4, &piece_colors()[..8], 16.0);
    let screen = club.screen("art");
    assert!(count(&screen, [255, 0, 255]) > 100 && screen.get_pixel(639, 359).0 == [40, 0, 0]);
    assert_eq!(club.run("render movie.txt --board-only --size 256x256 --pack art -o out.png").0, 0);
    let board = image::load_from_memory(&club.read("out.png")).unwrap().into_rgb8();
    assert_eq!([middle(&board, 3, 3), middle(&board, 4, 4)], [piece_colors()[2], piece_colors()[5]]);
}

#[test]
fn a_broken_file_gets_one_message_and_the_built_in_image() {
    let source = Club::new();
    source.paint("whole.png", 6, &piece_colors(), 50.0);
    source.paint("upright.png", 2, &piece_colors(), 50.0);
    let (whole, usual) = (source.read("art/whole.png"), source.screen("builtin:wood"));
    let outside = "<svg xmlns='http://www.w3.org/2000/svg'><image href='../game.pgn' width='9' height='9'/></svg>";
    for (name, bytes, cause) in [
        ("pieces_50.png", &whole[..whole.len() / 2], "half copied"),
        ("pieces.png", &source.read("art/upright.png"), "6 squares across"),
        ("tileblack.gif", b"GIF89a\xff\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0", "limit of 64"),
        ("tilewhite.gif", b"", "empty"),
        ("wK.svg", outside.as_bytes(), "another file"),
        ("logo.webp", b"RIFF1234WEBPVP8 ", "WebP"),
        ("background.jpg", b"<html>Not found</html>", "not a PNG"),
        ("font.ttf", &font('e')[..200], "half copied"),
        ("pack.toml", b"\n\nacent = \"#123456\"", "3: there is no key"),
    ] {
        let club = Club::new();
        club.write(&format!("art/{name}"), bytes);
        let (screen, log) = club.render("--size 640x360 --pack art");
        assert!(
            screen == usual && log.lines().count() == 1 && log.contains(name) && log.contains(cause),
            "{name}: {log}"
        );
        let (status, _, problems) = club.run("pack check art");
        assert_eq!((status, problems), (1, log));
    }
}

#[test]
fn new_writes_templates_that_give_way_and_replaces_nothing() {
    let club = Club::new();
    assert_eq!((club.run("pack new a/b").0, club.run("pack new c --from jade").0), (0, 0));
    assert!(club.screen("a/b") == club.screen("builtin:wood") && club.screen("c") == club.screen("builtin:jade"));

    club.write("art/PACK.toml", "# mine");
    club.paint("tileblack.gif", 1, &[[1, 2, 3]], 4.0);
    let mine = club.read("art/tileblack.gif");
    let (status, said, _) = club.run("pack new art");
    assert_eq!((status, said.matches("kept").count(), said.matches("wrote").count()), (0, 2, 3));
    assert_eq!((club.read("art/tileblack.gif"), club.read("art/PACK.toml")), (mine, b"# mine".to_vec()));
    club.paint("pieces_50.gif", 6, &piece_colors(), 50.0);
    assert_pieces(&club.board("art"), "beside the template");
}

#[test]
fn check_says_what_serves_and_what_was_ignored() {
    let club = Club::new();
    for name in ["wK.png", "wK.svg", "holiday.jpg", "._wQ.png"] {
        club.paint(name, 1, &[[1, 2, 3]], 4.0);
    }
    club.write("art/merida/wQ.svg", "");
    let (status, said, problems) = club.run("pack check art");
    let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!((status, problems.as_str(), said.contains("._wQ")), (0, "", false));
    for words in [
        "light squares built in",
        "white king wK.svg, which hides its square",
        "ignored wK.png: wK.svg is used",
        "ignored holiday.jpg: its name gives no role",
        "ignored merida: it is a folder",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
    for (name, cause) in [
        ("nowhere", "no such folder"),
        ("jade", "builtin:jade?"),
        ("game.pgn", "this is a file"),
        ("builtin:x", "wood, jade, contrast, light, pixel"),
    ] {
        for command in ["pack check", "render -o out.png --pack"] {
            let (status, _, log) = club.run(&format!("{command} {name}"));
            assert!(status == 1 && log.contains(cause), "{log}");
        }
    }
}

/// A TrueType font whose one character is a solid square.
fn font(character: char) -> Vec<u8> {
    let words = |words: &[u16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<u8>>();
    let (high, low) = ((character as u32 >> 16) as u16, character as u16);
    let square = [1, 0, 0, 700, 700, 3, 0, 0x0101, 0x0101, 0, 0, 700, 0, 0, 700, 0, -700i16 as u16];
    let tables = [
        (b"cmap", words(&[0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, high, low, high, low, 0, 1])),
        (b"glyf", words(&square)),
        (b"head", words(&[&[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000][..], &[0; 17]].concat())),
        (b"hhea", words(&[&[1, 0, 800][..], &[0; 14], &[2]].concat())),
        (b"hmtx", words(&[500, 0, 800, 0])),
        (b"loca", words(&[0, 0, square.len() as u16])),
        (b"maxp", words(&[0, 0x5000, 2])),
        (b"name", words(&[0, 2, 30, 3, 1, 0x409, 1, 2, 0, 3, 1, 0x409, 6, 2, 0, 'A' as u16])),
    ];
    let (mut directory, mut data) = (words(&[1, 0, tables.len() as u16, 0, 0, 0]), Vec::new());
    for (tag, table) in &tables {
        directory.extend(*tag);
        directory.extend(words(&[0, 0, 0, (12 + 16 * tables.len() + data.len()) as u16, 0, table.len() as u16]));
        data.extend(table);
    }
    [directory, data].concat()
}

#[test]
fn fonts_come_from_the_pack_and_then_from_the_system() {
    let ink_with = |name: &str, character: char| {
        let club = Club::new();
        club.write("game.pgn", format!("[Event \"{RARE}{RARE}{RARE}zzz\"]\n1. e4 e5 *"));
        club.write(name, font(character));
        count(&club.screen("art"), [0xf4, 0xf1, 0xea])
    };
    let without = ink_with("unused.ttf", RARE);
    for (name, character) in
        [("art/fallback.ttf", RARE), (".fonts/any.ttf", RARE), ("art/Font.TTF", 'z'), ("art/font-bold.otf", 'z')]
    {
        assert!(ink_with(name, character) > without + 200, "{name}");
    }
    assert_eq!(ink_with("art/fallback.ttf", 'z'), without);
}

#[test]
fn a_dark_logo_gets_a_light_plate() {
    let club = Club::new();
    let white_with = |ink: &str| {
        let logo = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='30'><circle cx='15' cy='15' r='9' fill='{ink}'/></svg>"
        );
        club.write("look/logo.svg", logo);
        count(&club.screen("look"), [255; 3])
    };
    assert!(white_with("navy") > white_with("orange") + 100);
}

#[test]
fn a_logo_is_large_whatever_its_margins() {
    let club = Club::new();
    let square = "<rect x='40' y='40' width='20' height='20' fill='#f0f'/>";
    club.write("art/logo.svg", format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{square}</svg>"));
    // That is 108 pixels a side at 1080p.
    assert!(count(&club.screen("art"), [255, 0, 255]) >= 36 * 36);
}

fn club_with_art() -> Club {
    let club = Club::new();
    club.paint("pieces_50.gif", 6, &piece_colors(), 50.0);
    club.write("art/pack.toml", "card = '#432143'");
    club
}

#[test]
fn a_bundle_or_a_zip_made_by_hand_looks_like_its_folder_wherever_it_is_used() {
    let club = club_with_art();
    club.write("art/OFL.txt", "A licence");
    club.write("art/draft.psd", "A draft");
    club.write("show/game.pgn", "1. e4 e5 *");
    let (status, said, _) = club.run("pack bundle art -o made.zip");
    assert!(status == 0 && said.contains("left out draft.psd"), "{said}");
    let made = zip::ZipArchive::new(Cursor::new(club.read("made.zip"))).unwrap();
    assert_eq!(made.len(), 3);
    club.zip_by_hand("mac.zip", "Our look/");
    club.zip_by_hand("windows.ZIP", "Our look\\inner\\");
    let expected = club.screen("art");
    for zip in ["made.zip", "mac.zip", "windows.ZIP"] {
        assert!(club.screen(zip) == expected, "{zip}");
        club.write("list.toml", format!("pack = '{zip}'\n[[item]]\npath = 'game.pgn'"));
        club.write("show/look.zip", club.read(zip));
        for show in ["list.toml", "show"] {
            assert_eq!(club.run(&format!("render {show} --ply 0 --board-only --size 256x256 -o out.png")).0, 0);
            assert_pieces(&image::load_from_memory(&club.read("out.png")).unwrap().into_rgb8(), zip);
        }
    }
}

#[test]
fn a_pack_with_a_problem_is_not_bundled_and_a_bad_zip_is_named() {
    let club = club_with_art();
    club.write("art/wK.png", "no picture");
    club.write("old.zip", "the last bundle");
    club.write("empty/notes.doc", "");
    club.write("heavy/pack.toml", "");
    for part in 1..=5 {
        fs::File::create(club.0.path().join(format!("heavy/README.{part}"))).unwrap().set_len(60 << 20).unwrap();
    }
    for (command, status, cause) in [
        ("pack bundle heavy -o old.zip", 1, "over the limit of 256 MiB"),
        ("pack bundle art -o old.zip", 1, "wK.png"),
        ("pack bundle empty -o old.zip", 1, "none of its files has a role"),
        ("pack bundle art -o art.png", 2, "must end in .zip"),
        ("pack preview art -o old.zip", 2, "must end in .png"),
        ("render art -o out.png", 1, "put --pack before it"),
        ("pack check old.zip", 1, "half copied"),
        ("render game.pgn -o out.png --pack old.zip", 1, "half copied"),
    ] {
        let outcome = club.run(command);
        assert!(outcome.0 == status && outcome.2.contains(cause), "{command}: {outcome:?}");
    }
    assert_eq!(club.read("old.zip"), b"the last bundle");
}

#[test]
fn plan_and_check_say_what_a_pack_is_and_none_of_its_files_plays() {
    let club = club_with_art();
    club.zip_by_hand("spare.zip", "look/");
    let lines = |command: &str| club.run(command).1.lines().map(str::to_owned).collect::<Vec<_>>().join("; ");
    let packs = "unlisted ./art: the look of the show; unlisted ./spare.zip: a pack that is not in use";
    for list in ["pack = 'art'", "pack = './art/'\n[[item]]\npath = 'game.pgn'"] {
        club.write("chessreel.toml", list);
        let plan = lines("plan .");
        assert!(plan.contains(packs) && !plan.contains("pieces_50"), "{plan}");
    }
    for list in ["[[item]]\npath = 'art'", "[[item]]\npath = 'spare.zip'", "pack = 'atr'\n[[broken"] {
        club.write("chessreel.toml", list);
        assert!(!lines("plan .").contains("pieces_50"), "{list}");
    }
    assert_eq!(lines("plan art"), "unlisted art: a pack that is not in use");
    club.write("art/game.pgn", "1. d4 *");
    assert!(lines("plan art").contains("unlisted art/pieces_50.gif: part of a pack"));

    assert_eq!(lines("check --json spare.zip"), r#"{"file":"spare.zip","kind":"pack","problems":[]}"#);
    club.write("art/logo.png", "no picture");
    club.zip_by_hand("spare.zip", "look/");
    let (status, _, log) = club.run("check spare.zip");
    assert!(status == 1 && log.contains("spare.zip/look/logo.png"), "{log}");
}

#[test]
fn a_preview_has_its_screens_in_the_pack() {
    let club = club_with_art();
    assert_eq!(club.run("pack preview art --size 480x320 -o sheet.png"), (0, "wrote sheet.png\n".into(), "".into()));
    let sheet = image::load_from_memory(&club.read("sheet.png")).unwrap().into_rgb8();
    assert!(sheet.width() > 4 * 480 && sheet.height() > 5 * 320);
    assert!(count(&sheet, [0x43, 0x21, 0x43]) > 100_000 && count(&sheet, piece_colors()[5]) > 10_000);
    assert_eq!(count(&sheet, [0x22, 0x2c, 0x3d]), 0);
}

//! What the fuzzer does with its bytes: a target for each parser, and a few for a whole show.
//!
//! A target panics if a property does not hold. None opens a socket. `tests/fuzz/run` drives them, and a test
//! runs each on its seeds.

mod chess;
mod club;
mod corpus;
mod devices;
mod editor;
mod live;
mod pipes;
mod settings;
mod show;
mod stored;
mod text;
mod web;

use crate::show::content::Source;

pub struct Target {
    pub name: &'static str,
    pub run: fn(&[u8]),
    /// Files of the project. `movies/*.pgn` stands for all with that ending, in and under that folder.
    seeds: &'static [&'static str],
    /// If the seeds are zips or XLS files, the members that make up an input, since few mutations leave those whole.
    members: &'static [&'static str],
    /// The parser's files or folders in `src/`, whose strings are the fuzzer's dictionary.
    code: &'static [&'static str],
}

const fn target(
    name: &'static str,
    run: fn(&[u8]),
    seeds: &'static [&'static str],
    code: &'static [&'static str],
) -> Target {
    Target { name, run, seeds, members: &[], code }
}

const MOVIES: &[&str] = &["movies/*.txt", "tests/data/rules/*.txt"];
const GAMES: &[&str] = &["movies/*.pgn", "tests/data/*.pgn"];
const LISTS: &[&str] = &["playlists/*.toml", "assets/starter/*.toml", "tests/data/fuzz/list.toml", "tests/data/*.m3u"];
const EDITS: &[&str] = &["tests/data/fuzz/*.edits"];
const ROUNDS: &[&str] = &["tests/data/fuzz/live.pgn"];

pub const TARGETS: &[Target] = &[
    target("encoding", text::encoding, GAMES, &["text"]),
    target(
        "kind",
        text::kind,
        &["tests/data/tables/*", "tests/data/fuzz/*", "assets/starter/*"],
        &["services/readers"],
    ),
    target("name", text::name, &["tests/data/fuzz/names.txt"], &["show/playlist", "view/pack", "services/catalog"]),
    target("movie", chess::movie, MOVIES, &["chess/movie", "chess/kungfu/piece.rs"]),
    target("take", chess::take, MOVIES, &["chess/movie", "chess/kungfu/piece.rs"]),
    target(
        "goal",
        chess::goal,
        &["movies/belts/*.txt", "movies/practice/*.txt"],
        &["chess/movie", "chess/kungfu/piece.rs"],
    ),
    target("document", editor::document, MOVIES, &["chess/movie", "text"]),
    target("edits", editor::edits, EDITS, &["chess/movie", "chess/kungfu/piece.rs"]),
    target("saved-game", chess::saved_game, GAMES, &["chess/pgn"]),
    target("game", chess::game, GAMES, &["chess/pgn"]),
    target("index", chess::index, GAMES, &["chess/pgn"]),
    target("epd", chess::game, &["tests/data/fuzz/*.epd"], &["chess/pgn"]),
    target("comment", chess::comment, &["tests/data/fuzz/comments.txt"], &["chess/pgn"]),
    target("playlist", settings::playlist, LISTS, &["show/playlist", "text"]),
    target("schedule", settings::schedule, &["tests/data/fuzz/schedule.txt"], &["show/playlist"]),
    target("pack", settings::pack, &["assets/*pack.toml", "tests/data/*pack.toml"], &["view/pack"]),
    target("controls", settings::controls, &["tests/data/*controls.toml"], &["show/control"]),
    target("plain", club::plain, &["tests/data/fuzz/*.md", "assets/*.md"], &["services/readers/notice"]),
    target("markdown", club::markdown, &["tests/data/fuzz/*.md", "assets/*.md"], &["services/readers/notice"]),
    Target {
        members: club::DOCX_MEMBERS,
        ..target("docx", club::docx, &["tests/data/*.docx"], &["services/readers/notice"])
    },
    target("separated", club::separated, &["tests/data/*.csv", "assets/*.csv"], &["services/readers/table"]),
    target("aligned", club::aligned, &["tests/data/tables/*.txt"], &["services/readers/table"]),
    target("html", club::html, &["tests/data/*.html"], &["services/readers/notice"]),
    target("css", club::css, &["tests/data/fuzz/*.css"], &["services/readers/notice/html"]),
    Target {
        members: club::XLS_STREAMS,
        ..target("xls", club::xls, &["tests/data/*.xls"], &["services/readers/table"])
    },
    Target {
        members: club::XLSB_MEMBERS,
        ..target("xlsb", club::xlsb, &["tests/data/*.xlsb"], &["services/readers/table"])
    },
    Target {
        members: club::ODS_MEMBERS,
        ..target("ods", club::ods, &["tests/data/*.ods"], &["services/readers/table"])
    },
    Target {
        members: club::XLSX_MEMBERS,
        ..target("xlsx", club::xlsx, &["tests/data/*.xlsx"], &["services/readers/table"])
    },
    target("trf", club::trf, &["tests/data/*.trf"], &["services/readers/tournament"]),
    target("feed", live::feed, ROUNDS, &["chess/pgn", "services/live/feed"]),
    target("stream", live::stream, ROUNDS, &["chess/pgn", "services/live/network"]),
    target("livechess", live::livechess, &["tests/data/fuzz/livechess.json"], &["services/live/network"]),
    target("address", live::address, &["tests/data/fuzz/addresses.txt"], &["services/live/network"]),
    target("zip", pipes::zip, &["tests/data/fuzz/*.zip"], &["services/readers/zip.rs"]),
    target("pack-zip", pipes::pack_zip, &["tests/data/fuzz/pack-names.txt"], &["view/pack", "services/packs"]),
    target("records", stored::records, &["tests/data/fuzz/records.json"], &["show/records", "chess/movie"]),
    target(
        "league",
        stored::league,
        &["tests/data/fuzz/league.json"],
        &["show/league", "chess/kungfu/computer/cast.rs"],
    ),
    target("bookmark", stored::bookmark, &["tests/data/*resume.json"], &["show/sequence", "show/content/builtin.rs"]),
    target("lists", stored::lists, &["tests/data/fuzz/*lists.json"], &["show/playlist"]),
    #[cfg(target_os = "linux")]
    target(
        "card-settings",
        stored::card_settings,
        &["tests/data/fuzz/*settings.txt", "packaging/system/chessreel-settings.txt"],
        &["services/system", "text"],
    ),
    target("uci", pipes::uci, &["tests/data/fuzz/uci.txt"], &["services/engine"]),
    target("framing", pipes::framing, &["tests/data/fuzz/*.pipe"], &["platform/child"]),
    target("wav", devices::wav, &["tests/data/fuzz/*.wav"], &["sound"]),
    target("pad", devices::pad, &["tests/data/fuzz/pads.txt"], &["platform/gamepad"]),
    #[cfg(target_os = "linux")]
    target("cec", devices::cec, &["tests/data/fuzz/*.cec"], &["platform/cec"]),
    #[cfg(target_os = "linux")]
    target("boot-options", devices::boot_options, &["tests/data/fuzz/boot-options.txt"], &["platform/console"]),
    target("phones", web::phones, &["tests/data/fuzz/*phones.txt"], &["services/web", "show/phones"]),
    target("site", web::site, &["tests/data/fuzz/site.txt"], &["services/web"]),
    target("list-editor", web::list_editor, LISTS, &["services/web", "show/playlist"]),
    target("organiser", web::organiser, &["tests/data/fuzz/*organiser.txt"], &["services/web", "show/playlist"]),
    target(
        "show-movie",
        show::movie,
        &["movies/play/*.txt", "movies/tactics/*.txt", "movies/belts/*.txt"],
        &["chess/movie"],
    ),
    target("show-pgn", show::pgn, &["movies/*.pgn"], &["chess/pgn"]),
    target(
        "show-playlist",
        show::playlist,
        &["tests/data/fuzz/list.toml", "tests/data/fuzz/*.m3u"],
        &["show/playlist"],
    ),
    target("show-editor", editor::on_screen, EDITS, &["chess/movie", "chess/kungfu/piece.rs"]),
    target("show-live", show::live, ROUNDS, &["chess/pgn"]),
];

/// A form feed divides an input that stands for several things, such as the versions of a file.
const DIVIDER: u8 = 0x0c;

fn parts(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == DIVIDER)
}

/// This divides the members of a zip, in which any single byte may occur.
const MEMBER_DIVIDER: &[u8] = b"\n--member--\n";

fn members(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    let ends = memchr::memmem::find_iter(bytes, MEMBER_DIVIDER).chain([bytes.len()]);
    ends.map(move |end| &bytes[std::mem::replace(&mut start, end + MEMBER_DIVIDER.len())..end])
}

fn in_memory(name: &str, bytes: &[u8]) -> Source {
    Source::Fetched { address: name.into(), bytes: bytes.into(), version: 0 }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn every_target_has_a_dictionary_and_passes_on_its_seeds() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        for target in TARGETS {
            println!("{}", target.name);
            assert!(!target.dictionary(root).unwrap().is_empty());
            for seed in target.seeds(root).unwrap() {
                (target.run)(&seed);
            }
        }
    }
}

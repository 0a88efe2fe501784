use std::fs;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::writer::web_address;
use super::*;
use crate::raster::Size;
use crate::services::readers::table::Selection;
use crate::show::content::Source;
use crate::show::content::notice::{BlockKind, Notice};
use crate::show::content::table::Tables;
use crate::text::Unplayable;
use crate::view::pack::pixels::Pixels;

mod markdown;
mod web;
mod word;

/// The blocks with a sign for each kind, and stars around what is emphasized.
fn outline(article: &Article) -> String {
    let mut lines = Vec::new();
    for block in &article.blocks {
        let mut text = block.text.clone();
        for range in block.emphasis.iter().rev() {
            text.insert(range.end, '*');
            text.insert(range.start, '*');
        }
        lines.push(match &block.kind {
            BlockKind::Heading => format!("#{text}"),
            BlockKind::Paragraph => text,
            BlockKind::Line => format!("+{text}"),
            BlockKind::Item { label, depth } => {
                format!("{}{} {text}", ">".repeat(usize::from(*depth)), label.as_deref().unwrap_or("-"))
            }
            BlockKind::Picture(_) => "(picture)".to_owned(),
            BlockKind::Table(index) => {
                let rows = String::from_utf8_lossy(article.grids[*index].rows.bytes());
                format!("[{}]", rows.trim_end().replace('\t', ",").replace('\n', ";"))
            }
        });
    }
    lines.join("|")
}

fn request() -> Request {
    Request { screen: Size::FULL_HD, ..Request::default() }
}

fn notice_of(article: Article, files: &LinkedFiles) -> (Notice, Vec<Pixels>) {
    match assemble(article, &request(), files).unwrap() {
        Assembled::Notice(notice, pictures) => (notice, pictures),
        Assembled::Tables(tables) => panic!("{tables:?}"),
    }
}

fn tables_of(article: Article, sheet: Option<&str>) -> Tables {
    let selection = Selection { sheet: sheet.map(str::to_owned), ..Selection::default() };
    match assemble(article, &Request { selection, ..request() }, &LinkedFiles::default()).unwrap() {
        Assembled::Tables(tables) => tables,
        Assembled::Notice(notice, _) => panic!("{notice:?}"),
    }
}

const RED: u32 = 0xffff_0000;
const BLUE: u32 = 0xff00_00ff;

/// A picture of 200 by 100 pixels, red on the left and blue on the right.
fn flag() -> Vec<u8> {
    let data = (0..200 * 100).map(|index| if index % 200 < 100 { RED } else { BLUE }).collect();
    Pixels { size: Size { width: 200, height: 100 }, data }.to_png().unwrap()
}

#[test]
fn plain_text_stays_as_typed_but_a_wrapped_sentence_is_joined() {
    let text =
        "\n Closed\n------\nThe hall is being painted, so we meet at the\nlibrary.\n12. März: *5+3* <b>\n- Tea\u{1b}";
    let expected = "#Closed|The hall is being painted, so we meet at the library.|+12. März: *5+3* <b>|- Tea";
    assert_eq!(outline(&read_plain(text)), expected);
}

#[test]
fn an_address_loses_the_punctuation_around_it() {
    for (word, address) in [
        ("(https://example.org/a_(b)).", Some("https://example.org/a_(b)")),
        ("Entry:HTTP://example.org?A=1,", Some("HTTP://example.org?A=1")),
        ("www.example.pl/x!", Some("https://www.example.pl/x")),
        ("example.org", Some("https://example.org")),
        ("ann@example.org", None),
        ("1.e4", None),
        ("games.pgn", None),
    ] {
        assert_eq!(web_address(word).as_deref(), address, "{word}");
    }
}

#[test]
fn a_broken_movie_or_game_is_no_notice() {
    let broken =
        ["e2 e9 100\ne7 e0", "- whitekign e1", "# title: Duel\nnonsense", "[Event \"Open\n", "1. e9 e5 2. Nf9"];
    for text in broken.into_iter().chain(["e4 e5 Nf3 Nc6", "txt Hello", "# only a comment"]) {
        assert!(!is_prose(text), "{text}");
    }
    for text in ["Tonight's theme is 1. e4 e5 2. f4, so come and try it", "U12 at 7pm", "Prizes\n1. Anna\n2. Ben"] {
        assert!(is_prose(text), "{text}");
    }
    assert_eq!(["README", "Read me first", "LICENSE-MIT", "Licence fees"].map(is_readme), [true, true, true, false]);
}

#[test]
fn any_text_gives_pages_with_one_figure_at_most_and_emphasis_within_their_words() {
    let pieces = r"(\*|\*\*|\n|- |# |\||\n\na\|b\n-\|-\n1\|2\n\n|<!--|-->|</?(table|tr|td|p|s|li|h1)>|[ \t]|é{1,200}|e\x{301}|\[a\]\(www.b.c\)|\PC){0,40}";
    proptest!(crate::testing::seeded(300), |(text in proptest::string::string_regex(pieces).unwrap())| {
        let files = LinkedFiles::default();
        for article in [read_markdown(&text).unwrap(), read_html(&format!("<p>Text<p>{text}"), &files).unwrap(), read_plain(&text)] {
            let request = Request { title: Some("Title".to_owned()), has_countdown: true, ..request() };
            let Ok(Assembled::Notice(notice, _)) = assemble(article, &request, &files) else { panic!("no notice") };
            let figures = notice.pages.iter().filter_map(|page| page.table());
            prop_assert!(figures.eq(0..notice.tables.len()));
            for block in notice.pages.into_iter().flat_map(|page| page.blocks) {
                prop_assert!(block.emphasis.iter().all(|range| block.text.get(range.clone()).is_some()));
                prop_assert!(block.text.is_empty() == block.kind.is_figure());
                prop_assert!(!block.text.chars().any(crate::text::is_unprintable));
            }
        }
    });
}

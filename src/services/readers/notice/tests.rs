use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;
use crate::show::content::notice::web_address;
use crate::show::content::notice::{Block, BlockKind, Notice};
use crate::text::Unplayable;

/// The blocks with a sign for each kind, and stars around what is emphasized.
fn outline(blocks: &[Block]) -> String {
    let mut lines = Vec::new();
    for block in blocks {
        let mut text = block.text.clone();
        for range in block.emphasis.iter().rev() {
            text.insert(range.end, '*');
            text.insert(range.start, '*');
        }
        lines.push(match block.kind {
            BlockKind::Heading => format!("#{text}"),
            BlockKind::Paragraph => text,
            BlockKind::Line => format!("+{text}"),
            BlockKind::Item { number, depth } => format!("{depth}/{}:{text}", number.unwrap_or(0)),
        });
    }
    lines.join("|")
}

fn docx(body: &str, other_parts: &[(&str, &str)]) -> Result<Vec<Block>, Unplayable> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let document = format!(r#"<document xmlns="w">{body}</document>"#);
    for (name, xml) in other_parts.iter().chain([&("word/document.xml", document.as_str())]) {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored)).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    read_docx(zip.finish().unwrap())
}

#[test]
fn markdown_keeps_its_structure_and_hides_its_comments() {
    let text = "---\ntags: club\n---\nQuiz\n====\nSend <your name>\nor **call** <!-- not\nBob -->\n\n3. Tea\n   - Cake\n4. Play\n\n![x](a.png)";
    for ending in ["\n", "\r\n", "\r"] {
        let blocks = read_markdown(&text.replace('\n', ending));
        assert_eq!(outline(&blocks), "#Quiz|Send <your name>|+or *call*|0/3:Tea|1/0:Cake|0/4:Play");
    }
}

#[test]
fn plain_text_stays_as_typed_but_a_wrapped_sentence_is_joined() {
    let text =
        "\n Closed\n------\nThe hall is being painted, so we meet at the\nlibrary.\n12. März: *5+3* <b>\n- Tea\u{1b}";
    let expected = "#Closed|The hall is being painted, so we meet at the library.|+12. März: *5+3* <b>|0/0:Tea";
    assert_eq!(outline(&read_plain(text)), expected);
}

#[test]
fn a_word_document_shows_what_word_shows() {
    let item = r#"<p><pPr><numPr><numId val="7"/></numPr></pPr><r><t>Rule</t></r></p>"#;
    let body = format!(
        r#"<p><r><rPr><b/></rPr><t>Qu</t></r><r><rPr><b/></rPr><t>iz</t></r><del><r><t>gone</t></r></del>
        <r><rPr><vanish/></rPr><t>secret</t></r><r><rPr><b val="0"/></rPr><br/><t>Friday</t></r></p>{item}{item}
        <tbl><tr><tc><p><r><t>A</t></r></p></tc><tc><p><r><t>B</t></r></p></tc></tr></tbl>
        <p><hyperlink id="r1"><r><t>Enter</t></r></hyperlink><Fallback><r><t>twice</t></r></Fallback></p>"#
    );
    let numbering = r#"<n><abstractNum abstractNumId="1"><lvl ilvl="0"><start val="1"/><numFmt val="decimal"/></lvl>
        </abstractNum><num numId="7"><abstractNumId val="1"/></num></n>"#;
    let links = r#"<r><Relationship Id="r1" Target="https://example.org/a"/></r>"#;
    let blocks = docx(&body, &[("word/numbering.xml", numbering), ("word/_rels/document.xml.rels", links)]).unwrap();
    assert_eq!(outline(&blocks), "*Quiz*|+Friday|0/1:Rule|0/2:Rule|+A · B|Enter");
    assert_eq!(Notice::new(blocks, None).unwrap().pages[0].links, ["https://example.org/a"]);
}

#[test]
fn a_word_document_past_the_limit_or_damaged_is_refused() {
    let long = format!("<p><r><t>{}</t></r></p>", "a".repeat((1 << 20) + 1));
    assert!(docx(&long, &[]).unwrap_err().message.contains("limit of 1 MiB"));
    assert!(docx("<p>", &[]).unwrap_err().message.contains("damaged"));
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
fn any_text_gives_pages_whose_emphasis_lies_within_their_words() {
    proptest!(crate::testing::seeded(300), |(text in r"(\*|\*\*|\n|- |# |\||<!--|-->|[ \t]|é{1,200}|e\x{301}|\[a\]\(www.b.c\)|\PC){0,40}")| {
        for notice in [read_markdown(&text), read_plain(&text)].map(|blocks| Notice::new(blocks, Some("Title")).unwrap()) {
            for block in notice.pages.into_iter().flat_map(|page| page.blocks) {
                prop_assert!(block.emphasis.iter().all(|range| block.text.get(range.clone()).is_some()));
                prop_assert!(!block.text.is_empty() && !block.text.chars().any(crate::text::is_unprintable));
            }
        }
    });
}

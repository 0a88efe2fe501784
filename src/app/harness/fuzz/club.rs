//! Notices, tables and tournaments.

use std::io::{self, Cursor, Write};

use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::members;
use crate::platform::panics::contained;
use crate::raster::Size;
use crate::services::readers::notice::{self, Article, Assembled, LinkedFiles, Request};
use crate::services::readers::table::{self, Format};
use crate::services::readers::tournament::{self, Report};
use crate::show::content::notice::{Block, split_into_pages};
use crate::show::content::table::Tables;
use crate::show::content::tournament::{TournamentListKind, lists};
use crate::text::{Unplayable, decode_text, is_unprintable};

pub const DOCX_MEMBERS: &[&str] =
    &["word/document.xml", "word/_rels/document.xml.rels", "word/numbering.xml", "word/styles.xml"];
pub const ODS_MEMBERS: &[&str] = &["content.xml"];
pub const XLSX_MEMBERS: &[&str] = &[
    "_rels/.rels",
    "xl/_rels/workbook.xml.rels",
    "xl/workbook.xml",
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
];
pub const XLS_STREAMS: &[&str] = &["Workbook"];
pub const XLSB_MEMBERS: &[&str] = &[
    "_rels/.rels",
    "xl/_rels/workbook.bin.rels",
    "xl/workbook.bin",
    "xl/worksheets/sheet1.bin",
    "xl/sharedStrings.bin",
    "xl/styles.bin",
];

fn zipped(names: &[&str], bytes: &[u8]) -> Vec<u8> {
    let write = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, part) in names.iter().zip(members(bytes)).filter(|(_, part)| !part.is_empty()) {
            zip.start_file(*name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
            zip.write_all(part)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("it is in memory")
}

pub fn plain(bytes: &[u8]) {
    check_article(Ok(notice::read_plain(&decode_text(bytes))));
}

pub fn markdown(bytes: &[u8]) {
    check_article(notice::read_markdown(&decode_text(bytes)));
}

pub fn docx(bytes: &[u8]) {
    check_article(notice::read_docx(Box::new(Cursor::new(zipped(DOCX_MEMBERS, bytes)))));
}

pub fn html(bytes: &[u8]) {
    check_article(notice::read_html(&decode_text(bytes), &LinkedFiles::default()));
}

/// No style sheet brings out what the page itself hides for good.
pub fn css(bytes: &[u8]) {
    const BODY: &str = "<h1 id=top>News</h1><div class='a b'><p lang=en>One <b>two</b> <a href=x>three</a></p>\
        <ul><li>Four<li class=a>Five</ul></div><table><tr><th>Name<th>Points<tr class=b><td>Ann<td>3</table>\
        <p style='display:none !important'>Secret <b>secret</b></p><script>Secret</script><!-- Secret -->";
    let rules = String::from_utf8_lossy(bytes).replace('<', "").replace("ecret", "");
    let article = notice::read_html(&format!("<html><style>{rules}</style><body>{BODY}"), &LinkedFiles::default());
    assert!(!article.iter().flat_map(|article| &article.blocks).any(|block| block.text.contains("ecret")));
    check_article(article);
}

/// Its pages have all its letters, and can be drawn.
fn check_article(article: Result<Article, Unplayable>) {
    let Ok(article) = article else { return };
    let letters = |blocks: &[Block]| blocks.iter().map(|block| block.text.replace(' ', "")).collect::<String>();
    let pages = split_into_pages(article.blocks.clone(), &[], Vec::new());
    let shown: Vec<Block> = pages.into_iter().flat_map(|page| page.blocks).collect();
    assert_eq!(letters(&shown), letters(&article.blocks));
    for block in shown {
        assert!(block.text.is_empty() == block.kind.is_figure() && !block.text.contains(is_unprintable), "{block:?}");
        assert!(block.emphasis.iter().all(|range| block.text.get(range.clone()).is_some()), "{block:?}");
        assert!(block.emphasis.is_sorted_by(|one, next| one.end <= next.start), "{block:?}");
    }
    let request = Request { screen: Size::FULL_HD, ..Request::default() };
    if let Ok(Assembled::Tables(tables)) = notice::assemble(article, &request, &LinkedFiles::default()) {
        check_tables(&tables);
    }
}

pub fn separated(bytes: &[u8]) {
    read_table(bytes.to_vec(), Format::Separated);
}

pub fn aligned(bytes: &[u8]) {
    read_table(bytes.to_vec(), Format::Aligned);
}

pub fn ods(bytes: &[u8]) {
    read_table(zipped(ODS_MEMBERS, bytes), Format::Workbook);
}

pub fn xlsx(bytes: &[u8]) {
    read_table(zipped(XLSX_MEMBERS, bytes), Format::Workbook);
}

pub fn xlsb(bytes: &[u8]) {
    read_binary_workbook(zipped(XLSB_MEMBERS, bytes));
}

pub fn xls(bytes: &[u8]) {
    let write = || -> io::Result<Vec<u8>> {
        let mut file = cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new()))?;
        file.create_stream(XLS_STREAMS[0])?.write_all(bytes)?;
        file.flush()?;
        Ok(file.into_inner().into_inner())
    };
    read_binary_workbook(write().expect("it is in memory"));
}

/// calamine panics on many short records. That costs only the worker, and would hide the faults of our own code.
fn read_binary_workbook(bytes: Vec<u8>) {
    if let Err(panic) = contained(|| read_table(bytes, Format::Workbook)) {
        let message = Unplayable::from(panic).message;
        assert!(!message.contains(" at src"), "{message}");
    }
}

fn read_table(bytes: Vec<u8>, format: Format) {
    let columns = if bytes.len().is_multiple_of(8) { vec!["Name".to_owned()] } else { Vec::new() };
    if let Ok(tables) = table::read(bytes, format, &table::Selection { columns, sheet: None }) {
        check_tables(&tables);
    }
}

/// Each has rows, and each row a printable cell for every column.
fn check_tables(tables: &Tables) {
    for table in &tables.tables {
        assert!(!table.rows.is_empty() && table.rows.end <= tables.rows.count());
        for row in table.rows.clone() {
            assert_eq!(tables.rows.cells(row).count(), table.columns.len());
            assert!(!tables.rows.cells(row).any(|cell| cell.contains(is_unprintable)));
        }
    }
}

pub fn trf(bytes: &[u8]) {
    let text = decode_text(bytes);
    tournament::is_trf(&text);
    let Ok(tournament) = tournament::read(&text) else { return };
    Report::of(&tournament);
    let (tables, lists) = lists(&tournament);
    check_tables(&tables);
    let paired = tournament.players.values().filter(|player| player.entry(lists.round).opponent.is_some()).count();
    for (list, table) in lists.lists.iter().zip(&tables.tables) {
        match list.kind {
            TournamentListKind::ByName | TournamentListKind::Standings => {
                assert_eq!(table.rows.len(), tournament.players.len())
            }
            TournamentListKind::ByBoard => {
                assert_eq!(2 * table.rows.len(), paired, "whoever has an opponent has a board")
            }
            TournamentListKind::Podium | TournamentListKind::Matches | TournamentListKind::TeamStandings => {}
        }
    }
}

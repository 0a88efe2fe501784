//! Makes a notice of an article, or tables if they are all that it holds.

use std::mem;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::MAX_TEXT_MIB;
use super::linked::LinkedFiles;
use super::pictures::Decoder;
use super::writer::Article;
use crate::raster::Size;
use crate::services::readers::table::{Grid, Selection, from_grids};
use crate::show::content::notice::{
    Block, BlockKind, MAX_TITLE_LENGTH, Notice, NoticeTable, Page, picture_room, split_into_pages,
};
use crate::show::content::table::Tables;
use crate::show::items::{SetTable, TableLayout};
use crate::text::Unplayable;
use crate::view::pack::pixels::{Edges, Pixels};

/// A line of more characters than this above a table is text, and not the table's name.
const MAX_NAME_LENGTH: usize = 70;
/// A web page with a table is a notice only if its text has more bytes than this, and more than its tables.
const MIN_WEB_TEXT: usize = 120;

/// What the playlist and the screen ask of a document.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// It goes above the document's own first line.
    pub title: Option<String>,
    pub selection: Selection,
    /// Only a notice shows a countdown, so a document with one stays a notice.
    pub has_countdown: bool,
    pub screen: Size,
    /// The folder of the show, outside which no picture is opened.
    pub root: Option<PathBuf>,
}

pub enum Assembled {
    /// The notice's pictures are still the pixels beside it.
    Notice(Notice, Vec<Pixels>),
    Tables(Tables),
}

pub fn assemble(mut article: Article, request: &Request, files: &LinkedFiles) -> Result<Assembled, Unplayable> {
    let names = table_names(&article);
    let is_asked_for = request.selection.sheet.is_some();
    if is_asked_for && article.grids.is_empty() {
        return Err(Unplayable::new("`sheet` picks a table, and it holds none"));
    }
    if is_asked_for || (!request.has_countdown && is_all_tables(&article, &names)) {
        return into_tables(article, &names, &request.selection).map(Assembled::Tables);
    }
    if text_length(&article) + table_length(&article) > (MAX_TEXT_MIB as usize) << 20 {
        return Err(Unplayable::new(format!("it is over the limit of {MAX_TEXT_MIB} MiB of text for a notice")));
    }
    // The title of a page's tab is not worth a screen by itself.
    if article.is_web_page && article.blocks.is_empty() {
        return Err(nothing_to_show(&article));
    }
    let title = request.title.clone().or(article.title.clone());
    let heading = title_position(&article.blocks, title.as_deref()).map(|at| article.blocks.remove(at));
    let Block { text, links, .. } = heading.unwrap_or_default();
    let title = title.or(Some(text)).filter(|title| !title.is_empty());
    let tables = find_tables(&mut article, &request.selection);
    let mut pictures = decode_pictures(&mut article, request.screen, title.is_some(), files);
    if title.is_none() && article.blocks.is_empty() {
        return Err(nothing_to_show(&article));
    }
    let pages = split_into_pages(mem::take(&mut article.blocks), &tables, links);
    for (page, table) in pages.iter().filter(|page| page.table().is_some()).zip(&tables) {
        let layout = TableLayout::new(&table.table, &SetTable::frame(request.screen, page, request.has_countdown));
        if let Some(part) = layout.name_unfitted(&table.table, "") {
            article.leave_out(&part);
        }
    }
    fit_pictures(&mut pictures, &pages, request.screen, title.is_some());
    let notice =
        Notice { title, pages, tables, pictures: Vec::new(), left_out: article.left_out, screen: request.screen };
    Ok(Assembled::Notice(notice, pictures))
}

fn nothing_to_show(article: &Article) -> Unplayable {
    let but = if article.left_out.is_empty() {
        String::new()
    } else {
        format!(" (left out: {})", article.left_out.join("; "))
    };
    Unplayable::new(format!("it holds nothing that can be shown{but}; print it to a PDF"))
}

fn text_length(article: &Article) -> usize {
    article.blocks.iter().map(|block| block.text.len()).sum()
}

fn table_length(article: &Article) -> usize {
    article.grids.iter().map(|grid| grid.rows.bytes().len()).sum()
}

/// The block that is the title: the one that repeats a `known` title, or else the first line.
fn title_position(blocks: &[Block], known: Option<&str>) -> Option<usize> {
    let first = blocks.iter().position(|block| !matches!(block.kind, BlockKind::Picture(_)))?;
    match known {
        Some(title) => (first..blocks.len())
            .find(|&at| blocks[at].text == title && (at == first || blocks[at].kind == BlockKind::Heading)),
        None => is_label(&blocks[first], MAX_TITLE_LENGTH).then_some(first),
    }
}

fn is_label(block: &Block, max_length: usize) -> bool {
    matches!(block.kind, BlockKind::Heading | BlockKind::Paragraph | BlockKind::Line)
        && block.text.chars().count() <= max_length
}

/// The positions of the blocks that would be shown if the article were shown as tables.
struct TableNames {
    title: Option<usize>,
    /// Each table's index among the grids, and the block that names it.
    tables: Vec<(usize, Option<usize>)>,
}

/// A table is named by the last heading since the table before it, or else by a short line just above it.
fn table_names(article: &Article) -> TableNames {
    let blocks = &article.blocks;
    let title = title_position(blocks, article.title.as_deref());
    let mut tables = Vec::new();
    let mut heading = None;
    for (at, block) in blocks.iter().enumerate().filter(|(at, _)| Some(*at) != title) {
        match block.kind {
            BlockKind::Heading => heading = Some(at),
            BlockKind::Table(index) => {
                let is_name = |&above: &usize| Some(above) != title && is_label(&blocks[above], MAX_NAME_LENGTH);
                tables.push((index, heading.take().or(at.checked_sub(1).filter(is_name))));
            }
            _ => {}
        }
    }
    // In "Round 1, a table, Round 2, a table", the first line is no title of the whole.
    if let [(_, first @ None), (_, Some(_)), ..] = &mut tables[..]
        && article.title.is_none()
    {
        *first = title;
        return TableNames { title: None, tables };
    }
    TableNames { title, tables }
}

impl TableNames {
    fn block_count(&self) -> usize {
        usize::from(self.title.is_some()) + self.tables.len() + self.tables.iter().flat_map(|(_, name)| name).count()
    }
}

fn is_all_tables(article: &Article, names: &TableNames) -> bool {
    let is_mostly_tables = || text_length(article) <= MIN_WEB_TEXT.max(table_length(article));
    !names.tables.is_empty()
        && (names.block_count() == article.blocks.len() || (article.is_web_page && is_mostly_tables()))
}

fn into_tables(mut article: Article, names: &TableNames, selection: &Selection) -> Result<Tables, Unplayable> {
    let text = |at: Option<usize>| at.map(|at| article.blocks[at].text.clone());
    let title = article.title.clone().or(text(names.title));
    let mut grids = Vec::new();
    for &(index, name) in &names.tables {
        let mut grid = mem::take(&mut article.grids[index]);
        grid.name = Grid::named(&text(name).unwrap_or_default()).name;
        grids.push(grid);
    }
    let pictures = article.blocks.iter().filter(|block| matches!(block.kind, BlockKind::Picture(_))).count();
    if names.block_count() + pictures < article.blocks.len() {
        article.leave_out("the text around the tables");
    }
    if pictures > 0 {
        article.leave_out("the pictures around the tables");
    }
    let mut tables = from_grids(grids, selection)?;
    if title.is_some() {
        // A title line inside a table moves down, below the document's own.
        for table in &mut tables.tables {
            let lines = [table.title.take().unwrap_or_default(), mem::take(&mut table.subtitle)];
            let lines = lines.into_iter().filter(|line| !line.is_empty() && Some(line) != title.as_ref());
            table.subtitle = lines.collect::<Vec<_>>().join(" · ");
        }
        tables.title = title;
    }
    tables.left_out.append(&mut article.left_out);
    Ok(tables)
}

/// Afterwards each table's block has an index into the result. One that cannot be shown loses its block.
fn find_tables(article: &mut Article, selection: &Selection) -> Vec<NoticeTable> {
    let mut tables = Vec::new();
    for block in mem::take(&mut article.blocks) {
        let BlockKind::Table(index) = block.kind else {
            article.blocks.push(block);
            continue;
        };
        match from_grids(vec![mem::take(&mut article.grids[index])], selection) {
            Ok(found) => {
                found.left_out.iter().for_each(|part| article.leave_out(part));
                for table in found.tables {
                    for text in table.title.iter().chain([&table.subtitle]).filter(|text| !text.is_empty()) {
                        article.blocks.push(Block { kind: BlockKind::Heading, ..Block::paragraph(text.clone()) });
                    }
                    article.blocks.push(Block { kind: BlockKind::Table(tables.len()), ..Block::default() });
                    tables.push(NoticeTable::new(table, &found.rows));
                }
            }
            // That message quotes a row of the table.
            Err(why) if why.message.starts_with("`columns`") => {
                article.leave_out("a table that lacks one of `columns`")
            }
            Err(why) => article.leave_out(&format!("a table: {why}")),
        }
    }
    tables
}

/// Afterwards each picture's block has an index into the result. One that cannot be shown loses its block.
fn decode_pictures(article: &mut Article, screen: Size, has_title: bool, files: &LinkedFiles) -> Vec<Pixels> {
    let largest = picture_room(screen, has_title, false);
    let mut decoder = Decoder::new(files);
    let mut pictures = Vec::new();
    for mut block in mem::take(&mut article.blocks) {
        if let BlockKind::Picture(index) = &mut block.kind {
            match decoder.decode(&article.pictures[*index], largest) {
                Ok(pixels) => pictures.push(pixels),
                Err(what) => {
                    article.leave_out(&what);
                    continue;
                }
            }
            *index = pictures.len() - 1;
        }
        article.blocks.push(block);
    }
    pictures
}

/// Gives each picture its size on its page, since the screen can only stretch one coarsely.
fn fit_pictures(pictures: &mut [Pixels], pages: &[Page], screen: Size, has_title: bool) {
    for page in pages {
        let Some(pixels) = page.picture().map(|index| &mut pictures[index]) else { continue };
        let room = picture_room(screen, has_title, page.blocks.len() > 1);
        if pixels.size.width > room.width || pixels.size.height > room.height {
            *pixels = pixels.stretched(pixels.size.fitted_in(room), Edges::Smooth);
        }
    }
}

//! What a worker can be asked to do.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::process::MAX_JOB_TIME;
use super::reply::Reply;
use crate::raster::Size;
use crate::services::readers::notice::Request;
use crate::services::readers::picture::{Fit, Spec, decode, decode_joined};
use crate::services::readers::table::Selection;
use crate::services::readers::{fonts, notices, pdf, tables, zip};
use crate::show::content::Source;
use crate::show::content::notice::MAX_TITLE_LENGTH;
use crate::show::content::tournament::PairingRow;
use crate::show::playlist::Entry;
use crate::show::words::{Language, Translation};
use crate::sound::wav;
use crate::text::{Unplayable, printable};
use crate::view::pack::backdrop::Backdrop;
use crate::view::pack::pixels::{Animation, Edges};

const MAX_LANGUAGE_MIB: u64 = 1;
const MAX_TEXT_MIB: u64 = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Picture(Spec),
    /// Its file is that of several pictures joined, each of this length. They are decoded two at a time.
    Pictures(Vec<(Spec, u64)>),
    Background {
        size: Size,
        edges: Edges,
        backdrop: Backdrop,
    },
    MovieText,
    /// It says whether a zip is a pack, or else lists the PGN files in it.
    Zip,
    /// It lists the files of the pack in a zip.
    ZippedPack,
    Font,
    Sound,
    /// It reads a pack's language file, and finds its mistakes.
    Language,
    /// Text, a Word file or a web page, which may turn out to be tables.
    Notice(Request),
    /// Pages are numbered from 0.
    PdfPage {
        number: usize,
        screen: Size,
    },
    /// It draws a PDF's pages from this one on, and says how far it has come.
    PdfTrial(usize),
    Table(Selection),
    Tournament,
    /// It looks in a file's tables for rows that may be pairings.
    PairingRows,
    /// It looks for outlines in the installed fonts, and has no file of its own.
    Glyphs(Vec<String>),
}

impl Job {
    pub fn notice(entry: &Entry, screen: Size) -> Job {
        let settings = &entry.settings;
        let short = |title: &str| printable(title).trim().chars().take(MAX_TITLE_LENGTH).collect();
        Job::Notice(Request {
            title: settings.title.as_deref().map(short),
            selection: Selection::of(settings),
            has_countdown: settings.countdown.is_some(),
            screen,
            root: entry.root.as_deref().map(PathBuf::from),
        })
    }

    pub fn run(&self, source: &Source) -> Reply {
        self.try_run(source).unwrap_or_else(Reply::failed)
    }

    fn try_run(&self, source: &Source) -> Result<Reply, Unplayable> {
        Ok(match *self {
            Job::Picture(spec) => Reply::of_pictures(decode(source, spec)?),
            Job::Pictures(ref parts) => Reply::of_picture_files(decode_joined(source, parts)?),
            Job::Background { size, edges, backdrop } => {
                let pictures = decode(source, Spec { fit: Fit::Cover(size), transparent: None, edges })?;
                let stills = pictures.into_iter().filter_map(|picture| picture.frames.into_iter().next());
                Reply::of_pictures(stills.map(|(pixels, _)| Animation::still(backdrop.under(pixels))).collect())
            }
            Job::MovieText => Reply::new(Ok(()), source.read_text(MAX_TEXT_MIB, "movie")?.as_bytes()),
            Job::Zip => Reply::new(zip::list(source), &[]),
            Job::ZippedPack => Reply::new(zip::list_pack(source), &[]),
            Job::Notice(ref request) => Reply::of_notice(notices::read(source, request)?),
            Job::PdfPage { number, screen } => {
                let (info, pixels) = pdf::render_page(source, number, screen)?;
                Reply::of_picture(info, pixels)
            }
            Job::PdfTrial(first) => Reply::new(pdf::try_pages(source, first, MAX_JOB_TIME / 6), &[]),
            Job::Table(ref selection) => Reply::of_table(&tables::read_table(source, selection)?),
            Job::Tournament => Reply::new(tables::read_tournament(source), &[]),
            Job::PairingRows => {
                Reply::new(Ok(PairingRow::all_in(&tables::read_table(source, &Selection::default())?)), &[])
            }
            Job::Language => {
                let text = source.read_text(MAX_LANGUAGE_MIB, "language file")?;
                let text = crate::text::lines(&text).collect::<Vec<_>>().join("\n");
                let translation = Translation { language: Language::default(), text };
                Reply::new(Ok(translation.mistakes()), translation.text.as_bytes())
            }
            Job::Sound => {
                let samples = wav::decode(&source.read_all(wav::MAX_MIB, "sound")?)?;
                Reply::new(Ok(()), bytemuck::cast_slice(&samples))
            }
            Job::Font => Reply::new(Ok(()), &fonts::read(source)?),
            Job::Glyphs(ref texts) => Reply::new(Ok(fonts::installed_outlines(texts)), &[]),
        })
    }

    /// Whether it is sure to take far less than a frame, and so is not worth a process.
    pub(super) fn is_quick(&self, source: &Source) -> bool {
        const MAX_QUICK_BYTES: u64 = 32 << 10;
        match self {
            Job::Glyphs(_) => false,
            // A text with one of these signs may have a picture.
            Job::Notice(_) => {
                matches!(source, Source::Text { text, .. } if text.len() < 4096 && !text.contains("![") && !text.contains('<'))
            }
            Job::MovieText | Job::Zip | Job::ZippedPack => {
                !source.stamp().is_ok_and(|stamp| stamp.length > MAX_QUICK_BYTES)
            }
            _ => matches!(source, Source::Builtin { .. }),
        }
    }
}

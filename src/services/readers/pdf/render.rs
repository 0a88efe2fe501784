//! Drawing the pages of a PDF. It runs in the worker.

use std::time::{Duration, Instant};

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_interpret::util::TransformExt;
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use hayro::kurbo::{Affine, Rect};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::vello_cpu::{Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};
use hayro::{RenderCache, RenderSettings};

use super::annotations;
use super::framing::Survey;
use crate::raster::Size;
use crate::show::content::Source;
use crate::show::content::document::PageInfo;
use crate::text::Unplayable;
use crate::view::pack::pixels::Pixels;

const MAX_PAGES: usize = 200;
const MAX_FILE_MIB: u64 = 64;
/// The longer side of the sketch on which a page's print is measured.
const SKETCH_SIDE: f64 = 1200.0;
/// The longer side at which a page is drawn only to find damage.
const TRIAL_SIDE: f64 = 64.0;

/// The picture is no wider than `screen`. If it is higher, it is meant to be scrolled.
pub fn render_page(source: &Source, number: usize, screen: Size) -> Result<(PageInfo, Pixels), Unplayable> {
    let pdf = open(source)?;
    let page_count = pdf.pages().len();
    let page = pdf.pages().get(number).ok_or_else(damaged)?;
    let paper = paper_of(page)?;
    let cache = RenderCache::new();
    let sketch_scale = SKETCH_SIDE / paper.size().max_side();
    let survey = Survey::of(&draw(page, &cache, paper, sketch_scale), sketch_scale);
    let (window, scale) = survey.frame(paper, screen);
    let pixels = draw(page, &cache, window, scale);
    let left_out = annotations::left_out(pdf.pages());
    Ok((PageInfo { page_count, size: pixels.size, letters: survey.letters, left_out }, pixels))
}

/// Draws pages from `first` on, to see that they can be. Returns the first that is left, because it is damaged
/// or `time` has run out, or else the count of pages.
pub fn try_pages(source: &Source, first: usize, time: Duration) -> Result<usize, Unplayable> {
    let started = Instant::now();
    let pdf = open(source)?;
    let cache = RenderCache::new();
    let mut next = first;
    while let Some(page) = pdf.pages().get(next).filter(|_| started.elapsed() < time)
        && let Ok(paper) = paper_of(page)
    {
        draw(page, &cache, paper, TRIAL_SIDE / paper.size().max_side());
        next += 1;
    }
    Ok(next)
}

fn open(source: &Source) -> Result<Pdf, Unplayable> {
    let pdf = Pdf::new(source.read_all(MAX_FILE_MIB, "PDF")?).map_err(explain)?;
    let page_count = pdf.pages().len();
    if page_count > MAX_PAGES {
        return Err(Unplayable::new(format!("it has {page_count} pages, over the limit of {MAX_PAGES} for a PDF")));
    }
    Ok(pdf)
}

fn paper_of(page: &Page) -> Result<Rect, Unplayable> {
    let (width, height) = page.render_dimensions();
    Some(Rect::new(0.0, 0.0, width.into(), height.into())).filter(|paper| paper.area().is_normal()).ok_or_else(damaged)
}

fn draw<'a>(page: &'a Page<'a>, cache: &RenderCache<'a>, window: Rect, scale: f64) -> Pixels {
    let side = |points: f64| ((points * scale).round() as u16).max(1);
    let mut context = RenderContext::new(side(window.width()), side(window.height()));
    let transform =
        Affine::scale(scale) * Affine::translate(-window.origin().to_vec2()) * page.initial_transform(true).to_kurbo();
    let settings = RenderSettings { force_image_interpolation: true, ..RenderSettings::default() };
    hayro::render_into(page, cache, &InterpreterSettings::default(), &settings, &mut context, transform);
    annotations::draw_covers(page, &mut context, transform);
    context.flush();
    let mut pixmap = Pixmap::new(context.width(), context.height());
    let on_white = RasterizerSettings { target_init: TargetInit::Clear(WHITE), ..RasterizerSettings::default() };
    context.render_with(&mut pixmap, &mut Resources::default(), on_white);
    drop(context);
    Pixels {
        size: Size { width: pixmap.width().into(), height: pixmap.height().into() },
        data: pixmap.data().iter().map(|pixel| u32::from_be_bytes([u8::MAX, pixel.r, pixel.g, pixel.b])).collect(),
    }
}

fn explain(error: LoadPdfError) -> Unplayable {
    match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => {
            Unplayable::new("the PDF needs a password; save a copy without one")
        }
        LoadPdfError::Decryption(_) => Unplayable::new("the PDF's encryption cannot be read; print it to a new PDF"),
        _ => damaged(),
    }
}

fn damaged() -> Unplayable {
    Unplayable::new("the PDF is damaged or only partly copied; copy or save it again")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Draws one character in an embedded font, whose glyphs are numbered as in the collection Adobe-Japan1.
    fn page_with(map: &str, code: &str) -> Vec<u32> {
        let font: String = ttf_noto_sans::REGULAR.iter().map(|byte| format!("{byte:02x}")).collect();
        let length = font.len();
        let text = format!(
            "%PDF-1.4
            1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
            2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj
            3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>endobj
            4 0 obj<</Length 33>>stream\nBT /F 60 Tf 50 20 Td <{code}> Tj ET\nendstream endobj
            5 0 obj<</Type/Font/Subtype/Type0/BaseFont/A/Encoding/{map}/DescendantFonts[6 0 R]>>endobj
            6 0 obj<</Type/Font/Subtype/CIDFontType2/BaseFont/A/CIDToGIDMap/Identity/FontDescriptor<</FontFile2 7 0 R>>
            /CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 4>>>>endobj
            7 0 obj<</Filter/ASCIIHexDecode/Length {length}>>stream\n{font}\nendstream endobj
            trailer<</Root 1 0 R>>"
        );
        let source = Source::Text { name: "a.pdf".into(), text: text.into() };
        render_page(&source, 0, Size { width: 200, height: 100 }).unwrap().1.data
    }

    #[test]
    fn a_predefined_character_map_finds_the_glyph() {
        // The first hiragana is 82 9F in Shift JIS, and number 842 in the collection.
        let page = page_with("90ms-RKSJ-H", "829f");
        assert!(page.contains(&0xff00_0000));
        assert!(page == page_with("Identity-H", "034a"));
    }

    #[test]
    fn a_trial_stops_at_the_first_page_that_the_show_would_refuse() {
        let page = |number: usize| {
            let side = if number == 3 { "9".repeat(60) } else { "99".to_owned() };
            format!("{} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 {side}.0 99]>>endobj\n", 10 + number)
        };
        let text = format!(
            "%PDF-1.4
            1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
            2 0 obj<</Type/Pages/Count 5/Kids[10 0 R 11 0 R 12 0 R 13 0 R 14 0 R]>>endobj
            {}trailer<</Root 1 0 R>>",
            (0..5).map(page).collect::<String>()
        );
        let source = Source::Text { name: "a.pdf".into(), text: text.into() };
        assert!(render_page(&source, 3, Size::FULL_HD).is_err());
        assert_eq!([1, 4].map(|first| try_pages(&source, first, Duration::MAX)), [Ok(3), Ok(5)]);
        assert_eq!(try_pages(&source, 1, Duration::ZERO), Ok(1));
    }
}

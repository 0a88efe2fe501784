//! Drawing one page of a PDF. It runs in the worker.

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

/// The picture is no wider than `screen`. If it is higher, it is meant to be scrolled.
pub fn render_page(source: &Source, number: usize, screen: Size) -> Result<(PageInfo, Pixels), Unplayable> {
    let pdf = Pdf::new(source.read_all(MAX_FILE_MIB, "PDF")?).map_err(explain)?;
    let page_count = pdf.pages().len();
    if page_count > MAX_PAGES {
        return Err(Unplayable::new(format!("it has {page_count} pages, over the limit of {MAX_PAGES} for a PDF")));
    }
    let page = pdf.pages().get(number).ok_or_else(damaged)?;
    let (width, height) = page.render_dimensions();
    let paper = Rect::new(0.0, 0.0, width.into(), height.into());
    if !paper.area().is_normal() {
        return Err(damaged());
    }
    let cache = RenderCache::new();
    let sketch_scale = SKETCH_SIDE / paper.size().max_side();
    let survey = Survey::of(&draw(page, &cache, paper, sketch_scale), sketch_scale);
    let (window, scale) = survey.frame(paper, screen);
    let pixels = draw(page, &cache, window, scale);
    let left_out = annotations::left_out(pdf.pages());
    Ok((PageInfo { page_count, size: pixels.size, letters: survey.letters, left_out }, pixels))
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

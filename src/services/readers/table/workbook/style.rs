//! How a cell looks, and the text that its value shows in Excel's number formats.

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// `0xRRGGBB`, or a larger number that stands for a colour of which only the identity is known.
pub type Color = u64;
pub const BLACK: Color = 0;
pub const WHITE: Color = 0xff_ffff;

#[derive(Clone, Copy, Default)]
pub struct Font {
    pub is_bold: bool,
    pub is_struck_out: bool,
    /// None if the program picks one that can be read.
    pub color: Option<Color>,
}

#[derive(Clone, Default)]
pub struct Style {
    pub font: Font,
    pub fill: Option<Color>,
    /// None is the format "General".
    pub format: Option<NumberFormat>,
}

impl Style {
    /// Whether the text is struck out, white on white or blacked out.
    pub fn hides_text(&self) -> bool {
        self.font.is_struck_out || self.font.color == Some(self.fill.unwrap_or(WHITE))
    }

    pub fn text_of(&self, value: &Data, counts_from_1904: bool) -> String {
        let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        let number = |number: f64| match &self.format {
            // A spreadsheet rounds 1.005 up, although the nearest binary number is a little less.
            Some(format) if (number * 1024.0).fract() != 0.0 => format.format(number * (1.0 + 1e-15), &options),
            Some(format) => format.format(number, &options),
            // Excel shows as many decimals as the column has room for, which is about four.
            None => ((number * 1e4).round() / 1e4 + 0.0).to_string(),
        };
        let text = |text: String| match &self.format {
            Some(format) => format.format_text(&text, &options),
            None => text,
        };
        match value {
            Data::Empty => String::new(),
            Data::Float(value) => number(*value),
            Data::Int(value) => number(*value as f64),
            Data::DateTime(moment) => number(moment.as_f64()),
            Data::DateTimeIso(moment) => text(moment.trim_end_matches("T00:00:00").replace('T', " ")),
            Data::Bool(truth) => text(truth.to_string().to_uppercase()),
            other => text(other.to_string()),
        }
    }
}

/// `code` is what the file gives for the format `id`, if it gives any.
pub fn number_format(id: u32, code: Option<&str>) -> Option<NumberFormat> {
    let code = match id {
        // These follow the settings of whoever opens the file, so they are written in the order that all can read.
        14 | 27..=31 | 34..=36 | 50..=58 if id == 14 || code.is_none() => "yyyy-mm-dd",
        22 => "yyyy-mm-dd hh:mm",
        _ => code.or(ssfmt::format_code_from_id(id))?,
    };
    if code.eq_ignore_ascii_case("general") { None } else { NumberFormat::parse(&with_blanks_spelt_out(code)).ok() }
}

/// An empty section, as in `;;;`, shows nothing in Excel, but ssfmt takes it for "General".
fn with_blanks_spelt_out(code: &str) -> String {
    let mut is_quoted = false;
    let sections = code.split(|c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    });
    let spell_out = |section: &str| {
        let is_blank =
            section.split_inclusive(']').all(|part| part.starts_with('[') && !part.contains(['h', 'H', '$']));
        let is_blank = section == "\"\"" || (is_blank && (section.is_empty() || section.ends_with(']')));
        if is_blank { format!("{section}\" \"") } else { section.to_owned() }
    };
    sections.map(spell_out).collect::<Vec<_>>().join(";")
}

/// A colour of the old palette, which a file may replace from its ninth entry on.
pub fn indexed_color(index: u16, palette: &[Color]) -> Color {
    const AUTOMATIC: u16 = 0x7fff;
    let replaced = usize::from(index).checked_sub(8).and_then(|index| palette.get(index));
    match (index, replaced) {
        (_, Some(&color)) => color,
        (0 | 8 | 64 | AUTOMATIC, _) => BLACK,
        (1 | 9 | 65, _) => WHITE,
        _ => WHITE + Color::from(index),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_follow_their_format() {
        let number = Data::Float;
        for (value, id, code, text) in [
            (number(0.1 + 0.2), 0, None, "0.3"),
            (number(7_700_900_123.0), 0, None, "7700900123"),
            (number(0.625), 9, None, "63%"),
            (number(46343.0), 14, None, "2026-11-17"),
            (number(75.0), 164, Some("0\"%\""), "75%"),
            (number(1.005), 2, None, "1.01"),
            (number(0.5), 164, Some("[=0.5]\"½\";General"), "½"),
            (number(1.5), 164, Some("[=0.5]\"½\";General"), "1.5"),
            (number(4242.0), 164, Some(";;;"), ""),
            (number(4242.0), 164, Some("\"\""), ""),
            (number(4242.0), 164, Some("[>100];0"), ""),
            (Data::String("owes".into()), 164, Some(";;;"), ""),
            (Data::Bool(true), 164, Some(";;;"), ""),
            (number(0.0), 164, Some("0;-0;;@"), ""),
            (number(3.0), 164, Some("General;;"), "3"),
        ] {
            let style = Style { format: number_format(id, code), ..Style::default() };
            assert_eq!(style.text_of(&value, false).trim(), text, "{code:?}");
        }
    }
}

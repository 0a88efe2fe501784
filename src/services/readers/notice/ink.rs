//! Whether text can be told from its ground.

use super::writer::Writer;

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [u8::MAX; 3];

/// Two colours look the same if no channel differs by this much.
const MIN_DIFFERENCE: u8 = 32;

/// Why the file's own program does not let its reader see some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concealed {
    Hidden,
    /// Without its line, what is struck out would read as true.
    StruckOut,
    BlackedOut,
    Covered,
}

impl Concealed {
    /// A colour that is not known, such as that of a picture behind the text, conceals nothing.
    pub fn by_color(ink: Option<Rgb>, ground: Option<Rgb>) -> Option<Concealed> {
        let (ink, ground) = ink.zip(ground)?;
        let is_alike = ink.iter().zip(ground).all(|(ink, ground)| ink.abs_diff(ground) < MIN_DIFFERENCE);
        is_alike.then(|| if is_dark(ground) { Concealed::BlackedOut } else { Concealed::Hidden })
    }

    /// Notes that text was passed over here. A black bar is seen, so it leaves a mark in the sentence.
    pub fn report(self, writer: &mut Writer) {
        const GAP: &str = "[…]";
        if self == Concealed::BlackedOut && !writer.open_text().trim_end().ends_with(GAP) {
            writer.write(GAP, false);
        }
        writer.leave_out(match self {
            Concealed::Hidden => "hidden text",
            Concealed::StruckOut => "struck-out text",
            Concealed::BlackedOut => "blacked-out text",
            Concealed::Covered => "what a picture or a box may be drawn over (save it as a PDF to show the rest)",
        });
    }
}

/// Word turns text of the automatic colour white on such a ground.
pub fn is_dark([red, green, blue]: Rgb) -> bool {
    (u32::from(red) * 77 + u32::from(green) * 150 + u32::from(blue) * 29) >> 8 < 76
}

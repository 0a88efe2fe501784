//! A comment's words without the markup of the program that wrote them.

use unicode_normalization::UnicodeNormalization;

use super::glyph::Nag;
use crate::text::{lines, printable};

const PARAGRAPH: &str = "\n\n";

/// Adds a comment's words to `text`, with one space between words and one line end between paragraphs.
pub(super) fn append_words(comment: &str, text: &mut String) {
    // These ask for a printed diagram.
    let comment = comment.replace("Diagram [#]", " ").replace("[#]", " ");
    if matches!(comment.trim(), "#" | "Diagram #") {
        return;
    }
    // ChessBase spells out a line end.
    let comment =
        without_html(&without_chessable(&comment)).replace("^013^010", PARAGRAPH).replace("^13 ^10", PARAGRAPH);
    let mut gap = ' ';
    for (number, line) in lines(&comment).enumerate() {
        if number > 0 && line.trim().is_empty() {
            gap = '\n';
        }
        for word in line.split_whitespace() {
            if !text.is_empty() {
                text.push(gap);
            }
            gap = ' ';
            let nag = word.strip_prefix('$').and_then(|digits| digits.parse().ok()).map(Nag);
            // "$5" in prose is more likely money than a glyph.
            match nag.filter(|nag| !nag.judges_move() && nag.0 != 10 && nag.0 != 20).and_then(Nag::symbol) {
                Some(symbol) => text.push_str(symbol),
                None => text.extend(printable(word).nfc()),
            }
        }
    }
}

/// Replaces what starts with one of `signs`. `read` gives the replacement and what follows it, or none to keep the sign.
fn replace_each(mut rest: &str, signs: &[char], read: impl Fn(&str) -> Option<(String, &str)>) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some(start) = rest.find(signs) {
        let (before, from_sign) = rest.split_at(start);
        let (replacement, after) = read(from_sign).unwrap_or_else(|| (from_sign[..1].to_owned(), &from_sign[1..]));
        text += before;
        text += &replacement;
        rest = after;
    }
    text + rest
}

/// Splits `text` at `end`, if that is near. The bound keeps a comment full of open marks linear.
fn split_near<'a>(text: &'a str, end: &str, max_distance: usize) -> Option<(&'a str, &'a str)> {
    let length = text[..text.floor_char_boundary(max_distance)].find(end)?;
    Some((&text[..length], &text[length + end.len()..]))
}

fn without_chessable(comment: &str) -> String {
    replace_each(comment, &['@'], |text| {
        let (name, after) = split_near(text.strip_prefix("@@")?, "@@", 32)?;
        let is_marker = name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let (replacement, after) = match name {
            "StartBracket" => ("(", after),
            "EndBracket" => (")", after),
            "StartSquare" => ("[", after),
            "EndSquare" => ("]", after),
            "StartFEN" => ("", split_near(after, "@@EndFEN@@", 128).map_or(after, |(_, after)| after)),
            _ => ("", after),
        };
        is_marker.then(|| (replacement.to_owned(), after))
    })
}

fn without_html(comment: &str) -> String {
    replace_each(comment, &['<', '&'], |text| html_tag(text).or_else(|| html_entity(text)))
}

/// Only HTML's own names count, so that "knight < bishop and rook > both" stays.
fn html_tag(text: &str) -> Option<(String, &str)> {
    const BLOCKS: &str = "br p div hr li ul ol tr table blockquote center pre h1 h2 h3 h4 h5 h6";
    const INLINE: &str = "a b i u s em strong span font big small sub sup code tt strike del ins mark img \
        html head body meta style script !doctype tbody";
    let (tag, after) = split_near(text.strip_prefix('<')?, ">", 512)?;
    let inside = tag.strip_prefix('/').unwrap_or(tag).trim_end_matches(['/', ' ']);
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    let name = name.to_ascii_lowercase();
    if !attributes.is_empty() && !attributes.contains('=') && name != "!doctype" {
        return None;
    }
    let is_in = |names: &str| names.split(' ').any(|known| known == name);
    if is_in("style script") && !tag.starts_with('/') {
        return Some((String::new(), after.find('<').map_or("", |end| &after[end..])));
    }
    let kinds = [(BLOCKS, PARAGRAPH), ("td th", " "), (INLINE, "")];
    kinds.into_iter().find(|(names, _)| is_in(names)).map(|(_, replacement)| (replacement.to_owned(), after))
}

fn html_entity(text: &str) -> Option<(String, &str)> {
    const SIGNS: &str = "amp& lt< gt> quot\" apos' nbsp\u{a0} ndash– mdash— hellip… lsquo‘ rsquo’ ldquo“ rdquo” laquo« \
        raquo» frac12½ plusmn± times× szligß oslashø OslashØ aeligæ";
    const ACCENTS: &str =
        "grave\u{300} acute\u{301} circ\u{302} tilde\u{303} uml\u{308} ring\u{30a} caron\u{30c} cedil\u{327}";
    let look_up = |table: &'static str, name: &str| {
        table.split(' ').find_map(|entry| entry.strip_prefix(name).filter(|sign| sign.chars().count() == 1))
    };
    let (name, after) = split_near(text.strip_prefix('&')?, ";", 12)?;
    let replacement = if let Some(number) = name.strip_prefix('#') {
        let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |digits| (digits, 16));
        char::from_u32(u32::from_str_radix(digits, radix).ok()?)?.to_string()
    } else if let Some(sign) = look_up(SIGNS, name) {
        sign.to_owned()
    } else {
        let (letter, accent) = name.split_at_checked(1)?;
        format!("{letter}{}", look_up(ACCENTS, accent)?)
    };
    Some((replacement, after))
}

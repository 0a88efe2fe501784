//! Markdown. It becomes the tree of a web page, so that the HTML in it is read, and hides things, as it does there.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::html::{self, SOFT_BREAK, TreeBuilder};
use super::writer::{Article, MAX_LINK_LENGTH};
use crate::text::{self, Unplayable, printable};

/// Any other word in angle brackets is text, as in "send <your name>".
const HTML_TAGS: &str = "a b big blockquote br button caption center code col colgroup dd del details div dl dt em \
    figcaption figure font form h1 h2 h3 h4 h5 h6 hr i iframe img input ins kbd li mark ol p pre s script section small \
    span strike strong style sub summary sup table tbody td template tfoot th thead tr u ul video";
const WIFI: &str = "WIFI:";
/// While the text is parsed, a masked sign is moved up by this, into Unicode's plane for private use.
const MASKS: u32 = 0xf_0000;

pub fn read(text: &str) -> Result<Article, Unplayable> {
    let text = text::lines(text).collect::<Vec<_>>().join("\n").replace('\u{a0}', " ");
    let (front_matter, text) = split_front_matter(&text).unwrap_or(("", &text));
    let text = mask_wifi_codes(text);
    let plain = without_generator_tags(&text);
    let mut tree = TreeBuilder::default();
    // A block of HTML arrives a line at a time, and a tag or a comment may span lines.
    let mut html_block = String::new();
    let mut is_in_header = false;
    let mut open_names = Vec::new();
    let mut events = Parser::new_ext(&plain, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).into_offset_iter();
    while let Some((event, range)) = events.next() {
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                tree.open("img", &[("src", &dest_url)])?;
                // A picture's description is not shown.
                events.find(|(event, end)| *event == Event::End(TagEnd::Image) && end.end == range.end);
            }
            Event::Start(Tag::HtmlBlock) => {}
            Event::End(TagEnd::HtmlBlock) => tree.feed(&escape_words(&std::mem::take(&mut html_block)))?,
            Event::Start(tag) => {
                is_in_header = tag == Tag::TableHead || (is_in_header && tag != Tag::TableRow);
                open_names.push(open(&mut tree, &tag, is_in_header)?);
            }
            Event::End(_) => tree.close(open_names.pop().unwrap_or_default()),
            Event::Text(text) | Event::Code(text) => tree.text(&unmask(&text, String::from)),
            Event::Html(html) => html_block += &html,
            Event::InlineHtml(html) => tree.feed(&escape_words(&html))?,
            Event::SoftBreak => {
                let next = plain[range.end..].split_whitespace().next().unwrap_or_default();
                tree.open(SOFT_BREAK, &[("next", next)])?;
            }
            Event::HardBreak => tree.open("br", &[])?,
            _ => {}
        }
    }
    let mut article = html::read_tree(&tree.finish(), None)?;
    article.title = front_matter.lines().find_map(title_in);
    if plain.len() < text.len() {
        article.leave_out("a site generator's tags");
    }
    Ok(article)
}

/// Opens the element that a tag stands for, and returns its name.
fn open(tree: &mut TreeBuilder, tag: &Tag, is_in_header: bool) -> Result<&'static str, Unplayable> {
    let (name, attribute) = match tag {
        Tag::Paragraph => ("p", None),
        Tag::Heading { .. } => ("h2", None),
        Tag::CodeBlock(_) => ("pre", None),
        Tag::List(None) => ("ul", None),
        Tag::List(Some(first)) => ("ol", Some(("start", first.to_string()))),
        Tag::Item => ("li", None),
        Tag::Table(_) => ("table", None),
        Tag::TableHead | Tag::TableRow => ("tr", None),
        Tag::TableCell => (if is_in_header { "th" } else { "td" }, None),
        Tag::Emphasis => ("em", None),
        Tag::Strong => ("strong", None),
        Tag::Strikethrough => ("del", None),
        Tag::Link { dest_url, .. } => ("a", Some(("href", dest_url.to_string()))),
        _ => ("blockquote", None),
    };
    tree.open(name, attribute.as_ref().map(|(key, value)| (*key, value.as_str())).as_slice())?;
    Ok(name)
}

/// Escapes each angle bracket that starts neither a comment nor a known tag.
fn escape_words(html: &str) -> String {
    let mut parts = html.split('<');
    let mut escaped = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part.trim_start_matches('/').split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let is_markup = part.starts_with("!--") || HTML_TAGS.split(' ').any(|tag| tag.eq_ignore_ascii_case(name));
        escaped += if is_markup { "<" } else { "&lt;" };
        escaped += part;
    }
    unmask(&escaped, |sign| if sign == '<' { "&lt;".to_owned() } else { sign.to_string() })
}

/// Keeps the signs in each `WIFI:T:WPA;S:NAME;P:SECRET;;` from being read as markup, since a password may hold any.
fn mask_wifi_codes(text: &str) -> String {
    let mut masked = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(WIFI) {
        let (fields, after) = after.split_at(wifi_fields_length(after).unwrap_or(0));
        let mask = |c: char| char::from_u32(MASKS + u32::from(c)).filter(|_| c.is_ascii_punctuation()).unwrap_or(c);
        masked.extend([before, WIFI]);
        masked.extend(fields.chars().map(mask));
        rest = after;
    }
    masked + rest
}

/// The fields start like `T:`, and end on the same line with two semicolons that no backslash escapes.
fn wifi_fields_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = matches!(bytes, [b'A'..=b'Z', b':', ..]).then_some(2)?;
    while at < MAX_LINK_LENGTH {
        at += match bytes[at..] {
            [b';', b';', ..] => return Some(at + 2),
            [] | [b'\n', ..] => return None,
            [b'\\', b'\\' | b';', ..] => 2,
            _ => 1,
        };
    }
    None
}

/// Brings back each masked sign, as `write` spells it.
fn unmask(text: &str, write: impl Fn(char) -> String) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match u32::from(c).checked_sub(MASKS).and_then(char::from_u32).filter(char::is_ascii_punctuation) {
            Some(sign) => plain += &write(sign),
            None => plain.push(c),
        }
    }
    plain
}

/// The settings of a site generator at the top of the file, and the text after them.
fn split_front_matter(text: &str) -> Option<(&str, &str)> {
    let (fence, rest) = text.trim_start().split_once('\n')?;
    let fence = Some(fence.trim_end()).filter(|fence| matches!(*fence, "---" | "+++"))?;
    let (settings, body) = rest.split_once(&format!("\n{fence}"))?;
    // A notice may also start with a rule, as in "---", "Note: we are closed", "---".
    let is_setting = |line: &str| {
        line.split_once([':', '=']).is_some_and(|(key, _)| {
            key.starts_with(|c: char| c.is_ascii_lowercase() || c == '_') && !key.trim_end().contains(' ')
        })
    };
    let first = settings.lines().find(|line| !line.trim().is_empty() && !line.starts_with('#'))?;
    (is_setting(first) || settings.lines().any(|line| title_in(line).is_some())).then_some((settings, body))
}

fn title_in(setting: &str) -> Option<String> {
    let (key, value) = setting.split_once([':', '='])?;
    let value = value.trim();
    let title = match value.chars().next()? {
        '"' => value[1..].rsplit_once('"')?.0.replace("\\\"", "\""),
        '\'' => value[1..].rsplit_once('\'')?.0.replace("''", "'"),
        '>' | '|' => return None,
        _ => value.split(" #").next()?.to_owned(),
    };
    (key.trim_end().eq_ignore_ascii_case("title") && !title.trim().is_empty()).then(|| printable(title.trim()))
}

/// Removes the tags of Hugo and Jekyll, which never reach a site's readers, and what Jekyll's comments enclose.
fn without_generator_tags(text: &str) -> String {
    let mut text = text.to_owned();
    for (start, end) in [("{% comment %}", "{% endcomment %}"), ("{{<", ">}}"), ("{{%", "%}}"), ("{%", "%}")] {
        let mut parts = text.split(start);
        let first = parts.next().unwrap_or_default().to_owned();
        text = parts.fold(first, |kept, part| match part.split_once(end) {
            Some((_, after)) => kept + after,
            None => kept + start + part,
        });
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_wifi_code_keeps_every_sign_of_its_password() {
        for password in [r"a\;b\\", "*a*b**c**", "<b>_x_`y`", r"~~x~~[a](b)\;\;", "{%x%}|"] {
            let code = format!("WIFI:T:WPA;S:Club;P:{password};;");
            for text in [code.clone(), format!("> **Guests** `{code}`"), format!("<p>{code}</p>")] {
                assert_eq!(super::read(&text).unwrap().blocks[0].links, [code.as_str()], "{text}");
            }
        }
    }
}

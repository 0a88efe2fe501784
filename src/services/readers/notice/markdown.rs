//! Markdown.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::show::content::notice::Writer;
use crate::show::content::notice::{Block, BlockKind};
use crate::text;

pub fn read(text: &str) -> Vec<Block> {
    let text = text::lines(text).collect::<Vec<_>>().join("\n").replace('\u{a0}', " ");
    let mut options = Options::ENABLE_TABLES;
    // A notice may also start with a rule, and then its text must not be taken for an editor's notes.
    let first_key = text.strip_prefix("---\n").and_then(|rest| rest.split_once(':'));
    if first_key.is_some_and(|(key, _)| key.chars().all(|c| c.is_ascii_lowercase())) {
        options |= Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    }
    let mut reader = Reader::default();
    for (event, range) in Parser::new_ext(&text, options).into_offset_iter() {
        reader.take(event, &text[range.end..]);
    }
    reader.writer.finish()
}

#[derive(Default)]
struct Reader {
    writer: Writer,
    /// The next number of each open list.
    lists: Vec<Option<u32>>,
    emphasis_depth: usize,
    hidden_depth: usize,
    is_in_comment: bool,
    is_first_cell: bool,
}

impl Reader {
    fn take(&mut self, event: Event, following: &str) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::TableHead) => self.emphasis_depth -= 1,
            Event::End(TagEnd::Image | TagEnd::MetadataBlock(_)) => self.hidden_depth -= 1,
            Event::End(TagEnd::List(_)) => _ = self.lists.pop(),
            Event::End(TagEnd::Heading(_) | TagEnd::Item) => self.writer.start(BlockKind::Paragraph),
            Event::Text(text) | Event::Code(text) => self.write(&text),
            Event::Html(html) | Event::InlineHtml(html) => self.write_html(&html),
            Event::SoftBreak => self.writer.end_line(following.trim_start().lines().next().unwrap_or_default()),
            Event::HardBreak => self.writer.start(BlockKind::Line),
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Heading { .. } => self.writer.start(BlockKind::Heading),
            Tag::Paragraph | Tag::CodeBlock(_) | Tag::HtmlBlock | Tag::Table(_) => self
                .writer
                .start_unless_empty(if self.lists.is_empty() { BlockKind::Paragraph } else { BlockKind::Line }),
            Tag::List(first) => self.lists.push(first.map(|number| number as u32)),
            Tag::Item => {
                let number = self.lists.pop().flatten();
                self.writer.start(BlockKind::item(number, self.lists.len()));
                self.lists.push(number.map(|number| number + 1));
            }
            Tag::TableHead | Tag::TableRow => {
                self.writer.start_unless_empty(BlockKind::Line);
                self.emphasis_depth += usize::from(tag == Tag::TableHead);
                self.is_first_cell = true;
            }
            Tag::TableCell if self.is_first_cell => self.is_first_cell = false,
            Tag::TableCell => self.writer.write(" · ", false),
            Tag::Emphasis | Tag::Strong => self.emphasis_depth += 1,
            Tag::Image { .. } | Tag::MetadataBlock(_) => self.hidden_depth += 1,
            Tag::Link { dest_url, .. } if dest_url.contains("://") || dest_url.starts_with("www.") => {
                self.writer.link(&dest_url)
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        for line in text.split_inclusive('\n').filter(|_| self.hidden_depth == 0) {
            self.writer.write(line, self.emphasis_depth > 0);
            if line.ends_with('\n') {
                self.writer.start(BlockKind::Line);
            }
        }
    }

    /// Comments are hidden and `<br>` is obeyed. The rest is text, as in "send <your name>".
    fn write_html(&mut self, mut html: &str) {
        while !html.is_empty() {
            let mark = if self.is_in_comment { "-->" } else { "<!--" };
            let (before, after) = html.split_once(mark).unwrap_or((html, ""));
            if !self.is_in_comment {
                self.write(&before.replace("<br>", "\n").replace("<br/>", "\n").replace("<br />", "\n"));
            }
            self.is_in_comment ^= before.len() < html.len();
            html = after;
        }
    }
}

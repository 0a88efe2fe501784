//! The parts of a zipped workbook, and the XML in them.

use std::io::{BufRead, BufReader};
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Archive, unreadable};
use crate::text::Unplayable;

/// Office ignores the letter case of a part's name, and some programs write it with backslashes.
pub fn open<'a>(archive: &'a mut Archive, path: &str) -> Result<impl BufRead + 'a, Unplayable> {
    let is_wanted = |name: &str| name.replace('\\', "/").trim_start_matches('/').eq_ignore_ascii_case(path);
    let index = archive.file_names().position(|name| name.is_ok_and(|name| is_wanted(&name)));
    let index = index.ok_or_else(|| unreadable(format!("it lacks {path}")))?;
    Ok(BufReader::new(archive.by_index(index).map_err(unreadable)?))
}

pub struct Xml<R> {
    reader: Reader<R>,
    buffer: Vec<u8>,
}

impl<R: BufRead> Xml<R> {
    pub fn new(part: R) -> Xml<R> {
        let mut reader = Reader::from_reader(part);
        reader.config_mut().expand_empty_elements = true;
        Xml { reader, buffer: Vec::new() }
    }

    /// An empty element gives a start and an end.
    pub fn event(&mut self) -> Result<Event<'_>, Unplayable> {
        self.buffer.clear();
        self.reader.read_event_into(&mut self.buffer).map_err(unreadable)
    }

    pub fn next_tag(&mut self) -> Result<Option<BytesStart<'static>>, Unplayable> {
        loop {
            match self.event()? {
                Event::Start(tag) => return Ok(Some(tag.into_owned())),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }
}

/// A `name` without a prefix is found under any prefix.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut all = tag.attributes();
    let found =
        all.with_checks(false).flatten().find(|one| one.key.0 == name || one.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub fn number<T: FromStr>(tag: &BytesStart, name: &str) -> Option<T> {
    attribute(tag, name)?.trim().parse().ok()
}

/// A link from one part to another.
pub struct Relationship {
    pub id: String,
    pub kind: String,
    pub path: String,
}

/// The links from the part at `path`, or from the package itself if `path` is empty.
pub fn relationships(archive: &mut Archive, path: &str) -> Result<Vec<Relationship>, Unplayable> {
    let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    let list = format!("{folder}_rels/{name}.rels");
    let mut xml = Xml::new(open(archive, &list)?);
    let mut found = Vec::new();
    while let Some(tag) = xml.next_tag()? {
        if let [Some(id), Some(kind), Some(target)] = ["Id", "Type", "Target"].map(|name| attribute(&tag, name)) {
            let path = target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned);
            found.push(Relationship { id, kind, path });
        }
    }
    Ok(found)
}

/// The path of the part that a link with this id leads to.
pub fn target<'a>(links: &'a [Relationship], id: Option<&String>) -> Result<&'a str, Unplayable> {
    let link = links.iter().find(|link| Some(&link.id) == id);
    link.map(|link| link.path.as_str()).ok_or_else(|| unreadable("a sheet is missing"))
}

/// Whether a sheet has a picture, a chart or a shape on it. LibreOffice may link an empty drawing to one that has none.
pub fn has_drawings(archive: &mut Archive, sheet: &str) -> bool {
    let links = relationships(archive, sheet).unwrap_or_default();
    let Some(link) = links.iter().find(|link| link.kind.ends_with("/drawing")) else { return false };
    let path = match link.path.split_once("/../") {
        Some((folder, rest)) => format!("{}/{rest}", folder.rsplit_once('/').map_or("", |(parent, _)| parent)),
        None => link.path.clone(),
    };
    open(archive, &path).map(Xml::new).is_ok_and(|mut xml| (0..2).all(|_| matches!(xml.next_tag(), Ok(Some(_)))))
}

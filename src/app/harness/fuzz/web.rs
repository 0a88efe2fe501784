//! What phones and the organiser send, fed to the show and to a folder with no server between.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;
use std::time::Duration;

use hyper::header::{HOST, HeaderMap, HeaderValue, ORIGIN};

use super::parts;
use super::show::check_log;
use crate::app::harness::rig::{Rig, setup_of};
use crate::services::store::uploads::UploadFolder;
use crate::services::web::guard::check_site;
use crate::services::web::items::{Edit, Items};
use crate::services::web::list_file::ListFile;
use crate::services::web::visitor::FromPhone;
use crate::show::items::{MAX_MEMBERS, Member};
use crate::show::phones::{PhoneEvent, PhoneId};
use crate::show::playlist::{List, Target};
use crate::show::{Event, Options};
use crate::text::{decode_text, lines};

thread_local! {
    static RIG: RefCell<Rig> = RefCell::new(Rig::new(&[], 48, 32));
}

/// Each line is a byte for the phone, a byte for the time that passes first, and its message. No phone has two seats.
pub fn phones(bytes: &[u8]) {
    const MAX_MESSAGES: usize = 60;
    RIG.with_borrow_mut(|rig| {
        let show = if bytes.len().is_multiple_of(2) { "builtin:rest" } else { "builtin:puzzles" };
        let setup = setup_of(&[Path::new(show)], Options::default());
        rig.work_limit = 0;
        rig.session.restart(setup.options, setup.library);
        rig.open_to_phones();
        for line in bytes.split(|&byte| byte == b'\n').take(MAX_MESSAGES) {
            let [phone, pause, json @ ..] = line else { continue };
            rig.advance(Duration::from_millis(400) * u32::from(pause % 16).pow(2));
            let event = match serde_json::from_slice(json) {
                Ok(FromPhone::Hello { .. }) => PhoneEvent::Connect,
                Ok(FromPhone::Event(event)) => event,
                Ok(FromPhone::Ping(_)) => continue,
                Err(_) => PhoneEvent::Disconnect,
            };
            rig.send(Event::Phone(PhoneId(u64::from(phone % 32)), event));
            let members = rig.visitors_movie().map_or(&[][..], |movie| &movie.teams.members);
            let phones: HashSet<_> = members.iter().map(Member::phone).collect();
            let numbers: HashSet<_> = members.iter().map(|member| member.number).collect();
            assert!(members.len() <= MAX_MEMBERS && [phones.len(), numbers.len()] == [members.len(); 2]);
        }
        check_log(rig);
    });
}

/// The `Host` and the `Origin` of a request, a line each.
pub fn site(bytes: &[u8]) {
    let values = bytes.split(|&byte| byte == b'\n').map_while(|line| HeaderValue::from_bytes(line).ok());
    let headers: HeaderMap = [HOST, ORIGIN].into_iter().zip(values).collect();
    if let (Ok(()), Some(origin)) = (check_site(&headers), headers.get(ORIGIN)) {
        assert!(origin.as_bytes().eq_ignore_ascii_case(&[b"http://", headers[HOST].as_bytes()].concat()));
    }
}

/// Opening and saving a list changes nothing that it says, and a move changes only the order.
pub fn list_editor(bytes: &[u8]) {
    let text = decode_text(bytes);
    let Ok(mut list) = ListFile::read(&text) else { return };
    let meaning = |text: &str| {
        let list = List::parse("a.toml", text).ok()?;
        let items: Vec<_> =
            list.items.into_iter().flatten().map(|item| (item.target, item.others, item.settings)).collect();
        Some((list.shared, list.screen, items))
    };
    assert_eq!(meaning(&list.text()), meaning(&text));

    let count = list.items.len();
    list.reorder(&(0..count).rev().collect::<Vec<_>>());
    let saved = ListFile::read(&list.text()).expect("what was saved can be opened again");
    assert_eq!(saved.items.len(), count);
}

/// A path that leads out of the folder would have this machine's files surveyed.
pub fn stays_inside(list: &List) -> bool {
    let leads_out =
        |path: &str| path.contains(['/', '\\', '%']) || path.contains("..") || path.contains(char::is_control);
    !list.items().iter().any(|item| matches!(&item.target, Target::Path(path) if leads_out(path)))
}

/// A playlist, and then a request on each line: a change as JSON, in which ROW0 is the first row's id, or else an address.
/// A change that is refused leaves the files as they were, and so does one that is undone, as those that end in a space are.
pub fn organiser(bytes: &[u8]) {
    const MAX_REQUESTS: usize = 4;
    let mut parts = parts(bytes);
    let outer = tempfile::tempdir().expect("there is a temporary folder");
    let list_path = outer.path().join("chessreel.toml");
    fs::write(&list_path, parts.next().unwrap_or_default()).expect("the folder is writable");
    for name in ["a.txt", "b.pgn"] {
        fs::write(outer.path().join(name), "").expect("the folder is writable");
    }
    let folder = UploadFolder::among(&[outer.path().into()]).expect("the folder is writable");
    let files = || -> BTreeMap<String, _> {
        folder.names().into_iter().map(|name| (name.clone(), fs::read(outer.path().join(name)).ok())).collect()
    };
    let is_playable = || fs::read(&list_path).is_ok_and(|list| List::parse("a.toml", &decode_text(&list)).is_ok());
    let list = fs::read(&list_path).ok().and_then(|list| List::parse("a.toml", &decode_text(&list)).ok());
    if !list.as_ref().is_some_and(stays_inside) {
        return;
    }
    for request in lines(&String::from_utf8_lossy(parts.next().unwrap_or_default())).take(MAX_REQUESTS) {
        let rows = Items::surveyed(&folder).into_json()["rows"].take();
        let with_ids = (0..3).fold(request.to_owned(), |request, row| {
            request.replace(&format!("ROW{row}"), rows[row]["id"].as_str().unwrap_or_default())
        });
        let edit = serde_json::from_str(&with_ids).unwrap_or_else(|_| Edit::AddAddress(request.to_owned()));
        let before = files();
        match Items::surveyed(&folder).apply(edit) {
            Ok(outcome) if request.ends_with(' ') && !request.contains("true") => {
                outcome.undo.apply(&folder).expect("the latest change can be undone");
                assert_eq!(files(), before);
            }
            Ok(_) => {}
            Err(_) => assert_eq!(files(), before),
        }
        if let Ok(path) = folder.resolve(request) {
            assert!(path.starts_with(outer.path()) && !path.iter().any(|part| part == ".."));
        }
        // A row can name the list itself, which then goes to the bin.
        assert!(!list_path.exists() || is_playable(), "the show cannot read {:?}", fs::read_to_string(&list_path));
    }
}

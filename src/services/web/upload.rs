//! Receiving a file: whole or not at all, and only if something in it can be shown.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use futures_util::StreamExt;
use serde_json::json;
use tempfile::TempDir;
use tokio::runtime::Handle;
use tokio::time::timeout;

use super::commands::{self, CheckVerdict};
use super::editor::FolderEditor;
use super::items::list_name_in;
use super::request::{JsonBody, Name, Switches};
use super::response::{HttpRefusal, HttpResult, conflict, done, refusal, unprocessable, with_json};
use crate::services::catalog::folder::PACK_FOLDER;
use crate::services::catalog::is_folder_list;
use crate::services::packs::Inventory;
use crate::services::store::uploads::UploadFolder;
use crate::view::pack::Role;

const MAX_UPLOAD_MIB: u64 = 256;
const MIN_FREE_MIB: u64 = 100;
const MAX_SILENCE: Duration = Duration::from_secs(20);

/// `length` has come or been announced, and `to_write` more must go to the disk.
fn check_room(length: u64, to_write: u64, free: u64) -> HttpResult<()> {
    let why = if length > MAX_UPLOAD_MIB << 20 {
        format!("it is over the limit of {MAX_UPLOAD_MIB} MiB for an upload")
    } else if free < to_write + (MIN_FREE_MIB << 20) {
        format!("the disk is at its limit, which keeps {MIN_FREE_MIB} MiB free; delete something and empty the bin")
    } else {
        return Ok(());
    };
    Err(refusal(StatusCode::PAYLOAD_TOO_LARGE, why))
}

/// What is to happen if a file has the name already.
#[derive(Clone, Copy, PartialEq)]
enum OnClash {
    Refuse,
    Replace,
    KeepBoth,
}

/// Returns the name that the file is to have, and whether it replaces another.
fn choose_name(folder: &UploadFolder, asked: &str, on_clash: OnClash) -> HttpResult<(String, bool)> {
    let path = folder.resolve(asked)?;
    let (folders, file_name) = asked.split_at(asked.rfind('/').map_or(0, |at| at + 1));
    // A folder has one list, however that is spelt.
    let is_list = is_folder_list(file_name.as_ref());
    let list_name = path.parent().filter(|_| is_list).and_then(list_name_in);
    let name = format!("{folders}{}", list_name.as_deref().unwrap_or(file_name));
    let path = folder.resolve(&name)?;
    if path.is_dir() || path.ancestors().skip(1).any(|folder| folder.is_file()) {
        return Err(conflict("a file and a folder cannot have the same name"));
    }
    match on_clash {
        _ if !path.exists() => Ok((name, false)),
        OnClash::Replace => Ok((name, true)),
        OnClash::KeepBoth if !is_list => Ok((folder.free_name(&name)?, false)),
        _ => {
            let clash = conflict("there is a file of that name; ?replace=true replaces it");
            Err(clash.with_id(if is_list { "web-list-exists" } else { "web-exists" }))
        }
    }
}

fn on_clash(switches: &Switches) -> OnClash {
    if switches.is_on("replace") {
        OnClash::Replace
    } else if switches.is_on("keep_both") {
        OnClash::KeepBoth
    } else {
        OnClash::Refuse
    }
}

/// Refuses a name as an upload would, so that the page can ask what to do before it sends anything.
pub async fn try_name(State(editor): State<Arc<FolderEditor>>, JsonBody(name): JsonBody<String>) -> HttpResult {
    editor.hub.storage.look(move |folder| choose_name(&folder, &name, OnClash::Refuse)).await?;
    done()
}

pub async fn put(
    State(editor): State<Arc<FolderEditor>>,
    Name(name): Name,
    Query(switches): Query<Switches>,
    headers: HeaderMap,
    body: Body,
) -> HttpResult {
    let on_clash = on_clash(&switches);
    let announced = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    let storage = &editor.hub.storage;
    let own_name = name.clone();
    let staging = storage.upload(move |folder| {
        choose_name(&folder, &own_name, on_clash)?;
        let is_pack_file = is_pack_file(&folder, &own_name)?;
        let upload = receive(&folder, body, announced.unwrap_or(0))?;
        let weight = commands::weight_of(&own_name, upload.metadata()?.len());
        let (hidden_folder, path) = folder.stage(upload, file_name(&own_name).as_ref())?;
        Ok((Staged { hidden_folder: Some(hidden_folder), path }, weight, is_pack_file))
    });
    let (staged, weight, is_pack_file) = staging.await?;
    let path = staged.path.clone();
    let (problems, is_pack) = if is_pack_file {
        (Vec::new(), false)
    } else {
        let verdict = storage.command(weight, move || check(path)).await?;
        (verdict.problems, verdict.is_pack)
    };

    let has_replaced = Arc::new(AtomicBool::new(false));
    let replaces = Arc::clone(&has_replaced);
    let storing = editor.change(move |items| {
        let (name, is_taken) = choose_name(items.folder(), &name, on_clash)?;
        replaces.store(is_taken, Ordering::Relaxed);
        let outcome = items.store(&staged.path, &name, is_pack || is_pack_file);
        drop(staged);
        outcome
    });
    let mut answer = storing.await?;
    answer["problems"] = json!(problems);
    answer["is_pack"] = json!(is_pack);
    Ok(with_json(if has_replaced.load(Ordering::Relaxed) { StatusCode::OK } else { StatusCode::CREATED }, &answer))
}

/// A whole upload that waits in a hidden folder for its check.
struct Staged {
    hidden_folder: Option<TempDir>,
    path: PathBuf,
}

impl Drop for Staged {
    /// Removing the folder may wait for the disk, which the thread that serves the phones must not do.
    fn drop(&mut self) {
        let hidden_folder = self.hidden_folder.take();
        tokio::task::spawn_blocking(|| drop(hidden_folder));
    }
}

fn file_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// Staging copies the file, so it needs its room twice for a moment.
fn receive(folder: &UploadFolder, body: Body, announced: u64) -> HttpResult<File> {
    check_room(announced, announced.saturating_mul(2), folder.free_bytes()?)?;
    let mut file = folder.start_upload()?;
    let mut pieces = body.into_data_stream();
    let mut length = 0;
    loop {
        let piece = Handle::current().block_on(timeout(MAX_SILENCE, pieces.next()));
        let piece = piece.map_err(|_| refusal(StatusCode::REQUEST_TIMEOUT, "the upload has stalled"))?;
        let Some(piece) = piece else { return Ok(file) };
        let piece = piece.map_err(|_| refusal(StatusCode::BAD_REQUEST, "the upload was cut off"))?;
        length += piece.len() as u64;
        check_room(length, length + piece.len() as u64, folder.free_bytes()?)?;
        file.write_all(&piece)?;
    }
}

/// Whether it has a role in a pack's folder, and so is not checked as something to show.
fn is_pack_file(folder: &UploadFolder, name: &str) -> HttpResult<bool> {
    let Ok(role) = Role::of(file_name(name), |_| true) else { return Ok(false) };
    let holder = name.rsplit_once('/').map(|(holder, _)| holder);
    if holder.is_none() && role == Role::Settings {
        let why = "it would turn the show's own folder into a pack; send the whole pack as a zip";
        return Err(unprocessable(why));
    }
    let Some(holder) = holder else { return Ok(false) };
    Ok(role == Role::Settings
        || file_name(holder).eq_ignore_ascii_case(PACK_FOLDER)
        || Inventory::has_settings(&folder.resolve(holder)?))
}

/// Refuses the file if nothing in it can be shown.
fn check(staged: PathBuf) -> HttpResult<CheckVerdict> {
    let verdict = commands::check(staged)?;
    if !verdict.can_be_shown {
        let first = verdict.problems.first().and_then(|problem| problem["message"].as_str()).unwrap_or_default();
        let why = format!("nothing in it can be shown: {first}");
        return Err(HttpRefusal { problems: verdict.problems, ..unprocessable(why) });
    }
    Ok(verdict)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upload_keeps_to_its_limit_and_spares_the_end_of_the_disk() {
        let fits = |length: u64, free: u64| check_room(length << 20, length << 20, free << 20).is_ok();
        assert_eq!([fits(256, 999), fits(257, 999), fits(1, 101), fits(2, 101)], [true, false, true, false]);
    }
}

//! Receiving a file: whole or not at all, and only if something in it can be shown.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::runtime::Handle;
use tokio::time::timeout;

use super::commands::{self, Verdict};
use super::hub::Hub;
use super::items::Items;
use super::request::Name;
use super::response::{HttpResult, Refusal, refusal, with_json};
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

/// Returns whether a file has the name already.
fn check_name(folder: &UploadFolder, name: &str, may_replace: bool) -> HttpResult<bool> {
    let path = folder.resolve(name)?;
    if path.is_dir() || path.ancestors().skip(1).any(|folder| folder.is_file()) {
        Err(refusal(StatusCode::CONFLICT, "a file and a folder cannot have the same name"))
    } else if path.exists() && !may_replace {
        Err(refusal(StatusCode::CONFLICT, "there is a file of that name; ?replace=true replaces it"))
    } else {
        Ok(path.exists())
    }
}

pub async fn put(
    State(hub): State<Arc<Hub>>,
    Name(name): Name,
    Query(query): Query<HashMap<String, String>>,
    headers: HeaderMap,
    body: Body,
) -> HttpResult {
    let may_replace = query.get("replace").is_some_and(|value| value == "true");
    let announced = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    let own_name = name.clone();
    // Even closing the file may wait for the disk, so all of this is on one thread that may wait.
    let storing = hub.storage.upload(move |folder, changes| {
        check_name(&folder, &own_name, may_replace)?;
        let upload = receive(&folder, body, announced.unwrap_or(0))?;
        let _turn = Handle::current().block_on(changes.acquire());
        store(folder, upload, &own_name, may_replace)
    });
    let (status, problems) = storing.await?;
    Ok(with_json(status, &json!({ "name": name, "problems": problems })))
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

/// Returns the status for the answer, and the file's problems.
fn store(folder: UploadFolder, upload: File, name: &str, may_replace: bool) -> HttpResult<(StatusCode, Vec<Value>)> {
    let file_name = name.rsplit('/').next().unwrap_or(name);
    let is_for_pack = name.to_lowercase().rsplit('/').nth(1) == Some("pack") && Role::of(file_name, |_| true).is_ok();
    let (hidden_folder, staged) = folder.stage(upload, file_name.as_ref())?;
    let Verdict { can_be_shown, problems } = if is_for_pack {
        Verdict { can_be_shown: true, problems: Vec::new() }
    } else {
        commands::check(staged.clone())?
    };
    if !can_be_shown {
        let first = problems.first().and_then(|problem| problem["message"].as_str()).unwrap_or_default();
        let why = format!("nothing in it can be shown: {first}");
        return Err(Refusal { problems, ..refusal(StatusCode::UNPROCESSABLE_ENTITY, why) });
    }
    let status = if check_name(&folder, name, may_replace)? { StatusCode::OK } else { StatusCode::CREATED };
    folder.put(&staged, name)?;
    drop(hidden_folder);
    Items::include(folder, name)?;
    Ok((status, problems))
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

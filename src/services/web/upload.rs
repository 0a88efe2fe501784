//! Receiving a file: whole or not at all, and only if something in it can be shown.

use std::io::Write;
use std::time::Duration;

use http_body_util::BodyExt;
use hyper::StatusCode;
use hyper::body::{Body, Incoming};
use serde_json::json;

use super::commands::{self, Verdict};
use super::hub::Hub;
use super::items::Items;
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

pub async fn put(hub: &Hub, name: &str, may_replace: bool, body: &mut Incoming) -> HttpResult {
    let folder = hub.upload_folder()?;
    check_name(&folder, name, may_replace)?;
    let upload = receive(&folder, body).await?;

    let _lock = hub.folder_lock.lock().await;
    let file_name = name.rsplit('/').next().unwrap_or(name).to_owned();
    let is_for_pack = name.to_lowercase().rsplit('/').nth(1) == Some("pack") && Role::of(&file_name, |_| true).is_ok();
    let staging = tokio::task::spawn_blocking({
        let folder = folder.clone();
        move || folder.stage(upload, file_name.as_ref())
    });
    let (hidden_folder, staged) = staging.await??;
    let Verdict { can_be_shown, problems } = if is_for_pack {
        Verdict { can_be_shown: true, problems: Vec::new() }
    } else {
        commands::check(staged.clone()).await?
    };
    if !can_be_shown {
        let first = problems.first().and_then(|problem| problem["message"].as_str()).unwrap_or_default();
        let why = format!("nothing in it can be shown: {first}");
        return Err(Refusal { problems, ..refusal(StatusCode::UNPROCESSABLE_ENTITY, why) });
    }
    let status = if check_name(&folder, name, may_replace)? { StatusCode::OK } else { StatusCode::CREATED };
    let own_name = name.to_owned();
    let storing = tokio::task::spawn_blocking(move || {
        folder.put(&staged, &own_name)?;
        drop(hidden_folder);
        Items::include(folder, &own_name)
    });
    storing.await??;
    Ok(with_json(status, &json!({ "name": name, "problems": problems })))
}

/// Staging copies the file, so it needs its room twice for a moment.
async fn receive(folder: &UploadFolder, body: &mut Incoming) -> HttpResult<std::fs::File> {
    const BYTES_A_WRITE: usize = 256 << 10;
    let announced = body.size_hint().lower();
    check_room(announced, announced.saturating_mul(2), folder.free_bytes()?)?;
    let mut file = folder.start_upload()?;
    let mut length = 0;
    let mut unwritten = Vec::new();
    loop {
        let frame = tokio::time::timeout(MAX_SILENCE, body.frame()).await;
        let frame = frame.map_err(|_| refusal(StatusCode::REQUEST_TIMEOUT, "the upload has stalled"))?.transpose();
        let frame = frame.map_err(|_| refusal(StatusCode::BAD_REQUEST, "the upload was cut off"))?;
        let is_last = frame.is_none();
        if let Some(data) = frame.and_then(|frame| frame.into_data().ok()) {
            length += data.len() as u64;
            unwritten.extend_from_slice(&data);
        }
        if is_last || unwritten.len() >= BYTES_A_WRITE {
            check_room(length, length + unwritten.len() as u64, folder.free_bytes()?)?;
            let bytes = std::mem::take(&mut unwritten);
            // A memory card can stall for a second, which the phones that are playing must not feel.
            let writing = tokio::task::spawn_blocking(move || file.write_all(&bytes).map(|()| file));
            file = writing.await??;
        }
        if is_last {
            return Ok(file);
        }
    }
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

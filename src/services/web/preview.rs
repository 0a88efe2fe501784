//! Pictures of how a file or a draft would look on the screen. `render` draws each in a process of its own.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use serde::Deserialize;

use super::commands;
use super::editor::FolderEditor;
use super::fields::ListPart;
use super::message::{ShowAnswer, ShowQuestion};
use super::request::JsonBody;
use super::response::{HttpRefusal, HttpResult, unprocessable, with_body};
use super::shared::Shared;
use super::storage::CommandWeight;
use super::toml_text::with_value;
use crate::services::store::uploads::UploadFolder;
use crate::show::content::{Source, Stamp, builtin};
use crate::show::plan::report::Fields;
use crate::show::playlist::FileKind;
use crate::text::hash;

/// This many small pictures are kept, of at most 44 KiB each.
const MAX_THUMBNAILS: usize = 200;
const THUMBNAIL_SIZE: (u32, u32) = (160, 90);

/// It shows a file of the upload folder, a built-in item, or else the notice or countdown in its fields.
#[derive(Deserialize, Hash)]
pub struct Preview {
    file: Option<String>,
    builtin: Option<String>,
    /// A shipped pack, or one in the upload folder, stands in for the screen's own.
    pack: Option<String>,
    /// These are keys of the list's head.
    #[serde(default)]
    settings: Fields,
    #[serde(default)]
    is_small: bool,
    /// These are keys of the item.
    #[serde(flatten)]
    fields: Fields,
}

/// The latest small pictures, each by the hash of all that went into it.
#[derive(Default)]
pub struct Thumbnails(Shared<VecDeque<(u64, Bytes)>>);

/// What `render` is told of the screen.
struct PreviewSettings {
    language: String,
    pack: Option<PathBuf>,
    local_time: Option<String>,
}

fn no_preview() -> HttpRefusal {
    unprocessable("there is no preview of that")
}

pub async fn post(
    State(editor): State<Arc<FolderEditor>>,
    Extension(thumbnails): Extension<Arc<Thumbnails>>,
    JsonBody(preview): JsonBody<Preview>,
) -> HttpResult {
    let hub = &editor.hub;
    let find = async |name: Option<String>| {
        let Some(name) = name else { return Ok(None) };
        let find = move |folder: UploadFolder| {
            let path = folder.resolve(&name)?;
            Ok(Some((Stamp::of(&path), path)))
        };
        hub.storage.look(find).await
    };
    let file = find(preview.file.clone()).await?;
    let own_pack = find(preview.pack.clone().filter(|pack| !pack.starts_with(builtin::PREFIX))).await?;
    let pack = own_pack.clone().map(|(_, path)| Path::new(".").join(path)).or(preview.pack.clone().map(PathBuf::from));
    let pack = pack.or_else(|| hub.pack.lock().clone());
    let local_time = if let ShowAnswer::LocalTime(time) = hub.ask(ShowQuestion::LocalTime).await?.message {
        Some(time)
    } else {
        None
    };
    let screen = PreviewSettings { language: hub.style.lock().language.clone(), pack, local_time };
    let key = preview.is_small.then(|| hash((&preview, &file, &own_pack, &screen.language, &screen.pack)));
    if let Some((_, png)) = thumbnails.0.lock().iter().find(|(own, _)| Some(*own) == key) {
        return Ok(with_body("image/png", png.clone()));
    }
    let weight = own_pack.as_ref().or(file.as_ref()).map_or(CommandWeight::Light, |(stamp, path)| {
        commands::weight_of(&path.to_string_lossy(), stamp.unwrap_or_default().length)
    });
    let png = Bytes::from(hub.storage.command(weight, move || preview.draw(file.map(|(_, path)| path), screen)).await?);
    if let Some(key) = key {
        let mut kept = thumbnails.0.lock();
        kept.push_front((key, png.clone()));
        kept.truncate(MAX_THUMBNAILS);
    }
    Ok(with_body("image/png", png))
}

impl Preview {
    /// A list of one item, without the keys that could keep it off the screen just now.
    fn list(&self) -> HttpResult<String> {
        let shown = |fields: &Fields, keys: &[&str]| -> Fields {
            fields.clone().into_iter().filter(|(key, _)| keys.contains(&key.as_str())).collect()
        };
        let head = ListPart::Head.write("", &shown(&self.settings, &["title", "ticker"]))?;
        let item = ListPart::Item.write("[[item]]\n", &shown(&self.fields, &["title", "text", "countdown"]))?;
        let path = self.builtin.as_ref().map(|name| format!("{}{name}", builtin::PREFIX));
        if self.builtin.as_ref().is_some_and(|name| builtin::find(name).is_none()) {
            return Err(no_preview());
        }
        Ok(head + &with_value(&item, "path", path.map(Into::into)))
    }

    /// Returns a PNG.
    fn draw(self, file: Option<PathBuf>, screen: PreviewSettings) -> HttpResult<Vec<u8>> {
        let scratch = tempfile::tempdir()?;
        let subject = match file {
            Some(file) => match FileKind::of(&Source::File(file.clone())) {
                Ok(FileKind::Playlist | FileKind::Folder) | Err(_) => return Err(no_preview()),
                Ok(_) => Path::new(".").join(file),
            },
            None => {
                let list = scratch.path().join("preview.toml");
                fs::write(&list, self.list()?)?;
                list
            }
        };
        let picture = scratch.path().join("preview.png");
        let size = if self.is_small { "640x360" } else { "960x540" };
        let flags = ["render", "--size", size, "--language", &screen.language, "--at", "0", "-o"];
        let mut arguments: Vec<OsString> = flags.map(OsString::from).into();
        arguments.extend([picture.clone().into(), subject.into()]);
        arguments.extend(screen.pack.into_iter().flat_map(|pack| ["--pack".into(), pack.into()]));
        arguments.extend(screen.local_time.into_iter().flat_map(|time| ["--now".into(), time.into()]));
        commands::run(&arguments, |output| io::copy(output, &mut io::sink()))??;
        let png = fs::read(picture).map_err(|_| no_preview())?;
        if self.is_small { shrink(&png).map_err(|_| no_preview()) } else { Ok(png) }
    }
}

fn shrink(png: &[u8]) -> image::ImageResult<Vec<u8>> {
    let mut small = Cursor::new(Vec::new());
    let picture = image::load_from_memory_with_format(png, image::ImageFormat::Png)?;
    picture.thumbnail(THUMBNAIL_SIZE.0, THUMBNAIL_SIZE.1).to_rgb8().write_to(&mut small, image::ImageFormat::Png)?;
    Ok(small.into_inner())
}

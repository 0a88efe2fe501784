//! The upload folder's own list, as it lies on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use crate::services::catalog::{FOLDER_LIST, is_folder_list};
use crate::services::store::uploads::UploadFolder;
use crate::services::web::list_file::ListFile;
use crate::show::content::Source;
use crate::show::playlist::MAX_TOML_MIB;
use crate::text::{Unplayable, hash};

pub struct StoredList {
    pub name: String,
    pub path: PathBuf,
    /// There is no text if there is no file.
    text: Result<Option<String>, Unplayable>,
}

/// The name of the list that the show reads in a folder, if it has one.
pub fn list_name_in(folder: &Path) -> Option<String> {
    let names = fs::read_dir(folder).ok()?.flatten().filter_map(|child| child.file_name().into_string().ok());
    names.filter(|name| is_folder_list(name.as_ref())).min()
}

impl StoredList {
    pub fn of(folder: &UploadFolder) -> StoredList {
        let found = list_name_in(folder.path());
        let read = |name: &String| Source::File(folder.resolve(name)?).read_text(MAX_TOML_MIB as u64, "playlist");
        let text = found.as_ref().map(read).transpose();
        let name = found.unwrap_or_else(|| FOLDER_LIST.to_owned());
        StoredList { path: folder.path().join(&name), name, text }
    }

    /// A plan that was made from this text has the same version.
    pub fn version(&self) -> Option<u64> {
        self.text.as_ref().ok()?.as_deref().map(hash)
    }

    pub fn open(&self) -> Result<ListFile, Unplayable> {
        self.text.clone()?.map_or(Ok(ListFile::default()), |text| ListFile::read(&text))
    }

    /// These are the bytes themselves, in whatever encoding, for putting them back.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        self.version().and_then(|_| fs::read(&self.path).ok())
    }

    /// A list with nothing in it is removed, since the show takes an emptied list for a damaged one.
    pub fn write(&self, folder: &UploadFolder, bytes: Option<&[u8]>) -> std::io::Result<()> {
        match bytes.filter(|bytes| !bytes.trim_ascii().is_empty()) {
            Some(bytes) => folder.replace(&self.name, bytes),
            None if self.path.exists() => folder.remove(&self.name),
            None => Ok(()),
        }
    }
}

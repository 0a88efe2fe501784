//! The pictures and style sheets that a document names. None is opened unless it lies inside the show.

use std::path::{Path, PathBuf};

use data_url::DataUrl;
use percent_encoding::percent_decode_str;

use crate::services::disk;
use crate::show::content::Source;
use crate::show::plan::is_private_name;
use crate::text::Unplayable;

/// The default opens no file.
#[derive(Default)]
pub struct LinkedFiles {
    /// The document's folder, where relative addresses start.
    folder: Option<PathBuf>,
    /// The show's folder, with its links resolved.
    root: Option<PathBuf>,
}

impl LinkedFiles {
    /// A document that was given by itself, with no `root`, stands for its folder.
    pub fn new(document: &Source, root: Option<&Path>) -> LinkedFiles {
        let resolved = |path: &Path| disk::canonicalize(&Path::new(".").join(path)).ok();
        let folder = document.path().and_then(Path::parent).or(root).and_then(resolved);
        LinkedFiles { root: root.map_or(folder.clone(), resolved), folder }
    }

    pub fn read(&self, address: &str, limit_mib: u64, what: &str) -> Result<Vec<u8>, Unplayable> {
        if let Ok(data) = DataUrl::process(address) {
            return data.decode_to_vec().map(|(bytes, _)| bytes).map_err(|_| Unplayable::new("it is damaged"));
        }
        if address.contains("://") || address.starts_with("//") {
            return Err(Unplayable::new("it is on the web, and is never fetched"));
        }
        let no_folder = || Unplayable::new("this text has no folder to find it in; put the text in a .md file");
        let (folder, root) = self.folder.as_ref().zip(self.root.as_ref()).ok_or_else(no_folder)?;
        let name = percent_decode_str(address.split(['?', '#']).next().unwrap_or_default()).decode_utf8_lossy();
        let name = name.trim().replace('\\', "/");
        // As on a web site, a leading slash means the top folder.
        let path = name.strip_prefix('/').map_or_else(|| folder.join(&name), |below| root.join(below));
        let path = disk::canonicalize(&path)?;
        let inside = path.strip_prefix(root).map_err(|_| Unplayable::new("it lies outside the show's folder"))?;
        if inside.iter().chain(Path::new(&name)).any(is_private_name) {
            return Err(Unplayable::new("its name or its folder's makes it private"));
        }
        Source::File(path).read_all(limit_mib, what)
    }
}

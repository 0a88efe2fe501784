//! Listing a folder for a person to choose from.

use std::path::{Path, PathBuf};

use super::folder::Listing;
use crate::show::messages::library::{Child, FolderListing};

const MAX_LISTED: usize = 20_000;

pub struct Browser {
    folder: PathBuf,
    listing: Result<Listing, String>,
    children: Vec<Child>,
}

impl Browser {
    pub fn open(folder: &Path) -> Browser {
        let folder = std::path::absolute(Path::new(".").join(folder)).unwrap_or_else(|_| "/".into());
        let listing = Listing::open(&folder, MAX_LISTED).map_err(|error| error.to_string());
        Browser { folder, listing, children: Vec::new() }
    }

    /// Returns false once it is done.
    pub fn step(&mut self) -> bool {
        let Ok(listing) = &mut self.listing else { return false };
        if listing.read(|_| true) {
            return true;
        }
        let Some(child) = listing.pop() else { return false };
        self.children.push(child);
        true
    }

    pub fn finish(mut self, saved_movies: Option<&Path>) -> FolderListing {
        self.children.sort_by_key(|child| !child.is_folder);
        FolderListing {
            folder: self.folder,
            children: self.listing.map(|_| self.children),
            saved_movies: saved_movies.filter(|saved| saved.is_dir()).map(Path::to_owned),
        }
    }
}

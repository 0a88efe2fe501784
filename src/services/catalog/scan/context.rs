//! What a folder or playlist hands down to all that it holds.

use std::path::Path;
use std::sync::Arc;

use super::lists::pack_named;
use crate::show::content::Source;
use crate::show::playlist::schedule::Schedule;
use crate::show::playlist::{ItemSettings, List};
use crate::text::{Unplayable, hash};

const MAX_DEPTH: usize = 16;
/// A stick is a folder inside the folder that sticks are mounted in.
const MAX_DEPTH_OF_SCREEN_SETTINGS: usize = 2;

#[derive(Clone)]
pub struct Context {
    pub settings: Arc<ItemSettings>,
    /// The folders and playlists that led here, by their real names.
    trail: Arc<[String]>,
    /// Under an item with `others`: its list, and that list's folder.
    pub except: Option<(Arc<List>, Arc<Path>)>,
}

impl Context {
    pub fn root(settings: Arc<ItemSettings>) -> Context {
        Context { settings, trail: Arc::default(), except: None }
    }

    /// Whether a list that is found here has a say in the settings of the whole screen.
    pub fn may_set_screen(&self) -> bool {
        self.trail.len() < MAX_DEPTH_OF_SCREEN_SETTINGS
    }

    pub fn is_inside(&self, holder: &Source) -> bool {
        self.trail.contains(&holder.real_name())
    }

    /// Adds what a list says about all its items, but for its schedule.
    pub fn take_item_settings(&mut self, list: &List, source: &Source) {
        let own = list.settings();
        let shared = Arc::make_mut(&mut self.settings);
        shared.pack = shared.pack.take().or_else(|| own.pack.clone().map(|pack| pack_named(pack, source)));
        shared.director = shared.director.or(own.director);
        shared.effects = shared.effects.or(own.effects);
        shared.delay = own.delay.or(shared.delay);
        shared.shuffle_group = shared.shuffle_group.or(own.shuffle.then(|| hash(&self.trail)));
    }

    pub fn leaves_out(&self, file: &Source) -> bool {
        let (Some((list, folder)), Some(path)) = (&self.except, file.path()) else { return false };
        list.names(&path.strip_prefix(folder).unwrap_or(path).to_string_lossy())
    }

    /// For a file or folder whose name may say when it expires.
    pub fn dated(mut self, source: &Source) -> Result<Context, Unplayable> {
        let name = source.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let schedule = Schedule::in_file_name(&name).map_err(Unplayable::new)?;
        if !schedule.is_always_on() {
            Arc::make_mut(&mut self.settings).schedules.push(schedule);
        }
        Ok(self)
    }

    /// For what a folder or playlist holds.
    pub fn inside(&self, holder: &Source) -> Result<Context, Unplayable> {
        let name = holder.real_name();
        if self.trail.contains(&name) {
            return Err(Unplayable::new(
                "it leads back to itself, which is a cycle; remove the link or the playlist item",
            ));
        }
        if self.trail.len() == MAX_DEPTH {
            return Err(Unplayable::new(format!("it is nested past the limit of {MAX_DEPTH}")));
        }
        Ok(Context { trail: self.trail.iter().cloned().chain([name]).collect(), ..self.clone() })
    }
}

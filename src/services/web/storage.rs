//! The server's only way to the user's disks. A memory card can stall for a second and a share for ever, which the
//! phones that are playing must not feel, so all such work is done on other threads.

use std::ffi::OsString;
use std::sync::{Arc, Once};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::response::{HttpResult, conflict, refusal};
use crate::services::disk;
use crate::services::store::uploads::UploadFolder;

/// Further uploads wait their turn.
const MAX_UPLOADS: usize = 8;
/// So many threads can be held up by a disk at once: the uploads, one look, one change and two commands.
pub const MAX_DISK_THREADS: usize = MAX_UPLOADS + 4;
const MAX_LOOK_TIME: Duration = Duration::from_secs(10);

/// Each kind of work has a limited number of turns, so a stalled disk cannot take every thread.
pub struct UploadStorage {
    paths: Arc<[OsString]>,
    looks: Arc<Semaphore>,
    changes: Arc<Semaphore>,
    uploads: Arc<Semaphore>,
    light_commands: Arc<Semaphore>,
    heavy_commands: Arc<Semaphore>,
    tidying: Arc<Once>,
}

/// How much time and memory a command may take to read a file.
#[derive(Clone, Copy)]
pub enum CommandWeight {
    Light,
    Heavy,
}

impl UploadStorage {
    pub fn new(paths: Vec<OsString>) -> UploadStorage {
        let [looks, changes, uploads, light_commands, heavy_commands] =
            [1, 1, MAX_UPLOADS, 1, 1].map(|turns| Arc::new(Semaphore::new(turns)));
        let tidying = Arc::new(Once::new());
        UploadStorage { paths: paths.into(), looks, changes, uploads, light_commands, heavy_commands, tidying }
    }

    /// Finds the upload folder, and asks it something that a sound disk answers at once.
    pub async fn look<T: Send + 'static>(
        &self,
        question: impl FnOnce(UploadFolder) -> HttpResult<T> + Send + 'static,
    ) -> HttpResult<T> {
        let paths = Arc::clone(&self.paths);
        let why = "none of the show's paths is a folder that can be written to";
        let look = move || question(UploadFolder::among(&paths).ok_or_else(|| conflict(why))?);
        let answer = timeout(MAX_LOOK_TIME, take_turn(&self.looks, look)).await;
        answer.map_err(|_| {
            refusal(StatusCode::SERVICE_UNAVAILABLE, format!("the upload folder: {}", disk::no_answer()))
        })?
    }

    /// Does work on the upload folder while nothing else changes it.
    pub async fn in_folder<T: Send + 'static>(
        &self,
        work: impl FnOnce(UploadFolder) -> HttpResult<T> + Send + 'static,
    ) -> HttpResult<T> {
        let folder = self.look(Ok).await?;
        take_turn(&self.changes, || work(folder)).await
    }

    /// Heavy commands run one at a time, so that the memory of two never adds up. Nothing else waits for them.
    pub async fn command<T: Send + 'static>(
        &self,
        weight: CommandWeight,
        work: impl FnOnce() -> HttpResult<T> + Send + 'static,
    ) -> HttpResult<T> {
        match weight {
            CommandWeight::Light => take_turn(&self.light_commands, work).await,
            CommandWeight::Heavy => take_turn(&self.heavy_commands, work).await,
        }
    }

    /// Receives an upload, which may write only to hidden files.
    pub async fn upload<T: Send + 'static>(
        &self,
        work: impl FnOnce(UploadFolder) -> HttpResult<T> + Send + 'static,
    ) -> HttpResult<T> {
        let folder = self.look(Ok).await?;
        let tidying = Arc::clone(&self.tidying);
        let tidy_and_work = move || {
            // This comes before any upload, whose hidden files would look like leftovers.
            tidying.call_once(|| folder.remove_leftovers());
            work(folder)
        };
        take_turn(&self.uploads, tidy_and_work).await
    }

    /// Removes what a server that was killed had staged, unless an upload has done so already.
    pub async fn tidy(&self) {
        let _ = self.upload(|_| Ok(())).await;
    }
}

/// The turn lasts as long as the work does, even if the request is given up meanwhile.
async fn take_turn<T: Send + 'static>(
    turns: &Arc<Semaphore>,
    work: impl FnOnce() -> HttpResult<T> + Send + 'static,
) -> HttpResult<T> {
    let turn = Arc::clone(turns).acquire_owned().await;
    let working = spawn_blocking(move || {
        let _turn = turn;
        work()
    });
    working.await?
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_look_that_hangs_holds_up_no_other_task_and_keeps_its_turn_until_it_returns() {
        let folder = tempfile::tempdir().unwrap();
        let storage = UploadStorage::new(vec![folder.path().into()]);
        let (release, hang) = mpsc::channel::<()>();
        tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(async {
            assert!(storage.look(move |_| Ok(hang.recv())).now_or_never().is_none());
            assert_eq!(storage.command(CommandWeight::Light, || Ok(7)).await.unwrap(), 7);
            assert_eq!(storage.looks.available_permits(), 0);
            drop(release);
            assert!(storage.looks.acquire().await.is_ok());
        });
    }

    #[test]
    fn tidying_that_comes_late_spares_the_first_upload() {
        let folder = tempfile::tempdir().unwrap();
        let stage = |folder: UploadFolder| Ok(folder.stage(folder.start_upload()?, "a.pgn".as_ref())?);
        let [killed, restarted] = [(); 2].map(|()| UploadStorage::new(vec![folder.path().into()]));
        tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(async {
            let (_old_folder, leftover) = killed.upload(stage).await.unwrap();
            let (_new_folder, staged) = restarted.upload(stage).await.unwrap();
            restarted.tidy().await;
            assert_eq!((leftover.exists(), staged.exists()), (false, true));
        });
    }

    #[test]
    fn a_slow_check_holds_up_no_change_and_no_light_command() {
        let folder = tempfile::tempdir().unwrap();
        let storage = UploadStorage::new(vec![folder.path().into()]);
        let (release, hang) = mpsc::channel::<()>();
        tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(async {
            assert!(storage.command(CommandWeight::Heavy, move || Ok(hang.recv())).now_or_never().is_none());
            assert_eq!(storage.in_folder(|_| Ok(7)).await.unwrap(), 7);
            assert_eq!(storage.command(CommandWeight::Light, || Ok(8)).await.unwrap(), 8);
            drop(release);
        });
    }
}

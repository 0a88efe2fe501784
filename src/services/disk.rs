//! Asking a disk that may never answer, such as a share whose server has gone.
//!
//! A call to such a disk cannot be cancelled. So once [`guard`] has been called, each call runs on a helper thread,
//! and one that takes too long is left behind there. Until it returns, all calls to that disk fail at once.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs::{self, File, FileType, Metadata, ReadDir};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

pub const PATHS_A_CALL: usize = 64;
const MAX_CALL_TIME: Duration = Duration::from_millis(1500);
const MAX_PROBE_TIME: Duration = Duration::from_millis(500);

static IS_GUARDED: AtomicBool = AtomicBool::new(false);
/// Each path that does not answer, with a link that lasts for as long as the call to it does.
static STALLS: Mutex<Vec<(PathBuf, Weak<()>)>> = Mutex::new(Vec::new());

type Task = Box<dyn FnOnce() + Send>;

thread_local! {
    static HELPER: Cell<Option<Sender<Task>>> = const { Cell::new(None) };
}

/// A show on the wall clock calls this at its start. Other commands can afford to wait for a disk.
pub fn guard() {
    IS_GUARDED.store(true, Ordering::Relaxed);
}

/// Whether an earlier call to this path, or to its disk, has still not returned.
pub fn is_stalled(path: &Path) -> bool {
    let stalls = stalls();
    !stalls.is_empty() && path::absolute(path).is_ok_and(|path| stalls.iter().any(|(top, _)| path.starts_with(top)))
}

/// The error of a call to a disk that does not answer.
pub fn no_answer() -> io::Error {
    io::Error::new(io::ErrorKind::TimedOut, "its disk or share does not answer")
}

fn stalls() -> MutexGuard<'static, Vec<(PathBuf, Weak<()>)>> {
    let mut stalls = STALLS.lock().unwrap_or_else(PoisonError::into_inner);
    stalls.retain(|(_, call)| call.strong_count() > 0);
    stalls
}

/// Runs `work`, which should make only a few calls, and only to the disk that `path` is on.
pub fn ask<T: Send + 'static>(
    path: &Path,
    work: impl FnOnce(&Path) -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    if IS_GUARDED.load(Ordering::Relaxed) { ask_helper(path, work) } else { work(path) }
}

/// Asks the same of many paths, with far fewer turns between the threads.
pub fn ask_each<T: Send + 'static>(paths: Vec<PathBuf>, work: fn(&Path) -> io::Result<T>) -> Vec<io::Result<T>> {
    let together = |paths: &[PathBuf]| {
        let paths = paths.to_vec();
        let ask_all = move |_: &Path| Ok(paths.iter().map(|path| work(path)).collect::<Vec<_>>());
        Call::start(Path::new(""), ask_all).ok()?.wait(MAX_PROBE_TIME)?.ok()
    };
    let answers = |paths: &[PathBuf]| {
        let may_group = IS_GUARDED.load(Ordering::Relaxed) && !paths.iter().any(|path| is_stalled(path));
        // One at a time, it shows which of them does not answer.
        may_group
            .then(|| together(paths))
            .flatten()
            .unwrap_or_else(|| paths.iter().map(|path| ask(path, work)).collect())
    };
    paths.chunks(PATHS_A_CALL).flat_map(answers).collect()
}

fn ask_helper<T: Send + 'static, W>(path: &Path, work: W) -> io::Result<T>
where
    W: FnOnce(&Path) -> io::Result<T> + Send + 'static,
{
    if is_stalled(path) {
        // Even closing a file that the work holds could block.
        if std::mem::needs_drop::<W>() {
            thread::Builder::new().spawn(move || drop(work))?;
        }
        return Err(no_answer());
    }
    let call = Call::start(path, work)?;
    if let Some(answer) = call.wait(MAX_CALL_TIME) {
        return answer;
    }
    let path = path::absolute(path)?;
    let stall = find_stalled_disk(&path).unwrap_or((path, call.is_running.clone()));
    stalls().push(stall);
    call.answer.try_recv().unwrap_or_else(|_| Err(no_answer()))
}

/// The topmost folder on the way to `path` that does not answer.
fn find_stalled_disk(path: &Path) -> Option<(PathBuf, Weak<()>)> {
    let folders: Vec<&Path> = path.ancestors().collect();
    folders.into_iter().rev().find_map(|folder| {
        let call = Call::start(folder, probe).ok()?;
        call.wait(MAX_PROBE_TIME).is_none().then(|| (folder.to_owned(), call.is_running))
    })
}

/// The kernel may answer a `stat` from its cache, but it always asks the disk how much room there is.
fn probe(folder: &Path) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::fs::statvfs(folder)?;
    fs::metadata(folder).map(drop)
}

struct Call<T> {
    answer: Receiver<io::Result<T>>,
    is_running: Weak<()>,
}

impl<T: Send + 'static> Call<T> {
    fn start(path: &Path, work: impl FnOnce(&Path) -> io::Result<T> + Send + 'static) -> io::Result<Call<T>> {
        let helper = HELPER.take().map_or_else(start_helper, Ok)?;
        let (sender, answer) = mpsc::sync_channel(1);
        let (path, token) = (path.to_owned(), Arc::new(()));
        let is_running = Arc::downgrade(&token);
        let task = move || {
            let _ = sender.send(work(&path));
            drop(token);
        };
        helper.send(Box::new(task)).map_err(|_| no_answer())?;
        HELPER.set(Some(helper));
        Ok(Call { answer, is_running })
    }

    /// If there is no answer in time, the helper is left to end by itself, and the next call gets a new one.
    fn wait(&self, time: Duration) -> Option<io::Result<T>> {
        self.answer.recv_timeout(time).inspect_err(|_| HELPER.set(None)).ok()
    }
}

fn start_helper() -> io::Result<Sender<Task>> {
    let (sender, tasks) = mpsc::channel::<Task>();
    thread::Builder::new().name("disk".to_owned()).spawn(move || tasks.into_iter().for_each(|task| task()))?;
    Ok(sender)
}

pub fn metadata(path: &Path) -> io::Result<Metadata> {
    ask(path, |path| fs::metadata(path))
}

pub fn exists(path: &Path) -> bool {
    metadata(path).is_ok()
}

pub fn is_folder(path: &Path) -> bool {
    metadata(path).is_ok_and(|metadata| metadata.is_dir())
}

pub fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    ask(path, |path| fs::canonicalize(path))
}

/// The names in a folder, in no order, and at most `limit` of them. Links are not followed.
pub fn names(folder: &Path, limit: usize) -> io::Result<Vec<(OsString, FileType)>> {
    const NAMES_A_CALL: usize = 256;
    let mut unread: ReadDir = ask(folder, |folder| fs::read_dir(folder))?;
    let mut names = Vec::new();
    loop {
        let (rest, some) = ask(folder, move |_| {
            let entries = unread.by_ref().take(NAMES_A_CALL).collect::<io::Result<Vec<_>>>()?;
            let named = entries.iter().filter_map(|entry| Some((entry.file_name(), entry.file_type().ok()?)));
            Ok(((entries.len() == NAMES_A_CALL).then_some(unread), named.collect::<Vec<_>>()))
        })?;
        names.extend(some);
        match rest.filter(|_| names.len() < limit) {
            Some(rest) => unread = rest,
            None => break,
        }
    }
    names.truncate(limit);
    Ok(names)
}

pub fn open(path: &Path) -> io::Result<Box<dyn crate::text::Reader>> {
    let file = ask(path, |path| File::open(path))?;
    if !IS_GUARDED.load(Ordering::Relaxed) {
        return Ok(Box::new(file));
    }
    Ok(Box::new(GuardedFile { path: path.to_owned(), file: Some(file) }))
}

struct GuardedFile {
    path: PathBuf,
    /// It is lost with a call that does not return.
    file: Option<File>,
}

impl GuardedFile {
    fn ask<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut File) -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let mut file = self.file.take().ok_or_else(no_answer)?;
        let (answer, file) = ask(&self.path, move |_| Ok((work(&mut file), file)))?;
        self.file = Some(file);
        answer
    }
}

impl Read for GuardedFile {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        const MAX_BYTES_A_CALL: usize = 128 << 10;
        let mut bytes = vec![0; out.len().min(MAX_BYTES_A_CALL)];
        let (length, bytes) = self.ask(move |file| Ok((file.read(&mut bytes)?, bytes)))?;
        out[..length].copy_from_slice(&bytes[..length]);
        Ok(length)
    }
}

impl Seek for GuardedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.ask(move |file| file.seek(to))
    }
}

impl Drop for GuardedFile {
    fn drop(&mut self) {
        let file = self.file.take();
        let _ = ask(&self.path, move |_| Ok(file.map(drop)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_that_hangs_costs_only_its_own_path_and_only_until_it_returns() {
        let folder = tempfile::tempdir().unwrap();
        let [share, other] = ["share", "other"].map(|name| folder.path().join(name));
        let (release, hang) = mpsc::channel::<()>();
        let error = ask_helper(&share, move |_| Ok(hang.recv())).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::TimedOut);
        assert!(ask_helper(&share.join("a.pgn"), |_| Ok(())).is_err());
        assert!(!is_stalled(&other));
        drop(release);
        while is_stalled(&share) {
            thread::yield_now();
        }
    }
}

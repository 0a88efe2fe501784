//! One thread that looks at the paths of all quiet watches, so that an idle show wakes only that one.
//!
//! It only says when a [`Watch`](super::watch::Watch) should look for itself. That is also when a disk holds it up.

use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::watch::look;
use crate::platform::Bell;
use crate::show::content::Stamp;

const INTERVAL: Duration = Duration::from_secs(1);
const INTERVAL_IN_SLEEP: Duration = Duration::from_secs(5);
/// A round that has taken this long waits for a disk that does not answer.
const MAX_ROUND_TIME: Duration = Duration::from_secs(2);

pub struct Sentry {
    bell: Bell,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    posts: Vec<Weak<Post>>,
    round_began: Option<Instant>,
    is_screen_asleep: bool,
}

/// The paths of one watch, as it last saw them. They are looked at until this is dropped.
pub struct Post {
    stamps: Vec<(Box<Path>, Option<Stamp>)>,
    has_changed: AtomicBool,
    sentry: Arc<Sentry>,
}

impl Sentry {
    /// `bell` rings when a post has changed. The thread ends once the sentry and its posts are dropped.
    pub fn start(bell: Bell) -> Arc<Sentry> {
        let sentry = Arc::new(Sentry { bell, state: Mutex::default() });
        let link = Arc::downgrade(&sentry);
        thread::spawn(move || {
            while let Some(sentry) = link.upgrade() {
                sentry.make_round();
                let interval = if sentry.state().is_screen_asleep { INTERVAL_IN_SLEEP } else { INTERVAL };
                drop(sentry);
                thread::sleep(interval);
            }
        });
        sentry
    }

    pub fn set_screen_asleep(&self, is_asleep: bool) {
        self.state().is_screen_asleep = is_asleep;
    }

    pub fn post(self: &Arc<Sentry>, stamps: Vec<(Box<Path>, Option<Stamp>)>) -> Arc<Post> {
        let post = Arc::new(Post { stamps, has_changed: AtomicBool::new(false), sentry: Arc::clone(self) });
        let mut state = self.state();
        state.posts.retain(|post| post.strong_count() > 0);
        state.posts.push(Arc::downgrade(&post));
        post
    }

    fn make_round(&self) {
        self.state().round_began = Some(Instant::now());
        let posts: Vec<Arc<Post>> = self.state().posts.iter().filter_map(Weak::upgrade).collect();
        // The file on screen is often in two posts.
        let mut seen = HashMap::new();
        for post in posts.iter().filter(|post| !post.has_changed.load(Ordering::Relaxed)) {
            if post.stamps.iter().any(|(path, known)| seen.entry(path).or_insert_with(|| look(path).ok()) != known) {
                post.has_changed.store(true, Ordering::Relaxed);
                self.bell.ring();
            }
        }
        self.state().round_began = None;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Post {
    /// Whether the sentry has seen no change, and is still able to see one.
    pub fn is_quiet(&self) -> bool {
        !self.has_changed.load(Ordering::Relaxed)
            && self.sentry.state().round_began.is_none_or(|began| began.elapsed() < MAX_ROUND_TIME)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::services::watch::{Watch, Watched};
    use crate::show::ShowTime;

    #[test]
    fn a_watch_rests_until_the_sentry_sees_a_change_or_is_held_up() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let sentry = Arc::new(Sentry { bell: Bell::new(), state: Mutex::default() });
        let mut watch = Watch::default();
        watch.add(&path);
        watch.leave_to(&sentry);
        sentry.make_round();
        assert_eq!(watch.next_round(), ShowTime::NEVER);

        sentry.state().round_began = Instant::now().checked_sub(MAX_ROUND_TIME);
        assert_eq!(watch.next_round(), ShowTime::START);
        sentry.make_round();
        assert_eq!(watch.next_round(), ShowTime::NEVER);

        std::fs::write(&path, "new").unwrap();
        sentry.make_round();
        let mut look_at = |second| {
            let watched = watch.step(ShowTime::START + Duration::from_secs(second));
            watch.leave_to(&sentry);
            watched
        };
        assert_eq!([1, 2, 3].map(&mut look_at), [Watched::NoNews, Watched::Changed, Watched::NotDue]);
    }
}

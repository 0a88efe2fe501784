//! Making one change at a time, and answering with what the show's own plan then says.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use super::hub::Hub;
use super::items::{EditOutcome, Items, StoredList, Subject, Undo};
use super::message::{ShowAnswer, ShowQuestion};
use super::response::{HttpResult, conflict, no_answer};
use super::shared::Shared;
use crate::show::plan::report::PlanReport;

/// So many of the latest changes can be undone.
const MAX_UNDOS: usize = 16;
const MAX_SURVEY_TIME: Duration = Duration::from_secs(10);
/// An answer waits so long for a file to join the show, or for an address to reply.
const MAX_SETTLING_TIME: Duration = Duration::from_secs(4);
const POLL_PAUSE: Duration = Duration::from_millis(60);
/// The show takes a new file only if it is the same in two surveys, so they must not follow each other too closely.
const SURVEY_PAUSE: Duration = Duration::from_millis(300);

pub struct FolderEditor {
    pub hub: Arc<Hub>,
    /// Whoever holds this may change the folder. The changes that can be undone are in it, the latest last.
    history: Mutex<VecDeque<(u32, Undo)>>,
    /// The version of the list that the show was last asked to look at.
    surveyed_version: Shared<Option<Option<u64>>>,
    last_ticket: AtomicU64,
}

impl FolderEditor {
    pub fn new(hub: Arc<Hub>) -> FolderEditor {
        FolderEditor {
            hub,
            history: Mutex::default(),
            surveyed_version: Shared::default(),
            last_ticket: AtomicU64::new(0),
        }
    }

    /// The folder as the show sees it.
    pub async fn items(&self) -> HttpResult<Items> {
        self.open(self.current_plan().await?).await
    }

    /// Returns the `state` and `reason` of what was changed, and the number by which to `undo` that.
    pub async fn change(
        &self,
        work: impl FnOnce(Items) -> HttpResult<EditOutcome> + Send + 'static,
    ) -> HttpResult<Value> {
        let mut history = self.history.lock().await;
        let plan = self.current_plan().await?;
        let EditOutcome { subject, undo } =
            self.hub.storage.in_folder(|folder| work(Items::open(folder, plan))).await?;
        // The number is a random one, since a page may still hold one from before the server was started again.
        let number = getrandom::u32().ok().filter(|_| !undo.is_empty());
        history.extend(number.map(|number| (number, undo)));
        if history.len() > MAX_UNDOS {
            history.pop_front();
        }
        let (mut answer, mut is_unsettled) = self.describe(&subject).await?;
        drop(history);

        let deadline = Instant::now() + MAX_SETTLING_TIME;
        while is_unsettled && Instant::now() < deadline {
            sleep(SURVEY_PAUSE).await;
            // By now another change may have given an item's number to another.
            let (later, is_still_unsettled) = self.describe(&subject).await?;
            if matches!(subject, Subject::Item(_)) && later["key"] != answer["key"] {
                break;
            }
            answer = later;
            is_unsettled = is_still_unsettled;
        }
        answer["undo"] = json!(number);
        Ok(answer)
    }

    pub async fn undo(&self, number: u32) -> HttpResult<()> {
        let mut history = self.history.lock().await;
        let place = history.iter().position(|(own, _)| *own == number);
        let too_late = || conflict("that can no longer be undone").with_id("web-cannot-undo");
        let (_, undo) = place.and_then(|place| history.remove(place)).ok_or_else(too_late)?;
        self.hub.storage.in_folder(move |folder| undo.apply(&folder)).await?;
        self.survey().await.map(drop)
    }

    async fn describe(&self, subject: &Subject) -> HttpResult<(Value, bool)> {
        let (plan, is_new) = self.survey().await?;
        let not_seen_yet = plan.not_seen_yet.clone();
        let (mut answer, is_unsettled) = self.open(plan).await?.describe(subject);
        if !is_new && !matches!(subject, Subject::Nothing) {
            answer["state"] = json!(not_seen_yet.state);
            answer["reason"] = json!(not_seen_yet.reason);
        }
        Ok((answer, is_unsettled))
    }

    async fn open(&self, plan: PlanReport) -> HttpResult<Items> {
        self.hub.storage.look(|folder| Ok(Items::open(folder, plan))).await
    }

    async fn stored_list(&self) -> HttpResult<StoredList> {
        self.hub.storage.look(|folder| Ok(StoredList::of(&folder))).await
    }

    async fn ask_for_plan(&self, list: &StoredList) -> HttpResult<PlanReport> {
        match self.hub.ask(ShowQuestion::Plan(OsString::from(&list.path))).await?.message {
            ShowAnswer::Plan(plan) => Ok(*plan),
            _ => Err(no_answer()),
        }
    }

    /// A plan that was made from the list as it is now, unless the show has looked at that and will not use it.
    async fn current_plan(&self) -> HttpResult<PlanReport> {
        let list = self.stored_list().await?;
        if *self.surveyed_version.lock() == Some(list.version()) {
            self.ask_for_plan(&list).await
        } else {
            Ok(self.survey().await?.0)
        }
    }

    /// Has the show look at its files. Returns its plan, and whether that came of this look in time.
    async fn survey(&self) -> HttpResult<(PlanReport, bool)> {
        let list = self.stored_list().await?;
        // A server before this one may have used up some numbers.
        self.last_ticket.fetch_max(self.ask_for_plan(&list).await?.ticket, Ordering::Relaxed);
        let ticket = self.last_ticket.fetch_add(1, Ordering::Relaxed) + 1;
        self.hub.ask(ShowQuestion::Survey(ticket)).await?;
        let (deadline, mut last_asked) = (Instant::now() + MAX_SURVEY_TIME, Instant::now());
        loop {
            sleep(POLL_PAUSE).await;
            let plan = self.ask_for_plan(&list).await?;
            let is_new = plan.ticket >= ticket;
            if is_new || Instant::now() >= deadline {
                *self.surveyed_version.lock() = Some(list.version());
                return Ok((plan, is_new));
            }
            if last_asked.elapsed() >= SURVEY_PAUSE {
                self.hub.ask(ShowQuestion::Survey(ticket)).await?;
                last_asked = Instant::now();
            }
        }
    }
}

//! Reading the files of one pack in turn. One that fails costs only itself.

use std::path::Path;
use std::sync::Arc;
use std::sync::LazyLock;
use std::time::Duration;

use super::inventory::{Inventory, is_template, short_name, zip_named};
use crate::platform::{self, Waker};
use crate::raster::{Face, Size};
use crate::services::progress::{Progress, Step};
use crate::services::readers::picture::{Fit, Spec};
use crate::services::worker::{Job, Reply, Task, Worker};
use crate::show::content::{Source, Stamp};
use crate::show::words::Translation;
use crate::text::Unplayable;
use crate::view::pack::backdrop::Backdrop;
use crate::view::pack::{Grounds, Layer, Role, Settings, Theme};

/// A lifted piece on a 4K screen is a little smaller.
const MAX_PIECE_SIZE: Size = Size { width: 320, height: 320 };
const MAX_TILE_SIZE: Size = Size { width: 256, height: 256 };
const MAX_LOGO_SIZE: Size = Size { width: 1024, height: 256 };
const MAX_SETTINGS_MIB: u64 = 1;
/// Pictures share one worker, up to this many bytes of files.
const MAX_SHARED_BYTES: u64 = 2 << 20;

pub struct PackReading {
    pub inventory: Inventory,
    pub layer: Layer,
    pub broken: Vec<Role>,
    pub messages: Vec<String>,
    unread: Vec<Role>,
    /// A zip's files are known only once this task has listed them.
    listing: Option<(Source, Task)>,
    /// The small pictures are first tried all together, since starting a worker for each would take longer than they do.
    shared_task: Option<(Vec<Role>, Task)>,
    task: Option<(Role, Task)>,
    screen: Size,
    worker: Worker,
}

impl PackReading {
    /// `name` is a folder, a zip or `builtin:NAME`. With none, or if it cannot be listed, the pack is empty.
    pub fn start(name: Option<&Path>, screen: Size, worker: Worker) -> PackReading {
        let Some(zip) = name.and_then(zip_named) else {
            let inventory = name.map_or(Ok(Inventory::default()), |name| Inventory::named(name, &worker));
            return PackReading::of(inventory, screen, worker);
        };
        let task = worker.start(Job::ZippedPack, zip.clone());
        PackReading { listing: Some((zip, task)), ..PackReading::of(Ok(Inventory::default()), screen, worker) }
    }

    /// The error says why the pack could not be listed.
    pub fn of(inventory: Result<Inventory, String>, screen: Size, worker: Worker) -> PackReading {
        let mut messages = Vec::new();
        let inventory = inventory.unwrap_or_else(|why| {
            messages.push(format!("{why} (the built-in pack stands in)"));
            Inventory::default()
        });
        let mut layer = Layer::default();
        if let Some(file) = inventory.files.get(&Role::Settings) {
            let text = file.read_text(MAX_SETTINGS_MIB, "pack.toml");
            let (settings, mistakes) =
                text.map_or_else(|why| (Settings::default(), vec![why]), |text| Settings::read(&text));
            messages.extend(mistakes.iter().map(|mistake| mistake.located_in(&file.name())));
            layer.settings = settings;
        }
        // A picture that someone has put there wins over a colour, and a colour over a template.
        let has_own_tile = |light| inventory.files.get(&Role::Tile { light }).is_some_and(|file| !is_template(file));
        if has_own_tile(true) {
            layer.settings.light_square = None;
        }
        if has_own_tile(false) {
            layer.settings.dark_square = None;
        }

        let mut unread: Vec<Role> =
            Role::all().filter(|role| *role != Role::Settings && inventory.files.contains_key(role)).collect();
        unread.reverse();
        let mut reading = PackReading {
            inventory,
            layer,
            broken: Vec::new(),
            messages,
            unread,
            listing: None,
            shared_task: None,
            task: None,
            screen,
            worker,
        };
        reading.shared_task = reading.start_small_pictures();
        reading
    }

    fn start_small_pictures(&self) -> Option<(Vec<Role>, Task)> {
        let (mut roles, mut parts, mut joined) = (Vec::new(), Vec::new(), Vec::new());
        for &role in &self.unread {
            let file = &self.inventory.files[&role];
            if let Job::Picture(spec) = self.job(role)
                && !matches!(file, Source::Builtin { .. })
                && let Ok(Stamp { length, .. }) = file.stamp()
                && joined.len() as u64 + length <= MAX_SHARED_BYTES
                && let Ok(bytes) = file.read(0, length)
            {
                roles.push(role);
                parts.push((spec, bytes.len() as u64));
                joined.extend(bytes);
            }
        }
        (roles.len() > 1).then(|| (roles, self.worker.start(Job::Pictures(parts), Source::of_bytes(joined))))
    }

    /// For commands with no screen to keep moving, and for what is built in.
    pub fn finish(mut self) -> PackReading {
        loop {
            match self.step() {
                Progress::Idle => return self,
                Progress::Waiting => _ = platform::sleep(self.waker().as_slice(), Duration::from_secs(1)),
                Progress::Busy => {}
            }
        }
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        let listing = self.listing.as_ref().map(|(_, task)| task);
        let shared = self.shared_task.as_ref().map(|(_, task)| task);
        listing.or(shared).or(self.task.as_ref().map(|(_, task)| task))?.waker()
    }

    /// The colours of its text and of what lies behind that.
    pub fn theme(&self) -> Theme {
        let has_background_picture = self.inventory.files.contains_key(&Role::Background);
        self.layer.theme(&Grounds { has_background_picture, ..Grounds::default() })
    }

    /// It is idle once it is done.
    pub fn step(&mut self) -> Progress {
        if let Some((zip, task)) = &mut self.listing {
            match task.poll() {
                Step::Pending(progress) => return progress,
                Step::Done(reply) => {
                    *self = PackReading::of(Inventory::of_zip(zip, &reply), self.screen, self.worker.clone())
                }
            }
        }
        if let Some((roles, task)) = &mut self.shared_task {
            let files = match task.poll() {
                Step::Pending(progress) => return progress,
                Step::Done(reply) => reply.picture_files().unwrap_or_default(),
            };
            // What has failed is read again alone, which gives it all the memory and tells why.
            self.layer.pictures.extend(roles.iter().copied().zip(files).filter(|(_, pictures)| !pictures.is_empty()));
            self.unread.retain(|role| !self.layer.pictures.contains_key(role));
            self.shared_task = None;
        }
        let Some((role, task)) = &mut self.task else {
            let Some(role) = self.unread.pop() else { return Progress::Idle };
            let job = self.job(role);
            let file = self.inventory.files[&role].clone();
            if role == Role::TokenSheet && matches!(file, Source::Builtin { .. }) {
                let decode = move || job.run(&file).pictures().unwrap_or_default();
                self.layer.tokens_on_demand = Some(LazyLock::new(Box::new(decode)));
            } else {
                self.task = Some((role, self.worker.start(job, file)));
            }
            return Progress::Busy;
        };
        let role = *role;
        match task.poll() {
            Step::Pending(progress) => return progress,
            Step::Done(reply) => {
                if let Err(why) = self.store(role, reply) {
                    let stand_in = match role {
                        Role::Background | Role::Logo | Role::Board | Role::FallbackFont | Role::Language => {
                            "it is left out"
                        }
                        _ => "the built-in one stands in",
                    };
                    self.messages.push(format!("{} ({stand_in})", why.located_in(&self.inventory.files[&role].name())));
                    self.broken.push(role);
                }
            }
        }
        self.task = None;
        Progress::Busy
    }

    fn job(&self, role: Role) -> Job {
        let Settings { transparent, edges, background_dim, .. } = self.layer.settings;
        let keyed = |fit| Job::Picture(Spec { fit, transparent, edges });
        let solid = |fit| Job::Picture(Spec { fit, transparent: None, edges });
        match role {
            Role::PieceSheet => keyed(Fit::Sheet { columns: 6, cell: MAX_PIECE_SIZE }),
            Role::TokenSheet => keyed(Fit::Sheet { columns: 4, cell: MAX_PIECE_SIZE }),
            Role::Single(_) => keyed(Fit::Within(MAX_PIECE_SIZE)),
            Role::Logo => keyed(Fit::Within(MAX_LOGO_SIZE)),
            Role::Tile { .. } => solid(Fit::Tile(MAX_TILE_SIZE)),
            Role::Board => {
                let side = self.screen.width.min(self.screen.height).max(8) / 8 * 8;
                solid(Fit::Cover(Size { width: side, height: side }))
            }
            Role::Background => {
                Job::Background { size: self.screen, edges, backdrop: Backdrop::new(&self.theme(), background_dim) }
            }
            Role::Font | Role::BoldFont | Role::FallbackFont | Role::Settings => Job::Font,
            Role::Language => Job::Language,
            Role::Sound(_) => Job::Sound,
        }
    }

    fn store(&mut self, role: Role, reply: Reply) -> Result<(), Unplayable> {
        match role {
            Role::Font | Role::BoldFont | Role::FallbackFont => {
                _ = self.layer.fonts.insert(role, Arc::new(Face::new(reply.bytes()?.to_vec())))
            }
            Role::Language => {
                let file = &self.inventory.files[&role];
                let language = short_name(file).parse().map_err(Unplayable::new)?;
                let mistakes: Vec<Unplayable> = reply.head()?;
                self.messages.extend(mistakes.iter().map(|mistake| mistake.located_in(&file.name())));
                self.layer.translation = Some(Translation { language, text: reply.text()?.to_owned() });
            }
            Role::Sound(sound) => _ = self.layer.sounds.insert(sound, reply.clip()?),
            Role::Background => self.layer.background = reply.frames()?.into_iter().next().map(|(picture, _)| picture),
            _ => _ = self.layer.pictures.insert(role, reply.pictures()?),
        }
        Ok(())
    }
}

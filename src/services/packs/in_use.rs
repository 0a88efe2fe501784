//! The pack that is in use, kept true to its files and to the screen's size.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::reading::PackReading;
use crate::platform::Waker;
use crate::raster::Size;
use crate::services::outbox::{Delivery, Outbox};
use crate::services::progress::Progress;
use crate::services::watch::{Watch, Watched};
use crate::services::worker::Worker;
use crate::show::ShowTime;
use crate::show::content::builtin;
use crate::show::content::builtin::SHIPPED;
use crate::view::pack::{Layer, Pack, Role, shipped};

#[derive(Default)]
pub struct Packs {
    default: Arc<Layer>,
    name: Option<PathBuf>,
    reading: Option<PackReading>,
    pub watch: Watch,
    /// Whether it has a picture that is made for the screen's size.
    follows_screen: bool,
    screen: Size,
    worker: Worker,
}

/// The first shipped pack, which fills in whatever another lacks.
pub fn default_layer() -> Arc<Layer> {
    let name = format!("{}{}", builtin::PREFIX, SHIPPED[0]);
    Arc::new(PackReading::start(Some(Path::new(&name)), Size::FULL_HD, Worker::default()).finish().layer)
}

impl Packs {
    pub fn new(default: Arc<Layer>, worker: Worker, screen: Size) -> Packs {
        Packs { default, screen, worker, ..Packs::default() }
    }

    /// Returns whether it is in use already.
    pub fn want(&mut self, name: &Option<PathBuf>) -> bool {
        if *name != self.name {
            self.name.clone_from(name);
            self.read_again();
        }
        self.reading.is_none()
    }

    pub fn set_screen(&mut self, screen: Size) {
        self.screen = screen;
        if self.follows_screen {
            self.read_again();
        }
    }

    fn read_again(&mut self) {
        self.watch = Watch::default();
        if let Some(folder) = self.name.as_deref().filter(|name| shipped::named(name).is_none()) {
            self.watch.add(folder);
        }
        let reading = PackReading::start(self.name.as_deref(), self.screen, self.worker.clone());
        for path in reading.inventory.candidates.iter().filter_map(|file| file.path()) {
            self.watch.add(path);
        }
        // Until its files are known, any of them may be made for the screen's size.
        self.follows_screen = self.name.is_some();
        self.reading = Some(reading);
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.reading.as_ref()?.waker()
    }

    pub fn next_work(&self) -> ShowTime {
        if self.reading.is_some() { ShowTime::NEVER } else { self.watch.next_round() }
    }

    pub fn step(&mut self, now: ShowTime, outbox: &mut Outbox) -> Progress {
        let Some(mut reading) = self.reading.take() else {
            match self.watch.step(now) {
                Watched::Changed => self.read_again(),
                Watched::NoNews => {}
                Watched::NotDue => return Progress::Idle,
            }
            return Progress::Busy;
        };
        let progress = reading.step();
        if progress != Progress::Idle {
            self.reading = Some(reading);
            return progress;
        }
        self.follows_screen =
            [Role::Background, Role::Board].iter().any(|role| reading.inventory.files.contains_key(role));
        for message in reading.messages {
            outbox.log(message);
        }
        outbox.push(Delivery::Pack(Box::new(Pack::new(reading.layer, Arc::clone(&self.default)))));
        Progress::Busy
    }
}

//! The part of a survey that reads tournaments, which the plan must know by their players and not by their names.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Survey, status_with_real_path};
use crate::services::disk;
use crate::services::worker::Job;
use crate::show::content::Stamp;
use crate::show::content::feed::NewsTime;
use crate::show::content::tournament::Export;
use crate::show::plan::facts::{Body, File, PairingTables, RootFacts};
use crate::show::playlist::FileKind;
use crate::text::Unplayable;

/// The show keeps every tournament in memory, where a player takes as much room as so many results.
const RESULTS_A_PLAYER: usize = 20;
const MAX_RESULTS_IN_SHOW: usize = 1_000_000;
/// Only so many tables beside tournaments, of at most this size, are searched for board numbers.
const MAX_TABLES: usize = 16;
const MAX_TABLE_BYTES: u64 = 1 << 20;

impl Survey<'_> {
    pub(super) fn tournament(&mut self, file: &File, stamp: Stamp) -> Result<Body, Unplayable> {
        if self.results >= MAX_RESULTS_IN_SHOW {
            return Err(Unplayable::new(
                "the show's tournaments are over the limit of 1,000,000 results; move old ones out",
            ));
        }
        let body = self.read_tournament(file, stamp)?;
        if let Body::Tournament { export, .. } = &body {
            self.results +=
                export.tournament.players.values().map(|player| RESULTS_A_PLAYER + player.rounds.len()).sum::<usize>();
        }
        Ok(body)
    }

    /// After a restart, it is the one that was stored.
    pub(super) fn last_good_export(&mut self, file: &File, stamp: Stamp) -> Option<Arc<Export>> {
        if self.known(file, stamp).last_good_export.is_none() {
            let (tournament, modified) = self.memory.exports.load(file.real_path.as_ref()?, stamp.modified?)?;
            let written = NewsTime { seen_at: self.now, age: modified.elapsed().unwrap_or_default() };
            let export = Export::new(tournament, Stamp { modified: Some(modified), ..stamp }, written);
            self.known(file, stamp).last_good_export = Some(Arc::new(export));
        }
        self.known(file, stamp).last_good_export.clone()
    }

    /// A file that cannot be read goes on with its last good version, if it has had one.
    fn read_tournament(&mut self, file: &File, stamp: Stamp) -> Result<Body, Unplayable> {
        let worker = self.worker;
        let last_good = self.last_good_export(file, stamp);
        let known = self.known(file, stamp);
        let written = NewsTime { seen_at: known.write.seen_at, age: known.write.age };
        let read = || {
            let tournament = worker.run(Job::Tournament, file.source.clone()).head()?;
            let export = Export::new(tournament, stamp, written);
            if last_good.as_ref().is_some_and(|whole| export.is_fragment_of(whole)) {
                return Err(Unplayable::new("it has lost most of its players, and may be cut short; export it again"));
            }
            Ok(Arc::new(export))
        };
        match (known.export.get_or_insert_with(read).clone(), last_good) {
            (Ok(export), last_good) => {
                known.last_good_export = Some(Arc::clone(&export));
                if last_good.is_none_or(|old| old.recency() != export.recency())
                    && let Some((path, modified)) = file.real_path.as_ref().zip(stamp.modified)
                {
                    self.memory.export_failure = self.memory.exports.keep(path, modified, &export.tournament).err();
                }
                Ok(Body::Tournament { export, fault: None })
            }
            (Err(why), Some(export)) => Ok(Body::Tournament { export, fault: Some(why) }),
            (Err(why), None) => Err(why),
        }
    }

    /// Looks for tournaments in a folder that is followed live, as if it were an ordinary one.
    pub(super) fn live_folder(&mut self, folder: &File) -> Body {
        let status = folder.source.path().map(|path| disk::ask(path, status_with_real_path));
        let mut inner = self.look_at(folder.source.clone(), status, None);
        keep_event_files(&mut inner);
        Body::LiveFolder(Box::new(inner))
    }

    /// Reads the tables that lie beside a tournament, the newest first.
    pub(super) fn pairing_tables(&mut self, roots: &[RootFacts]) -> PairingTables {
        let (mut folders, mut tables) = (HashSet::new(), Vec::new());
        for root in roots {
            root.file.for_each(
                &mut |file| match (&file.body, file.real_path.as_ref().and_then(|path| path.parent())) {
                    (Body::Tournament { .. }, Some(folder)) => _ = folders.insert(folder),
                    (Body::Item(FileKind::Table), Some(folder)) => {
                        tables.extend(file.stamp.map(|stamp| (file, stamp, folder)))
                    }
                    _ => {}
                },
            );
        }
        tables.retain(|(_, stamp, folder)| folders.contains(folder) && stamp.length <= MAX_TABLE_BYTES);
        tables.sort_by_key(|(_, stamp, _)| std::cmp::Reverse(stamp.modified));
        let worker = self.worker;
        let read = |(file, stamp, _): (&File, Stamp, _)| {
            self.watch.add_as_seen(file.source.path(), Some(stamp));
            let rows = || worker.run(Job::PairingRows, file.source.clone()).head::<Vec<_>>().unwrap_or_default().into();
            (file.source.name(), Arc::clone(self.known(file, stamp).pairing_rows.get_or_insert_with(rows)))
        };
        tables.into_iter().take(MAX_TABLES).map(read).collect()
    }
}

/// The feed sees to the games, and watching them here too would start a survey at every move.
fn keep_event_files(file: &mut File) {
    let is_kept = |file: &File| !matches!(file.body, Body::Games(_) | Body::Zip(_));
    match &mut file.body {
        Body::Folder(folder) => {
            folder.files.retain(is_kept);
            folder.files.iter_mut().chain(&mut folder.list).for_each(keep_event_files);
        }
        Body::List(list) => list.targets.iter_mut().flatten().for_each(keep_event_files),
        _ => {}
    }
}

//! The show's side of the server.

use std::time::Duration;

use super::message::{ARGUMENT, ServerSettings, ToServer, ToShow};
use crate::platform::Waker;
use crate::platform::child::{Backoff, ChildEvent, ChildKind, Packet, Supervisor};
use crate::services::worker::Worker;
use crate::show::ShowTime;

/// A phone keeps its seat for only half a minute, so the server must be back soon.
const MAX_RESTART_PAUSE: Duration = Duration::from_secs(2);

pub enum ServerEvent {
    Started,
    Message(ToShow),
    /// The text says why the server is gone. Another is started soon.
    Died(String),
}

pub struct ServerLink {
    settings: ServerSettings,
    worker: Worker,
    server: Supervisor<Packet<ToServer>, Packet<ToShow>>,
}

impl ServerLink {
    pub fn new(settings: ServerSettings, worker: Worker) -> ServerLink {
        ServerLink { settings, worker, server: Supervisor::new(Backoff::up_to(MAX_RESTART_PAUSE)) }
    }

    pub fn send(&mut self, packet: &Packet<ToServer>) {
        self.server.send(packet);
    }

    /// The time on the show's clock at which it needs a step, even if its waker has not fired.
    pub fn next_work(&self, now: ShowTime) -> ShowTime {
        self.server.next_work().max(now)
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.server.waker()
    }

    pub fn step(&mut self, now: ShowTime) -> Option<ServerEvent> {
        let start = || self.worker.spawn(&[ARGUMENT], ChildKind::Ours);
        Some(match self.server.step(now, start)? {
            ChildEvent::Started => {
                self.server.send(&Packet::new(ToServer::Settings(self.settings.clone())));
                ServerEvent::Started
            }
            ChildEvent::CannotStart(error) => {
                ServerEvent::Message(ToShow::CannotListen(format!("--web: no server can be started: {error}")))
            }
            ChildEvent::Message(Packet { message, .. }) => {
                if matches!(message, ToShow::CannotListen(_)) {
                    self.server.restart(now);
                }
                ServerEvent::Message(message)
            }
            ChildEvent::Died(death) => ServerEvent::Died(format!("the server for phones {death}")),
        })
    }
}

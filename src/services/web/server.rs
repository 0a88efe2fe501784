//! The life of the server's process: listening, the limits on connections, and the code on the screen.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use super::guard::CODE_TIME;
use super::hub::{Hub, SHOW, tell_show};
use super::message::{ServerSettings, ToServer, ToShow};
use super::pool::{Pool, PoolPlace};
use super::routes::router;
use super::storage::MAX_DISK_THREADS;
use crate::platform::child::HEARTBEAT_INTERVAL;
use crate::platform::network::{is_network_card, is_own_hotspot};
use crate::show::phones::Access;

/// The phones' open sockets do not count towards this.
const MAX_CONNECTIONS: usize = 256;
const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_HEAD_TIME: Duration = Duration::from_secs(10);
/// A connection lasts no longer than this, unless it has shown the password. An organiser's upload may be slow.
const MAX_VISITOR_TIME: Duration = Duration::from_secs(60);
const MAX_ORGANISER_TIME: Duration = Duration::from_secs(3600);
const NETWORK_CHECK_PAUSE: Duration = Duration::from_secs(5);

/// Runs this process as the server.
pub fn serve() -> ExitCode {
    let ToServer::Settings(settings) = SHOW.connect().message else { return ExitCode::from(2) };
    let address = settings.address;
    // One thread is to spare for encoding pictures.
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(MAX_DISK_THREADS + 1).build();
    let Err(error) = runtime.and_then(|runtime| runtime.block_on(listen(settings)));
    tell_show(ToShow::CannotListen(format!("--web {address}: {error}")));
    ExitCode::FAILURE
}

async fn listen(settings: ServerSettings) -> io::Result<Infallible> {
    let listener = TcpListener::bind(settings.address).await?;
    let hub = Arc::new(Hub::new(settings));
    tokio::spawn(remove_leftovers(Arc::clone(&hub)));
    tokio::spawn(receive_from_show(Arc::clone(&hub)));
    tokio::spawn(renew_codes(Arc::clone(&hub), listener.local_addr()?));
    let router = router(hub);
    let connections = Pool::new(MAX_CONNECTIONS, Duration::ZERO);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                if let Some(place) = connections.enter(peer.ip(), Instant::now()) {
                    tokio::spawn(serve_connection(router.clone(), stream, place));
                }
            }
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
        // Whoever has just lost their place must be gone before the next one comes.
        tokio::task::yield_now().await;
    }
}

async fn remove_leftovers(hub: Arc<Hub>) {
    hub.storage.tidy().await;
}

async fn receive_from_show(hub: Arc<Hub>) {
    let (sender, mut packets) = tokio::sync::mpsc::channel(16);
    std::thread::spawn(move || while sender.blocking_send(SHOW.receive()).is_ok() {});
    // The heartbeat comes from the thread that serves the phones, so it stops if that thread is ever stuck.
    let mut heartbeats = tokio::time::interval(HEARTBEAT_INTERVAL);
    loop {
        tokio::select! {
            Some(packet) = packets.recv() => hub.receive(packet),
            _ = heartbeats.tick() => SHOW.beat(),
        }
    }
}

async fn renew_codes(hub: Arc<Hub>, bound: SocketAddr) {
    let mut told = None;
    loop {
        let code = hub.codes.lock().renew().ok();
        for _ in 0..CODE_TIME.as_secs() / NETWORK_CHECK_PAUSE.as_secs() {
            let host = own_address(bound.ip()).map(|address| SocketAddr::new(address, bound.port()).to_string());
            let access = host.zip(code.clone()).map(|(host, code)| Access { host, code });
            if access != told {
                told.clone_from(&access);
                tell_show(ToShow::Access(access));
            }
            tokio::time::sleep(NETWORK_CHECK_PAUSE).await;
        }
    }
}

/// Finds the address that phones are most likely to reach: the machine's own hotspot, or else a private network.
fn own_address(bound: IpAddr) -> Option<IpAddr> {
    if !bound.is_unspecified() {
        return Some(bound);
    }
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let ranked = usable.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => {
            Some(((is_own_hotspot(address), is_network_card(interface), address.is_private()), address))
        }
        IpAddr::V6(_) => None,
    });
    ranked.max().map(|(_, address)| address.into())
}

/// `axum::serve` has no limits on a request's head, so hyper is driven here.
async fn serve_connection(router: Router, stream: TcpStream, place: Arc<PoolPlace>) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(Arc::clone(&place));
        router.call(request)
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(MAX_HEAD_TIME).max_buf_size(MAX_HEAD_BYTES);
    let time_is_up = async {
        tokio::time::sleep(MAX_VISITOR_TIME).await;
        if place.is_trusted() {
            tokio::time::sleep(MAX_ORGANISER_TIME - MAX_VISITOR_TIME).await;
        }
    };
    tokio::select! {
        _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades() => {}
        () = place.eviction.notified() => {}
        () = time_is_up => {}
    }
}

//! The life of the server's process: listening, and sending each request on its way.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Duration, Instant};

use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{LocalSet, spawn_local};

use super::guard::{self, CODE_TIME};
use super::hub::{Hub, SHOW, tell_show};
use super::message::{ServerSettings, ToServer, ToShow};
use super::pool::{Place, Pool};
use super::response::{HttpResult, Refusal, Request, ok, refusal, with_body};
use super::{organiser, visitor};
use crate::chess::kungfu::Piece;
use crate::platform::child::HEARTBEAT_INTERVAL;
use crate::show::phones::Access;

/// Besides the phones' open sockets.
const MAX_CONNECTIONS: usize = 256;
const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_HEAD_TIME: Duration = Duration::from_secs(10);
/// Only an organiser's upload needs longer than the first.
const MAX_VISITOR_TIME: Duration = Duration::from_secs(60);
const MAX_ORGANISER_TIME: Duration = Duration::from_secs(3600);
const NETWORK_CHECK_PAUSE: Duration = Duration::from_secs(5);

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 7] = [
    ("/", HTML, include_str!("../../../assets/web/visitor.html")),
    ("/organiser", HTML, include_str!("../../../assets/web/organiser.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("../../../assets/web/style.css")),
    ("/page.js", SCRIPT, include_str!("../../../assets/web/page.js")),
    ("/board.js", SCRIPT, include_str!("../../../assets/web/board.js")),
    ("/visitor.js", SCRIPT, include_str!("../../../assets/web/visitor.js")),
    ("/organiser.js", SCRIPT, include_str!("../../../assets/web/organiser.js")),
];

pub fn serve() -> ExitCode {
    let ToServer::Settings(settings) = SHOW.connect().message else { return ExitCode::from(2) };
    let address = settings.address;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(4).build();
    let Err(error) = runtime.and_then(|runtime| LocalSet::new().block_on(&runtime, listen(settings)));
    tell_show(ToShow::CannotListen(format!("--web {address}: {error}")));
    ExitCode::FAILURE
}

async fn listen(settings: ServerSettings) -> io::Result<Infallible> {
    let listener = TcpListener::bind(settings.address).await?;
    let hub = Rc::new(Hub::new(settings));
    if let Ok(folder) = hub.upload_folder() {
        folder.remove_leftovers();
    }
    spawn_local(receive_from_show(Rc::clone(&hub)));
    spawn_local(renew_codes(Rc::clone(&hub), listener.local_addr()?));
    let connections = Pool::new(MAX_CONNECTIONS, Duration::ZERO);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                if let Some(place) = connections.enter(peer.ip(), Instant::now()) {
                    spawn_local(serve_connection(Rc::clone(&hub), stream, place));
                }
            }
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
        // Whoever has just lost their place must be gone before the next one comes.
        tokio::task::yield_now().await;
    }
}

async fn receive_from_show(hub: Rc<Hub>) {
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

async fn renew_codes(hub: Rc<Hub>, bound: SocketAddr) {
    let mut told = None;
    loop {
        let code = hub.codes.borrow_mut().renew().ok();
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

/// The address that phones are most likely to reach: the Pi's own hotspot, or else a private network.
fn own_address(bound: IpAddr) -> Option<IpAddr> {
    if !bound.is_unspecified() {
        return Some(bound);
    }
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let ranked = usable.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => {
            let is_hotspot = matches!(address.octets(), [10, 42, _, 1]);
            let is_device = interface.name.starts_with(['e', 'w']);
            Some(((is_hotspot, is_device, address.is_private()), address))
        }
        IpAddr::V6(_) => None,
    });
    ranked.max().map(|(_, address)| address.into())
}

async fn serve_connection(hub: Rc<Hub>, stream: TcpStream, place: Rc<Place>) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| {
        let (hub, place) = (Rc::clone(&hub), Rc::clone(&place));
        async move { Ok::<_, Infallible>(route(hub, &place, request).await.unwrap_or_else(Refusal::into_response)) }
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(MAX_HEAD_TIME).max_buf_size(MAX_HEAD_BYTES);
    let time_is_up = async {
        tokio::time::sleep(MAX_VISITOR_TIME).await;
        if place.is_trusted.get() {
            tokio::time::sleep(MAX_ORGANISER_TIME - MAX_VISITOR_TIME).await;
        }
    };
    tokio::select! {
        _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades() => {}
        () = place.eviction.notified() => {}
        () = time_is_up => {}
    }
}

async fn route(hub: Rc<Hub>, place: &Place, request: Request) -> HttpResult {
    guard::check_site(request.headers())?;
    let path = request.uri().path();
    if path.starts_with("/api/") {
        return organiser::route(&hub, place, request).await;
    }
    let is_sprite = |name: &&str| {
        matches!(*name, "light" | "dark") || Piece::from_name(name).is_some_and(|piece| piece.to_string() == *name)
    };
    let sprite = path.strip_prefix("/art/").and_then(|file| file.strip_suffix(".png")).filter(is_sprite);
    match (path, sprite, FILES.iter().find(|(known, ..)| *known == path)) {
        _ if !matches!(*request.method(), Method::GET | Method::HEAD) => {
            Err(refusal(StatusCode::METHOD_NOT_ALLOWED, "that can only be fetched"))
        }
        ("/play", ..) => visitor::accept(hub, place.address, request),
        ("/style.json", ..) => ok(&serde_json::json!(*hub.style.borrow())),
        (_, Some(name), _) => Ok(with_body("image/png", hub.sprite(name).await?)),
        (.., Some(&(_, content_type, text))) => Ok(with_body(content_type, text)),
        _ => Err(refusal(StatusCode::NOT_FOUND, "there is no such page")),
    }
}

//! Reading the values of flags. Each error says what was expected.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use crate::chess::movie::PlaySpeed;
use crate::raster::Size;
use crate::show::playlist;

const MAX_SIDE: i32 = 8192;

pub fn local_time(text: &str) -> Result<jiff::civil::DateTime, String> {
    text.trim().parse().map_err(|_| "expected a local date and time such as 2027-03-05T19:30".to_owned())
}

/// Takes a port alone too, and "localhost" for an address.
pub fn socket_address(text: &str) -> Result<SocketAddr, String> {
    let port = text.trim_start_matches(':').parse().map(|port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)));
    let address = port.or_else(|_| text.replacen("localhost", "127.0.0.1", 1).parse());
    address.map_err(|_| "expected an address and a port, such as 0.0.0.0:8064".to_owned())
}

pub fn size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Size { width: side(width)?, height: side(height)? }));
    size.ok_or_else(|| format!("expected a size such as 1920x1080, with each side from 1 to {MAX_SIDE}"))
}

pub fn play_speed(text: &str) -> Result<PlaySpeed, String> {
    text.parse().ok().and_then(PlaySpeed::new).ok_or_else(|| "expected a play speed from 1 to 250".to_owned())
}

pub fn quarter_turns(text: &str) -> Result<u8, String> {
    playlist::quarter_turns(text.parse().unwrap_or(u64::MAX))
}

pub fn mix(text: &str) -> Result<usize, String> {
    playlist::mix(text.trim().parse().unwrap_or(u64::MAX))
}

pub fn margin(text: &str) -> Result<u8, String> {
    playlist::margin(decimal(text.trim_end_matches('%')))
}

fn decimal(text: &str) -> f64 {
    text.replace(',', ".").parse().unwrap_or(f64::NAN)
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    playlist::duration(decimal(text))
}

pub fn minutes(text: &str) -> Result<Duration, String> {
    playlist::delay(decimal(text))
}

pub fn seconds_or_zero(text: &str) -> Result<Duration, String> {
    Duration::try_from_secs_f64(decimal(text)).map_err(|_| "expected a number of seconds".to_owned())
}

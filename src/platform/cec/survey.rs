//! What `doctor` says of HDMI-CEC. It switches nothing, and may wait a few seconds for the TV.

use std::io;
use std::path::Path;

use super::adapter::{self, Adapter, AdapterRole};
use super::message::{GIVE_POWER_STATUS, Message, POWER_ON, REPORT_POWER_STATUS, TV};
use crate::platform::node;

const NO_ADAPTER: &str = "there is no /dev/cec0, so the TV's remote cannot be used. Most PCs have no HDMI-CEC; \
    on a Pi, config.txt needs the line dtoverlay=vc4-kms-v3d";
const TURN_IT_ON: &str = "turn on HDMI-CEC in its settings (Anynet+, Bravia Sync, SimpLink, EasyLink or VIERA Link), \
    or try another cable";

/// Returns a line for each HDMI socket, for a person to read.
pub fn survey() -> Vec<String> {
    let line = |path: &Path| match describe(path) {
        Ok(words) => format!("{}: {words}", path.display()),
        Err(error) => node::explain(path, &error),
    };
    let lines: Vec<String> = adapter::paths().iter().map(|path| line(path)).collect();
    if lines.is_empty() { vec![NO_ADAPTER.to_owned()] } else { lines }
}

fn describe(path: &Path) -> io::Result<String> {
    let adapter = Adapter::open(path)?;
    adapter.make_calls_wait()?;
    // Only a device with an address can ask the TV anything.
    if matches!(adapter.role()?, AdapterRole::Unclaimed | AdapterRole::PlayerForSystem) {
        adapter.claim()?;
    }
    let address = match adapter.role()? {
        AdapterRole::Player(Some(address)) => address,
        AdapterRole::Other => return Ok("it is an input, or another program uses it, so it is left alone".to_owned()),
        _ => return Ok("no TV is seen on this socket; if one is plugged in, switch it on".to_owned()),
    };
    let input = address.physical[0] >> 4;
    let question = Message { from: address.logical, to: TV, body: vec![GIVE_POWER_STATUS] };
    let answer = adapter.ask(&question, REPORT_POWER_STATUS)?;
    Ok(match answer.as_ref().map(|answer| answer.body.as_slice()) {
        Some([REPORT_POWER_STATUS, POWER_ON, ..]) => format!("the TV answers and is on; this is its HDMI {input}"),
        Some([REPORT_POWER_STATUS, ..]) => format!("the TV answers and is in standby; this is its HDMI {input}"),
        Some(_) => format!("the TV answers; this is its HDMI {input}"),
        None => format!("this is the TV's HDMI {input}, but it does not answer: {TURN_IT_ON}"),
    })
}

//! Sounds, pads, the TV, and the kernel's options for it.

use crate::platform::gamepad::mappings::{Triggers, mend};
use crate::sound::wav;

pub fn wav(bytes: &[u8]) {
    if let Ok(samples) = wav::decode(bytes) {
        assert!(samples.iter().all(|sample| sample.abs() < 4.0), "resampling overshoots only a little");
    }
}

/// An SDL mapping on each line.
pub fn pad(bytes: &[u8]) {
    for line in String::from_utf8_lossy(bytes).lines() {
        Triggers::in_line(line);
        if let Some(mended) = mend(line) {
            assert_eq!(mend(&mended).as_ref(), Some(&mended));
        }
    }
}

/// Each part is a byte for what the show wants and has, and then a message as it is on the wire.
#[cfg(target_os = "linux")]
pub fn cec(bytes: &[u8]) {
    use std::time::{Duration, Instant};

    use crate::platform::cec::Power;
    use crate::platform::cec::conversation::Conversation;
    use crate::platform::cec::message::{Address, EVERYONE, FEATURE_ABORT, Message};

    let mut conversation = Conversation::default();
    let start = Instant::now();
    for (second, part) in (0..).zip(super::parts(bytes)) {
        let [state, header, body @ ..] = part else { continue };
        let at = Duration::from_secs(second);
        conversation.set_address((state & 4 == 0).then_some(Address { logical: 4, physical: [0x10, 0] }));
        conversation.follow([None, Some(Power::On), Some(Power::Standby)][usize::from(state % 3)], start + at);
        let heard = Message { from: header >> 4, to: header & 15, body: body.to_vec() };
        conversation.hear(&heard, at);
        // Two devices that refused each other's refusals would never stop.
        let may_refuse = heard.to != EVERYONE && body.first() != Some(&FEATURE_ABORT);
        assert!(conversation.take_outgoing().iter().all(|said| may_refuse || said.body[0] != FEATURE_ABORT));
    }
}

#[cfg(target_os = "linux")]
pub fn boot_options(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Some(mode) = crate::platform::tv_modes::asked_for(&text, "HDMI-A-1").first() {
        let (width, height) = mode.size();
        assert!(text.contains(&format!("video=HDMI-A-1:{width}x{height}")));
    }
}

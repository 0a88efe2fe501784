//! SDL's mapping lines, where gilrs reads them otherwise than SDL does.

use crate::show::control::Button;

const VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";

/// The fields that we have a use for. gilrs drops a whole line for one that it does not know, such as `crc`.
const FIELDS: &str = "platform a b x y back start guide dpup dpdown dpleft dpright leftx lefty rightx righty \
    leftshoulder rightshoulder lefttrigger righttrigger";

/// gilrs neither heeds nor reveals the signs in its own mappings. These are its pads with a minus on a trigger.
const SIGNED_TRIGGERS: &str = "\
05000000503200000210000047010000,Atari VCS Modern Controller,lefttrigger:+a5,righttrigger:-a4
03000000a306000022f6000011010000,Cyborg V3 Rumble,lefttrigger:+a3,righttrigger:-a3
03000000401700007f05000001010000,Raphnet GC and N64 Adapter,lefttrigger:-a4,righttrigger:-a5";

/// Makes the user's mappings readable for gilrs. Call it before any thread is started.
///
/// It goes through the environment, since what is handed to gilrs directly loses to its built-in mappings.
pub fn mend_pad_mappings() {
    if let Ok(lines) = std::env::var(VARIABLE) {
        let mended: Vec<String> = lines.lines().filter_map(mend).collect();
        // SAFETY: the program has only one thread so far, so nothing is reading the environment.
        unsafe { std::env::set_var(VARIABLE, mended.join("\n")) };
    }
}

/// Since 2.26, SDL puts a checksum of the pad's name in digits 5 to 8 of the GUID, where gilrs has zeros.
pub fn mend(line: &str) -> Option<String> {
    let mut fields = line.split(',').map(str::trim);
    let guid = fields.next()?.to_ascii_lowercase();
    let name = fields.next()?;
    let is_known = |key: &str| FIELDS.split(' ').any(|known| known == key.trim_start_matches(['+', '-']));
    let is_used = |field: &&str| field.split_once(':').is_some_and(|(key, _)| is_known(key));
    let fields: Vec<&str> = fields.filter(is_used).collect();
    let guid = if guid.len() == 32 { format!("{}0000{}", guid.get(..4)?, guid.get(8..)?) } else { guid };
    Some(format!("{guid},{name},{}", fields.join(",")))
}

/// What the low and the high end of a control press.
pub type Ends = [Option<Button>; 2];

/// The ends of the axes that gilrs calls the left and the right trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triggers {
    pub left: Ends,
    pub right: Ends,
}

impl Triggers {
    pub const USUAL: Triggers = Triggers { left: [None, Some(Button::L)], right: [None, Some(Button::R)] };

    pub fn of(guid: &str) -> Triggers {
        let own = std::env::var(VARIABLE).unwrap_or_default();
        let line = SIGNED_TRIGGERS.lines().chain(own.lines()).rfind(|line| line.starts_with(guid));
        line.map_or(Triggers::USUAL, Triggers::in_line)
    }

    pub fn in_line(line: &str) -> Triggers {
        let value = |key: &str| line.split(',').find_map(|field| field.strip_prefix(key)).unwrap_or_default();
        let left = value("lefttrigger:");
        let right = value("righttrigger:");
        let ends = |value: &str, button| {
            if value.starts_with('-') != value.ends_with('~') { [Some(button), None] } else { [None, Some(button)] }
        };
        let triggers = Triggers { left: ends(left, Button::L), right: ends(right, Button::R) };
        let signs = ['+', '-', '~'];
        if left.is_empty() || left.trim_matches(signs) != right.trim_matches(signs) {
            return triggers;
        }
        // They share an axis, which gilrs gives to only one of them.
        let both = [0, 1].map(|end| triggers.left[end].or(triggers.right[end]));
        Triggers { left: both, right: both }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_sdls_line_loses_its_checksums() {
        let line = "0300A1b25e0400008e02000014010000,Pad,a:b1,crc:b2a1,hint:!X:=1,misc6:b9,-leftx:b3,platform:Linux,";
        assert_eq!(mend(line).unwrap(), "030000005e0400008e02000014010000,Pad,a:b1,-leftx:b3,platform:Linux");
        assert_eq!([mend(""), mend("030é00005e0400008e0200001401000,Pad")], [None, None]);
    }

    #[test]
    fn a_triggers_sign_says_which_end_presses() {
        let (l, r) = (Some(Button::L), Some(Button::R));
        assert_eq!(Triggers::in_line("0,Pad,lefttrigger:+a2,righttrigger:a5"), Triggers::USUAL);
        assert_eq!(Triggers::in_line("0,Pad,a:b0"), Triggers::USUAL);
        let low = Triggers::in_line("0,Pad,lefttrigger:-a4,righttrigger:a5~");
        assert_eq!(low, Triggers { left: [l, None], right: [r, None] });
        assert_eq!(Triggers::of("03000000a306000022f6000011010000"), Triggers { left: [r, l], right: [r, l] });
    }
}

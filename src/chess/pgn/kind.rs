//! What sort of game it is, as far as its tags say.

use super::clock;
use super::header::Header;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Bullet,
    Blitz,
    Rapid,
    Classical,
    Correspondence,
    Club,
    Unknown,
}

/// The words of an event's name that tell its speed, in the languages of the screen.
const SPEED_WORDS: [(GameKind, &[&str]); 4] = [
    (GameKind::Bullet, &["bullet", "ultrabullet"]),
    (GameKind::Blitz, &["blitz", "blitzschach", "blitzturnier", "blitzmeisterschaft", "relámpago"]),
    (GameKind::Rapid, &["rapid", "rapidplay", "schnellschach", "schnellturnier", "rapide", "rápido", "rápidas"]),
    (GameKind::Correspondence, &["correspondence", "fernschach", "correspondance", "correspondencia"]),
];
const CLUB_WORDS: [&str; 6] = ["club", "klub", "clubabend", "vereinsabend", "vereinsmeisterschaft", "vereinsturnier"];

impl Header {
    /// The event's name goes before the time control, since sites and federations draw the lines differently.
    pub fn kind(&self) -> GameKind {
        let event = self.event.as_deref().unwrap_or_default().to_lowercase().replace("rapid city", "");
        let has_any = |words: &[&str]| event.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word));
        let mut named = SPEED_WORDS.iter().filter(|(_, words)| has_any(words));
        match (named.next(), named.next()) {
            (Some(&(kind, _)), None) => kind,
            _ if let Some(kind) = self.time_control.as_deref().and_then(kind_of_time_control) => kind,
            _ if has_any(&CLUB_WORDS) => GameKind::Club,
            _ => GameKind::Unknown,
        }
    }
}

/// FIDE goes by the time for sixty moves. None where sites disagree with it.
fn kind_of_time_control(control: &str) -> Option<GameKind> {
    let (start, for_sixty_moves) = clock::seconds_for_sixty_moves(control)?;
    match (start as u64, for_sixty_moves as u64) {
        // People write "90+30" for ninety minutes, where the standard means seconds.
        (..180, _) => None,
        (86_400.., _) => Some(GameKind::Correspondence),
        (_, ..=480) => Some(GameKind::Blitz),
        (_, ..=600) => None,
        (_, ..3600) => Some(GameKind::Rapid),
        _ => Some(GameKind::Classical),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_called_only_what_its_tags_say() {
        use GameKind::*;
        for (event, control, kind) in [
            ("Rated Rapid game", "600+0", Rapid),
            ("Live Chess", "600", Unknown),
            ("Live Chess", "180+2", Blitz),
            ("Club Rapid & Blitz", "900+10", Rapid),
            ("Club Rapid & Blitz", "?", Club),
            ("Club championship", "90+30", Club),
            ("Vereinsmeisterschaft 2027", "-", Club),
            ("League", "40/5400+30:1800+30", Classical),
            ("League", "15 min + 10 sec/move", Rapid),
            ("Let's Play!", "1/259200", Correspondence),
            ("Grand Rapids Open", "?", Unknown),
        ] {
            assert_eq!(
                Header::of(&format!("[Event \"{event}\"]\n[TimeControl \"{control}\"]")).kind(),
                kind,
                "{event}"
            );
        }
    }
}

//! The value of the key `effects`, which a playlist and a pack both have.

/// How much a board does beyond showing the state of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effects {
    Full,
    /// No trails, bursts, call-outs or flying pieces.
    #[serde(alias = "off")]
    Low,
}

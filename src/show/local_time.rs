//! The date and time, as the show is told them.

use jiff::ZonedDateTime;

#[derive(Clone, Debug, PartialEq)]
pub struct LocalTime {
    /// The time is in the zone of the `timezone` key, or else in the system's.
    pub now: ZonedDateTime,
    /// Whether nothing vouches for it, so that it may be days behind.
    pub is_in_doubt: bool,
}

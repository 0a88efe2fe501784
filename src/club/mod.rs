//! What a club pins on its wall, from bytes to plain data.

pub mod table;
pub mod tournament;

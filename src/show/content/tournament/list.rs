//! What the tables of a tournament mean, so that the show can head them in its own language.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentListKind {
    ByName,
    Matches,
    ByBoard,
    TeamStandings,
    Standings,
    Podium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Place,
    Board,
    Match,
    Title,
    Name,
    White,
    Black,
    Opponent,
    Team,
    Rating,
    Seat,
    Result,
    Points,
    MatchPoints,
    GamePoints,
    /// A sign that a score includes a provisional result.
    Mark,
}

/// What a cell of the role `Seat` says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    White,
    Black,
    Bye,
    Absent,
}

impl Seat {
    pub const ALL: [Seat; 4] = [Seat::White, Seat::Black, Seat::Bye, Seat::Absent];

    pub fn code(self) -> String {
        (self as usize).to_string()
    }

    pub fn of(cell: &str) -> Option<Seat> {
        Seat::ALL.get(cell.parse::<usize>().ok()?).copied()
    }
}

#[derive(Debug)]
pub struct TournamentList {
    pub kind: TournamentListKind,
    /// Each column of the list has one field.
    pub fields: Vec<Field>,
}

/// What the tables of a tournament are.
#[derive(Debug)]
pub struct Lists {
    /// The round is 0 before the first is paired.
    pub round: usize,
    pub planned_rounds: Option<usize>,
    pub open_games: usize,
    pub finished_games: usize,
    pub are_boards_worked_out: bool,
    /// Whether some game has no board number.
    pub lacks_boards: bool,
    /// Whether the places of the players, and of the teams, are the file's own.
    pub has_ranks: bool,
    pub has_team_ranks: bool,
    /// If we have added up the teams' points, these are the points that a won and a drawn match gave.
    pub match_points: Option<[String; 2]>,
    /// Each table of the tournament has one list.
    pub lists: Vec<TournamentList>,
}

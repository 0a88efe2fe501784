//! The files of a small tournament. Players are counted from 0, and the one with the lower number wins with White.

pub const PLAYERS: usize = 16;
pub const ROUNDS: usize = 3;

pub fn title(day: u64) -> String {
    format!("Cup of day {day}")
}

/// Each event has other players, so that whatever is kept of one would pile up.
pub fn name(day: u64, player: usize) -> String {
    format!("Player{day}x{player}, Kim")
}

/// Rounds are counted from 1.
fn opponent(player: usize, round: usize) -> usize {
    player ^ round
}

/// The arbiter's export, when so many rounds are paired and so many are over.
pub fn trf(day: u64, paired: usize, finished: usize) -> String {
    let mut text = format!("012 {}\nXXR {ROUNDS}\n", title(day));
    for player in 0..PLAYERS {
        let is_white = |round: &usize| player < opponent(player, *round);
        let points = (1..=finished).filter(is_white).count() as f32;
        text += &format!("001 {:4}      {:33} 2000{points:32.1}     ", player + 1, name(day, player));
        for round in 1..=paired {
            let (color, result) = if is_white(&round) { ('w', '1') } else { ('b', '0') };
            let result = if round > finished { ' ' } else { result };
            text += &format!("  {:4} {color} {result}", opponent(player, round) + 1);
        }
        text.push('\n');
    }
    text
}

/// What the electronic boards write.
pub fn pgn(day: u64, round: usize, plies: usize, result: &str) -> String {
    let moves = ["e4 {[%clk 0:10:00]}", "e5 {[%clk 0:09:00]}", "Nf3", "Nc6"][..plies].join(" ");
    let game = |(board, player): (usize, usize)| {
        let [white, black] = [player, opponent(player, round)].map(|player| name(day, player));
        let tags = format!("[Event \"{}\"]\n[Round \"{round}.{board}\"]", title(day));
        format!("{tags}\n[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"{result}\"]\n\n{moves} {result}\n\n")
    };
    (1..).zip((0..PLAYERS).filter(|&player| player < opponent(player, round))).map(game).collect()
}

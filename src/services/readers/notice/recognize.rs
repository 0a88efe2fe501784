//! Telling a notice from a movie or a game, even a broken one.

use crate::chess::{movie, pgn};
use crate::text;

/// `stem` is a file's name without its ending.
pub fn is_readme(stem: &str) -> bool {
    const NAMES: [&str; 10] =
        ["readme", "license", "licence", "licenses", "licences", "copying", "copyright", "ofl", "liesmich", "lisezmoi"];
    let stem = stem.to_lowercase().replace("read me", "readme").replace("read_me", "readme");
    stem.split(|c: char| !c.is_alphabetic()).next().is_some_and(|word| {
        // "Licence fees.txt" is a notice, and "LICENSE-MIT.txt" is none.
        NAMES.contains(&word) && (word == "readme" || !stem.contains(' '))
    })
}

/// Whether `text` was written to be read. Plain text with a game in it is that game.
pub fn is_prose(text: &str) -> bool {
    let commands = movie::count_commands(text);
    let evidence = pgn::evidence(text);
    let (comments, lines): (Vec<&str>, Vec<&str>) =
        text::lines(text).map(str::trim).filter(|line| !line.is_empty()).partition(|line| line.starts_with('#'));
    let chess_lines = lines.iter().filter(|line| resembles_chess(line)).count().max(commands + evidence.lines);
    let has_movie_title = comments.iter().any(|line| line[1..].trim_start().to_lowercase().starts_with("title:"));
    let is_game = evidence.has_game && (evidence.lines > 0 || is_mostly_moves(text));
    commands == 0 && !is_game && !has_movie_title && chess_lines * 3 < lines.len()
}

/// Whether a line was probably meant as a command, a tag or moves.
fn resembles_chess(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    let is_piece = |word: &str| word.len() > 7 && (word.starts_with("white") || word.starts_with("black"));
    let is_lead_in = !first.contains(char::is_alphabetic);
    is_tag(line)
        || matches!(first, "txt" | "setplayspeed")
        || ((is_lead_in || resembles_move(first)) && is_mostly_moves(line))
        || (is_lead_in && words.next().is_some_and(is_piece) && words.next().is_none_or(|word| word.len() <= 3))
}

fn is_tag(line: &str) -> bool {
    const TAGS: [&str; 7] = ["Event", "Site", "Date", "White", "Black", "Result", "FEN"];
    let tag = line.strip_prefix('[').and_then(|rest| rest.split_once(' '));
    tag.is_some_and(|(name, value)| TAGS.contains(&name) && value.starts_with(['"', '“']))
}

fn is_mostly_moves(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).collect();
    !words.is_empty() && words.iter().filter(|word| resembles_move(word)).count() * 2 >= words.len()
}

/// "e4", "3.Nxf7+" and "e2-e9" do; "U12", "7pm" and "19h30" do not.
fn resembles_move(word: &str) -> bool {
    let word = word.rsplit('.').find(|part| !part.is_empty()).unwrap_or_default();
    let word = word.trim_end_matches(['+', '#', '!', '?', ',', ';']);
    word.len() <= 7
        && word.starts_with(char::is_alphabetic)
        && matches!(word.as_bytes(), [.., b'a'..=b'z', b'0'..=b'9'])
}

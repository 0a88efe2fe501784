//! Values that are private wherever they stand: e-mail addresses, phone numbers, bank accounts and passwords.

use super::WrittenDate;
use crate::text::folded;

pub fn is_personal(cell: &str) -> bool {
    cell.len() >= 6
        && (has_email_address(cell)
            || has_phone_number(cell)
            || has_iban(cell)
            || is_password(cell)
            || tells_birth(cell))
}

/// Eight or nine digits with no sign between them are a phone number or an account, or else a player's id.
pub fn may_be_id(cell: &str) -> bool {
    cell.len() <= 9 && !cell.starts_with('0') && cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it has a street with a house number, or a British postcode. Some are private, and some are a venue's.
pub fn is_postal_address(cell: &str) -> bool {
    const AFTER_NAME: &str =
        "road rd street st lane ln avenue ave drive close way court crescent terrace gardens grove";
    const BEFORE_NAME: &str =
        "rue avenue boulevard bd chemin allee impasse calle avenida paseo plaza via viale piazza ul";
    const ENDINGS: &str = "straße strasse str weg gasse allee platz straat laan plein gracht";
    if !cell.contains(|c: char| c.is_ascii_digit()) || !cell.contains(char::is_alphabetic) {
        return false;
    }
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    // A house number may have a letter, as `12a` has, but `12th` and a year are none.
    let is_number = |word: &str| {
        let digits = word.strip_suffix(|c: char| c.is_ascii_alphabetic()).unwrap_or(word);
        (1..=3).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let text = folded(cell);
    let words: Vec<&str> = text.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
    let has_street = words.iter().enumerate().any(|(at, word)| {
        let number_in = |places: &[isize]| {
            places.iter().filter_map(|&place| words.get(at.checked_add_signed(place)?)).any(|word| is_number(word))
        };
        (is_in(AFTER_NAME, word) && number_in(&[-3, -2]))
            || (is_in(BEFORE_NAME, word) && number_in(&[-1, 2, 3, 4]))
            || (ENDINGS.split(' ').any(|ending| word.ends_with(ending)) && *word != "platz" && number_in(&[1]))
    });
    let shape = shape_of(cell) + " ";
    has_street || ["A9 9AA ", "A99 9AA ", "A9A 9AA "].iter().any(|postcode| shape.contains(postcode))
}

pub fn is_sort_code(cell: &str) -> bool {
    cell.len() == 8 && shape_of(cell) == "99-99-99"
}

/// Has `9` for each digit, and `A` for each capital.
fn shape_of(cell: &str) -> String {
    cell.replace(|c: char| c.is_ascii_digit(), "9").replace(|c: char| c.is_ascii_uppercase(), "A")
}

/// Whether a date follows a word for "born", as in `Ann (b. 5.3.2014)`.
fn tells_birth(cell: &str) -> bool {
    const BORN: [&str; 8] = ["born ", "(b. ", " b. ", "geb. ", "né le ", "née le ", "DOB", "(*"];
    let is_date = |(_, rest): (&str, &str)| WrittenDate::parse(rest.trim_matches([' ', ':', ')'])).is_some();
    cell.contains(char::is_numeric) && BORN.iter().filter_map(|born| cell.split_once(born)).any(is_date)
}

fn has_email_address(cell: &str) -> bool {
    let has_host = |rest: &str| rest.split(' ').next().is_some_and(|host| host.trim_end_matches('.').contains('.'));
    let is_plain = |(user, rest): (&str, &str)| !user.is_empty() && !user.ends_with(' ') && has_host(rest);
    cell.match_indices('@').any(|(at, _)| is_plain((&cell[..at], &cell[at + 1..])))
        || (cell.contains(['(', '['])
            && ["(at)", "[at]"].iter().filter_map(|at| cell.split_once(at)).any(|(_, rest)| has_host(rest.trim())))
}

/// The numbers of accounts and cards are found here too, as they look the same.
fn has_phone_number(cell: &str) -> bool {
    if cell.bytes().filter(u8::is_ascii_digit).count() < 7 || cell.contains("://") {
        return false;
    }
    let is_part = |c: char| c.is_ascii_digit() || "+ -‐‑–/().,:".contains(c);
    cell.split(|c| !is_part(c)).flat_map(|run| run.split(", ")).any(|run| {
        // What follows a comma with no space is a fraction.
        let run = run.split(',').next().unwrap_or_default();
        let run = run.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '+');
        let run = run.trim_end_matches(|c: char| !c.is_ascii_digit());
        is_phone_number(run, !cell.contains(char::is_alphabetic))
    })
}

/// A number among words must be longer to count than one that `is_alone` in its cell.
fn is_phone_number(text: &str, is_alone: bool) -> bool {
    let groups: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty()).collect();
    let marks: Vec<&str> = text.split(|c: char| c.is_ascii_digit()).filter(|mark| !mark.is_empty()).collect();
    let digits: usize = groups.iter().map(|group| group.len()).sum();
    if digits < if is_alone { 7 } else { 8 } || !text.contains(|c| ('2'..='9').contains(&c)) {
        return false;
    }
    if groups.len() == 1 {
        return digits >= if is_alone || text.starts_with(['0', '+']) { 8 } else { 10 };
    }
    let is_short = |group: &&str| group.len() <= 2;
    let is_year = |group: &&str| group.len() == 4 && matches!(&group[..2], "19" | "20");
    let is_rating = |group: &&str| group.len() == 4 && group.starts_with(['1', '2']);
    let is_scores = groups.iter().filter(|group| group.len() == 1).count() > 2 || groups[groups.len() - 1].len() == 1;
    let is_decimal = marks == ["."]
        || marks == ["+", "."]
        || (marks.contains(&".") && marks.contains(&" ") && !text.starts_with(['0', '+']));
    let is_thousands = digits == 7 && is_short(&groups[0]) && groups[1..].iter().all(|group| group.len() == 3);
    let is_dates = groups.iter().any(is_year) && groups.iter().all(|group| is_year(group) || is_short(group));
    let is_times = marks.contains(&":") || (groups.iter().all(is_short) && marks.iter().any(|mark| *mark != marks[0]));
    let is_ratings = groups.iter().all(is_rating) || (digits == 7 && (text.ends_with("00") || is_rating(&groups[0])));
    let is_local_number = !(is_thousands || is_dates || is_times || is_ratings);
    !is_scores && !is_decimal && (text.starts_with('+') || is_local_number)
}

fn has_iban(cell: &str) -> bool {
    let packed = cell.trim_start_matches("IBAN").trim_start_matches(':').replace(' ', "");
    let bytes = packed.as_bytes();
    (15..=34).contains(&bytes.len())
        && bytes[..2].iter().all(u8::is_ascii_alphabetic)
        && bytes[2..4].iter().all(u8::is_ascii_digit)
        && bytes.iter().all(u8::is_ascii_alphanumeric)
        && bytes.iter().filter(|byte| byte.is_ascii_digit()).count() * 2 > bytes.len()
}

/// One word of letters and digits that also has a sign, or that looks random. A user name such as `Rook_99` is none.
fn is_password(cell: &str) -> bool {
    let bytes = cell.as_bytes();
    let is_one_word =
        (8..=40).contains(&bytes.len()) && bytes.iter().all(|byte| byte.is_ascii_graphic() && !b"/,()".contains(byte));
    if !is_one_word
        || !bytes.iter().any(u8::is_ascii_digit)
        || bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count() < 4
    {
        return false;
    }
    let class =
        |byte: &u8| [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase].iter().position(|is| is(byte));
    let is_jump = |pair: &&[u8]| {
        let is_capitalised = pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase();
        !is_capitalised && class(&pair[0]).zip(class(&pair[1])).is_some_and(|(one, next)| one != next)
    };
    // A move such as `23...Qxf7!!` starts with its number.
    let has_sign = cell.contains(['!', '#', '$', '%', '&', '*', '?', '@', '^', '~']) && !cell.contains('.');
    has_sign || (bytes.windows(2).filter(is_jump).count() > 4 && !cell.contains(['.', '+', '-', '=']))
}

//! What the heading of a column says, in English, German, French, Spanish, Italian and Dutch.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::show::content::table::{Priority, Role};

/// Private wherever they stand in a heading, even inside a word.
const PRIVATE_STEMS: &str = "birth geburt geboren geboorte naissance nacimiento nascita phone telefon telefoon email \
    courriel correo address adres anschrift direccion domicil indirizzo strasse straße postcode postleitzahl \
    codepostal codigopostal wohnort rufnummer mobil whatsapp handynummer handynr festnetz";
/// Private as words of their own.
const PRIVATE_WORDS: &str = "dob born bday yob geb gebdat gebdatum jahrgang jg ddn naiss nac fnac tel telnr tlf tfno \
    fon fax mob cell handy portable movil celular cellulare gsm mail street rue calle zip plz addr contact kontakt contacto";
/// Private as a whole heading, once its spaces and signs are gone.
const PRIVATE_HEADINGS: &str = "dob bday nele neele neeele";

const NAMES: &str = "name names player players team white black surname firstname lastname spieler teilnehmer \
    mannschaft weiß weiss schwarz vorname nachname nom prenom joueur equipe blancs noirs nombre apellidos jugador \
    equipo blancas negras nome naam speler";
const PLACES: &str =
    "place pos position rank rk rung board bo table platz pl rang rg brett br tisch ech echiquier puesto mesa tablero";
const POINTS: &str = "points pts score total punkte pkt gesamt puntos ptos punti punten";
const RESULTS: &str = "result res ergebnis erg resultat resultado risultato uitslag";
const RATINGS: &str = "rating rtg frtg elo dwz twz grade";
const DETAILS: &str = "no nr n sno snr id fideid g sex typ type gr nrtg";
const OTHERS: &str = "date day time event round club datum tag zeit runde verein jour heure ronde fecha hora ronda";

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// In lower case and without accents, for comparing and sorting.
pub fn folded(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// The same, and without spaces or signs.
pub fn key(heading: &str) -> String {
    folded(heading).replace(|c: char| !c.is_alphanumeric(), "")
}

pub fn is_private(heading: &str) -> bool {
    let whole = key(heading);
    PRIVATE_STEMS.split(' ').any(|stem| whole.contains(stem))
        || has(PRIVATE_HEADINGS, &whole)
        || folded(heading).split(|c: char| !c.is_alphabetic()).any(|word| has(PRIVATE_WORDS, word))
}

/// Whether a cell is a word that heads a column.
pub fn is_known(cell: &str) -> bool {
    let key = key(cell);
    [NAMES, PLACES, POINTS, RESULTS, RATINGS, OTHERS].iter().any(|list| has(list, &key))
}

/// An e-mail address, or a phone number that no date or score could be taken for.
pub fn is_contact(cell: &str) -> bool {
    let is_phone_number = cell.starts_with(['0', '+'])
        && cell.bytes().all(|byte| byte.is_ascii_digit() || b"+ -/()".contains(&byte))
        && cell.bytes().filter(u8::is_ascii_digit).count() > 8
        && cell.bytes().any(|byte| (b'2'..=b'9').contains(&byte));
    is_phone_number || is_email_address(cell)
}

fn is_email_address(cell: &str) -> bool {
    cell.split_once('@').is_some_and(|(user, host)| {
        !user.is_empty() && !user.ends_with(' ') && host.split(' ').next().is_some_and(|host| host.contains('.'))
    })
}

pub fn meaning(heading: &str, is_numeric: bool) -> (Role, Priority) {
    let key = key(heading);
    let plain = if is_numeric { Role::Number } else { Role::Text };
    if has(RESULTS, &key) {
        (Role::Result, Priority::Essential)
    } else if has(NAMES, &key) && !is_numeric {
        (Role::Name, Priority::Essential)
    } else if has(PLACES, &key) && is_numeric {
        (Role::Place, Priority::Essential)
    } else if has(POINTS, &key) && is_numeric {
        (Role::Points, Priority::High)
    } else if has(RATINGS, &key) {
        (plain, Priority::High)
    } else if has(DETAILS, &key) {
        (plain, Priority::Low)
    } else {
        (plain, Priority::Normal)
    }
}

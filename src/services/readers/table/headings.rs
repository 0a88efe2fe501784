//! What the heading of a column says, in English, German, French, Spanish, Italian and Dutch.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::show::content::table::{Priority, Role};

/// These say when someone was born, wherever they stand in a heading, even inside a word.
const BIRTH_STEMS: &str =
    "birth geburt geboren geboorte naissance nacimiento nascita nascimento urodz narozen jahrgang";
/// These are private wherever they stand in a heading, even inside a word.
const PRIVATE_STEMS: &str = "phone telefon telefoon email courriel correo address adres anschrift direccion domicil \
    indirizzo strasse straße postcode postleitzahl codepostal codigopostal wohnort rufnummer mobil whatsapp handynummer \
    handynr festnetz password passwort kennwort motdepasse contrasena wachtwoord passcode passphrase zugangscode \
    bankaccount accountn sortcode kontonummer bankleitzahl woonplaats";
/// These are private as words of their own.
const PRIVATE_WORDS: &str = "dob born bday yob geb gebdat gebdatum jg ddn nais naiss nac fnac nato nata tel telnr tlf \
    tfno fon fax mob cell handy portable movil celular cellulare gsm mail street rue calle zip plz addr contact kontakt \
    contacto iban bic konto blz pwd pw pin \
    pass secret clave senha haslo heslo";
/// These are private as a whole heading, once its spaces and signs are gone.
const PRIVATE_HEADINGS: &str = "dob bday nele neele neeele";

const NAMES: &str = "name names player players team white black surname firstname lastname spieler teilnehmer \
    mannschaft weiß weiss schwarz vorname nachname nom prenom joueur equipe blancs noirs nombre apellidos jugador \
    equipo blancas negras nome naam speler";
const PLACES: &str =
    "place pos position rank rk rung board bo table platz pl rang rg brett br tisch ech echiquier puesto mesa tablero";
const POINTS: &str = "points pts score total punkte pkt gesamt puntos ptos punti punten";
const RESULTS: &str = "result res ergebnis erg resultat resultado risultato uitslag";
const RATINGS: &str = "rating rtg frtg elo dwz twz grade";
/// These also stand above ratings, which may look like years.
const KINDS_OF_RATING: &str =
    "rtgi rtgn nrtg fide ecf uscf perf performance tpr rp rapid blitz classical standard avg opp old new peak";
const IDS: &str = "id fideid fide uscf ecf ident code licence license lizenz licencia pkz";
const USER_NAMES: &str = "user username lichess chess handle nick nickname benutzer benutzername pseudo usuario";
const WHEN: &str = "date dates day when played datum tag termin wann jour quand fecha cuando data dag";
const EVENTS: &str = "event home away venue where time opponent opponents result round match fixture winner white black \
    heim gast ort wo zeit uhrzeit gegner ergebnis runde sieger lieu heure adversaire resultat ronde lugar hora rival \
    resultado ronda";
const VENUES: &str =
    "venue venues where location ground hall ort wo spielort spiellokal lokal lieu salle lugar sede locatie";
const INVITATIONS: &str = "where venue time start entry entryfee fee prizes timecontrol rounds wo ort spielort zeit uhrzeit \
    beginn startgeld preise bedenkzeit ou lieu heure cadence prix donde lugar hora premios ritmo";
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
    says_birth(heading)
        || PRIVATE_STEMS.split(' ').any(|stem| whole.contains(stem))
        || has(PRIVATE_HEADINGS, &whole)
        || has_word(PRIVATE_WORDS, heading)
}

fn has_word(list: &str, heading: &str) -> bool {
    folded(heading).split(|c: char| !c.is_alphabetic()).any(|word| has(list, word))
}

pub fn says_birth(heading: &str) -> bool {
    let whole = key(heading);
    BIRTH_STEMS.split(' ').any(|stem| whole.contains(stem))
}

pub fn says_name(heading: &str) -> bool {
    has(NAMES, &key(heading))
}

pub fn says_rating(heading: &str) -> bool {
    has_word(RATINGS, heading) || has_word(KINDS_OF_RATING, heading)
}

pub fn says_user_name(heading: &str) -> bool {
    has_word(USER_NAMES, heading) || has_word(NAMES, heading)
}

pub fn says_id(heading: &str) -> bool {
    has_word(IDS, heading)
}

/// Whether it is a word for the day of an event, with nothing beside it.
pub fn says_when(heading: &str) -> bool {
    has(WHEN, &key(heading))
}

/// Whether it is the label of a line in an invitation, such as "Venue".
pub fn is_in_invitations(label: &str) -> bool {
    has(INVITATIONS, &key(label))
}

/// Whether it belongs in a list of games or meetings, and not in a list of members.
pub fn says_event(heading: &str) -> bool {
    has_word(EVENTS, heading)
}

/// Whether it stands above the places where a club plays.
pub fn says_venue(heading: &str) -> bool {
    has_word(VENUES, heading)
}

/// Whether a cell is a word that heads a column.
pub fn is_known(cell: &str) -> bool {
    let key = key(cell);
    [NAMES, PLACES, POINTS, RESULTS, RATINGS, OTHERS].iter().any(|list| has(list, &key))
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

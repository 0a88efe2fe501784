//! Dates that must count as past are before 2020, and those that must not are after 2090, whenever this runs.

use jiff::civil::{Date, date};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::services::readers::table::tests::{csv, outline};

const NAMES: [&str; 8] = ["Ada", "Bert", "Cora", "Dirk", "Elin", "Finn", "Gwen", "Hugo"];

#[test]
fn private_headings_are_known_in_each_language() {
    let private = "Date of birth|D.O.B.|Born|Phone|Mobile No|E-Mail|Home address|Geburtsdatum|Geb.-Datum|Telefonnummer|\
        Handy|Anschrift|Straße|Né(e) le|Date de naissance|Nais.|Tél.|Courriel|Adresse|F. Nac.|Teléfono|Móvil|Correo|\
        DIRECCIÓN|Password|IBAN";
    for heading in private.split('|') {
        let tables = csv(&format!("Name;{heading}\nAnn;unknown")).unwrap();
        assert_eq!(outline(&tables), ": Name > Ann");
        assert_eq!(tables.tables[0].private_columns, [heading]);
    }
    for heading in ["Date", "Hotel", "Titel", "Ergebnis", "Handicap", "Rating"] {
        assert!(!headings::is_private(heading), "{heading}");
    }
}

#[test]
fn personal_values_are_told_from_what_a_chess_table_holds() {
    let personal = "07700 900123|(555) 010-0142|555.010.0142|555-0142|+33 6 12 34 56 78|06.12.34.56.78|0171/5551234|\
        7700900123|612 345 678|23 45 67 89|+49 (0) 171 555 12|Mum: 07700 900123 (evenings)|02/123.45.67|\
        07700900123,07700900124|ann@example.org|Ann <ann@example.org>|ann (at) example.org|NL91 ABNA 0417 1643 00|\
        gb29nwbk60161331926819|4111 1111 1111 1111|Ann (b. 5.3.2014)|Knight2024!|xK9mP2qL";
    for cell in personal.split('|') {
        assert!(is_personal(cell), "{cell}");
    }
    let public = "2026-11-17|17.11.2026 19:30|05/03/27 19:30|05-07.03.2027|2026/2027|1984 (2013)|1500 - 1600|800-1200|\
        19.30-22.00|19:30 - 22:00|12.5 - 11.5|1 0 1 1 2 1 0 1 1|110110101|0.6666666667|0,6666666667|1523.456789|\
        1,234,567|1 234 567|12/03 - 14/03|Knights @ St. Albans|Rook_Lift99|DrKnight2013|90min+30sec|23...Qxf7!!|\
        https://example.org/tnr1234567890|Smith (FIDE 34567890)|4511234|1984 6.0 29.50 2101|+W12 -B13 =W14 +B15";
    for cell in public.split('|') {
        assert!(!is_personal(cell), "{cell}");
    }
}

#[test]
fn what_is_private_is_left_out_and_named_without_its_content() {
    for (text, shown, left_out) in [
        ("Ann,ann@example.org,1\nBob,bob@example.org,2", "| > Ann|1 / Bob|2", "the private column 2"),
        ("Ann White,07700 900123\nBob Black,07700 900124", " > Ann White / Bob Black", "the private column 2"),
        ("Name,X\nAnn,tiger123\nBob,Summer2024", "Name > Ann / Bob", "the private column \"X\""),
        ("Name,Lives\nAnn,12a Mill Lane\nBob,with Ann", "Name > Ann / Bob", "the private column \"Lives\""),
        ("Name,X\nAnn,Hauptstr. 5\nBob,Am Kirchweg 17", "Name > Ann / Bob", "the private column \"X\""),
        ("Name;X\nAnn;4, rue Haute\nBob;?", "Name > Ann / Bob", "the private column \"X\""),
        ("Name,X\nAnn,Calle del Sol 9\nBob,?", "Name > Ann / Bob", "the private column \"X\""),
        ("Name,X\nAnn,Leeds LS1 4AB\nBob,?", "Name > Ann / Bob", "the private column \"X\""),
        ("Name,Bank\nAnn,40-47-84\nBob,20-00-00", "Name > Ann / Bob", "the private column \"Bank\""),
        ("Ann,2014-03-05\nBob,2011-01-09", " > Ann / Bob", "the private column 2"),
        ("Name,Date\nAnn,5.3.2010\nBob,6.4.2011\nCy,7.5.2012", "Name > Ann / Bob / Cy", "the private column \"Date\""),
        ("Name,Club\nAnn,X\n\nName,Phone\nBob,555", "Name > Ann / Name / Bob", "the private column \"Club\""),
        ("Name,JG,Pts\nAnn,09,1\nBob,12,0", "Name|Pts > Ann|1 / Bob|0", "the private column \"JG\""),
        (
            "Name,Elo,Rok\nA,900,2013\nB,800,2009\nC,700,2015",
            "Name|Elo > A|900 / B|800 / C|700",
            "the private column \"Rok\"",
        ),
        (
            "Name,Note\nA,new\nB,ring 07700 900123\nC,away\nD,ill",
            "Name|Note > A|new / B| / C|away / D|ill",
            "1 private cell",
        ),
        ("Name,Ann\nRating,1500\nBorn,2014\nAddress,1 Mill Lane", "Name|Ann > Rating|1500", "2 private rows"),
        ("Name,Ann,Bob\nElo,1500,1400\nX,07700 900123,07700 900124", "Name|Ann|Bob > Elo|1500|1400", "1 private row"),
    ] {
        let tables = csv(text).unwrap();
        assert_eq!((outline(&tables), tables.left_out), (format!(": {shown}"), vec![left_out.to_owned()]));
    }
}

#[test]
fn crosstables_calendars_and_invitations_lose_nothing() {
    for text in [
        "Pos,Name,AB,JG,Pts\n1,Ada Bell,x,1,1\n2,Jon Grey,0,x,0",
        "Team,Royal Mail,Mobile Knights\nRoyal Mail,,4½ - 1½\nMobile Knights,postponed,",
        "Date,Home,Away\n2014-09-09,Royal Mail,Rooks\n2015-03-05,Rooks,Mill Street\n2014-11-20,Rooks,Kings",
        "Termin;Was\n09.09.2014;Blitz\n05.11.2014;Simul\n20.03.2015;Pokal",
        "Dátum,Mi\n9/2/2014,a\n9/16/2014,b\n12/9/2014,c\n3/3/2015,d",
        "Name,Lichess,Won\nAnn,tiger123,12th Open 2014\nBob,rook2011,3rd Cup 2011",
        "Name,Next\nAnn,2099-03-05\nBob,2097-01-09",
        "Date,Winner\n1998-05-01,Ann\n2003-05-07,Bob\n2011-05-02,Cy",
        "Year,Champion,Elo\n1998,Ann,1984\n1999,Bob,2013\n2000,Cy,1950",
        "Name,FIDE ID,W-D-L\nAnn,343400123,10-2-11\nBob,24101605,5-2-1\nCy,4100018,3-0-4",
        "Team,Venue\nRooks,12 Mill Lane\nKings,Hauptstraße 5",
        "Date,Against,At\n2099-03-05,Rooks,12 Mill Lane\n2099-03-12,Kings,3 High Street",
        "Name,Club,Prize\nAnn,Mill Street 2,Platz 1\nBob,2nd St Albans,Platz 2",
        "When,5 March\nWhere,The hall\nContact,ann@example.org",
    ] {
        assert_eq!(csv(text).unwrap().left_out, [""; 0], "{text}");
    }
}

/// Dates of birth that are years apart and in no order, as those of a club's members are.
fn births(count: usize) -> impl Strategy<Value = Vec<String>> {
    let spellings =
        ["%Y-%m-%d", "%d.%m.%Y", "%-d.%-m.%y", "%-m/%-d/%Y", "%d/%m/%y", "%-d %B %Y", "%B %-d, %Y", "%d-%b-%y"];
    let others = ["%Y%m%d", "%Y/%m/%d 00:00:00", "%-d marca %Y", "%-d de marzo de %Y", "%Y. %m. %d.", "%A, %-d %B %Y"];
    let days = prop::collection::vec((1..=12i8, 1..=28i8), count);
    (select([&spellings[..], &others].concat()), days).prop_map(|(spelling, days)| {
        let days = [2014, 1961, 2009, 1987, 2016, 1975, 2001, 1993].into_iter().zip(days);
        days.map(|(year, (month, day))| Date::strftime(&date(year, month, day), spelling).to_string()).collect()
    })
}

fn private_values(count: usize) -> impl Strategy<Value = Vec<String>> {
    let patterns = vec![
        "07[0-9]{3} [0-9]{6}",
        "\\([2-9][0-9]{2}\\) [0-9]{3}-[0-9]{4}",
        "\\+[2-9][0-9] [1-9][0-9]{1,2} [0-9]{3} [0-9]{4}",
        "06( [0-9]{2}){4}",
        "017[0-9][/-][0-9]{7}",
        "[6-7][0-9]{8,9}",
        "[a-z]{2,8}(\\.[a-z]{2,6})?@[a-z]{3,8}\\.(org|co\\.uk)",
        "DE[2-9][0-9]( [0-9]{4}){4} [0-9]{2}",
        "[A-Z][a-z]{5}[0-9]{2}[!#$]",
    ];
    let texts = select(patterns).prop_flat_map(move |pattern| prop::collection::vec(pattern, count));
    prop_oneof![texts, births(count)]
}

proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn private_values_stay_off_under_any_heading_or_none_across_or_down(
        values in (2..=8usize).prop_flat_map(private_values),
        heading in prop::option::of("|Date|Parent|Info|[A-Z][a-z]{3}q"),
        place in 1..=2usize,
        is_transposed: bool,
    ) {
        let record = |name: &str, rating: &str, value: &str| {
            let mut fields = vec![name.to_owned(), rating.to_owned()];
            fields.insert(place, value.to_owned());
            fields
        };
        let mut rows: Vec<Vec<String>> = heading.iter().map(|heading| record("Name", "Rating", heading)).collect();
        rows.extend(NAMES.iter().zip(&values).map(|(name, value)| record(name, "1500", value)));
        if is_transposed && heading.is_some() {
            rows = (0..3).map(|field| rows.iter().map(|row| row[field].clone()).collect()).collect();
        }
        let text: String = rows.iter().map(|row| row.join("\t") + "\n").collect();
        let tables = csv(&format!("sep=\t\n{text}")).unwrap();
        let all = format!("{} {:?} {:?}", outline(&tables), tables.left_out, tables.tables);
        prop_assert!(values.iter().all(|value| !all.contains(value)), "{text}\n{all}");
        prop_assert!(NAMES[..values.len()].iter().all(|name| all.contains(name)) && all.contains("1500"), "{text}\n{all}");
        prop_assert_eq!(tables.left_out.len(), 1);
    }
}

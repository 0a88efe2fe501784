use proptest::prelude::*;

use super::*;
use crate::show::content::table::Tables;

fn csv(text: &str) -> Result<Tables, String> {
    read(text.into(), Format::Separated, &Selection::default()).map_err(|why| why.located_in("file"))
}

/// The title, the header and the rows, with bars between cells.
fn outline(tables: &Tables) -> String {
    let headings: Vec<&str> = tables.tables[0].columns.iter().map(|column| column.heading.as_str()).collect();
    let rows =
        String::from_utf8_lossy(tables.rows.bytes()).trim_end_matches('\n').replace('\t', "|").replace('\n', " / ");
    format!("{}: {} > {rows}", tables.title.as_deref().unwrap_or_default(), headings.join("|"))
}

#[test]
fn the_title_the_header_and_the_rows_are_found() {
    for (text, expected) in [
        ("sep=;\nWho;Won\nA, B;1,5", ": Who|Won > A, B|1,5"),
        ("```csv\n# Exported\nLAST UPDATE 5 May\nCup\nWho,Won\nA,1\n```", "Cup: Who|Won > A|1"),
        ("Cup, 2026\n\nWho;Won\nA, B;1,5\nC, D;2,5", "Cup, 2026: Who|Won > A, B|1,5 / C, D|2,5"),
        ("Date:,5 March\nName,Club,Points\nAnn,X,1", "Date: 5 March: Name|Club|Points > Ann|X|1"),
        (",,\n,Name,,Points\n\n,Ann,,1\n,Name,,Points\n,Bob,,2", ": Name|Points > Ann|1 / Bob|2"),
        ("1,Ann,3\n2,Bob,2", ": || > 1|Ann|3 / 2|Bob|2"),
        ("Name,1,2\nAnn,0,1\nBob,1,0", ": Name|1|2 > Ann|0|1 / Bob|1|0"),
        ("Name,Points\nAnn,1\nBob,\n\nPrinted today", ": Name|Points > Ann|1 / Bob|"),
        ("Name\nSmith, Ann\nJones, Bob", ": Name > Smith, Ann / Jones, Bob"),
        ("Name,Note\nAnn,\"two, or\nthree\"\nBob,\u{1b}[2J=1+1", ": Name|Note > Ann|two, or three / Bob|[2J=1+1"),
    ] {
        assert_eq!(outline(&csv(text).unwrap()), expected);
    }
}

#[test]
fn private_headings_are_known_in_each_language() {
    let private = "Date of birth|D.O.B.|Born|Phone|Mobile No|E-Mail|Home address|Geburtsdatum|Geb.-Datum|Telefonnummer|\
        Handy|Anschrift|Straße|Né(e) le|Date de naissance|Tél.|Courriel|Adresse|F. Nac.|Teléfono|Móvil|Correo|DIRECCIÓN";
    for heading in private.split('|') {
        let tables = csv(&format!("Name;{heading}\nAnn;1")).unwrap();
        assert_eq!(
            (outline(&tables), tables.tables[0].private_columns.clone()),
            (": Name > Ann".to_owned(), vec![heading.to_owned()])
        );
    }
    for heading in ["Date", "Hotel", "Titel", "Ergebnis", "Handicap", "Rating"] {
        assert!(!headings::is_private(heading), "{heading}");
    }
}

#[test]
fn private_columns_are_found_outside_the_header_too() {
    for text in [
        "Ann,ann@example.org,1\nBob,bob@example.org,2",
        "Ann,0171 555 1234\nBob,+44 20 7946 0000",
        "Name,Club\nAnn,X\n\nName,Phone\nBob,555",
    ] {
        assert_eq!(csv(text).unwrap().tables[0].private_columns.len(), 1, "{text}");
    }
}

#[test]
fn mistakes_and_limits_are_named() {
    let rows = |count: usize| format!("Title\nName,Points\n{}", "A,1\n".repeat(count));
    let columns = |count: usize| format!("Name{}\nA{}", ",x".repeat(count - 1), ",1".repeat(count - 1));
    assert_eq!(csv(&rows(20_000)).unwrap().rows.count(), 20_000);
    assert_eq!(csv(&columns(200)).unwrap().tables[0].columns.len(), 200);
    for (text, message) in [
        (rows(20_001), "limit of 20,000 rows"),
        (columns(201), "limit of 200 columns"),
        (rows(0), "no rows"),
        ("Name,Points\n\"Ann,1\nBob,2\n".to_owned(), "file:2: a quotation mark"),
    ] {
        assert!(csv(&text).unwrap_err().contains(message), "{message}");
    }
    let unknown = read(rows(1).into(), Format::Separated, &Selection { columns: vec!["Elo".to_owned()], sheet: None })
        .unwrap_err();
    assert_eq!(unknown.message, "`columns` names \"Elo\", but the headings are \"Name\", \"Points\"");
}

#[test]
fn aligned_text_may_have_spaces_that_do_not_break() {
    let text = "Cup\nPos~~Name~~~~~Pts\n  1  Ng, Ann  2.5\n  2  Li, Bob  1.0".replace('~', "\u{a0}");
    let tables = read(text.into(), Format::Aligned, &Selection::default()).unwrap();
    assert_eq!(outline(&tables), "Cup: Pos|Name|Pts > 1|Ng, Ann|2.5 / 2|Li, Bob|1.0");
}

#[test]
fn numbers_follow_their_format() {
    for (number, format, text) in [
        (0.1 + 0.2, "General", "0.3"),
        (100.0, "", "100"),
        (4.0, "0.0", "4.0"),
        (0.625, "0%", "63%"),
        (5.0, "#,##0.00 [$€-407]", "5.00 €"),
        (2.5, "# ?/?", "2.5"),
    ] {
        assert_eq!(workbook::number_text(number, format), text);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn any_text_gives_even_rows_or_a_message(text in "(Name|é|1|½|,|;|\t|  | |\\||\"|\n|\r){0,60}") {
        Format::of(text.as_bytes(), &text, "txt");
        for format in [Format::Separated, Format::Aligned] {
            if let Ok(Tables { tables, rows, .. }) = read(text.clone().into(), format, &Selection::default()) {
                prop_assert!(rows.count() > 0);
                prop_assert!((0..rows.count()).all(|row| rows.cells(row).count() == tables[0].columns.len()));
            }
        }
    }
}

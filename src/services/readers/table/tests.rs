use proptest::prelude::*;

use super::*;
use crate::show::content::table::Tables;

pub fn csv(text: &str) -> Result<Tables, String> {
    read(text.into(), Format::Separated, &Selection::default()).map_err(|why| why.located_in("file"))
}

/// The title, the header and the rows, with bars between cells.
pub fn outline(tables: &Tables) -> String {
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
        ("Name,Points\n-----,------\nAnn,1\n---,2", ": Name|Points > Ann|1 / ---|2"),
        ("Ann,-,Bob,1.5 - 0.5\nCy,-,Di,0 - 2", ": ||| > Ann|-|Bob|1.5 - 0.5 / Cy|-|Di|0 - 2"),
        ("5 March 2099,Blitz\n12 March 2099,Simul", ": | > 5 March 2099|Blitz / 12 March 2099|Simul"),
        ("Ann,Knights\nBob,Rooks\nCy,Knights", ": | > Ann|Knights / Bob|Rooks / Cy|Knights"),
        ("Pos,Name,Elo,,Pts\n,,Slow,Fast,\n1,Ann,1500,1400,3", ": Pos|Name|Elo Slow|Elo Fast|Pts > 1|Ann|1500|1400|3"),
        ("Name,Round,,Total\n,1,2,\nAnn,1,0,1", ": Name|Round 1|Round 2|Total > Ann|1|0|1"),
        ("Cup\n,Home,Away\nTeam,W,W\nRooks,1,2", "Cup: Team|Home W|Away W > Rooks|1|2"),
        ("Cup\n,Round 3,2026\nName,Club,Pts\nAnn,X,1", "Cup: Name|Club|Pts > Ann|X|1"),
        ("1,Ann,White\n2,Bob,Black\n3,Cy,White", ": || > 1|Ann|White / 2|Bob|Black / 3|Cy|White"),
        ("Pos,,Name,Pts\n,FM,Ann,3\n2,,Bob,2", ": Pos||Name|Pts > |FM|Ann|3 / 2||Bob|2"),
    ] {
        assert_eq!(outline(&csv(text).unwrap()), expected);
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
fn aligned_text_may_have_rules_and_columns_one_blank_apart() {
    for (text, expected) in [
        (
            "Pos.  Name       Elo \u{a0}Pts  Buch\n  1.  Ng, Ann  1984 6.0 29.50\n  2.  Li, Bob  1802 5.5 30.50",
            ": Pos.|Name|Elo|Pts|Buch > 1.|Ng, Ann|1984|6.0|29.50 / 2.|Li, Bob|1802|5.5|30.50",
        ),
        (
            "No Name      Pts\n 1 Ann       2.5\n 2 Bob       2.0\n10 Wexcombes 1.0",
            ": No|Name|Pts > 1|Ann|2.5 / 2|Bob|2.0 / 10|Wexcombes|1.0",
        ),
        ("\tBd | White  Black\n\t---------------\n\t1  | Ann    Bob", ": Bd|White|Black > 1|Ann|Bob"),
        ("┌────┬─────┐\n│ Bd │ Name│\n├────┼─────┤\n│ 1  │ Ann │\n└────┴─────┘", ": Bd|Name > 1|Ann"),
    ] {
        assert_eq!(outline(&read(text.into(), Format::Aligned, &Selection::default()).unwrap()), expected);
    }
}

#[test]
fn a_sheet_is_picked_by_name_before_number() {
    let pick = |sheet: &str| {
        let grid = |name| {
            let mut grid = Grid::named(name);
            [["Name", "Points"], ["Ann", "1"]].into_iter().for_each(|row| grid.push(row).unwrap());
            grid
        };
        let selection = Selection { sheet: Some(sheet.to_owned()), ..Selection::default() };
        let tables = from_grids(["Équipes", "3", "Juniors"].map(grid).into(), &selection).map_err(|why| why.message)?;
        Ok::<_, String>(tables.tables.into_iter().map(|table| table.name).collect::<String>())
    };
    assert_eq!(["equipes ", "1", "3"].map(|sheet| pick(sheet).unwrap()), ["Équipes", "Équipes", "3"]);
    assert!(pick("4").unwrap_err().ends_with("are 1 \"Équipes\", 2 \"3\", 3 \"Juniors\""));
}

#[test]
fn only_a_row_that_stands_out_is_marked() {
    let marked = |fills: [u64; 6], bold: &[usize]| {
        let mut grid = Grid::default();
        grid.push(["Name", "Points"]).unwrap();
        for (row, fill) in fills.into_iter().enumerate() {
            grid.push_styled(["Ann", "1"], RowStyle { is_marked: bold.contains(&row), ..RowStyle::default() }).unwrap();
            grid.fills.extend((fill > 0).then_some((row + 1, fill)));
        }
        from_grids(vec![grid], &Selection::default()).unwrap().tables.remove(0).marked_rows
    };
    assert_eq!(marked([1, 0, 1, 0, 1, 0], &[3]), [3]);
    assert_eq!(marked([1, 1, 2, 1, 1, 1], &[0, 1, 2, 3, 4, 5]), [2]);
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

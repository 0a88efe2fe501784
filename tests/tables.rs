//! `check` on tables and tournaments, through the real worker. The samples are model-written, with invented players.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/tables");

/// The first line of the report, and the log.
fn check(path: &Path) -> (Value, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_chessreel")).args(["check", "--json"]).arg(path).output().unwrap();
    let first = output.stdout.split(|&byte| byte == b'\n').next().unwrap();
    let report: Value = serde_json::from_slice(first).unwrap();
    assert_eq!(output.status.success(), report["problems"] == json!([]), "{report}");
    (report, String::from_utf8(output.stderr).unwrap())
}

fn check_files(files: &[(&str, &[u8])]) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    check(&folder.path().join(files[0].0))
}

fn zip_of(names: impl Iterator<Item = String>, content: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in names {
        let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(name, stored).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_sample_reads_as_a_person_sees_it() {
    let expected: Value = serde_json::from_slice(&fs::read(Path::new(SAMPLES).join("expected.json")).unwrap()).unwrap();
    for (name, fields) in expected.as_object().unwrap() {
        let (report, _) = check(&Path::new(SAMPLES).join(name));
        for (field, value) in fields.as_object().unwrap() {
            assert_eq!(&report[field], value, "{field} of {name}");
        }
    }
}

#[test]
fn a_private_column_is_left_out_and_named_unless_the_playlist_asks_for_it() {
    let members = ("members.csv", &b"Name;Tel.;Elo\nAnn;0171 555;1500\n"[..]);
    let (report, log) = check_files(&[members]);
    assert_eq!(report["rows"], json!([["Ann", "1500"]]));
    assert!(log.contains("left out: the private column \"Tel.\""), "{log}");
    for columns in ["[\"tel\", \"Name\"]", "\"TEL., name\""] {
        let list = format!("[[item]]\npath = \"members.csv\"\ncolumns = {columns}");
        let (report, log) = check_files(&[("show.toml", list.as_bytes()), members]);
        assert_eq!((&report["rows"], log.as_str()), (&json!([["0171 555", "Ann"]]), ""));
    }
}

#[test]
fn other_files_are_not_taken_for_tables() {
    let games = zip_of(["round1.pgn".to_owned()].into_iter(), "1. e4 *");
    let files: [(&str, &[u8]); 6] = [
        ("movie.txt", b"e2 e4 100\ne7 e5 200\n"),
        ("broken.txt", b"e2\te9\t100\ne7\te0\t200\nd2\td9\t300\n"),
        ("game", b"1. e4 e5 2. Nf3 Nc6 1-0\n"),
        ("letter.txt", b"Dear all, hello\nWe meet at six, upstairs\nBring a board, please\nYours, Ann\n"),
        ("notes.md", b"Name | Points\n--- | ---\nAnn | 3\nBob | 2\n"),
        ("games.zip", &games),
    ];
    for file in files {
        assert_ne!(check_files(&[file]).0["kind"], "table", "{}", file.0);
    }
}

#[test]
fn a_workbook_that_is_damaged_or_past_a_limit_says_so() {
    let whole = fs::read(Path::new(SAMPLES).join("winter-league.xlsx")).unwrap();
    assert!(check_files(&[("half.xlsx", &whole[..whole.len() / 2])]).1.contains("damaged"));
    let crowded = zip_of((0..10_001).map(|number| format!("xl/worksheets/{number}")), "");
    assert!(check_files(&[("crowded.xlsx", &crowded)]).1.contains("limit of 10,000 entries"));
}

#[test]
fn an_ods_gives_the_text_of_its_first_table_however_far_apart_its_cells_are() {
    let cell = |text: &str| format!("<table:table-cell office:value='9'><text:p>{text}</text:p></table:table-cell>");
    let row = |count: u32, cells: &str| {
        format!("<table:table-row table:number-rows-repeated='{count}'>{cells}</table:table-row>")
    };
    let check_sheet = |rows: &[String]| {
        let cover = format!("<table:table table:name='Cover'>{}</table:table>", row(2, &cell("Hello")));
        let content = format!("{cover}<table:table>{}</table:table>", rows.concat());
        check_files(&[("a.ods", &zip_of(["content.xml".to_owned()].into_iter(), &content))])
    };
    let header = row(1, &(cell("Name") + &cell("Score")));
    let comment = "<table:table-cell><office:annotation><text:p>Owes</text:p></office:annotation><text:p>75%</text:p></table:table-cell>";
    let player = cell("Hill &amp;<text:s/>Dale") + comment;
    let empty = row(1_000_000, "<table:table-cell table:number-columns-repeated='16384'/>");
    let (report, log) = check_sheet(&[header.clone(), row(1, &player), empty, row(1, &cell("stray"))]);
    assert_eq!(report["rows"], json!([["Hill & Dale", "75%"]]));
    assert!(log.contains("left out: the sheet \"Cover\""), "{log}");
    assert!(check_sheet(&[header, row(1_000_000, &player)]).1.contains("limit of 20,000 rows"));
}

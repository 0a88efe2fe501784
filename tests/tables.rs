//! `check` on tables and tournaments, through the real worker. The samples are model-written, with invented players.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/tables");

/// The first line of the report, and the log.
fn check(path: &Path) -> (Value, String) {
    let (mut lines, log) = check_all(path);
    (lines.remove(0), log)
}

fn check_all(path: &Path) -> (Vec<Value>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_chessreel"))
        .env("LANGUAGE", "en_GB")
        .args(["check", "--json"])
        .arg(path)
        .output()
        .unwrap();
    let lines: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect();
    assert_eq!(output.status.success(), lines[0]["problems"] == json!([]), "{lines:?}");
    (lines, String::from_utf8(output.stderr).unwrap())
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
    let files: [(&str, &[u8]); 5] = [
        ("movie.txt", b"e2 e4 100\ne7 e5 200\n"),
        ("broken.txt", b"e2\te9\t100\ne7\te0\t200\nd2\td9\t300\n"),
        ("game", b"1. e4 e5 2. Nf3 Nc6 1-0\n"),
        ("letter.txt", b"Dear all, hello\nWe meet at six, upstairs\nBring a board, please\nYours, Ann\n"),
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
fn an_ods_gives_the_text_of_its_table_however_far_apart_its_cells_are() {
    let cell = |text: &str| format!("<table:table-cell office:value='9'><text:p>{text}</text:p></table:table-cell>");
    let row = |count: u32, cells: &str| {
        format!("<table:table-row table:number-rows-repeated='{count}'>{cells}</table:table-row>")
    };
    let check_sheet = |rows: &[String]| {
        let cover = format!("<table:table table:name='Cover'>{}</table:table>", row(1, &cell("Hello")));
        let content = format!("{cover}<table:table table:name='A'>{}</table:table>", rows.concat());
        check_files(&[("a.ods", &zip_of(["content.xml".to_owned()].into_iter(), &content))])
    };
    let header = row(1, &(cell("Name") + &cell("Score")));
    let comment = "<table:table-cell><office:annotation><text:p>Owes</text:p></office:annotation><text:p>75%</text:p></table:table-cell>";
    let player = cell("Hill &amp;<text:s/>Dale") + comment;
    let empty = row(1_000_000, "<table:table-cell table:number-columns-repeated='16384'/>");
    let (report, log) = check_sheet(&[header.clone(), row(1, &player), empty, row(1, &cell("stray"))]);
    assert_eq!(report["rows"], json!([["Hill & Dale", "75%"]]));
    assert!(log.contains("left out: all of \"Cover\""), "{log}");
    assert!(check_sheet(&[header, row(1_000_000, &player)]).1.contains("limit of 20,000 rows"));
}

/// The four files are one workbook. LibreOffice saved three, and shows the XLSB the same. All that it hides is the
/// word SECRET or the number 4242.
#[test]
fn every_visible_sheet_is_shown_as_the_spreadsheet_shows_it_and_nothing_that_it_hides() {
    for extension in ["xlsx", "xlsb", "xls", "ods"] {
        let (lines, log) = check_all(&Path::new(SAMPLES).join("hidden").with_extension(extension));
        let said =
            json!(lines.iter().map(|line| [&line["columns"], &line["rows"]]).collect::<Vec<_>>()).to_string() + &log;
        assert!(!said.contains("SECRET") && !said.contains("4242"), "{said}");
        assert_eq!(lines.iter().map(|line| &line["sheet"]).collect::<Vec<_>>(), ["Division 1", "Juniors", "Numbers"]);
        assert_eq!(lines[0]["columns"], json!(["Pos", "Team", "Games Won", "Games Lost", "Score", "Note"]));
        assert_eq!(lines[0]["rows"][0], json!(["1", "Millbrook", "5", "0", "63.9%", ""]));
        assert_eq!(lines[0]["marked_rows"], json!([1, 3]), "{extension}");
        assert_eq!(lines[1]["rows"], json!([["Ada Quill", "A", "3"], ["Cora Venn", "A", "1.5"]]));
        let numbers: Vec<&str> =
            lines[2]["rows"].as_array().unwrap().iter().map(|row| row[1].as_str().unwrap()).collect();
        let expected = "75%|63%|3|1,234.50|£45.00|5.00 €|2 1/2|+12|-12||007|05/03/2099|Thu 5 March 2099|19:30|36:00|\
            1.01|3 pts|-3.3|0.3|TRUE|4.5|2.|12|1.5 h";
        assert_eq!(numbers.join("|"), expected, "{extension}");
        let left_out = [
            "the hidden column C in \"Division 1\"",
            "1 hidden row in \"Division 1\"",
            "5 hidden or struck-out cells in \"Division 1\"",
            "1 hidden row in \"Juniors\"",
            "1 hidden or struck-out cell in \"Numbers\"",
            "1 hidden sheet",
        ];
        assert_eq!(lines[0]["left_out"], json!(left_out), "{extension}");
    }
}

#[test]
fn a_formula_with_no_value_and_a_column_with_no_room_are_named() {
    let mut sample =
        zip::ZipArchive::new(fs::File::open(Path::new(SAMPLES).join("winter-league.xlsx")).unwrap()).unwrap();
    let mut changed = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for index in 0..sample.len() {
        let part = sample.by_index(index).unwrap();
        changed.start_file(part.name().unwrap(), zip::write::SimpleFileOptions::default()).unwrap();
        changed.write_all(std::io::read_to_string(part).unwrap().replace("<v>5.5</v>", "<v/>").as_bytes()).unwrap();
    }
    let (report, _) = check_files(&[("a.xlsx", &changed.finish().unwrap().into_inner())]);
    assert_eq!(report["left_out"], json!(["1 formula with no stored value"]));

    let wide = format!("Name,A,B,C,D,E,F,G\nAnn{}\n", ",a remark of some length".repeat(7));
    let (report, _) = check_files(&[("wide.csv", wide.as_bytes())]);
    assert_eq!(report["left_out"], json!(["the columns \"E\", \"F\", \"G\", which do not fit"]));
}

#[test]
fn a_file_is_read_by_its_content_and_not_by_its_extension() {
    let workbook = fs::read(Path::new(SAMPLES).join("winter-league.xlsx")).unwrap();
    assert_eq!(check_files(&[("a.csv", &workbook)]).0["title"], "Winter League");
    assert_eq!(
        check_files(&[("a.xls", b"Name\tPoints\nAnn\t3\nBob\t2\n")]).0["rows"],
        json!([["Ann", "3"], ["Bob", "2"]])
    );
    let old =
        b"<?xml version=\"1.0\"?><Workbook xmlns=\"urn:schemas-microsoft-com:office:spreadsheet\"><Table/></Workbook>";
    assert!(check_files(&[("a.xls", old)]).1.contains("Excel's XML format of 2003"));
}

#[test]
fn a_playlist_picks_a_visible_sheet_by_name_or_number() {
    for name in ["hidden.xlsx", "hidden.ods"] {
        let workbook = fs::read(Path::new(SAMPLES).join(name)).unwrap();
        let pick = |sheet: &str| {
            let list = format!("[[item]]\npath = \"{name}\"\nsheet = {sheet}");
            check_files(&[("show.toml", list.as_bytes()), (name, &workbook)])
        };
        for (report, _) in ["2", "\"juniors\""].map(pick) {
            assert_eq!((&report["sheet"], &report["left_out"]), (&json!("Juniors"), &json!(["1 hidden row"])));
        }
        assert!(pick("\"SECRET sheet\"").1.contains("are 1 \"Division 1\", 2 \"Juniors\", 3 \"Numbers\""));
    }
}

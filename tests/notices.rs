//! Notices and documents through the real program and its worker.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/notices").join(name)).unwrap()
}

/// Runs `check --json` on a file with these bytes.
fn check(name: &str, bytes: &[u8]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    Command::new(env!("CARGO_BIN_EXE_chessreel")).args(["check", "--json", name]).current_dir(&folder).output().unwrap()
}

#[test]
fn check_gives_a_notices_title_and_a_documents_pages() {
    let utf16: Vec<u8> = "\u{feff}Grüße\r\nBis bald".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let long_text = format!("[[item]]\ntext = '''\n# Rules\n{}'''", "Be quiet.\n".repeat(1000));
    for (name, bytes, kind, field, value) in [
        ("a.docx", sample("quiz.docx"), "notice", "title", json!("Quiz & Pizza Night")),
        ("A.TXT", utf16, "notice", "title", json!("Grüße")),
        ("a.toml", long_text.into_bytes(), "notice", "title", json!("Rules")),
        ("a.htm", b"<h4>Closed</h4><p hidden>Key</p>".to_vec(), "notice", "left_out", json!(["hidden text"])),
        ("a.md", b"# Cup\nWho|Won\n-|-\nAnn|1".to_vec(), "table", "rows", json!([["Ann", "1"]])),
        (
            "a.md",
            b"# Cup\nWho|Won\n-|-\nAnn|1\n\n1. Tea".to_vec(),
            "notice",
            "text",
            json!(["Who\tWon", "Ann\t1", "1. Tea"]),
        ),
        ("no ending", sample("congress.pdf"), "document", "pages", json!(2)),
        ("a.pdf", sample("entry-form.pdf"), "document", "pages", json!(1)),
        ("a.pdf", sample("scan0001.pdf"), "document", "pages", json!(1)),
    ] {
        let output = check(name, &bytes);
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (&report["kind"], &report[field], output.status.success()),
            (&json!(kind), &value, true),
            "{report}"
        );
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let kids: String = (10..211).map(|id| format!("{id} 0 R ")).collect();
    let pages: String = (10..211).map(|id| format!("{id} 0 obj<</Type/Page/Parent 2 0 R>>endobj\n")).collect();
    let book = String::from_utf8(sample("small-print.pdf")).unwrap();
    let book = book.replace("2/Kids[3 0 R 5 0 R]>>endobj\n", &format!("201/Kids[{kids}]>>endobj\n{pages}"));
    for (name, bytes, cause) in [
        ("a.pdf", sample("password.pdf"), "password"),
        ("a.pdf", sample("congress.pdf")[..60].to_vec(), "damaged"),
        ("a.docx", sample("quiz.docx")[..5000].to_vec(), "damaged"),
        ("a.pdf", book.into_bytes(), "limit of 200"),
        ("a.txt", "Be quiet.\n".repeat(110_000).into_bytes(), "limit of 1 MiB"),
        (
            "a.svg",
            b"<svg xmlns='http://www.w3.org/2000/svg'><foreignObject>Ann</foreignObject></svg>".to_vec(),
            "has text",
        ),
        ("a.toml", b"[[item]]\ntext = 'A'\nsheet = 2".to_vec(), "`sheet` picks a table"),
        ("a.txt", b"e2 e9 100".to_vec(), "no movie command"),
        ("private.md", b"Hello".to_vec(), "never shown"),
        ("a.toml", b"[[item]]\ntext = 'A'\ncountdown = '05/03/2027'".to_vec(), "year first"),
        ("a.toml", b"timezone = 'Berlin'".to_vec(), "Europe/Berlin"),
    ] {
        let output = check(name, &bytes);
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(log.contains(cause) && !output.status.success(), "{cause}: {log}");
    }
}

//! The organiser's edits, held against the plan.

use std::fs;

use axum::http::StatusCode;
use proptest::prelude::*;

use super::*;
use crate::services::catalog::FOLDER_LIST;
use crate::services::web::toml_text::comments;
use crate::show::plan::report::Fields;

const FILES: [&str; 6] = ["a.md", "b \"2\".pgn", "c.md", "d/e.md", "d/f.md", "g until 2020-01-01.md"];
const LISTS: [Option<&str>; 8] = [
    None,
    Some(include_str!("../../../../assets/starter/chessreel.toml")),
    Some("title = “Club” # ours\r\n# locked = true\r\n"),
    Some("ticker = 'Only key'"),
    Some("[[Item]]\nPath = \".\" # all\nseconds = 9\n# twice\n[[item]]\npath = './C.md'\nuntil = 2030-01-01 # long"),
    Some("# top\n[[item]] # only\npath = 'a.md'\n# above\ndays = [\n'fri', # inside\n]\n# below\n"),
    Some(
        "[[item]]\npath = 'a.md' # one\n[[item]]\ntext = '''\n# Hello''' # two\n# three\n[[item]]\npath = 'd/../a.md'\n\
         [[item]]\npath = 'd'\n[[item]]\npath = 'missing.md'\n",
    ),
    Some("item = [] # nothing\n"),
];

struct Club {
    folder: UploadFolder,
    _outer: tempfile::TempDir,
}

/// A row as far as it matters to the show: what it plays, its fields and its state.
type Seen = (String, Fields, String);

impl Club {
    fn new(list: Option<&str>) -> Club {
        let outer = tempfile::tempdir().unwrap();
        let folder = UploadFolder::among(&[outer.path().into()]).unwrap();
        for name in FILES {
            let text = if name.ends_with(".pgn") { "1. e4 *".to_owned() } else { format!("# About {name}\n") };
            folder.replace(name, text.as_bytes()).unwrap();
        }
        list.into_iter().for_each(|list| folder.replace(FOLDER_LIST, list.as_bytes()).unwrap());
        Club { folder, _outer: outer }
    }

    fn items(&self) -> Items {
        Items::surveyed(&self.folder)
    }

    fn apply(&self, edit: Edit) -> Undo {
        self.items().apply(edit).unwrap().undo
    }

    fn id(&self, row: usize) -> String {
        self.items().rows[row].id.clone()
    }

    fn list(&self) -> String {
        fs::read_to_string(self.folder.path().join(FOLDER_LIST)).unwrap_or_default()
    }

    fn comments(&self) -> Vec<String> {
        let list = self.list().replace(['“', '”'], "\"").replace('\r', "");
        let mut comments: Vec<String> = comments(&list).into_iter().map(|span| list[span].to_owned()).collect();
        comments.sort();
        comments
    }

    fn rows(&self) -> Vec<Seen> {
        let seen = |row: PageRow| (row.file.or(row.path).unwrap_or_default(), row.fields, row.status.state);
        self.items().rows.into_iter().map(seen).collect()
    }

    /// What the plan has scheduled, in its order.
    fn plan(&self) -> Vec<(Option<String>, Status)> {
        let scheduled = self.items().parts.into_iter().filter(|part| part.planned.kind.is_some());
        scheduled.map(|part| (part.file, part.status)).collect()
    }
}

fn fields(pairs: &[(&str, &str)]) -> Fields {
    pairs.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect()
}

/// Makes one change, and checks that the rows differ by that and nothing else.
fn change(club: &Club, kind: usize, row: usize, other: usize) -> Undo {
    let mut expected = club.rows();
    let row = row % expected.len().max(1);
    let set = |pairs| club.apply(Edit::Set { id: club.id(row), fields: fields(pairs) });
    let undo = match kind {
        _ if kind >= 5 || expected.is_empty() => {
            let undo = match kind % 4 {
                0 => {
                    club.apply(Edit::AddNotice(fields(&[("text", "# Closed until 5.3.2027"), ("until", "2028-01-01")])))
                }
                1 => club.apply(Edit::AddCountdown(fields(&[("title", "Round #3"), ("countdown", "19:30")]))),
                2 => club.apply(Edit::Settings(fields(&[("ticker", ""), ("title", "")]))),
                _ => club.apply(Edit::AddNotice(fields(&[("text", "Hello")]))),
            };
            let mut rows = club.rows();
            if kind % 4 != 2 {
                let new = (0..rows.len()).find(|&at| expected.get(at) != Some(&rows[at])).unwrap();
                assert_eq!(rows.remove(new).2, "plays");
            }
            assert_eq!(rows, expected, "{}", club.list());
            return undo;
        }
        0 => {
            expected[row].1.insert("seconds".to_owned(), "7.5".to_owned());
            set(&[("seconds", "7,5")])
        }
        1 => {
            expected[row].1.retain(|key, _| key != "days" && key != "until");
            set(&[("days", ""), ("until", "")])
        }
        2 => {
            let place = other % (expected.len() + 1);
            let before = club.items().rows.get(place).map(|row| row.key.clone());
            let moved = expected.remove(row);
            expected.insert(place - usize::from(place > row), moved);
            club.apply(Edit::Move { id: club.id(row), before })
        }
        3 => {
            expected.remove(row);
            club.apply(Edit::Remove { id: club.id(row), for_good: false })
        }
        _ => {
            let plan = club.plan();
            club.apply(Edit::Remove { id: club.id(row), for_good: false });
            club.apply(Edit::Restore(club.folder.bin()[0].0));
            assert_eq!((club.rows(), club.plan()), (expected.clone(), plan), "{}", club.list());
            club.apply(Edit::Settings(Fields::new()))
        }
    };
    assert_eq!(club.rows(), expected, "{}", club.list());
    undo
}

#[test]
fn an_edit_changes_only_what_was_asked_and_its_undo_gives_the_same_plan_with_every_comment() {
    let changes = prop::collection::vec((0..9_usize, 0..9_usize, 0..9_usize, any::<bool>()), 1..5);
    proptest!(crate::testing::seeded(120), |(start in 0..LISTS.len(), changes in changes)| {
        let club = Club::new(LISTS[start]);
        let comments = club.comments();
        for (kind, row, other, is_undone) in changes {
            let before = (club.plan(), club.rows());
            let undo = change(&club, kind, row, other);
            prop_assert_eq!(&club.comments(), &comments, "{}", club.list());
            if is_undone {
                undo.apply(&club.folder).unwrap();
                prop_assert_eq!((club.plan(), club.rows()), before);
                prop_assert_eq!(&club.comments(), &comments);
            }
        }
    });
}

#[test]
fn timing_one_file_adds_one_item_and_keeps_the_order() {
    let club = Club::new(None);
    let before = club.plan();
    club.apply(Edit::Set { id: club.id(2), fields: fields(&[("until", "2030-01-01")]) });
    let item = "[[item]]\npath = \"c.md\"\nkeep_place = true\nuntil = 2030-01-01\n";
    assert_eq!(club.list(), format!("[[item]]\npath = \".\"\nothers = true\n\n{item}"));
    assert_eq!(club.plan(), before);
}

#[test]
fn the_first_item_does_not_cost_a_subfolder_its_settings_of_the_screen() {
    let club = Club::new(None);
    club.folder.replace("d/chessreel.toml", b"phone_play = false\n").unwrap();
    club.apply(Edit::Set { id: club.id(0), fields: fields(&[("seconds", "5")]) });
    assert_eq!(club.items().plan.settings, fields(&[("phone_play", "false")]));
}

#[test]
fn an_undo_is_refused_once_the_list_has_changed_again() {
    let club = Club::new(None);
    let undo = club.apply(Edit::Settings(fields(&[("title", "One")])));
    club.apply(Edit::Settings(fields(&[("ticker", "Two")])));
    assert_eq!(undo.apply(&club.folder).unwrap_err().status, StatusCode::CONFLICT);
    assert_eq!(club.list(), "title = \"One\"\nticker = \"Two\"\n");
}

#[test]
fn a_file_that_a_mistake_holds_back_is_not_released_by_an_edit() {
    let club = Club::new(Some("[[item]]\npath = '.'\nothers = true\n[[item]]\npath = 'a.mdd'\nfrom = 2030-01-01\n"));
    assert_eq!(club.rows()[0].2, "refused");
    assert!(club.items().apply(Edit::Set { id: club.id(0), fields: fields(&[("seconds", "5")]) }).is_err());
    club.apply(Edit::Move { id: club.id(4), before: Some(club.items().rows[1].key.clone()) });
    assert!(club.plan().iter().all(|(file, _)| file.as_deref() != Some("a.md")));
}

#[test]
fn deleting_a_row_never_sets_its_files_free() {
    let expired = |path: &str| format!("[[item]]\npath = '{path}'\nuntil = 2020-01-01\n");
    let club = Club::new(Some(&format!("{}[[item]]\npath = 'd'\nothers = true\n", expired("d/e.md"))));
    club.apply(Edit::Remove { id: club.id(0), for_good: false });
    assert_eq!(club.plan().into_iter().flat_map(|(file, _)| file).collect::<Vec<_>>(), ["d/f.md"]);

    let club = Club::new(Some(&format!("{}[[item]]\npath = '.'\nothers = true\n", expired("old.m3u"))));
    club.folder.replace("old.m3u", b"a.md\n").unwrap();
    assert!(club.items().apply(Edit::Remove { id: club.id(0), for_good: false }).is_err());
    club.apply(Edit::RemoveFile { name: "a.md".to_owned(), for_good: false });
    club.apply(Edit::Remove { id: club.id(0), for_good: false });
    assert_eq!(club.rows()[0].0, FILES[1]);
}

#[test]
fn a_file_that_keeps_being_written_can_still_be_timed() {
    let club = Club::new(None);
    let id = club.id(1);
    club.folder.replace(FILES[1], b"1. e4 e5 *").unwrap();
    club.apply(Edit::Set { id, fields: fields(&[("seconds", "5")]) });
    assert_eq!(club.rows()[1].1, fields(&[("seconds", "5")]));
}

#[test]
fn a_list_that_the_show_could_not_read_is_not_saved() {
    let club = Club::new(Some("# ours\n"));
    let vast = fields(&[("title", &"a".repeat(1 << 20))]);
    assert!(club.items().apply(Edit::Settings(vast)).is_err());
    assert_eq!(club.list(), "# ours\n");
}

#[test]
fn a_pack_is_known_however_the_list_spells_its_path() {
    for spelling in ["look", "./look", "look/", r".\look", "d/../look"] {
        let club = Club::new(Some(&format!("title = 'Club'\npack = '{spelling}'\n")));
        club.folder.replace("look/pack.toml", b"").unwrap();
        let looks = club.items().into_json()["looks"].clone();
        assert_eq!((&looks[0]["pack"], &looks[0]["is_in_use"]), (&json!("look"), &json!(true)), "{spelling}");
        club.apply(Edit::RemoveFile { name: "look".to_owned(), for_good: false });
        assert_eq!(club.list(), "title = 'Club'\n", "{spelling}");
    }
}

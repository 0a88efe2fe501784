//! The editor, opened from the menu and worked with keys and the pointer.

use shakmaty::Square::*;

use super::*;
use crate::chess::kungfu::{Refusal, Rules, Tick};
use crate::show::control::{BoardTool, EditAction, Grip};
use crate::show::studio::{ClipKind, Fate, Question, Studio};

const ROOK: &str = "# A rook's walk\n- whiterook a1\n- blackking h8\n+ wobble 3\na1 a3 100 # up\na3 c3 1300\n";

impl Club {
    fn editing(text: &str) -> Club {
        let mut club = Club::new(&[("lesson.txt", text)]);
        club.open_editor();
        club
    }

    fn open_editor(&mut self) {
        self.press(&[Key::Enter]);
        self.choose("Edit");
    }

    fn studio(&self) -> &Studio {
        self.state().studio.expect("the editor is open")
    }

    fn answer(&self) -> &str {
        self.studio().answer.as_deref().unwrap_or_default()
    }

    fn enter(&mut self, keys: &str) {
        self.rig.type_keys(keys);
        self.press(&[Key::Enter]);
    }

    fn text_of(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// Drags a clip by so many ticks, as nearly as whole pixels allow.
    fn drag_clip(&mut self, index: usize, grip: Grip, ticks: i32) {
        let press = Action::Editor(EditAction::Press { clip: Some((index, grip)), share: 0.0 });
        let from = self.region(|target| target == ClickTarget::Button(press)).center();
        let width = self.region(|target| target == ClickTarget::Timeline).width;
        self.drag(from, Point { x: from.x + ticks * width / self.studio().viewport.span.0 as i32, ..from });
    }
}

#[test]
fn a_lesson_is_made_with_no_tick_typed() {
    let mut club = Club::editing("- whiterook a1\n- blackking h8\n");
    club.enter("TÉchec");
    club.enter("tЛадья идёт 棋");
    club.drag_piece(A1, A3);
    club.rig.type_keys("k2");
    club.drag_piece(A1, A3);
    club.press(&[Key::Escape]);
    club.enter("tNow it rests.");
    club.drag_piece(A3, H3);
    assert!(club.answer().contains("as soon as it is ready"));
    club.drag_piece(H8, H5);
    assert_eq!(club.answer(), "h8 to h5: the piece does not move that way");
    club.press(&[Key::Ctrl('s')]);
    let expected = "# title: Échec\n- whiterook a1\n- blackking h8\ntxt Ладья идёт 棋 0\nwhiterook a1 a3 0\n\
        + drawarrow a1 a3 0 300 red\ntxt Now it rests. 300\nwhiterook a3 h3 1200\n";
    assert_eq!(club.text_of("lesson.txt"), expected);
    assert!(club.studio().file.is_saved());
}

#[test]
fn a_move_that_an_edit_spoils_is_marked_and_snaps_back_to_the_end_of_the_rest() {
    let mut club = Club::editing(ROOK);
    club.press(&[Key::PageDown]);
    club.rig.type_keys(".");
    assert_eq!(club.answer(), "a3 to c3: the piece is still resting");
    club.rig.type_keys("..");
    let fate = |club: &Club| match club.studio().outline.clips[1].kind {
        ClipKind::Move { fate, .. } => fate,
        _ => panic!("expected a move"),
    };
    assert_eq!(fate(&club), Fate::Refused(Refusal::Resting));
    club.drag_clip(1, Grip::Whole, 16);
    assert_eq!(fate(&club), Fate::Made { ready: Some(Tick(2503)) });
    assert_eq!(club.printed("n"), ROOK.replace("100", "103").replace("1300", "1303"));
}

#[test]
fn time_is_inserted_and_cut_and_every_change_is_undone() {
    let mut club = Club::editing(ROOK);
    club.press(&[Key::Right, Key::Right]);
    club.enter("isoon");
    assert!(club.answer().starts_with("Type seconds"));
    club.press(&[Key::Ctrl('a')]);
    club.enter("5,25 s");
    club.enter("x0:01");
    assert_eq!(club.printed("n"), ROOK.replace("1300", "1725"));
    club.press(&[Key::Home, Key::PageDown, Key::Delete]);
    assert_eq!(club.answer(), "a3 to c3: no piece stands there");
    club.rig.type_keys("q");
    let emptied = "# A rook's walk\n- whiterook a1\n- blackking h8\n+ wobble 3\n# up\n";
    assert_eq!(club.printed("n"), emptied);
    assert_eq!(club.printed("p"), "- whiterook a1\n- blackking h8\n");
    assert_eq!(club.printed("uuuun"), ROOK);
    assert!(!club.studio().file.has_changes());
    assert_eq!(club.printed("UUUUn"), emptied);
}

#[test]
fn a_drawing_is_lengthened_by_its_end_and_goes_when_it_is_drawn_again() {
    let mut club = Club::editing("txt Look 0\n+ drawarrow e2 e4 0 500 green\ne2 e4 900\n");
    club.drag_clip(1, Grip::Stop, 395);
    assert!(club.printed("n").contains("+ drawarrow e2 e4 0 900 green"));
    club.rig.type_keys("k");
    club.drag_piece(E2, E4);
    assert_eq!(club.printed("n"), "txt Look 0\ne2 e4 900\n");
}

#[test]
fn a_position_its_speeds_and_its_rules_are_set_up() {
    let mut club = Club::editing("txt Hello 0\n");
    club.rig.session.paste(Ok("nonsense".to_owned()));
    assert!(club.answer().contains("no position"));
    club.rig.session.paste(Ok("[FEN \"7k/8/8/8/8/8/8/KR6 w - - 0 1\"]".to_owned()));
    club.click(EditAction::Tool(BoardTool::SetUp).into());
    club.drag_piece(B1, G5);
    club.click(EditAction::Rest(crate::show::control::Direction::Back).into());
    club.click(EditAction::NextRules.into());
    let expected =
        "# rules: shizmoo\n- whiteking a1\n- blackking h8\n- whiterook g5\n+ setdelaytime 0.8 0\ntxt Hello 0\n";
    assert_eq!(club.printed("n"), expected);
}

#[test]
fn a_file_that_changed_meanwhile_is_not_overwritten_nor_is_another() {
    let mut club = Club::editing(ROOK);
    club.enter("tMine");
    club.write("lesson.txt", "e2 e4 0\n");
    club.write("other.txt", "d2 d4 0\n");
    club.press(&[Key::Ctrl('s')]);
    assert!(club.answer().contains("changed meanwhile"));
    club.enter("../out");
    assert!(club.answer().starts_with("Type a name"));
    club.press(&[Key::Ctrl('a')]);
    club.enter("other");
    assert!(club.answer().starts_with("Another file"));
    club.enter("");
    assert_eq!([club.text_of("lesson.txt"), club.text_of("other.txt")], ["e2 e4 0\n", "d2 d4 0\n"]);
    assert!(club.text_of("lesson-2.txt").contains("txt Mine 0"));
}

#[test]
fn unsaved_work_survives_a_crash_until_it_is_discarded() {
    let mut club = Club::editing(ROOK);
    let crash = |club: &mut Club| {
        club.wait(0.6);
        club.restart(&["lesson.txt"], Options::default());
        club.open_editor();
    };
    club.enter("tNot lost");
    crash(&mut club);
    assert!(club.answer().starts_with("Your unsaved work is back."));
    club.write("lesson.txt", "e2 e4 0\n");
    crash(&mut club);
    crash(&mut club);
    assert_eq!(club.studio().movie.caption(), "Not lost");
    club.press(&[Key::Ctrl('s')]);
    assert_eq!(club.studio().prompt.as_ref().map(|prompt| prompt.question), Some(Question::Name));
    club.press(&[Key::Escape, Key::Escape, Key::Right, Key::Enter]);
    assert!(club.state().studio.is_none());
    crash(&mut club);
    assert_eq!(club.printed("n"), "e2 e4 0\n");
}

#[test]
fn a_file_keeps_its_bytes_and_its_encoding() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let western = |time: &str| [b"txt Tr\xe8s s\xfbr, No\xebl ", time.as_bytes(), b"\r\n\r?\n\x1a"].concat();
    for [before, after] in [["5", "6"].map(western), ["\u{feff}txt é 5\r", "\u{feff}txt é 6\r"].map(utf16)] {
        let mut club = Club::of(&[]);
        let read = |club: &Club, name: &str| std::fs::read(club.folder.path().join(name)).unwrap();
        std::fs::write(club.folder.path().join("old.txt"), &before).unwrap();
        club.restart(&["old.txt"], Options::default());
        club.open_editor();
        club.click(EditAction::AskName.into());
        club.enter("copy");
        assert_eq!(read(&club, "copy.txt"), before);
        club.press(&[Key::PageDown, Key::Char('.'), Key::Ctrl('s')]);
        assert_eq!([read(&club, "old.txt"), read(&club, "copy.txt")], [before, after]);
    }
}

#[test]
fn every_built_in_movie_and_the_takes_of_both_releases_open_whole() {
    let takes = [
        include_str!("../../../../tests/data/release-0.1/take-1.txt"),
        include_str!("../../../../tests/data/release-0.2/take-1.txt"),
    ];
    let builtin = crate::show::content::builtin::all().filter(|(path, _)| path.ends_with(".txt"));
    for text in builtin.map(|(_, source)| source.read_text(1, "movie").unwrap()).chain(takes.map(str::to_owned)) {
        let bytes = Some(text.as_bytes().into());
        let file = crate::show::messages::editor::MovieFile {
            name: String::new(),
            path: None,
            folder: PathBuf::new(),
            bytes,
            unsaved: None,
        };
        let studio = Studio::open(file, &Options::default()).unwrap();
        assert_eq!(**studio.movie.run().script(), crate::chess::movie::read(&text).unwrap().0);
        assert!(studio.problems.is_empty() && studio.outline.faults().count() == 0, "{text}");
    }
}

#[test]
fn a_take_names_the_rules_that_it_was_made_with() {
    let text = "- whiterook a1\n- blackbishop h8\nh8 d4 0\n- whiterook c4\n";
    let mut club =
        Club::with(&[("pass.txt", text)], &["pass.txt"], Options { rules: Rules::Shizmoo, ..Options::default() });
    club.drag_piece(C4, F4);
    let take = club.printed("n");
    assert!(take.contains("c4 f4 0"), "{take}");
    club.open_editor();
    assert_eq!((club.studio().rules(), club.studio().file.name()), (Rules::Shizmoo, None));
    assert_eq!(Club::editing(&take).studio().outline.faults().count(), 0);
    assert_eq!(Club::editing(&take.replace("shizmoo", "strict")).studio().outline.faults().count(), 1);
}

#[test]
fn a_locked_screen_has_no_editor_and_a_long_movie_is_refused() {
    let mut options = Options::default();
    options.screen.locked = Some(true);
    let mut locked = Club::with(&[("lesson.txt", ROOK)], &["lesson.txt"], options);
    locked.act(Action::Edit);
    assert!(locked.state().studio.is_none());
    let long = Club::editing(&format!("e2 e4 0\n{}", "#\n".repeat(10_000)));
    assert!(long.state().studio.is_none() && long.toast().contains("limit of 10,000 lines"));
}

#[test]
fn no_input_breaks_the_editor_and_all_of_it_can_be_undone() {
    const KEYS: &str = "  ckkss1234ttTixx,.[]+-!?qr5";
    let named = [Key::Enter, Key::Enter, Key::Delete, Key::Down, Key::Right, Key::PageDown, Key::End, Key::Home];
    let mut rng = crate::chess::kungfu::Rng::new(7);
    let mut club = Club::editing(ROOK);
    for step in 0..600 {
        // The top bar would save or close it.
        let mut point = || Point { x: rng.below(640) as i32, y: 24 + rng.below(340) as i32 };
        let (from, to) = (point(), point());
        match step % 4 {
            0 => club.press(&[rng.pick(&named).unwrap()]),
            1 => club.press(&[Key::Char(rng.pick(KEYS.as_bytes()).unwrap().into())]),
            2 => club.wait(0.1),
            _ => {
                club.rig.draw();
                club.drag(from, to);
            }
        }
    }
    club.act(EditAction::Cancel.into());
    assert!(club.studio().file.has_changes());
    club.press(&[Key::Ctrl('z'); 600]);
    assert_eq!(club.printed("n"), ROOK);
}

#[test]
fn what_is_added_to_a_pgn_game_is_kept_and_can_be_saved() {
    let mut club = Club::new(&[("game.pgn", "[White \"A\"]\n\n1. e4 e5 *\n")]);
    club.drag_piece(D2, D4);
    club.rig.type_keys("k");
    club.drag_piece(D7, D5);
    let copy = std::fs::read_to_string(club.home.path().join("recovered/game-auto-1.pgn")).unwrap();
    assert!(copy.ends_with("1. e4 ( 1. d4 {[%cal Gd7d5]} ) 1... e5 *\n"), "{copy}");
    assert!(club.logged().iter().any(|line| line.contains("game-auto-1.pgn")));
    club.press(&[Key::Enter]);
    club.choose("Save as a new PGN");
    assert_eq!(std::fs::read_to_string(club.home.path().join("movies/game-1.pgn")).unwrap(), copy);
}

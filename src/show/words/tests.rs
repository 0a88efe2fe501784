use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::language::{SHIPPED, find};
use super::*;
use crate::chess::kungfu::Rules;
use crate::chess::movie::{self, PlaySpeed, Run};
use crate::show::content::Source;

/// Each message's id, with the arguments that it prints.
fn messages(file: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<String, BTreeSet<String>>::new();
    let mut id = "";
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        id = line.split_once(" =").filter(|_| !line.starts_with(' ')).map_or(id, |(id, _)| id);
        let printed = line.split("{ $").skip(1).filter_map(|rest| rest.split_once(" }")).map(|(name, _)| name);
        messages.entry(id.to_owned()).or_default().extend(printed.filter(|&name| name != "kind").map(str::to_owned));
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(&builtin::template());
    for (tag, file) in &SHIPPED[1..] {
        assert_eq!(Translation { language: tag.parse().unwrap(), text: (*file).to_owned() }.mistakes(), []);
        let own = messages(file);
        let wrong: Vec<_> = english.iter().filter(|(id, arguments)| own.get(*id) != Some(arguments)).collect();
        assert!(wrong.is_empty(), "{tag}: {wrong:?}");
    }
}

#[expect(clippy::disallowed_methods, reason = "the test reads the source")]
#[test]
fn every_message_that_the_code_names_is_there() {
    let english = messages(SHIPPED[0].1);
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/show/words")).unwrap() {
        let code = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for start in [concat!("Message", "(\""), concat!("text!", "(\""), concat!("counted", "(\"")] {
            for id in code.split(start).skip(1).filter_map(|rest| rest.split('"').next()) {
                let takes_none = start.starts_with("Message");
                assert!(english.get(id).is_some_and(|arguments| !takes_none || arguments.is_empty()), "{id}");
            }
        }
    }
    assert!(crate::show::control::CONTROLS.iter().all(|control| !lists::action_label(control.name).is_empty()));
}

#[test]
fn every_refusal_is_explained() {
    use crate::chess::kungfu::Refusal::*;
    for why in [NoPiece, OtherPiece, Resting, Shape, Blocked, PathClaimed, OwnPiece, Claimed, NothingToTake, Castling] {
        assert_ne!(answers::explanation(why), "", "{why:?}");
    }
}

#[test]
fn a_built_in_note_without_words_gets_none() {
    for (tag, _) in SHIPPED {
        use_language(&tag.parse().unwrap(), None);
        assert_eq!(["", "!?"].map(builtin::translate), ["", "!?"], "{tag}");
    }
}

#[test]
fn translated_captions_can_be_read_in_time() {
    let mut late = BTreeSet::new();
    for (_, source) in crate::show::content::builtin::all().filter(|(path, _)| path.ends_with(".txt")) {
        let Source::Builtin { bytes, .. } = source else { continue };
        let (script, _) = movie::read(str::from_utf8(bytes).unwrap()).unwrap();
        if !script.has_captions || script.has_one_computer() {
            continue;
        }
        let mut run = Run::start(Rc::new(script), Rules::Strict, 0, &[], &mut |_, _| {});
        let mut shown: Vec<(String, std::time::Duration)> = Vec::new();
        while run.now() < run.scripted_end() && run.restart_seed().is_none() {
            let caption = run.caption().map_or("", |(_, words)| words);
            if shown.last().is_none_or(|(last, _)| last != caption) {
                shown.push((caption.to_owned(), std::time::Duration::ZERO));
            }
            shown.last_mut().unwrap().1 += run.play_speed().unwrap_or(PlaySpeed::STANDARD).tick_length();
            run.run_to(run.now() + crate::chess::kungfu::Ticks(1), &[], &mut |_, _| {});
        }
        // The show waits for the last one.
        shown.pop();
        for (tag, _) in SHIPPED {
            use_language(&tag.parse().unwrap(), None);
            let translated = shown.iter().map(|(english, time)| (builtin::translate(english), *time));
            late.extend(translated.filter(|(words, time)| reading_time(words) > *time));
        }
    }
    assert!(late.is_empty(), "{late:?}");
}

#[test]
fn numbers_dates_and_moves_are_local() {
    let sample = |tag: &str| {
        use_language(&tag.parse().unwrap(), None);
        let date = date_text("1858.11.02").unwrap();
        [date, screen::moves(1), screen::moves(2585), move_in_letters("Nxe8=Q+"), factor_text(PlaySpeed::SLOW)]
    };
    assert_eq!(sample("en_GB.UTF-8"), ["2 November 1858", "1 move", "2,585 moves", "♞xe8=♛+", "0.5×"]);
    assert_eq!(sample("Deutsch"), ["2. November 1858", "1 Zug", "2.585 Züge", "Sxe8=D+", "0,5×"]);
    assert_eq!(sample("fr-CA"), ["2 novembre 1858", "1 coup", "2\u{a0}585 coups", "Cxe8=D+", "0,5×"]);
    assert_eq!(sample("ES"), ["2 de noviembre de 1858", "1 jugada", "2.585 jugadas", "Cxe8=D+", "0,5×"]);
}

#[test]
fn a_broken_message_costs_only_itself() {
    let text = "paused = Pauze\nwins = { $nothing }\ndraw = { \nyou = Jij\u{1b}\n".to_owned();
    let own = Translation { language: "nl".parse().unwrap(), text };
    assert_eq!(own.mistakes().len(), 1);
    use_language(&own.language, Some(&own));
    assert_eq!(["paused", "wins", "draw", "end"].map(|id| find(id, None).unwrap()), ["Pauze", "Wins", "Draw", "End"]);
}

//! Tables, page by page.

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::show::items::{Section, TableFrame, TableItem};

impl Club {
    fn table(&self) -> &TableItem {
        let Some(Item::Table(table)) = self.player().item() else { panic!("expected a table") };
        table
    }

    fn page(&self) -> (String, usize) {
        let (section, page) = self.table().page();
        (section.table.subtitle.clone(), page)
    }

    /// One column of the rows on screen.
    fn cells(&self, column: usize) -> Vec<String> {
        let (section, page) = self.table().page();
        section.rows_of(page).map(|row| self.table().rows.cell(row, column).to_owned()).collect()
    }
}

fn ladder(rows: usize) -> String {
    (1..=rows).fold("Place,Name\n".to_owned(), |text, row| text + &format!("{row},Player {row}\n"))
}

/// 120 players in the first round, of whose games the first `finished` are drawn.
fn open(finished: usize) -> String {
    let line = |index: usize| {
        let name = format!("Featherstonehaugh, Jo {index:03}");
        let result = if index / 2 < finished { '=' } else { ' ' };
        format!("001 {:4}      {name:77}{:4} {} {result}\n", index + 1, (index ^ 1) + 1, ["w", "b"][index % 2])
    };
    (0..120).map(line).collect()
}

#[test]
fn every_row_is_shown_once_and_then_the_show_goes_on() {
    let mut club = Club::with(&[("a.csv", &ladder(200)), ("b.txt", "e2 e4 9000")], &["."], Options::default());
    let mut pages = Vec::new();
    while club.item() == "A" {
        pages.push(club.cells(0));
        club.wait(5.0);
    }
    pages.dedup();
    assert!(pages.len() > 1);
    assert_eq!(pages.concat(), (1..=200).map(|row| row.to_string()).collect::<Vec<_>>());
}

#[test]
fn a_table_with_few_seconds_goes_on_from_its_next_page() {
    let list = "[[item]]\npath = 'a.csv'\nseconds = 6\n[[item]]\ntext = 'Next'\nseconds = 1";
    let mut club = Club::new(&[("list.toml", list), ("a.csv", &ladder(900))]);
    let first_pages = [(); 3].map(|()| {
        let page = club.page().1;
        club.wait(7.0);
        page
    });
    assert_eq!(first_pages, [0, 2, 4]);
}

#[test]
fn keys_pads_and_clicks_turn_pages() {
    let mut club = Club::new(&[("a.csv", &ladder(400))]);
    club.press(&[Key::Right]);
    club.push(0, &[Button::Right, Button::Right, Button::Left]);
    club.click(Action::Step(crate::show::control::Direction::Forward));
    assert_eq!(club.page().1, 3);
    club.press(&[Key::Home, Key::Left]);
    assert_eq!(club.cells(0).last().unwrap(), "400");
}

#[test]
fn none_of_120_players_waits_half_a_minute_for_their_board() {
    for (width, height) in [(1920, 1080), (1080, 1920)] {
        let mut club = Club::new(&[("open.trf", &open(0))]);
        club.rig.resize(width, height);
        let mut last_seen = HashMap::new();
        for second in 0..200 {
            club.rig.advance(Duration::from_secs(1));
            if club.table().page().0.is_alphabetical {
                last_seen.extend(club.cells(0).into_iter().map(|name| (name, second)));
            }
            assert!(second < 30 || last_seen.len() == 120);
            assert!(last_seen.values().all(|seen| second - seen < 30));
        }
    }
}

#[test]
fn results_fill_in_on_the_page_that_is_showing() {
    let mut club = Club::new(&[("open.trf", &open(0))]);
    while club.page() != ("Round 1 · Pairings".to_owned(), 1) {
        club.press(&[Key::Right]);
    }
    club.press(&[Key::Char(' ')]);
    for (finished, subtitle) in [(59, "Round 1 · Results so far"), (60, "Round 1 · Results")] {
        club.write("open.trf", &open(finished));
        club.wait(4.0);
        assert_eq!((club.page(), club.rig.items_played()), ((subtitle.to_owned(), 1), 1));
        assert_eq!(club.cells(2)[0], "½ – ½");
    }
    club.write("open.trf", &open(60)[..500]);
    club.wait(4.0);
    assert_eq!(club.page().0, "Round 1 · Results");
}

#[test]
fn view_picks_the_standings_or_the_pairings() {
    for (view, start) in [("Standings", "Standings"), ("pairings", "Round 1")] {
        let list = format!("[[item]]\npath = \"open.trf\"\nview = \"{view}\"");
        let mut club = Club::new(&[("show.toml", &list), ("open.trf", &open(3))]);
        for _ in 0..20 {
            assert!(club.page().0.starts_with(start));
            club.press(&[Key::Right]);
        }
    }
}

#[test]
fn the_menu_names_what_is_left_out_but_only_counts_it_on_a_locked_screen() {
    let rows = |list| {
        let files = [("s/a.csv", "Name,Mum\nAnn,07700 900123\nBob,07700 900124"), ("s/chessreel.toml", list)];
        super::schedule::problem_rows(&mut Club::with(&files, &["s"], Options::default()))
    };
    assert_eq!(rows("locked = false"), ["a.csv: plays", "→ Not shown: the private column \"Mum\""]);
    assert_eq!(rows("locked = true"), ["a.csv: plays · 1 part is not shown"]);
}

#[test]
fn numbers_are_drawn_beside_a_cell_of_dashes() {
    let club = Club::with(&[("a.csv", "Bd,Name\n9,Ann\n10,Bob\n---,Cy")], &["."], Options::default());
    let written = super::wall::text(&club);
    assert!(written.contains("9|Ann|10|Bob|---|Cy"), "{written}");
}

#[test]
fn each_table_of_a_file_has_its_turn_under_its_name() {
    let table = "| Team | Points |\n| --- | --- |\n| Rooks | 3 |\n| Kings | 1 |";
    let page = format!("# League\n\n## Seniors\n\n{table}\n\n## Juniors\n\n{table}\n");
    let mut club = Club::with(&[("a.md", &page)], &["."], Options::default());
    assert_eq!(club.page().0, "Seniors");
    club.wait(11.0);
    let written = super::wall::text(&club);
    assert!(written.contains("League|Juniors") && written.contains("Page 2 of 2"), "{written}");
}

fn section(text: &str, screen: Size) -> Section {
    use crate::services::readers::table::{Format, read};
    Section::new(read(text.into(), Format::Separated, &Default::default()).unwrap().tables.remove(0), screen)
}

#[test]
fn short_tables_are_large_narrow_ones_stand_side_by_side_and_wide_ones_keep_the_points() {
    assert_eq!(section(&ladder(4), Size::FULL_HD).layout.text_size, 72.0);
    let narrow = section(&ladder(60), Size::FULL_HD).layout;
    assert!(narrow.panes > 1 && narrow.pages == 1);
    let wide = section(&format!("Name,{}Points\nAnn,{}9", "Game,".repeat(50), "1,".repeat(50)), Size::FULL_HD);
    assert_eq!((wide.layout.columns[0], wide.layout.columns.last()), (0, Some(&51)));
    assert!(wide.note.contains("more columns"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(100))]

    #[test]
    fn pages_hold_every_row_and_fit_the_screen(rows in 1..300usize, length in 1..200usize, width in 320..3840, height in 320..2160) {
        let screen = Size { width, height };
        let section = section(&format!("Place,Name\n{}", format!("1,{}\n", "o ".repeat(length)).repeat(rows)), screen);
        let (layout, frame) = (&section.layout, TableFrame::new(screen));
        prop_assert!((0..layout.pages).flat_map(|page| section.rows_of(page)).eq(0..rows));
        prop_assert!(layout.header_height(&frame) + layout.rows_per_pane as i32 * layout.min_row_height(&frame) <= frame.body.height);
    }
}

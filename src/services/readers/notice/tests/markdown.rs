use super::*;

const TABLE: &str = "Name|Phone|Points\n-|-|-\nAda Quill|07700 900123|3\nBert Marlow|07700 900124|2\n";

fn markdown(text: &str) -> Article {
    read_markdown(text).unwrap()
}

#[test]
fn markdown_keeps_its_structure_and_hides_its_comments() {
    let text = "---\ntags: club\n---\nQuiz\n====\nSend <your name>\nor **call** <!-- not\nBob -->\n\n3. Tea\n   - Cake\n4. Play\n\n![x](a.png)";
    for ending in ["\n", "\r\n", "\r"] {
        let article = markdown(&text.replace('\n', ending));
        assert_eq!(outline(&article), "#Quiz|Send <your name>|+or *call*|3. Tea|>- Cake|4. Play|(picture)");
    }
}

#[test]
fn markdown_hides_what_its_html_hides_and_what_it_strikes_out() {
    let article = markdown(
        "At ~~seven~~ eight <span hidden>key</span>{{< map >}}\n\n<div style='display:none'>\n\n*Code*\n\n</div>\n\nBye",
    );
    assert_eq!(outline(&article), "At eight|Bye");
    assert_eq!(article.left_out, ["struck-out text", "hidden text", "a site generator's tags"]);
}

#[test]
fn front_matter_gives_a_title_and_nothing_else() {
    for (text, title, rest) in [
        ("---\nshowToc: false\n---\nHello", None, "Hello"),
        ("---\nTitle: 'Ada''s cup'\nlayout: post\n---\nHello", Some("Ada's cup"), "Hello"),
        ("+++\ndate = 2027-01-01\ntitle = \"Cup: round 2\"\n+++\nHello", Some("Cup: round 2"), "Hello"),
        ("---\nNote: we are closed\n\n---", None, "Note: we are closed"),
    ] {
        let article = markdown(text);
        assert_eq!((article.title.as_deref(), outline(&article).as_str()), (title, rest));
    }
}

#[test]
fn a_document_that_is_only_tables_is_tables_under_their_names() {
    let text = format!("# Cup\n## Open\n{TABLE}\n## Juniors\n{TABLE}");
    let tables = tables_of(markdown(&text), None);
    let names: Vec<&str> = tables.tables.iter().map(|table| table.name.as_str()).collect();
    assert_eq!((tables.title.as_deref(), names), (Some("Cup"), vec!["Open", "Juniors"]));
    assert_eq!(tables_of(markdown(&text), Some("juniors")).tables[0].name, "Juniors");

    let rounds = tables_of(markdown(&format!("## Round 1\n{TABLE}\n## Round 2\n{TABLE}")), None);
    assert_eq!((rounds.title, rounds.tables[0].name.as_str()), (None, "Round 1"));
}

#[test]
fn a_table_in_a_notice_loses_its_private_columns_and_a_contact_line_stays() {
    let (notice, _) =
        notice_of(markdown(&format!("# Cup\n{TABLE}\nRing us on 07700 900999.")), &LinkedFiles::default());
    assert_eq!(notice.tables[0].rows().bytes(), b"Ada Quill\t3\nBert Marlow\t2\n");
    assert_eq!(notice.left_out, ["the private column \"Phone\""]);
    assert_eq!(notice.pages[0].blocks[1].text, "Ring us on 07700 900999.");
}

#[test]
fn a_column_that_does_not_fit_a_notice_is_named() {
    let row = |word: &str| (1..=14).map(|number| format!("{word} {number}|")).collect::<String>();
    let text = format!("# Cup\n{}\n{}\n{}\n\nThe end.", row("Heading"), "-|".repeat(14), row("Something"));
    let (notice, _) = notice_of(markdown(&text), &LinkedFiles::default());
    assert!(notice.left_out[0].ends_with("\"Heading 14\", which do not fit"), "{:?}", notice.left_out);
}

#[cfg(unix)]
#[test]
fn a_picture_is_shown_only_from_inside_the_show() {
    let top = tempfile::tempdir().unwrap();
    let show = top.path().join("show");
    fs::create_dir_all(show.join("news")).unwrap();
    for name in ["show/news/a b.png", "show/logo.png", "show/_draft.png", "outside.png"] {
        fs::write(top.path().join(name), flag()).unwrap();
    }
    for (link, target) in [("out.png", "../outside.png"), ("alias.png", "_draft.png"), ("_alias.png", "logo.png")] {
        std::os::unix::fs::symlink(target, show.join(link)).unwrap();
    }
    let document = Source::File(show.join("news/a.md"));
    let read =
        |address: &str, root| notice_of(markdown(&format!("# A\n![]({address})")), &LinkedFiles::new(&document, root));
    for address in ["a%20b.png", "../logo.png", "/logo.png?v=2"] {
        let (notice, pictures) = read(address, Some(&show));
        assert_eq!((pictures[0].data[0], notice.left_out.len()), (RED, 0), "{address}");
    }
    for (address, root, cause) in [
        ("../../outside.png", Some(&*show), "outside"),
        ("../out.png", Some(&show), "outside"),
        ("../logo.png", None, "outside"),
        ("../_draft.png", Some(&show), "private"),
        ("../alias.png", Some(&show), "private"),
        ("../_alias.png", Some(&show), "private"),
        ("https://example.org/a.png", Some(&show), "never fetched"),
        ("gone.png", Some(&show), "no such file"),
    ] {
        let (notice, pictures) = read(address, root);
        assert!(pictures.is_empty() && notice.left_out[0].contains(cause), "{address}: {:?}", notice.left_out);
    }
    let (notice, pictures) = read(&"a%20b.png) ![](".repeat(30), None);
    assert_eq!((pictures.len(), notice.pages.len()), (24, 24));
    assert!(notice.left_out[0].contains("limit of 24"));
}

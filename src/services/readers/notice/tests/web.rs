use super::*;

fn page(html: &str) -> Article {
    read_html(html, &LinkedFiles::default()).unwrap()
}

#[test]
fn what_a_page_hides_is_left_out_and_named() {
    for hidden in [
        "<p hidden>secret",
        "<p style='font: 12px/1.5 serif; DISPLAY: None'>secret",
        "<p style='visibility:hidden'>secret",
        "<p style='opacity:0'>secret",
        "<p style='font-size:0'>secret",
        "<p style='position:absolute;left:-9999px'>secret",
        "<p style='height:0;overflow:hidden'>secret",
        "<p><font color=FFFFFF>secret</font>",
        "<p style='color:transparent'>secret",
        "<p><del>secret</del>",
        "<p><b><s></b>secret</s>",
        "<p style='text-decoration:line-through'><b>secret</b>",
        "<details>secret</details>",
        "<dialog>secret</dialog>",
        "<p class='a b'>secret<style><!-- /* x */ .b { display: none } --></style>",
        "<style>@media screen and (min-width: 600px) { div > #x { display: none } }</style><div><p id=x>secret</div>",
        "<style>.x { display: none !important }</style><p class=x style='display:block'>secret",
        "<style>p:not(.on):not(:last-child) { display: none }</style><p>secret",
        "<p style='clip: rect(0 0 0 0)'>secret",
        "<p style='transform: scale(0)'>secret",
        "<p id=x>secret<script>document.getElementById('x').style.display = 'none'</script>",
        "<p class=x>secret<script>$(function() { const a = $(\".x\"); a.hide() })</script>",
    ] {
        let article = page(&format!("{hidden}<p>Open"));
        assert_eq!((outline(&article).as_str(), article.left_out.len()), ("Open", 1), "{hidden}");
    }
    let unstyled = page("<link rel=stylesheet href=gone.css><p class=d-none>secret<p>Open");
    assert!(outline(&unstyled) == "Open" && unstyled.left_out[0].starts_with("a style sheet"));
    assert_eq!(outline(&page("Expelled: <span style='background:#000'>Bert <b>Marlow</b></span>")), "Expelled: […]");
}

#[test]
fn what_a_page_shows_is_not_taken_for_hidden() {
    for shown in [
        "<style>@media print { p { display: none } } @media (max-width: 600px) { p { display: none } }</style><p>Open",
        "<style>p { display: none } p.on { display: block } p::before, p:hover { display: none }</style><p class=on>Open",
        "<div style='visibility:hidden'><p style='visibility:visible'>Open</div>",
        "<body bgcolor=navy text=white>Open",
        "<p style='color:white;background:url(a.png)'>Open",
        "<p class=hidden>Open",
        "<p id=x>Open<script>a = document.getElementById('x'); rows = a.rows; rows[i].style.display = 'none'</script>",
    ] {
        assert_eq!(outline(&page(shown)), "Open", "{shown}");
    }
}

#[test]
fn each_kind_of_selector_hides_what_it_does_in_a_browser() {
    let body = "<div lang=en-GB><input type=hidden checked><p id=note-a class='md:x'>A<p data-k='x,y:Z]'><b>B</b><p>C</div><p>D";
    for (selector, shown) in [
        ("#note-a ~ p", "AD"),
        (":checked+p, div ~ *", "BC"),
        ("[id^=note]", "BCD"),
        ("[id$='-a']", "BCD"),
        ("[ data-k *= 'y:z]' i ]", "ACD"),
        ("[data-k*='y:z']", "ABCD"),
        (".md\\:x", "BCD"),
        (".md\\3a x", "BCD"),
        ("p:has(> b)", "ACD"),
        ("p:has(+ p b)", "BCD"),
        ("p:has(~ p)", "CD"),
        ("div > p:not(:nth-child(2), :is(:last-child))", "ACD"),
        ("p:nth-child(2 of p)", "ACD"),
        ("p:nth-last-of-type(odd):lang(en)", "BD"),
        ("b:only-child", "ACD"),
        ("div { color: black; > p { &:first-of-type", "BCD"),
        ("div { @media screen", "D"),
        ("@media (width <= 600px) { p", "ABCD"),
        ("#note-a { display: block } :where(#note-a)", "ABCD"),
        ("p:hover, p::after, p >, p:not(", "ABCD"),
    ] {
        let article = page(&format!("<style>{selector} {{ display: none }}</style>{body}"));
        assert_eq!(outline(&article).replace(['|', '*'], ""), shown, "{selector}");
    }
}

#[test]
fn a_style_sheet_that_was_saved_with_the_page_is_obeyed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("site.css"), "tr > td:nth-child(2) { display: none }").unwrap();
    let files = LinkedFiles::new(&Source::File(folder.path().join("a.html")), None);
    let html = "<link rel=stylesheet href=site.css><table><tr><td>Name<td>Owes<td>Pts<tr><td>Ann<td>9<td>1</table>";
    assert_eq!(outline(&read_html(html, &files).unwrap()), "[Name,Pts;Ann,1]");
}

#[test]
fn layout_tables_are_unwrapped_and_spans_kept_in_line() {
    let html = "<title>Cup</title><table><tr><td>Home<td>Links<tr><td><table><tr><th>Club<th>Name<th>Points\
        <tr><td rowspan=2>X<td><table><tr><td><td>Ann</table><td>1<tr><td>Bob<td>2<tr><td colspan=2>All<td>3</table>\
        <td><table><tr><td><a href=a>A</a><td><a href=b>B</a><tr><td><a href=c>C</a><td><a href=d>D</a></table></table>";
    let article = page(html);
    assert_eq!(outline(&article), "Home · Links|[Club,Name,Points;X,Ann,1;,Bob,2;All,,3]");
    assert_eq!((article.title.as_deref(), &article.left_out[..]), (Some("Cup"), &["the page's menus".to_owned()][..]));
}

#[test]
fn the_parts_of_a_cell_do_not_run_into_one_number() {
    let html = "<b>1</b><span class=badge>7</span>, 5<sup>1</sup>, <span>19</span><span>84</span>, <b>Ng</b>, Ann";
    assert_eq!(outline(&page(html)), "*1* 7, 5 1, 1984, *Ng*, Ann");
}

#[test]
fn a_page_is_its_tables_unless_it_is_mostly_text() {
    let table = "<table><tr><th>Name<th>Points<tr><td>Ann<td>2<tr><td><b>Bob</b><td><b>1</b><tr><td>Cy<td>0</table>";
    let html = format!("<h1>Cup</h1><h5>Hall</h5><h5>Round 1</h5><nav>1 2</nav>{table}<h5>Round 2</h5>{table}");
    let tables = tables_of(page(&html), None);
    let names: Vec<&str> = tables.tables.iter().map(|table| table.name.as_str()).collect();
    assert_eq!((tables.title.as_deref(), names), (Some("Cup"), vec!["Round 1", "Round 2"]));
    assert_eq!(tables.left_out, ["the page's menus", "the text around the tables"]);
    assert_eq!(tables_of(page(&html), Some("2")).tables[0].name, "Round 2");

    let report = format!("<h4>Report</h4><p>{}</p>{table}", "It was a long night. ".repeat(8));
    let (notice, _) = notice_of(page(&report), &LinkedFiles::default());
    assert_eq!((notice.title.as_deref(), notice.tables.len()), (Some("Report"), 1));
}

#[test]
fn text_in_aligned_columns_is_a_table_and_a_list_of_links_is_a_menu() {
    let menu = "<ul><li><a href=a>Home</a><li><a href=b>News</a><li><a href=c>Join</a></ul>";
    let typed = "<pre>No  Name        Phone         Pts\n 1  Ada Quill   07700 900123  2\n 2  Bert Holt   07700 900124  1\n 3  <b>Cora Venn</b>   07700 900125  0</pre>";
    let tables = tables_of(page(&format!("{menu}{typed}")), None);
    assert_eq!(tables.rows.bytes(), b"1\tAda Quill\t2\n2\tBert Holt\t1\n3\tCora Venn\t0\n");
    assert_eq!(tables.left_out, ["the private column \"Phone\"", "the page's menus"]);
}

#[test]
fn a_page_that_only_a_script_would_fill_is_refused() {
    let article = page("<title>Results</title><div id=app></div><script>start()</script>");
    assert!(
        assemble(article, &request(), &LinkedFiles::default()).err().unwrap().message.contains("print it to a PDF")
    );
}

#[test]
fn lists_count_as_in_a_browser() {
    let html = "<ol type=a start=2><li>Tea<ul><li>Cake</ul><li value=5>Play</ol><ol type=I><li>One</ol>";
    assert_eq!(outline(&page(html)), "b. Tea|>- Cake|e. Play|I. One");
}

#[test]
fn a_page_past_the_limit_is_refused_and_one_that_never_ends_its_fonts_is_not() {
    let refusal = read_html(&"<div>".repeat(401), &LinkedFiles::default()).err().unwrap();
    assert!(refusal.message.contains("limit"));
    assert_eq!(page(&"<p><font size=2>Line".repeat(1000)).blocks.len(), 1000);
    assert_eq!(outline(&page(&("<table><td>".repeat(64) + "Deep"))), "Deep");
}

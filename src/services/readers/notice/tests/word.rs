use super::*;

const STYLES: &str = r#"<styles>
    <style styleId="Base"><rPr><vanish/></rPr></style><style styleId="Internal"><basedOn val="Base"/></style>
    <style styleId="Ghost"><rPr><color val="FFFFFF"/></rPr></style>
    <style styleId="Loop"><basedOn val="Loop"/></style>
    <style styleId="berschrift1"><name val="heading 1"/></style>
    <style styleId="Dark"><tblStylePr type="firstRow"><tcPr><shd val="clear" fill="203864"/></tcPr></tblStylePr></style>
</styles>"#;

fn docx(body: &str, other_parts: &[(&str, &[u8])]) -> Result<Article, Unplayable> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let document = format!(r#"<document xmlns="w">{body}</document>"#);
    for (name, bytes) in
        other_parts.iter().chain(&[("document.xml", document.as_bytes()), ("styles.xml", STYLES.as_bytes())])
    {
        let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(format!("word/{name}"), options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    read_docx(Box::new(zip.finish().unwrap()))
}

fn run(properties: &str, text: &str) -> String {
    format!("<r><rPr>{properties}</rPr><t>{text}</t></r>")
}

fn paragraph(properties: &str, text: &str) -> String {
    format!("<p><pPr>{properties}</pPr>{}</p>", run("", text))
}

#[test]
fn a_word_document_shows_what_word_shows() {
    let body = paragraph(r#"<pStyle val="berschrift1"/>"#, "News")
        + r#"<p><r><rPr><b/></rPr><t>Qu</t></r><r><rPr><b/></rPr><t>iz</t></r><r><rPr><b val="0"/></rPr><br/><t>Friday</t></r></p>
        <p><hyperlink id="r1"><r><t>Enter</t></r></hyperlink><hyperlink id="r2"><r><rPr><vanish/></rPr><t>x</t></r></hyperlink></p>
        <p><r><fldChar fldCharType="begin"/><instrText>IF</instrText><t>inner</t><fldChar fldCharType="separate"/><t>Result</t><fldChar fldCharType="end"/></r></p>"#;
    let links = br#"<r><R Id="r1" Target="https://example.org/a"/><R Id="r2" Target="https://example.org/b"/></r>"#;
    let article = docx(&body, &[("_rels/document.xml.rels", links)]).unwrap();
    assert_eq!(outline(&article), "#News|*Quiz*|+Friday|Enter|Result");
    assert_eq!(notice_of(article, &LinkedFiles::default()).0.pages[0].links, ["https://example.org/a"]);
}

#[test]
fn what_word_hides_is_left_out_and_named() {
    let secret = |properties| format!("<p>{}</p>", run(properties, "secret"));
    let cover = r#"<r><anchor><wrapNone/><wsp><spPr><prstGeom prst="rect"/><solidFill><srgbClr val="000000"/></solidFill></spPr></wsp></anchor></r>"#;
    for (hidden, shown, name) in [
        (secret("<vanish/>"), "", "hidden text"),
        (paragraph(r#"<pStyle val="Internal"/>"#, "secret"), "", "hidden text"),
        (secret(r#"<rStyle val="Ghost"/>"#), "", "hidden text"),
        (secret(r#"<color val="FEFEFE"/>"#), "", "hidden text"),
        (
            format!(
                r#"<p><r><anchor behindDoc="1"><wrapNone/><wsp><spPr><solidFill><srgbClr val="000080"/></solidFill></spPr></wsp></anchor></r></p>{}"#,
                secret(r#"<color val="FFFFFF"/>"#)
            ),
            "",
            "hidden text",
        ),
        (secret(r#"<sz val="2"/>"#), "", "hidden text"),
        (secret(r#"<color val="FF0000"/><shd val="clear" fill="FF0000"/>"#), "", "hidden text"),
        (secret(r#"<highlight val="black"/>"#), "[…]|", "blacked-out text"),
        (secret(r#"<color val="000000"/><shd val="solid" color="auto"/>"#), "[…]|", "blacked-out text"),
        (secret("<dstrike/>"), "", "struck-out text"),
        (format!("<p><del>{}</del></p>", run("", "secret")), "", "deleted text"),
        ("<p><r><commentReference/></r></p>".to_owned(), "", "comments"),
        (format!("<p>{}{cover}</p>", run("", "secret")), "", "a paragraph that a box is drawn over"),
    ] {
        let article = docx(&(hidden.clone() + &paragraph(r#"<pStyle val="Loop"/>"#, "Open")), &[]).unwrap();
        assert_eq!((outline(&article), &*article.left_out[0]), (format!("{shown}Open"), name), "{hidden}");
    }
}

#[test]
fn white_words_on_a_dark_ground_are_shown() {
    let white = |text| format!("<tc><p>{}</p></tc>", run(r#"<color val="FFFFFF"/>"#, text));
    let black = |text| format!("<tc>{}</tc>", paragraph("", text));
    let table = format!(
        r#"<tbl><tblPr><tblStyle val="Dark"/></tblPr><tr>{}{}{}</tr><tr>{}{}{}</tr></tbl>"#,
        white("Name"),
        white("Pts"),
        white("Note"),
        black("Ann"),
        black("2"),
        white("secret")
    );
    let automatic = paragraph(r#"<shd val="clear" fill="000000"/>"#, "Banner");
    assert_eq!(outline(&docx(&(automatic + &table), &[]).unwrap()), "Banner|[Name,Pts,Note;Ann,2]");
}

#[test]
fn lists_have_the_labels_that_word_gives_them() {
    let level = |level, format, text| {
        format!(r#"<lvl ilvl="{level}"><start val="1"/><numFmt val="{format}"/><lvlText val="{text}"/></lvl>"#)
    };
    let numbering = format!(
        r#"<n><abstractNum abstractNumId="1">{}{}{}</abstractNum><num numId="7"><abstractNumId val="1"/></num>
        <num numId="8"><abstractNumId val="1"/><lvlOverride ilvl="0"><startOverride val="9"/></lvlOverride></num></n>"#,
        level(0, "upperRoman", "Round %1:"),
        level(1, "lowerLetter", "%1.%2)"),
        level(2, "bullet", "o")
    );
    let item = |(list, level)| paragraph(&format!(r#"<numPr><ilvl val="{level}"/><numId val="{list}"/></numPr>"#), "x");
    let body = [(7, 0), (7, 1), (7, 1), (7, 2), (7, 0), (7, 1), (8, 0), (8, 0)].map(item).concat();
    assert_eq!(
        outline(&docx(&body, &[("numbering.xml", numbering.as_bytes())]).unwrap()),
        "Round I: x|>I.a) x|>I.b) x|>>- x|Round II: x|>II.a) x|Round IX: x|Round X: x"
    );
}

#[test]
fn a_text_box_is_read_once_and_follows_its_paragraph() {
    let text_box = format!("<wsp><txbx><txbxContent>{}</txbxContent></txbx></wsp>", paragraph("", "Free entry"));
    let both =
        format!("<AlternateContent><Choice>{text_box}</Choice><Fallback>{text_box}</Fallback></AlternateContent>");
    let body = format!("<p><r>{both}</r>{}</p>", run("", "Junior Open"));
    assert_eq!(outline(&docx(&body, &[]).unwrap()), "Junior Open|Free entry");
}

#[test]
fn a_picture_is_cropped_and_turned_as_in_word_and_one_that_cannot_be_read_is_named() {
    let picture = |id, crop, turn| {
        format!(
            r#"<p><r><pic><blipFill><blip embed="{id}"/><srcRect {crop}/></blipFill><spPr><xfrm rot="{turn}"/></spPr></pic></r></p>"#
        )
    };
    let body = paragraph("", "Photos")
        + &picture("a", r#"l="50000""#, 0)
        + &picture("a", "", 5_400_000)
        + &picture("b", "", 0);
    let links = br#"<r><R Id="a" Target="media/a.png"/><R Id="b" Target="/word/media/b.emf"/></r>"#;
    let parts = [("_rels/document.xml.rels", &links[..]), ("media/a.png", &flag()), ("media/b.emf", b"\x01\0\0\0")];
    let (notice, pictures) = notice_of(docx(&body, &parts).unwrap(), &LinkedFiles::default());
    assert!(pictures[0].data.iter().all(|&pixel| pixel == BLUE));
    let Pixels { size, data } = &pictures[1];
    assert_eq!((size.height, data[0], data[data.len() - 1]), (2 * size.width, RED, BLUE));
    assert!(
        pictures.len() == 2 && notice.left_out[0].starts_with("a picture: it is not a PNG"),
        "{:?}",
        notice.left_out
    );
}

#[test]
fn a_word_document_past_a_limit_or_damaged_is_refused() {
    let long = docx(&paragraph("", &"a".repeat((1 << 20) + 1)), &[]).unwrap();
    assert!(assemble(long, &request(), &LinkedFiles::default()).err().unwrap().message.contains("limit of 1 MiB"));
    let deep = "<tbl><tr><tc>".repeat(130) + &"</tc></tr></tbl>".repeat(130);
    assert!(docx(&deep, &[]).err().unwrap().message.contains("limit"));
    assert!(docx("<p>", &[]).err().unwrap().message.contains("damaged"));
}

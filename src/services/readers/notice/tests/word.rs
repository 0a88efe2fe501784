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
    ] {
        let article = docx(&(hidden.clone() + &paragraph(r#"<pStyle val="Loop"/>"#, "Open")), &[]).unwrap();
        assert_eq!((outline(&article), &*article.left_out[0]), (format!("{shown}Open"), name), "{hidden}");
    }
}

/// A drawing at this left, top, width and height in points, as seen from its paragraph or from the page.
fn floating(from: &str, [x, y, width, height]: [i32; 4], level: i32, content: &str) -> String {
    let [x, y, width, height] = [x, y, width, height].map(|points| points * 12_700);
    let (behind, order) = (u8::from(level < 0), level + 9);
    let across = if from == "page" { from } else { "column" };
    format!(
        r#"<r><drawing><anchor behindDoc="{behind}" relativeHeight="{order}"><wrapNone/>
        <positionH relativeFrom="{across}"><posOffset>{x}</posOffset></positionH>
        <positionV relativeFrom="{from}"><posOffset>{y}</posOffset></positionV>
        <extent cx="{width}" cy="{height}"/><graphicData>{content}</graphicData></anchor></drawing></r>"#
    )
}

fn shape(fill: &str, place: &str, text: &str) -> String {
    let fill =
        if fill.is_empty() { "<noFill/>" } else { &format!(r#"<solidFill><srgbClr val="{fill}"/></solidFill>"#) };
    format!("<wsp><spPr><xfrm>{place}</xfrm>{fill}</spPr><txbx><txbxContent>{text}</txbxContent></txbx></wsp>")
}

const PICTURE: &str = r#"<pic><blipFill><blip embed="a"/></blipFill></pic>"#;

/// The picture is white in its upper half, and navy in its lower half.
fn with_picture(body: &str) -> Article {
    let picture = image::RgbImage::from_fn(64, 64, |_, y| image::Rgb(if y < 32 { [255; 3] } else { [0, 0, 96] }));
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let links = br#"<r><R Id="a" Target="media/a.png"/></r>"#;
    docx(body, &[("_rels/document.xml.rels", links), ("media/a.png", png.get_ref())]).unwrap()
}

#[test]
fn what_a_drawing_may_cover_is_left_out_wherever_that_is_anchored() {
    // Each of the four lines takes about 42 points.
    let outline_with = |anchors: [&str; 4]| {
        let line = |(text, anchor)| format!(r#"<p><pPr><spacing after="600"/></pPr>{anchor}{}</p>"#, run("", text));
        let article =
            with_picture(&["One", "Two", "Three", "Four"].into_iter().zip(anchors).map(line).collect::<String>());
        assert_eq!(article.left_out.len(), usize::from(!outline(&article).contains("One|Two|Three|Four")));
        outline(&article)
    };
    let bar = |from, place, level| floating(from, place, level, &shape("000000", "", ""));
    let old_bar =
        r#"<r><pict><rect style="position:absolute;margin-left:0;margin-top:84pt;width:1in;height:14pt"/></pict></r>"#;
    let turned = floating(
        "paragraph",
        [-90, 84, 200, 10],
        1,
        &shape("FF0000", "", "").replace("<xfrm>", r#"<xfrm rot="5400000">"#),
    );
    for (anchors, shown) in [
        ([&*bar("paragraph", [0, 0, 99, 14], 1), "", "", ""], "Two|Three|Four"),
        ([&bar("paragraph", [0, 84, 99, 14], 1), "", "", ""], "One|Two|Four"),
        (["", "", "", &bar("paragraph", [0, -84, 99, 14], 1)], "One|Three|Four"),
        (["", "", "", &bar("page", [72, 114, 99, 14], 1)], "One|Three|Four"),
        ([&bar("paragraph", [0, 42, 99, 14], -1), "", "", ""], "One|[…]|Three|Four"),
        ([old_bar, "", "", ""], "One|Two|Four"),
        ([&floating("paragraph", [0, 30, 99, 70], 1, PICTURE), "", "", ""], "(picture)|One|Four"),
        ([&turned, "", "", ""], ""),
        ([&floating("paragraph", [350, 0, 99, 99], 1, PICTURE), "", "", ""], "(picture)|One|Two|Three|Four"),
        ([&floating("paragraph", [0, 0, 99, 99], 1, &shape("", "", "")), "", "", ""], "One|Two|Three|Four"),
        ([&bar("paragraph", [0, 0, 99, 99], 1).replace("wrapNone", "wrapSquare"), "", "", ""], "One|Two|Three|Four"),
    ] {
        assert_eq!(outline_with(anchors), shown, "{anchors:?}");
    }
}

#[test]
fn a_drawing_covers_rows_and_the_boxes_below_it_but_nothing_on_another_page() {
    let bar = |top| floating("paragraph", [0, top, 99, 14], 2, &shape("FFFFFF", "", ""));
    let row =
        |name| format!(r#"<tr><trPr><trHeight val="800"/></trPr><tc>{0}</tc><tc>{0}</tc></tr>"#, paragraph("", name));
    let table = format!("<p>{}</p><tbl>{}</tbl>", bar(105), ["Ann", "Bob", "Secret"].map(row).concat());
    assert!(outline(&with_picture(&table)).contains("Bob") && !outline(&with_picture(&table)).contains("Secret"));

    let text_box = |level| floating("paragraph", [0, 90, 99, 40], level, &shape("", "", &paragraph("", "Boxed")));
    assert_eq!(outline(&with_picture(&format!("<p>{}{}</p>", bar(100), text_box(1)))), "");
    assert_eq!(outline(&with_picture(&format!("<p>{}{}</p>", bar(100), text_box(3)))), "Boxed");
    let next_page = format!(r#"<p>{}<r><br type="page"/></r></p>{}"#, bar(12), paragraph("", "Over"));
    assert_eq!(outline(&with_picture(&next_page)), "Over");

    let half = |y| format!(r#"<off x="0" y="{y}"/><ext cx="10" cy="5"/>"#);
    let members = shape("", &half(0), &paragraph("", "Upper")) + &shape("", &half(5), &paragraph("", "Lower"));
    let group = format!(
        r#"<wgp><grpSpPr><xfrm><chOff x="0" y="0"/><chExt cx="10" cy="10"/></xfrm></grpSpPr>{members}{}</wgp>"#,
        shape("000000", &half(5), "")
    );
    assert_eq!(outline(&with_picture(&format!("<p>{}</p>", floating("page", [0, 0, 99, 99], 1, &group)))), "Upper");
}

#[test]
fn white_words_on_a_flyer_are_shown_only_where_its_picture_is_dark() {
    let white = |text| format!("<p>{}</p>", run(r#"<color val="FFFFFF"/>"#, text));
    let text_box = |place, text| floating("page", place, 1, &shape("", "", &white(text)));
    let boxes = text_box([9, 9, 99, 30], "secret")
        + &text_box([9, 300, 99, 30], "Dark")
        + &text_box([9, 500, 99, 30], "secret");
    let flyer = format!("<p>{}{boxes}</p>", floating("page", [0, 0, 595, 400], -1, PICTURE));
    assert_eq!(outline(&with_picture(&(flyer + &white("secret")))), "(picture)|Dark");
    let page = format!("<p>{}</p>", floating("page", [0, -400, 595, 800], -1, PICTURE));
    assert_eq!(outline(&with_picture(&(page + &white("Body")))), "(picture)|Body");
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

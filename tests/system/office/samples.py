"""What a club's secretary writes. Every name is invented."""

from dataclasses import replace

from odf import Sample, document, heading, items, line, picture, sheet, span, table, tag, text_box, workbook

FIRST_NAMES = ["Ada", "Bert", "Cora", "Dirk", "Edith", "Finn", "Greta", "Hugo"]
LAST_NAMES = ["Quill", "Marlow", "Venn", "Holt", "Tamblin", "Fenwold"]
NAMES = [f"{first} {last}" for last in LAST_NAMES for first in FIRST_NAMES]
STANDINGS = ["Place|Name|Points", "1|Ada Quill|5", "2|Bert Marlow|4", "3|Cora Venn|2"]
JUNIORS = ["Place|Name|Points", "1|Dirk Holt|6", "2|Edith Tamblin|3", "3|Finn Fenwold|1"]
LADDER = ["Place|Name|Rating", *(f"{place}|{name}|{2100 - 17 * place}" for place, name in enumerate(NAMES, 1))]
MEMBERS = [
    "Name|Born|Telephone|Rating",
    "Ada Quill|2014-03-05|07700 900123|1510",
    "Bert Marlow|2013-11-21|07700 900456|1420",
    "Cora Venn|2015-07-09|07700 900789|1380",
]
PRIVATE = {
    '"Born"': "Born 2014-03-05 2013-11-21 2015-07-09",
    '"Telephone"': "Telephone 07700 900123 900456 900789",
}
REPORT = (
    "After a long winter break the second team was back at the boards on Saturday. "
    "It came home with a win that was far closer than the score suggests."
)


def plain_in(ending: str, sample: Sample) -> Sample:
    return replace(sample, plain_in=(ending,))


OPENING = line("The hall opens at seven.")
DELETION = tag(
    "text:tracked-changes",
    tag(
        "text:changed-region",
        tag(
            "text:deletion",
            tag("office:change-info", tag("dc:creator", "A") + tag("dc:date", "2027-01-01T10:00:00")) + line("walrus "),
        ),
        'text:id="cut"',
    ),
)

DOCUMENTS = [
    document("poster", heading("Closed on Friday"), line(f"We meet again on {span('bold', 'Monday')}.")),
    document("accents", heading("Grüße aus Łódź"), line("Zoë Lefèvre scored 4½ and won £20.")),
    document("report", heading("Match report"), *(heading(f"Board {board}") + line(REPORT) for board in range(1, 5))),
    document("bullets", heading("Please bring"), items("Bullets", "a clock", "a pen", "some cake")),
    document("rounds", heading("Timetable"), items("Rounds", "ten in the morning", "after lunch", "before tea")),
    document(
        "rules", heading("Rules"), items("Rules", "Be quiet", items("Rules", "in the hall", "outside"), "Shake hands")
    ),
    document("photo", heading("Our new boards"), line(picture()), line("They were a gift."), pictures=1),
    document("flyer", heading("Junior Open"), line(text_box("Free entry") + "Saturday at ten.")),
    document("banner", heading("Summer blitz"), line("Everyone is welcome", "Banner"), OPENING),
    document(
        "hidden", heading("News"), line(f"Doors open {span('hidden', 'walrus ')}early."), omitted={"hidden": "walrus"}
    ),
    document(
        "hidden-by-style",
        heading("News"),
        line("Alarm code walrus", "Internal"),
        line(f"Doors open {span('Aside', 'badger ')}early."),
        omitted={"hidden": "Alarm code walrus badger"},
    ),
    document("white", heading("News"), OPENING, line(span("white", "walrus")), omitted={"hidden": "walrus"}),
    document(
        "blacked-out",
        heading("News"),
        line(f"We expelled {span('black', 'Marlow')} today."),
        omitted={"blacked": "Marlow"},
    ),
    document(
        "struck", heading("News"), line(f"We start at {span('struck', 'seven')} eight."), omitted={"struck": "seven"}
    ),
    plain_in(
        "html",
        document(
            "tracked",
            DELETION,
            heading("News"),
            line('The <text:change text:change-id="cut"/>hall is warm.' + tag("office:annotation", line("badger"))),
            omitted={"deleted": "walrus", "comments": "badger"},
        ),
    ),
    plain_in(
        "html",
        document(
            "footer", heading("News"), OPENING, footer="Registered charity", omitted={"footers": "Registered charity"}
        ),
    ),
    document("only-table", heading("Spring Swiss"), table(*STANDINGS)),
    document(
        "two-tables", heading("Club cup"), heading("Seniors"), table(*STANDINGS), heading("Juniors"), table(*JUNIORS)
    ),
    document("table-in-text", heading("Club night"), line(REPORT), table(*STANDINGS, has_dark_header=True), OPENING),
    document("long-table", heading("Ladder"), table(*LADDER), line(REPORT * 9)),
    plain_in(
        "txt",
        document(
            "members", heading("Members"), line(REPORT), table(*MEMBERS), line("Ring 01632 960001."), omitted=PRIVATE
        ),
    ),
    document("columns", heading("Newsletter"), table(f"{heading('Match')}{line(REPORT)}|{heading('Dates')}{OPENING}")),
]

WORKBOOKS = [
    workbook("standings", sheet("Sheet1", "Spring Swiss", "", *STANDINGS)),
    workbook("sheets", sheet("Seniors", *STANDINGS), sheet("Juniors", *JUNIORS)),
    workbook(
        "hidden-sheet",
        sheet("Seniors", *STANDINGS),
        sheet("Accounts", "Debtor|Owes", "walrus|70", is_hidden=True),
        omitted={"hidden": "Debtor Owes walrus 70"},
    ),
    workbook(
        "hidden-column",
        sheet("League", "Team|Remark|Points", "Millbrook|walrus|9", "Ferry Lane|badger|7", hidden_columns=[1]),
        omitted={"hidden": "Remark walrus badger"},
    ),
    workbook("hidden-row", sheet("League", *STANDINGS, "!44|walrus|77"), omitted={"hidden": "44 walrus 77"}),
    workbook("roll", sheet("Members", *MEMBERS), omitted=PRIVATE),
    workbook(
        "percents",
        sheet("Form", "Name|Score|Turnout", "Ada Quill|0.625@percent|75@signed", "Bert Marlow|0.5@percent|40@signed"),
    ),
    workbook(
        "money",
        sheet("Prizes", "Prize|Amount|Games", "First|50@money|1200@thousands", "Second|12.5@money|35000@thousands"),
    ),
    workbook(
        "fixtures",
        sheet(
            "Fixtures", "Date|Start|Opponent", "46400@day|0.8125@clock|Ferry Lane", "46414@day|0.75@clock|Royal Mail"
        ),
    ),
    workbook(
        "formulas",
        sheet(
            "Totals",
            "Name|Won|Drawn|Points",
            "Ada Quill|4|1|=[.B2]+[.C2]/2@tenths",
            "Bert Marlow|2|2|=[.B3]+[.C3]/2@tenths",
        ),
    ),
    workbook(
        "own-team",
        sheet("League", "Team|Played|Points", "Ferry Lane|5|9", "Millbrook@bold|5@bold|8@bold", "Royal Mail|5|2"),
    ),
    workbook(
        "two-headers",
        sheet("Ratings", "Name|Rating|", "|Classical|Rapid", "Ada Quill|1984|1950", "Bert Marlow|1802|1777"),
    ),
    workbook("no-header", sheet("Sheet1", "Millbrook|3|1|Ferry Lane", "Royal Mail|2|2|Hill & Dale", "Łódź|0|4|Grünau")),
    workbook("ladder", sheet("Ladder", *LADDER)),
]

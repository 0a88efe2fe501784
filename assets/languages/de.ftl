# German. Model-written; no native speaker has checked it.

## Numbers, dates and pieces

thousands-separator = {"."}
decimal-separator = ,
piece-letters = KDTLS
months = Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
date = { $day }. { $month } { $year }
month-of-year = { $month } { $year }
white = Weiß
black = Schwarz
side-wins =
    { $side ->
        [white] Weiß gewinnt
       *[black] Schwarz gewinnt
    }

## Answers to a key or a button

locked = Dieser Bildschirm ist gesperrt
resume-first = Pause: erst fortsetzen
standard-speed = Normales Tempo
no-shizmoo = Shizmoos eigene Syntax wird nicht unterstützt, da ein Beispiel fehlt
no-games = Das Programm enthält keine PGN-Partien
not-for-this-item = Das gilt für Filme und Partien: Bild ab geht weiter
only-for-movies = Das gilt für Kung-Fu-Filme: das Menü startet ein Spiel
only-for-games = Das gilt für PGN-Partien
pasted-list = Nur eine Partie, eine Stellung oder ein Film lässt sich einfügen
right-move = Richtig! Und jetzt?
wrong-move = Falsch. Versuch einen anderen Zug
solved = Richtig! Gelöst
drawing-on = Zeichnen: Pfeil ziehen oder Feld anklicken
drawing-off = Zeichnen ist aus: Figuren ziehen wieder
pad-studies = A nimmt und setzt · L und R blättern · X zeichnet · B beendet
reloaded = Der Film wurde geändert und neu geladen
restarted = Neu gestartet
restarted-without-moves = Neu gestartet: u holt deine Züge zurück
skipped-ahead = 5 Sekunden vor
standard-settings = Normale Spielregeln
fast-settings = Schnelle Spielregeln
movie-printed = Der Film wurde im Terminal ausgegeben
position-printed = Die Stellung wurde im Terminal ausgegeben
fen-printed = Die FEN wurde im Terminal ausgegeben
forgotten = Die Züge sind verworfen: u holt sie zurück
undone = Die Züge sind wieder da
nothing-to-undo = Es gibt nichts zurückzuholen
pad-controls-show = Das Pad steuert wieder das Programm
pad-moves-pieces = A nimmt und setzt · L und R springen · X sucht Beute
movie-has-no-variations = Ein Film hat keine Varianten
no-variation = Hier gibt es keine Variante
at-start = Das ist der Anfang
at-end = Das ist das Ende
at-end-of-variation = Die Variante endet hier: Hoch oder Esc verlässt sie
wall-hint = Die Pfeile wählen ein Brett, Enter oder A vergrößert es
computers-piece = Diese Figur gehört dem Computer
nothing-to-take = Jetzt lässt sich nichts schlagen
speed = Tempo { $factor }
helperlines-0 = Hilfslinien: aus
helperlines-1 = Hilfslinien: Wege der Figuren
helperlines-2 = Hilfslinien: erlaubte Züge
helperlines-3 = Hilfslinien: Angriffe
helperlines-4 = Hilfslinien: Deckungen
helperlines-5 = Hilfslinien: alle
look = Aussehen: { $name }
own-look = Aussehen: das eigene
tick = Takt { $number }
kept = { $moves } behalten: ein Neustart spielt sie ab
saved = Gespeichert als { $name }
not-saved = Nicht gespeichert: { $why }
refused = { $from } nach { $to }: { $why }
why-no-piece = dort steht keine Figur
why-other-piece = dort steht eine andere Figur
why-resting = die Figur ruht noch
why-shape = so zieht die Figur nicht
why-blocked = eine Figur steht im Weg
why-path-claimed = ein Feld auf dem Weg ist reserviert
why-own-piece = das Feld hält die eigene Seite
why-claimed = das Feld ist reserviert
why-nothing-to-take = der Bauer hat nichts zu schlagen
why-castling = König und Turm müssen unbewegt und ausgeruht sein
not-free = { $square } ist nicht frei
claimed = Eine Figur ist auf dem Weg nach { $square }
no-piece = Auf { $square } steht keine Figur
pick-a-piece =
    { $side ->
        [white] Wähle erst eine weiße Figur
       *[black] Wähle erst eine schwarze Figur
    }
illegal = { $from } nach { $to } ist kein erlaubter Zug
not-pasted = Nichts eingefügt: { $why }

## Around the board

paused = Pause
opening = Wird geöffnet…
nothing-to-play = Nichts zu zeigen
files-unreadable = Die Dateien sind gerade nicht lesbar. Sobald sie es sind, geht es weiter.
against-computer = Du gegen den Computer
for-two = Ein Spiel zu zweit
you = Du
pad-hint =
    A wählt eine Figur, A schickt sie los.
    L und R springen zu Figur oder Feld.
    X sucht Beute.
mouse-hint =
    Zieh jede Figur, die nicht ruht.
    Keiner wartet: schlag den König!
invitation = Kannst du es besser?
press-to-play = Drück A und spiel
legend-target = Auf dem Weg
legend-danger = In Gefahr
legend-resting = Ruht
legend-ready = Wieder bereit
short-target = Ziel
short-danger = Gefahr
short-resting = Ruht
short-ready = Bereit
solve-by-pad = Zum Lösen: Start, dann A
solve-by-mouse = Zum Lösen eine Figur ziehen
lesson-label = KUNG-FU-LEKTION
duel-label = KUNG-FU-DUELL
play-label = KUNG-FU-SPIEL
classic-label = BERÜHMTE PARTIE
puzzle-label = AUFGABE
replay = ZEITLUPE
slower = Langsam
faster = Schnell
palette-hint = Erst Figur, dann Feld wählen
wins = Sieg
draw = Remis
king-fell = der König ist gefallen
both-kings-fell = beide Könige sind gefallen
no-captures = fünf Minuten ohne Schlagen
by-checkmate = durch Matt
by-stalemate = durch Patt
start = Anfang
end = Ende
in-play = Läuft
waiting-for-games = Warten auf die ersten Partien
put-files-in = Partien, Filme und Bilder gehören nach { $folders }
put-files-on-stick = Steck einen USB-Stick mit Partien, Aushängen und Bildern ein
or = oder
lines-skipped =
    { $count ->
        [one] { $number } Zeile übergangen: Zeile { $first }
       *[other] { $number } Zeilen übergangen, ab Zeile { $first }
    }
game-settings = { $pace } s pro Feld · { $rest } s Ruhe
level-gentle = sanft
level-easy = leicht
level-normal = normal
level-hard = schwer
hurried = ⏩ { $factor }× SCHNELLER
moves =
    { $count ->
        [one] { $number } Zug
       *[other] { $number } Züge
    }
moves-left = noch { $moves }
move-number = Zug { $number }
variation-move-number = Variante, Zug { $number }
mate-in = Matt in { $number }
to-move =
    { $side ->
        [white] Weiß am Zug
       *[black] Schwarz am Zug
    }
game-stops = Die Partie bricht hier ab: { $why }.
game-number = Partie { $number }
number-of = { $number } von { $total }
round = Runde { $number }
board-number = Brett { $number }
badge-replay = AUFZEICHNUNG
badge-pairings = PAARUNGEN
badge-pairings-delayed = PAARUNGEN · ZÜGE { $minutes } MIN SPÄTER
badge-live = LIVE
badge-live-delayed = LIVE · { $minutes } MIN SPÄTER
badge-quiet = SEIT { $minutes } MIN NICHTS NEUES
badge-quiet-hours = SEIT { $hours } STD. NICHTS NEUES
badge-quiet-days = SEIT { $days } TAGEN NICHTS NEUES
badge-lost = VERBINDUNG WEG
badge-results = ERGEBNISSE

## The story of a game of ordinary chess

bullet-label = BULLETPARTIE
blitz-label = BLITZPARTIE
rapid-label = SCHNELLPARTIE
classical-label = TURNIERPARTIE
correspondence-label = FERNPARTIE
club-label = VEREINSPARTIE
game-label = SCHACHPARTIE
position-label = STELLUNG
story-side =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    }
story-piece =
    { $kind ->
        [king] König
        [queen] Dame
        [rook] Turm
        [bishop] Läufer
        [knight] Springer
       *[pawn] Bauer
    }
story-taken =
    { $kind ->
        [king] König
        [queen] Dame
        [rook] Turm
        [bishop] Läufer
        [knight] Springer
       *[pawn] Bauer
    }
story-object =
    { $kind ->
        [rook] einen Turm
        [bishop] einen Läufer
        [knight] einen Springer
       *[queen] die Dame
    }
story-capture = { $piece } schlägt { $taken }
story-capture-with-check = { $piece } schlägt { $taken }: Schach!
story-en-passant = Bauer schlägt en passant
story-exchange =
    { $kind ->
        [queen] Damentausch
        [rook] Turmtausch
        [bishop] Läufertausch
        [knight] Springertausch
       *[pawn] Bauerntausch
    }
story-check =
    { $kind ->
        [queen] Dame gibt Schach
        [rook] Turm gibt Schach
        [bishop] Läufer gibt Schach
        [knight] Springer gibt Schach
       *[pawn] Bauer gibt Schach
    }
story-discovered-check = Abzugsschach!
story-double-check = Doppelschach!
story-checkmate = Schachmatt!
story-stalemate = Patt!
story-castles-short = { $player } rochiert kurz
story-castles-long = { $player } rochiert lang
story-promotion =
    { $kind ->
        [king] Der Bauer wird zum König!
        [rook] Der Bauer wird zum Turm!
        [bishop] Der Bauer wird zum Läufer!
        [knight] Der Bauer wird zum Springer!
       *[queen] Der Bauer wird zur Dame!
    }
story-sacrifice = { $player } opfert { $object }!
story-risk = { $player } riskiert { $object }
story-swing =
    { $side ->
        [white] Ein Umschwung zugunsten von Weiß
       *[black] Ein Umschwung zugunsten von Schwarz
    }
story-from-to = von { $from } auf { $to }
story-level = Gleiches Material
story-unbalanced = Ungleiches Material
story-ahead = { $player } hat mehr Material
story-up = { $player } hat { $more } mehr
story-pawns =
    { $count ->
        [one] einen Bauern
       *[other] { $count } Bauern
    }
story-a-piece = eine Figur
story-the-exchange = die Qualität
story-a-rook = einen Turm
story-a-queen = eine Dame
story-ending =
    { $kind ->
        [queen] Ein Damenendspiel
        [rook] Ein Turmendspiel
        [bishop] Ein Läuferendspiel
        [knight] Ein Springerendspiel
       *[pawn] Ein Bauernendspiel
    }

## Menus and lists

menu = Menü
menu-hint = Enter oder A wählt · Esc oder B schließt
leave-variation = Variante verlassen
solve = Aufgabe lösen
help = Bedienung
help-hint = Figuren mit der Maus ziehen · Esc oder B schließt
help-action = Aktion
help-key = Taste
help-pad = Pad
help-remote = Fernbedienung
in-menu = Menü
new-game = Wähle deinen Gegner
sides = Wähle deine Farbe
other-opponent = Anderer Gegner
back-to-show = Zurück zum Programm
games = Partien
games-hint = Tippen sucht · Enter oder A öffnet · Esc oder B schließt
heading-number = Nr.
heading-event = Turnier
heading-date = Datum
loader-hint = Enter oder A öffnet · Rücktaste geht hoch · Esc oder B schließt
this-show = In diesem Programm
this-show-hint = Doppelklick, Enter oder A öffnet · Esc oder B schließt
library = Eingebaute Sammlung
own-files = Dateien auf diesem Computer
saved-movies = Gespeicherte Filme
play-folder = Diesen Ordner abspielen
folder = Ordner
up = nach oben
variation = Variante { $played }
opponent-friend = Ein Freund
opponent-computer = Computer, { $level }
suits-friend = mit zwei Pads
suits-gentle = fürs erste Spiel
suits-easy = nach dem ersten Sieg
suits-normal = er weicht aus
suits-hard = viel Glück
item-count =
    { $count ->
        [one] { $number } Eintrag
       *[other] { $number } Einträge
    }
game-count =
    { $count ->
        [one] { $number } Partie
       *[other] { $number } Partien
    }
search = Suche: { $filter }

## Actions, by their names in controls.toml

action-new_game = Selbst spielen
action-join_in = Selbst Figuren ziehen
action-previous_item = Voriger Beitrag
action-slower = Langsamer
action-pause = Anhalten oder fortsetzen
action-faster = Schneller
action-next_item = Nächster Beitrag
action-restart = Neu starten
action-slow = Langsam
action-standard_speed = Normales Tempo
action-fast = Schnell, dann schneller
action-skip_ahead = 5 Sekunden vor
action-step_back = Zug oder Sekunde zurück
action-step_on = Zug oder Sekunde vor
action-tick_back = Einen Takt zurück
action-tick_on = Einen Takt vor
action-go_to_start = Zum Anfang
action-go_to_end = Zum Ende
action-next_variation = Nächste Variante
action-previous_variation = Vorige Variante
action-next_file = Nächste Datei
action-games = Liste der Partien
action-search = Partien durchsuchen
action-open = Film oder Partie öffnen
action-rematch = Revanche
action-paste = Partie oder Film einfügen
action-draw = Pfeile und Marken setzen
action-flip = Brett drehen
action-next_helperlines = Nächste Hilfslinien
action-previous_helperlines = Vorige Hilfslinien
action-next_pack = Nächstes Aussehen
action-standard_settings = Normale Spielregeln
action-fast_settings = Schnelle Spielregeln
action-keep = Meine Züge behalten
action-forget = Züge des Films verwerfen
action-undo = Züge zurückholen
action-edit = Bearbeiten
action-save_game = Als neue PGN sichern
action-save = Als neuen Film sichern
action-print_movie = Film ausgeben
action-print_position = Stellung ausgeben
action-print_shizmoo = Für Shizmoo ausgeben
action-debug = Diagnoseanzeige
action-fullscreen = Vollbild
action-menu = Menü
action-problems = Dateien und Probleme
action-help = Hilfe
action-back = Zurück, dann beenden
action-quit = Beenden

## The editor

editor-undo = Zurück
editor-redo = Wiederholen
editor-save = Speichern
editor-save-as = Neuer Name…
editor-export = Video…
editor-ok = OK
editor-cancel = Abbrechen
editor-discard = Nicht speichern
editor-wide = Breit
editor-square = Quadratisch
editor-upright = Hochkant
editor-delete = Löschen
editor-new-caption = Neuer Text
editor-insert-time = Zeit einfügen
editor-cut-time = Zeit kürzen
editor-clear = Leeren
editor-standard = Grundstellung
editor-paste = FEN einfügen
editor-meant = Absicht
editor-rules-strict = Regeln: streng
editor-rules-shizmoo = Regeln: Shizmoo
editor-pace = { $seconds } s je Feld
editor-rest = { $seconds } s Ruhe
editor-captions = Texte
editor-drawings = Pfeile
editor-board = Brett
editor-position = Stellung
editor-move = Ziehen
editor-draw = Zeichnen
editor-set-up = Aufbauen
editor-move-hint = Ziehe eine Figur, und sie startet am Abspielkopf. Mit der rechten Taste ziehst du Pfeile und setzt Marken.
editor-draw-hint = Ziehe einen Pfeil oder klicke ein Feld an. Dasselbe noch einmal löscht ihn.
editor-set-up-hint = Figuren und Tempo ändern sich am Abspielkopf. Was du vom Brett ziehst, verschwindet.
editor-no-title = Klicke für einen Titel
editor-no-caption = Klicke, um einen Text zu schreiben
editor-is-saved = gespeichert
editor-is-unsaved = nicht gespeichert
editor-hint = Leertaste spielt ab · ↓ geht zur nächsten Ankunft oder zum Ende einer Ruhe · t beginnt einen Text · ? zeigt die Tasten
editor-typing-hint = Eingabe übernimmt · Esc lässt alles, wie es war
editor-select-first = Klicke unten etwas an, um es zu verschieben oder zu löschen.
editor-nothing-to-redo = Es gibt nichts zu wiederholen
editor-all-is-kept = Der Editor behält jeden Zug
editor-has-no-end = Nur bei Pfeilen und Marken lässt sich das Ende verschieben
editor-no-faults = Jeder Zug ist möglich
editor-waits-for-rest = Die Figur ruhte noch und startet, sobald sie bereit ist
editor-no-position = In der Zwischenablage ist keine Stellung; kopiere eine FEN
editor-not-a-time = Gib Sekunden ein, etwa 5, 2,5 oder 1:05. Ein Film dauert höchstens 24 Stunden.
editor-not-a-name = Gib einen Namen ohne Punkt am Anfang und ohne Zeichen wie / : ? oder * ein
editor-name-is-taken = So heißt schon eine andere Datei. Gib einen neuen Namen ein.
editor-gathered = Was in dieser Zeit begann, beginnt jetzt am Abspielkopf
editor-recovered = Deine ungespeicherte Arbeit ist wieder da. „Zurück“ zeigt den gespeicherten Film.
editor-recovered-stale = Deine ungespeicherte Arbeit ist wieder da, doch die Datei wurde seither geändert. „Zurück“ zeigt sie.
editor-changed-meanwhile = Die Datei wurde inzwischen geändert und bleibt, wie sie ist. Gib deiner Fassung einen neuen Namen.
editor-exporting = Video entsteht…
editor-closing-stops-export = Das Video ist nicht fertig, und Schließen bricht es ab.
editor-exported = Das Video ist fertig: { $name }
editor-not-exported = Kein Video: { $why }
editor-not-opened = Bearbeiten geht nicht: { $why }
editor-not-kept = Speichere bald, denn deine Arbeit lässt sich nicht sichern: { $why }
editor-too-long = Das ist über der Grenze von { $limit } Zeichen
editor-over-the-limit = der Film ist über der Grenze des Editors von { $lines } Zeilen oder { $mib } MiB
editor-faults = Abgelehnte Züge: { $count }
editor-lines-kept = Unverstandene Zeilen bleiben, wie sie sind: { $count }, ab Zeile { $first }
editor-made = { $from } nach { $to } · da um { $arrival } · bereit um { $ready }
editor-taken = { $from } nach { $to } · die Figur kommt nie an
editor-too-late = { $from } nach { $to }: der Film ist dann schon aus
editor-too-brief = Zum Lesen fehlen { $seconds } s
editor-shown-for = { $seconds } s lang zu sehen
editor-ask-time = Wann soll es beginnen?
editor-ask-insert = Wie viele Sekunden bei { $time } einfügen?
editor-ask-cut = Wie viele Sekunden ab { $time } kürzen?
editor-ask-name = In { $folder } speichern als
editor-ask-export = Den Film speichern und ein Video machen: in welcher Form?
editor-ask-close = Den Film vor dem Schließen speichern?
editor-help = Die Tasten des Editors
editor-keys =
    Leertaste, v | Abspielen oder Pause; von vorn
    ← →, Umschalt+← → | Eine Sekunde; ein Tick
    ↑ ↓ | Zu Start, Ankunft oder Ende einer Ruhe
    Pos1, Ende | Anfang; Ende
    t, Eingabe, Umschalt+t | Neuer Text; Text ändern; Titel
    k, 1 2 3 4 | Zeichnen; die Farbe
    s, Strg+V | Aufbauen; Stellung einfügen
    Bild ↑, Bild ↓, ! | Voriges, Nächstes oder abgelehnten Zug wählen
    Komma, Punkt | Um einen Tick verschieben
    {"["} ] | Anfang oder Ende zum Abspielkopf holen
    Entf | Löschen
    i, x | Zeit einfügen; Zeit kürzen
    + −, Mausrad | Zoomen; die Spuren rollen
    Strg+Z, Strg+Y | Zurück; wiederholen
    Strg+S, Strg+E | Speichern; ein Video machen
    q, r | Nur die Stellung behalten; Brett drehen
    n, p | Film ausgeben; Stellung ausgeben
    Esc | Den Editor schließen

## Notices and documents

today = Heute
time-has-come = Es ist so weit
time-left = Noch
game-time-left = noch { $time }
records = Rekorde
records-of-week = Rekorde der Woche
records-of-all-time = Ewige Bestenliste
best-win = Der beste Sieg der Woche
best-win-of = Sieg der Woche: { $name }
belts = Gürtel
fastest-wins = Schnellste Siege
longest-streaks = Längste Serien
beat = gegen { $robot } · { $speed }
can-you-beat-them = Schaffst du mehr?
days =
    { $count ->
        [one] { $number } Tag
       *[other] { $number } Tage
    }
hours =
    { $count ->
        [one] { $number } Stunde
       *[other] { $number } Stunden
    }
page = Seite { $number }

## For the organiser

contents-hint = Enter oder A zeigt es · Esc oder B schließt
clock = Die Uhr
left-out = Nicht gezeigt
parts-left-out =
    { $count ->
        [one] { $number } Teil wird nicht gezeigt
       *[other] { $number } Teile werden nicht gezeigt
    }
no-problems = Keine Probleme
problem-count =
    { $count ->
        [one] { $number } Problem
       *[other] { $number } Probleme
    }
problem-sign = ⚠ { $number } · siehe Menü
at-line = Zeile { $number }: { $why }
clock-in-doubt = sie zeigt { $time }, vielleicht falsch; Netz anschließen, Batterieuhr einbauen oder per Handy stellen
status-plays = läuft
status-never = läuft nie: Daten, Tage und Uhrzeiten passen nicht zusammen
status-expired = abgelaufen nach dem { $date }
status-waits = wartet bis { $time }
status-list = diese Liste gilt
status-embargo = vielleicht eine laufende Runde: wartet noch { $minutes } Min., wenn sie sich nicht ändert
status-arriving = wird noch kopiert
status-not-fetched = noch nicht abgerufen: läuft, wenn der Server Partien liefert
status-not-written = noch nicht da: läuft, sobald die Datei geschrieben wird
status-private = wird nie gezeigt: Name oder Ordner ist privat
status-mix =
    { $count ->
        [one] ein Beitrag daraus nach jedem eigenen
       *[other] ein Beitrag daraus nach je { $number } eigenen
    }
status-not-named = kein Eintrag der Liste nennt sie
status-other-list = eine Liste, die nur läuft, wenn ein Eintrag sie nennt
status-working-copy = Arbeits- oder Sicherungskopie eines Programms
status-followed = wird live verfolgt und daher nicht nachgespielt
status-older-export = ein älterer Export: die neuere Datei dieses Turniers läuft
status-joined = läuft mit dem Turnier oder den Live-Brettern als eine Veranstaltung
status-waits-for-play = wartet auf Züge: die Listen des Turniers sagen vorerst alles
status-pack = das Aussehen der Show
status-spare-pack = ein Aussehen, das nicht verwendet wird
status-pack-file = Teil eines Aussehens
status-nothing = davon kommt nichts ins Programm
status-not-seen = der Bildschirm hat es noch nicht gelesen
back-on = Weiter am { $time }
show-ended = Dieses Programm ist beendet

## The organiser's page. It fills in what stands between % signs.

web-tab-settings = Optionen
web-log-out = Abmelden
web-back = Zurück
web-cancel = Abbrechen
web-clear = Entfernen
web-undo = Rückgängig
web-undone = Rückgängig gemacht
web-cannot-undo = Das wurde inzwischen wieder geändert und lässt sich nicht mehr rückgängig machen.
web-does-not-play = Gespeichert, läuft aber gerade nicht: %reason%
web-changed = Jemand anderes hat das geändert oder gelöscht.
web-check-again = Jemand anderes hat das gerade geändert. Das Formular zeigt jetzt beide Änderungen. Bitte prüfen und noch einmal versuchen.
web-move = Zum Verschieben ziehen
web-moved = Verschoben
web-restored = Zurückgeholt
web-earlier-version = Eine frühere Fassung
web-gone = nicht mehr im Programm
web-asleep = Außerhalb der Öffnungszeiten ist der Bildschirm dunkel. %reason%
web-parts-playing = Es laufen: %number% von %count%
web-delete-files-first = Die Dateien darin liefen als Teil des Ordners weiter. Bitte zuerst diese löschen.
web-inside = Inhalt
web-countdown = Countdown anlegen
web-countdown-time = Zählt bis
web-countdown-day = An diesem Tag, sonst täglich
web-item-title = Titel im Bild
web-when = Wann es läuft
web-every = Alle … Minuten wiederholen
web-every-minutes = alle %minutes% Min.
web-from-date = ab %date%
web-until-date = bis %date%
web-only-days = Nur an diesen Tagen
web-only-hours = Nur zu diesen Zeiten
web-add-hours = + Zeiten hinzufügen
web-start = Beginn
web-end = Ende
web-list-says = In der Liste steht hier „%value%“.
web-bad-text = Bitte eine Überschrift oder einen Text schreiben.
web-bad-countdown = Ein Countdown braucht einen Titel und eine Uhrzeit oder einen Tag.
web-bad-from = Bitte den ersten Tag im Kalender wählen.
web-bad-until = Bitte den letzten Tag im Kalender wählen.
web-bad-order = Der letzte Tag liegt vor dem ersten.
web-bad-hours = Die Zeiten brauchen Beginn und Ende, in höchstens 24 Paaren.
web-bad-seconds = Bitte die Sekunden als Zahl angeben, etwa 20.
web-bad-every = Bitte die Minuten als Zahl bis 1440 angeben, etwa 5.
web-bad-timezone = Der Bildschirm kennt die Zeitzone dieses Handys nicht.
web-bad-address = Bitte die ganze Adresse der Runde einfügen. Sie beginnt mit https://
web-photos = Fotos hinzufügen
web-name-taken = %name% gibt es schon. Beim Ersetzen kommt die alte Datei in den Papierkorb.
web-keep-both = Beide behalten
web-replace-file = Ersetzen
web-not-sent = Sie wurde nicht gesendet.
web-cut-off = Die Seite wurde vorher verlassen. Fehlt die Datei im Programm, bitte noch einmal wählen.
web-too-large = Sie liegt über der Grenze von %size% MiB pro Datei.
web-try-again = Noch einmal
web-at-line = Zeile %line%: %message%
web-disk-full = Der Speicher ist voll. Bitte den Papierkorb leeren oder eine große Datei löschen.
web-no-room-in-bin = Für den Papierkorb ist der Speicher zu voll. Es lässt sich nur endgültig löschen.
web-delete-for-good = Endgültig löschen
web-deleted-for-good = Endgültig gelöscht
web-screen = Auf dem Bildschirm
web-club-name = Name des Vereins
web-ticker = Laufband am unteren Rand
web-opening-hours = Öffnungszeiten
web-opening-hint = Sonst ist der Bildschirm dunkel. Ohne Auswahl ist er immer an.
web-overruled = Eine andere Liste hat hier Vorrang. Es gilt: %value%
web-on = an
web-off = aus
web-clock-set = Die Uhr ist gestellt
web-other-zone = Der Bildschirm geht nach der Zeit von %screen%, dieses Handy nach der von %phone%.
web-take-zone = Zeitzone dieses Handys nutzen

## A Raspberry Pi's own settings

card-problems = Für die Organisation: ein Problem auf der Karte des Pi
join-hotspot = Mit dem WLAN dieses Bildschirms verbinden
hotspot-name = Netzwerk: { $name }
hotspot-password = Passwort: { $password }
no-wifi = Für die Organisation: kein WLAN
wifi-not-joined = Dieser Bildschirm ist nicht mit { $name } verbunden. Wenn das Netz an und in Reichweite ist, bitte Name, Passwort und Land in { $file } prüfen.
hotspot-not-started = Das eigene WLAN dieses Bildschirms ist nicht gestartet. Bitte das Land in { $file } prüfen, und ob dieser Pi WLAN hat.

## The test card

card-edges = Ist die weiße Linie an allen vier Rändern zu sehen?
card-edges-hint = Falls nicht: die kleinste Zahl notieren, deren weiße Kante überall zu sehen ist.
card-colours = Passen die Farben zu ihren Namen, und sind alle 8 Grautöne verschieden?
card-colours-hint = Besonders auf 1 und 2 sowie 7 und 8 achten.
card-text = Ist die kleinste Zeile aus drei Metern lesbar?
card-text-hint = Die Buchstaben sollten scharf und ohne Saum sein.
card-motion = Gleitet der Balken ruhig und in einem Stück?
card-motion-hint = Auf Stufen in seiner Kante und auf Ruckeln achten.
card-sound = War gerade ein Ton zu hören?
card-sound-hint = Der Fernseher darf nicht stumm sein.
card-remote = Funktioniert die Fernbedienung des Fernsehers hier?
card-remote-hint = OK oder Nach oben drücken. Der Name der Taste sollte erscheinen.
card-red = Rot
card-green = Grün
card-blue = Blau
card-yellow = Gelb
card-no = ← Nein
card-yes = Ja →
card-sample = Anna spielt 1. e4 um 19:30
card-progress = Frage { $number } von { $count } · { $seconds } s · Esc überspringt den Rest
card-last-key = Letzte Taste: { $name }

## Sound

no-sound = Der Ton ist nicht eingeschaltet
muted = Ton aus
volume = Lautstärke { $step } von { $steps }
action-mute = Ton aus oder an
action-quieter = Leiser
action-louder = Lauter

## Tables and tournaments

board-order-is-ours = Die Brettnummern sind hier errechnet. Der Aushang geht vor.
places-are-shared = Gleiche Punkte, gleicher Platz. Ohne Feinwertung.
boards-are-unknown = Wo kein Brett steht, gilt der Aushang der Turnierleitung.
provisional = * Vorläufig: vom Brett, noch nicht von der Turnierleitung bestätigt.
updated = Stand: { $time }
updated-ago = Stand: vor { $minutes } Min.
only-page = Das ist die einzige Seite
heading-place = Platz
heading-board = Brett
heading-match = Kampf
heading-name = Name
heading-player = Name
heading-plays = Farbe
heading-opponent = Gegner
heading-team = Mannschaft
heading-rating = Elo
heading-colour = Farbe
heading-result = Ergebnis
heading-points = Punkte
heading-match-points = Mannsch.-Pkt.
heading-game-points = Brettpunkte
bye = Spielfrei
absent = Fehlt
teams = Mannschaften
not-paired = Teilnehmer · Runde 1 ist noch nicht ausgelost
find-your-board = Runde { $round } · Wo sitze ich?
round-matches = Runde { $round } · Kämpfe
round-pairings = Runde { $round } · Paarungen
round-results = Runde { $round } · Ergebnisse
round-results-so-far = Runde { $round } · Bisherige Ergebnisse
podium = Das Podium
podium-points =
    { $count ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
standings-from-boards = Vorläufiger Stand nach den Brettern
teams-during = Mannschaftsstand in Runde { $round }
teams-after = Mannschaftsstand nach Runde { $round }
standings-during = Stand in Runde { $round }
standings-after = Stand nach Runde { $round }
match-points-are-ours = Hier errechnet: { $win } für einen Sieg, { $draw } für ein Remis, spielfrei 0.
columns-left-out =
    { $count ->
        [one] { $number } weitere Spalte passt nicht ins Bild.
       *[other] { $number } weitere Spalten passen nicht ins Bild.
    }

## The TV's remote, and setting up a pad

remote-channel-up = P+
remote-channel-down = P−
remote-back = Zurück
remote-back-only = Nur zurück
remote-red = Rot
remote-green = Grün
remote-yellow = Gelb
remote-blue = Blau
remote-list-hint = OK wählt · Zurück schließt
remote-wall-hint = Die Pfeile wählen ein Brett, OK oder seine Ziffer vergrößert es
remote-game-hint =
    OK wählt eine Figur, OK schickt sie los.
    P+ springt weiter, 0 sucht Beute.
    Zurück öffnet das Menü.
remote-plays = OK nimmt und setzt · Zurück öffnet das Menü
remote-studies = OK nimmt und setzt · Zurück beendet
remote-controls-show = Die Fernbedienung steuert wieder das Programm
solve-by-remote = Zum Lösen: zweimal OK
action-set_up_pad = Ein Pad einrichten
pad-unknown = Neues Pad: zum Einrichten eine Taste 3 Sekunden halten
pad-set-up = Das Pad ist eingerichtet
pad-unchanged = Das Pad bleibt, wie es war
pad-press = Drücke am Pad: { $button }
pad-setup-hint = Drücken und loslassen · 20 Sekunden warten bricht ab
pad-setup-skip-hint = Fehlt diese Taste, drücke A
pad-up = Oben
pad-down = Unten
pad-left = Links
pad-right = Rechts
pad-on-cross = am Steuerkreuz
pad-place-a = die unterste der vier Tasten
pad-place-b = die rechte der vier
pad-place-x = die linke der vier
pad-place-y = die oberste der vier
pad-place-l = die linke Schultertaste
pad-place-r = die rechte Schultertaste
pad-place-start = in der Mitte rechts
pad-place-select = in der Mitte links

## The live wall

top-board = Spitzenbrett
highest-board = Brett { $number }, das höchste im Spiel
time-scramble = Zeitnot an Brett { $number }
just-finished = Eben beendet an Brett { $number }
names-from-to = Namen { $first } bis { $last }
by-forfeit = { $score } kampflos
no-points = kein Punkt
bye-points = { $score } Punkt
forfeit-against = Kampflos: { $name }

## Commentary

no-turns = Keiner wartet. Schlag den König!
get-ready = Achtung!
king-falls = Der König fällt!
watch-again = Noch einmal in Zeitlupe
call-dodged = ENTWISCHT!
call-mid-air = IM FLUG!
call-queen = NEUE DAME!
you-win = Du gewinnst!
captures = { $first } – { $second } geschlagen
name-promotes = { $name } holt eine neue Dame!
name-leads = { $name } liegt { $points } vorn
side-leads =
    { $side ->
        [white] Weiß liegt { $points } vorn
       *[black] Schwarz liegt { $points } vorn
    }
all-level = Gleichstand: je { $points }
promotes =
    { $side ->
        [white] Weißer Bauer wird zur Dame!
       *[black] Schwarzer Bauer wird zur Dame!
    }
goes-for-king = { $subject } jagt den König!
attacks = { $subject } greift { $object } an
hits = { $subject } trifft { $object } im Flug
takes = { $subject } schlägt { $object }
dodges = { $subject } narrt { $object }
subject =
    { $side ->
        [white] { $kind ->
            [king] Weißer König
            [queen] Weiße Dame
            [rook] Weißer Turm
            [bishop] Weißer Läufer
            [knight] Weißer Springer
            [pawn] Weißer Bauer
           *[other] Weißer Stein
        }
       *[black] { $kind ->
            [king] Schwarzer König
            [queen] Schwarze Dame
            [rook] Schwarzer Turm
            [bishop] Schwarzer Läufer
            [knight] Schwarzer Springer
            [pawn] Schwarzer Bauer
           *[other] Schwarzer Stein
        }
    }
object =
    { $kind ->
        [king] den König
        [queen] die Dame
        [rook] den Turm
        [bishop] den Läufer
        [knight] den Springer
        [pawn] den Bauern
       *[other] den Stein
    }

## The robots and their league

style-mochi = Neuling
style-pixel = Vielfraß
style-gizmo = Allrounder
style-radar = Schütze
style-turbo = Stürmer
style-zigzag = Tänzer
style-omega = Meister
material =
    { $count ->
        [one] { $number } Punkt
       *[other] { $number } Punkte
    }
taken = { $number } geschlagen
league = Roboterliga
league-empty = Die Tabelle beginnt mit dem ersten Duell
league-season = Saison { $number }
league-progress = { $played } von { $total } Duellen
league-place = Platz { $place }
league-wins = Siege: { $won } von { $played }
league-champion = Saisonsieg: { $name }
league-last-champion = Sieg der letzten Saison: { $name }
join-by-mouse-or-key = Mitspielen: Klick hier oder Enter
join-by-pointer = Mitspielen: hier klicken
join-by-remote = Mitspielen: OK am Fernseher
join-by-plugging = Mitspielen: Gamepad anstecken

## The belts of the ladder

belt-white = Weißer Gürtel
belt-yellow = Gelber Gürtel
belt-orange = Oranger Gürtel
belt-green = Grüner Gürtel
belt-blue = Blauer Gürtel
belt-purple = Violetter Gürtel
belt-brown = Brauner Gürtel
belt-black = Schwarzer Gürtel

## Phones, on the screen

scan-to-play = Scannen und spielen
scan-to-join = Scannen und mitmachen
scan-to-answer = Scannen und lösen
scan-to-find = Finde dein Brett
no-app = Ganz ohne App
code-is = Code { $code }
animals = Fuchs, Eule, Tiger, Panda, Otter, Falke, Wolf, Kranich, Luchs, Koala, Bär, Kobra, Dachs, Biber, Bison, Delfin, Adler, Elch, Gecko, Hase, Igel, Jaguar, Löwe, Lama, Elster, Krake, Orca, Panther, Pinguin, Puma, Rabe, Robbe, Hai, Schwan, Tukan, Zebra
gamepad = Gamepad
versus = { $white } gegen { $black }
name-wins = { $name } gewinnt!
challenger = { $name } sucht einen Gegner
best-streaks = Beste Serien
next-up = Als Nächstes
nobody-yet = Vielleicht du
answers-in =
    { $count ->
        [one] { $number } Antwort per Handy
       *[other] { $number } Antworten per Handy
    }
answers-right = Per Handy richtig: { $number }

## Visitors' games

game-over = Spiel beendet
took-king = { $name } hat den König geschlagen
gave-up = { $name } hat aufgegeben
dropped-out = { $name } hat die Verbindung verloren
nobody-moved = niemand hat mehr gezogen
out-of-time = die Zeit ist um
games-turned-off = der Veranstalter hat Handy-Spiele beendet
game-skipped = jemand am Bildschirm hat es beendet
idle-warning = Zieh, sonst endet das Spiel in { $seconds } s
starts-in = Achtung: { $seconds }
time-warning = Das Spiel endet in { $seconds } s
absence-warning = { $name } ist offline und hat noch { $seconds } s
scored = Nicht in einem Spiel, das zählt
press-to-join = Drück A, um mitzumachen
already-moving = Diese Figur ist schon unterwegs
ordered-first = { $name } hat dieser Figur schon einen Zug gegeben
game-is-full = Mehr als { $limit } können nicht mitspielen
phones-are-next = Ein Handy hat gewartet und spielt zuerst
speed-is = Tempo: { $speed }
speed-classic = klassisch
speed-brisk = flott
speed-lightning = Blitz
speed-frantic = rasend
who-plays = Wer spielt?
new-name = ein neuer Name
pick-name = Namen wählen
for-the-records = für die Bestenliste
playing-as = Du bist { $name }
belt-challenge = Gürtel verdienen
from-white-to-black = von Weiß bis Schwarz
no-belt = Noch kein Gürtel
challenge-number = Aufgabe { $number } von { $total }
challenge-passed = Bestanden!
challenge-failed = Diesmal nicht
goal-met = das Ziel ist erreicht
piece-fell = deine Figur wurde geschlagen
next-challenge = Nächste Aufgabe
try-again = Noch ein Versuch
score-is = Punkte: { $score }
wins-in-a-row =
    { $count ->
        [one] Sieg
       *[other] Siege in Folge
    }

## What the show tells one phone

you-lose = Du verlierst
out-of-game = Du bist nicht mehr im Spiel
made-way = es war voll, und du hast nicht gezogen
not-in-queue = Du bist nicht in der Schlange
away-too-long = Dein Handy war zehn Minuten weg.
nobody-came = In zehn Minuten kam niemand. Versuch es mit dem Computer.
closed-asleep = Der Bildschirm schläft, bis der Verein öffnet.
closed-live = Während einer Runde gibt es keine Spiele.
closed-seating = Solange alle ihr Brett suchen, gibt es keine Spiele.
find-opponent = Jeder mit Handy oder Gamepad kann antreten. Dein Platz bleibt zehn Minuten.
you-play = Du spielst gegen { $name }
you-play-computer = Du spielst gegen { $name }, Stufe { $level }
you-play-winner = Du spielst gegen den Sieger vor dir
after-games =
    { $count ->
        [one] Nach einem Spiel, in etwa { $minutes } Minuten
       *[other] Nach { $count } Spielen, in etwa { $minutes } Minuten
    }
after-page = Am Ende dieser Seite, spätestens in { $seconds } s
after-puzzle = Nach dem Rätsel, spätestens in { $seconds } s
after-shows-turn = Nach den Vereinsmeldungen, in { $seconds } s
screen-in-use = Jemand benutzt den Bildschirm. Du startest, sobald die Show weiterläuft.
you-are-next = Du bist in wenigen Sekunden dran
seat =
    { $side ->
        [white] Brett { $board }, du hast Weiß, gegen { $opponent }
       *[black] Brett { $board }, du hast Schwarz, gegen { $opponent }
    }
seat-without-board =
    { $side ->
        [white] Du hast Weiß, gegen { $opponent }
       *[black] Du hast Schwarz, gegen { $opponent }
    }
seat-without-opponent =
    { $side ->
        [white] Brett { $board }, du hast Weiß
       *[black] Brett { $board }, du hast Schwarz
    }
you-have-bye = Du bist spielfrei
you-are-not-paired = Du bist in dieser Runde nicht ausgelost

## Phones, on their own pages. The page fills in what stands between % signs.

web-title = Kung-Fu-Schach
web-rules = Keiner wartet. Zieh eine Figur und schlag den König. Wer ruht, zieht danach.
web-play-computer = Gegen den Computer
web-play-person = Gegen das nächste Handy
web-level = Stärke des Computers
web-you-are = Du bist %name%
web-enter-code = Scanne den Bildschirm erneut oder tippe seinen Code ein.
web-wrong-code = Dieser Code steht nicht auf dem Bildschirm.
web-join = Mitmachen
web-connecting = Verbinde…
web-closed = Handys können gerade nicht mitspielen.
web-place = Dein Platz in der Schlange
web-waiting-opponent = Warte auf einen Gegner…
web-queue-full = Die Schlange ist voll.
web-leave = Verlassen
web-give-up = Aufgeben
web-won = Du gewinnst!
web-lost = Dein König ist gefallen
web-streak = Siege in Folge: %count%
web-again = Noch einmal
web-puzzle = Finde den besten Zug
web-answered = Deine Antwort ist da
web-right = Richtig!
web-wrong = Diesmal nicht
web-your-name = Tippe deinen Namen
web-speed = Tempo des Spiels
web-challenge = Gürtel verdienen: Aufgabe %number% von %total%
web-help = Zu %name% stoßen
web-game-is-on = Ein Spiel läuft. Mach mit!
web-stay-on = Du bleibst für den nächsten Gegner dran.
web-leave-team = Spiel verlassen
web-offline = Die Verbindung ist weg. Neuer Versuch…
web-no-code = Der Bildschirm zeigt gerade keinen Code.
web-solution = Der beste Zug ist %move%
web-nobody-found = Niemand mit diesem Namen spielt in dieser Runde. Versuch nur den Nachnamen.
web-more-found = Es gibt noch mehr. Tippe mehr von deinem Namen.
web-records = Gürtel und Rekorde speichern
web-real-name = Echter Name, steht auf dem Bildschirm
web-remove-player-question = %name% mit Gürtel und Rekorden löschen?
web-player-removed = Gelöscht
web-organiser = Veranstalter
web-password = Passwort
web-log-in = Anmelden
web-wrong-password = Falsches Passwort.
web-tab-remote = Steuern
web-tab-show = Programm
web-tab-add = Neu
web-tab-status = Status
web-upload = Dateien hochladen
web-upload-hint = Partien, Bilder, PDFs, Tabellen und Aushänge
web-added = Ins Programm aufgenommen
web-notice = Aushang schreiben
web-heading = Überschrift
web-text = Text
web-add = Hinzufügen
web-broadcast = Live-Runde zeigen
web-address = Ihre Webadresse
web-from = Erster Tag
web-until = Letzter Tag
web-seconds = Sekunden im Bild
web-save = Speichern
web-saved = Gespeichert
web-close = Schließen
web-delete = Löschen
web-deleted = Im Papierkorb
web-empty-show = Noch ist nichts hinzugefügt.
web-other-files = Weitere Dateien
web-read-only = Von anderswo (nur lesbar)
web-bin = Papierkorb
web-restore = Zurückholen
web-empty-bin = Papierkorb leeren
web-for-good = Das lässt sich nicht rückgängig machen. Weiter?
web-problems = Probleme
web-clock-doubt = Das stimmt vielleicht nicht.
web-set-clock = Nach diesem Handy stellen
web-free-space = Freier Speicher
web-look = Aussehen
web-look-in-use = In Gebrauch
web-use-look = Dieses nehmen
web-look-added = Das Aussehen liegt im Ordner. Ansehen und wechseln lässt es sich unter Optionen.
web-look-overruled = Die Show wurde mit --pack gestartet. Das geht dem hier gewählten Aussehen vor.
web-visitors = Handys der Besucher
web-phone_play = Dürfen spielen
web-phone_interrupts = Dürfen mitten in einer Seite ein Spiel starten
web-phone_during_live = Code auch während Live-Partien zeigen
web-no-answer = Der Bildschirm antwortet nicht.
phones-are-playing = Hier wird gespielt: Bild ab beendet das Spiel

## The ladder's challenges, each by its first English words

library-a-piece-that-is-ready-is-harder-still-to = Eine ausgeruhte Figur ist noch schwerer zu fangen. Achte auf den Läufer.
library-before-you-move-count-who-will-wake-first = Zähle vor jedem Zug, wer zuerst erwacht.
library-blacks-rook-rushes-down-the-open-file = Der schwarze Turm stürmt die offene Linie hinab.
library-both-must-rest-but-the-bishop-arrived-first = Beide müssen ruhen, doch der Läufer kam zuerst an.
library-but-a-rest-does-not-last-so-count-the = Doch keine Ruhe währt ewig, also zähle die Sekunden.
library-count-the-rest = Zähle die Ruhe
library-every-move-has-a-price-the-piece-must-rest = Jeder Zug hat seinen Preis: Die Figur muss zehn Sekunden ruhen.
library-now-it-rests-it-can-neither-dodge-nor-strike = Jetzt ruht er. Er kann weder ausweichen noch zurückschlagen.
library-so-never-send-a-piece-a-long-way-at = Greife eine ausgeruhte Figur also nie von weitem an.
library-so-the-knight-takes-it-at-leisure = So schlägt ihn der Springer ganz gemütlich.
library-the-bishop-steps-aside-and-keeps-its-eye-on = Der Läufer tritt zur Seite und behält b7 im Auge.
library-the-first-one-makes-it-jump = Der erste scheucht sie auf.
library-the-first-rule-attack-what-has-just-moved = Die erste Regel: Greife an, was gerade gezogen hat.
library-the-king-takes-it-and-now-the-king-must = Der König schlägt ihn, und nun muss er ruhen.
library-the-rook-has-six-squares-to-go = Der Turm hat sechs Felder vor sich.
library-the-rook-is-awake-again-and-wins-the-game = Der Turm ist wieder wach und gewinnt die Partie.
library-the-rook-needs-only-six-but-white-hesitates = Der Turm braucht nur sechs. Doch Weiß zögert...
library-the-same-trick-catches-a-king-the-bishop-is = Derselbe Trick fängt einen König. Der Läufer ist der Köder.
library-the-second-one-takes-it-while-it-rests = Der zweite schlägt sie, während sie ruht.
library-this-knight-will-rest-for-ten-of-them = Dieser Springer wird zehn davon ruhen.
library-to-catch-a-piece-that-is-ready-you-need = Um eine ausgeruhte Figur zu fangen, brauchst du zwei Angreifer.
library-too-late-the-knight-wakes-up-and-gets-away = Zu spät! Der Springer erwacht und entkommt.
library-who-arrives-first-wakes-first = Wer zuerst ankommt, erwacht zuerst.
library-your-first-dodge = Weich aus!
library-here-comes-the-bishop-move-your-king-out-of = Der Läufer kommt! Zieh deinen König aus dem Weg.
library-take-the-king = Schlag den König
library-there-is-no-check-send-your-rook-at-the = Es gibt kein Schach. Schick deinen Turm auf den König!
library-move-rest-strike = Ziehen, ruhen, schlagen
library-line-your-rook-up-let-it-rest-then-take = Richte den Turm aus, lass ihn ruhen, dann schlag die Dame.
library-the-pawn-race = Das Bauernrennen
library-run-your-pawn-to-the-last-rank-before-black = Bring deinen Bauern vor Schwarz auf die letzte Reihe.
library-all-at-once = Alle auf einmal
library-dont-wait-for-your-turn-take-all-three-pawns = Warte nicht, bis du dran bist: schlag alle drei Bauern.
library-double-trouble = Doppelte Gefahr
library-two-rooks-two-attacks-save-both-of-your-knights = Zwei Türme, zwei Angriffe. Rette beide Springer.
library-catch-her-as-she-lands = Fang sie bei der Landung
library-the-queen-never-stays-long-strike-with-a-pawn = Die Dame bleibt nie lange. Schlag mit einem Bauern, wenn sie landet.
library-over-the-wall = Über die Mauer
library-knights-fly-hop-over-the-pawns-and-take-the = Springer fliegen. Spring über die Bauern und schlag den König.
library-a-real-fight = Ein echter Kampf
library-a-whole-game-against-a-gentle-opponent-take-the = Eine ganze Partie gegen einen sanften Gegner. Schlag den König in zwei Minuten.
library-now-you-see-them = Kurz aufgetaucht
library-pawns-pop-up-and-vanish-catch-four-so-far = Bauern tauchen kurz auf. Fang vier! Bisher: %score%
library-dodge-and-strike-back = Ausweichen und kontern
library-step-aside-with-your-rook-then-take-the-queen = Weich mit dem Turm aus und schlag die Dame, wo sie landet.
library-open-the-line = Öffne die Linie
library-move-the-knight-and-fire-the-rook-at-the = Zieh den Springer weg und schieß sofort mit dem Turm auf den König.
library-hold-the-fort = Halte die Stellung
library-keep-your-king-alive-for-30-seconds-take-whatever = Halte deinen König 30 Sekunden am Leben. Schlag, was zu nah kommt.
library-guard-your-pieces = Deck deine Figuren
library-this-opponent-grabs-whatever-it-can-take-back-and = Dieser Gegner schnappt sich alles. Schlag zurück und gewinne.
library-the-escort = Die Eskorte
library-clear-the-way-and-get-one-pawn-through-to = Räum den Weg frei und bring einen Bauern auf die letzte Reihe.
library-even-sides = Gleiche Kräfte
library-no-head-start-now-beat-the-easy-computer = Kein Vorsprung mehr. Besiege den leichten Computer.
library-a-hail-of-rooks = Turmhagel
library-four-rooks-strike-in-any-order-save-all-four = Vier Türme greifen irgendwann an. Rette alle vier Figuren.
library-stop-the-runners = Halt sie auf
library-three-pawns-are-running-take-them-all-before-they = Drei Bauern rennen los. Schlag alle, bevor sie umwandeln.
library-the-king-hunt = Die Königsjagd
library-this-king-dodges-make-him-run-then-strike-while = Dieser König weicht aus. Scheuch ihn auf und schlag zu, wenn er ruht.
library-it-dodges-too = Er weicht auch aus
library-black-has-fewer-pieces-but-dodges-attack-the-ones = Schwarz hat weniger Figuren, weicht aber aus. Greif die ruhenden an.
library-under-siege = Belagert
library-the-hard-computer-is-coming-for-your-king-last = Der schwere Computer jagt deinen König. Halte 30 Sekunden durch.
library-the-black-belt-test = Die Schwarzgurtprüfung
library-use-all-that-you-have-learned-beat-the-normal = Zeig alles, was du gelernt hast. Besiege den normalen Computer.
library-the-master = Der Meister
library-the-master-punishes-every-rest-keep-your-king-ready = Der Meister bestraft jede Ruhe. Halte deinen König bereit.
library-faster-than-lightning = Schneller als der Blitz
library-the-last-test-beat-the-master-at-lightning-speed = Die letzte Prüfung: besiege den Meister im Blitztempo.
library-kung-fu-chess-belts = Kung-Fu-Schach: Gürtel

## The built-in movies and games, each by its first English words

library-dodger-against-rusher = Tänzer gegen Stürmer
library-sniper-against-dodger = Schütze gegen Tänzer
library-knights-against-bishops = Springer gegen Läufer
library-storming-the-master = Sturm auf den Meister
library-the-great-chase = Die große Jagd
library-the-underdog = Der Außenseiter
library-lightning-duel = Blitzduell
library-no-pawns = Ohne Bauern
library-storm-on-the-open-file = Sturm auf offener Linie
library-the-pawn-horde = Die Bauernhorde
library-the-queen-as-bait = Die Dame als Köder
library-rusher-against-sniper = Stürmer gegen Schütze
library-blocking = Blockieren
library-capture-on-the-move = Schlagen im Flug
library-castling = Die Rochade
library-the-dodge = Ausweichen
library-en-passant = En passant
library-too-late-to-dodge = Zu spät ausgewichen
library-how-it-works = So geht's
library-this-is-kung-fu-chess = Das ist Kung-Fu-Schach
library-knights-fly = Springer fliegen
library-promotion = Die Umwandlung
library-quick-capture = Schnelles Schlagen
library-every-move-needs-a-rest = Jeder Zug braucht Ruhe
library-no-check-no-mate = Kein Schach, kein Matt
library-free-play = Freies Spiel
library-fast-opponent-easy = Schnell: leicht
library-fast-opponent-hard = Schnell: schwer
library-fast-opponent-normal = Schnell: normal
library-your-first-game = Dein erstes Spiel
library-play-the-computer = Gegen den Computer
library-play-a-fast-game = Ein schnelles Spiel
library-fast-opponent-ultra-fast = Schnell: ultraschnell
library-dodge-drill = Ausweichdrill
library-dodge-practice = Ausweichen üben
library-aim-where-it-will-be = Vorhalten
library-the-bait = Der Köder
library-take-and-shut-the-door = Schlagen und absperren
library-stop-the-attacker = Den Angreifer stoppen
library-look-over-there = Schau mal, da!
library-the-one-two-punch = Der Doppelschlag
library-lure-the-guard-away = Die Wache weglocken
library-the-hidden-sniper = Der versteckte Schütze
library-chase-the-shield-away = Den Schild verjagen
library-take-the-guard-first = Erst die Wache schlagen
library-putting-it-all-together = Alles zusammen
library-mate-in-one = Matt in einem Zug
library-mate-in-two = Matt in zwei Zügen
library-mate-in-three = Matt in drei Zügen
library-both-sides-rush-their-pieces-out = Beide Seiten bringen rasch ihre Figuren heraus.
library-a-pawn-meets-each-bold-bishop = Jedem kecken Läufer tritt ein Bauer entgegen.
library-the-kings-castle-on-opposite-wings = Die Könige rochieren entgegengesetzt.
library-here-come-the-trades = Jetzt wird getauscht!
library-white-gains-an-open-file = Weiß bekommt eine offene Linie.
library-black-strikes-the-king-takes-back = Schwarz schlägt zu. Der König nimmt zurück.
library-a-knight-lures-a-pawn-away = Ein Springer lockt einen Bauern weg.
library-the-king-dodges-but-a-rook-waits = Der König flieht, doch ein Turm lauert!
library-white-wins-just-in-time = Weiß gewinnt, gerade noch.
library-a-game-at-double-speed = Ein Spiel im doppelten Tempo.
library-white-grabs-a-pawn-both-castle = Weiß holt einen Bauern. Beide rochieren.
library-blacks-queen-closes-in = Die schwarze Dame rückt näher.
library-en-passant-whites-queen-lunges = En passant! Die weiße Dame stößt vor...
library-misses-and-falls-to-a-pawn = ...verfehlt, und ein Bauer schlägt sie.
library-a-pawn-is-about-to-turn-queen = Gleich wird ein Bauer zur Dame.
library-now-black-offers-the-queen = Schwarz bietet die Dame an.
library-the-king-takes-and-must-rest = Der König nimmt und muss ruhen...
library-a-queen-for-a-king = Eine Dame für einen König!
library-a-rook-aims-at-the-queen = Ein Turm will die Dame.
library-the-knight-claims-a-square-blocked = Der Springer sperrt ein Feld!
library-both-want-the-marked-square = Beide wollen dieses Feld.
library-the-bishop-asked-first = Der Läufer war zuerst dran.
library-two-rooks-charge-white-goes-first = Zwei Türme stürmen. Weiß zuerst.
library-the-earlier-mover-wins-the-crash = Wer früher startet, gewinnt den Aufprall.
library-crossing-its-path-is-as-deadly = Auch Kreuzen ist tödlich.
library-she-is-taken-in-passing = Im Vorbeiflug geschlagen.
library-and-if-both-start-at-once = Und wenn beide zugleich starten?
library-they-pass-through-each-other = Sie gleiten durcheinander hindurch!
library-to-castle-the-way-between-king-and-rook-must = Zur Rochade muss der Weg zum Turm frei sein.
library-the-bishop-leaves-and-king-and-rook-set-off = Der Läufer geht, König und Turm starten zugleich.
library-black-castles-the-long-way-the-rook-has-further = Schwarz rochiert lang. Der Turm hat es weiter.
library-both-pieces-must-then-rest-and-a-resting-king = Dann ruhen beide, und ein ruhender König kann nicht fliehen.
library-so-castle-early-before-the-enemy-has-taken-aim = Also früh rochieren, bevor der Gegner zielt.
library-the-bishop-goes-for-the-rook = Der Läufer jagt den Turm.
library-it-cannot-turn-the-rook-dodges = Kein Abbiegen. Der Turm flieht!
library-both-rest-the-rook-wakes-first = Beide ruhen. Der Turm erwacht zuerst!
library-blacks-pawn-tries-to-slip-past-with-a-double = Der schwarze Bauer will per Doppelschritt vorbei.
library-while-it-rests-white-may-take-it-as-if = Solange er ruht, darf Weiß ihn wie nach einem Schritt schlagen.
library-that-is-en-passant-french-for-in-passing = Das heißt en passant: im Vorübergehen.
library-here-is-another-double-step-this-time-white-hesitates = Noch ein Doppelschritt. Diesmal zögert Weiß.
library-the-chance-lasts-only-as-long-as-the-rest = Die Chance währt nur so lange wie die Ruhe.
library-the-pawn-has-rested-and-now-the-capture-is = Der Bauer ist ausgeruht, das Schlagen wird abgelehnt.
library-leaving-a-square-takes-time = Ein Feld zu räumen dauert.
library-this-knight-waits-too-long = Dieser Springer wartet zu lange...
library-caught-on-take-off = Beim Start erwischt!
library-from-next-door-nobody-escapes = Vom Nachbarfeld entkommt niemand.
library-no-turns-move-any-time = Keiner wartet. Zieh, wann du willst!
library-pieces-take-time-to-travel = Figuren brauchen Zeit für den Weg.
library-then-they-rest-and-cannot-run = Dann ruhen sie und sind wehrlos.
library-take-the-king-to-win = Schlag den König und gewinne!
library-chess-with-no-turns = Schach ohne Abwechseln!
library-pieces-travel-a-square-a-second = Figuren ziehen ein Feld pro Sekunde.
library-then-they-rest-for-ten-seconds = Dann ruhen sie zehn Sekunden.
library-a-resting-piece-cannot-run = Wer ruht, kann nicht fliehen.
library-a-ready-piece-can-dodge = Wer bereit ist, kann ausweichen!
library-the-bishop-misses-and-is-taken = Der Läufer verfehlt und wird geschlagen.
library-no-check-no-mate-take-the-king = Kein Schach, kein Matt: schlag den König.
library-the-knight-leaves-the-bishop-fires = Der Springer geht, der Läufer feuert!
library-white-wins = Weiß gewinnt!
library-nothing-blocks-a-knights-jump = Nichts stoppt einen Springer.
library-in-the-air-it-cannot-be-touched = In der Luft ist er unantastbar.
library-but-it-can-be-hit-as-it-lands = Doch beim Landen ist er verwundbar...
library-or-as-it-takes-off = ...und beim Absprung.
library-a-pawn-race-each-step-costs-a-rest = Bauernrennen! Jeder Schritt kostet Ruhe.
library-at-the-far-side-pawns-turn-queen = Am Ziel wird der Bauer zur Dame.
library-blacks-king-strays-into-line = Der schwarze König gerät in die Linie...
library-and-the-first-queen-wins = ...und die erste Dame gewinnt.
library-blacks-rook-goes-for-a-resting-knight-a-pawn = Der Turm jagt einen ruhenden Springer. Ein Bauer wacht.
library-the-pawn-must-wait-its-own-knight-is-in = Der Bauer muss warten: sein Springer stört.
library-but-the-moment-the-rook-is-inside-it-the = Doch sobald der Turm das Feld betritt, darf der Bauer zuschlagen.
library-the-queen-has-reserved-a-square-the-bishop-must = Die Dame hat ein Feld reserviert. Der Läufer muss warten...
library-but-only-until-she-crosses-its-edge-that-is = ...aber nur, bis sie den Rand berührt. Das ist schnelles Schlagen.
library-after-each-move-a-piece-must-rest = Nach jedem Zug ruht die Figur.
library-while-it-rests-it-cannot-move = So lange zieht sie nicht.
library-other-pieces-are-free-to-go = Die anderen Figuren dürfen ziehen.
library-after-ten-seconds-it-goes-again = Nach zehn Sekunden geht es weiter.
library-no-check-a-king-may-risk-its-life = Kein Schach: der König darf es wagen.
library-it-rests-so-it-cannot-dodge = Er ruht und kann nicht weg.
library-take-the-king-and-you-win = Wer den König schlägt, siegt!
library-a-ready-king-can-fight-back = Ein bereiter König kann sich wehren.
library-you-are-white-against-the-easy-computer-rests-last = Du hast Weiß, gegen den leichten Computer. Die Ruhe dauert vier Sekunden.
library-you-are-white-against-the-hard-computer-rests-last = Du hast Weiß, gegen den schweren Computer. Die Ruhe dauert zwei Sekunden.
library-you-are-white-against-the-normal-computer-rests-last = Du hast Weiß, gegen den normalen Computer. Die Ruhe dauert drei Sekunden.
library-you-are-white-there-are-no-turns-take-the = Du hast Weiß. Keiner wartet: schlag den König und gewinne.
library-you-are-white-there-are-no-turns-move-any = Du hast Weiß. Keiner wartet: zieh jede bereite Figur und schlag den König.
library-you-are-white-pieces-move-ten-times-as-fast = Du hast Weiß. Die Figuren sind zehnmal so schnell und ruhen eine Sekunde. Schlag den König.
library-you-are-white-against-the-hard-computer-at-top = Du hast Weiß, gegen den schweren Computer bei vollem Tempo. Eine Sekunde Ruhe. Viel Glück!
library-you-are-white-each-rook-will-attack-once-at = Du hast Weiß. Jeder Turm greift irgendwann einmal an. Rette alle drei markierten Figuren.
library-you-saved-score-of-3-here-they-come-again = %score% von 3 gerettet. Noch einmal.
library-you-are-white-when-the-bishop-sets-off-move = Du hast Weiß. Wenn der Läufer startet, zieh deinen König auf den Punkt.
library-dodged-now-from-closer-up = Entwischt! Jetzt aus der Nähe.
library-not-this-time-now-from-closer-up = Diesmal nicht. Jetzt aus der Nähe.
library-wait-for-the-bishop-then-go = Warte auf den Läufer, dann los.
library-dodged-closer-still = Entwischt! Noch näher.
library-not-this-time-closer-still = Diesmal nicht. Noch näher.
library-you-will-have-just-one-second = Du hast nur eine Sekunde.
library-dodged-that-was-sharp = Entwischt! Das war stark.
library-not-this-time-try-again = Diesmal nicht. Versuch es noch mal.
library-the-knight-has-just-one-way-out = Der Springer hat nur einen Ausweg.
library-so-white-sends-a-rook-across-it = Also schickt Weiß einen Turm quer darüber.
library-the-knight-looks-unguarded = Der Springer wirkt wehrlos...
library-the-queen-bites-the-bait-hops-off = Die Dame beißt an. Er springt weg!
library-she-must-rest-the-rook-fires = Sie ruht. Der Turm feuert.
library-a-queen-for-nothing = Eine Dame umsonst!
library-the-bishop-guards-the-knight = Der Läufer deckt den Springer.
library-white-takes-and-shuts-the-door = Weiß schlägt und sperrt ab.
library-the-bishop-cannot-take-back = Der Läufer kommt nicht hin.
library-it-takes-the-pawn-and-falls = Er schlägt den Bauern und fällt.
library-white-castles-into-a-bishops-line = Weiß rochiert in die Schusslinie.
library-take-it-before-it-wakes = Schlag ihn, ehe er wacht!
library-a-rook-is-lost-the-king-is-safe = Ein Turm ist weg, der König sicher.
library-all-eyes-are-on-the-rook = Alle schauen auf den Turm.
library-black-saves-the-bishop = Schwarz rettet den Läufer...
library-and-never-sees-the-knight = ...und übersieht den Springer.
library-again-watch-the-queen = Noch einmal. Achte auf die Dame.
library-a-slow-threat-hides-a-quick-one = Eine langsame Drohung tarnt eine schnelle.
library-white-attacks-expecting-a-dodge = Weiß greift an und erwartet Flucht.
library-both-ways-out-are-covered = Beide Auswege sind bewacht.
library-the-dodge-costs-a-rest = Das Ausweichen kostet Ruhe...
library-and-the-second-punch-lands = ...und der zweite Schlag sitzt.
library-one-pawn-guards-two-knights = Ein Bauer deckt zwei Springer.
library-white-takes-the-pawn-takes-back = Weiß schlägt. Der Bauer nimmt zurück...
library-and-leaves-the-other-unguarded = ...und lässt den anderen ungedeckt.
library-a-rook-hides-behind-its-knight = Ein Turm lauert im Versteck.
library-the-knight-leaves-the-rook-fires = Der Springer geht, der Turm feuert!
library-a-moving-piece-blocks-nothing = Wer unterwegs ist, blockiert nichts.
library-now-black-has-a-sniper-where = Nun lauert Schwarz. Wo?
library-the-bishop-behind-the-knight = Der Läufer hinter dem Springer!
library-look-behind-the-enemys-pieces = Schau hinter die Figuren des Gegners.
library-blacks-queen-rests-behind-a-shield-her-own-knight = Die schwarze Dame ruht hinter ihrem Springer.
library-whites-pawn-is-about-to-wake-so-the-knight = Der Bauer erwacht, also flieht der Springer.
library-with-the-shield-gone-the-bishop-has-a-clear = Ohne den Schild hat der Läufer freie Bahn.
library-no-guard-is-near-and-the-queen-is-lost = Keine Wache ist nah, die Dame ist verloren.
library-a-shield-can-also-be-lured-away-white-offers = Man kann ihn auch weglocken. Weiß bietet einen Bauern.
library-black-takes-it-and-the-long-diagonal-opens = Schwarz nimmt, und die lange Diagonale öffnet sich.
library-if-something-is-in-your-way-give-it-a = Steht dir etwas im Weg, gib ihm einen Grund zu gehen.
library-the-knight-guards-the-bishop = Der Springer deckt den Läufer.
library-so-white-takes-the-guard-first = Also schlägt Weiß erst die Wache.
library-now-the-bishop-has-no-guard = Nun ist der Läufer ungedeckt.
library-a-bishop-lures-a-pawn-away = Ein Läufer lockt einen Bauern weg.
library-the-rook-has-an-open-road = Der Turm hat freie Bahn.
library-the-king-dodges-to-the-corner = Der König flieht in die Ecke...
library-where-a-sniper-is-aiming = ...wo ein Schütze schon zielt!
library-lure-chase-snipe-white-wins = Locken, jagen, treffen: Weiß gewinnt.
library-the-immortal-game = Die Unsterbliche
library-anderssen-gives-and-gives-and-wins = Anderssen opfert, opfert und gewinnt.
library-white-leaves-both-rooks-to-fall = Weiß lässt beide Türme stehen.
library-the-last-gift-the-queen = Das letzte Geschenk: die Dame!
library-three-small-pieces-give-mate = Drei Leichtfiguren setzen matt.
library-the-great-king-hunt = Die große Königsjagd
library-a-king-is-hunted-across-the-board = Ein König wird übers Brett gejagt.
library-the-queen-gives-herself-up = Die Dame opfert sich!
library-no-way-back = Kein Weg zurück.
library-mate-by-a-rook-that-never-moved = Matt durch einen Turm, der nie zog.
library-the-opera-game = Die Opernpartie
library-morphy-gives-nearly-all-away = Morphy gibt fast alles her.
library-a-knight-to-open-the-way = Ein Springer öffnet den Weg.
library-the-queen-goes-too = Auch die Dame!
library-mate-with-his-last-two-pieces = Matt mit den letzten zwei Figuren.
library-the-peruvian-immortal = Peruanische Unsterbliche
library-two-rooks-and-a-queen-for-a-mate = Zwei Türme und die Dame für ein Matt.
library-have-the-other-rook-too = Nimm auch den anderen Turm.
library-and-the-queen = Und die Dame!
library-two-bishops-give-mate = Zwei Läufer setzen matt.
library-deep-blue-wins-the-match = Deep Blue gewinnt
library-new-york-1997-the-world-champion-meets-a-computer = New York 1997. Der Weltmeister trifft bei Gleichstand in der letzten von sechs Partien auf einen Computer.
library-asked-to-retreat-the-knight-gives-itself-up-instead = Statt zu weichen, opfert sich der Springer.
library-blacks-king-can-no-longer-castle-and-his-queen = Schwarz kann nicht mehr rochieren, und seine Dame sperrt einen Läufer ein.
library-white-opens-a-second-front = Weiß eröffnet eine zweite Front.
library-kasparov-resigned-and-the-machine-had-won-the-match = Kasparow gab auf, und die Maschine hatte den Wettkampf gewonnen.
library-the-evergreen-game = Die Immergrüne
library-berlin-1852-both-kings-come-within-a-move-of = Berlin 1852. Beide Könige stehen einen Zug vor dem Matt, und Weiß ist schneller.
library-the-evans-gambit-a-pawn-in-return-for-time = Das Evans-Gambit: ein Bauer für die Zeit, ein Zentrum zu bauen.
library-black-takes-a-knight-and-threatens-mate-on-g2 = Schwarz schlägt einen Springer und droht Matt auf g2.
library-the-queen-drags-the-king-onto-the-rooks-file = Die Dame zerrt den König auf die Linie des Turms.
library-double-check-from-bishop-and-rook = Doppelschach von Läufer und Turm.
library-two-bishops-and-a-pawn-finish-the-job = Zwei Läufer und ein Bauer vollenden das Werk.
library-the-game-of-the-century = Partie des Jahrhunderts
library-new-york-1956-bobby-fischer-playing-black-is-thirteen = New York 1956. Bobby Fischer hat Schwarz und ist dreizehn.
library-the-knight-attacks-the-queen-and-the-piece-that = Der Springer greift die Dame an und die Figur, die e4 deckt.
library-his-queen-is-attacked-and-fischer-leaves-her-there = Seine Dame hängt, und Fischer lässt sie stehen.
library-a-windmill-each-time-the-knight-steps-off-this = Eine Zwickmühle: Sooft der Springer abzieht, gibt der Läufer Schach.
library-for-his-queen-black-has-collected-a-rook-and = Für die Dame hat Schwarz einen Turm und zwei Läufer.
library-the-king-is-now-herded-along-the-back-rank = Nun wird der König die Grundreihe entlanggetrieben.
library-mate-while-whites-queen-looks-on-from-afar = Matt, und die weiße Dame schaut von fern zu.
library-the-immortal-zugzwang = Unsterblicher Zugzwang
library-copenhagen-1923-black-wins-without-giving-a-single-check = Kopenhagen 1923. Schwarz gewinnt ohne ein einziges Schach.
library-the-knight-is-back-where-it-began-and-it = Der Springer ist wieder daheim und zieht nie mehr.
library-black-lets-a-knight-go-for-two-pawns-and = Schwarz gibt einen Springer für zwei Bauern und einen Turm auf der zweiten Reihe.
library-one-quiet-pawn-move-and-white-resigned-a-piece = Ein stiller Bauernzug, und Weiß gab auf: trotz Mehrfigur fehlt ihm jeder nützliche Zug.
library-kasparovs-immortal = Kasparows Unsterbliche
library-wijk-aan-zee-1999-blacks-king-will-be-chased = Wijk aan Zee 1999. Der schwarze König wird von einem Rand zum anderen gejagt.
library-a-rook-is-offered-to-open-the-diagonal-to = Ein Turmopfer öffnet die Diagonale zum König.
library-and-a-second-one-taking-it-leads-to-mate = Und ein zweites. Die Annahme führt zum Matt.
library-the-rook-threatens-mate-on-a6 = Der Turm droht Matt auf a6.
library-the-king-has-reached-the-first-rank-and-the = Der König ist auf der ersten Reihe, und der Läufer greift die Dame an.
library-white-pins-the-rook-that-attacks-his-own-queen = Weiß fesselt den Turm, der seine Dame angreift.
library-with-a-rook-against-a-queen-black-resigned = Mit Turm gegen Dame gab Schwarz auf.
library-the-gold-coins-game = Die Goldmünzenpartie
library-breslau-1912-this-game-is-remembered-for-its-very = Breslau 1912. Diese Partie ist für ihren letzten Zug berühmt.
library-white-wins-his-pawn-back-the-e-pawn-is = Weiß holt den Bauern zurück: der e-Bauer ist gefesselt.
library-a-free-bishop-if-the-pawn-takes-back-the = Ein Läufer umsonst. Nimmt der Bauer, gabelt der Springer auf f3 König und Dame.
library-the-queen-can-be-taken-three-ways-and-all = Die Dame ist dreifach zu schlagen, und alles verliert. Weiß gab auf.
library-rubinsteins-immortal = Rubinsteins Unsterbliche
library-lodz-1907-watch-blacks-bishops-from-far-away-they = Lodz 1907. Achte auf die schwarzen Läufer: Sie entscheiden aus der Ferne.
library-both-bishops-aim-at-the-kings-corner-and-the = Beide Läufer zielen auf die Königsecke, und der Springer rückt an.
library-black-ignores-the-attack-on-his-queen-and-removes = Schwarz ignoriert den Angriff auf die Dame und beseitigt eine Deckung von e4.
library-now-a-rook-to-lure-away-the-other-guard = Nun ein Turm, um die andere Deckung abzulenken.
library-white-resigned-his-queen-is-pinned-and-mate-is = Weiß gab auf. Die Dame ist gefesselt, und auf h2 kommt das Matt.
library-the-battle-of-hastings = Die Schlacht von Hastings
library-hastings-1895-a-rook-gives-check-after-check-right = Hastings 1895. Ein Turm gibt direkt neben dem König Schach um Schach und wird nie geschlagen.
library-the-rook-pins-the-knight-to-a-king-that = Der Turm fesselt den Springer an den unrochierten König.
library-a-pawn-is-given-up-to-free-d4-for = Ein Bauernopfer räumt d4 für den Springer.
library-whites-queen-knight-and-both-rooks-are-all-under = Dame, Springer und beide Türme von Weiß hängen.
library-taking-blacks-queen-would-allow-mate-on-c1-so = Die Dame zu schlagen erlaubte Matt auf c1, also gibt Weiß weiter Schach.
library-black-gave-up-here-whites-queen-is-about-to = Hier gab Schwarz auf. Die weiße Dame greift gleich auf der h-Linie ein.
library-famous-games = Berühmte Partien
library-kung-fu-chess-lessons = Kung-Fu-Schach lernen
library-kung-fu-chess-tactics = Kung-Fu-Schach: Taktik

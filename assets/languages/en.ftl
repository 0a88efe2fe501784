# The screen's words, in Fluent: https://projectfluent.org

## Numbers, dates and pieces

thousands-separator = ,
decimal-separator = {"."}
# King, queen, rook, bishop and knight, one sign each.
piece-letters = ♚♛♜♝♞
months = January, February, March, April, May, June, July, August, September, October, November, December
date = { $day } { $month } { $year }
month-of-year = { $month } { $year }
white = White
black = Black
side-wins =
    { $side ->
        [white] White wins
       *[black] Black wins
    }

## Answers to a key or a button

locked = This screen is locked
resume-first = Paused: resume first
standard-speed = Standard speed
no-shizmoo = Shizmoo's own syntax is not supported, for want of a sample
no-games = The show has no PGN games
not-for-this-item = That is for movies and games: Page Down goes on
only-for-movies = That is for Kung Fu movies: the menu starts a game
only-for-games = That is for PGN games
pasted-list = Only a game, a position or a movie can be pasted
right-move = Right! And now?
wrong-move = Wrong. Try another move
solved = Right! You have solved it
drawing-on = Drawing: drag an arrow, or click a square
drawing-off = Drawing is off: pieces move again
pad-studies = A picks and places · L and R step · X draws · B leaves
reloaded = The movie was changed and has been reloaded
restarted = Restarted
restarted-without-moves = Restarted: u brings your moves back
skipped-ahead = 5 seconds ahead
standard-settings = Standard game settings
fast-settings = Fast game settings
movie-printed = The movie was printed to the terminal
position-printed = The position was printed to the terminal
fen-printed = The FEN was printed to the terminal
forgotten = The moves are forgotten: u brings them back
undone = The moves are back
nothing-to-undo = There is nothing to bring back
pad-controls-show = The pad controls the show again
pad-moves-pieces = A picks and places · L and R jump · X finds a capture
movie-has-no-variations = A movie has no variations
no-variation = There is no variation here
at-start = This is the start
at-end = This is the end
at-end-of-variation = The variation ends here: Up or Esc leaves it
wall-hint = The arrows choose a board, and Enter or A enlarges it
computers-piece = That piece is the computer's
nothing-to-take = Nothing can be taken now
speed = Speed { $factor }
helperlines-0 = Helperlines: off
helperlines-1 = Helperlines: paths of moving pieces
helperlines-2 = Helperlines: legal moves
helperlines-3 = Helperlines: attacks
helperlines-4 = Helperlines: protections
helperlines-5 = Helperlines: all
look = Look: { $name }
own-look = Look: your own
tick = Tick { $number }
kept = Kept { $moves }: a restart replays the take
saved = Saved as { $name }
not-saved = Not saved: { $why }
refused = { $from } to { $to }: { $why }
why-no-piece = no piece stands there
why-other-piece = another piece stands there
why-resting = the piece is still resting
why-shape = the piece does not move that way
why-blocked = a piece is in the way
why-path-claimed = a square on the way is claimed
why-own-piece = its own side holds that square
why-claimed = that square is claimed
why-nothing-to-take = the pawn has nothing to take
why-castling = king and rook must be unmoved and rested
not-free = { $square } is not free
claimed = A piece is on its way to { $square }
no-piece = No piece stands on { $square }
pick-a-piece =
    { $side ->
        [white] Pick a white piece first
       *[black] Pick a black piece first
    }
illegal = { $from } to { $to } is not a legal move
not-pasted = Nothing was pasted: { $why }

## Around the board

paused = Paused
opening = Opening…
nothing-to-play = Nothing to play
files-unreadable = The files of the show cannot be read just now. It goes on as soon as they can.
against-computer = You against the computer
for-two = A game for two
you = You
pad-hint =
    A picks a piece, and A again sends it.
    L and R jump to the next piece or square.
    X finds a capture.
mouse-hint =
    Drag any piece that is not resting.
    There are no turns: take the king!
invitation = Can you do better?
press-to-play = Press A to play
legend-target = Going there
legend-danger = In danger
legend-resting = Resting
legend-ready = Ready again
short-target = Target
short-danger = Danger
short-resting = Resting
short-ready = Ready
solve-by-pad = To solve it, press Start and then A
solve-by-mouse = To solve it, drag a piece
lesson-label = KUNG FU LESSON
duel-label = KUNG FU DUEL
play-label = KUNG FU GAME
classic-label = FAMOUS GAME
puzzle-label = PUZZLE
replay = SLOW REPLAY
slower = Slower
faster = Faster
palette-hint = Pick a piece, then a square
wins = Wins
draw = Draw
king-fell = the king has fallen
both-kings-fell = both kings have fallen
no-captures = five minutes without a capture
by-checkmate = by checkmate
by-stalemate = by stalemate
start = Start
end = End
in-play = In play
waiting-for-games = Waiting for the first games
put-files-in = Put your games, movies and pictures in { $folders }
put-files-on-stick = Plug in a USB stick with your games, notices and pictures
or = or
lines-skipped =
    { $count ->
        [one] { $number } line skipped, from line { $first }
       *[other] { $number } lines skipped, from line { $first }
    }
game-settings = { $pace } s a square · { $rest } s of rest
level-gentle = gentle
level-easy = easy
level-normal = normal
level-hard = hard
hurried = ⏩ { $factor }× FASTER
moves =
    { $count ->
        [one] { $number } move
       *[other] { $number } moves
    }
moves-left = { $moves } left
move-number = Move { $number }
variation-move-number = Variation, move { $number }
mate-in = Mate in { $number }
to-move =
    { $side ->
        [white] White to move
       *[black] Black to move
    }
game-stops = The game stops here: { $why }.
game-number = Game { $number }
number-of = { $number } of { $total }
round = Round { $number }
board-number = Board { $number }
badge-replay = REPLAY
badge-pairings = PAIRINGS
badge-pairings-delayed = PAIRINGS · MOVES { $minutes } MIN LATE
badge-live = LIVE
badge-live-delayed = LIVE · { $minutes } MIN LATE
badge-quiet = NO NEWS FOR { $minutes } MIN
badge-quiet-hours = NO NEWS FOR { $hours } HOURS
badge-quiet-days = NO NEWS FOR { $days } DAYS
badge-lost = FEED LOST
badge-results = RESULTS

## The story of a game of ordinary chess

bullet-label = BULLET GAME
blitz-label = BLITZ GAME
rapid-label = RAPID GAME
classical-label = CLASSICAL GAME
correspondence-label = CORRESPONDENCE
club-label = CLUB GAME
game-label = CHESS GAME
position-label = POSITION
# This is the $player of the messages below.
story-side =
    { $side ->
        [white] White
       *[black] Black
    }
# These three are the $piece, $taken and $object of the messages below.
story-piece =
    { $kind ->
        [king] King
        [queen] Queen
        [rook] Rook
        [bishop] Bishop
        [knight] Knight
       *[pawn] Pawn
    }
story-taken =
    { $kind ->
        [king] king
        [queen] queen
        [rook] rook
        [bishop] bishop
        [knight] knight
       *[pawn] pawn
    }
story-object =
    { $kind ->
        [rook] a rook
        [bishop] a bishop
        [knight] a knight
       *[queen] the queen
    }
story-capture = { $piece } takes { $taken }
story-capture-with-check = { $piece } takes { $taken }: check!
story-en-passant = Pawn takes pawn en passant
story-exchange =
    { $kind ->
        [queen] Queens are exchanged
        [rook] Rooks are exchanged
        [bishop] Bishops are exchanged
        [knight] Knights are exchanged
       *[pawn] Pawns are exchanged
    }
story-check =
    { $kind ->
        [queen] Queen gives check
        [rook] Rook gives check
        [bishop] Bishop gives check
        [knight] Knight gives check
       *[pawn] Pawn gives check
    }
story-discovered-check = Discovered check!
story-double-check = Double check!
story-checkmate = Checkmate!
story-stalemate = Stalemate!
story-castles-short = { $player } castles kingside
story-castles-long = { $player } castles queenside
story-promotion =
    { $kind ->
        [king] The pawn becomes a king!
        [rook] The pawn becomes a rook!
        [bishop] The pawn becomes a bishop!
        [knight] The pawn becomes a knight!
       *[queen] The pawn becomes a queen!
    }
story-sacrifice = { $player } sacrifices { $object }!
# The piece can be taken, and it is not known whether that is a plan or a blunder.
story-risk = { $player } puts { $object } at risk
story-swing =
    { $side ->
        [white] The game swings White's way
       *[black] The game swings Black's way
    }
story-from-to = { $from } to { $to }
story-level = Material is level
story-unbalanced = A material imbalance
story-ahead = { $player } is ahead in material
# $more is one of the five messages that follow.
story-up = { $player } is { $more } up
story-pawns =
    { $count ->
        [one] a pawn
       *[other] { $count } pawns
    }
story-a-piece = a piece
story-the-exchange = the exchange
story-a-rook = a rook
story-a-queen = a queen
story-ending =
    { $kind ->
        [queen] A queen ending
        [rook] A rook ending
        [bishop] A bishop ending
        [knight] A knight ending
       *[pawn] A pawn ending
    }

## Menus and lists

menu = Menu
menu-hint = Enter or A chooses · Esc or B closes
leave-variation = Leave the variation
solve = Solve the puzzle
help = Controls
help-hint = Drag a piece to move it · Esc or B closes
help-action = Action
help-key = Key
help-pad = Pad
help-remote = TV remote
in-menu = menu
new-game = Pick your opponent
sides = Pick your side
other-opponent = Another opponent
back-to-show = Back to the show
games = Games
games-hint = Type to search · Enter or A opens · Esc or B closes
heading-number = No.
heading-event = Event
heading-date = Date
loader-hint = Double-click, Enter or A opens · Backspace goes up · Esc or B closes
this-show = In this show
this-show-hint = Double-click, Enter or A opens · Esc or B closes
library = Built-in library
own-files = Files on this computer
saved-movies = Saved movies
play-folder = Play this folder
folder = folder
up = up
variation = Variation { $played }
opponent-friend = A friend
opponent-computer = Computer, { $level }
suits-friend = with two pads
suits-gentle = for a first game
suits-easy = once you have won one
suits-normal = it dodges
suits-hard = good luck
item-count =
    { $count ->
        [one] { $number } item
       *[other] { $number } items
    }
game-count =
    { $count ->
        [one] { $number } game
       *[other] { $number } games
    }
search = Search: { $filter }

## Actions, by their names in controls.toml

action-new_game = Play a game
action-join_in = Move pieces yourself
action-previous_item = Previous item
action-slower = Slower
action-pause = Pause or resume
action-faster = Faster
action-next_item = Next item
action-restart = Restart
action-slow = Slow
action-standard_speed = Standard speed
action-fast = Fast, then faster
action-skip_ahead = 5 seconds ahead
action-step_back = A move or a second back
action-step_on = A move or a second on
action-tick_back = One tick back
action-tick_on = One tick on
action-go_to_start = Go to the start
action-go_to_end = Go to the end
action-next_variation = Next variation
action-previous_variation = Previous variation
action-next_file = Next file
action-games = Table of games
action-search = Search the games
action-open = Open a movie or game
action-rematch = Rematch
action-paste = Paste a game or a movie
action-draw = Draw arrows and marks
action-flip = Turn the board
action-next_helperlines = Next helperlines
action-previous_helperlines = Previous helperlines
action-next_pack = Next look
action-standard_settings = Standard game settings
action-fast_settings = Fast game settings
action-keep = Keep my moves
action-forget = Forget the movie's moves
action-undo = Bring the moves back
action-edit = Edit
action-save_game = Save as a new PGN
action-save = Save as a new movie
action-print_movie = Print the movie
action-print_position = Print the position
action-print_shizmoo = Print in Shizmoo's syntax
action-debug = Debug overlay
action-fullscreen = Fullscreen
action-menu = Menu
action-problems = Files and problems
action-help = Help
action-back = Back, then quit
action-quit = Quit

## The editor

editor-undo = Undo
editor-redo = Redo
editor-save = Save
editor-save-as = Save as…
editor-export = Export…
editor-ok = OK
editor-cancel = Cancel
editor-discard = Don't save
editor-wide = Wide
editor-square = Square
editor-upright = Upright
editor-delete = Delete
editor-new-caption = New caption
editor-insert-time = Insert time
editor-cut-time = Cut time
editor-clear = Clear
editor-standard = Starting position
editor-paste = Paste FEN
editor-meant = On purpose
editor-rules-strict = Rules: strict
editor-rules-shizmoo = Rules: Shizmoo
editor-pace = { $seconds } s a square
editor-rest = { $seconds } s of rest
editor-captions = Captions
editor-drawings = Drawings
editor-board = Board
editor-position = Position
editor-move = Move
editor-draw = Draw
editor-set-up = Set up
editor-move-hint = Drag a piece, and it sets off at the playhead. With the right button, drag an arrow or click a mark.
editor-draw-hint = Drag an arrow, or click a square to mark it. The same again takes it away.
editor-set-up-hint = Pieces and speeds change at the playhead. Drag a piece off the board to remove it.
editor-no-title = Click to type a title
editor-no-caption = Click to type a caption
editor-is-saved = saved
editor-is-unsaved = not saved
editor-hint = Space plays · ↓ goes to the next arrival or end of a rest · t begins a caption · ? lists the keys
editor-typing-hint = Enter keeps it · Esc leaves it as it was
editor-select-first = Click something in the lanes below to move it or delete it.
editor-nothing-to-redo = There is nothing to redo
editor-all-is-kept = The editor keeps every move
editor-has-no-end = Only a drawing has an end that can be moved
editor-no-faults = Every move can be made
editor-waits-for-rest = The piece was resting, so it sets off as soon as it is ready
editor-no-position = The clipboard holds no position; copy a FEN
editor-not-a-time = Type seconds, such as 5, 2.5 or 1:05. The limit for a movie is 24 hours.
editor-not-a-name = Type a name with no dot at its start, and no sign such as / : ? or *
editor-name-is-taken = Another file has that name. Type a new one.
editor-gathered = What began in that time now begins at the playhead
editor-recovered = Your unsaved work is back. Undo shows the movie as it was saved.
editor-recovered-stale = Your unsaved work is back, but the file has changed since. Undo shows the file.
editor-changed-meanwhile = The file has changed meanwhile, and is left as it is. Give your version a new name.
editor-exporting = making the video…
editor-closing-stops-export = The video is not ready, and closing stops it.
editor-exported = The video is ready: { $name }
editor-not-exported = No video: { $why }
editor-not-opened = It cannot be edited: { $why }
editor-not-kept = Save soon, since no copy of your work can be kept: { $why }
editor-too-long = That is over the limit of { $limit } characters
editor-over-the-limit = the movie is over the editor's limit of { $lines } lines or { $mib } MiB
editor-faults = Refused moves: { $count }
editor-lines-kept = Lines that are not understood stay as they are: { $count }, from line { $first }
editor-made = { $from } to { $to } · arrives { $arrival } · ready { $ready }
editor-taken = { $from } to { $to } · it never gets there
editor-too-late = { $from } to { $to }: the movie is over by then
editor-too-brief = It needs { $seconds } s more to be read
editor-shown-for = On screen for { $seconds } s
editor-ask-time = When is it to start?
editor-ask-insert = Insert how many seconds at { $time }?
editor-ask-cut = Cut how many seconds from { $time } on?
editor-ask-name = Save it in { $folder } as
editor-ask-export = Save the movie, and make a video in which shape?
editor-ask-close = Save the movie before closing?
editor-help = The editor's keys
# Each line has the keys, a bar, and what they do.
editor-keys =
    Space, v | Play or pause; play from the start
    ← →, Shift+← → | A second; a tick
    ↑ ↓ | Last or next start, arrival or end of a rest
    Home, End | The start; the end
    t, Enter, Shift+t | New caption; change the caption; the title
    k, 1 2 3 4 | Draw; its colour
    s, Ctrl+V | Set up pieces; paste a position
    Page Up, Page Down, ! | Select the last, the next, or a refused move
    Comma, full stop | Move it by a tick
    {"["} ] | Bring its start or its end to the playhead
    Delete | Delete it
    i, x | Insert time; cut time
    + −, wheel | Zoom; scroll the lanes
    Ctrl+Z, Ctrl+Y | Undo; redo
    Ctrl+S, Ctrl+E | Save; export a video
    q, r | Keep only the position; flip the board
    n, p | Print the movie; print the position
    Esc | Close the editor

## Notices and documents

today = Today
time-has-come = It is time
time-left = Time left
game-time-left = { $time } left
records = Records
records-of-week = Records of the week
records-of-all-time = Records of all time
best-win = The week's best win
best-win-of = Win of the week: { $name }
belts = Belts
fastest-wins = Fastest wins
longest-streaks = Longest streaks
beat = beat { $robot } · { $speed }
can-you-beat-them = Can you beat them?
days =
    { $count ->
        [one] { $number } day
       *[other] { $number } days
    }
hours =
    { $count ->
        [one] { $number } hour
       *[other] { $number } hours
    }
page = Page { $number }

## For the organiser

contents-hint = Enter or A shows it · Esc or B closes
clock = The clock
left-out = Not shown
parts-left-out =
    { $count ->
        [one] { $number } part is not shown
       *[other] { $number } parts are not shown
    }
no-problems = No problems
problem-count =
    { $count ->
        [one] { $number } problem
       *[other] { $number } problems
    }
problem-sign = ⚠ { $number } · see the menu
at-line = line { $number }: { $why }
clock-in-doubt = it says { $time }, which may be wrong; connect the network, fit a battery clock, or set it from a phone
status-plays = plays
status-never = can never play: its dates, days and hours do not meet
status-expired = expired after { $date }
status-waits = waits until { $time }
status-list = this list is in use
status-embargo = may be a round in play: waits { $minutes } min more, unless it is written again
status-arriving = is still being copied
status-not-fetched = not fetched yet: it plays if its server gives games
status-not-written = not there yet: it plays once it is written
status-private = never shown: its name or its folder's is private
status-mix =
    { $count ->
        [one] one of its items after each of yours
       *[other] one of its items after every { $number } of yours
    }
status-not-named = no item of the list names it
status-other-list = a list that plays only if an item names it
status-working-copy = a program's working copy or backup
status-followed = followed live, and so not replayed
status-older-export = an older export: the newer file of this tournament plays
status-joined = plays with its tournament or live boards, as one event
status-waits-for-play = waits for moves: the tournament's lists say it all for now
status-pack = the look of the show
status-spare-pack = a pack that is not in use
status-pack-file = part of a pack
status-nothing = nothing in the show comes of it
status-not-seen = the screen has not looked at it yet
back-on = Back on { $time }
show-ended = This show has ended

## The organiser's page. It fills in what stands between % signs.

web-tab-settings = Settings
web-log-out = Log out
web-back = Back
web-cancel = Cancel
web-clear = Remove
web-undo = Undo
web-undone = Undone
web-cannot-undo = That has been changed again since, so it cannot be undone.
web-does-not-play = Saved, but not playing now: %reason%
web-changed = Somebody else has changed or deleted this.
web-check-again = Somebody else has just changed this. The form now has their changes and yours. Check it and try again.
web-move = Drag to move
web-moved = Moved
web-restored = Brought back
web-earlier-version = An earlier version
web-gone = no longer in the show
web-asleep = The screen is dark outside its opening hours. %reason%
web-parts-playing = Playing: %number% of %count%
web-delete-files-first = Its files would go on playing as part of the folder. Delete those first.
web-inside = What is in it
web-countdown = Add a countdown
web-countdown-time = Counts down to
web-countdown-day = On this day, or else daily
web-item-title = Title on the screen
web-when = When it plays
web-every = Repeat every … minutes
web-every-minutes = every %minutes% min
web-from-date = from %date%
web-until-date = until %date%
web-only-days = Only on these days
web-only-hours = Only at these times
web-add-hours = + Add times
web-start = Start
web-end = End
web-list-says = The list says “%value%” here.
web-bad-text = Write a heading or some words.
web-bad-countdown = A countdown needs a title, and a time or a day.
web-bad-from = Choose the first day from the calendar.
web-bad-until = Choose the last day from the calendar.
web-bad-order = The last day comes before the first.
web-bad-hours = The times need both a start and an end, in up to 24 pairs.
web-bad-seconds = Give the seconds as a number, such as 20.
web-bad-every = Give the minutes as a number up to 1440, such as 5.
web-bad-timezone = The screen does not know this phone's time zone.
web-bad-address = Paste the round's whole address, which starts with https://
web-photos = Add photos
web-name-taken = %name% is there already. If you replace it, the old one goes to the bin.
web-keep-both = Keep both
web-replace-file = Replace
web-not-sent = It was not sent.
web-cut-off = The page was left before this was finished. If it is not in the show, choose it again.
web-too-large = It is over the limit of %size% MiB for an upload.
web-try-again = Try again
web-at-line = line %line%: %message%
web-disk-full = The disk is full. Empty the bin, or delete a large file.
web-no-room-in-bin = The disk is too full to keep this in the bin. It can only be deleted for good.
web-delete-for-good = Delete for good
web-deleted-for-good = Deleted for good
web-screen = On the screen
web-club-name = The club's name
web-ticker = Ticker, at the foot of the screen
web-opening-hours = Opening hours
web-opening-hint = At other times the screen is dark. With none chosen, it is always on.
web-overruled = Another list overrules this. In force: %value%
web-on = on
web-off = off
web-clock-set = The clock is set
web-other-zone = The screen keeps the time of %screen%, and this phone that of %phone%.
web-take-zone = Use this phone's time zone

## A Raspberry Pi's own settings

card-problems = For the organiser: a problem on the Pi's card
join-hotspot = Join this screen's Wi-Fi
hotspot-name = Network: { $name }
hotspot-password = Password: { $password }
no-wifi = For the organiser: no Wi-Fi
wifi-not-joined = This screen has not joined { $name }. If that network is on and in reach, check its name, its password and the country in { $file }.
hotspot-not-started = This screen's own Wi-Fi has not started. Check the country in { $file }, and that this Pi has Wi-Fi.

## The test card

card-edges = Can you see the white line on all four edges?
card-edges-hint = If not, note the smallest number whose white side shows on all four.
card-colours = Do the colours match their names, and are all 8 greys different?
card-colours-hint = Look closely at 1 and 2, and at 7 and 8.
card-text = Can you read the smallest line from three metres?
card-text-hint = Its letters should be sharp, with no halo.
card-motion = Does the bar glide smoothly, in one piece?
card-motion-hint = Look for a step in its side, and for jerks.
card-sound = Did you hear a sound just now?
card-sound-hint = The TV’s volume must be up.
card-remote = Does the TV’s remote work here?
card-remote-hint = Press OK or Up on it. The key’s name should appear.
card-red = Red
card-green = Green
card-blue = Blue
card-yellow = Yellow
card-no = ← No
card-yes = Yes →
card-sample = Anna plays 1. e4 at 19:30
card-progress = Question { $number } of { $count } · { $seconds } s · Esc skips the rest
card-last-key = Last key: { $name }

## Sound

no-sound = Sound is not turned on for this show
muted = Sound off
volume = Volume { $step } of { $steps }
action-mute = Sound off or on
action-quieter = Quieter
action-louder = Louder

## Tables and tournaments

board-order-is-ours = Board numbers are worked out here. The arbiter's list comes first.
places-are-shared = Equal points share a place. No tie-break is applied.
boards-are-unknown = Where no board is given, see the arbiter's list.
provisional = * Provisional: from the board, not yet confirmed by the arbiter.
updated = Updated { $time }
updated-ago = Updated { $minutes } min ago
only-page = This is the only page
heading-place = Place
heading-board = Board
heading-match = Match
heading-name = Name
heading-player = Player
heading-plays = Plays
heading-opponent = Opponent
heading-team = Team
heading-rating = Rating
heading-colour = Colour
heading-result = Result
heading-points = Points
heading-match-points = Match points
heading-game-points = Game points
bye = Bye
absent = Absent
teams = Teams
not-paired = Players · Round 1 is not paired yet
find-your-board = Round { $round } · Find your board
round-matches = Round { $round } · Matches
round-pairings = Round { $round } · Pairings
round-results = Round { $round } · Results
round-results-so-far = Round { $round } · Results so far
podium = The podium
podium-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
standings-from-boards = Provisional standings, from the boards
teams-during = Team standings during round { $round }
teams-after = Team standings after round { $round }
standings-during = Standings during round { $round }
standings-after = Standings after round { $round }
match-points-are-ours = Added up here: { $win } for a match won, { $draw } for a draw, none for a bye.
columns-left-out =
    { $count ->
        [one] { $number } more column does not fit on this screen.
       *[other] { $number } more columns do not fit on this screen.
    }

## The TV's remote, and setting up a pad

remote-channel-up = CH+
remote-channel-down = CH−
remote-back = Back
remote-back-only = Back (no quit)
remote-red = Red
remote-green = Green
remote-yellow = Yellow
remote-blue = Blue
remote-list-hint = OK chooses · Back closes
remote-wall-hint = The arrows choose a board, and OK or its digit enlarges it
remote-game-hint =
    OK picks a piece, and OK again sends it.
    CH+ jumps ahead, and 0 finds a capture.
    Back opens the menu.
remote-plays = OK picks and places · Back opens the menu
remote-studies = OK picks and places · Back leaves
remote-controls-show = The remote controls the show again
solve-by-remote = To solve it, press OK twice
action-set_up_pad = Set up a pad
pad-unknown = A new pad: hold any of its buttons for 3 seconds to set it up
pad-set-up = The pad is set up
pad-unchanged = The pad stays as it was
pad-press = On the pad, press { $button }
pad-setup-hint = Press it and let go · Wait 20 seconds to give up
pad-setup-skip-hint = If the pad has no such button, press A
pad-up = Up
pad-down = Down
pad-left = Left
pad-right = Right
pad-on-cross = on the D-pad
pad-place-a = the lowest of the four buttons
pad-place-b = the right one of the four
pad-place-x = the left one of the four
pad-place-y = the top one of the four
pad-place-l = on the left shoulder
pad-place-r = on the right shoulder
pad-place-start = in the middle, on the right
pad-place-select = in the middle, on the left

## The live wall

top-board = Top board
highest-board = Board { $number }, the highest in play
time-scramble = Time scramble on board { $number }
just-finished = Just finished on board { $number }
names-from-to = Names { $first } to { $last }
by-forfeit = { $score } forfeit
no-points = no points
bye-points = { $score } point
forfeit-against = Forfeit: { $name }

## Commentary

no-turns = No turns. Take the king to win!
get-ready = Get ready!
king-falls = The king falls!
watch-again = Watch it again, slowly
call-dodged = DODGED!
call-mid-air = MID-AIR HIT!
call-queen = NEW QUEEN!
you-win = You win!
captures = { $first } – { $second } in captures
name-promotes = { $name } gets a new queen!
name-leads = { $name } leads by { $points }
side-leads =
    { $side ->
        [white] White leads by { $points }
       *[black] Black leads by { $points }
    }
all-level = Level, at { $points } each
promotes =
    { $side ->
        [white] White's pawn becomes a queen!
       *[black] Black's pawn becomes a queen!
    }
# $subject and $object are the two messages at the end of this part.
goes-for-king = { $subject } goes for the king!
attacks = { $subject } attacks { $object }
hits = { $subject } hits { $object } in mid-air
takes = { $subject } takes { $object }
dodges = { $subject } dodges { $object }
# $kind is king, queen, rook, bishop, knight, pawn or a token's shape.
subject =
    { $side ->
        [white] White's { $kind }
       *[black] Black's { $kind }
    }
object = the { $kind }

## The robots and their league

style-mochi = Beginner
style-pixel = Grabber
style-gizmo = All-rounder
style-radar = Sniper
style-turbo = Rusher
style-zigzag = Dodger
style-omega = Master
material =
    { $count ->
        [one] { $number } point
       *[other] { $number } points
    }
taken =
    { $count ->
        [one] { $number } capture
       *[other] { $number } captures
    }
league = Robot league
league-empty = The table begins with the first duel
league-season = Season { $number }
league-progress = { $played } of { $total } duels
league-place = No. { $place }
league-wins = { $won } of { $played } won
league-champion = Champion: { $name }
league-last-champion = Last season's champion: { $name }
join-by-mouse-or-key = To play, click here or press Enter
join-by-pointer = To play, click or tap here
join-by-remote = To play, press OK on the remote
join-by-plugging = To play, plug in a gamepad

## The belts of the ladder

belt-white = White belt
belt-yellow = Yellow belt
belt-orange = Orange belt
belt-green = Green belt
belt-blue = Blue belt
belt-purple = Purple belt
belt-brown = Brown belt
belt-black = Black belt

## Phones, on the screen

scan-to-play = Scan to play
scan-to-join = Scan to join in
scan-to-answer = Scan to answer
scan-to-find = Find your board
no-app = No app needed
code-is = Code { $code }
# Players are named after these, with a number.
animals = Fox, Owl, Tiger, Panda, Otter, Falcon, Wolf, Crane, Lynx, Koala, Bear, Cobra, Badger, Beaver, Bison, Dolphin, Eagle, Elk, Gecko, Hare, Hedgehog, Jaguar, Lion, Llama, Magpie, Octopus, Orca, Panther, Penguin, Puma, Raven, Seal, Shark, Swan, Toucan, Zebra
gamepad = Gamepad
versus = { $white } vs { $black }
name-wins = { $name } wins!
challenger = { $name } wants an opponent
best-streaks = Best streaks
next-up = Next up
nobody-yet = Could be you
answers-in =
    { $count ->
        [one] { $number } answer from a phone
       *[other] { $number } answers from phones
    }
answers-right = Right on phones: { $number }

## Visitors' games

game-over = Game over
took-king = { $name } took the king
gave-up = { $name } gave up
dropped-out = { $name } lost the connection
nobody-moved = nobody was moving
out-of-time = the time ran out
games-turned-off = the organiser has stopped games on phones
game-skipped = somebody at the screen ended it
idle-warning = Move, or the game ends in { $seconds } s
starts-in = Get ready: { $seconds }
time-warning = The game ends in { $seconds } s
absence-warning = { $name } is offline, and has { $seconds } s to return
scored = Not in a game that counts
press-to-join = Press A to join in
already-moving = That piece is already on its way
ordered-first = { $name } has already given that piece a move
game-is-full = The game has reached its limit of { $limit } players
phones-are-next = A phone was waiting, and plays first
speed-is = Speed: { $speed }
speed-classic = classic
speed-brisk = brisk
speed-lightning = lightning
speed-frantic = frantic
who-plays = Who is playing?
new-name = a new name
pick-name = Pick your name
for-the-records = for the records
playing-as = You are { $name }
belt-challenge = Earn a belt
from-white-to-black = from white to black
no-belt = No belt yet
challenge-number = Challenge { $number } of { $total }
challenge-passed = Passed!
challenge-failed = Not this time
goal-met = the goal is reached
piece-fell = your piece was taken
next-challenge = Next challenge
try-again = Try again
score-is = Score { $score }
wins-in-a-row =
    { $count ->
        [one] win
       *[other] wins in a row
    }

## What the show tells one phone

you-lose = You lose
out-of-game = You have left the game
made-way = it was full, and you were not moving
not-in-queue = You are not in the queue
away-too-long = Your phone was away for ten minutes.
nobody-came = Nobody came in ten minutes. Try the computer.
closed-asleep = The screen is asleep until the club opens.
closed-live = There are no games while a round is being played.
closed-seating = There are no games while players find their boards.
find-opponent = Anyone with a phone or a pad can take you on. Your place is kept for ten minutes.
you-play = You will play { $name }
you-play-computer = You will play { $name }, the { $level } computer
you-play-winner = You will play the winner before you
after-games =
    { $count ->
        [one] After one game, in about { $minutes } minutes
       *[other] After { $count } games, in about { $minutes } minutes
    }
after-page = When this page ends, within { $seconds } s
after-puzzle = When the puzzle is solved, within { $seconds } s
after-shows-turn = After the club's news, in { $seconds } s
screen-in-use = Somebody is using the screen. You start when they let the show go on.
you-are-next = You are next, in a few seconds
seat =
    { $side ->
        [white] Board { $board }, you have White, against { $opponent }
       *[black] Board { $board }, you have Black, against { $opponent }
    }
seat-without-board =
    { $side ->
        [white] You have White, against { $opponent }
       *[black] You have Black, against { $opponent }
    }
seat-without-opponent =
    { $side ->
        [white] Board { $board }, you have White
       *[black] Board { $board }, you have Black
    }
you-have-bye = You have a bye
you-are-not-paired = You are not paired in this round

## Phones, on their own pages. The page fills in what stands between % signs.

web-title = Kung Fu Chess
web-rules = No turns. Drag any piece, and take the king. One that is resting moves when it is ready.
web-play-computer = Play the computer
web-play-person = Play the next phone
web-level = The computer's level
web-you-are = You are %name%
web-enter-code = Scan the screen again, or type the code that it shows.
web-wrong-code = That code is not on the screen.
web-join = Join
web-connecting = Connecting…
web-closed = Phones cannot play just now.
web-place = Your place in the queue
web-waiting-opponent = Waiting for an opponent…
web-queue-full = The queue is full.
web-leave = Leave
web-give-up = Give up
web-won = You win!
web-lost = Your king fell
web-streak = Wins in a row: %count%
web-again = Play again
web-puzzle = Make the best move
web-answered = Your answer is in
web-right = Right!
web-wrong = Not this time
web-your-name = Type your name
web-speed = The game's speed
web-challenge = Earn a belt: challenge %number% of %total%
web-help = Join %name%
web-game-is-on = A game is on. Join a side!
web-stay-on = You stay on for the next challenger.
web-leave-team = Leave the game
web-offline = The connection is lost. Trying again…
web-no-code = The screen shows no code just now.
web-solution = The best move is %move%
web-nobody-found = Nobody of that name is in this round. Try only your surname.
web-more-found = There are more. Type more of your name.
web-records = Keep belts and records
web-real-name = Real name, shown on the screen
web-remove-player-question = Remove %name%, with their belt and records?
web-player-removed = Removed
web-organiser = Organiser
web-password = Password
web-log-in = Log in
web-wrong-password = Wrong password.
web-tab-remote = Remote
web-tab-show = Show
web-tab-add = Add
web-tab-status = Status
web-upload = Upload files
web-upload-hint = Games, pictures, PDFs, tables and notices
web-added = Added to the show
web-notice = Write a notice
web-heading = Heading
web-text = Text
web-add = Add
web-broadcast = Follow a live round
web-address = Its web address
web-from = First day
web-until = Last day
web-seconds = Seconds on screen
web-save = Save
web-saved = Saved
web-close = Close
web-delete = Delete
web-deleted = Moved to the bin
web-empty-show = Nothing has been added yet.
web-other-files = Other files
web-read-only = From elsewhere (read-only)
web-bin = Bin
web-restore = Bring back
web-empty-bin = Empty the bin
web-for-good = This cannot be undone. Go on?
web-problems = Problems
web-clock-doubt = This may be wrong.
web-set-clock = Set it from this phone
web-free-space = Free space
web-look = Look
web-look-in-use = In use
web-use-look = Use this look
web-look-added = The look is in the folder. See it and switch looks under Settings.
web-look-overruled = The show was started with --pack, which overrules the look that is chosen here.
web-visitors = Visitors' phones
web-phone_play = May play
web-phone_interrupts = May start a game in the middle of a page
web-phone_during_live = Show the code while games are live
web-no-answer = The screen does not answer.
phones-are-playing = People are playing: Page Down ends their game

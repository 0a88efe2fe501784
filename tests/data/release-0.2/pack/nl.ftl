# The screen's words, in Fluent: https://projectfluent.org

## Numbers, dates and pieces

thousands-separator = ,
decimal-separator = {"."}
# King, queen, rook, bishop and knight, one sign each.
piece-letters = KDTLP
months = januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december
date = { $day } { $month } { $year }
month-of-year = { $month } { $year }
white = Wit
black = Zwart
side-wins =
    { $side ->
        [white] Wit wint
       *[black] Zwart wint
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
classic-label = CLASSIC CHESS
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
computer = computer, { $level }
hurried = ⏩ { $factor }× FASTER
pieces =
    { $count ->
        [one] { $number } piece
       *[other] { $number } pieces
    }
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
badge-lost = FEED LOST
badge-results = RESULTS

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

## Notices and documents

today = Today
time-has-come = It is time
time-left = Time left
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
back-on = Back on { $time }
show-ended = This show has ended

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
computer-wins = The computer wins
captures = { $first } – { $second } in captures
the-computer = Computer
promotes =
    { $side ->
        [white] White's pawn becomes a queen!
       *[black] Black's pawn becomes a queen!
    }
# $subject and $object are the two messages at the end of this part.
goes-for-king = { $subject } goes for the king!
attacks = { $subject } attacks { $object }
sets-off = { $subject } sets off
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

## Phones, on the screen

scan-to-play = Scan to play
scan-to-answer = Scan to answer
scan-to-find = Find your board
no-app = No app needed
code-is = Code { $code }
# Players are named after these, with a number.
animals = Fox, Owl, Tiger, Panda, Otter, Falcon, Wolf, Crane, Lynx, Koala, Bear, Cobra
gamepad = Gamepad
versus = { $white } vs { $black }
name-wins = { $name } wins!
challenger = { $name } wants an opponent
best-streaks = Best streaks
next-up = Next up
nobody-yet = Could be you
abandoned = The game was abandoned
answers-in =
    { $count ->
        [one] { $number } answer from a phone
       *[other] { $number } answers from phones
    }
answers-right = Right on phones: { $number }

## Phones, on their own pages. The page fills in what stands between % signs.

web-title = Kung Fu Chess
web-rules = No turns. Drag any piece that is not resting, and take the king.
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
web-waiting-screen = You start as soon as the screen is free.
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
web-replace = %name% is there already. Replace it? The old one goes to the bin.
web-added = Added to the show
web-notice = Write a notice
web-heading = Heading
web-text = Text
web-preview = Preview
web-add = Add
web-broadcast = Follow a live round
web-address = Its web address
web-earlier = Earlier
web-later = Later
web-from = First day
web-until = Last day
web-days = Days
web-hours = Hours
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
web-visitors = Visitors' phones
web-phone_play = May play
web-phone_interrupts = May interrupt notices and rounds
web-phone_during_live = Show the code while games are live
web-no-answer = The screen does not answer.
phones-are-playing = People are playing: Page Down ends their game

## The built-in movies and games

library-a-bishop-lures-a-pawn-away = A bishop lures a pawn away.
library-a-free-bishop-if-the-pawn-takes-back-the = A free bishop. If the pawn takes back, the knight forks king and queen from f3.
library-a-game-at-double-speed = A game at double speed.
library-a-king-is-hunted-across-the-board = A king is hunted across the board.
library-a-knight-lures-a-pawn-away = A knight lures a pawn away.
library-a-knight-to-open-the-way = A knight, to open the way.
library-a-moving-piece-blocks-nothing = A moving piece blocks nothing.
library-a-pawn-is-about-to-turn-queen = A pawn is about to turn queen.
library-a-pawn-is-given-up-to-free-d4-for = A pawn is given up to free d4 for the knight.
library-a-pawn-meets-each-bold-bishop = A pawn meets each bold bishop.
library-a-pawn-race-each-step-costs-a-rest = A pawn race! Each step costs a rest.
library-a-queen-for-a-king = A queen for a king!
library-a-queen-for-nothing = A queen for nothing!
library-a-ready-king-can-fight-back = A ready king can fight back.
library-a-ready-piece-can-dodge = A ready piece can dodge!
library-a-resting-piece-cannot-run = A resting piece cannot run!
library-a-rook-aims-at-the-queen = A rook aims at the queen.
library-a-rook-hides-behind-its-knight = A rook hides behind its knight.
library-a-rook-is-lost-the-king-is-safe = A rook is lost, the king is safe.
library-a-rook-is-offered-to-open-the-diagonal-to = A rook is offered, to open the diagonal to the king.
library-a-shield-can-also-be-lured-away-white-offers = A shield can also be lured away. White offers a pawn.
library-a-slow-threat-hides-a-quick-one = A slow threat hides a quick one.
library-a-windmill-each-time-the-knight-steps-off-this = A windmill: each time the knight steps off this square, the bishop gives check.
library-after-each-move-a-piece-must-rest = After each move, a piece must rest.
library-after-ten-seconds-it-goes-again = After ten seconds, it goes again.
library-again-watch-the-queen = Again. Watch the queen.
library-aim-where-it-will-be = Aim where it will be
library-all-eyes-are-on-the-rook = All eyes are on the rook.
library-and-a-second-one-taking-it-leads-to-mate = And a second one. Taking it leads to mate.
library-and-if-both-start-at-once = And if both start at once?
library-and-leaves-the-other-unguarded = ...and leaves the other unguarded.
library-and-never-sees-the-knight = ...and never sees the knight.
library-and-the-first-queen-wins = ...and the first queen wins.
library-and-the-queen = And the queen!
library-and-the-second-punch-lands = ...and the second punch lands.
library-anderssen-gives-and-gives-and-wins = Anderssen gives, and gives, and wins.
library-asked-to-retreat-the-knight-gives-itself-up-instead = Asked to retreat, the knight gives itself up instead.
library-at-the-far-side-pawns-turn-queen = At the far side, pawns turn queen.
library-berlin-1852-both-kings-come-within-a-move-of = Berlin, 1852. Both kings come within a move of mate, and White gets there first.
library-black-castles-the-long-way-the-rook-has-further = Black castles the long way. The rook has further to go.
library-black-gave-up-here-whites-queen-is-about-to = Black gave up here. White's queen is about to join in along the h-file.
library-black-ignores-the-attack-on-his-queen-and-removes = Black ignores the attack on his queen, and removes a guard of e4.
library-black-lets-a-knight-go-for-two-pawns-and = Black lets a knight go for two pawns and a rook on the second rank.
library-black-saves-the-bishop = Black saves the bishop...
library-black-strikes-the-king-takes-back = Black strikes. The king takes back.
library-black-takes-a-knight-and-threatens-mate-on-g2 = Black takes a knight and threatens mate on g2.
library-black-takes-it-and-the-long-diagonal-opens = Black takes it, and the long diagonal opens.
library-blacks-king-can-no-longer-castle-and-his-queen = Black's king can no longer castle, and his queen shuts in a bishop.
library-blacks-king-strays-into-line = Black's king strays into line...
library-blacks-pawn-tries-to-slip-past-with-a-double = Black's pawn tries to slip past with a double step.
library-blacks-queen-closes-in = Black's queen closes in.
library-blacks-queen-rests-behind-a-shield-her-own-knight = Black's queen rests behind a shield: her own knight.
library-blacks-rook-goes-for-a-resting-knight-a-pawn = Black's rook goes for a resting knight. A pawn stands guard.
library-blocking = Blocking
library-both-bishops-aim-at-the-kings-corner-and-the = Both bishops aim at the king's corner, and the knight moves in.
library-both-pieces-must-then-rest-and-a-resting-king = Both pieces must then rest, and a resting king cannot dodge.
library-both-rest-the-rook-wakes-first = Both rest. The rook wakes first!
library-both-sides-rush-their-pieces-out = Both sides rush their pieces out.
library-both-want-the-marked-square = Both want the marked square.
library-both-ways-out-are-covered = Both ways out are covered.
library-breslau-1912-this-game-is-remembered-for-its-very = Breslau, 1912. This game is remembered for its very last move.
library-but-it-can-be-hit-as-it-lands = But it can be hit as it lands...
library-but-only-until-she-crosses-its-edge-that-is = ...but only until she crosses its edge. That is a quick capture.
library-but-the-moment-the-rook-is-inside-it-the = But the moment the rook is inside it, the pawn may strike.
library-capture-on-the-move = Capture on the move
library-castling = Castling
library-caught-on-take-off = Caught on take-off!
library-chase-the-shield-away = Chase the shield away
library-chess-with-no-turns = Chess with no turns!
library-copenhagen-1923-black-wins-without-giving-a-single-check = Copenhagen, 1923. Black wins without giving a single check.
library-crossing-its-path-is-as-deadly = Crossing its path is as deadly.
library-deep-blue-wins-the-match = Deep Blue Wins the Match
library-dodge-drill = Dodge drill
library-dodge-practice = Dodge practice
library-dodged-closer-still = Dodged! Closer still.
library-dodged-now-from-closer-up = Dodged! Now from closer up.
library-dodged-that-was-sharp = Dodged! That was sharp.
library-dodger-against-rusher = Dodger against rusher
library-double-check-from-bishop-and-rook = Double check, from bishop and rook.
library-en-passant = En passant
library-en-passant-whites-queen-lunges = En passant! White's queen lunges...
library-every-move-needs-a-rest = Every move needs a rest
library-fast-opponent-easy = Fast opponent: easy
library-fast-opponent-hard = Fast opponent: hard
library-fast-opponent-normal = Fast opponent: normal
library-fast-opponent-ultra-fast = Fast opponent: ultra-fast
library-for-his-queen-black-has-collected-a-rook-and = For his queen, Black has collected a rook and two bishops.
library-free-play = Free play
library-from-next-door-nobody-escapes = From next door, nobody escapes.
library-hastings-1895-a-rook-gives-check-after-check-right = Hastings, 1895. A rook gives check after check, right beside the king, and is never taken.
library-have-the-other-rook-too = Have the other rook too.
library-here-come-the-trades = Here come the trades!
library-here-is-another-double-step-this-time-white-hesitates = Here is another double step. This time White hesitates.
library-his-queen-is-attacked-and-fischer-leaves-her-there = His queen is attacked, and Fischer leaves her there.
library-how-it-works = How it works
library-how-many-did-you-save-here-they-come-again = How many did you save? Here they come again.
library-if-something-is-in-your-way-give-it-a = If something is in your way, give it a reason to leave.
library-in-the-air-it-cannot-be-touched = In the air, it cannot be touched.
library-it-cannot-turn-the-rook-dodges = It cannot turn. The rook dodges!
library-it-rests-so-it-cannot-dodge = It rests, so it cannot dodge.
library-it-takes-the-pawn-and-falls = It takes the pawn, and falls.
library-kasparov-resigned-and-the-machine-had-won-the-match = Kasparov resigned, and the machine had won the match.
library-kasparovs-immortal = Kasparov's Immortal
library-knights-against-bishops = Knights against bishops
library-knights-fly = Knights fly
library-leaving-a-square-takes-time = Leaving a square takes time.
library-lightning-duel = Lightning duel
library-lodz-1907-watch-blacks-bishops-from-far-away-they = Lodz, 1907. Watch Black's bishops: from far away, they decide the game.
library-look-behind-the-enemys-pieces = Look behind the enemy's pieces.
library-look-over-there = Look over there!
library-lure-chase-snipe-white-wins = Lure, chase, snipe: White wins.
library-lure-the-guard-away = Lure the guard away
library-mate-by-a-rook-that-never-moved = Mate, by a rook that never moved.
library-mate-in-one = Mate in one
library-mate-in-three = Mate in three
library-mate-in-two = Mate in two
library-mate-while-whites-queen-looks-on-from-afar = Mate, while White's queen looks on from afar.
library-mate-with-his-last-two-pieces = Mate, with his last two pieces.
library-misses-and-falls-to-a-pawn = ...misses, and falls to a pawn.
library-morphy-gives-nearly-all-away = Morphy gives nearly all away.
library-new-york-1956-bobby-fischer-playing-black-is-thirteen = New York, 1956. Bobby Fischer, playing Black, is thirteen years old.
library-new-york-1997-the-world-champion-meets-a-computer = New York, 1997. The world champion meets a computer in the last of six games, with the score level.
library-no-check-a-king-may-risk-its-life = No check: a king may risk its life.
library-no-check-no-mate = No check, no mate
library-no-check-no-mate-take-the-king = No check, no mate: take the king.
library-no-guard-is-near-and-the-queen-is-lost = No guard is near, and the queen is lost.
library-no-pawns = No pawns
library-no-turns-move-any-time = No turns. Move any time!
library-no-way-back = No way back.
library-not-this-time-closer-still = Not this time. Closer still.
library-not-this-time-now-from-closer-up = Not this time. Now from closer up.
library-not-this-time-try-again = Not this time. Try again.
library-nothing-blocks-a-knights-jump = Nothing blocks a knight's jump.
library-now-a-rook-to-lure-away-the-other-guard = Now a rook, to lure away the other guard.
library-now-black-has-a-sniper-where = Now Black has a sniper. Where?
library-now-black-offers-the-queen = Now Black offers the queen.
library-now-the-bishop-has-no-guard = Now the bishop has no guard.
library-one-pawn-guards-two-knights = One pawn guards two knights.
library-one-quiet-pawn-move-and-white-resigned-a-piece = One quiet pawn move, and White resigned: a piece ahead, he has no useful move left.
library-or-as-it-takes-off = ...or as it takes off.
library-other-pieces-are-free-to-go = Other pieces are free to go.
library-pieces-take-time-to-travel = Pieces take time to travel.
library-pieces-travel-a-square-a-second = Pieces travel a square a second.
library-play-a-fast-game = Play a fast game
library-play-the-computer = Play the computer
library-promotion = Promotion
library-putting-it-all-together = Putting it all together
library-quick-capture = Quick capture
library-rubinsteins-immortal = Rubinstein's Immortal
library-rusher-against-sniper = Rusher against sniper
library-she-is-taken-in-passing = She is taken in passing.
library-she-must-rest-the-rook-fires = She must rest. The rook fires.
library-sniper-against-dodger = Sniper against dodger
library-so-castle-early-before-the-enemy-has-taken-aim = So castle early, before the enemy has taken aim.
library-so-white-sends-a-rook-across-it = So White sends a rook across it.
library-so-white-takes-the-guard-first = So White takes the guard first.
library-stop-the-attacker = Stop the attacker
library-storm-on-the-open-file = Storm on the open file
library-take-and-shut-the-door = Take, and shut the door
library-take-it-before-it-wakes = Take it before it wakes!
library-take-the-guard-first = Take the guard first
library-take-the-king-and-you-win = Take the king and you win!
library-take-the-king-to-win = Take the king to win!
library-taking-blacks-queen-would-allow-mate-on-c1-so = Taking Black's queen would allow mate on c1, so White keeps checking.
library-that-is-en-passant-french-for-in-passing = That is en passant: French for "in passing".
library-the-bait = The bait
library-the-battle-of-hastings = The Battle of Hastings
library-the-bishop-asked-first = The bishop asked first.
library-the-bishop-behind-the-knight = The bishop, behind the knight!
library-the-bishop-cannot-take-back = The bishop cannot take back.
library-the-bishop-goes-for-the-rook = The bishop goes for the rook.
library-the-bishop-guards-the-knight = The bishop guards the knight.
library-the-bishop-leaves-and-king-and-rook-set-off = The bishop leaves, and king and rook set off together.
library-the-bishop-misses-and-is-taken = The bishop misses, and is taken.
library-the-chance-lasts-only-as-long-as-the-rest = The chance lasts only as long as the rest does.
library-the-dodge = The dodge
library-the-dodge-costs-a-rest = The dodge costs a rest...
library-the-earlier-mover-wins-the-crash = The earlier mover wins the crash.
library-the-evans-gambit-a-pawn-in-return-for-time = The Evans Gambit: a pawn, in return for time to build a centre.
library-the-evergreen-game = The Evergreen Game
library-the-game-of-the-century = The Game of the Century
library-the-gold-coins-game = The Gold Coins Game
library-the-great-king-hunt = The Great King Hunt
library-the-hidden-sniper = The hidden sniper
library-the-immortal-game = The Immortal Game
library-the-immortal-zugzwang = The Immortal Zugzwang
library-the-king-dodges-but-a-rook-waits = The king dodges, but a rook waits!
library-the-king-dodges-to-the-corner = The king dodges to the corner...
library-the-king-has-reached-the-first-rank-and-the = The king has reached the first rank, and the bishop attacks Black's queen.
library-the-king-is-now-herded-along-the-back-rank = The king is now herded along the back rank.
library-the-king-takes-and-must-rest = The king takes, and must rest...
library-the-kings-castle-on-opposite-wings = The kings castle on opposite wings.
library-the-knight-attacks-the-queen-and-the-piece-that = The knight attacks the queen, and the piece that guards e4.
library-the-knight-claims-a-square-blocked = The knight claims a square: blocked!
library-the-knight-guards-the-bishop = The knight guards the bishop.
library-the-knight-has-just-one-way-out = The knight has just one way out.
library-the-knight-is-back-where-it-began-and-it = The knight is back where it began, and it will never move again.
library-the-knight-leaves-the-bishop-fires = The knight leaves, the bishop fires!
library-the-knight-leaves-the-rook-fires = The knight leaves, the rook fires!
library-the-knight-looks-unguarded = The knight looks unguarded...
library-the-last-gift-the-queen = The last gift: the queen!
library-the-one-two-punch = The one-two punch
library-the-opera-game = The Opera Game
library-the-pawn-has-rested-and-now-the-capture-is = The pawn has rested, and now the capture is refused.
library-the-pawn-horde = The pawn horde
library-the-pawn-must-wait-its-own-knight-is-in = The pawn must wait: its own knight is in the way.
library-the-peruvian-immortal = The Peruvian Immortal
library-the-queen-as-bait = The queen as bait
library-the-queen-bites-the-bait-hops-off = The queen bites. The bait hops off!
library-the-queen-can-be-taken-three-ways-and-all = The queen can be taken three ways, and all three lose. White resigned.
library-the-queen-drags-the-king-onto-the-rooks-file = The queen drags the king onto the rook's file.
library-the-queen-gives-herself-up = The queen gives herself up!
library-the-queen-goes-too = The queen goes too!
library-the-queen-has-reserved-a-square-the-bishop-must = The queen has reserved a square. The bishop must wait for her...
library-the-rook-has-an-open-road = The rook has an open road.
library-the-rook-pins-the-knight-to-a-king-that = The rook pins the knight to a king that has not castled.
library-the-rook-threatens-mate-on-a6 = The rook threatens mate on a6.
library-then-they-rest-and-cannot-run = Then they rest, and cannot run.
library-then-they-rest-for-ten-seconds = Then they rest for ten seconds.
library-they-pass-through-each-other = They pass through each other!
library-this-is-kung-fu-chess = This is Kung Fu Chess
library-this-knight-waits-too-long = This knight waits too long...
library-three-small-pieces-give-mate = Three small pieces give mate.
library-to-castle-the-way-between-king-and-rook-must = To castle, the way between king and rook must be clear.
library-too-late-to-dodge = Too late to dodge
library-two-bishops-and-a-pawn-finish-the-job = Two bishops and a pawn finish the job.
library-two-bishops-give-mate = Two bishops give mate.
library-two-rooks-and-a-queen-for-a-mate = Two rooks and a queen for a mate.
library-two-rooks-charge-white-goes-first = Two rooks charge. White goes first.
library-wait-for-the-bishop-then-go = Wait for the bishop, then go.
library-where-a-sniper-is-aiming = ...where a sniper is aiming!
library-while-it-rests-it-cannot-move = While it rests, it cannot move.
library-while-it-rests-white-may-take-it-as-if = While it rests, White may take it as if it had gone one square.
library-white-attacks-expecting-a-dodge = White attacks, expecting a dodge.
library-white-castles-into-a-bishops-line = White castles into a bishop's line.
library-white-gains-an-open-file = White gains an open file.
library-white-grabs-a-pawn-both-castle = White grabs a pawn. Both castle.
library-white-leaves-both-rooks-to-fall = White leaves both rooks to fall.
library-white-opens-a-second-front = White opens a second front.
library-white-pins-the-rook-that-attacks-his-own-queen = White pins the rook that attacks his own queen.
library-white-resigned-his-queen-is-pinned-and-mate-is = White resigned. His queen is pinned, and mate is coming on h2.
library-white-takes-and-shuts-the-door = White takes, and shuts the door.
library-white-takes-the-pawn-takes-back = White takes. The pawn takes back...
library-white-wins = White wins!
library-white-wins-his-pawn-back-the-e-pawn-is = White wins his pawn back: the e-pawn is pinned to a rook.
library-white-wins-just-in-time = White wins, just in time.
library-whites-pawn-is-about-to-wake-so-the-knight = White's pawn is about to wake, so the knight runs.
library-whites-queen-knight-and-both-rooks-are-all-under = White's queen, knight and both rooks are all under attack.
library-wijk-aan-zee-1999-blacks-king-will-be-chased = Wijk aan Zee, 1999. Black's king will be chased from one edge of the board to the other.
library-with-a-rook-against-a-queen-black-resigned = With a rook against a queen, Black resigned.
library-with-the-shield-gone-the-bishop-has-a-clear = With the shield gone, the bishop has a clear shot.
library-you-are-white-against-the-easy-computer-rests-last = You are White, against the easy computer. Rests last four seconds.
library-you-are-white-against-the-hard-computer-at-top = You are White, against the hard computer at top speed. Rests last one second. Good luck!
library-you-are-white-against-the-hard-computer-rests-last = You are White, against the hard computer. Rests last two seconds.
library-you-are-white-against-the-normal-computer-rests-last = You are White, against the normal computer. Rests last three seconds.
library-you-are-white-each-rook-will-attack-once-at = You are White. Each rook will attack once, at a random moment. Save all three marked pieces.
library-you-are-white-pieces-move-ten-times-as-fast = You are White. Pieces move ten times as fast, and rest for one second. Take the king to win.
library-you-are-white-there-are-no-turns-move-any = You are White. There are no turns: move any piece that is ready, and take the king to win.
library-you-are-white-there-are-no-turns-take-the = You are White. There are no turns: take the king to win.
library-you-are-white-when-the-bishop-sets-off-move = You are White. When the bishop sets off, move your king to the dot.
library-you-will-have-just-one-second = You will have just one second.
library-your-first-game = Your first game

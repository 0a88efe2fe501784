# shellcheck shell=bash disable=SC2034,SC2154
# How docs/images/make takes a picture: with "render", from the window on a private X server, or from a phone's page.

work=$(mktemp -d)
export XDG_{STATE,DATA,CONFIG}_HOME="$work/stored" XDG_RUNTIME_DIR=$work
export LANGUAGE=en_GB TZ=Europe/London
# With a fixed language and time, each run gives the same words.
fixed=(--language en --now 2027-03-05T19:00)
web=(--web 127.0.0.1:0 --web-password-file password)
show=

exec {display}< <(exec Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 1280x720x24 -fbdir "$work")
x_server=$!
trap 'close_window; kill $x_server; wait $x_server; rm -rf "$work"' EXIT
read -r -u "$display" number
export DISPLAY=:$number

# publish NAME: puts NAME.png into the manual, with few colours to keep it small. Helper pictures stay behind.
publish() {
    [[ $1 == tv-* ]] || pngquant --force --strip --speed 1 --nofs 128 --output "$images/$1.png" "$1.png"
}

# draw NAME ARGUMENT...
draw() {
    local size=(--size 1280x720)
    [[ $* != *--size* ]] || size=()
    "$chessreel" render "${@:2}" "${size[@]}" "${fixed[@]}" -o "$1.png"
    [ ${#size[@]} = 0 ] || convert "$1.png" -resize 50% "$1.png"
    publish "$1"
}

# beside NAME PICTURE...: joins pictures from left to right.
beside() {
    local pictures=("${@:2}")
    convert "${pictures[@]/%/.png}" -background none -gravity center +smush 16 "$1.png"
    publish "$1"
}

open_window() {
    close_window
    rm -rf "$work/stored"
    local time=("${fixed[@]}")
    [ "$1" != edit ] || time=(--language en)
    "$chessreel" "$@" "${time[@]}" 2>log &
    show=$!
    timeout 60 xdotool search --sync --onlyvisible --name chessreel >/dev/null
    sleep 4
}

close_window() {
    [ -z "$show" ] || { kill "$show" && wait "$show"; }
    show=
}

# The pauses let the window answer, since keys and clicks could otherwise overtake each other.
press() {
    xdotool key --delay 400 "$@" sleep 0.5
}

enter() {
    xdotool type --delay 30 "$1"
    press Return
}

# drag X Y X Y [BUTTON]
drag() {
    xdotool mousemove "$1" "$2" mousedown "${5:-1}" sleep 0.2 mousemove "$3" "$4" sleep 0.2 mouseup "${5:-1}" sleep 0.5
}

# click X Y [X Y]...
click() {
    while [ $# -gt 0 ]; do
        drag "$1" "$2" "$1" "$2"
        shift 2
    done
}

# shoot NAME [WIDTH [PART]]: takes what the window shows.
shoot() {
    sleep 1
    cp "$work/Xvfb_screen0" screen.xwd
    convert screen.xwd -crop "${3:-100%}" +repage -resize "${2:-640}x" "$1.png"
    publish "$1"
}

# use_phone PART: leaves that part's pictures of the phone in the current folder.
use_phone() {
    node "$images/phone.mjs" "$1" "$(grep -om1 'http:\S*' log)" "$(cat password)"
}

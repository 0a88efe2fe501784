"""The appliance test's steps that use the guest's own loopback: the web pages, a feed and a Samba share."""

from machine import Machine, wait_for

UPLOADS = "/srv/chessreel-uploads"
PASSWORD = "rook & $pawn %d"
CURL = "curl --silent --show-error --fail-with-body --max-time 120"
SITE = "http://127.0.0.1:8064"
ORGANISER = f"{CURL} -H 'Authorization: Bearer {PASSWORD}'"
PHOTO_COLOUR = (200, 40, 120)


def round_of(moves: str) -> str:
    return f'[White "Anna"]\n[Black "Boris"]\n\n{moves} *'


def expect_position(guest: Machine, part_of_fen: str, *keys_before: str) -> None:
    def last_printed() -> str:
        guest.press(*keys_before, "p")
        return guest.run("journalctl -u chessreel -n 3 -o cat")

    wait_for(last_printed, lambda text: part_of_fen in text, f"a position with {part_of_fen}")


def expect_live_position(guest: Machine, part_of_fen: str) -> None:
    """Only an enlarged board can be printed."""
    expect_position(guest, part_of_fen, "1")


def expect_no_port(guest: Machine) -> None:
    """0A is the kernel's number for a socket that listens."""
    assert guest.run("awk '$4 == \"0A\"' /proc/net/tcp /proc/net/tcp6") == ""


def turn_web_on(guest: Machine) -> None:
    expect_no_port(guest)
    assert guest.attempt("echo short | chessreel-web on")[0] == 1
    guest.run(f"echo '{PASSWORD}' | chessreel-web on")
    guest.wait_until(f"{CURL} {SITE}/ | grep -i '<html'")
    assert '"paused"' in guest.run(f"{ORGANISER} {SITE}/api/status")
    assert "401" in guest.attempt(f"{CURL} {SITE}/api/status")[1]

    # Only root can read the password, and no process carries it.
    places = "/etc/chessreel /etc/systemd/system /run/credentials"
    guest.run(f"echo '{PASSWORD}' | grep -rqFf - {places}")
    assert guest.attempt(f"echo '{PASSWORD}' | runuser -u nobody -- grep -rlsFf - {places}")[1] == ""
    assert guest.attempt(f"echo '{PASSWORD}' | grep -lsFf - /proc/*/cmdline /proc/*/environ")[1] == ""


def turn_web_off(guest: Machine) -> None:
    guest.run("chessreel-web off && systemctl is-active chessreel && [ ! -e /etc/chessreel/web-password ]")
    expect_no_port(guest)


def upload_photo(guest: Machine) -> None:
    def shows_photo(pixel: bytes) -> bool:
        return all(abs(seen - wanted) < 5 for seen, wanted in zip(pixel, PHOTO_COLOUR, strict=True))

    guest.run(f"{ORGANISER} --upload-file /root/photo.jpg {SITE}/api/files/photo.jpg")
    guest.run(f"cmp /root/photo.jpg {UPLOADS}/photo.jpg")
    wait_for(lambda: guest.screen("card").pixel(320, 240), shows_photo, "the photo")
    guest.run(f"rm {UPLOADS}/photo.jpg")


def follow_feed(guest: Machine) -> None:
    guest.run("mkdir /root/site")
    guest.write("/root/site/round.pgn", round_of("1. a4"))
    guest.run("systemd-run --unit feed /root/busybox httpd -f -p 127.0.0.1:8080 -h /root/site")
    guest.write("/srv/chessreel/chessreel.toml", '[[item]]\npath = "http://127.0.0.1:8080/round.pgn"\nlive = true')
    expect_live_position(guest, "/P7/8/1PPPPPPP/")
    guest.write("/root/site/round.pgn", round_of("1. a4 h5"))
    expect_live_position(guest, "/7p/P7/")
    guest.run("rm /srv/chessreel/chessreel.toml && systemctl stop feed")


def follow_share(guest: Machine) -> None:
    """The guest has Samba installed, and gets the drive that a Pi starts from."""
    settings, apply = "/boot/firmware/chessreel-settings.txt", "systemctl restart chessreel-settings chessreel"
    guest.run(f"mkdir -p /boot/firmware && echo 'share_password = bishop-c4' >{settings} && {apply}")
    guest.run(f"grep -F '(saved)' {settings}")
    guest.wait_until(f"{ORGANISER} {SITE}/api/status")
    laptop = "smbclient //127.0.0.1/boards -U dgt%bishop-c4 -c"
    guest.wait_until(f"{laptop} 'mkdir round-1'")
    for moves, part_of_fen in [("1. h4", "/7P/8/PPPPPPP1/"), ("1. h4 a5", "/p7/7P/")]:
        guest.write("/root/games.pgn", round_of(moves))
        guest.run(f"{laptop} 'put /root/games.pgn round-1/games.pgn'")
        expect_live_position(guest, part_of_fen)
    assert guest.run(f"stat -c %U {UPLOADS}/boards/round-1/games.pgn") == "_chessreel"
    guest.run(f": >{settings} && {apply} && rm -r {UPLOADS}/boards")

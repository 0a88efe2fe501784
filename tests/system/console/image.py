"""The life of a card, from the image that is released. `packaging/verify` runs it."""

import hashlib
import json
import os
import re
import sys
import time

from image_cuts import cut_power
from image_updates import try_updates
from machine import wait_for
from pi import CARD_BYTES, DISKS, DIST, PASSWORD, SETTINGS, UPLOADS, Card, Drive, Pi, plain_picture, run, step

RED, GREEN, BLUE = (200, 30, 30), (30, 160, 60), (40, 60, 200)
HOTSPOT_PASSWORD = r"a;b\c *d* #1"


def check_manifest(card: Card) -> None:
    (entry,) = json.loads((DIST / "chessreel.rpi-imager-manifest").read_text())["os_list"]
    download_bytes = (DIST / entry["url"].rpartition("/")[2]).stat().st_size
    assert entry["image_download_size"] == download_bytes <= 400_000_000
    assert entry["extract_size"] == card.image_bytes
    digest = run("sh", "-c", f"head -c {card.image_bytes} {card.path} | sha256sum").split()[0]
    assert entry["extract_sha256"] == digest.decode()
    step(f"the download has {download_bytes / 1e6:.0f} MB")


def await_first_picture(pi: Pi) -> float:
    """Returns the seconds since the power came. Until then the screen must be black."""

    def count_shades() -> int:
        time.sleep(0.5)
        shades = set(pi.look().rgb[::7])
        # The console writes in light grey.
        assert len(shades) > 4 or 0xAA not in shades, "the screen shows text"
        return len(shades)

    wait_for(count_shades, lambda count: count > 100, "the first picture")
    return time.monotonic() - pi.powered_at


def start_untouched(card: Card) -> None:
    step("untouched, it shows the built-in show, opens no port, and grows the club's drive around a file")
    early_file = hashlib.shake_128(b"early").digest(3 << 20)
    card.club.write("_early.bin", early_file)
    with Pi(card, size=(1920, 1080)) as pi:
        seconds = await_first_picture(pi)
        pi.await_show()
        pi.look().save("image-built-in-show")
        pi.plug_in("usb-net")
        pi.wait_until("grep 10.0.2.15 /proc/net/fib_trie && systemctl is-system-running || ! sleep 1")
        used = pi.run("free -m | grep Mem:").split()[2]
        own = int(pi.run("grep VmRSS /proc/$(pidof -s chessreel)/status").split()[1]) >> 10
        step(
            f"emulated, at 1080p: the first picture after {seconds:.0f} s; {used} MiB in use, the show's RSS {own} MiB"
        )

        # The clients of DHCP wait for their answers on ports 68 and 546.
        assert pi.run("busybox netstat -ltun | grep -E '^(tcp|udp)' | grep -vE ':(68|546) ' || true") == ""
        assert set(pi.run("cut -d: -f2 /etc/shadow").split()) <= {"*", "!*"}
        secrets = pi.run("find /etc /root /var -type f | grep -E '[-_]key$|authorized_keys|seed$|password$' || true")
        # NetworkManager makes its own at each start.
        assert secrets in ["", "/var/lib/NetworkManager/secret_key"], secrets
        assert pi.attempt("pgrep getty")[0] != 0
        assert "ro" in pi.run("findmnt -n -o OPTIONS /boot/firmware").split(",")
        assert int(pi.run(f"df --output=size -B1 {UPLOADS} | tail -n 1")) > CARD_BYTES - (1100 << 20)
        machine_id = pi.run("cat /etc/machine-id")
        pi.run("touch /usr/bin/mark && sync")
    assert sum(card.partitions()[2]) == CARD_BYTES
    assert card.club.read("_early.bin") == early_file

    step("a stick changes no setting, and nothing of the system has changed")
    stick = DISKS / "stick.img"
    run("mkfs.vfat", "-C", "-n", "SETUP", stick, "16384")
    Drive(stick, 0).write(SETTINGS, b"phones = on\norganiser_password = from-a-stick\n")
    Drive(stick, 0).write("blue.png", plain_picture(BLUE))
    with Pi(card) as pi:
        pi.ask("blockdev-add", **{"driver": "file", "node-name": "stick", "filename": str(stick)})
        pi.ask("device_add", driver="usb-storage", drive="stick")
        pi.await_show()
        pi.expect_colour(BLUE, "stick")
        assert pi.run("cat /etc/machine-id") != machine_id
        pi.run("[ ! -e /usr/bin/mark ] && ! busybox netstat -ltn | grep LISTEN")
        assert '"private"' in pi.run(f"chessreel plan --json /media/chessreel | grep {SETTINGS}")


def use_settings(card: Card) -> None:
    step("it shows a club's files, and takes a key press and a phone's upload")
    card.club.write("1 red.png", plain_picture(RED))
    card.club.write("2 green.png", plain_picture(GREEN))
    card.club.write("chessreel.toml", b'[[item]]\r\npath = "."\r\nothers = true\r\nseconds = 3600\r\n')
    run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", DISKS / "key")
    card.fill_in(
        country="Germany",
        timezone="Asia/Tokyo",
        phones="on",
        organiser_password=PASSWORD,
        share_password="bishop-c4",
        ssh_key=(DISKS / "key.pub").read_text().strip(),
    )
    with Pi(card, size=(1280, 720)) as pi:
        pi.await_show()
        pi.expect_colour(RED, "club-files")
        pi.plug_in("usb-kbd")
        pi.press("pgdn")
        pi.expect_colour(GREEN, "key-press")
        pi.await_site()
        pi.ask_site("/api/files/3%20blue.png", plain_picture(BLUE))
        pi.expect_colour(BLUE, "upload", "pgdn")

        step("the TV names a mistake, and the other lines count")
        assert "country" in pi.turn_to("line 12", "mistake")
        pi.run("grep -z ^TZ=Asia/Tokyo /proc/$(systemctl show --value -p MainPID chessreel)/environ")
        pi.wait_until("grep ':0016 ' /proc/net/tcp && grep ':01BD ' /proc/net/tcp")
        ssh = ["ssh", "-F", "none", "-i", str(DISKS / "key"), "-p", str(pi.ports[22]), "-o", "BatchMode=yes"]
        ssh += ["-o", "StrictHostKeyChecking=no", "-o", f"UserKnownHostsFile={DISKS}/hosts", "root@127.0.0.1"]
        assert run(*ssh, "hostname") == b"chessreel\n"
        (DISKS / "round.pgn").write_text('[White "Annabel"]\n[Black "Boris"]\n\n1. e4 *\n')
        laptop = ["smbclient", "//127.0.0.1/boards", "-p", str(pi.ports[445]), "-U", "dgt%bishop-c4", "-c"]
        run(*laptop, f"put {DISKS}/round.pgn round.pgn")
        wait_for(lambda: pi.ask_site("/api/status"), lambda status: b"/boards" in status, "the live board")
        pi.turn_to("Annabel", "share")
        run(*laptop, "del round.pgn")
        assert pi.run("sync; systemctl --failed --no-legend") == ""
    assert card.club.read("3 blue.png") == plain_picture(BLUE)
    left = card.setup.read(SETTINGS).decode()
    assert PASSWORD not in left and "bishop" not in left


def make_hotspot(card: Card) -> None:
    step("on simulated radios, the code on the TV joins the hotspot")
    card.fill_in(phones="on", organiser_password=PASSWORD)
    card.fill_in(country="de", share_password="", ssh_key="", hotspot_name="Club", hotspot_password=HOTSPOT_PASSWORD)
    with Pi(card, "modules_load=mac80211_hwsim", size=(1280, 720)) as pi:
        pi.await_show()
        pi.plug_in("usb-kbd")
        pi.turn_to("Password", "hotspot")
        codes = run("zbarimg", "--quiet", "--raw", pi.look().save("image-hotspot")).decode()
        (escaped,) = re.findall(r"^WIFI:T:WPA;S:Club;P:(.*);;$", codes, re.MULTILINE)
        password = re.sub(r"\\(.)", r"\1", escaped)
        assert password == HOTSPOT_PASSWORD

        pi.wait_until("busybox ip -4 address | grep 10.42.0.1/ && iw reg get | grep DE")
        phone = pi.run("nmcli -g DEVICE,STATE device | grep -E '^wlan.:disconnected' | cut -d: -f1")
        pi.wait_until(f"nmcli device wifi connect Club password '{password}' ifname {phone}")
        pi.run(f"busybox ip -4 address show {phone} | grep 10.42.0.")
        assert pi.run("busybox netstat -ltn | grep -E ':(22|445) ' || true") == ""

    step("it joins a hall's Wi-Fi, the TV says so while it cannot, and a saved password still works")
    card.fill_in(hotspot_name="", hotspot_password="", wifi_name="Hall", wifi_password=HOTSPOT_PASSWORD)
    with Pi(card, "modules_load=mac80211_hwsim", size=(1280, 720)) as pi:
        pi.await_show()
        pi.plug_in("usb-kbd")
        pi.turn_to("has not joined Hall", "no-wifi")
        pi.run(f"nmcli device wifi hotspot ifname wlan1 ssid Hall password '{HOTSPOT_PASSWORD}'")
        pi.wait_until("! ls /run/chessreel-settings/notices/no-wifi.md || ! sleep 3")
        pi.await_site()
    card.fill_in(wifi_name="", wifi_password="")


def lose_drives(card: Card) -> None:
    step("with its state formatted away and the club's drive unreadable, it still plays, and says what to do")
    card.fill_in(phones="on", organiser_password="(saved)")
    with card.path.open("r+b") as file:
        for start, _ in card.partitions()[1:]:
            os.pwrite(file.fileno(), bytes(128 << 20), start)
    with Pi(card, size=(1280, 720)) as pi:
        pi.await_show()
        pi.plug_in("usb-kbd")
        assert "type it again" in pi.turn_to("cannot be read", "lost-drives")
        pi.run("findmnt -t ext4 /etc/chessreel")


def main() -> None:
    """The names of some parts, as arguments, run only those."""
    card = Card()
    parts = [check_manifest, start_untouched, use_settings, make_hotspot, try_updates, lose_drives, cut_power]
    for part in parts:
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part(Card() if part is cut_power else card)


if __name__ == "__main__":
    main()

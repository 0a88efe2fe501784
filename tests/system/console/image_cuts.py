"""Power cuts: while the card starts, and while a phone uploads."""

import hashlib
import http.client
import itertools
import random
import time
import urllib.error
from concurrent.futures import ThreadPoolExecutor

from machine import wait_for
from pi import PASSWORD, UPLOADS, Card, Pi, plain_picture, run, step
from picture import Picture

CUTS = 30
RED = (200, 30, 30)


class Phone:
    """It uploads one picture after another, and remembers which were confirmed."""

    def __init__(self) -> None:
        self.numbers = itertools.count()
        self.sent: set[str] = set()
        self.confirmed: dict[str, str] = {}
        """The name under which each checksum was stored."""
        self.latest: dict[str, str] = {}
        """The checksum that each name was last known to have."""

    def upload_until_cut(self, pi: Pi) -> None:
        for number in self.numbers:
            noise = random.Random(number).randbytes(3 * 200 * (20 + number % 7 * 50))
            picture = run("pnmtopng", stdin=Picture(200, len(noise) // 600, noise).ppm())
            # Every third replaces the same file.
            name = f"up-{number}.png" if number % 3 else "up-again.png"
            checksum = hashlib.md5(picture).hexdigest()
            self.sent.add(checksum)
            self.latest.pop(name, None)
            try:
                pi.ask_site(f"/api/files/{name}?replace=true", picture)
            except urllib.error.HTTPError:
                raise
            except (OSError, http.client.HTTPException):
                return
            self.confirmed[checksum] = name
            self.latest[name] = checksum

    def check(self, pi: Pi) -> None:
        """What was confirmed is in its place, or in the bin if it was being replaced. No part of a file is shown."""
        listing = pi.run(f"(cd {UPLOADS} && find . -type f ! -path './.chessreel-*' -exec md5sum {{}} +)")
        files = {line[36:]: line[:32] for line in listing.splitlines()}
        lost = [name for checksum, name in self.confirmed.items() if checksum not in files.values()]
        lost += [name for name, checksum in self.latest.items() if files.get(name) != checksum]
        assert not lost, f"lost: {lost}"
        shown = {name for name, checksum in files.items() if checksum not in self.sent and not name.startswith(".")}
        assert shown == {"red.png", "chessreel.toml"}, shown


def come_back(pi: Pi, phone: Phone) -> None:
    pi.await_show()
    pi.expect_colour(RED, "after-cuts")
    pi.await_site()
    phone.check(pi)
    pi.run("[ ! -e /run/chessreel-settings/notices/problems.md ]")


def cut_power(card: Card) -> None:
    step(f"a new card has its power cut {CUTS} times")
    card.club.write("red.png", plain_picture(RED))
    card.club.write("chessreel.toml", b'[[item]]\npath = "red.png"\nseconds = 3600\n')
    card.fill_in(phones="on", organiser_password=PASSWORD)
    chance, phone = random.Random(1), Phone()
    seconds_to_start = 0.0
    for cut in range(CUTS):
        with ThreadPoolExecutor() as pool, Pi(card) as pi:
            uploading = None
            if cut < 2:
                # These come as the drive grows, and as the password leaves the file.
                sign = ["grep -vx 2457600 /sys/class/block/mmcblk?p3/size", "[ -e /etc/chessreel/web-password ]"][cut]
                pi.log_in()
                pi.run(f"until {sign}; do sleep 0.02; done")
            elif cut % 2:
                # The cut before has left something to mend.
                time.sleep(chance.uniform(0.1, 1) * seconds_to_start)
            else:
                come_back(pi, phone)
                seconds_to_start = time.monotonic() - pi.powered_at
                before = len(phone.confirmed)
                uploading = pool.submit(phone.upload_until_cut, pi)
                wait_for(phone.confirmed.__len__, before.__lt__, "an upload")
                time.sleep(chance.uniform(0, 3))
        if uploading:
            uploading.result()
        step(f"cut {cut + 1}, {'during an upload' if uploading else 'during the start'}")
    with Pi(card) as pi:
        come_back(pi, phone)
    step(f"it came back with all {len(phone.confirmed)} confirmed uploads")

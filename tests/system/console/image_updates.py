"""The card's updates: the one that is released, and broken ones."""

import hashlib
import re
import shutil

from pi import DISKS, DIST, Card, Pi, run, step

PROBLEMS = "cat /run/chessreel-card/problems"
SYSTEM = "cat /sys/block/loop0/loop/backing_file"


def whole_update(version: str, init: str) -> bytes:
    """An update with a right checksum, whose only program is this script."""
    root = DISKS / f"update-{version}"
    for folder in ["sbin", "bin", "usr/lib/modules", "boot/firmware", "dev", "proc", "sys", "run"]:
        (root / folder).mkdir(parents=True)
    (root / "sbin/init").write_text(f"#!/run/chessreel-card/busybox sh\n{init}\n")
    (root / "sbin/init").chmod(0o755)
    run("mksquashfs", root, DISKS / "update", "-noappend")
    shutil.rmtree(root)
    system = (DISKS / "update").read_bytes()
    return system + f"chessreel-update-1 {version} {hashlib.sha256(system).hexdigest()}\n".encode().ljust(512, b"\0")


def try_updates(card: Card) -> None:
    (released,) = DIST.glob("chessreel-*-pi.update")
    update = released.read_bytes()
    card.club.write("_kept.txt", b"kept")

    step("updates that are cut short, damaged, hang or crash leave the old version running")
    card.setup.write("short.update", update[: 1 << 20])
    card.setup.write("damaged.update", b"X" + whole_update("9.3.0", "exit")[1:])
    card.setup.write("hangs.update", whole_update("9.2.0", "while :; do /run/chessreel-card/busybox sleep 9; done"))
    card.setup.write("crashes.update", whole_update("9.1.0", "exit 1"))
    # The card restarts a few seconds after a crash. The emulator would take minutes to count them.
    assert re.search(rb" panic=[1-9]", card.setup.read("cmdline.txt"))
    with Pi(card, "trial_seconds=10", "panic=-1", size=(1280, 720)) as pi:
        pi.await_show()
        assert pi.run(SYSTEM).endswith("/system.squashfs")
        named = [line.partition(",")[0] for line in pi.run(PROBLEMS).splitlines()]
        damaged, short = (f"{name}.update is damaged or incomplete" for name in ["damaged", "short"])
        assert sorted(named) == ["crashes.update did not start", damaged, "hangs.update does not start", short], named
        pi.plug_in("usb-kbd")
        pi.turn_to("hangs.update", "broken-updates")
        pi.run("touch /var/lib/chessreel/mark && sync")

    step("the released update runs, with the club's files and the show's state")
    card.setup.delete("*.update")
    card.setup.write(released.name.replace(".update", " (1).update"), update)
    with Pi(card) as pi:
        pi.await_show()
        assert pi.run(SYSTEM).endswith("(1).update")
        pi.wait_until("grep -x 0 /run/chessreel-card/trial || ! sleep 2")
        pi.run(f"! {PROBLEMS} && ls /var/lib/chessreel/mark /srv/chessreel-uploads/_kept.txt")
    card.setup.delete("*.update")

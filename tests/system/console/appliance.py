"""The life of the amd64 package on a bare Debian with systemd. `packaging/verify` runs it."""

import os
import time
from pathlib import Path

import appliance_web as web
from devices import SNES, Device
from machine import TIMEOUT, Machine, wait_for

DISKS = Path(os.environ["DISKS"])
# For each file system, how it is made and the position that is on it.
STICKS = {"vfat": ("mkfs.vfat -F 32", "k7/8/8/8/8/8/8/KQ6"), "exfat": ("mkfs.exfat", "k7/8/8/8/8/8/8/KR6")}
MOVIES = "/var/lib/chessreel/movies"
LIST_FILES = (
    "find /etc /usr /srv /media /var/lib -xdev"
    " \\( -path /var/lib/dpkg -o -path /var/lib/systemd -o -path /var/lib/apt -o -name samba \\)"
    " -prune -o -print | sort"
)


def step(text: str) -> None:
    print(f"appliance: {text}", flush=True)


def insert(guest: Machine, stick: str) -> None:
    file = {"driver": "file", "filename": str(DISKS / stick)}
    guest.ask("blockdev-add", **{"driver": "raw", "node-name": stick, "file": file})
    guest.ask("device_add", driver="usb-storage", id=stick, drive=stick, serial=stick)


def pull(guest: Machine, stick: str) -> None:
    guest.ask("device_del", id=stick)
    guest.wait_until(f"! ls /dev/disk/by-id/*_{stick}-*")
    guest.ask("blockdev-del", **{"node-name": stick})


def prepare(guest: Machine, stick: str) -> None:
    make, placement = STICKS[stick]
    with (DISKS / stick).open("wb") as image:
        image.truncate(64 << 20)
    insert(guest, stick)
    disk = f"/dev/disk/by-id/usb-QEMU_QEMU_HARDDISK_{stick}-0:0"
    guest.wait_until(f"[ -e {disk} ]")
    guest.run(f"echo type=c | sfdisk -q {disk} && udevadm settle && {make} {disk}-part1")
    guest.run(f"mount -o iocharset=utf8 {disk}-part1 /mnt")
    guest.write("/mnt/Schachgrüße.pgn", f'[FEN "{placement} b - - 0 1"]\n1... Ka7 *')
    guest.run("umount /mnt")
    pull(guest, stick)


def service(guest: Machine, name: str) -> str:
    return guest.run(f"systemctl show --value -p {name} chessreel")


def expect_show_from(guest: Machine, stick: str) -> None:
    guest.wait_until("ls /media/chessreel/*/Schachgrüße.pgn")
    options = guest.run("findmnt -n -o OPTIONS /media/chessreel/*").split(",")
    assert {"ro", "nosuid", "nodev", "noexec"} <= set(options), options

    white_pieces = STICKS[stick][1].split("/")[-1]
    web.expect_position(guest, f"/{white_pieces} ")
    assert len(set(guest.screen("card").rgb)) > 100, "the screen has no picture"


def expect_restart(guest: Machine, count: int) -> None:
    wanted = [str(count), "running"]
    wait_for(lambda: [service(guest, name) for name in ["NRestarts", "SubState"]], wanted.__eq__, str(wanted))


def set_options(guest: Machine, options: str) -> None:
    # Emulation is too slow for 1080p.
    guest.run(f"echo 'OPTIONS=\"--size 640x480 {options}\"' >/etc/default/chessreel; sync")


def game_with(white_pieces: str) -> str:
    return f'[FEN "k7/p7/8/8/8/8/8/{white_pieces} b - - 0 1"]\n1... Kb8 *'


def install_old_release(guest: Machine, version: str) -> None:
    guest.run(f"dpkg -i /root/chessreel_{version}_amd64.deb")
    set_options(guest, "--move-time 3600")
    guest.write("/srv/chessreel/0.pgn", game_with("KB6"))


def upgrade(guest: Machine, second_game: str) -> None:
    """The old release is running, with its first game on screen."""
    web.expect_position(guest, "/KB6 ")
    guest.press("pgdn")
    web.expect_position(guest, "/KN6 ")
    guest.run(f"mkdir {MOVIES} && echo 'e2 e4 0' >{MOVIES}/take-1.txt && chown -R --reference {MOVIES}/.. {MOVIES}")
    guest.run(f"md5sum /etc/default/chessreel /srv/chessreel/0.pgn {second_game} {MOVIES}/* >/root/kept")

    step("an upgrade asks nothing, keeps files and options, and goes on where the show was")
    old_process = service(guest, "MainPID")
    guest.run("apt-get install /root/new.deb && md5sum --check /root/kept")
    guest.wait_until("systemctl is-active chessreel && systemctl is-enabled chessreel")
    process = service(guest, "MainPID")
    assert process != old_process
    guest.run(f"cmp /proc/{process}/exe /usr/bin/chessreel && grep -zx 3600 /proc/{process}/cmdline")
    guest.press("p")
    guest.wait_until(f"journalctl -o cat _PID={process} | grep '/KN6 '")
    guest.run(f"nsenter -t {process} -m runuser -u _chessreel -- touch {MOVIES}/take-1.txt {web.UPLOADS}/.writable")


def purge(guest: Machine) -> None:
    """What a club made must stay. It is then deleted, to leave the guest as it was."""
    guest.run("dpkg --purge chessreel && [ ! -e /etc/chessreel ] && [ ! -e /etc/systemd/system/chessreel.service.d ]")
    guest.run("grep -v /etc/default /root/kept | md5sum --check")
    guest.run("rm -r /srv/chessreel* /var/lib/chessreel /var/lib/private/chessreel && userdel _chessreel")


def upgrade_first_release(guest: Machine) -> None:
    step("release 0.1.0 plays a club's files")
    install_old_release(guest, "0.1.0")
    guest.write("/srv/chessreel/1.pgn", game_with("KN6"))
    guest.run("systemctl start chessreel")
    upgrade(guest, "/srv/chessreel/1.pgn")
    web.expect_no_port(guest)
    purge(guest)


def upgrade_latest_release(guest: Machine) -> None:
    step("release 0.2.0 plays a club's file and a phone's upload")
    install_old_release(guest, "0.2.0")
    guest.run(f"echo '{web.PASSWORD}' | chessreel-web on && systemctl start chessreel")
    guest.write("/root/1.pgn", game_with("KN6"))
    guest.wait_until(f"{web.ORGANISER} {web.SITE}/api/status")
    guest.run(f"{web.ORGANISER} --upload-file /root/1.pgn {web.SITE}/api/files/1.pgn")
    # After this the upload is surely in the show.
    guest.run("systemctl restart chessreel")
    upgrade(guest, f"{web.UPLOADS}/1.pgn")

    step("the old password still lets the organiser in, who sees the old upload and adds another")
    guest.wait_until(f"{web.ORGANISER} {web.SITE}/api/files | grep 1.pgn")
    assert "401" in guest.attempt(f"{web.CURL} {web.SITE}/api/files")[1]
    guest.run(f"{web.ORGANISER} --upload-file /root/photo.jpg {web.SITE}/api/files/photo.jpg")
    purge(guest)


def use_the_prompt(guest: Machine) -> None:
    guest.run("journalctl -b -u 'chessreel*' | grep 'the display is on'")
    guest.run(f"mkdir -p {MOVIES} && echo 'e2 e4 0' >{MOVIES}/take-1.txt && cp -r {MOVIES} {web.UPLOADS}")
    guest.run(f"rm -r {MOVIES} {web.UPLOADS}/movies")

    report = f"{web.UPLOADS}/_report.txt"
    guest.run("systemctl stop chessreel")
    guest.run(f"(chessreel doctor --full --report {report} >/dev/null 2>&1 &)")

    def skip_questions() -> int:
        guest.press("esc")
        return guest.attempt(f"! pidof chessreel && grep speed {report}")[0]

    wait_for(skip_questions, lambda status: status == 0, "the report")
    guest.run(f"rm {report} && systemctl start chessreel && systemctl is-active chessreel")
    guest.run("systemctl disable --now chessreel && ! systemctl is-enabled chessreel && ! pidof chessreel")
    guest.run("systemctl enable --now chessreel")


def run_scenario(guest: Machine) -> None:
    for stick in STICKS:
        prepare(guest, stick)
    guest.run(f"{LIST_FILES} >/root/files-before")

    step("it installs, and systemd accepts its units")
    guest.run("dpkg -i /root/new.deb")
    assert guest.run("systemd-analyze verify chessreel.service chessreel-stick@sdz1.service") == ""
    assert "--kiosk" in guest.run("man chessreel | cat")
    assert "--kiosk" in guest.run(
        "bash -c '. /usr/share/bash-completion/completions/chessreel; COMP_WORDS=(chessreel --k) COMP_CWORD=1;"
        " _chessreel chessreel --k chessreel; echo $COMPREPLY'"
    )
    # A duel from the mix could outlast the wait for a file.
    set_options(guest, "--allow-private-addresses --mix 0")

    step("after a power cut it plays the stick that is in, and not as root")
    insert(guest, "vfat")
    guest.ask("system_reset")
    guest.await_prompt(10 * TIMEOUT)
    guest.wait_until("systemctl is-active chessreel")
    expect_show_from(guest, "vfat")
    assert guest.run(f"stat -c %u /proc/{service(guest, 'MainPID')}") != "0"
    restarts = int(service(guest, "NRestarts"))

    step("it follows a change of sticks")
    pull(guest, "vfat")
    guest.wait_until('[ -z "$(ls /media/chessreel)" ]')
    insert(guest, "exfat")
    expect_show_from(guest, "exfat")
    expect_restart(guest, restarts)

    step("a pad plugged in later reaches it, and it comes back after quitting")
    guest.run("modprobe uinput")
    pad = Device(guest, SNES).plug()
    time.sleep(4)
    pad.hold("select")
    pad.tap("start")
    expect_restart(guest, restarts + 1)
    pad.unplug()

    step("Ctrl+Alt+F2 gives a login prompt, and Alt+F1 the show")
    guest.press("ctrl+alt+f2")
    expect_restart(guest, restarts + 2)
    guest.wait_until("systemctl is-active getty@tty2 autovt@tty2 && grep -x tty2 /sys/class/tty/tty0/active")
    guest.press("alt+f1")
    guest.wait_until("journalctl -u chessreel -n 1 | grep 'the display is on'")

    step("the watchdog is fed, and ends a hang")
    fed = service(guest, "WatchdogTimestampMonotonic")
    wait_for(lambda: service(guest, "WatchdogTimestampMonotonic"), fed.__ne__, "the watchdog to be fed")
    guest.run(f"kill -STOP {service(guest, 'MainPID')}")
    expect_restart(guest, restarts + 3)
    assert guest.run("systemctl --failed --no-legend") == ""

    step("one command opens a port, and the worker draws an uploaded photo")
    pull(guest, "exfat")
    web.turn_web_on(guest)
    web.upload_photo(guest)

    step("it follows a round on a server, and one in a Samba share")
    web.follow_feed(guest)
    web.follow_share(guest)
    web.turn_web_off(guest)

    step("the manual's commands for a prompt work")
    use_the_prompt(guest)

    step("it uninstalls and leaves nothing but its user")
    insert(guest, "exfat")
    guest.wait_until("grep chessreel /proc/mounts")
    guest.run("dpkg --purge chessreel")
    assert guest.attempt("pidof chessreel || grep chessreel /proc/mounts")[0] != 0
    # systemd makes the last for any service with a user of its own.
    guest.run(f"{LIST_FILES} | grep -vx /var/lib/private >/root/files-after")
    guest.run("grep -vx /var/lib/private /root/files-before | diff - /root/files-after")
    pull(guest, "exfat")
    guest.run("userdel _chessreel")


def main() -> None:
    guest = Machine(
        "systemd.mask=serial-getty@ttyS0.service systemd.mask=e2scrub_reap.service",
        *["-device", "virtio-gpu-pci,id=card", "-device", "qemu-xhci"],
        *["-drive", f"if=none,id=system,format=raw,file={DISKS}/system.img", "-device", "usb-storage,drive=system"],
    )
    try:
        run_scenario(guest)
        upgrade_first_release(guest)
        upgrade_latest_release(guest)
    except AssertionError:
        print(guest.attempt("journalctl -b -n 60 --no-pager")[1])
        raise
    finally:
        guest.close()


if __name__ == "__main__":
    main()

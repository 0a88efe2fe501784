"""What reaches the screen, and what is left on it."""

import re
import time

from devices import MOUSE, RELATIVE, Device
from guest import STILL, GuestTest, still
from machine import wait_for
from picture import Picture

SMALL = "1024x768"
"""The size of /dev/fb0 on the cirrus and bochs cards."""


class Display(GuestTest):
    def text_console(self, card: str) -> Picture:
        """Turns the text console green, and returns its picture."""
        self.guest.run(r"printf '\033[42m\033[2J\033[HText' >/dev/tty1")
        wait_for(lambda: self.guest.screen(card).pixel(500, 500), lambda rgb: rgb[1] > 100 > rgb[0], "green")
        time.sleep(0.5)
        return self.guest.screen(card)

    def test_drm_shows_what_render_draws_in_1080p_on_a_larger_tv(self) -> None:
        self.use_cards("virtio")
        text = self.text_console("virtio")
        self.start("/tmp/game.pgn", *STILL)
        self.guest.expect_screen("virtio", still("1920x1080"), "drm")
        # Stepping pauses, and c resumes.
        self.guest.press("right", "right", "right", "c")
        self.guest.expect_screen("virtio", still("1920x1080", ply=3), "drm-changes")
        self.assertIn("is in use by", self.guest.attempt("su member -c 'chessreel --exit-after 1'")[1])
        self.guest.press("esc")
        self.assertEqual(self.exit_status(), 0)
        self.guest.expect_screen("virtio", text, "drm-text")

    def buffers_on_screen(self) -> set[str]:
        return set(re.findall(r"\bfb=([1-9]\d*)", self.card_state()))

    def test_both_buffers_get_every_change_and_keep_no_pointer(self) -> None:
        self.use_cards("bochs")
        mouse = Device(self.guest, MOUSE).plug()
        self.start("/tmp/game.pgn", "--size", SMALL, *STILL)
        self.guest.expect_screen("bochs", still(SMALL), "flip-first")
        seen: set[str] = set()

        def move_pointer() -> set[str]:
            mouse.send(RELATIVE, 0, -7)
            seen.update(self.buffers_on_screen())
            return seen

        wait_for(move_pointer, lambda buffers: len(buffers) == 2, "two buffers in turn")
        for ply in [1, 2]:
            self.guest.press("right", "c")
            self.guest.expect_screen("bochs", still(SMALL, ply), "flip-changes")

    def test_the_full_doctor_asks_on_screen_and_writes_one_report(self) -> None:
        self.use_cards("bochs")
        self.start("doctor", "--full", "--wait", "600", "--report", "/tmp/report")
        corners = [(0, 0), (1023, 767)]
        wait_for(
            lambda: self.guest.screen("bochs"),
            lambda card: all(card.pixel(*at) == b"\xff\xff\xff" for at in corners),
            "the test card",
        ).save("test-card")
        self.guest.press("right", "left", "esc")
        self.assertEqual(self.exit_status(), 0)
        report = self.guest.run("cat /tmp/report")
        self.assertEqual(self.guest.run("cat /tmp/out"), report)
        for pattern in [
            r"output: drm, Virtual-\d+ of bochs-drm: 1024x768 at \d+ Hz",
            r"flips: \d+ done, 0 of them in step with the display; 0 failed",
            "all edges seen: yes\n.*greys right: NO; .*\n.*readable: not answered",
            "keys pressed: keyboard Left, keyboard Right",
            r"speed: at 1024x768 in [\d.]+ s, [1-9]\d* frames",
            *[f"\n{subject}: " for subject in ["machine", "clock", "network", "remote", "sound"]],
        ]:
            self.assertRegex(report, pattern)

    def test_it_waits_for_a_tv_and_comes_back_with_it(self) -> None:
        self.use_cards("virtio")
        self.addCleanup(self.switch_tv, "detect")
        self.switch_tv("off")
        self.start("/tmp/game.pgn", "--size", SMALL, *STILL)
        for ply in [1, 2]:
            self.expect_log("waiting for a display")
            self.guest.press("right", "c")
            self.switch_tv("detect")
            self.guest.expect_screen("virtio", still(SMALL, ply), "tv-on")
            self.switch_tv("off")

    def test_it_takes_the_card_with_a_tv_and_outlives_that_card(self) -> None:
        self.use_cards("virtio", "bochs")
        self.addCleanup(self.switch_tv, "detect")
        self.switch_tv("off")
        self.start("/tmp/game.pgn", "--output", "drm", "--size", SMALL, *STILL)
        self.guest.expect_screen("bochs", still(SMALL), "second-card")
        self.remove_card("bochs")
        self.switch_tv("detect")
        self.guest.expect_screen("virtio", still(SMALL), "other-card")

    def test_fbdev_shows_what_render_draws_in_16_bits_and_follows_a_new_driver(self) -> None:
        self.use_cards("cirrus")
        self.assertEqual(self.guest.run("cat /sys/class/graphics/fb0/bits_per_pixel"), "16")
        self.start("/tmp/game.pgn", "--output", "fbdev", *STILL)
        self.guest.expect_screen("cirrus", still(SMALL), "fbdev")
        self.guest.run(r"printf '\033[41m\033[2JThis must not show' >/dev/tty1")
        self.guest.press("right", "c")
        self.guest.expect_screen("cirrus", still(SMALL, ply=1), "fbdev-changes")
        # During a boot, the real driver replaces the firmware's in this way.
        self.use_cards("bochs")
        self.guest.expect_screen("bochs", still(SMALL, ply=1), "fbdev-replaced")

    def test_fbdev_in_32_bits_turns_the_picture_and_keeps_a_margin(self) -> None:
        self.use_cards("bochs")
        self.assertEqual(self.guest.run("cat /sys/class/graphics/fb0/bits_per_pixel"), "32")
        self.start("/tmp/game.pgn", "--output", "fbdev", "--rotate", "90", "--margin", "10", *STILL)
        padding = ["-left=102", "-right=102", "-top=76", "-bottom=76"]
        turned = still("616x820").through("pamflip", "-cw").through("pnmpad", "-black", *padding)
        self.guest.expect_screen("bochs", turned, "fbdev-turned")

    def test_every_exit_gives_the_text_console_back(self) -> None:
        self.use_cards("cirrus")
        text = self.text_console("cirrus")
        for output, signal, status in [("fbdev", "TERM", 0), ("fbdev", "ABRT", 134), ("drm", "KILL", 137)]:
            with self.subTest(output=output, signal=signal):
                self.start("/tmp/game.pgn", "--output", output, "--size", SMALL, *STILL)
                wait_for(lambda: self.guest.screen("cirrus") != text, bool, "a picture")
                self.guest.run(f"kill -{signal} $player")
                self.assertEqual(self.exit_status(), status)
                self.guest.expect_screen("cirrus", text, f"text-after-{signal}")

    def test_ctrl_alt_f2_leaves_and_a_new_show_waits_for_its_console(self) -> None:
        self.use_cards("bochs")
        for output in ["drm", "fbdev"]:
            with self.subTest(output=output):
                self.guest.run("chvt 2")
                self.start("/tmp/game.pgn", "--output", output, "--size", SMALL, *STILL)
                self.expect_log("another virtual console")
                self.guest.press("alt+f1")
                self.guest.expect_screen("bochs", still(SMALL), "back-on-console")
                self.guest.press("ctrl+alt+f2")
                self.assertEqual(self.exit_status(), 0)
                self.guest.wait_until("grep -x tty2 /sys/class/tty/tty0/active")

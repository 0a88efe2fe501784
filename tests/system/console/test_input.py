"""Keyboards, mice and pads."""

import time

from devices import MOUSE, RELATIVE, SNES, UNKNOWN, XBOX, Device
from guest import STILL, GuestTest, still
from machine import wait_for


class InputTest(GuestTest):
    def setUp(self) -> None:
        super().setUp()
        self.use_cards("virtio")

    def start_match(self, *arguments: str) -> None:
        self.start("/tmp/match.pgn", "--size", "320x240", *(arguments or STILL))

    def wakes(self) -> int:
        return int(self.guest.run("grep ^voluntary /proc/$player/status").split()[1])

    def await_pads(self) -> None:
        """The loop sees a plug event within a second, and counts the pads again a second later."""
        time.sleep(3)


class KeyboardAndMouse(InputTest):
    def test_keys_do_not_reach_the_terminal_and_ctrl_c_quits(self) -> None:
        self.start_match()
        self.guest.run("timeout 60 head -n 1 /dev/tty1 >/tmp/typed & reader=$!")
        self.guest.press("right", "right", "ret", "esc", "left")
        self.expect_ply(1)
        self.assertEqual(self.guest.run("cat /tmp/typed; kill $reader"), "")
        self.guest.press("ctrl+c")
        self.assertEqual(self.exit_status(), 0)

    def test_a_locked_screen_cannot_be_left_by_any_chord(self) -> None:
        self.start_match("--locked")
        self.guest.press("ctrl+alt+f2", "alt+f2", "ctrl+c", "ctrl+alt+delete")
        time.sleep(1.5)
        self.assertEqual(self.guest.run("cat /proc/$player/comm /sys/class/tty/tty0/active"), "chessreel\ntty1")
        self.guest.run("kill $player")
        self.assertEqual(self.exit_status(), 0)
        self.assertEqual(self.guest.run("cat /sys/class/tty/tty0/active"), "tty1")

    def test_a_mouse_plugged_in_later_has_a_pointer_that_leaves_no_trace(self) -> None:
        self.start("/tmp/game.pgn", "--size", "1024x768", *STILL)
        self.guest.expect_screen("virtio", still("1024x768"), "before-pointer")
        mouse = Device(self.guest, MOUSE).plug()

        def point() -> bytes:
            mouse.send(RELATIVE, 0, -5000, RELATIVE, 1, -5000, RELATIVE, 0, 300, RELATIVE, 1, 380)
            return self.guest.screen("virtio").pixel(304, 392)

        self.assertNotEqual(still("1024x768").pixel(304, 392), b"\xff\xff\xff")
        wait_for(point, lambda pixel: pixel == b"\xff\xff\xff", "a white arrow")
        mouse.send(RELATIVE, 8, -1)
        self.guest.press("c")
        mouse.unplug()
        self.guest.expect_screen("virtio", still("1024x768", ply=1), "after-pointer")


class Pads(InputTest):
    def test_each_kind_of_pad_steps_and_changes_items(self) -> None:
        xbox, snes, unknown = (Device(self.guest, model).plug() for model in [XBOX, SNES, UNKNOWN])
        self.start_match()
        for pad, prefix in [(xbox, ""), (xbox, "stick-"), (snes, ""), (unknown, "")]:
            for way, game in [("down", 1), ("up", 0)]:
                with self.subTest(pad=pad.model.name, way=prefix + way):
                    pad.tap(prefix + way)
                    self.expect_ply(0)
                    pad.tap(prefix + "right", prefix + "right", prefix + "left")
                    wait_for(self.position, (game, 1).__eq__, f"ply 1 of game {game}")

    def test_a_pad_pauses_changes_speed_and_quits(self) -> None:
        for model in [XBOX, SNES, UNKNOWN]:
            with self.subTest(pad=model.name):
                pad = Device(self.guest, model).plug()
                self.start_match("--move-time", "1")
                pad.tap("r", "r", "r")
                self.assertGreater(self.plies_a_second(), 2.5)
                pad.tap("a")
                self.assertEqual(self.plies_a_second(0.5), 0)
                pad.tap("l", "l", "l", "l", "l", "l", "a")
                self.assertLess(self.plies_a_second(), 1)
                pad.tap("r", "r", "r", "r", "r", "r")
                self.assertGreater(self.plies_a_second(0.5), 2.5)
                pad.hold("select")
                pad.tap("start")
                self.assertEqual(self.exit_status(), 0)
                pad.unplug()

    def test_a_held_direction_repeats_until_it_is_let_go_or_pulled_out(self) -> None:
        pad = Device(self.guest, SNES).plug()
        self.start_match()
        for end in [lambda: pad.release("right"), pad.unplug]:
            goal = self.position()[1] + 5
            pad.hold("right")
            wait_for(lambda: self.position()[1], goal.__le__, "repeats")
            end()
            self.assertEqual(self.plies_a_second(0.5), 0)

    def test_pads_that_come_and_go_at_once_all_work_and_cost_nothing_in_a_pause(self) -> None:
        self.start_match()
        first, second, third = (Device(self.guest, model) for model in [SNES, SNES, XBOX])
        rounds = [
            ([first.plug_command(), second.plug_command()], [first, second]),
            ([third.plug_command(), first.unplug_command(), first.plug_command()], [first, second, third]),
        ]
        plies = 0
        for commands, pads in rounds:
            # Stopped, the player is sure to meet all the events in one poll.
            self.guest.run(f"kill -STOP $player; {'; '.join(commands)}; kill -CONT $player")
            self.await_pads()
            for pad in pads:
                pad.tap("right")
                self.expect_ply(plies := plies + 1)
        second.unplug()

        def wakes_in_two_seconds() -> int:
            before = self.wakes()
            time.sleep(2)
            return self.wakes() - before

        # None at all would mean that it never sleeps.
        wait_for(wakes_in_two_seconds, lambda wakes: 1 <= wakes <= 4, "about one wake a second")
        # The loop and the library each have a helper for the disk, one thread is the sentry, and two wait for pads.
        self.assertLessEqual(int(self.guest.run("ls /proc/$player/task | wc -l")), 7)


class Doctor(InputTest):
    def test_it_names_what_it_finds_or_the_group_to_join(self) -> None:
        Device(self.guest, SNES).plug()
        report = self.guest.run("su member -c 'chessreel doctor'")
        for pattern in [
            "window: DISPLAY is not set",
            r"drm: /dev/dri/card\d+ Virtual-\d+: 1920x1080 at 60 Hz",
            "fbdev: /dev/fb0: 2560x1440 at 32 bits",
            "keyboard: AT Translated",
            r"pad: SNES pad \w+ \(081f:e401\), known as",
        ]:
            self.assertRegex(report, pattern)
        report = self.guest.run("su stranger -c 'chessreel doctor'")
        for device, group in [("drm", "video"), ("fbdev", "video"), ("pad", "input")]:
            self.assertRegex(report, f"{device}: .*usermod -aG {group} ")
        status, message = self.guest.attempt("su stranger -c chessreel")
        self.assertEqual(status, 1)
        self.assertRegex(message, "Tried a window: .*Tried DRM: .*usermod -aG video .*Tried fbdev: ")

"""The TV through HDMI-CEC, other remotes, and pads that need help.

The kernel's vivid driver has two adapters on one wire: cec0 plays the TV, and cec1 is the player's socket.
"""

from devices import ODD, REMOTE, XBOX, Device
from guest import STILL, GuestTest
from machine import wait_for

SMALL = ["--size", "320x240", *STILL]
# A player takes the first of its three addresses that seems free, which need not be 4.
PLAYER = r"$(cec-ctl -d1 | sed -n 's/.*: \([0-9]*\) (Playback Device.*/\1/p')"


class Tv(GuestTest):
    def setUp(self) -> None:
        super().setUp()
        self.use_cards("virtio")
        self.guest.run("modprobe vivid && udevadm settle && cec-ctl -d0 --tv")
        self.guest.run("cec-follower -d0 -v >/tmp/tv & tv=$!")
        self.addCleanup(self.guest.run, "kill $tv")

    def tell(self, message: str) -> str:
        return self.guest.run(f"cec-ctl -s -d0 --to {PLAYER} {message}")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.tell(f"--user-control-pressed ui-cmd={key} --user-control-released")

    def expect_power(self, state: str) -> None:
        self.guest.wait_until(f"cec-ctl -s -d1 --to 0 --give-device-power-status | grep 'pwr-state: {state} '")

    def test_the_remote_works_and_its_keys_never_reach_the_system(self) -> None:
        self.guest.run("cec-ctl -d1 --playback | grep 'Allow RC Passthrough'")
        self.start("/tmp/match.pgn", "--kiosk", *SMALL)
        # The bus is left quiet until the show has claimed its address.
        self.guest.wait_until(f'cec-ctl -d1 | grep Chessreel && [ -n "{PLAYER}" ]')
        self.guest.wait_until(f"cec-ctl -s -d0 --to {PLAYER} --give-osd-name | grep Chessreel")
        self.assertNotIn("Allow RC Passthrough", self.guest.run("cec-ctl -d1"))
        self.assertIn("pwr-state: on", self.tell("--give-device-power-status"))
        self.press("right")
        self.expect_ply(1)
        self.press("channel-up")
        self.expect_ply(0)
        self.press("right", "back", "power", "right")
        wait_for(self.position, (1, 2).__eq__, "ply 2 of the second game")
        heard = self.guest.run("cat /tmp/tv")
        self.assertIn("REPORT_PHYSICAL_ADDR", heard)
        self.assertNotRegex(heard, "IMAGE_VIEW_ON|ACTIVE_SOURCE|STANDBY")

    def test_the_tv_follows_the_opening_hours(self) -> None:
        self.guest.write("/tmp/hours.toml", 'hours = "18:00-19:00"\ncec = true\n[[item]]\npath = "match.pgn"')
        self.start("/tmp/hours.toml", "--now", "2027-03-05T12:00", *SMALL)
        self.expect_power("standby")
        self.guest.press("j")
        self.expect_power("on")
        self.guest.wait_until("grep ACTIVE_SOURCE /tmp/tv")


class Devices(GuestTest):
    def setUp(self) -> None:
        super().setUp()
        self.use_cards("virtio")

    def test_a_remote_of_its_own_works_and_back_does_not_quit(self) -> None:
        remote = Device(self.guest, REMOTE).plug()
        self.start("/tmp/match.pgn", *SMALL)
        remote.tap("back", "right")
        self.expect_ply(1)

    def test_a_new_sdls_mapping_replaces_the_built_in_one(self) -> None:
        pad = Device(self.guest, XBOX).plug()
        mapping = "0300b2a15e0400008e02000014010000,Pad,dpright:b0,crc:a1b2,platform:Linux,"
        self.start("/tmp/match.pgn", *SMALL, variables=f"SDL_GAMECONTROLLERCONFIG={mapping}")
        pad.tap("a")
        self.expect_ply(1)

    def test_a_pad_that_was_set_up_is_known_after_a_restart(self) -> None:
        pad = Device(self.guest, ODD).plug()
        self.start("/tmp/match.pgn", *SMALL)

        def shows_prompts() -> bool:
            """A list dims all that is around it, and this is a corner of the board."""
            return max(self.guest.screen("virtio").pixel(*corner)) < max(bright) * 0.6

        picture = self.guest.screen("virtio")
        row = [(x, picture.height // 2) for x in range(picture.width // 2 - 160, picture.width // 2 - 150)]
        corner = max(row, key=lambda at: max(picture.pixel(*at)))
        bright = picture.pixel(*corner)
        pad.hold("a")
        wait_for(shows_prompts, bool, "the prompts")
        pad.release("a")
        pad.tap("up", "down", "left", "right", "a", "a", "start", "select", "a", "a", "a", "a")
        self.guest.wait_until("[ -s /tmp/.local/state/chessreel/pads.json ]")
        self.guest.run("kill $player; wait $player")
        self.start("/tmp/match.pgn", *SMALL)
        self.expect_ply(0)
        pad.tap("right", "right", "left")
        self.expect_ply(1)
        pad.hold("select")
        pad.tap("start")
        self.assertEqual(self.exit_status(), 0)

"""A desktop with two displays."""

from desk import BINARY, WIDTH, Desk

LAPTOP_WIDTH = 480


class TwoDisplays(Desk):
    def lit_columns(self) -> tuple[int, int]:
        """Returns where the show begins and ends in the screen's top row."""
        row = self.screen()[: 3 * WIDTH]
        return (len(row) - len(row.lstrip(b"\0"))) // 3, len(row.rstrip(b"\0")) // 3

    def fill_each_display(self) -> None:
        self.assertIn("display 1 is 480x720, display 2 is 800x720", self.run_command(BINARY, "doctor"))
        self.start("--fullscreen", "--display", "2")
        self.wait_for(lambda: self.lit_columns() == (LAPTOP_WIDTH, WIDTH), "the second display")
        self.finish()
        self.start("--fullscreen", "--display", "1")
        self.wait_for(lambda: self.lit_columns() == (0, LAPTOP_WIDTH), "the main display")

    def setUp(self) -> None:
        super().setUp()
        self.run_command("xrandr", "--setmonitor", "*laptop", "480/127x720/190+0+0", "screen")
        self.run_command("xrandr", "--setmonitor", "tv", "800/212x720/190+480+0", "none")

    def test_the_chosen_display_is_filled(self) -> None:
        self.fill_each_display()

    def test_a_window_manager_fills_it_too(self) -> None:
        self.start_window_manager()
        self.fill_each_display()

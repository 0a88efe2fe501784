"""The editor in a fullscreen window, worked with mouse and keys as a coach would."""

from desk import BINARY, Desk

# These are pixels of the editor at 1280x720.
BOARD_LEFT, BOARD_TOP, SQUARE = 29, 66, 42
LANES_LEFT, LANES_WIDTH = 113, 1154
LANE_Y = {"ruler": 488, "white": 512, "black": 555, "captions": 602, "drawings": 629}
# The lanes of a new movie show so many ticks.
SPAN = 3000
RIGHT_BUTTON = 3

Pixel = tuple[int, int]


class Coach(Desk):
    def edit(self, name: str) -> None:
        self.wait_for(lambda: len(set(self.screen()[::1009])) < 5, "a blank screen")
        self.show = self.spawn([BINARY, "edit", name, "--fullscreen", "--language", "en"], self.environment)
        self.wait_for(lambda: len(set(self.screen()[::1009])) > 50, "the editor")

    def act(self, *arguments: object) -> None:
        """Waits for the screen to answer, since keys and clicks come by different ways and could overtake each other."""
        before = self.screen()
        self.xdotool(*arguments)
        self.wait_for(lambda: self.screen() != before, f"an answer to {arguments}")

    def key(self, *keys: str) -> None:
        for key in keys:
            self.act("key", key)

    def enter(self, text: str) -> None:
        self.act("type", "--delay", 15, text)
        self.key("Return")
        self.still_screen()

    def pull(self, start: Pixel, end: Pixel, button: int = 1) -> None:
        self.act("mousemove", *start, "mousedown", button, "mousemove", *end, "mouseup", button)

    def move(self, start: str, end: str, button: int = 1) -> None:
        self.pull(center_of(start), center_of(end), button)

    def draw(self, start: str, end: str) -> None:
        self.move(start, end, RIGHT_BUTTON)

    def paste(self, text: str) -> None:
        self.write("clipboard", text)
        self.spawn(["sh", "-c", "exec xclip -quiet -selection clipboard clipboard 2>/dev/null"], self.environment)
        read = "xclip -o -selection clipboard 2>/dev/null || true"
        self.wait_for(lambda: self.run_command("sh", "-c", read) == text, "the clipboard")
        self.key("ctrl+v")
        self.still_screen()


def center_of(square: str) -> Pixel:
    file, rank = "abcdefgh".index(square[0]), int(square[1])
    return BOARD_LEFT + SQUARE * file + SQUARE // 2, BOARD_TOP + SQUARE * (8 - rank) + SQUARE // 2


def in_lane(lane: str, tick: int) -> Pixel:
    """The tick is counted from the lanes' left edge."""
    return LANES_LEFT + LANES_WIDTH * tick // SPAN, LANE_Y[lane]

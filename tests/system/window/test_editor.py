"""A short lesson, made in the real window with mouse and keys."""

import json
import signal

from coach import Coach, in_lane
from desk import BINARY, PATIENCE

LESSON = """# title: Café lesson
- whiterook a1
- whiteking g1
- blackking g8
txt The rook goes up. 0
whiterook a1 a3 100
+ drawarrow a1 a3 0 400 red
txt It rests, and moves on. 900
whiterook a3 c3 1800
"""


class Editor(Coach):
    def test_a_lesson_is_made_mended_saved_and_exported(self) -> None:
        self.edit("lesson.txt")
        self.key("shift+t")
        self.enter("Cafe lesson")
        self.key("shift+t", "Home", "Right", "Right", "Right", "Delete")
        self.xdotool("key", "dead_acute")
        self.enter("e")
        self.paste("6k1/8/8/8/8/8/8/R5K1 w - - 0 1")
        self.key("t")
        self.enter("The rook goes up.")
        self.move("a1", "a3")
        self.key("2")
        self.draw("a1", "a3")
        self.key("t")
        self.enter("It rests, and moves on.")
        self.move("a3", "c3")

        # The first move comes a second later. That spoils the second, which is then dragged to the end of the rest.
        self.key("Home", "Right")
        self.pull(in_lane("white", 50), in_lane("white", 145))
        self.pull(in_lane("white", 1230), in_lane("white", 1335))
        self.pull(in_lane("ruler", 400), in_lane("ruler", 400))
        self.key("i")
        self.enter("5")
        self.key("ctrl+e", "Right", "Return")
        video = self.folder / "lesson-square.mp4"
        self.wait_for((self.folder / "lesson.txt").exists, "the saved lesson")
        self.assertEqual((self.folder / "lesson.txt").read_text(), LESSON)
        # The export gets only the time that nothing else wants.
        self.wait_for(video.exists, "the video", 30 * PATIENCE)
        streams = json.loads(self.run_command("ffprobe", "-v", "error", "-of", "json", "-show_streams", str(video)))
        found = [(stream["codec_name"], stream.get("width"), stream.get("height")) for stream in streams["streams"]]
        self.assertEqual(found, [("h264", 1080, 1080), ("aac", None, None)])

    def test_other_scripts_are_typed_and_outlive_a_crash(self) -> None:
        self.edit("lesson.txt")
        self.key("t")
        # Each layout's own keys are pressed, as on a real keyboard.
        for layout, keys in [("ru", [45, 41, 46]), ("gr", [38, 56]), ("il", [38, 45]), ("ara", [39, 46])]:
            self.run_command("setxkbmap", layout)
            self.key(*map(str, keys))
        self.run_command("setxkbmap", "cz")
        self.xdotool("key", "dead_caron", "c")
        self.key("Return")
        recovered = self.folder / "state/chessreel/recovered"
        self.wait_for(lambda: any(recovered.glob("edit-*.txt")), "the copy of the unsaved work")
        self.show.send_signal(signal.SIGKILL)

        self.edit("lesson.txt")
        self.key("Escape")
        self.press("Return")
        self.assertEqual(self.show.wait(PATIENCE), 0)
        self.assertEqual(self.run_command(BINARY, "trace", "lesson.txt"), "0 text ладαβשלسمč\n")
        self.assertEqual(list(recovered.iterdir()), [])

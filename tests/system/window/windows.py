"""The unpacked Windows zip under Wine, on a private X server. `packaging/verify windows` runs it."""

import http.server
import json
import os
import socket
import subprocess
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

UNPACKED = Path(os.environ["UNPACKED"])
PROGRAM = ["wine", str(UNPACKED / "chessreel.exe")]
EVIDENCE = Path(os.environ["EVIDENCE"])
MAX_SECONDS = 300
GAME = '[White "Anna"]\n[Black "Boris"]\n\n1. e4 e5 2. Nf3 *\n'
PLACEMENT = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R"
PHOTO_COLOUR = (200, 40, 120)


class Feed(http.server.BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Length", str(len(GAME)))
        self.end_headers()
        self.wfile.write(GAME.encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


class Windows(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.club = self.folder / "Schachgrüße 2027"
        self.club.mkdir()
        (self.club / "game.pgn").write_text(GAME)
        self.output("convert", "-size", "1600x900", f"xc:rgb{PHOTO_COLOUR}", "photo.jpg")

    def output(self, *command: str, status: int = 0) -> str:
        done = subprocess.run(
            command, check=False, cwd=self.folder, input="\n", capture_output=True, text=True, timeout=MAX_SECONDS
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def start(self, *arguments: str) -> subprocess.Popen[str]:
        command = [*PROGRAM, "--stats", "--size", "640x360", *arguments]
        show = self.enterContext(subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True))
        self.addCleanup(show.kill)
        return show

    def quit(self, show: subprocess.Popen[str], name: str) -> dict[str, Any]:
        """Saves the screen, presses Esc, and returns the show's figures."""
        EVIDENCE.mkdir(parents=True, exist_ok=True)
        self.output("import", "-window", "root", str(EVIDENCE / f"windows-{name}.png"))
        self.output("xdotool", "mousemove", "300", "200", "click", "3", "key", "Escape")
        printed, _ = show.communicate(timeout=MAX_SECONDS)
        self.assertEqual(show.returncode, 0)
        figures: dict[str, Any] = json.loads(printed)
        return figures

    def wait_for(self, condition: Callable[[], bool], what: str) -> None:
        deadline = time.monotonic() + MAX_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            time.sleep(0.5)

    def has_photo(self, picture: str) -> bool:
        """JPEG changes a colour a little."""
        channels = " ".join(f"%[fx:round(255*p{{300,200}}.{channel})]" for channel in "rgb")
        colour = map(int, self.output("convert", picture, "-format", channels, "info:").split())
        return all(abs(seen - wanted) < 5 for seen, wanted in zip(colour, PHOTO_COLOUR, strict=True))

    def has_picture(self) -> bool:
        return int(self.output("convert", "x:root", "-format", "%k", "info:")) > 1000

    def serve_feed(self) -> str:
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Feed))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/round.pgn"

    def test_check_reads_a_folder_and_knows_time_zones(self) -> None:
        (self.club / "chessreel.toml").write_text('timezone = "Europe/Berlin"\n')
        self.assertIn(PLACEMENT, self.output(*PROGRAM, "check", "--json", self.club.name))

    def test_a_folder_dropped_on_the_batch_file_is_checked(self) -> None:
        (self.club / "wrong.pgn").write_text("1. e4 e5 2. Ke3 *\n")
        dropped = "Z:" + str(self.club.rename(self.folder / "Our club")).replace("/", "\\")
        printed = self.output(
            "wine", "cmd", "/c", "call", f"Z:{UNPACKED}/check.bat".replace("/", "\\"), dropped, status=1
        )
        self.assertIn("wrong.pgn:1:", printed)

    def test_render_draws_a_game_and_a_photo(self) -> None:
        self.output(*PROGRAM, "render", f"{self.club.name}\\game.pgn", "--size", "640x360", "-o", "game.png")
        self.assertGreater(int(self.output("convert", "game.png", "-format", "%k", "info:")), 1000)
        self.output(*PROGRAM, "render", "photo.jpg", "--size", "640x360", "-o", "photo.png")
        self.assertTrue(self.has_photo("photo.png"))

    def test_the_built_in_show_plays_in_a_window(self) -> None:
        self.wait_for(lambda: not self.has_picture(), "a blank screen")
        show = self.start()
        self.wait_for(self.has_picture, "a picture")
        self.assertEqual(self.quit(show, "show")["items_skipped"], 0)

    def test_the_worker_brings_a_photo_to_the_window(self) -> None:
        show = self.start("photo.jpg")
        self.wait_for(lambda: self.has_photo("x:root"), "the photo")
        self.assertEqual(self.quit(show, "photo")["items_skipped"], 0)

    def test_a_round_is_fetched(self) -> None:
        self.assertIn(PLACEMENT, self.output(*PROGRAM, "check", "--json", self.serve_feed()))

    def test_a_silent_feed_does_not_hold_up_the_loop(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(MAX_SECONDS)
            show = self.start("--live", f"http://127.0.0.1:{server.getsockname()[1]}/round.pgn")
            with server.accept()[0]:
                self.wait_for(self.has_picture, "a picture")
                self.quit(show, "feed")


if __name__ == "__main__":
    unittest.main()

"""The Windows zip under Wine. `packaging/checks/windows` runs these."""

import contextlib
import fcntl
import http.server
import json
import re
import shutil
import socket
import subprocess
import threading
import unittest
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

from wine import PATIENCE, PROGRAM, UNPACKED, Wine

GAME = '[White "Anna"]\n[Black "Boris"]\n\n1. e4 e5 2. Nf3 *\n'
PLACEMENT = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R"
KINGS = "- whiteking e1\n- whiterook a1\n- blackking e8\n+ setgamespeed 0.1 0\n"
PHOTO = "xc:rgb(200,40,120)"
PHONES = Path(__file__).resolve().parents[1] / "web/windows-phones.js"
STILL = ["--move-time", "3600"]


class Feed(http.server.BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Length", str(len(GAME)))
        self.end_headers()
        self.wfile.write(GAME.encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


class Commands(Wine):
    def serve_feed(self) -> str:
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Feed))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/round.pgn"

    def test_check_reads_a_folder_and_an_address_and_knows_time_zones(self) -> None:
        self.write("Schachgrüße 2027/game.pgn", GAME)
        self.write("Schachgrüße 2027/chessreel.toml", 'timezone = "Europe/Berlin"\n')
        for path in ("Schachgrüße 2027", self.serve_feed()):
            self.assertIn(PLACEMENT, self.output(*PROGRAM, "check", "--json", path))

    def test_an_engine_beside_the_program_is_asked_and_then_ended(self) -> None:
        self.write("plain.pgn", '[Event "Mate"]\n\n1. f3 e5 2. g4 *\n')
        self.write("judged.pgn", '[Event "Mate"]\n\n1. f3 e5 2. g4 {[%eval #-1]} *\n')
        self.output(*PROGRAM, "render", "plain.pgn", "--size", "640x360", "--engine", "engine", "-o", "engine.png")
        self.output(*PROGRAM, "render", "judged.pgn", "--size", "640x360", "-o", "file.png")
        self.output("cmp", "engine.png", "file.png")
        self.wait_for(lambda: not self.processes("engine.exe"), "the engine to end")


class Screen(Wine):
    def test_a_full_screen_has_true_pixels_at_125_and_150_percent(self) -> None:
        self.write("a.md", "# Club night\n\nFridays from seven, in the back room.\n")
        self.output(*PROGRAM, "render", "a.md", "--size", "1280x720", "-o", "a.png")
        self.output("convert", "a.png", "-crop", "1280x600+0+0", "-depth", "8", "bgr:a.raw")
        wanted = (self.folder / "a.raw").read_bytes()
        # Wine never stretches a picture. With this value it at least logs that true pixels were asked for.
        self.configure(r"Control Panel\Desktop", "DpiScalingVer", 1)
        for percent in (125, 150):
            self.configure(r"Control Panel\Desktop", "LogPixels", 96 * percent // 100)
            self.environment["WINEDEBUG"] = "-all,+system"
            self.start("a.md", "--fullscreen")
            self.wait_for(lambda: self.screen().startswith(wanted), "the very pixels that render draws")
            self.finish("Escape")
            self.assertRegex((self.folder / "errors").read_text(), "DpiAwarenessContext set to F+[CD]")

    def test_a_key_switches_fullscreen_and_what_was_hidden_comes_back(self) -> None:
        self.start("--size", "900x600")
        for geometry in ("1280x720+0+0", "900x600", "1280x720+0+0"):
            self.press("f")
            self.wait_for_window(geometry)
        self.press("c")
        paused = self.still_screen()
        self.xdotool("getactivewindow", "windowminimize", "--sync")
        self.wait_for(lambda: self.screen() != paused, "the desktop")
        self.xdotool("search", "--name", "^chessreel$", "windowactivate")
        self.wait_for(lambda: self.screen() == paused, "the picture to be whole")
        self.assertEqual(self.finish("Escape")["items_skipped"], 0)

    def test_a_full_screen_goes_to_the_second_display_unless_another_is_chosen(self) -> None:
        self.run_command("xrandr", "--setmonitor", "*laptop", "480/127x360/95+0+0", "screen")
        self.run_command("xrandr", "--setmonitor", "tv", "800/212x720/190+480+0", "none")
        # Wine then reads these monitors through Xinerama.
        self.configure(r"Software\Wine\X11 Driver", "UseXRandR", "N")
        self.assertIn("display 1 is 480x360, display 2 is 800x720", self.output(*PROGRAM, "doctor"))
        for flags, geometry in [
            ([], "800x720+480+0"),
            (["--display=1"], "480x360+0+0"),
            (["--display=3"], "480x360+0+0"),
        ]:
            self.start("--fullscreen", *flags)
            self.wait_for_window(geometry)
            self.finish("Escape")
        self.assertIn("there is no display 3", (self.folder / "errors").read_text())

    def test_it_asks_to_stay_awake_until_it_ends(self) -> None:
        """Wine only logs the request."""
        self.output("wine", "cmd", "/c", "exit")
        self.environment["WINEDEBUG"] = "-all,warn+ntdll,warn+thread"
        self.start()
        self.finish("Escape")
        requests = re.findall(r"SetThreadExecutionState \((\w+)", (self.folder / "errors").read_text())
        self.assertEqual(requests, ["0x80000003", "0x80000000"])


class Input(Wine):
    def test_clicks_with_no_length_move_a_piece_and_alt_f4_ends_the_show(self) -> None:
        self.write("kings.txt", KINGS)
        self.start("kings.txt", "--fullscreen")
        self.wait_for_window("1280x720")
        tap = ["mousedown", 1, "mouseup", 1]
        self.xdotool("mousemove", 66, 654, *tap, "mousemove", 318, 654, *tap)
        self.press("Home", "End", "c")
        self.still_screen()
        self.finish("alt+F4")
        self.assertIn("a1 d1", (self.state / "recovered/take-auto-1.txt").read_text())

    def test_a_locked_show_outlasts_alt_f4(self) -> None:
        self.write("a.pgn", GAME)
        self.start("a.pgn", "--locked", *STILL)
        self.press("alt+F4")
        before = self.still_screen()
        self.press("End")
        self.wait_for(lambda: self.screen() != before, "the end of the game")
        self.assertIsNone(self.show.poll())

    def test_a_game_is_pasted_and_stepped_by_the_wheel(self) -> None:
        self.write("kings.txt", KINGS)
        self.write("copied", "1. d4 d5 2. c4 *")
        self.start("kings.txt", "--fullscreen", *STILL)
        self.spawn(["xclip", "-quiet", "-selection", "clipboard", "copied"], self.environment)
        self.press("c")
        before = self.still_screen()
        self.press("ctrl+v")
        self.wait_for(lambda: self.screen() != before, "the pasted game")
        self.still_screen()
        self.press("End")
        self.xdotool("mousemove", 900, 400, "click", 4)
        self.still_screen()
        self.assertEqual(self.finish("Escape")["boards"][0]["plies"], 2)


class Services(Wine):
    def ask(self, route: str, upload: bytes | None = None) -> Any:
        home = re.findall(r"http:\S+", (self.folder / "errors").read_text())[0]
        method = "GET" if upload is None else "PUT"
        request = urllib.request.Request(f"{home}api/{route}", upload, {"Authorization": "Bearer rook"}, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
            return json.load(answer)

    def start_for_phones(self, *arguments: str) -> None:
        self.write("club/a.txt", "e2 e4 900000")
        self.write("password", "rook\r\n")
        self.start("club", "--size", "640x360", "--web", "127.0.0.1:0", "--web-password-file", "password", *arguments)
        self.wait_for(lambda: "http:" in (self.folder / "errors").read_text(), "the server's address")

    def test_two_phones_play_a_game(self) -> None:
        self.start_for_phones()
        self.output("env", f"JOIN_ADDRESS={self.ask('status')['join_address']}", "node", "--test", str(PHONES))

    def test_an_uploaded_photo_reaches_the_screen_and_a_name_of_a_device_is_refused(self) -> None:
        self.start_for_phones()
        self.output("convert", "-size", "1600x900", PHOTO, "photo.png")
        photo = (self.folder / "photo.png").read_bytes()
        self.assertGreater(self.ask("status")["free_bytes"], 0)
        for name in ("NUL", "photo.png."):
            with self.assertRaises(urllib.error.HTTPError) as refusal:
                self.ask(f"files/{name}", b"e2 e4 0")
            self.assertIn(b"Windows does not allow", refusal.exception.read())
        self.ask("files/photo.png", photo)
        (self.folder / "club/a.txt").unlink()
        self.press("Next")
        self.wait_for(lambda: self.screen().count(bytes([120, 40, 200])) > 100_000, "the photo")

    def test_no_child_outlives_a_show_that_is_killed_and_a_silent_feed_holds_nothing_up(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(PATIENCE)
            self.write("a.pgn", GAME)
            feed = f"http://127.0.0.1:{server.getsockname()[1]}/round.pgn"
            self.start("a.pgn", "--live", feed, "--engine", "engine", "--web", "127.0.0.1:0")
            with server.accept()[0]:
                self.wait_for(lambda: bool(self.processes("engine.exe")), "the engine")
                self.wait_for(lambda: len(self.processes("chessreel.exe")) == 3, "the fetcher and the server")
                self.show.kill()
                self.wait_for(lambda: not self.processes("chessreel windows"), "the children to end")

    def test_moves_are_heard(self) -> None:
        self.write("a.pgn", GAME)
        self.start("a.pgn", "--sound", "--size", "640x360", "--move-time", "0.5")
        heard = self.folder / "heard"
        self.wait_for(lambda: heard.exists() and len(set(heard.read_bytes())) > 200, "a sound")
        self.finish("Escape")
        self.assertNotIn("no sound", (self.folder / "errors").read_text())

    def test_output_that_nobody_takes_does_not_freeze_the_show(self) -> None:
        self.write("a.txt", "e2 e4 900000")
        self.start("a.txt", "--size", "640x360")
        assert self.show.stdout is not None
        room = fcntl.fcntl(self.show.stdout, fcntl.F_SETPIPE_SZ, 4096)
        self.press("c", *["p"] * 30)
        before = self.still_screen()
        self.press("r")
        self.wait_for(lambda: self.screen() != before, "the board to turn")
        self.press("Escape")
        self.assertGreater(len(self.show.communicate(timeout=PATIENCE)[0]), 2 * room)


class DoubleClicks(Wine):
    def test_a_dropped_folder_is_checked(self) -> None:
        self.write("Our club/wrong.pgn", "1. e4 e5 2. Ke3 *\n")
        self.assertIn("wrong.pgn:1:", self.double_click("check.bat", self.folder / "Our club", status=1))

    def test_a_failure_is_shown_in_a_box_and_logged(self) -> None:
        self.output("wine", "start", "/unix", PROGRAM[1], "missing.pgn")
        self.xdotool("windowactivate", "--sync", self.find_window())
        self.wait_for(lambda: "missing.pgn" in (self.state / "log.txt").read_text(), "the log")
        self.assertTrue(self.processes("chessreel.exe"))
        self.press("Return")
        self.wait_for(lambda: len(set(self.screen()[::1009])) < 5, "the box to close")
        self.wait_for(lambda: not self.processes("chessreel.exe"), "the program to end")

    def test_the_first_start_makes_the_folder_and_fills_the_screen(self) -> None:
        for name, made in [("club-tv.bat", "club/welcome.md"), ("tournament-day.bat", "tournament")]:
            self.assertIn("It opens now", self.double_click(name))
            self.assertTrue((self.profile / "chessreel" / made).exists())
            self.wait_for_window("1280x720+0+0")
            self.wait_for_show()

            def has_ended() -> bool:
                """Nothing waits at the pause here, so the folder's window may come late and take the keys."""
                with contextlib.suppress(subprocess.CalledProcessError):
                    self.xdotool("search", "--onlyvisible", "--name", "^chessreel$", "windowactivate", "--sync")
                    self.press("Escape")
                return not self.processes("chessreel.exe")

            self.wait_for(has_ended, "the show to end")

    def test_phones_get_the_password_file_and_the_dropped_folder(self) -> None:
        """The engine stands in for the program, which would listen on every network."""
        for name in ("club-tv.bat", "club-tv-with-phones.bat"):
            shutil.copy(UNPACKED / name, self.folder)
        shutil.copy(UNPACKED / "engine.exe", self.folder / "chessreel.exe")
        (self.profile / "chessreel").mkdir()
        (self.profile / "chessreel/password.txt").write_text("rook")
        self.output("wine", "cmd", "/c", "call", "club-tv-with-phones.bat", "Our club (2027)")
        self.wait_for(lambda: bool(self.processes("--kiosk")), "the program")
        words = (self.processes("--kiosk")[0] / "cmdline").read_text().strip("\0").split("\0")
        password = rf"C:\users\{self.profile.name}\chessreel\password.txt"
        self.assertEqual(words[1:], ["Our club (2027)", "--web", "--web-password-file", password, "--kiosk"])


if __name__ == "__main__":
    unittest.main()

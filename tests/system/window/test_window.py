"""The real window under Xvfb."""

import os
import signal
import subprocess
import time

from desk import BINARY, PATIENCE, Desk

KINGS = "- whiteking e1\n- whiterook a1\n- blackking e8\n+ setgamespeed 0.1 0\n"
GAMES = "".join(f'[White "Player {number}"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n\n' for number in range(1, 4))


class Window(Desk):
    def test_the_show_moves_and_a_key_pauses_it(self) -> None:
        self.start("--fullscreen")
        for _ in range(5):
            self.wait_for_change()
        self.press("space")
        paused = self.still_screen()
        time.sleep(2)
        self.assertTrue(self.screen() == paused)
        self.press("x")
        self.wait_for_change()
        self.assertEqual(self.finish("Next", "Escape")["played"], ["builtin:how-it-works", "builtin:rush-duel"])

    def test_a_dragged_move_is_recorded_saved_and_replayed(self) -> None:
        self.write("kings.txt", KINGS)
        self.start("kings.txt", "--fullscreen")
        self.drag("a1", "a7")
        # The menu ends with Save, Fullscreen, Files and problems, Help and Quit.
        self.press("Return", "End", "Up", "Up", "Up", "Up", "Return")
        saved = self.folder / "data/chessreel/movies/take-1.txt"
        self.wait_for(saved.exists, "the saved take")
        self.finish("Escape")
        self.assertRegex(self.run_command(BINARY, "trace", str(saved)), r"^\d+ move whiterook a1 a7\n\d+ arrive")

        self.start(str(saved), "--fullscreen")
        self.press("End", "p", "Escape")
        self.assertIn("whiterook a7", self.show.communicate()[0])

    def test_a_save_that_fails_keeps_the_take(self) -> None:
        self.write("kings.txt", KINGS)
        self.write("data", "A file where the folder should be stops root too.")
        self.start("kings.txt", "--fullscreen")
        self.drag("a1", "d1")
        self.press("Return", "End", "Up", "Up", "Up", "Up", "Return")
        self.finish("Escape")
        self.assertIn("a1 d1", (self.folder / "state/chessreel/recovered/take-auto-1.txt").read_text())

    def test_an_unsaved_take_survives_a_stop_signal(self) -> None:
        self.write("kings.txt", KINGS)
        self.start("kings.txt", "--fullscreen")
        self.drag("a1", "d1")
        self.press("Home", "End", "c")
        self.still_screen()
        self.finish()
        self.assertIn("a1 d1", (self.folder / "state/chessreel/recovered/take-auto-1.txt").read_text())

    def test_an_unsaved_take_survives_the_loss_of_the_x_server(self) -> None:
        self.write("kings.txt", KINGS)
        self.start("kings.txt", "--fullscreen")
        self.drag("a1", "d1")
        self.press("Home", "End", "c")
        self.still_screen()
        self.server.kill()
        self.assertEqual(self.show.wait(PATIENCE), 1)
        self.assertIn("a1 d1", (self.folder / "state/chessreel/recovered/take-auto-1.txt").read_text())

    def test_a_game_is_pasted_from_the_clipboard(self) -> None:
        self.write("kings.txt", KINGS)
        self.write("copied", "1. d4 d5 2. c4 *")
        self.spawn(["xclip", "-quiet", "-selection", "clipboard", "copied"], self.environment)
        self.start("kings.txt", "--fullscreen", "--move-time", "3600")
        self.press("c")
        before = self.still_screen()
        self.press("ctrl+v")
        self.wait_for(lambda: self.screen() != before, "the pasted game")
        self.still_screen()
        self.assertEqual(self.finish("End", "Escape")["boards"][0]["plies"], 3)

    def test_a_long_text_comes_in_parts_and_a_stopped_owner_holds_nothing_up(self) -> None:
        self.write("kings.txt", KINGS)
        self.write("copied", "1. d4 d5" + "\n" * 3_000_000 + "2. c4 *")
        owner = self.spawn(["xclip", "-quiet", "-selection", "clipboard", "copied"], self.environment)
        self.start("kings.txt", "--fullscreen", "--move-time", "3600")
        self.press("c")
        before = self.still_screen()
        self.press("ctrl+v")
        self.wait_for(lambda: self.screen() != before, "the pasted game")
        self.still_screen()
        owner.send_signal(signal.SIGSTOP)
        self.assertEqual(self.finish("ctrl+v", "End", "Escape")["boards"][0]["plies"], 3)

    def test_a_game_is_found_by_typing_and_stepped_by_key_and_wheel(self) -> None:
        self.write("games.pgn", GAMES + '[White "Hübner"]\n\n1. d4 d5 2. c4 *\n')
        self.start("games.pgn", "--fullscreen")
        self.xdotool("type", "--delay", 60, "/hub")
        self.still_screen()
        self.press("Return", "End")
        self.xdotool("mousemove", 900, 400, "click", 4)
        self.still_screen()
        board = {"plies": 2, "placement": "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR"}
        self.assertEqual(self.finish("Escape")["boards"], [board])

    def test_what_was_covered_is_painted_again(self) -> None:
        self.start("--fullscreen")
        self.press("c")
        paused = self.still_screen()
        cover = self.spawn(["xlogo", "-geometry", "400x400+100+100"], self.environment)
        self.wait_for(lambda: self.screen() != paused, "the other window")
        cover.kill()
        self.wait_for(lambda: self.screen() == paused, "the picture to be whole")

    def test_a_key_switches_to_fullscreen_and_back(self) -> None:
        self.start_window_manager()
        self.start("--size", "900x600")
        for size in ("1280x720", "900x600"):
            self.press("f")
            self.wait_for_window_of(size)

    def wait_for_window_of(self, size: str) -> None:
        self.wait_for(lambda: size in self.xdotool("getactivewindow", "getwindowgeometry"), size)

    def test_a_locked_kiosk_cannot_be_quit_and_resumes_after_a_power_cut(self) -> None:
        self.write("club/games.pgn", GAMES)
        self.write("club/kings.txt", KINGS + "txt End 90000")
        self.write("club/chessreel.toml", "locked = true\n")
        self.write("config/chessreel/controls.toml", '[keys]\nnext_file = "k"\n')
        self.start("club")
        self.press("Escape", "k")
        bookmark = self.folder / "state/chessreel/resume.json"
        self.wait_for(lambda: bookmark.exists() and "kings" in bookmark.read_text(), "the bookmark")
        self.show.kill()
        self.start("club")
        self.assertEqual(self.finish()["played"], ["club/kings.txt"])

    def test_a_live_move_reaches_the_wall(self) -> None:
        self.write("round.pgn", '[White "A"]\n\n*\n\n[White "B"]\n\n1. d4 *\n')
        self.start("--live", "round.pgn", "--fullscreen")
        before = self.still_screen()
        self.write("round.pgn", '[White "A"]\n\n1. e4 e5 *\n\n[White "B"]\n\n1. d4 *\n')
        self.wait_for(lambda: self.screen() != before, "the move")
        self.assertEqual([board["plies"] for board in self.finish("Escape")["boards"]], [2, 1])


class SixteenBits(Desk):
    depth = 16

    def test_the_screen_is_refused_with_advice(self) -> None:
        command = [BINARY, "--output", "window", "--exit-after", "1"]
        run = subprocess.run(command, env=os.environ | self.environment, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, 1)
        self.assertRegex(run.stderr, "16.*render")

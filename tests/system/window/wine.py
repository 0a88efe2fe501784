"""The unpacked Windows zip under Wine, with a window manager. `packaging/checks/windows` prepares both."""

import contextlib
import os
import re
import shutil
import subprocess
from pathlib import Path

import desk

PROGRAM = ["wine", desk.BINARY]
UNPACKED = Path(desk.BINARY).parent
EVIDENCE = Path(os.environ["EVIDENCE"])
USERS = Path(os.environ["WINEPREFIX"]) / "drive_c/users"
# Wine starts afresh for each test, which is slow on a busy machine.
PATIENCE = desk.PATIENCE = 180.0


def windows_name(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine(desk.Desk):
    def setUp(self) -> None:
        super().setUp()
        self.profile = next(folder for folder in USERS.iterdir() if folder.name != "Public")
        self.state = self.profile / "AppData/Local/chessreel"
        for folder in (self.state, self.profile / "chessreel"):
            shutil.rmtree(folder, ignore_errors=True)
        # Wine's sound goes to a file, and never to a card.
        self.write(".asoundrc", f'pcm.!default {{ type file; slave.pcm null; file "{self.folder}/heard" }}')
        self.environment["HOME"] = str(self.folder)
        self.configured: set[tuple[str, str]] = set()
        self.start_window_manager()
        self.addCleanup(self.stop_wine)
        self.run_command("wineserver", "--persistent")

    def tearDown(self) -> None:
        EVIDENCE.mkdir(parents=True, exist_ok=True)
        self.run_command("import", "-window", "root", str(EVIDENCE / f"windows-{self._testMethodName}.png"))

    def stop_wine(self) -> None:
        self.run_command("wineserver", "--kill")
        self.run_command("wineserver", "--wait")

    def output(self, *command: str, status: int = 0) -> str:
        """Runs a command that may wait for Enter. Wine's own processes would hold a pipe open, so it gets a file."""
        with (self.folder / "output").open("w+", errors="replace") as file:
            environment = os.environ | self.environment
            done = subprocess.run(
                command,
                check=False,
                cwd=self.folder,
                env=environment,
                input=b"\n",
                stdout=file,
                stderr=file,
                timeout=PATIENCE,
            )
            file.seek(0)
            printed = file.read()
        self.assertEqual(done.returncode, status, printed)
        return printed

    def start(self, *arguments: str) -> None:
        """Returns once the show is on screen and takes keys. Its standard error goes to the file `errors`."""
        self.output("wine", "cmd", "/c", "exit")
        command = ["sh", "-c", 'exec "$@" 2>errors', "sh", *PROGRAM, "--stats", *arguments]
        self.show = self.spawn(command, self.environment)
        self.wait_for_show()

    def wait_for_show(self) -> None:
        self.wait_for(lambda: len(set(self.screen()[::1009])) > 50, "a picture")
        self.xdotool("windowactivate", "--sync", self.find_window())

    def find_window(self) -> str:
        """The search fails if any window closes meanwhile, so it is tried again."""
        found: list[str] = []

        def search() -> bool:
            with contextlib.suppress(subprocess.CalledProcessError):
                found.extend(self.xdotool("search", "--onlyvisible", "--name", "^chessreel$").split())
            return bool(found)

        self.wait_for(search, "the window")
        return found[0]

    def double_click(self, name: str, *dropped: Path, status: int = 0) -> str:
        names = map(windows_name, (UNPACKED / name, *dropped))
        return self.output("wine", "cmd", "/c", "call", *names, status=status)

    def configure(self, key: str, name: str, value: int | str) -> None:
        """Starts Wine again with this value in the user's registry, which is taken out at the end of the test."""
        place = [rf"HKCU\{key}", "/f", "/v", name]
        if (key, name) not in self.configured:
            self.configured.add((key, name))
            self.addCleanup(self.output, "wine", "reg", "delete", *place)
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        self.output("wine", "reg", "add", *place, "/t", kind, "/d", str(value))
        self.stop_wine()
        self.run_command("wineserver", "--persistent")

    def wait_for_window(self, geometry: str) -> None:
        """`geometry` is WxH, or WxH+X+Y."""

        def geometry_now() -> str:
            report = self.run_command("xwininfo", "-id", self.find_window())
            facts = dict(re.findall(r"(?m)^  (?:Absolute upper-left )?(\w+): +(-?\d+)$", report))
            return "{Width}x{Height}+{X}+{Y}+".format_map(facts)

        self.wait_for(lambda: geometry_now().startswith(f"{geometry}+"), geometry)

    def processes(self, word: str) -> list[Path]:
        """Returns the folders in /proc of this test's processes that have the word in their command line."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                is_ours = f"XDG_RUNTIME_DIR={self.folder}\0".encode() in (process / "environ").read_bytes()
                if is_ours and word.encode() in (process / "cmdline").read_bytes():
                    found.append(process)
        return found

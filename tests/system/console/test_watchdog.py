"""What a service manager hears. This needs no guest."""

import os
import socket
import subprocess
import tempfile
import time
import unittest

LIMIT = 1.5
"""Seconds."""


class Watchdog(unittest.TestCase):
    def test_it_says_that_it_is_ready_and_then_in_time_that_it_is_alive(self) -> None:
        folder = self.enterContext(tempfile.TemporaryDirectory())
        manager = self.enterContext(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        manager.bind(f"{folder}/notify")
        manager.settimeout(30)
        # A still picture, with which the loop sleeps longest.
        command = [os.environ["CHESSREEL"], "-", "--output", "null", "--size", "320x240", "--move-time", "3600"]
        environment = {"HOME": folder, "NOTIFY_SOCKET": f"{folder}/notify", "WATCHDOG_USEC": f"{LIMIT * 1e6:.0f}"}
        player = self.enterContext(subprocess.Popen(command, stdin=subprocess.PIPE, env=environment))
        self.addCleanup(player.kill)
        assert player.stdin
        player.stdin.write(b'[Event "Still"]\n1. e4 *\n')
        player.stdin.close()

        self.assertEqual(manager.recv(100).strip(), b"READY=1")
        started = time.monotonic()
        manager.settimeout(LIMIT)
        self.assertEqual([manager.recv(100).strip() for _ in range(5)], [b"WATCHDOG=1"] * 5)
        self.assertGreater(time.monotonic() - started, LIMIT / 2, "it floods the manager")
        player.terminate()
        self.assertEqual(player.wait(30), 0)

"""Exports by keyboard alone. Run as: headless.sh /usr/bin/python3 test-export-dialog.py PROGRAM"""
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from drive import App, extents, role_of, walk, xdo

PROGRAM = sys.argv.pop(1)
CONTROLS = {"button", "check box", "combo box", "switch", "text"}


def choose(index):
    """Picks an item of the row that has the focus."""
    xdo("key", "space", "sleep", 0.3, "key", "Home", *["Down"] * index, "Return", "sleep", 0.2)


class ExportDialogTest(unittest.TestCase):
    def open_dialog(self):
        self.app.action("win.export")
        self.dialog = self.app.find_window("Export")
        self.activate_dialog()

    def activate_dialog(self):
        xdo("windowactivate", "--sync", self.app._xid("Export"))

    def await_note(self, words):
        self.app.wait(lambda: any(words in (node.name or "") for node in walk(self.dialog)), words)

    def save_as(self, path):
        xdo("key", "alt+s")
        self.app.save_as("Save As", path)

    def check_worksheet(self, folder):
        self.open_dialog()
        for node in walk(self.dialog):
            if role_of(node) in CONTROLS and extents(node)[2] > 0:
                self.assertFalse(node.name == "" or node.name.startswith(("Gtk", "Adw")), role_of(node))

        xdo("key", "alt+z")
        choose(6)
        xdo("key", "Tab", "5", "Return")
        self.await_note("at least 15 cm")
        xdo("key", "ctrl+a", "2", "5", "period", "4", "Return", "alt+h")
        self.await_note("8 pt or more")

        # The name's extension wins over PNG, since both are pictures.
        self.save_as(folder / "sheet.svg")
        self.app.wait_until_closed("Export")
        self.assertEqual(ElementTree.parse(folder / "sheet.svg").getroot().get("width"), "720pt")

    def check_movie(self, folder):
        self.open_dialog()
        self.await_note("SVG drawing")
        xdo("key", "alt+f")
        choose(5)
        self.save_as(folder / "deck.png")
        self.await_note("does not match")

        self.activate_dialog()
        self.save_as(folder / "deck")
        self.await_note("Continue in the Background")
        self.activate_dialog()
        xdo("key", "Escape")
        self.await_note("Canceled")
        xdo("key", "Escape")
        self.app.wait_until_closed("Export")

    def test_worksheet_and_canceled_movie(self):
        # GTK's file chooser leaks, so this goes without the leak check.
        with tempfile.TemporaryDirectory() as name, App([PROGRAM], env={"ASAN_OPTIONS": "detect_leaks=0"}) as self.app:
            figure = self.app.find("Shuffle figure")
            self.app.wait(lambda: figure.clearCache() or figure.description or None, "the figure")
            self.check_worksheet(Path(name))
            self.check_movie(Path(name))
            self.assertEqual([path.name for path in Path(name).iterdir()], ["sheet.svg"])


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")  # pyatspi calls deprecated functions of its own

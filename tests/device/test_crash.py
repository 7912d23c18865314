"""A fault in the game saves, and says where it was."""

import pytest

from pocketmaze.game.scenes.pause import Pause
from pocketmaze.game.scenes.title import Title
from pocketmaze.game.scenes.win import Win
from pocketmaze.view.page_view import PageView
from pocketmaze_device import crash
from pocketmaze_sim import cli
from tests.support.playing import player


def planted_fault(*_):
    raise KeyError("no_such")


LINE = planted_fault.__code__.co_firstlineno + 1


@pytest.fixture
def shown(monkeypatch):
    """The rows of text on the crash screen."""
    rows, paint = [], crash.CrashView.paint

    def note(view):
        rows[:] = [text for text, _ in view.rows]
        paint(view)

    monkeypatch.setattr(crash.CrashView, "paint", note)
    return rows


@pytest.mark.parametrize("board", ["thumby", "waveshare-1.3"])
def test_the_screen_and_the_serial_port_give_file_line_and_function(
    board, monkeypatch, shown, capsys
):
    bot = player(board, guarded=True)
    title = bot.handheld.glass()
    monkeypatch.setattr(Title, "guide", planted_fault)
    bot.game.go_home()
    bot.choose("HELP")
    assert shown == [f"TEST\1CRASH.PY:{LINE}", "IN PLANTED\1FAULT", *shown[2:]]
    assert " ".join(shown[2:]) == "KEYERROR: 'NO\1SUCH'"
    assert f'test_crash.py", line {LINE}, in planted_fault' in capsys.readouterr().err
    assert bot.handheld.glass() != title
    bot.handheld.tap("a")
    assert bot.handheld.glass() == title


@pytest.mark.parametrize(("owner", "name"), [(Pause, "menu"), (PageView, "paint"), (Win, "menu")])
def test_the_walk_or_the_win_is_saved_whatever_is_at_fault(tmp_path, monkeypatch, owner, name):
    bot = player(save=tmp_path / "save", guarded=True)
    bot.jump_to(2)
    bot.move()
    monkeypatch.setattr(owner, name, planted_fault)
    bot.finish() if owner is Win else bot.pause()
    assert bot.handheld.console.halted
    monkeypatch.undo()
    progress = player(save=tmp_path / "save").game.progress
    assert (len(progress.records), len(progress.paused)) == ((2, 0) if owner is Win else (0, 1))


def test_a_fault_before_the_title_is_shown_too_and_the_command_fails(tmp_path, monkeypatch, shown):
    monkeypatch.setattr(Title, "menu", planted_fault)
    assert cli.main(["--screenshot", str(tmp_path / "shot.png")]) == 1
    assert shown[1] == "IN PLANTED\1FAULT"

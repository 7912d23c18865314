"""Three players on one board."""

import builtins

import pytest

from tests.support import release_1
from tests.support.playing import player, state_of


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save"


def become(bot, number):
    bot.game.scene.suspend()
    bot.game.go_home()
    bot.choose("PLAYERS", f"PLAYER {number}")


def test_each_player_keeps_their_own_stars_settings_and_paused_level(save):
    bot, left = player(save=save, count_only=True), {}
    for number in (1, 2, 3):
        become(bot, number)
        assert (len(bot.game.progress.campaign), bot.game.progress.paused) == (0, [])
        bot.game.progress.settings = number
        bot.choose(bot.labels[0])
        for _ in range(number):
            bot.finish()
            bot.choose("NEXT LEVEL")
        bot.move()
        bot.pause()
        left[number] = state_of(bot.walk)
    bot = player(save=save, count_only=True)
    assert bot.labels[:2] == ["RESUME", "PLAY AS 3"]
    for number in (2, 1, 3):
        become(bot, number)
        progress = bot.game.progress
        assert (len(progress.campaign), progress.settings) == (number, number)
        assert state_of(bot.game.store.load_walk(progress.to_resume)) == left[number]


def test_someone_who_plays_alone_is_never_asked(save):
    bot = player(save=save)
    bot.handheld.tap("a")
    bot.finish()
    assert player(save=save).labels[0] == "PLAY"
    assert b"player" not in save.read_bytes()


def test_a_released_save_is_the_first_players(save):
    save.write_bytes(release_1.SAVE)
    bot = player(save=save)
    become(bot, 2)
    assert (len(bot.game.progress.records), bot.game.progress.paused) == (0, [])
    become(bot, 1)
    bot.choose("RESUME")
    assert (len(bot.game.progress.records), bot.walk.level) == (2, 8)


def test_two_windows_can_be_two_players(save):
    first, second = player(save=save), player(save=save)
    become(second, 2)
    for bot, level in ((first, 1), (second, 2), (first, 3)):
        bot.jump_to_puzzle(level)
        bot.finish()
    bot = player(save=save)
    for number, stars in ((1, 6), (2, 3)):
        become(bot, number)
        assert bot.game.progress.campaign.stars_of(0) == stars


def test_a_player_whose_progress_cannot_be_saved_is_not_switched_from(save, monkeypatch):
    def refuse(*_):
        raise OSError(28, "full")

    bot = player(save=save)
    bot.jump_to_puzzle(1)
    with monkeypatch.context() as patch:
        patch.setattr(builtins, "open", refuse)
        bot.finish()
        become(bot, 2)
    assert (bot.game.scene.title, bot.game.store.player) == ("NOT SAVED", 1)
    assert bot.game.progress.campaign.stars_of(0) == 3

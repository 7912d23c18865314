from tests.support.playing import player


def left_ms(bot):
    return bot.walk.allowed_ms - bot.walk.ms


def race_to(bot, number):
    while bot.walk.level < number:
        bot.move()


def test_the_clock_waits_for_the_first_move_and_each_exit_extends_it():
    bot = player(count_only=True)
    bot.choose("TIME ATTACK", "START")
    bot.handheld.advance(5000)
    assert left_ms(bot) == 30000
    race_to(bot, 3)
    assert left_ms(bot) > 30000
    before = left_ms(bot)
    bot.handheld.advance(2000)
    assert left_ms(bot) < before - 1900


def test_even_a_perfect_player_runs_out_and_the_best_score_is_kept(tmp_path):
    bot = player(save=tmp_path / "save", count_only=True)
    bot.choose("TIME ATTACK", "START")
    bot.finish()
    best = bot.game.progress.best_race
    assert (bot.scene, bot.game.scene.lines) == ("RaceOver", (f"SCORE {best}", "YOUR BEST!"))
    assert 30 < best < 200
    bot.choose("RACE AGAIN")
    bot.pause()
    bot.choose("GIVE UP")
    assert bot.game.scene.lines == ("SCORE 0", f"BEST {best}")
    progress = player(save=tmp_path / "save").game.progress
    assert (progress.best_race, progress.paused) == (best, [])


def test_a_race_that_is_left_goes_on_with_its_score_and_its_time(tmp_path):
    bot = player(save=tmp_path / "save", count_only=True)
    bot.choose("TIME ATTACK", "START")
    race_to(bot, 4)
    bot.handheld.close()
    again = player(save=tmp_path / "save", count_only=True)
    again.choose("TIME ATTACK", "RESUME")
    assert (again.scene, again.walk.level, again.game.progress.best_race) == ("RacePlay", 4, 3)
    assert 0 <= left_ms(bot) - left_ms(again) < 200

import itertools
from array import array

import pygame
import pytest

from pocketmaze_sim.window.speaker import Speaker, square_wave


@pytest.fixture(autouse=True)
def closed_mixer():
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("hz", [131, 440, 3136])
def test_the_wave_is_in_tune(hz):
    samples = array("h", square_wave(hz))
    half_cycles = len(list(itertools.groupby(samples)))
    assert half_cycles / 2 * 44_100 / len(samples) == pytest.approx(hz, rel=0.003)


def test_a_tone_lasts_until_silence():
    speaker = Speaker()
    speaker.sound(440)
    assert pygame.mixer.get_busy()
    speaker.sound(0)
    assert not pygame.mixer.get_busy()


def test_with_no_audio_device_it_is_silent_and_prints_nothing(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Speaker().sound(440)
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr().err == ""

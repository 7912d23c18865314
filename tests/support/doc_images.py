"""Make the pictures in docs/images, with the simulator and the commands: `make images`."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

from pocketmaze.authoring.checker import solved
from pocketmaze.game.progress import INSIDE, LAST_PUZZLE, STEPPING, Records, puzzle_name
from pocketmaze_flash.profiles import board_names
from pocketmaze_sim.cli import main
from tests.support.bot import DIRECTIONS, Bot
from tests.support.micropython import ROOT
from tests.support.playing import power_on

FOLDER = ROOT / "docs" / "images"
FRAME_MS = 50
GALLERY_WIDTH, GAP, CAPTION = 1180, 24, 26


def picture(handheld, zoom=1):
    size = handheld.profile["width"], handheld.profile["height"]
    glass = Image.frombytes("RGB", size, handheld.glass())
    return glass.resize((size[0] * zoom, size[1] * zoom), Image.Resampling.NEAREST)


def animate(name, play, seconds, settings=0):
    scratch = tempfile.TemporaryDirectory()
    handheld = power_on("waveshare-1.3", mazes=scratch.name, wire_time=False)
    handheld.console.game.progress.records = Records(b"\3\x40\0\x20\0" * 7)
    handheld.console.game.progress.settings = settings
    handheld.console.game.go_home()
    frames, step, began = [], handheld.step, handheld.now_ms

    def step_and_film():
        wait = step()
        if handheld.now_ms - began >= len(frames) * FRAME_MS:
            frames.append(picture(handheld))
        return wait

    handheld.step = step_and_film
    handheld.advance(1200)
    with scratch:
        play(Bot(handheld))
    handheld.advance(1800)
    first, *rest = frames[seconds[0] * 1000 // FRAME_MS : seconds[1] * 1000 // FRAME_MS]
    first.save(FOLDER / name, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def play_puzzles(bot):
    for level in (4, 16, 25, 47, 55):
        bot.jump_to_puzzle(level)
        bot.handheld.advance(700)
        while bot.playing:
            bot.move()
            bot.handheld.advance(100)


def build_level(bot):
    """A wall with a door in it, a key and a gem."""
    bot.choose("BUILD A LEVEL", "SIZE", "SIZE", "SIZE", "BLANK")
    for piece, presses in (
        ("", "a up a up a down down down down a"),
        ("DOOR", "up a"),
        ("KEY", "left left left down a"),
        ("GEM", "up up up up right right right right right a"),
        ("", "y"),
    ):
        if piece:
            bot.handheld.tap("x")
            bot.choose(piece)
        for button in presses.split():
            bot.handheld.tap(button)
            bot.handheld.advance(110)
    bot.game.progress.settings = STEPPING
    for move in solved(bot.game.scene.walk.puzzle).best_route():
        bot.handheld.tap(DIRECTIONS[move])
    assert bot.game.scene.won


def campaign_sheet():
    """All sixty levels, a world to a row."""
    bot, crop = Bot(power_on("waveshare-1.3", wire_time=False)), (24, 56, 216, 200)
    sheet = Image.new("RGB", (10 * 196, 6 * 168), "#f4f1ea")
    for index in range(LAST_PUZZLE):
        walk = bot.jump_to_puzzle(index + 1)
        x, y = index % 10 * 196 + 2, index // 10 * 168
        caption = f"{puzzle_name(index + 1)} {walk.puzzle.title.capitalize()}, par {walk.par}"
        ImageDraw.Draw(sheet).text((x, y + 3), caption, "#302828", font_size=14)
        sheet.paste(picture(bot.handheld).crop(crop), (x, y + 22))
    sheet.quantize(64).save(FOLDER / "campaign.png", optimize=True)


def photograph(board):
    handheld = power_on(board)
    if handheld.console:
        Bot(handheld).jump_to(10)
        Bot(handheld).move(7)
    handheld.advance(200)
    shot = picture(
        handheld, max(256 // max(handheld.profile["width"], handheld.profile["height"]), 1)
    )
    shot.save(FOLDER / f"{board}.png", optimize=True)
    return shot


def gallery():
    shots = sorted(
        ((photograph(board), board) for board in board_names()), key=lambda s: -s[0].height
    )
    sheet = Image.new("RGB", (GALLERY_WIDTH, 2000), "#f4f1ea")
    x = y = bottom = GAP
    for shot, board in shots:
        if x + shot.width + GAP > GALLERY_WIDTH:
            x, y = GAP, bottom
        ImageDraw.Draw(sheet).text((x, y), board, "#302828", font_size=17)
        sheet.paste(shot, (x, y + CAPTION))
        x += shot.width + GAP
        bottom = max(bottom, y + CAPTION + shot.height + GAP)
    sheet.crop((0, 0, GALLERY_WIDTH, bottom)).save(FOLDER / "gallery.png", optimize=True)


def worksheet():
    """The first and last pages of mazes, and the answers."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sheet.pdf"
        assert main(["sheet", "--answers", "--seed", "7", "-o", str(path)]) == 0
        document = pypdfium2.PdfDocument(path.read_bytes())
    pages = [document[number].render(0.8).to_pil() for number in (0, 2, 3)]
    width, height = pages[0].size
    desk = Image.new("RGB", (3 * (width + GAP) + GAP, height + 2 * GAP), "#d9d4c8")
    for number, page in enumerate(pages):
        desk.paste(page, (GAP + number * (width + GAP), GAP))
    desk.quantize(64, Image.Quantize.FASTOCTREE).save(FOLDER / "sheet.png", optimize=True)


def digging():
    assert main(["export", "classic:25x11:32", "--force", "-o", str(FOLDER / "digging.gif")]) == 0


if __name__ == "__main__":
    animate("play.gif", play_puzzles, (1, 40))
    animate("first-person.gif", lambda bot: bot.play_mazes(1), (2, 10), INSIDE)
    animate("editor.gif", build_level, (2, 30))
    gallery()
    campaign_sheet()
    worksheet()
    digging()

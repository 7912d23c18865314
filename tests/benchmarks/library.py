"""The library beside the baselines. Runs on CPython, unix MicroPython and boards alike."""

import gc

from pocketmaze import STYLES, generate, solve
from tests.benchmarks.baselines import literal_classic, peer_backtracker


def mean_ms(clock, job, seeds):
    """`clock(job, seed)` returns the microseconds that one call took."""
    total = 0
    for seed in range(100, 100 + seeds):
        gc.collect()
        total += clock(job, seed)
    return total / seeds / 1000


def time_style(clock, style, width, height, seeds):
    return mean_ms(clock, lambda seed: generate(width, height, seed, style), seeds)


def measure_winding(clock, seeds):
    generate(2, 2)
    peer = mean_ms(clock, lambda _: peer_backtracker(65, 33), seeds // 2)
    ours = time_style(clock, "winding", 63, 31, seeds)
    print(f"winding 63x31\t{ours:.3f} ms\t{peer / ours:.1f}x the peer's {peer:.2f} ms")
    return peer, ours


def measure(clock, seeds):
    peer, winding = measure_winding(clock, seeds)
    for style in STYLES:
        generate(2, 2, 0, style)
        small = winding
        if style != "winding":
            small = time_style(clock, style, 63, 31, seeds)
            print(f"{style} 63x31\t{small:.3f} ms\t{peer / small:.1f}x the peer")
        large = time_style(clock, style, 255, 255, seeds // 4)
        ratio = large / (255 * 255) / (small / (63 * 31))
        print(f"{style} 255x255\t{large:.1f} ms\t{ratio:.2f}x the time per block of 63x31")
    literal = mean_ms(clock, lambda seed: literal_classic(15, 25, seed), seeds // 4)
    ours = time_style(clock, "classic", 15, 25, seeds)
    print(
        f"classic 15x25\t{ours:.3f} ms\t{literal / ours:.0f}x the literal port's {literal:.0f} ms"
    )
    for width, height in ((63, 31), (255, 255)):
        took = clock(solve, generate(width, height, 1)) / 1000
        print(f"solve {width}x{height}\t{took:.2f} ms")


def measure_memory():
    """Everything allocated beside the grid, with no collection, so an upper bound on the peak."""
    for style in STYLES:
        generate(2, 2, 0, style)
        gc.collect()
        gc.disable()
        before = gc.mem_alloc()
        generate(255, 255, 1, style)
        extra = gc.mem_alloc() - before - 255 * 255
        gc.enable()
        print(f"{style} 255x255, memory beside the grid\t{extra} B")

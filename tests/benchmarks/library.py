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


def time_style(clock, style, width, height, seeds, loops=0):
    generate(2, 2, 0, style, None, loops)  # loads its code
    return mean_ms(clock, lambda seed: generate(width, height, seed, style, None, loops), seeds)


def measure_styles(clock, seeds):
    """Return each style's time at 63x31."""
    peer = mean_ms(clock, lambda _: peer_backtracker(65, 33), seeds // 2)
    print(f"the peer 65x33\t{peer:.3f} ms")
    times = {}
    for style in STYLES:
        times[style] = ours = time_style(clock, style, 63, 31, seeds)
        print(f"{style} 63x31\t{ours:.3f} ms\t{peer / ours:.1f}x the peer")
    for style in STYLES:
        ours = time_style(clock, style, 63, 31, seeds // 2, 20)
        print(f"{style} 63x31, loops=20\t{ours:.3f} ms\t{peer / ours:.1f}x the peer")
    return times


def measure(clock, seeds):
    times = measure_styles(clock, seeds)
    for style in STYLES:
        large = time_style(clock, style, 255, 255, seeds // 4)
        ratio = large / (255 * 255) / (times[style] / (63 * 31))
        print(f"{style} 255x255\t{large:.1f} ms\t{ratio:.2f}x the time per block of 63x31")
    literal = mean_ms(clock, lambda seed: literal_classic(15, 25, seed), seeds // 4)
    ours = time_style(clock, "classic", 15, 25, seeds)
    print(
        f"classic 15x25\t{ours:.3f} ms\t{literal / ours:.0f}x the literal port's {literal:.0f} ms"
    )
    solve(generate(2, 2))  # loads its code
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

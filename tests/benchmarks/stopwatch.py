"""MicroPython's clock, for the benchmarks."""

import time


def clock(job, *arguments):
    began = time.ticks_us()
    job(*arguments)
    return time.ticks_diff(time.ticks_us(), began)

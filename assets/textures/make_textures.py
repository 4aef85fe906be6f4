#!/usr/bin/env python3
"""Draws the textures in this folder. Each is a function from (u, v) to a colour."""

import math
import struct
from pathlib import Path


def clamp(x):
    return min(max(x, 0.0), 1.0)


def mix(a, b, t):
    return tuple(x + (y - x) * t for x, y in zip(a, b))


def scatter(x, y):
    """A repeatable number from 0 to 1 for a pair of integers."""
    bits = (x * 374761393 + y * 668265263 + 1442695041) % 2**32
    bits = (bits ^ bits >> 13) * 1274126177 % 2**32
    return (bits ^ bits >> 16) / 2**32


def noise(u, v, cells):
    """Smooth noise that tiles."""
    (x, fx), (y, fy) = divmod(u * cells, 1), divmod(v * cells, 1)
    fx, fy = (f * f * (3 - 2 * f) for f in (fx, fy))
    rows = [[scatter(int(x + i) % cells, int(y + j) % cells) for i in (0, 1)] for j in (0, 1)]
    left, right = mix(*rows, fy)
    return left + (right - left) * fx


def brick(u, v):
    """Dark, since the room adds its light to the texture."""
    row, y = divmod(v * 4, 1)
    column, x = divmod(u * 2 + row % 2 / 2, 1)
    clay = mix((112, 40, 26), (158, 78, 42), scatter(int(column) % 2 + 5, int(row) + 9))
    grain = 0.78 + 0.26 * noise(u, v, 8) + 0.14 * noise(u, v, 32)
    inside = min(min(x, 1 - x) * 2, y, 1 - y) + 0.03 * noise(u, v, 16)
    bevel = 0.7 + 0.3 * clamp(inside * 5)
    return mix((44, 36, 34), [c * grain * bevel for c in clay], clamp((inside - 0.06) * 22))


def logo(u, v):
    """A figure eight in a ring, which reads the same however the room mirrors it."""
    x, y = u - 0.5, v - 0.5
    eight = min(abs(math.hypot(x, y - side * 0.135) - 0.135) for side in (-1, 1))
    ring = abs(math.hypot(x, y) - 0.41)
    color = mix((10, 34, 74), (2, 8, 26), clamp(math.hypot(x, y) * 1.7))
    color = mix(color, (16, 96, 160), 0.55 * clamp(1 - eight * 8) ** 2)
    color = mix(color, (30, 130, 190), clamp((0.014 - ring) * 180))
    return mix(color, mix((40, 215, 200), (60, 140, 255), clamp(abs(y) * 3.3)), clamp((0.04 - eight) * 180))


def write_bmp(name, side, shade):
    pixels = bytes(
        round(clamp(channel / 255) * 255)
        for y in reversed(range(side))
        for x in range(side)
        for channel in reversed(shade((x + 0.5) / side, (y + 0.5) / side))
    )
    header = struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(pixels), 54, 40, side, side, 1, 24)
    Path(__file__).with_name(name).write_bytes(header + pixels)


write_bmp("brick.bmp", 64, brick)
write_bmp("logo.bmp", 256, logo)

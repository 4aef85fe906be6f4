#!/usr/bin/env python3
"""Writes room.toml, whose vertex rows and light keys are too many to type."""

import math
from pathlib import Path

PERIOD = 7 * math.pi  # Seconds, after which the light's path repeats.
KEY_STEP = 0.05

HEAD = '''\
# Written by make_room.py.
format = 1
description = "Multitexturing in the corner of a room, under a moving point light."

[camera]
eye = [10, 10, -10]
aspect = 1
far = 20

[textures]
brick = "../textures/brick.bmp"
logo = "../textures/logo.bmp"

[[step]]
clear = 0xff000000
expect = [0, 0, 0xff000000]

[[step]]
name = "left wall"
stage0.texture = "logo"

[[step]]
name = "right wall"
start = 544
stage0.texture = "brick"
expect = [390, 212, 0xffffffff]  # The light starts in this wall, at (2, 2, 0).

[[step]]
name = "floor"
start = 1088
stage0.texture = "brick"
stage1 = { texture = "logo", COLOROP = "ADD" }

[defaults]
draw = "TRIANGLESTRIP"
count = 542
CULLMODE = "NONE"
material = { diffuse = [1, 1, 1, 0], ambient = [1, 1, 1, 0] }
stage0 = { COLOROP = "ADD", MAGFILTER = "LINEAR" }
stage1 = { MAGFILTER = "LINEAR" }
fvf = "XYZ | NORMAL | TEX2"
# The normals are not of unit length, and the walls' second set is garbage, both on purpose.
'''

LIGHT = '''
[lights.lamp]
type = "POINT"
diffuse = [1, 1, 1, 0]
ambient = [1, 1, 1, 0]
range = 10
attenuation0 = 0
attenuation2 = 1
position.loop = true
'''

SURFACES = (
    lambda t, s: (0, t, s, 1, t, s, s / 4, t / 4, math.nan, math.nan),
    lambda t, s: (-s, t, 0, -s, t, -1, -s, t, math.nan, math.inf),
    lambda t, s: (t, 0, s, t, 1, s, s, t, s / 4, t / 4),
)


def vertices():
    for surface in SURFACES:
        for band in range(16):
            s = -4 + band / 4
            for column in range(17):
                t = 4 - column / 4 if band % 2 else column / 4
                yield surface(t, s)
                yield surface(t, s + 0.25)


def light_keys():
    for time in [i * KEY_STEP for i in range(math.ceil(PERIOD / KEY_STEP))] + [PERIOD]:
        slow, fast = time / 0.5, time / 0.35
        radius = 2 * math.cos(fast)
        yield time, 2 + radius * math.sin(slow), 2 - 2 * math.sin(fast), radius * math.cos(slow) - 2


def block(rows):
    lines = (" ".join(f"{number + 0:.9g}" for number in row) for row in rows)
    return '"""\n' + "\n".join(lines) + '\n"""\n'


text = HEAD + "vertices = " + block(vertices()) + LIGHT + "position.keys = " + block(light_keys())
Path(__file__).with_name("room.toml").write_bytes(text.encode())

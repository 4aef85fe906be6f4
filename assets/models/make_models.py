#!/usr/bin/env python3
"""Writes the models and textures in this folder. All are left-handed, with y up."""

import math
import struct
from pathlib import Path

FOLDER = Path(__file__).parent
HEADER = "xof 0303txt 0032\n// Written by make_models.py.\n"


def number(x):
    return repr(round(x, 3) + 0.0)


def fields(values):
    return "".join(f"{number(v)};" for v in values)


def array(items):
    return f"{len(items)};\n" + ",\n".join(items) + ";\n"


def flat(values):
    return ",".join(map(number, values))


def block(head, *parts):
    return head + " {\n" + "".join(f" {line}\n" for line in "".join(parts).splitlines()) + "}\n"


def matrix(move=(0, 0, 0), axis=2, degrees=0):
    """Turns about the x, y or z axis, then moves."""
    rows = [[float(i == j) for j in range(4)] for i in range(3)] + [[*move, 1]]
    a, b = (axis + 1) % 3, (axis + 2) % 3
    rows[a][a] = rows[b][b] = math.cos(math.radians(degrees))
    rows[a][b] = math.sin(math.radians(degrees))
    rows[b][a] = -rows[a][b]
    return flat(sum(rows, []))


def frame(name, transform, *parts):
    return block(f"Frame {name}", f"FrameTransformMatrix {{ {transform};; }}\n", *parts)


def material(color, power=0, texture=None, name=""):
    shine = (0.8 if power else 0,) * 3
    values = f"{fields((*color, 1))}; {number(power)}; {fields(shine)}; {fields((0, 0, 0))};\n"
    return block(f"Material {name}".strip(), values,
                 f'TextureFilename {{ "{texture}"; }}\n' if texture else "")


def face_list(faces, separator=","):
    return array([f"{len(face)};{separator.join(map(str, face))};" for face in faces])


def unit(v):
    return tuple(c / math.hypot(*v) for c in v)


class Mesh:
    def __init__(self):
        self.points, self.normals, self.uvs, self.faces, self.face_materials = [], [], [], [], []

    def add(self, point, normal, uv):
        self.points.append(point)
        self.normals.append(unit(normal))
        self.uvs.append(uv)
        return len(self.points) - 1

    def face(self, corners, index):
        self.faces.append(corners)
        self.face_materials.append(index)

    def lathe(self, profile, slices, index=0, x=0, depth=1, v=(0, 1)):
        """Turns (y, radius) pairs, from the top down, about an upright axis. u = 0.5 faces -z."""
        first = len(self.points)
        for i, (y, radius) in enumerate(profile):
            above, below = profile[max(i - 1, 0)], profile[min(i + 1, len(profile) - 1)]
            outward, upward = (above[0] - below[0]) * (radius > 0), below[1] - above[1]
            down = (profile[0][0] - y) / (profile[0][0] - profile[-1][0])
            for j in range(slices + 1):
                s, c = -math.sin(math.tau * j / slices), math.cos(math.tau * j / slices)
                self.add((x + radius * s, y, radius * c * depth),
                         (outward * s * depth, upward * depth, outward * c),
                         (j / slices, v[0] + (v[1] - v[0]) * down))
        for i in range(len(profile) - 1):
            for j in range(slices):
                a, b = first + i * (slices + 1) + j, first + (i + 1) * (slices + 1) + j
                top = [a, a + 1] if profile[i][1] else [a]
                self.face(top + ([b + 1, b] if profile[i + 1][1] else [b]), index)
        return range(first, len(self.points))

    def box(self, center, half, index=0):
        for normal, right, up in BOX_SIDES:
            corners = []
            for u, v in SQUARE:
                point = [c + h * (n + (2 * u - 1) * r + (1 - 2 * v) * t)
                         for c, h, n, r, t in zip(center, half, normal, right, up)]
                corners.append(self.add(tuple(point), normal, (u, v)))
            self.face(corners, index)

    def text(self, name, materials, *parts):
        indices = f"{len(materials)};\n{len(self.faces)};\n{','.join(map(str, self.face_materials))};\n"
        return block(f"Mesh {name}", array(list(map(fields, self.points))), face_list(self.faces),
                     block("MeshNormals", array(list(map(fields, self.normals))), face_list(self.faces)),
                     block("MeshTextureCoords", array(list(map(fields, self.uvs)))),
                     block("MeshMaterialList", indices, *materials), *parts)


SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]
BOX_SIDES = [((0, 0, -1), (1, 0, 0), (0, 1, 0)), ((1, 0, 0), (0, 0, 1), (0, 1, 0)),
             ((0, 0, 1), (-1, 0, 0), (0, 1, 0)), ((-1, 0, 0), (0, 0, -1), (0, 1, 0)),
             ((0, 1, 0), (1, 0, 0), (0, 0, 1)), ((0, -1, 0), (1, 0, 0), (0, 0, -1))]


def ball(y, radius, stacks):
    angles = [math.pi * i / stacks for i in range(stacks + 1)]
    return [(y + radius * math.cos(a), round(radius * math.sin(a), 6)) for a in angles]


def unit_cube():
    mesh = Mesh()
    mesh.box((0, 0, 0), (1, 1, 1))
    return mesh, [[a, b, c] for a, *rest in mesh.faces for b, c in zip(rest, rest[1:])]


def cube():
    """Vertex text."""
    mesh, triangles = unit_cube()
    rows = [" ".join(f"{number(v):>4}" for v in (*mesh.points[i], *mesh.uvs[i], *mesh.normals[i]))
            for triangle in triangles for i in triangle]
    return f"Vertex Count: {len(rows)}\n\nData:\n\n" + "\n".join(rows) + "\n"


def box():
    """The old dialect, in which texture coordinates have their own faces. Its corners are shared."""
    mesh, triangles = unit_cube()
    corners = sorted(set(mesh.points))
    faces = face_list([[corners.index(mesh.points[i]) for i in t] for t in triangles], ";")
    uv_faces = face_list([[SQUARE.index(mesh.uvs[i]) for i in t] for t in triangles], ";")
    return HEADER.replace("0303txt 0032", "0302txt 0064") + "Header {1;0;1;}\n" + block(
        "Mesh Box", array(list(map(fields, corners))), faces,
        block("MeshNormals", array([fields(unit(corner)) for corner in corners]), faces),
        block("MeshTextureCoord", array(list(map(fields, SQUARE))), uv_faces),
        block("MeshMaterialList", "1;\n1;\n0;;\n", material((1, 1, 1), 6, "crate.bmp")))


def lighthouse():
    """One mesh with several materials, one of them textured."""
    white, red, iron, lamp, wood = range(5)
    mesh = Mesh()
    mesh.lathe([(4.5, 0), (3.9, 0.6)], 16, red)
    mesh.lathe([(3.9, 0.42), (3.3, 0.42)], 16, lamp)
    mesh.lathe([(3.32, 0), (3.3, 0.75), (3.2, 0.75), (3, 0.5)], 16, iron)
    for band in range(5):
        ends = [(3 - 0.6 * i, 0.5 + 0.07 * i) for i in (band, band + 1)]
        mesh.lathe(ends, 16, red if band % 2 else white)
    mesh.box((1.15, 0.4, -0.55), (0.4, 0.4, 0.4), wood)
    return HEADER + mesh.text("Lighthouse", [
        material((0.95, 0.95, 0.9)), material((0.8, 0.12, 0.1), 20), material((0.25, 0.27, 0.3), 20),
        material((1, 0.85, 0.3), 40), material((1, 1, 1), 0, "crate.bmp")])


def billiards():
    """One ball, placed 15 times. Each row is a child of the rack, and the rack of the table."""
    sphere, table = Mesh(), Mesh()
    sphere.lathe(ball(0, 0.25, 10), 16)
    table.box((0, -0.1, 0), (2.2, 0.1, 2))
    for side in (-1, 1):
        table.box((side * 2.35, 0, 0), (0.15, 0.2, 2.3), 1)
        table.box((0, 0, side * 2.15), (2.2, 0.2, 0.15), 1)
    rows = [frame(f"Row{row}", matrix((-0.26 * row, 0, 0.45 * row)),
                  *[frame(f"Ball{row}_{i}", matrix((0.52 * i, 0, 0), (row + i) % 3, 37 * row + 53 * i),
                          "{ Ball }\n") for i in range(row + 1)]) for row in range(5)]
    return (HEADER + material((0.08, 0.45, 0.22), name="Cloth") + material((0.42, 0.22, 0.1), 12, name="Wood")
            + sphere.text("Ball", [material((1, 1, 1), 40, "ball.bmp")])
            + frame("Table", matrix((0, 0.2, 0)), table.text("Table", ["{ Cloth }\n", "{ Wood }\n"]),
                    frame("Rack", matrix((-0.25, 0.25, -1), 1, 15), *rows)))


# Each joint's parent, and where it is in the bind pose.
JOINTS = {"Hips": (None, (0, 50, 0)), "Chest": ("Hips", (0, 62, 0)), "Head": ("Chest", (0, 80, 0))}
for name, sign in (("Left", 1), ("Right", -1)):
    JOINTS |= {name + "Arm": ("Chest", (15 * sign, 75, 0)), name + "Hand": (name + "Arm", (15 * sign, 60, 0)),
               name + "Thigh": ("Hips", (6 * sign, 48, 0)), name + "Shin": (name + "Thigh", (6 * sign, 26, 0))}


def joint_offset(name):
    parent, at = JOINTS[name]
    return tuple(a - b for a, b in zip(at, JOINTS[parent][1])) if parent else at


def skeleton(name):
    children = [skeleton(child) for child, (parent, _) in JOINTS.items() if parent == name]
    return frame(name, matrix(joint_offset(name)), *children)


def figure_mesh():
    mesh, weights = Mesh(), {name: [] for name in JOINTS}

    def limb(upper, lower, joint_y, profile, v, depth=1, slices=10):
        """Its weight passes from one bone to the other over 8 units about the joint."""
        for i in mesh.lathe(profile, slices, 0, JOINTS[upper][1][0], depth, v):
            share = 1 if upper == lower else min(max((mesh.points[i][1] - joint_y) / 8 + 0.5, 0), 1)
            for bone, weight in ((upper, share), (lower, 1 - share)):
                weights[bone] += [(i, weight)] * (weight > 0)

    limb("Head", "Head", 0, ball(90, 11, 10), (0.01, 0.37), slices=16)
    limb("Chest", "Hips", 62, [(81, 0), (79, 8), (75, 12.5), (66, 11.5), (62, 11), (58, 11), (50, 11.5),
                               (46, 9), (45, 0)], (0.39, 0.7), 0.65, 14)
    for side in ("Left", "Right"):
        limb(side + "Arm", side + "Hand", 60, [(79, 0), (77.5, 3), (74, 4), (64, 3.4), (60, 3.2), (56, 3),
                                               (49, 2.6), (46, 3.4), (43.5, 2.4), (42.5, 0)], (0.6, 0.3))
        limb(side + "Thigh", side + "Shin", 26, [(52, 0), (48, 5.4), (30, 4.6), (26, 4.3), (22, 4.1), (8, 3.5),
                                                 (5, 4.8), (0.5, 5.2), (0, 0)], (0.66, 0.99), 1.15)
    skins = [block("SkinWeights", f'"{name}";\n{len(pairs)};\n', ",".join(str(i) for i, _ in pairs) + ";\n",
                   flat(w for _, w in pairs) + ";\n", matrix([-c for c in JOINTS[name][1]]) + ";;\n")
             for name, pairs in weights.items()]
    return mesh.text("Skin", [material((1, 1, 1), 0, "figure.bmp")],
                     f"XSkinMeshHeader {{ 2; 2; {len(skins)}; }}\n", *skins)


def keys(name, kind, value):
    """One second of keys. `value` maps an angle that goes once round to a key's numbers."""
    rows = [value(math.tau * tick / 24) for tick in range(0, 25, 2)]
    return block("Animation", f"{{ {name} }}\n", block("AnimationKey", f"{kind};\n", array(
        [f"{2 * i};{row.count(',') + 1};{row};;" for i, row in enumerate(rows)])))


def turning(name, axis, degrees):
    def quaternion(t):
        half = math.radians(degrees(t)) / 2  # The file has w first, and the opposite sense.
        return flat([math.cos(half)] + [-math.sin(half) * (i == axis) for i in range(3)])
    return keys(name, 0, quaternion)


def figure():
    """Skinned. Walk has rotation and position keys; Wave has matrix and scale keys."""
    walk = [keys("Hips", 2, lambda t: flat((0, 48.5 + 1.5 * math.cos(2 * t), 0))),
            turning("Chest", 1, lambda t: -8 * math.sin(t))]
    for side, sign in (("Left", 1), ("Right", -1)):
        walk += [turning(side + "Thigh", 0, lambda t: 30 * sign * math.sin(t)),
                 turning(side + "Shin", 0, lambda t: -28 - 24 * sign * math.cos(t + 0.6)),
                 turning(side + "Arm", 0, lambda t: -32 * sign * math.sin(t)),
                 turning(side + "Hand", 0, lambda t: 32 - 16 * sign * math.sin(t))]
    wave = [keys("LeftArm", 4, lambda t: matrix(joint_offset("LeftArm"), 2, 115 + 8 * math.sin(t))),
            keys("LeftHand", 4, lambda t: matrix(joint_offset("LeftHand"), 2, 35 + 30 * math.sin(t))),
            keys("Head", 1, lambda t: flat((1 + 0.12 * math.sin(t),) * 3))]
    return (HEADER + "AnimTicksPerSecond { 24; }\n" + frame("Figure", matrix(), skeleton("Hips"), figure_mesh())
            + block("AnimationSet Walk", *walk) + block("AnimationSet Wave", *wave))


def crate_color(u, v):
    edge, brace = min(u, v, 1 - u, 1 - v), min(abs(u - v), abs(u + v - 1))
    grain = 1 + 0.05 * math.sin(70 * v + 3 * math.sin(9 * u))
    if math.hypot(abs(u - 0.5) - 0.44, abs(v - 0.5) - 0.44) < 0.022:
        return (60, 60, 66)
    if edge < 0.12 or brace < 0.07:
        return [c * grain for c in (205, 155, 90)]
    return [c * grain * (0.5 if edge < 0.14 or brace < 0.09 or v * 6 % 1 < 0.1 else 1) for c in (165, 112, 58)]


def ball_color(u, v):
    spot = math.hypot((u % 0.5 - 0.25) * 2, v - 0.5)
    if spot < 0.13:
        return (20, 20, 20) if 0.04 < spot < 0.075 else (245, 240, 225)
    return (215, 40, 35) if abs(v - 0.5) < 0.2 else (245, 240, 225)


def figure_color(u, v):
    """From the top: hair and face, shirt, belt, trousers and boots."""
    across = abs(u - 0.5)
    if v < 0.1 or (v < 0.25 and across > 0.23):
        return (110, 62, 30)
    if math.hypot(across - 0.065, v - 0.17) < 0.018:
        return (30, 30, 45)
    if v < 0.38:
        return (175, 70, 60) if across < 0.07 and abs(v - 0.275 + 5 * across**2) < 0.008 else (240, 190, 150)
    if v < 0.625:
        return (215, 50, 45) if v * 16 % 1 < 0.5 else (245, 240, 230)
    return (120, 170, 215) if 0.655 < v < 0.93 else (75, 48, 30)


def bitmap(size, color):
    """A 24-bit .bmp. Each texel is the mean of four samples."""
    pixels = bytearray()
    for y in reversed(range(size)):
        for x in range(size):
            samples = [color((x + i) / size, (y + j) / size) for i in (0.25, 0.75) for j in (0.25, 0.75)]
            pixels += bytes(round(sum(channel) / 4) for channel in zip(*samples))[::-1]
    return struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(pixels), 54, 40, size, size, 1, 24) + pixels


if __name__ == "__main__":
    for file, make in (("cube.txt", cube), ("box.x", box), ("lighthouse.x", lighthouse),
                       ("billiards.x", billiards), ("figure.x", figure)):
        (FOLDER / file).write_bytes(make().encode())
    for file, size, paint in (("crate.bmp", 64, crate_color), ("ball.bmp", 64, ball_color),
                              ("figure.bmp", 128, figure_color)):
        (FOLDER / file).write_bytes(bitmap(size, paint))

"""Draws the SVG on standard input with ThorVG, which is Godot's importer, and writes its pixels."""

import sys

import thorvg_python as thorvg

engine = thorvg.Engine()
canvas = thorvg.SwCanvas(engine)
canvas.set_target(int(sys.argv[1]), int(sys.argv[2]))
picture = thorvg.Picture(engine)
picture.load_data(sys.stdin.buffer.read(), "svg", None, True)
canvas.add(picture)
canvas.update()
canvas.draw(True)
canvas.sync()
sys.stdout.buffer.write(bytes(canvas.buffer_arr))

"""The least that draws the board: 91 labelled hexagons, in a font that is not embedded."""

from math import cos, pi, sin, sqrt

import typer
from reportlab.lib.pagesizes import A3
from reportlab.pdfgen.canvas import Canvas

app = typer.Typer()
SIZE = 79


@app.command()
def main(path: str) -> None:
    canvas = Canvas(path, pagesize=A3)
    for q in range(-5, 6):
        for r in range(max(-5, -5 - q), min(5, 5 - q) + 1):
            x, y = A3[0] / 2 + q * SIZE * sqrt(3) / 2, A3[1] / 2 + (r + q / 2) * SIZE
            outline = canvas.beginPath()
            for k in range(6):
                corner = x + SIZE / sqrt(3) * cos(k * pi / 3), y + SIZE / sqrt(3) * sin(k * pi / 3)
                (outline.lineTo if k else outline.moveTo)(*corner)
            outline.close()
            canvas.drawPath(outline)
            canvas.drawCentredString(x, y, f"{q},{r}")
    canvas.save()


app()

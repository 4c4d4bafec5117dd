#!/usr/bin/env python3
"""Draws speed.svg from the first three rows of the table in performance.md."""
import re
from pathlib import Path
from xml.sax.saxutils import escape

HERE = Path(__file__).parent
LEFT, BAR_HEIGHT, PIXELS_A_STEP = 150, 22, 3.2


def read_races() -> list[tuple[str, list[tuple[str, float]]]]:
    text = (HERE.parent / "performance.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+?) \| ([\d.]+) x \|.*?\| (.+?) \|", text, re.MULTILINE)[:3]
    return [
        (work, [("wc3loco", float(ours))]
         + [(name + mark, float(ratio)) for name, ratio, mark in re.findall(r"(\w[\w ]*?) ([\d.]+) x(\*?)", peers)])
        for work, ours, peers in rows
    ]


def label(x: float, y: int, text: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y}" {style}>{escape(text)}</text>'


def main() -> None:
    shapes = [label(16, 28, "Times as fast as the plain baseline", 'font-size="17" font-weight="bold"')]
    y = 44
    for work, runners in read_races():
        shapes.append(label(16, y + 18, work, 'font-weight="bold"'))
        y += 28
        for name, ratio in runners:
            width = ratio * PIXELS_A_STEP
            colour = "#1d4ed8" if name == "wc3loco" else "#9ca3af"
            shapes.append(label(LEFT - 8, y + 16, name, 'text-anchor="end"'))
            shapes.append(f'<rect x="{LEFT}" y="{y}" width="{width:.1f}" height="{BAR_HEIGHT}" fill="{colour}"/>')
            shapes.append(label(LEFT + width + 6, y + 16, f"{ratio:g}"))
            y += BAR_HEIGHT + 4
    shapes.append(label(16, y + 20, "* measured apart", 'fill="#6b7280"'))
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="740" height="{y + 34}" font-family="sans-serif" font-size="14">'
    lines = [head, '<rect width="100%" height="100%" fill="#fff"/>', *shapes, "</svg>", ""]
    (HERE / "speed.svg").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()

"""Draws what the coach says against what happens, as SVG."""


def drawn(rows):
    def place(x, y):
        return 50 + 3 * x, 310 - 3 * y

    parts = ['<rect width="370" height="356" fill="#fff"/>']
    for mark in range(0, 101, 20):
        x, y = place(mark, mark)
        parts.append(f'<path d="M{x} 10V310M50 {y}H350" stroke="#ddd"/>')
        parts.append(f'<text x="{x}" y="326">{mark}%</text><text x="32" y="{y + 4}">{mark}%</text>')
    parts.append('<path d="M50 310 350 10" stroke="#888" stroke-dasharray="4"/>')
    for count, said, made in rows:
        x, y = place(said, made)
        fill = "#17654a" if count >= 20 else "#fff"
        parts.append(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="5" fill="{fill}" stroke="#17654a"/>')
    parts.append('<text x="200" y="348">The coach says that the bid makes</text>')
    parts.append('<text transform="translate(11 160) rotate(-90)">It makes</text>')
    style = 'font-family="sans-serif" font-size="12" text-anchor="middle"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 370 356" width="370" {style}>'
    return "\n".join([head, *parts, "</svg>\n"])

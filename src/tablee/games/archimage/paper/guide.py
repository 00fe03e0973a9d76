"""The rules, the ladder of ranks and the pack's names, in the page's own words."""

from functools import partial

from tablee.games.archimage.paper.faces import draw_picture, noun
from tablee.games.archimage.rules.cards import COLOURS, KINDS
from tablee.games.archimage.rules.names import SET_SIZES, noun_key
from tablee.paper import BOLD, PAPER, RED, SOFT_INK, Box, Canvas, Materials, Passage, heading, write_columns

_NAMES_HEIGHT = 62
_TOPICS = {
    "deal": "",
    "betting": "",
    "wonders": "tower-red",
    "weapons": "sword-blue",
    "polymorphs": "egg-light",
    "flowers": "flower-green",
    "privilege": "crown-gold",
    "masters": "wind-north",
}


def rules(materials: Materials, canvas: Canvas, box: Box) -> None:
    say = materials.say
    usual = {name: materials.game.options[name].default for name in ("stack", "deals", "stake")}
    passages = [
        Passage(f"{say('rules-goal-title')}.", say("rules-goal"), chapter=say("paper-how-to-play")),
        Passage(f"{say('paper-set-up-title')}.", say("paper-set-up", **usual)),
    ]
    for topic, card in _TOPICS.items():
        words = say(f"rules-{topic}") + (f" {say('paper-limits')}" if topic == "betting" else "")
        picture = partial(draw_picture, materials, card) if card else None
        chapter = say("paper-the-cards") if topic == "wonders" else ""
        passages.append(Passage(f"{say(f'rules-{topic}-title')}.", words, picture, chapter))
    write_columns(canvas, passages, box)


def ranks(materials: Materials, canvas: Canvas, box: Box) -> None:
    say = materials.say
    ladder = heading(canvas, say("ladder"), box.band(0, box.height - _NAMES_HEIGHT - 3))
    ladder = ladder.below(canvas.write(say("ladder-help"), ladder, 8.5) + 2)
    examples = materials.data("sheets/examples.json")
    height = ladder.height / len(examples)
    for rank, example in enumerate(examples, 1):
        row = ladder.band((rank - 1) * height, height)
        if rank % 2:
            canvas.rectangle(row, fill=PAPER, radius=1.5)
        canvas.label(str(rank), row._replace(width=11), 13, BOLD, RED)
        words = Box(row.x + 12, row.y + (height - 7.8) / 2, row.width - 75, 4.2)
        canvas.write(say(f"rank-{rank}"), words, 9.5, BOLD)
        canvas.write(say(f"needs-{rank}"), words.band(4, 3.8), 8.5, colour=SOFT_INK)
        places = Box(row.right - 54, row.y + 0.1, 52, height - 0.2).columns(7)
        for card, place in zip(example.split(), places, strict=False):
            draw_picture(materials, card, canvas, place)
    _names(materials, canvas, box.below(box.bottom - _NAMES_HEIGHT))


def _names(materials: Materials, canvas: Canvas, box: Box) -> None:
    box = heading(canvas, materials.say("paper-names"), box)
    others = {key: noun(materials, key) for key in ("illusion", "ost")}
    canvas.write(materials.say("paper-names-help", **others), box.band(0, 5), 8.5)
    for column, kinds in zip(box.below(box.y + 5).columns(2, gap=7), (KINDS[:5], KINDS[5:]), strict=True):
        words = Box(column.x + 9, column.y, column.width - 9, column.height).columns(3, gap=1)
        for size, cell in zip(SET_SIZES.values(), words, strict=True):
            canvas.label(f"×{size}", cell.band(0, 4), 8.5, BOLD, RED)
        for place, (kind, colour) in enumerate(zip(kinds, COLOURS, strict=True)):
            row = column.band(4 + 9 * place, 9)
            if place % 2 == 0:
                canvas.rectangle(row, fill=PAPER, radius=1.5)
            draw_picture(materials, f"{kind}-{colour}", canvas, row._replace(width=9))
            for size, cell in zip(SET_SIZES.values(), words, strict=True):
                canvas.label(noun(materials, noun_key(kind, size)), cell._replace(y=row.y, height=9), 9)

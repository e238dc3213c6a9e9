"""The titles and descriptions of the course's pages, and which of them a search should find.

An address always names its game, since without one a page follows the visitor's own rules. A page
that reads much the same throughout a family is indexed once, under the family's first game.
"""

from collections.abc import Iterator

from django.urls import reverse

from play.engine.families import Family, family_of
from play.models import Variant
from play.variants.previews import is_model, is_public, public_games, searched_name
from play.web.previews import Preview
from tutorial.course.lessons import Lesson, lesson_for, lesson_slugs
from tutorial.course.staff_lessons import WrittenLesson
from tutorial.models import StaffLesson

WORDS = {
    "course": (
        "Learn how to play {searched}: free lessons",
        "Learn the card game {searched} step by step: tricks, trumps, bidding and scoring, and "
        "then strategy. The lessons are short and free, and need no account.",
    ),
    "guide": (
        "How to bid in {searched}: a bidding guide",
        "What to bid in the card game {searched}: count your best suit, and see how high it lets "
        "you go. A bidding guide to print.",
    ),
    "playbook": (
        "{searched} strategy: which card to play",
        "Strategy and tips for the card game {searched}: what to lead, when to trump and what to "
        "throw. A playbook on one page.",
    ),
    "glossary": (
        "{searched} terms: a glossary",
        "What the words of the card game {searched} mean: the terms in its rules, and the slang "
        "that you may hear at a table.",
    ),
}
"""The title and the description of each page that a game has one of, by the name of its address."""
FOR_EACH_GAME = ("guide",)
"""Its numbers are fitted to each game, so no other game's reads the same."""


def _address(name: str, game: Variant, *args: str) -> str:
    return reverse(name, args=args, query={"rules": game.slug})


def _first_of_each_family(games: list[Variant]) -> dict[Family, Variant]:
    firsts: dict[Family, Variant] = {}
    for game in games:
        firsts.setdefault(family_of(game.rules), game)
    return firsts


def page_preview(name: str, variant: Variant) -> Preview:
    """Describes one of the pages in WORDS, under a game."""
    title, about = WORDS[name]
    address = _address(name, variant)
    canonical = address if is_public(variant) else ""
    if canonical and name not in FOR_EACH_GAME and not is_model(variant):
        first = _first_of_each_family(public_games()).get(family_of(variant.rules), variant)
        canonical = _address(name, first)
    return Preview(
        title.format(searched=searched_name(variant)),
        about.format(searched=searched_name(variant, most=2)),
        address,
        canonical,
    )


def _homes(slug: str, games: list[Variant]) -> dict[Family, Variant]:
    """Finds, for each family that has a lesson, the game under which its article is indexed.

    A lesson on strategy reads the same for everyone who is offered it, and so has just one.
    """
    offered = [(game, lesson) for game in games if (lesson := lesson_for(slug, game.rules))]
    homes = _first_of_each_family([game for game, _ in offered])
    if all(lesson.follows_the_rules for _, lesson in offered):
        return homes
    return dict.fromkeys(homes, offered[0][0])


def article_preview(lesson: Lesson, variant: Variant) -> Preview:
    if isinstance(lesson, WrittenLesson):  # it opens in its own variant
        address = reverse("article", args=[lesson.slug])
        canonical = address if is_public(variant) and lesson.row.is_published else ""
    else:
        address, canonical = _address("article", variant, lesson.slug), ""
        if is_public(variant):
            home = _homes(lesson.slug, public_games()).get(family_of(variant.rules), variant)
            canonical = _address("article", home, lesson.slug)
    game = searched_name(variant)
    is_strategy = not (lesson.follows_the_rules or isinstance(lesson, WrittenLesson))
    topic = f"{game} strategy" if is_strategy else f"how to play {game}"
    summary = lesson.summary or lesson.title
    stop = "" if summary.endswith((".", "?", "!")) else "."
    about = (
        f"{summary}{stop} A lesson in the card game {searched_name(variant, most=2)}, "
        "with pictures and answers."
    )
    return Preview(f"{lesson.title}: {topic}", about, address, canonical)


def indexed_addresses() -> Iterator[str]:
    """Lists the course's pages that a search should find. It lays out no lesson."""
    games = public_games()
    for name in WORDS:
        for game in games if name in FOR_EACH_GAME else _first_of_each_family(games).values():
            yield _address(name, game)
    for slug in lesson_slugs():
        for home in dict.fromkeys(_homes(slug, games).values()):
            yield _address("article", home, slug)
    for row in StaffLesson.objects.filter(is_published=True, variant__is_published=True):
        yield reverse("article", args=[row.slug])

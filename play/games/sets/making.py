"""Makes a set of deals, for a day or for someone who will send it round."""

from collections.abc import Iterable, Iterator
from datetime import date
from hashlib import sha256
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction

from play.engine import Card, Hand, Rules
from play.games import chance
from play.models import Deal, DealSet, Variant
from play.models.deals import DEALS
from play.models.stored_hand import store_hand
from play.table.south import players_seat
from play.variants.links import write_key
from play.variants.naming import house_name


def find_daily(day: date, rules: Rules) -> DealSet | None:
    """Finds a day's deals for these rules. There are none until someone starts them."""
    return DealSet.objects.filter(day=day, rules_digest=_digest(rules)).first()


def daily_set(day: date, variant: Variant) -> DealSet:
    """Finds or makes a day's deals. Variants with the same rules have the same ones."""
    rules = variant.rules
    # Strangers will see this name, so it is never one that a visitor typed.
    name = variant.name if variant.is_published and not variant.is_house else house_name(rules)
    which = {"day": day, "rules_digest": _digest(rules)}
    return find_daily(day, rules) or _make(which, rules, variant_name=name)


def shared_set(set_id: UUID, maker_id: int, variant: Variant, title: str) -> DealSet:
    """Makes a set to send round, unless one with this id is there already."""
    fields = {"variant_name": variant.name, "maker_id": maker_id, "title": title}
    return _make({"id": set_id}, variant.rules, **fields)


def in_order(cards: Iterable[Card]) -> str:
    """Writes a hand so that the same cards always give the same text."""
    return " ".join(sorted(card.code for card in cards))


def _digest(rules: Rules) -> str:
    return sha256(write_key(rules).encode()).hexdigest()


def _make(which: dict[str, Any], rules: Rules, **fields: Any) -> DealSet:
    seed, south = f"{chance.rng.getrandbits(256):064x}", players_seat(rules)
    deals = [
        Deal(number=number, cards=store_hand(hand), south=in_order(hand.dealt[south]))
        for number, hand in enumerate(_hands(rules, seed), 1)
    ]
    fields |= {"seed": seed, "options": rules.options()}
    with transaction.atomic():
        deal_set, is_new = DealSet.objects.get_or_create(defaults=fields, **which)
        if is_new:
            for deal in deals:
                deal.deal_set = deal_set
            Deal.objects.bulk_create(deals)
    return deal_set


def _hands(rules: Rules, seed: str) -> Iterator[Hand]:
    """Deals the hands from a level score, with the deal passing to the left."""
    # Where no total goes below zero, a bid from zero would risk nothing.
    total = min(rules.top_bid, rules.target // 2) if rules.floor == "zero" else 0
    first_dealer = Random(seed).randrange(rules.players)
    for number in range(DEALS):
        dealer, rng = rules.left_of(first_dealer, number), Random(f"{seed} {number}")
        yield Hand.deal(rules, dealer, [total] * rules.columns, rng)

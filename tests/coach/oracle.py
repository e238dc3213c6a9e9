"""Decides whether a claim is true, from the cards and the engine. It asks the coach nothing.

`Dealt` knows the real hands, and plays them out. `Unseen` lets each seat hold whatever it might,
so there a claim of certainty is true only if it holds on every deal.
"""

import re
from dataclasses import replace
from functools import cached_property

from play.coach.claims import asides, deductions, rates, ties
from play.coach.claims import bid_ideas as bids
from play.coach.claims import discard_ideas as discards
from play.coach.claims import keeping_ideas as keeping
from play.coach.claims import lead_ideas as leads
from play.coach.claims import scoring_ideas as scoring
from play.coach.claims import trick_ideas as trick
from play.coach.claims import trump_ideas as trumps
from play.engine import PASS, Card, Phase, Word, read_card, score
from play.engine.cards import JOKERS
from play.engine.discarding import discard_moves
from play.engine.scoring import made_bid_scores
from play.facts import Fate
from play.playbook import playbook_for
from play.wording.english import NUMBERS


class Unseen:
    def __init__(self, view):
        self.view, self.table, self.seat = view, view.table, view.seat
        self.rules = view.table.rules
        self.others = self.rules.seats_from(view.seat)[1:]
        self.names = {point.name for point in self.rules.points}
        self.may_hold = {seat: view.might_hold(seat) for seat in self.others}
        self.holds = self.may_hold

    def at(self, trump):
        """For two first leads in one suit."""
        if self.table.trump or not trump:
            return self
        world = object.__new__(type(self))
        vars(world).update(vars(self), table=replace(self.table, trump=trump))
        return world

    def is_ours(self, seat):
        return self.rules.column_of(seat) == self.view.column

    def may_be_theirs(self, seat):
        is_open = self.rules.sides == "called" and not self.table.tricks
        return is_open or not self.is_ours(seat)

    def trick(self, card):
        return self.table.after(card).tricks_begun[-1]

    def later(self, card):
        return self.view.after(card).still_to_play

    def is_top(self, card):
        return self.trick(card).winner == self.seat

    def is_ahead(self, card):
        return self.is_ours(self.trick(card).winner)

    def beaters(self, card, seat):
        best = self.trick(card).best.card
        return [held for held in self.may_hold[seat] if self.table.beats(held, best)]

    def is_sure(self, card):
        rivals = (seat for seat in self.later(card) if not self.is_ours(seat))
        return self.is_ahead(card) and not any(self.beaters(card, seat) for seat in rivals)

    def may_lose(self, card):
        rivals = filter(self.may_be_theirs, self.later(card))
        return not self.is_ahead(card) or any(self.beaters(card, seat) for seat in rivals)

    def may_win(self, card):
        friends = (s for s in self.later(card) if self.is_ours(s) or self.rules.sides == "called")
        return self.is_ahead(card) or any(self.beaters(card, seat) for seat in friends)

    def theirs(self):
        return [c for seat in self.others if not self.is_ours(seat) for c in self.holds[seat]]

    def maybe_theirs(self):
        return [c for seat in filter(self.may_be_theirs, self.others) for c in self.may_hold[seat]]

    def is_unbeatable(self, card):
        beats = self.table.beats
        return self.table.is_trump(card) and not any(beats(c, card) for c in self.theirs())

    def is_lowest_seen(self, card):
        seen = (card, *self.view.cards, *(play.card for play in self.table.plays))
        is_trump = self.table.is_trump
        return is_trump(card) and self.table.lowest(filter(is_trump, seen)) == card

    def brings(self, prize):
        card, point = prize.card, prize.point
        if point.name == "game":
            return point in self.rules.points and card.points == 10
        if point.name == "low":
            return point in self.rules.points and self.is_lowest_seen(card)
        return point in self.rules.points and point.card(self.table.trump) == card

    def is_won_with_it(self, prize):
        return self.brings(prize) and not prize.point.to_holder

    def scores(self, card):
        named = [p.card(self.table.trump) for p in self.rules.points if not p.to_holder]
        return card in named

    def count(self, card):
        return card.points if "game" in self.names else 0

    def suit(self, move):
        """The ranks among the trumps of the cards held, were the move to name trump."""
        table = replace(self.table, trump=move.suit if isinstance(move, Card) else move)
        return [len(table.trumps) - n for n, c in enumerate(table.trumps) if c in self.view.cards]

    def kept(self, thrown):
        return [card for card in self.view.cards if card not in thrown]

    def pays(self, bid):
        is_for_the_game = bid > self.rules.hand_points and self.rules.slam_decides_game
        return (
            10_000 if is_for_the_game else made_bid_scores(self.rules, bid, self.rules.hand_points)
        )


class Dealt(Unseen):
    def __init__(self, hand, rng):
        super().__init__(hand.view(hand.table.turn))
        self.unseen = Unseen(self.view)
        self.hand, self.rng, self.holds, self.sure = hand, rng, hand.held, {}

    def play_on(self, hand, is_done=lambda table: False):
        while not (hand.table.is_over or is_done(hand.table)):
            if hand.table.phase is Phase.DRAW:
                hand = hand.play(*hand.draws(self.rng))
            else:
                moves = hand.view(hand.table.turn).legal_moves
                is_bidding = hand.table.phase is Phase.AUCTION
                keeps = Word.KEEP in moves
                move = moves[0] if is_bidding else Word.KEEP if keeps else self.rng.choice(moves)
                hand = hand.after(move)
        return hand

    def ending(self, *moves):
        return self.play_on(self.hand.play(*moves)).table

    @cached_property
    def end(self):
        return self.ending()

    def is_ours(self, seat):
        return self.end.side_of(seat) == self.end.side_of(self.seat)

    def is_sure(self, card):
        """Each later seat in turn tries each of its cards."""
        if card not in self.sure:
            number, hand, ends = len(self.table.tricks), self.hand.play(card), []

            def is_done(table):
                return len(table.tricks) > number

            while not is_done(hand.table):
                moves = hand.view(hand.table.turn).legal_moves
                ends += [self.play_on(hand.after(move), is_done) for move in moves]
                hand = hand.after(moves[0])
            self.sure[card] = all(
                self.is_ours(h.table.tricks[number].winner) for h in (hand, *ends)
            )
        return self.sure[card]

    def brings(self, prize):
        """A sure one is the card that the engine scores, if anyone holds it."""
        point, played = prize.point, [play.card for play in self.end.plays]
        if not (super().brings(prize) and prize.is_sure and prize.card in played):
            return super().brings(prize)
        if self.end.trump is not self.table.trump:  # the first lead was in another suit
            lead = next(card for card in self.view.legal_cards if card.suit is self.table.trump)
            end = self.ending(lead)
        else:
            end = self.end
        scored = {a.card for a in score(end).awards if a.point == point}
        return prize.card in (
            JOKERS if prize.card.is_joker and scored <= {*JOKERS, None} else scored
        )

    def after_discarding(self, thrown):
        """The cards that the seat is then dealt."""
        hand = self.hand.play(*discard_moves(self.table, thrown))
        hand = self.play_on(hand, lambda table: table.exchange.is_drawn)
        return 0 if self.table.exchange.is_drawn else hand.table.exchange.wanted.get(self.seat, 0)


def drawn(w, thrown):
    if isinstance(w, Dealt):
        return w.after_discarding(thrown)
    return max(0, w.rules.hand_size - len(w.kept(thrown)))


def all_in_the_trick(w, prizes):
    return all(w.is_won_with_it(p) and p.card in w.table.trick.cards for p in prizes)


def can_catch(w, card, prize):
    return (
        w.is_won_with_it(prize)
        and prize.card in w.maybe_theirs()
        and w.table.beats(card, prize.card)
    )


def pulls(w, i, card):
    aim, beats = i.aim, w.table.beats
    if aim and aim.card in w.view.cards:
        assert w.is_won_with_it(aim)
        assert any(beats(c, aim.card) for c in w.maybe_theirs())
    elif aim:
        assert can_catch(w, i.move, aim)
    return (
        not w.table.trick
        and w.table.is_trump(card)
        and any(map(w.table.is_trump, w.maybe_theirs()))
    )


def shuts_out(w, i, card):
    assert all(any(c in w.beaters(i.other, seat) for seat in i.seats) for c in i.cards)
    assert set(i.seats) <= set(filter(w.may_be_theirs, w.later(i.other)))
    best = w.trick(card).best.card
    return w.is_ahead(card) and not any(w.table.beats(each, best) for each in i.cards)


def higher_out(w, card):
    return len({c for c in w.maybe_theirs() if w.table.beats(c, card) and not w.table.is_trump(c)})


def keeps_back(w, i, card):
    assert i.prize.card == i.other
    assert w.is_won_with_it(i.prize)
    assert w.may_lose(i.other)
    if card == i.other:
        return False
    worths = [p.value for p in w.rules.points if p.card(w.table.trump) == card and not p.to_holder]
    return w.is_sure(card) or all(worth < i.prize.point.value for worth in worths)


def kept_for(job):
    """The other card can do the job, and the one that is played in its place cannot."""
    return lambda w, i, card: job(w, i, i.other) and not job(w, i, card)


def is_a_guard(w, i, card):
    ward = i.wards[0]
    assert w.is_won_with_it(ward)
    assert ward.card in set(w.view.cards) - {i.move, i.other}
    assert any(w.table.beats(c, ward.card) for c in w.maybe_theirs())
    return w.table.is_trump(card)


def is_a_shield(w, i, card):
    catcher, prey = i.hunts[0]
    assert catcher in set(w.view.cards) - {i.move, i.other}
    assert can_catch(w, catcher, prey)
    assert any(w.table.beats(c, catcher) for c in w.maybe_theirs())
    return w.table.is_trump(card)


def keeps_a_winner(w, i, card):
    may_be_beaten = not w.table.is_trump(card) or any(
        w.table.beats(c, card) for c in w.maybe_theirs()
    )
    return w.is_unbeatable(i.other) and may_be_beaten


def strength(w, card):
    return w.table.is_trump(card), w.table.power(card)


def worth(w, card):
    """Enough to tell the cheaper of two cards."""
    named = [p.value for p in w.rules.points if p.card(w.table.trump) == card and not p.to_holder]
    return max(named, default=0), "low" in w.names and w.is_lowest_seen(card), w.count(card)


def is_dearer(w, card, other):
    return any(a > b for a, b in zip(worth(w, card), worth(w, other), strict=True))


def covers_a_ten(w, i, card):
    plain = [c for c in w.view.cards if c.suit is i.other.suit and not w.table.is_trump(c)]
    return "game" in w.names and card in plain and any(c.points == 10 and c != card for c in plain)


def scoring_worth(w, move):
    suit = move.suit if isinstance(move, Card) else move
    return sum(point.value for point in w.rules.points if point.card(suit) in w.view.cards)


def lowest_rank(w, move):
    table = replace(w.table, trump=move.suit if isinstance(move, Card) else move)
    return table.lowest(filter(table.is_trump, w.view.cards)).rank


def finds_a_partner(w, card):
    """Whether another seat has it, or for all that this one knows may have."""
    seen = {*w.view.cards, *w.view.discarded, *w.table.out_of_play}
    if isinstance(w, Dealt):
        holder = next((seat for seat in w.others if card in w.holds[seat]), None)
        assert w.ending(card).partner == holder
        assert holder is None or card not in seen
    return card not in seen


def calls_higher(w, i, card):
    assert not i.is_top or not any(w.table.beats(c, i.move) for s in w.others for c in w.holds[s])
    return finds_a_partner(w, card) and w.table.beats(card, i.other)


def kept_count(w, thrown):
    return sum(map(w.count, w.kept(thrown)))


def strengths(w, thrown):
    return sorted((strength(w, card) for card in w.kept(thrown)), reverse=True)


def keeps_higher(w, i, thrown):
    ours, theirs = (
        [strength(w, c) for c in a - b] for a, b in ((i.other, thrown), (thrown, i.other))
    )
    return sorted(ours)[-1:] > sorted(theirs)[-1:]


def blocks(w, i, bid):
    return bid > i.other and i.figures[bid].loses_now < i.figures[i.other].loses_now


def is_unlikely(i, bid):
    return bid != PASS and i.figures[bid].made < 50 and not i.figures[bid].seldom_stands


def no_more_than_needed(w, i, bid):
    if i.ends_the_bidding and isinstance(w, Dealt):
        assert w.ending(i.move).bids == (*w.table.bids, i.move)
    return PASS < bid < i.other and w.pays(bid) >= w.pays(i.other)


IDEAS = {
    trick.Captures: lambda w, i, c: all_in_the_trick(w, i.facts.at_stake) and w.is_sure(c),
    scoring.BringsHome: lambda w, i, c: (
        w.is_won_with_it(i.prize) and c == i.prize.card and w.is_sure(c)
    ),
    scoring.KeepsBack: keeps_back,
    trick.GoesAhead: lambda w, i, c: (
        all_in_the_trick(w, i.facts.at_stake)
        and w.is_top(c)
        and not w.is_ours(w.table.trick.winner)
    ),
    leads.PullsTrumps: pulls,
    leads.PullsWithTheTop: lambda w, i, c: pulls(w, i, c) and w.is_unbeatable(c),
    trick.ShutsOut: shuts_out,
    leads.LikelierToWin: lambda w, i, c: higher_out(w, c) < higher_out(w, i.other),
    scoring.AddsToGame: lambda w, i, c: w.may_win(c) and w.count(c) > w.count(i.other),
    scoring.GivesLess: lambda w, i, c: w.may_lose(i.other) and w.count(c) < w.count(i.other),
    scoring.TakesAChance: lambda w, i, c: (
        w.is_won_with_it(i.prize) and c == i.prize.card and w.may_win(c) and w.may_lose(c)
    ),
    scoring.FeedsADefender: lambda w, i, c: (
        w.table.bidder not in (w.seat, w.trick(c).winner, *w.later(c))
        and not w.is_top(c)
        and is_dearer(w, c, i.other)
    ),
    trick.TakesOver: lambda w, i, c: w.is_top(c) and w.is_ours(w.table.trick.winner),
    keeping.KeepsACatcher: kept_for(lambda w, i, c: can_catch(w, c, i.prey[0])),
    keeping.KeepsAGuard: kept_for(is_a_guard),
    keeping.ShieldsACatcher: kept_for(is_a_shield),
    keeping.KeepsTheLowest: kept_for(lambda w, i, c: "low" in w.names and w.is_lowest_seen(c)),
    keeping.KeepsAWinner: keeps_a_winner,
    keeping.KeepsATrump: kept_for(lambda w, i, c: w.table.is_trump(c)),
    keeping.KeepsTheHigher: lambda w, i, c: strength(w, c) < strength(w, i.other),
    keeping.KeepsAPrize: lambda w, i, c: is_dearer(w, i.other, c),
    keeping.KeepsASpare: lambda w, i, c: is_dearer(w, c, i.other),
    keeping.KeepsASuit: lambda w, i, c: (
        covers_a_ten(w, i, i.other) and w.table.suit_of(c) is not i.other.suit
    ),
    trumps.LongerSuit: lambda w, i, m: len(w.suit(m)) > len(w.suit(i.other)),
    trumps.ScoringSuit: lambda w, i, m: scoring_worth(w, m) > scoring_worth(w, i.other),
    trumps.HigherSuit: lambda w, i, m: (
        w.suit(m)[: len(w.suit(i.other))] > w.suit(i.other)[: len(w.suit(m))]
    ),
    trumps.LowerSuit: lambda w, i, m: lowest_rank(w, m) < lowest_rank(w, i.other),
    trumps.FindsAPartner: lambda w, i, c: finds_a_partner(w, c) and not finds_a_partner(w, i.other),
    trumps.GoesAlone: lambda w, i, c: not finds_a_partner(w, c),
    trumps.CallsHigher: calls_higher,
    trumps.CallsAPrize: lambda w, i, c: finds_a_partner(w, c) and is_dearer(w, c, i.other),
    discards.KeepsMoreTrumps: lambda w, i, t: (
        sum(map(w.table.is_trump, t)) < sum(map(w.table.is_trump, i.other))
    ),
    discards.DrawsMore: lambda w, i, t: drawn(w, t) > drawn(w, i.other),
    discards.KeepsCounters: lambda w, i, t: kept_count(w, t) > kept_count(w, i.other),
    discards.ShedsCounters: lambda w, i, t: kept_count(w, t) < kept_count(w, i.other),
    discards.KeepsHigherCards: keeps_higher,
    bids.Sacrifices: lambda w, i, b: blocks(w, i, b) and is_unlikely(i, b),
    bids.Blocks: blocks,
    bids.GoesForTheGame: lambda w, i, b: (
        b > i.other and i.figures[b].wins_now > i.figures[i.other].wins_now
    ),
    bids.LeavesItToPartner: lambda w, i, b: b == PASS < w.table.bid and w.is_ours(w.table.bidder),
    bids.StaysWithinReach: lambda w, i, b: b < i.other and is_unlikely(i, i.other),
    bids.BidsNoMoreThanNeeded: no_more_than_needed,
    bids.WouldBeTopped: lambda w, i, b: b == PASS and i.figures[i.other].stands < 50,
    bids.RisksLess: lambda w, i, b: b < i.other,
    bids.KeepsOthersOut: lambda w, i, b: (
        b > i.other > PASS and i.figures[b].stands > i.figures[i.other].stands
    ),
    bids.PaysMore: lambda w, i, b: i.other != PASS and w.pays(b) > w.pays(i.other),
    bids.NamesTrump: lambda w, i, b: b > i.other == PASS,
}
"""For each idea, whether it is true of a move."""


def has_fate(w, card, fate):
    is_top = fate in (Fate.WON, Fate.AHEAD)
    is_sure = fate not in (Fate.WON, Fate.PARTNERS) or w.is_sure(card)
    return w.is_top(card) == is_top and w.is_ahead(card) == (fate is not Fate.BEHIND) and is_sure


def scene(w, c):
    can_win = any(map(w.is_top, w.view.legal_cards))
    return has_fate(w, c.card, c.fate) and c.could_go_ahead == can_win


def trumps_with(w, seats):
    return [card for seat in seats for card in w.holds[seat] if w.table.is_trump(card)]


def names(words, card):
    return str(card) in words or (card.is_joker and re.search(r"(a|both) joker", words))


def trump_count(w, c):
    """Reads the sentence, and counts the real hands."""
    words, out = c.words(), trumps_with(w, w.others)
    if words.startswith("The opponents"):
        return not any(map(w.table.is_trump, w.theirs()))
    if words.startswith("Nobody"):
        return not out
    if found := re.search(rf"and {SEAT} (?:must|alone can) have", words):
        assert trumps_with(w, [seat_named(w, found[1])]) == out
    is_exact = "unseen" not in words
    if words.startswith("The only"):
        said = len(re.findall(rf"{CARD}|joker", words)) + ("both" in words)
        return all(names(words, card) for card in out) and (said == len(out) or not is_exact)
    top = next(card for card in w.table.trumps if names(words, card))
    is_top = not any(w.table.beats(card, top) and not card.is_joker for card in out)
    if words.startswith("The highest"):
        return is_top
    said = NUMBERS.index(first) if (first := words.split()[0].lower()).isalpha() else int(first)
    return is_top and said == len(out)


def still_out(w, c):
    seen = {*w.view.cards, *(play.card for play in w.table.plays)}
    is_held = set(c.cards) <= set(trumps_with(w, w.others))
    return not seen & set(c.cards) and (is_held or "unseen" in c.words())


def called_to_fall(w, c):
    end = w.end
    is_held = c.card in trumps_with(w, w.others) or "may still" in c.words()
    is_played = end.partner is None or (end.partner, c.card) in end.tricks[0].plays
    is_to_come = c.card not in w.table.trick.cards and not w.table.tricks
    return is_held and is_played and is_to_come and not w.is_ours(w.table.bidder)


def by_the_playbook(w, c):
    pick = playbook_for(w.rules).pick(w.view, None if w.view.table.trump else c.card.suit)
    quoted = re.findall("“(.*)”", c.words())
    is_bare = not quoted and type(c) is not asides.ByThePlaybook
    return c.card in pick.cards and (is_bare or quoted == [pick.line.name])


def lost_anyway(w, c):
    rate = c.figures[c.other].points[w.rules.points.index(c.prize.point)]
    return w.is_won_with_it(c.prize) and not w.is_ahead(c.prize.card) and rate <= 25


def gives_more_away(w, c):
    """The trick is lost after either card, whatever anyone else plays."""
    card, other = c.cards
    ends = (w.ending(each) for each in c.cards for _ in range(2)) if isinstance(w, Dealt) else ()
    winners = (end.tricks[len(w.table.tricks)].winner for end in ends)
    return is_dearer(w, other, card) and not any(map(w.is_ours, winners))


def alike(w, c):
    is_worthless = not any(map(w.scores, c.cards))
    fates = all(has_fate(w, card, c.fate) for card in c.cards)
    return (
        fates
        and (is_worthless or not c.is_worthless)
        and len({worth(w, x)[0] for x in c.cards}) == 1
    )


def equals(w, c):
    held = [card for seat in w.others for card in w.holds[seat]]
    return len({(w.table.suit_of(x), *(w.table.beats(h, x) for h in held)) for x in c.cards}) == 1


def nothing_left(w, c):
    """Whatever is played, each point goes to the same side."""
    ends = [w.ending(card) for card in w.view.legal_cards for _ in range(2)]
    return len({score(end).taken for end in ends}) == 1


def sure_of_high(w, c):
    """The seat bids the most, names the card's suit and plays on."""
    hand = w.play_on(w.hand.play(w.rules.top_bid), lambda table: table.phase is not Phase.AUCTION)
    if hand.table.bidder != w.seat or w.rules.discard == "any":
        return c.card in w.view.cards
    end = w.play_on(hand.play(c.card if w.rules.trump_by == "lead" else c.card.suit)).table
    return any(a.point.name == "high" and a.card == c.card for a in score(end).awards)


def holder_scores(w, c):
    award = next(award for award in score(w.end).awards if award.point == c.prize.point)
    is_alike = c.prize.card.is_joker and w.rules.jokers_look_alike
    return c.prize.point.to_holder and (is_alike or award.side == w.end.side_of(w.seat))


def rate_is(read):
    def check(w, c):
        said = list(map(int, re.findall(r"(\d+)%", c.words())))
        return said == [read(w, c, c.figures[move]) for move in (c.move, c.other)]

    return check


def settled(w, c, point, is_taken):
    shares = [c.figures[card].points[w.rules.points.index(point)] for card in c.cards]
    return min(shares) > 90 if is_taken else max(shares) < 10


def few_card_points(w, c):
    game = [point.name for point in w.rules.points].index("game")
    counts, shares = zip(*((x.points, c.figures[x].points[game]) for x in c.cards), strict=True)
    return max(counts) - min(counts) <= 4 and max(shares) - min(shares) <= 6


def discard_purpose(w, c):
    keeps_all = not any(map(w.table.is_trump, c.thrown))
    return (c.drawn, c.keeps_every_trump) == (drawn(w, c.thrown), keeps_all)


def same_trumps(w, c):
    return len({frozenset(filter(w.table.is_trump, w.kept(each))) for each in c.choices}) == 1


OTHERS = {
    deductions.TrickScene: scene,
    deductions.TrumpCount: trump_count,
    deductions.StillOut: still_out,
    deductions.CalledToFall: called_to_fall,
    deductions.LikelyHolds: lambda w, c: c.card in w.holds[c.seat],
    deductions.LikelyOut: lambda w, c: not trumps_with(w, [c.seat]),
    asides.ByThePlaybook: by_the_playbook,
    asides.PlaybookTies: by_the_playbook,
    asides.NotByThePlaybook: by_the_playbook,
    asides.HolderScores: holder_scores,
    asides.LostAnyway: lost_anyway,
    ties.GivesMoreAway: gives_more_away,
    asides.SureOfHigh: sure_of_high,
    ties.Alike: alike,
    ties.Equals: equals,
    ties.LowestOfThem: lambda w, c: all(
        w.table.beats(x, c.cards[0]) and not (w.is_top(x) or w.scores(x)) for x in c.cards[1:]
    ),
    ties.NothingLeft: nothing_left,
    ties.AllWinners: lambda w, c: all(map(w.is_unbeatable, c.cards)),
    ties.GameIsSettled: lambda w, c: (
        settled(w, c, next(p for p in w.rules.points if p.name == "game"), c.is_ours)
        and not any(map(w.table.is_trump, c.cards))
    ),
    ties.PointsAreSettled: lambda w, c: all(
        settled(w, c, point, is_taken) for is_taken in (True, False) for point in c.points(is_taken)
    ),
    ties.FewCardPoints: few_card_points,
    ties.OutbidAnyway: lambda w, c: all(b != PASS and c.figures[b].stands <= 25 for b in c.bids),
    ties.BidPurpose: lambda w, c: c.bid in w.view.legal_moves,
    ties.SuitPurpose: lambda w, c: c.length == len(w.suit(c.suit)),
    ties.CallPurpose: lambda w, c: finds_a_partner(w, c.card) == ("becomes" in c.words()),
    ties.DiscardPurpose: discard_purpose,
    ties.SideCardsAreIdle: same_trumps,
    rates.PointRate: rate_is(lambda w, c, f: f.points[w.rules.points.index(c.point)]),
    rates.BidRate: rate_is(lambda w, c, f: f.made if w.is_ours(w.table.bidder) else None),
    rates.SetRate: rate_is(lambda w, c, f: None if w.is_ours(w.table.bidder) else 100 - f.made),
    rates.LosingRate: rate_is(lambda w, c, f: f.loses_now),
    rates.WinningRate: rate_is(lambda w, c, f: f.wins_now),
    rates.StandingRate: rate_is(lambda w, c, f: f.stands),
}
"""For each other claim about the cards or the figures, whether it is true.

One that says "likely" need be true only three times in four.
"""

CARD = r"((?:10|[2-9JQKA])[♠♥♣♦])"
SEAT = r"(?<!teammate )\b((?:North|South|East|West)\w*)"
SEATS = r"((?:(?:North|South|East|West)\w*(?:, | and )?)+)"


def seat_named(w, name):
    return w.rules.seat_names.index(name)


def nobody_beats(w, card):
    card = read_card(card)
    if w.table.is_trump(card) and not w.table.trick:
        return w.is_unbeatable(card)
    rivals = (seat for seat in w.view.still_to_play if not w.is_ours(seat))
    return not any(w.table.beats(c, card) for seat in rivals for c in w.holds[seat])


def seats_in(w, words):
    return [seat_named(w, name) for name in re.findall(SEAT, words)]


def is_boss(w, card):
    return not any(w.table.beats(c, read_card(card)) for s in w.others for c in w.holds[s])


def is_low(w, card):
    trumps = [c for cards in (*w.holds, (play.card for play in w.table.plays)) for c in cards]
    return w.table.lowest(filter(w.table.is_trump, trumps)) == read_card(card)


def is_worth(w, card, value):
    points = (p for p in w.rules.points if not p.to_holder and p.value == int(value))
    return any(point.card(w.table.trump) == read_card(card) for point in points)


def costs(w, bid, cost):
    """Played out with the seat as the bidder. A bid that is made shows nothing."""
    end = w.ending(int(bid))
    is_set = end.bidder == w.seat and not score(end).made
    return not is_set or score(end).change[w.view.column] == -int(cost)


def plays_the_call(w, card):
    end = w.end
    return end.partner is not None and (end.partner, read_card(card)) in end.tricks[0].plays


PHRASES = {
    rf"{SEAT} (?:is winning|winning this)": lambda w, name: (
        seat_named(w, name) == w.table.trick.winner and not w.is_ours(w.table.trick.winner)
    ),
    rf"{SEAT} could (?:win|capture)": lambda w, name: not w.is_ours(seat_named(w, name)),
    r"[Yy]our (?:partner|teammate \w+) is winning": lambda w: w.is_ours(w.table.trick.winner),
    r"but your (?:partner|teammate \w+) (?:may|plays after you)": lambda w: any(
        map(w.is_ours, w.view.still_to_play[1:])
    ),
    r"teammate (\w+)": lambda w, name: w.is_ours(seat_named(w, name)),
    r"(?:over|from|with) your partner": lambda w: w.is_ours(w.table.bidder),
    rf"partner must play the called {CARD}": plays_the_call,
    r"Let (\w+) run the risk": lambda w, name: seat_named(w, name) == w.table.bidder,
    r"[Yy]ou play last": lambda w: w.view.still_to_play == (w.seat,),
    r"[Nn]o opponent plays after you": lambda w: all(map(w.is_ours, w.view.still_to_play)),
    rf"[Nn]o opponent can beat the {CARD}": nobody_beats,
    rf"(?:[Nn]othing beats|[Nn]o trump above) the {CARD}": is_boss,
    rf"{SEATS} (?:has|have) (?:none|no trump left)": lambda w, seats: (
        not trumps_with(w, seats_in(w, seats))
    ),
    rf"{SEATS} plays? after you": lambda w, seats: (
        set(seats_in(w, seats)) <= set(w.view.still_to_play[1:])
    ),
    rf"{SEAT}'s {CARD} is winning": lambda w, name, card: (
        w.table.trick.best == (seat_named(w, name), read_card(card))
    ),
    rf"{SEAT} bid (\w+), and so": lambda w, name, bid: (
        (w.table.bidder, w.table.bid_name) == (seat_named(w, name), bid)
    ),
    r"a trick with no point in it": lambda w: not any(map(w.scores, w.table.trick.cards)),
    r"with (\d+) card points? in it": lambda w, n: sum(map(w.count, w.table.trick.cards)) == int(n),
    rf"(?:[Mm]ake sure of|Take) [^.]*: (?:play|lead) the {CARD}": lambda w, card: w.is_sure(
        read_card(card)
    ),
    rf"[Bb]ring the {CARD} [^.]* home": lambda w, card: w.is_sure(read_card(card)),
    rf"[Gg]ive the {CARD}": lambda w, card: (
        w.is_sure(read_card(card)) and not w.is_top(read_card(card))
    ),
    rf"[Gg]ive up the {CARD}": lambda w, card: (
        not w.is_ahead(read_card(card)) or w.table.beats(w.table.called, read_card(card))
    ),
    rf"{CARD} \(Low\)": is_low,
    rf"{CARD} \(perhaps Low\)": lambda w, card: w.is_lowest_seen(read_card(card)),
    rf"{CARD} \((\d+) points?\)": is_worth,
    rf"{CARD} \((\d+) toward Game\)": lambda w, card, n: w.count(read_card(card)) == int(n),
    r"A bid of (\d+) [^.]* a set costs (\d+)": costs,
}
"""Phrases that many claims share, each with whether it is true of the real deal."""

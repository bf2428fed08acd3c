"""Rounds in which nobody meets twice, as the parallel lines of a plane over a finite field."""

from collections.abc import Sequence
from itertools import product

Rounds = list[list[list[int]]]
"""For each round and each table, the numbers of the guests who sit there."""


def perfect_rounds(guests: int, tables: int) -> Rounds:
    """Return as many such rounds as the field gives, with tables that differ by one guest at most.

    There are none unless the number of tables is a power of a prime, and no table has more seats than that.
    Guests move in teams, with one of each team at a table. Each team moves by its own multiple of the
    round, so two guests of different teams meet once. Only a team whose multiple is 0 sees a table twice.
    """
    field = _field(tables) if guests <= tables * tables else None
    if field is None:
        return []
    plus, times = field
    rounds: Rounds = [[[] for _ in range(tables)] for _ in range(tables)]
    for guest in range(guests):
        team, home = divmod(guest, tables)
        for turn, seated in enumerate(rounds):
            seated[plus[home][times[(team + 1) % tables][turn]]].append(guest)
    if guests >= tables * tables - 1:  # The teams themselves fill the tables evenly.
        rounds.append([list(range(at, min(at + tables, guests))) for at in range(0, guests, tables)])
    return rounds


def _field(order: int) -> tuple[list[list[int]], list[list[int]]] | None:
    """Return the addition and multiplication tables of the field of that order, if there is one."""
    prime = next((factor for factor in range(2, order + 1) if order % factor == 0), 0)
    degree = next((power for power in range(1, order) if prime**power == order), 0)
    if not degree:
        return None
    elements = list(product(range(prime), repeat=degree))
    number = {element: at for at, element in enumerate(elements)}

    def added(one: Sequence[int], other: Sequence[int], multiple: int = 1) -> tuple[int, ...]:
        return tuple((a + multiple * b) % prime for a, b in zip(one, other, strict=True))

    # Elements are polynomials in x. Try each value for x to the degree, until x's powers give all but 0.
    for overflow in elements[1:]:
        powers = [elements[1]]
        for _ in range(order - 1):
            highest, *rest = powers[-1]
            powers.append(added([*rest, 0], overflow, highest))
        if powers.pop() == elements[1] and len(set(powers)) == order - 1:
            break
    logs = {number[power]: at for at, power in enumerate(powers)}
    plus = [[number[added(one, other)] for other in elements] for one in elements]
    times = [
        [number[powers[(logs[a] + logs[b]) % (order - 1)]] if a and b else 0 for b in range(order)]
        for a in range(order)
    ]
    return plus, times

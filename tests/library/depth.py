"""The chips, and a seeded slice of what would take too long whole."""

import random

CHIPS = ("310p", "a2", "a3", "950", "kirin")


def some(items, count):
    items = list(items)
    return items if len(items) <= count else random.Random(0).sample(items, count)

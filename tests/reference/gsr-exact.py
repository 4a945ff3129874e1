"""Prints rows like those of gsr-exact.csv, from whole numbers. Run as: gsr-exact.py CARDS ROUNDS"""

import sys
from math import comb, factorial, fsum, log2


def eulerian(n):
    """The orders of n cards with 1, 2, ... n rising sequences."""
    row = [1]
    for m in range(2, n + 1):
        padded = [0] + row + [0]
        row = [r * padded[r] + (m - r + 1) * padded[r - 1] for r in range(1, m + 1)]
    return row


def figures(n, riffles, orders):
    all_orders = factorial(n)
    all_ways = 2 ** (riffles * n)
    ways = [comb(2 ** riffles + n - r, n) for r in range(1, n + 1)]
    classes = list(zip(orders, ways))
    variation = sum(o * abs(w * all_orders - all_ways) for o, w in classes) / (2 * all_ways * all_orders)
    separation = (all_ways - min(ways) * all_orders) / all_ways
    information = fsum(o * w / all_ways * (log2(w * all_orders) - riffles * n) for o, w in classes if w)
    rising = sum(r * o * w for r, (o, w) in enumerate(classes, 1)) / all_ways
    return variation, separation, information, rising


def main(n, rounds):
    orders = eulerian(n)
    print("cards,round,variation,separation,information,rising")
    for riffles in range(rounds + 1):
        print(n, riffles, *(f"{value:.14g}" for value in figures(n, riffles, orders)), sep=",")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))

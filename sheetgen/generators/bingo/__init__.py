"""Bingo of four kinds: dice, 75-ball, 90-ball and words."""

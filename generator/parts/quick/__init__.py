"""The part `quick`: the whole game on a few one-sided sheets of plain paper."""

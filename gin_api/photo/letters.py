"""What is printed for each rank, in each country."""

# The ace, jack, queen and king. A Cyrillic letter that looks like a Latin one is read as that.
_LETTERED = {
    "english": "AJQK",
    "french": "1VDR",
    "german": "ABDK",
    "dutch": "ABVH",
    "russian": "TBДK",
}
DECKS = {name: (x[0], *map(str, range(2, 11)), *x[1:]) for name, x in _LETTERED.items()}
# In the order of the reader's outputs, so a new letter means training again.
LETTERS = sorted({letter for letters in DECKS.values() for letter in letters})

"""One hand as its moves are made: where the cards are, what is legal, and what a seat sees."""

"""Makes the shipped weights: the advisor's and the photo reader's."""

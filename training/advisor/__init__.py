"""Self-play, which makes the advisor's weights. The product imports none of it."""

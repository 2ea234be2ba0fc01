"""Speed and playing strength. The product imports none of this."""

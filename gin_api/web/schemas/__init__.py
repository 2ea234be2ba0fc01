"""What requests may hold, and what replies do. `openapi.yaml` is made from these."""

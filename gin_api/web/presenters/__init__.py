"""Results as JSON. A test holds these to the reply schemas, which are too slow to dump with."""

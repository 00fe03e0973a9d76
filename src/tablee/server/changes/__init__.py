"""What each request does to a table. These functions only decide: a `Room` stores the outcome, then tells."""

"""How bots judge a reign. They read their own screen, the table and the hints, and never a back."""

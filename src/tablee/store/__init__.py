"""Where tables are kept. The database is the truth, and the server's memory only a cache of it."""

"""Today's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import BigInteger, Column, Float, Index, Integer, LargeBinary, MetaData, Table, Text, UniqueConstraint

metadata = MetaData()

# One row for each input to a table, with all that is needed to resume from it.
entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("match", Integer, nullable=False),
    Column("input", Text, nullable=False),
    Column("events", Text, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Column("receipt", Text),
    Column("stored_at", BigInteger, nullable=False),
    UniqueConstraint("table_id", "receipt", name="one_entry_a_receipt"),
)

packs = Table(
    "packs",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("files", Text, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("stored_at", BigInteger, nullable=False),
)

whispers = Table(
    "whispers",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("after_line", Integer, nullable=False),
    Column("sender", Integer, nullable=False),
    Column("recipient", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("to_seat", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("to_name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("stored_at", BigInteger, nullable=False),
)

best_scores = Table(
    "best_scores",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("match", Integer, primary_key=True, autoincrement=False),
    Column("ranking", Text, nullable=False),
    Column("score", Float, nullable=False),
    Column("names", Text, nullable=False),
    Column("stored_at", BigInteger, nullable=False),
    Index("best_scores_by_ranking", "ranking", "score"),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    # When it was opened, until its first match starts.
    Column("lobby_since", BigInteger),
    Index("tables_by_lobby_since", "lobby_since"),
)

# The next two only say what is running now.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

owners = Table(
    "owners",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("server", Text, nullable=False),
)

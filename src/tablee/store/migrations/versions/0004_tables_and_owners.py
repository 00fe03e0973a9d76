"""The list of tables, and which server runs each one's clocks and bots."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table("tables", sa.Column("id", sa.Text, primary_key=True), sa.Column("lobby_since", sa.BigInteger))
    op.create_index("tables_by_lobby_since", "tables", ["lobby_since"])
    # Lobbies that were stored with no word of expiry never expire.
    op.execute("INSERT INTO tables (id) SELECT DISTINCT table_id FROM entries")
    op.create_table(
        "servers", sa.Column("id", sa.Text, primary_key=True), sa.Column("seen_at", sa.BigInteger, nullable=False)
    )
    op.create_table(
        "owners", sa.Column("table_id", sa.Text, primary_key=True), sa.Column("server", sa.Text, nullable=False)
    )

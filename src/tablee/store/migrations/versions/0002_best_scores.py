"""Best scores."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "best_scores",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("match", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("ranking", sa.Text, nullable=False),
        sa.Column("score", sa.Float, nullable=False),
        sa.Column("names", sa.Text, nullable=False),
        sa.Column("stored_at", sa.BigInteger, nullable=False),
    )
    op.create_index("best_scores_by_ranking", "best_scores", ["ranking", "score"])

"""What the replay routes answer, for OpenAPI."""

from pydantic import BaseModel, Field

from tablee.server.schemas import BestScore, CampaignState, JsonObject, Outcome, Told


class Sitter(BaseModel):
    name: str
    bot: str | None


class FinishedMatch(BaseModel):
    match: int
    game: str
    seats: list[Sitter]
    result: Outcome


class ToldAt(Told):
    step: int
    to: list[int] | None = Field(None, description="With `seat=all`: the only seats that were told.")


class Replay(BaseModel):
    game: str
    options: JsonObject
    steps: int
    seats: list[Sitter]
    own: int | None = Field(description="The reader's seat in that match.")
    any_seat: bool = Field(description="False in a campaign, where a reader has only their own seat.")
    has_record: bool
    campaign: CampaignState | None
    best_scores: list[BestScore]
    events: list[ToldAt]


class Revealed(BaseModel):
    views: list[JsonObject] = Field(description="One for each seat.")
    hidden: JsonObject = Field(description="By name, what a spectator cannot know, such as a deck's order.")


class Moment(BaseModel):
    step: int
    seat: int | None
    seats: list[Sitter]
    view: JsonObject
    legal: list[JsonObject]
    waiting: list[int]
    result: Outcome | None
    revealed: Revealed | None

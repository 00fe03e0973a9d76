"""The bodies of requests and answers. FastAPI checks the former with them, and describes both in OpenAPI."""

from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field

LONGEST_MOVE_ID: Final = 200
VERSION_BOUND: Final = 2**53

JsonObject = dict[str, Any]
TurnSeconds = Annotated[int, Field(ge=1, le=7 * 24 * 3600, description="After this long, `easy` makes the move.")]
Hints = Annotated[bool | None, Field(description="`null` gives hints only to a person who is alone with bots.")]
Version = Annotated[int, Field(ge=0, lt=VERSION_BOUND)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    game: str
    players: int
    options: JsonObject | None = None
    pack: str | None = Field(None, description="The name of a folder given to `tablee serve --pack`.")
    turn_seconds: TurnSeconds | None = None
    hints: Hints = None


class Settings(Body):
    """Only the fields that are sent change."""

    game: str | None = None
    players: int | None = None
    options: JsonObject | None = None
    pack: str | None = None
    turn_seconds: TurnSeconds | None = None
    hints: Hints = None


class Occupant(Body):
    """A person's name, or a bot's level."""

    name: str | None = None
    bot: str | None = None


class Name(Body):
    name: str


class Start(Body):
    bots: str | None = Field(None, description="A level with which to fill the empty seats. Without it, they go.")


class Rematch(Body):
    options: JsonObject | None = Field(default=None, description="Only those that change.")
    seats: list[int] | None = Field(default=None, description="In a campaign, those present. By default, all.")
    pack: str | None = Field(default=None, description="Switches to that pack; `null` is the game's own.")


class Pause(Body):
    paused: bool


class Ready(Body):
    debate: int = Field(description="The table's `debate`, as the sender last saw it.")


class SentMove(Body):
    id: Annotated[str, Field(min_length=1, max_length=LONGEST_MOVE_ID)] | int = Field(
        description="The sender's own, per seat."
    )
    move: JsonObject
    version: Version | None = Field(None, description="The last version that the sender saw.")


class UndoAsked(Body):
    move: Version = Field(description="The table's `undo.move`: the version that the seat's last move led to.")


class UndoAnswer(Body):
    move: Version = Field(description="The request's `move`.")
    agree: bool


class Said(Body):
    text: str
    name: str | None = Field(None, description="Needed from a spectator alone.")
    to: int | None = Field(None, description="The seat to whisper to, in a game that has whispers.")


class Carried(Body):
    """Tokens to put in the links, so that they give a seat or the host's powers. With none, it is an invitation."""

    seat_token: str | None = None
    host_token: str | None = None


class Hello(Body):
    """The first frame on the live socket."""

    type: Literal["hello"]
    token: str | None = None
    host_token: str | None = None
    debates: bool = False
    public: bool = False


class Error(BaseModel):
    code: str
    args: JsonObject
    message: str


class Created(BaseModel):
    id: str
    host_token: str


class Seated(BaseModel):
    seat: int
    token: str | None = Field(None, description="Absent for a bot.")


class Accepted(BaseModel):
    version: int


class SeatState(BaseModel):
    name: str
    bot: str | None
    host: bool
    online: bool
    milliseconds_left: int | None


class Outcome(BaseModel):
    winners: list[int]
    scores: list[float | None]
    cooperative: bool


class CampaignState(BaseModel):
    over: bool
    result: Outcome | None
    absent: list[int] = Field(description="The seats that miss this match.")
    newcomers: list[int] = Field(description="The seats added since this match ended. They see it as spectators.")


class BestScore(BaseModel):
    score: float
    names: list[str]
    stored_at: int = Field(description="Milliseconds since 1970.")
    this_match: bool


class Told(BaseModel):
    key: str
    args: dict[str, str | int | float]
    undone: bool = Field(False, description="Only there if the move that told it was taken back.")


class UndoRequest(BaseModel):
    seat: int
    move: int
    events: list[Told] = Field(description="What that move told the reader.")
    since: int = Field(description="How many later moves would go with it.")
    waiting: list[int] = Field(description="The people who have yet to agree.")


class UndoState(BaseModel):
    move: int | None = Field(description="The move that the reader may ask to take back.")
    why_not: str | None = Field(description="Otherwise, the code with which asking would be refused.")
    request: UndoRequest | None
    count: int = Field(description="How many undos this match has had.")


class TableState(BaseModel):
    id: str
    version: int
    game: str
    players: int
    options: JsonObject
    pack: str | None
    turn_seconds: int | None
    hints: Hints
    hints_allowed: bool = Field(description="What `hints` comes to, for this game and those who sit here.")
    seats: list[SeatState | None]
    spectators: int
    match: int
    started: bool
    paused: bool
    trouble: Literal["store", "bot"] | None = Field(description="Why the table is held up, if it is.")
    seat: int | None
    host: bool
    view: JsonObject | None
    legal: list[JsonObject]
    question: int | None = Field(description="The version at which the reader's present question was put.")
    waiting: list[int]
    debate: int | None = Field(description="A number for the debate in which the reader has yet to speak.")
    holding: list[int] = Field(description="The people for whom a bot keeps its move back.")
    deadline: float | None = Field(description="Seconds until something happens by itself, if the game's clock runs.")
    elapsed: int | None = Field(description="Milliseconds of game time since the moment that `view` shows.")
    undo: UndoState | None
    campaign: CampaignState | None
    over: bool
    result: Outcome | None


class Hint(BaseModel):
    question: int = Field(description="The table's `question` that it answers.")
    move: JsonObject
    text: str = Field(description="The move in words.")
    details: list[str] = Field(description="The amounts or picks that complete `text`.")
    note: str = Field(description="What the game says of that move. It may be empty.")


class ChatLine(BaseModel):
    number: int
    seat: int | None
    name: str
    text: str
    to: int | None = Field(None, description="Only in a whisper, whose `number` counts the reader's own whispers.")
    to_name: str | None = None


class Link(BaseModel):
    url: str
    qr: str = Field(description="The link's QR code, as a data URI.")


class Links(BaseModel):
    links: list[Link]
    why_none: Literal["not-shared", "no-network"] | None


class ScreenLinks(Links):
    code: str = Field(description="For ten minutes, `/tv/CODE` leads to the shared screen.")


class OfferedPack(BaseModel):
    name: str | None
    title: dict[str, str]


class OfferedGame(BaseModel):
    id: str
    min_players: int
    max_players: int
    usual_players: int
    turn_clock: bool
    game_master: bool
    latecomers: bool
    campaign: bool
    whispers: bool
    undo: bool
    secrets_kept_by: Literal["seats", "game-master", "nobody"]
    one_device: bool
    shared_screen: bool
    options: dict[str, JsonObject] = Field(description="Each option's JSON Schema, with its default.")
    bots: list[str]
    packs: list[OfferedPack]

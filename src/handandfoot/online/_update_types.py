"""An update's types. `python -m tests.regenerate` writes them from the schema."""

from typing import Literal, TypeAlias, TypedDict

from handandfoot._base.json_data import Json


class MeldData(TypedDict):
    """An unfinished meld."""

    rank: str
    cards: list[str]


class BookData(TypedDict):
    """A finished meld."""

    rank: str
    kind: str
    cards: list[str]


class TeamData(TypedDict):
    """A team, and what it has on the table this round."""

    seats: list[int]
    has_opened: bool
    melds: list[MeldData]
    books: list[BookData]
    red_threes: list[str]


class ScoreData(TypedDict):
    """One team's score for one round. The lines add up to the total."""

    book_bonuses: int
    cards_in_melds: int
    cards_in_books: int
    red_threes: int
    going_out: int
    cards_held: int
    extra: int
    total: int


class RoundResultData(TypedDict):
    """The seat that went out, if any, and a score for each team."""

    went_out: int | None
    scores: list[ScoreData]


class ViewData(TypedDict):
    """What one seat may know. A spectator's seat is null."""

    format: Literal[1]
    type: Literal["view"]
    seat: int | None
    hand: list[str]
    hand_sizes: list[int]
    knee_sizes: list[int]
    foot_sizes: list[int]
    stock_size: int
    phase: str
    turn: int
    round_number: int
    move_count: int
    pile: list[str]
    teams: list[TeamData]
    reshuffles_left: int
    asker: int | None
    answer: bool | None
    unplayed_feet: list[int]
    extra_points: list[int]
    results: list[RoundResultData]
    totals: list[int]
    winners: list[int]
    rules: dict[str, Json]


class RoundDealtData(TypedDict):
    """A round was dealt. A hand is null where it is redacted."""

    format: Literal[1]
    type: Literal["round-dealt"]
    round_number: int
    first_seat: int
    hands: list[list[str] | None]
    start_card: str
    stock_size: int


class CardsDrawnData(TypedDict):
    """Cards went from the stock to a hand. They are null where they are redacted."""

    format: Literal[1]
    type: Literal["cards-drawn"]
    seat: int
    count: int
    cards: list[str] | None
    replacement: bool


class PileTakenData(TypedDict):
    """Cards left the pile for a hand."""

    format: Literal[1]
    type: Literal["pile-taken"]
    seat: int
    cards: list[str]


class CardsMeldedData(TypedDict):
    """One group went from a hand to a meld, or to the book with that index."""

    format: Literal[1]
    type: Literal["cards-melded"]
    seat: int
    team: int
    rank: str
    cards: list[str]
    book: int | None
    all_cards: list[str]


class BookCompletedData(TypedDict):
    """A meld became a book."""

    format: Literal[1]
    type: Literal["book-completed"]
    seat: int
    team: int
    book: BookData


class RedThreeSetAsideData(TypedDict):
    """A red three went from a hand to the table."""

    format: Literal[1]
    type: Literal["red-three-set-aside"]
    seat: int
    team: int
    card: str


class KneePickedUpData(TypedDict):
    """A knee joined the hand. Its cards are null where they are redacted."""

    format: Literal[1]
    type: Literal["knee-picked-up"]
    seat: int
    count: int
    cards: list[str] | None


class FootPickedUpData(TypedDict):
    """A foot joined the hand. Its cards are null where they are redacted."""

    format: Literal[1]
    type: Literal["foot-picked-up"]
    seat: int
    count: int
    cards: list[str] | None


class CardDiscardedData(TypedDict):
    """A card went from a hand to the pile."""

    format: Literal[1]
    type: Literal["card-discarded"]
    seat: int
    card: str


class TurnEndedData(TypedDict):
    """A turn ended with no card left to discard."""

    format: Literal[1]
    type: Literal["turn-ended"]
    seat: int


class StockReshuffledData(TypedDict):
    """The pile, less its top card, became a new stock."""

    format: Literal[1]
    type: Literal["stock-reshuffled"]
    count: int


class ConsentAskedData(TypedDict):
    """A player asked to go out."""

    format: Literal[1]
    type: Literal["consent-asked"]
    seat: int
    partner: int


class ConsentAnsweredData(TypedDict):
    """A partner answered."""

    format: Literal[1]
    type: Literal["consent-answered"]
    seat: int
    asker: int
    consent: bool


class RoundEndedData(TypedDict):
    """A round was scored."""

    format: Literal[1]
    type: Literal["round-ended"]
    round_number: int
    result: RoundResultData
    totals: list[int]


class ScoreAdjustedData(TypedDict):
    """The host added points to a team's round."""

    format: Literal[1]
    type: Literal["score-adjusted"]
    team: int
    points: int
    totals: list[int]


class GameEndedData(TypedDict):
    """The last round was scored, or a room's host stopped the game."""

    format: Literal[1]
    type: Literal["game-ended"]
    winners: list[int]
    totals: list[int]
    ended_early: bool
    conceded: int | None


EventData: TypeAlias = (
    RoundDealtData
    | CardsDrawnData
    | PileTakenData
    | CardsMeldedData
    | BookCompletedData
    | RedThreeSetAsideData
    | KneePickedUpData
    | FootPickedUpData
    | CardDiscardedData
    | TurnEndedData
    | StockReshuffledData
    | ConsentAskedData
    | ConsentAnsweredData
    | RoundEndedData
    | ScoreAdjustedData
    | GameEndedData
)


class SpotData(TypedDict):
    """Where a card may go: the team's meld of a rank, or its book with that index."""

    rank: str
    book: int | None


class StagedCardData(TypedDict):
    """A card, and the spot that it is placed on."""

    card: str
    spot: SpotData


class ViolationData(TypedDict):
    """Why an action is refused. The code and the cause are stable, and the wording is not."""

    format: Literal[1]
    type: Literal["violation"]
    code: str
    message: str
    card: str | None
    rank: str | None
    needed: int | None
    actual: int | None
    cause: str
    facts: dict[str, str | int | bool | list[str] | None]


class ControlsData(TypedDict):
    """Everything that one seat's screen enables. Its actions are in notation."""

    format: Literal[1]
    type: Literal["controls"]
    actions: list[str]
    spots: list[SpotData]
    targets: dict[str, list[SpotData]]
    raised: list[str]
    raised_targets: list[SpotData]
    discards: list[str]
    staged: list[StagedCardData]
    points: int
    needed: int
    staged_action: str | None
    staged_violation: ViolationData | None
    take: list[StagedCardData]
    take_targets: list[SpotData]
    take_violation: ViolationData | None


class ProgressData(TypedDict):
    """How far a team has come in this round."""

    format: Literal[1]
    type: Literal["progress"]
    opening_minimum: int
    clean_books: int
    dirty_books: int
    wild_books: int
    rank_books: dict[str, int]
    clean_books_to_go_out: int
    dirty_books_to_go_out: int
    wild_books_to_go_out: int
    rank_books_to_go_out: dict[str, int]
    may_go_out: bool
    score: int


class PlayerData(TypedDict):
    """The cards of one seat."""

    hand: list[str]
    knee: list[str]
    foot: list[str]


class DrawData(TypedDict):
    """Draw from the stock."""

    format: Literal[1]
    type: Literal["draw"]


class DrawTopData(TypedDict):
    """Draw the top of the pile, and the rest from the stock."""

    format: Literal[1]
    type: Literal["draw-top"]


class GroupData(TypedDict):
    """Cards laid on one meld. Wilds alone need a rank, and cards added to a book its index."""

    cards: list[str]
    rank: str | None
    book: int | None


class TakePileData(TypedDict):
    """Take the pile, melding its top card."""

    format: Literal[1]
    type: Literal["take-pile"]
    groups: list[GroupData]


class LayData(TypedDict):
    """Meld cards from the hand."""

    format: Literal[1]
    type: Literal["lay"]
    groups: list[GroupData]


class DiscardData(TypedDict):
    """Discard a card, which ends the turn."""

    format: Literal[1]
    type: Literal["discard"]
    card: str


class DealData(TypedDict):
    """Start the next round."""

    format: Literal[1]
    type: Literal["deal"]


class AskData(TypedDict):
    """Ask a partner's consent to go out."""

    format: Literal[1]
    type: Literal["ask"]


class AnswerData(TypedDict):
    """Answer a partner who has asked."""

    format: Literal[1]
    type: Literal["answer"]
    consent: bool


class AdjustData(TypedDict):
    """Add points to a team's round. Only the host may."""

    format: Literal[1]
    type: Literal["adjust"]
    team: int
    points: int


ActionData: TypeAlias = (
    DrawData
    | DrawTopData
    | TakePileData
    | LayData
    | DiscardData
    | DealData
    | AskData
    | AnswerData
    | AdjustData
)


class HintData(TypedDict):
    """A suggested action, and why. The cause is stable, and the wording is not."""

    format: Literal[1]
    type: Literal["hint"]
    action: ActionData
    reason: str
    cause: str
    facts: dict[str, str | int | bool | list[str] | None]


class RefusalData(TypedDict):
    """Why a message was refused. The code is null where no rule of the game was broken."""

    code: str | None
    cause: str
    facts: dict[str, str | int | bool | list[str] | None]
    message: str


class Update(TypedDict):
    """What a room tells a seat, or the spectators: a plain ``dict``, typed at every depth.

    The manual lists :ref:`its keys <protocol>`. A type checker tells one event from another by
    its ``"type"``.

    >>> update = hf.online.Room(hf.Record(hf.new_game(seed=7))).update_for(0)
    >>> update["controls"]["actions"][0], update["events"][0]["type"]
    ('draw', 'round-dealt')
    """

    revision: int
    view: ViewData
    events: list[EventData]
    redraw: bool
    controls: ControlsData
    progress: list[ProgressData]
    awaited: int | None
    can_undo: bool
    can_hint: bool
    caught_with: list[PlayerData] | None
    winners: list[int]
    ended_early: bool
    conceded: int | None
    hint: HintData | None
    refusal: RefusalData | None

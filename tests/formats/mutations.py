"""Damaging the sample documents, and using whatever still loads. The fuzzer shares these."""

import json
from pathlib import Path

import handandfoot as hf
from handandfoot.bots import Hint, PassiveBot
from handandfoot.online import Room

ANY_DOCUMENT = (
    (hf.Record | hf.Game | hf.View | hf.RuleSet | hf.ScorePad | Room)
    | (hf.Action | hf.Event | hf.Violation)
    | (hf.Controls | hf.Progress | Hint)
)
SAMPLES = Path(__file__).parent / "samples" / "format-1"  # as release 1.0.0 wrote them


def _texts(pattern):
    return [path.read_text("utf-8") for path in sorted(SAMPLES.parent.glob(pattern))]


WHOLE_FILES, ALL_FILES = _texts("format-1/*.json"), _texts("*/*.json")
MESSAGES, ALL_MESSAGES = (
    "".join(_texts(f"{folder}/messages.jsonl")).splitlines() for folder in ("format-1", "*")
)

_ODD_VALUES = [
    *(None, True, False, 0, 1, 2, 3, 5, 6, -1, 99, 1000, 2**53 - 1, 2**53, 10**400, 0.5, 2.0),
    *(float("nan"), float("inf"), "", "JK", "3H", "2C", "KS", "K", "3", "\ud800", "\0", "7"),
    *("draw", "play", "consent", "round-over", "game-over", "any", "held", "meld KS", "deal"),
    *([], [[]], [0], [None], ["KS"], {}, {"": 0}),
]


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))


def places(data):
    """Every (container, key) in `data`."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def _some_place(data, below):
    """A walk down from the top, so that a long stock is no likelier than the phase."""
    while True:
        key = list(data)[below(len(data))] if isinstance(data, dict) else below(len(data))
        if not (data[key] and isinstance(data[key], dict | list) and below(5)):
            return data, key
        data = data[key]


def mutated(text, below):
    """`text` after one to three changes. `below(n)` picks a number under `n`."""
    data = json.loads(text)
    for _ in range(1 + below(3)):
        if not data:
            break
        (parent, key), (other, other_key) = _some_place(data, below), _some_place(data, below)
        value, borrowed = parent[key], json.loads(json.dumps(other[other_key]))
        change = below(6)
        if change == 0:
            del parent[key]
        elif change == 1:
            parent[key] = borrowed
        elif change == 2 and isinstance(value, list):
            value.append(borrowed)
        elif change == 3 and isinstance(value, str) and isinstance(borrowed, str):
            parent[key], other[other_key] = borrowed, value  # swapped cards may still add up
        elif change == 4 and type(value) in (int, bool):
            parent[key] = not value if isinstance(value, bool) else value + below(5) - 2
        else:
            parent[key] = json.loads(json.dumps(_ODD_VALUES[below(len(_ODD_VALUES))]))
    return json.dumps(data)


def load_and_use(text):
    """Returns whether `text` loaded. If it did, the value must be as good as any other."""
    try:
        value = hf.from_json(ANY_DOCUMENT, text)
    except hf.HandAndFootError as error:
        assert type(error) is hf.HandAndFootError
        assert 0 < len(str(error).encode()) < 1000
        return False
    assert hf.from_json(type(value), hf.to_json(value)) == value
    hash(value), repr(value), str(value)
    if isinstance(value, hf.Record):
        _play_on(value.undo().game if value.can_undo else value.game)
    elif isinstance(value, hf.Game):
        _play_on(value)
    elif isinstance(value, Room):
        use_room(value)
    elif isinstance(value, hf.View):
        _use_view(value)
    elif isinstance(value, hf.Event):
        assert "\n" not in hf.narrate(value)
    elif isinstance(value, hf.Action):
        try_action(value)
    return True


def try_action(action):
    """Any action at all is either played or refused."""
    game = hf.from_dict(hf.Game, sample("game"))
    if hf.check(game, action) is None:
        after = hf.apply(game, action)
        assert hf.from_json(hf.Game, hf.to_json(after)) == after


def use_room(room):
    """A sound room tells every seat where it stands, and plays on."""
    for seat in (room.awaited, None):
        json.dumps(room.update_for(seat), allow_nan=False)
        assert not room.handle(seat, {"type": "sync", "revision": 0})[1][seat]["refusal"]
    if room.awaited is not None and max(room.version, room.revision) < 2**53 - 1:
        room = room.play_bot(room.awaited, PassiveBot())[0]
        assert hf.from_json(Room, hf.to_json(room)) == room


def _use_view(view):
    for action in hf.legal_actions(view):
        assert hf.check(view, action) is None
    draft = hf.Draft(view, take_pile=view.phase is hf.Phase.DRAW)
    for card in view.hand[:2]:
        draft.targets(card)
    assert hf.view_for(hf.sample_game(view, 0), view.seat) == view


def _play_on(game):
    _use_view(hf.view_for(game, game.turn))
    for _ in range(8):
        actions = hf.legal_actions(game)
        assert bool(actions) != (game.phase is hf.Phase.GAME_OVER)
        if actions:
            game = hf.apply(game, actions[0])
    if game.move_count < 2**53:  # it may have started at its limit
        assert hf.from_json(hf.Game, hf.to_json(game)) == game

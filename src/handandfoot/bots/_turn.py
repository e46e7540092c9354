"""One decision, in any phase, for a player of some style."""

import handandfoot as hf
from handandfoot.bots._discarding import choose_discard
from handandfoot.bots._drawing import choose_draw
from handandfoot.bots._ending import choose_going_out, gives_consent
from handandfoot.bots._last_turn import best_last_meld
from handandfoot.bots._melding import choose_meld
from handandfoot.bots._shedding import is_too_large_to_plan
from handandfoot.bots._situation import Situation, moves_of
from handandfoot.bots._style import Style


def choose(view: hf.View, style: Style) -> hf.Action:
    """No turn can loop: every meld shrinks the hand, and the engine allows one `ask`."""
    actions = moves_of(view)
    if view.phase is hf.Phase.PLAY:
        now = Situation(view)
        lays = [action for action in actions if isinstance(action, hf.Lay)]
        melding = _on_the_last_turn if now.is_last_turn else _on_any_turn
        return melding(now, style, lays) or hf.Discard(choose_discard(now, style))
    if view.phase is hf.Phase.CONSENT:
        assert view.asker is not None  # somebody has asked
        return hf.Answer(gives_consent(Situation(view), style, view.asker))
    return choose_draw(view, style, actions) if view.phase is hf.Phase.DRAW else hf.Deal()


def _on_any_turn(now: Situation, style: Style, listed: list[hf.Lay]) -> hf.Lay | hf.Ask | None:
    return choose_going_out(now, style) or choose_meld(now, style, listed)


def _on_the_last_turn(now: Situation, style: Style, listed: list[hf.Lay]) -> hf.Lay | hf.Ask | None:
    """The melds that score most, a group at a time where that is legal."""
    if is_too_large_to_plan(now) and (lay := choose_meld(now, style, listed)):
        return lay
    way_out = choose_going_out(now, style)
    if isinstance(way_out, hf.Ask) or (way_out and now.threes and now.lookups.threes_go_out):
        return way_out  # the count knows nothing of consent, or of black threes
    whole = best_last_meld(now) if listed else None
    if whole is None or now.cards_left(whole) == 0 or now.leads_out(whole):
        return whole or way_out
    first = hf.Lay(whole.groups[:1])
    return first if now.team.has_opened and now.allows(first) else whole

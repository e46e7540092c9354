"""One decision, in any phase, for a player of some style."""

import handandfoot as hf
from handandfoot.bots._discarding import choose_discard
from handandfoot.bots._drawing import choose_draw
from handandfoot.bots._ending import choose_going_out, gives_consent
from handandfoot.bots._melding import choose_meld
from handandfoot.bots._situation import Situation, moves_of
from handandfoot.bots._style import Style


def choose(view: hf.View, style: Style) -> hf.Action:
    """No turn can loop: every meld shrinks the hand, and the engine allows one `ask`."""
    actions = moves_of(view)
    if view.phase is hf.Phase.PLAY:
        now = Situation(view)
        lays = [action for action in actions if isinstance(action, hf.Lay)]
        return (
            choose_going_out(now, style)
            or choose_meld(now, style, lays)
            or hf.Discard(choose_discard(now, style))
        )
    if view.phase is hf.Phase.CONSENT:
        assert view.asker is not None  # somebody has asked
        return hf.Answer(gives_consent(Situation(view), style, view.asker))
    return choose_draw(view, style, actions) if view.phase is hf.Phase.DRAW else hf.Deal()
